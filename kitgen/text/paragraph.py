"""Measured words: breaking them into lines, and setting the lines into a frame."""

from collections.abc import Sequence
from typing import NamedTuple

from kitgen.diagnostics import Fault
from kitgen.frame import PT, Image, Item, Line, Picture, Rect, Run, Text, rule
from kitgen.text.fonts import font_by_key

# A line's box in em, and where its baseline lies. Capitals then stand in the middle of the box.
LINE_BOX = 1.16
BASELINE = 0.92
LINE_HEIGHT = 1.2
PARAGRAPH_GAP = 0.3
ALIGN = {"left": 0.0, "top": 0.0, "center": 0.5, "right": 1.0, "bottom": 1.0}


class Pen(NamedTuple):
    """What draws a piece of a word: a font in a colour, or a picture one em square."""

    font: str
    color: str | None = None
    picture: Picture | None = None


# A word's width in em with its space and without, and its pieces. A plain tuple, as there are millions.
Word = tuple[float, float, tuple[tuple[Pen, str], ...]]


class Row(NamedTuple):
    """One line: its words, its width in em, and the paragraph breaks above it."""

    words: Sequence[Word]
    width: float
    gaps: float


class Paragraph:
    """A text as `blocks` of words, one for each of its own lines."""

    __slots__ = ("_rows", "_width", "blocks", "flaws")

    def __init__(self, blocks: list[list[Word]], flaws: Sequence[Fault] = ()) -> None:
        self.blocks, self.flaws = blocks, flaws
        self._width = -1.0
        self._rows: list[Row] = []

    def rows(self, width: float, size: float) -> list[Row]:
        """The lines at `size` pt in `width` mm. A word that is too wide stands alone, wider than asked."""
        room = width / (size * PT) + 1e-6
        if room != self._width:
            rows, gaps = [], 0.0
            for words in self.blocks:
                start, used, inked = 0, 0.0, 0.0
                for index, (advance, ink, _) in enumerate(words):
                    if used + ink > room and index > start:
                        rows.append(Row(words[start:index], inked, gaps))
                        start, used = index, 0.0
                    inked = used + ink
                    used += advance
                if words:
                    rows.append(Row(words[start:], inked, gaps))
                gaps += PARAGRAPH_GAP
            self._width, self._rows = room, rows
        return self._rows

    def full_width(self, size: float) -> float:
        """In mm, with no line wrapped."""
        return (
            max((sum(w[0] for w in words[:-1]) + words[-1][1] for words in self.blocks if words), default=0) * size * PT
        )

    def widest_word(self) -> Word:
        return max((word for words in self.blocks for word in words), key=lambda word: word[1], default=(0, 0, ()))


def word_text(word: Word) -> str:
    return "".join(text for _, text in word[2]).strip()


def height_of(rows: Sequence[Row], size: float, line_height: float = LINE_HEIGHT) -> float:
    if not rows:
        return 0
    return ((len(rows) - 1) * line_height + LINE_BOX + rows[-1].gaps - rows[0].gaps) * size * PT


def set_rows(
    rows: Sequence[Row], x: float, y: float, width: float, size: float, color: str,
    align: str = "left", line_height: float = LINE_HEIGHT, underline: bool = False,
) -> list[Item]:  # fmt: skip
    """The items that draw `rows` downwards from (x, y)."""
    if not rows:
        return []
    em, lean = size * PT, ALIGN[align]
    lines: list[Line] = []
    extras: list[Item] = []
    top = y + (BASELINE - rows[0].gaps) * em
    for index, (words, inked, gaps) in enumerate(rows):
        left, baseline = x + (width - inked * em) * lean, top + (index * line_height + gaps) * em
        if underline:
            extras.append(rule(left, baseline + em * 0.14, left + inked * em, baseline + em * 0.14, color, em * 0.07))
        runs: list[Run] = []
        for pen, text in _joined(words):
            if pen.picture is None:
                runs.append((pen.font, pen.color, text))
                continue
            lines.append((left, baseline, tuple(runs)))
            left += sum(font_by_key(font).width(typed) for font, _, typed in runs) * em
            for _ in text:
                extras.append(Image(Rect(left, baseline - 0.85 * em, em, em), pen.picture, False))
                left += em
            runs = []
        lines.append((left, baseline, tuple(runs)))
    widest = max([row[1] for row in rows]) * em
    box = Rect(x + (width - widest) * lean, y, widest, height_of(rows, size, line_height))
    return [Text(box, size, color, tuple(lines)), *extras]


def _joined(words: Sequence[Word]) -> list[tuple[Pen, str]]:
    joined = []
    current, text = words[0][2][0][0], ""
    for word in words:
        for pen, piece in word[2]:
            if pen is current:
                text += piece
            else:
                joined.append((current, text))
                current, text = pen, piece
    joined.append((current, text.rstrip(" ")))
    return joined
