"""Turns pixels into the data of a PDF image."""

import io
import zlib
from typing import NamedTuple

from PIL import Image, ImageChops, ImageColor

from kitgen.draw.pictures.png import deflated_rows

# The grey that the ink saver prints for each grey of a picture.
FAINT = [165 + level * 90 // 255 for level in range(256)]
_VISIBLE = [0] + [255] * 255


class Bitmap(NamedTuple):
    """A PDF image of 8 bits. `parameters` is its /DecodeParms dictionary, if any; `alpha` is plainly deflated."""

    width: int
    height: int
    gray: bool
    filter: str
    parameters: str
    data: bytes
    alpha: bytes | None


def painted(image: Image.Image, color: str) -> Image.Image:
    """The image's shape, in one colour."""
    result = Image.new("RGBA", image.size, ImageColor.getcolor(color, "RGBA"))
    if image.mode == "RGBA":
        result.putalpha(ImageChops.multiply(image.getchannel("A"), result.getchannel("A")))
    return result


def mirrored(image: Image.Image, rim: int) -> Image.Image:
    """With `rim` more pixels on each side, which mirror those within."""
    if not rim:
        return image
    for _ in ("across", "down"):
        both = image, image.transpose(Image.Transpose.FLIP_LEFT_RIGHT)
        wide = Image.new(image.mode, (image.width + 2 * rim, image.height))
        repeats = -(-rim // image.width)
        for n in range(-repeats, repeats + 1):
            wide.paste(both[n % 2], (rim + n * image.width, 0))
        image = wide.transpose(Image.Transpose.TRANSPOSE)
    return image


def encoded(image: Image.Image, faint: bool, exact: bool) -> Bitmap:
    """A photo becomes a JPEG. Line art, and whatever is `exact`, keeps every pixel."""
    alpha = None
    if image.mode == "RGBA":
        mask = image.getchannel("A")
        if mask.getextrema() == (255, 255):
            image = image.convert("RGB")
        else:
            image, alpha = _without_fringe(image, mask), zlib.compress(mask.tobytes(), 3)
    exact = exact or image.getcolors(4096) is not None
    if faint:
        image = image.convert("L").point(FAINT)
    if exact:
        parameters = f"<< /Predictor 12 /Colors {1 if faint else 3} /Columns {image.width} >>"
        return Bitmap(*image.size, faint, "FlateDecode", parameters, deflated_rows(image, zlib.compressobj(4)), alpha)
    file = io.BytesIO()
    image.save(file, "JPEG", quality=90, subsampling=0, comment=b"")
    return Bitmap(*image.size, faint, "DCTDecode", "", file.getvalue(), alpha)


def _without_fringe(image: Image.Image, mask: Image.Image) -> Image.Image:
    """Gives unseen pixels their neighbours' colour. Viewers scale colour and alpha apart, and would mix in black."""
    colors = image.convert("RGB")
    coarse = image.resize((image.width // 8 + 1, image.height // 8 + 1), Image.Resampling.BILINEAR, reducing_gap=2)
    spread = coarse.convert("RGB").resize(image.size, Image.Resampling.NEAREST)
    spread.paste(colors, mask=mask.point(_VISIBLE))
    return spread
