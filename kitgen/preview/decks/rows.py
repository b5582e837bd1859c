"""A rule as a row of the form, and back. A row changes only the keys that it shows."""

import re
from collections.abc import Mapping
from typing import Any, NamedTuple

from kitgen.diagnostics import Invalid, quoted
from kitgen.read.source.translated import bracketed
from kitgen.read.source.values import as_list, as_text, field_name

Typed = dict[str, Any]
_VALUE = re.compile(r"\{\{\s*values\.(\w+)\s*\}\}")
_WAYS = ("shares", "within")
_LIMITS = ("min", "max", "exactly")
# For each kind of row: the filter that it shows, and the further keys that its rule may have.
_FILTERS = {"section": "only", "copies": "except", "banned": "where", "limit": "where", "match": "only"}
_FURTHER = {
    "section": {*_LIMITS, "aka"},
    "copies": {"per", "max", "own_limit", "in"},
    "banned": {"max", "exactly"},
    "limit": {*_LIMITS, "in"},
    "match": {"in"},
}


class Row(NamedTuple):
    """Limits are whole numbers as text, or blank. `field` is None where the rule has a filter that no row can show.

    `values` are of that field: what a section holds, what is exempt from `copies`, what is banned or limited, or what
    need not match the leader in `section`, in one of two `way`s. `says` is the designer's own sentence.
    """

    kind: str
    name: str = ""
    min: str = ""
    max: str = ""
    field: str | None = ""
    values: tuple[str, ...] = ()
    section: str = ""
    says: str = ""
    way: str = "shares"


def value_name(limit: object) -> str:
    """The one of the game's `values` that this limit stands for, if any."""
    found = _VALUE.fullmatch(as_text(limit).strip())
    return found[1] if found else ""


def limits_of(typed: Typed) -> tuple[object, object]:
    return typed.get("exactly", typed.get("min", "")), typed.get("exactly", typed.get("max", ""))


def read_row(name: str, typed: Typed, is_section: bool, values: Mapping[str, object]) -> Row | None:
    """None for a rule that the form cannot show."""
    low, high = (_number(values.get(value_name(limit), limit)) for limit in limits_of(typed))
    if low is None or high is None:
        return None
    keys = {key for key in typed if not bracketed(key)} - {"says", "expect"}
    for kind in ("section",) if is_section else ("copies", "banned", "limit", "match"):
        if keys <= {_FILTERS[kind], *_FURTHER[kind]}:
            field, tests = _one_field(typed.get(_FILTERS[kind]))
            plain = tuple(test for test in tests if isinstance(test, str))
            others = [test for test in tests if not isinstance(test, str)]
            row = Row(kind, name, low, high, field, plain, "", as_text(typed.get("says")))
            if kind == "section" or (kind == "copies" and [*map(field_name, as_list(typed.get("per")))] == ["name"]):
                return row._replace(field=None, values=()) if others else row
            if kind == "banned" and field == "name" and high == "0" and not others:
                return row._replace(min="")
            if kind == "limit" and field and field not in ("name", "id") and not others:
                return row
            if kind == "match" and field and (found := _leader(others)):
                return row._replace(way=found[0], section=found[1])
    return None


def _number(limit: object) -> str | None:
    text = as_text(limit).strip()
    return "" if text.lower() in ("", "unlimited") else text if re.fullmatch("[0-9]{1,6}", text) else None


def _one_field(filter: object) -> tuple[str | None, list[object]]:
    """The field that a filter asks about, and its tests. A filter that is not there has a blank one."""
    clauses = as_list(filter)
    if not all(isinstance(clause, dict) and len(clause) == 1 for clause in clauses):
        return None, []
    pairs = [pair for clause in clauses for pair in clause.items()]
    fields = {field_name(key) for key, _ in pairs}
    if len(fields) > 1:
        return None, []
    return next(iter(fields), ""), [test for _, tests in pairs for test in as_list(tests) or [""]]


def _leader(tests: list[object]) -> tuple[str, str] | None:
    """The way in which a card must match, and the section that it must match."""
    pairs = [pair for test in tests for pair in (test.items() if isinstance(test, dict) else [("", "")])]
    return pairs[0] if len(pairs) == 1 and pairs[0][0] in _WAYS and isinstance(pairs[0][1], str) else None


def checked(row: Row) -> Row:
    if row.kind not in _FILTERS or row.way not in _WAYS:
        raise Invalid(f"there is no kind of rule called {quoted(row.kind)}", "open the rules again")
    low, high = row.min.strip(), row.max.strip()
    if wrong := [limit for limit in (low, high) if not re.fullmatch("[0-9]{0,6}", limit)]:
        raise Invalid(f"{quoted(wrong[0])} is not a number of cards", "write a whole number, or leave it blank")
    if low and high and int(low) > int(high):
        raise Invalid(f"no deck can have at least {low} and at most {high}", "give the lower number first")
    return row._replace(min=low and str(int(low)), max=high and str(int(high)), says=row.says.strip())


def demands_nothing(row: Row, typed: Typed) -> bool:
    """Such a row has no rule in the file."""
    return {
        "copies": not (row.max or "own_limit" in typed),
        "banned": not row.values,
        "limit": not (row.values and (row.min or row.max)),
        "match": not (row.field and row.section),
    }.get(row.kind, False)


def written(row: Row, old: Row | None, typed: Typed, kept: Mapping[str, object]) -> Typed:
    """The rule with what differs from its `old` row. `kept` has the limits, as typed, that need no new number."""
    result = dict(typed) if old else {"per": "name"} if row.kind == "copies" else {}
    limits = {end: kept.get(end, getattr(row, end)) for end in ("min", "max")}
    if row.kind == "banned":
        limits = {"min": "", "max": "0"}
    changes: Typed = {}
    if not old or (row.min, row.max) != (old.min, old.max):
        is_exact = limits["min"] == limits["max"] or (row.min == row.max and "exactly" in typed and not kept)
        changes = {"exactly": limits["max"], "min": "", "max": ""} if is_exact else {"exactly": "", **limits}
    if row.field is not None and (not old or _picks(row) != _picks(old)):
        filter = {_FILTERS[row.kind]: _filter(row, typed)}
        changes = filter | changes if _FILTERS[row.kind] == "where" else changes | filter
    if row.says != (old.says.strip() if old else ""):
        changes["says"] = row.says
        changes |= {key: "" for key in typed if not row.says and (bracketed(key) or [""])[0] == "says"}
    # A limit takes the place of the one that it replaces.
    new_limits = [key for key in _LIMITS if changes.get(key)]
    order = [name for key in result for name in ([*new_limits, key] if key in _LIMITS else [key])]
    order = [key for key in order if key != "says"] + [key for key in changes if key != "says"] + ["says"]
    result |= changes
    return {key: result[key] for key in order if result.get(key, "") != ""}


def _picks(row: Row) -> object:
    return row.field, row.values, row.section, row.way


def _filter(row: Row, typed: Typed) -> object:
    before = as_list(typed.get(_FILTERS[row.kind]))
    key = next((key for clause in before for key in clause if field_name(key) == row.field), row.field)
    was_list = len(before) == 1 and isinstance(before[0].get(key), list)
    values = list(row.values) if was_list or len(row.values) > 1 else "".join(row.values)
    if row.kind != "match":
        return {key: values} if row.values else ""
    if was_list:
        return {key: [*row.values, {row.way: row.section}]}
    return [{key: values}, {key: {row.way: row.section}}] if row.values else {key: {row.way: row.section}}
