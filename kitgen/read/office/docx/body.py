"""Reads a DOCX file's text, with its tracked changes accepted."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from kitgen import limits
from kitgen.read.office.docx.drawings import Drawings, chosen
from kitgen.read.office.docx.formulas import formula
from kitgen.read.office.docx.styles import Settings, Styles, is_on, settings_of, shading, value
from kitgen.read.office.model import (
    UNKNOWN_GROUND,
    Break,
    Cell,
    Item,
    Look,
    Note,
    PageNumber,
    Paragraph,
    Part,
    Run,
    Table,
    Text,
    Unprintable,
    damaged,
    joined,
)  # fmt: skip
from kitgen.read.office.values import run, whole
from kitgen.read.source.packed import Packed, relations
from kitgen.read.source.xml_file import NOTHING, Node, parse_xml

# What only wraps its content.
_WRAPPERS = ("sdt", "sdtcontent", "customxml", "smarttag", "ins", "moveto", "dir", "bdo", "ruby", "rubybase")
_SIGNS = {"tab": "\t", "ptab": "\t", "cr": "\n", "br": "\n", "nobreakhyphen": "\u2011", "softhyphen": "\xad"}
_NOTES = {"footnotereference": "footnotes", "endnotereference": "endnotes"}


def read_docx(packed: Packed) -> Text:
    starts = (one.target for one in relations("", packed.parts, "").values() if one.kind == "officeDocument")
    name = next(starts, "word/document.xml")
    if (body := (root := _root(packed, name)).child("body")) is NOTHING:
        raise damaged()
    related = relations(name, packed.parts, "")
    names = {one.kind: one.target for one in related.values() if not one.is_outside}
    styles = Styles(*(_root(packed, names.get(kind, "")) for kind in ("styles", "numbering", "settings", "theme")))
    notes: dict[tuple[str, str], tuple[_Reader, Node]] = {}
    for tag, kind in _NOTES.items():
        reader = _Reader(packed, names.get(kind, "none"), styles, {})
        notes |= {(tag, note.get("id")): (reader, note) for note in _root(packed, names.get(kind, "")).children}
    reader = _Reader(packed, name, styles, notes)
    blocks = _in_sections(reader.blocks(body), [*reader.sections, body.child("sectpr")])
    has_even = is_on(settings_of(_root(packed, names.get("settings", ""))), "evenandoddheaders")
    margins = {}
    for section in (*reader.sections, body.child("sectpr")):
        is_used = {"first": is_on(settings_of(section), "titlepg"), "even": has_even}
        for one in (*section.all("headerreference"), *section.all("footerreference")):
            if is_used.get(one.get("type"), True) and (part := related.get(one.get("id"))) and part not in margins:
                margins[part] = _Reader(packed, part.target, styles, {}).blocks(_root(packed, part.target))
    page = root.child("background")
    ground = UNKNOWN_GROUND if page.children else shading({"shd": {"fill": page.get("color")}})
    return Text(tuple(blocks), tuple(block for found in margins.values() for block in found), ground)


def _root(packed: Packed, name: str) -> Node:
    return parse_xml(packed.parts[name], "") if name in packed.parts else NOTHING


# Stands after a section, until the next one's settings are known.
_SECTION_END = Paragraph((Break("columns"),))


def _in_sections(blocks: tuple[Part, ...], sections: list[Node]) -> Iterator[Part]:
    """A section's settings stand at its end, and say how it starts."""
    following, columns = iter(sections), 1
    for index, block in enumerate((_SECTION_END, *blocks)):
        if block is not _SECTION_END:
            yield block
            continue
        section = next(following, NOTHING)
        if index and section.child("type").get("val") not in ("continuous", "nextColumn"):
            yield Paragraph((Break("page"),))
        if columns != (columns := whole(section.child("cols").get("num"), 1) or 1):
            yield Paragraph((Break("columns", columns),))


def _inside(node: Node) -> Iterator[Node]:
    for child in node.children:
        if child.tag == "alternatecontent":
            yield from _inside(chosen(child))
        elif child.tag in _WRAPPERS:
            yield from _inside(child)
        else:
            yield child


