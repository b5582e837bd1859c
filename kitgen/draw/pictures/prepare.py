"""Prepares pictures for print: each once, no larger than it is needed, and ready to go into a PDF as it is."""

import json
import math
import warnings
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import PIL
from PIL import Image

from kitgen import cache
from kitgen.cores import on_every_core
from kitgen.diagnostics import Invalid, Place, failure
from kitgen.draw import frame
from kitgen.draw.frame import Frame, Picture, Placed, Rect
from kitgen.draw.pictures.bitmap import Bitmap, encoded, mirrored, painted
from kitgen.draw.pictures.decode import Size, decoded, is_jpeg

_MOST_PIXELS = 25_000_000
_LONGEST_SIDE = 30_000
_WIDEST_RIM = 512
# The width that asks for a thumbnail.
_THUMBNAIL_WIDTH = 0


class Wanted(NamedTuple):
    """A picture as a page needs it. `width` is in pixels, and `rim` is the share of that to mirror all around."""

    picture: Picture
    width: int
    faint: bool = False
    color: str | None = None
    recolor: str | None = None
    rim: float = 0


class _Job(NamedTuple):
    """All that is made from one reading of a picture."""

    picture: Picture
    wanted: list[Wanted]


Progress = Callable[[str, Sequence[_Job]], Iterable[_Job]]


def look_of(image: frame.Image) -> Wanted:
    """What it needs, at a width that is not known yet."""
    return Wanted(image.picture, 0, image.faint and not image.picture.is_code, image.color, image.recolor, image.rim)


def mirrored_area(wanted: Wanted) -> Rect:
    """What its bitmap covers, where the picture itself is the unit square."""
    settled = _settled(wanted)
    across, down = (_rim(settled) / length for length in _size(settled))
    return Rect(-across, -down, 1 + 2 * across, 1 + 2 * down)


def _rim(wanted: Wanted) -> int:
    """In whole JPEG blocks, so that the picture within is compressed as it is without a rim."""
    return min(math.ceil(wanted.rim * wanted.width / 8) * 8, _WIDEST_RIM)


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
                    look = look_of(item)
                    widths[look] = max(widths.get(look, 0), item.extent.width * scale)

    for one in frames:
        visit(one, 1)
    return at_widths(widths, dpi)


def at_widths(widths: Mapping[Wanted, float], dpi: float) -> list[Wanted]:
    """Each look with the pixels that its width in mm needs."""
    return [look._replace(width=math.ceil(width / 25.4 * dpi)) for look, width in widths.items()]


def prepare(wanted: Iterable[Wanted], others: Iterable[Picture], progress: Progress) -> dict[Picture, Invalid]:
    """Fills the cache, and returns the pictures that cannot be drawn. `others` are only tried, as thumbnails."""
    needs: dict[Picture, list[Wanted]] = {picture: [] for picture in others if not picture.outline}
    for one in dict.fromkeys(map(_settled, wanted)):
        needs.setdefault(one.picture, []).append(one)
    lacking = ([one for one in its or [_small(picture)] if not cache.load(_key(one))] for picture, its in needs.items())
    jobs = [_Job(missing[0].picture, missing) for missing in lacking if missing]
    if not jobs:
        return {}
    results = zip(progress("Preparing pictures", jobs), on_every_core(_attempt, jobs, _pixels), strict=True)
    with warnings.catch_warnings(action="ignore"):  # Pillow speaks of flaws in a file that do not show.
        failed = {job.picture: invalid for job, invalid in results if invalid}
    cache.trim()
    return failed


def prepared(wanted: Sequence[Wanted]) -> Iterator[Bitmap]:
    """In order. What `prepare` has not seen is made now."""
    if wanted:
        yield from on_every_core(bitmap, wanted, lambda one: _pixels(_Job(one.picture, [_settled(one)])))
        cache.trim()


def bitmap(wanted: Wanted) -> Bitmap:
    wanted = _settled(wanted)
    try:
        stored = cache.load(_key(wanted)) or _make(_Job(wanted.picture, [wanted]))[0]
    except Invalid as invalid:
        message = f"this image cannot be used: {invalid.message}"
        raise failure(invalid.code, message, Place(str(wanted.picture.path)), invalid.hint) from None
    head, _, body = stored.partition(b"\n")
    width, height, gray, method, parameters, length = json.loads(head)
    return Bitmap(width, height, gray, method, parameters, body[:length], body[length:] or None)


