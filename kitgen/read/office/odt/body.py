"""Reads an ODT file's text, with its tracked changes accepted."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from urllib.parse import unquote

from kitgen import limits
from kitgen.read.office.model import (
    UNKNOWN_GROUND,
    Break,
    Cell,
    Floating,
    Item,
    Listed,
    Look,
    Note,
    PageNumber,
    Paragraph,
    Part,
    Picture,
    Run,
    Table,
    Text,
    changed,
    damaged,
    joined,
    paragraphs,
)  # fmt: skip
from kitgen.read.office.odt.drawings import SHAPES, Drawings
from kitgen.read.office.odt.styles import DEPTHS, Styles, ground_of
from kitgen.read.office.values import length, run, whole
from kitgen.read.source.packed import Packed
from kitgen.read.source.xml_file import NOTHING, Node, parse_xml

_ALIGNS = {"center": "center", "right": "right", "end": "right"}
_SIGNS = {"tab": "\t", "line-break": "\n", "s": " "}
_UNPRINTED = ("annotation", "ruby-text", "script", "number", "hidden-paragraph", "event-listeners")
_INDEXES = ("illustration-index", "table-index", "object-index", "user-index", "alphabetical-index", "bibliography")
_GROUPS = (*_INDEXES, "index-body", "index-title", "numbered-paragraph")
_ROW_GROUPS = ("table-header-rows", "table-rows", "table-row-group")
_PAGE = Paragraph((Break("page"),))


def read_odt(packed: Packed) -> Text:
    content, shared = (parse_xml(packed.parts.get(name, b"<none/>"), "") for name in ("content.xml", "styles.xml"))
    if (body := content.child("body", "text")) is NOTHING:
        raise damaged()
    deleted = {one.get("id") for one in body.child("tracked-changes").children if one.all("deletion")}
    masters = {page.get("name"): page for page in shared.child("master-styles").all("master-page")}
    reader = _Reader(packed, Styles(shared, content), deleted, masters)
    blocks = reader.body(body)
    if not reader.starts_with_a_master:
        blocks = (*reader.on_master("Standard"), *blocks)
    used = [masters.get(name, NOTHING) for name in reader.used]
    used += [masters.get(page.get("next-style-name"), NOTHING) for page in used]
    margins = {id(one): one for page in used for one in page.children if one.get("display") != "false"}
    in_margins = _Reader(packed, Styles(shared), deleted, {})
    around = (*reader.grounds, *(block for one in margins.values() for block in in_margins.blocks(one)))
    layouts = (reader.styles.node("page-layout", page.get("page-layout-name")) for page in used)
    grounds = {ground_of(layout.child("page-layout-properties").attributes) for layout in layouts} - {"", "#ffffff"}
    return Text(blocks, around, UNKNOWN_GROUND * bool(grounds))


def _columns(settings: Node) -> int:
    return whole(settings.child("columns").get("column-count")) or 1


def _is_hidden(node: Node) -> bool:
    return node.get("display") == "none" or node.get("is-hidden") == "true"


@dataclass
class _Reader:
    """`deleted` has the ids of the tracked changes that remove text. `masters` are the styles of pages."""

    packed: Packed
    styles: Styles
    deleted: set[str]
    masters: dict[str, Node]
    used: list[str] = field(default_factory=list)
    grounds: list[Paragraph] = field(default_factory=list)
    starts_with_a_master: bool = False
    _deleting: set[str] = field(default_factory=set)
    _bookmarks: list[str] = field(default_factory=list)
    _keys: dict[str, str] = field(default_factory=dict)
    _lists: int = 0
    _cell_count: int = 0
    _page: int = 1
    _has_begun: bool = False
    _page_columns: int = 1
    _section_columns: int = 1

    def __post_init__(self) -> None:
        self._drawings = Drawings(self.packed, self.styles, self.blocks)

    def body(self, parent: Node) -> tuple[Part, ...]:
        """What is fixed to a page stands first in the file. Here it goes where that page starts."""
        fixed = [node for node in parent.children if node.get("anchor-page-number")]
        fixed.sort(key=lambda node: (whole(node.get("anchor-page-number")), length(node.get("y"))), reverse=True)
        blocks: list[Part] = []
        for node in (node for node in parent.children if not node.get("anchor-page-number")):
            blocks += self._block(node)
            while fixed and whole(fixed[-1].get("anchor-page-number")) <= self._page:
                blocks += self._block(fixed.pop())
        return (*blocks, *(block for node in reversed(fixed) for block in self._block(node)))

    def blocks(self, parent: Node) -> tuple[Part, ...]:
        return tuple(block for node in parent.children for block in self._block(node))

    def _block(self, node: Node) -> Iterator[Part]:
        self._track(node)
        if node.tag in ("p", "h"):
            yield from self._paragraph(node)
        elif node.tag == "list":
            yield from self._list(node, "", "", 0)
        elif node.tag == "table":
            yield from self._table(node)
        elif node.tag == "table-of-content":
            yield from changed(self.blocks(node), lambda paragraph: paragraph._replace(role="contents"))
        elif node.tag in _GROUPS:
            yield from self.blocks(node)
        elif node.tag == "section" and not _is_hidden(node):
            yield from self._section(node)
        elif node.tag in (*SHAPES, "a") and not self._deleting:
            yield Paragraph(tuple(self._drawings.read(node)))

    def _section(self, node: Node) -> Iterator[Part]:
        own = self.styles.node("section", node.get("style-name")).child("section-properties")
        outer, self._section_columns = (
            self._section_columns,
            _columns(own) if own.all("columns") else self._section_columns,
        )
        yield self._in_columns()
        ground = UNKNOWN_GROUND * bool(ground_of(own.attributes))
        yield from (block._replace(ground=block.ground or ground) for block in self.blocks(node))
        self._section_columns = outer
        yield self._in_columns()

    def _in_columns(self) -> Paragraph:
        return Paragraph((Break("columns", max(self._page_columns, self._section_columns)),))

    def _track(self, node: Node) -> None:
        """LibreOffice moves deleted text out of the way, but Word leaves it between two marks."""
        if node.tag == "change-start" and node.get("change-id") in self.deleted:
            self._deleting.add(node.get("change-id"))
        elif node.tag == "change-end":
            self._deleting.discard(node.get("change-id"))
        elif node.tag == "soft-page-break":
            self._page += 1

    def on_master(self, name: str) -> Iterator[Paragraph]:
        """What a style of pages brings. A picture that fills any page but the usual one is a cover or a map."""
        layout = self.styles.node("page-layout", self.masters.get(name, NOTHING).get("page-layout-name"))
        page = layout.child("page-layout-properties")
        if name not in self.used and (data := self._drawings.data(page.child("background-image"))):
            size = length(page.get("page-width")), length(page.get("page-height"))
            ground = Paragraph((Picture(data, *size, Floating(is_behind=True)),))
            self.grounds += [ground] * (name == "Standard")
            yield from [ground] * (name != "Standard")
        self.used.append(name)
        self._page_columns = _columns(page)
        yield self._in_columns()

    def _breaks(self, family: str, name: str, side: str) -> Iterator[Paragraph]:
        kind = self.styles.settings(family, name, family).get(f"break-{side}")
        master = self.styles.node(family, name).get("master-page-name") if side == "before" else ""
        if self._has_begun and (master or kind == "page"):
            self._page += 1
            yield _PAGE
        elif kind == "column":
            yield Paragraph((Break("column"),))
        self.starts_with_a_master |= bool(master) and not self._has_begun
        self._has_begun = True
        yield from self.on_master(master) if master else ()

    def _paragraph(self, node: Node, listed: Listed | None = None, indent: float = 0) -> Iterator[Paragraph]:
        name = node.get("style-name")
        settings = self.styles.settings("paragraph", name, "paragraph")
        is_hidden = self.styles.settings("paragraph", name, "text").get("display") == "none"
        before = list(self._breaks("paragraph", name, "before"))
        items = joined(self._items(node, self.styles.look(Look(), "paragraph", name), is_hidden))
        inner = node.walk() if node.children else ()
        if any(one.tag == "hidden-paragraph" and _is_hidden(one) for one in inner):
            return
        if not items and (is_hidden or self._deleting or any(one.tag == "span" and one.text for one in inner)):
            return
        level = whole(node.get("outline-level"), 1, DEPTHS) if node.tag == "h" else 0
        if level and not listed and node.get("is-list-header") != "true" and settings.get("list-style-name") != "":
            listed = Listed("headings", level - 1, self.styles.levels(None)[0])
        if not items and settings.get("border-bottom", "none") != "none":
            items = (Break("rule"),)
        align, role = _ALIGNS.get(settings.get("text-align", ""), ""), self.styles.role(name)
        own = self.styles.node("paragraph", name).child("paragraph-properties").get("margin-left")
        indent = length(own) or indent or length(settings.get("margin-left", ""))
        bookmarks, self._bookmarks = tuple(self._bookmarks), []
        yield from before
        tabs, tab = (
            tuple(indent + stop for stop in self.styles.tabs(name)),
            length(settings.get("tab-stop-distance", "")),
        )
        ground = ground_of(self.styles.settings("paragraph", name, "graphic")) or ground_of(settings)
        paragraph = Paragraph(items, level, role, align, indent, listed, bookmarks, tabs=tabs, ground=ground)
        yield paragraph._replace(tab=tab) if tab > 0 else paragraph
        yield from self._breaks("paragraph", name, "after")

    def _items(self, parent: Node, look: Look, is_hidden: bool) -> Iterator[Item]:
        for node in parent.content:
            if isinstance(node, str):
                yield from () if is_hidden or self._deleting else [run(re.sub(r"[ \t\r\n]+", " ", node), look)]
                continue
            self._track(node)
            if node.tag == "span":
                display = self.styles.settings("text", node.get("style-name"), "text").get("display")
                inner = self.styles.look(look, "text", node.get("style-name"))
                yield from self._items(node, inner, display == "none" if display else is_hidden)
            elif node.tag in ("bookmark", "bookmark-start", "reference-mark", "reference-mark-start"):
                self._bookmarks.append(node.get("name"))
            elif node.tag == "a":
                link = node.get("href")
                link = unquote(link).removesuffix("|outline") if link.startswith("#") else link
                yield from self._items(node, look._replace(link=link), is_hidden)
            elif not (is_hidden or self._deleting or node.tag in _UNPRINTED or _is_hidden(node)):
                yield from self._content(node, look)

    def _content(self, node: Node, look: Look) -> Iterator[Item]:
        if node.tag in _SIGNS:
            yield Run(_SIGNS[node.tag] * whole(node.get("c"), 1, 100), look)
        elif node.tag in SHAPES:
            yield from self._drawings.read(node)
        elif node.tag == "note":
            yield Note(self.blocks(node.child("note-body")))
        elif node.tag == "page-number" or node.get("reference-format") == "page":
            yield PageNumber(node.get("ref-name"), look)
        else:  # A field, which holds what it last showed.
            yield from self._items(node, look, False)

    def _list(self, node: Node, style: str, key: str, depth: int) -> Iterator[Part]:
        style = node.get("style-name") or style
        if not depth:
            self._lists += 1
            earlier = node.get("continue-list") or f"style {style}" * (node.get("continue-numbering") == "true")
            key = self._keys.get(earlier, str(self._lists))
            self._keys[node.get("id") or "\0"] = self._keys[f"style {style}"] = key
        for item in node.children:
            levels, indents = self.styles.levels(item.get("style-override") or style)
            number = whole(item.get("start-value")) if item.get("start-value") else None
            listed = Listed(key, depth, levels, number) if item.tag == "list-item" else None
            for child in item.children:
                if child.tag == "list":
                    yield from self._list(child, style, key, min(depth + 1, DEPTHS - 1))
                elif child.tag in ("p", "h"):
                    yield from self._paragraph(child, listed, indents[depth])
                    listed = None
                else:
                    yield from self._block(child)

    def _table(self, node: Node) -> Iterator[Part]:
        own = self.styles.settings("table", node.get("style-name"), "table")
        if own.get("display") == "false":
            return
        yield from self._breaks("table", node.get("style-name"), "before")
        rows, is_shaded = [], bool(ground_of(own))
        for row in _rows(node):
            cells = [cell for one in row.all("table-cell") for cell in self._cells(one)]
            settings = self.styles.settings("table-row", row.get("style-name"), "table-row")
            is_shaded |= bool(ground_of(settings))
            is_empty = not any(one.items for cell in cells for one in paragraphs(cell.blocks))
            if not (is_empty and (settings.get("text-changes-only") == "false" or self._deleting)):
                rows.append(tuple(cells))
        yield from [Table(tuple(rows), bool(node.all("table-header-rows")), UNKNOWN_GROUND * is_shaded)] * any(rows)

    def _cells(self, node: Node) -> list[Cell]:
        across, down, times = (
            whole(node.get(f"number-{key}"), 1, limits.COLUMNS) or 1
            for key in ("columns-spanned", "rows-spanned", "columns-repeated")
        )
        self._cell_count += times
        limits.enforce(self._cell_count, 4 * limits.PARAGRAPHS, "cells in a document")
        fill = self.styles.settings("table-cell", node.get("style-name"), "table-cell").get("background-color", "")
        cell = Cell(self.blocks(node), across, down, fill.lower() if fill.startswith("#") else "")
        # Only a spreadsheet repeats a cell that holds anything, and tables in tables would multiply it.
        return [cell, *[cell._replace(blocks=())] * (times - 1)]


def _rows(parent: Node) -> Iterator[Node]:
    for node in parent.children:
        if node.tag in _ROW_GROUPS:
            yield from _rows(node)
        elif node.tag == "table-row" and node.get("visibility", "visible") == "visible":
            yield node
