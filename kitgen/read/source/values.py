"""Values as typed, in containers that know their lines.

A scalar is always a plain string, so `No`, `007` and `1.10` survive. `number` reads one on demand.
"""

import re
import unicodedata
from collections.abc import Callable, Collection, Sequence
from functools import lru_cache
from typing import Any, Self

from kitgen.diagnostics import Place
from kitgen.styles import StyledText

_NUMBER = re.compile(r"[+\-−]?(?:[0-9]{1,15}(?:\.[0-9]{1,17}|,[0-9]{1,2})?|\.[0-9]{1,17})")
_APOSTROPHES = dict.fromkeys(map(ord, "'’‘ʼ`´\"“”„\u200b\ufeff"))
# Letters that Unicode does not take apart into a plain letter and an accent.
PLAIN_LETTERS = str.maketrans({"ł": "l", "ø": "o", "đ": "d", "æ": "ae", "œ": "oe", "ı": "i"})
ACCENT = re.compile("[\u0300-\u036f]")


class Map(dict[str, Any]):
    """`spots` holds each entry's (key line, key column, value line, value column).

    `known` names the keys that records like this one may have: a template that asks for one of
    them gets a blank, where any other missing key is a mistake. `hidden` names those that only rules and the
    game's own layouts may see.
    """

    __slots__ = ("at", "hidden", "known", "spots")

    def __init__(self, at: Place) -> None:
        self.at = at
        self.spots: dict[str, tuple[int, int, int, int]] = {}
        self.known: Collection[str] = ()
        self.hidden: Collection[str] = ()

    def without(self, keys: Collection[str] = ()) -> "Map":
        """A copy."""
        copy = Map(self.at)
        copy.update({key: value for key, value in self.items() if key not in keys} if keys else self)
        copy.spots, copy.known, copy.hidden = dict(self.spots), self.known, self.hidden
        return copy

    @property
    def visible(self) -> "Map":
        return self.without(self.hidden) if self.hidden else self

    def place(self, key: str) -> Place:
        spot = self.spots.get(key)
        if spot is None:
            return self.at
        cell = f"{self.at.cell}, column {column_letter(spot[3])}" if self.at.cell else ""
        return Place(self.at.file, spot[2], spot[3], cell)

    def key_place(self, key: str) -> Place:
        spot = self.spots.get(key)
        return Place(self.at.file, spot[0], spot[1]) if spot else self.at


class ShownNumber(str):
    """A number that its cell shows as other text, such as `+2`, `1,500` or `3 HP`. It computes as `value`."""

    value: float

    def __new__(cls, text: str, value: float = 0) -> Self:
        shown = super().__new__(cls, text)
        shown.value = int(value) if float(value).is_integer() else value
        return shown


class Seq(list[Any]):
    __slots__ = ("at", "spots")

    def __init__(self, at: Place) -> None:
        self.at = at
        self.spots: list[tuple[int, int]] = []

    def place(self, index: int) -> Place:
        return Place(self.at.file, *self.spots[index])


class Bracketed(Seq):
    """A list that starts as `[word`, without quotes, and so may have been meant as text."""

    __slots__ = ()


def record(fields: dict[str, Any], known: Collection[str] = ()) -> Map:
    """A Map of values that stand in no file."""
    result = Map(Place(""))
    result.update(fields)
    result.known = known
    return result


def with_texts(value: Any, change: Callable[[str], str]) -> Any:
    """With each text in it changed. Containers are copied, since YAML's aliases let cards share one."""
    if isinstance(value, Map):
        entries = value.without()
        entries.update({key: with_texts(item, change) for key, item in value.items()})
        return entries
    if isinstance(value, Seq):
        items = type(value)(value.at)
        items += (with_texts(item, change) for item in value)
        items.spots = value.spots
        return items
    return change(value) if isinstance(value, str) else value


def column_letter(column: int) -> str:
    before, last = divmod(column - 1, 26)
    return (column_letter(before) if before else "") + chr(65 + last)


@lru_cache(maxsize=8192)
def _read_number(text: str) -> float | None:
    if not _NUMBER.fullmatch(text):
        return None
    value = float(text.replace(",", ".").replace("−", "-"))
    return int(value) if value.is_integer() else value


def number(value: object) -> float | None:
    if isinstance(value, str):
        if type(value) is ShownNumber:
            return value.value
        return _read_number(value) if len(value) < 36 else None
    if isinstance(value, int | float) and not isinstance(value, bool):
        return value + 0
    return None


def as_list(value: object) -> list[Any]:
    if isinstance(value, list | tuple):
        return list(value)
    return [] if value is None or value == "" else [value]


def as_text(value: object) -> str:
    """A value as it prints."""
    if isinstance(value, str):
        return value
    if isinstance(value, dict):
        return joined(", ", [joined(": ", [str(key), as_text(item)]) for key, item in value.items() if item != ""])
    if isinstance(value, list | tuple):
        return joined("\n" if value and isinstance(value[0], dict) else ", ", list(map(as_text, value)))
    if type(value) is float:
        return f"{value:.10g}"
    if isinstance(value, bool):
        return "true" if value else "false"
    return "" if value is None else str(value)


def joined(separator: str, texts: Sequence[str]) -> str:
    """As `str.join`, but their styles are kept."""
    if not any(isinstance(text, StyledText) for text in texts):
        return separator.join(texts)
    return StyledText(separator.join(text.coded if isinstance(text, StyledText) else text for text in texts))


@lru_cache(maxsize=65536)
def fold(text: str) -> str:
    """What is left of a name without case, accents, apostrophes and spacing."""
    text = text.casefold().translate(_APOSTROPHES)
    if not text.isascii():
        parts = unicodedata.normalize("NFKD", text.translate(PLAIN_LETTERS))
        text = ACCENT.sub("", parts)
        text = re.sub("[‐-―−]", "-", text)
    return " ".join(text.replace("-", " ").replace(",", " ").split())


@lru_cache(maxsize=4096)
def field_name(header: str) -> str:
    """The name that layouts and rules use for a column: `Mana Cost` is `mana_cost`."""
    return re.sub(r"[\W_]+", "_", fold(header)).strip("_") or header.strip()
