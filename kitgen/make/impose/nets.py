"""What is cut out to make a standee, a die or a dial. Cuts are solid and have scissors; folds are dashed."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from kitgen.color import GREY, INK, WHITE
from kitgen.draw.frame import Frame, Item, Placed, Rect, Shape, place_in, rule
from kitgen.make.impose.cut_marks import SCISSORS, scissors
from kitgen.make.impose.outlines import polygon

Point = tuple[float, float]
_GLUED = "#e4e6ea"
# Each face's column and row. Those whose numbers add up to 7 end up opposite.
_CROSS = ((1, 0), (0, 1), (1, 1), (3, 1), (2, 1), (1, 2))
# The wheel shows all round the cover, for a thumb to turn it.
_RIM = 3
_BRIDGE = 2.5
_PIN = 1.5


def _cut(shape: Shape) -> Shape:
    return shape._replace(fill=None, stroke=INK, weight=0.25)


def _folds(lines: Sequence[tuple[float, float, float, float]]) -> list[Item]:
    """The white keeps a fold dashed on any colour, and where a face's own border runs along it."""
    return [*(rule(*line, WHITE, 0.4) for line in lines), *(rule(*line, GREY, 0.2, dashed=True) for line in lines)]


def standee(front: Frame, back: Frame) -> Frame:
    """A strip that folds at the figure's head. Its two ends are glued one on the other, as the base."""
    width, height = front.width, front.height
    base = min(max(height * 0.45, 10), height, 40)
    top, head, foot = base, base + height, base + 2 * height
    strip = Rect(0, 0, width, foot + base)
    items: list[Item] = [
        Shape(Rect(0, foot, width, base), _GLUED),
        Placed(back, 0, top, 180, clip=Shape(back.box)),
        Placed(front, 0, head, clip=Shape(front.box)),
        *_folds([(0, y, width, y) for y in (top, head, foot)]),
        _cut(Shape(strip)),
        *scissors(min(2.5, width / 2), 2.2),
    ]
    return Frame(width, strip.height, items)


def die(faces: Sequence[Frame]) -> Frame:
    """A cross of six faces, with a tab for each of the seven edges that are glued."""
    side = faces[0].width
    tab = min(side * 0.35, 9)
    whole = Rect(0, 0, 4 * side + tab, 3 * side)

    def edge(y: float, way: int) -> list[Point]:
        points: list[Point] = []
        for column in range(4):
            reach, slope = (side, 0) if column == 1 else (tab, tab)
            left, far = column * side, y + way * reach
            points += [(left, y), (left + slope, far), (left + side - slope, far)]
        return [*points, (4 * side, y)]

    end = [(whole.width, side + tab), (whole.width, 2 * side - tab)]
    outline = polygon([*edge(side, -1), *end, *edge(2 * side, 1)[::-1]], whole)
    items: list[Item] = [outline._replace(fill=_GLUED)]
    for face, (column, row) in zip(faces, _CROSS, strict=True):
        items += [Shape(Rect(column * side, row * side, side, side), WHITE)]
        items += [Placed(face, column * side, row * side, clip=Shape(face.box))]
    across = [(0, y, 4 * side, y) for y in (side, 2 * side)]
    items += _folds([*across, *((c * side, side, c * side, 2 * side) for c in range(1, 5))])
    return Frame(whole.width, whole.height, [*items, _cut(outline), *scissors(side - 2.2, min(side / 3, 2.2))])


class Dial(NamedTuple):
    """A wheel of so many `steps`, under a smaller cover. Its rectangles are measured from the cover's corner."""

    size: float
    steps: int

    @property
    def cover(self) -> float:
        return self.size - 2 * _RIM

    @property
    def window(self) -> Rect:
        """The largest square whose neighbours on the wheel stay out of it, however the values are set in them."""
        outer, spread = self.cover / 2 - _BRIDGE, math.tan(math.pi / max(self.steps, 3))
        side = min(2 * outer * spread / (1 + 2 * spread), outer * 0.5)
        side *= math.sqrt(max(outer**2 - side**2 / 4, 0)) / outer
        top = math.sqrt(outer**2 - side**2 / 4)
        return Rect((self.cover - side) / 2, self.cover / 2 - top, side, side)

    @property
    def pin(self) -> Rect:
        return Rect(self.cover / 2, self.cover / 2, 0, 0).grown(_PIN)

    def wheel(self, values: Sequence[Frame], rim: str) -> Frame:
        """Each value is upright when it is at the top."""
        disc, window = Shape(Rect(0, 0, self.size, self.size), kind="ellipse"), self.window
        reach = self.cover / 2 - window.y - window.height / 2
        items: list[Item] = [disc._replace(fill=rim), disc._replace(box=disc.box.grown(-_RIM - 0.5), fill=WHITE)]
        for index, value in enumerate(values):
            turn = 360 * index / self.steps
            x, y = (self.size / 2 + reach * way for way in (_sin(turn), -_sin(turn + 90)))
            items.append(place_in(value, Rect(x, y, 0, 0), turn))
        return Frame(
            self.size, self.size, [*items, *_hole(self.pin._replace(x=self.pin.x + _RIM, y=self.pin.y + _RIM))]
        )

    def net(self, cover: Frame, wheel: Frame) -> Frame:
        disc, window = Shape(cover.box, kind="ellipse"), self.window
        front: list[Item] = [Placed(cover, clip=disc), Shape(window, WHITE), _cut(Shape(window)), _cut(disc)]
        front += scissors(*_middle(window), min(SCISSORS, window.width * 0.7))
        items: list[Item] = [
            Placed(Frame(cover.width, cover.height, [*front, *_hole(self.pin)]), 0, _RIM),
            Placed(wheel, self.cover + _RIM),
            _cut(Shape(wheel.box._replace(x=self.cover + _RIM), kind="ellipse")),
            *scissors(self.cover + _RIM / 2, self.size * 0.2),
        ]
        return Frame(self.cover + _RIM + self.size, self.size, items)

    def made(self, cover: Frame, wheel: Frame) -> Frame:
        """As it lies on the table, with its first value in the window."""
        disc, window = Shape(cover.box, kind="ellipse"), self.window
        seen = Shape(window._replace(x=window.x + _RIM, y=window.y + _RIM))
        edge = Shape(cover.box._replace(x=_RIM, y=_RIM), None, WHITE, 0.3, "ellipse")
        items: list[Item] = [Placed(wheel), Placed(cover, _RIM, _RIM, clip=disc), edge, Placed(wheel, clip=seen)]
        return Frame(
            self.size, self.size, [*items, Shape(Rect(*_middle(wheel.box), 0, 0).grown(_PIN), GREY, kind="ellipse")]
        )


def _sin(degrees: float) -> float:
    return math.sin(math.radians(degrees))


def _middle(box: Rect) -> Point:
    return box.x + box.width / 2, box.y + box.height / 2


def _hole(box: Rect) -> list[Item]:
    x, y = _middle(box)
    cross = rule(box.x, y, box.right, y, INK), rule(x, box.y, x, box.bottom, INK)
    return [Shape(box, WHITE, INK, kind="ellipse"), *cross]
