"""Lays a Box out at a given size, giving its Frame and the marks that rise from inside it."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from kitgen.frame import Frame, Item, Placed, Rect, Shape, place_in
from kitgen.layout import content, measure
from kitgen.layout.boxes import Box
from kitgen.layout.faults import Fault
from kitgen.layout.measure import SLACK

_JUSTIFY = {"start": 0.0, "center": 0.5, "end": 1.0, "spread": 0.0}
REVISION_WIDTH = 6


class Mark(NamedTuple):
    """A `fault`, the `footer`'s place, a `callout`, or a `spill`: a box that reaches past its container."""

    kind: str
    rect: Rect
    about: Any


class Laid(NamedTuple):
    frame: Frame
    marks: tuple[Mark, ...]


def arrange(box: Box, width: float, height: float, squeeze: int = 0) -> Laid:
    key = (width, height, squeeze)
    laid = box.memo.get(key)
    if laid is None:
        laid = box.memo[key] = (
            _turned(box, width, height, squeeze) if box.props.rotate else _upright(box, width, height, squeeze)
        )
    return laid


def _turned(box: Box, width: float, height: float, squeeze: int) -> Laid:
    turn, area = box.props.rotate, Rect(0, 0, width, height)
    frame, marks = _upright(box, *((height, width) if turn % 180 == 90 else (width, height)), squeeze)
    placed = place_in(frame, area, turn)
    moved = [mark._replace(rect=placed.outward(mark.rect)) for mark in marks if mark.kind != "footer"]
    if not area.holds(placed.box):
        moved.append(Mark("spill", placed.box, box))
    return Laid(Frame(width, height, [placed]), tuple(moved))


def _upright(box: Box, width: float, height: float, squeeze: int) -> Laid:
    props, area = box.props, Rect(0, 0, width, height)
    shape, room = content.outline(props, width, height)
    marks = [Mark("fault", area, fault) for fault in box.faults]
    if props.callout:
        marks.append(Mark("callout", area, props.callout))
    items = _children(box, room, squeeze, marks) if box.children else _leaf(box, room, shape, squeeze, marks)
    is_picture = box.kind == "image" and (props.shape or props.radius)
    if props.clip or is_picture:
        items = [Placed(Frame(width, height, items), clip=shape._replace(fill=None, stroke=None))]
        marks = [
            _clipped(mark, area) if mark.kind == "spill" else mark
            for mark in marks
            if mark.kind != "spill" or _has_text(mark.about)
        ]
    if props.fill and props.border and (box.children or box.kind == "image"):
        items = [shape._replace(stroke=None), *items, shape._replace(fill=None)]
    elif props.fill or props.border:
        items.insert(0 if props.fill else len(items), shape)
    return Laid(Frame(width, height, items), tuple(marks))


def _has_text(box: Box) -> bool:
    return box.kind == "text" or any(map(_has_text, box.children))


def _clipped(mark: Mark, area: Rect) -> Mark:
    if area.holds(mark.rect):
        return mark
    fault = Fault("error", "outside", "text of {} is cut off by clip", "move the text inside", mark.about.place)
    return Mark("fault", mark.rect, fault)


def _leaf(box: Box, room: Rect, shape: Shape, squeeze: int, marks: list[Mark]) -> list[Item]:
    items: list[Item] = []
    fault = None
    if box.kind == "footer":
        if box.content:
            items, fault = content.draw_text(box, room._replace(width=max(room.width - REVISION_WIDTH, 0)), 0)
        used = items[0].box.right - room.x + 1 if items else 0
        marks.append(Mark("footer", Rect(room.x + used, room.y, room.width - used, room.height), box.style))
    elif box.content is None:
        items = content.draw_placeholder(room) if box.text and box.kind != "text" else []
    elif box.kind == "text":
        items, fault = content.draw_text(box, room, squeeze)
    elif min(room.width, room.height) < 1:
        hint = "give it a size or min_size; or hide_under, if it may be left out"
        fault = Fault("error", "misfit", f"there is no room left for the {box.kind} in {{}}", hint, box.place)
    elif box.kind == "icon":
        color = (
            box.content.color
            if box.content.color and box.style.color == box.style._field_defaults["color"]
            else box.style.color
        )
        items = content.draw_icon(box.content, room, color)
    elif box.kind == "image":
        items, fault = content.draw_image(box, shape.box if box.props.shape and not any(box.props.pad) else room)
    else:
        items = content.draw_card(box, room)
    if fault:
        marks.append(Mark("fault", room, fault))
    return items


