"""Doubts about what a column is: the name, the text, the count, the id, or one that is repeated."""

from collections.abc import Collection

from kitgen.diagnostics import quoted
from kitgen.read.proposal.draft import Doubt, Doubts, Draft, doubt, offer, said
from kitgen.read.source.values import as_text, number
from kitgen.read.tables.columns import is_name, role_of, words, words_in
from kitgen.read.tables.table import Table


def roles(table: Table, draft: Draft) -> Doubts:
    given, is_lettered = table.reading.columns, bool(table.grid and not table.header)
    if table.grid and "name" not in given and not table.is_under_another and likely_name(table) != table.roles["name"]:
        yield offer(table, "no column has a header such as Name", "name", likely_name(table))
    elif is_lettered and "text" not in given and (prose := next(filter(table.holds_prose, table.loose), "")):
        yield offer(table, f"column {table.labels[prose]} may be the text", "text", prose)
    elif "copies" not in given:
        yield from _count(table, draft, is_lettered)
    if again := [name for name in table.loose if name in table.repeated and name not in table.named]:
        firsts, labels = {table.repeated[name] for name in again}, table.headers(again)
        message = f"several columns are called {said(table.headers(firsts))}"
        yield doubt(table, message, {"keep": labels}, f"also prints {said(labels)}")
        # The first Cost of several may be an attack's, and then a header such as Play Cost is the card's.
        for name in (name for name in table.loose[::-1] if table.roles.get(role_of(name) or "") in firsts):
            yield offer(
                table, f"{quoted(table.labels[name])} may be the card's own {role_of(name)}", role_of(name) or "", name
            )


def likely_name(table: Table, unheaded: Collection[str] = ()) -> str:
    """With no header for the names, the first column whose words differ from card to card; or else the text."""
    name = table.roles.get("name", "")
    if table.header and (is_name(table.labels.get(name, "")) or name in words("prompts")):
        return name
    free = {*(one for one in table.loose if table.is_full(one, 0.5)), *unheaded, *[name] * (not role_of(name))}
    distinct = (one for one in table.labels if one in free and table.holds_words(one) and table.differs(one))
    return next(distinct, name if role_of(name) else table.roles.get("text", name))


def _count(table: Table, draft: Draft, is_lettered: bool) -> Doubts:
    def counts_up(name: str) -> bool:
        counts = [count for count in map(number, table.values[name]) if count is not None]
        return len(counts) > 4 and counts == sorted(set(counts))

    numbers = [name for name in table.loose if table.holds_counts(name) and name not in draft.declared]
    small = {name for name in numbers if max(map(len, table.values[name])) < 3 and not counts_up(name)}
    if name := table.roles.get("copies"):
        if name != "copies" and counts_up(name):
            yield offer(table, f"{quoted(table.labels[name])} may only number the rows", "copies", "")
    elif is_lettered:  # Beside a text, such a column is more likely the cost, unless it comes first.
        maybe = [name for name in small if table.is_full(name, 0.99) and "0" not in table.values[name]]
        if len(maybe) == 1 and (maybe == ["a"] or "text" not in table.roles):
            yield offer(table, f"column {table.labels[maybe[0]]} may be the count", "copies", maybe[0])
    else:
        parts = {name: set(words_in(table.labels[name])) for name in numbers}
        maybe = [n for n in numbers if parts[n] & words("counting") or (n in small and parts[n] & words("numbers"))]
        plain = words("counting") | words("numbers") | words("cards") | words("fillers")
        likely = next((name for name in maybe if parts[name] <= plain and table.is_full(name, 0.6)), "")
        if maybe:
            yield offer(table, f"{said(table.headers(maybe))} may be the number of copies", "copies", likely)


def ids(draft: Draft) -> Doubts:
    """Where deck lists may use the ids, a repeated one is a mistake, which is reported later."""
    seen: dict[str, object] = {}
    for table in (one for one in draft.found.tables if "id" not in one.reading.columns and not draft.has_decks):
        for card in table.cards if "id" in table.roles else ():
            if (code := as_text(card.get(table.roles["id"]))) and seen.setdefault(code, card) != card:
                yield Doubt(f"two cards have the id {quoted(code)}", card.at, {"columns": {"id": ""}}, "takes no ids")
                return
