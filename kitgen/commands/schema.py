"""JSON Schemas of game and layout files, made from the tables that check those files."""

from kitgen.game.model.game import GAME_KEYS
from kitgen.read.source.keys import Keys, Schema, object_schema

_DIALECT = "http://json-schema.org/draft-07/schema#"
_TEMPLATE: Schema = {"type": "string", "pattern": r"\{[{%]"}


def game_schema() -> Schema:
    return {"$schema": _DIALECT, "title": "kitgen game.yaml", **object_schema(GAME_KEYS), "required": ["title"]}


def layouts_schema() -> Schema:
    from kitgen.draw.layout.props import PROP_KEYS, STRUCTURE_KEYS

    def with_templates(keys: Keys) -> Schema:
        filled = [_TEMPLATE, {"type": "array", "contains": _TEMPLATE}]
        return {name: {"description": key.doc, "anyOf": [key.kind.schema, *filled]} for name, key in keys.items()}

    element, style = object_schema(STRUCTURE_KEYS), object_schema({"style": STRUCTURE_KEYS["style"]})
    for schema in (element, style):
        schema["properties"] |= with_templates(PROP_KEYS)
    return {
        "$schema": _DIALECT,
        "title": "kitgen layouts",
        "type": "object",
        "properties": {"styles": {"type": "object", "additionalProperties": style}},
        "additionalProperties": {"$ref": "#/definitions/element"},
        "definitions": {"element": element},
    }


SCHEMAS = {"game": game_schema, "layouts": layouts_schema}
