"""How far a drawing reaches. A turned frame's own corners may stick out where nothing is drawn."""

import cmath
import math
from collections.abc import Iterable, Iterator

from kitgen.draw.frame.frames import Item, Placed
from kitgen.draw.frame.pictures import Image
from kitgen.draw.frame.shapes import Rect, Shape

_ROUND = [cmath.exp(2j * math.pi * step / 48) for step in range(48)]


def reach(items: Iterable[Item]) -> Rect | None:
    """The smallest upright rectangle around all that they draw."""
    points = [point for item in items for point in _outline(item)]
    xs, ys = [point.real for point in points], [point.imag for point in points]
    return Rect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)) if points else None


def _outline(item: Item) -> Iterator[complex]:
    if isinstance(item, Placed):
        middle, turn = complex(item.frame.width, item.frame.height) / 2, cmath.exp(1j * math.radians(item.turn))
        for inner in (item.clip,) if item.clip else item.frame.items:
            for point in _outline(inner):
                yield complex(item.x, item.y) + (middle + (point - middle) * turn) * item.scale
        return
    x, y, width, height = item.extent if isinstance(item, Image) and not item.cover else item.box
    if isinstance(item, Shape) and item.points:
        yield from (complex(x + across * width, y + down * height) for across, down in item.points)
    elif isinstance(item, Shape) and (item.kind == "ellipse" or item.radius):
        rx, ry = (width / 2, height / 2) if item.kind == "ellipse" else (item.radius, item.radius)
        for way in _ROUND:
            corner = complex(x + (width - rx if way.real > 0 else rx), y + (height - ry if way.imag > 0 else ry))
            yield corner + complex(way.real * rx, way.imag * ry)
    else:
        yield from (complex(x + across, y + down) for across in (0, width) for down in (0, height))
