"""Takes the bitmap out of an EMF or WMF picture that holds nothing else, as Word saves many pasted pictures."""

import struct
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

# Records that only set things up: the header, the end, mappings, modes, objects, clips and saved states.
_EMF_SETUP = {1, 9, 10, 11, 12, 13, 14, 16, 17, 18, 19, 20, 21, 22, 24, 25, 30, 33, 34, 36, 37, 38, 39, 40,
              48, 49, 52, 75, 82, 98, 115}  # fmt: skip
_EMF_COMMENT, _EMF_BITMAP = 70, 81
_WMF_SETUP = {0, 0x1E, 0x35, 0xF7, 0x102, 0x103, 0x104, 0x106, 0x107, 0x127, 0x12C, 0x12D, 0x12E,
              0x1F0, 0x201, 0x209, 0x20B, 0x20C, 0x234, 0x416, 0x626}  # fmt: skip
# Where the bitmap starts in each record that draws one.
_WMF_BITMAPS = {0xB41: 26, 0xF43: 28}
# The operation that leaves the page as it is, with which Word ends a picture.
_NO_CHANGE = b"\x29\0\xaa\0"
_WMF_PREFACE = b"\xd7\xcd\xc6\x9a"


def only_bitmap(data: bytes) -> bytes:
    """As a BMP without its file header. Anything else is given back as it is."""
    with suppress(struct.error):
        is_wmf = data.startswith((_WMF_PREFACE, b"\1\0\x09\0"))
        drawn = list(islice(_in_emf(data) if data[40:44] == b" EMF" else _in_wmf(data) if is_wmf else (), 2))
        if len(drawn) == 1 and drawn[0]:
            return drawn[0]
    return data


def _in_emf(data: bytes) -> Iterator[bytes]:
    """All that it draws; empty for what is no bitmap."""
    start = 0
    while start < len(data):
        kind, size = struct.unpack_from("<II", data, start)
        if kind == _EMF_BITMAP:
            info, info_size, bits, bits_size = struct.unpack_from("<IIII", data, start + 48)
            yield data[start + info : start + info + info_size] + data[start + bits : start + bits + bits_size]
        elif kind not in _EMF_SETUP and kind != _EMF_COMMENT and not data.startswith(_NO_CHANGE, start + 40):
            yield b""
        start += max(size, 8)


def _in_wmf(data: bytes) -> Iterator[bytes]:
    start = 18 + 22 * data.startswith(_WMF_PREFACE)
    while start < len(data):
        words, kind = struct.unpack_from("<IH", data, start)
        if kind not in _WMF_SETUP and not data.startswith(_NO_CHANGE, start + 6):
            yield data[start + _WMF_BITMAPS[kind] : start + 2 * words] if kind in _WMF_BITMAPS else b""
        start += max(2 * words, 6)
