"""Tells a table of facts from one that only lays out a page, and finds its header and colours."""

import re
from collections.abc import Iterator, Sequence

from kitgen import color
from kitgen.read.office.model import Cell, Part, Run, Table, paragraphs

# In characters: the longest cell of a header, and the most text that a table of one row is likely to be.
_LABEL, _ROW = 60, 600


def unwrapped(blocks: Sequence[Part]) -> Iterator[Part]:
    """A table that holds tables, or is one row of long text, is read cell after cell."""
    for block in blocks:
        if not isinstance(block, Table):
            yield block
            continue
        inner = [part for row in block.rows for cell in row for part in cell.blocks]
        is_long = len(block.rows) == 1 and sum(len(one.text) for one in paragraphs(inner)) > _ROW
        if (is_long and len(block.rows[0]) > 1) or any(isinstance(part, Table) for part in inner):
            yield from unwrapped(inner)
        else:
            yield block


def has_header(table: Table) -> bool:
    """Its first row is one if the file says so, if it alone is bold or shaded, or if it heads numbers or sentences."""
    first, *rest = table.rows
    texts = [_text(cell) for cell in first]
    if not rest or not any(texts) or any(cell.down > 1 for cell in first):
        return False
    if any(not isinstance(item, Run) for cell in first for one in paragraphs(cell.blocks) for item in one.items):
        return table.has_header
    columns = zip(texts, *([_text(cell) for cell in row] for row in rest if len(row) == len(first)), strict=True)
    is_above_facts = any(_heads(top, below) for top, *below in columns) and not re.search(r"\d", "".join(texts))
    is_shaded = all(cell.fill not in ("", "#ffffff") for cell in first[1:] or first) and all(
        row[-1].fill != first[-1].fill for row in rest[:2] if row
    )
    is_labels = max(map(len, texts)) <= _LABEL
    return is_labels and (table.has_header or is_above_facts or is_shaded or _is_bold(first) > _is_bold(rest[0]))


def grounds(rows: Sequence[Sequence[Cell]]) -> dict[str, str]:
    """What each of these cells' colours prints as. Empty for a table that reads well with stripes and no lines.

    Lines are needed where cells are coloured, merged downwards, or to be filled in. Grey under text is only a stripe.
    """
    cells = [cell for row in rows for cell in row]
    empty = [cell for cell in cells if not any(one.items for one in paragraphs(cell.blocks))]
    under_text = {cell.fill for cell in cells if _text(cell)}
    paints = {fill: color.find(fill) or color.WHITE for fill in {cell.fill for cell in cells}}
    for fill in under_text:
        paint = paints[fill]
        paints[fill] = (
            color.WHITE if is_grey(paint) else color.mix(paint, color.WHITE, 0.6 * (color.lightness(paint) < 0.7))
        )
    is_plain = set(paints.values()) <= {color.WHITE} and all(cell.down == 1 for cell in cells)
    return {} if is_plain and 3 * len(empty) < len(cells) else paints


def is_grey(paint: str, within: float = 0.06) -> bool:
    shades = color.channels(paint)[:3]
    return max(shades) - min(shades) <= within


def _text(cell: Cell) -> str:
    return " ".join(one.text for one in paragraphs(cell.blocks)).strip()


def _heads(top: str, below: list[str]) -> bool:
    filled = list(filter(None, below))
    are_numbers = all(re.search(r"\d", text) and sum(map(str.isalpha, text)) < 2 for text in filled)
    return bool(top and filled) and (are_numbers or all(len(text) > 2 * len(top) for text in filled))


def _is_bold(row: Sequence[Cell]) -> bool:
    items = (item for cell in row for one in paragraphs(cell.blocks) for item in one.items)
    return all(item.look.bold for item in items if isinstance(item, Run) and item.text.strip())
