"""Finds the tables and their records in an untidy grid, and says what it left out."""

import re
from collections import Counter
from collections.abc import Collection, Sequence
from itertools import pairwise
from typing import NamedTuple

from kitgen import limits
from kitgen.diagnostics import Level, Place, Problem, Problems, counted, failure, listing, quoted
from kitgen.patterns import pattern
from kitgen.source.tables.cells import is_struck
from kitgen.source.tables.columns import may_be_name, role_of
from kitgen.source.tables.grid import Grid, Row
from kitgen.source.tables.header import (
    filled,
    find_header,
    is_comment,
    is_echoed,
    later_headers,
    may_be_a_card,
    runs_down,
)
from kitgen.source.tables.options import ReadOptions
from kitgen.source.tables.skipped import report_skipped, row_ranges
from kitgen.source.values import Map, ShownNumber, column_letter, field_name, number

_DIVIDER = pattern(r"[-=_~]{2}|\*{3,} ")


class Table(NamedTuple):
    """Records keyed by header. `group` is what they have in common: their sheet's name, a title or a key.

    `lettered` tables have no header, and use the column letters. `beside` has the headers of notes at a table's side.
    """

    place: Place
    headers: dict[int, str]
    records: list[Map]
    group: str = ""
    is_sheet: bool = False
    lettered: bool = False
    beside: Sequence[str] = ()


def name_column(options: ReadOptions) -> set[str]:
    return {field_name(options.columns["name"])} if "name" in options.columns else set()


def read_tables(grid: Grid, options: ReadOptions, problems: Problems) -> list[Table]:
    rows = [row for row in grid.rows if any(row[1])]
    limits.enforce(len(rows) - 1, limits.CARDS, "cards")
    line = options.header_row
    if line is None and runs_down(grid):
        tables = [_read_columns(grid, rows, problems)]
    elif line := find_header(grid, name_column(options)).line if line is None else line:
        tables = _read_stack(grid, rows, line, options, problems)
    else:
        if options.header_row is None and "name" not in options.columns and rows:
            message = "found no header row, so every row is a card and the columns are called A, B, C…"
            hint = "add a row with Name, Text and so on; or pass --header-row N, with 0 for none"
            problems.warn("no-header", message, grid.whole, hint)
        body = _without_asides(grid, rows, [], problems)
        headers = {i: column_letter(i + 1) for i in sorted(_used_columns(body))}
        limits.enforce(len(headers), limits.COLUMNS, "columns")
        tables = [Table(grid.whole, headers, _records(grid, body, headers, 0), is_sheet=True, lettered=True)]
    _note_looks(grid, [entries for table in tables for entries in table.records], problems)
    return tables


def _read_columns(grid: Grid, rows: list[Row], problems: Problems) -> Table:
    """A sheet with the headers at the left, and a card in each column."""
    hint = "if each row is a card after all, pass --header-row with the header's row"
    problems.note("transposed", "the headers are in column A, so each other column is a card", grid.whole, hint)
    rows = _without_asides(grid, rows, [], problems)
    report_skipped([grid.place(line) for line, cells in rows if not cells[0]], "no header", problems, "warning")
    report_skipped([grid.place(line) for line, cells in rows if not any(cells[1:])], "only a header", problems)
    rows = [row for row in rows if row[1][0] and any(row[1][1:])]
    limits.enforce(len(rows), limits.COLUMNS, "columns")
    headers, records = _headers([cells[0] for _, cells in rows], []), []
    for column in sorted(_used_columns(rows) - {0}):
        entries = Map(grid.whole._replace(line=rows[0][0], column=column + 1))
        for header, (line, cells) in zip(headers.values(), rows, strict=True):
            if column < len(cells) and cells[column]:
                entries[header], entries.spots[header] = cells[column], (line, 1, line, column + 1)
        records.append(entries)
    return Table(grid.whole, headers, records, is_sheet=True)


