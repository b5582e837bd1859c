"""The word lists of `templates/deck-words.yaml`."""

from functools import cache

from kitgen.bundled import word_lists


@cache
def words(kind: str) -> frozenset[str]:
    return frozenset(word_lists("deck-words")[kind])


@cache
def zones() -> dict[str, str]:
    """Each zone by each of its names."""
    return {word: zone for zone, others in word_lists("deck-words")["zones"].items() for word in (zone, *others)}
