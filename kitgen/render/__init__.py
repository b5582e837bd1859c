"""Frames to PDF and images, and Markdown to pages of frames."""
