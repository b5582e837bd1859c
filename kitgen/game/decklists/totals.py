"""Compares the totals that a list states with the cards that were read."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import accumulate

from kitgen.diagnostics import Invalid, counted
from kitgen.game.decklists.kinds import Line
from kitgen.game.model.decks import Entry

_MOST_PARTS = 8


def wrong_totals(
    lines: Sequence[Line], entries: Sequence[Entry], zones: dict[int, str], main: str
) -> Iterator[tuple[int, Invalid]]:
    """`zones` names, by their lines, the cards that a total may leave out though they are in the main section."""
    totals = [line for line in lines if line.kind == "total"]
    if not totals:
        return
    # Programs differ in whether they count a leader or a sideboard with the main deck.
    parts, copies = Counter[str](), Counter[int]()
    for entry in entries:
        parts[zones.get(entry.line, entry.section)] += entry.copies
        copies[entry.line] += entry.copies
    everything, sums = parts.total(), {parts.pop(main, 0)}
    for _, size in parts.most_common(_MOST_PARTS):
        sums |= {before + size for before in sums}
    above = dict(
        zip((line.number for line in lines), accumulate(copies.pop(line.number, 0) for line in lines), strict=True)
    )
    breaks = {0, everything, *(above[line.number] for line in lines if line.kind != "card")}
    for line in totals:
        # Only a total among the cards, or one of several, may be that of a group beside it.
        here = above[line.number]
        is_partial = len(totals) > 1 or 0 < here < everything
        if line.total not in {*sums, everything} and not (
            is_partial and breaks & {here - line.total, here + line.total}
        ):
            message = f"the list says that it has {counted(line.total, 'card')}, and {everything} are read"
            yield (
                line.number,
                Invalid(message, "look for a missing line or a wrong count; or fix the total", "wrong-total"),
            )
