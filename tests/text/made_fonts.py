"""Small fonts of every kind, in which each letter is a bar as wide as the font says."""

import io

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTCollection, TTFont, newTable
from fontTools.ttLib.tables._c_m_a_p import CmapSubtable

from kitgen.text.families import package_folder

VARIABLE = (package_folder("manimgx_fonts") / "NotoSans[wght].ttf").read_bytes()


def bars(width=500, cff=False, style="Regular", flavor=None, symbol=False, licence=0):
    """A and B, each 700 high, with a ligature for BB and kerning between A and A."""
    builder, names = FontBuilder(1000, isTTF=not cff), [".notdef", "space", "A", "B", "B_B"]
    builder.setupGlyphOrder(names)
    builder.setupCharacterMap({32: "space", 65: "A", 66: "B"})
    shapes = {}
    for name in names:
        pen = T2CharStringPen(800, None) if cff else TTGlyphPen(None)
        if name != "space":
            pen.moveTo((0, 0))
            for point in ((0, 700), (width, 700), (width, 0)):
                pen.lineTo(point)
            pen.closePath()
        shapes[name] = pen.getCharString() if cff else pen.glyph()
    builder.setupCFF("Bars", {}, shapes, {}) if cff else builder.setupGlyf(shapes)
    builder.setupHorizontalMetrics(dict.fromkeys(names, (800, 0)))
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"familyName": "Bars", "styleName": style, "psName": "Bars"})
    builder.setupOS2(usWeightClass=700 if style == "Bold" else 400, fsType=licence)
    builder.setupPost()
    builder.addOpenTypeFeatures("feature kern { pos A A -100; } kern; feature liga { sub B B by B_B; } liga;")
    if symbol:
        table = CmapSubtable.newSubtable(4)
        table.platformID, table.platEncID, table.language = 3, 0, 0
        table.cmap = {0xF020: "space", 0xF041: "A", 0xF042: "B"}
        builder.font["cmap"] = newTable("cmap")
        builder.font["cmap"].tableVersion, builder.font["cmap"].tables = 0, [table]
    builder.font.flavor = flavor
    builder.save(result := io.BytesIO())
    return result.getvalue()


def collection(*fonts):
    together = TTCollection()
    together.fonts = [TTFont(io.BytesIO(font)) for font in fonts]
    together.save(result := io.BytesIO())
    return result.getvalue()


KINDS = {
    "a.ttf": bars,
    "a.otf": lambda: bars(cff=True),
    "a.woff": lambda: bars(flavor="woff"),
    "a.woff2": lambda: bars(flavor="woff2"),
    "cff.woff2": lambda: bars(cff=True, flavor="woff2"),
    "a.ttc": lambda: collection(bars(700, style="Bold"), bars()),
    "dingbats.ttf": lambda: bars(symbol=True),
}
