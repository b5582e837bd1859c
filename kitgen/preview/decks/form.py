"""The form of one format's common rules: its rows, and the changes to game.yaml that other rows stand for."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import count
from typing import NamedTuple

from kitgen.diagnostics import Invalid, quoted
from kitgen.preview.decks.rows import Row, Typed, checked, demands_nothing, limits_of, read_row, value_name, written
from kitgen.read.source.values import as_list, as_text, fold
from kitgen.read.yaml.steps import KeyPath

_PARTS = ("sections", "rules")


class Edit(NamedTuple):
    """`outdated` are the rows whose own sentences were written for the rule as it was."""

    changes: dict[KeyPath, object]
    outdated: list[Row]


class Found(NamedTuple):
    """`owner` is the format that gives it."""

    owner: str
    typed: Typed
    row: Row | None


@dataclass(frozen=True)
class Form:
    """`settings` are those of game.yaml, as typed. The format need not be among them yet."""

    settings: Typed
    name: str

    @property
    def formats(self) -> Typed:
        return _mapping(self.settings.get("formats"))

    @cached_property
    def lineage(self) -> list[str]:
        names = [self.name]
        while (parent := as_text(self._own(names[-1]).get("extends"))) in self.formats and parent not in names:
            names.append(parent)
        return names

    def _own(self, format: str) -> Typed:
        return _mapping(self.formats.get(format))

    @cached_property
    def entries(self) -> dict[tuple[str, str], Found]:
        """Its sections and rules, its parents' included, by part and name."""
        found, values = {}, _mapping(self.settings.get("values"))
        for part in _PARTS:
            for owner in reversed(self.lineage):
                for name, typed in _mapping(self._own(owner).get(part)).items():
                    row = read_row(name, _mapping(typed), part == "sections", values)
                    found[part, name] = Found(owner, _mapping(typed), row)
                    if part == "rules" and typed == "":
                        del found[part, name]
        if not any(part == "sections" for part, _ in found):
            return {("sections", "main"): Found("", {}, Row("section", "main")), **found}
        return found

    @property
    def rows(self) -> list[Row]:
        return [entry.row for entry in self.entries.values() if entry.row]

    def edit(self, rows: list[Row]) -> Edit:
        edit, named = Edit({}, []), dict(self._named(rows))
        sections = [name for part, name in named if part == "sections"]
        sections += [name for (part, name), entry in self.entries.items() if part == "sections" and not entry.row]
        own = {part: dict(_mapping(self._own(self.name).get(part))) for part in _PARTS}
        for (part, name), row in named.items():
            entry = self.entries.get((part, name), Found("", {}, None))
            typed = entry.typed if row == entry.row else self._changed(row, entry, edit)
            typed = self._for_sections(row, typed, entry, sections)
            # The main section of a format that names none must be named once it has others beside it.
            if typed != entry.typed or (not entry.owner and part == "sections" and len(sections) > 1):
                own[part][name] = typed
        for (part, name), entry in self.entries.items():
            if entry.row and (part, name) not in named:
                self._remove(own[part], part, name)
        if list(own["sections"]) != sections[: len(own["sections"])] and set(own["sections"]) <= set(sections):
            old = list(_mapping(self._own(self.name).get("sections")))
            order = old if set(old) == set(own["sections"]) else sections
            own["sections"] = {name: own["sections"][name] for name in order if name in own["sections"]}
        before = self._own(self.name)
        after = {key: value for key, value in (before | own).items() if value or value == before.get(key)}
        if after != before:
            edit.changes["formats", self.name] = {key: after[key] for key in sorted(after, key="rules".__eq__)}
        return edit

    def _named(self, rows: list[Row]) -> Iterator[tuple[tuple[str, str], Row]]:
        """The rows that demand something, where each new one has a name that no rule of these formats has."""
        taken = {name for owner in self.formats for name in _mapping(self._own(owner).get("rules"))}
        sections = {fold(name) for (part, name), entry in self.entries.items() if part == "sections" and not entry.row}
        for row in rows:
            part = "sections" if row.kind == "section" else "rules"
            entry = self.entries.get((part, row.name), Found("", {}, None))
            row = row if row == entry.row else checked(row)
            if part == "sections":
                if not re.search(r"\w", row.name) or fold(row.name) in sections:
                    raise Invalid(f"a new part of the deck cannot be called {quoted(row.name)}", "choose another name")
                sections.add(fold(row.name))
            elif row != entry.row and demands_nothing(row, entry.typed):
                continue
            elif not (entry.row and entry.row.kind == row.kind):
                word = {"limit": "-".join(row.values[:2]), "match": row.field or ""}.get(row.kind, row.kind)
                stem = re.sub(r"\W+", "-", word.lower()).strip("-") or row.kind
                row = row._replace(name=next(n for i in count(1) if (n := stem + f"-{i}" * (i > 1)) not in taken))
                taken.add(row.name)
            yield (part, row.name), row

    def _changed(self, row: Row, entry: Found, edit: Edit) -> Typed:
        """A limit that is one of the game's `values` is changed there, so that cards and rulebook follow."""
        old, kept = entry.row, {}
        is_exact = "exactly" in entry.typed
        for end, limit in zip(("min", "max"), limits_of(entry.typed), strict=True):
            number = getattr(row, end)
            if old and number == getattr(old, end):
                kept[end] = limit
            elif number and (name := self.value_behind(limit, entry)) and (not is_exact or row.min == row.max):
                kept[end], edit.changes["values", name] = limit, number
        typed = written(row, old, entry.typed, kept)
        if old and row.says and row.says == old.says.strip():
            followed = [name for name in map(value_name, kept.values()) if ("values", name) in edit.changes]
            if typed != entry.typed or not all(name in row.says for name in followed):
                edit.outdated.append(row)
        return typed

    def value_behind(self, limit: object, entry: Found) -> str:
        """The value that follows this limit. One that another rule or format leans on is left alone."""
        name = value_name(limit)
        rules = (rule for f in self.formats for part in _PARTS for rule in _mapping(self._own(f).get(part)).values())
        bounds = (json.dumps(value) for rule in rules for key, value in _mapping(rule).items() if "says" not in key)
        uses = sum(bool(re.search(rf"\bvalues\.{name}\b", text)) for text in bounds) if name else 0
        return name if uses == 1 and entry.owner == self.name else ""

    def _for_sections(self, row: Row, typed: Typed, entry: Found, sections: list[str]) -> Typed:
        """A leader's rule that held for all the other sections still does, when one is added or removed."""
        if row.kind != "match":
            return typed
        before = {name for part, name in self.entries if part == "sections"} - {entry.row and entry.row.section}
        others = [name for name in sections if name != row.section]
        looks_at = set(as_list(typed.get("in")))
        if entry.row and (looks_at != before or looks_at == set(others)):
            return typed
        return {"in": ""} | typed | {"in": others[0] if len(others) == 1 else others}

    def _remove(self, own: Typed, part: str, name: str) -> None:
        parents = Form(self.settings, self.lineage[1]) if self.lineage[1:] else None
        inherited = parents.entries.get((part, name)) if parents else None
        if not (inherited and inherited.owner):
            own.pop(name, None)
        elif part == "rules":
            own[name] = ""
        else:
            message = f"{quoted(name)} comes from the format {quoted(inherited.owner)}"
            raise Invalid(message, "remove it there, or allow at most 0 cards in it here")


def _mapping(value: object) -> Typed:
    return value if isinstance(value, dict) else {}
