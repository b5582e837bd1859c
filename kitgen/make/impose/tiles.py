"""Spreads a piece that is larger than the paper over several pages, at true size."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise, product

from kitgen import limits
from kitgen.color import GREY, INK
from kitgen.draw.frame import Frame, Item, Page, Placed, Rect, Shape, Spot, Text, rule
from kitgen.draw.text.typesetter import Typesetter
from kitgen.make.impose import cut_marks
from kitgen.make.impose.sheets import Copy
from kitgen.words import Words

# The printer's margin, and room for the joining marks.
_BORDER = 9
# An obstacle's start, end and the harm of cutting through it.
Obstacle = tuple[float, float, float]


def tile(
    copy: Copy, paper: tuple[float, float], names: Sequence[str], typesetter: Typesetter, words: Words
) -> list[Page]:
    """`names` start each page's footer."""
    frame = copy.front
    found = list(_obstacles(frame))
    ways = []
    for width, height in (paper, paper[::-1]):
        xs, across = _joins(frame.width, width - 2 * _BORDER, [(box.x, box.right, harm) for box, harm in found])
        ys, down = _joins(frame.height, height - 2 * _BORDER, [(box.y, box.bottom, harm) for box, harm in found])
        ways.append(((len(xs) - 1) * (len(ys) - 1), across + down, width, height, xs, ys))
    count, _, width, height, xs, ys = min(ways)
    limits.enforce(count, limits.PAGES, "pages")
    pages: list[Page] = []
    for (row, (top, bottom)), (column, (left, right)) in product(enumerate(pairwise(ys)), enumerate(pairwise(xs))):
        part = Rect(left, top, right - left, bottom - top)
        box = Rect((width - part.width) / 2, max(_BORDER, (height - part.height) / 2 - 4), part.width, part.height)
        items: list[Item] = [
            Placed(_cropped(frame, part), box.x - left, box.y - top, clip=Shape(part)),
            Shape(box, stroke=GREY, weight=0.12),
            Placed(cut_marks.crosses((box,), width, height, 0)),
        ]
        for (x, y), (other_row, other_column) in (
            ((box.x, None), (row, column - 1)), ((box.right, None), (row, column + 1)),
            ((None, box.y), (row - 1, column)), ((None, box.bottom), (row + 1, column)),
        ):  # fmt: skip
            if 0 <= other_row < len(ys) - 1 and 0 <= other_column < len(xs) - 1:
                pair = sorted((row * (len(xs) - 1) + column + 1, other_row * (len(xs) - 1) + other_column + 1))
                items += _joining_mark(box, x, y, f"{pair[0]}–{pair[1]}", typesetter)
        number = words("tile_of", number=len(pages) + 1, total=count)
        items += cut_marks.footer(names, words("tile_hint"), number, [box], width, height, typesetter)
        pages.append(Page(Frame(width, height, items), (Spot(copy.name, copy.side, box, copy.revision),)))
    return pages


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


def _obstacles(frame: Frame) -> Iterator[tuple[Rect, float]]:
    for item in frame.items:
        if isinstance(item, Placed):
            yield from ((item.outward(box), harm) for box, harm in _obstacles(item.frame))
        else:
            yield item.box, 2 if isinstance(item, Text) else 1


def _joins(length: float, most: float, obstacles: list[Obstacle]) -> tuple[list[float], float]:
    """Cuts for the fewest parts, each where it crosses the least; so a mat parts between its cells."""
    parts = math.ceil(length / most - 1e-9)
    obstacles = [obstacle for obstacle in obstacles if obstacle[1] - obstacle[0] <= most][:2000]
    cuts, total = [0.0], 0.0
    for left in range(parts - 1, 0, -1):
        low, high = max(length - left * most, cuts[-1] + 1), cuts[-1] + most
        even = cuts[-1] + (length - cuts[-1]) / (left + 1)
        edges = sorted({low, high, *(edge for obstacle in obstacles for edge in obstacle[:2] if low < edge < high)})
        options = [(a + b) / 2 for a, b in pairwise(edges)] + [even, *edges]
        scored = [
            (sum(harm for start, end, harm in obstacles if start + 0.01 < x < end - 0.01), x in edges, abs(x - even), x)
            for x in options
        ]
        harm, _, _, cut = min(scored)
        cuts.append(cut)
        total += harm
    return [*cuts, length], total


def _cropped(frame: Frame, area: Rect) -> Frame:
    """Without what lies wholly outside `area`, so that each page holds only its own part."""
    items = [item for item in frame.items if item.box.grown(1).meets(area)]
    inner = [
        item._replace(frame=_cropped(item.frame, item.inward(area))) if isinstance(item, Placed) else item
        for item in items
    ]
    return Frame(frame.width, frame.height, inner)
