"""The Start view: finding, making and opening a game."""
