"""Follows a game's files, and keeps the last good view of it."""

import threading
from collections.abc import Mapping
from contextlib import suppress
from functools import lru_cache
from typing import Any

from kitgen.diagnostics import UsageError
from kitgen.kit.proof import BLEED, Proof, image, make_proof, watched_files
from kitgen.kit.results import JSON_VERSION


class Live:
    def __init__(self, game: str, options: Mapping[str, Any]) -> None:
        self.game, self.options = game, options
        self.generation = 0
        self._changed = threading.Condition()
        # ReportLab's fonts and PDFium may each be used by one thread at a time.
        self._drawing = threading.Lock()
        self._good: Proof | None = None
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
            proof = self._latest = make_proof(self.game, self.options)
            last = self._good
            if last and not proof.flight.result.ok and proof.sections:
                # A part that an error has emptied keeps its last pages.
                proof.sections = {name: items or last.sections.get(name, []) for name, items in proof.sections.items()}
                proof.frames = last.frames | proof.frames
            good = self._good = proof if proof.sections else last
            self._frames = good.frames if good else {}
        with self._changed:
            self.generation += 1
            self._state = {
                "version": JSON_VERSION,
                "generation": self.generation,
                "title": good.title if good else "kitgen",
                "stale": good is not proof,
                "bleed": BLEED,
                "problems": [problem.to_json() for problem in proof.problems],
                "sections": good.sections if good else {},
                "decks": good.decks if good else [],
                "pdfs": ["kit", *(part for part, pages in proof.flight.pages.items() if pages)]
                if proof.flight.result.ok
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
