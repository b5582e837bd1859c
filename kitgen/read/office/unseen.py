"""Takes out text that has the colour of its ground, since its author cannot see it either."""

import re
from collections.abc import Iterable, Iterator

from kitgen import color
from kitgen.read.office.model import (
    UNKNOWN_GROUND,
    Box,
    Break,
    Item,
    Note,
    Paragraph,
    Part,
    Picture,
    Run,
    Text,
    paragraphs,
)

_ALIKE = 0.02


def without_unseen(text: Text) -> Text:
    page = UNKNOWN_GROUND if _has_picture_behind(text.margins) else text.ground or color.WHITE
    return text._replace(blocks=tuple(_on_pages(text.blocks, page)), margins=_on(text.margins, page))


def _has_picture_behind(blocks: Iterable[Part]) -> bool:
    items = (item for one in paragraphs(blocks) for item in one.items)
    return any(isinstance(item, Picture) and item.floating and item.floating.is_behind for item in items)


def _on_pages(blocks: Iterable[Part], page: str) -> Iterator[Part]:
    """A picture behind the text may lie under anything up to the next page break."""
    ground = page
    for block in blocks:
        ground = UNKNOWN_GROUND if _has_picture_behind([block]) else ground
        yield from _on([block], ground)
        if isinstance(block, Paragraph) and Break("page") in block.items and not _has_picture_behind([block]):
            ground = page


def _on(blocks: Iterable[Part], ground: str) -> tuple[Part, ...]:
    return tuple(_block(block, ground) for block in blocks)


def _block(block: Part, outer: str) -> Part:
    ground = block.ground or outer
    if isinstance(block, Paragraph):
        has_unseen = any(isinstance(item, Run) and _is_unseen(item, ground) for item in block.items)
        return block._replace(items=tuple(_item(item, ground, outer) for item in block.items), has_unseen=has_unseen)
    rows = (tuple(cell._replace(blocks=_on(cell.blocks, cell.fill or ground)) for cell in row) for row in block.rows)
    return block._replace(rows=tuple(rows))


def _item(item: Item, ground: str, outer: str) -> Item:
    if isinstance(item, Box):  # It has a fill, or it floats above something else.
        return Box(_on(item.blocks, UNKNOWN_GROUND))
    if isinstance(item, Note):
        return Note(_on(item.blocks, outer))
    if isinstance(item, Run) and _is_unseen(item, ground):
        return item._replace(text=re.sub(" +", " ", re.sub(r"\S", "", item.text)))
    return item


def _is_unseen(run: Run, ground: str) -> bool:
    if not (run.look.color and run.text.strip() and (paint := color.find(run.look.ground or ground))):
        return False
    pairs = zip(color.channels(run.look.color), color.channels(paint), strict=True)
    return all(abs(ink - under) <= _ALIKE for ink, under in pairs)
