"""What a PDF's pages refer to by name: fonts, pictures, gradients, transparency and reusable drawings."""

import re
from collections.abc import Callable, Hashable
from functools import cache
from itertools import pairwise

from isal import isal_zlib
from reportlab.pdfbase.pdfdoc import PDFArray, PDFDictionary, PDFDocument, PDFObject, PDFObjectReference, PDFStream

from kitgen import color
from kitgen.draw.frame import Gradient, Rect
from kitgen.draw.pictures.bitmap import Bitmap
from kitgen.make.render.paths import K

# The second letter of a resource's name tells its kind.
_KINDS = {"X": "XObject", "G": "ExtGState", "S": "Shading"}
_NAME = re.compile(r"/(K[XGS]\d+)")


@cache
def rgb(paint: str) -> str:
    return " ".join(f"{round(channel, 3):g}" for channel in color.channels(paint))


def stream(data: bytes, **entries: object) -> PDFObject:
    """Deflated at once, and quickly. ReportLab would hold it whole until the end, and then compress it slowly."""
    return PDFStream(PDFDictionary({"Filter": "/FlateDecode", **entries}), isal_zlib.compress(data, 2))


class Resources:
    def __init__(self, document: PDFDocument) -> None:
        self.document = document
        self.fonts = PDFDictionary({})
        self._fonts = document.Reference(self.fonts)
        self._names: dict[Hashable, str] = {}
        self._taken: set[str] = set()

    def name(self, kind: str, key: Hashable, make: Callable[[], PDFObject] | None = None) -> str:
        """The one name for `key`. Without `make`, its object is given to `define` later."""
        if (name := self._names.get((kind, key))) is None:
            name = self._names[kind, key] = f"K{kind}{len(self._names)}"
            self._taken.add(name)
            if make:
                self.define(name, make())
        return name

    def define(self, name: str, thing: PDFObject) -> None:
        self.document.Reference(thing, name)

    def used_by(self, operators: str) -> PDFObject:
        kinds: dict[str, dict[str, object]] = {}
        for name in self._taken.intersection(_NAME.findall(operators)) if self._taken else ():
            kinds.setdefault(_KINDS[name[1]], {})[name] = PDFObjectReference(name)
        return PDFDictionary({"Font": self._fonts} | {kind: PDFDictionary(named) for kind, named in kinds.items()})

    def alpha(self, fill: float, stroke: float) -> str:
        state = {"ca": f"{fill:.3f}", "CA": f"{stroke:.3f}"}
        return f"/{self.name('G', (fill, stroke), lambda: PDFDictionary(state))} gs"

    def form(self, operators: str, bounds: Rect, group: str = "") -> PDFObject:
        """`bounds` is in the form's own units. A `group` in that colour space is blended with the page as a whole."""
        entries = {"Type": "/XObject", "Subtype": "/Form", "Resources": self.used_by(operators)}
        entries["BBox"] = f"[{bounds.x:.3f} {bounds.y:.3f} {bounds.right:.3f} {bounds.bottom:.3f}]"
        if group:
            entries["Group"] = f"<</S /Transparency /I true /CS /{group}>>"
        return stream(operators.encode("latin-1"), **entries)

    def faded(self, operators: str, box: Rect, opacity: float) -> str:
        """Draws them as one, so that their parts do not show through each other. They lie within `box`."""
        name = self.name("X", (operators, box), lambda: self.form(operators, _bounds(box), "DeviceRGB"))
        return f"q {self.alpha(opacity, opacity)} /{name} Do Q"

    def gradient(self, gradient: Gradient, box: Rect) -> str:
        """Paints all that is not clipped, which lies within `box`."""
        colors = _shading(gradient, "DeviceRGB", [(rgb(a), rgb(b)) for a, b in map(_hues, pairwise(gradient.colors))])
        painted = f"/{self.name('S', gradient, lambda: colors)} sh"
        if all(color.alpha(stop) == 1 for stop in gradient.colors):
            return painted

        def mask() -> PDFObject:
            levels = _shading(gradient, "DeviceGray", list(pairwise(f"{color.alpha(c):.3f}" for c in gradient.colors)))
            form = self.form(f"/{self.name('S', (gradient, 'alpha'), lambda: levels)} sh", _bounds(box), "DeviceGray")
            return PDFDictionary({"SMask": PDFDictionary({"S": "/Luminosity", "G": self.document.Reference(form)})})

        return f"/{self.name('G', (gradient, box), mask)} gs {painted}"

    def image(self, bitmap: Bitmap) -> PDFObject:
        entries = {
            "Type": "/XObject", "Subtype": "/Image", "Width": bitmap.width, "Height": bitmap.height,
            "BitsPerComponent": 8, "ColorSpace": "/DeviceGray" if bitmap.gray else "/DeviceRGB",
            "Filter": f"/{bitmap.filter}",
        }  # fmt: skip
        if bitmap.parameters:
            entries["DecodeParms"] = bitmap.parameters
        if bitmap.alpha:
            mask = Bitmap(bitmap.width, bitmap.height, True, "FlateDecode", "", bitmap.alpha, None)
            entries["SMask"] = self.document.Reference(self.image(mask))
        return PDFStream(PDFDictionary(entries), bitmap.data)


def _bounds(box: Rect) -> Rect:
    return Rect(box.x * K, -box.bottom * K, box.width * K, box.height * K)


def _hues(pair: tuple[str, str]) -> tuple[str, str]:
    """A colour that cannot be seen has no hue, so that a fade does not turn grey on its way."""
    first, second = pair
    return first if color.alpha(first) else second, second if color.alpha(second) else first


def _shading(gradient: Gradient, space: str, steps: list[tuple[str, str]]) -> PDFObject:
    (x0, y0), (x1, y1) = gradient.start, gradient.end
    functions = [f"<</FunctionType 2 /Domain [0 1] /C0 [{start}] /C1 [{end}] /N 1>>" for start, end in steps]
    joined = {
        "FunctionType": 3, "Domain": "[0 1]", "Functions": PDFArray(functions), "Encode": f"[{'0 1 ' * len(steps)}]",
        "Bounds": PDFArray([f"{n / len(steps):.4f}" for n in range(1, len(steps))]),
    }  # fmt: skip
    line = {"Coords": f"[{x0 * K:.2f} {-y0 * K:.2f} {x1 * K:.2f} {-y1 * K:.2f}]", "Extend": "[true true]"}
    return PDFDictionary({"ShadingType": 2, "ColorSpace": f"/{space}", "Function": PDFDictionary(joined), **line})
