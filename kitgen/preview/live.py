"""Follows a game's files, and keeps the page's view of it."""

import threading
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache, partial
from pathlib import Path
from time import sleep, time_ns
from typing import NamedTuple

from kitgen.commands.sheets.copies import is_linked
from kitgen.diagnostics import KitgenError
from kitgen.preview.snapshot.charts import charts_of
from kitgen.preview.snapshot.edited import MOST_EARLY
from kitgen.preview.snapshot.files import Stamp, at_start
from kitgen.preview.snapshot.game import BLEED, Snapshot, image, take_snapshot, undrawn_snapshot
from kitgen.preview.snapshot.messages import message
from kitgen.preview.snapshot.tiles import Shown
from kitgen.preview.turns import Turns

# Many programs save by emptying or removing a file and then writing it. It is given this long to come back.
_GRACE_SECONDS = 0.6
_GRACE_LOOKS = 30
# A file that never stops changing must not keep the page from ever showing anything.
_MOST_RETAKES = 3

State = dict[str, object]


class _Ahead(NamedTuple):
    """A snapshot that stands in until the next reading, and the state of the files just before it read them."""

    snapshot: Snapshot
    stamps: dict[str, Stamp]


class Live:
    """`drawing` must be held to lay out or draw.

    `generation` counts the readings of the game, and `tick` every piece of news for the page.
    While it `is_behind`, a save has been seen and is not read to the end yet.
    `home` stands for the current folder: what the page makes outside the game, such as exports, goes there.
    """

    def __init__(
        self, game: str, options: Mapping[str, object], turns: Turns | None = None, home: Path | None = None
    ) -> None:
        # A drawing may take seconds to fail, so not again at each save.
        self.options = {**options, "unusable": {}}
        self.turns, self.home = turns or Turns(), home or Path.cwd()
        self.drawing, self._polling = self.turns.lock, threading.RLock()
        self.generation = self.tick = 0
        self.is_behind = False
        self.snapshot = Snapshot(at_start(game, options))
        self._changed = threading.Condition()
        self._state: State = {}
        self._frames = self._older_frames = self.snapshot.frames
        self._image = lru_cache(maxsize=1000)(self._draw)
        # The width at which a page last asked for each image, as a tile and as a close-up.
        self._widths: dict[tuple[str, bool], int] = {}
        self._retakes = 0
        self._ahead: _Ahead | None = None
        self._stamps = self.snapshot.watched.stamps()
        self._reload(self.options, self._stamps)

    def poll(self) -> bool:
        """Reads the game again if a file has changed, and returns whether it did."""
        with self._polling:
            return self._poll()

    def catch_up(self) -> None:
        """Returns once the snapshot has what was saved before this call."""
        self.turns.expect_more(False)
        self.poll()

    def read_ahead(self) -> None:
        """Returns once `latest` has what was saved before this call, which is long before it is all drawn."""
        with self.turns.first():
            stamps, ahead = self.snapshot.watched.stamps(), self._ahead
            if ahead and ahead.stamps == stamps:
                return
            if stamps != self._stamps and (snapshot := undrawn_snapshot(self.options, self.snapshot)):
                self._ahead = _Ahead(snapshot, stamps)
                return
        self.catch_up()

    @property
    def latest(self) -> Snapshot:
        """For what draws its own cards, and needs no documents."""
        ahead = self._ahead
        return ahead.snapshot if ahead else self.snapshot

    def move_to(self, game: str) -> None:
        """Follows a copy of the game from now on."""
        with self._polling:
            self.snapshot = replace(self.snapshot, watched=at_start(game, self.options))
            self._reload(self.options, self.snapshot.watched.stamps())

    def use_options(self, changes: Mapping[str, object]) -> None:
        """As if the preview had been started with them."""
        with self._polling:
            self.options = {**self.options, **changes}
            self._reload(self.options, self.snapshot.watched.stamps())

    def _poll(self) -> bool:
        ahead, stamps = self._ahead, self.snapshot.watched.stamps()
        for _ in range(_GRACE_LOOKS):
            if not _is_half_saved(self._stamps, stamps):
                break
            sleep(_GRACE_SECONDS / _GRACE_LOOKS)
            stamps = self.snapshot.watched.stamps()
        if stamps == self._stamps:
            if self._ahead is ahead:  # A new file may have been taken back before it was ever read.
                self._ahead = None
            return False
        self.is_behind = True
        self.turns.wait()
        self._reload(self.options | {"progress": self.turns.with_pauses}, self.snapshot.watched.stamps())
        return True

    def _reload(self, options: Mapping[str, object], before: dict[str, Stamp]) -> None:
        started, ahead = time_ns(), self._ahead
        with self.drawing:
            snapshot = take_snapshot(options, self.snapshot, partial(self._show_early, before))
        if self.snapshot.watched.stamps() == before:
            # A file that has only now come into use may have been saved during the reading. Then it is read again.
            stamps = snapshot.watched.stamps().items()
            self._stamps = {
                path: before.get(path, new) for path, new in stamps if path in before or new.changed < started
            }
        elif self.generation and self._retakes < _MOST_RETAKES:  # It may have read half a file.
            self._retakes += 1
            return
        self._retakes = 0
        # A page may still ask for what it was told of a moment ago.
        self._frames, self._older_frames = snapshot.frames, self._frames
        news = _state(snapshot)
        with self._changed:
            self.snapshot = snapshot
            self.generation += 1
            self.is_behind = False
            if self._ahead is ahead or (self._ahead and self._ahead.stamps == before):  # Else it is of a later save.
                self._ahead = None
            self.announce(news)

    def _show_early(self, stamps: dict[str, Stamp], cards: list[Shown]) -> None:
        """Most saves change a card or two. Those are drawn and shown at once, ahead of the documents and the status."""
        self.turns.pause()
        last = self.snapshot
        old = last.sections.get("Cards", [])
        if last.stale or (old and old[0].tile.get("old")):
            return
        if [one.tile["id"] for one in old] != [one.tile["id"] for one in cards]:
            return
        keys = [(was.tile["front"], now.tile["front"]) for was, now in zip(old, cards, strict=True)]
        changed = [(was, now) for was, now in keys if was != now]
        if not 0 < len(changed) <= MOST_EARLY or last.watched.stamps() != stamps:
            return
        sections = last.tiles | {"Cards": [one.tile for one in cards]}
        if sections == self._state["sections"]:
            return
        self._frames = self._frames | {key: frame for one in cards for key, frame in one.frames.items()}
        with suppress(KitgenError):  # A picture is damaged, as the whole reading will say.
            for was, now in changed:
                for bleed in (False, True):
                    if width := self._widths.get((was, bleed)):
                        self._image(now, width, bleed)
            self.announce({"sections": sections})

    def announce(self, news: State) -> None:
        with self._changed:
            self.tick += 1
            self._state = self._state | news | {"generation": self.generation, "tick": self.tick}
            self._changed.notify_all()

    def state(self, seen: int, patience: float) -> State:
        """Waits until the tick is no longer at `seen`."""
        with self._changed:
            self._changed.wait_for(lambda: self._state["tick"] != seen, patience)
            return self._state

    def image(self, key: str, width: int, bleed: bool) -> bytes | None:
        try:
            data = self._image(key, width, bleed)
        except _NoSuchImage:
            return None
        self._widths[key, bleed] = width
        return data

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


class _NoSuchImage(Exception):
    """Raised and not returned, so that the cache does not keep it: an undo may bring the image back."""


def _is_half_saved(before: dict[str, Stamp], now: dict[str, Stamp]) -> bool:
    """Whether files are gone or empty, and none has new content."""
    changed = [now.get(path) for path, stamp in before.items() if now.get(path) != stamp]
    return bool(changed) and not any(stamp and stamp.size for stamp in changed)


def _state(snapshot: Snapshot) -> State:
    return {
        "title": snapshot.title,
        "stale": snapshot.stale,
        "linked": is_linked(snapshot.watched.source),
        "bleed": BLEED,
        "problems": snapshot.messages,
        "sections": snapshot.tiles,
        "decks": snapshot.decks,
        "formats": snapshot.formats,
        "pdfs": snapshot.pdfs,
        "offer": snapshot.offer,
        "proposal": bool(snapshot.proposal),
        "record": snapshot.record,
        "outside": snapshot.outside,
        "overflows": any("--overflow" in problem.options for problem in snapshot.result.problems),
    }
