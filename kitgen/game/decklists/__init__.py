"""A deck list's lines to cards in sections, by the rules in docs/deck-lists.md."""
