"""The Decks view: a deck builder, a form for the common deck rules, and random decks."""
