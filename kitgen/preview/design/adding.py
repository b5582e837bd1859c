"""Edits that add, copy or remove elements."""

from collections.abc import Iterable
from typing import Any

from kitgen.diagnostics import Invalid, Problems
from kitgen.draw.frame import Rect
from kitgen.draw.layout.props import SHAPES
from kitgen.draw.pictures.art import Pictures
from kitgen.game.model.columns import stat_icons
from kitgen.preview.design.choices import literal, value_of
from kitgen.preview.design.columns import Column
from kitgen.preview.design.controls import words
from kitgen.preview.design.editor import Editor
from kitgen.preview.design.placing import as_group, free_keys, shifted
from kitgen.preview.design.tree import Id

_MARGIN = 3
_COPY_OFFSET = 2


def add(editor: Editor, what: str, name: str, middle: tuple[float, float] | None) -> Id:
    """`what` is a column, a shape or a kind of element, and `name` says which. It lies free, on top of the others."""
    if what == "column":
        entries = _for_column(editor, next(one for one in editor.columns if one.field == name))
    elif what == "shape":
        entries = dict(words()["new"]["shape"]) | ({"shape": name} if name in SHAPES[1:] else {})
        entries["width"] = entries["width"] if name in ("rect", "pill", "oval") else entries["height"]
    elif what in ("line", "ring", "hexes"):
        entries = dict(words()["new"][what])
    elif what in ("text", "image", "icon"):
        entries = {what: ""} | words()["new"][what] | ({what: literal(name, what == "text")} if name else {})
    else:
        raise Invalid("this cannot be added to a card", "choose from the list", "edit")
    game = editor.shelf.game
    width, height = float(entries.pop("width")), float(entries.pop("height"))
    if what == "image" and (picture := Pictures(game.folder, Problems(), game.fonts).find(name)):
        scale = min(width / picture.width, height / picture.height)
        width, height = round(picture.width * scale, 1) or 1, round(picture.height * scale, 1) or 1
    spot = _spot(editor, width, height, middle)
    group, room, _ = as_group(editor, ())
    entries |= free_keys(spot, room)
    # A picture or a shape is a ground, and must not hide the words that are there already.
    index = len(group.children)
    while (
        ("image" in entries or what == "shape")
        and index
        and group.children[index - 1].kind in ("text", "footer", "icon")
    ):
        index -= 1
    if group.children:
        editor.draft.insert(group.items, index, entries)
    else:
        editor.draft.delete(group.items)
        editor.draft.put(group.items, [entries])
    return (index,)


def _for_column(editor: Editor, column: Column) -> dict[str, Any]:
    pool, kind = editor.pool, column.kind if column.kind in ("image", "icon") else "text"
    icon = stat_icons().get(column.field)
    before = f"{{{icon}}} " if icon else f"{column.label} "
    shows = {"is": "column", "field": column.field, "before": before * (column.kind == "figure")}
    entries = {kind: value_of(shows, kind, pool)} | words()["new"][column.kind]
    if column.kind == "figure" and not icon:
        entries |= {"width": min(10 + 1.8 * len(column.label), 40), "font_size": 9}
    if column.has_blanks and column.kind in ("figure", "cost"):
        entries["if"] = value_of({"is": "filled", "field": column.field}, "if", pool)
    return entries


def _spot(editor: Editor, width: float, height: float, middle: tuple[float, float] | None) -> Rect:
    """Inside the safe line, centred or on whole millimetres. With no place given, the first that covers least."""
    piece = editor.sketch.frame.box
    safe = piece.grown(-min(_MARGIN, piece.width / 8, piece.height / 8))
    width, height = min(width, safe.width), min(height, safe.height)

    def kept_in(x: float, y: float) -> Rect:
        x, y = max(min(round(x), safe.right - width), safe.x), max(min(round(y), safe.bottom - height), safe.y)
        return Rect(x, y, width, height)

    if middle:
        spot = kept_in(middle[0] - width / 2, middle[1] - height / 2)
        return spot._replace(x=(piece.width - width) / 2) if abs(middle[0] - piece.width / 2) < _MARGIN else spot
    boxes = editor.sketch.boxes
    taken = [Rect(*s[:4]) for id, spots in editor.sketch.spots.items() if boxes[id].content for s in spots[:1]]
    step = max(piece.height / 80, 1)
    lefts = (safe.x, (piece.width - width) / 2, safe.right - width)
    tried = (kept_in(x, safe.y + row * step) for row in range(80) for x in lefts)
    return min(tried, key=lambda rect: sum(_overlap(rect, other) for other in taken))


def _overlap(one: Rect, other: Rect) -> float:
    across = min(one.right, other.right) - max(one.x, other.x)
    return max(across, 0) * max(min(one.bottom, other.bottom) - max(one.y, other.y), 0)


def _outermost(editor: Editor, ids: Iterable[Id]) -> list[Id]:
    """Each once, and in an order in which changing the list round one moves none of those that follow."""
    chosen = {id for id in ids if id}
    outer = [id for id in chosen if not any(id[:depth] in chosen for depth in range(len(id)))]
    for id in outer:
        editor.own(id)
    by_address = {editor.node(id).address: id for id in outer}
    return [by_address[address] for address in sorted(by_address, key=_order, reverse=True)]


def _order(address: tuple[str | int, ...]) -> list[str]:
    return [f"{step:06}" if isinstance(step, int) else step for step in address]


def remove(editor: Editor, ids: Iterable[Id]) -> None:
    for address in [editor.node(id).address for id in _outermost(editor, ids)]:
        editor.draft.delete(address)


def duplicate(editor: Editor, ids: Iterable[Id]) -> list[Id]:
    originals = _outermost(editor, ids)
    for node, parent in [(editor.node(id), editor.node(id[:-1])) for id in originals]:
        entries = dict(editor.draft.get(node.address))
        if parent.kind == "stack" and node.keys.keys() & {"width", "height"}:
            entries |= {key: shifted(node.value(key), _COPY_OFFSET) for key in "xy"}
        editor.draft.insert(node.address[:-1], node.id[-1] + 1, entries)

    def moved(id: Id) -> Id:
        """Each copy at or before it in a list on its way has pushed it on by one."""
        earlier = [[one for one in originals if one[:-1] == id[:n] and one[-1] <= id[n]] for n in range(len(id))]
        return tuple(index + len(pushed) for index, pushed in zip(id, earlier, strict=True))

    return [moved(id) for id in originals]
