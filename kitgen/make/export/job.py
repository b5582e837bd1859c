"""What every export is given: the user's choices, and the finished cards and pieces."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from kitgen.make.export.faces import Exported, ExportedPiece
from kitgen.make.kit.options import PRESETS
from kitgen.make.parts.parts import Parts


class Request(NamedTuple):
    """`to` names a target. Only some targets take the choices that may be None."""

    to: str
    dpi: int
    marks: bool = True
    preset: str | None = None
    base_url: str | None = None

    @property
    def bleed(self) -> float:
        return PRESETS[self.preset] if self.preset else 0


class Job(NamedTuple):
    request: Request
    parts: Parts
    cards: Sequence[Exported]
    pieces: Sequence[ExportedPiece]
    folder: Path
