"""Opens a font file of any common kind, and refuses one that is damaged."""

import io
import struct
import zlib
from collections.abc import Iterator

import uharfbuzz as hb

from kitgen import limits
from kitgen.diagnostics import Fault, Invalid, Level
from kitgen.draw.text.outlines import draws_anything

SUFFIXES = (".ttf", ".otf", ".ttc", ".otc", ".woff", ".woff2")
_PLAIN = (b"\0\1\0\0", b"true", b"OTTO")
_OUTLINES = ("glyf", "CFF ", "CFF2")
# Without one of these, the letters' shapes or widths would be wrong.
NEEDED_TABLES = frozenset((*_OUTLINES, *"loca cmap head hhea hmtx maxp fvar avar gvar HVAR".split()))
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


def has_table(face: hb.Face, tag: str) -> bool:
    """Not by HarfBuzz's list of them, which cannot be read if any has a damaged name."""
    return len(face.reference_table(tag)) > 0


def has_outlines(face: hb.Face) -> bool:
    # A bitmap font may have an empty glyf table, and then only the index to it shows that it is TrueType.
    return any(has_table(face, tag) for tag in (*_OUTLINES, "loca"))


def has_metrics(face: hb.Face) -> bool:
    """Whether the tables that give its letters their size are there, and HarfBuzz believes them."""
    head = face.reference_table("head").data
    is_believed = len(head) >= 54 and int.from_bytes(head[18:20]) == face.upem
    return is_believed and all(has_table(face, tag) for tag in ("hhea", "hmtx", "maxp"))


def is_coloured(face: hb.Face) -> bool:
    return face.has_color_layers or face.has_color_paint or face.has_color_png or face.has_color_svg


def forbids_embedding(face: hb.Face) -> bool:
    """Its licence flags allow no embedding, or only that of bitmaps."""
    flags = int.from_bytes(face.reference_table("OS/2").data[8:10])
    return flags & 0xF == 2 or bool(flags & 0x200)


def _cut_tables(face: hb.Face, data: bytes) -> set[str]:
    """Those that reach past the end of the file."""
    try:
        start = struct.unpack_from(">I", data, 12 + 4 * face.index)[0] if data[:4] == b"ttcf" else 0
        entries = range(start + 12, start + 12 + 16 * struct.unpack_from(">H", data, start + 4)[0], 16)
        tables = [struct.unpack_from(">4s4xII", data, entry) for entry in entries]
    except struct.error:
        raise damaged() from None
    return {tag.decode("latin-1") for tag, offset, length in tables if length and offset + length > len(data) + 3}


def check(face: hb.Face, data: bytes) -> None:
    """HarfBuzz takes a damaged table for an empty one, and would print nothing without a word."""
    if _cut_tables(face, data) & NEEDED_TABLES:
        raise damaged()
    if is_coloured(face) and not has_outlines(face):
        raise Invalid("holds pictures, and no outlines to print", "leave it out: kitgen has emoji of its own", "font")
    # Bitmap and colour fonts are TrueType fonts whose outlines are empty.
    if not (has_metrics(face) and (has_table(face, "loca") or draws_anything(face))):
        raise damaged()


def doubts(face: hb.Face, data: bytes) -> Iterator[Fault]:
    """What its user should know of a font that can be read."""
    if forbids_embedding(face):
        message = "the licence of {} forbids embedding it, as every PDF does"
        yield Fault("warning", "font-licence", message, "ask its maker before you share them, or use another")
    if not draws_anything(face):
        message = "{} has no outlines to print, so kitgen's own fonts would take its place"
        yield Fault("error", "damaged-font", message, "use another: it may be a bitmap or colour font")
    elif is_coloured(face):
        message = "{} has colours of its own, and prints in the text's colour"
        yield Fault("warning", "font", message, "check how it looks; for its colours, use images as icons")
    if cut := _cut_tables(face, data) - {"DSIG"}:  # A signature has no say in how a font looks.
        level: Level = "warning" if cut <= {"name", "post", "OS/2"} else "error"  # These only describe it.
        yield Fault(level, "damaged-font", "a part of {} is missing", "download or copy it again")
