"""Reads an SVG's XML into a tree that holds nothing but SVG."""

import re
from html.entities import html5
from xml.etree.ElementTree import Element
from xml.parsers import expat

from kitgen import limits
from kitgen.diagnostics import Invalid, KitgenError, Place, failure

# Attributes of our own, under names that XML cannot spell. `written` leaves them out.
_LINE = " line"
_ESCAPES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "\n": "&#10;", "\r": "&#13;"})
_NAME = re.compile(r"[A-Za-z][A-Za-z0-9-]*")
_SVG = "http://www.w3.org/2000/svg"


def line_of(element: Element) -> int:
    return int(element.get(_LINE, 0))


def parse_svg(data: bytes, file: str) -> Element:
    """Tags have no prefix. What belongs to a drawing program is left out, as is all that is inside it."""
    parser = expat.ParserCreate()
    parser.buffer_text = True
    builder = _Builder(parser, data.count(b"&"))
    try:
        parser.Parse(data.lstrip(b" \t\r\n") if data.lstrip().startswith(b"<?xml") else data, True)
    except (expat.ExpatError, ValueError, LookupError) as error:
        place = Place(file, getattr(error, "lineno", 0))
        raise failure("xml", f"this is not valid XML: {error}", place, "save or export it again") from None
    except Invalid as invalid:
        raise KitgenError(invalid.at(Place(file, parser.CurrentLineNumber))) from None
    root = next(builder.top.iter("svg"), None)
    if root is None:
        raise Invalid("it is damaged, or of another kind", "save it as plain SVG, or as a PNG", "bad-art")
    root.tail = None
    return root


class _Builder:
    def __init__(self, parser: expat.XMLParserType, ampersands: int) -> None:
        self.parser, self.ampersands = parser, ampersands
        self.top = Element("")
        # Each open element, with the namespaces that it knows by their prefixes.
        self.open: list[tuple[Element, dict[str, str]]] = [(self.top, {})]
        self.count = self.characters = 0
        self.pieces: list[str] = []
        self.namespace: str | None = None
        parser.StartElementHandler, parser.EndElementHandler = self.start, self.end
        parser.CharacterDataHandler, parser.EntityDeclHandler = self.pieces.append, self.entity
        parser.SkippedEntityHandler = lambda name, _: self.pieces.append(html5.get(f"{name};", ""))

    def start(self, name: str, given: dict[str, str]) -> None:
        self.count += 1
        self.characters += sum(map(len, given.values()))
        limits.enforce(self.count, limits.SVG_ELEMENTS, "elements in an SVG")
        limits.enforce(len(self.open), limits.NESTING, "levels of nesting")
        limits.enforce(self.characters, limits.IMAGE_BYTES, "characters in an SVG")
        self.flush()
        parent, known = self.open[-1]
        known = known | {key[6:]: value for key, value in given.items() if key.partition(":")[0] == "xmlns"}
        prefix, _, tag = name.rpartition(":")
        tag = "svg" if tag == "SVG" else tag
        namespace = known.get(prefix, prefix)
        if tag == "svg" and self.namespace is None:  # Files that name no namespace, or misspell it, are still SVG.
            self.namespace = namespace
        element = Element(tag, {_LINE: str(self.parser.CurrentLineNumber)})
        for key, value in given.items():
            if key.endswith(":href") and "href" in given:  # Browsers take the plain one, but both are vetted.
                element.set(f" {key}", value)
            elif key.endswith(":href"):
                element.set("href", value)
            elif (_NAME.fullmatch(key) and key != "xmlns") or key == "xml:space":
                element.set(key, value)
        is_ours = namespace in (self.namespace, _SVG, "") and _NAME.fullmatch(tag) and tag != "metadata"
        if is_ours or self.namespace is None or parent.tag == "foreignObject":
            parent.append(element)
        self.open.append((element, known))

    def end(self, _: str) -> None:
        self.flush()
        self.open.pop()

    def flush(self) -> None:
        element, text = self.open[-1][0], "".join(self.pieces)
        self.pieces.clear()
        if len(element):
            element[-1].tail = (element[-1].tail or "") + text
        else:
            element.text = (element.text or "") + text

    def entity(self, _: str, is_parameter: bool, value: str | None, *__: object) -> None:
        """Illustrator gives names to its namespaces and styles. Such plain text can neither multiply nor reach out."""
        if is_parameter or value is None or "&" in value or "<" in value:
            message = "this is past the limit: an SVG's entities may hold only plain text"
            raise Invalid(message, "save it again as plain SVG", "limit")
        limits.enforce(len(value) * self.ampersands, limits.FILE_BYTES, "characters from an SVG's entities")


def written(element: Element) -> str:
    attributes = "".join(f' {key}="{value.translate(_ESCAPES)}"' for key, value in element.items() if key[0] != " ")
    inside = "".join(written(child) + (child.tail or "").translate(_ESCAPES) for child in element)
    return f"<{element.tag}{attributes}>{(element.text or '').translate(_ESCAPES)}{inside}</{element.tag}>"
