"""Reads XLSX sheets. calamine gives the values; a pass of our own adds what it leaves out."""

import datetime
import io
import math
import re
from dataclasses import dataclass, field
from functools import partial
from pathlib import PurePosixPath
from typing import Any
from xml.parsers import expat

from kitgen import limits
from kitgen.source.tables.grid import UNCALCULATED, Grid, Sheets, damaged
from kitgen.source.tables.number_format import BUILT_IN, formatted
from kitgen.source.xml_file import Node, parse_xml

_STRIKE = re.compile(rb"<(?:\w+:)?strike(?![^>]*[\"'](?:0|false)[\"'])")

Spot = tuple[int, int]


@dataclass(frozen=True)
class _Book:
    """`styles` has each cell style's number format and whether it is struck through; `texts` the same for shared
    strings, with their lengths."""

    data: bytes
    file: str
    styles: list[tuple[str, bool]]
    texts: list[tuple[int, bool]]


def xlsx_sheets(data: bytes, parts: dict[str, bytes], file: str) -> Sheets:
    """Hidden sheets come last."""
    if "xl/workbook.xml" not in parts or "xl/_rels/workbook.xml.rels" not in parts:
        raise damaged()
    links = parse_xml(parts["xl/_rels/workbook.xml.rels"], file).children
    targets = {link.attributes.get("id"): link.attributes.get("target", "") for link in links}
    sheets = [node.attributes for node in parse_xml(parts["xl/workbook.xml"], file).walk() if node.tag == "sheet"]
    strings = re.split(rb"<(?:\w+:)?si[\s/>]", parts.get("xl/sharedStrings.xml", b""), maxsplit=limits.CELLS)[1:]
    styles = _styles(parse_xml(parts["xl/styles.xml"], file).walk()) if "xl/styles.xml" in parts else []
    book = _Book(data, file, styles, [(len(text), _STRIKE.search(text) is not None) for text in strings])
    readers: Sheets = {}
    for sheet in sorted(sheets, key=lambda sheet: "hidden" in sheet.get("state", "").lower()):
        part = str(PurePosixPath("/xl", targets.get(sheet.get("id"), ""))).lstrip("/")
        readers.setdefault(sheet.get("name", ""), partial(_grid, book, sheet.get("name", ""), parts.get(part, b"")))
    return readers


def _styles(nodes: list[Node]) -> list[tuple[str, bool]]:
    def inside(tag: str) -> list[Node]:
        return [child for node in nodes if node.tag == tag for child in node.children]

    codes = BUILT_IN | {n.attributes.get("numfmtid", ""): n.attributes.get("formatcode", "") for n in inside("numfmts")}
    struck = {
        str(index)
        for index, font in enumerate(inside("fonts"))
        if any(part.tag == "strike" and part.attributes.get("val") not in ("0", "false") for part in font.children)
    }
    used = [style.attributes for style in inside("cellxfs")]
    return [(codes.get(style.get("numfmtid", ""), ""), style.get("fontid") in struck) for style in used]


def _grid(book: _Book, name: str, xml: bytes) -> Grid:
    import python_calamine

    survey = _Survey(book)
    survey.read(xml)
    try:
        workbook = python_calamine.CalamineWorkbook.from_filelike(io.BytesIO(book.data))
        values = workbook.get_sheet_by_name(name).to_python(skip_empty_area=False)
    except KeyboardInterrupt:
        raise
    except BaseException:  # A panic in the library's Rust is no Exception.
        raise damaged() from None
    rows = {
        r: [_shown(v, survey.formats.get((r, c), "")) for c, v in enumerate(row, 1)] for r, row in enumerate(values, 1)
    }
    for (r, c), error in survey.errors.items():
        cells = rows.setdefault(r, [])
        cells += [""] * (c - len(cells))
        cells[c - 1] = error
    grid = Grid(book.file, name, sorted(rows.items()), survey.hidden, survey.struck)
    grid.fill_down(survey.merged)
    return grid


def _shown(value: Any, code: str) -> str:
    if isinstance(value, bool):
        return "true" if value else "false"
    if isinstance(value, int | float) and math.isfinite(value):
        return formatted(value, code)
    if isinstance(value, datetime.time) and not value.second:
        return f"{value.hour}:{value.minute:02}"
    return str(value).replace("\r\n", "\n").strip()


def _spot(reference: str) -> Spot | None:
    found = re.fullmatch(r"([A-Z]{1,8})([1-9][0-9]{0,11})", reference.upper())
    return (int(found[2]), sum((ord(c) - 64) * 26**i for i, c in enumerate(reversed(found[1])))) if found else None


def _entry(table: list[tuple[Any, bool]], index: str, default: Any) -> tuple[Any, bool]:
    return table[int(index)] if index.isdecimal() and len(index) < 9 and int(index) < len(table) else (default, False)


@dataclass
class _Survey:
    """calamine fills a dense table and copies each shared string, so the sheet's true size is checked here first."""

    book: _Book
    errors: dict[Spot, str] = field(default_factory=dict)
    formats: dict[Spot, str] = field(default_factory=dict)
    hidden: set[int] = field(default_factory=set)
    struck: set[Spot] = field(default_factory=set)
    merged: list[tuple[int, int, int]] = field(default_factory=list)
    row: int = 0
    column: int = 0
    extent: Spot = (1, 1)
    characters: int = 0
    cell: dict[str, str] = field(default_factory=dict)
    inner: dict[str, str] = field(default_factory=dict)
    tag: str = ""

    def read(self, xml: bytes) -> None:
        parser = expat.ParserCreate()
        parser.buffer_text = True
        parser.StartElementHandler, parser.EndElementHandler = self._start, self._end
        parser.CharacterDataHandler = lambda text: self.inner.update({self.tag: text})
        try:
            parser.Parse(xml, True)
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
            self.inner[tag] = attributes.get("val", "")

    def _end(self, name: str) -> None:
        self.tag = ""
        if name.rpartition(":")[2] != "c" or not self.inner:
            return
        spot, kind, value = (self.row, self.column), self.cell.get("t"), self.inner.get("v", "")
        self.extent = max(self.extent[0], self.row), max(self.extent[1], self.column)
        code, struck = _entry(self.book.styles, self.cell.get("s", ""), "")
        length, partly = _entry(self.book.texts, value.strip(), 0) if kind == "s" else (0, False)
        self.characters += length
        limits.enforce(self.extent[0] * self.extent[1], limits.CELLS, "cells", "delete stray cells far from the cards")
        limits.enforce(self.characters, limits.UNPACKED_BYTES, "bytes in an unpacked spreadsheet")
        if kind == "e":
            self.errors[spot] = value or "#N/A"
        elif "f" in self.inner and not value and kind != "str":
            self.errors[spot] = UNCALCULATED
        elif code:
            self.formats[spot] = code
        if struck or partly or self.inner.get("strike", "0") not in ("0", "false"):
            self.struck.add(spot)
