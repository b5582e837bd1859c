"""Applies an SVG's CSS as a browser does, and leaves the result in plain attributes.

resvg knows only the simplest selectors, and neither var() nor the newer ways to write a colour.
"""

import base64
import copy
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from xml.etree.ElementTree import Element

import cssselect2
import tinycss2
from tinycss2.ast import Node

from kitgen import limits
from kitgen.diagnostics import Invalid
from kitgen.draw.pictures.svg import css as svg_css
from kitgen.draw.pictures.svg.css import Declared
from kitgen.draw.pictures.svg.xml import line_of

_PAINTS = {"fill", "stroke", "color", "stop-color", "flood-color", "lighting-color", "background-color"}
# Browsers ignore these as attributes.
_CSS_ONLY = ("mix-blend-mode", "isolation", "font-kerning", "font-variation-settings")
# resvg reads these in a `style` attribute, and nowhere else.
_STYLE_ONLY = (*_CSS_ONLY, "image-rendering")
_PROPERTIES = {
    *_PAINTS, *_STYLE_ONLY,
    *"""alignment-baseline baseline-shift clip-path clip-rule color-interpolation-filters direction display
    dominant-baseline fill-opacity fill-rule filter flood-opacity font-family font-size font-stretch font-style
    font-variant font-weight letter-spacing marker-end marker-mid marker-start mask mask-type opacity overflow
    paint-order shape-rendering stop-opacity stroke-dasharray stroke-dashoffset stroke-linecap stroke-linejoin
    stroke-miterlimit stroke-opacity stroke-width text-anchor text-decoration text-rendering text-transform transform
    transform-box transform-origin unicode-bidi vector-effect visibility white-space word-spacing
    writing-mode""".split(),
}  # fmt: skip
_SHORTHANDS = ("font", "marker", "background")
_GEOMETRY = {"rect": "x y width height rx ry".split(), "circle": ["cx", "cy", "r"], "ellipse": ["cx", "cy", "rx", "ry"]}
_MARKERS = ("marker-start", "marker-mid", "marker-end")
_LINKS = ("clip-path", "mask", "filter", *_MARKERS)
# Marks the CSS that an element still has to take on, which `written` would leave out.
_PENDING = " css "


def apply_styles(root: Element) -> list[tuple[str, bytes]]:
    """Returns the fonts that the style sheets carry inside them, each with its family's name."""
    matcher, fonts = cssselect2.Matcher(), list[tuple[str, bytes]]()
    sheets = [element for element in root.iter("style") if element.get("type", "") in ("", "text/css")]
    rules = [
        rule for sheet in sheets for rule in _rules(sheet, tinycss2.parse_stylesheet(sheet.text or "", True, True))
    ]
    for rule in rules:
        declared = svg_css.declarations(tinycss2.serialize(rule.content))
        if rule.type == "at-rule":
            fonts += _embedded_font(declared)
            continue
        with suppress(cssselect2.SelectorError, SyntaxError):  # A browser drops such a rule too.
            for selector in cssselect2.compile_selector_list(rule.prelude):
                matcher.add_selector(selector, declared)
    for element, matched in _matches(root, matcher) if rules else ((element, []) for element in root.iter()):
        _cascade(element, [*matched, svg_css.declarations(element.attrib.pop("style", ""))])
    _Resolver(root).resolve(root, {})
    return fonts


def _rules(sheet: Element, rules: list[Node]) -> Iterator[Node]:
    """The style rules and fonts that hold on paper."""
    for rule in rules:
        keyword = rule.lower_at_keyword if rule.type == "at-rule" else ""
        if keyword == "import":
            raise outside_reference(sheet)
        if rule.type == "qualified-rule" or (keyword == "font-face" and rule.content):
            yield rule
        elif keyword == "media" and rule.content:
            query = tinycss2.serialize(rule.prelude).lower()
            if re.search(r"(^|,)\s*(only )?(all|screen|\(prefers-color-scheme:\s*light\))\s*(,|$)", query):
                yield from _rules(sheet, tinycss2.parse_rule_list(rule.content, True, True))


def outside_reference(element: Element) -> Invalid:
    message = f"line {line_of(element)} refers to another file or address, which kitgen does not follow"
    return Invalid(message, "embed what it refers to, or save it as a PNG", "outside-folder")


def _embedded_font(declared: Declared) -> list[tuple[str, bytes]]:
    given = {name: value for name, value, _ in declared}
    found = re.search(r"data:[^,]{0,200};base64,([\w+/=\s]*)", given.get("src", ""))
    with suppress(ValueError):
        if found and "font-family" in given:
            return [(given["font-family"].strip("\"' "), base64.b64decode(found[1]))]
    return []


