"""Brings a document's tree into the few shapes that are set: no groups, lists of items, and tables of cells."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from kitgen.draw.document.illustrations import Illustrator
from kitgen.draw.document.slices import Figure, Switch
from kitgen.draw.document.tree import LINE_BREAK, LINE_END, Block, Inline, PageOf, PictureLink, is_blank, list_mark
from kitgen.draw.text.markup import Span
from kitgen.words import Words

_WORDS = frozenset((Span, PageOf))


@dataclass
class Tidier:
    """It changes the blocks that it is given."""

    illustrator: Illustrator
    words: Words

    def blocks(self, blocks: Iterable[Block], align: str = "", in_cell: bool = False) -> list[Block]:
        """An anchor on something that prints nothing goes to what follows it."""
        done: list[Block] = []
        waiting: list[str] = []
        for is_item, run in groupby(blocks, lambda block: block.kind == "item"):
            loose = list(run)
            for block in [Block("list", loose[0].place, loose)] if is_item else loose:
                waiting += block.anchors
                block.anchors, block.align = [], block.align or align
                for tidied in self._block(block, in_cell):
                    tidied.anchors, waiting = [*waiting, *tidied.anchors], []
                    done.append(tidied)
        if done:
            done[-1].anchors += waiting
        return done

    def _block(self, block: Block, in_cell: bool) -> Sequence[Block]:
        if block.is_boxed:
            return self._block(Block("callout", block.place, [replace(block, is_boxed=False)]), in_cell)
        if block.kind == "text":
            return list(self._text(block, in_cell))
        if block.kind == "heading":
            return self._heading(block)
        if block.kind == "list" and not in_cell and all(map(_starts_with_heading, block.children)):
            return self.blocks(_as_sections(block), block.align)
        if block.kind == "list":
            return self._list(block, in_cell)
        if block.kind == "table":
            return self._table(block)
        if block.kind == "callout" and block.style and block.children:
            self._title(block)
        block.children = self.blocks(block.children, block.align, in_cell)
        if block.kind not in ("group", "row", "cell"):
            return [block] if block.children or block.kind != "callout" else []
        for child in block.children:
            child.is_title |= block.is_title
        return block.children

    def _text(self, block: Block, prefers_icons: bool) -> Iterator[Block]:
        """A picture that is no icon parts its paragraph."""
        if _WORDS.issuperset(map(type, block.inlines)):
            block.inlines = _trimmed(block.inlines)
            yield from [block] if block.inlines else []
            return
        if any(isinstance(item, Figure | Switch) for item in block.inlines) and not prefers_icons:
            # The template's own figures must stand alone, which is checked when the paragraph is set.
            shown = self.illustrator.shown(block.inlines, False)
            inserts: list[Inline] = [item for item in shown if not is_blank(item)]
            is_alone = all(isinstance(item, Figure | Switch) for item in inserts)
            yield replace(block, kind="inserts", inlines=inserts) if is_alone else replace(block, inlines=shown)
            return
        shown = self.illustrator.shown(block.inlines, prefers_icons)
        for is_figure, run in groupby(shown, lambda item: isinstance(item, Figure)):
            if inlines := _trimmed(list(run)):
                yield replace(block, kind="inserts" if is_figure else "text", inlines=inlines, anchors=[])

    def _heading(self, block: Block) -> list[Block]:
        inside = [item for inner in block.walk() for item in (*inner.inlines, LINE_END) if not isinstance(item, PageOf)]
        inlines: list[Inline] = [item for item in inside if item != Switch(0)]
        breaks = [Block("inserts", block.place, inlines=[Switch(0)])] * (len(inlines) < len(inside))
        has_words = any(not isinstance(item, PictureLink) and not is_blank(item) for item in inlines)
        parts = list(self._text(Block("text", block.place, inlines=inlines), has_words))
        block.inlines = [item for part in parts if part.kind == "text" for item in part.inlines]
        block.anchors += [anchor for inner in block.children for anchor in inner.anchors]
        block.children = []
        if block.text.strip() == "---":  # Google Docs saves a line that has a heading's style like this.
            return [Block("rule", block.place)]
        return [*breaks, *(part for part in parts if part.kind != "text"), *([block] if block.inlines else [])]

    def _list(self, block: Block, in_cell: bool) -> list[Block]:
        """What HTML puts between the items belongs to the one before."""
        items: list[Block] = []
        before: list[Block] = []
        for child in _unwrapped(block.children, "item"):
            (items if child.kind == "item" else items[-1].children if items else before).append(child)
        for item in items:
            item.children = self.blocks(item.children, "", in_cell)
        return [*self.blocks(before, "", in_cell), *([replace(block, children=items)] if items else [])]

    def _table(self, block: Block) -> list[Block]:
        """What is in no cell, such as a caption, goes above the table."""
        rows: list[Block] = []
        above: list[Block] = []
        for child in _unwrapped(block.children, "row"):
            parts = list(_unwrapped(child.children, "cell")) if child.kind == "row" else [child]
            above += [part for part in parts if part.kind != "cell"]
            cells = [part for part in parts if part.kind == "cell"]
            for cell in cells:
                cell.align = cell.align or child.align
                cell.children = list(_in_a_cell(self.blocks(cell.children, "", in_cell=True)))
            rows += [Block("row", child.place, cells, anchors=child.anchors)] if cells else []
        return [*self.blocks(above), *([replace(block, children=rows)] if rows else [])]

    def _title(self, callout: Block) -> None:
        title, key = callout.children[0], f"callout_{callout.style}"
        is_known = key in self.words.entries
        title.inlines = title.inlines or [Span(self.words(key) if is_known else callout.style.capitalize())]
        callout.style = callout.style if is_known else "other"


def _starts_with_heading(item: Block) -> bool:
    return item.kind == "item" and not item.style and [child.kind for child in item.children[:1]] == ["heading"]


def _as_sections(listing: Block) -> Iterator[Block]:
    """Google Docs saves numbered headings as a list. They belong in the contents like any others."""
    for number, item in enumerate(listing.children, listing.number):
        if listing.style and item.children[0].text.strip():
            item.children[0].inlines.insert(0, Span(f"{list_mark(listing.style, number)} "))
        yield replace(item, kind="group")


def _unwrapped(blocks: Iterable[Block], wanted: str) -> Iterator[Block]:
    for block in blocks:
        if block.kind == "group" and any(child.kind == wanted for child in block.children):
            yield from _unwrapped(block.children, wanted)
        else:
            yield block


def _trimmed(inlines: list[Inline]) -> list[Inline]:
    filled = [index for index, item in enumerate(inlines) if not is_blank(item)]
    return inlines[filled[0] : filled[-1] + 1] if filled else []


def _in_a_cell(blocks: Iterable[Block]) -> Iterator[Block]:
    """A cell holds lines and figures. Its lists and tables become lines."""
    for block in blocks:
        if block.kind in ("list", "row"):
            parts = [list(_in_a_cell(child.children)) for child in block.children]
            for number, (child, part) in enumerate(zip(block.children, parts, strict=True), block.number):
                if part and part[0].kind == "text" and block.kind == "list":
                    part[0].inlines.insert(0, Span(f"{child.style or list_mark(block.style and '1', number)} "))
                yield from part
        elif block.inlines:
            block.inlines = [LINE_BREAK if isinstance(item, Switch) else item for item in block.inlines]
            block.kind = "inserts" if all(isinstance(item, Figure) for item in block.inlines) else "text"
            yield block
        else:
            yield from _in_a_cell(block.children)
