"""Flows slices over pages through Platypus. The flowables set down frames, so a document is pages like any other."""

import io
from collections.abc import Hashable, Sequence
from dataclasses import dataclass, field
from itertools import accumulate

from reportlab import platypus
from reportlab.pdfgen.canvas import Canvas

from kitgen.draw.document.blocks import COLUMN_GAP
from kitgen.draw.document.slices import ColumnRun, Slice, stacked
from kitgen.draw.frame import Frame, Item, Placed

# A captioned figure that would leave this share of a page empty waits for the next, and text fills the gap.
_FLOAT_AFTER = 0.1
# It lets a new section pass it only to fill a gap as large as this.
_FLOAT_INTO_NEXT_SECTION = 0.3


@dataclass
class PageBody:
    """One page's content, from the top left of its text area, with its headings and anchors and their heights."""

    items: list[Item] = field(default_factory=list)
    headings: list[tuple[str, int, float]] = field(default_factory=list)
    anchors: dict[Hashable, float] = field(default_factory=dict)


@dataclass(frozen=True)
class _Area:
    """The room for text on each page, and the pages that are filled so far."""

    width: float
    height: float
    from_the_right: bool
    bodies: dict[int, PageBody] = field(default_factory=dict)


class _Unsaved(Canvas):
    """Platypus needs one to count the pages. Nothing is drawn on it."""

    def save(self) -> None:
        pass


def flow(runs: Sequence[ColumnRun], width: float, height: float, from_the_right: bool) -> list[PageBody]:
    area = _Area(width, height, from_the_right)
    story: list[platypus.Flowable] = []
    for columns, slices in runs:
        if not columns:
            story.append(platypus.CondPageBreak(height - 0.1))
        elif slices:
            if story and isinstance(story[-1], _Run) and story[-1].slices[-1].keep and story[-1].columns == 1:
                # A heading above columns must not be left behind by them.
                carried = [story[-1].slices.pop()]
                story = story if story[-1].slices else story[:-1]
                story.append(platypus.CondPageBreak(min(carried[0].frame.height + 30, height - 0.1)))
                story.append(_Run(carried, 1, area))
            story.append(_Run([_within(piece, height) for piece in slices], columns, area))
    whole_page = platypus.Frame(0, 0, width, height, 0, 0, 0, 0)
    template = platypus.BaseDocTemplate(
        io.BytesIO(), pagesize=(width, height), pageTemplates=[platypus.PageTemplate(frames=[whole_page])]
    )
    template.build(story, canvasmaker=_Unsaved)
    return [area.bodies[number] for number in sorted(area.bodies)]


def _within(piece: Slice, height: float) -> Slice:
    """A slice that is higher than a page is scaled to fit one."""
    frame, room = piece.frame, height - (piece.header.height if piece.header else 0) - 1
    if frame.height <= room:
        return piece
    scale = max(room, height / 2) / frame.height
    shrunk = Placed(frame, frame.width * (1 - scale) / 2, 0, 0, scale)
    return piece._replace(frame=Frame(frame.width, frame.height * scale, [shrunk]), header=None)


def _bottoms(slices: Sequence[Slice]) -> list[float]:
    return list(accumulate(piece.frame.height + (piece.space if index else 0) for index, piece in enumerate(slices)))


def _take(slices: list[Slice], room: float, must: bool) -> tuple[list[Slice], list[Slice]]:
    """As many slices as fit and may end a column, and the rest. If it `must` take some, ties give way."""
    fitting, bottom = 0, 0.0
    for piece in slices:
        bottom += piece.frame.height + (piece.space if fitting else 0)
        if bottom > room + 1e-6:
            break
        fitting += 1
        if piece.ends_column:
            break
    count = next(
        (n for n in range(fitting, 0, -1) if n == len(slices) or not slices[n - 1].keep), fitting if must else 0
    )
    rest = slices[count:]
    if count and rest and rest[0].header:
        rest = [Slice(rest[0].header, keep=True), rest[0]._replace(header=None), *rest[1:]]
    return slices[:count], rest


class _Run(platypus.Flowable):
    """Slices in one or more columns. `filled` holds the columns once they are decided."""

    def __init__(self, slices: list[Slice], columns: int, area: _Area) -> None:
        super().__init__()
        self.slices, self.columns, self.width, self.area = slices, columns, area.width, area
        self.filled: list[list[Slice]] = []

    def getSpaceBefore(self) -> float:
        return self.slices[0].space

    def _fill(self, room: float) -> tuple[list[list[Slice]], list[Slice]]:
        columns, rest = [], self.slices
        for _ in range(self.columns):
            taken, rest = _take(rest, room, room >= self.area.height - 0.01)
            columns.append(taken)
        return columns, rest

    def wrap(self, width: float, room: float) -> tuple[float, float]:
        if not self.filled:
            columns, rest = self._fill(room)
            if rest:
                return self.width, self.area.height * 2
            # The last page's columns are balanced: as short as still holds everything.
            low, high = 0.0, room
            while self.columns > 1 and high - low > 1:
                middle = (low + high) / 2
                shorter, rest = self._fill(middle)
                low, high, columns = (middle, high, columns) if rest else (low, middle, shorter)
            self.filled = columns
        self.height = max(_bottoms(column)[-1] for column in self.filled if column)
        return self.width, self.height

    def split(self, width: float, room: float) -> list["_Run"]:
        columns, rest = self._fill(room)
        used = _bottoms(columns[0])[-1] if columns[0] else 0
        if self.columns == 1 and used and rest and rest[0].floats and room - used > self.area.height * _FLOAT_AFTER:
            # Only whole blocks pass it, so that it never lands inside a sentence.
            others = [*columns[0], *rest[1:]]
            most = len(_take(others, room, False)[0])
            if room - used < self.area.height * _FLOAT_INTO_NEXT_SECTION:
                sections = (n for n in range(len(columns[0]), most) if (others[n].heading or ("", 1))[1] == 0)
                most = next(sections, most)
            ends = range(most, len(columns[0]), -1)
            end = next((n for n in ends if n == len(others) or (others[n].opens_block and not others[n - 1].keep)), 0)
            if end:
                columns, rest = [others[:end]], [rest[0], *others[end:]]
        if not columns[0]:
            return []
        first = _Run(columns[0], self.columns, self.area)
        first.filled = columns
        return [first, platypus.FrameBreak(), _Run(rest, self.columns, self.area)] if rest else [first]

    def drawOn(self, canvas: Canvas, x: float, y: float, _sW: float = 0) -> None:
        body = self.area.bodies.setdefault(canvas.getPageNumber(), PageBody())
        top, pitch = self.area.height - y - self.height, (self.width + COLUMN_GAP) / self.columns
        for index, column in enumerate(self.filled):
            items, _ = stacked(column, (self.columns - 1 - index if self.area.from_the_right else index) * pitch, top)
            body.items += items
            for piece, item in zip(column, items, strict=True):
                body.headings += [(*piece.heading, item.box.y)] if piece.heading else []
                body.anchors |= dict.fromkeys(piece.anchors, item.box.y)
