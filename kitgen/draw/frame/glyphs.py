"""Text that is ready to draw: lines of glyph runs."""

import hashlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import accumulate
from typing import NamedTuple

from kitgen.draw.frame.pictures import Picture
from kitgen.draw.frame.shapes import Rect


@dataclass(frozen=True, eq=False)
class FontFile:
    """Font number `index` in `data`, with its variable `axes` set. `key` tells it from any other."""

    key: str
    name: str
    data: bytes = field(repr=False)
    index: int
    axes: tuple[tuple[str, float], ...]


class Pen(NamedTuple):
    """What draws a run. `color` is None for the text's own; `scale` and `rise` are shares of the text's size.

    `thicken`, a stroke so many em wide, and `slant` stand in for a bold or italic that the font lacks. `hollow` draws
    just the outline. Lines, a pip's ring and a `picture` are items of their own beside the text.
    """

    font: FontFile
    color: str | None = None
    scale: float = 1
    rise: float = 0
    thicken: float = 0
    slant: bool = False
    underline: bool = False
    strike: bool = False
    link: str = ""
    is_icon: bool = False
    picture: Picture | None = None
    hollow: bool = False
    is_pip: bool = False
    picture_height: float = 1


class Glyph(NamedTuple):
    """Lengths are in the pen's em, with y upwards. `text` is what it stands for, if no other glyph has that."""

    id: int
    advance: float
    dx: float
    dy: float
    text: str


@dataclass(slots=True, eq=False)
class Run:
    """Glyphs from left to right, or with none, a gap. `width` is in the text's em; an odd `level` is read leftwards."""

    pen: Pen
    glyphs: tuple[Glyph, ...]
    text: str
    width: float
    level: int = 0
    _digest: str = field(default="", init=False, repr=False)

    @property
    def digest(self) -> str:
        """Of all that is drawn. It is kept, since a word is shaped once and its run stands in many texts."""
        if not self._digest:
            pen = self.pen
            told = ascii((pen.font.key, pen[1:6], pen.hollow, self.width, self.text, list(map(tuple, self.glyphs))))
            self._digest = hashlib.blake2s(told.encode(), digest_size=8).hexdigest()
        return self._digest


@dataclass(slots=True)
class Line:
    """Where the baseline starts, and what stands on it from left to right.

    Its `end` is what it was broken at: a space, a paragraph's end, nothing, or a hyphen that only the break needs.
    """

    x: float
    y: float
    runs: Sequence[Run]
    end: str = "\n"

    def placed(self, em: float) -> Iterator[tuple[float, Run]]:
        """Each run with its x, where the text's em is so many mm."""
        return zip(accumulate((run.width * em for run in self.runs), initial=self.x), self.runs, strict=False)


class Halo(NamedTuple):
    """A colour behind text: its letters, grown by `spread` and moved right and down by `offset`."""

    color: str
    spread: float = 0
    offset: float = 0


class Text(NamedTuple):
    box: Rect
    size: float
    color: str
    lines: tuple[Line, ...]
    hollow: bool = False
    halos: tuple[Halo, ...] = ()
