"""Reads a card file of any kind into records whose keys are field names."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple, TypeVar, cast

from kitgen import limits
from kitgen.diagnostics import Invalid, KitgenError, Place, Problems, counted, has_errors, listing, quoted, suggest
from kitgen.source.encoding import decode
from kitgen.source.files import is_file, read_bytes, shown
from kitgen.source.tables.cells import has_one_style, is_struck, rewritten
from kitgen.source.tables.csv_file import is_xml, parse_csv
from kitgen.source.tables.listed import is_one_card, listed_tables
from kitgen.source.tables.options import ReadOptions
from kitgen.source.tables.other_markup import converted, suggest_markup
from kitgen.source.tables.roles import WEB_ADDRESS, choose_roles, find_column
from kitgen.source.tables.rows import Rows, report_cell_errors, sort_rows
from kitgen.source.tables.sheets import choose_sheets
from kitgen.source.tables.table import Table, read_tables
from kitgen.source.values import Map, Seq, as_text, field_name, fold
from kitgen.source.yaml_file import read_yaml
from kitgen.styles import StyledText

LISTS = (".yaml", ".yml", ".json")
SUFFIXES = (*LISTS, ".csv", ".tsv", ".xlsx", ".ods")
T = TypeVar("T")


class CardFile(NamedTuple):
    """One table's cards. `labels` has each field's header as typed, and `roles` the field that plays each role.

    `added` names the fields that no column has, and `headings` holds the rows that were not taken for cards.
    """

    records: list[Map]
    labels: dict[str, str]
    roles: dict[str, str]
    is_sheet: bool = False
    added: frozenset[str] = frozenset()
    headings: Sequence[Map] = ()


def read_card_files(paths: list[Path], options: ReadOptions, problems: Problems, failures: Problems) -> list[CardFile]:
    """One for each table or group. A folder is read as one list, with a card in each file.

    `failures` is told of the files that cannot be read at all.
    """
    tables: dict[Path, list[Table]] = {}
    for path in paths:
        with failures.catching(Place(shown(path))):
            tables[path] = _tables(path, options, problems)
    if paths and not has_errors(failures):
        with failures.catching(Place(shown(paths[0]))):
            _check_columns([table for own in tables.values() for table in own], options)
    if has_errors(failures):
        return []
    files: list[CardFile] = []
    for path, own in tables.items():
        with failures.catching(Place(shown(path))):
            files += (read := [_by_field(table, options, len(own) > 1, problems) for table in own])
            # A list that is written as [] is empty on purpose.
            if not (any(file.records for file in read) or (own and path.suffix.lower() in LISTS)):
                _warn_of_no_cards(path, problems)
    return files


def _warn_of_no_cards(path: Path, problems: Problems) -> None:
    place = Place(shown(path))
    if not any(problem.code == "not-a-table" and problem.place == place for problem in problems):
        problems.warn("no-cards", "there are no cards in here", place, "if there should be some, save them again")


def card_files_in(folder: Path) -> list[Path]:
    """Its YAML and JSON files, but for those that kitgen writes, and links that may lead out of it."""
    paths = (path for path in sorted(folder.iterdir()) if path.suffix.lower() in LISTS and is_file(path))
    return [
        path
        for path in paths
        if not path.name.endswith("printed.json") and path.name[0] != "." and not path.is_symlink()
    ]


def holds_one_card(path: Path) -> bool:
    try:
        value = read_yaml(path, Problems())
    except KitgenError:
        return False
    return isinstance(value, Map) and is_one_card(value)


def _tables(path: Path, options: ReadOptions, problems: Problems) -> list[Table]:
    file = shown(path)
    if path.is_dir():
        paths = card_files_in(path)
        limits.enforce(len(paths), limits.CARD_FILES, "card files in a folder")
        limits.enforce(sum(one.stat().st_size for one in paths), limits.FILE_BYTES, "bytes in a folder of cards")
        tables: list[Table] = []
        for one in paths:
            tables += (own := _tables(one, options, problems))
            if not own:
                _warn_of_no_cards(one, problems)
        records = [entries for table in tables if not table.group for entries in table.records]
        headers = dict(enumerate(dict.fromkeys(key for entries in records for key in entries)))
        return [Table(Place(file), headers, records), *(table for table in tables if table.group)]
    if path.suffix.lower() in LISTS:
        return _listed(path, options, problems)
    data = read_bytes(path)
    if not (data.startswith((b"PK\3\4", b"\xd0\xcf")) or path.suffix.lower() in (".xlsx", ".ods")):
        if is_xml(text := decode(data, file, problems, options.encoding)):
            message = "this file is XML or HTML, which kitgen cannot read cards from"
            problems.warn("not-a-table", message, Place(file), "save it from your spreadsheet as .xlsx, .ods or .csv")
            return []
        return read_tables(parse_csv(text, file), options, problems)
    from kitgen.source.tables.workbook import open_workbook  # Slow to import, and most games have no workbook.

    grids = choose_sheets(open_workbook(data, file), file, options, problems)
    return [
        table._replace(group=table.group or grid.sheet) if grids[1:] else table
        for grid in grids
        for table in read_tables(grid, options, problems)
    ]


def _listed(path: Path, options: ReadOptions, problems: Problems) -> list[Table]:
    found, skipped = Problems(), set[int]()
    try:
        tables = listed_tables(read_yaml(path, found, options.encoding), shown(path), options.sheet or (), problems)
        names = set(map(field_name, options.skip))
        records = (entries for table in tables for entries in table.records) if names else ()
        skipped = {spot[0] for entries in records for key, spot in entries.spots.items() if field_name(key) in names}
    finally:  # What YAML cuts from a value that is left out anyway is no loss.
        problems.extend(p for p in found if not (p.code == "yaml-comment" and p.place and p.place.line in skipped))
    return tables


def _check_columns(tables: list[Table], options: ReadOptions) -> None:
    """A column that an option names has to be in some table of some file, and need not be in all."""
    asked = [(header, "to skip") for header in options.skip]
    asked += [(header, f"for the {role}") for role, header in options.columns.items() if header]
    for header, purpose in asked:
        if tables and not any(find_column(header, table) for table in tables):
            known = dict.fromkeys(label for table in tables for label in table.headers.values())
            raise Invalid(f"there is no column {quoted(header)} {purpose}", suggest(header, known), "unknown-field")


def _by_field(table: Table, options: ReadOptions, is_one_of_many: bool, problems: Problems) -> CardFile:
    limits.enforce(len(table.headers), limits.COLUMNS, "columns")
    skipped = {find_column(header, table) for header in options.skip}
    names = {header: name for header in table.headers.values() if (name := field_name(header) or "_") not in skipped}
    labels = {name: header.strip(": ") for header, name in reversed(names.items())}
    labels = {name: labels[name] for name in names.values()}
    records = table.records
    if len(names) < len(table.headers) or any(header != name for header, name in names.items()):
        records = [_renamed(entries, names, problems) for entries in records]
    roles = choose_roles(table, records, labels, options.columns, problems)
    rows = Rows(records)
    if table.is_sheet:
        rows = sort_rows(records, roles, table.lettered, problems)
        report_cell_errors(rows.cards, roles, labels, problems)
        _drop_cell_styles(rows.cards, roles)
    if options.markup or options.newline:
        change = partial(converted, markups=options.markup, newline=options.newline)
        for entries in rows.cards:
            entries.update(_rewritten(entries, change))
    suggest_markup(rows.cards, options, problems)
    _suggest_skipping(table, rows.cards, labels, roles, problems)
    if records and (table.is_sheet or any(roles.get(role, role) != role for role in ("name", "copies"))):
        count = f"the count is {quoted(labels[roles['copies']])}" if "copies" in roles else "no column is the count"
        name = quoted(labels.get(roles.get("name", ""), "name"))
        problems.note(
            "columns", f"read {counted(len(rows.cards), 'card')}; the name is {name}, and {count}", table.place
        )
    cards = CardFile(rows.cards, labels, roles, table.is_sheet, headings=rows.headings)
    if rows.headings:
        cards = _grouped(cards, rows.under, True)
    # A sheet's name is no news on a card that has a type, where a key such as "red" may well be.
    if table.group and is_one_of_many:
        cards = _grouped(cards, [table.group] * len(rows.cards), not table.is_sheet)
    return cards


def _grouped(cards: CardFile, groups: Sequence[str], beside_a_type: bool) -> CardFile:
    """The group is the type of cards that have none."""
    name = "group" if "type" in cards.roles or "type" in cards.labels else "type"
    if name == "group":
        types = (fold(as_text(entries.get(cards.roles.get("type", "")))) for entries in cards.records)
        says_more = any(not kind or kind[:-1] not in fold(group) for kind, group in zip(types, groups, strict=True))
        if name in cards.labels or not (beside_a_type and says_more):
            return cards
    for entries, group in zip(cards.records, groups, strict=True):
        entries[name] = group
    roles = cards.roles | ({"type": "type"} if name == "type" else {})
    return cards._replace(labels=cards.labels | {name: name.title()}, roles=roles, added=cards.added | {name})


def _renamed(entries: Map, names: dict[str, str], problems: Problems) -> Map:
    result = Map(entries.at)
    for header, value in entries.items():
        if name := names.get(header):
            if name in result:
                problems.error(
                    "duplicate-key", f"{quoted(header)} is given twice", entries.key_place(header), "remove one"
                )
            result[name], result.spots[name] = value, entries.spots[header]
    return result


def _rewritten(value: T, change: Callable[[str], str]) -> T:
    """Containers are copied, since YAML's aliases let cards share one."""
    if isinstance(value, Map):
        entries = Map(value.at)
        entries.update({key: _rewritten(item, change) for key, item in value.items()})
        entries.spots, entries.known = value.spots, value.known
        return cast(T, entries)
    if isinstance(value, Seq):
        items = Seq(value.at)
        items += (_rewritten(item, change) for item in value)
        items.spots = value.spots
        return cast(T, items)
    return cast(T, rewritten(value, change)) if isinstance(value, str) else value


