"""Finds the header and the records in an untidy grid, and says what it left out."""

import re
from collections import Counter
from dataclasses import dataclass

from kitgen import limits
from kitgen.diagnostics import Place, Problems, counted, failure, listing, quoted
from kitgen.source.tables.columns import role_of
from kitgen.source.tables.grid import Grid, Row
from kitgen.source.values import Map, column_letter, field_name, number

_SEARCHED_ROWS = 30


@dataclass(frozen=True)
class Table:
    """One record a row, keyed by header. `lettered` tables have no header, and use the column letters."""

    headers: dict[int, str]
    records: list[Map]
    lettered: bool = False


def _is_comment(cells: list[str]) -> bool:
    first = cells[0] if cells else ""
    if first == "#" and any(cells[1:]):
        return False
    return bool(re.match(r"```|//|#(?![0-9a-fA-F]{3}(?:[0-9a-fA-F]{3})?$|\d|[A-Z/0]{3,}[!?]?$)", first))


def _filled(cells: list[str]) -> list[str]:
    return [cell for cell in cells if cell]


def find_header(grid: Grid, named: set[str]) -> tuple[int | None, bool]:
    """The header's row number, and whether it has a name column. `named` holds fields that the user named."""
    rows = [row for row in grid.rows[: 20 * _SEARCHED_ROWS] if any(row[1])]
    plain = [row for row in rows if not _is_comment(row[1])]
    if not plain:
        return None, False
    usual = Counter(len(_filled(cells)) for _, cells in plain).most_common(1)[0][0]

    def known(cells: list[str]) -> set[str]:
        fields = [field_name(cell) for cell in _filled(cells) if len(cell) < 60]
        return {
            "name" if field in named else role for field in fields if (role := role_of(field) or "") or field in named
        }

    # The header is the first row that is as wide as the data, or that plainly names the columns.
    for line, cells in rows[:_SEARCHED_ROWS]:
        roles, filled = known(cells), _filled(cells)
        if len(roles) >= 2 or ("name" in roles and len(filled) >= min(usual, 3)):
            return line, "name" in roles
    for line, cells in plain[:_SEARCHED_ROWS]:
        if len(filled := _filled(cells)) >= usual:
            wordy = all(number(cell) is None and len(cell) < 40 and not cell.endswith(".") for cell in filled)
            return (line if wordy and (len(filled) > 1 or known(cells)) else None), False
    return None, False


def read_table(grid: Grid, header_row: int | None, problems: Problems) -> Table:
    rows = [row for row in grid.rows if any(row[1])]
    limits.enforce(len(rows) - 1, limits.CARDS, "cards")
    above = [row for row in rows if row[0] < (header_row or 0)]
    header = next((cells for line, cells in rows if line == header_row), [])
    if header_row and not header:
        raise failure("header", f"row {header_row} is empty", grid.place(header_row), "check --header-row")
    body = _without_asides(grid, rows[len(above) + bool(header) :], header, problems)
    if header_row:
        line, last = above[-1] if above else (0, [""])
        groups = last if not last[0] and any(last[2:]) and line == header_row - 1 else []
        titles = [line for line, _ in (above[:-1] if groups else above)]
        note_skipped(titles, "above the header", grid.place(min(titles, default=0)), problems)
        headers = _headers(header, groups)
        _note_headless(grid, body, headers, len(header), problems)
    else:
        used = sorted({i for _, cells in body for i, cell in enumerate(cells) if cell})
        headers = {i: column_letter(i + 1) for i in used}
    limits.enforce(len(headers), limits.COLUMNS, "columns")
    records = [_record(grid, row, headers, header_row or 0) for row in body]
    _note_looks(grid, records, problems)
    return Table(headers, records, not header_row)


def _without_asides(grid: Grid, rows: list[Row], header: list[str], problems: Problems) -> list[Row]:
    def reason(cells: list[str]) -> str:
        if len(filled := _filled(cells)) == 1 and re.match(r"[-=_~]{2}|\*{3,} ", filled[0]):
            return "a divider"
        return "a comment" if _is_comment(cells) else "the header again" if cells == header else ""

    by_reason: dict[str, list[Row]] = {}
    for row in rows:
        by_reason.setdefault(reason(row[1]), []).append(row)
    body = by_reason.pop("", [])
    for why, skipped in by_reason.items():
        note_skipped([line for line, _ in skipped], why, grid.place(skipped[0][0]), problems)
    return body


def _note_looks(grid: Grid, records: list[Map], problems: Problems) -> None:
    """What the designer may take for removed, though it is still in the file."""
    if hidden := [entries.at.line for entries in records if entries.at.line in grid.hidden]:
        message = f"hidden rows are printed all the same: {listing(hidden)}"
        problems.note("hidden-row", message, grid.place(hidden[0]), "to leave a card out, make its count 0")
    for entries in records if grid.struck else ():
        for header in (header for header, spot in entries.spots.items() if spot[2:] in grid.struck):
            message = f"{quoted(entries[header])} has struck-through text, which prints as ordinary text"
            problems.warn("struck-text", message, entries.place(header), "delete it, or remove the line through it")


def note_skipped(lines: list[int], reason: str, place: Place, problems: Problems) -> None:
    if lines:
        problems.note("skipped-row", f"skipped {'rows' if lines[1:] else 'row'} {listing(lines)}: {reason}", place)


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


def _note_headless(grid: Grid, rows: list[Row], headers: dict[int, str], width: int, problems: Problems) -> None:
    columns: dict[int, int] = {}
    for line, cells in rows:
        for index, cell in enumerate(cells):
            if cell and index not in headers:
                columns.setdefault(index, line)
        if not grid.sheet and any(cells[width:]):
            message = f"this row has {counted(len(cells), 'cell')} and the header {width}, so its end is skipped"
            hint = "if a text holds the separator, put it in quotes; if this is a column, give it a header"
            problems.warn("long-row", message, grid.place(line), hint)
    if columns:
        letters = listing(column_letter(index + 1) for index in sorted(columns))
        message = f"skipped column{'s' * (len(columns) > 1)} {letters}: no header"
        problems.note("skipped-column", message, grid.place(min(columns.values())))


def _record(grid: Grid, row: Row, headers: dict[int, str], header_row: int) -> Map:
    line, cells = row
    entries = Map(grid.place(line))
    for index, header in headers.items():
        if index < len(cells) and cells[index]:
            entries[header] = cells[index]
            entries.spots[header] = (header_row, index + 1, line, index + 1)
    return entries
