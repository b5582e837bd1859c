"""Sets a document's headings, paragraphs, lists, call-outs and figures as slices."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import zip_longest

from kitgen import color, limits
from kitgen.diagnostics import Invalid, quoted
from kitgen.draw.document.code import set_code
from kitgen.draw.document.document import Document, Setting, reads_leftwards
from kitgen.draw.document.slices import (
    COLUMN_BREAK,
    ColumnRun,
    Figure,
    Slice,
    Switch,
    Theme,
    anchors_in,
    side_by_side,
    spaced,
    stacked,
    tie_ends,
)
from kitgen.draw.document.tables import Cell, set_table
from kitgen.draw.document.tree import Block, PageOf, list_mark
from kitgen.draw.frame import PT, Frame, Item, Placed, Rect, Shape, Text, rule
from kitgen.draw.text.lines import set_rows
from kitgen.draw.text.markup import Span
from kitgen.draw.text.paragraph import BASELINE, LINE_BOX, LINE_HEIGHT, Paragraph, widest, with_room
from kitgen.draw.text.typesetter import Type
from kitgen.progress import counting

COLUMN_GAP = 6
_ROOM_FOR_AN_ASIDE = 90
_LEADING = 1.36
_SLACK = 0.001
_HEADING_SCALE = (1.55, 1.15, 1.0)
# Each kind of call-out has an icon, since a grey printer shows no colour.
_CALLOUT_ICONS = {
    "note": "information_outline", "tip": "lightbulb_on_outline", "important": "alert_circle_outline",
    "warning": "alert_outline", "caution": "alert_octagon_outline", "example": "cards_outline",
}  # fmt: skip
_CALLOUT_COLORS = {"warning": color.NAMED["orange"], "caution": color.NAMED["red"]}
_RIGHT_TO_LEFT_MARK = "\u200f"


def set_runs(setting: Setting, width: float, theme: Theme) -> list[ColumnRun]:
    document = setting.document
    runs = [ColumnRun(1, [])]
    for block, following in zip_longest(counting("Setting paragraphs", document.blocks), document.blocks[1:]):
        slices = None
        for switch in (item for item in block.inlines if isinstance(item, Switch)):
            columns, so_far = runs[-1]
            if switch != COLUMN_BREAK:
                runs += [ColumnRun(count, []) for count in ([switch.columns] if switch.columns else [0, columns])]
            elif columns > 1 and so_far:
                so_far[-1] = so_far[-1]._replace(ends_column=True, keep=False)
        columns, so_far = runs[-1]
        # A document is set at several sizes, and a block that fails need be reported only once.
        if block in setting.settled:
            slices = list(setting.settled[block])
        elif block not in document.failed:
            with document.problems.catching(block.place):
                room = (width - COLUMN_GAP * (columns - 1)) / columns
                slices = _Setter(setting, room, theme, document.from_the_right).block(block)
                if document.linked and not any(isinstance(i, PageOf) for one in block.walk() for i in one.inlines):
                    setting.settled[block] = tuple(slices)
        if slices is None:
            document.failed.add(block)
            gap = document.typesetter.label(document.words("left_out"), 0, 0, width, theme.size, color.ALARM, bold=True)
            slices = [Slice(Frame(width, 5, gap), 2)]
        leads_in = block.kind == "text" and following and following.kind not in ("text", "heading", "inserts")
        if leads_in and 0 < len(slices) < 3 and so_far and so_far[-1].heading:
            slices[-1] = slices[-1]._replace(keep=True)  # A heading and a mere lead-in must not end a page.
        if slices:
            so_far += [slices[0]._replace(opens_block=True), *slices[1:]]
    return runs


@dataclass(frozen=True)
class _Setter:
    setting: Setting
    width: float
    theme: Theme
    from_the_right: bool

    @property
    def document(self) -> Document:
        return self.setting.document

    @property
    def em(self) -> float:
        return self.theme.size * PT

    def inside(self, block: Block, margins: float) -> "_Setter":
        """For what a list, a table or a call-out holds. It runs from the right as a whole, or not at all."""
        return _Setter(self.setting, self.width - margins, self.theme, self.from_the_right or reads_leftwards([block]))

    def blocks(self, blocks: Sequence[Block]) -> list[Slice]:
        return [piece for block in blocks for piece in self.block(block)]

    def block(self, block: Block) -> list[Slice]:
        slices = self.without_anchors(block)
        if slices and (block.anchors or block.kind in ("heading", "table")):
            inner = block.walk() if block.kind == "table" else [block]
            slices[0] = slices[0]._replace(anchors=(*slices[0].anchors, *inner))
        return slices

    def without_anchors(self, block: Block) -> list[Slice]:
        if block.kind == "inserts":
            return [piece for item in block.inlines if isinstance(item, Figure) for piece in self.figure(item, block)]
        if block.kind == "heading":
            return self.heading(block)
        if block.kind == "list":
            return spaced(self.listing(block), self.em * 0.5)
        if block.kind == "notes":
            return self.notes(block)
        if block.kind == "callout":
            return self.callout(block)
        if block.kind == "aside":
            return self.aside(block)
        if block.kind == "table":
            return self.padded(self.table(block))
        if block.kind == "code":
            code = self.document.paragraph(block, {})  # For what is wrong with its characters.
            is_red = code.has_errors or any(isinstance(span, Span) and span.color for span in block.inlines)
            ink = color.ALARM if is_red else color.INK
            return self.padded(set_code(block.text, self.width, self.theme.size - 1, ink, self.document.typesetter))
        if block.kind == "rule":
            line = rule(0, 0, self.width, 0, color.NAMED["silver"], 0.25)
            return self.padded([Slice(Frame(self.width, 0.3, [line]))])
        inside = replace(self, width=self.width - block.indent * self.em * 1.2) if block.indent else self
        lines = inside.lines(self.setting.paragraph(block), self.theme.size, align=block.align)
        if block.indent and not self.from_the_right:
            lines = [self.moved(line, self.width - inside.width) for line in lines]
        if lines and (block.is_title or block.ends_in_colon):
            lines[-1] = lines[-1]._replace(keep=True)
        return spaced(lines, self.em * (0.25 if block.is_tight and not block.is_title else 0.6))

    def moved(self, piece: Slice, x: float) -> Slice:
        return piece._replace(frame=Frame(self.width, piece.frame.height, [Placed(piece.frame, x)]))

    def padded(self, slices: list[Slice], more: float = 0) -> list[Slice]:
        """With more room above and below than a paragraph has."""
        if slices:
            last = slices[-1].frame
            slices[-1] = slices[-1]._replace(frame=Frame(last.width, last.height + self.em * (0.35 + more), last.items))
        return spaced(slices, self.em * (0.75 + more))

    def lines(
        self, paragraph: Paragraph, size: float, ink: str = color.INK, align: str = "", leading: float = _LEADING
    ) -> list[Slice]:
        while widest(rows := paragraph.rows(self.width, size)) * size * PT > self.width + _SLACK:
            if size <= 6:
                word = quoted(paragraph.widest_word().text.strip())
                raise Invalid(f"the word {word} is wider than the page's text", "shorten it", "misfit")
            size = max(size - 0.5, 6)
        if paragraph.has_errors:
            ink = color.ALARM
        align = align or ("right" if self.from_the_right else "")
        leading += paragraph.line_height - LINE_HEIGHT
        slices = []
        for index, row in enumerate(map(with_room, rows)):
            space = (leading - LINE_BOX + row.gaps - rows[index - 1].gaps) * size * PT if index else 0
            items = set_rows([row], 0, 0, self.width, size, ink, align)
            slices.append(Slice(Frame(self.width, items[0].box.height, items), space))
        if slices and (taller := (paragraph.line_height - LINE_HEIGHT) * size * PT):
            last = slices[-1].frame
            slices[-1] = slices[-1]._replace(frame=Frame(last.width, last.height + taller, last.items))
        return tie_ends(slices)

    def heading(self, block: Block) -> list[Slice]:
        level = min(max(block.number - self.document.top_level, 0), 2)
        paragraph = self.setting.paragraph(block, is_title=True)
        ink = color.readable(self.theme.color) if level < 2 else color.INK
        scale = _HEADING_SCALE[level] if self.width > 100 else min(_HEADING_SCALE[level], 1.3)
        items, height = stacked(self.lines(paragraph, self.theme.size * scale, ink, block.align, leading=1.2))
        if level == 0:
            height += 1.2
            items.append(Shape(Rect(0, height - 0.4, self.width, 0.4), color.mix(self.theme.color, color.WHITE, 0.55)))
        current = [item for item in block.inlines if not (isinstance(item, Span) and item.strike)]
        if current != block.inlines:  # In the contents, struck-out words would look current.
            paragraph = self.document.paragraph(replace(block, inlines=current), {}, is_title=True)
        heading = (paragraph.text, level) if level < 2 else None
        return [Slice(Frame(self.width, height, items), self.em * (1.6, 1.1, 0.9)[level], True, heading=heading)]

    def listing(self, block: Block) -> list[Slice]:
        marks = [
            item.style or list_mark(block.style, number) for number, item in enumerate(block.children, block.number)
        ]
        longest = max(1 if "{" in mark else len(mark) - 1 for mark in marks)
        indent = self.em * (0.9 + 0.6 * longest if longest else 1.2)
        inside, slices = self.inside(block, indent), []
        leftwards, ink = inside.from_the_right, color.readable(self.theme.color)
        for mark, item in zip(marks, block.children, strict=True):
            inner = inside.blocks(item.children) or [Slice(Frame(0, self.em))]
            inner[0] = inner[0]._replace(anchors=(*inner[0].anchors, item))
            text = _RIGHT_TO_LEFT_MARK + mark if leftwards and mark.endswith(".") else mark
            rows = self.document.marker(text, block.kind == "notes").rows(self.width, 1)
            marker = set_rows(
                rows, 0, _drop(inner[0].frame), self.width, self.theme.size, ink, "right" if leftwards else "left"
            )
            for index, piece in enumerate(inner):
                items = [*(marker if index == 0 else ()), Placed(piece.frame, 0 if leftwards else indent)]
                frame = Frame(self.width, piece.frame.height, items)
                slices.append(piece._replace(frame=frame, header=None, floats=False))
        return tie_ends(slices)

    def notes(self, block: Block) -> list[Slice]:
        """In smaller type, under a short line."""
        start = self.width * 0.75 * self.from_the_right
        line = Frame(self.width, 0.3, [rule(start, 0, self.width / 4, 0, color.GREY, 0.25)])
        small = replace(self, theme=replace(self.theme, size=max(self.theme.size - 1.5, 7)))
        return [Slice(line, self.em * 1.2, True), *spaced(small.listing(block), self.em * 0.4)]

    def aside(self, block: Block) -> list[Slice]:
        """Blocks that start below the picture have the whole width again."""
        figures = [item for first in block.children[:1] for item in first.inlines if isinstance(item, Figure)]
        if not figures or not block.children[1:] or self.width < _ROOM_FOR_AN_ASIDE:
            return self.blocks(block.children)
        picture, waiting = side_by_side(figures[0].draw(self.width * 0.45)), block.children[:0:-1]
        if picture.width > self.width / 2:
            return self.blocks(block.children)
        taken, is_left = picture.width + COLUMN_GAP / 1.5, block.style == "left"
        lines: list[Slice] = []
        while waiting and stacked(lines)[1] < picture.height:
            lines += replace(self, width=self.width - taken).block(waiting.pop())
        count = next((n for n in range(1, len(lines)) if stacked(lines[:n])[1] > picture.height), len(lines))
        items, height = stacked(lines[:count], taken * is_left)
        items.append(Placed(picture, 0 if is_left else self.width - picture.width))
        beside = Slice(Frame(self.width, max(height, picture.height), items), lines[0].space if lines else 0)
        below = [self.moved(line, taken * is_left) for line in lines[count:]]
        return [beside._replace(anchors=anchors_in(lines[:count])), *below, *self.blocks(waiting[::-1])]

    def callout(self, block: Block) -> list[Slice]:
        pad, bar = self.em * 0.7, 1.1
        inside, accent = self.inside(block, 2 * pad + bar), _CALLOUT_COLORS.get(block.style, self.theme.color)
        inner = inside.blocks(block.children[bool(block.style) :])
        if block.style:
            inner[:0] = inside.callout_title(block, color.readable(accent))
        slices, leftwards = [], inside.from_the_right
        for start in range(0, len(inner), 16):  # A long call-out may break between such stretches.
            stretch = inner[start : start + 16]
            items, bottom = stacked(stretch, pad if leftwards else bar + pad, pad * 0.8)
            area = Rect(0, 0, self.width, bottom + pad * 0.8)
            ground = [
                Shape(area, color.mix(accent, color.WHITE, 0.91)),
                Shape(area._replace(x=self.width - bar if leftwards else 0, width=bar), accent),
            ]
            slices.append(Slice(Frame(area.width, area.height, [*ground, *items]), anchors=anchors_in(stretch)))
        return self.padded(slices)

    def callout_title(self, callout: Block, ink: str) -> list[Slice]:
        size, indent = self.theme.size, self.em * 1.4
        icon = self.document.typesetter.compose(f"{{{_CALLOUT_ICONS.get(callout.style, 'message_text_outline')}}}")
        side, x = ("right", 0.0) if self.from_the_right else ("left", indent)
        title = self.setting.paragraph(callout.children[0], is_title=True)
        items, height = stacked(replace(self, width=self.width - indent).lines(title, size, ink), x)
        items += set_rows(icon.rows(self.width, size), 0, 0, self.width, size, ink, side)
        return [Slice(Frame(self.width, height, items))]

    def table(self, block: Block) -> list[Slice]:
        has_header = all(cell.is_title for cell in block.children[0].children)
        rows = [[self.cell(cell) for cell in row.children] for row in block.children]
        return set_table(rows, has_header, self.width, self.theme, self.inside(block, 0).from_the_right)

    def cell(self, block: Block) -> Cell:
        parts: list[Paragraph | Figure] = []
        for child in block.children:
            if child.kind == "text":
                parts.append(self.setting.paragraph(child, block.is_title))
            for figure in (item for item in child.inlines if isinstance(item, Figure) and child.kind == "inserts"):
                parts += [figure, self.caption(figure, child)] if figure.caption else [figure]
        return Cell(parts, block.align, block.across, block.down, block.style)

    def caption(self, figure: Figure, block: Block) -> Paragraph:
        caption = self.document.typesetter.compose(figure.caption, Type(italic=True))
        self.document.report(caption, block.place)
        return caption

    def figure(self, figure: Figure, block: Block) -> list[Slice]:
        frames, gap = figure.draw(self.width), 3
        limits.enforce(len(frames), limits.DOCUMENT_LINES // 20, "cards in a figure")
        slices = []
        for row in _in_rows(frames, self.width / 0.62, gap):
            total = sum(frame.width for frame in row)
            scale = min((self.width - gap * (len(row) - 1)) / total, 1)
            x, items = (self.width - total * scale - gap * (len(row) - 1)) / 2, list[Item]()
            for frame in row[::-1] if self.from_the_right else row:
                items.append(Placed(frame, x, 0, 0, scale))
                x += frame.width * scale + gap
            slices.append(Slice(Frame(self.width, max(frame.height for frame in row) * scale, items), gap))
        if figure.caption and slices:
            lines = self.lines(self.caption(figure, block), self.theme.size - 1, color.GREY, "center", 1.2)
            items, height = stacked([slices[-1], *spaced(lines, 1.8)])
            slices[-1] = Slice(Frame(self.width, height, items), gap, floats=len(slices) == 1)
        return self.padded(slices, 0.45 * figure.is_picture)


def _in_rows(frames: Sequence[Frame], width: float, gap: float) -> list[Sequence[Frame]]:
    """Rows as even as they can be, so that all are scaled alike."""
    if not frames:
        return []
    most = max(int((width + gap) / (max(frame.width for frame in frames) + gap)), 1)
    each = -(-len(frames) // -(-len(frames) // most))
    return [frames[start : start + each] for start in range(0, len(frames), each)]


def _drop(line: Frame) -> float:
    """By how much very tall letters have moved this line's baseline down."""
    text = next(iter(line.items), None)
    return text.lines[0].y - text.box.y - BASELINE * text.size * PT if isinstance(text, Text) else 0
