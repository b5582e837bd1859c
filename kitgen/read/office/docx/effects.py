"""How Word recolours a picture, and the shape that it crops it to."""

import colorsys
import re

from kitgen.read.office.model import GREYS, Effects
from kitgen.read.office.values import length
from kitgen.read.source.xml_file import NOTHING, Node

_WHOLE = 100_000
_IN_THE_THEME = {"tx1": "dk1", "tx2": "dk2", "bg1": "lt1", "bg2": "lt2"}
_NAMED = {"black": "000000", "white": "ffffff"}
_GAMMA = 2.2
# Word's newer effects are in the saved picture already, and the list of extensions only tells how they were made.
_KNOWN = ("extlst", "duotone", "grayscl", "alphamodfix")


def effects_of(fill: Node, form: Node, theme: Node) -> Effects:
    blip, outline = fill.child("blip"), form.child("prstgeom")
    shape = "own" if form.all("custgeom") else outline.get("prst", "rect")
    corner = outline.child("avlst", "gd").get("fmla", "val 16667").removeprefix("val")
    tones = tuple(_color(one, theme) for one in blip.child("duotone").children)
    others = (one for one in blip.children if one.tag not in _KNOWN)
    is_recolored = any(one.tag != "lum" or any(map(length, one.attributes.values())) for one in others)
    overhangs = any(length(edge) < 0 for edge in fill.child("stretch", "fillrect").attributes.values())
    is_cut = shape not in ("rect", "roundRect", "ellipse") or overhangs or fill.child("tile") is not NOTHING
    return Effects(
        tones=tones or (GREYS if blip.all("grayscl") else ()),
        opacity=length(blip.child("alphamodfix").get("amt", str(_WHOLE))) / _WHOLE,
        corners=length(corner) / _WHOLE if shape == "roundRect" else 0,
        is_oval=shape == "ellipse",
        unknown="shape" if is_cut else "colour effect" * (is_recolored or len(tones) not in (0, 2) or "" in tones),
    )


def old_effects_of(shape: Node) -> Effects:
    image = shape.child("imagedata")
    is_recolored = any(map(image.get, ("gain", "blacklevel", "gamma", "bilevel", "chromakey", "recolortarget")))
    unknown = "shape" if shape.tag not in ("shape", "rect", "image") else "colour effect" * is_recolored
    return Effects(GREYS if image.get("grayscale") in ("t", "true") else (), unknown=unknown)


def _color(node: Node, theme: Node) -> str:
    """Empty for one that cannot be worked out."""
    base, name = node, node.get("val")
    if node.tag == "schemeclr":
        base = next(iter(theme.child("themeelements", "clrscheme", _IN_THE_THEME.get(name, name)).children), NOTHING)
    code = base.get("lastclr") or _NAMED.get(name, base.get("val"))
    if not re.fullmatch("[0-9a-fA-F]{6}", code):
        return ""
    parts = [part / 255 for part in bytes.fromhex(code)]
    for change in node.children:
        share = max(length(change.get("val")) / _WHOLE, 0)
        if change.tag in ("shade", "tint"):
            white = max(1 - share, 0) * (change.tag == "tint")
            parts = [min(part**_GAMMA * share + white, 1) ** (1 / _GAMMA) for part in parts]
        elif change.tag in ("satmod", "lummod"):
            hue, light, strength = colorsys.rgb_to_hls(*parts)
            light, strength = (light, strength * share) if change.tag == "satmod" else (light * share, strength)
            parts = [max(part, 0) for part in colorsys.hls_to_rgb(hue, min(light, 1), min(strength, 1))]
        else:
            return ""
    return "#" + bytes(round(part * 255) for part in parts).hex()
