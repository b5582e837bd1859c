"""Decides where each piece and its back go on the paper. This is geometry alone."""

import math
from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from kitgen.diagnostics import Invalid
from kitgen.draw.frame import HEXAGON_WIDTH, Rect
from kitgen.make.impose.outlines import cut_line

# Home printers cannot reach the outer quarter inch.
MARGIN = 6.35
GUTTER = 2
_BETWEEN_SIZES = 7

Dimensions = tuple[float, float]


class Setup(NamedTuple):
    """How pieces are put on paper. `offset` moves the backs right and down.

    It `packs` pieces that are cut out one by one, so that no cut need run straight through.
    """

    paper: Dimensions
    backs: str = "none"
    flip: str = "long"
    offset: Dimensions = (0, 0)
    bleed: float = 0
    gap: float = 0
    margin: float = MARGIN
    saves_ink: bool = False
    packs: bool = False


class Slot(NamedTuple):
    """Piece number `piece` has its trim box here, turned by `turn` degrees."""

    piece: int
    box: Rect
    turn: int


@dataclass(eq=False)
class Sheet:
    width: float
    height: float
    slots: list[Slot] = field(default_factory=list)


class _Rows(NamedTuple):
    """Pieces of one size in rows. In `nested` rows of hexagons, every second row starts half a piece further on."""

    size: Dimensions
    nested: bool
    setup: Setup

    def pitch(self, axis: int) -> float:
        """From one piece to the next: across for axis 0, and down for axis 1."""
        space = 2 * self.setup.bleed + self.setup.gap
        if not self.nested:
            return self.size[axis] + space
        return (cut_line(Rect(0, 0, *self.size), "hexagon").box.width + space) * (HEXAGON_WIDTH if axis else 1)

    def span(self, count: float, axis: int) -> float:
        return (count - 1) * self.pitch(axis) + self.size[axis] + 2 * self.setup.bleed

    def fitting(self, room: float, axis: int) -> int:
        # Three poker cards fill Letter's height exactly, which floating point just misses.
        return max(math.floor((room + 1e-6 - self.span(1, axis)) / self.pitch(axis)) + 1, 0)

    def across(self, width: float, row: int) -> int:
        margin = self.setup.margin
        room = width / 2 - GUTTER - margin if self.setup.backs == "fold" else width - 2 * margin
        return self.fitting(room - self.indent(row), 0)

    def indent(self, row: int) -> float:
        return self.pitch(0) / 2 if self.nested and row % 2 else 0

    def down(self, height: float) -> int:
        return self.fitting(height - 2 * self.setup.margin, 1)

    def capacity(self, page: Dimensions) -> int:
        return sum(self.across(page[0], row) for row in range(self.down(page[1])))

    def left(self, width: float, row: int) -> float:
        """Where the first piece of a row starts."""
        span = max(self.indent(n) + self.span(self.across(width, n), 0) for n in (0, 1))
        start = width / 2 - GUTTER - span if self.setup.backs == "fold" else (width - span) / 2
        return start + self.indent(row) + self.setup.bleed


def fits(size: Dimensions, setup: Setup) -> bool:
    return any(_Rows(size, False, setup).capacity(page) for page in (setup.paper, setup.paper[::-1]))


def _best_way(size: Dimensions, is_hexagon: bool, setup: Setup) -> tuple[Dimensions, _Rows]:
    """The page, and the rows on it, that hold the most."""
    # Folded pages may hold more with the pieces turned, since the fold always runs down the page.
    ways = [_Rows(way, False, setup) for way in ((size, size[::-1]) if setup.backs == "fold" else (size,))]
    if is_hexagon:
        ways.insert(0, _Rows((min(size), max(size)), True, setup))
    options = [(page, rows) for rows in ways for page in (setup.paper, setup.paper[::-1])]
    page, best = max(options, key=lambda option: option[1].capacity(option[0]))
    if not best.capacity(page):
        beside = " beside its back" if setup.backs == "fold" else ""
        message = f"a piece of {size[0]:g} × {size[1]:g} mm does not fit on the paper{beside}"
        hint = "use larger paper, or a smaller size or bleed" + "; or pass --backs duplex" * bool(beside)
        raise Invalid(message, hint, "too-large")
    return page, best


