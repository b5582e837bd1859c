"""A sheet's cells as text, whichever kind of file they came from."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from kitgen import limits
from kitgen.diagnostics import Invalid, Place

Row = tuple[int, list[str]]
# A merged cell's first row, last row and column, each counted from 1.
Merged = tuple[int, int, int]


class SheetPicture(NamedTuple):
    """A picture in or over a cell, whose row and column count from 1. `data` is empty for one that is only linked."""

    row: int
    column: int
    data: bytes


@dataclass(frozen=True)
class Grid:
    """Each row has its line or row number. Rows and columns count from 1.

    `hidden` rows were hidden by hand. `filtered` rows may have been hidden by hand or by a filter.
    """

    file: str
    sheet: str
    rows: list[Row]
    hidden: set[int] = field(default_factory=set)
    filtered: set[int] = field(default_factory=set)
    hidden_columns: set[int] = field(default_factory=set)
    pictures: list[SheetPicture] = field(default_factory=list)
    pictured: set[int] = field(default_factory=set)

    def place(self, row: int) -> Place:
        return Place(self.file, row, 0, f'sheet "{self.sheet}", row {row}' if self.sheet else "")

    @property
    def whole(self) -> Place:
        return Place(self.file, cell=f'sheet "{self.sheet}"' if self.sheet else "")

    def fill_down(self, merged: Iterable[Merged]) -> None:
        """A cell merged from its first row to its last belongs to each of them that holds anything."""
        rows, work = {number: cells for number, cells in self.rows if any(cells)}, 0
        for first, last, column in merged:
            if last > first and len(rows.get(first, ())) >= column:
                limits.enforce(work := work + last - first, limits.CELLS, "cells")
                for cells in filter(None, map(rows.get, range(first + 1, last + 1))):
                    cells += [""] * (column - len(cells))
                    cells[column - 1] = cells[column - 1] or rows[first][column - 1]


class Sheet(NamedTuple):
    """A sheet is read only when it is wanted."""

    name: str
    hidden: bool
    read: Callable[[], Grid]


def damaged() -> Invalid:
    return Invalid("this is not a workbook that kitgen can open", "save it again as .xlsx or .ods, with no password")
