"""Flows slices over pages, in one or more columns."""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import accumulate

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


Columns = list[list[Slice]]


def flow(runs: Sequence[ColumnRun], width: float, height: float, from_the_right: bool) -> list[PageBody]:
    bodies: list[PageBody] = []
    used = 0.0  # Of the last page. With none used, the next slice starts a page.
    for needed, count, slices in _steps(runs, height):
        used = used if height - used >= needed else 0
        while slices:
            top = used and used + slices[0].space
            columns, slices = _fill_page(slices, count, height - top, height)
            if columns[0]:
                bodies += [] if used else [PageBody()]
                _set_down(columns, bodies[-1], top, width, from_the_right)
            used = 0 if slices else top + max(_bottoms(column)[-1] for column in columns if column)
    return bodies


def _steps(runs: Sequence[ColumnRun], height: float) -> Iterator[tuple[float, int, list[Slice]]]:
    """Each has the room that it needs to start on this page, its number of columns, and its slices."""
    runs = [run for run in runs if run.slices or not run.columns]
    for (count, slices), after in zip(runs, [*runs[1:], None], strict=False):
        slices = [_within(piece, height) for piece in slices]
        if not count:
            yield height - 0.1, 1, []
        elif count == 1 and slices[-1].keep and after and after.columns:
            # A heading above columns must not be left behind by them.
            yield 0, 1, slices[:-1]
            yield min(slices[-1].frame.height + 30, height - 0.1), 1, slices[-1:]
        else:
            yield 0, count, slices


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
        (n for n in range(fitting, 0, -1) if n == len(slices) or not slices[n - 1].keep), max(fitting, 1) if must else 0
    )
    rest = slices[count:]
    if count and rest and rest[0].header:
        rest = [Slice(rest[0].header, keep=True), rest[0]._replace(header=None), *rest[1:]]
    return slices[:count], rest


def _fill(slices: list[Slice], count: int, room: float, height: float) -> tuple[Columns, list[Slice]]:
    columns = []
    for _ in range(count):
        taken, slices = _take(slices, room, room >= height - 0.01)
        columns.append(taken)
    return columns, slices


def _fill_page(slices: list[Slice], count: int, room: float, height: float) -> tuple[Columns, list[Slice]]:
    """The columns for the `room` that is left of a page of this `height`, and the slices that must wait."""
    columns, rest = _fill(slices, count, room, height)
    if rest:
        return _passing_a_figure(columns[0], rest, room, height) if count == 1 else (columns, rest)
    # The last page's columns are balanced: as short as still holds everything.
    low, high = 0.0, room
    while count > 1 and high - low > 1:
        middle = (low + high) / 2
        shorter, rest = _fill(slices, count, middle, height)
        low, high, columns = (middle, high, columns) if rest else (low, middle, shorter)
    return columns, []


def _passing_a_figure(taken: list[Slice], rest: list[Slice], room: float, height: float) -> tuple[Columns, list[Slice]]:
    """Only whole blocks pass one that floats, so that it never lands inside a sentence."""
    gap = room - _bottoms(taken)[-1] if taken else 0
    if not rest[0].floats or gap <= height * _FLOAT_AFTER:
        return [taken], rest
    others = [*taken, *rest[1:]]
    most = len(_take(others, room, False)[0])
    if gap < height * _FLOAT_INTO_NEXT_SECTION:
        most = next((n for n in range(len(taken), most) if (others[n].heading or ("", 1))[1] == 0), most)
    ends = range(most, len(taken), -1)
    end = next((n for n in ends if n == len(others) or (others[n].opens_block and not others[n - 1].keep)), 0)
    return ([others[:end]], [rest[0], *others[end:]]) if end else ([taken], rest)


def _set_down(columns: Columns, body: PageBody, top: float, width: float, from_the_right: bool) -> None:
    pitch = (width + COLUMN_GAP) / len(columns)
    for index, column in enumerate(columns):
        items, _ = stacked(column, (len(columns) - 1 - index if from_the_right else index) * pitch, top)
        body.items += items
        for piece, item in zip(column, items, strict=True):
            if piece.heading:
                body.headings.append((*piece.heading, item.box.y))
            if piece.anchors:
                body.anchors |= dict.fromkeys(piece.anchors, item.box.y)
