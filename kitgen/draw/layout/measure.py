"""How much room a box needs, and how a row, column or grid shares its room out.

`squeeze` counts half-point steps by which all text in a box has shrunk. A column raises it until
its text fits, so that neighbouring paragraphs stay in step.
"""

import math
from typing import NamedTuple

from kitgen.draw.frame import PT
from kitgen.draw.layout.box import Box
from kitgen.draw.layout.props import Length, Share
from kitgen.draw.text.paragraph import LINE_BOX, Paragraph, Row, height_of, widest

STEP = 0.5
_NUMBER = (int, float)
SLACK = 0.01


class Fit(NamedTuple):
    size: float
    rows: list[Row]
    height: float
    fits: bool
    line_height: float


def fit_text(box: Box, text: Paragraph, width: float, height: float, squeeze: int) -> Fit:
    """The largest size at which the text fits, or else its smallest."""
    style, most = box.style, box.props.lines
    line_height, smallest = style.line_height or text.line_height, min(style.min_font_size, style.font_size)
    tallest = (height + SLACK) / (LINE_BOX * PT) // STEP * STEP + STEP
    size = max(min(style.font_size - squeeze * STEP, tallest), smallest)
    while True:
        rows = text.rows(width, size)
        needed, room = height_of(rows, size, line_height), (width + SLACK) / (size * PT)
        fits = needed <= height + SLACK and not (most and len(rows) > most) and widest(rows) <= room
        if fits or size <= smallest:
            return Fit(size, rows, needed, fits, line_height)
        size = max(size - (STEP if size < 30 else 2), smallest)


def most_squeeze(box: Box) -> int:
    """The steps by which text in this box can shrink."""
    own = math.ceil((box.style.font_size - box.style.min_font_size) / STEP) if box.kind == "text" else 0
    return max([own, *map(most_squeeze, box.children)])


def resolve(length: Length | None, room: float) -> float | None:
    if length is None or isinstance(length, str):
        return None
    return length.part * room if isinstance(length, Share) else length


def natural_height(box: Box, width: float, squeeze: int) -> float | None:
    """The height that its content needs, or None for what can take any height."""
    key = (width, squeeze)
    if key in box.known:
        return box.known[key]
    top, right, bottom, left = box.props.pad
    inner = None if box.props.rotate % 180 else _content_height(box, max(width - left - right, 0), squeeze)
    height = box.known[key] = None if inner is None else inner + top + bottom
    return height


def _content_height(box: Box, width: float, squeeze: int) -> float | None:
    kind, children, gap = box.kind, box.children, box.props.gap
    if kind == "footer":
        reach = box.content.blocks[0].reach if isinstance(box.content, Paragraph) else ()
        return (LINE_BOX + sum(reach)) * PT * box.style.font_size
    if kind == "text":
        if box.props.shape not in ("", "rect", "pill"):
            return None
        return fit_text(box, box.content, width, 1e9, squeeze).height if isinstance(box.content, Paragraph) else 0
    if kind == "column":
        heights = [height_in_column(child, width, squeeze) for child in children]
        return None if None in heights else sum(filter(None, heights)) + gap * max(len(children) - 1, 0)
    if kind == "grid":
        rows = grid_rows(box, width, None, squeeze)
        return None if rows is None else sum(rows) + gap * max(len(rows) - 1, 0)
    if kind in ("row", "stack"):
        widths = row_widths(box, width, None, squeeze)[0] if kind == "row" else [width] * len(children)
        return _tallest(children, widths, squeeze) if children else 0
    return None


def _tallest(boxes: list[Box], widths: list[float], squeeze: int) -> float | None:
    heights: list[float | None] = []
    for box, width in zip(boxes, widths, strict=True):
        height = box.props.height
        if isinstance(height, _NUMBER):
            heights.append(height)
        elif height in (None, "auto"):
            own = box.props.width if isinstance(box.props.width, _NUMBER) else width
            heights.append(natural_height(box, own, squeeze))
    return max((height for height in heights if height is not None), default=None)


def height_in_column(box: Box, width: float, squeeze: int, room: float | None = None) -> float | None:
    """None where it takes a share of what is left; or of the column, unless that has its `room` already."""
    props = box.props
    length = props.height if props.size is None else props.size
    if isinstance(length, _NUMBER):
        return length
    if isinstance(length, Share) and room is not None:
        return length.part * room
    if props.grow or length not in (None, "auto"):
        return None
    needed = natural_height(box, width if props.width is None else cross_width(box, width, None, squeeze), squeeze)
    return None if needed is None else max(needed, props.min_size)


def cross_width(box: Box, room: float, height: float | None, squeeze: int) -> float:
    """Its width in a column, stack or grid cell."""
    if box.props.width == "auto":
        return min(natural_width(box, height, squeeze), room)
    width = resolve(box.props.width, room)
    return room if width is None else width


def natural_width(box: Box, height: float | None, squeeze: int) -> float:
    key = ("width", height, squeeze)
    if (width := box.known.get(key)) is None:
        width = box.known[key] = _natural_width(box, height, squeeze)
    return width


