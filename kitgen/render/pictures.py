"""Prepares pictures for print: each once, no larger than it is needed, and ready to go into a PDF as it is."""

import json
import math
import warnings
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import PIL
from PIL import Image

from kitgen import cache, frame
from kitgen.diagnostics import Invalid, Place, failure
from kitgen.frame import Frame, Picture, Placed
from kitgen.render.bitmap import Bitmap, encoded, painted
from kitgen.render.cores import on_every_core
from kitgen.render.decode import decoded

__all__ = ["Bitmap", "Wanted", "prepare", "prepared", "thumbnail", "wanted_by"]

_MOST_PIXELS = 25_000_000
_LONGEST_SIDE = 30_000
_THUMBNAIL = 64


class Wanted(NamedTuple):
    """A picture as a page needs it. `width` is in pixels."""

    picture: Picture
    width: int
    faint: bool = False
    color: str | None = None
    recolor: str | None = None


Progress = Callable[[str, Sequence[Wanted]], Iterable[Wanted]]


def wanted_by(frames: Iterable[Frame], dpi: float) -> list[Wanted]:
    """What one PDF of these frames needs: each picture at its largest use."""
    widths: dict[Wanted, float] = {}
    seen: dict[Frame, float] = {}

    def visit(within: Frame, scale: float) -> None:
        if seen.get(within, 0) < scale:
            seen[within] = scale
            for item in within.items:
                if type(item) is Placed:
                    visit(item.frame, scale * item.scale)
                elif type(item) is frame.Image and not item.outline:
                    look = Wanted(item.picture, 0, item.faint, item.color, item.recolor)
                    widths[look] = max(widths.get(look, 0), item.extent.width * scale)

    for one in frames:
        visit(one, 1)
    return [look._replace(width=math.ceil(width / 25.4 * dpi)) for look, width in widths.items()]


def prepare(wanted: Iterable[Wanted], others: Iterable[Picture], progress: Progress) -> dict[Picture, Invalid]:
    """Fills the cache, and returns the pictures that cannot be drawn. `others` are only tried, at a small size."""
    todo = dict.fromkeys(map(_settled, wanted))
    used = {one.picture for one in todo}
    todo |= dict.fromkeys(_small(picture) for picture in others if picture not in used and not picture.outline)
    missing = [one for one in todo if cache.load(_key(one)) is None]

    def attempt(one: Wanted) -> Invalid | None:
        try:
            _bitmap(one)
        except Invalid as invalid:
            return Invalid(invalid.message, invalid.hint, invalid.code)  # Without the traceback, which holds pixels.
        return None

    if not missing:
        return {}
    results = zip(progress("Preparing pictures", missing), on_every_core(attempt, missing, _pixels), strict=True)
    with warnings.catch_warnings(action="ignore"):  # Pillow speaks of flaws in a file that do not show.
        failed = {one.picture: invalid for one, invalid in results if invalid}
    cache.trim()
    return failed


def prepared(wanted: Sequence[Wanted], progress: Progress | None = None) -> Iterator[Bitmap]:
    """In order. What `prepare` has not seen is made now."""

    def bitmap(one: Wanted) -> Bitmap:
        try:
            return _bitmap(one)
        except Invalid as invalid:
            message = f"this image cannot be used: {invalid.message}"
            raise failure(invalid.code, message, Place(str(one.picture.path)), invalid.hint) from None

    tracked = progress("Preparing pictures", wanted) if progress and wanted else wanted
    for _, result in zip(tracked, on_every_core(bitmap, map(_settled, wanted), _pixels), strict=True):
        yield result


def thumbnail(picture: Picture, color: str | None = None, recolor: str | None = None) -> Image.Image:
    """In RGBA, and about 64 pixels on its longer side. It is blank for a picture that cannot be drawn."""
    small = _small(picture, color, recolor)
    return _thumbnail(small, _key(small, "thumbnail"))


@lru_cache(maxsize=512)
def _thumbnail(small: Wanted, key: str) -> Image.Image:
    if stored := cache.load(key):
        return Image.frombytes("RGBA", _size(small), stored)
    try:
        image = _pixels_of(small).convert("RGBA")
    except Invalid:  # `prepare` reports it.
        return Image.new("RGBA", _size(small))
    _keep(key, image.tobytes(), small.picture)
    return image


def _small(picture: Picture, color: str | None = None, recolor: str | None = None) -> Wanted:
    width = _THUMBNAIL * min(picture.width / picture.height, 1)
    return _settled(Wanted(picture, math.ceil(width / (1 + picture.is_drawing)), False, color, recolor))


def _settled(wanted: Wanted) -> Wanted:
    """With the width that it really gets, so that requests for the same pixels are equal."""
    picture, width, faint, color, recolor = wanted
    ratio = picture.height / picture.width
    # Drawings have sharp edges, so they get twice the resolution.
    useful = width * 2 if picture.is_drawing else min(width, picture.width)
    width = int(min(useful, math.sqrt(_MOST_PIXELS / ratio), _LONGEST_SIDE / max(ratio, 1)))
    return Wanted(picture, max(width, 1), faint, color if picture.takes_color and not recolor else None, recolor)


def _size(wanted: Wanted) -> tuple[int, int]:
    height = round(wanted.width * wanted.picture.height / wanted.picture.width)
    return wanted.width, min(max(height, 1), _LONGEST_SIDE)


def _pixels(wanted: Wanted) -> float:
    return math.prod(_size(wanted)) if wanted.picture.is_drawing else wanted.picture.width * wanted.picture.height


def _key(wanted: Wanted, kind: str = "bitmap") -> str:
    picture = wanted.picture
    fonts = [cache.stamp(font) for font in picture.fonts if isinstance(font, Path)]
    return cache.key(kind, PIL.__version__, picture.digest, picture.edition, fonts, wanted[1:])


def _bitmap(wanted: Wanted) -> Bitmap:
    key = _key(wanted)
    if stored := cache.load(key):
        head, _, body = stored.partition(b"\n")
        width, height, gray, method, parameters, length = json.loads(head)
        return Bitmap(width, height, gray, method, parameters, body[:length], body[length:] or None)
    bitmap = encoded(_pixels_of(wanted), wanted.faint, exact=wanted.picture.is_drawing)
    head = json.dumps([*bitmap[:5], len(bitmap.data)]).encode()
    _keep(key, b"".join([head, b"\n", bitmap.data, bitmap.alpha or b""]), wanted.picture)
    return bitmap


def _keep(key: str, data: bytes, picture: Picture) -> None:
    # A file that was saved again since it was measured must not be kept under its old digest.
    if not picture.stamp or picture.stamp == cache.stamp(picture.path):
        cache.store(key, data)


def _pixels_of(wanted: Wanted) -> Image.Image:
    picture, _, _, color, recolor = wanted
    if picture.is_drawing:
        from kitgen.render.svg import drawn

        image = drawn(picture, _size(wanted), color, recolor)
    else:
        try:
            image = decoded(picture.data or picture.path.read_bytes(), _size(wanted))
        except OSError as error:
            raise failure("unreadable", f"cannot read this file: {error.strerror}", Place(str(picture.path))) from None
    return painted(image, recolor) if recolor else image
