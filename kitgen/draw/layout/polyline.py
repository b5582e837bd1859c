"""The element `line`: its points as they are written, and its drawing."""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from kitgen import limits
from kitgen.diagnostics import Invalid, quoted
from kitgen.draw.frame import Item, Rect, Shape
from kitgen.draw.layout.props import Share
from kitgen.read.source import keys
from kitgen.read.source.values import as_list, as_text

_HINT = "write two points or more, each with its x and y: [[0, 0], [100%, 50%]]"
_NUMBER = keys.numeric(-limits.PIECE_MM, limits.PIECE_MM)


class Points(NamedTuple):
    """x and y by turns, each in mm or as a share of the element's box."""

    numbers: tuple[float | Share, ...]

    def within(self, room: Rect) -> list[complex]:
        def along(numbers: Sequence[float | Share], start: float, length: float) -> list[float]:
            return [start + (one.part * length if isinstance(one, Share) else one) for one in numbers]

        xs, ys = along(self.numbers[::2], room.x, room.width), along(self.numbers[1::2], room.y, room.height)
        return list(map(complex, xs, ys))


def as_written(value: object) -> str:
    """As one text, which may hold `{{ }}` like any other element's."""
    for point in as_list(value):
        if isinstance(point, dict) or (isinstance(point, list) and len(point) != 2):
            raise Invalid(f"{quoted(as_text(point))} is not a point", _HINT)
    return "  ".join(" ".join(keys.TEXTS.read(point)) for point in as_list(value))


def read_points(text: str) -> Points:
    words = re.findall(r"[^\s,;\[\]]+", text[: limits.TEXT_CHARACTERS + 1])
    limits.enforce(len(text), limits.TEXT_CHARACTERS, "characters in a line's points")
    if len(words) < 4 or len(words) % 2:
        raise Invalid(f"{quoted(text)} are not the points of a line", _HINT)
    return Points(tuple(Share(_NUMBER.read(w[:-1]) / 100) if w.endswith("%") else _NUMBER.read(w) for w in words))


def draw_line(points: list[complex], look: Shape, is_closed: bool, arrow: str) -> list[Item]:
    """`look` has its paint, width and dashes."""
    points = [point for index, point in enumerate(points) if not index or point != points[index - 1]]
    if len(points) < 2:
        return []
    if is_closed:
        return [_through(points, look._replace(kind="polygon"))]
    heads: list[Item] = []
    for end, before in [(-1, -2)] * (arrow in ("end", "both")) + [(0, 1)] * (arrow in ("start", "both")):
        tip, stretch = points[end], points[before] - points[end]
        back = stretch / abs(stretch) * min(max(4 * look.weight, 2.2), abs(stretch) * 0.6)
        corners = [tip, tip + back * (1 + 0.45j), tip + back * (1 - 0.45j)]
        heads.append(_through(corners, Shape(look.box, look.stroke, kind="polygon")))
        points[end] = tip + back * 0.9  # Or else it would blunt the tip.
    return [_through([end for pair in pairwise(points) for end in pair], look._replace(kind="lines")), *heads]


def _through(points: list[complex], look: Shape) -> Shape:
    xs, ys = [point.real for point in points], [point.imag for point in points]
    box = Rect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))
    shares = (((x - box.x) / (box.width or 1), (y - box.y) / (box.height or 1)) for x, y in zip(xs, ys, strict=True))
    return look._replace(box=box, radius=0, points=tuple(shares))
