"""Reads ODS sheets. They keep each cell's text as it is shown, which calamine would turn back into a bare number."""

from functools import partial

from kitgen import limits
from kitgen.source.tables.grid import UNCALCULATED, Grid, Sheets
from kitgen.source.xml_file import Node, parse_xml


def ods_sheets(content: bytes, file: str) -> Sheets:
    nodes = parse_xml(content, file).walk()
    struck = {
        node.attributes.get("name", "")
        for node in nodes
        if node.tag == "style"
        and any(p.attributes.get("text-line-through-style", "none") != "none" for p in node.children)
    }
    return {
        node.attributes.get("name", ""): partial(_grid, node, struck, file) for node in nodes if node.tag == "table"
    }


def _grid(table: Node, struck_styles: set[str], file: str) -> Grid:
    grid, merged = Grid(file, table.attributes.get("name", ""), []), []
    number, total = 1, 0
    for row in (node for node in table.walk() if node.tag == "table-row"):
        cells: list[str] = []
        column = 0
        for cell in row.children:
            times = _count(cell, "number-columns-repeated")
            if text := _cell_text(cell):
                limits.enforce(column + times, limits.COLUMNS, "columns")
                cells += [""] * (column - len(cells)) + [text] * times
                merged.append((number, number + _count(cell, "number-rows-spanned") - 1, column + 1))
                if struck_styles and any(node.attributes.get("style-name") in struck_styles for node in cell.walk()):
                    grid.struck.add((number, column + 1))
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


def _cell_text(cell: Node) -> str:
    paragraphs = [_text(part) for part in cell.children if part.tag == "p"]
    stored = cell.attributes.get("value") or cell.attributes.get("string-value")
    return "\n".join(paragraphs).strip() or stored or UNCALCULATED * ("formula" in cell.attributes and not paragraphs)


def _count(node: Node, attribute: str) -> int:
    text = node.attributes.get(attribute, "")
    return int(text[:12]) if text.isdecimal() else 1


def _text(node: Node | str) -> str:
    if isinstance(node, str):
        return node
    return {"s": " ", "tab": " ", "line-break": "\n"}.get(node.tag) or "".join(map(_text, node.content))
