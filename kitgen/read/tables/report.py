"""Says what was read from each card file and what was left out, and finds the cells that cannot be printed."""

from collections import Counter
from collections.abc import Iterator, Sequence

from kitgen.diagnostics import Place, Problem, Problems, counted, listing, quoted
from kitgen.read.source.values import as_text, column_letter
from kitgen.read.tables.card_file import CardFile
from kitgen.read.tables.cells import UNCALCULATED, is_error
from kitgen.read.tables.columns import ROW_WORDS
from kitgen.read.tables.table import Table
from kitgen.styles import is_struck

_MOST_ERRORS_OF_A_COLUMN = 20


def skipped_rows(table: Table) -> Iterator[tuple[str, Place]]:
    """Each group of rows in words, with the place of its first."""
    found = {"above": [table.grid.place(line) for line, _ in table.above if table.grid]}
    found |= {kind: [one.at for one in rows] for kind, rows in table.left_out.items()}
    return ((f"{which_rows(places)} ({ROW_WORDS[kind]})", places[0]) for kind, places in found.items() if places)


def which_rows(places: Sequence[Place]) -> str:
    """The cards of a sheet on its side share a line."""
    if len(places) > 1 and places[0].line == places[-1].line:
        return f"columns {listing(column_letter(place.column) for place in places)}"
    return f"row{'s' * (len(places) > 1)} {listing((place.line for place in places), most=6)}"


def report_file(file: CardFile, tables: list[Table], problems: Problems, pieces: Sequence[Table] = ()) -> None:
    # What YAML cuts from a rules text is for the reading to settle, and from a value that is left out no loss.
    keys = [(t, {*t.skipped, t.roles.get("text", "")}) for t in tables if list(file.problems)]
    settled = {one.place(key) for table, own in keys for one in table.records for key in own if one.get(key)}
    cut = ("yaml-comment", "yaml-label")
    problems.extend(one for one in file.problems if one.code not in cut or one.place not in settled)
    read, place = {table.grid.sheet for table in (*tables, *pieces) if table.grid}, file.place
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
        if said := listing(map(quoted, table.headers(names))):
            problems.note("skipped-column", f"left out {said} ({why})", table.place)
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
    cells = ((card, key, cell) for card in table.cards for key, cell in card.items())
    odd = [(card, key, cell) for card, key, cell in cells if is_error(cell) or is_struck(cell)]
    counts = Counter(key for _, key, _ in odd)
    for card, key, cell in odd:
        name = card.get(table.roles["name"], "")
        if is_error(cell):
            held, hint = f"the error {cell}", "fix the cell, and save"
            if cell == UNCALCULATED:
                held, hint = "a formula with no stored result", "open the file, have it recalculated, and save it"
            message = f"{quoted(table.labels[key])} of {quoted(name)} holds {held}"
            cause = (table, key) if counts[key] > _MOST_ERRORS_OF_A_COLUMN else None  # They would hide all else.
            problems.add(Problem("error", "cell-error", message, card.place(key), hint, name), cause)
        elif key not in table.hidden:
            message = f"{quoted(cell)} has struck-through text, which is printed with its line"
            problems.warn("struck-text", message, card.place(key), "delete it, or remove the line through it")
