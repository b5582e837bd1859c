"""Opens an XLSX or ODS workbook, within the limits."""

import io
import zipfile

from kitgen import limits
from kitgen.diagnostics import Invalid
from kitgen.read.tables.grid import Sheet, damaged
from kitgen.read.tables.ods.sheets import ods_sheets
from kitgen.read.tables.pictures import ZIP_ERRORS, Media
from kitgen.read.tables.xlsx.sheets import xlsx_sheets


def open_workbook(data: bytes, file: str, language: str = "en") -> list[Sheet]:
    """Its sheets, in its own order."""
    try:
        archive = zipfile.ZipFile(io.BytesIO(data))
        # Programs differ in the slashes and capitals that they give the files inside a workbook.
        entries = {entry.filename.replace("\\", "/").lstrip("/").lower(): entry for entry in archive.infolist()}
        xml = {name: entry for name, entry in entries.items() if name.endswith((".xml", ".rels"))}
        size = sum(entry.file_size for entry in xml.values())
        limits.enforce(size, limits.UNPACKED_BYTES, "bytes in an unpacked spreadsheet")
        parts = {name: archive.open(entry).read(entry.file_size) for name, entry in xml.items()}
    except ZIP_ERRORS:
        raise damaged() from None
    if any(b"<!ENTITY" in part.replace(b"\0", b"") for part in parts.values()):  # The zeros are those of UTF-16.
        raise Invalid("this is past the limit: XML may declare no entities", "save the workbook again", "limit")
    media, content = Media(archive, entries), parts.get("content.xml")
    if sheets := list(ods_sheets(content, media, file) if content else xlsx_sheets(parts, media, file, language)):
        return sheets
    raise Invalid("this workbook has no sheets", "put the cards on a sheet, one to a row")
