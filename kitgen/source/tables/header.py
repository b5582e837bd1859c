"""Tells which rows of a grid are headers, and whether its cards run down the columns."""

from collections import Counter
from collections.abc import Collection
from typing import NamedTuple

from kitgen.patterns import pattern
from kitgen.source.tables.cells import is_error
from kitgen.source.tables.columns import USUAL_HEADERS, may_be_name, role_of
from kitgen.source.tables.grid import Grid, Row
from kitgen.source.values import field_name, number

_SEARCHED_ROWS = 30
_COMMENT = pattern(r"```|//|#(?![0-9a-fA-F]{3}(?:[0-9a-fA-F]{3})?$|\d|[A-Z/0]{3,}[!?]?$)")


class Header(NamedTuple):
    """`line` is None where there is none."""

    line: int | None = None
    has_name: bool = False


def is_comment(cells: list[str]) -> bool:
    first = cells[0] if cells else ""
    return _COMMENT.match(first) is not None and not (first == "#" and any(cells[1:])) and not is_error(first)


def filled(cells: list[str]) -> list[str]:
    return [cell for cell in cells if cell]


def _roles(cells: list[str], named: Collection[str] = ()) -> set[str]:
    fields = [field_name(cell) for cell in cells if 0 < len(cell) < 60]
    return {"name" if field in named else role_of(field) or "" for field in fields} - {""}


def _is_wordy(cells: list[str]) -> bool:
    return all(number(cell) is None and len(cell) < 40 and not cell.endswith(".") for cell in cells)


def find_header(grid: Grid, named: Collection[str] = ()) -> Header:
    """The first row that plainly names the columns, or is as wide as the data. `named` has the user's name column."""
    rows = [row for row in grid.rows[: 20 * _SEARCHED_ROWS] if any(row[1])]
    plain = [row for row in rows if not is_comment(row[1])]
    if not plain:
        return Header()
    usual = Counter(len(filled(cells)) for _, cells in plain).most_common(1)[0][0]
    for index, (line, cells) in enumerate(rows[:_SEARCHED_ROWS]):
        roles = _roles(cells, named)
        if len(roles) >= 2 or ("name" in roles and len(filled(cells)) >= min(usual, 3)):
            # It may head the second of several tables, where the first has less usual headers.
            above = (row for row in rows[: max(index - 1, 0)] if _is_wordy(row[1]) and _shared(row[1], cells) >= 2)
            return Header(next(above, (line,))[0], "name" in roles)
    for line, cells in plain[:_SEARCHED_ROWS]:
        words = filled(cells)
        # A table's corner is often left empty.
        cornered = len(words) == usual - 1 > 1 and not cells[0] and all(cells[1:usual]) and line == plain[0][0]
        if len(words) >= usual or (cornered and _is_wordy(words)):
            return Header(line if _is_wordy(words) and (len(words) > 1 or _roles(cells, named)) else None)
    return Header()


def _shared(cells: list[str], header: list[str], columns: Collection[int] | None = None) -> int:
    pairs = enumerate(zip(cells, header, strict=False))
    return sum(1 for index, (one, other) in pairs if one and one == other and (columns is None or index in columns))


def later_headers(header: list[str], rows: list[Row], after_gap: Collection[int]) -> list[int]:
    """The lines at which other tables start. `after_gap` holds the lines that follow an empty row or a title."""
    # In some columns, a cell that repeats the header is a tick.
    telling = {
        index
        for index, label in enumerate(header)
        if label and any(index < len(cells) and cells[index] not in ("", label) for _, cells in rows[:200])
    }
    found = []
    for line, cells in rows[1:-1]:
        if cells == header or not _is_wordy(cells) or len(words := filled(cells)) < 2:
            continue
        shared, roles = _shared(cells, header, telling), _roles(words)
        if any(map(may_be_name, words)):
            roles.add("name")
        evidence = len(roles) + (line in after_gap) + (shared > 0)
        if shared >= 2 or (evidence >= 3 and ("name" in roles or len(roles) >= 3)):
            found.append(line)
            header = cells
    return found


def runs_down(grid: Grid) -> bool:
    """Whether each card is a column, with the headers at the left."""
    rows = [cells for _, cells in grid.rows[:200] if len(filled(cells)) > 1 and not is_comment(cells)]
    if len(rows) < 2 or not _is_wordy(side := [cells[0] for cells in rows]) or len(set(side)) < len(side):
        return False
    down, across = _roles(side), max(len(_roles(cells[1:])) for cells in rows)
    if "name" not in down or across > 1 or len(down) < max(across + 2, len(side) / 5) or _roles(rows[0][1:]):
        return False
    # Cards may be called Mana and Price. Then a column of numbers gives the usual way round away.
    known = sum(bool(role_of(cell)) or field_name(cell) in USUAL_HEADERS for cell in side)
    is_mixed = len({number(cells[1]) is None for cells in rows[1:] if cells[1]}) > 1
    return is_mixed or known * 3 >= len(side) * 2


def may_be_a_card(header: list[str], rows: list[Row]) -> bool:
    """Whether nothing tells this header from the rows under it."""
    if _roles(header) or not USUAL_HEADERS.isdisjoint(map(field_name, header)) or len(rows) < 3:
        return False
    for index, label in enumerate(header):
        column = [cells[index] for _, cells in rows[:200] if index < len(cells) and cells[index]]
        if label and column:
            shapes = {_shape(cell) for cell in column}
            repeats = len(set(column)) * 2 <= len(column) and label not in column
            if repeats or may_be_name(label) or _shape(label) not in shapes:
                return False
    return True


def is_echoed(header: list[str], rows: list[Row]) -> bool:
    """Whether a cell of this header comes again as a cell below, as a card's words do and a header's do not."""
    words = set(filled(header))
    return any(not words.isdisjoint(cells) for _, cells in rows if cells != header)


def _shape(cell: str) -> tuple[bool, bool, bool, bool]:
    return number(cell) is None, cell[0].isupper(), cell[0].isascii(), len(cell) > 30 or cell[-1] in ".?!"
