"""Reads an SVG: vets it, settles its size, styles and fonts, and writes it again for resvg.

resvg is given only what is written here, so it cannot read a file in another way than the vetting did.
"""

import base64
import math
import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from urllib.parse import unquote, unquote_to_bytes
from xml.etree.ElementTree import Element

from kitgen import limits
from kitgen.diagnostics import Invalid, Place, Problems
from kitgen.draw.frame import POINTS_IN_A_PIXEL, Picture
from kitgen.draw.pictures.size import upright_size
from kitgen.draw.pictures.svg import icon as svg_icon
from kitgen.draw.pictures.svg.css import numbers, pixels
from kitgen.draw.pictures.svg.gaps import fill_gaps, report_gaps
from kitgen.draw.pictures.svg.style import apply_styles, outside_reference
from kitgen.draw.pictures.svg.xml import line_of, parse_svg, written
from kitgen.read.source.files import shown

_EFFECTS = ("filter", "mask", "pattern", "marker")
_NEVER_DRAWN = ("style", "script", "title", "desc", "foreignObject", "flowRoot")
# Marks an image whose link to another file has been taken away.
_WAS_LINKED = "data-was-linked"
_LOOKS_LIKE_A_PATH = re.compile(r"[A-Za-z.][/\\]|/[A-Za-z.]")


def read_svg(
    data: bytes, blank: Picture, fonts: Mapping[str, Sequence[Path]], problems: Problems, effects: bool = True
) -> Picture:
    """`blank` with the drawing filled in. Without `effects`, what can make a drawing slow is left out."""
    file = shown(blank.path)
    root = parse_svg(data, file)
    _vet_links(root)
    _limit_copies(root)
    if not effects:
        message = "this SVG is too complex to draw whole, so its filters, masks, patterns and markers are left out"
        problems.error("svg", message, Place(file), "save the image as a PNG to keep them")
        _remove(root, _EFFECTS)
    try:
        embedded_fonts = apply_styles(root)
    except RecursionError:
        raise limits.exceeded("levels of nesting", limits.NESTING) from None
    _refuse_linked_images(root)
    for element in root.iter():
        if _LOOKS_LIKE_A_PATH.search(element.get("font-family", "")):
            raise outside_reference(element)
    report_gaps(root, file, problems)
    _remove(root, _NEVER_DRAWN)
    width, height = _settle_size(root, file, problems)
    if svg_icon.sets_no_color(root) and "fill" not in root.attrib and "color" not in root.attrib:
        root.set("fill", "currentColor")
    outline = svg_icon.outline_of(root, width, height)
    takes_color = svg_icon.uses_current_color(root) or svg_icon.is_game_icon(root, outline)
    files: tuple[Path | bytes, ...] = ()
    if root.find(".//text") is not None:
        from kitgen.draw.pictures.svg.text import set_fonts

        files = set_fonts(root, embedded_fonts, fonts, file, problems)
    fill_gaps(root, width)
    return replace(
        blank, width=width * POINTS_IN_A_PIXEL, height=height * POINTS_IN_A_PIXEL, source=_source(root), fonts=files,
        outline=outline, takes_color=takes_color,
    )  # fmt: skip


def _vet_links(root: Element) -> None:
    """Leaves only links to the SVG's own elements, and embedded images. resvg would open any other as a file."""
    ids = {element.get("id") for element in root.iter()}
    for element in root.iter():
        links = [value.strip() for name, value in element.items() if name.endswith("href")]
        link = element.attrib.pop("href", "").strip()
        if element.tag in ("a", "script", "color-profile", "font-face-uri"):  # Nothing of these is drawn.
            continue
        if any(one and not re.match(r"#|data:", one) for one in links):
            if element.tag != "image":
                raise outside_reference(element)
            kept = {name: value for name, value in element.items() if not name.endswith("href")}
            element.attrib = kept | {_WAS_LINKED: ""}
        elif link.startswith("data:") and element.tag in ("image", "feImage"):
            element.set("href", _embedded_image(link, line_of(element)))
        elif link.startswith("#") and (name := unquote(link[1:])) in ids and element.tag != "image":
            # resvg takes what an <feImage> names for a file, unless it finds such an element.
            could_be_file = element.tag == "feImage" and not re.fullmatch(r"[\w-]+", name)
            element.set("href", "" if could_be_file else f"#{name}")


