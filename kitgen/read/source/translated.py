"""Text in an edition's language, and keys such as `title (de)` that give it in a YAML file."""

import re
from collections.abc import Iterable
from typing import Self, TypeVar

from kitgen.languages import base_language, known_language
from kitgen.read.source.values import Map, Seq
from kitgen.styles import StyledText

T = TypeVar("T")

_BRACKETED = re.compile(r"(.*\S)\s*[(\[]([^()\[\]]{2,20})[)\]]", re.S)
# A game may give these for an edition alone.
_NEED_NO_ORIGINAL = frozenset(("words", "name", "label", "says"))


class Translated(StyledText):
    """It prints as the translation, and is also equal to its `original`, so one layout serves every edition."""

    original: str

    def __new__(cls, text: str, original: str = "") -> Self:
        made = super().__new__(cls, text.coded if isinstance(text, StyledText) else text)
        made.original = original
        return made

    def __eq__(self, other: object) -> bool:
        return str.__eq__(self, other) is True or self.original == other

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __contains__(self, part: object) -> bool:
        return isinstance(part, str) and (str.__contains__(self, part) or part in self.original)

    __hash__ = str.__hash__


def original(value: T) -> T | str:
    return value.original if isinstance(value, Translated) else value


def untranslated(value: object) -> object:
    """A text, or a copy of a record, as the original has it."""
    if not isinstance(value, Map):
        return original(value)
    fields = value.without()
    fields.update((key, original(item)) for key, item in value.items())
    return fields


def bracketed(key: str) -> tuple[str, str] | None:
    """`Text (de)` as its two parts."""
    parts = _BRACKETED.fullmatch(key) if key.endswith((")", "]")) and len(key) < 200 else None
    tag = parts and known_language(parts[2])
    return (parts[1], tag) if parts and tag else None


def serving(lang: str, tags: Iterable[str]) -> list[str]:
    """Those of `tags` that an edition may print, the best first: `pt-BR` falls back on `pt`, and `pt` on `pt-BR`."""
    base = base_language(lang)
    usable = [tag for tag in tags if tag in (lang, base) or (lang == base == base_language(tag))]
    return sorted(usable, key=lambda tag: (tag != lang, tag != base))


def choose_language(tree: object, lang: str, as_data: bool = False) -> None:
    """As `choose_keys`, all through `tree`, but never for a set of keys: a rule may well be called `Copies (SR)`."""
    if isinstance(tree, Map):
        choose_keys(tree, [key for key, item in tree.items() if not isinstance(item, Map)], lang, as_data)
    for item in tree.values() if isinstance(tree, Map) else tree if isinstance(tree, Seq) else ():
        if type(item) is not str:
            choose_language(item, lang, as_data)


def choose_keys(entries: Map, keys: Iterable[str], lang: str, as_data: bool = False) -> None:
    """Takes out each of `keys` that has a language in brackets. That of `lang` replaces the key's original.

    `as_data` is for the designer's own values. Those remember their originals, since templates compare them; and all
    their keys stay, since `Strike (II)` beside `Strike` may be no translation.
    """
    found: dict[str, dict[str, str]] = {}
    for key in keys:
        if (parts := bracketed(key)) and (parts[0] in entries or (parts[0] in _NEED_NO_ORIGINAL and not as_data)):
            found.setdefault(parts[0], {})[parts[1]] = key
    for base, by_tag in found.items():
        if key := next((by_tag[tag] for tag in serving(lang, by_tag) if entries[by_tag[tag]] != ""), ""):
            value, before = entries[key], entries.get(base)
            is_text = isinstance(value, str) and isinstance(before, str)
            entries[base] = Translated(value, str(before)) if as_data and is_text else value
            entries.spots[base] = entries.spots[key]
    for key in () if as_data else (key for by_tag in found.values() for key in by_tag.values()):
        del entries[key]
