"""Opens a Word or LibreOffice document, whichever it is inside."""

import hashlib
from collections.abc import Callable
from functools import lru_cache
from pathlib import Path
from typing import TypeVar

from kitgen import limits
from kitgen.diagnostics import Invalid, KitgenError, Place
from kitgen.read.office.docx.body import read_docx
from kitgen.read.office.model import Paragraph, Picture, Text, changed, damaged, paragraphs
from kitgen.read.office.odt.body import read_odt
from kitgen.read.office.tags import straightened
from kitgen.read.office.unseen import without_unseen
from kitgen.read.source.files import read_bytes, shown
from kitgen.read.source.packed import Kind, Packed

T = TypeVar("T")

_DOCUMENT = Kind("document", "make its pictures smaller", damaged)


def read_office(path: Path) -> Text:
    return _from_file(path, _read)


def plain_text(path: Path) -> str:
    """Its words, and then a digest of all that it shows. A new comment, or saving it again, changes neither."""
    return _from_file(path, _plain_text)


def _from_file(path: Path, read: Callable[[bytes], T]) -> T:
    try:
        return read(read_bytes(path, limits.WORKBOOK_BYTES))
    except Invalid as invalid:
        raise KitgenError(invalid.at(Place(shown(path)))) from None


@lru_cache(maxsize=4)
def _read(data: bytes) -> Text:
    """One build asks for a document several times."""
    packed = Packed(data, _DOCUMENT)
    try:
        text = read_odt(packed) if "content.xml" in packed.parts else read_docx(packed)
    except KitgenError as error:  # A line of the XML inside would mean nothing to a designer.
        first = error.problems[0]
        raise Invalid(first.message, first.hint, first.code) if first.code == "limit" else damaged() from None
    sizes = [len(paragraph.text) for paragraph in paragraphs((*text.blocks, *text.margins))]
    limits.enforce(len(sizes), limits.PARAGRAPHS, "paragraphs in a document")
    limits.enforce(sum(sizes), limits.DOCUMENT_CHARACTERS, "characters in a document")
    return without_unseen(text)


@lru_cache(maxsize=4)
def _plain_text(data: bytes) -> str:
    def shortened(paragraph: Paragraph) -> Paragraph:
        items = (
            item._replace(data=hashlib.blake2s(item.data).digest()) if isinstance(item, Picture) else item
            for item in paragraph.items
        )
        return paragraph._replace(items=tuple(items), bookmarks=(), has_unseen=False)

    text = _read(data)
    blocks = (*text.blocks, *text.margins)
    digest = hashlib.blake2s(repr(changed(blocks, shortened)).encode()).hexdigest()
    return "\n".join([*(straightened(paragraph.text) for paragraph in paragraphs(blocks)), digest])
