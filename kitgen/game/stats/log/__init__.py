"""The log of plays: its file, its columns, and the game in each row."""