def _read_stack(grid: Grid, rows: list[Row], first: int, options: ReadOptions, problems: Problems) -> list[Table]:
    """One table, or several under one another."""
    index_of = {line: index for index, (line, _) in enumerate(rows)}
    if first not in index_of:
        raise failure("header", f"row {first} is empty", grid.place(first), "check --header-row")
    top = index_of[first]
    below = [row for row in rows[top + 1 :] if not is_comment(row[1])]
    titles = {b[0] for a, b in pairwise(rows) if len(filled(a[1])) == 1}
    gaps = {
        b[0] for a, b in pairwise(rows) if b[0] > a[0] + 1 + sum(cell.count("\n") for cell in a[1] if not grid.sheet)
    }
    starts = [top, *(index_of[line] for line in later_headers(rows[top][1], below, titles | gaps))]
    limits.enforce(len(starts), limits.TABLES, "tables in a sheet")
    if starts[1:]:
        lines = listing(rows[start][0] for start in starts)
        problems.note("tables", f"read {len(starts)} tables, with their headers in rows {lines}", grid.whole)
    elif options.header_row is None and not options.columns and may_be_a_card(rows[top][1], below):
        message = f"row {first} ({quoted(', '.join(filled(rows[top][1])))}) is taken for the header, and is not printed"
        hint = f"if it is a card, pass --header-row 0; if it is the header, --header-row {first} ends this warning"
        is_likely = not grid.sheet and is_echoed(rows[top][1], below)  # The option would hold for every sheet.
        problems.warn("header", message, grid.place(first), hint, options=(("--header-row", "0"),) * is_likely)
    # Titles name the tables only where each has one: a single row of one cell may as well be a card.
    titled = len(starts) > 1 and all(rows[start][0] in titles for start in starts[1:]) and rows[top][0] in titles
    above = rows[: top - titled]
    line, last = above[-1] if above else (0, [""])
    groups = last if not last[0] and any(last[2:]) and line == first - 1 else []
    _report_above(grid, above[:-1] if groups else above, rows[top][1], options, problems)
    tables = []
    for start, end in pairwise([*starts, len(rows) + titled]):
        line, header = rows[start]
        body = _without_asides(grid, rows[start + 1 : end - titled], header, problems)
        headers = _headers(header, groups if start == top else [])
        headers = dict(sorted((headers | _unheaded(grid, body, headers, len(header), options, problems)).items()))
        limits.enforce(len(headers), limits.COLUMNS, "columns")
        records = _records(grid, body, headers, line)
        place = grid.place(line) if starts[1:] else grid.whole
        group = str(filled(rows[start - 1][1])[0]).strip("#-=: ") if titled else ""
        tables.append(Table(place, headers, records, group, True, beside=_beside(headers, body)))
    return tables


def _report_above(grid: Grid, rows: list[Row], header: list[str], options: ReadOptions, problems: Problems) -> None:
    full = [
        cells for _, cells in rows if len(filled(cells)) >= max(len(filled(header)) - 1, 2) and not is_comment(cells)
    ]
    places = [grid.place(line) for line, _ in rows]
    if full and options.header_row is None:
        hint = "if these are cards, pass --header-row with their header's row, or 0 for none"
        report_skipped(places, "above the header", problems, "warning", hint)
    else:
        report_skipped(places, "above the header", problems)


def _without_asides(grid: Grid, rows: list[Row], header: list[str], problems: Problems) -> list[Row]:
    body, asides = [], dict[tuple[str, Level], list[Place]]()
    for line, cells in rows:
        words = filled(cells)
        if len(words) == 1 and _DIVIDER.match(words[0]):
            asides.setdefault(("a divider", "note"), []).append(grid.place(line))
        elif is_comment(cells):
            may_be_card = len(words) > 1 and re.match(r"#\w", cells[0])
            asides.setdefault(("a comment", "warning" if may_be_card else "note"), []).append(grid.place(line))
        elif cells == header:
            asides.setdefault(("the header again", "note"), []).append(grid.place(line))
        else:
            body.append((line, cells))
    for (reason, level), places in asides.items():
        hint = "for a card, move the # out of the first column; for a comment, put a space after it"
        report_skipped(places, reason, problems, level, hint if level == "warning" else "")
    return body


