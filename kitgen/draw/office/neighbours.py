"""What a block's neighbours make of it: one call-out, text beside a picture, or a line that is not needed."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby, zip_longest

from kitgen.draw.document.slices import Figure, Switch
from kitgen.draw.document.tree import Block, Inline, PictureLink
from kitgen.draw.office.headings import CHAPTER


def tidied(blocks: Sequence[Block]) -> Iterator[Block]:
    """Quoted paragraphs share a call-out. A chapter's heading has a line of its own."""
    kept, before, columns = [], None, Switch(1)
    for block, after in zip_longest(blocks, blocks[1:]):
        is_by_a_chapter = any(one and one.kind == "heading" and one.number <= CHAPTER for one in (before, after))
        switch = block.inlines[0] if block.kind == "inserts" and block.inlines else None
        if not (block.kind == "rule" and is_by_a_chapter) and switch != columns:
            kept.append(block)
        before, columns = block, switch if isinstance(switch, Switch) and switch.columns > 0 else columns
    for is_quote, run in groupby(kept, lambda block: block.is_boxed):
        own = list(run)
        yield from [Block("callout", own[0].place, [replace(one, is_boxed=False) for one in own])] if is_quote else own


def with_asides(blocks: Iterable[Block]) -> Iterator[Block]:
    """A floating picture takes the paragraphs and lists after it, to stand beside."""
    aside = None
    for block in blocks:
        inside = (item for inner in block.walk() for item in inner.inlines)
        if aside and block.kind in ("text", "list") and not any(map(_is_large, inside)):
            aside.children.append(block)
        else:
            aside = block if block.kind == "aside" else None
            yield block


def _is_large(item: Inline) -> bool:
    return isinstance(item, Figure | Switch) or (isinstance(item, PictureLink) and item.is_figure)
