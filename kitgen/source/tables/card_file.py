"""Reads a card file of any kind into records whose keys are field names."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from kitgen import limits
from kitgen.diagnostics import Invalid, KitgenError, Place, Problems, counted, failure, listing, quoted, suggest
from kitgen.source.files import IMAGE_NAME, decode, read_bytes, shown
from kitgen.source.keys import describe
from kitgen.source.tables.columns import ROLES, find_roles
from kitgen.source.tables.csv_file import parse_csv
from kitgen.source.tables.grid import UNCALCULATED, Grid
from kitgen.source.tables.table import Table, find_header, note_skipped, read_table
from kitgen.source.values import Map, Seq, as_text, column_letter, field_name, fold, number
from kitgen.source.yaml_file import read_yaml

SUFFIXES = (".yaml", ".yml", ".json", ".csv", ".tsv", ".xlsx", ".ods")
_CELL_ERRORS = {"#REF!", "#DIV/0!", "#N/A", "#NAME?", "#NULL!", "#NUM!", "#VALUE!", "#ERROR!", UNCALCULATED}
_TOTALS = {"total", "totals", "sum", "grand total", "summe", "gesamt", "totale", "totaal", "razem", "suma"}


@dataclass(frozen=True)
class ReadOptions:
    """What settles a card file that can be read in more than one way."""

    sheet: tuple[str, ...] | None = None
    header_row: int | None = None
    columns: Mapping[str, str] = field(default_factory=dict)
    skip: tuple[str, ...] = ()
    encoding: str | None = None
    newline: str | None = None


@dataclass(frozen=True)
class CardFile:
    """`labels` has each field's header as typed, and `roles` the field that plays each role."""

    records: list[Map]
    labels: dict[str, str]
    roles: dict[str, str]


def read_card_file(path: Path, options: ReadOptions, problems: Problems) -> list[CardFile]:
    """One for each sheet that is read."""
    file = shown(path)
    try:
        if path.suffix.lower() in (".yaml", ".yml", ".json"):
            records = _listed(read_yaml(path, problems, options.encoding), file, problems)
            headers = dict.fromkeys(key for entries in records for key in entries)
            return [_by_field(Table(dict(enumerate(headers)), records), options, Place(file), False, problems)]
        data = read_bytes(path)
        if data.startswith((b"PK\3\4", b"\xd0\xcf")) or path.suffix.lower() in (".xlsx", ".ods"):
            grids = _choose_sheets(data, file, options, problems)
        else:
            grids = [parse_csv(decode(data, file, problems, options.encoding), file)]
        files = [_read_grid(grid, options, problems) for grid in grids]
        return [_typed_by_sheet(*pair) for pair in zip(files, grids, strict=True)] if grids[1:] else files
    except Invalid as invalid:
        raise KitgenError(invalid.at(Place(file))) from None


def _typed_by_sheet(cards: CardFile, grid: Grid) -> CardFile:
    """Where each type has a sheet of its own, the sheet's name is the type."""
    if "type" in cards.roles or "type" in cards.labels:
        return cards
    for entries in cards.records:
        entries["type"] = grid.sheet
    return CardFile(cards.records, cards.labels | {"type": "Type"}, cards.roles | {"type": "type"})


def _read_grid(grid: Grid, options: ReadOptions, problems: Problems) -> CardFile:
    header_row, place = options.header_row, Place(grid.file, cell=f'sheet "{grid.sheet}"' if grid.sheet else "")
    if header_row is None:
        header_row, _ = find_header(grid, _named(options))
        if header_row is None and "name" not in options.columns and any(any(cells) for _, cells in grid.rows):
            message = "found no header row, so every row is a card and the columns are called A, B, C…"
            hint = "add a row with Name, Text and so on; or pass --header-row N, with 0 for none"
            problems.warn("no-header", message, Place(grid.file), hint)
    return _by_field(read_table(grid, header_row, problems), options, place, True, problems)


