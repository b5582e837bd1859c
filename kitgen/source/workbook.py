"""Reads XLSX and ODS workbooks into grids of cells, as the spreadsheet program shows them."""

import datetime
import io
import re
import zipfile
import zlib
from collections.abc import Callable
from pathlib import PurePosixPath
from typing import Any

from kitgen import limits
from kitgen.diagnostics import Invalid
from kitgen.source.grid import Grid, Row
from kitgen.source.xml_file import Node, parse_xml

UNCALCULATED = "#UNCALCULATED"
_CELL = re.compile(rb"<(?:\w+:)?c\s([^<>]*?)(?:/>|>([^<]*(?:<(?!/?(?:\w+:)?c[\s>])[^<]*)*))")
_BUILT_IN_FORMATS = {"1": "0", "2": "0.00", "9": "0%", "10": "0.00%"}
_DAMAGED = Invalid("this is not a workbook that kitgen can open", "save it again as .xlsx or .ods, with no password")

Sheets = dict[str, Callable[[], Grid]]


def open_workbook(data: bytes, file: str) -> Sheets:
    """Each sheet's reader by name, hidden sheets last. A sheet is read only when it is asked for."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            size = sum(entry.file_size for entry in archive.infolist())
            limits.enforce(size, limits.UNPACKED_BYTES, "bytes in an unpacked spreadsheet")
            parts = {name: archive.read(name) for name in archive.namelist()}
    except (zipfile.BadZipFile, zlib.error, OSError, EOFError, RuntimeError, ValueError):
        raise _DAMAGED from None
    if any(b"<!ENTITY" in part for part in parts.values()):
        raise Invalid("this is past the limit: XML may declare no entities", "save the workbook again", "limit")
    if "content.xml" in parts:
        tables = [node for node in parse_xml(parts["content.xml"], file).walk() if node.tag == "table"]
        return {t.attributes.get("name", ""): lambda t=t: _ods_grid(t, file) for t in tables}  # type: ignore[misc]
    if "xl/workbook.xml" not in parts or "xl/_rels/workbook.xml.rels" not in parts:
        raise _DAMAGED
    return _xlsx_sheets(data, parts, file)


def _xlsx_sheets(data: bytes, parts: dict[str, bytes], file: str) -> Sheets:
    links = parse_xml(parts["xl/_rels/workbook.xml.rels"], file).children
    targets = {link.attributes.get("id"): link.attributes.get("target", "") for link in links}
    sheets = [node.attributes for node in parse_xml(parts["xl/workbook.xml"], file).walk() if node.tag == "sheet"]
    formats = _number_formats(parts.get("xl/styles.xml"), file)

    def reader(sheet: dict[str, str]) -> Callable[[], Grid]:
        part = str(PurePosixPath("/xl", targets.get(sheet.get("id"), ""))).lstrip("/")
        return lambda: _xlsx_grid(data, parts.get(part), formats, file, sheet.get("name", ""))

    return {
        sheet.get("name", ""): reader(sheet)
        for sheet in sorted(sheets, key=lambda s: "hidden" in s.get("state", "").lower())
    }


def _number_formats(styles: bytes | None, file: str) -> list[str]:
    nodes = parse_xml(styles, file).walk() if styles else []
    own = {n.attributes.get("numfmtid", ""): n.attributes.get("formatcode", "") for n in nodes if n.tag == "numfmt"}
    used = [style for node in nodes if node.tag == "cellxfs" for style in node.children]
    return [(_BUILT_IN_FORMATS | own).get(style.attributes.get("numfmtid", ""), "") for style in used]


def _xlsx_grid(data: bytes, xml: bytes | None, formats: list[str], file: str, sheet: str) -> Grid:
    import python_calamine

    if xml is None:
        raise _DAMAGED
    errors, styled = _survey(xml, formats)
    try:
        book = python_calamine.CalamineWorkbook.from_filelike(io.BytesIO(data))
        values = book.get_sheet_by_name(sheet).to_python(skip_empty_area=False)
    except KeyboardInterrupt:
        raise
    except BaseException:  # A panic in the library's Rust is no Exception.
        raise _DAMAGED from None
    rows = [[_shown(value, styled.get((r, c), "")) for c, value in enumerate(row)] for r, row in enumerate(values)]
    for (r, c), error in errors.items():
        rows += [[] for _ in range(r + 1 - len(rows))]
        rows[r] += [""] * (c + 1 - len(rows[r]))
        rows[r][c] = error
    return Grid(file, sheet, list(enumerate(rows, 1)))


def _survey(xml: bytes, formats: list[str]) -> tuple[dict[tuple[int, int], str], dict[tuple[int, int], str]]:
    """The cells with errors and with number formats, which calamine leaves out.

    It fills a dense table, so the sheet's extent is checked here first.
    """
    errors, styled = {}, {}
    width = 1
    height = max((int(n) for n in re.findall(rb'row\s[^<>]*?\br=["\'](\d{1,12})[^<>]*[^/]>', xml)), default=1)
    for cell in _CELL.finditer(xml):
        attributes, body = dict(re.findall(rb"(\w+)\s*=\s*[\"']([^\"']*)", cell[1])), cell[2]
        spot = re.fullmatch(rb"([A-Z]{1,8})([1-9]\d{0,11})", attributes.get(b"r", b"").upper())
        if not body or not spot:
            continue
        row = int(spot[2]) - 1
        column = sum((letter - 64) * 26**i for i, letter in enumerate(reversed(spot[1]))) - 1
        width, height = max(width, column + 1), max(height, row + 1)
        limits.enforce(width * height, limits.CELLS, "cells", "delete the stray cells far below or right of the cards")
        value = re.search(rb"v>([^<]+)<", body)
        if attributes.get(b"t") == b"e":
            errors[row, column] = value[1].decode(errors="replace") if value else "#N/A"
        elif not value and attributes.get(b"t") != b"str" and re.search(rb"<(\w+:)?f[\s>]", body):
            errors[row, column] = UNCALCULATED
        elif (style := attributes.get(b"s", b"")[:6]).isdigit() and int(style) < len(formats) and formats[int(style)]:
            styled[row, column] = formats[int(style)]
    return errors, styled


def _shown(value: Any, number_format: str) -> str:
    if isinstance(value, bool):
        return "true" if value else "false"
    if isinstance(value, int | float):
        if plain := re.fullmatch(r"(\\?\+)?(0{1,20})(?:\.(0{1,20}))?(%?)", number_format.split(";")[0]):
            sign, whole, decimals, percent = (part or "" for part in plain.groups())
            width = len(whole) + (len(decimals) + 1 if decimals else 0)
            digits = f"{abs(value) * (100 if percent else 1):0{width}.{len(decimals)}f}"
            return ("-" if value < 0 else "+" if sign else "") + digits + percent
        return f"{value:.15g}"
    if isinstance(value, datetime.time) and not value.second:
        return f"{value.hour}:{value.minute:02}"
    return str(value).replace("\r\n", "\n").strip()


def _ods_grid(table: Node, file: str) -> Grid:
    """ODS keeps each cell's text as it is shown, which calamine would turn back into a bare number."""
    rows: list[Row] = []
    number, total = 1, 0
    for row in (node for node in table.walk() if node.tag == "table-row"):
        cells: list[str] = []
        column = 0
        for cell in row.children:
            times = _repeats(cell, "number-columns-repeated")
            paragraphs = [_ods_text(part) for part in cell.children if part.tag == "p"]
            stored = cell.attributes.get("value") or cell.attributes.get("string-value")
            blank = UNCALCULATED if "formula" in cell.attributes and not paragraphs else ""
            if text := "\n".join(paragraphs).strip() or stored or blank:
                limits.enforce(column + times, limits.COLUMNS, "columns")
                cells += [""] * (column - len(cells)) + [text] * times
            column += times
        times = _repeats(row, "number-rows-repeated")
        total += len(cells) * times
        limits.enforce(total, limits.CELLS, "cells")
        if cells:
            limits.enforce(len(rows) + times, limits.CARDS, "cards")
            rows += [(number + i, cells) for i in range(times)]
        number += times
    return Grid(file, table.attributes.get("name", ""), rows)


def _repeats(node: Node, attribute: str) -> int:
    text = node.attributes.get(attribute, "")
    return int(text[:12]) if text.isdecimal() else 1


def _ods_text(node: Node | str) -> str:
    if isinstance(node, str):
        return node
    return {"s": " ", "tab": " ", "line-break": "\n"}.get(node.tag) or "".join(map(_ods_text, node.content))
