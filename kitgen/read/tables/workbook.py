"""Opens an XLSX or ODS workbook, within the limits."""

from kitgen.diagnostics import Invalid
from kitgen.read.source.packed import Kind, Packed
from kitgen.read.tables.grid import Sheet, damaged
from kitgen.read.tables.ods.sheets import ods_sheets
from kitgen.read.tables.pictures import PICTURES_HINT
from kitgen.read.tables.xlsx.sheets import xlsx_sheets

_WORKBOOK = Kind("workbook", PICTURES_HINT, damaged)


def open_workbook(data: bytes, file: str, language: str = "en") -> list[Sheet]:
    """Its sheets, in its own order."""
    media = Packed(data, _WORKBOOK)
    parts, content = media.parts, media.parts.get("content.xml")
    if sheets := list(ods_sheets(content, media, file) if content else xlsx_sheets(parts, media, file, language)):
        return sheets
    raise Invalid("this workbook has no sheets", "put the cards on a sheet, one to a row")
