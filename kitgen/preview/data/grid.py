"""A tab's rows as the page shows them, a screenful or two at a time."""

from collections.abc import Iterator
from typing import NamedTuple

from kitgen.diagnostics import Place
from kitgen.preview.data.answers import Tab
from kitgen.read.source.values import Map, as_text, fold
from kitgen.read.tables.art import IN_WORKBOOK
from kitgen.read.tables.columns import ROW_WORDS
from kitgen.read.tables.table import Table
from kitgen.styles import CODE

ROWS_AT_ONCE = 100
_LONGEST_CELL = 200


class Row(NamedTuple):
    """`why` says why it is left out, and is blank for a card."""

    table: Table
    record: Map
    why: str

    @property
    def place(self) -> Place:
        return self.record.at

    @property
    def name(self) -> str:
        return as_text(self.record.get(self.table.roles.get("name", "")))


def rows_of(tab: Tab) -> Iterator[Row]:
    for table in tab.tables:
        printed = {card.at for card in table.cards}
        reasons = {row.at: ROW_WORDS[kind] for kind, rows in table.left_out.items() for row in rows}
        for record in table.records:
            yield Row(table, record, "" if record.at in printed else reasons.get(record.at, "nothing in it is printed"))


def page_of(tab: Tab, first: int, search: str) -> dict[str, object]:
    """Each row has its index among all of the tab's."""
    rows, wanted = list(enumerate(rows_of(tab))), fold(search.strip())
    rows = [row for row in rows if wanted in fold(" ".join(map(as_text, row[1].record.values())))] if wanted else rows
    first = first if first < len(rows) else 0
    shown = [
        {
            "index": index,
            "line": row.place.column if tab.reading.sideways else row.place.line,
            "why": row.why,
            "cells": [_cell(row.record.get(name)) for name in tab.labels],
        }
        for index, row in rows[first : first + ROWS_AT_ONCE]
    ]
    return {"rows": shown, "first": first, "in_all": len(rows), "at_once": ROWS_AT_ONCE}


def _cell(value: object) -> str:
    text = CODE.sub("", as_text(value))
    return "A picture" if IN_WORKBOOK.fullmatch(text) else text[:_LONGEST_CELL] + "…" * (len(text) > _LONGEST_CELL)
