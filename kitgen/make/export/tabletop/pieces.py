"""Tokens, sheets and mats as Tabletop Simulator's tiles, in one saved object."""

from collections.abc import Iterator, Sequence
from pathlib import PurePath

from PIL import Image

from kitgen.draw.frame import Frame, Rect, place_in
from kitgen.make.export.faces import ExportedPiece, ExportFile, FileNames
from kitgen.make.export.grid import MOST_PIXELS
from kitgen.make.export.pieces import FOLDER
from kitgen.make.export.tabletop.cards import MM_IN_A_UNIT, Json, Uploads, saved_object, transform
from kitgen.make.impose.outlines import cut_line
from kitgen.make.kit.plan import Plan
from kitgen.make.render.raster import rasterise

_TYPES = {"square": 0, "hexagon": 1, "round": 2}
# A square tile is this many units wide at a scale of 1.
_TILE_UNITS = 2
_THICKNESS = 0.1
_SPACE = 0.5


def tabletop_pieces(
    pieces: Sequence[ExportedPiece], plan: Plan, dpi: float, home: PurePath | str
) -> Iterator[ExportFile]:
    """The pieces lie in a row, and the copies of each in a pile."""
    names, uploads, objects, left = FileNames(), Uploads(home), list[Json](), 0.0
    for piece in plan.options.progress("Exporting pieces", pieces):
        stem, turn = f"{FOLDER}/{names.claim(piece.name)}", _turn(piece)
        front = _on_tile(piece.front, piece.shape, turn)
        back = _on_tile(piece.back or Frame(piece.front.width, piece.front.height), piece.shape, -turn)
        picture = {
            "ImageURL": uploads.add(stem, _squared(front, dpi), dpi),
            "ImageSecondaryURL": uploads.add(f"{stem}-back", _squared(back, dpi if piece.back else 1), dpi),
            "WidthScale": 0,
            "CustomTile": {
                "Type": _TYPES[piece.shape], "Thickness": _THICKNESS, "Stackable": piece.kind == "token",
                "Stretch": True,
            },
        }  # fmt: skip
        width, height = front.width / MM_IN_A_UNIT, front.height / MM_IN_A_UNIT
        for copy in range(piece.copies):
            spot = transform(left + width / 2, width / _TILE_UNITS, height / _TILE_UNITS)
            spot |= {"posY": round(1 + 2 * _THICKNESS * copy, 4), "rotY": 180 - turn, "rotZ": 0}
            about = {"Nickname": piece.name, "HideWhenFaceDown": True}
            objects.append({"Name": "Custom_Tile", "Transform": spot, **about, "CustomImage": picture})
        left += width + _SPACE
        yield from uploads.take()
    if objects:
        title = plan.game.title
        yield saved_object(f"{FOLDER}/{FileNames().claim(f'{title[:40]} pieces')}", title, objects)


def _turn(piece: ExportedPiece) -> int:
    """A hexagonal tile has its points at the sides, so the picture is turned, and the tile is turned back."""
    return 90 if piece.shape == "hexagon" and piece.front.width <= piece.front.height else 0


def _on_tile(frame: Frame, shape: str, turn: int) -> Frame:
    if shape != "hexagon":
        return frame
    line = cut_line(frame.box, shape).box
    side = max(line.width, line.height)
    return Frame(side, side, [place_in(frame, Rect(0, 0, side, side), turn % 360)])


def _squared(frame: Frame, dpi: float) -> Image.Image:
    """Only a square picture gives a tile whose size is certain. The tile's scale stretches it back."""
    [image] = rasterise([frame], min(dpi, MOST_PIXELS / max(frame.width, frame.height) * 25.4))
    return image.resize((max(image.size),) * 2, Image.Resampling.BICUBIC)
