"""The files of an export. An image is only described at first, so that one which is unchanged is never drawn."""

import hashlib
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple, Protocol

import PIL
import pypdfium2
from PIL import Image

from kitgen import cache
from kitgen.cores import on_every_core
from kitgen.draw.frame import Frame
from kitgen.draw.pictures.png import as_png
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
    finish: Finish = next

    @property
    def description(self) -> str:
        """Equal only where the pictures are."""
        return repr(([frame.digest for frame in self.frames], self.dpi, self.finish))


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
    drawn = rasterise((frame, png.dpi) for png in pngs for frame in png.frames)

    def finished(png: Png) -> bytes | tuple[Image.Image, float]:
        image = png.finish(islice(drawn, len(png.frames)))
        return as_png(image, png.dpi) if image.width * image.height > _MOST_PIXELS_WAITING else (image, png.dpi)

    packed = on_every_core(
        lambda one: one if isinstance(one, bytes) else as_png(*one), map(finished, pngs), lambda _: _MOST_PIXELS_WAITING
    )
    return (next(packed) if isinstance(content, Png) else content for content in contents)
