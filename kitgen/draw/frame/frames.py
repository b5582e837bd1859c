"""Frames, which hold items and other frames."""

import hashlib
import math
from collections.abc import Iterable
from typing import NamedTuple

from kitgen.draw.frame.glyphs import Text
from kitgen.draw.frame.pictures import Image
from kitgen.draw.frame.shapes import Rect, Shape


class Placed(NamedTuple):
    """A frame at (x, y), scaled, then turned clockwise about its centre. `clip` is in the frame's own terms."""

    frame: "Frame"
    x: float = 0
    y: float = 0
    turn: float = 0
    scale: float = 1
    clip: Shape | None = None
    opacity: float = 1

    @property
    def box(self) -> Rect:
        return self.outward(self.clip.box if self.clip else self.frame.box)

    def outward(self, rect: Rect) -> Rect:
        """The bounds, in the parent, of a rectangle in the frame."""
        scale = self.scale
        if not self.turn:
            return Rect(self.x + rect.x * scale, self.y + rect.y * scale, rect.width * scale, rect.height * scale)
        turned = _turn(rect, self.frame.width / 2, self.frame.height / 2, self.turn)
        return Placed(self.frame, self.x, self.y, 0, scale).outward(turned)

    def inward(self, rect: Rect) -> Rect:
        """The bounds, in the frame, of a rectangle in the parent."""
        scale = self.scale
        local = Rect((rect.x - self.x) / scale, (rect.y - self.y) / scale, rect.width / scale, rect.height / scale)
        return _turn(local, self.frame.width / 2, self.frame.height / 2, -self.turn)


def _turn(rect: Rect, x: float, y: float, degrees: float) -> Rect:
    cos, sin = round(math.cos(math.radians(degrees)), 12), round(math.sin(math.radians(degrees)), 12)
    dx, dy = rect.x + rect.width / 2 - x, rect.y + rect.height / 2 - y
    width, height = abs(rect.width * cos) + abs(rect.height * sin), abs(rect.width * sin) + abs(rect.height * cos)
    return Rect(x + dx * cos - dy * sin - width / 2, y + dx * sin + dy * cos - height / 2, width, height)


Item = Shape | Text | Image | Placed


class Frame:
    """Items in painting order. A frame never changes, so that one may be placed many times.

    `origin` is the layout element that it was drawn for, `text` what that was filled with, and `callout` what the rules
    say of it. It `is_flat` if its items stand side by side on its first shape, none clipped, faded, turned or scaled.
    """

    __slots__ = ("_digest", "callout", "height", "is_flat", "items", "origin", "text", "width")

    def __init__(
        self, width: float, height: float, items: Iterable[Item] = (),
        origin: object = None, text: str = "", is_flat: bool = False, callout: str = "",
    ) -> None:  # fmt: skip
        self.width, self.height, self.items = width, height, tuple(items)
        self.origin, self.text, self.is_flat, self.callout = origin, text, is_flat, callout
        self._digest = ""

    def with_items(self, items: Iterable[Item], in_place: bool = True) -> "Frame":
        """The same element, drawn in another way. Unless the items are `in_place`, they may now overlap."""
        return Frame(self.width, self.height, items, self.origin, self.text, self.is_flat and in_place, self.callout)

    @property
    def box(self) -> Rect:
        return Rect(0, 0, self.width, self.height)

    @property
    def digest(self) -> str:
        """Equal only for frames that print alike. It is for caches, and changes whenever kitgen draws differently."""
        if not self._digest:
            parts = [f"{_MM[self.width]} {_MM[self.height]}", *map(_fingerprint, self.items)]
            self._digest = hashlib.blake2s("\n".join(parts).encode(errors="replace"), digest_size=8).hexdigest()
        return self._digest


class Numerals(dict[float, str]):
    """Lengths as text, times `unit`. The same few recur, and looking one up is faster than formatting it."""

    def __init__(self, unit: float) -> None:
        self.unit = unit

    def __missing__(self, length: float) -> str:
        if len(self) > 100_000:
            self.clear()
        text = self[length] = f"{round(length * self.unit, 2) + 0.0:.10g}"
        return text


# To a thousandth of a mm, which is finer than a PDF is written.
_MM = Numerals(10)


def _fingerprint(item: Item) -> str:
    if type(item) is Placed:
        frame, x, y, turn, scale, clip, opacity = item
        more = f"{turn:g} {scale:g} {clip and _fingerprint(clip)}" if turn or clip or scale != 1 else ""
        return f"{frame._digest or frame.digest} {_MM[x]} {_MM[y]} {opacity:g} {more}"
    x, y, width, height = item.box
    box = f"{_MM[x]} {_MM[y]} {_MM[width]} {_MM[height]}"
    if isinstance(item, Text):
        lines = [f"{_MM[line.x]} {_MM[line.y]} {[run.digest for run in line.runs]}" for line in item.lines]
        return f"{box} {_MM[item.size]} {item.color} {item[4:]} {' '.join(lines)}"
    if isinstance(item, Image):
        return f"{box} {item.picture.fingerprint} {item[2:]}"
    assert isinstance(item, Shape)
    return f"{box} {item.fill} {item.stroke} {item.weight:g} {item.kind} {_MM[item.radius]} {item.dashed} {item.points}"


def place_in(frame: Frame, box: Rect, turn: float = 0, clip: Shape | None = None) -> Placed:
    """`frame` centred in `box`."""
    return Placed(frame, box.x + (box.width - frame.width) / 2, box.y + (box.height - frame.height) / 2, turn, 1, clip)
