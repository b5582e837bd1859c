"""Writes pixels as a PNG. Pillow's writer tries several filters on each row, and takes many times as long."""

import struct
import zlib
from itertools import pairwise
from typing import Any

from PIL import Image, ImageChops

# A strip and its copies stay in the processor's cache.
_PIXELS_IN_A_STRIP = 100_000
# Each mode's colour type.
_TYPES = {"L": 0, "RGB": 2, "RGBA": 6}
# Compressed bytes to a pixel. Text on flat colour lies between these, and there ISA-L does as well as zlib.
_LIKE_TEXT = (0.08, 0.25)


def as_png(image: Image.Image, dpi: float, may_be_text: bool = False) -> bytes:
    """One that holds no photo or gradient `may_be_text`, for which there is a way that is twice as fast."""
    from isal import isal_zlib
    from zlib_ng import zlib_ng

    rows = deflated_rows(image, isal_zlib.compressobj(2), as_changes=False) if may_be_text else b""
    if not _LIKE_TEXT[0] < len(rows) / (image.width * image.height) < _LIKE_TEXT[1]:
        rows = deflated_rows(image, zlib_ng.compressobj(2))
    header = struct.pack(">IIBBBBB", *image.size, 8, _TYPES[_mode(image)], 0, 0, 0)
    density = struct.pack(">IIB", *[round(dpi / 0.0254)] * 2, 1)
    chunks = ((b"IHDR", header), (b"pHYs", density), (b"IDAT", rows), (b"IEND", b""))
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        len(data).to_bytes(4) + kind + data + zlib.crc32(data, zlib.crc32(kind)).to_bytes(4) for kind, data in chunks
    )


def _mode(image: Image.Image) -> str:
    """Without a byte that only fills a pixel up."""
    return image.mode.removesuffix("X")


def deflated_rows(image: Image.Image, packer: Any, as_changes: bool = True) -> bytes:
    """Each row as its change from the one above, which PDF reads too; or else as it is, unless it repeats that one.

    `packer` is a `compressobj`.
    """
    width, height = image.size
    tall, length = max(_PIXELS_IN_A_STRIP // width, 1), width * len(_mode(image))
    parts, no_change = [], b"\2" + bytes(length)
    for top in range(0, height, tall):
        strip = image.crop((0, top, width, bottom := min(top + tall, height)))
        if as_changes:
            strip = ImageChops.subtract_modulo(strip, image.crop((0, top - 1, width, bottom - 1)))
        data = strip.tobytes("raw", _mode(image))
        rows = [data[at : at + length] for at in range(0, len(data), length)]
        if not as_changes:
            rows = [no_change if row == above else b"\0" + row for above, row in pairwise([b"", *rows])]
        parts.append(packer.compress((b"\2" * as_changes).join([b"", *rows])))
    return b"".join([*parts, packer.flush()])
