"""The Data view: how the card files are read, with a control for each answer."""
