"""Pictures, and how one lies in its box."""

import math
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from kitgen import cache
from kitgen.draw.frame.shapes import Rect

# What a `Picture` that is no drawing may be, as Pillow names them.
IMAGE_FORMATS = ("PNG", "JPEG", "WEBP")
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

    @property
    def fingerprint(self) -> str:
        """Covers all that its pixels depend on, the fonts of a drawing too."""
        fonts = [(font, cache.stamp(font)) for font in self.fonts if isinstance(font, Path)]
        return f"{self.digest} {self.edition} {fonts}"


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