def _natural_width(box: Box, height: float | None, squeeze: int) -> float:
    top, right, bottom, left = box.props.pad
    inner = None if height is None else max(height - top - bottom, 0)
    if box.kind == "text":
        size = max(box.style.font_size - squeeze * STEP, min(box.style.min_font_size, box.style.font_size))
        width = box.content.full_width(size) if isinstance(box.content, Paragraph) else 0
    elif box.children:
        lengths = [
            (child, child.props.width if child.props.size is None or box.kind != "row" else child.props.size)
            for child in box.children
        ]
        widths = [w if isinstance(w, _NUMBER) else natural_width(child, inner, squeeze) for child, w in lengths]
        width = sum(widths) + box.props.gap * (len(widths) - 1) if box.kind == "row" else max(widths)
    else:
        width = inner or LINE_BOX * PT * box.style.font_size
    return width + left + right


def share_out(boxes: list[Box], lengths: list[float | None], room: float) -> tuple[list[float], float]:
    """Gives each None its share of what is left. Also returns by how much the room is exceeded, or under it."""
    free = room - sum(filter(None, lengths))
    sizes = [length or 0.0 for length in lengths]
    if lengths.count(None) == 1:  # The usual case, made short.
        index = lengths.index(None)
        sizes[index] = max(free, 0, boxes[index].props.min_size)
        return sizes, sizes[index] - free
    flexible = [index for index, length in enumerate(lengths) if length is None]
    while flexible:
        unit = max(free, 0) / sum([boxes[index].props.grow or 1 for index in flexible])
        starved = [index for index in flexible if unit * (boxes[index].props.grow or 1) < boxes[index].props.min_size]
        for index in starved or flexible:
            sizes[index] = max(unit * (boxes[index].props.grow or 1), boxes[index].props.min_size)
            free -= sizes[index]
        flexible = [index for index in flexible if index not in starved] if starved else []
    return sizes, -free


def row_widths(box: Box, width: float, height: float | None, squeeze: int) -> tuple[list[float], float]:
    children = box.children
    room = width - box.props.gap * (len(children) - 1)
    lengths: list[float | None] = []
    autos = []
    for index, child in enumerate(children):
        length = child.props.width if child.props.size is None else child.props.size
        if length == "auto":
            own = child.props.height if isinstance(child.props.height, _NUMBER) else height
            lengths.append(max(natural_width(child, own, squeeze), child.props.min_size))
            autos.append(index)
        else:
            lengths.append(resolve(length, room))
    sizes, excess = share_out(children, lengths, room)
    return _charge_largest(sizes, excess, autos)


def column_heights(
    box: Box, width: float, height: float, squeeze: int, yielding: int | None = None
) -> tuple[list[float], float, int]:
    """The heights, the excess, and the squeeze that they hold for. The `yielding` child gives up its `min_size`."""
    children, first = box.children, squeeze
    room = height - box.props.gap * (len(children) - 1)
    while True:
        lengths = [height_in_column(child, width, squeeze, room) for child in children]
        if yielding is not None:
            lengths[yielding] = natural_height(children[yielding], width, squeeze)
        sizes, excess = share_out(children, lengths, room)
        if excess <= SLACK:
            if yielding is not None:
                sizes[yielding], excess = sizes[yielding] - excess, 0
            return sizes, excess, squeeze
        autos = [index for index, length in enumerate(lengths) if length and _given(children[index], room) is None]
        if squeeze >= max([most_squeeze(children[index]) for index in autos], default=0):
            # The largest is about to lose room. If it has that only by its min_size, no text need have shrunk for it.
            largest = max(autos, key=sizes.__getitem__, default=None)
            if yielding is None and largest is not None and sizes[largest] == children[largest].props.min_size:
                return column_heights(box, width, height, first, largest)
            return *_charge_largest(sizes, excess, autos), squeeze
        squeeze += 1 + squeeze // 20


def _given(box: Box, room: float) -> float | None:
    return resolve(box.props.height if box.props.size is None else box.props.size, room)


def fixed_length(box: Box) -> float:
    """What the gaps and the sizes given in mm take of a row or column."""
    sizes = [child.props.size for child in box.children]
    return sum(size for size in sizes if isinstance(size, _NUMBER)) + box.props.gap * (len(sizes) - 1)


def _charge_largest(sizes: list[float], excess: float, autos: list[int]) -> tuple[list[float], float]:
    """Takes the excess from the largest content, which then shrinks or reports itself as the misfit."""
    if excess > SLACK and autos and sizes[largest := max(autos, key=sizes.__getitem__)] > excess:
        sizes[largest] -= excess
        return sizes, 0
    return sizes, excess


def grid_cell_width(box: Box, width: float) -> tuple[int, float]:
    columns = box.props.columns or max(len(box.children), 1)
    return columns, max((width - box.props.gap * (columns - 1)) / columns, 0)


def grid_rows(box: Box, width: float, height: float | None, squeeze: int) -> list[float] | None:
    columns, cell = grid_cell_width(box, width)
    rows = [box.children[start : start + columns] for start in range(0, len(box.children), columns)]
    wanted = box.props.row_height
    if wanted == "auto":
        return [_tallest(row, [cell] * len(row), squeeze) or cell for row in rows]
    if isinstance(wanted, _NUMBER) or not rows:
        return [resolve(wanted, 0) or 0] * len(rows)
    if height is None:
        return None
    room = max(height - box.props.gap * (len(rows) - 1), 0)
    return [resolve(wanted, room) or room / len(rows)] * len(rows)
