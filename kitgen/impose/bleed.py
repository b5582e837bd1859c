"""Carries a piece's backgrounds past its trim."""

from kitgen.frame import Frame, Image, Item, Placed, Rect, Shape

_TOUCH = 0.05


def overhang(frame: Frame, bleed: float) -> Frame:
    """What to draw under `frame`: each fill, border and covering image that touches its edge, grown outwards."""
    items = _grown(frame, frame.box, bleed)
    return Frame(
        frame.width, frame.height, [Placed(Frame(frame.width, frame.height, items), clip=Shape(frame.box.grown(bleed)))]
    )


def with_bleed(frame: Frame, bleed: float) -> Frame:
    """A larger frame, with `frame` in its middle."""
    if not bleed:
        return frame
    layers = [Placed(overhang(frame, bleed), bleed, bleed), Placed(frame, bleed, bleed)]
    return Frame(frame.width + 2 * bleed, frame.height + 2 * bleed, layers)


def _grown(frame: Frame, trim: Rect, bleed: float) -> list[Item]:
    items: list[Item] = []
    for item in frame.items:
        if isinstance(item, Placed):
            whole = item.clip is None or item.clip.kind == "rect" or item.box.holds(trim)
            if item.turn % 90 == 0 and whole and (reach := _reach(item.box, trim, bleed)):
                inner = Frame(
                    item.frame.width, item.frame.height, _grown(item.frame, item.inward(trim), bleed / item.scale)
                )
                items.append(item._replace(frame=inner, clip=item.clip and Shape(item.inward(reach))))
        elif isinstance(item, Shape) and item.kind == "rect":
            outer = item.box.grown(item.weight / 2) if item.stroke else item.box
            if reach := _reach(outer, trim, bleed):
                items += _ring(outer, reach, item.stroke) if item.stroke else [Shape(reach, item.fill)]
        elif isinstance(item, Image) and item.cover and (reach := _reach(item.box, trim, bleed)):
            items.append(item._replace(box=reach))
    return items


def _ring(inner: Rect, outer: Rect, color: str) -> list[Item]:
    strips = (
        Rect(outer.x, outer.y, outer.width, inner.y - outer.y),
        Rect(outer.x, inner.bottom, outer.width, outer.bottom - inner.bottom),
        Rect(outer.x, outer.y, inner.x - outer.x, outer.height),
        Rect(inner.right, outer.y, outer.right - inner.right, outer.height),
    )
    return [Shape(strip.grown(_TOUCH), color) for strip in strips if min(strip.width, strip.height) > _TOUCH]


def _reach(box: Rect, trim: Rect, bleed: float) -> Rect | None:
    left = trim.x - bleed if box.x <= trim.x + _TOUCH else box.x
    top = trim.y - bleed if box.y <= trim.y + _TOUCH else box.y
    right = trim.right + bleed if box.right >= trim.right - _TOUCH else box.right
    bottom = trim.bottom + bleed if box.bottom >= trim.bottom - _TOUCH else box.bottom
    touches = (left, top, right, bottom) != (box.x, box.y, box.right, box.bottom)
    return Rect(left, top, right - left, bottom - top) if touches else None
