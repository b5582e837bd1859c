"""Tells documents apart by their names. It is quick to import, which the readers are not."""

from pathlib import Path

from kitgen.diagnostics import Problems
from kitgen.read.source.files import read_text

OFFICE_SUFFIXES = (".docx", ".odt")
DOCUMENT_SUFFIXES = (".md", *OFFICE_SUFFIXES)
# How to get a file that kitgen reads, from each that it does not.
SAVE_AS = {
    ".doc": "open it in Word or LibreOffice, choose File > Save As, and save it as .docx",
    ".rtf": "open it in Word or LibreOffice, choose File > Save As, and save it as .docx",
    ".pages": "open it in Pages, and choose File > Export To > Word to save it as .docx",
    ".gdoc": "open it in Google Docs, and choose File > Download > Microsoft Word to save it as .docx",
    ".pdf": "open the rules in the program that made this PDF, or open the PDF in Word, and save them as .docx",
}


def is_office(path: Path) -> bool:
    return path.suffix.lower() in OFFICE_SUFFIXES


def document_text(path: Path) -> str:
    """For searching it, or telling whether it has changed."""
    if not is_office(path):
        return read_text(path, Problems())
    from kitgen.read.office.file import plain_text

    return plain_text(path)
