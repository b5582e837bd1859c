"""Each kind of piece as an object of Tabletop Simulator."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from PIL import Image

from kitgen import color
from kitgen.draw.frame import Frame, Item, Placed, Rect, Shape, place_in
from kitgen.make.export.faces import ExportedPiece
from kitgen.make.export.files import Png
from kitgen.make.export.grid import MOST_PIXELS
from kitgen.make.export.tabletop.objects import MM_IN_A_UNIT, WHITE, Json, Stack, Uploads, transform
from kitgen.make.impose.nets import Dial
from kitgen.make.impose.outlines import cut_line

_TYPES = {"square": 0, "hexagon": 1, "round": 2}
# At a scale of 1, in units: the width of a square tile, and roughly a die's edge and a figurine's height.
_TILE_UNITS, _DIE_UNITS, _FIGURINE_UNITS = 2, 0.75, 2
_THICKNESS = 0.1
_SIX_SIDED = 1
# Where the picture of a die has its faces 1 to 6: the column and row in a grid of three by three.
_DIE_CELLS = ((0, 2), (0, 1), (1, 2), (1, 1), (2, 1), (2, 2))
_BLANK = Png([Frame(1, 1)], 25.4)


class _Squared(NamedTuple):
    """Only a square picture gives a tile whose size is certain. The tile's scale stretches it back."""

    def __call__(self, images: Iterator[Image.Image]) -> Image.Image:
        [image] = images
        return image.resize((max(image.size),) * 2, Image.Resampling.BICUBIC)


@dataclass(frozen=True)
class PieceMaker:
    uploads: Uploads
    dpi: float

    def stacks(self, piece: ExportedPiece, stem: str) -> list[Stack]:
        """The copies of a token or sheet lie on one another, and those of any other piece side by side."""
        if makes := {"standee": self._standee, "die": self._die, "dial": self._dial}.get(piece.kind):
            return [makes(piece, stem)] * piece.copies
        stack = self._tile(piece, stem)
        if piece.kind == "mat":
            return [stack] * piece.copies
        [tile] = stack.objects
        spots = (tile["Transform"] | {"posY": round(1 + 2 * _THICKNESS * n, 4)} for n in range(piece.copies))
        return [stack._replace(objects=[tile | {"Transform": spot} for spot in spots])]

    def _image(self, frame: Frame) -> Png:
        return Png([frame], min(self.dpi, MOST_PIXELS / max(frame.width, frame.height) * 25.4))

    def _squared(self, stem: str, frame: Frame) -> str:
        return self.uploads.add(stem, self._image(frame)._replace(finish=_Squared()) if frame.items else _BLANK)

    def _tile(self, piece: ExportedPiece, stem: str) -> Stack:
        # A hexagonal tile has its points at the sides, so the picture is turned, and the tile is turned back.
        turn = 90 if piece.shape == "hexagon" and piece.front.width <= piece.front.height else 0
        front = _on_tile(piece.front, piece.shape, turn)
        back = _on_tile(piece.back, piece.shape, -turn) if piece.back else Frame(1, 1)
        picture = {
            "ImageURL": self._squared(stem, front),
            "ImageSecondaryURL": self._squared(f"{stem}-back", back),
            "WidthScale": 0,
            "CustomTile": {
                "Type": _TYPES[piece.shape], "Thickness": _THICKNESS, "Stackable": piece.kind == "token",
                "Stretch": True,
            },
        }  # fmt: skip
        width, height = front.width / MM_IN_A_UNIT, front.height / MM_IN_A_UNIT
        spot = transform(width / _TILE_UNITS, height / _TILE_UNITS, rotY=180 - turn)
        return Stack([_custom("Custom_Tile", piece, spot, picture) | {"HideWhenFaceDown": True}], width, height)

    def _standee(self, piece: ExportedPiece, stem: str) -> Stack:
        front, back = (self.uploads.add(stem, self._image(face)) for face in piece.faces)
        face, picture = piece.faces[0], {"ImageURL": front, "ImageSecondaryURL": back, "WidthScale": 0}
        scale, room = face.height / MM_IN_A_UNIT / _FIGURINE_UNITS, max(face.width, face.height) / MM_IN_A_UNIT
        return Stack([_custom("Figurine_Custom", piece, transform(scale, scale, scaleY=scale), picture)], room, room)

    def _die(self, piece: ExportedPiece, stem: str) -> Stack:
        side = piece.faces[0].width
        faces = [
            Placed(face, column * side, row * side, clip=Shape(face.box))
            for face, (column, row) in zip(piece.faces, _DIE_CELLS, strict=True)
        ]
        address = self.uploads.add(stem, self._image(Frame(3 * side, 3 * side, [*faces])))
        picture = {"ImageURL": address, "ImageSecondaryURL": "", "WidthScale": 0, "CustomDice": {"Type": _SIX_SIDED}}
        edge = side / MM_IN_A_UNIT
        spot = transform(edge / _DIE_UNITS, edge / _DIE_UNITS, scaleY=edge / _DIE_UNITS, posY=1 + edge)
        return Stack([_custom("Custom_Dice", piece, spot, picture)], edge, edge)

    def _dial(self, piece: ExportedPiece, stem: str) -> Stack:
        """A round tile with a state for each value."""
        made, *values = piece.faces
        dial = Dial(made.width, len(values))
        rim = (dial.size - dial.cover) / 2
        window = dial.window._replace(x=dial.window.x + rim, y=dial.window.y + rim)

        def showing(value: Frame) -> Stack:
            items: list[Item] = [Placed(made), Shape(window, color.WHITE), place_in(value, window)]
            return self._tile(piece._replace(shape="round", front=Frame(dial.size, dial.size, items)), stem)

        first, *others = map(showing, values)
        states = {str(number): state.objects[0] for number, state in enumerate(others, 2)}
        return first._replace(objects=[first.objects[0] | {"States": states}])


def _custom(kind: str, piece: ExportedPiece, spot: Json, picture: Json) -> Json:
    return {"Name": kind, "Transform": spot, "Nickname": piece.name, "ColorDiffuse": WHITE, "CustomImage": picture}


def _on_tile(frame: Frame, shape: str, turn: int) -> Frame:
    if shape != "hexagon":
        return frame
    line = cut_line(frame.box, shape).box
    side = max(line.width, line.height)
    return Frame(side, side, [place_in(frame, Rect(0, 0, side, side), turn % 360)])
