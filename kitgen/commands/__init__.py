"""One file for each thing that a user asks for. The public API is here."""
