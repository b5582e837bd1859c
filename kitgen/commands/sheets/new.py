"""Starts a game around a Google Sheet."""

import os
from collections.abc import Mapping
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import NamedTuple

from kitgen.commands.new import new_game, refuse_taken, unread_settings, write_game
from kitgen.commands.sheets.copies import note_download, note_of
from kitgen.commands.sheets.download import download
from kitgen.diagnostics import Invalid, KitgenError, Problem, misuse
from kitgen.game.reading.links import plain_link
from kitgen.read.source.safe_write import write_whole, writing

_COPY = "cards.xlsx"


class Fetched(NamedTuple):
    url: str
    data: bytes


def fetch_for(folder: Path, link: str) -> Fetched:
    try:
        url = plain_link(link)
    except Invalid as invalid:
        raise misuse(invalid.message, invalid.hint) from None
    refuse_taken(folder, ("game.yaml", _COPY))
    try:
        return Fetched(url, download(url))
    except Invalid as invalid:
        raise KitgenError(invalid.at(None)) from None


def new_around(
    folder: Path, sheet: Fetched, reading: Mapping[str, object], backs: str | None = None
) -> tuple[list[str], list[Problem]]:
    """As `new_game` does around a file. If that stops, as at a doubt, nothing is left behind."""
    refuse_taken(folder, ("game.yaml", _COPY))
    with ExitStack() as undo, writing(folder):
        for new in reversed([path for path in (folder, *folder.parents) if not os.path.lexists(path)]):
            new.mkdir()
            undo.callback(_remove_if_empty, new)
        for path in (copy := folder / _COPY, note_of(copy)):
            undo.callback(path.unlink, missing_ok=True)
        write_whole(copy, sheet.data)
        note_download(copy, sheet.url, sheet.data)
        names, notes = new_game(folder, None, copy, reading, backs, sheet.url)
        undo.pop_all()
    return [_COPY, *names], notes


def new_unread(folder: Path, sheet: Fetched, title: str = "", backs: str | None = None) -> Path:
    """With its doubts and errors left for the page to show."""
    settings = unread_settings(folder, title, {"file": _COPY, "url": sheet.url})
    write_game(folder, {_COPY: sheet.data, "game.yaml": settings.encode()}, backs)
    note_download(folder / _COPY, sheet.url, sheet.data)
    return folder


def _remove_if_empty(folder: Path) -> None:
    with suppress(OSError):
        folder.rmdir()
