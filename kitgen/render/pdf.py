"""Writes pages of frames as a PDF.

ReportLab keeps the document, its fonts and its images. The page operators are written here, once
for each frame however often it is placed, which is several times faster than the canvas's calls.
"""

import io
import math
import re
import zlib
from collections.abc import Iterable
from functools import cache, lru_cache
from typing import Any

from reportlab import rl_config
from reportlab.pdfbase import pdfdoc, pdfmetrics
from reportlab.pdfgen.canvas import Canvas

from kitgen.color import channels
from kitgen.frame import PT, Frame, Image, Numerals, Page, Picture, Placed, Rect, Shape, Text
from kitgen.render.pictures import Bitmap, Wanted, prepared
from kitgen.text.fonts import built_in_font, font_by_key

rl_config.useA85 = 0

K = 1 / PT
PRINT_DPI = 300
# Sets a form's name apart in the operators, since the canvas must be told of each form that a page uses.
_FORM = "\0"
_ARC = 0.5523
_X, _Y, _POINTS = Numerals(K), Numerals(-K), Numerals(1)
_NEEDS_ESCAPE = re.compile(r"[()\\]").search
_ESCAPES = {code: chr(code) if 32 <= code < 127 and chr(code) not in "()\\" else f"\\{code:03o}" for code in range(256)}
# Given their codes in this order, common marks leave most documents with the same font subset, which is made once.
_COMMON = "·–—‘’“”×•…→−½é"


def write_pdf(
    pages: Iterable[Page], title: str = "", language: str = "en", duplex: str = "", dpi: float = PRINT_DPI
) -> bytes:
    """`duplex` is the flip edge to suggest to the print dialog: long, short, or "" for one-sided."""
    base = built_in_font()
    pdfmetrics.registerFont(base.ttf)
    canvas = Canvas(io.BytesIO(), invariant=1, pdfVersion=(1, 7), initialFontName=base.key, lang=language)
    canvas.setTitle(title)
    canvas.setCreator("kitgen")
    canvas.setAuthor("")
    canvas.setSubject("")
    canvas.setViewerPreference("PrintScaling", "None")
    canvas.setViewerPreference("Duplex", f"DuplexFlip{duplex.title()}Edge" if duplex else "Simplex")
    painter = _Painter(canvas)
    depth = -1
    for index, page in enumerate(pages):
        width, height = page.frame.width * K, page.frame.height * K
        canvas.setPageSize((width, height))
        if page.trim:
            canvas.setTrimBox(_points(page.trim, height))
            canvas.setBleedBox((0, 0, width, height))
        operators = f"q 1 0 0 1 0 {height:.3f} cm\n{painter.paint(page.frame)}\nQ"
        for position, chunk in enumerate(operators.split(_FORM)):
            (canvas.doForm if position % 2 else canvas.addLiteral)(chunk)
        for number, (text, level, y) in enumerate(page.bookmarks):
            depth = min(level, depth + 1)
            canvas.bookmarkPage(f"mark{index}-{number}", fit="XYZ", left=0, top=height - y * K)
            canvas.addOutlineEntry(text or "…", f"mark{index}-{number}", depth, closed=True)
        if page.bookmarks:
            canvas.bookmarkPage(f"page{index}")
        for box, ahead in page.links:
            canvas.linkAbsolute("", f"page{index + ahead}", _points(box, height), thickness=0)
        canvas.showPage()
        _deflate(canvas._doc.Pages[-1])
    painter.store_pictures(dpi)
    return canvas.getpdfdata()


def _deflate(page: Any) -> None:
    """ReportLab would hold every page's text until the end, and then compress it slowly."""
    flate = pdfdoc.PDFDictionary({"Filter": pdfdoc.PDFName("FlateDecode")})
    page.Contents, page.stream = pdfdoc.PDFStream(flate, zlib.compress(page.stream.encode(), 3)), None


def _points(box: Rect, page_height: float) -> tuple[float, ...]:
    return box.x * K, page_height - box.bottom * K, box.right * K, page_height - box.y * K


@cache
def _rgb(color: str) -> str:
    return " ".join(f"{channel:.3f}" for channel in channels(color))


