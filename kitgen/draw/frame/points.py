"""What a shape paints at one point, and how colours add up there."""

import math
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from kitgen import color
from kitgen.draw.frame import Gradient, Shape

Rgb = tuple[float, ...]
PAPER: Rgb = (1.0, 1.0, 1.0)


class Paint(NamedTuple):
    """All from 0 to 1."""

    rgb: Rgb
    alpha: float

    def over(self, under: Rgb) -> Rgb:
        return self.rgb if self.alpha == 1 else between(under, self.rgb, self.alpha)


@lru_cache(maxsize=4096)
def paint_of(ink: str) -> Paint:
    return Paint(color.channels(ink), color.alpha(ink))


def between(one: Rgb, other: Rgb, share: float) -> Rgb:
    (r, g, b), (red, green, blue) = one, other
    return r + (red - r) * share, g + (green - g) * share, b + (blue - b) * share


def as_color(rgb: Rgb) -> str:
    return "#" + "".join(f"{round(255 * min(max(channel, 0), 1)):02x}" for channel in rgb)


def difference(one: Rgb, other: Rgb) -> float:
    """In the channel where they differ most."""
    return max(abs(a - b) for a, b in zip(one, other, strict=True))


def contrast_ratio(one: Rgb, other: Rgb) -> float:
    """As the web's accessibility guidelines count it: from 1 for equally light colours to 21 for black and white."""
    ratio = (_luminance(one) + 0.05) / (_luminance(other) + 0.05)
    return max(ratio, 1 / ratio)


@lru_cache(maxsize=4096)
def _luminance(rgb: Rgb) -> float:
    red, green, blue = (c / 12.92 if c <= 0.04045 else math.pow((c + 0.055) / 1.055, 2.4) for c in rgb)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def fill_at(fill: str | Gradient, x: float, y: float) -> Paint:
    if isinstance(fill, str):
        return paint_of(fill)
    start, steps = complex(*fill.start), len(fill.colors) - 1
    along = min(max(((complex(x, y) - start) / (complex(*fill.end) - start)).real, 0), 1) * steps
    index = min(int(along), steps - 1)
    first, second, share = paint_of(fill.colors[index]), paint_of(fill.colors[index + 1]), along - index
    # A stop that cannot be seen takes its neighbour's colour.
    rgb = between((first if first.alpha else second).rgb, (second if second.alpha else first).rgb, share)
    return Paint(rgb, first.alpha + (second.alpha - first.alpha) * share)


def depth(shape: Shape, x: float, y: float) -> float:
    """How far the point lies inside the shape's edge: under 0 if it is outside. For an ellipse it is an estimate."""
    left, top, width, height = shape.box
    if shape.points:
        corners = [complex(left + across * width, top + down * height) for across, down in shape.points]
        return _depth_in_polygon(corners, complex(x, y), shape.kind == "lines")
    across, down = abs(x - left - width / 2), abs(y - top - height / 2)
    if shape.kind == "ellipse" and width > 0 and height > 0:
        return (1 - math.hypot(2 * across / width, 2 * down / height)) * min(width, height) / 2
    across, down = across - width / 2 + shape.radius, down - height / 2 + shape.radius
    return shape.radius - (math.hypot(across, down) if across > 0 and down > 0 else max(across, down))


def _depth_in_polygon(corners: list[complex], point: complex, is_open: bool) -> float:
    nearest, is_inside = math.inf, False
    for a, b in zip(corners[::2], corners[1::2], strict=True) if is_open else pairwise([*corners, corners[0]]):
        share = min(max(((point - a) / (b - a)).real, 0), 1) if a != b else 0
        nearest = min(nearest, abs(point - a - (b - a) * share))
        if not is_open and (a.imag > point.imag) != (b.imag > point.imag):
            is_inside ^= point.real < a.real + (point.imag - a.imag) * (b - a).real / (b - a).imag
    return nearest if is_inside else -nearest
