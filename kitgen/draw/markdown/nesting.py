"""Builds a document's tree from things that open and close. HTML may leave them open, or close them out of turn."""

from dataclasses import dataclass

from kitgen import limits
from kitgen.diagnostics import Place
from kitgen.draw.document.slices import Switch
from kitgen.draw.document.tree import Block, Inline, is_blank
from kitgen.draw.markdown import tags
from kitgen.draw.markdown.source import Source
from kitgen.draw.markdown.tags import Tag
from kitgen.draw.text.markup import Span

_PLAIN = Span("")
# What a new tag closes, if it is still open, and the tags past which it does not look.
_REPLACES = {
    "p": (("p",), ("li", "td", "th", "div", "blockquote")),
    "li": (("li",), ("ul", "ol")),
    "tr": (("tr",), ("table",)),
    **dict.fromkeys(("td", "th"), (("td", "th"), ("tr", "table"))),
    **dict.fromkeys(("dt", "dd"), (("dt", "dd"), ("dl",))),
}


@dataclass
class _Open:
    tag: Tag
    block: Block
    style: Span
    is_html: bool
    is_done: bool = False
    # What is hidden stands in no tree, and the paragraph that it interrupts goes on after it.
    hidden: Block | None = None
    interrupts: Block | None = None


class Nesting:
    """`text` is the paragraph that is being filled, if any. `line` counts from 0 in the Markdown."""

    def __init__(self, source: Source) -> None:
        self._source, self._selectors = source, tags.hidden_by_style_sheets(source.markdown)
        self.line = 0
        self.root = Block("group", self.place)
        self.is_tight = True
        self.text: Block | None = None
        self._open = [_Open(Tag("", {}), self.root, _PLAIN, False)]

    @property
    def place(self) -> Place:
        return self._source.place(self.line)

    @property
    def block(self) -> Block:
        return self._open[-1].block

    @property
    def style(self) -> Span:
        return self._open[-1].style

    @property
    def is_in_html(self) -> bool:
        return self._open[-1].is_html

    @property
    def hidden(self) -> Block | None:
        """The hidden element that is being filled, if any."""
        return self._open[-1].hidden

    def hides(self, tag: Tag) -> bool:
        return tags.is_hidden(tag.attributes, self._selectors, tag.name)

    def add(self, block: Block) -> Block:
        self.text = None
        self.block.children.append(block)
        return block

    def paragraph(self) -> Block:
        if self.text is None:
            is_tight = self.is_tight and self.block.kind != "group"
            self.text = self.add(Block("text", self.place, is_tight=is_tight or self._open[-1].tag.name == "dt"))
        return self.text

    def write(self, item: Inline) -> None:
        if self.text or not is_blank(item):
            self.paragraph().inlines.append(item)

    def add_break(self, switch: Switch) -> None:
        self.add(Block("inserts", self.place, inlines=[switch]))

    def open(self, tag: Tag, is_html: bool) -> Block:
        if is_html and tag.name in _REPLACES:
            self._close(*_REPLACES[tag.name])
        if not self.hidden and self.hides(tag):
            block = Block("group", self.place)
            self._open.append(_Open(tag._replace(attributes={}), block, _PLAIN, is_html, False, block, self.text))
            self.text = None
            return block
        if tags.breaks_page(tag.attributes, "before"):
            self.add_break(Switch(0))
        block = self.add(Block(tags.BLOCKS.get(tag.name, "group"), self.place))
        block.number = int(tag.name[1]) if block.kind == "heading" else 1
        block.style = "1" if tag.name == "ol" else " " if tag.name == "dd" else ""
        block.kind = "item" if tag.name == "dd" else block.kind
        block.align = "center" if tag.name in ("center", "figcaption") else ""
        block.is_boxed = tag.name in ("details", "aside")
        block.is_title = tag.name in ("th", "dt", "summary", "legend", "caption")
        if tag.attributes:
            tags.apply(tag.attributes, block)
        # Tags that are never closed would else nest without end.
        if not is_html or len(self._open) < limits.NESTING:
            style = tags.styled(self.style, tag) if tag.attributes or tag.name in tags.STYLES else self.style
            self._open.append(_Open(tag, block, style, is_html, hidden=self.hidden))
        return block

    def close_html(self, name: str) -> None:
        self._close((name,), ())

    def close_markdown(self) -> None:
        while self._pop().is_html:
            pass
        self._pop_finished()

    def _close(self, names: tuple[str, ...], barriers: tuple[str, ...]) -> None:
        """A tag that holds a list or the like of Markdown's stays open until that ends."""
        self.text = None
        for index in range(len(self._open) - 1, 0, -1):
            entry = self._open[index]
            if entry.is_html and not entry.is_done and entry.tag.name in names:
                for inner in self._open[index:]:
                    inner.is_done = inner.is_html
                break
            if entry.tag.name in barriers:
                break
        self._pop_finished()

    def _pop_finished(self) -> None:
        while self._open[-1].is_done:
            self._pop()

    def _pop(self) -> _Open:
        entry = self._open.pop()
        self.text = entry.interrupts
        if tags.breaks_page(entry.tag.attributes, "after") and not tags.breaks_page(entry.tag.attributes, "before"):
            self.add_break(Switch(0))
        return entry
