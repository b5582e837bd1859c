"""A drawing as plain data. Lengths are mm from the top left, type sizes are points, and colours are `#rrggbb[aa]`."""

import hashlib
import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import accumulate
from pathlib import Path
from typing import NamedTuple

PT = 25.4 / 72
POINTS_IN_A_PIXEL = 0.75
# An eighth of an inch: the bleed that print shops ask for.
SHOP_BLEED = 3.175
# What a `Picture` that is no drawing may be, as Pillow names them.
IMAGE_FORMATS = ("PNG", "JPEG", "WEBP")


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
        outer = self.grown(0.01)
        return outer.x <= other.x and outer.y <= other.y and other.right <= outer.right and other.bottom <= outer.bottom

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


@dataclass(frozen=True, eq=False)
class FontFile:
    """Font number `index` in `data`, with its variable `axes` set. `key` tells it from any other."""

    key: str
    name: str
    data: bytes = field(repr=False)
    index: int
    axes: tuple[tuple[str, float], ...]


class Pen(NamedTuple):
    """What draws a run. `color` is None for the text's own; `scale` and `rise` are shares of the text's size.

    `thicken` and `slant` stand in for a bold or italic that the font lacks. Lines and a `picture` are items of their
    own beside the text.
    """

    font: FontFile
    color: str | None = None
    scale: float = 1
    rise: float = 0
    thicken: bool = False
    slant: bool = False
    underline: bool = False
    strike: bool = False
    link: str = ""
    is_icon: bool = False
    picture: "Picture | None" = None


class Glyph(NamedTuple):
    """Lengths are in the pen's em, with y upwards. `text` is what it stands for, if no other glyph has that."""

    id: int
    advance: float
    dx: float
    dy: float
    text: str


@dataclass(slots=True, eq=False)
class Run:
    """Glyphs from left to right, or with none, a gap. `width` is in the text's em; an odd `level` is read leftwards."""

    pen: Pen
    glyphs: tuple[Glyph, ...]
    text: str
    width: float
    level: int = 0


class Line(NamedTuple):
    """Where the baseline starts, and what stands on it from left to right."""

    x: float
    y: float
    runs: Sequence[Run]

    def placed(self, em: float) -> Iterator[tuple[float, Run]]:
        """Each run with its x, where the text's em is so many mm."""
        return zip(accumulate((run.width * em for run in self.runs), initial=self.x), self.runs, strict=False)


class Halo(NamedTuple):
    """A colour behind text: its letters, grown by `spread` and moved right and down by `offset`."""

    color: str
    spread: float = 0
    offset: float = 0


class Text(NamedTuple):
    box: Rect
    size: float
    color: str
    lines: tuple[Line, ...]
    hollow: bool = False
    halos: tuple[Halo, ...] = ()


Contours = tuple[tuple[tuple[float, ...], ...], ...]


class FilledPath(NamedTuple):
    """A filled shape of an icon. Its numbers are shares of the picture's width and height, from the top left.

    A step of two numbers is a line, and one of six is a Bézier curve. Each contour starts at its first step, and is
    closed. `is_ground` marks the square behind an icon, which is left out when the icon is painted.
    """

    contours: Contours
    even_odd: bool
    color: str
    is_ground: bool = False


@dataclass(frozen=True, slots=True)
class Picture:
    """An image, measured in pixels; or an SVG drawing, measured in points.

    `source` is a drawing's vetted SVG, and `fonts` are the files that its text needs. `outline` holds a plain icon's
    shapes. `data` holds an image that has no file of its own, and whose `path` only names it in messages.
    """

    path: Path = field(compare=False)
    digest: str
    width: float
    height: float
    source: str | None = field(default=None, compare=False, repr=False)
    fonts: tuple[Path | bytes, ...] = field(default=(), compare=False, repr=False)
    outline: tuple[FilledPath, ...] = field(default=(), compare=False, repr=False)
    takes_color: bool = False
    data: bytes | None = field(default=None, compare=False, repr=False)
    # For the cache: the state of the file when it was read, and a digest of what else went into a drawing.
    stamp: tuple[int, ...] = field(default=(), compare=False, repr=False)
    edition: str = ""
    # A code that a camera must read, which is never made faint.
    is_code: bool = False

    @property
    def is_drawing(self) -> bool:
        return self.source is not None


