"""Makes the manual's pictures from real output."""
