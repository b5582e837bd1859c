"""Tells whether an SVG takes a colour, and finds the shapes of a plain icon, which print as vectors."""

import math
import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from fontTools.misc.transform import Identity, Transform
from fontTools.pens.basePen import BasePen
from fontTools.pens.transformPen import TransformPen
from fontTools.svgLib.path import parse_path

from kitgen.draw.frame import FilledPath
from kitgen.draw.pictures.svg.css import matrix_of, numbers, pixels

Point = tuple[float, float]

_SHAPES = ("path", "rect", "circle", "ellipse", "polygon", "polyline")
_UNSEEN = ("defs", "title", "desc", "clipPath", "mask", "filter", "symbol", "linearGradient", "radialGradient")
_INHERITED = ("fill", "fill-rule", "fill-opacity", "stroke", "stroke-width", "color")
# Each property that a plain icon leaves alone, with the value that means so.
_PLAIN = {
    "opacity": "1", "visibility": "visible", "clip-path": "none", "mask": "none", "filter": "none", "style": "",
    "marker-start": "none", "marker-mid": "none", "marker-end": "none", "transform-origin": "", "systemLanguage": "",
    "background-color": "",
}  # fmt: skip
_MOST_CHARACTERS = 100_000
_BLACK, _WHITE = "#000000", "#ffffff"
# game-icons.net draws every icon on this grid.
_GAME_ICONS = [0, 0, 512, 512]


class _NotPlain(Exception):
    pass


def sets_no_color(root: Element) -> bool:
    paints = {value for element, _ in _painted(root) for value in (element.get("fill"), element.get("stroke"))}
    return paints <= {None, "none", "inherit"} and root.find(".//image") is None


def uses_current_color(root: Element) -> bool:
    """Where the SVG sets `color` itself, currentColor is only a name for that."""
    return any(not has_own and "currentColor" in element.attrib.values() for element, has_own in _painted(root))


def _painted(element: Element, has_own: bool = False) -> Iterator[tuple[Element, bool]]:
    has_own = has_own or element.get("color", "inherit") != "inherit"
    if element.tag != "clipPath":
        yield element, has_own
        for child in element:
            yield from _painted(child, has_own)


def outline_of(root: Element, width: float, height: float) -> tuple[FilledPath, ...]:
    """Empty unless the SVG is only filled shapes of one colour, perhaps on the square of a game-icons.net icon."""
    drawn = sum(len(element.get("d") or element.get("points", "")) + 100 for element in root.iter())
    if drawn > _MOST_CHARACTERS or "transform" in root.attrib:
        return ()
    try:
        paths = list(_filled(root, _to_unit_square(root, width, height), {"fill": _BLACK, "color": "currentColor"}))
    except (_NotPlain, ArithmeticError, ValueError, IndexError, TypeError, NotImplementedError):
        return ()  # resvg has the browsers' rules for faulty shapes.
    on_grid = numbers(root.get("viewBox", "")) == _GAME_ICONS
    if on_grid and paths[1:] and _is_whole_square(paths[0]) and paths[0].color != paths[1].color:
        paths[0] = paths[0]._replace(is_ground=True)
    if len({path.color for path in paths if not path.is_ground}) != 1:
        return ()
    return tuple(path._replace(color=path.color.replace("currentColor", _BLACK)) for path in paths)


def is_game_icon(root: Element, outline: tuple[FilledPath, ...]) -> bool:
    """As the site hands them out. Whoever chose other colours there wants to keep them."""
    colors = {path.color for path in outline}
    return bool(outline) and colors <= {_BLACK, _WHITE} and numbers(root.get("viewBox", "")) == _GAME_ICONS


def _is_whole_square(path: FilledPath) -> bool:
    corners = {tuple(round(number, 2) for number in step) for contour in path.contours for step in contour}
    return corners == {(0, 0), (0, 1), (1, 0), (1, 1)}