class _Painter:
    """Operators are in points, from the frame's top left corner."""

    def __init__(self, canvas: Any) -> None:
        self.canvas = canvas
        self.painted: dict[Frame, tuple[str, float] | None] = {}
        self.ascii_names: dict[str, str] = {}
        self.pictures: dict[str, tuple[Picture, bool, float]] = {}

    def paint(self, frame: Frame, scale: float = 1) -> str:
        """`scale` is how large the frame ends up, which decides the resolution of its images."""
        known = self.painted.get(frame)
        if known and known[1] >= scale:
            return known[0]
        parts = []
        for item in frame.items:
            if type(item) is Placed:
                inner, x, y, turn, zoom, clip = item
                matrix = _matrix(item) if turn or zoom != 1 else f"1 0 0 1 {_X[x]} {_Y[y]}"
                clipping = f"{_path(clip)} W n " if clip else ""
                parts.append(f"q {matrix} cm {clipping}{self.paint(inner, scale * zoom)} Q")
            elif type(item) is Text:
                parts.append(self.text(item))
            elif type(item) is Shape:
                parts.append(_shape(item))
            elif type(item) is Image:
                parts.append(self.image(item, scale))
        operators = "\n".join(parts)
        # Most frames are used once, so only one that comes again is worth keeping.
        self.painted[frame] = (operators, scale) if frame in self.painted else None
        return operators

    def text(self, text: Text) -> str:
        _, size, base, lines, hollow = text
        color, current, names = base, "", self.ascii_names
        parts = [f"q BT {_rgb(color)} RG 0.5 w 1 Tr" if hollow else f"BT {_rgb(color)} rg"]
        for x, y, runs in lines:
            parts.append(f"1 0 0 1 {_X[x]} {_Y[y]} Tm")
            for font, own, characters in runs:
                if (own or base) != color:
                    color = own or base
                    parts.append(f"{_rgb(color)} rg")
                # A font's first subset keeps ASCII as it is.
                as_is = font in names and characters.isascii() and not _NEEDS_ESCAPE(characters)
                for name, codes in ((names[font], characters),) if as_is else self.encode(font, characters):
                    parts.append(f"({codes})Tj" if name == current else f"{name} {_POINTS[size]} Tf({codes})Tj")
                    current = name
        parts.append("ET Q" if hollow else "ET")
        return " ".join(parts)

    def encode(self, key: str, characters: str) -> list[tuple[str, str]]:
        """Each stretch's font subset, and its escaped codes."""
        font, document = font_by_key(key).ttf, self.canvas._doc
        if key not in self.ascii_names:
            font.splitString(_COMMON, document)
            self.ascii_names[key] = font.getSubsetInternalName(0, document)
        return [
            (font.getSubsetInternalName(subset, document), codes.decode("latin-1").translate(_ESCAPES))
            for subset, codes in font.splitString(characters, document)
        ]

    def image(self, image: Image, scale: float) -> str:
        extent, name = image.extent, f"art{image.picture.digest}{'faint' * image.faint}"
        widest = max(extent.width * scale, self.pictures[name][2] if name in self.pictures else 0)
        self.pictures[name] = (image.picture, image.faint, widest)
        matrix = f"{extent.width * K:.3f} 0 0 {extent.height * K:.3f} {extent.x * K:.3f} {-extent.bottom * K:.3f}"
        return f"q {_path(Shape(image.box))} W n {matrix} cm {_FORM}{name}{_FORM} Q"

    def store_pictures(self, dpi: float) -> None:
        """Each picture is stored once, when its largest use is known."""
        wanted = [
            Wanted(picture, math.ceil(width / 25.4 * dpi), faint) for picture, faint, width in self.pictures.values()
        ]
        for name, bitmap in zip(self.pictures, prepared(wanted), strict=True):
            self.canvas._doc.Reference(self.image_object(bitmap), self.canvas._doc.getXObjectName(name))

    def image_object(self, bitmap: Bitmap) -> Any:
        entries = {
            "Type": "/XObject", "Subtype": "/Image", "Width": bitmap.width, "Height": bitmap.height,
            "BitsPerComponent": 8, "ColorSpace": "/DeviceGray" if bitmap.gray else "/DeviceRGB",
            "Filter": f"/{bitmap.filter}",
        }  # fmt: skip
        if bitmap.parameters:
            entries["DecodeParms"] = bitmap.parameters
        if bitmap.alpha:
            mask = Bitmap(bitmap.width, bitmap.height, True, "FlateDecode", "", bitmap.alpha, None)
            entries["SMask"] = self.canvas._doc.Reference(self.image_object(mask))
        return pdfdoc.PDFStream(pdfdoc.PDFDictionary(entries), bitmap.data)


def _matrix(placed: Placed) -> str:
    frame, x, y, turn, scale, _ = placed
    cos, sin = scale * math.cos(math.radians(turn)), scale * math.sin(math.radians(turn))
    half_x, half_y = frame.width / 2, frame.height / 2
    left, top = x + scale * half_x - half_x * cos + half_y * sin, y + scale * half_y - half_x * sin - half_y * cos
    return f"{cos:.5f} {-sin:.5f} {sin:.5f} {cos:.5f} {left * K:.3f} {-top * K:.3f}"


@lru_cache(maxsize=8192)
def _shape(shape: Shape) -> str:
    if not (shape.fill or shape.stroke):
        return ""
    fill = f"{_rgb(shape.fill)} rg " if shape.fill else ""
    if not shape.stroke:
        return f"{fill}{_path(shape)} f"
    dash = f"[{max(shape.weight * 3, 1.2) * K:.2f} {max(shape.weight * 2, 0.9) * K:.2f}]" if shape.dashed else "[]"
    return f"{fill}{_rgb(shape.stroke)} RG {shape.weight * K:.2f} w {dash} 0 d {_path(shape)} {'B' if fill else 'S'}"


@lru_cache(maxsize=1024)
def _path(shape: Shape) -> str:
    x, y, width, height = (length * K for length in shape.box)
    if shape.points:
        starts = 2 if shape.kind == "lines" else len(shape.points)
        points = enumerate(shape.points)
        steps = [_step("l" if i % starts else "m", x + px * width, -y - py * height) for i, (px, py) in points]
        return " ".join(steps) + " h" * (shape.kind == "polygon")
    if shape.kind == "rect" and not shape.radius:
        return f"{x:.2f} {-y - height:.2f} {width:.2f} {height:.2f} re"
    rx, ry = (width / 2, height / 2) if shape.kind == "ellipse" else (shape.radius * K,) * 2
    left, right, top, bottom, cx, cy = x, x + width, -y, -y - height, rx * (1 - _ARC), ry * (1 - _ARC)
    steps = [
        _step("m", left + rx, top),
        _step("l", right - rx, top),
        _step("c", right - cx, top, right, top - cy, right, top - ry),
        _step("l", right, bottom + ry),
        _step("c", right, bottom + cy, right - cx, bottom, right - rx, bottom),
        _step("l", left + rx, bottom),
        _step("c", left + cx, bottom, left, bottom + cy, left, bottom + ry),
        _step("l", left, top - ry),
        _step("c", left, top - cy, left + cx, top, left + rx, top),
    ]
    return " ".join(steps) + " h"


def _step(operator: str, *numbers: float) -> str:
    return ("{:.2f} " * len(numbers)).format(*numbers) + operator
