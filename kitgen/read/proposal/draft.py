"""What each step of the proposer is given, and what it gives back."""

from collections.abc import Callable, Collection, Iterable, Iterator
from typing import NamedTuple

from kitgen.diagnostics import Place, listing, quoted
from kitgen.read.tables.other_markup import IsIcon
from kitgen.read.tables.reading import Entry
from kitgen.read.tables.readings import Found, Readings
from kitgen.read.tables.table import Table

_ROLE_WORDS = {"copies": "count", "color": "colour"}


class Draft(NamedTuple):
    """The readings so far, and what is known of the game. `options` are the command's, and part of the readings."""

    readings: Readings
    options: Entry
    is_icon: IsIcon
    choose_colors: Callable[[list[str]], dict[str, str]]
    is_built_in: Callable[[Table], bool]
    declared: Collection[str]
    uses_columns: bool
    has_decks: bool
    is_on_paper: bool
    saved: Collection[Entry] = ()  # The entries that said more than their file before this proposal.
    found: Found = Found()


class Doubt(NamedTuple):
    """`answer` has the keys that settle it, for `entry` or else for all. `does` tells them, unless they only skip."""

    message: str
    place: Place
    answer: Entry
    does: str = ""
    entry: Entry | None = None


Doubts = Iterator[Doubt]


def doubt(table: Table, message: str, answer: Entry, does: str = "", place: Place | None = None) -> Doubt:
    return Doubt(message, place or table.place, answer, does, table.reading.entry)


def offer(table: Table, message: str, role: str, name: str) -> Doubt:
    does = f"takes {quoted(table.labels[name]) if name else 'no column'} for the {_ROLE_WORDS.get(role, role)}"
    return doubt(table, message, {"columns": {role: table.labels.get(name, "")}}, does)


def said(names: Iterable[str]) -> str:
    return listing(map(quoted, names), most=12)