def _to_unit_square(root: Element, width: float, height: float) -> Transform:
    x, y, across, down = numbers(root.get("viewBox", "")) or (0, 0, width, height)
    fitting = root.get("preserveAspectRatio", "xMidYMid").removesuffix(" meet")
    if fitting == "none" or math.isclose(across / down, width / height, rel_tol=1e-4):
        return Identity.scale(1 / across, 1 / down).translate(-x, -y)
    if fitting != "xMidYMid":
        raise _NotPlain
    scale = min(width / across, height / down)
    return Identity.translate(0.5, 0.5).scale(scale / width, scale / height).translate(-x - across / 2, -y - down / 2)


def _filled(element: Element, matrix: Transform, inherited: dict[str, str]) -> Iterator[FilledPath]:
    if element.get("display") == "none":
        return
    if any(element.get(name, plain) != plain for name, plain in _PLAIN.items()):
        raise _NotPlain
    style = inherited | {name: value for name in _INHERITED if (value := element.get(name, "inherit")) != "inherit"}
    matrix = matrix.transform(matrix_of(element.get("transform", "")))
    if element.tag not in _SHAPES:
        for child in element:
            if child.tag in (*_SHAPES, "g"):
                yield from _filled(child, matrix, style)
            elif child.tag not in _UNSEEN:
                raise _NotPlain
        return
    color = style["color"] if style["fill"] == "currentColor" else style["fill"]
    opacity = float(style.get("fill-opacity", 1))
    if style.get("stroke", "none") != "none" and pixels(style.get("stroke-width", "1")) != 0:
        raise _NotPlain
    if color == "none" or opacity == 0 or re.fullmatch(r"#\w{6}00", color):
        return
    if opacity < 1 or not re.fullmatch(r"#\w{6}|currentColor", color):
        raise _NotPlain
    pen = _Contours()
    parse_path(_path_data(element), TransformPen(pen, matrix))
    if contours := tuple(tuple(contour) for contour in pen.contours if len(contour) > 1):
        yield FilledPath(contours, style.get("fill-rule") == "evenodd", color)


def _path_data(element: Element) -> str:
    def length(name: str, otherwise: str = "") -> float:
        found = pixels(element.get(name, element.get(otherwise, "0")))
        if found is None or (found < 0 and name not in ("x", "y", "cx", "cy")):
            raise _NotPlain
        return found

    if element.tag == "path":
        if re.search(r"[^\s\d,.+\-eEmMzZlLhHvVcCsSqQtTaA]", data := element.get("d", "")):
            raise _NotPlain
        return data
    if element.tag.startswith("poly"):
        return f"M{element.get('points', '')}z"
    if element.tag == "rect":
        x, y, width, height = map(length, ("x", "y", "width", "height"))
        rx, ry = min(length("rx", "ry"), width / 2), min(length("ry", "rx"), height / 2)
    else:
        rx, ry = (length("r"),) * 2 if element.tag == "circle" else (length("rx", "ry"), length("ry", "rx"))
        x, y, width, height = length("cx") - rx, length("cy") - ry, 2 * rx, 2 * ry
    if not (width and height):
        return ""
    if not (rx and ry):
        return f"M{x} {y}h{width}v{height}h{-width}z"
    arc, across, down = f"a{rx} {ry} 0 0 1 ", width - 2 * rx, height - 2 * ry
    corners = f"{arc}{rx} {ry}v{down}{arc}{-rx} {ry}h{-across}{arc}{-rx} {-ry}v{-down}{arc}{rx} {-ry}"
    return f"M{x + rx} {y}h{across}{corners}z"


class _Contours(BasePen):
    def __init__(self) -> None:
        super().__init__()
        self.contours: list[list[tuple[float, ...]]] = []

    def _moveTo(self, point: Point) -> None:
        self.contours.append([])
        self._lineTo(point)

    def _lineTo(self, *points: Point) -> None:
        step = tuple(round(number, 5) + 0.0 for point in points for number in point)
        if not all(abs(number) < 100 for number in step):
            raise _NotPlain
        self.contours[-1].append(step)

    def _curveToOne(self, *points: Point) -> None:
        self._lineTo(*points)

    def _closePath(self) -> None:
        self.contours.append([self.contours[-1][0]])  # What follows without a move starts from the same point.
