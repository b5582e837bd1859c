"""Doubts about a sheet or column that the reading names, and that is not there any more."""

import re
from collections.abc import Iterable, Iterator
from typing import Any

from kitgen.diagnostics import Place, closest, failure, quoted, suggest
from kitgen.read.proposal.current import current_sheets
from kitgen.read.proposal.draft import Doubt, Doubts, Draft
from kitgen.read.source.values import field_name
from kitgen.read.tables.reading import Entry
from kitgen.read.tables.table import Table

_LETTER = re.compile("[A-Z]{1,2}")


def sheets(draft: Draft) -> Doubts:
    """A sheet at the top of game.yaml need not be a key of each YAML file. One hidden after an answer is gone too."""
    readings, is_answered = draft.readings, "skip_sheets" in draft.readings.shared and "sheet" not in draft.options
    for file, entries in readings.by_file().items():
        known = file.named(readings.known_sheets(entries))
        hidden = {sheet.name for sheet in file.sheets if sheet.hidden and is_answered}
        for entry in (entry for entry in entries if file.parts and (file.sheets or "sheet" in entry)):
            for name in (name for name in readings.of(entry).sheet if hidden.issuperset(file.named([name]))):
                if name in draft.options.get("sheet", ()):
                    raise _unknown("sheet", name, file.place, file.parts)
                new = [sheet.name for sheet in file.unnamed(known)] if file.sheets else set(file.parts) - set(known)
                if likely := closest(name, new, 0.5 * (len(new) > 1)):
                    current_sheets(file, [one for one in new if one != likely], heir := {likely: Entry()})
                    [likely] = heir
                known, entry["sheet"] = [*known, likely or ""], _replaced(readings.of(entry).sheet, name, likely)
                if not entry["sheet"] and sum(other["file"] == entry["file"] for other in readings.entries) > 1:
                    readings.entries.remove(entry)
                yield _gone("sheet", name, likely, file.place)


def columns(draft: Draft) -> Doubts:
    """A column that is named for several tables has to be in one of them."""
    for keys in (*draft.readings.entries, draft.readings.shared):
        tables = [t for t in draft.found.tables if t.records and (t.reading.entry is keys or "file" not in keys)]
        for key, role, header in list(_named_columns(keys)) if tables else ():
            found, is_letter = {t.find(header) for t in tables} - {None}, key == "skip" and _LETTER.fullmatch(header)
            if is_letter and "file" in keys and found - {field_name(header)}:  # It was saved when it had no header.
                keys[key] = _replaced(keys[key], header, None)
                yield Doubt(f"column {header} now has a header", tables[0].place, {}, f"prints column {header} again")
            if is_letter or found or (key == "where" and any(field_name(header) in t.roles for t in tables)):
                continue
            likely = next(filter(None, (_likely(table, header, role) for table in tables)), None)
            # A filter that is dropped would print the drafts. In YAML, a key goes with the last card that has it.
            if (key, role, header) in _named_columns(draft.options) or key == "where":
                raise _unknown("column", header, tables[0].place, {h: 0 for t in tables for h in t.labels.values()})
            if likely or tables[0].grid:
                keys[key] = _replaced(keys[key], header, likely)
                yield _gone("column", header, likely, tables[0].place)


def _unknown(what: str, name: str, place: Place, known: Iterable[str]) -> Exception:
    code, hint = "unknown-sheet" if what == "sheet" else "unknown-field", suggest(name, known)
    return failure(code, f"there is no {what} {quoted(name)}", place, hint or "game.yaml or an option names it")


def _gone(what: str, name: str, likely: str | None, place: Place) -> Doubt:
    does = f"takes {quoted(likely)} in place of {quoted(name)}" if likely else f"forgets the {what} {quoted(name)}"
    return Doubt(f"the {what} {quoted(name)} is gone{' or hidden' * (what == 'sheet')}", place, {}, does)


def _named_columns(keys: Entry) -> Iterator[tuple[str, str, str]]:
    yield from (("columns", role, header) for role, header in keys.get("columns", {}).items() if header)
    yield from ((key, "", header) for key in ("skip", "hide") for header in keys.get(key, ()))
    where = keys.get("where", {})
    yield from (("where", "where", header) for header in (*where, *where.get("not", ())) if header != "not")


def _likely(table: Table, header: str, role: str) -> str | None:
    """The column that has taken its role, or is spelt nearly alike, or holds the same kind of cells."""
    free = [name for name in table.loose if name not in table.named]
    prose = [name for name in free if any(" " in cell for cell in table.values[name])]
    counts, labels = list(filter(table.holds_counts, free)), list(filter(table.holds_words, free))
    alike = {"": prose, "text": prose, "copies": counts[-1:], "color": labels}.get(role, [])
    near = table.labels.get(table.roles.get(role, "")) or closest(header, table.headers(free))
    return near or next(iter(table.headers(alike)), None)


def _replaced(named: Any, old: str, new: str | None) -> Any:
    if isinstance(named, tuple):
        return tuple(filter(None, (new if name == old else name for name in named)))
    return {role: new if header == old else header for role, header in named.items() if header != old or new}
