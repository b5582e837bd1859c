"""The built-in designs, and what they know of a game's columns."""
