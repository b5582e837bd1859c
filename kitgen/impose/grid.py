"""Decides where each piece and its back go on the paper. This is geometry alone."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from kitgen.diagnostics import Invalid
from kitgen.frame import Rect

# Home printers cannot reach the outer quarter inch.
MARGIN = 6.35
GUTTER = 2
_BETWEEN_SIZES = 7

Dimensions = tuple[float, float]


@dataclass(frozen=True)
class Setup:
    """How pieces are put on paper. `offset` moves the backs right and down."""

    paper: Dimensions
    backs: str = "none"
    flip: str = "long"
    offset: Dimensions = (0, 0)
    bleed: float = 0
    gap: float = 0
    margin: float = MARGIN


class Slot(NamedTuple):
    """Piece number `piece` has its trim box here, turned by `turn` degrees."""

    piece: int
    box: Rect
    turn: int


@dataclass
class Sheet:
    width: float
    height: float
    slots: list[Slot] = field(default_factory=list)


def _fitting(room: float, length: float, setup: Setup) -> int:
    # Three poker cards fill Letter's height exactly, which floating point just misses.
    return max(int((room + setup.gap + 1e-6) / (length + 2 * setup.bleed + setup.gap)), 0)


def _room_across(width: float, setup: Setup) -> float:
    return width / 2 - GUTTER - setup.margin if setup.backs == "fold" else width - 2 * setup.margin


def _capacity(page: Dimensions, size: Dimensions, setup: Setup) -> int:
    return _fitting(_room_across(page[0], setup), size[0], setup) * _fitting(page[1] - 2 * setup.margin, size[1], setup)


def fits(size: Dimensions, setup: Setup) -> bool:
    return any(_capacity(page, size, setup) for page in (setup.paper, setup.paper[::-1]))


def plan(sizes: Sequence[Dimensions], setup: Setup) -> list[Sheet]:
    """Pieces of one size share a grid, so that every cut runs straight through; the next size starts below it."""
    groups: dict[Dimensions, list[int]] = {}
    for index, size in enumerate(sizes):
        groups.setdefault(size if size[0] <= size[1] else size[::-1], []).append(index)
    sheets: list[Sheet] = []
    top = 0.0
    for members in groups.values():
        size = Counter(sizes[index] for index in members).most_common(1)[0][0]
        ways = [(page, way) for way in (size, size[::-1]) for page in (setup.paper, setup.paper[::-1])]
        # Folded pages may hold more with the pieces turned, since the fold always runs down the page.
        page, best = max(ways if setup.backs == "fold" else ways[:2], key=lambda way: _capacity(way[0], way[1], setup))
        if not _capacity(page, best, setup):
            beside = " beside its back" if setup.backs == "fold" else ""
            message = f"a piece of {size[0]:g} × {size[1]:g} mm does not fit on the paper{beside}"
            raise Invalid(message, "use larger paper, or a smaller size or bleed", "too-large")
        top += _BETWEEN_SIZES
        done, way = 0, size
        while done < len(members):
            sheet = sheets[-1] if sheets else Sheet(0, 0)
            across = _fitting(_room_across(sheet.width, setup), way[0], setup)
            if not (across and _fitting(sheet.height - setup.margin - top, way[1], setup)):
                way = best
                rows = _fitting(page[1] - 2 * setup.margin, way[1], setup)
                top = (page[1] - _span(rows, way[1], setup)) / 2
                sheets.append(Sheet(*page))
                continue
            span = _span(across, way[0], setup)
            left = sheet.width / 2 - GUTTER - span if setup.backs == "fold" else (sheet.width - span) / 2
            pitch = way[0] + 2 * setup.bleed + setup.gap
            for column, index in enumerate(members[done : done + across]):
                box = Rect(left + setup.bleed + column * pitch, top + setup.bleed, *way)
                sheet.slots.append(Slot(index, box, 0 if sizes[index] == way else 270))
            done += across
            top += way[1] + 2 * setup.bleed + setup.gap
    return sheets


def _span(count: int, length: float, setup: Setup) -> float:
    return count * (length + 2 * setup.bleed + setup.gap) - setup.gap


def behind(slot: Slot, sheet: Sheet, setup: Setup) -> Slot:
    """Where a back must stand to lie behind `slot`, with its top behind the front's top."""
    x, y, width, height = slot.box
    if setup.backs == "fold":
        return Slot(slot.piece, Rect(sheet.width - x - width, y, width, height), -slot.turn % 360)
    right, down = setup.offset
    if (setup.flip == "long") == (sheet.width <= sheet.height):
        return Slot(slot.piece, Rect(sheet.width - x - width + right, y + down, width, height), -slot.turn % 360)
    return Slot(slot.piece, Rect(x + right, sheet.height - y - height + down, width, height), (180 - slot.turn) % 360)
