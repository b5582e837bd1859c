"""Slices: the strips of a document between which a page may end, and what its functions can insert."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from itertools import accumulate
from typing import NamedTuple

from kitgen.draw.frame import Frame, Item, Placed


class Slice(NamedTuple):
    """`space` lies above it, except at the top of a page, where `header` is repeated. `keep` ties it to the next.

    `anchors` are the blocks that start in it, which links may lead to.
    One that `ends_column` has a column break after it.
    """

    frame: Frame
    space: float = 0
    keep: bool = False
    header: Frame | None = None
    heading: tuple[str, int] | None = None
    floats: bool = False
    opens_block: bool = False
    anchors: tuple[Hashable, ...] = ()
    ends_column: bool = False


class ColumnRun(NamedTuple):
    """Slices that flow through so many columns. 0 columns is a page break."""

    columns: int
    slices: list[Slice]


@dataclass(frozen=True)
class Figure:
    """`draw` is given the width of the text, and returns frames to set side by side.

    `shows` gives what is in it, whatever the width, by which an update tells whether it has changed.
    `in_a_cell` is the least and the most room that it asks of a table's column, in mm. One that `is_picture` is the
    designer's own, and gets more room above and below.
    """

    draw: Callable[[float], Sequence[Frame]]
    caption: str = ""
    shows: Callable[[], Sequence[object]] = tuple
    in_a_cell: tuple[float, float] = (14, 45)
    is_picture: bool = False


@dataclass(frozen=True)
class Switch:
    """Starts a run of so many columns, or with 0, a new page."""

    columns: int


COLUMN_BREAK = Switch(-1)


@dataclass(frozen=True)
class Theme:
    color: str
    size: float
    margin: float


def stacked(slices: Sequence[Slice], x: float = 0, y: float = 0) -> tuple[list[Item], float]:
    """The slices one under another, and the y below the last."""
    items: list[Item] = []
    for index, piece in enumerate(slices):
        y += piece.space if index else 0
        items.append(Placed(piece.frame, x, y))
        y += piece.frame.height
    return items, y


def side_by_side(frames: Sequence[Frame], gap: float = 1) -> Frame:
    starts = [0.0, *accumulate(frame.width + gap for frame in frames)]
    row = [Placed(frame, x) for frame, x in zip(frames, starts, strict=False)]
    return Frame(starts[-1] - gap, max(frame.height for frame in frames), row)


def anchors_in(slices: Sequence[Slice]) -> tuple[Hashable, ...]:
    return tuple(anchor for piece in slices for anchor in piece.anchors)


def spaced(slices: list[Slice], space: float) -> list[Slice]:
    return [slices[0]._replace(space=max(space, slices[0].space)), *slices[1:]] if slices else []


def tie_ends(slices: list[Slice], whole: int = 3) -> list[Slice]:
    """Keeps a page from ending after the first slice or before the last, and up to `whole` slices together."""
    last = len(slices) - 1
    return [
        piece._replace(keep=True) if i < last and (last < whole or i in (0, last - 1)) else piece
        for i, piece in enumerate(slices)
    ]
