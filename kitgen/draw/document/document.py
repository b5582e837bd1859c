"""A document's blocks, tidied and checked. Their text has the same fonts, icons and checks as the cards."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import InitVar, dataclass, field, replace

from kitgen.diagnostics import Fault, Invalid, Place, Problems, closest, quoted
from kitgen.draw.document.illustrations import Illustrator
from kitgen.draw.document.notes import with_notes_in_chapters
from kitgen.draw.document.outline import Targets, own_contents, take_title
from kitgen.draw.document.slices import Slice
from kitgen.draw.document.tidy import Tidier
from kitgen.draw.document.tree import Block, PageOf, Tree
from kitgen.draw.frame import Picture
from kitgen.draw.text import direction
from kitgen.draw.text.markup import Span
from kitgen.draw.text.paragraph import Paragraph
from kitgen.draw.text.typesetter import Type, Typesetter
from kitgen.words import Words

_HEADINGS_FONT = "headings"
# Looking for a similar heading is slow.
_MOST_GUESSES = 50
# What was meant to be in `{{ }}`, and lacks a brace or two.
_HALF_A_TAG = re.compile(
    r"""\{(?<![{\\]\{)(\s*(?:(?:values|game|words)\.\w|\w+\(["“‘']|\w+[.(](?=[^{}]*\}\}))[^{}\0]{0,200})\}\}?""", re.I
)


@dataclass
class Document:
    """It can be set at any width. `find_picture` raises Invalid for one that cannot be had.

    A document that `gets_contents` drops its own table of contents. One that `quotes` shows others' texts as they
    were typed, such as a card's before a misspelt `{name}` in it was put right.
    """

    tree: InitVar[Tree]
    problems: Problems
    typesetter: Typesetter
    words: Words
    find_picture: Callable[[str], Picture]
    gets_contents: bool = False
    quotes: bool = False
    failed: set[Block] = field(default_factory=set)
    _paragraphs: dict[tuple[Block, bool, tuple[int, ...]], Paragraph] = field(default_factory=dict)
    _markers: dict[Span, Paragraph] = field(default_factory=dict)

    def __post_init__(self, tree: Tree) -> None:
        self.place, self.subtitle = tree.place, tree.subtitle
        illustrator = Illustrator(self.problems, self.find_picture, self.typesetter, not tree.is_alone)
        self.blocks = Tidier(illustrator, self.words).blocks(tree.blocks)
        self.targets = Targets(self.blocks)
        self._title = take_title(self.blocks, tree.is_alone)
        self.title = " ".join(self._title.text.split()) if self._title else ""
        if self.gets_contents and (contents := own_contents(self.blocks, self.targets, self._top_level())):
            self.problems.note("contents", "this table of contents gives way to kitgen's own", contents[0].place)
            start = self.blocks.index(contents[0])
            del self.blocks[start : start + len(contents)]
        self.top_level = self._top_level()
        self.blocks = with_notes_in_chapters(self.blocks, self.top_level)
        self.headings_font = _HEADINGS_FONT if _HEADINGS_FONT in self.typesetter.families else "body"
        is_such_a_language = direction.is_right_to_left_language(self.typesetter.language)
        self.from_the_right = reads_leftwards(self.blocks, 0.1 if is_such_a_language else 0.5)
        self.linked = set(self._linked())

    def _top_level(self) -> int:
        return min((block.number for block in self.blocks if block.kind == "heading"), default=1)

    def _linked(self) -> Iterator[Block]:
        """The blocks whose page numbers are printed."""
        broken = 0
        for item in (item for block in self.blocks for inner in block.walk() for item in inner.inlines):
            if not isinstance(item, PageOf):
                continue
            if target := self.targets.find(item.target):
                yield target
            elif item.is_needed and item.target.lower() not in ("#", "#top"):
                headings = self.targets.headings if (broken := broken + 1) <= _MOST_GUESSES else ()
                near = closest(item.target[1:].replace("-", " "), (block.text for block in headings))
                hint = f"did you mean {quoted(near)}?" if near else "name a heading, as in [Combat](#combat)"
                message = f"this link leads to {quoted(item.target)}, and there is no such heading"
                self.problems.warn("broken-link", message, item.place, hint)

    def _spans(self, block: Block, pages: Mapping[Block, int]) -> Iterator[Span]:
        for item in block.inlines:
            if isinstance(item, Span):
                yield item
            elif not isinstance(item, PageOf):
                raise Invalid("a figure or page break must stand by itself", "put a blank line before and after it")
            elif (target := self.targets.find(item.target)) and target in pages:
                text = self.words("see_page", number=pages[target]).replace(" ", "\xa0")
                yield item.style._replace(text=str(pages[target]) if item.is_bare else f" {text}")

    def paragraph(self, block: Block, pages: Mapping[Block, int], is_title: bool = False) -> Paragraph:
        """`pages` has the page numbers that its links print. A title is bold, and in one colour."""
        found = [self.targets.find(item.target) for item in block.inlines if isinstance(item, PageOf)] if pages else []
        numbers = tuple([pages.get(target, 0) for target in found if target]) if found else ()
        if (composed := self._paragraphs.get((block, is_title, numbers))) is None:
            composed = self._paragraphs[block, is_title, numbers] = self._composed(block, pages, is_title)
            if not any(numbers):  # Each paragraph is first set without page numbers.
                self.report(composed, block.place)
        return composed

    def _composed(self, block: Block, pages: Mapping[Block, int], is_title: bool) -> Paragraph:
        spans = list(self._spans(block, pages))
        if is_title:
            spans = [span._replace(bold=True, color=None) for span in spans]
        base = Type(self.headings_font if block.kind == "heading" else "body", is_title)
        composed = self.typesetter.compose_spans(spans, base, "none" if is_title else "mark")
        for half in _HALF_A_TAG.finditer("".join(["\0" if span.literal else span.text for span in spans])):
            hint = f"write {{{{ {half[1].strip()} }}}}, with two braces at each end; to print it, put \\ before it"
            fault = Fault("error", "as-typed", f"{quoted(half[0], 40)} would print as typed", hint)
            composed.faults = [fault, *(one for one in composed.faults if one.same != half[1])]
        if self.quotes:
            composed.faults = [fault for fault in composed.faults if fault.code not in ("unknown-name", "as-typed")]
        return composed

    def marker(self, text: str, is_raised: bool) -> Paragraph:
        """A list's bullet or number. The same few come again and again."""
        span = Span(text, bold=True, superscript=is_raised)
        if span not in self._markers:
            self._markers[span] = self.typesetter.compose_spans([span], Type(bold=True))
        return self._markers[span]

    def report(self, paragraph: Paragraph, place: Place) -> None:
        for fault in paragraph.faults:
            self.problems.add(fault.at(place, "this paragraph"), fault.same or None)


@dataclass
class Setting:
    """One setting of a document, which is repeated until the page numbers in its links are right.

    No word gets less room than it had in an earlier round, so the rounds cannot swing between two layouts for ever.
    """

    document: Document
    pages: Mapping[Block, int] = field(default_factory=dict)
    # The slices of the blocks that have no such link, which every round would set alike.
    settled: dict[Block, Sequence[Slice]] = field(default_factory=dict)
    _earlier: dict[Block, Paragraph] = field(default_factory=dict)

    def paragraph(self, block: Block, is_title: bool = False) -> Paragraph:
        composed = self.document.paragraph(block, self.pages, is_title)
        if self.pages and any(isinstance(item, PageOf) for item in block.inlines):
            composed = self._earlier[block] = _no_narrower(composed, self._earlier.get(block, composed))
        return composed


def _no_narrower(paragraph: Paragraph, earlier: Paragraph) -> Paragraph:
    if [len(line.words) for line in paragraph.blocks] != [len(line.words) for line in earlier.blocks]:
        return paragraph
    lines = [
        line._replace(
            words=[
                replace(word, advance=old.advance, width=old.width) if old.width > word.width else word
                for word, old in zip(line.words, before.words, strict=True)
            ]
        )
        for line, before in zip(paragraph.blocks, earlier.blocks, strict=True)
    ]
    return Paragraph(lines, paragraph.faults, paragraph.line_height)


def reads_leftwards(blocks: Iterable[Block], share: float = 0.5) -> bool:
    """Whether more than this share of their words are in a script that runs from the right."""
    text = " ".join(block.text for block in blocks)
    words = [word for word in text.split() if any(map(str.isalpha, word))] if direction.has_right_to_left(text) else []
    return sum(map(direction.has_right_to_left, words)) > share * len(words)
