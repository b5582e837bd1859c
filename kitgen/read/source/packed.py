"""Opens a packed file of an office program, such as a workbook or a Word document, within the limits."""

import io
import lzma
import posixpath
import zipfile
import zlib
from collections.abc import Callable, Mapping
from typing import NamedTuple
from urllib.parse import unquote

from kitgen import limits
from kitgen.diagnostics import Invalid
from kitgen.read.source.xml_file import parse_xml

_ERRORS = (zipfile.BadZipFile, zlib.error, lzma.LZMAError, OSError, EOFError, RuntimeError, ValueError, OverflowError)


class Kind(NamedTuple):
    """What messages call such a file, what they advise for pictures that are too large, and say of a damaged one."""

    name: str
    picture_hint: str
    damaged: Callable[[], Invalid]


class Packed:
    """`parts` has its XML files, by their names in lower case. A picture is unpacked when it is first wanted."""

    def __init__(self, data: bytes, kind: Kind) -> None:
        self._kind, self._size = kind, 0
        self._by_name: dict[str, bytes] = {}
        self._distinct: dict[bytes, bytes] = {}
        try:
            self._archive = zipfile.ZipFile(io.BytesIO(data))
        except _ERRORS:
            raise kind.damaged() from None
        # Programs differ in the slashes and capitals that they give the files inside.
        self._entries = {one.filename.replace("\\", "/").lstrip("/").lower(): one for one in self._archive.infolist()}
        xml = {name: entry for name, entry in self._entries.items() if name.endswith((".xml", ".rels"))}
        size = sum(entry.file_size for entry in xml.values())
        limits.enforce(size, limits.UNPACKED_BYTES, f"bytes in an unpacked {kind.name}")
        self.parts = {name: self._unpacked(entry) for name, entry in xml.items()}
        if any(b"<!ENTITY" in part.replace(b"\0", b"") for part in self.parts.values()):  # The zeros are UTF-16's.
            raise Invalid("this is past the limit: XML may declare no entities", f"save the {kind.name} again", "limit")

    def _unpacked(self, entry: zipfile.ZipInfo) -> bytes:
        try:
            return self._archive.open(entry).read(entry.file_size)
        except _ERRORS:
            raise self._kind.damaged() from None

    def read(self, name: str) -> bytes:
        """Empty for a picture that is not in the file."""
        if name not in self._by_name and (entry := self._entries.get(name)):
            self._size += entry.file_size
            kind, hint, _ = self._kind
            limits.enforce(entry.file_size, limits.IMAGE_BYTES, "bytes in an image", hint)
            limits.enforce(self._size, limits.WORKBOOK_BYTES, f"bytes in a {kind}'s pictures", hint)
            self._by_name[name] = self.shared(self._unpacked(entry))
        return self._by_name.get(name, b"")

    def shared(self, data: bytes) -> bytes:
        """Equal pictures are one object."""
        return self._distinct.setdefault(data, data)


class Relation(NamedTuple):
    """`target` is a part's name, or an address if it `is_outside`."""

    kind: str
    target: str
    is_outside: bool


def relations(part: str, parts: Mapping[str, bytes], file: str) -> dict[str, Relation]:
    """What a part of one of Microsoft's files refers to, by id."""
    folder, name = posixpath.split(part)
    xml, found = parts.get(posixpath.join(folder, "_rels", f"{name}.rels")), {}
    for link in (node.attributes for node in (parse_xml(xml, file).children if xml else ())):
        target, is_outside = link.get("target", ""), link.get("targetmode") == "External"
        if not is_outside:
            path = posixpath.join("/", folder, unquote(target).replace("\\", "/").lower())
            target = posixpath.normpath(path).lstrip("/")
        found[link.get("id", "")] = Relation(link.get("type", "").rpartition("/")[2], target, is_outside)
    return found


def links(part: str, parts: Mapping[str, bytes], file: str) -> dict[str, str]:
    """The parts that this one refers to, by id."""
    return {key: one.target for key, one in relations(part, parts, file).items() if not one.is_outside}
