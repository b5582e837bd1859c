"""The files of a game that are copies of Google Sheets, and whether each is still as it was downloaded."""

import hashlib
import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from kitgen import limits
from kitgen.diagnostics import Invalid, KitgenError, Place, Problems, failure, quoted
from kitgen.game.loading.locate import folder_of, settings_path
from kitgen.game.reading.entries import read_entries, stored_entries
from kitgen.read.source.files import Folder, is_file, read_bytes, shown
from kitgen.read.source.safe_write import write_whole
from kitgen.read.source.values import Map
from kitgen.read.tables.reading import Entry
from kitgen.read.yaml.file import read_yaml


class Copy(NamedTuple):
    """`place` is where the game names it."""

    path: Path
    url: str
    place: Place


def copies_of(source: Path) -> list[Copy]:
    """Only game.yaml is read, so a game whose copy is missing or has errors can still be pulled."""
    folder, copies = folder_of(source, ()), dict[Path, Copy]()
    for entry, place in _linked(source):
        try:
            copy = Copy(_target(folder, entry["file"]), entry["url"], place)
        except Invalid as invalid:
            raise KitgenError(invalid.at(place)) from None
        if copies.setdefault(copy.path, copy).url != copy.url:
            message = f"{quoted(entry['file'])} is the copy of two different sheets"
            raise failure("bad-value", message, place, "give each sheet a file of its own")
    return list(copies.values())


def is_linked(source: Path) -> bool:
    with suppress(KitgenError):
        return any(_linked(source))
    return False


def _linked(source: Path) -> Iterator[tuple[Entry, Place]]:
    path = settings_path(source)
    settings = read_yaml(path, Problems()) if is_file(path) else None
    if not isinstance(settings, Map):
        return
    entries, _ = stored_entries(settings, folder_of(source, ()), source.name * (source.name != "game.yaml"))
    yield from ((entry, settings.place("cards")) for entry in entries if entry.get("url"))
    pieces = settings.get("pieces")
    for piece in pieces.values() if isinstance(pieces, Map) else ():
        if isinstance(piece, Map):
            yield from ((entry, piece.place("rows")) for entry in read_entries(piece, "rows") if entry.get("url"))


def _target(folder: Folder, name: str) -> Path:
    """A stranger may have written the name."""
    parts = name.replace("\\", "/").removeprefix("./").split("/")
    is_plain = name.lower().endswith(".xlsx") and ":" not in name and all(part[:1].strip(".") for part in parts)
    if is_plain:
        path = folder.find(name) or folder.locate(name)
        is_plain = Path(os.path.realpath(path)) == Path(os.path.realpath(folder.path), path.relative_to(folder.path))
    if not is_plain or (os.path.lexists(path) and not is_file(path)):
        hint = 'name an .xlsx file in the game\'s folder that is no link, such as "file: cards.xlsx"'
        raise Invalid(f"{quoted(name)} cannot be the copy of a Google Sheet", hint)
    return path


def is_as_downloaded(path: Path, url: str) -> bool:
    """Any other file may hold somebody's work, and so may the copy of another sheet."""
    note = note_of(path)
    return is_file(note) and _digest(url, read_bytes(path, limits.WORKBOOK_BYTES)) in read_bytes(note).split()


def note_download(path: Path, url: str, *versions: bytes) -> None:
    write_whole(note_of(path), b"".join(_digest(url, data) + b"\n" for data in versions))


def note_of(path: Path) -> Path:
    return path.with_name(f".{path.name}.pulled")


def _digest(url: str, data: bytes) -> bytes:
    return hashlib.sha256(url.encode() + data).hexdigest().encode()


def edited(path: Path) -> KitgenError:
    message = "this file is not as it came from your Google Sheet, so it is kept as it is"
    hint = "make your changes in the Google Sheet; to put this file aside and download the sheet, pass --set-aside"
    return failure("edited", message, Place(shown(path)), hint)
