"""Finds the picture that a document names, the way that the program which saved it would."""

import base64
import html
import os
import re
from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from pathlib import Path
from urllib.parse import unquote

from kitgen import limits
from kitgen.diagnostics import Invalid, quoted
from kitgen.draw.frame import Picture
from kitgen.draw.pictures.art import Pictures


@dataclass
class DocumentPictures:
    """`embedded` has the base64 text that `data:0` and so on stand for."""

    pictures: Pictures
    embedded: Sequence[str] = ()

    def find(self, name: str) -> Picture:
        if not name:
            raise Invalid("this picture names no file", "write it as ![A map](map.png)", "missing-art")
        if re.match(r"(?i)(?:https?:)?//", name):
            message = f"the picture {quoted(name)} is on the web, and kitgen fetches nothing"
            raise Invalid(message, "save it beside this file, and give its name", "web-picture")
        if name.startswith("data:"):
            return self.pictures.from_bytes(self._data(name.removeprefix("data:")), "inside this document")
        for path in self._spellings(name):
            if picture := self.pictures.find(path):
                return picture
        hint = "put it in the game's folder, and give its path from there"
        raise Invalid(f"there is no image {quoted(name)}", hint, "missing-art")

    def _data(self, text: str) -> bytes:
        if not (re.fullmatch("[0-9]{1,9}", text) and int(text) < len(self.embedded)):
            return unquote(text.partition(",")[2]).encode(errors="replace")  # An SVG, written out.
        try:
            return base64.b64decode(self.embedded[int(text)] + "==")
        except ValueError:
            raise Invalid("a picture inside this document is damaged", "save the document again", "bad-image") from None

    def _spellings(self, name: str) -> Iterator[str]:
        """A site counts paths from its own top, and Obsidian gives only the file's name."""
        plain = re.split("[?#]", unquote(html.unescape(name)))[0]
        if name.startswith("/") and not Path(plain).is_relative_to(self.pictures.folder.path.absolute()):
            yield plain.lstrip("/")
        yield from dict.fromkeys((name, unquote(html.unescape(name)), plain))
        if "/" not in plain and plain in self._by_name:
            yield self._by_name[plain]

    @cached_property
    def _by_name(self) -> dict[str, str]:
        """The files in the folders under the game's. Of two with one name, the nearer one wins."""
        root = self.pictures.folder.path
        names: dict[str, str] = {}
        for path in islice(_below(root), limits.CARD_FILES):
            names.setdefault(path.name, path.relative_to(root).as_posix())
        return names


def _below(root: Path) -> Iterator[Path]:
    """Level by level, without hidden files and folders."""
    waiting = deque([root])
    while waiting:
        entries = [path for path in _entries(waiting.popleft()) if not path.name.startswith(".")]
        waiting += entries
        yield from entries


def _entries(folder: Path) -> list[Path]:
    try:
        return [] if os.path.islink(folder) else sorted(folder.iterdir())  # noqa: PTH114 (this one never raises)
    except OSError:
        return []
