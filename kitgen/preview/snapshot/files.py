"""The files that a game may read, and their state on the disk."""

import os
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from kitgen.diagnostics import Invalid, KitgenError
from kitgen.game.loading.locate import find_game, folder_of
from kitgen.game.stats.log.file import USUAL_NAME
from kitgen.make.kit.plan import Plan
from kitgen.make.kit.source import read_source
from kitgen.make.publish.output import PRIVATE
from kitgen.make.reprint.record_file import record_path
from kitgen.read.source.files import Folder
from kitgen.read.source.values import as_list

_MOST_WATCHED = 5000
# Locks, backups and drafts of editors and office programs.
_SCRATCH_STARTS = (".", "~", "#")
_SCRATCH_ENDS = ("~", ".tmp", ".swp", ".bak", ".crswap", "___")


class Stamp(NamedTuple):
    """Some programs keep a file's time of change, so that alone would miss a save."""

    size: int
    modified: int
    changed: int


@dataclass(frozen=True)
class Watched:
    """A game's own folders are watched whole. A lone file's may be large, so there only its own files and `names` are.

    `names` are in lower case, by folder, and stand for a file of any ending too: art may be named without one.
    """

    source: Path
    folder: Folder
    names: Mapping[Path, set[str]] = field(default_factory=dict)

    @property
    def is_whole(self) -> bool:
        return self.source.name == "game.yaml" or self.source.is_dir()

    def folders(self) -> set[Path]:
        """Where saves are to be expected."""
        folders = (self.folder.path, *self.folder.allowed) if self.is_whole else self.names
        return set(filter(os.path.isdir, folders))

    def stamps(self) -> dict[str, Stamp]:
        roots = (self.folder.path, *self.folder.allowed) if self.is_whole else ()
        entries = [entry for root in roots for entry in islice(_below(root), _MOST_WATCHED)]
        prefix = self.folder.prefix.lower()
        entries += (entry for entry in _entries(self.source.parent) if prefix and entry.name.lower().startswith(prefix))
        for folder, names in self.names.items():
            named = ((entry.name.lower(), entry) for entry in _entries(folder))
            entries += [entry for name, entry in named if name in names or name.rpartition(".")[0] in names]
        stamps = {}
        for path in {entry.path for entry in entries}:
            with suppress(OSError):
                status = os.stat(path)  # noqa: PTH116 (making a Path takes longer than the call)
                stamps[path] = Stamp(status.st_size, status.st_mtime_ns, status.st_ctime_ns)
        return {path: stamp for path, stamp in stamps.items() if not path.endswith(_SCRATCH_ENDS)}


def at_start(game: str, options: Mapping[str, object]) -> Watched:
    """The name is looked up once, so that a bundled game of the same name never takes a renamed one's place."""
    source = find_game(game)
    folder = folder_of(source, read_source(game, options).allowed)
    return Watched(source, folder, _by_folder([source, *map(Path, as_list(options.get("decks")))]))


def in_use(plan: Plan) -> Watched:
    game = plan.game
    log_of_plays = (game.folder.path / USUAL_NAME).with_suffix("")
    paths = [game.source, log_of_plays, *game.card_files, *game.layout_files]
    paths += [deck.path or Path(deck.file) for deck in (*plan.decks, *game.other_decks) if not deck.pile]
    paths += [game.folder.path / name for name in as_list(game.followed.get("art_folder"))]
    paths += [picture.path for picture in plan.faces.pictures.opened if picture.data is None]
    locate = cache(game.folder.locate)
    for name in plan.faces.pictures.asked_for:
        folder, _, file = name.replace("\\", "/").rpartition("/")
        with suppress(Invalid):
            paths.append(locate(f"{folder}/" if folder else "") / file)
    with suppress(KitgenError):
        paths.append(record_path(game.source, game.edition.lang))
    return Watched(game.source, game.folder, _by_folder(paths))


def _by_folder(paths: list[Path]) -> dict[Path, set[str]]:
    names: dict[Path, set[str]] = {}
    for path in paths:
        names.setdefault(path.parent, set()).add(path.name.lower())
    return names


def _entries(folder: Path | str) -> list[os.DirEntry[str]]:
    with suppress(OSError, ValueError), os.scandir(folder) as entries:
        return list(entries)
    return []


def _below(root: Path) -> Iterator[os.DirEntry[str]]:
    """The nearest files first, and none of a build's."""
    folders = [str(root)]
    for folder in islice(folders, _MOST_WATCHED):
        entries = _entries(folder)
        if folder == folders[0] or not any(entry.name == PRIVATE for entry in entries):
            for entry in (entry for entry in entries if not entry.name.startswith(_SCRATCH_STARTS)):
                if entry.is_dir(follow_symlinks=False):
                    folders.append(entry.path)
                else:
                    yield entry
