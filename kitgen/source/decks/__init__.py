"""Deck lists to lines, whichever program saved them."""
