"""A frame as a flat list of layers, each of which can say what it paints at a point of the face."""

import cmath
import math
from collections.abc import Hashable, Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from kitgen.draw.frame import PT, Frame, Image, Placed, Rect, Shape, Text
from kitgen.draw.frame.points import Paint, depth, fill_at, paint_of
from kitgen.draw.layout.elements import Element
from kitgen.draw.legibility.art import Art, Cover
from kitgen.draw.legibility.letters import Word, words_of

_MOST_CORNERS_WITHOUT_A_DENT = 8
_LEAST_TO_HIDE = 0.6
# Of a hairline: words may reach so far past a shape's edge, and still have all of their letters on it.
_SLIVER = 0.15


class Space(NamedTuple):
    """Takes a frame's points to the face's. `zoom` scales and turns."""

    zoom: complex = 1
    shift: complex = 0

    def outward(self, point: complex) -> complex:
        return point * self.zoom + self.shift

    def inward(self, point: complex) -> complex:
        return (point - self.shift) / self.zoom

    def corners(self, box: Rect) -> list[complex]:
        (x, y, width, height), (zoom, shift) = box, self
        first, across, down = complex(x, y) * zoom + shift, width * zoom, height * 1j * zoom
        return [first, first + across, first + across + down, first + down]

    def bounds(self, box: Rect) -> Rect:
        zoom, shift = self
        if zoom == 1:
            return Rect(box.x + shift.real, box.y + shift.imag, box.width, box.height)
        return bounds_of(self.corners(box))

    def within(self, placed: Placed) -> "Space":
        shift, zoom = complex(placed.x, placed.y), complex(placed.scale)
        if placed.turn:
            middle = complex(placed.frame.width, placed.frame.height) / 2
            zoom = cmath.rect(placed.scale, math.radians(placed.turn))
            shift += (placed.scale - zoom) * middle
        return Space(self.zoom * zoom, self.outward(shift))


def bounds_of(points: Sequence[complex]) -> Rect:
    xs, ys = [point.real for point in points], [point.imag for point in points]
    return Rect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))


class Clip(NamedTuple):
    """Nothing prints outside it. `owner` is the frame of its element, or None for the line that the piece is cut on."""

    shape: Shape
    space: Space
    owner: Frame | None

    def has(self, point: complex) -> bool:
        spot = self.space.inward(point)
        return depth(self.shape, spot.real, spot.imag) >= -0.01

    def holds(self, corners: Sequence[complex]) -> bool:
        return len(self.shape.points) <= _MOST_CORNERS_WITHOUT_A_DENT and all(map(self.has, corners))


class Group(NamedTuple):
    """Layers that are painted together, and then faded as one."""

    placed: Placed
    space: Space


class Setting(NamedTuple):
    """All that the frames around an item do to it. `owner` is the nearest that an element drew."""

    owner: Frame
    space: Space = Space()
    clips: tuple[Clip, ...] = ()
    groups: tuple[Group, ...] = ()
    is_in_card: bool = False


