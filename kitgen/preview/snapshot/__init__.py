"""A game as the page shows it."""
