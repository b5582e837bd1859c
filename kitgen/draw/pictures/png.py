"""Writes pixels as a PNG. Pillow's writer tries several filters on each row, and takes many times as long."""

import struct
import zlib
from typing import Any, NamedTuple, cast

from isal import isal_zlib
from PIL import Image, ImageChops

# A strip and its copies stay in the processor's cache.
_PIXELS_IN_A_STRIP = 100_000
# Each mode's colour type.
_TYPES = {"L": 0, "RGB": 2, "RGBA": 6}
# Compressed bytes to a pixel. Text on flat colour lies between these, and there ISA-L does as well as zlib.
_LIKE_TEXT = (0.08, 0.25)


class Rows(NamedTuple):
    """RGB pixels as a PNG holds them, so that they are compressed without a copy: a zero stands before each row."""

    width: int
    height: int
    data: memoryview

    @staticmethod
    def blank(width: int, height: int) -> "Rows":
        return Rows(width, height, memoryview(bytearray((3 * width + 1) * height + 1)))

    @property
    def stride(self) -> int:
        return 3 * self.width + 1

    def image(self) -> Image.Image:
        return Image.frombytes("RGB", (self.width, self.height), self.data[1:], "raw", "RGB", self.stride, 1)

    def deflated(self, packer: Any, may_be_text: bool) -> bytes:
        rows = isal_zlib.compress(self.data[:-1], 2) if may_be_text else b""
        if _LIKE_TEXT[0] < len(rows) / (self.width * self.height) < _LIKE_TEXT[1]:
            return rows
        # Rows are compared byte by byte, so each colour of a pixel can count as a grey pixel.
        size, within = (3 * self.width, self.height), cast(bytes, self.data[1:])
        return deflated_rows(Image.frombuffer("L", size, within, "raw", "L", self.stride, 1), packer)


def as_png(image: Image.Image | Rows, dpi: float, may_be_text: bool = False) -> bytes:
    """Rows that hold no photo or gradient `may_be_text`, for which there is a way that is several times as fast."""
    from zlib_ng import zlib_ng

    packer = zlib_ng.compressobj(2)
    if isinstance(image, Rows):
        mode, rows = "RGB", image.deflated(packer, may_be_text)
    else:
        mode, rows = image.mode, deflated_rows(image, packer)
    header = struct.pack(">IIBBBBB", image.width, image.height, 8, _TYPES[mode], 0, 0, 0)
    density = struct.pack(">IIB", *[round(dpi / 0.0254)] * 2, 1)
    chunks = ((b"IHDR", header), (b"pHYs", density), (b"IDAT", rows), (b"IEND", b""))
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        len(data).to_bytes(4) + kind + data + zlib.crc32(data, zlib.crc32(kind)).to_bytes(4) for kind, data in chunks
    )


def deflated_rows(image: Image.Image, packer: Any) -> bytes:
    """Each row as its change from the one above, which PDF reads too. `packer` is a `compressobj`."""
    width, height = image.size
    tall, length = max(_PIXELS_IN_A_STRIP // width, 1), width * len(image.mode)
    parts = []
    for top in range(0, height, tall):
        strip = image.crop((0, top, width, bottom := min(top + tall, height)))
        data = ImageChops.subtract_modulo(strip, image.crop((0, top - 1, width, bottom - 1))).tobytes()
        parts.append(
            packer.compress(b"\2".join([b"", *(data[at : at + length] for at in range(0, len(data), length))]))
        )
    return b"".join([*parts, packer.flush()])
