"""Lays a Box out at a given size."""

from collections.abc import Iterator

from kitgen.diagnostics import Fault
from kitgen.draw.frame import Frame, Item, Placed, Rect, Shape, place_in
from kitgen.draw.frame.reach import reach
from kitgen.draw.layout import content, measure, patterns
from kitgen.draw.layout.box import Box, BoxFault, FooterPlace, Laid, Region, ShownCard, Spill
from kitgen.draw.layout.halos import with_halos
from kitgen.draw.layout.measure import SLACK
from kitgen.draw.layout.polyline import Points, draw_line
from kitgen.draw.layout.qr import draw_qr
from kitgen.draw.text.icons import Icon
from kitgen.draw.text.paragraph import Paragraph

Cell = tuple[float, float, float, float]
_JUSTIFY = {"start": 0.0, "center": 0.5, "end": 1.0, "spread": 0.0}
_PATTERNS = {"ring": patterns.ring, "hexes": patterns.hexes}
REVISION_WIDTH = 6
_CLIPPED = Fault("error", "outside", "text of {} is cut off by clip", "", "", "move the text inside")


def arrange(box: Box, width: float, height: float, squeeze: int = 0) -> Laid:
    key = (width, height, squeeze)
    laid = box.known.get(key)
    if laid is None:
        laid = box.known[key] = (_turned if box.props.rotate else _upright)(box, width, height, squeeze)
    return laid


def _turned(box: Box, width: float, height: float, squeeze: int) -> Laid:
    turn, area = box.props.rotate, Rect(0, 0, width, height)
    laid = _upright(box, *((height, width) if turn % 180 == 90 else (width, height)), squeeze)
    placed = place_in(laid.frame, area, turn)
    return Laid(Frame(width, height, [placed]), _spill([placed], area, box), laid.faults)


def _spill(items: list[Item], area: Rect, box: Box) -> tuple[Region, ...]:
    """Only what is drawn counts, and not the empty corners of a box that is turned."""
    drawn = reach(items)
    return (Spill(drawn, box),) if drawn and not area.holds(drawn) else ()


def _upright(box: Box, width: float, height: float, squeeze: int) -> Laid:
    props = box.props
    shape, room = content.outline(props, width, height)
    regions: list[Region] = []
    faults = list(box.faults)
    if type(box.content) is Points:
        look = shape._replace(stroke=props.border or (None if props.fill and not box.own_color else box.style.color))
        items = draw_line(box.content.within(room), look, props.closed or bool(props.fill), props.arrow)
        regions += _spill(items, Rect(0, 0, width, height), box)
    elif box.kind in _PATTERNS and box.children:
        items = _in_pattern(box, room, squeeze, regions, faults)
    elif box.children:
        items = _children(box, room, squeeze, regions, faults)
    else:
        items, fault = _content(box, room, shape, squeeze, regions)
        if fault:
            faults.append(box.blamed(fault)._replace(has_no_room=min(room.width, room.height) < 1))
    if is_clipped := props.clip or (box.kind == "image" and (props.shape or props.radius)):
        items = [Placed(Frame(width, height, items), clip=shape._replace(fill=None, stroke=None))]
        area, spills = Rect(0, 0, width, height), [r for r in regions if isinstance(r, Spill) and _has_text(r.box)]
        regions = [r for r in regions if not isinstance(r, Spill) or (r in spills and area.holds(r.rect))]
        faults += [BoxFault(_CLIPPED, spill.box.element.place) for spill in spills if not area.holds(spill.rect)]
    if props.fill and props.border and (box.children or box.kind == "image"):
        items = [shape._replace(stroke=None), *items, shape._replace(fill=None)]
    elif (props.fill or props.border) and box.kind != "line":
        items.insert(0 if props.fill else len(items), shape)
    if props.opacity < 1:
        items = [Placed(Frame(width, height, items), opacity=props.opacity)]
    is_flat = not (is_clipped or props.opacity < 1 or _overlaps(box, regions))
    frame = Frame(width, height, items, box.element, box.text, is_flat, props.callout)
    return Laid(frame, tuple(regions), tuple(faults))


def _overlaps(box: Box, regions: list[Region]) -> bool:
    if box.kind in _PATTERNS or box.kind == "line":
        return True
    if box.children:
        return (box.kind == "stack" and len(box.children) > 1) or (bool(regions) and Spill in map(type, regions))
    return box.kind == "card" or bool(box.style.outline or box.style.shadow)


def _left_out(box: Box) -> Iterator[Item]:
    """An empty frame for each text that is more than decoration, so that it can be reported."""
    is_fixed = isinstance(box.element.content, str)
    if isinstance(box.content, Paragraph) and any(map(str.isalnum, box.content.text if is_fixed else box.text)):
        yield Placed(Frame(0, 0, (), box.element, box.text))
    for child in box.children:
        yield from _left_out(child)


def _has_text(box: Box) -> bool:
    return box.kind == "text" or any(map(_has_text, box.children))


