"""Small fonts of every kind, in which each letter is a bar as wide as the font says."""

import io
import struct
from functools import cache

import uharfbuzz as hb
from fontTools import varLib
from fontTools.designspaceLib import DesignSpaceDocument
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTCollection, TTFont, newTable
from fontTools.ttLib.tables._c_m_a_p import CmapSubtable

from kitgen.draw.text.families import package_folder

VARIABLE = (package_folder("manimgx_fonts") / "NotoSans[wght].ttf").read_bytes()


@cache
def bars(width=500, cff=False, style="Regular", flavor=None, symbol=False, licence=0, mac=False, blank=(), height=700):
    """A and B, with a ligature for BB and kerning between A and A."""
    builder, names = FontBuilder(1000, isTTF=not cff), [".notdef", "space", "A", "B", "B_B"]
    builder.setupGlyphOrder(names)
    builder.setupCharacterMap({32: "space", 65: "A", 66: "B", 0xE000: "B", 0x1F600: "B", 0x3002: "A", 0x300C: "B"})
    shapes = {}
    for name in names:
        pen = T2CharStringPen(800, None) if cff else TTGlyphPen(None)
        if name not in ("space", *blank):
            pen.moveTo((0, 0))
            for point in ((0, height), (width, height), (width, 0)):
                pen.lineTo(point)
            pen.closePath()
        shapes[name] = pen.getCharString() if cff else pen.glyph()
    builder.setupCFF("Bars", {}, shapes, {}) if cff else builder.setupGlyf(shapes)
    builder.setupHorizontalMetrics(dict.fromkeys(names, (800, 0)))
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"familyName": "Bars", "styleName": style, "psName": "Bars"})
    builder.setupOS2(usWeightClass=700 if style == "Bold" else 400, fsType=licence)
    builder.setupPost()
    builder.addOpenTypeFeatures(
        "feature kern { pos A A -100; } kern; feature liga { sub B B by B_B; } liga; feature halt { pos A -400; } halt;"
    )
    if symbol or mac:
        table = CmapSubtable.newSubtable(0 if mac else 4)
        table.platformID, table.platEncID, table.language = 1 if mac else 3, 0, 0
        table.cmap = {code + 0xF000 * symbol: name for code, name in {32: "space", 65: "A", 66: "B"}.items()}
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


@cache
def variable_bars(cff=False):
    """Its bars are 500 wide at the weight 400, and 700 at 700."""
    design = DesignSpaceDocument()
    design.addAxisDescriptor(name="weight", tag="wght", minimum=400, default=400, maximum=700)
    for weight, width in ((400, 500), (700, 700)):
        design.addSourceDescriptor(font=TTFont(io.BytesIO(bars(width, cff))), location={"weight": weight})
    varLib.build(design)[0].save(result := io.BytesIO())
    return result.getvalue()


KINDS = {
    "a.ttf": bars,
    "a.otf": lambda: bars(cff=True),
    "a.woff": lambda: bars(flavor="woff"),
    "a.woff2": lambda: bars(flavor="woff2"),
    "cff.woff2": lambda: bars(cff=True, flavor="woff2"),
    "a.ttc": lambda: collection(bars(700, style="Bold"), bars()),
    "dingbats.ttf": lambda: bars(symbol=True),
    "mac.ttf": lambda: bars(mac=True),
    "variable.ttf": variable_bars,
    "variable.otf": lambda: variable_bars(cff=True),
}


def table_entry(data, tag):
    """Where the table's place and length stand in the file's list of tables."""
    return data.index(tag.encode()) + 8


def with_length(data, tag, length):
    at = table_entry(data, tag) + 4
    return data[:at] + struct.pack(">I", length) + data[at + 4 :]


def mutated_font(data, rng):
    """Cut short, or with a few wrong numbers, most often near the start of a table."""
    if rng.random() < 0.1:
        return data[: rng.randrange(len(data))]
    face, changed = hb.Face(hb.Blob(data)), bytearray(data)
    starts = [0, *(struct.unpack_from(">I", data, table_entry(data, tag))[0] for tag in face.table_tags)]
    for _ in range(rng.choice((1, 1, 2, 8))):
        at = rng.choice(starts) + rng.randrange(60) if rng.random() < 0.6 else rng.randrange(len(data))
        changed[at : at + 2] = rng.choice((b"\0\0", b"\0\1", b"\xff\xff", b"\x7f\xff", b"\x80\0", rng.randbytes(2)))
    return bytes(changed)
