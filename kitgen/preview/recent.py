"""The games that were previewed last. They are kept in the user's folder, as the printer's settings are."""

import json
import os
import threading
from contextlib import suppress
from pathlib import Path

from kitgen.commands.calibrate import user_folder
from kitgen.diagnostics import KitgenError
from kitgen.make.publish.output import is_bundled
from kitgen.read.source.files import read_bytes
from kitgen.read.source.safe_write import write_whole

_VERSION = 1
_MOST = 12
_CHANGING = threading.Lock()


def recent_games() -> dict[str, str]:
    """Their titles by their paths, the latest first, and without those that are gone."""
    with suppress(KitgenError, ValueError, LookupError, TypeError, RecursionError):
        games = {one["path"]: one["title"] for one in json.loads(read_bytes(_file()))["games"][:_MOST]}
        if all(isinstance(text, str) for text in (*games, *games.values())):
            return {path: title for path, title in games.items() if os.path.exists(path)}  # noqa: PTH110 (never raises)
    return {}


def remember(source: Path, title: str) -> None:
    path = os.path.abspath(source)  # noqa: PTH100 (resolve follows links)
    with _CHANGING:
        games = recent_games()
        if not is_bundled(source) and next(iter(games.items()), None) != (path, title):
            _save({path: title} | games | {path: title})


def forget(path: str) -> None:
    with _CHANGING:
        _save({other: title for other, title in recent_games().items() if other != path})


def _save(games: dict[str, str]) -> None:
    listed = [{"path": path, "title": title} for path, title in games.items()][:_MOST]
    with suppress(OSError, KitgenError):  # The list is only a convenience.
        user_folder().mkdir(parents=True, exist_ok=True)
        write_whole(_file(), json.dumps({"version": _VERSION, "games": listed}, indent=1).encode())


def _file() -> Path:
    return user_folder() / "recent.json"
