"""Checks the pictures that are read as text is: a designer's own icons among words, and QR codes."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import product

from kitgen.draw.frame import Image, Rect
from kitgen.draw.frame.points import Rgb, difference, paint_of
from kitgen.draw.legibility.art import inks_of
from kitgen.draw.legibility.layers import Layer
from kitgen.draw.legibility.reading import Finding, Loss
from kitgen.draw.legibility.sight import Coat, Sight, sight

_POINTS_ACROSS = 9
# The share that may be lost. A QR code makes up for about an eighth, so it can carry a small logo.
_MOST_OF_AN_ICON, _MOST_OF_A_CODE = 0.4, 0.12
# In squares of a QR code: its blank margin, and from its edge to the middle of the marks in three of its corners.
_MARGIN, _TO_A_MARK = 4, 7.5
_LEAST_CONTRAST_FOR_A_CODE = 2
# An icon shows if one of its colours is this far from its ground, in any channel.
_LEAST_APART = 0.07
# As shares of its height: how far a copy that makes its shadow or outline may be moved, and a line that hides nothing.
_FARTHEST_COPY, _HAIRLINE = 0.35, 0.05


def shows_on(icon: Image, ground: str) -> bool:
    under = paint_of(ground).rgb
    return any(_is_apart(Sight(ink.over(under), under)) for ink in inks_of(icon))


def lost_signs(layers: Sequence[Layer], paper: Rgb) -> Iterator[Finding]:
    signs: list[Layer] = []
    for layer in filter(_is_sign, reversed(layers)):
        if not any(_is_copy(layer, sign) for sign in signs):
            signs.append(layer)
    for sign in reversed(signs):
        assert isinstance(sign.item, Image)
        near = [layer for layer in layers if layer is sign or layer.bounds.meets(sign.bounds)]
        picture = sign.item.picture
        if loss := (_of_code if picture.is_code else _of_icon)(sign, sign.item, near, paper):
            words, kind = ("", "the QR code for ") if picture.is_code else (picture.path.name, "the icon ")
            yield Finding(sign.owner, loss.cause, loss.other, words, kind)


def _is_sign(layer: Layer) -> bool:
    element = type(layer.item) is Image and not layer.is_in_card and layer.element
    return bool(element and element.kind in ("text", "footer", "qr"))


def _is_copy(one: Layer, other: Layer) -> bool:
    if not (isinstance(one.item, Image) and isinstance(other.item, Image) and one.item.picture == other.item.picture):
        return False
    return all(abs(a - b) <= _FARTHEST_COPY * one.bounds.height for a, b in zip(one.bounds, other.bounds, strict=True))


def _of_icon(sign: Layer, icon: Image, near: Sequence[Layer], paper: Rgb) -> Loss | None:
    if loss := _hidden(sign, near, _spread(sign, icon.extent), _MOST_OF_AN_ICON):
        return loss
    under = near[: near.index(sign)]
    if any(_is_copy(layer, sign) for layer in under):  # Its outline or shadow carries it.
        return None
    for point in _spread(sign, icon.extent, 3):
        coats = _coats(sign, under, point)
        if any(_is_apart(sight([*coats, (sign, None)], paper, ink)) for ink in inks_of(icon)):
            return None
    return Loss("faint icon", coats[-1][0].owner if coats else None)


def _of_code(sign: Layer, code: Image, near: Sequence[Layer], paper: Rgb) -> Loss | None:
    square = code.extent.width / code.picture.width
    top_left, top_right, _, bottom_left = sign.space.corners(code.extent.grown(-_TO_A_MARK * square))
    loss = _hidden(sign, near, (top_left, top_right, bottom_left), 0)
    loss = loss or _hidden(sign, near, _spread(sign, code.extent.grown(-_MARGIN * square)), _MOST_OF_A_CODE)
    if loss or not sign.groups:  # Its own colours were checked when it was drawn.
        return loss
    *ground, ink = (paint_of(path.color) for path in code.picture.outline)
    coats = _coats(sign, near[: near.index(sign)], top_left)
    seen = sight([*coats, (sign, None)], paper, ink, *ground[:1])
    return Loss("faded code", None) if seen.contrast < _LEAST_CONTRAST_FOR_A_CODE else None


def _spread(sign: Layer, area: Rect, across: int = _POINTS_ACROSS) -> Iterator[complex]:
    for x, y in product([(step + 0.5) / across for step in range(across)], repeat=2):
        yield sign.space.outward(complex(area.x + x * area.width, area.y + y * area.height))


def _coats(sign: Layer, layers: Sequence[Layer], point: complex) -> list[Coat]:
    hairline = _HAIRLINE * sign.bounds.height
    return [(layer, paint) for layer in layers if (paint := layer.paint(point, hairline)) and paint.alpha]


def _hidden(sign: Layer, near: Sequence[Layer], points: Iterable[complex], most: float) -> Loss | None:
    """What covers or cuts off more than the share `most` of the points. Words may stand on an icon."""
    over = [layer for layer in near[near.index(sign) + 1 :] if layer.owner is not sign.owner and not layer.em]
    corners = sign.space.corners(sign.item.box)
    clips = [clip for clip in sign.clips if not clip.holds(corners)]

    def loss_at(point: complex) -> Loss | None:
        if clip := next((clip for clip in clips if not clip.has(point)), None):
            return Loss("clipped" if clip.owner else "cut", clip.owner)
        solid = (layer for layer, paint in _coats(sign, over, point) if paint and paint.alpha * layer.opacity > 0.8)
        return next((Loss("covered", layer.owner) for layer in solid), None)

    losses = [loss_at(point) for point in points] if over or clips else []
    lost = Counter(filter(None, losses))
    return lost.most_common(1)[0][0] if lost.total() > most * len(losses) else None


def _is_apart(seen: Sight) -> bool:
    return difference(*seen) >= _LEAST_APART
