"""Says what was read from each card file and what was left out, and finds the cells that cannot be printed."""

from kitgen.diagnostics import Place, Problems, counted, listing, quoted
from kitgen.source.files import shown
from kitgen.source.tables.card_file import CardFile
from kitgen.source.tables.cells import UNCALCULATED, is_error, is_struck
from kitgen.source.tables.skipped import skipped_rows, which_rows
from kitgen.source.tables.table import Table
from kitgen.source.values import Map, as_text

_MOST_ERRORS_OF_A_COLUMN = 20


def report_file(file: CardFile, tables: list[Table], problems: Problems) -> None:
    # What YAML cuts from a rules text is for the reading to settle, and from a value that is left out no loss.
    keys = [(t, {*t.skipped, t.roles.get("text", "")}) for t in tables if list(file.problems)]
    settled = {one.place(key) for table, own in keys for one in table.records for key in own if one.get(key)}
    kept = (one for one in file.problems if (one.code, one.level) != ("yaml-comment", "warning"))
    problems.extend(one for one in kept if one.code not in ("yaml-comment", "yaml-label") or one.place not in settled)
    read, place = dict.fromkeys(table.grid.sheet for table in tables if table.grid), Place(shown(file.path))
    if others := [quoted(s.name) + " (hidden)" * s.hidden for s in file.sheets if s.name and s.name not in read]:
        problems.note("sheet", f"left out the sheet{'s' * (len(others) > 1)} {listing(others, most=30)}", place)
    empty = [name for name, value in file.values.items() if value == ""]  # A list written as [] is empty on purpose.
    for name in empty if file.values else [place.file] * (not any(table.records for table in tables)):
        problems.warn("no-cards", "there are no cards in here", Place(name), "if there should be, save them again")


def report_table(table: Table, problems: Problems) -> None:
    labels, roles, where = table.labels, table.roles, table.reading.where
    for said, place in skipped_rows(table):
        problems.note("skipped-row", f"left out {said}", place)
    for names, why in ((table.skipped & table.unheaded, "no header"), (table.hidden - {*roles.values()}, "hidden")):
        if names:
            problems.note(
                "skipped-column", f"left out {listing(map(quoted, table.headers(names)))} ({why})", table.place
            )
    if table.left_out["where"] and not table.cards:
        problems.error("no-cards", f"no row has {as_text(where)}", table.place, "check the words under where:")
    if table.cards and (table.grid or any(roles.get(role, role) != role for role in ("name", "copies"))):
        count = f"the count is {quoted(labels[roles['copies']])}" if "copies" in roles else "each is printed once"
        said = f"read {counted(len(table.cards), 'card')}; the name is {quoted(labels.get(roles.get('name', ''), ''))}"
        problems.note("columns", f"{said}, and {count}", table.place)
    if table.grid:
        _check_cells(table, problems)
    for card in table.overlong():
        message = "this row has more cells than the header, so its end would be lost"
        hint = "if a text holds the separator, put the whole text in quotes; if this is a column, give it a header"
        problems.error("long-row", message, card.at, hint)


def _check_cells(table: Table, problems: Problems) -> None:
    errors: dict[str, list[Map]] = {}
    for entries in table.cards:
        for key, cell in entries.items():
            if is_error(cell):
                errors.setdefault(key, []).append(entries)
            elif type(cell) is not str and is_struck(cell) and key not in table.hidden:
                message = f"{quoted(cell)} has struck-through text, which is printed with its line"
                problems.warn("struck-text", message, entries.place(key), "delete it, or remove the line through it")
    for key, found in errors.items():
        is_flood = len(found) > _MOST_ERRORS_OF_A_COLUMN  # They have one cause, and would hide all other messages.
        for entries in found[:1] if is_flood else found:
            held, hint, name = (
                f"the error {entries[key]}",
                "fix the cell, and save",
                entries.get(table.roles["name"], ""),
            )
            if entries[key] == UNCALCULATED:
                held, hint = "a formula with no stored result", "open the file in your spreadsheet program, and save it"
            more = f", as do {which_rows([one.at for one in found[1:]])}" if is_flood else ""
            message = f"{quoted(table.labels[key])} of {quoted(name)} holds {held}{more}"
            problems.error("cell-error", message, entries.place(key), hint, card=name)
