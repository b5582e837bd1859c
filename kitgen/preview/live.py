"""Follows a game's files, and keeps the last good view of it."""

import threading
from collections.abc import Mapping
from contextlib import suppress
from functools import lru_cache
from typing import Any

from kitgen.commands.results import JSON_VERSION
from kitgen.commands.snapshot import BLEED, Snapshot, image, take_snapshot, watched_files
from kitgen.diagnostics import UsageError


class Live:
    def __init__(self, game: str, options: Mapping[str, Any]) -> None:
        self.game, self.options = game, options
        self.generation = 0
        self._changed = threading.Condition()
        # ReportLab's fonts and PDFium may each be used by one thread at a time.
        self._drawing = threading.Lock()
        self._good: Snapshot | None = None
        self._stamps = self._look()
        self._frames: dict[str, Any] = {}
        self._state: dict[str, Any] = {}
        self._image = lru_cache(maxsize=1000)(lambda key, width, bleed: image(self._frames[key], width, bleed))
        self._reload()

    def _look(self) -> dict[Any, tuple[int, int]]:
        stamps = {}
        for path in watched_files(self.game, self._good):
            with suppress(OSError, ValueError):
                status = path.stat()
                stamps[path] = (status.st_mtime_ns, status.st_size)
        return stamps

    def poll(self) -> None:
        with suppress(UsageError):
            if (stamps := self._look()) != self._stamps:
                self._stamps = stamps
                self._reload()

    def _reload(self) -> None:
        with self._drawing:
            snapshot = self._latest = take_snapshot(self.game, self.options)
            last = self._good
            if last and not snapshot.flight.result.ok and snapshot.sections:
                # A part that an error has emptied keeps its last pages.
                snapshot.sections = {
                    name: items or last.sections.get(name, []) for name, items in snapshot.sections.items()
                }
                snapshot.frames = last.frames | snapshot.frames
            good = self._good = snapshot if snapshot.sections else last
            self._frames = good.frames if good else {}
        with self._changed:
            self.generation += 1
            self._state = {
                "version": JSON_VERSION,
                "generation": self.generation,
                "title": good.title if good else "kitgen",
                "stale": good is not snapshot,
                "bleed": BLEED,
                "problems": [problem.to_json() for problem in snapshot.problems],
                "sections": good.sections if good else {},
                "decks": good.decks if good else [],
                "pdfs": ["kit", *(part for part, pages in snapshot.flight.pages.items() if pages)]
                if snapshot.flight.result.ok
                else [],
            }
            self._changed.notify_all()

    def state(self, seen: int, patience: float) -> dict[str, Any]:
        """Waits until there is something newer than the generation `seen`."""
        with self._changed:
            self._changed.wait_for(lambda: self.generation != seen, patience)
            return self._state

    def image(self, key: str, width: int, bleed: bool) -> bytes | None:
        with self._drawing:
            return self._image(key, width, bleed) if key in self._frames else None

    def pdf(self, part: str) -> bytes | None:
        with self._drawing:
            return self._latest.pdf(part)
