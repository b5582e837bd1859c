"""Decodes a picture for print: upright, in RGB, and no larger than it is needed."""

import io
import math
import warnings
from functools import lru_cache
from typing import Any

from PIL import Image, ImageOps
from reportlab.lib.utils import ImageReader

from kitgen.diagnostics import Place, failure
from kitgen.frame import Picture

_MOST_PIXELS = 25_000_000


def embeddable(picture: Picture, width: int, faint: bool) -> Any:
    """For the canvas, at most `width` pixels wide."""
    data = _encoded(picture, width, faint)
    return ImageReader(io.BytesIO(data))


@lru_cache(maxsize=256)
def _encoded(picture: Picture, width: int, faint: bool) -> bytes:
    ratio = picture.height / picture.width
    # Drawings have sharp edges, so they get twice the resolution.
    width = int(min(width * 2 if picture.pdf else min(width, picture.width), math.sqrt(_MOST_PIXELS / ratio)))
    size = (max(width, 1), max(round(width * ratio), 1))
    image = _drawn(picture, size) if picture.pdf else _decoded(picture, size)
    if image.mode == "RGBA" and image.getchannel("A").getextrema() == (255, 255):
        image = image.convert("RGB")
    if faint:
        pale = image.convert("L").point(lambda level: 165 + level * 90 // 255)
        image = Image.merge(image.mode, (pale, pale, pale, *image.split()[3:]))
    result = io.BytesIO()
    is_photo = image.mode == "RGB" and not picture.pdf and image.getcolors(4096) is None
    image.save(result, "JPEG", quality=90, subsampling=0) if is_photo else image.save(result, "PNG", compress_level=1)
    return result.getvalue()


def _drawn(picture: Picture, size: tuple[int, int]) -> Image.Image:
    import pypdfium2

    with pypdfium2.PdfDocument(picture.pdf) as document:
        return document[0].render(scale=size[0] / picture.width, fill_color=(255, 255, 255, 0)).to_pil().convert("RGBA")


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
