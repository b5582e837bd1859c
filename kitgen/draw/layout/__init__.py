"""The layout language: a layout and a card become a Frame."""
