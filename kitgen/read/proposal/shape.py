"""Doubts about where a sheet's table is: its header, and what stands above, under or beside it."""

from collections import Counter
from dataclasses import replace
from itertools import pairwise

from kitgen.read.proposal.columns import likely_name
from kitgen.read.proposal.draft import Doubts, Draft, doubt, offer, said
from kitgen.read.tables.columns import is_name, is_usual, role_of
from kitgen.read.tables.grid import Grid, Row
from kitgen.read.tables.header import filled, find_header, is_wordy, usual_size
from kitgen.read.tables.reading import Entry
from kitgen.read.tables.sheet import sheet_tables
from kitgen.read.tables.table import Table


def header(table: Table, draft: Draft) -> Doubts:
    grid, reading = table.grid, table.reading
    if not grid or table.is_under_another or reading.header_row is not None or reading.sideways:
        return
    # A card may be of the type Action, so a header without one for the names must not look like the rows.
    is_echoed = any(label in table.values[name] for name, label in table.labels.items())
    is_sure = table.header and (any(map(is_name, table.labels.values())) or not is_echoed)
    if reading.sideways is None and runs_down(grid):
        yield doubt(table, "the headers seem to run down column A", {"sideways": True}, "reads each column as a card")
    elif not (is_sure or table.find(reading.columns.get("name", ""))):
        rows = [row for row in grid.rows if any(row[1])]
        line = 0 if table.header else _likely_header(rows)
        headed = sheet_tables(grid, replace(reading, header_row=line))[0]
        name = headed.labels.get(likely_name(headed), "")
        # A header that is found by its name column may move down when a row is added above it.
        answer: Entry = {} if line and find_header(rows, name) == line else {"header_row": line}
        answer["columns"] = {"name": name}
        does = f"takes row {line} for the header" if line else "takes every row for a card, with no header"
        yield doubt(table, "no row has a usual header, such as Name", answer, does)


def _likely_header(rows: list[Row]) -> int:
    """The first full row, if it is made of words, and one of them is of another kind than the cells under it."""
    width = usual_size(Counter(len(filled(cells)) for _, cells in rows))
    index = next(index for index, (_, cells) in enumerate(rows) if len(filled(cells)) + (not cells[0]) >= width)
    line, first = rows[index]
    for at, label in enumerate(first if width > 1 and sum(not is_wordy([c]) for c in first) * 5 <= width else ()):
        column = filled([cell for _, cells in rows[index + 1 : index + 200] for cell in cells[at : at + 1]])
        is_kind = len(set(column)) * 2 <= len(column) and label not in column
        if label and column and (is_kind or all(not is_wordy([cell]) or cell[0].isdigit() for cell in column)):
            return line
    return 0


def runs_down(grid: Grid) -> bool:
    rows = [cells for _, cells in grid.rows[:200] if len(filled(cells)) > 1]
    if len(rows) < 2 or not is_wordy(side := [cells[0] for cells in rows]) or len(set(side)) < len(side):
        return False
    down, across = sum(map(is_usual, side)), max(sum(map(is_usual, cells[1:])) for cells in rows[:2])
    return "name" in map(role_of, side) and down >= max(2 * across + 2, len(side) / 5)


def others(table: Table, draft: Draft) -> Doubts:
    if not table.header:
        return
    reading, above = table.reading, [filled(cells) for _, cells in table.above if filled(cells)[1:]]
    is_table = above[2:] or any(len(row) >= len(table.labels) - 1 or sum(map(is_usual, row)) > 1 for row in above)
    if is_table and reading.header_row is None and "above" not in reading.rows:
        yield doubt(table, f"there may be cards above the header in row {table.header}", {"rows": {"above": "skip"}})
    if table.is_under_another and "table" not in reading.rows:
        later = [other for other in draft.found.tables if other.reading is reading and other.is_under_another]
        does = "reads each table under its own header" * any(is_name(name) for one in later for name in one.labels)
        yield doubt(table, "another table starts here", {"rows": {"table": "print" if does else "skip"}}, does)
    # A remark or two, beside many cards, are plainly no part of the table.
    lost = [n for n in table.unheaded - table.named - table.hidden if table.values[n][min(2, len(table.records) - 1) :]]
    if side := table.headers(_second_table(table) - table.named):
        yield doubt(table, f"{said(side)} may be another table, beside the cards", {"skip": side})
    elif lost and (name := likely_name(table, lost)) in lost:
        yield offer(table, "no column has a header such as Name", "name", name)
    elif lost and not table.overlong():
        yield doubt(table, f"there is no header over {said(table.headers(lost))}", {"skip": table.headers(lost)})


def _second_table(table: Table) -> set[str]:
    """The columns past an empty one, if they have names of their own; or no role, and lie far off or end early."""
    late, roles = table.cards[max(len(table.cards) // 2, 4) :], set(table.roles.values())
    for before, index in (pair for pair in pairwise(table.columns) if pair[1] > pair[0] + 1):
        side = {name for at, name in table.columns.items() if at >= index and table.values[name]}
        is_apart = not side & roles and (index > before + 3 or (late and all(map(side.isdisjoint, late))))
        has_names = any(table.repeated.get(name) == table.roles["name"] for name in side)
        if side - table.unheaded - table.hidden and table.roles["name"] not in side and (has_names or is_apart):
            return side
    return set()
