"""Follows a game's files, and keeps the page's view of it."""

import threading
from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from pathlib import Path
from time import sleep, time_ns

from kitgen.commands.pasted_deck import Judged, formats_of, judge_pasted
from kitgen.commands.results import JSON_VERSION, suggested_arguments
from kitgen.commands.snapshot import BLEED, Snapshot, image, take_snapshot
from kitgen.commands.snapshot_charts import charts_of
from kitgen.commands.snapshot_files import Stamp, at_start
from kitgen.commands.snapshot_messages import message

# Many programs save by emptying or removing a file and then writing it. It is given this long to come back.
_GRACE_SECONDS = 0.6
_GRACE_LOOKS = 30
# A file that never stops changing must not keep the page from ever showing anything.
_MOST_RETAKES = 3

State = dict[str, object]


class Live:
    """`drawing` must be held to lay out or draw: fonts and PDFium may each be used by one thread at a time."""

    def __init__(self, game: str, options: Mapping[str, object]) -> None:
        self.options = {**options, "progress": None}  # Only the first reading is slow enough to tell of.
        self.drawing = threading.Lock()
        self.generation = self.readings = 0
        self._command: Callable[[Sequence[str]], str] | None = None
        self._folder = str(Path.cwd())
        self.snapshot = Snapshot(at_start(game, options))
        self._changed = threading.Condition()
        self._state: State = {}
        self._frames = self._older_frames = self.snapshot.frames
        self._image = lru_cache(maxsize=1000)(self._draw)
        self._retakes = 0
        self._stamps = self.snapshot.watched.stamps()
        self._reload(options, self._stamps)

    def poll(self) -> bool:
        """Reads the game again if a file has changed, and returns whether it did."""
        stamps = self.snapshot.watched.stamps()
        for _ in range(_GRACE_LOOKS):
            if not _is_half_saved(self._stamps, stamps):
                break
            sleep(_GRACE_SECONDS / _GRACE_LOOKS)
            stamps = self.snapshot.watched.stamps()
        if stamps == self._stamps:
            return False
        self._reload(self.options, stamps)
        return True

    def _reload(self, options: Mapping[str, object], before: dict[str, Stamp]) -> None:
        started = time_ns()
        with self.drawing:
            snapshot = take_snapshot(options, self.snapshot)
        if self.snapshot.watched.stamps() == before:
            # A file that has only now come into use may have been saved during the reading. Then it is read again.
            stamps = snapshot.watched.stamps().items()
            self._stamps = {
                path: before.get(path, new) for path, new in stamps if path in before or new.changed < started
            }
        elif self.readings and self._retakes < _MOST_RETAKES:  # It may have read half a file.
            self._retakes += 1
            return
        self._retakes = 0
        self.snapshot = snapshot
        # A page may still ask for what it was told of a moment ago.
        self._frames, self._older_frames = snapshot.frames, self._frames
        self.readings += 1
        self.announce(_state(snapshot) | {"reading": self.readings, "start": self._start()})

    def tell_how_to_start(self, command: Callable[[Sequence[str]], str]) -> None:
        self._command = command
        self.announce({"start": self._start()})

    def _start(self) -> State | None:
        """The command that starts this preview again, and one with the options that the files seem to need."""
        if not self._command:
            return None
        further = suggested_arguments((*self.snapshot.result.notes, *self.snapshot.result.problems))
        return {"again": self._command([]), "try": self._command(further) if further else None, "folder": self._folder}

    def announce(self, news: State) -> None:
        with self._changed:
            self.generation += 1
            self._state = self._state | news | {"generation": self.generation}
            self._changed.notify_all()

    def state(self, seen: int, patience: float) -> State:
        """Waits until there is something newer than the generation `seen`."""
        with self._changed:
            self._changed.wait_for(lambda: self.generation != seen, patience)
            return self._state

    def image(self, key: str, width: int, bleed: bool) -> bytes | None:
        try:
            return self._image(key, width, bleed)
        except _NoSuchImage:
            return None

    def _draw(self, key: str, width: int, bleed: bool) -> bytes:
        frame = self._frames.get(key) or self._older_frames.get(key)
        if frame is None:
            raise _NoSuchImage
        with self.drawing:
            return image(frame, width, bleed)

    def charts(self) -> State:
        with self.drawing:
            groups, frames, problems = charts_of(self.snapshot)
        self._frames.update(frames)
        return {"groups": [group._asdict() for group in groups], "problems": list(map(message, problems))}

    def judge(self, deck_list: bytes, format: str, draw: int | None) -> Judged:
        return judge_pasted(self.snapshot, deck_list, format, draw)


class _NoSuchImage(Exception):
    """Raised and not returned, so that the cache does not keep it: an undo may bring the image back."""


def _is_half_saved(before: dict[str, Stamp], now: dict[str, Stamp]) -> bool:
    """Whether files are gone or empty, and none has new content."""
    changed = [now.get(path) for path, stamp in before.items() if now.get(path) != stamp]
    return bool(changed) and not any(stamp and stamp.size for stamp in changed)


def _state(snapshot: Snapshot) -> State:
    paper = snapshot.paper
    return {
        "version": JSON_VERSION,
        "title": snapshot.title,
        "stale": snapshot.stale,
        "bleed": BLEED,
        "problems": snapshot.messages,
        "sections": snapshot.tiles,
        "decks": snapshot.decks,
        "formats": formats_of(snapshot),
        "pdfs": snapshot.pdfs,
        "offer": snapshot.offer,
        "record": {"pulled": paper.pulled} if paper.has_record else None,
    }
