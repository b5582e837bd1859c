"""Finds the pictures of an XLSX sheet: those placed in a cell, and those that float over the cells."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TypeVar
from xml.etree.ElementTree import Element

from kitgen.read.source.packed import Packed, links
from kitgen.read.source.xml_file import NOTHING, Node, parse_xml
from kitgen.read.tables.grid import Area, SheetPicture
from kitgen.read.tables.pictures import IMAGE_FORMULA, Axis, measure, settled

T = TypeVar("T")
_Lines = Mapping[int, Mapping[str, str]]
# Drawings measure in EMU. A column's width counts digits, which are 7 pixels wide in the usual font.
_POINT, _DIGIT = 12_700, 7 * 9_525
_ANCHORS = ("twocellanchor", "onecellanchor", "absoluteanchor")
# How WPS Office places a picture in a cell.
_WPS_FORMULA = re.compile(r'\bDISPIMG\("([^"]*)"')


@dataclass(frozen=True)
class XlsxPictures:
    parts: Mapping[str, bytes]
    media: Packed
    file: str

    def in_cell(self, cell: Element, formulas: dict[str, str]) -> bytes | None:
        """The picture that is this cell's value. `formulas` keeps those that the cells of its sheet share."""
        if (name := self._placed.get(cell.get("vm", ""))) is not None:
            return self.media.read(name)
        if (formula := cell.find("f")) is None:
            return None
        text, key = formula.text or "", formula.get("si")
        if key is not None:
            text = formulas.setdefault(key, "IMAGE(" * bool(IMAGE_FORMULA.search(text))) or text
        if found := _WPS_FORMULA.search(text):
            return self.media.read(self._named.get(found[1], ""))
        has_no_text = cell.get("t") == "e" or cell.findtext("v", "") in ("", "0")
        return b"" if has_no_text and IMAGE_FORMULA.search(text) else None

    def on_sheet(
        self,
        part: str,
        sheet: Element,
        rows: _Lines,
        columns: _Lines,
        in_cells: Sequence[SheetPicture],
        merges: Sequence[Area],
    ) -> list[SheetPicture]:
        return settled(in_cells, self._floating(part, sheet, rows, columns), merges)

    def _floating(self, part: str, sheet: Element, rows: _Lines, columns: _Lines) -> Iterator[SheetPicture]:
        if (used := sheet.find("drawing")) is None:
            return
        key = next((value for name, value in used.items() if name.endswith("}id")), "")
        drawing = links(part, self.parts, self.file).get(key, "")
        usual = next((node.attrib for node in sheet.findall("sheetFormatPr")), {})
        down = _axis(rows, "ht", measure(usual.get("defaultRowHeight")) or 15, _POINT)
        across = _axis(columns, "width", measure(usual.get("defaultColWidth")) or 64 / 7, _DIGIT)
        targets = links(drawing, self.parts, self.file)
        for anchor in (node for node in _shown(self._root(drawing)) if node.tag in _ANCHORS):
            left, width = _extent(anchor, across, "col", "x")
            top, height = _extent(anchor, down, "row", "y")
            for picture, x, y in _centres(anchor):
                data = self.media.read(targets.get(_embedded(picture), ""))
                yield SheetPicture(down.at(top + y * height), across.at(left + x * width), data)

    @cached_property
    def _placed(self) -> dict[str, str]:
        """The file for each `vm` of a cell that stands for a picture. One from the web has none."""
        metadata, listed = self._root("xl/metadata.xml"), "xl/richdata/richvaluerel.xml"
        targets = links(listed, self.parts, self.file)
        files = _numbered([targets.get(node.attributes.get("id", ""), "") for node in self._root(listed).children])
        shapes = _numbered(self._root("xl/richdata/rdrichvaluestructure.xml").children)
        values: dict[str, str] = {}
        for index, value in _numbered(self._root("xl/richdata/rdrichvalue.xml").children).items():
            shape = shapes.get(value.attributes.get("s", ""), NOTHING)
            if shape.attributes.get("t", "").lower() in ("_localimage", "_webimage"):
                keys = (node.attributes.get("n") for node in shape.content if isinstance(node, Node))
                fields = dict(zip(keys, (node.text for node in value.children if node.tag == "v"), strict=False))
                values[index] = files.get(fields.get("_rvRel:LocalImageIdentifier", ""), "")
        blocks = _numbered([node.attributes.get("i", "") for node in metadata.walk() if node.tag == "rvb"])
        records = (block.child("rc").attributes.get("v", "") for block in metadata.child("valuemetadata").children)
        return {str(vm): values[blocks[key]] for vm, key in enumerate(records, 1) if blocks.get(key) in values}

    @cached_property
    def _named(self) -> dict[str, str]:
        targets = links("xl/cellimages.xml", self.parts, self.file)
        pictures = (node for node in self._root("xl/cellimages.xml").walk() if node.tag == "pic")
        return {_about(node).get("name", ""): targets.get(_embedded(node), "") for node in pictures}

    def _root(self, part: str) -> Node:
        return parse_xml(self.parts[part], self.file) if part in self.parts else NOTHING


