"""Edits that move an element: by a drag, into another place in the order, or out of its row or column."""

import re
from typing import Any

from kitgen.diagnostics import Invalid
from kitgen.draw.frame import Rect
from kitgen.draw.layout.content import outline
from kitgen.draw.layout.props import CONTAINERS, TYPE_KEYS
from kitgen.preview.design.editor import Editor, rounded
from kitgen.preview.design.sketch import Spot
from kitgen.preview.design.tree import Id, Node
from kitgen.read.source.values import as_text, number

# They say how a container arranges its elements, and so stay with those when it gets a group round it.
_ARRANGING = ("pad", "extra_pad", "gap", "justify", "columns", "row_height")
_IN_LINE = ("size", "grow", "min_size")
_SMALLEST = 0.1
# It is too deep for one line. So its container is written as a block, in which what moves in keeps its comments.
STAND_IN = {"": [{"": {"": ""}}]}


def spot_of(editor: Editor, id: Id) -> Spot:
    if not editor.sketch.spots.get(id):
        raise Invalid("this element is not on this card", "choose a card that shows it", "edit")
    return editor.sketch.spots[id][0]


def shifted(value: object, by: float) -> str:
    """An expression is kept, with a number added to it."""
    if (known := number(value or 0)) is not None:
        return rounded(known + by)
    text = as_text(value)
    if again := re.fullmatch(r"\{\{ \((.*)\) ([+-]) ([\d.]+) \}\}", text, re.S):
        inner, by = again[1], by + float(again[2] + again[3])
    elif first := re.fullmatch(r"\{\{ *((?:(?!\}\}).)*?) *\}\}", text, re.S):
        inner = first[1]
    else:
        raise Invalid("this element's place is worked out by an expression", "change that in the inspector", "edit")
    return f"{{{{ ({inner}) {'-' if by < 0 else '+'} {rounded(abs(by))} }}}}"


def _resized(value: object, old: float, by: float) -> str:
    """A share stays a share."""
    new = max(old + by, _SMALLEST)
    share = number(text[:-1]) if (text := as_text(value)).endswith("%") else None
    return f"{rounded(share * new / old)}%" if share and old else rounded(new)


def place(editor: Editor, id: Id, by: Rect) -> None:
    """`by` is the change of its left and top edges, and of its size."""
    if not id:
        raise Invalid("the whole card cannot be moved", "select an element on it", "edit")
    spot, node, parent = spot_of(editor, id), editor.own(id), editor.node(id[:-1])
    is_framed = node.kind == "image" and id[1:] and parent.kind == "stack"
    if is_framed and (by.width or by.height) and node.keys.keys().isdisjoint(("width", "height")):
        return place(editor, id[:-1], by)  # A picture that fills its group takes that with it.
    along = {"row": "width", "column": "height"}.get(parent.kind)
    values: dict[str, Any] = {}
    anchors = editor.sketch.boxes[id].props.at
    for offset, side, anchor in zip("xy", ("width", "height"), anchors, strict=True):
        moved, grown = getattr(by, offset), getattr(by, side)
        if grown:
            key = "size" if side == along and ("size" in node.keys or side not in node.keys) else side
            values[key] = _resized(node.value(key), getattr(spot, side), grown)
        if side == along and grown:
            values["grow"] = None
        elif abs(shift := moved + grown * anchor) >= 0.005:
            value = shifted(node.value(offset), shift)
            is_only_own = offset in node.keys and not node.uses and "style" not in node.keys
            values[offset] = None if value == "0" and is_only_own else value
    return editor.write(node.address, values)


def after_removal(id: Id, removed: Id) -> Id:
    depth = len(removed) - 1
    is_later = len(id) > depth and id[:depth] == removed[:-1] and id[depth] > removed[-1]
    return (*id[:depth], id[depth] - 1, *id[depth + 1 :]) if is_later else id


def reorder(editor: Editor, id: Id, into: Id, before: int) -> Id:
    """Puts it in front of the element that is now at `before`. In a group it keeps its place on the card."""
    if not id or into[: len(id)] == id:
        raise Invalid("an element cannot be put into itself", "choose another place", "edit")
    editor.own(id)
    target, node = editor.own(into, with_children=True), editor.node(id)
    if target.kind not in CONTAINERS or not 0 <= before <= len(target.children):
        raise Invalid("this element cannot hold others", "choose a row, a column or a group", "edit")
    if into != id[:-1] and (spots := editor.sketch.spots.get(id)):
        editor.write(node.address, _fitted(editor, node, target.kind, spots[0], room_of(editor, into)))
    index = before - (node.address[:-1] == target.items and id[-1] < before)
    editor.draft.move(node.address, (*target.items, index))
    return (*after_removal(into, id), index)


def room_of(editor: Editor, id: Id, padded: bool = True) -> Rect | None:
    """Where a container puts its elements."""
    if not editor.sketch.spots.get(id):
        return None
    x, y, width, height, *_ = spot_of(editor, id)
    room = outline(editor.sketch.boxes[id].props, width, height)[1] if padded else Rect(0, 0, width, height)
    return room._replace(x=x + room.x, y=y + room.y)


