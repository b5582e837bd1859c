"""A document's own pictures, cropped, recoloured and turned as it shows them."""

import io
import warnings
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import lru_cache
from typing import TYPE_CHECKING

from kitgen import limits
from kitgen.diagnostics import Invalid
from kitgen.draw import frame
from kitgen.read.office.metafiles import only_bitmap
from kitgen.read.office.model import Effects, Picture

if TYPE_CHECKING:
    from PIL import Image

_AS_THEY_ARE = (b"\x89PNG", b"\xff\xd8", b"RIFF", b"<", b"\xef\xbb\xbf<")
_FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "BMP", "DIB", "TIFF")
AS_A_PICTURE = "take a screenshot of it or save it as PNG, and insert that picture in its place"


@dataclass
class OwnPictures:
    """`from_bytes` checks a picture, given its name for messages."""

    from_bytes: Callable[[bytes, str], frame.Picture]
    _pictures: dict[str, Picture] = field(default_factory=dict)
    _found: dict[Picture, frame.Picture] = field(default_factory=dict)

    def __contains__(self, name: str) -> bool:
        return name in self._pictures

    def name(self, picture: Picture) -> str:
        name = f"\0{len(self._pictures)}"
        self._pictures[name] = picture._replace(width=0, height=0, floating=None)
        return name

    def find(self, name: str) -> frame.Picture:
        picture = self._pictures[name]
        if not picture.data:
            message = "this picture is only linked, and kitgen fetches nothing"
            raise Invalid(message, "insert the picture itself, without a link", "web-picture")
        if picture.effects.unknown:
            raise Invalid(f"kitgen cannot print this picture's {picture.effects.unknown}", AS_A_PICTURE, "bad-art")
        if picture not in self._found:
            self._found[picture] = self.from_bytes(_as_shown(picture), "inside this document")
        return self._found[picture]


def _as_shown(picture: Picture) -> bytes:
    is_whole = not (any(picture.crop) or picture.turn % 360 or any(picture.flips)) and picture.effects == Effects()
    return picture.data if is_whole and picture.data.startswith(_AS_THEY_ARE) else _redrawn(picture)


@lru_cache(maxsize=64)
def _redrawn(picture: Picture) -> bytes:
    """What is cropped away must not be in the PDF at all."""
    from PIL import Image, ImageOps

    try:
        with warnings.catch_warnings(action="ignore"):
            source = Image.open(io.BytesIO(only_bitmap(picture.data)), formats=_FORMATS)
            limits.enforce(source.width * source.height, limits.IMAGE_PIXELS, "pixels in an image", "scale it down")
            is_photo = source.format == "JPEG" and picture.turn % 90 == 0 and picture.effects == Effects()
            image = ImageOps.exif_transpose(source).convert("RGB" if is_photo else "RGBA")
    except Invalid:
        raise
    except Exception:  # The decoders raise all sorts on a damaged file.
        message = "kitgen cannot print this picture: it is an EMF or WMF drawing, or it is damaged"
        raise Invalid(message, AS_A_PICTURE, "bad-art") from None
    left, top, right, bottom = (
        round(min(share, 1) * size) for share, size in zip(picture.crop, image.size * 2, strict=True)
    )
    image = image.crop((left, top, max(image.width - right, left + 1), max(image.height - bottom, top + 1)))
    image = _with_effects(image, picture.effects) if picture.effects != Effects() else image
    image = ImageOps.mirror(image) if picture.flips[0] else image
    image = ImageOps.flip(image) if picture.flips[1] else image
    image = image.rotate(-picture.turn, Image.Resampling.BICUBIC, expand=True)
    profile, saved = source.info.get("icc_profile") if source.mode.startswith("RGB") else None, io.BytesIO()
    image.save(saved, "JPEG" if is_photo else "PNG", quality=95, compress_level=1, icc_profile=profile)
    return saved.getvalue()


def _with_effects(image: "Image.Image", effects: Effects) -> "Image.Image":
    from PIL import Image, ImageDraw, ImageOps

    opacity = min(max(effects.opacity, 0), 1)
    alpha = image.getchannel("A").point(lambda value: round(value * opacity))
    if effects.tones:
        image = ImageOps.colorize(image.convert("L"), effects.tones[0], effects.tones[1])
    image.putalpha(alpha)
    inside, box = Image.new("1", image.size), (0, 0, image.width - 1, image.height - 1)
    if effects.is_oval:
        ImageDraw.Draw(inside).ellipse(box, 1)
    else:
        ImageDraw.Draw(inside).rounded_rectangle(box, int(min(max(effects.corners, 0), 0.5) * min(box[2:])), 1)
    # Pixels that were only made clear could still be taken out of the PDF.
    return Image.composite(image, Image.new("RGBA", image.size, "#ffffff00"), inside)
