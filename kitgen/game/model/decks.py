"""A deck: cards in sections, each with the line that it came from."""

from collections import Counter
from dataclasses import dataclass
from pathlib import Path, PurePath
from typing import NamedTuple

from kitgen.diagnostics import Place, Problem
from kitgen.game.model.cards import Card
from kitgen.game.model.formats import Format
from kitgen.game.model.listed_deck import DeckFile


class Entry(NamedTuple):
    """One line's worth of a deck. `card` is None where the pool has no such name."""

    card: Card | None
    copies: int
    section: str
    line: int


@dataclass(frozen=True, eq=False)
class Deck:
    """`problems` are those of reading the list. `back` and `color` come from the deck's entry in `game.yaml`.

    `file` is for messages, and `path` finds the file from any folder. `open_list` is the list itself where nobody has
    chosen its format, so that it can be tried in the others. A pile has no list; `pile` is its place in `game.yaml`.
    """

    name: str
    file: str
    format: Format
    entries: tuple[Entry, ...]
    problems: tuple[Problem, ...] = ()
    back: str = ""
    color: str = ""
    icon: str = ""
    path: Path | None = None
    open_list: DeckFile | None = None
    other_names: tuple[str, ...] = ()  # In its list, and in other editions.
    pile: Place | None = None
    is_format_given: bool = False

    @property
    def stem(self) -> str:
        return self.name if self.pile else PurePath(self.file).stem

    @property
    def is_judged(self) -> bool:
        return self.is_format_given or not self.pile

    @property
    def key(self) -> str:
        """What names it to a command."""
        return self.name if self.pile else self.file

    def is_at(self, place: Place | None) -> bool:
        return bool(place and place.file == self.file and (not self.pile or place.line == self.pile.line))

    def counts(self, section: str | None = None) -> Counter[Card]:
        found: Counter[Card] = Counter()
        for entry in self.entries:
            if entry.card and section in (None, entry.section):
                found[entry.card] += entry.copies
        return found

    @property
    def sizes(self) -> dict[str, int]:
        sizes = dict.fromkeys(self.format.sections, 0)
        for entry in self.entries:
            sizes[entry.section] += entry.copies
        return sizes
