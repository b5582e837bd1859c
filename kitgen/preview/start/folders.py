"""This computer's folders as the picker shows them: only what may be, or may hold, a game."""

import os
import re
import string
import sys
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import NamedTuple

import platformdirs

from kitgen.diagnostics import KitgenError, misuse, quoted
from kitgen.game.loading.locate import find_game
from kitgen.read.office.kinds import OFFICE_SUFFIXES
from kitgen.read.source.files import caseless, is_file
from kitgen.read.tables.card_file import LISTS, SUFFIXES

_MOST_LOOKED_AT = 200_000
_MOST_SHOWN = 300
_KINDS = {
    **dict.fromkeys(SUFFIXES, "spreadsheet"),
    **dict.fromkeys(LISTS, "cards"),
    **dict.fromkeys((".md", ".markdown", *OFFICE_SUFFIXES), "rulebook"),
}
# Listed too, or their owner would search for them in vain.
_TO_CONVERT = {
    ".xls": "open it in Excel or LibreOffice, and save it as .xlsx",
    ".numbers": "open it in Numbers, and choose File > Export To > Excel",
    ".gsheet": "open it, copy its link, and choose Google Sheet under Start",
}
_NOT_A_GAME = re.compile(r"^[.~$]|\.game\.yaml$|(?:^|\.)(?:layouts\.yaml|printed(?:\.[\w-]+)?\.json)$", re.I)
_HIDDEN_ON_WINDOWS = 2


class Item(NamedTuple):
    name: str
    path: str
    kind: str = "folder"


def is_folder(path: str | Path) -> bool:
    return os.path.isdir(path)  # noqa: PTH112 (unlike Path.is_dir, it never raises)


def documents() -> Path:
    """Where new things go when there is no current folder to speak of."""
    return path if is_folder(path := platformdirs.user_documents_path()) else Path.home()


def places(home: Path) -> list[Item]:
    usual = {
        "Home": Path.home(),
        "Desktop": platformdirs.user_desktop_path(),
        "Documents": platformdirs.user_documents_path(),
        "Downloads": platformdirs.user_downloads_path(),
        home.name or str(home): home,
    }
    found = {str(path): name for name, path in reversed(usual.items()) if is_folder(path)}
    own = [Item(name, str(path)) for name, path in usual.items() if found.get(str(path)) == name]
    return [*own, *_drives()]


def _drives() -> list[Item]:
    if sys.platform == "win32":
        import ctypes

        present = ctypes.windll.kernel32.GetLogicalDrives()  # Asking each would wait for those that are offline.
        letters = (letter for bit, letter in enumerate(string.ascii_uppercase) if present >> bit & 1)
        return [Item(f"{letter}:", f"{letter}:\\", "drive") for letter in letters]
    roots = ("/Volumes", f"/media/{Path.home().name}", f"/run/media/{Path.home().name}")
    drives: list[Item] = []
    for root in roots:
        with suppress(OSError):
            drives += sorted(item._replace(kind="drive") for item in _items(Path(root)) if item.kind == "folder")
    return drives


def typed_path(text: str, home: Path) -> Path:
    """Windows' "Copy as path" puts quotes around it."""
    if "\0" in text:
        raise misuse(f"{quoted(text)} is not the name of a file or folder")
    return Path(os.path.normpath(home / os.path.expanduser(text.removeprefix('"').removesuffix('"'))))  # noqa: PTH111 (never raises)


def listing(folder: Path, search: str, only_folders: bool) -> dict[str, object]:
    """`more` counts what a narrower `search` would bring into view."""
    items, trouble = list[Item](), None
    try:
        items = [item for item in _items(folder) if caseless(search) in caseless(item.name)]
    except PermissionError:
        trouble = "This computer does not let kitgen look into this folder."
    except (OSError, ValueError):
        trouble = "This folder is not there, or cannot be read just now."
    items = [item for item in items if item.kind == "folder" or not only_folders]
    items.sort(key=lambda item: (item.kind != "folder", _natural(item.name)))
    shown = [item._replace(kind="game") if _is_game(item) else item for item in items[:_MOST_SHOWN]]
    return {
        "path": str(folder),
        "trail": [item._asdict() for item in _trail(folder)],
        "items": [item._asdict() for item in shown],
        "more": len(items) - len(shown),
        "is_game": not trouble and holds_game(folder),
        "trouble": trouble,
    }


def _trail(folder: Path) -> list[Item]:
    """Inside the user's own folder, it starts there."""
    paths, home = (*reversed(folder.parents), folder), Path.home()
    paths = paths[paths.index(home) :] if home in paths[:-1] else paths
    return [Item("Home" if path == home else path.name or str(path), str(path)) for path in paths]


def _items(folder: Path) -> Iterator[Item]:
    with os.scandir(folder) as entries:
        for entry in islice(entries, _MOST_LOOKED_AT):
            with suppress(OSError):
                if not _NOT_A_GAME.search(entry.name) and not _is_hidden(entry) and (kind := _kind(entry)):
                    yield Item(entry.name, entry.path, kind)


def _is_hidden(entry: os.DirEntry[str]) -> bool:
    if sys.platform == "win32":
        return bool(entry.stat(follow_symlinks=False).st_file_attributes & _HIDDEN_ON_WINDOWS)
    return False


def _kind(entry: os.DirEntry[str]) -> str | None:
    suffix = os.path.splitext(entry.name)[1].lower()  # noqa: PTH122 (making a Path takes longer than the rest)
    if suffix in _TO_CONVERT:
        return "other"
    if entry.is_dir():
        return None if suffix == ".app" else "folder"
    return _KINDS.get(suffix) if entry.is_file() else None


def _natural(name: str) -> list[str]:
    return [part.zfill(12) if part.isdigit() else part for part in re.split(r"(\d+)", caseless(name))]


def _is_game(item: Item) -> bool:
    return item.kind == "folder" and is_file(Path(item.path, "game.yaml"))


def holds_game(folder: Path) -> bool:
    with suppress(KitgenError, OSError):
        return bool(find_game(folder))
    return False


def game_at(path: Path) -> Path:
    """What `find_game` gives, with errors that need no terminal."""
    suffix, name = path.suffix.lower(), quoted(path.name or path)
    if not os.path.exists(path):  # noqa: PTH110 (never raises)
        raise misuse(f"{name} is not there", "it may have been moved or renamed; look for it under Open")
    if suffix in _TO_CONVERT:
        raise misuse(f"kitgen cannot read {name} as it is", _TO_CONVERT[suffix])
    if not (holds_game(path) if is_folder(path) else suffix in _KINDS and is_file(path)):
        raise misuse(f"{name} is not a spreadsheet, a rulebook or a game", "choose a file such as .xlsx, .ods or .csv")
    return find_game(path)
