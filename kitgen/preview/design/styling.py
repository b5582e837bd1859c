"""Edits from the inspector: what an element shows, how it looks, and when and how often it is drawn."""

import re
from typing import Any

from kitgen import color
from kitgen.diagnostics import Invalid, quoted
from kitgen.draw.layout.polyline import read_points
from kitgen.draw.layout.props import LEAVES, PROP_KEYS
from kitgen.make.kit.looks import BuiltInLooks
from kitgen.preview.design.choices import Choice, choice_of, color_table, value_of, with_guard, without_guard
from kitgen.preview.design.controls import control_of, control_of_argument
from kitgen.preview.design.editor import Editor, rounded
from kitgen.preview.design.placing import STAND_IN, free_keys, room_of, spot_of
from kitgen.preview.design.tree import Id, Node
from kitgen.read.source.values import as_text, fold
from kitgen.read.template.expression import is_template

_REPEAT_GAP = 0.5
_MOST_IN_A_ROW = 12
# How many colours can be told apart.
_DISTINCT = 12


def repeat_of(entries: Any) -> tuple[str, Any]:
    """The variable and the items of an element's first `for`."""
    repeats = entries.get("for") if isinstance(entries, dict) else None
    return next(iter(repeats.items())) if isinstance(repeats, dict) and repeats else ("n", "")


def set_key(editor: Editor, id: Id, key: str, choice: Choice | None, everywhere: bool = False) -> Id:
    """No choice takes the element's own value away. `everywhere` changes the style or part that it comes from."""
    node, name = editor.own(id), key.removeprefix("with.")
    is_argument = name != key
    if not (name in node.arguments if is_argument else key in (*PROP_KEYS, "if", "for") or key == node.kind in LEAVES):
        raise Invalid(f"this element has no {quoted(name)}", "select it again", "edit")
    control = control_of_argument(name, node.arguments[name].value) if is_argument else control_of(key)
    value = choice and value_of(choice, control, editor.pool)
    if choice and choice["is"] == "color_by":
        _give_colors(editor, choice)
    if key in ("if", "for"):
        return _set_step(editor, node, key, value or "")
    if key in PROP_KEYS and value:
        value = _checked(key, value)
    if key == "line" and not is_template(value):
        read_points(as_text(value))
    given = (node.arguments if is_argument else node.keys).get(name)
    address = given.address if everywhere and given and editor.draft.file_of(given.address) else node.address
    if key in LEAVES:
        value = value or ""
    if not is_argument:
        ink = _ink_on(editor, node, choice) if key == "fill" and node.kind not in ("", "image") else {}
        editor.write(address, {key: value if key in LEAVES else value or None} | ink)
    elif value is not None:
        editor.write(address, {"with": {**(editor.draft.get((*address, "with")) or {}), name: value}})
    elif node.uses:
        rest = {other: kept for other, kept in (editor.draft.get((*address, "with")) or {}).items() if other != name}
        editor.write(address, {"with": rest or None})
    return id


def _ink_on(editor: Editor, node: Node, fill: Choice | None) -> dict[str, Any]:
    """Text follows a fill that differs from card to card, unless it has a colour of its own."""
    ink = node.value("color")
    if ink and choice_of(ink, "color").get("tone") != "contrast":
        return {}
    if fill and fill["is"] == "color_by" and fill.get("tone") != "light":
        return {"color": value_of(fill | {"tone": "contrast"}, "color", editor.pool)}
    return {"color": None} if ink else {}


def _checked(key: str, value: Any) -> Any:
    if key.endswith("pad") and isinstance(value, str) and not is_template(value) and len(value.split()) > 1:
        value = re.split(r",?\s+", value.strip())
    if not any(map(is_template, value if isinstance(value, list) else [value])):
        PROP_KEYS[key].kind.read(value)
    return value


def _set_step(editor: Editor, node: Node, key: str, value: str) -> Id:
    entries = editor.draft.get(node.address)
    variable, repeat = repeat_of(entries)
    condition = without_guard(as_text(entries.get("if")), as_text(repeat))
    if key == "if":
        if value and not is_template(value):
            raise Invalid("a condition stands inside {{ }}", "write, say, {{ card.cost > 2 }}")
        editor.write(node.address, {"if": with_guard(value, as_text(repeat)) or None})
        return node.id
    if not node.id:
        raise Invalid("the whole card cannot be repeated", "select an element on it", "edit")
    if value and not repeat and editor.node(node.id[:-1]).kind == "stack":
        node = _in_a_row(editor, node, value)
    repeats = {**(entries.get("for") or {}), variable: value}
    repeats = {name: items for name, items in repeats.items() if items != ""}
    editor.write(node.address, {"for": repeats or None, "if": with_guard(condition, as_text(value)) or None})
    return node.id


def _in_a_row(editor: Editor, node: Node, repeat: str) -> Node:
    """Repeats of a free element would hide one another. The row has room for the most that a card has."""
    spot, piece = spot_of(editor, node.id), editor.sketch.frame.box
    counts = [one.most for one in editor.columns if f"card.{one.field} " in as_text(repeat)]
    counts += map(int, re.findall(r"^1 to (\d+)$", as_text(repeat)))
    most = min(max(counts, default=1), _MOST_IN_A_ROW) or 1
    width = min(most * (spot.width + _REPEAT_GAP) - _REPEAT_GAP, max(piece.width - 3 - spot.x, spot.width))
    size = max(int(((width + _REPEAT_GAP) / most - _REPEAT_GAP) * 100) / 100, 1)
    row = free_keys(spot._replace(width=width), room_of(editor, node.id[:-1])) | {"gap": _REPEAT_GAP}
    editor.write(node.address, dict.fromkeys(("at", "x", "y", "width", "height")) | {"size": rounded(size)})
    items, index = node.address[:-1], node.id[-1]
    editor.draft.insert(items, index + 1, row | {"row": [STAND_IN]})
    editor.draft.move(node.address, (*items, index + 1, "row", 0))
    editor.draft.delete((*node.address, "row", 1))
    return editor.node((*node.id, 0))


def _give_colors(editor: Editor, choice: Choice) -> None:
    """Each value of the column gets a colour in game.yaml, where all layouts share it."""
    field, draft = choice["field"], editor.draft
    if field == "color" and not choice.get("table"):
        return
    column = next((one for one in editor.columns if field in (one.field, one.color_field)), None)
    if not (column and column.values):
        raise Invalid("this column has too many different values to colour by", "choose another", "edit")
    table = choice.get("table") or color_table(field)
    known = draft.setting("values", table) or {}
    groups = (column.values[start : start + _DISTINCT] for start in range(0, len(column.values), _DISTINCT))
    chosen = {value: paint for group in groups for value, paint in BuiltInLooks().choose_colors(group).items()}
    draft.settle(("values", table), chosen | dict(known))


def set_color(editor: Editor, table: str, value: str, paint: str) -> None:
    """The colour for one value of a column: under `values`, or with no table under `colors`."""
    color.parse(paint)
    path = ("values", table) if table else ("colors",)
    known = editor.draft.setting(*path) or {}
    editor.draft.settle((*path, next((key for key in known if not table and fold(key) == fold(value)), value)), paint)
