"""Reads the card files again and again, each time with the first doubts that it meets settled."""

from collections.abc import Callable

from kitgen.read.proposal import columns, gone, printing, rows, shape, sheets
from kitgen.read.proposal.draft import Doubt, Doubts, Draft
from kitgen.read.tables.reading import merged
from kitgen.read.tables.readings import Found
from kitgen.read.tables.table import Table

_MOST_ROUNDS = 30


def _each(step: Callable[[Table, Draft], Doubts]) -> Callable[[Draft], Doubts]:
    return lambda draft: (doubt for table in draft.found.tables if table.records for doubt in step(table, draft))


# Each step builds on the answers of those before it.
_READING = (
    gone.sheets, sheets.choose, _each(shape.header), gone.columns, _each(shape.others), _each(columns.roles),
    _each(rows.odd_rows), _each(rows.switched_off), columns.ids,
)  # fmt: skip
_PRINTING = (_each(printing.notes), _each(printing.markup), printing.art_folder)


def propose(draft: Draft) -> tuple[list[Doubt], Found | None, Found]:
    """The doubts; the tables without an answer, if all doubts are only about printing; and the tables as proposed."""
    readings, doubts, certain = draft.readings, list[Doubt](), None
    sheets.split(readings)
    draft = draft._replace(saved=[entry for entry in readings.entries if len(entry) > 1])
    for _ in range(_MOST_ROUNDS):
        draft = draft._replace(found=readings.read())
        new = next(filter(None, (list(step(draft)) for step in _READING)), [])
        certain = certain if new or doubts else draft.found
        new = new or next(filter(None, (list(step(draft)) for step in _PRINTING)), [])
        if not (new := new or list(printing.colors(draft) if doubts else ())):
            break
        for doubt in new:
            keys = readings.shared if doubt.entry is None else doubt.entry
            keys.update(merged(keys, doubt.answer))
        doubts += new
    return doubts, certain, draft.found
