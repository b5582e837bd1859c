"""Which game is open, if any, and the change from one to the next."""

import secrets
import threading
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from kitgen.commands.calibrate import with_defaults
from kitgen.game.loading.locate import game_name
from kitgen.make.kit.options import Saved
from kitgen.make.publish.output import source_id
from kitgen.preview import recent
from kitgen.preview.live import Live, State
from kitgen.preview.routes import Routes
from kitgen.preview.turns import Turns
from kitgen.progress import Work, watched

# Writes the command that previews a game. None stands for what was typed.
Command = Callable[[str | None], str]
# These are about the printer, so they hold for every game. Any other option is for the game that it was typed with.
PRINTER_OPTIONS = ("paper", "flip", "offset", "margin")


class Visit:
    """One game's time in the preview, or the time before the first. Nothing in it outlasts it.

    `run` tells it from any other. `token` is known only to pages that may read its state, so a tab that still shows
    the last game cannot write into this one. A page starts afresh whenever the `name` changes.
    """

    def __init__(self, live: Live | None, number: int) -> None:
        self.live, self.routes = live, Routes(live) if live else None
        source = live.snapshot.watched.source if live else None
        self.name = f"{source_id(source)}-{game_name(source)}-{number}" if source else ""
        self.run, self.token = secrets.token_hex(4), secrets.token_hex(16)
        self.over = threading.Event()
        self._remembered: tuple[Path, str] | None = None

    def state(self, seen: int, patience: float) -> State:
        if self.live:
            return self.live.state(seen, patience)
        self.over.wait(patience * bool(seen))
        return {"tick": 1, "title": "kitgen"}

    def remember(self) -> None:
        """Among the recent games. Its title may change, and a bundled one moves to its copy."""
        if self.live:
            source, plan = self.live.snapshot.watched.source, self.live.snapshot.plan
            if (now := (source, plan.game.title if plan else game_name(source))) != self._remembered:
                self._remembered = now
                recent.remember(*now)

    def end(self) -> None:
        self.over.set()
        if self.live:
            self.live.announce({})  # Which wakes the pages that wait for news.


class Visits:
    """`home` is where new games go."""

    def __init__(self, game: str | None, options: Mapping[str, object], home: Path) -> None:
        self.home = home
        self.turns = Turns()  # For all games: the last one's pictures may still be drawn while the next is read.
        self._works: list[Work] = []
        self.is_closed = False
        self.command: Command | None = None
        # Saved ones are read again for each game, since the page may have changed them.
        self._options = {
            name: value for name in PRINTER_OPTIONS if not isinstance(value := options.get(name), Saved) and value
        }
        self._changing = threading.Lock()
        self._number = 0
        self.now = Visit(None if game is None else Live(game, options, self.turns, home), 0)

    def tell_how_to_start(self, command: Command) -> None:
        self.command = command
        if self.now.live:
            self.now.live.announce(self._how_to_start(None))

    def _how_to_start(self, game: str | None) -> State:
        return {"start": self.command and {"again": self.command(game), "folder": str(Path.cwd())}}

    def open(self, source: Path, made: str = "", options: Mapping[str, object] | None = None) -> None:
        """If this fails, the last game stays open. `made` tells the user where a new one is."""
        with self._changing:
            live = Live(str(source), options or with_defaults(self._options), self.turns, self.home)
            live.announce({"made": made} | self._how_to_start(str(source)))
            self._number += 1
            last, self.now = self.now, Visit(live, self._number)
            last.end()
            self.now.remember()

    @contextmanager
    def working(self) -> Iterator[None]:
        self._works.append(work := Work())
        try:
            with watched(work):
                yield
        finally:
            self._works.remove(work)

    @property
    def doing(self) -> str:
        """What the oldest slow work is at. Any other may well be waiting for it."""
        return next((str(step) for work in self._works.copy() if (step := work.slow_step)), "")

    def close(self) -> None:
        self.is_closed = True
        self.now.end()
