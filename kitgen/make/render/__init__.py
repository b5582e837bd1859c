"""Pages of frames to PDF and images."""
