"""Tokens, sheets and mats as images, and as PDFs for a print shop. Each goes into the folder `pieces`."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from PIL import Image, ImageOps

from kitgen import limits
from kitgen.color import INK
from kitgen.draw.frame import Frame
from kitgen.draw.pictures.png import as_png
from kitgen.make.export.faces import ExportFile, FileNames, as_csv
from kitgen.make.export.press import press_page
from kitgen.make.impose.bleed import with_bleed
from kitgen.make.impose.outlines import SHAPED, cut_line
from kitgen.make.kit.plan import Plan
from kitgen.make.parts.parts import Parts
from kitgen.make.render.pdf import write_pdf
from kitgen.make.render.raster import rasterise

FOLDER = "pieces"


class ExportedPiece(NamedTuple):
    name: str
    kind: str
    shape: str
    copies: int
    front: Frame
    back: Frame | None


def exported_pieces(parts: Parts) -> list[ExportedPiece]:
    return [
        ExportedPiece(
            copy.name, spec.kind, spec.shape, copies, parts.inked(copy.front), copy.back and parts.inked(copy.back)
        )
        for spec, copy, copies in parts.pieces
        if copies
    ]


def possible_dpi(piece: ExportedPiece, dpi: float, bleed: float) -> float:
    """Lower than `dpi` for a mat that would have too many pixels."""
    square_inches = (piece.front.width + 2 * bleed) * (piece.front.height + 2 * bleed) / 25.4**2
    return min(dpi, math.floor(math.sqrt(limits.IMAGE_PIXELS / square_inches)))


def piece_images(pieces: Sequence[ExportedPiece], plan: Plan, dpi: float, bleed: float) -> Iterator[ExportFile]:
    """Without bleed, a round or hexagonal piece is transparent outside its line."""
    names, files = FileNames(), list[list[str]]()
    for piece in plan.options.progress("Exporting pieces", pieces):
        own_dpi, outline = possible_dpi(piece, dpi, bleed), cut_line(piece.front.box, piece.shape)
        files.append(["", ""])
        for side, (frame, label) in enumerate(((piece.front, piece.name), (piece.back, f"{piece.name} back"))):
            if frame:
                image = _image(with_bleed(frame, bleed, piece.shape), own_dpi)
                if piece.shape in SHAPED and not bleed:
                    solid = _image(Frame(frame.width, frame.height, [outline._replace(fill=INK)]), own_dpi)
                    image.putalpha(ImageOps.autocontrast(ImageOps.invert(solid.convert("L"))))
                files[-1][side] = f"{names.claim(label)}.png"
                yield ExportFile(f"{FOLDER}/{files[-1][side]}", as_png(image, own_dpi))
    yield from _table(pieces, ("front", "back"), files)


def _image(frame: Frame, dpi: float) -> Image.Image:
    [image] = rasterise([frame], dpi)
    return image


def piece_pdfs(pieces: Sequence[ExportedPiece], plan: Plan, dpi: float) -> Iterator[ExportFile]:
    """A file for each piece, since a shop makes each size apart. Its back is its second page."""
    names, files = FileNames(), list[list[str]]()
    for piece in plan.options.progress("Exporting pieces", pieces):
        pages = [press_page(frame, piece.shape) for frame in (piece.front, piece.back) if frame]
        files.append([name := f"{names.claim(piece.name)}.pdf"])
        yield ExportFile(f"{FOLDER}/{name}", write_pdf(pages, piece.name, plan.game.language, dpi=dpi), len(pages))
    yield from _table(pieces, ("file",), files)


def _table(pieces: Sequence[ExportedPiece], headers: Sequence[str], files: list[list[str]]) -> Iterator[ExportFile]:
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
