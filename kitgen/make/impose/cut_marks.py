"""Cut marks, and the page footer with its ruler."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import product

from kitgen.color import GREY, INK, WHITE
from kitgen.draw.frame import PT, Frame, Item, Line, Placed, Rect, Shape, Text, place_in, rule
from kitgen.draw.text.icons import built_in_icons, icon_run
from kitgen.draw.text.typesetter import Typesetter
from kitgen.make.impose.grid import MARGIN

_ARM = 1.6
_TICK = 3
# Marks that reach the paper's edge make PDF readers shrink the page.
_EDGE = 4
_FOOTER_HEIGHT = 3
_RULER = 50
SCISSORS = 3.4


def scissors(x: float, y: float, side: float = SCISSORS) -> list[Item]:
    """They tell a line to cut along from one that is only drawn."""
    line = Line(x - side / 2, y + side * 0.375, (icon_run(built_in_icons()["content_cut"]),))
    return [Text(Rect(x, y, 0, 0).grown(side / 2), round(side / PT, 2), INK, (line,))]


@lru_cache(maxsize=64)
def crosses(boxes: tuple[Rect, ...], width: float, height: float, bleed: float) -> Frame:
    """A cross on each corner, which no cut can remove, and ticks in the margin to lay a ruler along."""
    corners = sorted(
        {(round(x, 3), round(y, 3)) for box in boxes for x in (box.x, box.right) for y in (box.y, box.bottom)}
    )
    arms = [(x + dx, y + dy) for x, y in corners for dx, dy in ((-_ARM, 0), (_ARM, 0), (0, -_ARM), (0, _ARM))]
    page = Rect(0, 0, width, height)
    reachable, inked = page.grown(-_EDGE), [box.grown(bleed + 0.2) for box in boxes]
    near, far = max(bleed, _ARM) + 0.4, _ARM + _TICK + bleed / 2
    ticks = []
    for (x, y), (dx, dy) in product(corners, ((1, 0), (-1, 0), (0, 1), (0, -1))):
        start, end = (x + dx * near, y + dy * near), (x + dx * far, y + dy * far)
        tick = rule(*start, *end, INK).box
        if reachable.holds(tick) and not any(tick.grown(0.01).meets(box) for box in inked):
            ticks += [start, end]

    def lines(ends: list[tuple[float, float]], color: str, weight: float) -> Shape:
        return Shape(page, None, color, weight, "lines", points=tuple((x / width, y / height) for x, y in ends))

    # The white shows the crosses on dark cards.
    return Frame(width, height, [lines(arms, WHITE, 0.36), lines(arms + ticks, INK, 0.12)])


@lru_cache(maxsize=1)
def _ruler() -> Frame:
    ticks = [rule(x, 2.4 - (0.7 if x % 10 else 1.5), x, 2.4, GREY, 0.12) for x in range(0, _RULER + 1, 5)]
    label = Typesetter().label(f"{_RULER} mm", _RULER + 1.5, 0.3, 9, 6, GREY)
    return Frame(_RULER + 10, _FOOTER_HEIGHT, [rule(0, 2.4, _RULER, 2.4, GREY, 0.12), *ticks, *label])


# Page after page has the same words.
_label = lru_cache(maxsize=4)(Typesetter.label)


def footer(
    names: Iterable[str], hint: str, page: str, used: Sequence[Rect], width: float, height: float,
    typesetter: Typesetter, margin: float,
) -> list[Item]:  # fmt: skip
    """Along the bottom, or up the side where only that has room; or nothing.

    Words that are too long get a line of their own. Without room for that, the ruler gives way to a hint.
    """
    need, side = margin + _FOOTER_HEIGHT + 3.5, max(2 * MARGIN, margin)
    if (free := height - max((box.bottom for box in used), default=0)) >= need:
        length, turn = width - 2 * side, 0
        area = Rect(side, height - margin - _FOOTER_HEIGHT, length, _FOOTER_HEIGHT)
    elif (free := min(box.x for box in used)) >= need:
        length, turn = height - 2 * side, 270
        area = Rect(max(margin - 0.3, 0), side, _FOOTER_HEIGHT, length)
    else:
        return []
    ruler = _ruler()
    room = length - ruler.width - 28
    if room < 10:
        return []

    def fits(text: str, space: float) -> bool:
        return all(item.box.right <= space for item in _label(typesetter, text, 0, 0, 10 * length, 6))

    words, y, page_x = "  ·  ".join(filter(None, (*names, hint))), 0.3, room
    items: list[Item] = [Placed(ruler, length - ruler.width)]
    if not fits(words, room):
        if free >= need + _FOOTER_HEIGHT:
            room, y = length, y + (_FOOTER_HEIGHT if turn else -_FOOTER_HEIGHT)
        elif hint:
            items, page_x = [], length - 24
            room = page_x if page else length
        words = hint if hint and not fits(words, room) else words
    labels = [*_label(typesetter, words, 0, y, room, 6, GREY)]
    labels += typesetter.label(page, page_x, 0.3, 24, 6, GREY, "right")
    return [place_in(Frame(length, _FOOTER_HEIGHT, [*labels, *items]), area, turn)]
