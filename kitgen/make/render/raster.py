"""Frames as images. They go through the PDF writer, so an image cannot differ from the print."""

import ctypes
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import islice

import pypdfium2

from kitgen.draw.frame import PT, Frame, Page, Placed
from kitgen.draw.pictures.png import Rows
from kitgen.make.render.pdf import write_pdf

_BATCH = 100


def pixels(frame: Frame, dpi: float) -> tuple[int, int]:
    return max(round(frame.width / 25.4 * dpi), 1), max(round(frame.height / 25.4 * dpi), 1)


def rasterise(wanted: Iterable[tuple[Frame, float]]) -> Iterator[Rows]:
    """Each frame at its dpi. Its pixels do not depend on which others are drawn with it."""
    rest = iter(wanted)
    while batch := list(islice(rest, _BATCH)):
        pdf = write_pdf((_a_point_a_pixel(*one) for one in batch), dpi=72, shares_pictures=False)
        with pypdfium2.PdfDocument(pdf) as document:
            for one, page in zip(batch, document, strict=True):
                rows = Rows.blank(*pixels(*one))
                within = (ctypes.c_ubyte * (len(rows.data) - 1)).from_buffer(rows.data, 1)
                into_rows = partial(pypdfium2.PdfBitmap.new_native, buffer=within, stride=rows.stride)
                page.render(scale=1, rev_byteorder=True, bitmap_maker=into_rows).close()
                page.close()
                yield rows


def _a_point_a_pixel(frame: Frame, dpi: float) -> Page:
    """Scaled to cover a whole number of pixels, so that no edge is left half white."""
    width, height = ((count - 0.01) * PT for count in pixels(frame, dpi))
    scale = max(width / frame.width, height / frame.height) * 1.0001
    return Page(
        Frame(
            width,
            height,
            [Placed(frame, (width - frame.width * scale) / 2, (height - frame.height * scale) / 2, 0, scale)],
        )
    )
