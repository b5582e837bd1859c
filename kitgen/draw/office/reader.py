"""Reads a Word or LibreOffice document into a tree of blocks."""

from collections import Counter
from collections.abc import Sequence
from itertools import groupby
from pathlib import Path

from kitgen.diagnostics import Place, Problem, Problems
from kitgen.draw.document.notes import listed_notes, note_mark
from kitgen.draw.document.slices import COLUMN_BREAK, Switch
from kitgen.draw.document.tree import Block, Tree
from kitgen.draw.office.headings import CHAPTER, TITLE, has_words, with_chapters, with_headings
from kitgen.draw.office.inline import LINE, InlineReader
from kitgen.draw.office.lists import Nest, Numbers, typed_mark
from kitgen.draw.office.neighbours import tidied, with_asides
from kitgen.draw.office.outline import (
    once,
    with_places,
    with_typed_contents,
    with_typed_rules,
    without_bare_page,
    without_contents,
    without_grounds,
    without_title_page,
)
from kitgen.draw.office.pictures import AS_A_PICTURE, OwnPictures
from kitgen.draw.office.tables import grounds, has_header, unwrapped
from kitgen.draw.office.tabs import with_typed_tables
from kitgen.draw.office.templates import Expand, filled, without_long_comments
from kitgen.draw.text.markup import Span
from kitgen.read.office.file import read_office
from kitgen.read.office.model import (
    Box,
    Break,
    Filled,
    Floating,
    Item,
    Note,
    Paragraph,
    Part,
    Picture,
    Run,
    Table,
    paragraphs,
)
from kitgen.read.source.files import shown

# More columns would be too narrow in the booklet.
_MOST_COLUMNS = 2
# In characters: lines no longer than this, with no empty one between them, belong together.
_SHORT = 70
_LABEL = 30
# In mm: the widest picture that has text beside it.
_BESIDE = 95


def read_office_document(path: Path, expand: Expand, pictures: OwnPictures, is_alone: bool, problems: Problems) -> Tree:
    (text, had_grounds), start = without_grounds(read_office(path)), Place(shown(path))
    if had_grounds:
        problems.note("page-ground", "the picture behind the text of several pages is not printed", start)
    blocks, made = without_contents(list(with_typed_rules(list(unwrapped(without_long_comments(text.blocks))))))
    blocks, typed = without_contents(with_typed_contents(with_headings(blocks)))
    for line in paragraphs(with_places([*made, *typed], start.file)):
        problems.note("contents", "this table of contents gives way to kitgen's own", line.place)
    blocks = with_chapters(without_bare_page(without_title_page(blocks)))
    worded = [block for block in blocks if isinstance(block, Paragraph) and has_words(block)]
    title = next((block for block in worded if block.level == TITLE), None)
    below = worded[worded.index(title) + 1 :][:1] if title and is_alone else []
    subtitle = next((one for one in below if one.role == "subtitle" and _is_a_plain_line(one)), None)
    margins = list(once(text.margins, title.text if title else "", path.stem))
    ending = [Paragraph((Break("rule"),)), *margins] if margins else []
    parts = with_places([block for block in (*blocks, *ending) if block is not subtitle], start.file)
    _refuse_labels(parts, problems)
    for place in dict.fromkeys(one.place for one in paragraphs(parts) if one.has_unseen):
        message = "text here has the colour of its background, so it is hidden and not printed"
        problems.note("unseen-text", message, place, "to print it, give it another colour")
    reader = _Reader(parts, pictures, is_alone, problems)
    found = reader.blocks(filled(parts, expand, is_alone, problems), is_top=True)
    found.sort(key=lambda block: not (block.kind == "heading" and block is reader.title))
    return Tree([*found, *listed_notes(reader.notes, start)], start, is_alone, subtitle.text if subtitle else "")


def _is_a_plain_line(paragraph: Paragraph) -> bool:
    return len(paragraph.text) <= _SHORT and all(isinstance(item, Run) for item in paragraph.items)


def _refuse_labels(parts: Sequence[Part], problems: Problems) -> None:
    """Three or more small text boxes with no text between them say what they do by where they stand."""
    count, place = 0, None
    for paragraph in (part for part in parts if isinstance(part, Paragraph)):
        boxes = [item for item in paragraph.items if isinstance(item, Box)]
        count, place = (0, paragraph.place) if has_words(paragraph) or not count else (count, place)
        count += sum(sum(len(one.text) for one in paragraphs(box.blocks)) <= _LABEL for box in boxes)
        if boxes and count > 2:
            message = "these text boxes make a drawing, and kitgen cannot keep them in their places"
            problems.add(Problem("error", "misfit", message, place, AS_A_PICTURE))


