"""Decodes a picture for print: upright, in RGB, and no larger than it is needed."""

import io
import math
import warnings
import zlib
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from PIL import Image, ImageOps

from kitgen.diagnostics import Place, failure
from kitgen.frame import Picture

_MOST_PIXELS = 25_000_000


class Wanted(NamedTuple):
    """A picture as a page needs it. `width` is in pixels."""

    picture: Picture
    width: int
    faint: bool = False
    color: str | None = None
    recolor: str | None = None


class Bitmap(NamedTuple):
    """A PDF image of 8 bits. `parameters` is its /DecodeParms dictionary, if any; `alpha` is plainly deflated."""

    width: int
    height: int
    gray: bool
    filter: str
    parameters: str
    data: bytes
    alpha: bytes | None


Progress = Callable[[str, Sequence[Wanted]], Iterable[Wanted]]


def prepared(wanted: Sequence[Wanted], progress: Progress | None = None) -> Iterator[Bitmap]:
    return map(_encoded, progress("Preparing pictures", wanted) if progress and wanted else wanted)


@lru_cache(maxsize=1024)
def thumbnail(picture: Picture, color: str | None = None, recolor: str | None = None) -> Image.Image:
    """In RGBA, and about 64 pixels on its longer side."""
    width = max(round(64 * min(picture.width / picture.height, 1)), 1)
    size = (width, max(round(width * picture.height / picture.width), 1))
    return (_drawn if picture.is_drawing else _decoded)(picture, size).convert("RGBA")


@lru_cache(maxsize=256)
def _encoded(wanted: Wanted) -> Bitmap:
    picture, width, faint, _, _ = wanted
    ratio = picture.height / picture.width
    # Drawings have sharp edges, so they get twice the resolution.
    width = int(min(width * 2 if picture.is_drawing else min(width, picture.width), math.sqrt(_MOST_PIXELS / ratio)))
    size = (max(width, 1), max(round(width * ratio), 1))
    image = _drawn(picture, size) if picture.is_drawing else _decoded(picture, size)
    alpha = zlib.compress(image.getchannel("A").tobytes()) if image.mode == "RGBA" else None
    image = image.convert("L").point(lambda level: 165 + level * 90 // 255) if faint else image.convert("RGB")
    if alpha or picture.is_drawing or image.getcolors(4096):
        return Bitmap(*image.size, faint, "FlateDecode", "", zlib.compress(image.tobytes()), alpha)
    result = io.BytesIO()
    image.save(result, "JPEG", quality=90, subsampling=0)
    return Bitmap(*image.size, faint, "DCTDecode", "", result.getvalue(), None)


def _drawn(picture: Picture, size: tuple[int, int]) -> Image.Image:
    import resvg_py

    return Image.open(io.BytesIO(resvg_py.svg_to_bytes(picture.source, width=size[0], dpi=96))).convert("RGBA")


def _decoded(picture: Picture, size: tuple[int, int]) -> Image.Image:
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(picture.path) as opened:
            opened.draft(None, (max(size), max(size)))
            ImageOps.exif_transpose(opened, in_place=True)
            image: Image.Image = opened
            if image.mode.startswith("I"):  # Sixteen-bit grey, which a plain conversion turns white.
                image = image.point(lambda level: level / 257)
            mode = "RGBA" if image.has_transparency_data else "RGB"
            return (image if image.mode == mode else image.convert(mode)).resize(
                size, Image.Resampling.LANCZOS, reducing_gap=3
            )
    except (OSError, ValueError, SyntaxError):
        raise failure(
            "bad-art", "this image cannot be read", Place(str(picture.path)), "save it again, then build again"
        ) from None
