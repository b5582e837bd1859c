"""An icon that opens the Start view, with no terminal."""
