"""A game's output folder, in which no file is ever half written, and nothing of the user's is lost.

New files are written to a staging folder first, with a journal of their names, and then moved into place one by one.
If the process is killed among the moves, the next command finishes them.
"""

import hashlib
import json
import os
import shutil
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from functools import cache
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple

from kitgen.diagnostics import Place, Problem, failure, quoted
from kitgen.game.loading.locate import game_name
from kitgen.progress import doing
from kitgen.read.source.files import CARD_DATA, is_file, shown
from kitgen.read.source.safe_write import locked, write_whole, writing

PRIVATE = ".kitgen"
_STATE = f"{PRIVATE}/written.json"


class _Written(NamedTuple):
    group: str
    digest: str
    recipe: str = ""


class _Notes(NamedTuple):
    """What kitgen has written in a folder, and from which game."""

    source: str | None
    files: dict[str, _Written]


class _Move(NamedTuple):
    """`old` holds what was at `path` before."""

    staged: Path
    path: Path
    old: Path | None


def is_bundled(source: Path) -> bool:
    return source.resolve().is_relative_to(CARD_DATA)


def source_id(source: Path) -> str:
    """Tells two sources of one name apart, without putting the user's paths in a folder that gets shared."""
    return "bundled" if is_bundled(source) else _digest(os.fsencode(source.resolve()))


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:16]