def plan(sizes: Sequence[Dimensions], setup: Setup, hexagons: Collection[int] = ()) -> list[Sheet]:
    """Pieces of one size share a grid, so that every cut runs straight through; the next size starts below it.

    The pieces whose numbers are in `hexagons` are nested.
    """
    groups: dict[tuple[Dimensions, bool], list[int]] = {}
    for index, size in enumerate(sizes):
        groups.setdefault((size if size[0] <= size[1] else size[::-1], index in hexagons), []).append(index)
    sheets: list[Sheet] = []
    bottom, few = 0.0, list[int]()
    for (_, is_hexagon), members in groups.items():
        size = Counter(sizes[index] for index in members).most_common(1)[0][0]
        page, best = _best_way(size, is_hexagon, setup)
        if setup.packs and setup.backs != "fold" and len(groups) > 1 and len(members) < max(best.across(page[0], 0), 2):
            few += members
            continue
        rows = best if best.nested else best._replace(size=size)
        done, row, top = 0, 0, bottom + setup.gap + _BETWEEN_SIZES
        while done < len(members):
            sheet = sheets[-1] if sheets else Sheet(0, 0)
            if (boxes := _row(rows, sheet.width, sheet.height, row, top)) is None:
                rows, row, top = best, 0, (page[1] - best.span(best.down(page[1]), 1)) / 2
                sheets.append(Sheet(*page))
                continue
            for index, box in zip(members[done : done + len(boxes)], boxes, strict=False):
                sheet.slots.append(Slot(index, box, 0 if sizes[index] == rows.size else 270))
            done, row, top, bottom = done + len(boxes), row + 1, top + rows.pitch(1), top + rows.span(1, 1)
    _pack({index: sizes[index] for index in few}, sheets, bottom, setup)
    return sheets


def _pack(sizes: dict[int, Dimensions], sheets: list[Sheet], bottom: float, setup: Setup) -> None:
    """Sizes of which there are too few for a row. Each takes the first free corner that it fits, the highest first."""
    space, margin = setup.gap + 1, setup.margin
    free = [(sheet, _inside(sheet, margin, bottom + space)) for sheet in sheets[-1:]]
    for index, size in sorted(sizes.items(), key=lambda item: -item[1][1]):
        ways = ((one, way) for way in (size, size[::-1]) for one in free if one[1].holds(Rect(*one[1][:2], *way)))
        spot, (width, height) = next(ways, (None, size))
        if spot is None:
            pages = (setup.paper, setup.paper[::-1])
            sheets.append(sheet := Sheet(*next(page for page in pages if _Rows(size, False, setup).capacity(page))))
            free.append(spot := (sheet, _inside(sheet, margin, margin)))
        sheet, room = spot
        sheet.slots.append(Slot(index, Rect(room.x, room.y, width, height), 0 if (width, height) == size else 270))
        beside = Rect(room.x + width + space, room.y, room.width - width - space, height)
        below = Rect(room.x, room.y + height + space, room.width, room.height - height - space)
        at = free.index(spot)
        free[at : at + 1] = [(sheet, part) for part in (beside, below) if min(part.width, part.height) > 0]


def _inside(sheet: Sheet, margin: float, top: float) -> Rect:
    return Rect(margin, top, sheet.width - 2 * margin, sheet.height - margin - top)


@lru_cache(maxsize=256)  # Page after page has the same rows.
def _row(rows: _Rows, width: float, height: float, row: int, top: float) -> tuple[Rect, ...] | None:
    """The trim boxes of one row on a page of this size, or None if the page is full."""
    if not (rows.across(width, 0) and rows.fitting(height - rows.setup.margin - top, 1)):
        return None
    left, y = rows.left(width, row), top + rows.setup.bleed
    return tuple(Rect(left + column * rows.pitch(0), y, *rows.size) for column in range(rows.across(width, row)))


def behind(slot: Slot, sheet: Sheet, setup: Setup) -> Slot:
    """Where a back must stand to lie behind `slot`, with its top behind the front's top."""
    x, y, width, height = slot.box
    if setup.backs == "fold":
        return Slot(slot.piece, Rect(sheet.width - x - width, y, width, height), -slot.turn % 360)
    right, down = setup.offset
    if (setup.flip == "long") == (sheet.width <= sheet.height):
        return Slot(slot.piece, Rect(sheet.width - x - width + right, y + down, width, height), -slot.turn % 360)
    return Slot(slot.piece, Rect(x + right, sheet.height - y - height + down, width, height), (180 - slot.turn) % 360)