def _named(options: ReadOptions) -> set[str]:
    return {field_name(options.columns["name"])} if "name" in options.columns else set()


def _choose_sheets(data: bytes, file: str, options: ReadOptions, problems: Problems) -> list[Grid]:
    from kitgen.source.tables.workbook import open_workbook  # Slow to import, and most games have no workbook.

    sheets = open_workbook(data, file)
    if options.sheet:
        by_fold = {fold(name): read for name, read in sheets.items()}
        for name in options.sheet:
            if fold(name) not in by_fold:
                raise Invalid(f"there is no sheet {quoted(name)}", suggest(name, sheets), "unknown-sheet")
        return [by_fold[name]() for name in dict.fromkeys(map(fold, options.sheet))]
    chosen = None
    for read in sheets.values():
        grid = read()
        row, has_name = find_header(grid, _named(options))
        if has_name and any(line > (row or 0) and any(cells) for line, cells in grid.rows):
            chosen = grid
            break
        if chosen is None or len(grid.rows) > len(chosen.rows):
            chosen = grid
    if chosen is None:
        raise Invalid("this workbook has no sheets", "put the cards on a sheet, one to a row")
    others = [quoted(name) for name in sheets if name != chosen.sheet]
    rest = f", and not {listing(others, 'or', 30)}" if others else ""
    problems.note(
        "sheet",
        f"read the sheet {quoted(chosen.sheet)}{rest}",
        Place(file),
        "--sheet NAME reads another; repeat it to read several" * bool(others),
    )
    return [chosen]


def _listed(value: Any, file: str, problems: Problems) -> list[Map]:
    """The cards of a YAML or JSON file: a list, a list under one key, or records under their names."""
    if isinstance(value, Map):
        lists = [item for item in value.values() if isinstance(item, Seq) and item and isinstance(item[0], Map)]
        if isinstance(value.get("cards"), Seq | Map) or len(lists) == 1:
            value = value.get("cards") or (lists[0] if lists else "")
    if isinstance(value, Map) and value and all(isinstance(item, Map) for item in value.values()):
        for key, item in value.items():
            if "name" not in item:
                item["name"], item.spots["name"] = key, value.spots[key][:2] * 2
        return list(value.values())
    hint = 'start each card on a line of its own with "- name: …"'
    if not isinstance(value, Seq):
        if value == "":
            return []
        raise failure("bad-value", f"expected a list of cards, found {describe(value)}", Place(file, 1), hint)
    limits.enforce(len(value), limits.CARDS, "cards")
    for index, item in enumerate(value):
        if not isinstance(item, Map) and item != "":
            problems.error("bad-value", f"expected a card, found {describe(item)}", value.place(index), hint)
    return [item for item in value if isinstance(item, Map)]


def _by_field(table: Table, options: ReadOptions, place: Place, tabular: bool, problems: Problems) -> CardFile:
    limits.enforce(len(table.headers), limits.COLUMNS, "columns")
    skipped = {_find_column(header, table, "to skip") for header in options.skip}
    names = {header: name for header in table.headers.values() if (name := field_name(header)) not in skipped}
    labels = {name: header.strip(": ") for header, name in reversed(names.items())}
    labels = {name: labels[name] for name in names.values()}
    records = table.records
    if skipped or options.newline or any(header != name for header, name in names.items()):
        records = [_renamed(entries, names, options.newline, problems) for entries in records]
    # Outside a spreadsheet, "amount" is as likely to be a card's damage as its count.
    roles = {} if table.lettered else find_roles(name for name in labels if tabular or name != "amount")
    for role, header in options.columns.items():
        if role not in ROLES:
            raise Invalid(f"{quoted(role)} is not a role for a column", suggest(role, ROLES))
        name = _find_column(header, table, f"for the {role}") if header else ""
        roles = {r: f for r, f in roles.items() if r != role and f != name} | ({role: name} if name else {})
    if not records:
        return CardFile([], labels, roles)
    if tabular:
        roles = _guess_roles(records, labels, roles, table.lettered)
        records = _named_rows(records, roles, labels, place, problems)
    if tabular or any(roles.get(role, role) != role for role in ("name", "copies")):
        count = f"the count is {quoted(labels[roles['copies']])}" if "copies" in roles else "no column is the count"
        name = quoted(labels.get(roles.get("name", ""), "name"))
        problems.note("columns", f"read {counted(len(records), 'card')}; the name is {name}, and {count}", place)
    return CardFile(records, labels, roles)


