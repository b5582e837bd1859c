"""A game's pictures: found, measured, decoded and prepared for print."""
