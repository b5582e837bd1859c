"""Reads XLSX sheets."""

import io
import re
from collections.abc import Iterator, Mapping
from functools import lru_cache, partial
from itertools import groupby
from typing import NamedTuple
from xml.etree.ElementTree import Element, ParseError, iterparse

from kitgen import limits
from kitgen.read.source.packed import Packed, links
from kitgen.read.source.xml_file import parse_xml
from kitgen.read.tables.cells import UNCALCULATED, ErrorValue
from kitgen.read.tables.grid import Area, Grid, Sheet, SheetPicture, damaged
from kitgen.read.tables.number_format import formatted, shown_number, stored_number
from kitgen.read.tables.xlsx.pictures import XlsxPictures
from kitgen.read.tables.xlsx.styles import Text, cell_styles, read_text, shown_text, unescaped
from kitgen.styles import PLAIN, Styles, from_runs

_YES = ("1", "true")
_REFERENCE = re.compile(r"\$?([A-Z]{0,3})\$?([1-9][0-9]{0,8})", re.I)
_RESULT = re.compile(rb"</?(?:\w+:)?f(?: [^<>]*/)?>\s*<(?:\w+:)?v>(?!0?<)")


class _Book(NamedTuple):
    """`is_uncalculated`: it asks to be calculated when it is opened, and no formula has a result other than 0."""

    parts: Mapping[str, bytes]
    file: str
    language: str
    styles: Mapping[str, tuple[str, Styles]]
    texts: Mapping[str, Text]
    date1904: bool
    is_uncalculated: bool


def xlsx_sheets(parts: Mapping[str, bytes], media: Packed, file: str, language: str) -> Iterator[Sheet]:
    if "xl/workbook.xml" not in parts or not (targets := links("xl/workbook.xml", parts, file)):
        raise damaged()
    nodes = parse_xml(parts["xl/workbook.xml"], file).walk()
    flags = {name for node in nodes for name, value in node.attributes.items() if value in _YES}
    styles = cell_styles(next(_elements(parts.get("xl/styles.xml", b"<none/>"))), language)
    strings = (node for node in _elements(parts.get("xl/sharedstrings.xml", b"<none/>"), "si") if node.tag == "si")
    texts = {str(index): read_text(string) for index, string in enumerate(strings)}
    is_uncalculated = "fullcalconload" in flags and not any(map(_RESULT.search, parts.values()))
    book = _Book(parts, file, language, styles, texts, "date1904" in flags, is_uncalculated)
    pictures = XlsxPictures(parts, media, file)
    for sheet in (node.attributes for node in nodes if node.tag == "sheet"):
        name, part = sheet.get("name", ""), targets.get(sheet.get("id", ""), "")
        yield Sheet(name, "hidden" in sheet.get("state", "").lower(), partial(_grid, book, pictures, name, part))


def _elements(xml: bytes, unit: str = "") -> Iterator[Element]:
    """Each `unit`, which is emptied after use to save memory, and then the root. Tags lose their namespaces."""
    limits.enforce(xml.count(b"<") - xml.count(b"</"), limits.CELLS * 2, "XML elements in a sheet")
    try:
        for _, element in iterparse(io.BytesIO(xml)):
            element.tag = element.tag.rpartition("}")[2]
            if element.tag == unit:
                yield element
                element.clear()
    except (ParseError, ValueError, LookupError):
        raise damaged() from None
    yield element


