"""Doubts about a sheet or column that the reading names, and that is not there any more."""

from collections.abc import Iterator
from typing import Any

from kitgen.diagnostics import Place, closest, failure, quoted, suggest
from kitgen.source.files import shown
from kitgen.source.proposal.draft import Doubt, Doubts, Draft
from kitgen.source.tables.reading import Entry
from kitgen.source.tables.table import Table
from kitgen.source.values import field_name


def sheets(draft: Draft) -> Doubts:
    """A sheet at the top of game.yaml is meant for the workbooks, and need not be a key of each YAML file."""
    readings = draft.readings
    for file, entries in readings.by_file().items():
        known, place = file.named(readings.known_sheets(entries)), Place(shown(file.path))
        for entry in (entry for entry in entries if file.parts and (file.sheets or "sheet" in entry)):
            for name in (name for name in readings.of(entry).sheet if not file.named([name])):
                if name in draft.options.get("sheet", ()):
                    raise failure(
                        "unknown-sheet", f"there is no sheet {quoted(name)}", place, suggest(name, file.parts)
                    )
                new = (
                    [s.name for s in file.unnamed(known)] if file.sheets else [k for k in file.parts if k not in known]
                )
                likely = closest(name, new, 0.5 * (len(new) > 1))
                known, entry["sheet"] = [*known, likely or ""], _replaced(readings.of(entry).sheet, name, likely)
                if not entry["sheet"] and sum(other["file"] == entry["file"] for other in readings.entries) > 1:
                    readings.entries.remove(entry)
                yield _gone("sheet", name, likely, place)


def columns(draft: Draft) -> Doubts:
    """A column that is named for several tables has to be in one of them."""
    for keys in (*draft.readings.entries, draft.readings.shared):
        tables = [t for t in draft.found.tables if t.records and (t.reading.entry is keys or "file" not in keys)]
        for key, role, header in list(_named_columns(keys)) if tables else ():
            is_letter = key == "skip" and header.isupper() and len(header) < 3
            if is_letter or any(t.find(header) or (key == "where" and field_name(header) in t.roles) for t in tables):
                continue
            if (key, role, header) in _named_columns(draft.options):
                hint = suggest(header, dict.fromkeys(label for table in tables for label in table.labels.values()))
                raise failure("unknown-field", f"there is no column {quoted(header)}", tables[0].place, hint)
            likely = next(filter(None, (_likely(table, header, role) for table in tables)), None)
            # In YAML, a key goes with the last card that has it. A filter that is dropped would print the drafts.
            if likely or (tables[0].grid and key != "where"):
                keys[key] = _replaced(keys[key], header, likely, key == "where")
                yield _gone("column", header, likely, tables[0].place)


def _gone(what: str, name: str, likely: str | None, place: Place) -> Doubt:
    does = f"takes {quoted(likely)} in place of {quoted(name)}" if likely else f"forgets the {what} {quoted(name)}"
    return Doubt(f"the {what} {quoted(name)} is gone", place, {}, does)


def _named_columns(keys: Entry) -> Iterator[tuple[str, str, str]]:
    yield from (("columns", role, header) for role, header in keys.get("columns", {}).items() if header)
    yield from ((key, "", header) for key in ("skip", "hide") for header in keys.get(key, ()))
    yield from (("where", "where", header) for header in keys.get("where", ()) if header != "not")


def _likely(table: Table, header: str, role: str) -> str | None:
    """The column that has taken its role, or is spelt nearly alike, or holds the same kind of cells."""
    free = [name for name in table.loose if name not in table.named]
    prose = [name for name in free if sum(" " in cell for cell in table.values[name]) * 2 > len(table.values[name])]
    alike = {"": prose, "text": prose, "copies": list(filter(table.holds_counts, free))[-1:]}.get(role, [])
    near = table.labels.get(table.roles.get(role, "")) or closest(header, table.headers(free))
    return near or next(iter(table.headers(alike)), None)


def _replaced(named: Any, old: str, new: str | None, in_keys: bool = False) -> Any:
    if isinstance(named, tuple):
        return tuple(filter(None, (new if name == old else name for name in named)))
    if in_keys:
        return {new if header == old else header: value for header, value in named.items()}
    return {role: new if header == old else header for role, header in named.items() if header != old or new}
