"""Compares the totals that a list states with the cards that were read."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import accumulate
from typing import NamedTuple

from kitgen.diagnostics import Place, Problem, counted
from kitgen.model.decks import Entry

_MOST_COMPARED = 50
_MOST_PARTS = 8


class Total(NamedTuple):
    """`position` is the number of entries above it."""

    cards: int
    line: int
    position: int


@dataclass
class Totals:
    """`zones` names, by their lines, the entries that a total may leave out though they have no section of their own.

    `breaks` are the positions of headers and blank lines.
    """

    stated: list[Total] = field(default_factory=list)
    zones: dict[int, str] = field(default_factory=dict)
    breaks: set[int] = field(default_factory=set)

    def warnings(self, entries: Sequence[Entry], main: str, file: str) -> Iterator[Problem]:
        if not self.stated:
            return
        above = [0, *accumulate(entry.copies for entry in entries)]
        whole = self._of_the_deck(entries, main)
        breaks = {0, len(entries), *self.breaks, *(total.position for total in self.stated)}
        for total in self.stated[:_MOST_COMPARED]:
            # Only a total among the cards, or one of several, may be that of a group beside it.
            is_partial = len(self.stated) > 1 or 0 < total.position < len(entries)
            groups = {abs(above[total.position] - above[other]) for other in breaks} if is_partial else set()
            if total.cards not in whole | groups:
                message = f"the list says that it has {counted(total.cards, 'card')}, and {above[-1]} are read"
                hint = "look for a missing line or a wrong count; or fix the total"
                yield Problem("warning", "wrong-total", message, Place(file, total.line), hint)

    def _of_the_deck(self, entries: Sequence[Entry], main: str) -> set[int]:
        """Programs differ in whether they count a leader or a sideboard with the main deck."""
        parts = Counter[str]()
        for entry in entries:
            parts[self.zones.get(entry.line) or entry.section] += entry.copies
        everything, sums = parts.total(), {parts.pop(main, 0)}
        for _, size in parts.most_common(_MOST_PARTS):
            sums |= {before + size for before in sums}
        return sums | {everything}
