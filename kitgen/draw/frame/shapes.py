"""Lengths, rectangles and shapes."""

from typing import NamedTuple

PT = 25.4 / 72
POINTS_IN_A_PIXEL = 0.75
# An eighth of an inch: the bleed that print shops ask for.
SHOP_BLEED = 3.175
# A regular hexagon's width from side to side, as a share of its length from point to point.
HEXAGON_WIDTH = 3**0.5 / 2
_NEAR = 0.01


class Rect(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    def grown(self, by: float) -> "Rect":
        return Rect(self.x - by, self.y - by, self.width + 2 * by, self.height + 2 * by)

    def holds(self, other: "Rect") -> bool:
        (x, y, width, height), (left, top, wide, high) = self, other
        across, down = left - x, top - y
        return -_NEAR <= across <= width - wide + _NEAR and -_NEAR <= down <= height - high + _NEAR

    def meets(self, other: "Rect") -> bool:
        return self.x < other.right and other.x < self.right and self.y < other.bottom and other.y < self.bottom


class Gradient(NamedTuple):
    """Colours evenly spread from `start` to `end`, which are points in the frame. Beyond them the end colours go on."""

    colors: tuple[str, ...]
    start: tuple[float, float]
    end: tuple[float, float]


class Shape(NamedTuple):
    """A rectangle with corners of `radius`; an ellipse; a polygon; or lines.

    `points` are shares of `box`. Lines take them in pairs.
    """

    box: Rect
    fill: str | Gradient | None = None
    stroke: str | None = None
    weight: float = 0.25
    kind: str = "rect"
    radius: float = 0
    dashed: bool = False
    points: tuple[tuple[float, float], ...] = ()


def rule(x1: float, y1: float, x2: float, y2: float, color: str, weight: float = 0.15, dashed: bool = False) -> Shape:
    """A straight line."""
    points = ((0, 0), (1, 1)) if (x2 - x1) * (y2 - y1) >= 0 else ((0, 1), (1, 0))
    return Shape(
        Rect(min(x1, x2), min(y1, y2), abs(x2 - x1), abs(y2 - y1)), None, color, weight, "lines", 0, dashed, points
    )
