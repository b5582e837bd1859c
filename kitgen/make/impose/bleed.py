"""Carries a piece's backgrounds past its trim.

What touches the trim is made larger where it stands, and is still drawn once. So nothing changes inside the trim, what
can be seen through does not darken, and there is no join that could show as a line.
"""

import math
from functools import lru_cache
from typing import NamedTuple

from kitgen.draw.frame import Frame, Image, Item, Placed, Rect, Shape
from kitgen.make.impose.outlines import cut_line

_TOUCH = 0.05
_STEPS_IN_A_CORNER = 16

Point = tuple[float, float]


class _Edge(NamedTuple):
    """The trim and the bleed, in one frame's own terms. Without `fills`, only pictures go on past the trim.

    `cut` is the line that the piece is cut along, and `trim` the rectangle that it was laid out in.
    """

    trim: Rect
    cut: Shape
    bleed: float
    fills: bool

    def within(self, placed: Placed) -> "_Edge":
        cut = self.cut._replace(box=placed.inward(self.cut.box))
        return _Edge(placed.inward(self.trim), cut, self.bleed / placed.scale, self.fills)

    def is_cut_along(self, shape: Shape) -> bool:
        """Whether the shape is the finished piece's own outline, so that all outside it is cut off."""
        half = shape.weight / 2 if shape.stroke else 0
        # The border of a hexagon stands out a little further at its sides than at its points.
        outer, cut, near = _bounds(shape).grown(half), self.cut, _TOUCH + half / 3
        is_alike = shape.kind == cut.kind and len(shape.points) == len(cut.points) and not shape.dashed
        is_as_large = outer.grown(near).holds(cut.box) and cut.box.grown(near).holds(outer)
        return is_alike and is_as_large and not shape.radius

    def reach(self, box: Rect) -> Rect | None:
        """`box` with each side that touches the trim moved out to the end of the bleed, if any does."""
        trim, outer = self.trim, self.trim.grown(self.bleed)
        left = min(box.x, outer.x) if box.x <= trim.x + _TOUCH else box.x
        top = min(box.y, outer.y) if box.y <= trim.y + _TOUCH else box.y
        right = max(box.right, outer.right) if box.right >= trim.right - _TOUCH else box.right
        bottom = max(box.bottom, outer.bottom) if box.bottom >= trim.bottom - _TOUCH else box.bottom
        moved = (left, top, right, bottom) != (box.x, box.y, box.right, box.bottom)
        return Rect(left, top, right - left, bottom - top) if moved and box.meets(trim) else None


@lru_cache(maxsize=32)
def bled(frame: Frame, bleed: float, fills: bool = True, cut: str = "square") -> Frame:
    """A frame of the same size, which draws at least `bleed` past its edges. Whoever places it must clip it."""
    return _grown(frame, _Edge(frame.box, cut_line(frame.box, cut), bleed, fills))


def with_bleed(frame: Frame, bleed: float, cut: str = "square") -> Frame:
    """A larger frame, with `frame` in its middle."""
    if not bleed:
        return frame
    middle = Placed(bled(frame, bleed, cut=cut), bleed, bleed, clip=Shape(frame.box.grown(bleed)))
    return Frame(frame.width + 2 * bleed, frame.height + 2 * bleed, [middle])


def _grown(frame: Frame, edge: _Edge) -> Frame:
    items: list[Item] = []
    for item in frame.items:
        if isinstance(item, Placed) and item.turn % 90 == 0:
            inner = edge.within(item)
            items.append(item._replace(frame=_grown(item.frame, inner), clip=item.clip and _area(item.clip, inner)))
        elif isinstance(item, Shape) and edge.fills:
            items += _shape(item, edge)
        elif isinstance(item, Image) and not item.picture.is_code:
            reach = edge.reach(item.box if item.cover else item.extent)
            items.append(item._replace(box=reach, cover=True, fitted=item.extent) if reach else item)
        else:
            items.append(item)
    # A frame that is unchanged stays the same object, so that it is still painted only once.
    return frame if tuple(items) == frame.items else Frame(frame.width, frame.height, items)


