"""Opens an XLSX or ODS workbook, within the limits."""

import io
import zipfile
import zlib

from kitgen import limits
from kitgen.diagnostics import Invalid
from kitgen.source.tables.grid import Sheet, damaged
from kitgen.source.tables.ods import ods_sheets
from kitgen.source.tables.xlsx import part_name, xlsx_sheets


def open_workbook(data: bytes, file: str, language: str = "en") -> list[Sheet]:
    """Its sheets, with the hidden ones last."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            size = sum(entry.file_size for entry in archive.infolist())
            limits.enforce(size, limits.UNPACKED_BYTES, "bytes in an unpacked spreadsheet")
            parts = {part_name(name): archive.read(name) for name in archive.namelist()}
    except (zipfile.BadZipFile, zlib.error, OSError, EOFError, RuntimeError, ValueError):
        raise damaged() from None
    if any(b"<!ENTITY" in part for part in parts.values()):
        raise Invalid("this is past the limit: XML may declare no entities", "save the workbook again", "limit")
    sheets = ods_sheets(parts, file) if "content.xml" in parts else xlsx_sheets(data, parts, file)
    if not sheets:
        raise Invalid("this workbook has no sheets", "put the cards on a sheet, one to a row")
    return sorted(sheets, key=lambda sheet: sheet.hidden)
