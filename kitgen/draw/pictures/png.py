"""Writes pixels as a PNG. Most of an export's time goes here, and Pillow's writer keeps to one core."""

import struct
import zlib

from PIL import Image, ImageChops

from kitgen.cores import on_every_core

_PIXELS_IN_A_STRIP = 1_000_000
# Each mode's colour type.
_TYPES = {"L": 0, "RGB": 2, "RGBA": 6}


def as_png(image: Image.Image, dpi: float, effort: int = 4) -> bytes:
    header = struct.pack(">IIBBBBB", *image.size, 8, _TYPES[image.mode], 0, 0, 0)
    density = struct.pack(">IIB", *[round(dpi / 0.0254)] * 2, 1)
    chunks = ((b"IHDR", header), (b"pHYs", density), (b"IDAT", deflated_rows(image, effort)), (b"IEND", b""))
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        len(data).to_bytes(4) + kind + data + zlib.crc32(data, zlib.crc32(kind)).to_bytes(4) for kind, data in chunks
    )


def deflated_rows(image: Image.Image, effort: int) -> bytes:
    """Each row as its difference from the one above, which PDF reads too. Strips are compressed side by side."""
    width, height = image.size
    tall, length = max(_PIXELS_IN_A_STRIP // width, 1), width * len(image.getbands())

    def strip(top: int) -> tuple[bytes, bytes]:
        bottom = min(top + tall, height)
        above = image.crop((0, top - 1, width, bottom - 1))
        change = ImageChops.subtract_modulo(image.crop((0, top, width, bottom)), above).tobytes()
        rows = b"\2" + b"\2".join([change[at : at + length] for at in range(0, len(change), length)])
        packer = zlib.compressobj(effort, wbits=-15)
        return rows, packer.compress(rows) + packer.flush(zlib.Z_FINISH if bottom == height else zlib.Z_FULL_FLUSH)

    image.load()
    tops = range(0, height, tall)
    parts, checksum = [b"\x78\x5e"], 1
    for rows, packed in on_every_core(strip, tops, lambda _: tall * width) if tops[1:] else [strip(0)]:
        checksum = zlib.adler32(rows, checksum)
        parts.append(packed)
    return b"".join([*parts, checksum.to_bytes(4)])
