"""Cuts a sheet into the tables that its reading asks for."""

from itertools import pairwise, zip_longest

from kitgen import limits
from kitgen.diagnostics import failure
from kitgen.read.source.values import Map, ShownNumber, field_name, fold
from kitgen.read.tables.grid import Grid, Row
from kitgen.read.tables.header import column_labels, filled, find_header, later_headers
from kitgen.read.tables.reading import Reading
from kitgen.read.tables.table import Table


def sheet_tables(grid: Grid, reading: Reading) -> list[Table]:
    """One table, or several under one another."""
    rows = [row for row in grid.rows if any(row[1])]
    limits.enforce(len(rows) - 1, limits.CARDS, "cards")
    if reading.sideways and (headed := [row for row in rows if any(row[1][1:])]):
        return [_sideways(grid, headed, reading)]
    first = find_header(rows, reading.columns.get("name", "")) if reading.header_row is None else reading.header_row
    if not (first and rows):
        return [_table(grid, [(0, []), *rows], reading)]
    if (top := next((index for index, (line, _) in enumerate(rows) if line == first), None)) is None:
        raise failure("header", f"row {first} is empty", grid.place(first), "give the row that holds the headers")
    starts = [top, *(top + index for index in later_headers(rows[top:]) if reading.rows.get("table") != "card")]
    limits.enforce(len(starts), limits.TABLES, "tables in a sheet")
    # Titles name the tables only where each has one: a single row of one cell may as well be a card.
    titled = len(starts) > 1 and all(start and len(filled(rows[start - 1][1])) == 1 for start in starts)
    tables = []
    for start, end in pairwise([*starts, len(rows) + titled]):
        tables.append(table := _table(grid, rows[start : end - titled], reading))
        table.title = str(filled(rows[start - 1][1])[0]).strip("#-=: ") if titled else table.title
        table.place, table.is_under_another = grid.place(table.header) if starts[1:] else grid.place(), start != top
    tables[0].above = rows[: top - titled]
    return tables


def _table(grid: Grid, rows: list[Row], reading: Reading) -> Table:
    (first, header), *body = rows
    used = {index for _, cells in body for index, cell in enumerate(cells) if cell}
    limits.enforce(len(used) + len(filled(header)), 2 * limits.COLUMNS, "columns")
    labels = column_labels(header, used)
    columns, records = {index: field_name(label) for index, label in labels.items()}, []
    for line, cells in (row for row in body if row[1] != header):
        records.append(entries := Map(grid.place(line)))
        for index, cell in enumerate(cells):
            if (cell or type(cell) is ShownNumber) and (name := columns.get(index)):
                entries[name], entries.spots[name] = cell, (first, index + 1, line, index + 1)
    by_field = {columns[index]: label.strip(": ") or label for index, label in labels.items()}
    unheaded = {columns[index] for index in used if first and not any(header[index : index + 1])}
    headed = [(columns[index], fold(cell)) for index, cell in enumerate(header) if cell and index in columns]
    firsts = {cell: name for name, cell in reversed(headed)}
    repeated = {name: firsts[cell] for name, cell in headed if firsts[cell] != name}
    return Table(reading, grid.place(), by_field, records, grid.sheet, grid, columns, first, unheaded, repeated)


def _sideways(grid: Grid, rows: list[Row], reading: Reading) -> Table:
    """The sheet is turned and read, and each value is then given its true place."""
    lines, columns = [line for line, _ in rows], enumerate(zip_longest(*(cells for _, cells in rows), fillvalue=""), 1)
    limits.enforce(len(rows) * max(len(cells) for _, cells in rows), limits.CELLS, "cells")
    shown = [(at, list(cells)) for at, cells in columns if at == 1 or (any(cells) and at not in grid.hidden_columns)]
    hidden = {index for index, line in enumerate(lines, 1) if line in grid.hidden}
    pictures = [p._replace(row=p.column, column=lines.index(p.row) + 1) for p in grid.pictures if p.row in lines]
    table = _table(Grid(grid.file, grid.sheet, shown, hidden_columns=hidden, pictures=pictures), shown, reading)
    for entries in table.records:
        column, entries.at = entries.at.line, grid.place()._replace(line=lines[0], column=entries.at.line)
        entries.spots = {name: (lines[at - 1], 1, lines[at - 1], column) for name, (_, at, *_) in entries.spots.items()}
    return table
