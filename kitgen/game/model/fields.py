"""The `fields:` that a game declares, and the check of a card against them."""

import re
from collections.abc import Collection
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from kitgen.diagnostics import Problem, Problems, quoted, suggest
from kitgen.read.source import keys
from kitgen.read.source.keys import Key
from kitgen.read.source.values import Map, as_list, as_text, field_name, fold, number
from kitgen.styles import rewritten, split_cell

KIND = keys.choice("text", "number", "list")
FIELD_KEYS = {
    "kind": Key(KIND, "What the field holds."),
    "required": Key(keys.FLAG, "Every card must fill it."),
    "one_of": Key(keys.TEXTS, "The values that it may hold."),
    "min": Key(keys.numeric(), "The lowest number that it may hold."),
    "max": Key(keys.numeric(), "The highest number that it may hold."),
    "label": Key(keys.TEXT, "What the built-in card prints beside it."),
    "fields": Key(keys.named({}), "For a list of records, the fields of each record."),
}

_ALL_OR_NONE = "fields: in game.yaml must list every field, so add it there, or leave it out with skip:"


@dataclass(frozen=True)
class Field:
    kind: str = ""
    required: bool = False
    one_of: tuple[str, ...] = ()
    min: float | None = None
    max: float | None = None
    label: str = ""
    fields: dict[str, "Field"] = field(default_factory=dict)


def read_fields(entries: Map, problems: Problems) -> dict[str, Field]:
    fields = {}
    for name, value in entries.items():
        given: dict[str, Any] = {}
        if isinstance(value, list):
            given = {"one_of": tuple(map(as_text, value))}
        elif isinstance(value, str) and value:
            with problems.catching(entries.place(name)):
                given = {"kind": KIND.read(value)}
        else:
            given = keys.read_keys(value, FIELD_KEYS, f"the field {quoted(name)}", entries.place(name), problems)
        if "fields" in given:
            given["fields"] = read_fields(given["fields"], problems)
        fields[field_name(name)] = Field(**given)
    return fields


def split_list(value: object) -> Any:
    """A cell such as `Fire, Water` as a list."""
    if not isinstance(value, str) or not value:
        return value
    inner = rewritten(value, lambda text: re.sub(r"^\[([^\[\]]*)\]$", r"\1", text))
    return split_cell(inner, r"[,;|\n]")


def check_fields(
    entries: Map, declared: dict[str, Field], free: Collection[str], card: str, problems: Problems
) -> None:
    """`free` names the fields that need no declaring."""
    for name in entries:
        if field_name(name) not in declared and name not in free:
            hint = suggest(name, declared)
            hint = hint if hint.startswith("did") else _ALL_OR_NONE
            message = f"{quoted(card)} has the field {quoted(name)}, which the game does not declare"
            place = entries.place(name) if entries.at.cell else entries.key_place(name)
            problems.add(Problem("error", "unknown-field", message, place, hint, card), same=name)
    for name, rule in declared.items():
        value = entries.get(name, "")
        if value in ("", []) and rule.required:
            problems.error(
                "missing-field", f"{quoted(card)} has no {name}", entries.at, "fill it in: it is required", card=card
            )
        for item in as_list(value):
            if rule.fields and isinstance(item, Map):
                item.known = {*item.known, *rule.fields}
                check_fields(item, rule.fields, (), card, problems)
            elif fault := _fault(item, isinstance(value, list), rule):
                wrong = keys.describe(value if fault.is_whole_value else item)
                message = f"the {name} of {quoted(card)} is {wrong}, {fault.reason}"
                problems.error("bad-value", message, entries.place(name), fault.hint, card=card)


class _BadValue(NamedTuple):
    reason: str
    hint: str
    is_whole_value: bool = False


def _fault(item: object, listed: bool, rule: Field) -> _BadValue | None:
    if rule.kind in ("text", "number") and (listed or isinstance(item, dict)):
        hint = "if the brackets are part of the text, put it in quotes"
        return _BadValue(f"and must be one {rule.kind}", hint, is_whole_value=True)
    if rule.fields:
        return _BadValue("and must be a record", f'write "- {next(iter(rule.fields))}: …"')
    if rule.one_of and fold(as_text(item)) not in map(fold, rule.one_of):
        return _BadValue("which is not one of its values", suggest(as_text(item), rule.one_of))
    if rule.kind == "number" or rule.min is not None or rule.max is not None:
        value = number(item)
        if value is None:
            return _BadValue("which is not a number", "write digits alone, or declare the field as text")
        if rule.min is not None and value < rule.min:
            return _BadValue(f"which is under {rule.min:g}", "raise it, or change min under fields:")
        if rule.max is not None and value > rule.max:
            return _BadValue(f"which is over {rule.max:g}", "lower it, or change max under fields:")
    return None
