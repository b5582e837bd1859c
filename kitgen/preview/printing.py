"""The print panel's jobs, and the PDFs that have been opened and may now be on paper."""

import secrets
import threading
import time
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from kitgen.commands.print_choices import read_choices
from kitgen.commands.print_job import PrintJob, Printout, make_job
from kitgen.commands.snapshot_files import Stamp
from kitgen.commands.snapshot_messages import message
from kitgen.diagnostics import KitgenError, misuse
from kitgen.preview.live import Live, State

_MOST_JOBS = 8
_MOST_OPENED = 6


class _Kept(NamedTuple):
    """A job, with what it was asked for and the state of the files just before it read them."""

    job: PrintJob
    choices: dict[str, object]
    stamps: dict[str, Stamp]


class _Opened(NamedTuple):
    printout: Printout
    part: str
    time: float
    is_update: bool


class Printer:
    def __init__(self, live: Live) -> None:
        self.live = live
        self._jobs: dict[str, _Kept] = {}
        self._opened: dict[str, _Opened] = {}
        self._recording = threading.Lock()
        self._tell()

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
            "has_record": status.exists,
            "refusal": status.refusal and message(status.refusal),
        }

    def _job(self, choices: dict[str, object]) -> tuple[str, PrintJob]:
        """Of the files as they are on the disk, which may be ahead of the page."""
        with self.live.drawing:
            watched = self.live.snapshot.watched
            stamps = watched.stamps()
            alike = (name for name, kept in self._jobs.items() if (kept.choices, kept.stamps) == (choices, stamps))
            name = next(alike, secrets.token_hex(8))
            kept = self._jobs.get(name)
            kept = kept or _Kept(make_job(watched.source, self.live.options | choices), choices, stamps)
            others = [item for item in self._jobs.items() if item[0] != name]
            self._jobs = dict([*others, (name, kept)][-_MOST_JOBS:])
            return name, kept.job

    def usual_pdf(self, part: str) -> bytes | None:
        """With the options that the preview was started with. As in a build, errors refuse it."""
        snapshot = self.live.snapshot
        if not snapshot.result.ok:
            raise KitgenError(*snapshot.result.problems)
        return self._pdf({"only": (part,)}, part) if part in snapshot.pdfs else None

    def pdf(self, name: str, part: str) -> bytes | None:
        """With the choices of that job. A link may be older than the last save, and the PDF never is."""
        kept = self._jobs.get(name)
        if kept is None:
            raise misuse("this PDF is out of date", "open it again from the preview")
        return self._pdf(kept.choices, part) if part in kept.job.parts else None

    def _pdf(self, choices: dict[str, object], part: str) -> bytes:
        with self.live.drawing:
            name, job = self._job(choices)
            if not job.flight.result.ok:
                raise KitgenError(*job.flight.result.problems)
            if part not in job.parts:
                raise misuse("this PDF is no longer needed", "the preview shows what there is to print now")
            data, printout = job.pdf(part), job.printout(part)
        if printout:
            opened = _Opened(printout, part, time.time(), bool(choices.get("changed")))
            with self._recording:
                others = [item for item in self._opened.items() if item[1].printout != printout]
                self._opened = dict([*others, (f"{name}-{part}", opened)][-_MOST_OPENED:])
                self._tell()
        return data

    def page_image(self, name: str, part: str, number: int, width: int) -> bytes | None:
        kept = self._jobs.get(name)
        with self.live.drawing:
            return kept.job.page_image(part, number, width) if kept and part in kept.job.parts else None

    def record(self, name: str) -> State:
        """Adds to the print record the cards of an opened PDF, as they were in it."""
        with self._recording:
            opened = self._opened.get(name)
            if opened is None:
                raise misuse("this PDF is recorded already, or is out of date", "open it again from the preview")
            copies = opened.printout.record()
            self._opened = {
                other: one
                for other, one in self._opened.items()
                if one.time > opened.time or not opened.printout.covers(one.printout)
            }
            self._tell()
        return {"copies": copies, "file": opened.printout.path.name}

    def _tell(self) -> None:
        opened = [
            {
                "name": name,
                "part": one.part,
                "time": one.time,
                "copies": one.printout.copies,
                "decks": one.printout.build.decks,
                "lang": one.printout.lang,
                "is_update": one.is_update,
            }
            for name, one in reversed(self._opened.items())
        ]
        self.live.announce({"opened": opened})
