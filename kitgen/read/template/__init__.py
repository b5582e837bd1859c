"""Jinja2 that sees only plain data, and has a budget for its work."""
