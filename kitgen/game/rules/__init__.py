"""The rules engine: it judges decks, words their rules, and gives their odds."""
