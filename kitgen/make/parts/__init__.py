"""Each part of a kit as pages."""
