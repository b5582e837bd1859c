"""The PDFs that were opened from the preview and may now be on paper. They outlast it, in the user's folder."""

import json
import secrets
import time
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from kitgen import limits
from kitgen.commands.calibrate import user_folder
from kitgen.commands.printed import add_to_record, held_by, last_recording, undo_recording
from kitgen.diagnostics import KitgenError, Place, listing, misuse
from kitgen.make.kit.options import read_language
from kitgen.make.publish.output import source_id
from kitgen.make.reprint.record import Record
from kitgen.make.reprint.record_file import as_bytes, parse_record, record_path
from kitgen.preview.printing.job import PrintJob
from kitgen.read.source.files import read_bytes
from kitgen.read.source.safe_write import write_whole

_MOST_KEPT = 24


class About(NamedTuple):
    """`decks` are named if only some were chosen. `recording` names the one that it went into, once it has."""

    part: str
    lang: str
    decks: str
    is_update: bool
    recording: str = ""


class Opened(NamedTuple):
    about: About
    printed: Record


class OpenedPdfs:
    """Each is a file: a line about it, and then what it holds, as a print record. It is for one thread at a time."""

    def __init__(self, source: Path) -> None:
        self.source, self._folder = source, user_folder() / "opened" / source_id(source)
        self._all: dict[str, Opened] = {}
        self.swap_list: bytes | None = None
        with suppress(OSError):
            self._all = {path.stem: one for path in self._folder.glob("*.json") if (one := _read(path))}
            self.swap_list = (self._folder / "changes.pdf").read_bytes()

    def rows(self) -> list[dict[str, object]]:
        """Those that wait to be recorded, the latest first."""
        return [
            about._asdict() | {"name": name, "time": printed.made / 1e6, "held": listing(held_by(printed))}
            for name, (about, printed) in self._latest_first()
            if not about.recording
        ]

    def add(self, job: PrintJob, part: str, printed: Record) -> None:
        """One that is opened again is listed once."""
        assert job.flight.parts
        plan = job.flight.parts.plan
        decks = ", ".join(deck.name for deck in plan.decks) if plan.options.decks else ""
        about, held = About(part, plan.game.edition.lang, decks, plan.options.changed), as_bytes(printed.at(0))
        for index, (name, one) in enumerate(self._latest_first(), 1):
            if index >= _MOST_KEPT or (one.about == about and as_bytes(one.printed.at(0)) == held):
                self.dismiss(name)
        self._keep(secrets.token_hex(8), Opened(about, printed.dated(time.time_ns() // 1000)))

    def keep_swap_list(self, pdf: bytes) -> None:
        """It cannot be made again once its update is recorded, and may not have been used by then."""
        self.swap_list = pdf
        with suppress(OSError, KitgenError):
            self._folder.mkdir(parents=True, exist_ok=True)
            write_whole(self._folder / "changes.pdf", pdf)

    def dismiss(self, name: str) -> None:
        if self._all.pop(name, None):
            with suppress(OSError):
                (self._folder / f"{name}.json").unlink()

    def record(self, name: str) -> dict[str, object]:
        """Adds to the print record what that PDF held, as it was in it."""
        one = self._all.get(name)
        if one is None or one.about.recording:
            raise misuse("this PDF is recorded already, or is out of date", "open it again from the preview")
        path = record_path(self.source, one.about.lang)
        recording = last_recording(path) if add_to_record(path, one.printed) else None
        if recording:
            self._keep(name, one._replace(about=one.about._replace(recording=recording)))
        else:
            self.dismiss(name)
        return {
            "held": listing(held_by(one.printed)),
            "file": path.name,
            "lang": one.about.lang,
            "undo": recording,
        }

    def undo(self, lang: str, recording: str) -> dict[str, object]:
        """Its PDF is listed again."""
        held = undo_recording(path := record_path(self.source, read_language(lang)), recording)
        for name, one in self._latest_first():
            if one.about.recording == recording:
                self._keep(name, one._replace(about=one.about._replace(recording="")))
        return {"undone": path.name, "held": listing(held)}

    def _latest_first(self) -> list[tuple[str, Opened]]:
        return sorted(self._all.items(), key=lambda item: -item[1].printed.made)

    def _keep(self, name: str, one: Opened) -> None:
        self._all[name] = one
        with suppress(OSError, KitgenError):  # Then it lasts as long as this preview does.
            self._folder.mkdir(parents=True, exist_ok=True)
            write_whole(self._folder / f"{name}.json", f"{json.dumps(one.about)}\n".encode() + as_bytes(one.printed))


def _read(path: Path) -> Opened | None:
    """None for one that is damaged, or from a newer kitgen."""
    with suppress(KitgenError, ValueError, TypeError, RecursionError):
        first, _, rest = read_bytes(path, limits.RECORD_BYTES).partition(b"\n")
        about = About(*json.loads(first))
        if tuple(map(type, about)) == (str, str, str, bool, str) and about.lang == read_language(about.lang):
            return Opened(about, parse_record(rest, Place(path.name)))
    return None