def _grid(book: _Book, pictures: XlsxPictures, name: str, part: str) -> Grid:
    grid, rows, formulas, row, width, size = Grid(book.file, name, []), {}, dict[str, str](), 0, 0, 0
    for node in _elements(book.parts.get(part, b""), "row"):  # The last is the sheet itself, which has no cells.
        row = _area(node.get("r") or next(iter(node), node).get("r", ""))[0] or row + 1
        rows[row], column, cells = dict(node.attrib), 0, list[str]()
        for cell in node.findall("c"):
            column = _column(cell.get("r", "").rstrip("0123456789")) or column + 1
            if (data := pictures.in_cell(cell, formulas)) is not None:
                grid.pictures.append(SheetPicture(row, column, data))
            elif len(cell) and ((text := _shown(cell, book)) or type(text) is not str):
                limits.enforce(size := size + len(text), limits.UNPACKED_BYTES, "bytes in an unpacked spreadsheet")
                cells += [""] * (column - len(cells))
                cells[column - 1] = text
        if cells:
            width = max(width, len(cells))
            limits.enforce(max(row, len(rows)) * width, limits.CELLS, "cells", "delete stray cells far from the cards")
            grid.rows.append((row, cells))
    sheet = node
    columns = {n: col.attrib for col in sheet.findall("cols/col")[: limits.COLUMNS] for n in _span(col)}
    grid.hidden.update(_hidden(rows))
    grid.hidden_columns.update(_hidden(columns))
    tables = (book.parts.get(path) for path in set(links(part, book.parts, book.file).values()) if "/tables/" in path)
    for owner in (sheet, *(next(_elements(table)) for table in tables if table)):
        if (found := owner.find("autoFilter/filterColumn/*/../..")) is not None:
            top, _, bottom, _ = _area(found.get("ref", ""))
            grid.filtered.update(number for number in grid.hidden if top < number <= bottom)
    grid.hidden.difference_update(grid.filtered)
    merges = [area for merge in sheet.iterfind("mergeCells/*") if all(area := _area(merge.get("ref", "")))]
    grid.pictures[:] = pictures.on_sheet(part, sheet, rows, columns, grid.pictures, merges)
    grid.merge(merges)
    return grid


def _shown(cell: Element, book: _Book) -> str:
    kind, stored = cell.get("t"), cell.findtext("v", "").strip()
    code, font = book.styles.get(cell.get("s", "0"), ("", PLAIN))
    if kind == "s" and stored:
        if stored not in book.texts:
            raise damaged()
        return shown_text(book.texts[stored], code, font)
    if (inline := cell.find("is")) is not None:
        return shown_text(read_text(inline), code, font)
    if kind == "e":
        return ErrorValue(stored or "#N/A")
    if cell.find("f") is not None and (book.is_uncalculated or not (stored or kind == "str")):
        return ErrorValue(UNCALCULATED)
    if kind == "b" and stored:
        return "true" if stored in _YES else "false"
    if kind == "d":  # Few programs store a date as text.
        return stored.replace("T", " ").removesuffix("Z").removesuffix(".000").removesuffix(" 00:00:00")
    if kind == "str" or (value := stored_number(stored)) is None:
        return shown_text([(unescaped(stored), None)], code, font) if stored else ""
    text = formatted(value, code, book.language, book.date1904)
    return from_runs([(text, font)]) if "strike" in font else shown_number(text, value)


def _hidden(lines: Mapping[int, Mapping[str, str]]) -> set[int]:
    """The hidden rows or columns. A group of which all are hidden is only collapsed."""
    hidden = {number for number, line in lines.items() if line.get("hidden") in _YES}
    collapsed: set[int] = set()
    for level in "1234567" if hidden else "":
        grouped = sorted(number for number, line in lines.items() if line.get("outlineLevel", "") >= level)
        for _, run in groupby(enumerate(grouped), key=lambda pair: pair[1] - pair[0]):
            if (group := {number for _, number in run}) <= hidden:
                collapsed |= group
    return hidden - collapsed


def _span(column: Element) -> range:
    first, last = (int(stored_number(column.get(end, "")) or 1) for end in ("min", "max"))
    return range(max(first, 1), min(last, limits.COLUMNS) + 1)


@lru_cache(maxsize=1024)
def _column(letters: str) -> int:
    return sum(ord(letter) % 32 * 26**power for power, letter in enumerate(reversed(letters[:3])))


def _area(reference: str) -> Area:
    """Zeros if there is none."""
    corners = _REFERENCE.findall(reference) or [("", "0")]
    return int(corners[0][1]), _column(corners[0][0]), int(corners[-1][1]), _column(corners[-1][0])
