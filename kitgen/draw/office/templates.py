"""Fills in a document's `{{ }}` and `{% %}`.

Jinja2 gets only the tags, each on a line of its own, and between them a number for each piece of the document.
So it never sees the designer's text, and what it gives back can be put together again.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import accumulate
from typing import Any, NamedTuple

from kitgen import limits
from kitgen.diagnostics import KitgenError, Place, Problem, Problems, failure
from kitgen.draw.markdown.reader import read_markdown
from kitgen.draw.markdown.source import Source
from kitgen.read.office.model import (
    Box,
    Cell,
    Filled,
    Item,
    Look,
    Note,
    Paragraph,
    Part,
    Run,
    Table,
    joined,
    paragraphs,
)
from kitgen.read.office.tags import TAG, straightened
from kitgen.read.template.document import Expanded
from kitgen.read.template.foreign import WITHOUT_DATA

Expand = Callable[[str, Problems], Expanded]
_PIECE = re.compile("\ufdd4([0-9]{1,9})\ufdd5")
_INSERT = re.compile("\ufdd0([0-9]{1,9})\ufdd1")
_STATEMENT = re.compile(r"\{%[-+]?\s*(\w*)")
_END = "end"
_COMMENT_START = re.compile(r"(?<!\\)\{#(?!\})(?!(?:(?!\{#).)*#\})", re.S)
_COMMENT_SIGN = re.compile(r"\{#(?!\})|(?<!\{)#\}")
_OPEN_QUOTE = re.compile(r'(?:"(?:\\.|[^"\\])*+"|[^"“”„«»\'‘’‚])*+.', re.S)


class _Tag(NamedTuple):
    text: str
    look: Look
    place: Place

    @property
    def statement(self) -> str:
        return found[1] if (found := _STATEMENT.match(self.text)) else ""


class _Start(NamedTuple):
    """Of a paragraph, a table, a cell, a box or a note; or with None, of a row."""

    of: Paragraph | Table | Cell | Box | Note | None


def without_long_comments(blocks: Sequence[Part]) -> tuple[Part, ...]:
    """Those that end in a later paragraph of the same text, cell or box. Jinja2 takes out the others."""

    def within(block: Part) -> Part:
        if isinstance(block, Table):
            rows = (
                tuple(cell._replace(blocks=without_long_comments(cell.blocks)) for cell in row) for row in block.rows
            )
            return block._replace(rows=tuple(rows))
        items = (
            type(one)(without_long_comments(one.blocks)) if isinstance(one, Box | Note) else one for one in block.items
        )
        return block._replace(items=tuple(items))

    done: list[Part] = []
    start = None
    for block in map(within, blocks):
        if isinstance(block, Paragraph) and (sign := _COMMENT_SIGN.search(block.text)):
            if start is not None and sign[0] == "#}" and isinstance(first := done[start], Paragraph):
                before, block = first.split(_COMMENT_START, 1)[0], block.split(_COMMENT_SIGN, 1)[1]
                done[start:], start = [] if _is_silent(before.items) else [before], None
                if _is_silent(block.items):
                    continue
            start = len(done) if _COMMENT_START.search(block.text) else None
        done.append(block)
    return tuple(done)


def filled(blocks: Sequence[Part], expand: Expand, is_alone: bool, problems: Problems) -> Sequence[Part]:
    writer = _Writer(WITHOUT_DATA if is_alone else TAG)
    if not writer.has_tags(blocks):
        return blocks
    pieces = list(writer.blocks(blocks))
    tags = [piece for piece in pieces if isinstance(piece, _Tag)]
    for tag in tags:
        if not tag.text.startswith("{#") and _OPEN_QUOTE.match(tag.text):
            raise failure("template", "a quotation mark is missing here", tag.place, 'put one at each end, as in "Imp"')
    text = "".join(
        f"\ufdd4{number}\ufdd5" + (f"\n{piece.text}" if isinstance(piece, _Tag) else "")
        for number, piece in enumerate(pieces)
    )

    def placed(problem: Problem) -> Problem:
        place = problem.place
        if place and place.line and place.file == tags[0].place.file:
            return replace(problem, place=tags[min(max(place.line - 2, 0), len(tags) - 1)].place)
        return problem

    found = Problems()
    try:
        expanded = expand(text, found)
    except KitgenError as error:
        raise KitgenError(*map(placed, error.problems)) from None
    finally:
        problems.extend(map(placed, found))
    return _assembled(expanded, pieces, problems, tags[0].place)


@dataclass
class _Writer:
    """Takes a document apart. What holds no tag stays in one piece."""

    tag: re.Pattern[str]

    def has_tags(self, blocks: Iterable[Part]) -> bool:
        return any("{" in (text := one.text) and self.tag.search(text) for one in paragraphs(blocks))

    def blocks(self, blocks: Iterable[Part]) -> Iterator[object]:
        for block in blocks:
            if not self.has_tags([block]):
                yield block
            elif isinstance(block, Table):
                yield from (_Start(block), *(piece for row in block.rows for piece in self._row(row)), _END)
            elif _is_silent(items := list(self._items(block))):
                yield from (item for item in items if isinstance(item, _Tag))
            elif any(isinstance(item, _Tag) and item.statement == "include" for item in items):
                raise failure("template", "an include must stand by itself", block.place, "give it its own paragraph")
            else:
                _check_closed(items, "paragraph", may_be_open=True)
                yield from (_Start(block), *items, _END)

    def _row(self, row: Sequence[Cell]) -> list[object]:
        """A row of nothing but statements is no row, so it can repeat those after it."""
        cells = [list(self.blocks(one for one in cell.blocks if one != Paragraph(()))) for cell in row]
        inner = [piece for cell in cells for piece in cell if not (isinstance(piece, Paragraph) and not piece.items)]
        if inner and all(isinstance(piece, _Tag) and piece.statement != "include" for piece in inner):
            return inner
        pieces: list[object] = [_Start(None)]
        for cell, own in zip(row, cells, strict=True):
            _check_closed(own, "cell")
            pieces += (_Start(cell), *own, _END)
        return [*pieces, _END]

    def _items(self, paragraph: Paragraph) -> Iterator[object]:
        """A tag looks like its first sign, however many runs it has."""
        text = paragraph.text
        found, done = list(self.tag.finditer(text))[::-1], 0
        ends = accumulate(len(item.text) if isinstance(item, Run) else 0 for item in paragraph.items)
        for item, end in zip(paragraph.items, ends, strict=True):
            if isinstance(item, Box | Note):
                _check_closed(inner := list(self.blocks(item.blocks)), "text box or footnote")
                yield from (_Start(item), *inner, _END)
            elif not isinstance(item, Run):
                yield item
            while isinstance(item, Run) and done < end:
                if found and found[-1].start() == done:
                    tag = found.pop()
                    yield _Tag(straightened(tag[0]), item.look, paragraph.place)
                    done = tag.end()
                else:
                    start, done = done, min(found[-1].start(), end) if found else end
                    yield Run(text[start:done], item.look)


def _is_silent(items: Sequence[object]) -> bool:
    return all(
        not item.text.startswith("{{") if isinstance(item, _Tag) else isinstance(item, Run) and not item.text.strip()
        for item in items
    )


def _check_closed(pieces: Sequence[object], what: str, may_be_open: bool = False) -> None:
    tags = [
        piece for piece in pieces if isinstance(piece, _Tag) and piece.statement.removeprefix(_END) in ("for", "if")
    ]
    if sum(-1 if tag.statement.startswith(_END) else 1 for tag in tags):
        whole = "paragraph" if may_be_open else "row" if what == "cell" else ""
        hint = f"to repeat or leave out whole {whole}s, give each of the two tags a {whole} of its own" * bool(whole)
        message = f"a for or if that starts in this {what} must end in it, and the other way round"
        raise failure("template", message, tags[0].place, hint or "put both tags inside it")


@dataclass
class _Open:
    of: Paragraph | Table | Cell | Box | Note | None
    content: list[Any] = field(default_factory=list)

    def closed(self) -> object:
        if isinstance(self.of, Paragraph):
            return self.of._replace(items=joined(self.content))
        if isinstance(self.of, Table):
            return self.of._replace(rows=tuple(self.content))
        return self.of._replace(blocks=tuple(self.content)) if self.of else tuple(self.content)

    def takes(self, piece: object) -> bool:
        kinds = {Paragraph: Item, Table: tuple, type(None): Cell}.get(type(self.of), Paragraph | Table)
        return type(piece) is tuple if kinds is tuple else isinstance(piece, kinds)  # type: ignore[arg-type]


def _assembled(expanded: Expanded, pieces: Sequence[object], problems: Problems, place: Place) -> list[Part]:
    stack, look, line, count = [_Open(Box(()))], Look(), 0, 0
    for index, text in enumerate(_PIECE.split(expanded.markdown)):
        new: list[object] = []
        if index % 2 == 0 and isinstance(stack[-1].of, Paragraph):
            new += _inserts(text.replace("\n", ""), expanded.inserts, look)
        elif index % 2 == 0 and text.strip():  # Outside any paragraph, it can only be a file that was included.
            source = Source(text, expanded.inserts, expanded.places[line : line + text.count("\n") + 1], problems)
            new.append(Paragraph((Filled(read_markdown(source).blocks),), place=place))
        elif index % 2 and int(text) < len(pieces):
            if isinstance(piece := pieces[int(text)], _Tag):
                look, place = piece.look, piece.place
            elif isinstance(piece, _Start):
                stack.append(_Open(piece.of))
            else:
                new.append(stack.pop().closed() if piece is _END and stack[1:] else piece)
                count += sum(1 for _ in paragraphs([piece])) if isinstance(piece, Paragraph | Table) else piece is _END
        line += text.count("\n")
        if not all(map(stack[-1].takes, new)) or len(stack) > limits.NESTING:
            hint = "give each of its tags a paragraph or a row of its own"
            raise failure("template", "this tag ends in another paragraph or cell than it starts in", place, hint)
        limits.enforce(count, 4 * limits.PARAGRAPHS, "paragraphs and cells from a template")
        stack[-1].content += new
    while stack[1:]:
        stack.pop()
    return stack[0].content


def _inserts(text: str, inserts: Sequence[object], look: Look) -> Iterator[Filled]:
    for index, part in enumerate(_INSERT.split(text)):
        if part and (index % 2 == 0 or int(part) < len(inserts)):
            yield Filled(inserts[int(part)] if index % 2 else part, look)
