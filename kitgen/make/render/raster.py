"""Frames as images. They go through the PDF writer, so an image cannot differ from the print."""

from collections.abc import Iterator, Sequence

import pypdfium2
from PIL import Image

from kitgen.draw.frame import PT, Frame, Page, Placed
from kitgen.make.render.pdf import write_pdf

_BATCH = 100


def pixels(frame: Frame, dpi: float) -> tuple[int, int]:
    return max(round(frame.width / 25.4 * dpi), 1), max(round(frame.height / 25.4 * dpi), 1)


def rasterise(frames: Sequence[Frame], dpi: float) -> Iterator[Image.Image]:
    for start in range(0, len(frames), _BATCH):
        batch = frames[start : start + _BATCH]
        with pypdfium2.PdfDocument(write_pdf((_a_point_a_pixel(frame, dpi) for frame in batch), dpi=72)) as document:
            for frame, page in zip(batch, document, strict=True):
                yield page.render(scale=1).to_pil().convert("RGB").crop((0, 0, *pixels(frame, dpi)))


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