class Output:
    def __init__(self, directory: Path, source: Path, lang: str = "") -> None:
        """`source` is the game's `game.yaml`, or its lone card file. Each edition has a folder of its own."""
        self.directory, self.source = directory, source
        self.folder = directory / (f"{game_name(source)}-{lang}" if lang else game_name(source))
        self.stage = self.folder / PRIVATE / "stage"
        came_with_game = source.name == "game.yaml" and directory.absolute().parent == source.parent.absolute()
        root = source.parent.resolve() / directory.name if came_with_game else Path(os.path.realpath(directory))
        self._real_folder = Path(os.path.normpath(root / self.folder.name))
        self._is_folder_inside = cache(self._is_inside)  # An export has hundreds of files in one folder.

    def path(self, name: str) -> Path:
        """A stranger's game may come with an output folder, so no link in that may lead out of it."""
        path = self.folder / name
        is_inside = self._is_inside(path) if name.startswith(PRIVATE) else self._is_folder_inside(path.parent)
        if not is_inside or ".." in Path(name).parts:
            raise failure(
                "outside-folder",
                "a link leads out of the output folder",
                Place(shown(path)),
                "remove the link, or use -o",
            )
        return path

    def _is_inside(self, path: Path) -> bool:
        return Path(os.path.realpath(path)).is_relative_to(self._real_folder)

    @contextmanager
    def held(self) -> Iterator[list[Problem]]:
        """The folder, for this process alone, with any interrupted move finished. Gives the warnings of that."""
        with writing(self.folder):
            self.path(f"{PRIVATE}/lock").parent.mkdir(parents=True, exist_ok=True)
            with locked(self.path(f"{PRIVATE}/lock")):
                warnings = self._finish([])
                shutil.rmtree(self.stage, ignore_errors=True)
                yield warnings

    @doing("Writing the files")
    def publish(
        self, group: str, files: Iterable[tuple[str, bytes]], keep_others: bool = False, keep: str = ""
    ) -> list[Problem]:
        """Replaces the files of one `group`, such as the kit or an export, but for one to `keep`. Returns warnings."""
        with self.held() as warnings:
            before = _read_notes(self.path(_STATE))
            stale = {n for n, e in before.files.items() if e.group == group and n != keep and not n.startswith(PRIVATE)}
            kept = {name: entry for name, entry in before.files.items() if keep_others or name not in stale}
            return warnings + self._replace(group, files, before, kept, {})

    def refresh(
        self, group: str, recipes: Mapping[str, str], make: Callable[[list[str]], Iterable[bytes]]
    ) -> list[Problem]:
        """Like `publish`, but leaves alone each file that was made by the same recipe, and is still as it was written.

        `recipes` has, for each file, a name for all that goes into it. `make` is asked for the rest of the files.
        """
        with self.held() as warnings:
            before = _read_notes(self.path(_STATE))
            kept = {
                name: entry
                for name, entry in before.files.items()
                if entry.group != group or (entry.recipe == recipes.get(name) and _is_ours(self.path(name), entry))
            }
            wanted = [name for name in recipes if name not in kept]
            return warnings + self._replace(group, zip(wanted, make(wanted), strict=True), before, kept, recipes)

    def _replace(
        self, group: str, files: Iterable[tuple[str, bytes]], before: _Notes, kept: dict[str, _Written],
        recipes: Mapping[str, str],
    ) -> list[Problem]:  # fmt: skip
        warnings, moves = [], list[_Move]()
        if before.source not in (None, source_id(self.source)):
            message = f"this replaces the output of another game or file called {quoted(self.folder.name)}"
            hint = "use -o DIR to keep both"
            warnings.append(Problem("warning", "other-source", message, Place(shown(self.folder)), hint))
        try:
            self._stage(group, files, kept, recipes)
            return warnings + self._finish(moves)
        except BaseException:
            self._undo(moves)
            raise
        finally:
            shutil.rmtree(self.stage, ignore_errors=True)

    def _stage(
        self, group: str, files: Iterable[tuple[str, bytes]], kept: dict[str, _Written], recipes: Mapping[str, str]
    ) -> None:
        """Files are staged under their numbers. The notes come last, so the old ones stand until all is in place."""
        self.stage.mkdir()
        new = {}
        for index, (name, data) in enumerate(files):
            (self.stage / str(index)).write_bytes(data)
            new[name] = _Written(group, _digest(data), recipes.get(name, ""))
        notes = {"version": 1, "source": source_id(self.source), "files": kept | new}
        (self.stage / str(len(new))).write_bytes(json.dumps(notes).encode())
        write_whole(self.stage / "journal", json.dumps({"files": dict.fromkeys((*new, _STATE))}).encode())

    def _finish(self, moves: list[_Move]) -> list[Problem]:
        """Moves into place what is still staged, and tells `moves` of each step before it takes it."""
        written, warnings = _read_notes(self.path(_STATE)).files, []
        for index, name in enumerate(_read_json(self.path(f"{PRIVATE}/stage/journal")).get("files", ())):
            staged, path = self.stage / str(index), self.path(name)
            if not is_file(staged) or staged.is_symlink():
                continue
            with writing(path):
                path.parent.mkdir(parents=True, exist_ok=True)
                if name == _STATE:
                    moves.clear()  # All else is in place, so there is no going back.
                    self._remove_stale(written, _read_notes(staged).files)
                elif not (is_file(path) or path.is_symlink()):
                    moves.append(_Move(staged, path, None))
                elif name.startswith(PRIVATE) or _is_ours(path, written.get(name), staged):
                    moves.append(_Move(staged, path, Path(shutil.copyfile(path, staged.with_suffix(".old")))))
                else:
                    moves.append(_Move(staged, path, aside := _free_name(path)))
                    path.rename(aside)
                    whose = (
                        "this file was changed since kitgen wrote it"
                        if name in written
                        else "kitgen did not write this file"
                    )
                    message = f"{whose}, so it is kept as {aside.name}"
                    warnings.append(Problem("warning", "set-aside", message, Place(shown(path))))
                staged.replace(path)
        return warnings

    def _undo(self, moves: list[_Move]) -> None:
        """After a file could not be replaced, such as a PDF that is open on Windows, the earlier kit is put back."""
        (self.stage / "journal").unlink(missing_ok=True)
        for staged, path, old in moves:
            if old is None and not staged.exists():
                path.unlink()
            elif old and os.path.lexists(old) and not (staged.exists() and os.path.lexists(path)):
                old.replace(path)

    def _remove_stale(self, before: dict[str, _Written], after: dict[str, _Written]) -> None:
        """What kitgen wrote and no longer writes, unless the user has changed it."""
        for name in before.keys() - after.keys():
            with suppress(OSError):
                if _is_ours(path := self.path(name), before[name]):
                    path.unlink()


def _is_ours(path: Path, written: _Written | None, staged: Path | None = None) -> bool:
    """Whether it is as kitgen wrote it, or as kitgen is about to."""
    if path.is_symlink() or not is_file(path):
        return False
    data = path.read_bytes()
    return bool(written and _digest(data) == written.digest) or bool(staged and data == staged.read_bytes())


def _free_name(path: Path) -> Path:
    return next(other for n in count(1) if not os.path.lexists(other := path.with_stem(f"{path.stem}-kept-{n}")))


def _read_json(path: Path) -> dict[str, Any]:
    with suppress(OSError, ValueError, RecursionError):
        if isinstance(data := json.loads(path.read_bytes()), dict) and isinstance(data.get("files"), dict):
            return data
    return {}


def _read_notes(path: Path) -> _Notes:
    data = _read_json(path)
    entries = data.get("files", {}).items()
    return _Notes(data.get("source"), {n: _Written(*e) for n, e in entries if isinstance(e, list) and 1 < len(e) < 4})
