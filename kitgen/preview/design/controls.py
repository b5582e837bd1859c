"""The inspector's controls, from the layout's key tables and the words in templates/design-view.yaml."""

import re
from functools import cache
from typing import Any

from kitgen import color, limits
from kitgen.draw.layout.props import CONTAINERS, LEAVES, LENGTH, PAINT, PROP_KEYS
from kitgen.draw.text.icons import built_in_icons
from kitgen.read.source import keys
from kitgen.read.source.values import Map
from kitgen.read.yaml.file import read_template

_OF_CONTENT = {
    "line": "points",
    "focus": "select",
    "text": "text",
    "footer": "text",
    "qr": "words",
    "image": "picture",
    "icon": "icon",
    "font": "font",
}


@cache
def words() -> Map:
    return read_template("design-view.yaml")


def control_of(key: str) -> str:
    if key in ("if", "for"):
        return key
    if key in _OF_CONTENT or key not in PROP_KEYS:
        return _OF_CONTENT.get(key, "words")
    kind = PROP_KEYS[key].kind
    if kind in (PAINT, keys.COLOR) or key == "fill":
        return "color"
    if kind is LENGTH or "enum" in kind.schema:
        return "length" if kind is LENGTH else "select"
    return {"number": "number", "integer": "number", "boolean": "flag"}.get(str(kind.schema.get("type")), "words")


def control_of_argument(name: str, value: object) -> str:
    is_color = isinstance(value, str) and (color.find(value) or re.match(r"\{\{ \w+\.color", value))
    return "color" if is_color else words()["arguments"].get(name, "text")


def _offered(schema: keys.Schema) -> Any:
    """The words that a key takes, perhaps beside values of another sort."""
    return schema.get("anyOf", [schema])[0].get("enum", ())


def tools() -> dict[str, Any]:
    """All that the page needs once. A key that has no words yet is offered under its own name."""
    said = words()
    labels = {key: label for group in said["groups"] for key, label in group["keys"].items()}
    controls = {
        key: {
            "label": labels.get(key) or key.replace("_", " ").capitalize(),
            "control": control_of(key),
            "doc": entry.doc,
            "options": [(word, said["options"].get(word) or word.replace("-", " ").capitalize())
                        for word in _offered(entry.kind.schema) if isinstance(word, str)],
            "needs": said["needs"].get(key, "").split(),
        }
        for key, entry in PROP_KEYS.items()
    }  # fmt: skip
    groups = [{"title": group["title"], "keys": list(group["keys"])} for group in said["groups"]]
    groups[-1]["keys"] += [key for key in PROP_KEYS if key not in labels]
    return {
        "controls": controls
        | {kind: {"label": "Points" if kind == "line" else "Shows", "control": control_of(kind)} for kind in LEAVES},
        "groups": groups,
        "containers": CONTAINERS,
        "kinds": said["kinds"],
        "argument_labels": said["argument_labels"],
        "colors": {name: paint for name, paint in color.NAMED.items() if name != "gray"},
        "signs": {name: built_in_icons()[icon] for name, icon in said["signs"].items()},
        "upload_limit": limits.UPLOAD_BYTES,
    }