def _drop_cell_styles(records: list[Map], roles: dict[str, str]) -> None:
    """A name or a single word that is bold as a whole is so for the sheet's sake, and not for the card's."""
    prose = {roles.get("text"), roles.get("flavor")}
    labelling = set(roles.values()) - prose
    for entries in records:
        for key, cell in entries.items():
            if type(cell) is StyledText and key not in prose and has_one_style(cell) and not is_struck(cell):
                entries[key] = str(cell) if key in labelling or " " not in cell else cell


def _suggest_skipping(
    table: Table, records: list[Map], labels: dict[str, str], roles: dict[str, str], problems: Problems
) -> None:
    if beside := [header for header in table.beside if field_name(header) in labels]:
        message = f"{listing(map(quoted, beside))} may be sums or notes beside the cards, and not part of them"
        options = tuple(("--skip", header) for header in beside)
        problems.warn("stray-column", message, table.place, "leave a column out with --skip", options=options)
    art = roles.get("art", "")
    linked = [entries for entries in records if art in entries and WEB_ADDRESS.match(as_text(entries[art]))]
    if linked and len(linked) == sum(bool(entries.get(art)) for entries in records):
        message = f"{quoted(labels[art])} holds web addresses, and kitgen fetches nothing"
        hint = "save the pictures beside this file and give their names, or leave the column out with --skip"
        problems.warn("stray-column", message, linked[0].place(art), hint, options=(("--skip", labels[art]),))
