"""A build that stays in memory: the PDFs that the preview hands out, and what they add to the print record."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from kitgen.commands.preflight import Preflight, count_fronts, preflight
from kitgen.commands.printed import add_to_record
from kitgen.commands.snapshot import image
from kitgen.diagnostics import KitgenError, Problem
from kitgen.kit.options import read_options
from kitgen.kit.source import read_source
from kitgen.reprint.changes import last_build
from kitgen.reprint.record import Record, record_path
from kitgen.source.files import is_file


class Printout(NamedTuple):
    """The cards of one PDF. It holds nothing of the game, so no later save can change it."""

    build: Record
    path: Path
    copies: int
    lang: str

    def record(self) -> int:
        """Returns how many copies the print record then holds."""
        return add_to_record(self.path, self.build)

    def covers(self, other: "Printout") -> bool:
        """Whether this one speaks for all the decks that the other does."""
        decks, others = self.build.decks, other.build.decks
        return self.path == other.path and (decks is None or (others is not None and set(others) <= set(decks)))


class RecordStatus(NamedTuple):
    """`refusal` says why the game can keep no print record."""

    exists: bool = False
    refusal: Problem | None = None


@dataclass(frozen=True)
class PrintJob:
    flight: Preflight
    _pdfs: dict[str, bytes] = field(default_factory=dict)

    @property
    def parts(self) -> list[str]:
        """As in a build, an error refuses them all."""
        return list(self.flight.pages) if self.flight.result.ok else []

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
            return RecordStatus(is_file(record_path(game.source, game.edition.lang)))
        except KitgenError as error:
            return RecordStatus(refusal=error.problems[0])

    def printout(self, part: str) -> Printout | None:
        """None for a PDF without cards, but for the list of an update that only takes cards away."""
        assert self.flight.parts
        plan, update = self.flight.parts.plan, self.flight.update
        has_cards = part in ("cards", "kit") and plan.batches
        if self.record_status.refusal or not (has_cards or (update and not update.batches)):
            return None
        copies = sum(batch.copies for batch in (update.batches if update else plan.batches))
        lang = plan.game.edition.lang
        return Printout(last_build(plan, update), record_path(plan.game.source, lang), copies, lang)


def make_job(game: Path, options: Mapping[str, object]) -> PrintJob:
    """Takes the steps of `kitgen build`, from the files as they are now."""
    return PrintJob(preflight(read_source(game, options), read_options(options)))
