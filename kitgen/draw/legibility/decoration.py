"""Tells text that is not meant to be read: watermarks, and the copies that make a shadow or an outline."""

from collections.abc import Sequence

from kitgen import color
from kitgen.draw.frame import PT, Text
from kitgen.draw.frame.points import Rgb, difference, paint_of
from kitgen.draw.legibility.layers import Layer
from kitgen.draw.legibility.sight import Coat, sight
from kitgen.read.template.expression import Expression

# Type sizes, in points.
_LARGE, _LARGE_AND_FIXED, _HUGE = 18, 24, 40
_STRONGEST_WATERMARK, _MOST_SOLID_WATERMARK = 3, 0.6
# A text that is this near to its ground in every channel is a mistake, whatever it was meant for.
_UNSEEN = 0.012
# In em: how far a copy may be moved, if it has another colour and if it has the same.
_FARTHEST_SHADOW, _FARTHEST_DOUBLE = 0.35, 0.1


def is_copy(one: Layer, other: Layer) -> bool:
    """Whether the two are the same words, in almost the same place."""
    if not (isinstance(one.item, Text) and isinstance(other.item, Text)):
        return False
    reach = (
        _FARTHEST_DOUBLE if one.item.color == other.item.color and one.opacity == other.opacity else _FARTHEST_SHADOW
    )
    apart = max(abs(a - b) for a, b in zip(one.bounds, other.bounds, strict=True))
    return apart <= reach * one.em and [w.run.text for w in one.words] == [w.run.text for w in other.words]


def is_watermark(text: Layer, near: Sequence[Layer], paper: Rgb) -> bool:
    """It is faint, and something shows that this is on purpose. `near` are the layers that meet it, itself included."""
    item, element, size = text.item, text.element, text.em / PT
    assert isinstance(item, Text)
    is_fixed = not (element and isinstance(element.content, Expression))
    if not text.words or (size < _LARGE and not is_fixed):
        return False
    ink = text.words[0].run.pen.color or item.color
    is_see_through = color.alpha(ink) * text.opacity <= _MOST_SOLID_WATERMARK
    is_slanted = min(abs(text.space.zoom.real), abs(text.space.zoom.imag)) > 0.1
    is_crossed = any(0 < other.em < text.em / 1.5 and not other.is_icons for other in near)
    is_big = size >= (_LARGE_AND_FIXED if is_fixed else _HUGE)
    # Black is what text gets where nobody chose its colour.
    if not (is_see_through or (ink != color.INK and (is_slanted or is_crossed or is_big))):
        return False
    middle = complex(text.bounds.x + text.bounds.width / 2, text.bounds.y + text.bounds.height / 2)
    under = (layer for layer in near[: near.index(text)] if not layer.em)
    coats: list[Coat] = [(layer, paint) for layer in under if (paint := layer.paint(middle, 1))]
    seen = sight([*coats, (text, None)], paper, paint_of(ink))
    return seen.contrast < _STRONGEST_WATERMARK and difference(*seen) > _UNSEEN
