"""Where a piece that is larger than the paper is parted: between its cells, and in a honeycomb along their edges."""

import math
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from kitgen.draw.frame import HEXAGON_WIDTH, Frame, Item, Placed, Rect, Shape, Text
from kitgen.draw.frame.reach import reach

Point = tuple[float, float]
_SLACK = 0.01
_MOST_BESIDE = 2000


class Join(NamedTuple):
    """A cut through the piece, from `low` to `high` along its axis. `harm` counts what it cuts through.

    `bends` are its points, with that axis first; a straight one has none. `is_tight` says that it touches a cell.
    """

    low: float
    high: float
    harm: int = 0
    is_tight: bool = False
    bends: tuple[Point, ...] = ()

    def crosses(self, box: Rect, axis: int) -> bool:
        """Judged by the bends that lie beside the box, and the nearest on each side."""
        start, end = box[1 - axis], box[1 - axis] + box[3 - axis]
        first, last = (bisect_left(self.bends, edge, key=lambda bend: bend[1]) for edge in (start, end))
        near = [at for at, _ in self.bends[max(first - 1, 0) : last + 1]]
        return box[axis] + _SLACK < max(near) and min(near) < box[axis] + box[axis + 2] - _SLACK

    def path(self, length: float) -> list[Point]:
        """From one edge of the piece to the other."""
        first, last = (self.bends[0][0], self.bends[-1][0]) if self.bends else (self.low, self.low)
        return [(first, 0), *((at, min(max(along, 0), length)) for at, along in self.bends), (last, length)]


class Drawn(NamedTuple):
    """The boxes of all on a piece, with text twice, as it is worse to cut. A honeycomb's cells are the squares."""

    boxes: list[Rect]
    honeycomb: list[Rect]
    around_it: list[Rect]


def drawn_on(frame: Frame) -> Drawn:
    found = list(_boxes(frame))
    combs = [cells for _, cells in found if cells]
    comb = max(combs, key=len, default=None)
    return Drawn([box for box, _ in found], comb or [], [box for box, cells in found if cells is not comb])


def _boxes(
    frame: Frame, parents: tuple[Placed, ...] = (), comb: list[Rect] | None = None
) -> Iterator[tuple[Rect, list[Rect] | None]]:
    """Each with the cells of the honeycomb that it is in."""

    def on_piece(item: Item) -> Rect:
        if any(parent.turn for parent in parents):
            for parent in reversed(parents):
                item = parent._replace(frame=parent.frame.with_items([item]), clip=None)
            return reach([item]) or item.box
        box = item.box
        for parent in reversed(parents):
            box = parent.outward(box)
        return box

    if getattr(frame.origin, "kind", "") == "hexes" and not comb and not any(parent.turn for parent in parents):
        cells = [on_piece(item) for item in frame.items if isinstance(item, Placed)]
        comb = cells if len({(round(c.width, 2), round(c.height, 2)) for c in cells}) == 1 < len(cells) else None
    for item in frame.items:
        if isinstance(item, Placed):
            yield from _boxes(item.frame, (*parents, item), comb)
        elif not (isinstance(item, Shape) and item.kind == "lines"):  # Roads between cells are bound to be cut.
            yield from [(on_piece(item), comb)] * (2 if isinstance(item, Text) else 1)


def joins(drawn: Drawn, axis: int, length: float, most: float) -> list[Join]:
    """With both ends of the piece. It takes the fewest parts; or one more, if that spares every cell."""
    fewest = math.ceil(length / most - 1e-9)
    harm = _Harm(drawn.boxes, axis, most)
    edges = sorted({0, length, *harm.starts, *harm.ends})
    between = ((a + b) / 2 for a, b in pairwise(edges) if b - a > 4 * _SLACK)
    straight = [*(Join(at, at, harm(at), True) for at in edges), *(Join(at, at, harm(at)) for at in between)]
    # The best of each mm is enough, and keeps a crowded piece quick.
    spots = {round(one.low): one for one in sorted(straight, key=lambda one: one[2:4], reverse=True)}
    even = (length * n / parts for parts in (fewest, fewest + 1) for n in range(1, parts))
    options = [*spots.values(), *(Join(at, at, harm(at), at in edges) for at in even)]
    beside = [box for box in drawn.around_it if box[axis + 2] <= most][:_MOST_BESIDE]
    options += (_led_out(zigzag, beside, axis) for zigzag in _zigzags(drawn.honeycomb, axis))
    options = sorted(one for one in options if one.low > 1 and one.high < length - 1)
    best, clean = _best(options, length, most), _best([one for one in options if not one.harm], length, most)
    return clean if clean and len(clean) <= len(best) + 1 else best


