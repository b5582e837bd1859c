"""Tokens, sheets and mats as images, and the table of them. They go into the folder `pieces`."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from PIL import Image, ImageOps

from kitgen import limits
from kitgen.color import INK
from kitgen.draw.frame import Frame
from kitgen.make.export.faces import ExportedPiece, FileNames, as_csv
from kitgen.make.export.files import ExportFile, Png
from kitgen.make.impose.bleed import with_bleed
from kitgen.make.impose.outlines import SHAPED, cut_line

FOLDER = "pieces"


def possible_dpi(piece: ExportedPiece, dpi: float, bleed: float) -> float:
    """Lower than `dpi` for a mat that would have too many pixels."""
    square_inches = (piece.front.width + 2 * bleed) * (piece.front.height + 2 * bleed) / 25.4**2
    return min(dpi, math.floor(math.sqrt(limits.IMAGE_PIXELS / square_inches)))


class _CutOut(NamedTuple):
    """Keeps of the first image what the second has in ink."""

    def __call__(self, images: Iterator[Image.Image]) -> Image.Image:
        image, solid = images
        image.putalpha(ImageOps.autocontrast(ImageOps.invert(solid.convert("L"))))
        return image


def piece_images(pieces: Sequence[ExportedPiece], dpi: float, bleed: float) -> Iterator[ExportFile]:
    """Without bleed, a round or hexagonal piece is transparent outside its line."""
    names, files = FileNames(), list[list[str]]()
    for piece in pieces:
        own_dpi, outline = possible_dpi(piece, dpi, bleed), cut_line(piece.front.box, piece.shape)
        files.append(["", ""])
        for side, (frame, label) in enumerate(((piece.front, piece.name), (piece.back, f"{piece.name} back"))):
            if frame:
                image = Png([with_bleed(frame, bleed, piece.shape)], own_dpi)
                if piece.shape in SHAPED and not bleed:
                    solid = Frame(frame.width, frame.height, [outline._replace(fill=INK)])
                    image = Png([*image.frames, solid], own_dpi, _CutOut())
                files[-1][side] = f"{names.claim(label)}.png"
                yield ExportFile(f"{FOLDER}/{files[-1][side]}", image)
    yield from piece_table(pieces, ("front", "back"), files)


def piece_table(
    pieces: Sequence[ExportedPiece], headers: Sequence[str], files: list[list[str]]
) -> Iterator[ExportFile]:
    if pieces:
        rows = [
            (
                piece.name,
                piece.kind,
                piece.shape,
                f"{piece.front.width:g}",
                f"{piece.front.height:g}",
                piece.copies,
                *its,
            )
            for piece, its in zip(pieces, files, strict=True)
        ]
        header = ("name", "kind", "shape", "width", "height", "copies", *headers)
        yield ExportFile(f"{FOLDER}/pieces.csv", as_csv([header, *rows]))
