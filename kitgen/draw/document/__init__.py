"""Markdown to pages of frames."""
