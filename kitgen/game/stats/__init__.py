"""The statistics of a card pool and of the games played, as plain data."""
