"""An ODT file's styles, and what text or a list looks like with them."""

import re
from collections.abc import Iterator
from functools import cache

from kitgen import limits
from kitgen.read.office.model import UNKNOWN_GROUND, Level, Look, Role
from kitgen.read.office.values import POINT, length, role_of, run, whole
from kitgen.read.source.xml_file import NOTHING, Node

Settings = dict[str, str]
DEPTHS = 10


def ground_of(settings: Settings) -> str:
    if settings.get("fill", "none") not in ("none", "solid"):
        return UNKNOWN_GROUND
    paint = settings.get("fill-color" if settings.get("fill") == "solid" else "background-color", "")
    return paint.lower() if paint.startswith("#") else ""


class Styles:
    def __init__(self, *roots: Node) -> None:
        """Of two styles with one name, that of the later root counts."""
        nodes = [node for root in roots for tag in ("styles", "automatic-styles") for node in root.child(tag).children]
        self._nodes = {(node.get("family", node.tag), node.get("name")): node for node in nodes}
        self._outline = next((node for node in nodes if node.tag == "outline-style"), NOTHING)
        faces = (face for root in roots for face in root.child("font-face-decls").children)
        self._fonts = {face.get("name"): face.get("font-family").strip("'\"") for face in faces}
        self.settings, self.levels, self.role = cache(self._settings), cache(self._levels), cache(self._role)
        self.look, self.tabs = cache(self._look), cache(self._tabs)

    def node(self, family: str, name: str) -> Node:
        return self._nodes.get((family, name), NOTHING)

    def _chain(self, family: str, name: str) -> Iterator[Node]:
        """The style, and those that it is based on."""
        for _ in range(limits.NESTING):
            if name and (style := self._nodes.get((family, name))):
                yield style
                name = style.get("parent-style-name")

    def _settings(self, family: str, name: str, kind: str) -> Settings:
        """`kind` is such as `text` or `paragraph`."""
        found: Settings = {}
        for style in reversed([*self._chain(family, name), self.node(family, "")]):
            own = style.child(f"{kind}-properties").attributes
            size = own.get("font-size", "")
            scaled = f"{length(found.get('font-size', '')) * length(size) / 100:f}mm"
            found |= {"use-window-font-color": "false"} if "color" in own else {}
            found |= style.attributes | own | ({"font-size": scaled} if "%" in size and "font-size" in found else {})
        return found

    def _tabs(self, name: str) -> tuple[float, ...]:
        """A paragraph style's tab stops, from its indent."""
        found = (style.child("paragraph-properties", "tab-stops") for style in self._chain("paragraph", name))
        stops = next((one for one in found if one is not NOTHING), NOTHING)
        return tuple(length(stop.get("position")) for stop in stops.children)

    def _role(self, name: str) -> Role:
        # The file makes up a style for each paragraph with settings of its own, so the one behind that counts too.
        names = [style.get("display-name") or style.get("name") for style in self._chain("paragraph", name)]
        return next(filter(None, map(role_of, names[:2])), "")

    def _look(self, outer: Look, family: str, name: str) -> Look:
        own = self.settings(family, name, "text")
        size, raised = own.get("font-size", ""), own.get("text-position", "").partition(" ")[0]
        rise = {"super": 1, "sub": -1}.get(raised) or length(raised)
        points = outer.size * length(size) / 100 if "%" in size else length(size) / POINT
        font = self._fonts.get(own.get("font-name", "")) or own.get("font-family", "").strip("'\"")

        ink = own["color"].lower() if re.fullmatch("#[0-9a-fA-F]{6}", own.get("color", "")) else outer.color

        def is_on(key: str, inherited: bool, *off: str) -> bool:
            return own[key].lower() not in off if key in own else inherited

        return outer._replace(
            size=round(points, 1) or outer.size,
            bold=is_on("font-weight", outer.bold, "normal", "100", "200", "300", "400", "500"),
            italic=is_on("font-style", outer.italic, "normal"),
            underline=is_on("text-underline-style", outer.underline, "none"),
            strike=is_on("text-line-through-style", outer.strike, "none"),
            superscript=rise > 0 if raised else outer.superscript,
            subscript=rise < 0 if raised else outer.subscript,
            is_marked=is_on("background-color", outer.is_marked, "transparent", "#ffffff"),
            color="" if own.get("use-window-font-color") == "true" else ink,
            ground=ground_of(own) if "background-color" in own else outer.ground,
            is_in_capitals=is_on("text-transform", outer.is_in_capitals, "none", "lowercase", "capitalize"),
            font=font or outer.font,
        )

    def _levels(self, name: str | None) -> tuple[tuple[Level, ...], list[float]]:
        """A list style's levels, and their indents. With no name, those of the headings."""
        style = self._outline if name is None else self.node("list-style", name)
        by_depth = {whole(level.get("level")): level for level in style.children}
        nodes = [by_depth.get(depth + 1, NOTHING) for depth in range(DEPTHS)]
        places = [node.child("list-level-properties") for node in nodes]
        indents = [
            length(one.child("list-level-label-alignment").get("margin-left"))
            or length(one.get("space-before")) + length(one.get("min-label-width"))
            for one in places
        ]
        return tuple(self._level(node, depth) for depth, node in enumerate(nodes, 1)), indents

    def _level(self, node: Node, depth: int) -> Level:
        if node.tag not in ("list-level-style-number", "outline-level-style"):
            own = node.child("text-properties")
            font = self._fonts.get(own.get("font-name")) or own.get("font-family")
            return Level("", run(node.get("bullet-char", "•"), Look(font=font)).text)
        form = node.get("num-format")
        first = max(depth - whole(node.get("display-levels"), 1), 0) + 1
        numbers = ".".join(f"%{one}" for one in range(first, depth + 1)) if form else ""
        pattern = node.get("num-prefix") + numbers + node.get("num-suffix")
        return Level(form if form in ("a", "A", "i", "I") else "1", pattern, whole(node.get("start-value"), 1))
