"""Downloads a game's Google Sheets again."""

import io
import os
import zipfile
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import NamedTuple

from kitgen import limits
from kitgen.commands.sheets.copies import Copy, copies_of, edited, is_as_downloaded, note_download
from kitgen.diagnostics import Invalid, KitgenError, misuse
from kitgen.game.loading.locate import find_game
from kitgen.game.model.game import Game
from kitgen.make.kit.options import FilePath
from kitgen.read.source.files import is_file, read_bytes
from kitgen.read.source.safe_write import write_whole, writing


class Pulled(NamedTuple):
    """One sheet's copy. `kept` is where a copy that was edited here has gone."""

    path: Path
    url: str
    changed: bool
    kept: Path | None = None


def pull(game: Game | FilePath = ".", *, set_aside: bool = False) -> list[Pulled]:
    """Downloads each Google Sheet that the game names. Raises KitgenError, and changes no copy, if a download fails.

    A copy that was edited here is an error too, unless `set_aside` lets it be kept under another name.
    """
    from kitgen.commands.sheets.download import download

    copies = copies_of(game.source if isinstance(game, Game) else find_game(game))
    if not copies:
        hint = "add url: with its link to the entry under cards:; or start a game with: kitgen new DIR --cards URL"
        raise misuse("this game names no Google Sheet", hint)
    fetched: dict[str, bytes] = {}
    for copy in copies:
        try:
            limits.enforce(len(copies), limits.DOWNLOADS, "Google Sheets in a game")
            fetched[copy.url] = fetched.get(copy.url) or download(copy.url)
        except Invalid as invalid:
            raise KitgenError(invalid.at(copy.place)) from None
    # Only now, since a file may have been saved during the downloads.
    in_the_way = [copy.path for copy in copies if _would_be_lost(copy, fetched[copy.url])]
    if in_the_way and not set_aside:
        raise edited(in_the_way[0])
    return [_replace(copy.path, copy.url, fetched[copy.url], copy.path in in_the_way) for copy in copies]


def _would_be_lost(copy: Copy, data: bytes) -> bool:
    if not is_file(copy.path) or is_as_downloaded(copy.path, copy.url):
        return False
    return not _is_same(read_bytes(copy.path, limits.WORKBOOK_BYTES), data)


def _replace(path: Path, url: str, data: bytes, keep: bool) -> Pulled:
    old, kept = read_bytes(path, limits.WORKBOOK_BYTES) if is_file(path) else b"", None
    if _is_same(old, data):
        note_download(path, url, old)
        return Pulled(path, url, False)
    with writing(path):
        path.parent.mkdir(parents=True, exist_ok=True)
    if keep:
        names = (path.with_stem(f"{path.stem} (edited{f' {number}' * (number > 1)})") for number in count(1))
        write_whole(kept := next(name for name in names if not os.path.lexists(name)), old)
    note_download(path, url, old, data)  # Both, in case the file cannot be replaced.
    write_whole(path, data)
    note_download(path, url, data)
    return Pulled(path, url, True, kept)


def _is_same(old: bytes, new: bytes) -> bool:
    """Two downloads of one sheet differ in the dates of their parts."""
    with suppress(zipfile.BadZipFile, ValueError, NotImplementedError):
        one, other = (zipfile.ZipFile(io.BytesIO(data)).infolist() for data in (old, new))
        return {(part.filename, part.CRC) for part in one} == {(part.filename, part.CRC) for part in other}
    return False