class _Reader:
    def __init__(self, parts: Sequence[Part], pictures: OwnPictures, is_alone: bool, problems: Problems) -> None:
        inks = Counter[str]()
        for run in (item for one in paragraphs(parts) for item in one.items if isinstance(item, Run)):
            inks[run.look.color] += len(run.text)
        self.inline = InlineReader(
            problems, pictures, self._note, is_alone, max(inks, key=inks.__getitem__, default="")
        )
        self.numbers, self.notes = Numbers(), list[list[Block]]()
        indents = Counter(one.indent for one in parts if isinstance(one, Paragraph) and one.items and not one.listed)
        self.margin = max(indents, key=indents.__getitem__, default=0)
        self.title: Block | None = None

    def _note(self, note: Note) -> Span:
        self.notes.append(own := [])
        mark = note_mark(len(self.notes), Span(""))
        own += self.blocks(note.blocks)
        return mark

    def blocks(self, parts: Sequence[Part], is_top: bool = False) -> list[Block]:
        """Only the text itself has headings and page breaks; not a cell, a box or a note."""
        nest, before = Nest(), None
        for part in with_typed_tables(parts) if is_top else parts:
            if isinstance(part, Table):
                nest.add(self._table(part))
            else:
                self._add(part, before, nest, is_top)
            before = part
        return list(with_asides(tidied(nest.blocks)))

    def _add(self, paragraph: Paragraph, before: Part | None, nest: Nest, is_top: bool) -> None:
        paragraph = paragraph._replace(indent=paragraph.indent - self.margin)
        mark = self.numbers.mark(paragraph.listed) if paragraph.listed else ""
        if not mark and not paragraph.level and not paragraph.align:
            mark, paragraph = typed_mark(paragraph)
        is_short = isinstance(before, Paragraph) and 0 < len(before.text.strip()) <= _SHORT and nest.ends_in_text
        for is_break, run in groupby(paragraph.items, lambda item: isinstance(item, Break)):
            items = list(run)
            if is_break:
                nest.add([one for item in items if isinstance(item, Break) for one in _break(item, paragraph, is_top)])
                continue
            above, own, below = self._content(paragraph._replace(items=tuple(items)), mark, is_top)
            is_beside, is_heading = any(one.kind == "aside" for one in above), any(one.kind == "heading" for one in own)
            for block in own:
                block.is_tight = bool(mark) or (is_short and len(paragraph.text) <= _SHORT)
            if is_heading:
                nest.add([*own, *above, *below] if is_beside else [*above, *own, *below])
            elif mark and own:
                first = with_asides([*above, *own]) if is_beside else [*own, *above]
                nest.add_item(mark, [*first, *below], paragraph)
                mark = ""
            else:
                nest.add([*above, *own, *below], paragraph.indent)
        if paragraph.bookmarks and not has_words(paragraph):
            nest.add([Block("text", paragraph.place, anchors=list(paragraph.bookmarks))], paragraph.indent)

    def _content(self, paragraph: Paragraph, mark: str, is_top: bool) -> tuple[list[Block], list[Block], list[Block]]:
        """What floats above or beside it, its own blocks, and what floats below it."""
        place, inlined, floating, below = paragraph.place, list[Item](), list[Picture](), list[Block]()
        for item in paragraph.items:
            if isinstance(item, Box):
                inner = self.blocks(item.blocks)
                has_picture = any(isinstance(one, Picture) for p in paragraphs(item.blocks) for one in p.items)
                below.append(Block("group" if has_picture else "callout", place, inner))
            elif isinstance(item, Filled) and isinstance(item.content, list):
                below += item.content
            elif isinstance(item, Picture) and item.floating and item.height > LINE:
                floating.append(item)
            else:
                inlined.append(item)
        figure = Block("text", place, inlines=[self.inline.picture(picture, place, LINE) for picture in floating])
        above = []
        side, is_above, _ = (floating and floating[0].floating) or Floating()
        if side and sum(picture.width for picture in floating) <= _BESIDE and is_top:
            above.append(Block("aside", place, [figure], style=side))
        elif is_above:
            above.append(figure)
        elif floating:
            below.insert(0, figure)
        return above, self._own(paragraph._replace(items=tuple(inlined)), mark, is_top), below

    def _own(self, paragraph: Paragraph, mark: str, is_top: bool) -> list[Block]:
        place, items = paragraph.place, list(paragraph.items)
        if all(isinstance(item, Run) and not item.text.strip() for item in items):
            return []
        inlines = self.inline.read(items, place, bool(paragraph.level and is_top))
        block = Block("text", place, inlines=inlines, align=paragraph.align)
        block.anchors += paragraph.bookmarks
        if paragraph.level and is_top:
            block.inlines[:0] = [Span(f"{mark} ", literal=True)] * (mark not in ("", "•") and "{" not in mark)
            block.inlines = [one._replace(underline=False) if isinstance(one, Span) else one for one in block.inlines]
            block.kind, block.number, block.align = "heading", paragraph.level, ""
            if paragraph.level == TITLE:
                self.title, block.number = self.title or block, CHAPTER if self.title else TITLE
        elif paragraph.role in ("caption", "subtitle"):
            block.inlines = [one._replace(italic=True) if isinstance(one, Span) else one for one in block.inlines]
        block.is_title = bool(paragraph.level and not is_top)
        block.is_boxed = paragraph.role == "quote"
        return [block]

    def _table(self, table: Table) -> list[Block]:
        """A table of one cell is a box."""
        place = next((one.place for one in paragraphs([table])), Place(""))
        if [len(row) for row in table.rows] == [1]:
            return [Block("callout", place, self.blocks(table.rows[0][0].blocks))]
        rows, is_headed = [], bool(table.rows) and has_header(table)
        paints = grounds(table.rows[is_headed:])
        for index, row in enumerate(table.rows):
            cells = []
            for cell in row:
                align = next((one.align for one in paragraphs(cell.blocks) if one.items), "")
                block = Block("cell", place, self.blocks(cell.blocks), align=align, across=cell.across, down=cell.down)
                block.is_title, block.style = is_headed and not index, paints.get(cell.fill, "")
                cells.append(block)
            rows.append(Block("row", place, cells))
        return [Block("table", place, rows)]


def _break(item: Break, paragraph: Paragraph, is_top: bool) -> list[Block]:
    if item.kind == "rule":
        return [Block("rule", paragraph.place)]
    switch = COLUMN_BREAK if item.kind == "column" else Switch(min(item.columns, _MOST_COLUMNS))
    return [Block("inserts", paragraph.place, inlines=[switch])] * is_top
