"""A DOCX file's styles and lists, and what a run or a paragraph looks like with them."""

import re
from collections.abc import Iterator
from functools import cache

from kitgen import limits
from kitgen.read.office.model import UNKNOWN_GROUND, Level, Listed, Look, Paragraph
from kitgen.read.office.values import POINT, WORDS, length, role_of, run, whole
from kitgen.read.source.xml_file import NOTHING, Node

# Each setting's attributes, by its tag.
Settings = dict[str, dict[str, str]]
TWIP = POINT / 20
_DEPTHS = 9
_ALIGNS = {"center": "center", "right": "right", "end": "right"}
_COUNTS = {
    "bullet": "",
    "lowerLetter": "a",
    "upperLetter": "A",
    "lowerRoman": "i",
    "upperRoman": "I",
    "decimalZero": "01",
}


def value(settings: Settings, name: str, key: str = "val") -> str:
    return settings.get(name, {}).get(key, "")


def is_on(settings: Settings, name: str) -> bool:
    return name in settings and value(settings, name) not in ("0", "false", "off", "none")


def settings_of(node: Node, *inherited: Settings) -> Settings:
    """Only its own children count, since a tracked change keeps the old settings further down."""
    found: Settings = {}
    own = {child.tag: child.attributes for child in (*node.children, *node.child("numpr").children)}
    for settings in (*inherited, own):
        for name, attributes in settings.items():
            found[name] = found.get(name, {}) | attributes if name in ("ind", "rfonts") else attributes
    return found


def shading(settings: Settings) -> str:
    """As a `ground`. A pattern mixes two colours."""
    pattern, fill = value(settings, "shd"), value(settings, "shd", "fill").lower()
    if pattern not in ("", "clear", "nil"):
        return UNKNOWN_GROUND
    return f"#{fill}" if pattern != "nil" and fill not in ("", "auto") else ""


def look_of(settings: Settings) -> Look:
    ink, raised = value(settings, "color"), value(settings, "vertalign")
    highlight = WORDS["highlights"].get(value(settings, "highlight"), "")
    if highlight == "#000000" and ink in ("", "auto"):  # Word turns such text white on dark shading, but not here.
        ink = "000000"
    suffix = "cs" * is_on(settings, "rtl")  # Scripts that run from the right have settings of their own.
    return Look(
        size=length(value(settings, f"sz{suffix}") or value(settings, "sz"), POINT / 2) / POINT or 10,
        bold=is_on(settings, "b") or is_on(settings, f"b{suffix}"),
        italic=is_on(settings, "i") or is_on(settings, f"i{suffix}"),
        underline=is_on(settings, "u") and bool(value(settings, "u")),
        strike=is_on(settings, "strike") or is_on(settings, "dstrike"),
        superscript=raised == "superscript",
        subscript=raised == "subscript",
        is_marked=is_on(settings, "highlight") and value(settings, "highlight") != "white",
        color=f"#{ink.lower()}" if re.fullmatch("[0-9a-fA-F]{6}", ink) else "",
        font=value(settings, "rfonts", "ascii"),
        ground=highlight or shading(settings),
        is_in_capitals=is_on(settings, "caps"),
    )


