"""Reads ODS sheets. They keep each cell's text as it is shown, which calamine would turn back into a bare number."""

import math
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import partial

from kitgen import limits
from kitgen.source.tables.cells import PLAIN, UNCALCULATED, ErrorValue, Run, Styles, from_runs
from kitgen.source.tables.grid import Grid, Sheet
from kitgen.source.tables.number_format import shown_number
from kitgen.source.xml_file import Node, parse_xml
from kitgen.styles import Style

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


@dataclass(frozen=True)
class _TextStyle:
    on: Styles = PLAIN
    off: Styles = PLAIN


_TextStyles = Mapping[str, _TextStyle]


def ods_sheets(parts: Mapping[str, bytes], file: str) -> list[Sheet]:
    nodes = parse_xml(parts["content.xml"], file).walk()
    declared = {node.attributes.get("name", ""): _settings(node) for node in nodes if node.tag == "style"}
    styles = {name: _text_style(settings) for name, settings in declared.items()}
    return [
        Sheet(
            table.attributes.get("name", ""),
            declared.get(table.attributes.get("style-name", ""), {}).get("display") == "false",
            partial(_grid, table, styles, file),
        )
        for table in nodes
        if table.tag == "table"
    ]


def _settings(style: Node) -> dict[str, str]:
    return {name: value for group in style.children for name, value in group.attributes.items()}


def _text_style(settings: Mapping[str, str]) -> _TextStyle:
    given = {style: re.match(pattern, settings[name]) for name, pattern, style in _SWITCHES if name in settings}
    return _TextStyle(frozenset(style for style, on in given.items() if on), frozenset(given))


def _grid(table: Node, styles: _TextStyles, file: str) -> Grid:
    grid, merged = Grid(file, table.attributes.get("name", ""), []), []
    nodes, number, total = table.walk(), 1, 0
    column_styles: list[str] = []
    for node in (node for node in nodes if node.tag == "table-column"):
        times = min(_count(node, "number-columns-repeated"), limits.COLUMNS - len(column_styles))
        column_styles += [node.attributes.get("default-cell-style-name", "")] * times
    for row in (node for node in nodes if node.tag == "table-row"):
        cells: list[str] = []
        column = 0
        for cell in row.children:
            times = _count(cell, "number-columns-repeated")
            usual = column_styles[column] if column < len(column_styles) else ""
            if (text := _cell_text(cell, styles, usual)) or type(text) is not str:
                limits.enforce(column + times, limits.COLUMNS, "columns")
                cells += [""] * (column - len(cells)) + [text] * times
                merged.append((number, number + _count(cell, "number-rows-spanned") - 1, column + 1))
            if _has_picture(cell):
                grid.pictured.add(number)
            column += times
        times = _count(row, "number-rows-repeated")
        total += len(cells) * times
        limits.enforce(total, limits.CELLS, "cells")
        if cells:
            limits.enforce(len(grid.rows) + times, limits.CARDS, "cards")
            grid.rows.extend((number + i, list(cells)) for i in range(times))
            if row.attributes.get("visibility", "visible") != "visible":
                grid.hidden.update(range(number, number + times))
        number += times
    grid.fill_down(merged)
    return grid


def _has_picture(cell: Node) -> bool:
    return any(part.tag == "frame" and any(inner.tag == "image" for inner in part.children) for part in cell.children)


def _cell_text(cell: Node, styles: _TextStyles, column_style: str) -> str:
    attributes = cell.attributes
    paragraphs = [part for part in cell.children if part.tag == "p"]
    whole = styles.get(attributes.get("style-name", column_style), _TextStyle()).on - {"underline"}
    text = from_runs(run for part in paragraphs for run in (*_runs(part, styles, whole), ("\n", whole)))
    if attributes.get("value-type") == "error":
        return ErrorValue(text or "#N/A")
    stored = attributes.get("value", "")
    if paragraphs and (value := _stored_number(stored)) is not None and "strike" not in whole:
        return shown_number(str(text), value)
    return (
        text or stored or attributes.get("string-value") or UNCALCULATED * ("formula" in attributes and not paragraphs)
    )


def _stored_number(text: str) -> float | None:
    try:
        return value if text and math.isfinite(value := float(text)) else None
    except ValueError:
        return None


def _count(node: Node, attribute: str) -> int:
    text = node.attributes.get(attribute, "")
    return int(text[:12]) if text.isdecimal() else 1


def _runs(node: Node | str, styles: _TextStyles, around: Styles) -> Iterator[Run]:
    if isinstance(node, str) or node.tag in _SPACES:
        yield node if isinstance(node, str) else _SPACES[node.tag], around
        return
    if own := styles.get(node.attributes.get("style-name", "")):
        around = around - own.off | own.on
    for part in node.content:
        yield from _runs(part, styles, around)