@dataclass
class _Field:
    """Word keeps a field's code, and after it what the field last showed."""

    code: str = ""
    is_shown: bool = False

    @property
    def name(self) -> str:
        return "".join(self.code.split()[:1]).upper()

    @property
    def target(self) -> str:
        words = [quoted or bare for quoted, bare in re.findall(r'"([^"]*)"|(\S+)', self.code)][1:]
        return "#" + "".join(words[1:2]) if words[:1] == ["\\l"] else "".join(words[:1])

    @property
    def is_page_number(self) -> bool:
        return self.name in ("PAGE", "PAGEREF") and "\\p" not in self.code


@dataclass
class _Reader:
    """Of one part of the file: the text, its notes, or a header."""

    packed: Packed
    part: str
    styles: Styles
    notes: dict[tuple[str, str], tuple["_Reader", Node]]
    sections: list[Node] = field(default_factory=list)
    _fields: list[_Field] = field(default_factory=list)
    _bookmarks: list[str] = field(default_factory=list)
    _is_contents: bool = False

    def __post_init__(self) -> None:
        self._related = relations(self.part, self.packed.parts, "")
        self._drawings = Drawings(self._picture, self.blocks, self.styles.theme)

    def _picture(self, key: str) -> bytes:
        found = self._related.get(key)
        return self.packed.read(found.target) if found and not found.is_outside else b""

    def blocks(self, parent: Node) -> tuple[Part, ...]:
        blocks: list[Part] = []
        carried: list[Item] = []
        for node in _inside(parent):
            if node.tag == "p":
                blocks += self._paragraph(node, carried, parent.tag == "body")
            elif node.tag == "tbl":
                blocks += self._table(node)
            elif node.tag == "altchunk":
                blocks.append(Paragraph((Unprintable("inserted file"),)))
            elif node.tag == "bookmarkstart":
                self._bookmarks.append(node.get("name"))
        return (*blocks, *([Paragraph(joined(carried))] if carried else []))

    def _paragraph(self, node: Node, carried: list[Item], is_in_body: bool) -> Iterator[Paragraph]:
        """Where its end is deleted or hidden, its text is `carried` into the next."""
        settings, self._is_contents = self.styles.of_paragraph(node), False
        carried += list(self._items(node, node, ""))
        end = node.child("ppr", "rpr")
        if self.styles.look(end, node) and not (end.all("del") or end.all("movefrom")):
            if is_on(settings, "pagebreakbefore"):
                yield Paragraph((Break("page"),))
            if not carried and node.child("ppr", "pbdr", "bottom").get("val", "nil") not in ("nil", "none"):
                carried.append(Break("rule"))
            if value(settings, "framepr", "dropcap") in ("drop", "margin"):
                return
            paragraph = self.styles.paragraph(node, settings)
            role = "contents" if self._is_contents else paragraph.role
            yield paragraph._replace(items=joined(carried), bookmarks=tuple(self._bookmarks), role=role)
            carried.clear()
            self._bookmarks.clear()
        if is_in_body and "sectpr" in settings:
            self.sections.append(node.child("ppr", "sectpr"))
            yield _SECTION_END

    def _items(self, parent: Node, paragraph: Node, link: str) -> Iterator[Item]:
        for node in _inside(parent):
            if node.tag == "r":
                yield from self._run(node, paragraph, link)
            elif node.tag == "hyperlink":
                found, anchor = self._related.get(node.get("id")), node.get("anchor")
                yield from self._items(node, paragraph, (found.target if found else "") + f"#{anchor}" * bool(anchor))
            elif node.tag == "fldsimple":
                self._fields.append(_Field(node.get("instr"), is_shown=True))
                yield from self._items(node, paragraph, link)
                del self._fields[-1:]
            elif node.tag == "bookmarkstart":
                self._bookmarks.append(node.get("name"))
            elif node.tag in ("omath", "omathpara") and (look := self.styles.look(NOTHING, paragraph)):
                yield from formula(node, look)

    def _run(self, node: Node, paragraph: Node, link: str) -> Iterator[Item]:
        shown = self.styles.look(node.child("rpr"), paragraph)
        links = [one.target for one in self._fields if one.name == "HYPERLINK"]
        look = (shown or Look())._replace(link=links[-1] if links else link)
        for child in _inside(node):
            if child.tag in ("fldchar", "instrtext"):
                items = self._field(child, look)
            elif not all(one.is_shown for one in self._fields) or not shown:
                continue
            elif self._fields and self._fields[-1].is_page_number:
                last, self._fields[-1] = self._fields[-1], _Field()
                items = [PageNumber(last.target if last.name == "PAGEREF" else "", look)]
            elif child.tag == "r":  # The word under a reading aid.
                items = list(self._run(child, paragraph, link))
            else:
                items = self._content(child, look)
            self._is_contents |= any(one.name == "TOC" and "\\c" not in one.code for one in self._fields)
            yield from items if shown else ()

    def _field(self, node: Node, look: Look) -> list[Item]:
        kind = node.get("fldchartype")
        if kind == "begin":
            self._fields.append(_Field())
            limits.enforce(len(self._fields), limits.NESTING, "levels of nesting")
            if (box := node.child("ffdata", "checkbox")) is not NOTHING:
                settings = settings_of(box)
                return [Run("☑" if is_on(settings, "checked" if "checked" in settings else "default") else "☐", look)]
        elif self._fields and kind == "end":
            if (last := self._fields.pop()).name == "PAGE":  # Google Docs saves no number with it.
                return [PageNumber("", look)]
            if last.name == "SYMBOL" and not last.is_shown:
                return [Unprintable("symbol")]
        elif self._fields and kind == "separate":
            self._fields[-1].is_shown = True
        elif self._fields:
            self._fields[-1].code += _text(node)
        return []

    def _content(self, node: Node, look: Look) -> list[Item]:
        if node.tag == "t":
            return [run(_text(node).replace("\n", " "), look)]
        if node.tag == "br" and node.get("type") in ("page", "column"):
            return [Break("page" if node.get("type") == "page" else "column")]
        if node.tag in _SIGNS:
            return [Run(_SIGNS[node.tag], look)]
        if node.tag == "sym" and re.fullmatch("(?i)[0-9a-ce-f][0-9a-f]{1,3}", node.get("char")):
            return [run(chr(int(node.get("char"), 16)), look._replace(font=node.get("font")))]
        if node.tag in ("drawing", "pict", "object"):
            # A text box has fields and bookmarks of its own.
            outer = self._fields, self._bookmarks, self._is_contents
            self._fields, self._bookmarks = [], []
            items = self._drawings.read(node)
            self._fields, self._bookmarks, self._is_contents = outer
            return items
        if found := self.notes.pop((node.tag, node.get("id")), None):
            return [Note(found[0].blocks(found[1]))]
        return []

    def _table(self, node: Node) -> list[Table]:
        rows: list[list[Cell]] = []
        above: dict[int, tuple[int, int]] = {}
        has_header = self.styles.marks_first_row(node)
        for row in (row for row in _inside(node) if row.tag == "tr" and not row.child("trpr").all("del")):
            settings = settings_of(row.child("trpr"))
            has_header |= not rows and is_on(settings, "tblheader")
            column = whole(value(settings, "gridbefore"), 0, limits.COLUMNS)
            cells, starts = [Cell((), column)] * bool(column), {}
            for cell in (cell for cell in _inside(row) if cell.tag == "tc" and not cell.child("tcpr").all("celldel")):
                own = settings_of(cell.child("tcpr"))
                across = whole(value(own, "gridspan"), 1, limits.COLUMNS) or 1
                if "vmerge" in own and value(own, "vmerge") != "restart" and column in above:
                    line, index = starts[column] = above[column]
                    rows[line][index] = rows[line][index]._replace(down=len(rows) - line + 1)
                elif "hmerge" in own and value(own, "hmerge") != "restart" and cells:
                    cells[-1] = cells[-1]._replace(across=cells[-1].across + across)
                else:
                    starts[column] = len(rows), len(cells)
                    cells.append(Cell(self.blocks(cell), across, 1, _fill(own)))
                column += across
            if not (is_on(settings, "hidden") and not any(one.blocks for one in cells)):
                rows.append(cells)
                above = starts
        # Where all its text is hidden, not even its lines are shown.
        is_shown = any(cell.blocks for cells in rows for cell in cells)
        return [Table(tuple(map(tuple, rows)), has_header, self.styles.table_ground(node))] * is_shown


def _fill(cell: Settings) -> str:
    """Under a pattern, a cell's own colour is still the one to print."""
    return shading({"shd": {"fill": value(cell, "shd", "fill")}}) or shading(cell)


def _text(node: Node) -> str:
    return "".join(part for part in node.content if isinstance(part, str))
