"""Embeds the glyphs that a PDF uses of a font, with the text that each stands for.

ReportLab's own fonts take characters and not glyphs, and only TrueType outlines. So this makes a Type 0 font itself.
"""

import hashlib
import struct

import uharfbuzz as hb
from reportlab.pdfbase.pdfdoc import PDFArray, PDFDictionary, PDFDocument, PDFObject

from kitgen.diagnostics import Invalid, failure, quoted
from kitgen.draw.frame import FontFile, Glyph
from kitgen.draw.text.font_files import has_table
from kitgen.draw.text.fonts import opened, subset
from kitgen.make.render.resources import stream

_ESCAPES = str.maketrans({"\\": r"\\", "(": r"\050", ")": r"\051", "\r": r"\r", "\n": r"\n"})
_IDENTITY = "<</Registry (Adobe) /Ordering (Identity) /Supplement 0>>"
# For a glyph whose text another has. Given no text at all, readers would show its code.
_NOTHING = "\ufeff"
_MOST_CODES = 0xFFFF
_TO_UNICODE = """/CIDInit /ProcSet findresource begin
12 dict begin
begincmap
/CIDSystemInfo <</Registry (Adobe) /Ordering (UCS) /Supplement 0>> def
/CMapName /Adobe-Identity-UCS def
/CMapType 2 def
1 begincodespacerange
<0000> <FFFF>
endcodespacerange
{}
endcmap
CMapName currentdict /CMap defineresource pop end end"""


class EmbeddedFont:
    """Gives each glyph a two-byte code as it is first used.

    A TrueType glyph gets a code for each text that it stands for. PostScript outlines have no table from codes to
    glyphs, so there a glyph's number is its code.
    """

    def __init__(self, file: FontFile, name: str) -> None:
        self.file, self.name, self.font = file, name, opened(file)
        self._is_truetype = has_table(self.font.face, "glyf")
        self._glyphs: dict[int, Glyph] = {}
        self._codes: dict[tuple[int, str], int] = {}

    def code(self, glyph: Glyph) -> int:
        if (glyph.id, glyph.text) not in self._codes:
            code = min(len(self._glyphs) + 1, _MOST_CODES) if self._is_truetype else glyph.id
            self._codes[glyph.id, glyph.text] = code
            self._glyphs.setdefault(code, glyph)
        return self._codes[glyph.id, glyph.text]

    def shown(self, glyph: Glyph) -> str:
        """Its code, as it stands in a PDF string."""
        return self.code(glyph).to_bytes(2).decode("latin-1").translate(_ESCAPES)

    def reads_as_typed(self, glyph: Glyph) -> bool:
        return bool(glyph.text) and self._glyphs[self.code(glyph)].text == glyph.text

    def width(self, glyph: int) -> int:
        """In thousandths of an em, as a PDF reader takes it."""
        return round(1000 * self.font.get_glyph_h_advance(glyph) / self.font.face.upem)

    def dictionary(self, document: PDFDocument) -> PDFObject:
        used = sorted({glyph.id for glyph in self._glyphs.values()})
        try:
            face, numbers = subset(self.file, used, keep_numbers=not self._is_truetype)
        except Invalid as invalid:
            raise failure("font", f"the font {quoted(self.file.name)} {invalid.message}", None, invalid.hint) from None
        # Readers take fonts of one name for one font, so the tag in front must differ wherever the glyphs do.
        tag = "".join(chr(65 + byte % 26) for byte in hashlib.blake2s(f"{self.file.key}{used}".encode()).digest()[:6])
        name = f"/{tag}+{self.file.name}"
        widths = " ".join(f"{code} [{self.width(glyph.id)}]" for code, glyph in sorted(self._glyphs.items()))
        descriptor = self._descriptor(name, face)
        inner: dict[str, object] = {"Type": "/Font", "BaseFont": name, "CIDSystemInfo": _IDENTITY, "W": f"[{widths}]"}
        if self._is_truetype:
            table = struct.pack(f">{len(self._glyphs) + 1}H", 0, *(numbers.get(g.id, 0) for g in self._glyphs.values()))
            inner |= {"Subtype": "/CIDFontType2", "CIDToGIDMap": stream(table)}
            descriptor["FontFile2"] = stream(face.blob.data, Length1=len(face.blob.data))
        else:
            inner["Subtype"] = "/CIDFontType0"
            descriptor["FontFile3"] = stream(face.reference_table("CFF ").data, Subtype="/CIDFontType0C")
        inner["FontDescriptor"] = document.Reference(PDFDictionary(descriptor))
        outer: dict[str, object] = {"Type": "/Font", "Subtype": "/Type0", "BaseFont": name, "Encoding": "/Identity-H"}
        outer["DescendantFonts"] = PDFArray([document.Reference(PDFDictionary(inner))])
        return PDFDictionary(outer | {"ToUnicode": self._to_unicode()})

    def _descriptor(self, name: str, face: hb.Face) -> dict[str, object]:
        bounds = [round(1000 * n / face.upem) for n in struct.unpack_from(">4h", face.reference_table("head").data, 36)]
        # Readers highlight from ascent to descent. These are a line's, since a font's own may span several.
        return {
            "Type": "/FontDescriptor", "FontName": name, "Flags": 4, "FontBBox": PDFArray(bounds), "ItalicAngle": 0,
            "Ascent": 800, "Descent": -200, "CapHeight": 700, "StemV": 80,
        }  # fmt: skip

    def _to_unicode(self) -> PDFObject:
        pairs = [f"<{code:04X}> <{utf16(glyph.text or _NOTHING)}>" for code, glyph in sorted(self._glyphs.items())]
        groups = [pairs[start : start + 100] for start in range(0, len(pairs), 100)]
        body = "\n".join(f"{len(group)} beginbfchar\n" + "\n".join(group) + "\nendbfchar" for group in groups)
        return stream(_TO_UNICODE.format(body).encode())


def utf16(text: str) -> str:
    return text.encode("utf-16-be", errors="replace").hex().upper()
