"""The net of a tuck box: in one piece where the paper allows, else in two to glue."""

from collections.abc import Sequence
from typing import NamedTuple

from kitgen.color import GREY, INK, WHITE
from kitgen.draw.frame import Frame, Item, Placed, Rect, Shape, place_in, rule
from kitgen.draw.text.typesetter import Typesetter
from kitgen.make.impose.outlines import polygon
from kitgen.words import Words

# For each kind of sleeve: a card's thickness in it, and what it adds to the width and height.
SLEEVES = {"none": (0.33, 0.0), "thin": (0.40, 3.0), "thick": (0.53, 4.0)}
_PLAY = 1.5
_GLUE = 9
_TUCK = 14
_THINNEST = 7

Point = tuple[float, float]


class BoxSize(NamedTuple):
    width: float
    height: float
    depth: float


class Panels(NamedTuple):
    """`side` is as long as the box is high, and `end` as long as it is wide; both read along their length."""

    front: Frame
    back: Frame
    side: Frame
    end: Frame


def box_size(card: tuple[float, float], count: int, sleeves: str, stack: float | None) -> BoxSize:
    thickness, extra = SLEEVES[sleeves]
    depth = max((stack or count * thickness) + _PLAY, _THINNEST)
    return BoxSize(min(card) + extra + _PLAY, max(card) + extra + _PLAY, round(depth, 1))


def nets(size: BoxSize, panels: Panels, split: bool, typesetter: Typesetter, words: Words) -> list[Frame]:
    """The lid hinges on the back and the bottom on the front, so that each half has one of them."""
    halves = [(panels.back, True), (panels.front, False)]
    hint = words("box_glue_half" if split else "box_glue")
    return [_net(size, panels, group, hint, typesetter) for group in ([halves[:1], halves[1:]] if split else [halves])]


def _net(
    size: BoxSize, panels: Panels, faces: Sequence[tuple[Frame, bool]], hint: str, typesetter: Typesetter
) -> Frame:
    width, height, depth = size
    dust, glue = min(depth * 0.9, width / 2 - 1, 16), min(_GLUE, depth - 1)
    reach = [max([depth + _TUCK if lid == upper else dust for _, lid in faces]) for upper in (True, False)]
    top, bottom = reach[0], reach[0] + height
    art: list[Item] = []
    folds: list[Shape] = []
    edges: dict[int, list[Point]] = {-1: [(0, top + 4)], 1: [(0, bottom - 4)]}
    x = glue
    for face, lid in faces:
        side = x + width
        art += [Placed(face, x, top), place_in(panels.side, Rect(side, top, depth, height), 90)]
        art.append(place_in(panels.end, Rect(x, top - depth if lid else bottom, width, depth), 180 if lid else 0))
        folds += [_fold(x, top, x, bottom), _fold(side, top, side, bottom)]
        for way, y in ((-1, top), (1, bottom)):
            edge = edges[way]
            edge.append((x, y))
            if lid == (way < 0):
                near, far = y + way * depth, y + way * (depth + _TUCK)
                shoulder = [(0, near), (0.6, near), (0.6, far - way * 7), (2.2, far - way * 2.2), (7, far)]
                edge += [(x + dx, py) for dx, py in shoulder] + [(side - dx, py) for dx, py in reversed(shoulder)]
                folds += [_fold(x, y, side, y), _fold(x, near, side, near)]
            elif way < 0:
                edge += [
                    (x + width / 2 + dx, y + dy)
                    for dx, dy in ((-9, 0), (-7.5, 3), (-4, 5), (0, 5.6), (4, 5), (7.5, 3), (9, 0))
                ]
            slope = min(depth / 4, 3)
            edge += [
                (side, y),
                (side + 0.6, y),
                (side + slope, y + way * dust),
                (side + depth - slope, y + way * dust),
                (side + depth, y),
            ]
            folds.append(_fold(side, y, side + depth, y))
        x = side + depth
    whole = Rect(0, 0, x, bottom + reach[1])
    cut = polygon(edges[-1] + edges[1][::-1], whole)._replace(stroke=INK, weight=0.25)
    label = Frame(height, 2.6, typesetter.label(hint, 0, 0, height, 6.5, GREY, "center"))
    inside = Placed(Frame(whole.width, whole.height, art), clip=cut._replace(stroke=None))
    # The white keeps a fold dashed where a panel's own edge runs along it.
    cleared = [fold._replace(stroke=WHITE, weight=0.4, dashed=False) for fold in folds]
    return Frame(
        whole.width, whole.height, [inside, *cleared, *folds, cut, place_in(label, Rect(0, top, glue, height), 270)]
    )


def _fold(x1: float, y1: float, x2: float, y2: float) -> Shape:
    return rule(x1, y1, x2, y2, GREY, 0.2, dashed=True)
