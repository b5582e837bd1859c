"""Spreads a piece that is larger than the paper over several pages, at true size."""

from collections.abc import Sequence
from itertools import pairwise, product

from kitgen import limits
from kitgen.color import GREY, INK, WHITE
from kitgen.draw.frame import Frame, Item, Page, Placed, Rect, Shape, Spot, rule
from kitgen.draw.text.typesetter import Typesetter
from kitgen.make.impose import cut_marks
from kitgen.make.impose.grid import Setup
from kitgen.make.impose.joins import Point, drawn_on, joins
from kitgen.make.impose.outlines import polygon
from kitgen.make.impose.sheets import Copy
from kitgen.words import Words

# Room for the joining marks, inside the printer's margin.
_BORDER = 2.65
_CUT_AWAY = "#e4e6ea"


def tile(copy: Copy, setup: Setup, names: Sequence[str], typesetter: Typesetter, words: Words) -> list[Page]:
    """`names` start each page's footer."""
    frame, border = copy.front, setup.margin + _BORDER
    drawn, ways = drawn_on(frame), []
    for width, height in (setup.paper, setup.paper[::-1]):
        xs, ys = joins(drawn, 0, frame.width, width - 2 * border), joins(drawn, 1, frame.height, height - 2 * border)
        harms = [sum(join.harm for join in some) for some in (xs, ys)]
        ways.append((sum(map(bool, harms)), (len(xs) - 1) * (len(ys) - 1), sum(harms), width, height, xs, ys))
    _, count, _, width, height, xs, ys = min(ways)
    limits.enforce(count, limits.PAGES, "pages")
    pages: list[Page] = []
    for (row, (top, bottom)), (column, (left, right)) in product(enumerate(pairwise(ys)), enumerate(pairwise(xs))):
        part = Rect(left.low, top.low, right.high - left.low, bottom.high - top.low)
        box = Rect((width - part.width) / 2, max(border, (height - part.height) / 2 - 4), part.width, part.height)
        x, y = box.x - part.x, box.y - part.y
        if any(join.bends for join in (left, right, top, bottom)):
            down = [*left.path(frame.height), *right.path(frame.height)[::-1]]
            across = [point[::-1] for point in (*top.path(frame.width), *bottom.path(frame.width)[::-1])]
            # The grey tells this line from those of the cells.
            items: list[Item] = [
                Shape(box.grown(_BORDER), _CUT_AWAY),
                Placed(_between(_cropped(frame, part), down, across), x, y, clip=Shape(part)),
                *cut_marks.scissors(box.x + 4, box.y - _BORDER / 2, _BORDER),
            ]
        else:
            items = [
                Placed(_cropped(frame, part), x, y, clip=Shape(part)),
                Shape(box, stroke=GREY, weight=0.12),
                Placed(cut_marks.crosses((box,), width, height, 0)),
            ]
        for join, (edge_x, edge_y), (other_row, other_column) in (
            (left, (box.x, None), (row, column - 1)), (right, (box.right, None), (row, column + 1)),
            (top, (None, box.y), (row - 1, column)), (bottom, (None, box.bottom), (row + 1, column)),
        ):  # fmt: skip
            if 0 <= other_row < len(ys) - 1 and 0 <= other_column < len(xs) - 1:
                pair = sorted((row * (len(xs) - 1) + column + 1, other_row * (len(xs) - 1) + other_column + 1))
                marks = _joining_mark(box, edge_x, edge_y, f"{pair[0]}–{pair[1]}", typesetter)
                items += (mark for mark in marks if not (join.bends and isinstance(mark, Shape)))  # Teeth line up.
        number = words("tile_of", number=len(pages) + 1, total=count)
        items += cut_marks.footer(names, words("tile_hint"), number, [box], width, height, typesetter, setup.margin)
        pages.append(Page(Frame(width, height, items), (Spot(copy.name, copy.side, box, copy.revision),)))
    return pages


def _between(frame: Frame, *bands: Sequence[Point]) -> Frame:
    """What lies in both bands, with a line to cut along."""
    first, second = (polygon(band, frame.box) for band in bands)
    lines = (band._replace(stroke=INK, weight=0.35) for band in (first, second))
    drawn = Frame(frame.width, frame.height, [Shape(frame.box, WHITE), Placed(frame), *lines])
    return Frame(
        frame.width, frame.height, [Placed(Frame(frame.width, frame.height, [Placed(drawn, clip=first)]), clip=second)]
    )


def _joining_mark(box: Rect, x: float | None, y: float | None, label: str, typesetter: Typesetter) -> list[Item]:
    """A line across the join, which stays after cutting, and the two parts' numbers beside it."""
    items: list[Item] = []
    for share in (0.15, 0.85):
        if x is not None:
            middle = box.y + box.height * share
            items.append(rule(x - 1.5, middle, x + 1.5, middle, INK, 0.25))
            text = Frame(12, 2.4, typesetter.label(label, 0, 0, 12, 6, GREY, "center"))
            items.append(Placed(text, x - 6 + (1.4 if x > box.x else -1.4), middle + 3, 270))
        elif y is not None:
            middle = box.x + box.width * share
            items.append(rule(middle, y - 1.5, middle, y + 1.5, INK, 0.25))
            items += typesetter.label(label, middle + 1, y + (0.2 if y > box.y else -2.6), 12, 6, GREY)
    return items


def _cropped(frame: Frame, area: Rect) -> Frame:
    """Without what lies wholly outside `area`, so that each page holds only its own part."""
    items = [item for item in frame.items if item.box.grown(1).meets(area)]
    inner = [
        item._replace(frame=_cropped(item.frame, item.inward(area))) if isinstance(item, Placed) else item
        for item in items
    ]
    return Frame(frame.width, frame.height, inner)
