"""Reads Markdown, and the HTML inside it, into the blocks of a document."""
