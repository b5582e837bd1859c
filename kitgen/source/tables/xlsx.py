"""Reads XLSX sheets. calamine gives the values; a pass of our own adds what it leaves out."""

import datetime
import io
import math
import posixpath
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property, partial
from typing import TYPE_CHECKING, TypeVar
from xml.parsers import expat

from kitgen import limits
from kitgen.source.tables.cells import UNCALCULATED, ErrorValue, ShownDate, from_runs
from kitgen.source.tables.grid import Grid, Merged, Sheet, damaged
from kitgen.source.tables.number_format import formatted, shown_number, shows_year
from kitgen.source.tables.xlsx_styles import CellStyle, cell_styles, with_styles
from kitgen.source.xml_file import parse_xml

if TYPE_CHECKING:
    from python_calamine import CalamineWorkbook

Spot = tuple[int, int]
T = TypeVar("T")


@dataclass(frozen=True)
class _Book:
    """`texts` has the XML inside each shared string."""

    data: bytes
    parts: Mapping[str, bytes]
    file: str
    styles: list[CellStyle]
    texts: list[bytes]
    date1904: bool

    @cached_property
    def opened(self) -> "CalamineWorkbook":
        from python_calamine import CalamineWorkbook

        return CalamineWorkbook.from_filelike(io.BytesIO(self.data))


def part_name(name: str) -> str:
    """Programs differ in the slashes and capitals that they give the files inside a workbook."""
    return name.replace("\\", "/").lstrip("/").lower()


def xlsx_sheets(data: bytes, parts: Mapping[str, bytes], file: str) -> list[Sheet]:
    if "xl/workbook.xml" not in parts or "xl/_rels/workbook.xml.rels" not in parts:
        raise damaged()
    targets, nodes = _links("xl/workbook.xml", parts, file), parse_xml(parts["xl/workbook.xml"], file).walk()
    strings = re.split(rb"<(?:\w+:)?si(?=[\s/>])", parts.get("xl/sharedstrings.xml", b""), maxsplit=limits.CELLS)[1:]
    styles = cell_styles(parse_xml(parts["xl/styles.xml"], file).walk()) if "xl/styles.xml" in parts else []
    date1904 = any(node.attributes.get("date1904") in ("1", "true") for node in nodes)
    book = _Book(data, parts, file, styles, strings, date1904)
    sheets: dict[str, Sheet] = {}
    for sheet in (node.attributes for node in nodes if node.tag == "sheet"):
        name, part = sheet.get("name", ""), targets.get(sheet.get("id", ""), "")
        sheets.setdefault(
            name, Sheet(name, "hidden" in sheet.get("state", "").lower(), partial(_grid, book, name, part))
        )
    return list(sheets.values())


def _links(part: str, parts: Mapping[str, bytes], file: str) -> dict[str, str]:
    """The parts that this one refers to, by their ids."""
    folder, name = posixpath.split(part)
    xml = parts.get(f"{folder}/_rels/{name}.rels")
    links = (link.attributes for link in (parse_xml(xml, file).children if xml else ()))
    paths = {link.get("id", ""): link.get("target", "").replace("\\", "/") for link in links}
    return {key: part_name(posixpath.normpath(posixpath.join("/", folder, path))) for key, path in paths.items()}


def _grid(book: _Book, name: str, part: str) -> Grid:
    survey = _Survey(book, book.parts.get(part, b""))
    survey.read()
    try:
        values = book.opened.get_sheet_by_name(name).to_python(skip_empty_area=False)
    except KeyboardInterrupt:
        raise
    except BaseException:  # A panic in the library's Rust is no Exception.
        raise damaged() from None
    rows = {
        r: [_shown(value, survey.looks.get((r, c), _UNSTYLED), book) for c, value in enumerate(row, 1)]
        for r, row in enumerate(values, 1)
    }
    for (r, c), error in survey.errors.items():
        cells = rows.setdefault(r, [])
        cells += [""] * (c - len(cells))
        cells[c - 1] = ErrorValue(error)
    grid = Grid(
        book.file,
        name,
        sorted(rows.items()),
        survey.hidden,
        pictured=survey.pictured | _rows_under_pictures(book, part),
    )
    grid.fill_down(survey.merged)
    return grid


def _rows_under_pictures(book: _Book, part: str) -> set[int]:
    rows = set()
    for drawing in {path for path in _links(part, book.parts, book.file).values() if "/drawings/" in path}:
        for anchor in re.split(rb"<(?:\w+:)?from>", book.parts.get(drawing, b""))[1:]:
            if re.search(rb"<(?:\w+:)?pic[\s>]", anchor) and (row := re.search(rb"row>(\d{1,8})<", anchor)):
                rows.add(int(row[1]) + 1)
    return rows


@dataclass(frozen=True, slots=True)
class _Look:
    """A cell's style, with its number as stored or its text as XML."""

    style: CellStyle = field(default_factory=CellStyle)
    stored: str = ""
    xml: bytes = b""


_UNSTYLED = _Look()


