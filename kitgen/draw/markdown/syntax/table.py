"""Cuts a Markdown table into tokens. The library's own rule drops the cells of a row that is longer than the header."""

import re

from markdown_it.rules_block import StateBlock
from markdown_it.rules_block.table import escapedSplit, getLine

_DASHES = re.compile(r"(:?)-+(:?)")
_ALIGNS = {(":", ""): "left", (":", ":"): "center", ("", ":"): "right"}
_UNSEEN = re.compile(r"<!--[^>]*-->|</\w+>")


def table(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """A row that has too many cells gets the number of columns as its `meta["columns"]`."""
    aligns = _aligns(state, start + 1) if start + 1 < end and not state.is_code_block(start) else []
    if not aligns or "|" not in (first := getLine(state, start)):
        return False
    header = _cells(first)
    is_regular = len(header) == len(aligns)
    if not header or not (is_regular or (first.startswith("|") and "|" in getLine(state, start + 1))):
        return False
    if silent:
        return True
    state.line = _end_of_rows(state, start + 2, end)
    rows = {number: _cells(getLine(state, number)) for number in range(start + 2, state.line)}
    lengths = {number: _filled(cells) for number, cells in rows.items()}
    # Where all rows are too long, or the dashes do not match it, it is the header that lacks a cell.
    columns = max(len(header), (min if is_regular else max)(lengths.values(), default=0))
    state.push("table_open", "table", 1).map = [start, state.line]
    for number, cells in {start: header, **rows}.items():
        row = state.push("tr_open", "tr", 1)
        row.map = [number, number + 1]
        if is_regular and lengths.get(number, 0) > len(header):
            row.meta["columns"] = len(header)
        last = "|".join(cells[columns - 1 : max(columns, lengths.get(number, 0))])
        _push_cells(state, [*cells[: columns - 1], last], aligns, "th" if number == start else "td", number)
        state.push("tr_close", "tr", -1)
    state.push("table_close", "table", -1)
    return True


def _cells(line: str) -> list[str]:
    cells = escapedSplit(line.strip())
    return cells[not cells[0] : len(cells) - (not cells[-1])]


def _filled(cells: list[str]) -> int:
    """How many there are, up to the last one that prints something."""
    return max((number for number, cell in enumerate(cells, 1) if _UNSEEN.sub("", cell).strip()), default=0)


def _aligns(state: StateBlock, number: int) -> list[str]:
    """Each column's, if this line is the dashes under a header."""
    line = getLine(state, number).rstrip()
    if state.sCount[number] < state.blkIndent or state.is_code_block(number) or not re.match(r"[|:].|-\S", line):
        return []
    dashes = [_DASHES.fullmatch(cell.strip()) for cell in _cells(line)]
    return [_ALIGNS.get((found[1], found[2]), "") for found in dashes if found] if all(dashes) else []


def _end_of_rows(state: StateBlock, number: int, end: int) -> int:
    others = state.md.block.ruler.getRules("blockquote")
    outer, state.parentType = state.parentType, "table"
    while number < end and state.sCount[number] >= state.blkIndent and getLine(state, number).strip():
        if state.is_code_block(number) or any(rule(state, number, end, True) for rule in others):
            break
        number += 1
    state.parentType = outer
    return number


def _push_cells(state: StateBlock, cells: list[str], aligns: list[str], tag: str, line: int) -> None:
    for index, cell in enumerate(cells):
        opening = state.push(f"{tag}_open", tag, 1)
        if index < len(aligns) and aligns[index]:
            opening.attrs = {"style": f"text-align:{aligns[index]}"}
        inline = state.push("inline", "", 0)
        inline.content, inline.map, inline.children = cell.strip(), [line, line + 1], []
        state.push(f"{tag}_close", tag, -1)
