"""A game to files."""
