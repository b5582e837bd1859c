"""Decides which column plays each role: by an option, by its header, or by what it holds."""

from collections.abc import Mapping

from kitgen.diagnostics import Invalid, Place, Problems, closest, quoted, suggest
from kitgen.patterns import pattern
from kitgen.source.files import IMAGE_NAME
from kitgen.source.tables.columns import LATER_ROLES, ROLES, find_roles, may_be_name
from kitgen.source.tables.table import Table
from kitgen.source.values import Map, as_text, column_letter, field_name, number

_SAMPLE = 500
_CODE = pattern(r"[A-Za-z]{0,6}[-_ .]?\d+\w?|[a-z0-9]+(?:_[a-z0-9]+)+")
_MAYBE_COUNT = pattern(
    r"number|times|frequency|nombre|(?:qty|quantity|copies|anzahl|cantidad|quantite)_\w+|(?:(?:no|nb|num)_)?(?:of|de)_(?:cards|cartes)"
)
WEB_ADDRESS = pattern(r"https?://\S+|www\.\S+")


def find_column(header: str, table: Table) -> str | None:
    """The field of the column with this header or, failing that, this letter."""
    name = field_name(header)
    if name in map(field_name, table.headers.values()):
        return name
    return next(
        (field_name(label) for index, label in table.headers.items() if column_letter(index + 1) == header), None
    )


def choose_roles(
    table: Table, records: list[Map], labels: Mapping[str, str], given: Mapping[str, str], problems: Problems
) -> dict[str, str]:
    """The field for each role. `given` has the user's choices, where nothing stands for no column."""
    roles: dict[str, str] = {}
    if not table.lettered:
        # Outside a spreadsheet, "amount" is as likely to be a card's damage as its count.
        roles = find_roles(name for name in labels if table.is_sheet or name != "amount")
    closed = set()
    for role, header in given.items():
        if role not in ROLES:
            raise Invalid(f"{quoted(role)} is not a role for a column", suggest(role, ROLES))
        if not header:
            closed.add(role)
            roles.pop(role, None)
        elif name := find_column(header, table):
            roles = {r: f for r, f in roles.items() if f != name} | {role: name}
    sample = records[:_SAMPLE]
    columns = {name: cells for name in labels if (cells := [as_text(r[name]) for r in sample if r.get(name)])}
    # Where no card has a name, a row with a picture is a card all the same.
    is_unnamed = table.is_sheet and "name" not in given and not any(e.get(roles.get("name", "")) for e in records)
    if is_unnamed and roles.get("text") not in columns and any(map(_are_pictures, columns.values())):
        roles.pop("name", None)
    for role, words in LATER_ROLES.items():
        for name in (word for word in words if word in columns and word not in roles.values()):
            if role not in (*roles, *closed) and (role != "copies" or all(map(str.isdecimal, columns[name]))):
                roles[role] = name
    free = {name: cells for name, cells in columns.items() if name not in roles.values()}
    pictures = [name for name, cells in free.items() if _are_pictures(cells)]
    local = [name for name in pictures if not any(map(WEB_ADDRESS.match, free[name]))]
    if table.is_sheet and local and "art" not in (*roles, *closed):
        roles["art"] = max(local, key=lambda name: len(set(free[name])))
    words_in = {
        name: cells
        for name, cells in free.items()
        if name not in pictures and sum(number(cell) is None for cell in cells) * 2 > len(cells)
    }
    # In a list of records, a key that is nearly "name" is a typo, which is worth an error.
    if "name" not in roles and columns and (table.is_sheet or not closest("name", labels, 0.75) or _has_name(labels)):
        roles["name"] = _name_column(table, sample, columns, words_in, roles)
        _offer_better_name(roles["name"], words_in, labels, table.place, problems)
    long = [n for n, cells in words_in.items() if n != roles.get("name") and sum(map(len, cells)) > 25 * len(cells)]
    if table.lettered and long and "text" not in (*roles, *closed):
        roles["text"] = long[0]
    if "copies" not in (*roles, *closed) and (table.lettered or long or "text" in roles):
        counts = [name for name, cells in free.items() if name != roles.get("name") and _may_be_counts(cells)]
        if table.lettered:
            counts = _unheaded_count(counts, columns, roles, len(sample))
        else:
            counts = list(filter(_MAYBE_COUNT.fullmatch, counts))
        if counts:
            _offer_count(labels[counts[0]], table.place, problems)
    return roles


def _are_pictures(cells: list[str]) -> bool:
    return all(map(IMAGE_NAME.fullmatch, cells))


def _has_name(labels: Mapping[str, str]) -> bool:
    return any(map(may_be_name, labels))


def _name_column(
    table: Table,
    sample: list[Map],
    columns: dict[str, list[str]],
    words: dict[str, list[str]],
    roles: Mapping[str, str],
) -> str:
    """Failing all else, a card is called by its text."""
    different = len({tuple(map(as_text, entries.values())) for entries in sample})
    by_header = [name for name in words if may_be_name(name)]
    for rows in (len(sample), different):
        distinct = [name for name, cells in words.items() if len(set(cells)) * 2 > rows]
        if not table.is_sheet:  # Keys come in any order, so that the first says little.
            distinct = by_header or ([] if "text" in roles else distinct)
        if distinct:
            return distinct[0]
        if roles.get("id") in columns and (table.is_sheet or "text" not in roles):
            return roles["id"]
    others = [name for name in columns if name != roles.get("copies")]
    return next(iter([*by_header, *(f for f in [roles.get("text")] if f in columns), *words, *others, *columns])) or ""


def _offer_better_name(
    name: str, words: dict[str, list[str]], labels: Mapping[str, str], place: Place, problems: Problems
) -> None:
    """Deck lists may name the cards by the codes, so a likelier column is offered and not taken."""
    if name in words and all(map(_CODE.fullmatch, words[name])):
        for other in (other for other in words if other != name and may_be_name(other)):
            message = f"the names are taken from {quoted(labels[name])}, though {quoted(labels[other])} may be meant"
            hint = "choose with --column name=HEADER"
            problems.warn("name-column", message, place, hint, options=(("--column", f"name={labels[other]}"),))
            return


def _may_be_counts(cells: list[str]) -> bool:
    """Small whole numbers that do not just count up from row to row."""
    if not all(cell.isdecimal() and len(cell) < 3 for cell in cells):
        return False
    counts = list(map(int, cells))
    return counts != sorted(set(counts))


def _unheaded_count(counts: list[str], columns: dict[str, list[str]], roles: Mapping[str, str], rows: int) -> list[str]:
    """The only column that gives every row a copy, if no name comes twice. Beside a text it is more likely a cost."""
    full = [name for name in counts if len(columns[name]) == rows and min(map(int, columns[name])) > 0]
    is_list = len(set(columns.get(roles.get("name", ""), ()))) == rows > 4
    return full if is_list and len(full) == 1 and ("text" not in roles or full[0] == next(iter(columns))) else []


def _offer_count(label: str, place: Place, problems: Problems) -> None:
    """A column such as Number may be a count or a value."""
    message = f"{quoted(label)} may be the number of copies, but each card is printed once"
    hint = "choose with --column copies=HEADER; with nothing after the =, no column is the count"
    problems.warn("count-column", message, place, hint, options=(("--column", f"copies={label}"),))