def _numbered(items: Sequence[T]) -> dict[str, T]:
    return {str(index): item for index, item in enumerate(items)}


def _shown(node: Node) -> Iterator[Node]:
    """Its children. Of the forms that a drawing offers to newer and older programs, one is enough."""
    for child in node.children:
        if child.tag == "alternatecontent":
            yield from _shown(child.child("choice"))
        elif _about(child).get("hidden") not in ("1", "true"):
            yield child


def _about(shape: Node) -> Mapping[str, str]:
    return next(iter(shape.children), NOTHING).child("cnvpr").attributes


def _embedded(shape: Node) -> str:
    return _blip(shape).attributes.get("embed", "")


def _blip(shape: Node) -> Node:
    """A picture's own image, or the one with which a shape is filled."""
    return (shape if shape.tag == "pic" else shape.child("sppr")).child("blipfill", "blip")


def _axis(lines: _Lines, size: str, usual: float, unit: int) -> Axis:
    sizes = ((range(n, n + 1), measure(lines[n].get(size)) * unit) for n in sorted(lines) if size in lines[n])
    return Axis(sizes, max(usual * unit, 1))


def _extent(anchor: Node, axis: Axis, line: str, way: str) -> tuple[float, float]:
    """Where an anchor starts along one axis, and how long it is."""

    def position(corner: Node) -> float:
        number = int(measure(corner.child(line).text)) + 1
        return min(axis.start(number) + measure(corner.child(f"{line}off").text), axis.start(number + 1) - 1)

    start = position(anchor.child("from")) + measure(anchor.child("pos").attributes.get(way))
    if anchor.tag == "twocellanchor":
        return start, position(anchor.child("to")) - start
    return start, measure(anchor.child("ext").attributes.get(f"c{way}"))


def _centres(parent: Node) -> Iterator[tuple[Node, float, float]]:
    """The pictures in an anchor or a group, each with its centre as shares of that one's width and height."""
    frame = parent.child("grpsppr", "xfrm")
    for shape in _shown(parent):
        is_group = shape.tag == "grpsp"
        box = shape.child("grpsppr" if is_group else "sppr", "xfrm")
        if is_group or _blip(shape) is not NOTHING:
            for picture, x, y in _centres(shape) if is_group else [(shape, 0.5, 0.5)]:
                yield picture, _share(x, box, frame, "x"), _share(y, box, frame, "y")


def _share(inner: float, box: Node, frame: Node, way: str) -> float:
    """A share of `box` as a share of the group's `frame` around it."""
    if not (whole := measure(frame.child("chext").attributes.get(f"c{way}"))):
        return inner
    start = measure(box.child("off").attributes.get(way)) - measure(frame.child("choff").attributes.get(way))
    return (start + inner * measure(box.child("ext").attributes.get(f"c{way}"))) / whole