def _content(
    box: Box, room: Rect, shape: Shape, squeeze: int, regions: list[Region]
) -> tuple[list[Item], Fault | None]:
    held = box.content
    if box.kind == "footer":
        beside = room._replace(width=max(room.width - REVISION_WIDTH, 0))
        items, fault = content.draw_text(box, held, beside, 0) if isinstance(held, Paragraph) else ([], None)
        used = max((item.box.right - room.x + 1 for item in items), default=0)
        regions.append(FooterPlace(Rect(room.x + used, room.y, room.width - used, room.height), box.style))
        return items, fault
    if isinstance(held, Paragraph):
        return content.draw_text(box, held, room, squeeze)
    if held is None or isinstance(held, Points):
        return content.draw_placeholder(room) if box.text and box.kind != "text" else [], None
    if min(room.width, room.height) < 1:
        hint = "give it a size or min_size; or hide_under, if it may be left out"
        return [], Fault("error", "misfit", f"there is no room left for the {box.kind} in {{}}", "", "", hint)
    if isinstance(held, Icon):
        ink = held.color if held.color and not box.style.has_color else box.style.color
        return with_halos(content.draw_icon(held, room, ink, box.props.recolor), box.style), None
    if isinstance(held, ShownCard):
        return content.draw_card(held.draw(), room), None
    if box.kind == "qr":
        return draw_qr(held, room, box.props.fill)
    return content.draw_image(box, held, shape.box if box.props.shape and not any(box.props.pad) else room)


def _overfull(box: Box, room: Rect, excess: float) -> BoxFault:
    have, way = (room.width, "wide") if box.kind == "row" else (room.height, "high")
    message = f"a {box.kind} for {{}} needs {have + excess:.1f} mm, and it is {have:.1f} mm {way}"
    place = box.element.place
    if measure.fixed_length(box) > have - 2:  # No card could fit, so the layout is at fault, and only once.
        return BoxFault(Fault("error", "misfit", message, "", str(place), "lower a size:, or a pad or gap"), place)
    longest = box.wordiest()
    return longest.blamed(Fault("error", "misfit", message, "cut some text", "", "make them smaller"))._replace(
        place=place
    )


def _children(box: Box, room: Rect, squeeze: int, regions: list[Region], faults: list[BoxFault]) -> list[Item]:
    cells, excess, tighter = _cells(box, room, squeeze)
    if excess > SLACK:
        faults.append(_overfull(box, room, excess))
    items: list[Item] = []
    for child, cell in zip(box.children, cells, strict=True):
        key = (box.kind, cell, squeeze, tighter)
        drawn, own_regions, own_faults = child.known.get(key) or child.known.setdefault(key, _in_cell(child, *key))
        items += drawn
        regions += own_regions
        faults += own_faults
    return items


def _in_cell(
    box: Box, parent: str, cell: Cell, squeeze: int, tighter: int
) -> tuple[list[Item], list[Region], tuple[BoxFault, ...]]:
    """What it adds to its parent. `tighter` is the squeeze that the parent needs."""
    props, (x, y, width, height) = box.props, cell
    # Text in a box of a given height gains a column no room by shrinking.
    step = squeeze if parent == "column" and props.size not in (None, "auto", "fill") else tighter
    if props.hide_under and min(width, height) < props.hide_under:
        return list(_left_out(box)), [], ()
    regions: list[Region] = []
    if props.width is not None or props.height is not None or props.x or props.y:
        whole = Rect(*cell)
        x, y, width, height = spot = _within(box, parent, whole, step)
        if props.rotate:
            regions += _spill([Placed(arrange(box, width, height, step).frame, x, y)], whole, box)
        elif not whole.holds(spot):
            regions.append(Spill(spot, box))
    laid = arrange(box, width, height, step)
    for region in laid.regions:
        left, top, wide, high = region.rect
        regions.append(type(region)(Rect(x + left, y + top, wide, high), region[1]))  # type: ignore[arg-type]
    return [Placed(laid.frame, x, y)] if laid.frame.items or laid.frame.callout else [], regions, laid.faults


def _in_pattern(box: Box, room: Rect, squeeze: int, regions: list[Region], faults: list[BoxFault]) -> list[Item]:
    cells, turns, trouble, hint = _PATTERNS[box.kind](box, room)
    if trouble:
        place = box.element.place
        faults.append(BoxFault(Fault("error", "misfit", f"{trouble}, on {{}}", "", str(place), hint), place))
    items: list[Item] = []
    for child, cell, turn in zip(box.children, cells, turns, strict=False):
        spot = _within(child, box.kind, cell._replace(x=0, y=0), squeeze)
        laid = arrange(child, spot.width, spot.height, squeeze)
        inner = Frame(cell.width, cell.height, [Placed(laid.frame, spot.x, spot.y)])
        items.append(Placed(inner, cell.x, cell.y, turn))
        faults += laid.faults
        if laid.regions or child.props.x or child.props.y or spot[2:] != cell[2:]:
            regions += _spill(items[-1:], room, child)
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
        if excess <= SLACK or box.props.row_height != "auto" or squeeze >= measure.most_squeeze(box):
            break
        squeeze += 1 + squeeze // 20
    rows = _along(box, y, heights, excess)
    cells = [
        (x + i % columns * (cell + box.props.gap), rows[i // columns][0], cell, rows[i // columns][1])
        for i in range(len(box.children))
    ]
    return cells, excess, squeeze


def _along(box: Box, start: float, sizes: list[float], excess: float) -> list[tuple[float, float]]:
    """Where each starts, with its size."""
    gap = box.props.gap
    if excess < -SLACK:
        start -= excess * _JUSTIFY[box.props.justify]
        if box.props.justify == "spread" and len(sizes) > 1:
            gap -= excess / (len(sizes) - 1)
    spans = []
    for size in sizes:
        spans.append((start, size))
        start += size + gap
    return spans