class Image(NamedTuple):
    """A picture centred in `box`: cropped to `cover` it, or whole.

    `color` is the ink for a picture that takes a colour. `recolor` paints any picture, and keeps only its shape.
    With `fitted`, the picture covers that area, and `box` is what shows of it; past its edges it is mirrored.
    `wants_piece` marks one that is still to be spread over its whole piece.
    """

    box: Rect
    picture: Picture
    cover: bool
    faint: bool = False
    color: str | None = None
    recolor: str | None = None
    fitted: Rect | None = None
    wants_piece: bool = False

    @property
    def rim(self) -> float:
        """How far `box` reaches past the picture, as a share of the picture's width. It is rounded up."""
        if not self.fitted or (extent := self.extent).holds(box := self.box):
            return 0
        past = max(extent.x - box.x, extent.y - box.y, box.right - extent.right, box.bottom - extent.bottom)
        return math.ceil(past / extent.width * 16) / 16

    @property
    def outline(self) -> tuple[FilledPath, ...]:
        """The shapes to fill inside `extent`, in the colours that they print in. Empty where pixels are needed."""
        if self.rim:
            return ()
        ink = self.recolor or (self.color if self.picture.takes_color else None)
        if not ink:
            return self.picture.outline
        return tuple(path._replace(color=ink) for path in self.picture.outline if not path.is_ground)

    @property
    def extent(self) -> Rect:
        box, picture = self.fitted or self.box, self.picture
        scale = (max if self.cover else min)(box.width / picture.width, box.height / picture.height)
        width, height = picture.width * scale, picture.height * scale
        return Rect(box.x + (box.width - width) / 2, box.y + (box.height - height) / 2, width, height)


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
        """Equal for frames that print alike. It is for caches, and changes whenever kitgen draws differently."""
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
        text = self[length] = f"{length * self.unit + 0.0:.2f}"
        return text


_MM = Numerals(1)


def _fingerprint(item: Item) -> str:
    if type(item) is Placed:
        frame, x, y, turn, scale, clip, opacity = item
        more = f"{turn:g} {scale:g} {clip and _fingerprint(clip)}" if turn or clip or scale != 1 else ""
        return f"{frame._digest or frame.digest} {_MM[x]} {_MM[y]} {opacity:g} {more}"
    x, y, width, height = item.box
    box = f"{_MM[x]} {_MM[y]} {_MM[width]} {_MM[height]}"
    if isinstance(item, Text):
        runs = [f"{r.pen.font.key} {r.pen[1:6]} {r.width:.3f} {r.text}" for line in item.lines for r in line.runs]
        return f"{box} {_MM[item.size]} {item.color} {[_MM[line.x] for line in item.lines]} {item[4:]} {runs}"
    if isinstance(item, Image):
        inks = f" {item.color} {item.recolor}" if item.color or item.recolor else ""
        return f"{box} {item.picture.digest} {item.cover}{inks}{item.fitted or ''}"
    assert isinstance(item, Shape)
    return f"{box} {item.fill} {item.stroke} {item.weight:g} {item.kind} {item.radius:.2f} {item.dashed} {item.points}"


def place_in(frame: Frame, box: Rect, turn: float = 0, clip: Shape | None = None) -> Placed:
    """`frame` centred in `box`."""
    return Placed(frame, box.x + (box.width - frame.width) / 2, box.y + (box.height - frame.height) / 2, turn, 1, clip)


def rule(x1: float, y1: float, x2: float, y2: float, color: str, weight: float = 0.15, dashed: bool = False) -> Shape:
    """A straight line."""
    points = ((0, 0), (1, 1)) if (x2 - x1) * (y2 - y1) >= 0 else ((0, 1), (1, 0))
    return Shape(
        Rect(min(x1, x2), min(y1, y2), abs(x2 - x1), abs(y2 - y1)), None, color, weight, "lines", 0, dashed, points
    )


class Spot(NamedTuple):
    """One printed copy on a page; `box` is its trim box."""

    name: str
    side: str
    box: Rect
    revision: str
    deck: str = ""


class Link(NamedTuple):
    """It leads to a web `address`; or else to the height `y` on a page, which is counted from its own."""

    box: Rect
    ahead: int = 0
    y: float = 0
    address: str = ""


@dataclass(frozen=True)
class Page:
    """`bookmarks` are (title, level, y); `trim` marks a press page."""

    frame: Frame
    spots: tuple[Spot, ...] = ()
    bookmarks: tuple[tuple[str, int, float], ...] = ()
    links: tuple[Link, ...] = ()
    trim: Rect | None = None
