"""Where the elements of a `ring` or of `hexes` lie."""

import math
from typing import NamedTuple

from kitgen.draw.frame import HEXAGON_WIDTH, Rect
from kitgen.draw.layout.box import Box
from kitgen.draw.layout.measure import SLACK, resolve


class Pattern(NamedTuple):
    """A cell and a turn for each element. `trouble` says what does not fit, and `hint` what to do."""

    cells: list[Rect]
    turns: list[float]
    trouble: str = ""
    hint: str = ""


def ring(box: Box, room: Rect) -> Pattern:
    """Clockwise from the top. Elements are as large as they can be, unless they have a width or height."""
    count, across, gap = len(box.children), min(room.width, room.height), box.props.gap
    angles = [2 * math.pi * index / count for index in range(count)]
    are_round = all(child.props.shape == "circle" for child in box.children)

    def radius(width: float, height: float) -> float:
        if box.props.outwards and not are_round:  # Its outer corners stay inside the circle.
            return math.sqrt(max(across**2 - width**2, 0)) / 2 - height / 2
        return (across - max(width, height)) / 2

    def fits(width: float, height: float, gap: float) -> bool:
        reach, half = radius(width, height), math.pi / count
        if count == 1 or reach <= 0:
            return reach >= 0 and count == 1
        if are_round:
            return 2 * reach * math.sin(half) >= min(width, height) + gap
        if box.props.outwards:
            return 2 * (reach - height / 2) * math.sin(half) >= width * math.cos(half) + gap
        step = 2 * reach * math.sin(half)
        ways = ((abs(math.cos(angle + half)), abs(math.sin(angle + half))) for angle in angles)
        return all(step * x >= width + gap or step * y >= height + gap for x, y in ways)

    side, too_large = 0.0, across / 3
    for _ in range(20):
        trial = (side + too_large) / 2
        side, too_large = (trial, too_large) if fits(trial, trial, gap) else (side, trial)
    width = max(resolve(child.props.width, side) or side for child in box.children)
    height = max(resolve(child.props.height, side) or side for child in box.children)
    is_given = any(isinstance(n, int | float) for one in box.children for n in (one.props.width, one.props.height))
    width, height = (width, height) if is_given else (side, side)
    reach, left, top = radius(width, height), room.x + (room.width - width) / 2, room.y + (room.height - height) / 2
    cells = [Rect(left + reach * math.sin(angle), top - reach * math.cos(angle), width, height) for angle in angles]
    turns = [round(math.degrees(angle), 6) * box.props.outwards for angle in angles]
    if side and fits(width - SLACK, height - SLACK, 0):
        return Pattern(cells, turns)
    return Pattern(cells, turns, f"{count} elements overlap in a ring", "make them smaller, or the ring larger")


def hexes(box: Box, room: Rect) -> Pattern:
    """The largest hexagons that fit, each with a point at the top. A cell is the square around its hexagon."""
    count, gap = len(box.children), box.props.gap
    columns = box.props.columns or math.ceil(math.sqrt(count))
    lengths = box.props.rows or (columns,) * math.ceil(count / columns)
    spots, start = list[tuple[float, int]](), 0.0
    for row, length in enumerate(lengths):
        centred = (max(lengths) - length) / 2
        start = centred + 0.5 * bool(row and not (centred - start) % 1)  # A row lies in the hollows of the one above.
        spots += ((start + column, row) for column in range(min(length, count - len(spots))))
    first, last, lowest = min(x for x, _ in spots), max(x for x, _ in spots), spots[-1][1]
    # From the middle of one to the middle of the next.
    pitch = min(
        (room.width + gap) / (last - first + 1),
        (room.height + gap / HEXAGON_WIDTH) / (lowest * HEXAGON_WIDTH + 1 / HEXAGON_WIDTH),
    )
    side = max(pitch - gap, 0) / HEXAGON_WIDTH
    left = room.x + (room.width - (first + last) * pitch - side) / 2
    top = room.y + (room.height - lowest * pitch * HEXAGON_WIDTH - side) / 2
    cells = [Rect(left + x * pitch, top + row * pitch * HEXAGON_WIDTH, side, side) for x, row in spots]
    if len(cells) < count:
        trouble = f"there are {count} elements, and rows: has room for {len(cells)}"
        return Pattern(cells, [0] * len(cells), trouble, "lengthen a row, or add one")
    return Pattern(cells, [0] * count, "" if side else "the gaps leave no room for the hexes", "lower the gap")
