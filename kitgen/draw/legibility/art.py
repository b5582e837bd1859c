"""What a picture paints, as far as its thumbnail shows."""

import math
from collections.abc import Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

from kitgen.draw.frame import Image, Picture, Rect
from kitgen.draw.frame.points import Paint, paint_of
from kitgen.draw.pictures.bitmap import FAINT
from kitgen.draw.pictures.prepare import thumbnail

# How a layer paints an area: not at all; all in one colour; all of it, in colours that change gently; or only a part.
Cover = Literal["none", "even", "varied", "part"]
_UNSEEN = 0.1


class _Pixels(NamedTuple):
    width: int
    height: int
    rgba: bytes
    alpha: bytes
    is_solid: bool


@lru_cache(maxsize=256)
def _pixels(picture: Picture, color: str | None, recolor: str | None) -> _Pixels:
    small = thumbnail(picture, color, recolor)
    rgba = small.tobytes()
    return _Pixels(*small.size, rgba, rgba[3::4], set(rgba[3::4]) == {255})


def inks_of(image: Image) -> Sequence[Paint]:
    """The colours in it. Those of a plain icon are known without drawing it."""
    return [paint_of(path.color) for path in image.outline] or _inks(image.picture, image.color, image.recolor)


@lru_cache(maxsize=256)
def _inks(picture: Picture, color: str | None, recolor: str | None) -> Sequence[Paint]:
    """The most solid first, and coarsely, so that they are few."""
    rgba = _pixels(picture, color, recolor).rgba.translate(bytes(level // 16 * 17 for level in range(256)))
    found = sorted(set(zip(rgba[3::4], rgba[::4], rgba[1::4], rgba[2::4], strict=True)), reverse=True)
    return [Paint((red / 255, green / 255, blue / 255), alpha / 255) for alpha, red, green, blue in found]


class Art:
    """Points and areas are in the image's own frame."""

    def __init__(self, image: Image) -> None:
        self._image, self._extent = image, image.extent
        self._pixels = _pixels(image.picture, image.color, image.recolor)

    def cover(self, area: Rect) -> Cover:
        if self.most_alpha(area) < _UNSEEN:
            return "none"
        return "varied" if self._image.box.holds(area) and self._extent.holds(area) else "part"

    def most_alpha(self, area: Rect) -> float:
        extent, (width, height, _, alpha, is_solid) = self._extent, self._pixels
        if not (self._image.box.meets(area) and extent.meets(area)):
            return 0
        if is_solid:
            return 1
        across, down = width / extent.width, height / extent.height
        left, top = max(int((area.x - extent.x) * across), 0), max(int((area.y - extent.y) * down), 0)
        right = min(math.ceil((area.right - extent.x) * across), width)
        bottom = min(math.ceil((area.bottom - extent.y) * down), height)
        return max(b"".join(alpha[y * width + left : y * width + right] for y in range(top, bottom)), default=0) / 255

    def paint(self, x: float, y: float) -> Paint | None:
        (left, top, wide, high), box, (width, height, rgba, _, _) = self._extent, self._image.box, self._pixels
        across, down = (x - left) / wide, (y - top) / high
        if not (0 <= across < 1 and 0 <= down < 1 and 0 <= x - box.x <= box.width and 0 <= y - box.y <= box.height):
            return None
        start = 4 * (int(down * height) * width + int(across * width))
        red, green, blue, alpha = rgba[start : start + 4]
        if self._image.faint:
            red = green = blue = FAINT[round(0.299 * red + 0.587 * green + 0.114 * blue)]
        return Paint((red / 255, green / 255, blue / 255), alpha / 255)
