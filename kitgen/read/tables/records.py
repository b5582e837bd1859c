"""The last step of reading: gives each table's cards all that the reading adds to them."""

from collections.abc import Sequence

from kitgen.diagnostics import Problems
from kitgen.read.source.values import as_text, field_name, fold
from kitgen.read.tables.columns import ROLES
from kitgen.read.tables.other_markup import IsIcon, apply_markup
from kitgen.read.tables.readings import Found
from kitgen.read.tables.report import report_file, report_table
from kitgen.read.tables.table import Table
from kitgen.styles import StyledText, has_one_style, is_struck


def finish(found: Found, is_icon: IsIcon, problems: Problems, pieces: Sequence[Found] = ()) -> None:
    """Changes the tables in place, so that their cards, labels and roles are those of the game."""
    problems.extend(found.problems)
    for file, tables in found.by_file.items():
        report_file(file, tables, problems, [table for one in pieces for table in one.by_file.get(file, ())])
        for table in tables:
            report_table(table, problems)
            apply_markup(table, found.cuts, is_icon)
            _complete(table, len({other.title for other in tables if other.cards}) > 1)
    found.art.name_strays(problems)


def _complete(table: Table, is_one_of_many: bool) -> None:
    table.labels = {name: label for name, label in table.labels.items() if name not in table.skipped}
    roles = table.roles = {role: name for role, name in table.roles.items() if name in table.labels}
    # A name or a single word that is bold as a whole is so for the sheet's sake, and not for the card's.
    for entries in table.cards if table.grid and table.grid.sheet else ():
        for key, cell in entries.items():
            if type(cell) is StyledText and key not in (roles.get("text"), roles.get("flavor")) and not is_struck(cell):
                entries[key] = str(cell) if has_one_style(cell) and (key in roles.values() or " " not in cell) else cell
    for entries in table.odd["nameless"] if "name" in roles else ():
        source = next((roles[role] for role in ("text", "art") if entries.get(roles.get(role, ""))), "")
        entries[roles["name"]] = entries.get(source, "")
        entries.spots.update({roles["name"]: entries.spots[source]} if source else {})
    for header, value in table.reading.defaults.items():
        fill(table, header, [value] * len(table.cards))
    if any(table.headings):
        _group(table, table.headings, True)
    if table.title and is_one_of_many:  # A sheet's name is no news beside a type, where a key such as "red" may be.
        _group(table, [table.title] * len(table.cards), not table.grid)


def fill(table: Table, header: str, values: Sequence[object]) -> None:
    """Gives each card its value, unless it has one of its own."""
    if (name := table.roles.get(field_name(header), field_name(header))) not in table.labels:
        table.labels[name], table.added = header, table.added | {name}
        table.roles |= {name: name} if name in ROLES else {}
    for entries, value in zip(table.cards, values, strict=True):
        entries.update({name: value} if entries.get(name, "") == "" != value else {})


def _group(table: Table, groups: Sequence[str], beside_a_type: bool) -> None:
    types = (fold(as_text(entries.get(table.roles.get("type", "")))) for entries in table.cards)
    if "type" not in table.roles and "type" not in table.labels:
        fill(table, "Type", groups)
    elif beside_a_type and any(not a or a[:-1] not in fold(b) for a, b in zip(types, groups, strict=True)):
        fill(table, "Group", groups)