def _shape(shape: Shape, edge: _Edge) -> list[Item]:
    """A border at the trim becomes a band, whose inner edge stays where it was."""
    if not shape.stroke:
        return [_area(shape, edge)]
    half = shape.weight / 2
    outer = shape.box.grown(half)
    if edge.is_cut_along(shape):
        reach = edge.trim.grown(edge.bleed)
        points = list(_corners(reach))
    elif shape.kind == "rect" and not shape.dashed and (moved := edge.reach(outer)):
        reach, points = moved, _outline(outer, shape.radius and shape.radius + half, moved)
    else:
        return [shape]
    if min(shape.box.grown(-half)[2:]) > 0:
        hole = _inner_edge(shape)
        points += [points[0], hole[0], *reversed(hole)]
    band = _polygon(Shape(reach, shape.stroke), points)
    return [shape._replace(stroke=None), band] if shape.fill else [band]


def _inner_edge(shape: Shape) -> list[Point]:
    """Clockwise along the inside of the border of a rectangle, an ellipse or a hexagon."""
    half = shape.weight / 2
    inner = shape.box.grown(-half)
    if shape.kind == "rect":
        return _outline(inner, max(shape.radius - half, 0), inner)
    if shape.kind == "ellipse":
        angles = (step * math.pi / 4 / _STEPS_IN_A_CORNER for step in range(8 * _STEPS_IN_A_CORNER))
        shares = [((1 + math.cos(angle)) / 2, (1 + math.sin(angle)) / 2) for angle in angles]
    else:
        hexagon = cut_line(_bounds(shape), "hexagon", -half)
        inner = hexagon.box
        shares = sorted(hexagon.points, key=lambda point: math.atan2(point[1] - 0.5, point[0] - 0.5))
    return [(inner.x + across * inner.width, inner.y + down * inner.height) for across, down in shares]


def _area(shape: Shape, edge: _Edge) -> Shape:
    """A fill or a clip. Unless it is the piece's outline, only a rectangle has sides that can lie along the trim."""
    if edge.is_cut_along(shape):
        return Shape(edge.trim.grown(edge.bleed), shape.fill)
    if shape.kind != "rect" or not (reach := edge.reach(shape.box)):
        return shape
    grown = shape._replace(box=reach, radius=0)
    return _polygon(grown, _outline(shape.box, shape.radius, reach)) if shape.radius else grown


def _outline(box: Rect, radius: float, reach: Rect) -> list[Point]:
    """Clockwise around a box whose sides are moved out to `reach`, while its round corners stay where they are."""
    # The end of a pill has no straight part. Moving it would leave a line of no width, which some readers draw.
    if radius and box.height <= 2 * radius + _TOUCH:
        reach = reach._replace(x=box.x, width=box.width)
    if radius and box.width <= 2 * radius + _TOUCH:
        reach = reach._replace(y=box.y, height=box.height)
    corners = zip(_corners(box), _corners(reach), ((-1, -1), (1, -1), (1, 1), (-1, 1)), strict=True)
    points: list[Point] = []
    for (x, y), (far_x, far_y), (across, down) in corners:
        if not radius:
            points.append((far_x, far_y))
            continue
        mid_x, mid_y = x - across * radius, y - down * radius
        angles = (step * math.pi / 2 / _STEPS_IN_A_CORNER for step in range(_STEPS_IN_A_CORNER + 1))
        arc = [(mid_x + across * radius * math.cos(a), mid_y + down * radius * math.sin(a)) for a in angles]
        corner = [(far_x, mid_y), *arc]
        if min(abs(far_x - x), abs(far_y - y)) > 1e-6:  # The bleed goes on around the piece's own corner.
            corner += [(x, y), arc[0], (far_x, mid_y), (far_x, far_y)]
        corner.append((mid_x, far_y))
        points += corner if across == down else reversed(corner)
    return points


def _bounds(shape: Shape) -> Rect:
    """A polygon need not fill its box."""
    if not shape.points:
        return shape.box
    (left, top, width, height), (xs, ys) = shape.box, zip(*shape.points, strict=True)
    return Rect(
        left + min(xs) * width, top + min(ys) * height, (max(xs) - min(xs)) * width, (max(ys) - min(ys)) * height
    )


def _corners(box: Rect) -> tuple[Point, ...]:
    return (box.x, box.y), (box.right, box.y), (box.right, box.bottom), (box.x, box.bottom)


def _polygon(shape: Shape, points: list[Point]) -> Shape:
    left, top, width, height = shape.box
    return shape._replace(kind="polygon", points=tuple(((x - left) / width, (y - top) / height) for x, y in points))
