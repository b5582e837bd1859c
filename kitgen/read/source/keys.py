"""Tables of accepted keys. One table checks a file, reads a filled-in template and yields the JSON Schema."""

import math
import re
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from kitgen import color
from kitgen.diagnostics import Invalid, Place, Problems, quoted, suggest
from kitgen.read.source.values import Map, as_list, as_text, number

_EXPONENT_FORM = re.compile(r"[0-9]{1,15}(?:[.,][0-9]{1,17})?[eE][+-]?[0-9]{1,2}")

Schema = dict[str, Any]
SCALAR: Schema = {"type": ["string", "number", "boolean"]}


class Kind(NamedTuple):
    read: Callable[[Any], Any]
    schema: Schema


class Key(NamedTuple):
    kind: Kind
    doc: str


Keys = Mapping[str, Key]


def read_keys(value: object, keys: Keys, what: str, place: Place, problems: Problems) -> dict[str, Any]:
    """The entries of `value`, each read by its kind. Blank ones are left out; bad ones are reported."""
    result: dict[str, Any] = {}
    if not isinstance(value, Map):
        if value != "":
            hint = f'write lines such as "{next(iter(keys))}: …"'
            problems.error("bad-value", f"{what} must be a set of keys, not {describe(value)}", place, hint)
        return result
    for name, item in value.items():
        if name not in keys:
            problems.error(
                "unknown-key", f"{what} has no key {quoted(name)}", value.key_place(name), suggest(name, keys)
            )
        elif item != "":
            try:
                result[name] = keys[name].kind.read(item)
            except Invalid as invalid:
                problems.error(invalid.code, f"{name}: {invalid.message}", value.place(name), invalid.hint)
    return result


def describe(value: object) -> str:
    return "a set of keys" if isinstance(value, dict) else "a list" if isinstance(value, list) else quoted(value)


def object_schema(keys: Keys) -> Schema:
    properties = {name: {"description": key.doc, **key.kind.schema} for name, key in keys.items()}
    return {"type": "object", "properties": properties, "additionalProperties": False}


def one_or_many(schema: Schema) -> Schema:
    return {"anyOf": [schema, {"type": "array", "items": schema}]}


def _text(value: object) -> str:
    if isinstance(value, dict | list):
        raise Invalid(f"expected text, found {describe(value)}", "put the text in quotes")
    return as_text(value)


def _flag(value: object) -> bool:
    word = as_text(value).lower()
    if word not in ("true", "yes", "false", "no"):
        raise Invalid(f"{describe(value)} is neither true nor false", "write true or false")
    return word in ("true", "yes")


def _mapping(value: object) -> Any:
    if not isinstance(value, dict):
        raise Invalid(f"expected names with their values, found {describe(value)}", 'write lines such as "name: …"')
    return value


def read_copies(text: str) -> int:
    """Spreadsheets may save a count as `3.0` or `1E+00`."""
    bare = text.strip().strip("xX×").strip()
    found = float(bare.replace(",", ".")) if _EXPONENT_FORM.fullmatch(bare) else number(bare)
    if found is None or found < 0 or found % 1:
        raise Invalid(f"{quoted(text)} is not a number of copies", "write a whole number, 0 or more")
    return int(found)


def numeric(low: float = -math.inf, high: float = math.inf, whole: bool = False) -> Kind:
    def read(value: object) -> float:
        found = number(value)
        if found is None or (whole and found % 1):
            raise Invalid(f"{describe(value)} is not a {'whole ' * whole}number", "write digits alone, with no unit")
        if not low <= found <= high:
            raise Invalid(f"{as_text(value)} is out of range", f"use a number from {low:,g} to {high:,g}")
        return int(found) if whole else found

    return Kind(read, {"type": "integer" if whole else "number"})


def choice(*words: str) -> Kind:
    def read(value: object) -> str:
        word = _text(value).lower().replace("centre", "center")
        if word not in words:
            raise Invalid(f"{quoted(value)} is not known here", suggest(word, words))
        return word

    return Kind(read, {"enum": list(words)})


def named(schema: Schema) -> Kind:
    """Names of the designer's choosing, each with a value that the caller reads."""
    return Kind(_mapping, {"type": "object", "additionalProperties": schema})


def nested(schema: Schema) -> Kind:
    """A value that the caller reads, since it needs the places inside."""
    return Kind(lambda value: value, schema)


TEXT = Kind(_text, SCALAR)
TEXTS = Kind(lambda value: tuple(map(_text, as_list(value))), one_or_many(SCALAR))
FLAG = Kind(_flag, {"type": "boolean"})
COLOR = Kind(color.parse, {"type": "string", "examples": list(color.NAMED)})
