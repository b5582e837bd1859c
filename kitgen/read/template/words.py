"""kitgen's printed words as layouts and documents see them: `words.rulebook`, `words.card_count(count=3)`."""

from collections.abc import Callable

from kitgen.diagnostics import Invalid, quoted
from kitgen.read.source.values import number
from kitgen.read.template.data import printed
from kitgen.words import Words


def template_words(words: Words) -> dict[str, str | Callable[..., str]]:
    """An entry with slots is a function. Make this once for a run: layouts are remembered by what they read."""
    return {key: _function(words, key) if entry.slots else words(key) for key, entry in words.entries.items()}


def _function(words: Words, key: str) -> Callable[..., str]:
    def fill(**slots: object) -> str:
        if missing := sorted(words.entries[key].slots - slots.keys()):
            raise Invalid(f"{quoted(key)} needs its {missing[0]}", f"write words.{key}({missing[0]}=…)", "template")
        return words(key, **{name: _slot(name, value) for name, value in slots.items()})

    return fill


def _slot(name: str, value: object) -> str | float:
    """A number from the data prints as typed. One that was worked out takes the language's decimal sign."""
    found = number(value) if name == "count" or type(value) is float else None
    return printed(value) if found is None else found
