"""Writes pixels as a PNG. Pillow's writer tries several filters on each row, and takes four times as long."""

import struct
import zlib
from typing import Any

from PIL import Image, ImageChops
from zlib_ng import zlib_ng

# zlib-ng is five times as fast at this level as zlib at its 4, and its files are at most a tenth larger.
_EFFORT = 2
# A strip and its copies stay in the processor's cache.
_PIXELS_IN_A_STRIP = 100_000
# Each mode's colour type.
_TYPES = {"L": 0, "RGB": 2, "RGBA": 6}


def as_png(image: Image.Image, dpi: float) -> bytes:
    header = struct.pack(">IIBBBBB", *image.size, 8, _TYPES[_mode(image)], 0, 0, 0)
    density = struct.pack(">IIB", *[round(dpi / 0.0254)] * 2, 1)
    rows = deflated_rows(image, zlib_ng.compressobj(_EFFORT))
    chunks = ((b"IHDR", header), (b"pHYs", density), (b"IDAT", rows), (b"IEND", b""))
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        len(data).to_bytes(4) + kind + data + zlib.crc32(data, zlib.crc32(kind)).to_bytes(4) for kind, data in chunks
    )


def _mode(image: Image.Image) -> str:
    """Without a byte that only fills a pixel up."""
    return image.mode.removesuffix("X")


def deflated_rows(image: Image.Image, packer: Any) -> bytes:
    """Each row as its difference from the one above, which PDF reads too. `packer` is a `compressobj`."""
    width, height = image.size
    tall, length = max(_PIXELS_IN_A_STRIP // width, 1), width * len(_mode(image))
    parts = []
    for top in range(0, height, tall):
        bottom = min(top + tall, height)
        above = image.crop((0, top - 1, width, bottom - 1))
        change = ImageChops.subtract_modulo(image.crop((0, top, width, bottom)), above).tobytes("raw", _mode(image))
        rows = [change[at : at + length] for at in range(0, len(change), length)]
        parts.append(packer.compress(b"\2".join([b"", *rows])))
    return b"".join([*parts, packer.flush()])
