"""A game as checked data, and its rules."""