class Styles:
    def __init__(self, styles: Node, numbering: Node, settings: Node, theme: Node) -> None:
        self.theme = theme
        self._tab = max(length(settings.child("defaulttabstop").get("val"), TWIP), 0) or 12.7
        self._styles = {style.get("styleid"): style for style in styles.all("style")}
        usual = (
            key for key, one in self._styles.items() if (one.get("type"), one.get("default")) == ("paragraph", "1")
        )
        self._usual = next(usual, "")
        self._for_runs = settings_of(styles.child("docdefaults", "rprdefault", "rpr"))
        self._kinds = {kind.get("abstractnumid"): kind for kind in numbering.all("abstractnum")}
        self._lists = {one.get("numid"): one for one in numbering.all("num")}
        self._looks: dict[object, Look | None] = {}
        self._begun: set[tuple[str, int]] = set()
        self._of_style, self._levels = cache(self._inherited), cache(self._read_levels)

    def _chain(self, key: str) -> Iterator[Node]:
        """The style, and those that it is based on."""
        for _ in range(limits.NESTING):
            if style := self._styles.get(key):
                yield style
                key = style.child("basedon").get("val", "\0")

    def _inherited(self, key: str, tag: str) -> Settings:
        return settings_of(NOTHING, *reversed([settings_of(style.child(tag)) for style in self._chain(key)]))

    def _style_of(self, paragraph: Node) -> str:
        key = paragraph.child("ppr", "pstyle").get("val")
        return key if key in self._styles else self._usual

    def of_paragraph(self, paragraph: Node) -> Settings:
        return settings_of(paragraph.child("ppr"), self._of_style(self._style_of(paragraph), "ppr"))

    def _of_run(self, own: Node, paragraph: Node) -> Settings:
        named = self._of_style(own.child("rstyle").get("val", "\0"), "rpr")
        return settings_of(own, self._for_runs, self._of_style(self._style_of(paragraph), "rpr"), named)

    def look(self, own: Node, paragraph: Node) -> Look | None:
        """None for hidden text. Word writes the same settings out for run after run."""
        key = (self._style_of(paragraph), *((node.tag, *node.attributes.items()) for node in own.children))
        if key not in self._looks:
            settings = self._of_run(own, paragraph)
            self._looks[key] = None if is_on(settings, "vanish") else look_of(settings)
        return self._looks[key]

    def marks_first_row(self, table: Node) -> bool:
        look, chain = table.child("tblpr", "tbllook"), self._chain(table.child("tblpr", "tblstyle").get("val", "\0"))
        has_look = any(part.get("type") == "firstRow" for style in chain for part in style.all("tblstylepr"))
        return has_look and look.get("firstrow") not in ("0", "false")

    def table_ground(self, table: Node) -> str:
        """A table's style may shade any of its rows and columns."""
        chain = self._chain(table.child("tblpr", "tblstyle").get("val", "\0"))
        nodes = (node for owner in (table.child("tblpr"), *chain) for node in owner.walk() if node.tag == "shd")
        return UNKNOWN_GROUND * any(shading({"shd": node.attributes}) for node in nodes)

    def _tabs(self, node: Node) -> tuple[float, ...]:
        owners = reversed([node, *self._chain(self._style_of(node))])
        stops = {tab.get("pos"): tab.get("val") for one in owners for tab in one.child("ppr", "tabs").children}
        return tuple(length(at, TWIP) for at, kind in stops.items() if kind not in ("clear", "bar"))

    def paragraph(self, node: Node, settings: Settings) -> Paragraph:
        """Without its items."""
        key = self._style_of(node)
        name = self._styles.get(key, NOTHING).child("name").get("val")
        named = re.fullmatch("(?i)heading ([1-9])", name)
        level = whole(value(settings, "outlinelvl"), int(named[1]) - 1 if named else _DEPTHS)
        listed, of_list = self._listed(value(settings, "numid"), whole(value(settings, "ilvl"), 0, _DEPTHS - 1))
        indents = settings_of(node.child("ppr"), settings, of_list).get("ind", {})
        return Paragraph(
            (),
            level=level + 1 if level < _DEPTHS else 0,
            role=role_of(name),
            align=_ALIGNS.get(value(settings, "jc"), ""),
            indent=length(indents.get("left") or indents.get("start", ""), TWIP),
            listed=listed,
            tabs=self._tabs(node),
            tab=self._tab,
            ground=shading(settings),
        )

    def _listed(self, key: str, depth: int) -> tuple[Listed | None, Settings]:
        """Lists of one kind count on, but where a list says that it starts again."""
        if key not in self._lists:
            return None, {}
        kind, nodes, levels = self._levels(key)
        again = next((one for one in self._lists[key].all("lvloverride") if one.get("ilvl") == str(depth)), NOTHING)
        start = again.child("startoverride").get("val") if (key, depth) not in self._begun else ""
        self._begun.add((key, depth))
        return Listed(kind, depth, levels, whole(start) if start else None), settings_of(nodes[depth].child("ppr"))

    def _read_levels(self, key: str) -> tuple[str, list[Node], tuple[Level, ...]]:
        own = self._lists[key]
        kind = self._kinds.get(own.child("abstractnumid").get("val"), NOTHING)
        if style := kind.child("numstylelink").get("val"):
            kind = next((one for one in self._kinds.values() if one.child("stylelink").get("val") == style), kind)
        overrides = (level for one in own.all("lvloverride") for level in one.all("lvl"))
        by_depth = {level.get("ilvl"): level for level in (*kind.all("lvl"), *overrides)}
        nodes = [by_depth.get(str(depth), NOTHING) for depth in range(_DEPTHS)]
        return kind.get("abstractnumid"), nodes, tuple(map(_level, nodes))


def _level(node: Node) -> Level:
    form = node.child("numfmt").get("val") or node.child("alternatecontent", "fallback", "numfmt").get("val")
    pattern = run(node.child("lvltext").get("val", "•"), look_of(settings_of(node.child("rpr")))).text
    if form == "none":
        pattern = re.sub("%[1-9]", "", pattern)
    return Level(_COUNTS.get(form, "1") if node is not NOTHING else "", pattern, whole(node.child("start").get("val")))
