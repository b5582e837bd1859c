"""Spreads each image with `fit: bleed` over its whole piece, once it is known where its element lies."""

from functools import lru_cache

from kitgen.frame import SHOP_BLEED, Frame, Image, Item, Placed, Rect
from kitgen.layout.elements import Element


def spread_bleed_art(frame: Frame, layout: Element) -> Frame:
    return _spread(frame, frame.box) if _may_have_some(layout) else frame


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
