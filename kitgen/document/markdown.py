"""Parses Markdown into a document, whose text has the same fonts, icons and checks as the cards."""

import html
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from kitgen import limits
from kitgen.diagnostics import Invalid, KitgenError, Place, Problems
from kitgen.document.slices import Figure, Switch
from kitgen.text import markup
from kitgen.text.markup import Span
from kitgen.text.paragraph import Paragraph
from kitgen.text.typesetter import Type, Typesetter
from kitgen.words import Words

_INSERT = re.compile("\ufdd0(\\d{1,9})\ufdd1")


@cache
def _parser() -> MarkdownIt:
    return MarkdownIt("commonmark", {"html": False}).enable("table")


@dataclass
class Document:
    """A parsed document, which can be set at any width. `inserts` and `places` come from expanding its template."""

    markdown: str
    inserts: Sequence[Any]
    places: Sequence[Place]
    typesetter: Typesetter
    words: Words
    picture: Callable[[str, str], Figure]
    problems: Problems
    _paragraphs: dict[tuple[int, bool], Paragraph] = field(default_factory=dict)
    failed: set[int] = field(default_factory=set)

    def __post_init__(self) -> None:
        limits.enforce(
            self.markdown.count("\n") + self.markdown.count("|") / 10, limits.DOCUMENT_LINES, "lines in a document"
        )
        self.blocks = SyntaxTreeNode(_parser().parse(self.markdown)).children
        self._lines = self.markdown.split("\n")
        self.title = ""
        if [node.tag for node in self.blocks].count("h1") == 1 and self.blocks[0].tag == "h1":
            self.title = "".join(span.text for span in self.spans(self.blocks.pop(0)))
        self.top_level = min((int(node.tag[1]) for node in self.blocks if node.type == "heading"), default=1)

    def place(self, node: SyntaxTreeNode) -> Place:
        while not node.map and node.parent:
            node = node.parent
        return self.places[min(node.map[0] if node.map else 0, len(self.places) - 1)]

    def _insert(self, number: str) -> Any:
        return self.inserts[int(number)] if int(number) < len(self.inserts) else ""

    def spans(self, node: SyntaxTreeNode, bold: bool = False, italic: bool = False) -> Iterator[Span]:
        if node.type in ("text", "code_inline", "fence", "code_block"):
            for index, part in enumerate(_INSERT.split(node.content.rstrip("\n"))):
                if index % 2 == 0:
                    yield Span(part, bold or node.type == "code_inline", italic, node.type != "text")
                elif isinstance(text := self._insert(part), str):
                    yield from markup.parse(text.strip("\n"), bold, italic)
                else:
                    raise Invalid("a figure or page break must stand by itself", "put a blank line before and after it")
        elif node.type in ("softbreak", "hardbreak"):
            yield Span(" " if node.type == "softbreak" else "\n")
        elif node.type == "image":
            raise Invalid("an image must stand by itself", "put a blank line before and after it")
        else:
            for child in node.children:
                yield from self.spans(child, bold or node.type == "strong", italic or node.type == "em")
            if node.type == "link" and node.markup != "autolink" and not str(node.attrs["href"]).startswith("#"):
                yield Span(f" ({node.attrs['href']})", literal=True)

    def paragraph(self, node: SyntaxTreeNode, bold: bool = False) -> Paragraph:
        if (id(node), bold) not in self._paragraphs:
            composed = self._paragraphs[id(node), bold] = self.typesetter.compose_spans(
                self.spans(node, bold), Type(bold=bold), "none" if bold else "mark"
            )
            self.report(composed, self.place(node))
        return self._paragraphs[id(node), bold]

    def report(self, paragraph: Paragraph, place: Place) -> None:
        for fault in paragraph.faults:
            self.problems.add(fault.at(place, "this paragraph"), fault.same or None)

    def check_cells(self, rows: Sequence[Sequence[SyntaxTreeNode]]) -> None:
        """Markdown drops a row's cells past the header's, without a word."""
        for row in rows:
            parent = row[0].parent
            line = self._lines[parent.map[0]] if parent and parent.map else ""
            cells = re.split(r"(?<!\\)\|", line.strip("> \t").removeprefix("|"))
            if "".join(cells[len(row) :]).strip():
                message = f"this row has more cells than the table's {len(row)} columns"
                raise KitgenError(Invalid(message, "add a column, or write a | in text as \\|").at(self.place(row[0])))

    def lone_inserts(self, node: SyntaxTreeNode) -> list[Figure | Switch]:
        """What a paragraph holds, if that is figures and switches alone."""
        found: list[Any] = []
        for child in node.children[0].children if node.type == "paragraph" else ():
            if child.type == "image":
                name = _parser().normalizeLinkText(str(child.attrs["src"]))
                name = _INSERT.sub(lambda match: str(self._insert(match[1])), html.unescape(name))
                found.append(
                    self.picture(name, "".join(span.text for part in child.children for span in self.spans(part)))
                )
            elif child.type == "text" and not _INSERT.sub("", child.content).strip():
                found += map(self._insert, _INSERT.findall(child.content))
            elif child.type != "softbreak":
                return []
        return [] if any(isinstance(item, str) for item in found) else found