def _shown(value: object, look: _Look, book: _Book) -> str:
    code, font = look.style
    if isinstance(value, str):
        text = value.replace("\r\n", "\n").strip()
        return text if look is _UNSTYLED else with_styles(text, look.xml, font)
    if isinstance(value, bool):
        return "true" if value else "false"
    if isinstance(value, int | float) and math.isfinite(value):
        text = formatted(value, code)
        return from_runs([(text, font)]) if "strike" in font else shown_number(text, value, code) if code else text
    # The order of day and month is the reader's own, so a whole date is safest as 2026-03-01.
    if not (isinstance(value, datetime.date) and shows_year(code)) and re.fullmatch(
        r"\d{1,9}(\.\d+)?(E-\d+)?", look.stored
    ):
        return ShownDate(formatted(float(look.stored), code or "h:mm", book.date1904), str(value))
    return str(value)


def _spot(reference: str) -> Spot | None:
    found = re.fullmatch(r"([A-Z]{1,8})([1-9][0-9]{0,11})", reference.upper())
    return (int(found[2]), sum((ord(c) - 64) * 26**i for i, c in enumerate(reversed(found[1])))) if found else None


def _entry(table: list[T], index: str, default: T) -> T:
    return table[int(index)] if index.isdecimal() and len(index) < 9 and int(index) < len(table) else default


def _inside(element: bytes) -> bytes:
    """What stands between the end of an element's first tag and its closing tag."""
    return re.split(rb"</(?:\w+:)?(?:si|is)>", element.partition(b">")[2], maxsplit=1)[0]


@dataclass
class _Survey:
    """calamine fills a dense table and copies each shared string, so the sheet's true size is checked here first."""

    book: _Book
    xml: bytes
    errors: dict[Spot, str] = field(default_factory=dict)
    looks: dict[Spot, _Look] = field(default_factory=dict)
    hidden: set[int] = field(default_factory=set)
    pictured: set[int] = field(default_factory=set)
    merged: list[Merged] = field(default_factory=list)
    parser: expat.XMLParserType = field(default_factory=expat.ParserCreate)
    row: int = 0
    column: int = 0
    extent: Spot = (1, 1)
    characters: int = 0
    cell: dict[str, str] = field(default_factory=dict)
    inner: dict[str, str] = field(default_factory=dict)
    tag: str = ""
    inline_start: int = 0

    def read(self) -> None:
        parser = self.parser
        parser.buffer_text = True
        parser.StartElementHandler, parser.EndElementHandler = self._start, self._end
        parser.CharacterDataHandler = lambda text: self.inner.update({self.tag: text})
        try:
            parser.Parse(self.xml, True)
        except (expat.ExpatError, ValueError, LookupError):
            raise damaged() from None

    def _start(self, name: str, attributes: dict[str, str]) -> None:
        tag = self.tag = name.rpartition(":")[2]
        if tag == "c":
            self.row, self.column = _spot(attributes.get("r", "")) or (self.row, self.column + 1)
            self.cell, self.inner = attributes, {}
        elif tag == "row":
            self.row, self.column = (_spot(f"A{attributes.get('r', '')}") or (self.row + 1, 0))[0], 0
            if attributes.get("hidden") in ("1", "true"):
                self.hidden.add(self.row)
        elif tag == "mergeCell":
            first, last = map(_spot, attributes.get("ref", "").partition(":")[::2])
            if first and last:
                self.merged.append((first[0], last[0], first[1]))
        else:
            self.inner[tag] = ""
            if tag == "is":
                self.inline_start = self.parser.CurrentByteIndex

    def _end(self, name: str) -> None:
        self.tag = ""
        if name.rpartition(":")[2] != "c" or not self.inner:
            return
        spot, kind, value = (self.row, self.column), self.cell.get("t"), self.inner.get("v", "").strip()
        self.extent = max(self.extent[0], self.row), max(self.extent[1], self.column)
        style = _entry(self.book.styles, self.cell.get("s", ""), _UNSTYLED.style)
        text = _entry(self.book.texts, value, b"") if kind == "s" else b""
        if "is" in self.inner and "rPr" in self.inner:
            text = self.xml[self.inline_start : self.parser.CurrentByteIndex]
        self.characters += len(text)
        limits.enforce(self.extent[0] * self.extent[1], limits.CELLS, "cells", "delete stray cells far from the cards")
        limits.enforce(self.characters, limits.UNPACKED_BYTES, "bytes in an unpacked spreadsheet")
        if kind == "e" and "vm" in self.cell and value == "#VALUE!":  # How Excel stores a picture inside a cell.
            self.pictured.add(self.row)
        elif kind == "e":
            self.errors[spot] = value or "#N/A"
        elif "f" in self.inner and not value and kind != "str":
            self.errors[spot] = UNCALCULATED
        elif self.inner.get("f", "").upper().removeprefix("_XLFN.").startswith("IMAGE("):
            self.pictured.add(self.row)
        elif b"rPr" in text:
            self.looks[spot] = _Look(style, xml=_inside(text))
        elif style.code or style.font:
            self.looks[spot] = _Look(style, value)
        self.inner = {}
