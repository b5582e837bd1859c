"""The files of an export. An image is only described at first, so that one which is unchanged is never drawn."""

import hashlib
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import islice
from operator import call
from typing import NamedTuple, Protocol

import PIL
import pypdfium2
from PIL import Image

from kitgen import cache
from kitgen.cores import on_every_core
from kitgen.draw import frame
from kitgen.draw.frame import Frame, Gradient, Placed, Shape
from kitgen.draw.pictures.png import Rows, as_png
from kitgen.make.render.raster import rasterise

# A larger image is compressed before the next is drawn, so that there are never two of them in memory.
_MOST_PIXELS_WAITING = 4_000_000


class Finish(Protocol):
    """Makes one image of all that it is given. It is a record, whose `repr` says all that it does."""

    def __call__(self, images: Iterator[Image.Image], /) -> Image.Image: ...


class Png(NamedTuple):
    """An image that is not drawn yet. It is that of its one frame, unless it has a `finish` of its own."""

    frames: Sequence[Frame]
    dpi: float
    finish: Finish | None = None

    @property
    def description(self) -> str:
        """Equal only where the pictures are."""
        return repr(([one.digest for one in self.frames], self.dpi, self.finish))


class ExportFile(NamedTuple):
    name: str
    content: bytes | Png
    pages: int = 0

    @property
    def recipe(self) -> str:
        """Names all that goes into it, the programs that draw it included."""
        if isinstance(self.content, bytes):
            return hashlib.sha256(self.content).hexdigest()[:32]
        return cache.key(self.content.description, PIL.__version__, pypdfium2.PDFIUM_INFO.build)


def made(contents: Sequence[bytes | Png]) -> Iterator[bytes]:
    """In order. PDFium is not safe on threads, so it draws here while the other cores compress."""
    pngs = [content for content in contents if isinstance(content, Png)]
    drawn = rasterise((one, png.dpi) for png in pngs for one in png.frames)

    def finished(png: Png) -> Callable[[], bytes]:
        image = next(drawn) if png.finish is None else png.finish(map(Rows.image, islice(drawn, len(png.frames))))
        if image.width * image.height > _MOST_PIXELS_WAITING:
            return partial(bytes, as_png(image, png.dpi))
        return partial(as_png, image, png.dpi, may_be_text=_is_in_plain_colors(png.frames[0]))

    packed = on_every_core(call, map(finished, pngs), lambda _: _MOST_PIXELS_WAITING)
    return (next(packed) if isinstance(content, Png) else content for content in contents)


def _is_in_plain_colors(drawn: Frame) -> bool:
    """With no gradient, and no picture but for icons."""
    return not any(
        (type(item) is Placed and not _is_in_plain_colors(item.frame))
        or (type(item) is Shape and isinstance(item.fill, Gradient))
        or (type(item) is frame.Image and not item.outline)
        for item in drawn.items
    )
