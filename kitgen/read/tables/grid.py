"""A sheet's cells as text, whichever kind of file they came from."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from kitgen import limits
from kitgen.diagnostics import Invalid, Place

Row = tuple[int, list[str]]
# A block of cells: its first row and column, then its last row and column.
Area = tuple[int, int, int, int]


class SheetPicture(NamedTuple):
    """A picture in or over a cell, whose row and column count from 1. `data` is empty for one that is only linked."""

    row: int
    column: int
    data: bytes


@dataclass(frozen=True)
class Grid:
    """Rows and columns count from 1. `hidden` rows were hidden by hand, and `filtered` ones perhaps by a filter."""

    file: str
    sheet: str
    rows: list[Row]
    hidden: set[int] = field(default_factory=set)
    filtered: set[int] = field(default_factory=set)
    hidden_columns: set[int] = field(default_factory=set)
    pictures: list[SheetPicture] = field(default_factory=list)

    def place(self, row: int = 0) -> Place:
        return Place(self.file, row, 0, f'sheet "{self.sheet}"' + f", row {row}" * bool(row) if self.sheet else "")

    def merge(self, areas: Sequence[Area]) -> None:
        """A merge covers its cells. Its first cell's text and pictures belong to each row that holds anything else."""
        rows, pictures, work = dict(self.rows), dict[tuple[int, int], list[bytes]](), 0
        for row, column, data in self.pictures:
            pictures.setdefault((row, column), []).append(data)
        last = max([0, *rows, *(row for row, _ in pictures)])
        areas = [(top, left, min(bottom, last), right) for top, left, bottom, right in areas]
        for top, left, bottom, right in areas:
            for row in range(top, bottom + 1):
                cells, start = rows.get(row, []), left if row == top else left - 1
                cells[start:right] = covered = [""] * len(cells[start:right])
                work += 1 + len(covered) + len(pictures.get((top, left), ()))
                limits.enforce(work, limits.CELLS, "merged cells")
        filled = {row for row, cells in rows.items() if any(cells)} | {row for row, _ in pictures}
        for top, left, bottom, _ in areas:
            for row in filled.intersection(range(top + 1, bottom + 1)):
                self.pictures.extend(SheetPicture(row, left, data) for data in pictures.get((top, left), ()))
                if first := rows.get(top, [])[left - 1 : left]:
                    cells = rows.setdefault(row, [])
                    cells[:left] = cells[: left - 1] + [""] * (left - 1 - len(cells)) + first
        self.rows[:] = sorted(rows.items())
        self.pictures.sort(key=lambda picture: picture[:2])


class Sheet(NamedTuple):
    """A sheet is read only when it is wanted."""

    name: str
    hidden: bool
    read: Callable[[], Grid]


def damaged() -> Invalid:
    return Invalid("this is not a workbook that kitgen can open", "save it again as .xlsx or .ods, with no password")
