"""Cuts Markdown into tokens."""
