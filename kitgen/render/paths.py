"""Shapes as PDF path operators, in points from a frame's top left corner."""

import math
from functools import lru_cache

from kitgen.frame import PT, Contours, Numerals, Placed, Rect, Shape

K = 1 / PT
X, Y = Numerals(K), Numerals(-K)
_ARC = 0.5523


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
        points = enumerate(shape.points)
        steps = [_step("l" if i % starts else "m", x + px * width, -y - py * height) for i, (px, py) in points]
        return " ".join(steps) + " h" * (shape.kind == "polygon")
    if shape.kind == "rect" and not shape.radius:
        return f"{x:.2f} {-y - height:.2f} {width:.2f} {height:.2f} re"
    rx, ry = (width / 2, height / 2) if shape.kind == "ellipse" else (shape.radius * K,) * 2
    left, right, top, bottom, cx, cy = x, x + width, -y, -y - height, rx * (1 - _ARC), ry * (1 - _ARC)
    steps = [
        _step("m", left + rx, top),
        _step("l", right - rx, top),
        _step("c", right - cx, top, right, top - cy, right, top - ry),
        _step("l", right, bottom + ry),
        _step("c", right, bottom + cy, right - cx, bottom, right - rx, bottom),
        _step("l", left + rx, bottom),
        _step("c", left + cx, bottom, left, bottom + cy, left, bottom + ry),
        _step("l", left, top - ry),
        _step("c", left, top - cy, left + cx, top, left + rx, top),
    ]
    return " ".join(steps) + " h"


def _step(operator: str, *numbers: float) -> str:
    return ("{:.2f} " * len(numbers)).format(*numbers) + operator


def contours(outline: Contours) -> str:
    """In their own units."""

    def step(numbers: tuple[float, ...], is_first: bool) -> str:
        return " ".join(f"{n:.4f}" for n in numbers) + (" m" if is_first else " l" if len(numbers) == 2 else " c")

    return " ".join(" ".join(step(one, index == 0) for index, one in enumerate(steps)) + " h" for steps in outline)


def onto(box: Rect, downwards: bool = False) -> str:
    """Maps the unit square onto `box`."""
    height, y = (-box.height, box.y) if downwards else (box.height, box.bottom)
    return f"{box.width * K:.3f} 0 0 {height * K:.3f} {box.x * K:.3f} {-y * K:.3f} cm"
