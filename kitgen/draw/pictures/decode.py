"""Decodes an image as a browser shows it: upright, and in sRGB."""

import io
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import TYPE_CHECKING

from PIL import Image, ImageOps

from kitgen.diagnostics import Invalid
from kitgen.draw.frame import IMAGE_FORMATS

if TYPE_CHECKING:
    from PIL.ImageCms import ImageCmsTransform

Size = tuple[int, int]

_ORIENTATION = 0x0112


def decoded(data: bytes, sizes: Iterable[Size | None]) -> Iterator[Image.Image]:
    """In RGB or RGBA, at each size; None is its own. All of the file is read, so a damaged one is refused."""
    image = profile = None
    for size in sizes:
        if image is None or is_jpeg(data):
            image, profile = _loaded(data, size)
        # Colours are converted last, when there are fewest pixels.
        yield _in_srgb(_resized(image, size) if size else image, profile)


def is_jpeg(data: bytes) -> bool:
    """A JPEG can be decoded straight to a half, a quarter or an eighth of its size, which is much faster."""
    return data.startswith(b"\xff\xd8")


def _loaded(data: bytes, size: Size | None) -> tuple[Image.Image, bytes | None]:
    try:
        image = Image.open(io.BytesIO(data), formats=IMAGE_FORMATS)
        image.decodermaxblock = 1 << 20  # Between blocks, a thread has to wait its turn.
        if size and is_jpeg(data):
            image.draft(None, size[::-1] if image.getexif().get(_ORIENTATION) in (5, 6, 7, 8) else size)
        image.load()
        ImageOps.exif_transpose(image, in_place=True)
    except Exception:  # The decoders raise all sorts on a damaged file.
        raise Invalid("it is damaged, or of another kind", "save it as PNG, JPEG, WebP or SVG", "bad-art") from None
    return _in_plain_mode(image), image.info.get("icc_profile")


def _in_plain_mode(image: Image.Image) -> Image.Image:
    if image.mode.startswith("I"):  # Sixteen-bit grey, which a plain conversion turns white.
        image = image.point(lambda level: level / 257)
    mode = "CMYK" if image.mode == "CMYK" else "L" if image.mode[0] in "1LI" else "RGB"
    mode += "A" * image.has_transparency_data
    return image if image.mode == mode else image.convert(mode)


def _resized(image: Image.Image, size: Size) -> Image.Image:
    """Averaging whole blocks of pixels is fast, and leaves the fine but slow filter only the last step."""
    if image.size == size:
        return image
    mode, (width, height) = image.mode, image.size
    if mode.endswith("A"):  # So that the colour of what is transparent does not leak into the edges.
        image = image.convert(mode[:-1] + "a")
    scale = min(width // size[0], height // size[1])
    block = max(scale // 2, min(scale, 2), 1)
    if block > 1:
        image = image.reduce(block)
    image = image.resize(size, Image.Resampling.BICUBIC, (0, 0, width / block, height / block))
    return image if image.mode == mode else image.convert(mode)


def _in_srgb(image: Image.Image, profile: bytes | None) -> Image.Image:
    has_alpha = image.mode.endswith("A")
    mode = image.mode.removesuffix("A")
    transform = _transform(profile, mode) if profile else None
    if transform is None:
        return image if mode == "RGB" else image.convert("RGBA" if has_alpha else "RGB")
    if mode == "L":  # LittleCMS's own short cut for greys is coarse in the shadows, and 256 levels make a small table.
        levels = transform.apply(Image.frombytes("L", (256, 1), bytes(range(256))))
        converted = image.getchannel("L").point(list(levels.getchannel("G").tobytes())).convert("RGB")
    else:
        converted = transform.apply(image.convert(mode) if has_alpha else image)
    if has_alpha:
        converted.putalpha(image.getchannel("A"))
    return converted


@lru_cache(maxsize=8)
def _transform(profile: bytes, mode: str) -> "ImageCmsTransform | None":
    """None for a profile that is damaged or of another kind than the image, which browsers pass over too."""
    from PIL import ImageCms

    flags = ImageCms.Flags.NOCACHE | (ImageCms.Flags.NOOPTIMIZE if mode == "L" else ImageCms.Flags.NONE)
    try:
        return ImageCms.buildTransform(io.BytesIO(profile), ImageCms.createProfile("sRGB"), mode, "RGB", flags=flags)
    except (ImageCms.PyCMSError, OSError, ValueError):
        return None
