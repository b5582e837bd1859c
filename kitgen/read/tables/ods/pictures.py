"""Finds the pictures of an ODS sheet, whether they are anchored to a cell or to the page."""

import base64
import cmath
import re
from collections.abc import Iterator, Mapping, Sequence
from urllib.parse import unquote

from kitgen.read.source.packed import Packed
from kitgen.read.source.xml_file import Node
from kitgen.read.tables.cells import is_error
from kitgen.read.tables.grid import Area, SheetPicture, damaged
from kitgen.read.tables.pictures import IMAGE_FORMULA, Axis, measure, settled

_Spans = Sequence[tuple[range, Node]]
_Styles = Mapping[str, Mapping[str, str]]
_POINTS = {"in": 72, "cm": 72 / 2.54, "mm": 72 / 25.4, "pt": 1, "pc": 12, "px": 0.75}
_USUAL_HEIGHT, _USUAL_WIDTH = 12.8, 64
_TURNED = re.compile(r"rotate ?\(([^()]*)\) ?translate ?\(([^() ]*) ([^()]*)\)")


def shows_picture(cell: Node) -> bool:
    return ("formula" in cell.attributes and _is_linked(cell)) or any(_frames(cell))


def ods_pictures(
    table: Node,
    cells: Sequence[tuple[int, int, Node]],
    rows: _Spans,
    columns: _Spans,
    styles: _Styles,
    merges: Sequence[Area],
    media: Packed,
) -> list[SheetPicture]:
    """`cells` are those that show a picture, each with its row and column."""
    anchors = [*cells, *((1, 1, node) for node in table.children if node.tag == "shapes")]
    if not anchors:
        return []
    down = _axis(rows, styles, "row-height", _USUAL_HEIGHT)
    across = _axis(columns, styles, "column-width", _USUAL_WIDTH)

    def floating() -> Iterator[SheetPicture]:
        for row, column, anchor in anchors:
            for frame in _frames(anchor):
                centre = complex(across.start(column), down.start(row)) + _centre(frame.attributes)
                yield SheetPicture(down.at(centre.imag), across.at(centre.real), _data(frame, media))

    linked = (SheetPicture(row, column, b"") for row, column, cell in cells if _is_linked(cell))
    return settled(linked, floating(), merges)


def _is_linked(cell: Node) -> bool:
    if not IMAGE_FORMULA.search(cell.attributes.get("formula", "")):
        return False
    texts = (part.text for part in cell.children if part.tag == "p")
    return cell.attributes.get("value-type") == "error" or all(not text or is_error(text) for text in texts)


def _frames(parent: Node) -> Iterator[Node]:
    """Also those in groups, links and paragraphs. A chart's frame holds a picture of it, which is no art."""
    for node in parent.content:
        if isinstance(node, str):
            continue
        if node.tag in ("g", "a", "p"):
            yield from _frames(node)
        elif node.tag == "frame":
            tags = {part.tag for part in node.children}
            if "image" in tags and not tags & {"object", "object-ole"}:
                yield node


def _axis(spans: _Spans, styles: _Styles, size: str, usual: float) -> Axis:
    given = ((span, styles.get(node.attributes.get("style-name", ""), {})) for span, node in spans)
    return Axis(((span, _points(style.get(size, ""))) for span, style in given), usual)


def _points(length: str) -> float:
    return measure(length[:-2]) * _POINTS.get(length[-2:], 0)


def _centre(frame: Mapping[str, str]) -> complex:
    """From the corner of what it is anchored to, as x + yj."""
    x, y, width, height = (_points(frame.get(key, "")) for key in ("x", "y", "width", "height"))
    centre = complex(x + width / 2, y + height / 2)
    if turned := _TURNED.search(frame.get("transform", "")):
        return centre * cmath.rect(1, -measure(turned[1])) + complex(_points(turned[2]), _points(turned[3]))
    return centre


def _data(frame: Node, media: Packed) -> bytes:
    # A drawing, such as an SVG, is followed by the same as a PNG, which is also what XLSX gives.
    image = [part for part in frame.children if part.tag == "image"][-1]
    if inline := next((part.text for part in image.children if part.tag == "binary-data"), ""):
        try:
            return media.shared(base64.b64decode(inline))
        except ValueError:
            raise damaged() from None
    return media.read(unquote(image.attributes.get("href", "")).removeprefix("./").lower())