def _led_out(zigzag: Join, boxes: Sequence[Rect], axis: int) -> Join:
    """With its harm. Past the honeycomb, each end steps aside to where it crosses the least, as between spaces."""

    def end(at: float, along: float, beyond: list[Rect]) -> Point:
        harm, spread = _Harm(beyond, axis, math.inf), zigzag.high - zigzag.low
        return min((at, *(zigzag.low + spread * n / 40 for n in range(41))), key=harm), along

    first, last = zigzag.bends[0], zigzag.bends[-1]
    before = [box for box in boxes if box[1 - axis] < first[1]]
    after = [box for box in boxes if box[1 - axis] + box[3 - axis] > last[1]]
    led = zigzag._replace(bends=(end(*first, before), *zigzag.bends, end(*last, after)))
    return led._replace(harm=sum(led.crosses(box, axis) for box in boxes))


class _Harm:
    """How many boxes a cut goes through. One that no page could hold is the ground, and no cell."""

    def __init__(self, boxes: Sequence[Rect], axis: int, most: float) -> None:
        spans = [(box[axis], box[axis] + box[axis + 2]) for box in boxes if 2 * _SLACK < box[axis + 2] <= most]
        self.starts, self.ends = sorted(start for start, _ in spans), sorted(end for _, end in spans)

    def __call__(self, at: float) -> int:
        return bisect_left(self.starts, at - _SLACK) - bisect_right(self.ends, at + _SLACK)


def _best(options: Sequence[Join], length: float, most: float) -> list[Join]:
    """The fewest parts; then the least harm; then the most even parts. It is empty if there is no way."""
    ways: list[tuple[tuple[float, ...], list[Join]]] = [((0, 0, 0, 0), [Join(0, 0)])]
    for join in (*options, Join(length, length)):
        start = bisect_left(ways, join.high - most - 1e-6, key=lambda way: way[1][-1].low)
        reached = [
            ((parts + 1, harm + join.harm, tight + join.is_tight, spread + (join.high - way[-1].low) ** 2), way)
            for (parts, harm, tight, spread), way in ways[start:]
            if way[-1].high < join.low
        ]
        if reached:
            cost, way = min(reached, key=lambda one: one[0])
            ways.append((cost, [*way, join]))
    return ways[-1][1] if ways[-1][1][-1].low == length else []


def _zigzags(cells: Sequence[Rect], axis: int) -> Iterator[Join]:
    """Along the middle of the gaps. Where a row or column is short, they go on as if it were whole."""
    middles = sorted((round(cell.y + cell.height / 2, 4), cell.x + cell.width / 2) for cell in cells)
    steps = [math.dist(a, b) for a, b in pairwise(middles)]
    if not steps or (pitch := min(steps)) > cells[0].width * 1.2:
        return
    (top, origin), down, xs = middles[0], pitch * HEXAGON_WIDTH, [x for _, x in middles]
    rows = range(round((middles[-1][0] - top) / down) + 1)
    # Counted in half cells from the first one's middle. A row has its middles on every second.
    halves = range(round((min(xs) - origin) / pitch * 2) - 1, round((max(xs) - origin) / pitch * 2) + 2)

    def corner(half: int, y: float) -> Point:
        return (y, origin + half * pitch / 2) if axis else (origin + half * pitch / 2, y)

    if axis:
        paths = [[corner(h, top + (row + (1 if (h + row) % 2 else 2) / 3) * down) for h in halves] for row in rows[:-1]]
    else:
        paths = [
            [corner(h + (h + row + 1) % 2, top + (row + way / 3) * down) for row in rows for way in (-1, 1)]
            for h in halves[1:-2]
        ]
        # Each goes on past the points of the first and last rows.
        paths = [[(p[0][0], p[0][1] - down / 3), *p, (p[-1][0], p[-1][1] + down / 3)] for p in paths]
    yield from (Join(min(path)[0], max(path)[0], bends=tuple(path)) for path in paths)
