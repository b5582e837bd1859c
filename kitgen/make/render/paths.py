"""Shapes as PDF path operators, in points from a frame's top left corner."""

import math
from functools import lru_cache

from kitgen.draw.frame import PT, Contours, Numerals, Placed, Rect, Shape

K = 1 / PT
X, Y, POINTS = Numerals(K), Numerals(-K), Numerals(1)
_ARC = 0.5523
_UNSEEN = 0.001


def matrix(placed: Placed) -> str:
    frame, x, y, turn, scale = placed[:5]
    cos, sin = scale * math.cos(math.radians(turn)), scale * math.sin(math.radians(turn))
    half_x, half_y = frame.width / 2, frame.height / 2
    left, top = x + scale * half_x - half_x * cos + half_y * sin, y + scale * half_y - half_x * sin - half_y * cos
    return f"{cos:.5f} {-sin:.5f} {sin:.5f} {cos:.5f} {left * K:.3f} {-top * K:.3f}"


@lru_cache(maxsize=1024)
def path(shape: Shape) -> str:
    x, y, width, height = (length * K for length in shape.box)
    if shape.points:
        starts = 2 if shape.kind == "lines" else len(shape.points)
        # A line that starts where the last one ends goes on from it, with a clean corner and even dashes.
        points = ((i, p) for i, p in enumerate(shape.points) if i % starts or not i or p != shape.points[i - 1])
        steps = [_step("l" if i % starts else "m", x + px * width, -y - py * height) for i, (px, py) in points]
        return " ".join(steps) + " h" * (shape.kind == "polygon")
    if shape.kind == "rect" and not shape.radius:
        return _step("re", x, -y - height, width, height)
    rx, ry = (width / 2, height / 2) if shape.kind == "ellipse" else (shape.radius * K,) * 2
    left, right, top, bottom, cx, cy = x, x + width, -y, -y - height, rx * (1 - _ARC), ry * (1 - _ARC)
    is_wide, is_high = width > 2 * rx + _UNSEEN, height > 2 * ry + _UNSEEN
    steps = [
        _step("m", left + rx, top),
        _step("l", right - rx, top) * is_wide,
        _step("c", right - cx, top, right, top - cy, right, top - ry),
        _step("l", right, bottom + ry) * is_high,
        _step("c", right, bottom + cy, right - cx, bottom, right - rx, bottom),
        _step("l", left + rx, bottom) * is_wide,
        _step("c", left + cx, bottom, left, bottom + cy, left, bottom + ry),
        _step("l", left, top - ry) * is_high,
        _step("c", left, top - cy, left + cx, top, left + rx, top),
    ]
    return " ".join(filter(None, steps)) + " h"


def _step(operator: str, *numbers: float) -> str:
    return " ".join([*map(POINTS.__getitem__, numbers), operator])


def contours(outline: Contours) -> str:
    """In their own units."""

    def step(numbers: tuple[float, ...], is_first: bool) -> str:
        return " ".join(f"{n:.4f}" for n in numbers) + (" m" if is_first else " l" if len(numbers) == 2 else " c")

    return " ".join(" ".join(step(one, index == 0) for index, one in enumerate(steps)) + " h" for steps in outline)


def onto(box: Rect, downwards: bool = False) -> str:
    """Maps the unit square onto `box`."""
    height, y = (-box.height, box.y) if downwards else (box.height, box.bottom)
    return f"{box.width * K:.3f} 0 0 {height * K:.3f} {box.x * K:.3f} {-y * K:.3f} cm"
