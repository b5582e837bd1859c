"""The outline and the shadow behind text and icons."""

import math
from collections.abc import Iterator

from kitgen import color
from kitgen.draw.frame import PT, Frame, Halo, Image, Item, Placed, Text
from kitgen.draw.layout.props import TypeStyle

# As shares of the type size, or of an icon's height; and the most that either comes to, in mm.
_OUTLINE, _SHADOW, _MOST = 0.07, 0.06, 0.8
# A picture has no stroke, so copies of its shape all around it make its outline.
_AROUND = [(math.cos(step * math.pi / 8), math.sin(step * math.pi / 8)) for step in range(16)]


def with_halos(items: list[Item], style: TypeStyle) -> list[Item]:
    if not (style.outline or style.shadow):
        return items
    behind: list[Item] = [layer for item in items if isinstance(item, Image) for layer in _behind(item, style)]
    return behind + [i._replace(halos=tuple(_halos(i.size * PT, style))) if isinstance(i, Text) else i for i in items]


def _halos(height: float, style: TypeStyle) -> Iterator[Halo]:
    spread = min(_OUTLINE * height, _MOST) if style.outline_width is None else style.outline_width
    if style.shadow:
        yield Halo(style.shadow, spread if style.outline else 0, min(_SHADOW * height, _MOST))
    if style.outline and spread:
        yield Halo(style.outline, spread)


def _behind(image: Image, style: TypeStyle) -> Iterator[Placed]:
    for ink, spread, offset in _halos(image.box.height, style):
        shape = Frame(image.box.right, image.box.bottom, [image._replace(recolor=ink[:7])])
        copies = [Placed(shape, offset + x * spread, offset + y * spread) for x, y in (_AROUND if spread else [(0, 0)])]
        yield Placed(Frame(shape.width, shape.height, copies), opacity=color.alpha(ink))
