"""Cards and pieces as images, as files for a print shop, and for online tables."""
