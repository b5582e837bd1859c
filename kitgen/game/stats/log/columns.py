"""What each column of a log holds, by its header."""

import re
from collections.abc import Iterable, Sequence
from fnmatch import fnmatchcase
from typing import NamedTuple

from kitgen import limits
from kitgen.game.stats.log.words import headers, listed, ordinals
from kitgen.read.source.values import field_name
from kitgen.read.tables.table import Table
from kitgen.words import Words

_TIME_OF_DAY = re.compile(r"(?<![\d:])(?:0?[5-9]|[12]\d)[:h]\d\d|\d ?[ap]\.?m\b|\d[-./]\d+[-./]\d", re.I)
_WORD_OR_NUMBER = re.compile(r"[0-9](?:st|nd|rd|th)|[0-9]{1,3}|[^\W\d_]+")


class Columns(NamedTuple):
    """Each is a field of the table, or "". `decks` and `players` have that of each seat, counted from 1.

    Where the log `has_order` the seats are in turn order, unless the column `first` says who began.
    """

    decks: dict[int, str]
    players: dict[int, str]
    winner: str
    version: str
    minutes: str
    first: str
    has_order: bool


class Headers:
    """The usual headers, and those of the game's own printed log."""

    def __init__(self, words: Words) -> None:
        self._once = headers()
        for column in ("winner", "version", "minutes"):
            self._once[column].insert(0, field_name(words(f"log_{column}")))
        self._own_deck = field_name(words("log_deck", number="")).split("_")
        self._seat = [*listed("seat"), *field_name(words("report_seat", number="")).split("_")]

    def is_winner(self, header: str) -> bool:
        return bool(_column([field_name(header)], self._once["winner"]))

    def columns(self, table: Table) -> Columns | None:
        """None for a table that is no log."""
        fields, player = (
            [name for name in table.labels if name not in table.unheaded and table.header],
            listed("player"),
        )
        once = {column: _column(fields, names) for column, names in self._once.items()}
        players = _seats(fields, player) or _seats((name for name in fields if name[-1].isdecimal()), self._seat)
        kinds = (self._own_deck, *([word] for word in listed("deck")))
        decks = next(filter(None, (_seats(fields, nouns, player) for nouns in kinds)), {})
        if not (has_order := bool(decks or players)):  # These do not say who began. One deck alone is a solo game.
            sides = [once[column] for column in (("winner", "loser") if once["loser"] else ("own", "rival"))]
            decks = {seat: name for seat, name in enumerate(sides, 1) if name and sides[0]}
        if not (once["winner"] and (decks or players)):
            return None
        limits.enforce(max(decks or players), limits.PLAYERS, "players")
        is_clock = any(_TIME_OF_DAY.search(row.get(once["time"], "")[:100]) for row in table.records)
        minutes = once["minutes"] or once["time"] * (not is_clock)
        return Columns(decks, players, once["winner"], once["version"], minutes, once["first"], has_order)

    def seat_named(self, text: str) -> int | None:
        """The seat that a cell such as `2`, `P2`, `Deck B` or `second` names, counted from 1."""
        if re.match(r"[-−][0-9]", text):
            return None
        nouns = {*listed("deck"), *listed("player"), *listed("wins"), *self._seat, *self._own_deck}
        parts = _WORD_OR_NUMBER.findall(field_name(re.sub(r"[.,]0+$", "", text)))
        rest = [part for part in parts if part not in nouns]
        return _seat(rest[0]) if len(rest) == 1 else None


def _column(fields: Sequence[str], names: Sequence[str]) -> str:
    """A header may go on after its name, as in `Winner (1 or 2)`. `Winner score` is no winner, though."""
    longer = (
        field
        for name in names
        for field in fields
        if field.startswith(f"{name}_") and any(fnmatchcase(field[len(name) + 1 :], end) for end in listed("remarks"))
    )
    return next(filter(fields.__contains__, names), "") or next(longer, "")


def _seat(word: str) -> int | None:
    return int(word) if word.isdecimal() else ordinals().get(word)


def _seats(fields: Iterable[str], nouns: Sequence[str], fillers: Sequence[str] = ()) -> dict[int, str]:
    """The columns such as `Deck 1`, `deck1`, `Deck A`, `P1 Deck` and `First deck`."""
    found: dict[int, str] = {}
    for field in fields:
        parts = _WORD_OR_NUMBER.findall(field[:100])
        seats, rest = set(filter(None, map(_seat, parts))), {part for part in parts if _seat(part) is None}
        if len(seats) == 1 and rest & {*nouns} and rest <= {*nouns, *fillers, *listed("fillers")}:
            found.setdefault(seats.pop(), field)
    return found if 1 in found else {}