def _refuse_linked_images(root: Element) -> None:
    """Those in a hidden layer do no harm, and artists often leave a sketch or a shop's template there."""
    if root.find(f".//image[@{_WAS_LINKED}]") is None:
        return
    values = (value for element in root.iter() for value in element.attrib.values())
    named = {name for value in values for name in re.findall(r"#([^)'\"]+)", value)}
    # What is named may be shown from elsewhere, though its own layer is hidden.
    todo = {root, *(element for element in root.iter() if element.get("id") in named)}
    for element in root.iter():
        if element in todo and (element.get("display") != "none" or element.tag in _EFFECTS):
            if _WAS_LINKED in element.attrib:
                raise outside_reference(element)
            todo.update(element)


def _embedded_image(link: str, line: int) -> str:
    head, _, body = link.partition(",")
    try:
        data = unquote_to_bytes(body)
        data = base64.b64decode(data + b"==") if head.endswith(";base64") else data
        upright_size(data)
    except (ValueError, Invalid) as error:
        if isinstance(error, Invalid) and error.code == "limit":
            raise
        message = f"the image on line {line} is damaged, or is not PNG, JPEG or WebP"
        raise Invalid(message, "embed it again as a PNG, or save the whole drawing as one", "bad-art") from None
    return f"data:image/png;base64,{base64.b64encode(data).decode()}"  # Its true kind is named when it is drawn.


def _limit_copies(root: Element) -> None:
    """Refuses an SVG that multiplies itself through <use>."""
    by_id = {f"#{element.get('id')}": element for element in root.iter()}
    todo, count = [root], 0
    while todo:
        element = todo.pop()
        count += 1
        limits.enforce(count, limits.SVG_ELEMENTS, "elements in an SVG")
        todo += element
        if element.get("href") in by_id:
            todo.append(by_id[element.attrib["href"]])


def _remove(root: Element, tags: Sequence[str]) -> None:
    for parent in list(root.iter()):
        if any(child.tag in tags for child in parent):
            kept: list[Element] = []
            for child in parent:
                if child.tag not in tags:
                    kept.append(child)
                elif kept:
                    kept[-1].tail = (kept[-1].tail or "") + (child.tail or "")
                else:
                    parent.text = (parent.text or "") + (child.tail or "")
            parent[:] = kept


def _settle_size(root: Element, file: str, problems: Problems) -> tuple[float, float]:
    """In CSS pixels. The root is left with just this size, and with a viewBox only if that is sound."""
    given = [root.get(side, "").strip() for side in ("width", "height")]
    width, height = (size if (size := pixels(text)) and size > 0 else None for text in given)
    box = numbers(root.attrib.pop("viewBox", "") or root.get("viewbox", ""))
    if len(box) == 4 and min(box[2:]) > 0 and all(map(math.isfinite, box)):
        root.set("viewBox", " ".join(map(str, box)))
        width = width or (height * box[2] / box[3] if height else box[2])
        height = height or width * box[3] / box[2]
    if not (width and height):
        if not all(text.endswith("%") or pixels(text) for text in given):
            raise Invalid("it does not say how large it is", "save it as plain SVG with a size, or as a PNG", "bad-art")
        problems.error("svg", "this SVG has no fixed size, so it may be cut off", Place(file), "save it with a viewBox")
        width, height = (size or sum(numbers(text)) for size, text in zip((width, height), given, strict=True))
    if not (0.01 < width < 2e6 and 0.01 < height < 2e6):
        raise Invalid("kitgen cannot draw it at its size", "save it with a usual size, or as a PNG", "bad-art")
    root.attrib |= {"x": "0", "y": "0", "width": str(width), "height": str(height), "overflow": "visible"}
    return width, height


def _source(root: Element) -> str:
    ground = root.attrib.pop("background-color", None)
    return (written(Element("rect", width="100%", height="100%", fill=ground)) if ground else "") + written(root)
