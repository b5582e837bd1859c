"""Opens a font file of any common kind, and refuses one that is damaged."""

import io
import struct
import zlib
from itertools import islice

import uharfbuzz as hb

from kitgen import limits
from kitgen.diagnostics import Invalid

SUFFIXES = (".ttf", ".otf", ".ttc", ".otc", ".woff", ".woff2")
_PLAIN = (b"\0\1\0\0", b"true", b"OTTO")
_OUTLINES = ("glyf", "CFF ", "CFF2")
_MOST_FACES = 200


def damaged() -> Invalid:
    return Invalid("is damaged", "download or copy it again", "font")


def unpacked(data: bytes) -> bytes:
    """A web font as the plain font inside it; any other font as it is."""
    if data[:4] in (*_PLAIN, b"ttcf"):
        return data
    if data[:4] not in (b"wOFF", b"wOF2"):
        hint = "unzip it, and name one font inside" if data[:2] == b"PK" else "use a TTF, OTF, TTC, WOFF or WOFF2 file"
        raise Invalid("is not a font that kitgen can read", hint, "font")
    from fontTools.ttLib.sfnt import SFNTReader, SFNTWriter

    result = io.BytesIO()
    try:
        _check_unpacked_size(data)
        reader = SFNTReader(io.BytesIO(data))
        writer = SFNTWriter(result, len(reader.keys()), reader.sfntVersion)
        for tag in sorted(reader.keys()):
            writer[tag] = reader[tag]
        writer.close()
    except Invalid:
        raise
    except Exception:  # fontTools raises all sorts on a damaged file.
        raise damaged() from None
    return result.getvalue()


def _check_unpacked_size(data: bytes) -> None:
    """By unpacking it a piece at a time, since the size in its header may be false."""
    import brotli

    count, size = struct.unpack_from(">H", data, 12)[0], 0
    if data[:4] == b"wOFF":
        for index in range(count):
            start, packed, whole = struct.unpack_from(">3I", data, 48 + 20 * index)
            table = data[start : start + packed]
            size += packed if packed == whole else len(zlib.decompressobj().decompress(table, limits.FILE_BYTES + 1))
            limits.enforce(size, limits.FILE_BYTES, "bytes in an unpacked font")
        return
    from fontTools.ttLib.woff2 import WOFF2DirectoryEntry

    stream, unpacker = io.BytesIO(data[48:]), brotli.Decompressor()
    for _ in range(count):
        WOFF2DirectoryEntry().fromFile(stream)
    rest = stream.read(struct.unpack_from(">I", data, 20)[0])
    while piece := unpacker.process(rest, output_buffer_limit=1 << 20):
        size, rest = size + len(piece), b""
        limits.enforce(size, limits.FILE_BYTES, "bytes in an unpacked font")


def faces(blob: hb.Blob) -> list[hb.Face]:
    """The fonts in a file: one, or several in a collection."""
    return [hb.Face(blob, index) for index in range(min(hb.Face(blob).count, _MOST_FACES))]


def has_outlines(face: hb.Face) -> bool:
    return any(tag in face.table_tags for tag in _OUTLINES)


def is_coloured(face: hb.Face) -> bool:
    return face.has_color_layers or face.has_color_paint or face.has_color_png or face.has_color_svg


def forbids_embedding(face: hb.Face) -> bool:
    """Its licence flags allow no embedding, or only that of bitmaps."""
    flags = int.from_bytes(face.reference_table("OS/2").data[8:10])
    return flags & 0xF == 2 or bool(flags & 0x200)


def check(face: hb.Face, data: bytes) -> None:
    """HarfBuzz takes a damaged table for an empty one, and would print nothing without a word."""
    try:
        start = struct.unpack_from(">I", data, 12 + 4 * face.index)[0] if data[:4] == b"ttcf" else 0
        tables = range(start + 20, start + 20 + 16 * struct.unpack_from(">H", data, start + 4)[0], 16)
        is_whole = all(sum(struct.unpack_from(">II", data, entry)) <= len(data) + 3 for entry in tables)
    except struct.error:
        is_whole = False
    if is_whole and is_coloured(face) and not has_outlines(face):
        raise Invalid("holds pictures, and no outlines to print", "leave it out: kitgen has emoji of its own", "font")
    font = hb.Font(face)
    glyphs = [font.get_nominal_glyph(code) or 0 for code in islice(face.unicodes, 300)]
    drawn = [g for g in glyphs if (extents := font.get_glyph_extents(g)) and extents.width]
    if not (is_whole and has_outlines(face) and drawn and face.reference_table("hmtx").data):
        raise damaged()
