"""Sets a paragraph's lines into a frame."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from kitgen.draw.frame import PT, Image, Item, Line, Rect, Run, Text, rule
from kitgen.draw.text.breaks import UNSPACED_SCRIPTS
from kitgen.draw.text.direction import visual_order
from kitgen.draw.text.paragraph import BASELINE, LINE_HEIGHT, Row, height_of
from kitgen.draw.text.pips import ring

ALIGN = {"left": 0.0, "top": 0.0, "center": 0.5, "right": 1.0, "bottom": 1.0}
# In em: how far under the baseline each line lies, and how thick it is.
_UNDERLINE, _STRIKE, _LINE_WEIGHT = 0.14, -0.28, 0.07
# In em, above the baseline.
_PICTURE_MIDDLE = 0.35
_UNSPACED = f"[{UNSPACED_SCRIPTS}]"


def set_rows(
    rows: Sequence[Row], x: float, y: float, width: float, size: float, color: str,
    align: str = "", line_height: float = LINE_HEIGHT, underline: bool = False,
) -> list[Item]:  # fmt: skip
    """The items that draw `rows` downwards from (x, y), the Text first. With no `align`, each starts as it is read."""
    if not rows:
        return []
    em, lean = size * PT, ALIGN.get(align)
    lines: list[Line] = []
    extras: list[Item] = []
    above, below = rows[0].block.reach
    top, pitch = y + (above + BASELINE - rows[0].gaps) * em, line_height + above + below
    leftmost, rightmost = x + width, x
    for index, row in enumerate(rows):
        block, inked = row.block, row.width * em
        is_full = align == "justify" and row is not rows[-1] and rows[index + 1].block is block
        if is_full and any(gaps := _stretchable(row)):
            runs, inked = _justified(row, gaps, width / em), width
        else:
            runs = []
            for word in row.words[:-1]:
                runs += word.runs
            runs += row.words[-1].last_runs
        left = x + (width - inked) * (block.from_the_right if lean is None else lean)
        line = Line(left, top + (index * pitch + row.gaps) * em, runs if block.is_plain else visual_order(runs))
        if (last := row.words[-1]) is not block.words[-1] or (row is not rows[-1] and rows[index + 1].block is block):
            line.end = last.broken_at
        if underline or not block.is_plain:
            extras += _beside_glyphs(line, em, color, underline)
        lines.append(line)
        if left < leftmost:
            leftmost = left
        if left + inked > rightmost:
            rightmost = left + inked
    box = Rect(leftmost, y, rightmost - leftmost, height_of(rows, size, line_height))
    return [Text(box, size, color, tuple(lines)), *extras]


def _stretchable(row: Row) -> list[bool]:
    """After which words a line may be widened: at its spaces; or, in a script that has none, between all of them."""
    spaced = [word.advance > word.width and word.text.endswith(" ") for word in row.words[:-1]]
    is_unspaced = not any(spaced) and any(re.search(_UNSPACED, word.text) for word in row.words)
    return [True] * len(spaced) if is_unspaced else spaced


def _justified(row: Row, widened: Sequence[bool], room: float) -> list[Run]:
    *inner, last = row.words
    extra, runs = max(room - row.width, 0) / sum(widened), list[Run]()
    for word, is_widened in zip(inner, widened, strict=True):
        runs += word.runs
        if is_widened and runs:
            runs.append(Run(runs[-1].pen._replace(picture=None, is_pip=False), (), "", extra, runs[-1].level))
    return [*runs, *last.last_runs]


def _beside_glyphs(line: Line, em: float, color: str, underline: bool) -> Iterator[Item]:
    """A line's pictures and rings, and the lines under and through its words."""
    placed = list(line.placed(em))
    for x, run in placed:
        if picture := run.pen.picture:
            height = run.pen.picture_height
            box = Rect(x, line.y - (_PICTURE_MIDDLE + height / 2) * em, run.width * em, height * em)
            yield Image(box, picture, False, color=run.pen.color or color)
        elif run.pen.is_pip:
            yield ring(run, x, line.y, em, color)
    for drop in (_UNDERLINE, _STRIKE):
        y = line.y + drop * em
        wanted = [underline or run.pen.underline if drop > 0 else run.pen.strike for _, run in placed]
        for is_wanted, group in groupby(zip(wanted, placed, strict=True), lambda pair: pair[0]):
            if is_wanted:
                stretch = [spot for _, spot in group]
                (start, first), (end, last) = stretch[0], stretch[-1]
                ink = color if underline else first.pen.color or color
                yield rule(start, y, end + last.width * em, y, ink, em * _LINE_WEIGHT)
