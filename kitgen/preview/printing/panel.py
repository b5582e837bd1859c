"""The print panel's jobs, and the PDFs that have been opened and may now be on paper."""

import secrets
import threading
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from kitgen.diagnostics import KitgenError, misuse
from kitgen.preview.live import Live, State
from kitgen.preview.printing.job import PrintJob, make_job
from kitgen.preview.printing.opened import OpenedPdfs
from kitgen.preview.snapshot.choices import read_choices
from kitgen.preview.snapshot.files import Stamp
from kitgen.preview.snapshot.messages import message

_MOST_JOBS = 8


class _Kept(NamedTuple):
    """A job, with what it was asked for and the state of the files just before it read them."""

    job: PrintJob
    choices: dict[str, object]
    stamps: dict[str, Stamp]


class Printer:
    def __init__(self, live: Live) -> None:
        self.live = live
        self._jobs: dict[str, _Kept] = {}
        self._pdfs = OpenedPdfs(live.snapshot.watched.source)
        self._recording = threading.Lock()
        self._announce()

    def describe(self, query: Mapping[str, Sequence[str]]) -> State:
        """What the panel's choices would print."""
        snapshot = self.live.snapshot
        if snapshot.stale or not snapshot.offer:
            raise KitgenError(*snapshot.result.problems)
        name, job = self._job(read_choices(query, snapshot.offer))
        status = job.record_status
        return {
            "job": name,
            "files": [{"part": part, "pages": job.sizes(part), "fronts": job.fronts(part)} for part in job.parts],
            "problems": [message(problem) for problem in job.flight.result.problems],
            "left_out": [message(note) for note in job.left_out],
            "unchanged": any(note.code == "unchanged" for note in job.flight.result.notes),
            "undo": status.undo,
            "has_record": status.exists if job.flight.parts else None,  # Not known of a game that cannot be read.
            "refusal": status.refusal and message(status.refusal),
        }

    def _job(self, choices: dict[str, object]) -> tuple[str, PrintJob]:
        """Of the files as they are on the disk, which may be ahead of the page."""
        with self.live.drawing:
            watched = self.live.snapshot.watched
            stamps, choices = watched.stamps(), self.live.options | choices
            alike = (name for name, kept in self._jobs.items() if (kept.choices, kept.stamps) == (choices, stamps))
            name = next(alike, secrets.token_hex(8))
            kept = self._jobs.get(name)
            kept = kept or _Kept(make_job(watched.source, choices), choices, stamps)
            others = [item for item in self._jobs.items() if item[0] != name]
            self._jobs = dict([*others, (name, kept)][-_MOST_JOBS:])
            return name, kept.job

    def usual_pdf(self, part: str) -> bytes | None:
        """With the choices that the print panel starts with. As in a build, errors refuse it."""
        snapshot = self.live.snapshot
        if not snapshot.result.ok:
            raise KitgenError(*snapshot.result.problems)
        if not snapshot.offer or part not in snapshot.pdfs:
            return None
        return self._pdf({"only": (part,), **snapshot.offer["recorded"].get(snapshot.offer["start"]["lang"], {})}, part)

    def pdf(self, name: str, part: str) -> bytes | None:
        """With the choices of that job. A link may be older than the last save, and the PDF never is."""
        kept = self._jobs.get(name)
        if kept is None:
            raise misuse("this PDF is out of date", "open it again from the preview")
        return self._pdf(kept.choices, part) if part in kept.job.parts else None

    def _pdf(self, choices: dict[str, object], part: str) -> bytes:
        with self.live.drawing:
            _, job = self._job(choices)
            if not job.flight.result.ok:
                raise KitgenError(*job.flight.result.problems)
            if part not in job.parts:
                raise misuse("this PDF is no longer needed", "the preview shows what there is to print now")
            data, printed = job.pdf(part), job.printed(part)
            swaps = job.pdf("changes") if "changes" in job.parts else None
        with self._opened() as opened:
            if printed:
                opened.add(job, part, printed)
            if swaps:
                opened.keep_swap_list(swaps)
        return data

    def last_swap_list(self) -> bytes | None:
        """That of the last update of which a PDF was opened."""
        return self._pdfs.swap_list

    def page_image(self, name: str, part: str, number: int, width: int) -> bytes | None:
        kept = self._jobs.get(name)
        with self.live.drawing:
            return kept.job.page_image(part, number, width) if kept and part in kept.job.parts else None

    def record(self, name: str) -> State:
        with self._opened() as opened:
            return opened.record(name)

    def dismiss(self, name: str) -> State:
        with self._opened() as opened:
            opened.dismiss(name)
        return {}

    def undo(self, lang: str, recording: str) -> State:
        with self._opened() as opened:
            return opened.undo(lang, recording)

    @contextmanager
    def _opened(self) -> Iterator[OpenedPdfs]:
        """The page hears of what is done to them."""
        with self._recording:
            if (source := self.live.snapshot.watched.source) != self._pdfs.source:  # A bundled game has been copied.
                self._pdfs = OpenedPdfs(source)
            yield self._pdfs
            self._announce()

    def _announce(self) -> None:
        self.live.announce({"opened": self._pdfs.rows(), "has_swap_list": bool(self._pdfs.swap_list)})
