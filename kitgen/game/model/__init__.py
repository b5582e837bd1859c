"""A game as checked data: its cards, formats, decks and pieces."""
