"""Reads ODS sheets. They keep each cell's text as it is shown, so numbers and dates stay as the designer saw them."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from functools import partial

from kitgen import limits
from kitgen.read.source.packed import Packed
from kitgen.read.source.xml_file import Node, parse_xml
from kitgen.read.tables.cells import UNCALCULATED, ErrorValue, is_error
from kitgen.read.tables.grid import Grid, Sheet
from kitgen.read.tables.number_format import shown_number, stored_number
from kitgen.read.tables.ods.pictures import ods_pictures, shows_picture
from kitgen.styles import PLAIN, Run, Style, Styles, from_runs

# For each attribute of a style, the values that turn a style on.
_SWITCHES: tuple[tuple[str, str, Style], ...] = (
    ("font-weight", r"bold|[6-9]00", "bold"),
    ("font-style", r"italic|oblique", "italic"),
    ("text-position", r"super|[1-9]", "superscript"),
    ("text-position", r"sub|-", "subscript"),
    ("text-underline-style", r"(?!none)", "underline"),
    ("text-line-through-style", r"(?!none)", "strike"),
)
_SPACES = {"s": " ", "tab": " ", "line-break": "\n"}
_Styles = Mapping[str, Mapping[str, str]]


def ods_sheets(content: bytes, media: Packed, file: str) -> Iterator[Sheet]:
    nodes = parse_xml(content, file).walk()
    styles = {
        node.attributes.get("name", ""): dict(pair for part in node.children for pair in part.attributes.items())
        for node in nodes
        if node.tag == "style"
    }
    for table in (node for node in nodes if node.tag == "table"):
        is_hidden = styles.get(table.attributes.get("style-name", ""), {}).get("display") == "false"
        yield Sheet(table.attributes.get("name", ""), is_hidden, partial(_grid, table, styles, media, file))


def _grid(table: Node, styles: _Styles, media: Packed, file: str) -> Grid:
    grid, merges, drawn, total = Grid(file, table.attributes.get("name", ""), []), [], [], 0
    rows, columns = list(_spans(_lines(table, "row"), "rows")), list(_spans(_lines(table, "column"), "columns"))
    known = {n: col.attributes for span, col in columns for n in range(span.start, min(span.stop, limits.COLUMNS + 1))}
    grid.hidden_columns.update(number for number, column in known.items() if column.get("visibility") == "collapse")
    for span, row in rows:
        cells: list[str] = []
        for across, cell in _spans(row.children, "columns"):
            top, left = span[0], across[0]
            text = _cell_text(cell, styles, known.get(left, {}).get("default-cell-style-name", ""))
            if shows_picture(cell):
                drawn.append((top, left, cell))
                text = "" if is_error(text) else text
            if text or type(text) is not str:
                limits.enforce(across[-1], limits.COLUMNS, "columns")
                cells += [""] * (left - 1 - len(cells)) + [text] * len(across)
            if "number-rows-spanned" in cell.attributes or "number-columns-spanned" in cell.attributes:
                height, width = _count(cell, "number-rows-spanned"), _count(cell, "number-columns-spanned")
                merges.append((top, left, top + height - 1, left + width - 1))
        limits.enforce(total := total + len(cells) * len(span), limits.CELLS, "cells")
        if cells:
            limits.enforce(len(grid.rows) + len(span), limits.CARDS, "cards")
            grid.rows.extend((number, list(cells)) for number in span)
        if row.attributes.get("visibility") == "collapse":
            grid.hidden.update(span if cells else span[:1])
    grid.pictures.extend(ods_pictures(table, drawn, rows, columns, styles, merges, media))
    grid.merge(merges)
    return grid


def _lines(parent: Node, kind: str, folded: bool = False) -> Iterator[Node]:
    """Its rows or columns. A group of which all are hidden is only collapsed, so they count as visible."""
    for node in parent.children:
        if node.tag == f"table-{kind}":
            yield replace(node, attributes=node.attributes | {"visibility": "visible"}) if folded else node
        elif kind in node.tag:
            states = (n.attributes.get("visibility", "visible") for n in node.walk() if n.tag == f"table-{kind}")
            yield from _lines(node, kind, folded or (node.tag.endswith("group") and "visible" not in states))


def _spans(nodes: Iterable[Node], kind: str) -> Iterator[tuple[range, Node]]:
    """Each with the numbers of the rows or columns that it stands for."""
    span = range(1)
    for node in nodes:
        yield (span := range(span.stop, span.stop + _count(node, f"number-{kind}-repeated"))), node


def _cell_text(cell: Node, styles: _Styles, column_style: str) -> str:
    attributes = cell.attributes
    paragraphs = [part for part in cell.children if part.tag == "p"]
    whole = _restyled(PLAIN, styles.get(attributes.get("style-name", column_style), {})) - {"underline"}
    text = from_runs(run for part in paragraphs for run in (*_runs(part, styles, whole), ("\n", whole)))
    if attributes.get("value-type") == "error":
        return ErrorValue(text or "#N/A")
    if paragraphs and (value := stored_number(attributes.get("value", ""))) is not None and "strike" not in whole:
        return shown_number(str(text), value)
    text = text or attributes.get("value") or attributes.get("string-value", "")
    return ErrorValue(UNCALCULATED) if "formula" in attributes and not (text or paragraphs) else text


def _count(node: Node, attribute: str) -> int:
    return max(int(stored_number(node.attributes.get(attribute, "")[:12]) or 1), 1)


def _runs(node: Node | str, styles: _Styles, around: Styles) -> Iterator[Run]:
    if isinstance(node, str) or node.tag in _SPACES:
        yield node if isinstance(node, str) else _SPACES[node.tag], around
    elif node.tag != "frame":
        around = _restyled(around, styles.get(node.attributes.get("style-name", ""), {}))
        for part in node.content:
            yield from _runs(part, styles, around)


def _restyled(around: Styles, settings: Mapping[str, str]) -> Styles:
    given = {style: re.match(pattern, settings[name]) for name, pattern, style in _SWITCHES if name in settings}
    return around.difference(given).union(style for style, on in given.items() if on) if given else around
