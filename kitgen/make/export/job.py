"""What every export is given: the user's choices, and the finished cards and pieces."""

import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from kitgen.diagnostics import misuse, quoted
from kitgen.draw.frame import Page
from kitgen.make.export.faces import Exported, ExportedPiece
from kitgen.make.kit.options import PRESETS
from kitgen.make.parts.parts import Parts

_MOST_CELLS = 20


class Grid(NamedTuple):
    columns: int
    rows: int


def read_grid(text: str) -> Grid:
    match = re.fullmatch(r"\s*([0-9]{1,2})\s*[x×X]\s*([0-9]{1,2})\s*", text)
    if not (match and all(0 < int(side) <= _MOST_CELLS for side in match.groups())):
        raise misuse(f"{quoted(text)} is not a grid", f"give columns and rows of 1 to {_MOST_CELLS}, as in --grid 10x7")
    return Grid(int(match[1]), int(match[2]))


class Request(NamedTuple):
    """`to` names a target. Only some targets take the choices that may be None."""

    to: str
    dpi: int
    marks: bool = True
    preset: str | None = None
    base_url: str | None = None
    grid: Grid | None = None

    @property
    def bleed(self) -> float:
        return PRESETS[self.preset] if self.preset else 0


class Job(NamedTuple):
    request: Request
    parts: Parts
    cards: Sequence[Exported]
    pieces: Sequence[ExportedPiece]
    documents: Mapping[str, list[Page]]
    folder: Path
