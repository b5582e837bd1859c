"""Blocks to pages of frames."""
