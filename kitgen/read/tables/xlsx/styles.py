"""Reads how an XLSX workbook shows its cells: their number formats, and their text's styles."""

import re
from collections.abc import Iterable
from xml.etree.ElementTree import Element

from kitgen.read.tables.number_format import format_code, formatted
from kitgen.styles import PLAIN, Style, Styles, from_runs

_TAGS: dict[str, Style] = {"b": "bold", "i": "italic", "u": "underline", "strike": "strike"}
_RAISED: dict[str, Style] = {"superscript": "superscript", "subscript": "subscript"}
_ESCAPE = re.compile("_x((?i:(?!D[89A-F])[0-9A-F]{4}))_")
# The pieces of a text, each in its own styles, or with None in those of its cell.
Text = list[tuple[str, Styles | None]]


def cell_styles(root: Element, language: str) -> dict[str, tuple[str, Styles]]:
    """The number format and font of each style, by its number."""
    codes = {node.get("numFmtId"): node.get("formatCode", "") for node in root.iterfind("numFmts/numFmt")}
    # A cell that is underlined as a whole is a link or a heading, which is no part of the card.
    fonts = {str(index): _font(font) - {"underline"} for index, font in enumerate(root.iterfind("fonts/*"))}
    used = ((str(i), xf.get("numFmtId", ""), xf.get("fontId", "")) for i, xf in enumerate(root.iterfind("cellXfs/*")))
    return {i: (format_code(key, codes.get(key, ""), language), fonts.get(font, PLAIN)) for i, key, font in used}


def _font(settings: Iterable[Element]) -> Styles:
    values = {node.tag: node.get("val", "") for node in settings}
    found = {style for tag, style in _TAGS.items() if values.get(tag, "0") not in ("0", "false", "none")}
    return frozenset(found | {style for value, style in _RAISED.items() if values.get("vertAlign") == value})


def read_text(string: Element) -> Text:
    runs = ((run.findtext("t"), run.find("rPr")) for run in (string, *string.findall("r")))
    return [(unescaped(words), None if own is None else _font(own)) for words, own in runs if words]


def unescaped(text: str) -> str:
    return _ESCAPE.sub(lambda found: chr(int(found[1], 16)), text).replace("\r\n", "\n")


def shown_text(text: Text, code: str, font: Styles) -> str:
    if len(text) == 1 and code in ("", "General", "@") and not (font or text[0][1]):
        return text[0][0].strip()
    runs = [(words, font if own is None else own) for words, own in text]
    pieces = re.split("(\0)", formatted("\0", code)) if text else []
    return from_runs(run for piece in pieces for run in (runs if piece == "\0" else [(piece, font)]))
