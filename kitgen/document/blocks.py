"""Sets a document's headings, paragraphs, lists, call-outs and figures as slices."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import zip_longest

from markdown_it.tree import SyntaxTreeNode

from kitgen import color, limits
from kitgen.diagnostics import Invalid, quoted
from kitgen.document.markdown import Document
from kitgen.document.slices import Figure, Slice, Switch, Theme, spaced, stacked, tie_ends
from kitgen.document.tables import set_table
from kitgen.frame import PT, Frame, Item, Placed, Rect, Shape, rule
from kitgen.text.lines import set_rows
from kitgen.text.paragraph import LINE_BOX, Paragraph, height_of
from kitgen.text.typesetter import Type

_LEADING = 1.36

_HEADING_SCALE = (1.55, 1.15, 1.0)

COLUMN_GAP = 6


def set_runs(document: Document, width: float, theme: Theme) -> list[tuple[int, list[Slice]]]:
    """The document as runs of slices, each with its number of columns. 0 columns is a page break."""
    runs: list[tuple[int, list[Slice]]] = [(1, [])]
    for node, following in zip_longest(document.blocks, document.blocks[1:]):
        inserts, slices = [], None
        # A document is set at several sizes, and a block that fails need be reported only once.
        if id(node) not in document.failed:
            with document.problems.catching(document.place(node)):
                inserts = document.lone_inserts(node)
                for switch in (item for item in inserts if isinstance(item, Switch)):
                    runs += [(switch.columns, [])] if switch.columns else [(0, []), (runs[-1][0], [])]
                slices = _Setter(document, (width - COLUMN_GAP * (runs[-1][0] - 1)) / runs[-1][0], theme).block(node)
        if slices is None:
            document.failed.add(id(node))
            gap = document.typesetter.label(document.words("left_out"), 0, 0, width, theme.size, color.ALARM, bold=True)
            slices = [Slice(Frame(width, 5, gap), 2)]
        so_far = runs[-1][1]
        leads_in = node.type == "paragraph" and following and following.type not in ("paragraph", "heading")
        if leads_in and not inserts and 0 < len(slices) < 3 and so_far and so_far[-1].heading:
            slices[-1] = slices[-1]._replace(keep=True)  # A heading and a mere lead-in must not end a page.
        so_far += [piece._replace(opens_block=index == 0) for index, piece in enumerate(slices)]
    return runs


@dataclass
class _Setter:
    document: Document
    width: float
    theme: Theme

    @property
    def em(self) -> float:
        return self.theme.size * PT

    def narrower(self, by: float) -> "_Setter":
        return _Setter(self.document, self.width - by, self.theme)

    def blocks(self, nodes: Sequence[SyntaxTreeNode]) -> list[Slice]:
        return [piece for node in nodes for piece in self.block(node)]

    def block(self, node: SyntaxTreeNode) -> list[Slice]:
        if inserts := self.document.lone_inserts(node):
            return [piece for item in inserts if isinstance(item, Figure) for piece in self.figure(item, node)]
        if node.type == "heading":
            return self.heading(node)
        if node.type in ("bullet_list", "ordered_list"):
            return spaced(self.listing(node), self.em * 0.5)
        if node.type == "blockquote":
            return self.callout(node)
        if node.type == "table":
            rows = [row.children for part in node.children for row in part.children]
            self.document.check_cells(rows)
            aligns = [str(cell.attrs.get("style", "left")).rpartition(":")[2] for cell in rows[0]]
            cells = [[self.document.paragraph(cell, bold=index == 0) for cell in row] for index, row in enumerate(rows)]
            return self.padded(set_table(cells, aligns, self.width, self.theme))
        if node.type == "hr":
            return self.padded(
                [Slice(Frame(self.width, 0.3, [rule(0, 0, self.width, 0, color.NAMED["silver"], 0.25)]))]
            )
        lines = self.lines(self.document.paragraph(node), self.theme.size)
        if lines and node.children and node.children[0].content.endswith(":"):
            lines[-1] = lines[-1]._replace(keep=True)
        return spaced(lines, self.em * (0.25 if node.hidden else 0.6))

    def padded(self, slices: list[Slice]) -> list[Slice]:
        """With more room above and below than a paragraph has."""
        if slices:
            last = slices[-1].frame
            slices[-1] = slices[-1]._replace(frame=Frame(last.width, last.height + self.em * 0.35, last.items))
        return spaced(slices, self.em * 0.75)

    def lines(
        self, paragraph: Paragraph, size: float, ink: str = color.INK, align: str = "left", leading: float = _LEADING
    ) -> list[Slice]:
        word = paragraph.widest_word()
        while word.width * size * PT > self.width:
            if size <= 6:
                raise Invalid(
                    f"the word {quoted(word.text.strip())} is wider than the page's text", "shorten it", "misfit"
                )
            size = max(size - 0.5, 6)
        if any(fault.level == "error" for fault in paragraph.faults):
            ink = color.ALARM
        rows = paragraph.rows(self.width, size)
        slices = []
        for index, row in enumerate(rows):
            space = (leading - LINE_BOX + row.gaps - rows[index - 1].gaps) * size * PT if index else 0
            slices.append(
                Slice(
                    Frame(self.width, height_of([row], size), set_rows([row], 0, 0, self.width, size, ink, align)),
                    space,
                )
            )
        return tie_ends(slices)

    def heading(self, node: SyntaxTreeNode) -> list[Slice]:
        level = min(max(int(node.tag[1]) - self.document.top_level, 0), 2)
        paragraph = self.document.paragraph(node, bold=True)
        ink = color.readable(self.theme.color) if level < 2 else color.INK
        scale = _HEADING_SCALE[level] if self.width > 100 else min(_HEADING_SCALE[level], 1.3)
        items, height = stacked(self.lines(paragraph, self.theme.size * scale, ink, leading=1.2))
        if level == 0:
            height += 1.2
            items.append(Shape(Rect(0, height - 0.4, self.width, 0.4), color.mix(self.theme.color, color.WHITE, 0.55)))
        heading = (paragraph.text, level) if level < 2 else None
        return [Slice(Frame(self.width, height, items), self.em * (1.6, 1.1, 0.9)[level], True, heading=heading)]

    def listing(self, node: SyntaxTreeNode) -> list[Slice]:
        first = int(node.attrs.get("start", 1))
        numbered = node.type == "ordered_list"
        indent = self.em * (0.9 + 0.6 * len(str(first + len(node.children) - 1)) if numbered else 1.2)
        ink, slices = color.readable(self.theme.color), []
        for number, entry in enumerate(node.children, first):
            inner = self.narrower(indent).blocks(entry.children) or [Slice(Frame(0, self.em))]
            mark = self.document.typesetter.label(
                f"{number}." if numbered else "•", 0, 0, indent, self.theme.size, ink, bold=True
            )
            for index, piece in enumerate(inner):
                items = [*(mark if index == 0 else ()), Placed(piece.frame, indent)]
                slices.append(
                    piece._replace(frame=Frame(self.width, piece.frame.height, items), header=None, floats=False)
                )
        return tie_ends(slices)

    def callout(self, node: SyntaxTreeNode) -> list[Slice]:
        pad, bar = self.em * 0.7, 1.1
        inner = self.narrower(2 * pad + bar).blocks(node.children)
        slices = []
        for start in range(0, len(inner), 16):  # A long call-out may break between such stretches.
            items, bottom = stacked(inner[start : start + 16], bar + pad, pad * 0.8)
            area = Rect(0, 0, self.width, bottom + pad * 0.8)
            ground = [
                Shape(area, color.mix(self.theme.color, color.WHITE, 0.91)),
                Shape(area._replace(width=bar), self.theme.color),
            ]
            slices.append(Slice(Frame(area.width, area.height, [*ground, *items])))
        return self.padded(slices)

    def figure(self, figure: Figure, node: SyntaxTreeNode) -> list[Slice]:
        frames, gap = figure.draw(self.width), 3
        limits.enforce(len(frames), limits.DOCUMENT_LINES // 20, "cards in a figure")
        slices = []
        for row in _in_rows(frames, self.width / 0.62, gap):
            total = sum(frame.width for frame in row)
            scale = min((self.width - gap * (len(row) - 1)) / total, 1)
            x, items = (self.width - total * scale - gap * (len(row) - 1)) / 2, list[Item]()
            for frame in row:
                items.append(Placed(frame, x, 0, 0, scale))
                x += frame.width * scale + gap
            slices.append(Slice(Frame(self.width, max(frame.height for frame in row) * scale, items), gap))
        if figure.caption and slices:
            caption = self.document.typesetter.compose(figure.caption, Type(italic=True))
            self.document.report(caption, self.document.place(node))
            items, height = stacked(
                [slices[-1], *spaced(self.lines(caption, self.theme.size - 1, color.GREY, "center", 1.2), 1.8)]
            )
            slices[-1] = Slice(Frame(self.width, height, items), gap, floats=len(slices) == 1)
        return self.padded(slices)


def _in_rows(frames: Sequence[Frame], width: float, gap: float) -> list[Sequence[Frame]]:
    """Rows as even as they can be, so that all are scaled alike."""
    if not frames:
        return []
    most = max(int((width + gap) / (max(frame.width for frame in frames) + gap)), 1)
    each = -(-len(frames) // -(-len(frames) // most))
    return [frames[start : start + each] for start in range(0, len(frames), each)]
