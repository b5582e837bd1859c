"""Makes up for what browsers draw and resvg does not, or else reports it."""

import math
import re
from contextlib import suppress
from xml.etree.ElementTree import Element

from kitgen.diagnostics import Place, Problems
from kitgen.draw.pictures.svg.css import matrix_of, numbers, pixels
from kitgen.draw.pictures.svg.xml import line_of


def report_gaps(root: Element, file: str, problems: Problems) -> None:
    gaps: dict[str, int] = {}
    hidden = {inner for element in root.iter() if element.get("display") == "none" for inner in element.iter()}
    for parent in root.iter():
        for child in parent:
            if child not in hidden and (gap := _gap(child, parent)):
                gaps.setdefault(gap, line_of(child))
    for gap, line in gaps.items():
        hint = "in Inkscape, choose Text > Convert to Text" if gap == "flowed text" else "save it as a PNG to keep that"
        problems.error("svg", f"kitgen cannot draw this SVG's {gap}", Place(file, line), hint)


def _gap(element: Element, parent: Element) -> str:
    given = element.attrib
    found = {
        "flowed text": element.tag == "flowRoot" and "".join(element.itertext()).strip(),
        # In a <switch>, what follows is the drawing program's own stand-in.
        "<foreignObject>": element.tag == "foreignObject" and len(element) and parent.tag != "switch",
        "transform-box": "transform" in given and given.get("transform-box", "view-box") != "view-box",
        "clip-path shape": re.match(r"(?!url)\w+\(", given.get("clip-path", "")),
        "pathLength": "pathLength" in given and given.get("stroke-dasharray", "none") != "none",
        "calc()": any(value.startswith("calc(") for value in given.values()),
    }
    return next((gap for gap, is_there in found.items() if is_there), "")


def fill_gaps(root: Element, width: float) -> None:
    """`width` is the drawing's own, in pixels."""
    if "transform" in root.attrib:
        root.attrib.setdefault("transform-origin", "50% 50%")
    symbols = {f"#{symbol.get('id')}": symbol for symbol in root.iter("symbol")}
    for use in root.iter("use"):
        if (symbol := symbols.get(use.get("href", ""))) is not None:
            use.attrib = {
                side: symbol.attrib[side] for side in ("width", "height") if side in symbol.attrib
            } | use.attrib
    box = numbers(root.get("viewBox", ""))
    _pass_down(root, width / box[2] if box else 1, "1", "")


def _pass_down(element: Element, scale: float, weight: str, baseline: str) -> None:
    """Spans inherit their baseline, and a line that must not scale keeps its weight at the SVG's own size."""
    weight, baseline = element.get("stroke-width", weight), element.get("dominant-baseline", baseline)
    if baseline and element.tag in ("text", "tspan", "textPath"):
        element.set("dominant-baseline", baseline)
    if "transform" in element.attrib:
        with suppress(ValueError):
            a, b, c, d, _, _ = matrix_of(element.attrib["transform"])
            scale *= math.sqrt(abs(a * d - b * c))
    if element.get("vector-effect") == "non-scaling-stroke" and scale and (thickness := pixels(weight)):
        element.set("stroke-width", str(thickness / scale))
    for child in element:
        _pass_down(child, scale, weight, baseline)
