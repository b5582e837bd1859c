"""What XLSX and ODS share about pictures: the cell that lies under a point."""

import math
import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence
from itertools import islice

from kitgen import limits
from kitgen.read.tables.grid import Area, SheetPicture

# A formula that shows a picture from the web.
IMAGE_FORMULA = re.compile(r"\bIMAGE\(", re.I)
PICTURES_HINT = "save the pictures as files, and put their names in a column called Art"


class Axis:
    """Where a sheet's rows, or its columns, lie. Hidden ones count in full, so hiding a row moves no picture."""

    def __init__(self, sizes: Iterable[tuple[range, float]], usual: float) -> None:
        """`sizes` are in order. What they leave out has the `usual` size."""
        self._firsts, self._starts, self._sizes = [1], [0.0], [usual]
        for span, size in sizes:
            for first, each in ((span.start, size if size > 0 else usual), (span.stop, usual)):
                self._starts.append(self.start(first))
                self._firsts.append(first)
                self._sizes.append(each)

    def start(self, number: int) -> float:
        run = max(bisect_right(self._firsts, number) - 1, 0)
        return self._starts[run] + (number - self._firsts[run]) * self._sizes[run]

    def at(self, position: float) -> int:
        position = min(position, 1e15) if position > 0 else 0
        run = bisect_right(self._starts, position) - 1
        return self._firsts[run] + int(min((position - self._starts[run]) / self._sizes[run], 1e9))


def measure(text: str | None, otherwise: float = 0) -> float:
    try:
        value = float(text or "")
    except ValueError:
        return otherwise
    return value if math.isfinite(value) and abs(value) < 1e13 else otherwise


def settled(
    in_cells: Iterable[SheetPicture], floating: Iterable[SheetPicture], merges: Sequence[Area]
) -> list[SheetPicture]:
    """A picture over a merge goes to its first cell. One that is a covered cell's value is covered too."""
    values = list(in_cells)
    found = [*values, *islice(floating, limits.WORKBOOK_PICTURES + 1)]
    limits.enforce(len(found), limits.WORKBOOK_PICTURES, "pictures on a sheet", PICTURES_HINT)
    spots, homes, work = sorted({picture[:2] for picture in found}), {}, 0
    for top, left, bottom, right in merges:
        near = spots[bisect_left(spots, (top, left)) : bisect_right(spots, (bottom, right))]
        limits.enforce(work := work + len(near), limits.CELLS, "merged cells")
        homes.update({spot: (top, left) for spot in near if left <= spot[1] <= right})
    moved = [SheetPicture(*homes.get(picture[:2], picture[:2]), picture.data) for picture in found]
    return [new for index, new in enumerate(moved) if index >= len(values) or new == found[index]]