class Layer:
    """One shape, text or image. Layers with an equal `key` paint alike, on whichever face."""

    def __init__(self, item: Shape | Text | Image, setting: Setting, key: Hashable) -> None:
        self.item, self.key = item, key
        self.owner, self.space, self.clips, self.groups, self.is_in_card = setting
        self.bounds = self.space.bounds(
            item.box.grown(item.weight / 2) if type(item) is Shape and item.stroke else item.box
        )

    @property
    def element(self) -> Element | None:
        return element_of(self.owner)

    @property
    def opacity(self) -> float:
        return math.prod(group.placed.opacity for group in self.groups)

    @cached_property
    def words(self) -> list[Word]:
        return words_of(self.item) if isinstance(self.item, Text) else []

    @cached_property
    def is_icons(self) -> bool:
        return isinstance(self.item, Text) and all(word.run.pen.is_icon for word in self.words)

    @property
    def em(self) -> float:
        return self.item.size * PT * abs(self.space.zoom) if isinstance(self.item, Text) else 0

    @cached_property
    def _art(self) -> Art:
        assert isinstance(self.item, Image)
        return Art(self.item)

    def could_hide(self, corners: Sequence[complex]) -> bool:
        """False where a picture is nearly clear, such as in the window of a card's frame."""
        if not isinstance(self.item, Image):
            return True
        return self._art.most_alpha(bounds_of([self.space.inward(corner) for corner in corners])) > _LEAST_TO_HIDE

    def cover(self, corners: Sequence[complex], hairline: float) -> Cover:
        """Of the area with these corners. A line that is thinner than `hairline` counts for nothing."""
        item, spots = self.item, [self.space.inward(corner) for corner in corners]
        area = bounds_of(spots)
        if isinstance(item, Shape):
            cover = _shape_cover(item, spots, area, hairline)
        elif isinstance(item, Image):
            cover = self._art.cover(area)
        else:
            cover = "part" if not item.hollow and any(word.box.meets(area) for word in self.words) else "none"
        return cover if cover == "none" or all(clip.holds(corners) for clip in self.clips) else "part"

    def paint(self, point: complex, hairline: float, whole_letters: bool = False) -> Paint | None:
        """With `whole_letters`, a letter paints all of its box."""
        if self.clips and not all(clip.has(point) for clip in self.clips):
            return None
        item, spot = self.item, self.space.inward(point)
        x, y = spot.real, spot.imag
        if isinstance(item, Shape):
            inside = depth(item, x, y)
            if item.stroke and item.weight >= hairline and abs(inside) <= item.weight / 2:
                return paint_of(item.stroke)
            return fill_at(item.fill, x, y) if item.fill and inside >= 0 else None
        if isinstance(item, Image):
            return self._art.paint(x, y)
        for word in () if item.hollow else self.words:
            left, top, width, height = word.box
            is_near = left <= x <= left + width and top - height / 4 <= y <= top + height * 1.25
            if is_near and any(letter.has(spot, whole_letters) for letter in word.letters()):
                return paint_of(word.run.pen.color or item.color)
        return None


def _shape_cover(shape: Shape, spots: Sequence[complex], area: Rect, hairline: float) -> Cover:
    half = shape.weight / 2 if shape.stroke and shape.weight >= hairline else 0
    has_fill = shape.fill and min(shape.box.width, shape.box.height) >= hairline
    if not (half or has_fill) or not shape.box.grown(half - 0.01).meets(area):
        return "none"
    least = half - hairline * _SLIVER
    if len(shape.points) > _MOST_CORNERS_WITHOUT_A_DENT or any(depth(shape, s.real, s.imag) < least for s in spots):
        return "part"
    return "none" if not has_fill else "even" if isinstance(shape.fill, str) else "varied"


def element_of(frame: Frame) -> Element | None:
    return frame.origin if isinstance(frame.origin, Element) else None


class LeftOut(NamedTuple):
    """The empty frame that stands for a text which got no room."""

    owner: Frame


def flatten(frame: Frame, setting: Setting) -> Iterator[Layer | LeftOut]:
    """In painting order."""
    if frame.origin is not None and not setting.is_in_card:
        setting = Setting(frame, *setting[1:])
        if frame.text and not (frame.items or frame.width):
            yield LeftOut(frame)
    for index, item in enumerate(frame.items):
        if not isinstance(item, Placed):
            yield Layer(item, setting, (frame, index, setting))
        elif item.scale > 0:
            owner, outer, clips, groups, is_in_card = setting
            space, element = outer.within(item), element_of(frame)
            clips = (*clips, Clip(item.clip, space, owner)) if item.clip else clips
            groups = (*groups, Group(item, space)) if item.opacity < 1 else groups
            is_in_card = is_in_card or bool(element and element.kind == "card")
            yield from flatten(item.frame, Setting(owner, space, clips, groups, is_in_card))
