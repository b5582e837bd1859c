"""Spreads each image with `fit: bleed` over its whole piece, once it is known where its element lies."""

from collections.abc import Iterator
from functools import lru_cache

from kitgen.diagnostics import Fault, quoted
from kitgen.draw.frame import SHOP_BLEED, Frame, Image, Item, Picture, Placed, Rect
from kitgen.draw.layout.box import Box, BoxFault
from kitgen.draw.layout.elements import Element

# Sizes are rounded to whole pixels, and standard and poker cards differ by less than this.
_SAME_SHAPE = 0.01
_PIXELS_IN_A_MM = 300 / 25.4


def spread_bleed_art(frame: Frame, layout: Element) -> Frame:
    return _spread(frame, frame.box) if _may_have_some(layout) else frame


def art_without_bleed(box: Box, piece: Rect) -> Iterator[BoxFault]:
    """Images with `fit: bleed` that were made for the piece alone, and so would lose their edges."""
    if not _may_have_some(box.element):
        return
    if box.props.fit == "bleed" and isinstance(box.content, Picture) and _ends_at_the_cut(box.content, piece):
        message = f"the image {quoted(box.text)} for {{}} has no bleed, so fit: bleed cuts ⅛ in off each of its edges"
        hint = "write fit: cover, and kitgen adds the bleed; or use an image that is ⅛ in larger on each side"
        yield box.blamed(Fault("error", "no-bleed", message, hint, box.text))
    for child in box.children:
        yield from art_without_bleed(child, piece)


def _ends_at_the_cut(picture: Picture, piece: Rect) -> bool:
    (short, long), (narrow, wide) = sorted((picture.width, picture.height)), sorted((piece.width, piece.height))
    if narrow == wide:  # Bleed does not change the shape of a square, so only the pixels tell.
        return not picture.is_drawing and abs(short - narrow * _PIXELS_IN_A_MM) < 2
    off_the_cut, off_the_bleed = (
        abs(short / long * (wide + more) / (narrow + more) - 1) for more in (0, 2 * SHOP_BLEED)
    )
    return off_the_cut < min(_SAME_SHAPE, off_the_bleed / 2)


@lru_cache(maxsize=256)
def _may_have_some(element: Element) -> bool:
    return element.fixed.get("fit") == "bleed" or "fit" in element.filled or any(map(_may_have_some, element.children))


def _spread(frame: Frame, piece: Rect) -> Frame:
    def spread(item: Item) -> Item:
        if isinstance(item, Placed):
            return item._replace(frame=_spread(item.frame, item.inward(piece)))
        if isinstance(item, Image) and item.wants_piece:
            return item._replace(box=piece, fitted=piece.grown(SHOP_BLEED), wants_piece=False)
        return item

    items = tuple(map(spread, frame.items))
    return frame if items == frame.items else frame.with_items(items, in_place=False)
