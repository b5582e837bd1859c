"""Frames as images. They go through the PDF writer, so an image cannot differ from the print."""

from collections.abc import Iterable, Iterator
from itertools import islice

import pypdfium2
from PIL import Image

from kitgen.draw.frame import PT, Frame, Page, Placed
from kitgen.make.render.pdf import write_pdf

_BATCH = 100


def pixels(frame: Frame, dpi: float) -> tuple[int, int]:
    return max(round(frame.width / 25.4 * dpi), 1), max(round(frame.height / 25.4 * dpi), 1)


def rasterise(wanted: Iterable[tuple[Frame, float]]) -> Iterator[Image.Image]:
    """Each frame at its dpi, in RGBX. Its pixels do not depend on which others are drawn with it."""
    rest = iter(wanted)
    while batch := list(islice(rest, _BATCH)):
        pdf = write_pdf((_a_point_a_pixel(*one) for one in batch), dpi=72, shares_pictures=False)
        with pypdfium2.PdfDocument(pdf) as document:
            for one, page in zip(batch, document, strict=True):
                # Four bytes to a pixel are what PDFium draws fastest, and Pillow takes them without a copy.
                bitmap = page.render(scale=1, prefer_bgrx=True, rev_byteorder=True)
                page.close()
                yield Image.frombuffer("RGBX", pixels(*one), bitmap.buffer, "raw", "RGBX", bitmap.stride, 1)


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