def _find_column(header: str, table: Table, purpose: str) -> str:
    """The field of the column with this header or, failing that, this letter."""
    by_letter = {column_letter(index + 1): name for index, name in table.headers.items()}
    name = field_name(header)
    if name in map(field_name, table.headers.values()):
        return name
    if header in by_letter:
        return field_name(by_letter[header])
    raise Invalid(
        f"there is no column {quoted(header)} {purpose}", suggest(header, table.headers.values()), "unknown-field"
    )


def _renamed(entries: Map, names: dict[str, str], newline: str | None, problems: Problems) -> Map:
    result = Map(entries.at)
    for header, value in entries.items():
        if name := names.get(header):
            if name in result:
                problems.error(
                    "duplicate-key", f"{quoted(header)} is given twice", entries.key_place(header), "remove one"
                )
            result[name] = value.replace(newline, "\n") if newline and isinstance(value, str) else value
            result.spots[name] = entries.spots[header]
    return result


def _guess_roles(records: list[Map], labels: dict[str, str], roles: dict[str, str], lettered: bool) -> dict[str, str]:
    """Fills roles that no header names from what the columns hold."""
    cells = {name: [r[name] for r in records[:500] if name in r] for name in labels if name not in roles.values()}
    pictures = [name for name, column in cells.items() if column and all(map(IMAGE_NAME.fullmatch, column))]
    words = {n: c for n, c in cells.items() if n not in pictures and sum(number(v) is None for v in c) * 2 > len(c)}
    guessed = dict(roles)
    if "art" not in roles and pictures:
        guessed["art"] = max(pictures, key=lambda name: len(set(cells[name])))
    if "name" not in roles:
        distinct = [name for name, column in words.items() if len(set(column)) * 2 > min(len(records), 500)]
        if name := next(iter(distinct), None) or roles.get("id"):
            guessed["name"] = name
    long = [n for n, c in words.items() if n != guessed.get("name") and sum(map(len, c)) > 25 * len(c)]
    if lettered and long and "text" not in roles:
        guessed["text"] = long[0]
    return guessed


def _named_rows(
    records: list[Map], roles: dict[str, str], labels: dict[str, str], place: Place, problems: Problems
) -> list[Map]:
    name = roles.get("name", "")
    named = [entries for entries in records if name in entries]
    if len(named) * 2 < len(records):
        message = f"most rows have nothing under {quoted(labels[name])}" if name else "no column holds the cards' names"
        example = next((label for key, label in labels.items() if key != name and key in records[0]), "HEADER")
        raise failure("no-name", message, place, f'choose the column of names, such as --column name="{example}"')
    nameless = [entries.at for entries in records if name not in entries]
    note_skipped([at.line for at in nameless], "no name", nameless[0] if nameless else place, problems)
    if (
        named
        and fold(as_text(named[-1][name])).rstrip(":") in _TOTALS
        and all(number(v) is not None for k, v in named[-1].items() if k != name)
    ):
        note_skipped([named[-1].at.line], "a total", named.pop().at, problems)
    for entries in named:
        for key, value in entries.items():
            if value in _CELL_ERRORS:
                held = "a formula with no stored result" if value == UNCALCULATED else f"the error {value}"
                hint = f'fix the cell in your spreadsheet program and save; or pass --skip "{labels[key]}"'
                message = f"{quoted(labels[key])} of {quoted(entries[name])} holds {held}"
                problems.error("cell-error", message, entries.place(key), hint, card=entries[name])
    return named