def _matches(root: Element, matcher: cssselect2.Matcher) -> list[tuple[Element, list[Declared]]]:
    """Each element's rules, the weakest first."""
    found, count = [], 0
    for wrapper in cssselect2.ElementWrapper.from_xml_root(root).iter_subtree():
        matched = [declared for _, _, pseudo, declared in matcher.match(wrapper) if not pseudo]
        count += sum(map(len, matched))
        limits.enforce(count, limits.VALUES, "style values in an SVG")
        found.append((wrapper.etree_element, matched))
    return found


def _cascade(element: Element, blocks: list[Declared]) -> None:
    """The strongest value wins, among those that a browser understands."""
    geometry = _GEOMETRY.get(element.tag, ())
    for name, value, _ in sorted((one for block in blocks for one in block), key=lambda one: one[2]):
        if name in _PAINTS and "var(" not in value and svg_css.paint(value) is None:
            continue
        if name.startswith("--") or name in _PROPERTIES or name in _SHORTHANDS or name in geometry:
            element.attrib.pop(_PENDING + name, None)  # The order matters where a shorthand follows.
            element.set(_PENDING + name, value)


class _Resolver:
    """Fills in var(), which inherits down the tree and also from a <use> into what it shows."""

    def __init__(self, root: Element) -> None:
        self.root, self.characters, self.copies = root, 0, 0
        self.ids = {element.get("id") for element in root.iter()}
        has_variables = any(key.startswith(f"{_PENDING}--") for element in root.iter() for key in element.attrib)
        untouched = copy.deepcopy(root).iter() if has_variables else ()
        self.originals = {f"#{element.get('id')}": element for element in reversed(list(untouched))}

    def resolve(self, element: Element, variables: Mapping[str, str]) -> None:
        given = element.attrib
        css = {key.removeprefix(_PENDING): given.pop(key) for key in list(given) if key.startswith(_PENDING)}
        if own := {name: value for name, value in css.items() if name.startswith("--")}:
            self.count(len(variables))
            both = {**variables, **own}
            variables = both | {name: svg_css.with_variables(value, both) or "" for name, value in own.items()}
        plain = {name: given.pop(name) for name in list(given) if name in _PROPERTIES}
        for name in _CSS_ONLY:
            plain.pop(name, None)
        for name, value in [*plain.items(), *(pair for pair in css.items() if not pair[0].startswith("--"))]:
            self.assign(element, name, svg_css.with_variables(value, variables) or "")
        if style := ";".join(f"{name}:{given.pop(name)}" for name in _STYLE_ONLY if name in given):
            element.set("style", style)
        for child in list(element):
            self.resolve(child, variables)
        if element.tag == "use" and variables:
            self.give_own_copy(element, variables)

    def assign(self, element: Element, name: str, value: str) -> None:
        self.count(len(value))
        if name in _SHORTHANDS:
            spread = dict.fromkeys(_MARKERS if name == "marker" else ["background-color"], value)
            for part, share in (svg_css.font_parts(value) if name == "font" else spread).items():
                self.assign(element, part, share)
            return
        if name in _PAINTS:
            value = svg_css.paint(value) or ""
        elif name == "transform":
            value = svg_css.transform(value)
        elif name in _LINKS and (link := re.fullmatch(r"""url\(\s*["']?([^"')]*)["']?\s*\)""", value)):
            # A browser draws the element without what is missing, where resvg would leave the element out.
            value = f"url({link[1]})" if link[1][:1] == "#" and link[1][1:] in self.ids else "none"
        if name in _STYLE_ONLY and not re.fullmatch(r"""[\w\s,."'-]*""", value):
            value = ""
        if value and value not in ("unset", "initial") and (name, value) != ("color", "currentColor"):
            element.set(name, value)
        else:
            element.attrib.pop(name, None)

    def give_own_copy(self, use: Element, variables: Mapping[str, str]) -> None:
        original = self.originals.get(use.get("href", ""))
        if original is None or not any("var(" in value for one in original.iter() for value in one.attrib.values()):
            return
        shown = copy.deepcopy(original)
        self.copies += 1
        for element in shown.iter():
            element.attrib.pop("id", None)
            self.count(limits.FILE_BYTES // limits.SVG_ELEMENTS // 2)  # So that copies of copies end in good time.
        shown.set("id", f"kitgen-copy-{self.copies}")
        use.set("href", f"#{shown.get('id')}")
        self.resolve(shown, variables)
        self.root.append(Element("defs"))
        self.root[-1].append(shown)

    def count(self, characters: int) -> None:
        self.characters += characters
        limits.enforce(self.characters, limits.FILE_BYTES, "characters of style in an SVG")
