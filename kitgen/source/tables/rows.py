"""Tells a sheet's cards from its other rows: headings, planned slots and totals."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from kitgen.diagnostics import Problems, counted, listing, quoted
from kitgen.patterns import pattern
from kitgen.source.tables.cells import UNCALCULATED, is_error
from kitgen.source.tables.skipped import report_skipped, row_ranges
from kitgen.source.values import Map, fold, number

_TOTALS = frozenset("total totals sum subtotal summe gesamt totale totaal razem suma итого".split()) | {"grand total"}
_MOST_ERRORS_OF_A_COLUMN = 20
_HEADING = pattern(r".*(?::|\b(?:cards|deck|cartes|cartas|carte|karten|karty|kaarten))|[\[<=*].*[\]>=*]", re.I)


class Rows(NamedTuple):
    """`under` has the heading above each card, in a sheet that has headings."""

    cards: list[Map]
    headings: Sequence[Map] = ()
    under: Sequence[str] = ()


def sort_rows(records: list[Map], roles: Mapping[str, str], lettered: bool, problems: Problems) -> Rows:
    name = roles.get("name", "")
    records = [entries for entries in records if entries]  # The rest lie in columns that are skipped.
    totals = [entries for entries in records[-1:] if _is_total(entries, name, roles)]
    report_skipped([entries.at for entries in totals], "a total", problems)
    records = records[: len(records) - len(totals)]
    headings = {id(entries): entries for entries in _headings(records, roles) or (_title(records) if lettered else ())}
    nameless = [entries for entries in records if not entries.get(name) and id(entries) not in headings]
    left_out = _left_out(nameless, len(records) - len(nameless), roles, problems)
    cards, under, heading = [], [], ""
    for entries in records:
        if id(entries) in headings:
            heading = str(next(iter(entries.values()))).strip("[]<>=*: ")
        elif id(entries) not in left_out:
            cards.append(entries)
            under.append(heading)
    rows = Rows(cards, list(headings.values()), under)
    if headings:
        titles = listing((quoted(next(iter(entries.values()))) for entries in rows.headings), most=30)
        hint = "to print such a row as a card, fill another of its cells"
        taken = (
            "are taken for headings, and not cards" if rows.headings[1:] else "is taken for a heading, and not a card"
        )
        problems.warn("heading-row", f"{titles} {taken}", rows.headings[0].at, hint)
    return rows


def _is_total(entries: Map, name: str, roles: Mapping[str, str]) -> bool:
    words = [fold(cell).rstrip(":") for cell in entries.values() if number(cell) is None]
    return (
        _TOTALS.issuperset(words)
        and len(words) < 2
        and (bool(words) or list(entries) == [roles.get("copies")] != [name])
    )


def _headings(records: list[Map], roles: Mapping[str, str]) -> list[Map]:
    """A card may have nothing but its name, so it takes a pattern to make such rows headings."""
    fullest: list[str] = max(map(list, records[:50]), key=len, default=[""])
    first_field = fullest[0]
    lone = [
        entries for entries in records if len(entries) == 1 and (first_field in entries or roles.get("name") in entries)
    ]
    lone = [entries for entries in lone if number(next(iter(entries.values()))) is None]
    marked = {id(entries) for entries in lone}
    # The last row, and a row right above another of its kind, head nothing.
    leading = [a for a, b in pairwise(records) if id(a) in marked and id(b) not in marked]
    if len(leading) < 2 or leading[0] is not records[0] or len(leading) < len(lone) * 0.75:
        return []
    full = [entries for entries in records if id(entries) not in marked]
    texts = [str(next(iter(entries.values()))) for entries in leading]
    spaced = {id(b) for a, b in pairwise(records) if b.at.line > a.at.line + 1}
    set_apart = all(id(entries) in spaced for entries in leading[1:]) and len(spaced) < len(full)
    in_capitals = all(map(str.isupper, texts)) and not all(str(e.get(roles.get("name", ""))).isupper() for e in full)
    counts = all(roles.get("copies") in entries for entries in full)
    wide = min(map(len, full)) >= 3 and len(full) >= 2 * len(leading)
    return leading if set_apart or in_capitals or counts or wide or all(map(_HEADING.fullmatch, texts)) else []


def _title(records: list[Map]) -> list[Map]:
    """With no header, a first row of one cell is a title if each of the many rows under it has more."""
    is_alone = len(records) > 10 and len(records[0]) == 1 and all(len(entries) > 1 for entries in records[1:])
    return records[:1] if is_alone else []


def _left_out(nameless: list[Map], named: int, roles: Mapping[str, str], problems: Problems) -> set[int]:
    """Of the rows with no name, a type and a count make blank cards, and a text is a card where most are so."""
    name, text, copies = (roles.get(role, "") for role in ("name", "text", "copies"))
    looks = {roles.get(role) for role in ("name", "type", "copies", "color", "icon")}
    by_text = sum(bool(entries.get(text)) for entries in nameless) > named
    slots, drafts, blanks, untitled = [], [], [], []
    for entries in nameless:
        if by_text and entries.get(text):
            entries[name], entries.spots[name] = entries[text], entries.spots[text]
            untitled.append(entries)
        elif roles.get("type") in entries and (number(entries.get(copies)) or 0) > 0 and looks.issuperset(entries):
            blanks.append(entries)
        elif any(key in (text, roles.get("flavor"), roles.get("art")) or " " in cell for key, cell in entries.items()):
            drafts.append(entries)
        else:
            slots.append(entries)
    report_skipped([entries.at for entries in slots], "no name", problems)
    hint = "give a row a name to print it"
    report_skipped([entries.at for entries in drafts], "no name", problems, "warning", hint)
    if untitled:
        message = f"most rows have no name, so {counted(len(untitled), 'card')} will show only a text"
        problems.warn("no-name", message, untitled[0].at, "if another column has the names, pass --column name=HEADER")
    if blanks:
        message = f"{counted(len(blanks), 'row')} with a type and a count but no name: printed blank, to write on"
        problems.note("blank-cards", message, blanks[0].at)
    return set(map(id, (*slots, *drafts)))


def report_cell_errors(
    records: list[Map], roles: Mapping[str, str], labels: Mapping[str, str], problems: Problems
) -> None:
    found = [(entries, key) for entries in records for key, cell in entries.items() if is_error(cell)]
    counts, reported = Counter(key for _, key in found), set[str]()
    for entries, key in found:
        if key in reported:
            continue
        cell, name = entries[key], entries.get(roles.get("name", ""), "")
        held = "a formula with no stored result" if cell == UNCALCULATED else f"the error {cell}"
        hint = f'fix the cell in your spreadsheet program and save; or pass --skip "{labels[key]}"'
        message = f"{quoted(labels[key])} of {quoted(name)} holds {held}"
        if counts[key] > _MOST_ERRORS_OF_A_COLUMN:  # They have one cause, and would hide all other messages.
            reported.add(key)
            message += f"; the column has such cells in rows {row_ranges([e.place(k) for e, k in found if k == key])}"
        # Only a column that is broken all the way down is better left out than fixed.
        broken = key not in roles.values() and all(
            is_error(e[key]) for e in records[:200] if key in e and number(e[key]) is None
        )
        options = (("--skip", labels[key]),) if broken and len(found) > 3 else ()
        problems.error("cell-error", message, entries.place(key), hint, card=name, options=options)
