"""Reads DOCX, as Word and Google Docs save it."""