def _children(box: Box, room: Rect, squeeze: int, marks: list[Mark]) -> list[Item]:
    cells, excess, tighter = _cells(box, room, squeeze)
    if excess > SLACK:
        have, way = (room.width, "wide") if box.kind == "row" else (room.height, "high")
        message = f"a {box.kind} for {{}} needs {have + excess:.1f} mm, and it is {have:.1f} mm {way}"
        hint, longest = "cut some text, or make them smaller", max((child.text for child in box.children), key=len)
        fault = Fault("error", "misfit", message, hint, box.place, longest)
        if measure.fixed_length(box) > have - 2:  # No card could fit, so the layout is at fault, and only once.
            fault = fault._replace(hint="lower a size:, or a pad or gap", text="", same=str(box.place))
        marks.append(Mark("fault", room, fault))
    items: list[Item] = []
    for child, (x, y, width, height) in zip(box.children, cells, strict=True):
        props = child.props
        # Text in a box of a given height gains a column no room by shrinking.
        step = squeeze if box.kind == "column" and props.size not in (None, "auto", "fill") else tighter
        if props.hide_under and min(width, height) < props.hide_under:
            continue
        if props.width is not None or props.height is not None or props.x or props.y:
            cell = Rect(x, y, width, height)
            x, y, width, height = spot = _within(child, box.kind, cell, step)
            if not cell.holds(spot):
                marks.append(Mark("spill", spot, child))
        frame, inner = arrange(child, width, height, step)
        if frame.items:
            items.append(Placed(frame, x, y))
        for kind, (left, top, wide, high), about in inner:
            marks.append(Mark(kind, Rect(x + left, y + top, wide, high), about))
    return items


def _within(box: Box, parent: str, cell: Rect, squeeze: int) -> Rect:
    """Where a box with a size or offset of its own sits in its cell."""
    props = box.props
    height = None if parent == "column" else measure.resolve(props.height, cell.height)
    width = cell.width if parent == "row" else measure.cross_width(box, cell.width, height or cell.height, squeeze)
    if props.height == "auto" and parent != "column":
        height = min(measure.natural_height(box, width, squeeze) or cell.height, cell.height)
    height = cell.height if height is None else height
    across, down = props.at
    return Rect(
        cell.x + (cell.width - width) * across + props.x,
        cell.y + (cell.height - height) * down + props.y,
        width,
        height,
    )


Cell = tuple[float, float, float, float]


def _cells(box: Box, room: Rect, squeeze: int) -> tuple[list[Cell], float, int]:
    x, y, width, height = room
    if box.kind == "column":
        heights, excess, squeeze = measure.column_heights(box, width, height, squeeze)
        for index, child in enumerate(box.children[:-1]):
            if child.props.hide_under and heights[index] < child.props.hide_under:
                # What is hidden leaves its room to the next, or to be shared out by `justify`.
                freed, heights[index] = heights[index] + box.props.gap, -box.props.gap
                heights[index + 1] += freed * (box.props.justify == "start")
                excess -= freed * (box.props.justify != "start")
        return [(x, top, width, size) for top, size in _along(box, y, heights, excess)], excess, squeeze
    if box.kind == "row":
        widths, excess = measure.row_widths(box, width, height, squeeze)
        return [(left, y, size, height) for left, size in _along(box, x, widths, excess)], excess, squeeze
    if box.kind == "stack":
        return [room] * len(box.children), 0, squeeze
    columns, cell = measure.grid_cell_width(box, width)
    while True:
        heights = measure.grid_rows(box, width, height, squeeze) or []
        excess = sum(heights) + box.props.gap * (len(heights) - 1) - height
        if excess <= SLACK or box.props.row_height != "auto" or squeeze >= measure.slack(box):
            break
        squeeze += 1 + squeeze // 20
    rows = list(_along(box, y, heights, excess))
    cells = [
        (x + i % columns * (cell + box.props.gap), rows[i // columns][0], cell, rows[i // columns][1])
        for i in range(len(box.children))
    ]
    return cells, excess, squeeze


def _along(box: Box, start: float, sizes: list[float], excess: float) -> Iterator[tuple[float, float]]:
    gap = box.props.gap
    if excess < -SLACK:
        start -= excess * _JUSTIFY[box.props.justify]
        if box.props.justify == "spread" and len(sizes) > 1:
            gap -= excess / (len(sizes) - 1)
    for size in sizes:
        yield start, size
        start += size + gap
