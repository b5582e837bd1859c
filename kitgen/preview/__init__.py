"""The live preview: a local page that follows the game as it is edited."""
