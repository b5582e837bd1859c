"""Doubts about what a column is: the name, the text, the count, the id, or one that is repeated."""

from collections.abc import Collection

from kitgen.diagnostics import quoted
from kitgen.source.proposal.draft import Doubt, Doubts, Draft, doubt, said
from kitgen.source.tables.columns import is_name, role_of, words, words_in
from kitgen.source.tables.table import SAMPLE, Table
from kitgen.source.values import as_text, field_name, fold, number


def roles(table: Table, draft: Draft) -> Doubts:
    given, cells = table.reading.columns, table.values
    prose = [
        name for name in table.loose if table.holds_words(name) and len("".join(cells[name])) > 25 * len(cells[name])
    ]
    if table.grid and "name" not in given and not table.is_under_another and likely_name(table) != table.roles["name"]:
        yield _offer(table, "no column has a header such as Name", "name", likely_name(table))
    elif table.grid and not table.header and "text" not in given and prose:
        yield _offer(table, f"column {table.labels[prose[0]]} may be the text", "text", prose[0])
    elif "copies" not in given:
        yield from _count(table, draft)
    yield from _repeats(table)


def _offer(table: Table, message: str, role: str, name: str) -> Doubt:
    does = f"takes {quoted(table.labels[name]) if name else 'no column'} for the {role.replace('copies', 'count')}"
    return doubt(table, message, does, columns={role: table.labels.get(name, "")})


def likely_name(table: Table, unheaded: Collection[str] = ()) -> str:
    """With no header for the names, the first column whose words differ from card to card; or else the text."""
    name = table.roles.get("name", "")
    if table.header and (is_name(table.labels.get(name, "")) or name in words("prompts")):
        return name
    free = [
        other for other in table.labels if other in (*table.loose, *unheaded) or (other == name and not role_of(name))
    ]
    full = [other for other in free if len(table.values[other]) * 2 > len(table.records[:SAMPLE])]
    distinct = (other for other in full if table.holds_words(other) and table.differs(other))
    return next(distinct, name if role_of(name) else table.roles.get("text", name))


def _count(table: Table, draft: Draft) -> Doubts:
    def counts_up(name: str) -> bool:
        counts = [number(cell) or 0 for cell in table.values[name]]
        return len(counts) > 2 and counts == sorted(set(counts))

    numbers = [name for name in table.loose if table.holds_counts(name) and name not in draft.declared]
    small = [name for name in numbers if max(map(len, table.values[name])) < 3 and not counts_up(name)]
    full = [name for name in numbers if len(table.values[name]) > 0.9 * len(table.cards[:SAMPLE])]
    parts = {name: set(words_in(table.labels[name])) for name in numbers}
    maybe = [
        name
        for name in numbers
        if parts[name] & words("counting") or (name in small and parts[name] & words("numbers"))
    ]
    if name := table.roles.get("copies"):
        if name != "copies" and len(table.values[name]) > 4 and counts_up(name):
            yield _offer(table, f"{quoted(table.labels[name])} may only number the rows", "copies", "")
    elif (
        table.grid and not table.header
    ):  # Beside a text, such a column is more likely the cost, unless it comes first.
        maybe = [name for name in small if name in full and "0" not in table.values[name] and len(table.cards) > 4]
        if len(maybe) == 1 and (maybe == ["a"] or "text" not in table.roles):
            yield _offer(table, f"column {table.labels[maybe[0]]} may be the count", "copies", maybe[0])
    elif maybe:
        plain = words("counting") | words("numbers") | words("cards") | words("fillers")
        likely = next((name for name in maybe if parts[name] <= plain and name in full), "")
        yield _offer(table, f"{said(table.headers(maybe))} may be the number of copies", "copies", likely)


def _repeats(table: Table) -> Doubts:
    """The first Cost of several may be an attack's, and then a header such as Play Cost is the card's."""
    typed = [
        fold(cell) for line, cells in (table.grid.rows if table.grid else ()) if line == table.header for cell in cells
    ]
    stems = {name: table.labels[name].rpartition(" ")[0] for name in table.loose if name[-1].isdecimal()}
    if again := {
        name: stem for name, stem in stems.items() if stem and typed.count(fold(stem)) > 1 and name not in table.named
    }:
        message = f"several columns are called {said(dict.fromkeys(again.values()))}"
        yield doubt(table, message, f"also prints {said(table.headers(again))}", keep=table.headers(again))
        repeated = {role for role, name in table.roles.items() if name in map(field_name, again.values())}
        for role, name in {role_of(name) or "": name for name in table.loose if role_of(name) in repeated}.items():
            yield _offer(table, f"{quoted(table.labels[name])} may be the card's own {role}", role, name)


def ids(draft: Draft) -> Doubts:
    """Where deck lists may use the ids, a repeated one is a mistake, which is reported later."""
    seen: dict[str, object] = {}
    for table in (one for one in draft.found.tables if "id" not in one.reading.columns and not draft.has_decks):
        for card in table.cards if "id" in table.roles else ():
            if (code := as_text(card.get(table.roles["id"]))) and seen.setdefault(code, card) != card:
                yield Doubt(f"two cards have the id {quoted(code)}", card.at, {"columns": {"id": ""}}, "takes no ids")
                return
