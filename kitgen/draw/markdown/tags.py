"""The HTML tags that a document may use, and the attributes of tags, headings and pictures."""

import html
import re
from collections.abc import Mapping
from typing import NamedTuple

from kitgen import color
from kitgen.draw.document.tree import Block, Kind
from kitgen.draw.markdown.words import TAGS, WORDS
from kitgen.draw.text.markup import Span

Attributes = Mapping[str, str]

BLOCKS: dict[str, Kind] = {
    **dict.fromkeys(TAGS["groups"], "group"),
    **dict.fromkeys(("h1", "h2", "h3", "h4", "h5", "h6"), "heading"),
    "ul": "list", "ol": "list", "li": "item", "blockquote": "callout",
    "table": "table", "tr": "row", "td": "cell", "th": "cell", "hr": "rule", "pre": "code",
}  # fmt: skip
UNSEEN = TAGS["unseen"]
STYLES = TAGS["bold"] | TAGS["italic"] | TAGS["mono"] | TAGS["other_styles"] | TAGS["plain"]
_KNOWN = frozenset({*BLOCKS, *UNSEEN, *STYLES, *TAGS["never_closed"]})

_VALUE = r""""[^"]*"|'[^']*'|[^\s"'<>`{}]+?(?=/?>|[\s}]|$)"""
TAG = re.compile(rf"<(/?)([a-zA-Z][\w-]*)((?:\s+[\w:-]+(?:\s*=\s*(?:{_VALUE}))?)*)\s*(/?)>")
_ATTRIBUTE = re.compile(rf"([.#][^\s]+)|([\w:-]+)(?:\s*=\s*({_VALUE}))?")
_STYLE_SHEET = re.compile(r"<style[^<>]*>([^<]*)", re.I)
_FOR_SCREENS = re.compile(r"@media(?![^{}]{0,200}print)[^{}]{0,200}\{(?:[^{}@]*+\{[^{}]*+\})*+|/\*[^*]*+\*/")
_HIDING = re.compile(r"(?<![\w-])(?:display\s*:\s*none|visibility\s*:\s*(?:hidden|collapse))", re.I)


class Tag(NamedTuple):
    name: str
    attributes: Attributes
    opens: bool = True
    closes: bool = False


def read_tag(found: re.Match[str]) -> Tag | None:
    """None for one that is not HTML that kitgen knows."""
    name, attributes = found[2].lower(), read_attributes(found[3])
    if name not in _KNOWN or attributes is None:
        return None
    return Tag(name, attributes, not found[1], bool(found[1] or found[4]) or name in TAGS["never_closed"])


def read_attributes(text: str) -> dict[str, str] | None:
    """From `#id .class key="value"`. What `style` sets becomes attributes too."""
    attributes: dict[str, str] = {}
    for short, key, value in _ATTRIBUTE.findall(text):
        if short.startswith("."):
            attributes["class"] = f"{attributes.get('class', '')} {short[1:].replace('.', ' ')}"
        elif short:
            attributes["id"] = short[1:]
        elif value or key.lower() in WORDS["flags"]:
            attributes[key.lower()] = html.unescape(value.strip("\"'"))
        else:
            return None
    settings = (setting.partition(":") for setting in attributes.get("style", "").lower().split(";"))
    return attributes | {key.strip(): value.strip() for key, _, value in settings if value}


def classes(attributes: Attributes) -> set[str]:
    return set(attributes.get("class", "").lower().split())


def hidden_by_style_sheets(markdown: str) -> frozenset[str]:
    """The selectors, such as `.secret`, that the document's own style sheets hide on paper."""
    rules = _FOR_SCREENS.sub("", "".join(_STYLE_SHEET.findall(markdown))).split("}")
    lists = (rule.split("{")[-2] for rule in rules if "{" in rule and _HIDING.search(rule))
    return frozenset(selector.strip().lower() for selectors in lists for selector in selectors.split(","))


def is_hidden(attributes: Attributes, selectors: frozenset[str], name: str) -> bool:
    """Whether a browser would not show it. `selectors` are those that style sheets hide."""
    if not attributes:
        return name == "template"
    own = {f".{one}" for one in classes(attributes)} | {f"#{attributes.get('id', '').lower()}"} if selectors else ()
    is_selected = any(one in selectors or name + one in selectors for one in own)
    is_styled = bool(_HIDING.search(attributes.get("style", "")))
    return is_selected or is_styled or name == "template" or "hidden" in attributes


def breaks_page(attributes: Attributes, side: str) -> bool:
    """`side` is before or after."""
    if not attributes:
        return False
    is_named = any(re.fullmatch(r"(page[-_]?break|new[-_]?page)", name) for name in classes(attributes))
    setting = attributes.get(f"page-break-{side}") or attributes.get(f"break-{side}")
    return setting in ("always", "page") or (is_named and side == "before")


def styled(style: Span, tag: Tag) -> Span:
    """The style of the text inside a tag."""
    name, attributes = tag.name, tag.attributes
    ink, lines = color.find(attributes.get("color", "")), attributes.get("text-decoration", "")
    return style._replace(
        bold=style.bold
        or name in TAGS["bold"]
        or attributes.get("font-weight") in ("bold", "600", "700", "800", "900"),
        italic=style.italic or name in TAGS["italic"] or attributes.get("font-style") == "italic",
        literal=style.literal or name in TAGS["mono"],
        superscript=style.superscript or name == "sup",
        subscript=style.subscript or name == "sub",
        underline=style.underline or name in ("u", "ins") or "underline" in lines,
        strike=style.strike or name in ("s", "del", "strike") or "line-through" in lines,
        color=color.readable(ink[:7]) if ink else style.color,
        font="mono" if name in TAGS["mono"] else style.font,
        link=attributes.get("href", style.link) if name == "a" else style.link,
    )


def apply(attributes: Attributes, block: Block) -> None:
    """Gives the block those attributes that mean something on paper."""
    block.anchors += filter(None, [attributes.get("id")])
    align = attributes.get("text-align") or attributes.get("align", "").lower()
    if align in ("left", "center", "right") and block.kind != "table":
        block.align = align
    if block.kind in ("group", "text", "list") and classes(attributes) & WORDS["callout_classes"]:
        block.is_boxed = True
    if block.kind == "list":
        block.number = _count(attributes.get("start"), block.number, 10**9)
        block.style = attributes["type"] if attributes.get("type") in ("a", "A", "i", "I") else block.style
    if block.kind == "cell":
        block.across, block.down = (max(_count(attributes.get(key), 1, 100), 1) for key in ("colspan", "rowspan"))


def _count(text: str | None, default: int, most: int) -> int:
    return min(int(text), most) if text and re.fullmatch("[0-9]{1,10}", text) else default
