"""A DOCX file's pictures, text boxes and other drawings, in Word's newer form and its older one."""

from collections.abc import Callable
from typing import NamedTuple

from kitgen.read.office.docx.effects import effects_of, old_effects_of
from kitgen.read.office.model import Box, Break, Floating, Item, Part, Picture, Unprintable, paragraphs
from kitgen.read.office.values import POINT, bare_shape, floating, grouped, length
from kitgen.read.source.xml_file import NOTHING, Node

_EMU = 1 / 36_000
_YES = ("1", "true", "t")
_GROUPS = ("wgp", "grpsp", "wpc", "lockedcanvas", "group")
_OLD_SHAPES = ("shape", "rect", "roundrect", "oval", "line", "polyline", "curve", "arc", "image", "group")
_OTHERS = {"chart": "chart", "relids": "diagram"}
_WRAPS = ("wrapsquare", "wraptight", "wrapthrough")


def chosen(node: Node) -> Node:
    """Of the forms that a file offers to newer and older programs, the one that can be read."""
    choice = node.child("choice")
    return choice if choice.get("requires") in ("wps", "wpg", "wpc") else node.child("fallback")


class Drawings(NamedTuple):
    """`data` gives a picture's bytes by its id, and `blocks` reads a text box."""

    data: Callable[[str], bytes]
    blocks: Callable[[Node], tuple[Part, ...]]
    theme: Node

    def read(self, node: Node) -> list[Item]:
        if node.tag != "drawing":
            return [item for shape in node.children if shape.tag in _OLD_SHAPES for item in self._old(shape)]
        frame = next(iter(node.children), NOTHING)
        if frame.child("docpr").get("hidden") in _YES:
            return []
        width, height = _size(frame.child("extent"))
        shapes = frame.child("graphic", "graphicdata").children
        items = [item for shape in shapes for item in self._shape(shape, width, height)]
        place = _floating(frame, width) if frame.tag == "anchor" else None
        return [item._replace(floating=place) if isinstance(item, Picture) else item for item in items]

    def _shape(self, shape: Node, width: float, height: float) -> list[Item]:
        if any(part.get("hidden") in _YES for child in shape.children for part in (child, child.child("cnvpr"))):
            return []
        if shape.tag in _GROUPS:
            return self._group(shape, width, height)
        if shape.tag not in ("pic", "wsp"):
            return [Unprintable(_OTHERS.get(shape.tag, "drawing"))]
        form, items = shape.child("sppr"), list[Item]()
        if (fill := (shape if shape.tag == "pic" else form).child("blipfill")) is not NOTHING:
            crop = tuple(max(length(fill.child("srcrect").get(side)) / 100_000, 0) for side in "ltrb")
            place = form.child("xfrm")
            flips = place.get("fliph") in _YES, place.get("flipv") in _YES
            blip = fill.child("blip")
            data = self.data(blip.get("embed") or blip.child("extlst", "ext", "svgblip").get("embed"))
            turn = length(place.get("rot")) / 60_000
            items.append(Picture(data, width, height, None, crop, turn, flips, effects_of(fill, form, self.theme)))
        items += self._box(shape.child("txbx", "txbxcontent"))
        is_text_box = shape.child("cnvsppr").get("txbox") in _YES or shape.all("linkedtxbx")
        is_unseen = form.all("nofill") and form.child("ln").all("nofill")
        has_arrow = any(end.get("type", "none") != "none" for end in form.child("ln").children)
        return items if items or is_text_box or is_unseen else [bare_shape(width * (not has_arrow), height)]

    def _group(self, group: Node, width: float, height: float) -> list[Item]:
        whole = _size(group.child("grpsppr", "xfrm", "chext"))[0]
        scale, items = width / whole if whole else 1, []
        for shape in group.children:
            if shape.tag in (*_GROUPS, "pic", "wsp", "sp", "cxnsp", "graphicframe", "contentpart"):
                across, down = _size(shape.child("grpsppr" if shape.tag in _GROUPS else "sppr", "xfrm", "ext"))
                items += self._shape(shape, across * scale, down * scale)
        return grouped(items)

    def _old(self, shape: Node) -> list[Item]:
        pairs = (setting.partition(":") for setting in shape.get("style").split(";"))
        style = {key.strip(): text.strip() for key, _, text in pairs}
        if style.get("visibility") == "hidden" or "watermark" in shape.get("id").lower():
            return []
        if shape.tag == "group":
            return grouped(self.read(shape))
        if shape.get("hr") in _YES:
            return [Break("rule")]
        width, height = (length(style.get(key, ""), POINT) for key in ("width", "height"))
        items = self._box(shape.child("textbox", "txbxcontent"))
        if (image := shape.child("imagedata")).get("id") or image.get("href"):
            edges = (image.get(f"crop{side}") for side in ("left", "top", "right", "bottom"))
            crop = tuple(max(length(edge) / (65_536 if edge.endswith("f") else 1), 0) for edge in edges)
            place = Floating(is_behind="-" in style.get("z-index", "")) if style.get("position") == "absolute" else None
            data = self.data(image.get("id"))
            items.insert(0, Picture(data, width, height, place, crop, effects=old_effects_of(shape)))
        return items if items or shape.all("textbox") else [bare_shape(width, height)]

    def _box(self, content: Node) -> list[Item]:
        blocks = self.blocks(content)
        return [Box(blocks)] if any(paragraph.items for paragraph in paragraphs(blocks)) else []


def _size(extent: Node) -> tuple[float, float]:
    return length(extent.get("cx"), _EMU), length(extent.get("cy"), _EMU)


def _floating(anchor: Node, width: float) -> Floating:
    across, down = (length(anchor.child(way, "posoffset").text, _EMU) for way in ("positionh", "positionv"))
    wraps, align = any(child.tag in _WRAPS for child in anchor.children), anchor.child("positionh", "align").text
    return floating(wraps, align, across + width / 2, down, anchor.get("behinddoc") in _YES)
