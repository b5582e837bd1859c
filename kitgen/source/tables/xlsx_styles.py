"""Reads how an XLSX workbook shows its cells: their number formats, and their text's styles."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from kitgen.diagnostics import KitgenError
from kitgen.source.tables.cells import PLAIN, Styles, from_runs
from kitgen.source.tables.number_format import BUILT_IN
from kitgen.source.xml_file import Node, parse_xml
from kitgen.styles import Style

_TAGS: dict[str, Style] = {"b": "bold", "i": "italic", "u": "underline", "strike": "strike"}
_RAISED: dict[str, Style] = {"superscript": "superscript", "subscript": "subscript"}


class CellStyle(NamedTuple):
    code: str = ""
    font: Styles = PLAIN


def cell_styles(nodes: list[Node]) -> list[CellStyle]:
    def inside(tag: str) -> list[Node]:
        return [child for node in nodes if node.tag == tag for child in node.children]

    codes = BUILT_IN | {n.attributes.get("numfmtid", ""): n.attributes.get("formatcode", "") for n in inside("numfmts")}
    # A cell that is underlined as a whole is a link or a heading, which is no part of the card.
    fonts = {str(index): _font(font.children) - {"underline"} for index, font in enumerate(inside("fonts"))}
    used = [style.attributes for style in inside("cellxfs")]
    return [CellStyle(codes.get(s.get("numfmtid", ""), ""), fonts.get(s.get("fontid", ""), PLAIN)) for s in used]


def _font(settings: Iterable[Node]) -> Styles:
    values = {node.tag: node.attributes.get("val", "") for node in settings}
    found = {style for tag, style in _TAGS.items() if values.get(tag, "0") not in ("0", "false", "none")}
    return frozenset(found | {style for value, style in _RAISED.items() if values.get("vertalign") == value})


def with_styles(text: str, xml: bytes, font: Styles) -> str:
    """`text` in the styles of `xml`, which is the inside of a string's element, or else in the cell's own."""
    if b"rPr" in xml:
        try:
            nodes = parse_xml(b"<si>%s</si>" % xml, "").children
        except KitgenError:
            return text
        runs = []
        for node in (node for node in nodes if node.tag in ("r", "t")):
            own = next((_font(part.children) for part in node.children if part.tag == "rpr"), font)
            words = "".join(
                item for part in node.walk() for item in part.content if part.tag == "t" and isinstance(item, str)
            )
            runs.append((re.sub("_x([0-9A-Fa-f]{4})_", _unescaped, words).replace("\r\n", "\n"), own))
        if (rich := from_runs(runs)) == text:
            return rich
    return from_runs([(text, font)]) if font else text


def _unescaped(found: re.Match[str]) -> str:
    return chr(int(found[1], 16))
