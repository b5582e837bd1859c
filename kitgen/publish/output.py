"""A game's output folder, whose files are replaced all together or not at all.

New files are written to a staging folder first. Moving them into place takes a few renames, during
which a complete copy stands in for the folder. Where the system cannot swap folders, a journal lets
the next command finish the renames if this one is killed among them.
"""

import hashlib
import json
import os
import shutil
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from kitgen.diagnostics import Place, Problem, failure, quoted
from kitgen.model.locate import game_name
from kitgen.publish.safe_write import locked, write_whole, writing
from kitgen.publish.stand_in import discard_spare, standing_in
from kitgen.source.files import CARD_DATA, is_file, shown

PRIVATE = ".kitgen"
_STATE = f"{PRIVATE}/written.json"


def is_bundled(source: Path) -> bool:
    return source.resolve().is_relative_to(CARD_DATA)


def source_id(source: Path) -> str:
    """Tells two sources of one name apart, without putting the user's paths in a folder that gets shared."""
    return "bundled" if is_bundled(source) else _digest(os.fsencode(source.resolve()))


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:16]


class Output:
    def __init__(self, directory: Path, source: Path) -> None:
        """`source` is the game's `game.yaml`, or its lone card file."""
        self.directory, self.folder, self.source = directory, directory / game_name(source), source
        self.stage = self.folder / PRIVATE / "stage"

    def path(self, name: str) -> Path:
        """A stranger's game may come with an output folder, so no link in that may lead out of it."""
        path, home = self.folder / name, self.source.parent
        real = Path(os.path.realpath(path if name.startswith(PRIVATE) else path.parent))
        came_with_game = self.source.name == "game.yaml" and self.directory.absolute().parent == home.absolute()
        root = home.resolve() / self.directory.name if came_with_game else self.directory.resolve()
        if not real.is_relative_to(os.path.normpath(root / self.folder.name)) or ".." in Path(name).parts:
            raise failure(
                "outside-folder",
                "a link leads out of the output folder",
                Place(shown(path)),
                "remove the link, or use -o",
            )
        return path

    @contextmanager
    def held(self) -> Iterator[None]:
        """The folder, for this process alone, with any interrupted replacement finished."""
        with writing(self.folder):
            self.path(f"{PRIVATE}/lock").parent.mkdir(parents=True, exist_ok=True)
            with locked(self.path(f"{PRIVATE}/lock")):
                for index, name in enumerate(self._read(f"{PRIVATE}/stage/journal").get("files", ())):
                    if (staged := self.stage / str(index)).is_file() and not staged.is_symlink():
                        staged.replace(self.path(str(name)))
                shutil.rmtree(self.stage, ignore_errors=True)
                discard_spare(self.folder)
                yield

    def _read(self, name: str) -> dict[str, Any]:
        with suppress(OSError, ValueError, RecursionError):
            if isinstance(data := json.loads(self.path(name).read_bytes()), dict) and isinstance(
                data.get("files"), dict
            ):
                return data
        return {}

    def publish(self, group: str, files: Iterable[tuple[str, bytes]], keep_others: bool = False) -> list[Problem]:
        """Replaces the files of one `group`, such as the kit or an export. Returns warnings."""
        warnings = []
        with self.held():
            state = self._read(_STATE)
            before = {
                name: entry
                for name, entry in state.get("files", {}).items()
                if isinstance(entry, list) and len(entry) == 2
            }
            if state and state.get("source") != source_id(self.source):
                message = f"this replaces the output of another game or file called {quoted(self.folder.name)}"
                warnings.append(
                    Problem("warning", "other-source", message, Place(shown(self.folder)), "use -o DIR to keep both")
                )
            try:
                self.stage.mkdir()
                new = {}
                for index, (name, data) in enumerate(files):
                    (self.stage / str(index)).write_bytes(data)
                    new[name] = [group, _digest(data)]
                stale = {
                    n: e
                    for n, e in before.items()
                    if e[0] == group and n not in new and not keep_others and not n.startswith(PRIVATE)
                }
                written = {name: entry for name, entry in before.items() if name not in stale} | new
                (self.stage / str(len(new))).write_text(
                    json.dumps({"version": 1, "source": source_id(self.source), "files": written})
                )
                warnings += [
                    self._set_aside(name) for name in new if name not in before and self._is_foreign(name, new[name][1])
                ]
                self._swap([*new, _STATE])
            finally:
                shutil.rmtree(self.stage, ignore_errors=True)
            for name, (_, digest) in stale.items():
                with suppress(OSError):
                    if is_file(path := self.path(name)) and _digest(path.read_bytes()) == digest:
                        path.unlink()
        return warnings

    def _is_foreign(self, name: str, digest: str) -> bool:
        path = self.path(name)
        return (
            not name.startswith(PRIVATE)
            and is_file(path)
            and (path.is_symlink() or _digest(path.read_bytes()) != digest)
        )

    def _set_aside(self, name: str) -> Problem:
        path = self.path(name)
        kept = next(
            other for n in range(1, 10_000) if not os.path.lexists(other := path.with_stem(f"{path.stem}-kept-{n}"))
        )
        shutil.copy2(path, kept, follow_symlinks=False)
        return Problem(
            "warning", "set-aside", f"kitgen did not write this file, so it is kept as {kept.name}", Place(shown(path))
        )

    def _swap(self, names: list[str]) -> None:
        paths = [self.path(name) for name in names]
        for index, path in enumerate(paths):
            path.parent.mkdir(exist_ok=True)
            if is_file(path):
                try:
                    (self.stage / f"{index}.old").hardlink_to(path)
                except OSError:
                    shutil.copyfile(path, self.stage / f"{index}.old")
        write_whole(self.stage / "journal", json.dumps({"files": dict.fromkeys(names)}).encode())
        staged = {name: self.stage / str(index) for index, name in enumerate(names)}
        with standing_in(self.folder, staged) as real:
            self._move(names, real)

    def _move(self, names: list[str], folder: Path) -> None:
        """Moves the staged files into `folder`; if one fails, puts the earlier ones back."""
        stage = folder / self.stage.relative_to(self.folder)
        try:
            for index, name in enumerate(names):
                with writing(self.folder / name):
                    (stage / str(index)).replace(folder / name)
        except BaseException:
            (stage / "journal").unlink()
            for index, name in enumerate(names):
                if not (stage / str(index)).exists():
                    old = stage / f"{index}.old"
                    old.replace(folder / name) if old.exists() else (folder / name).unlink()
            raise
