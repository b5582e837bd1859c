"""A build that stays in memory: the PDFs that the preview hands out, and what each adds to the print record."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from kitgen.commands.preflight import Preflight, count_fronts, preflight
from kitgen.commands.printed import last_recording
from kitgen.commands.update import LEFT_OUT
from kitgen.diagnostics import KitgenError, Problem
from kitgen.make.kit.options import read_options
from kitgen.make.kit.source import read_source
from kitgen.make.reprint.record import Record
from kitgen.make.reprint.record_file import record_path
from kitgen.preview.snapshot.game import image
from kitgen.read.source.files import is_file


class RecordStatus(NamedTuple):
    """`undo` names the last recording, if it can be taken back. `refusal` says why the game can keep no record."""

    exists: bool = False
    undo: str | None = None
    refusal: Problem | None = None


@dataclass(frozen=True)
class PrintJob:
    flight: Preflight
    _pdfs: dict[str, bytes] = field(default_factory=dict)

    @property
    def parts(self) -> list[str]:
        """As in a build, an error refuses them all. The list of what to swap comes first."""
        return sorted(self.flight.pages, key=lambda part: part != "changes") if self.flight.result.ok else []

    @property
    def left_out(self) -> list[Problem]:
        """What an update says of the changes that it does not hold."""
        return [note for note in self.flight.result.notes if note.code in LEFT_OUT]

    def sizes(self, part: str) -> list[tuple[float, float]]:
        """Of each page, in mm."""
        return [(page.frame.width, page.frame.height) for page in self.flight.pages[part]]

    def fronts(self, part: str) -> int:
        return count_fronts(self.flight.pages[part])

    def pdf(self, part: str) -> bytes:
        assert self.flight.parts
        if part not in self._pdfs:
            self._pdfs[part] = self.flight.parts.pdf(part, self.flight.pages[part])
        return self._pdfs[part]

    def page_image(self, part: str, number: int, width: int) -> bytes | None:
        assert self.flight.parts
        pages = self.flight.pages[part][number - 1 : number]
        return image(self.flight.parts.inked(pages[0].frame), width, bleed=False) if pages else None

    @property
    def record_status(self) -> RecordStatus:
        if not self.flight.parts:
            return RecordStatus()
        game = self.flight.parts.plan.game
        try:
            path = record_path(game.source, game.edition.lang)
        except KitgenError as error:
            return RecordStatus(refusal=error.problems[0])
        return RecordStatus(is_file(path), last_recording(path))

    def printed(self, part: str) -> Record | None:
        """What this PDF holds, not yet dated. None if the record has no use for it."""
        found = None if self.record_status.refusal else self.flight.printed([part])
        return found if found and found.swaps else None


def make_job(game: Path, options: Mapping[str, object]) -> PrintJob:
    """Takes the steps of `kitgen build`, from the files as they are now."""
    return PrintJob(preflight(read_source(game, options), read_options(options)))
