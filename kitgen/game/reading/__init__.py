"""How a game's card files are read: its saved answer, and the proposal for what that leaves open."""
