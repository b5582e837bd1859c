"""Reads an image's size from its header. Its pixels are decoded once, later, when the size to print is known."""

import io
import warnings

from PIL import Image

from kitgen import limits
from kitgen.diagnostics import Invalid
from kitgen.draw.frame import IMAGE_FORMATS

_ORIENTATION_MARKS = (b"eXIf", b"Raw profile type exif", b"tiff:Orientation")


def upright_size(data: bytes) -> tuple[int, int]:
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(io.BytesIO(data), formats=IMAGE_FORMATS) as image:
            width, height = image.size
            limits.enforce(width * height, limits.IMAGE_PIXELS, "pixels in an image", "scale it down")
            # A PNG may say after its pixels how it is turned, and its own `getexif` decodes them all to get there.
            says_at_end = any(mark in data[-100_000:] for mark in _ORIENTATION_MARKS)
            exif = image.getexif() if says_at_end else Image.Image.getexif(image)
            sideways = exif.get(0x0112) in (5, 6, 7, 8)
    except Image.DecompressionBombError:
        raise limits.exceeded("pixels in an image", limits.IMAGE_PIXELS, "scale it down") from None
    except Invalid:
        raise
    except Exception:  # The decoders raise all sorts on a damaged file.
        raise Invalid("it is damaged, or of another kind", "save it as PNG, JPEG, WebP or SVG", "bad-art") from None
    return (height, width) if sideways else (width, height)