def free_keys(spot: Spot | Rect, room: Rect | None) -> dict[str, Any]:
    x, y = (spot.x - room.x, spot.y - room.y) if room else (0, 0)
    sides = {"x": x, "y": y, "width": spot.width, "height": spot.height}
    return {"at": "top-left"} | {key: rounded(length) for key, length in sides.items()}


def _fitted(editor: Editor, node: Node, kind: str, spot: Spot, room: Rect | None) -> dict[str, Any]:
    """The keys with which it keeps its size in another kind of container."""
    if kind == "stack":
        return dict.fromkeys(_IN_LINE) | free_keys(spot, room)
    length = {"row": spot.width, "column": spot.height}.get(kind)
    return dict.fromkeys((*_IN_LINE, "at", "x", "y", "width", "height")) | {"size": length and rounded(length)}


def as_group(editor: Editor, id: Id) -> tuple[Node, Rect | None, bool]:
    """The element as one that can hold free elements, its room, and whether all that it held is now its first."""
    node = editor.own(id)
    entries = editor.draft.get(node.address)
    if node.kind == "stack" and "stack" in entries:
        return node, room_of(editor, id), False
    draft, address = editor.draft, node.address
    if not node.kind and "use" not in entries:
        draft.put((*address, "stack"), [])
        return editor.node(id), room_of(editor, id), False
    content = [key for key in entries if key in ("use", node.kind)]
    kept = {key: entries[key] for key in ("with",) if "use" in entries and key in entries}
    if "use" in entries:  # Keys beside it replace the used layout's own, which they can do only there.
        content = [key for key in entries if key in ("use", node.kind, "fill", "border", "shape", "radius", *TYPE_KEYS)]
    styled = {key: node.value(key) for key in _ARRANGING if key in node.keys and node.keys[key].address[0] == "styles"}
    draft.put((*address, "stack"), [STAND_IN])
    for key in (key for key in entries if key in (*content, *_ARRANGING)):
        draft.move((*address, key), (*address, "stack", 0, key))
    draft.delete((*address, "stack", 0, ""))
    editor.write((*address, "stack", 0), styled | kept)
    outer = {key: "0" for key in ("pad", "extra_pad") if key in styled}
    inherited = [
        key for key in ("card_size", "size", "width", "height", "at") if key in node.keys and key not in entries
    ]
    editor.write(address, outer | {key: node.value(key) for key in inherited})
    return editor.node(id), room_of(editor, id, padded=False), True


def set_free(editor: Editor, id: Id) -> Id:
    """It goes on top of the whole card, or of the nearest element whose variables, repeats or turn it depends on."""
    spot, node = spot_of(editor, id), editor.own(id)
    if not id or "for" in node.keys:
        raise Invalid("this element cannot be set free", "set the row or column round it free", "edit")
    host, looks = id[:-1], dict[str, Any]()
    while host and _can_be_left(editor, above := editor.node(host)):
        looks = {key: above.value(key) for key in TYPE_KEYS if key in above.keys} | looks
        host = host[:-1]
    if editor.node(host).uses and not _holds_itself(editor, host):
        return _free_in_part(editor, id, host, looks, spot)
    group, room, is_wrapped = as_group(editor, host)
    id = (*host, 0, *id[len(host) :]) if is_wrapped else id
    return _lift(editor, editor.node(id), group, looks, spot, room)


def _holds_itself(editor: Editor, id: Id) -> bool:
    node = editor.node(id)
    return node.keys[node.kind].address == node.address


def _free_in_part(editor: Editor, id: Id, host: Id, looks: dict[str, Any], spot: Spot) -> Id:
    """The group is made in the used layout, since only there are its variables known."""
    part = str(editor.node(host).items[0])
    inner = Editor(editor.draft, part, editor.shelf, editor.sketch._replace(
        spots={(): editor.sketch.spots[host]}, boxes={(): editor.sketch.boxes[host]}
    ))  # fmt: skip
    _, room, is_wrapped = as_group(inner, ())
    if is_wrapped and editor.node(host).keys.keys() & {"pad", "extra_pad"}:  # The user's own pad is still outside.
        room = room_of(editor, host)
    id = (*host, 0, *id[len(host) :]) if is_wrapped else id
    return _lift(editor, editor.node(id), editor.node(host), looks, spot, room)


def _lift(editor: Editor, node: Node, group: Node, looks: dict[str, Any], spot: Spot, room: Rect | None) -> Id:
    missing = {key: value for key, value in looks.items() if key not in node.keys}
    editor.write(node.address, missing | _fitted(editor, node, "stack", spot, room))
    index = len(group.children) - (node.id[:-1] == group.id)
    editor.draft.move(node.address, (*group.items, index))
    return (*group.id, index)


def _can_be_left(editor: Editor, node: Node) -> bool:
    has_ties = node.keys.keys() & {"for", "if", "with", "rotate", "opacity"}
    return not (has_ties or any(map(editor.is_shared, node.uses)))
