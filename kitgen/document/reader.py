"""Reads a document's Markdown into a tree of blocks, with its footnotes at the end."""

from collections.abc import Sequence
from textwrap import dedent

from markdown_it.token import Token

from kitgen import limits
from kitgen.document import tags
from kitgen.document.inline import InlineReader, note_anchor
from kitgen.document.nesting import Nesting
from kitgen.document.source import Source
from kitgen.document.syntax import tokenize
from kitgen.document.tree import Block
from kitgen.patterns import pattern

# What may follow the signs that open a block of code. Anything else there is its first line.
_LANGUAGE = pattern(r"""[\w+#.-]*(?: *\{[^{}]*\}| +[\w-]+=(?:"[^"]*"|[^\s"]+))*""")
# Text that came from a word processor may have a paragraph of two stars, or one that ends in a line break's sign.
_LEFT_OVER = pattern(r"\A\*\*\Z|(?<=[.!?:] )\\\Z|\A\\\Z")


def read_tree(source: Source) -> list[Block]:
    markdown = source.markdown
    cells = markdown.count("|") + markdown.count("<")
    limits.enforce(markdown.count("\n") + cells / 10, limits.DOCUMENT_LINES, "lines in a document")
    return _Reader(source).read()


class _Reader:
    def __init__(self, source: Source) -> None:
        self.source, self.tree = source, Nesting()
        self.inline = InlineReader(source, self.tree)
        self.notes: dict[str | int, list[Block]] = {}

    def read(self) -> list[Block]:
        self._markdown(self.source.markdown, 0)
        # A footnote that nothing points to is printed too.
        labels = [*self.inline.notes, *(label for label in self.notes if label not in self.inline.notes)]
        items = [
            Block("item", 0, self.notes.get(label, []), anchors=[note_anchor(number)])
            for number, label in enumerate(labels, 1)
        ]
        notes = [Block("rule", 0), Block("list", 0, items, style="1", is_tight=True)] if items else []
        return [*self.tree.root.children, *notes]

    def _markdown(self, markdown: str, first_line: int) -> None:
        tokens, inline_notes = tokenize(markdown)
        self._tokens(tokens, first_line)
        for number, note in inline_notes.items():
            self._open_note(number)
            self.inline.read(note)
            self.tree.close_markdown()

    def _open_note(self, label: str | int) -> None:
        outer = self.tree.block
        self.notes.setdefault(label, []).append(self.tree.open(tags.Tag("div", {}), is_html=False))
        outer.children.pop()

    def _tokens(self, tokens: Sequence[Token], first_line: int) -> None:
        tree = self.tree
        for token in tokens:
            if token.map:
                tree.line = first_line + token.map[0]
            if token.type == "inline":
                self._inline(token)
            elif token.type in ("paragraph_open", "paragraph_close"):
                tree.is_tight = token.hidden or token.nesting < 0
            elif token.type == "code_block" and tree.is_in_html and not first_line and tree.line:
                self._markdown(dedent(token.content), tree.line)  # Inside HTML, an indent is only for the eye.
            elif token.type in ("fence", "code_block"):
                is_text = not _LANGUAGE.fullmatch(token.info.strip())
                self.inline.code(f"{token.info}\n" * is_text + token.content)
            elif token.type == "hr":
                tree.add(Block("rule", tree.line))
            elif token.type == "page_break":
                tree.break_page()
            elif token.type == "footnote_reference_open":
                self._open_note(token.meta["label"])
            elif token.nesting > 0 and token.tag not in tags.UNSEEN:
                if "columns" in token.meta:
                    self.source.report_long_row(token.meta["columns"], tree.line)
                attributes = tags.read_attributes(" ".join(f'{key}="{value}"' for key, value in token.attrs.items()))
                block = tree.open(tags.Tag(token.tag, attributes or {}), is_html=False)
                block.style = token.meta.get("style", block.style)
            elif token.nesting < 0 and token.tag not in tags.UNSEEN:
                tree.close_markdown()

    def _inline(self, token: Token) -> None:
        if token.info == "title":
            self.tree.paragraph().is_title = True
        if self.source.is_alone and token.children and (found := _LEFT_OVER.search(token.content)):
            token.children[-1].content = token.children[-1].content.removesuffix(found[0])
        self.inline.read(token.children or ())
