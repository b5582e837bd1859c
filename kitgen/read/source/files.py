"""Finds and reads files, and keeps a game inside its own folder."""

import os
import re
import unicodedata
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path

from kitgen import limits
from kitgen.bundled import CARD_DATA as CARD_DATA
from kitgen.bundled import TEMPLATES as TEMPLATES
from kitgen.diagnostics import Invalid, KitgenError, Place, Problems, closest, failure, quoted
from kitgen.read.source.encoding import decode

# What messages call the folder of the built-in layouts, whose true path would mean nothing to a designer.
BUILT_IN_FOLDER = "<built-in>"
_MOST_FOLDERS = 200
IMAGE_NAME = re.compile(r"[^\n]+\.(png|jpe?g|webp|svg)", re.I)


def shown(path: Path) -> str:
    """A path as messages give it: from the current folder where it lies inside that."""
    try:
        return str(path.absolute().relative_to(Path.cwd()))
    except (ValueError, OSError):
        return str(path)


def is_built_in(place: Place) -> bool:
    return place.file.startswith(BUILT_IN_FOLDER)


@dataclass(frozen=True)
class Folder:
    """A game's folder, and the others that the user has let it read. A lone file's own files have a `prefix`."""

    path: Path
    allowed: tuple[Path, ...] = ()
    prefix: str = ""
    _listings: dict[Path, dict[str, list[str]]] = field(default_factory=dict, compare=False, repr=False)
    _bare_names: dict[Path, dict[str, str]] = field(default_factory=dict, compare=False, repr=False)
    _pictures: dict[str, dict[str, str]] = field(default_factory=dict, compare=False, repr=False)

    def own(self, name: str) -> str:
        """What this game calls a file such as `rules.md`."""
        return self.prefix + name

    def locate(self, name: str) -> Path:
        """Where `name` lies, whether or not it exists. Links are followed before the check."""
        if re.match(r"[a-zA-Z][a-zA-Z0-9+.-]+://|[\\/]{2}", name):
            hint = "save the file in the game's folder, and give its name"
            raise Invalid(f"{quoted(name)} is a network address, and kitgen fetches nothing", hint, "outside-folder")
        if "\0" in name or len(name) > 1000:
            raise Invalid(f"{quoted(name)} is not a file name", "give the name of a file in the game's folder")
        path = self.path / name.replace("\\", "/")
        real = Path(os.path.realpath(path))
        if not any(real.is_relative_to(os.path.realpath(root)) for root in (self.path, *self.allowed)):
            allowing = f"--allow-path {quoted(self.home_of(name), 300)}"
            hint = f"move it into the game's folder; or, if you trust this game, pass {allowing}"
            raise Invalid(f"{quoted(name)} lies outside the game's folder", hint, "outside-folder")
        return path

    def home_of(self, name: str) -> str:
        return shown(Path(os.path.realpath(self.path / name.replace("\\", "/"))).parent)

    def find(self, *names: str) -> Path | None:
        """The first of these files that exists. Letter case does not count, as it does not on Windows and macOS."""
        exact = next(filter(is_file, map(self.locate, names)), None)
        return exact or next(filter(is_file, (self.locate(self._as_spelt(name)) for name in names)), None)

    def _as_spelt(self, name: str) -> str:
        parts: list[str] = []
        for part in name.replace("\\", "/").split("/"):
            if (folder := self.path.joinpath(*parts)) not in self._listings:
                self._listings[folder] = _listing(folder)
            found = self._listings[folder].get(caseless(part), [])
            parts.append(found[0] if len(found) == 1 else part)
        return "/".join(parts)

    def file(self, name: str) -> Path:
        if path := self.find(name):
            return path
        raise Invalid(f"there is no file {quoted(name)}", similar_file(self.locate(name)), "missing-file")

    def lookalike(self, name: str) -> str | None:
        """A picture beside where `name` would be, whose name differs only in spaces, signs or its ending."""
        path = self.locate(name)
        if path.parent not in self._bare_names:
            names = sorted(name for found in _listing(path.parent).values() for name in found)
            self._bare_names[path.parent] = {_bare(name): name for name in names if IMAGE_NAME.fullmatch(name)}
        return self._bare_names[path.parent].get(_bare(path.name))

    def pictures_in(self, folder: str) -> dict[str, str]:
        """Its pictures by their names in lower case, with and without the ending. None outside the game's folders."""
        if folder not in self._pictures:
            self._pictures[folder] = found = {}
            with suppress(Invalid):
                names = (name for same in _listing(self.locate(self._as_spelt(folder))).values() for name in same)
                for name in sorted(filter(IMAGE_NAME.fullmatch, names), reverse=True):
                    found[caseless(name)] = found[caseless(name.rpartition(".")[0])] = name
        return self._pictures[folder]

    def picture(self, name: str, inner: str = "") -> str:
        """The path of the picture that `name` stands for, perhaps in an `inner` folder and there without its own."""
        folder, _, file = name.replace("\\", "/").rpartition("/")
        for start in (f"{inner}/{folder}".strip("/"), *[inner] * bool(inner)):
            if found := self.pictures_in(start).get(caseless(file)):
                return f"{start}/{found}".removeprefix("/").removeprefix("./")
        return ""

    def inner(self) -> list[str]:
        """The nearest of its folders, and theirs. A lone file may lie among very many."""
        found = [self.path]
        for folder in islice(found, _MOST_FOLDERS):
            with suppress(OSError), os.scandir(folder) as entries:
                own = sorted(Path(e.path) for e in entries if e.is_dir(follow_symlinks=False) and e.name[0] != ".")
                found += (path for path in own if not (path / ".kitgen").exists())
        return [path.relative_to(self.path).as_posix() for path in found[1:_MOST_FOLDERS]]

    def has(self, name: str) -> bool:
        return is_file(self.path / name)


def caseless(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()


def _bare(name: str) -> str:
    stem = name.rpartition(".")[0] if IMAGE_NAME.fullmatch(name) else name
    return "".join(filter(str.isalnum, unicodedata.normalize("NFD", stem).casefold()))


def _listing(folder: Path) -> dict[str, list[str]]:
    names: dict[str, list[str]] = {}
    with suppress(OSError, ValueError):
        for entry in folder.iterdir():
            names.setdefault(caseless(entry.name), []).append(entry.name)
    return names


def is_file(path: Path) -> bool:
    try:
        return path.is_file()
    except (OSError, ValueError):
        return False


def similar_file(path: Path) -> str:
    try:
        if path.is_dir():
            return "this is a folder; give the name of a file"
        near = closest(path.name, (entry.name for entry in path.parent.iterdir()), 0.8)
    except (OSError, ValueError):
        near = None
    return f'did you mean "{near}"?' if near else "check the name, and which folder it is in"


def read_bytes(path: Path, limit: int = limits.FILE_BYTES) -> bytes:
    place = Place(shown(path))
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        hint = "close it in other programs, and check that you may read it"
        raise failure("unreadable", f"cannot read this file: {error.strerror}", place, hint) from None
    if len(data) > limit:
        raise KitgenError(limits.exceeded("bytes for such a file", limit).at(place))
    return data


def read_text(path: Path, problems: Problems, encoding: str | None = None, limit: int = limits.FILE_BYTES) -> str:
    return decode(read_bytes(path, limit), shown(path), problems, encoding)
