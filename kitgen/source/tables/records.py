"""The last step of reading: each table's cards as records, with all that the reading adds to them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from kitgen.diagnostics import Problems
from kitgen.source.tables.cells import has_one_style, is_struck
from kitgen.source.tables.columns import ROLES
from kitgen.source.tables.other_markup import IsIcon, apply_markup
from kitgen.source.tables.readings import Found
from kitgen.source.tables.report import report_file, report_table
from kitgen.source.tables.table import Table
from kitgen.source.values import Map, as_text, field_name, fold
from kitgen.styles import StyledText


@dataclass
class Records:
    """As in a `Table`. `closed` are the roles that the reading gives to no column, and `added` fields have none."""

    records: list[Map]
    labels: dict[str, str]
    roles: dict[str, str]
    is_sheet: bool
    hidden: frozenset[str]
    closed: set[str]
    added: set[str] = field(default_factory=set)

    def fill(self, header: str, values: Sequence[object]) -> None:
        """Gives each card its value, unless it has one of its own."""
        if (name := self.roles.get(field_name(header), field_name(header))) not in self.labels:
            self.labels[name] = header
            self.added.add(name)
            self.roles |= {name: name} if name in ROLES else {}
        for entries, value in zip(self.records, values, strict=True):
            entries.update({name: value} if entries.get(name, "") == "" != value else {})

    def group(self, groups: Sequence[str], beside_a_type: bool) -> None:
        types = (fold(as_text(entries.get(self.roles.get("type", "")))) for entries in self.records)
        if "type" not in self.roles and "type" not in self.labels:
            self.fill("Type", groups)
        elif beside_a_type and any(not a or a[:-1] not in fold(b) for a, b in zip(types, groups, strict=True)):
            self.fill("Group", groups)


def records_of(found: Found, is_icon: IsIcon, problems: Problems) -> Iterator[Records]:
    """The tables' records are changed in place."""
    problems.extend(found.problems)
    for file, tables in found.by_file.items():
        report_file(file, tables, problems)
        for table in tables:
            report_table(table, problems)
            apply_markup(table, found.cuts, is_icon)
            yield _records(table, len({other.title for other in tables if other.cards}) > 1)
    found.art.name_strays(problems)


def _records(table: Table, is_one_of_many: bool) -> Records:
    labels = {name: label for name, label in table.labels.items() if name not in table.skipped}
    roles = {role: name for role, name in table.roles.items() if name in labels}
    closed = {role for role, header in table.reading.columns.items() if not header}
    result = Records(table.cards, labels, roles, bool(table.grid), frozenset(table.hidden - {*roles.values()}), closed)
    # A name or a single word that is bold as a whole is so for the sheet's sake, and not for the card's.
    for entries in table.cards if table.grid and table.grid.sheet else ():
        for key, cell in entries.items():
            if type(cell) is StyledText and key not in (roles.get("text"), roles.get("flavor")) and not is_struck(cell):
                entries[key] = str(cell) if has_one_style(cell) and (key in roles.values() or " " not in cell) else cell
    for entries in table.odd["nameless"]:
        source = next((roles[role] for role in ("text", "art") if entries.get(roles.get(role, ""))), "")
        entries[roles["name"]] = entries.get(source, "")
        entries.spots.update({roles["name"]: entries.spots[source]} if source else {})
    for header, value in table.reading.defaults.items():
        result.fill(header, [value] * len(table.cards))
    if any(table.headings):
        result.group(table.headings, True)
    if table.title and is_one_of_many:  # A sheet's name is no news beside a type, where a key such as "red" may be.
        result.group([table.title] * len(table.cards), not table.grid)
    return result