def thumbnail(picture: Picture, color: str | None = None, recolor: str | None = None) -> Image.Image:
    """In RGBA, and about 64 pixels on its longer side. It is blank for a picture that cannot be drawn."""
    return _thumbnail(_small(picture, color, recolor if picture.is_drawing else None), recolor)


@lru_cache(maxsize=512)
def _thumbnail(small: Wanted, recolor: str | None) -> Image.Image:
    try:
        stored = cache.load(_key(small)) or _make(_Job(small.picture, [small]))[0]
    except Invalid:  # `prepare` reports it.
        return Image.new("RGBA", _size(small))
    image = Image.frombytes("RGBA", _size(small), stored)
    return painted(image, recolor) if recolor and not small.recolor else image


def _small(picture: Picture, color: str | None = None, recolor: str | None = None) -> Wanted:
    return _settled(Wanted(picture, 0, False, color, recolor))._replace(width=_THUMBNAIL_WIDTH)


def _settled(wanted: Wanted) -> Wanted:
    """With the width that it really gets, so that requests for the same pixels are equal."""
    picture, width, faint, color, recolor, rim = wanted
    ratio = picture.height / picture.width
    # Drawings have sharp edges, so they get more resolution. resvg takes seconds over the photos in them.
    useful = width * (1.5 if _holds_photo(picture) else 2) if picture.is_drawing else min(width, picture.width)
    width = int(min(useful, math.sqrt(_MOST_PIXELS / ratio), _LONGEST_SIDE / max(ratio, 1)))
    return Wanted(picture, max(width, 1), faint, color if picture.takes_color and not recolor else None, recolor, rim)


def _holds_photo(picture: Picture) -> bool:
    return "<image" in (picture.source or "")


def _size(wanted: Wanted) -> Size:
    ratio = wanted.picture.height / wanted.picture.width
    if wanted.width == _THUMBNAIL_WIDTH:
        return math.ceil(64 / max(ratio, 1)), math.ceil(64 * min(ratio, 1))
    return wanted.width, min(max(round(wanted.width * ratio), 1), _LONGEST_SIDE)


def _pixels(job: _Job) -> float:
    if job.picture.is_drawing:
        return max(math.prod(_size(one)) for one in job.wanted) + len(job.picture.source or "")
    return job.picture.width * job.picture.height


def _key(wanted: Wanted) -> str:
    return cache.key("pixels", PIL.__version__, wanted.picture.fingerprint, wanted[1:])


def _attempt(job: _Job) -> Invalid | None:
    try:
        _make(job)
    except Invalid as invalid:
        return Invalid(invalid.message, invalid.hint, invalid.code)  # Without the traceback, which holds pixels.
    return None


def _make(job: _Job) -> list[bytes]:
    """Stores each result, and returns it as it is stored."""
    picture, wanted = job
    if picture.is_drawing:
        from kitgen.draw.pictures.svg.raster import drawn

        images: Iterable[Image.Image] = (drawn(picture, _size(one), one.color, one.recolor) for one in wanted)
    else:
        data = picture.data or _read(picture.path)
        if not is_jpeg(data):  # While the pixels are at hand, a thumbnail costs next to nothing.
            wanted = list(dict.fromkeys([*wanted, _small(picture)]))
        images = decoded(data, map(_size, wanted))
    results = [_stored(one, image) for one, image in zip(wanted, images, strict=True)]
    # A file that was saved again since it was measured must not be kept under its old digest.
    if picture.is_drawing or picture.data or picture.stamp == cache.stamp(picture.path):
        for one, result in zip(wanted, results, strict=True):
            cache.store(_key(one), result)
    return results


def _read(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except OSError as error:
        hint = "close it in other programs, and check that you may read it"
        raise failure("unreadable", f"cannot read this file: {error.strerror}", Place(str(path)), hint) from None


def _stored(wanted: Wanted, image: Image.Image) -> bytes:
    image = painted(image, wanted.recolor) if wanted.recolor else image
    if wanted.width == _THUMBNAIL_WIDTH:
        return image.convert("RGBA").tobytes()
    has_alpha = image.mode == "RGBA" and image.getchannel("A").getextrema() != (255, 255)
    # A drawing that holds a photo would take megabytes, and at its resolution JPEG's flaws cannot be seen.
    exact = not _holds_photo(wanted.picture) if wanted.picture.is_drawing else has_alpha
    bitmap = encoded(mirrored(image, _rim(wanted)), wanted.faint, exact)
    return b"".join([json.dumps([*bitmap[:5], len(bitmap.data)]).encode(), b"\n", bitmap.data, bitmap.alpha or b""])
