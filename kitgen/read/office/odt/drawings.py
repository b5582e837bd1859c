"""An ODT file's pictures, text boxes and other drawings."""

import base64
import io
import math
import re
import warnings
from collections.abc import Callable
from typing import NamedTuple
from urllib.parse import unquote

from kitgen.read.office.model import (
    GREYS,
    Box,
    Effects,
    Floating,
    Item,
    Part,
    Picture,
    Unprintable,
    damaged,
    paragraphs,
)
from kitgen.read.office.odt.styles import Settings, Styles
from kitgen.read.office.values import bare_shape, floating, grouped, length
from kitgen.read.source.packed import Packed
from kitgen.read.source.xml_file import NOTHING, Node

SHAPES = (
    "frame", "g", "custom-shape", "rect", "ellipse", "circle", "line", "connector", "polygon", "polyline", "path",
    "regular-polygon", "caption", "measure", "control", "scene",
)  # fmt: skip
_BITMAPS = (b"\x89PNG", b"\xff\xd8")


class Drawings(NamedTuple):
    """`blocks` reads a text box."""

    packed: Packed
    styles: Styles
    blocks: Callable[[Node], tuple[Part, ...]]

    def read(self, shape: Node) -> list[Item]:
        style = self.styles.settings("graphic", shape.get("style-name"), "graphic")
        if style.get("print-content") == "false" or shape.get("display") in ("none", "screen"):
            return []
        if shape.tag in ("g", "a"):
            return grouped([item for one in shape.children if one.tag in (*SHAPES, "a") for item in self.read(one)])
        if shape.all("object") or shape.all("object-ole"):
            return [Unprintable("chart or formula")]
        if shape.all("image"):
            return [self._picture(shape, style)]
        blocks = self.blocks(shape.child("text-box") if shape.tag == "frame" else shape)
        if any(paragraph.items for paragraph in paragraphs(blocks)):
            return [Box(blocks)]
        if shape.all("text-box") or style.get("fill") == style.get("stroke") == "none":
            return []
        width, height = (
            length(shape.get(size)) or abs(length(shape.get(f"{way}2")) - length(shape.get(f"{way}1")))
            for size, way in (("width", "x"), ("height", "y"))
        )
        return [bare_shape(width * (not (style.get("marker-end") or style.get("marker-start"))), height)]

    def _picture(self, frame: Node, style: Settings) -> Picture:
        # A drawing, such as an SVG, is followed by the same as a PNG, which is only as sharp as a screen.
        forms = list(map(self.data, frame.all("image")))
        data = next((one for one in forms if one.startswith((*_BITMAPS, b"<"))), forms[0])
        cut = [length(edge) for edge in re.findall(r"[-0-9.]+[a-z]*", style.get("clip", ""))]
        crop: tuple[float, ...] = (0, 0, 0, 0)
        is_cut, effects = len(cut) == 4 and max(cut) > 0, _effects(frame, style)
        if is_cut or effects != Effects():
            data = next((one for one in forms if one.startswith(_BITMAPS)), data)
        if is_cut:
            across, down = _natural_size(data)
            crop = tuple(max(share, 0) for share in (cut[3] / across, cut[0] / down, cut[1] / across, cut[2] / down))
        turned = re.search(r"rotate ?\(([^()]*)\)", frame.get("transform"))
        width, mirror = length(frame.get("width")), style.get("mirror", "")
        place = None if frame.get("anchor-type") == "as-char" else _floating(frame, style, width)
        turn = -math.degrees(length(turned[1])) if turned else 0
        flips = "horizontal" in mirror, "vertical" in mirror
        return Picture(data, width, length(frame.get("height")), place, crop, turn, flips, effects)

    def data(self, image: Node) -> bytes:
        if (inline := image.child("binary-data")) is NOTHING:
            return self.packed.read(unquote(image.get("href")).removeprefix("./").lower())
        try:
            return base64.b64decode(inline.text)
        except ValueError:
            raise damaged() from None


def _effects(frame: Node, style: Settings) -> Effects:
    """Writer shows only the part of a picture that is inside the contour that text flows around."""
    mode = style.get("color-mode", "standard")
    is_recolored = (
        mode not in ("standard", "greyscale")
        or any(length(style.get(key, "")) for key in ("luminance", "contrast", "red", "green", "blue"))
        or length(style.get("gamma", "100%")) != 100
        or style.get("color-inversion") == "true"
    )
    is_cut = style.get("wrap-contour") == "true" and any(one.tag.startswith("contour") for one in frame.children)
    unknown = "shape" if is_cut else "colour effect" * is_recolored
    opacity = length(style.get("image-opacity", "100%")) / 100
    return Effects(GREYS if mode == "greyscale" else (), opacity, unknown=unknown)


def _floating(frame: Node, style: Settings, width: float) -> Floating:
    wraps, align = style.get("wrap") not in ("none", "run-through"), style.get("horizontal-pos", "")
    middle, is_behind = length(frame.get("x")) + width / 2, style.get("run-through") == "background"
    return floating(wraps, "" if align.startswith("from") else align, middle, length(frame.get("y")), is_behind)


def _natural_size(data: bytes) -> tuple[float, float]:
    """In mm, which is what the file measures a crop in."""
    from PIL import Image

    try:
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(io.BytesIO(data), formats=("PNG", "JPEG", "GIF", "BMP", "TIFF", "WEBP"))
        across, down = (float(dots) if dots > 1 else 96 for dots in image.info.get("dpi", (96, 96)))
    except Exception:  # It is reported where it is shown.
        return math.inf, math.inf
    return image.width * 25.4 / across or math.inf, image.height * 25.4 / down or math.inf
