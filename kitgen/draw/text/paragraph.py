"""Shaped words, and breaking them into lines."""

from collections.abc import Sequence
from dataclasses import dataclass
from operator import attrgetter
from typing import NamedTuple

from kitgen.diagnostics import Fault
from kitgen.draw.frame import PT, Run

# A line's box in em, and where its baseline lies. Capitals then stand in the middle of the box.
LINE_BOX = 1.16
BASELINE = 0.92
LINE_HEIGHT = 1.2
# For scripts that stack marks above and below their letters.
TALL_LINE_HEIGHT = 1.45
PARAGRAPH_GAP = 0.3
_ADVANCE, _WIDTH = attrgetter("advance"), attrgetter("width")


@dataclass(slots=True, eq=False)
class Word:
    """What lies between two places where a line may break. Lengths are in em.

    Inside a line it is `runs`, `advance` long. At a line's end it is `last_runs`, `width` long: without its space, or
    with the hyphen that it breaks at. `broken_at` is that space or hyphen, if it has one.
    """

    runs: tuple[Run, ...]
    advance: float
    last_runs: tuple[Run, ...]
    width: float
    broken_at: str = ""

    @property
    def text(self) -> str:
        return "".join(run.text for run in self.runs if not run.pen.is_icon or run.text < "\ue000")


class Block(NamedTuple):
    """The words between two line breaks of the text's own. It `is_plain` if it has only glyphs, left to right.

    `reach` is the further room, in em, that very tall letters take above and below each line of their paragraph.
    """

    words: list[Word]
    from_the_right: bool = False
    is_plain: bool = True
    reach: tuple[float, float] = (0, 0)


@dataclass(slots=True)
class Row:
    """One line: its words, its width in em, and the room that the paragraph breaks above it take."""

    words: Sequence[Word]
    width: float
    gaps: float
    block: Block


class Paragraph:
    """`line_height` is what its script needs, unless the layout gives another."""

    __slots__ = ("_room", "_rows", "blocks", "faults", "line_height")

    def __init__(self, blocks: list[Block], faults: Sequence[Fault] = (), line_height: float = LINE_HEIGHT) -> None:
        self.blocks, self.faults, self.line_height = blocks, faults, line_height
        self._room = -1.0
        self._rows: list[Row] = []

    @property
    def text(self) -> str:
        """Without its icons."""
        return " ".join(" ".join("".join(word.text for word in block.words) for block in self.blocks).split())

    @property
    def has_errors(self) -> bool:
        return bool(self.faults) and any(fault.level == "error" for fault in self.faults)

    @property
    def from_the_right(self) -> bool:
        return any(block.from_the_right for block in self.blocks)

    def rows(self, width: float, size: float) -> list[Row]:
        """The lines at `size` pt in `width` mm. A word that is too wide stands alone, wider than asked."""
        room = width / (size * PT) + 1e-6
        if room != self._room:
            self._room, self._rows = room, []
            for number, block in enumerate(self.blocks):
                self._rows += _broken(block, room, number * PARAGRAPH_GAP)
        return self._rows

    def full_width(self, size: float) -> float:
        """In mm, with no line wrapped."""
        widths = (sum(map(_ADVANCE, words[:-1])) + words[-1].width for words, *_ in self.blocks if words)
        return max(widths, default=0) * size * PT

    def widest_word(self) -> Word:
        return max((word for block in self.blocks for word in block.words), key=_WIDTH, default=Word((), 0, (), 0))


def _broken(block: Block, room: float, gaps: float) -> list[Row]:
    """Each line takes as many words as fit in `room` em."""
    rows: list[Row] = []
    line: list[Word] = []
    start = end = 0.0
    for word in block.words:
        if start + word.width > room and line:
            rows.append(Row(line, end, gaps, block))
            line, start = [], 0.0
        line.append(word)
        end = start + word.width
        start += word.advance
    if line:
        rows.append(Row(line, end, gaps, block))
    return rows


def with_room(row: Row) -> Row:
    """For a picture in it that is higher than the type. Such a row is set by itself."""
    if row.block.is_plain:
        return row
    more = (max((run.pen.picture_height for word in row.words for run in word.runs), default=1) - 1) / 2
    above, below = row.block.reach
    return Row(row.words, row.width, row.gaps, row.block._replace(reach=(above + more, below + more)))


def widest(rows: Sequence[Row]) -> float:
    return max(map(_WIDTH, rows)) if rows else 0


def height_of(rows: Sequence[Row], size: float, line_height: float = LINE_HEIGHT) -> float:
    if not rows:
        return 0
    count, (above, below) = len(rows), rows[0].block.reach
    return ((count - 1) * line_height + LINE_BOX + count * (above + below) + rows[-1].gaps - rows[0].gaps) * size * PT
