"""Reads a document's Markdown into a tree of blocks."""

import re
from collections.abc import Sequence
from textwrap import dedent

from markdown_it.token import Token

from kitgen import color, limits
from kitgen.diagnostics import failure
from kitgen.draw.document.notes import listed_notes
from kitgen.draw.document.slices import COLUMN_BREAK, Switch
from kitgen.draw.document.tree import Block, Tree
from kitgen.draw.markdown import tags
from kitgen.draw.markdown.inline import InlineReader
from kitgen.draw.markdown.nesting import Nesting
from kitgen.draw.markdown.source import Source
from kitgen.draw.markdown.syntax.parser import tokenize
from kitgen.draw.markdown.words import WORDS

# What may follow the signs that open a block of code. Anything else there is its first line.
_LANGUAGE = re.compile(r"""[\w+#.-]*(?: *\{[^{}]*\}| +[\w-]+=(?:"[^"]*"|[^\s"]+))*""")
# Text that came from a word processor may have a paragraph of two stars, or one that ends in a line break's sign.
_LEFT_OVER = re.compile(r"\A\*\*\Z|(?<=[.!?:] )\\\Z|\A\\\Z")


def read_markdown(source: Source) -> Tree:
    markdown = source.markdown
    cells = markdown.count("|") + markdown.count("<")
    limits.enforce(markdown.count("\n") + cells / 10, limits.DOCUMENT_LINES, "lines in a document")
    return Tree(_Reader(source).read(), source.place(0), source.is_alone)


class _Reader:
    def __init__(self, source: Source) -> None:
        self.source, self.tree = source, Nesting(source)
        self.inline = InlineReader(source, self.tree)
        self.notes: dict[str | int, list[Block]] = {}

    def read(self) -> list[Block]:
        self._markdown(self.source.markdown, 0)
        if hidden := self.tree.hidden:
            message = "this hidden HTML is never closed, so it would hide all that follows"
            raise failure("html", message, hidden.place, "close it where the hidden part ends")
        # A footnote that nothing points to is printed too, but not one that only hidden text does.
        pointed_to = {*self.inline.notes, *self.inline.hidden_notes}
        labels = [*self.inline.notes, *(label for label in self.notes if label not in pointed_to)]
        notes = listed_notes([self.notes.get(label, []) for label in labels], self.source.place(0))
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
        note = self.tree.open(tags.Tag("div", {}), is_html=False)
        outer.children.pop()
        if not self.tree.hidden:
            self.notes.setdefault(label, []).append(note)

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
                self._code(token)
            elif token.type == "hr":
                tree.add(Block("rule", tree.place))
            elif token.type in ("page_break", "column_break"):
                tree.add_break(Switch(0) if token.type == "page_break" else COLUMN_BREAK)
            elif token.type == "footnote_reference_open":
                self._open_note(token.meta["label"])
            elif token.nesting > 0 and token.tag not in tags.UNSEEN:
                given = [f'{key}="{value}"' for key, value in token.attrs.items()]
                attributes = tags.read_attributes(" ".join(given)) if given else {}
                if "columns" in token.meta and not tree.hidden:
                    message = f"this row has more cells than the table's {token.meta['columns']} columns"
                    self.source.refuse("long-row", message, tree.place, "add a column, or write a | in text as \\|")
                    attributes = {"color": color.ALARM}
                block = tree.open(tags.Tag(token.tag, attributes or {}), is_html=False)
                block.style = token.meta.get("style", block.style)
            elif token.nesting < 0 and token.tag not in tags.UNSEEN:
                tree.close_markdown()

    def _code(self, token: Token) -> None:
        language, ink = token.info.strip(), None
        if language.lower() in WORDS["drawn_by_others"] and not self.tree.hidden:
            message, ink = f"kitgen cannot draw {language}, so this would print as code", color.ALARM
            hint = f"save it as a picture and show that; or to print the code, remove the word {language}"
            self.source.refuse("as-typed", message, self.tree.place, hint)
        self.inline.code(token.content if _LANGUAGE.fullmatch(language) else f"{token.info}\n{token.content}", ink)

    def _inline(self, token: Token) -> None:
        if token.info == "title":
            self.tree.paragraph().is_title = True
        if self.source.is_alone and token.children and (found := _LEFT_OVER.search(token.content[-4:])):
            token.children[-1].content = token.children[-1].content.removesuffix(found[0])
        self.inline.read(token.children or ())
