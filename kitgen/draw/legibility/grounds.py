"""The colours that may lie under all in an element, for the quick look at a face."""

from functools import lru_cache

from kitgen.draw.frame import Frame, Gradient, Placed, Rect, Shape, Text
from kitgen.draw.frame.points import as_color, contrast_ratio, depth, fill_at, paint_of
from kitgen.draw.legibility.reading import LEAST_CONTRAST

Grounds = tuple[str, ...]
_BLACK = (0.0, 0.0, 0.0)
_LOOKS_AT_A_STEP = 8
_THIN_LINE = 0.4


@lru_cache(maxsize=4096)
def stands_out(ink: str, grounds: Grounds) -> bool:
    unders = (paint_of(ground).rgb for ground in grounds)
    return all(contrast_ratio(paint_of(ink).over(under), under) >= LEAST_CONTRAST for under in unders)


def grounds_on(shape: Shape, under: Grounds) -> Grounds:
    fill = shape.fill
    return _painted(fill.colors if isinstance(fill, Gradient) else (fill,), under) if fill else under


@lru_cache(maxsize=4096)
def _painted(colors: tuple[str, ...], under: Grounds) -> Grounds:
    """The darkest, the lightest, and so many between them that no ink can be lost in a gap."""
    steps = _LOOKS_AT_A_STEP * (len(colors) - 1)
    fill = Gradient(colors, (0, 0), (steps, 0)) if steps else colors[0]
    seen = {fill_at(fill, step, 0).over(paint_of(ground).rgb) for step in range(steps + 1) for ground in under}
    first, *others = sorted(seen, key=lambda rgb: contrast_ratio(rgb, _BLACK))
    kept = [first]
    for one, after in zip(others, [*others[1:], None], strict=False):
        kept += [one] * (after is None or contrast_ratio(kept[-1], after) > LEAST_CONTRAST)
    return tuple(map(as_color, kept))


def holds_all(shape: Shape, frame: Frame) -> bool:
    """Whether all else in the frame lies well inside this shape, and so neither beside it nor under its line."""
    line = shape.weight if shape.stroke else 0
    if shape.kind == "rect" and not shape.radius and line <= _THIN_LINE:
        return True
    boxes = (item.box for item in frame.items if type(item) in (Placed, Text))
    return not shape.points and all(_holds(shape, box, line / 2) for box in boxes)


@lru_cache(maxsize=4096)
def _holds(shape: Shape, box: Rect, margin: float) -> bool:
    return all(depth(shape, x, y) > margin for x in (box.x, box.right) for y in (box.y, box.bottom))