def _note_looks(grid: Grid, records: list[Map], problems: Problems) -> None:
    """What the designer sees in the sheet, and would expect of the card."""
    if hidden := [entries.at for entries in records if entries.at.line in grid.hidden]:
        message = f"hidden rows are printed all the same: {row_ranges(hidden)}"
        problems.note("hidden-row", message, hidden[0], "to leave a card out, make its count 0")
    if pictured := [grid.place(line) for line in sorted(grid.pictured)]:
        message = f"pictures inside a workbook are not printed; it has some in rows {row_ranges(pictured)}"
        problems.note("picture", message, pictured[0], "save each as a file, and put its name in a column called Art")
    for entries in records if grid.sheet else ():
        for header in (header for header, cell in entries.items() if is_struck(cell)):
            message = f"{quoted(entries[header])} has struck-through text, which is printed with its line"
            problems.warn("struck-text", message, entries.place(header), "delete it, or remove the line through it")


def _headers(cells: list[str], groups: list[str]) -> dict[int, str]:
    """Distinct headers. A row of groups above them, such as Provided and Required, becomes part of each."""
    headers: dict[int, str] = {}
    seen: Counter[str] = Counter()
    group = ""
    for index, cell in enumerate(cells):
        if index < len(groups):
            group = groups[index] or group
        if cell:
            label = " ".join(cell.removeprefix("#" if cell != "#" else "").split())
            label = f"{group} {label}" if group and not role_of(label) else label
            seen[field_name(label)] += 1
            times = seen[field_name(label)]
            headers[index] = label if times == 1 else f"{label} {times}"
    return headers


def _used_columns(rows: list[Row], known: Collection[int] = ()) -> set[int]:
    return {index for _, cells in rows for index, cell in enumerate(cells) if cell and index not in known}


def _unheaded(
    grid: Grid, rows: list[Row], headers: dict[int, str], width: int, options: ReadOptions, problems: Problems
) -> dict[int, str]:
    """Headers for those columns without one that hold the names, or that an option names by letter."""
    columns: dict[int, list[tuple[int, str]]] = {}
    for line, cells in rows:
        for index, cell in enumerate(cells):
            if cell and index not in headers:
                columns.setdefault(index, []).append((line, cell))
    asked = {*options.columns.values(), *options.skip}.difference(headers.values())
    found = {index: letter for index in columns if (letter := column_letter(index + 1)) in asked}
    wordy = [i for i in sorted(columns) if sum(number(cell) is None for _, cell in columns[i]) * 2 > len(rows)]
    has_name = "name" in options.columns or any(role_of(h) == "name" or may_be_name(h) for h in headers.values())
    if wordy and wordy[0] < min(headers) and wordy[0] not in found and not has_name:
        found[wordy[0]] = "Name"
    for line, cells in () if grid.sheet else rows:
        if any(cell and index not in found for index, cell in enumerate(cells[width:], width)):
            message = f"this row has {counted(len(cells), 'cell')} and the header {width}, so its end is skipped"
            hint = "if a text holds the separator, put it in quotes; if this is a column, give it a header"
            problems.warn("long-row", message, grid.place(line), hint)
    if lost := sorted(columns.keys() - found.keys()):
        letters = listing((column_letter(index + 1) for index in lost), most=30)
        message = f"skipped column{'s' * (len(lost) > 1)} {letters}: no header"
        # Words on most rows, right beside the table, are more likely part of the cards than remarks on them.
        matters = any(
            i in wordy and len(columns[i]) > 1 and i <= max(headers) + 1 and (grid.sheet or i < width) for i in lost
        )
        place = grid.place(min(columns[index][0][0] for index in lost))
        hint = "to print a column, give it a header" if matters else ""
        problems.add(Problem("warning" if matters else "note", "skipped-column", message, place, hint))
    return found


def _beside(headers: dict[int, str], rows: list[Row]) -> list[str]:
    """Sums and keys stand past an empty column, and end long before the cards do."""
    gap = next((after for before, after in pairwise(headers) if after > before + 1 and before > 0), None)
    late = _used_columns(rows[len(rows) // 2 :])
    if gap is None or len(rows) < 8 or any(index >= gap for index in late):
        return []
    used = _used_columns(rows)
    return [header for index, header in headers.items() if index >= gap and index in used and not role_of(header)]


def _records(grid: Grid, rows: list[Row], headers: dict[int, str], header_row: int) -> list[Map]:
    records = []
    for line, cells in rows:
        entries = Map(grid.place(line))
        for index, header in headers.items():
            if index < len(cells) and (cells[index] or type(cells[index]) is ShownNumber):
                entries[header] = cells[index]
                entries.spots[header] = (header_row, index + 1, line, index + 1)
        records.append(entries)
    return records
