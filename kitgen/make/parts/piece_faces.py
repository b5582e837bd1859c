"""Draws each of a game's pieces, and joins the faces of one that is folded or pinned together."""

from dataclasses import dataclass
from typing import NamedTuple

from kitgen import color, limits
from kitgen.diagnostics import Invalid, quoted
from kitgen.draw.frame import Frame
from kitgen.draw.layout.faces import MARK_LENGTH, Face, has_text
from kitgen.draw.layout.plain_piece import note_left_out, plain_variables
from kitgen.draw.layout.repeats import repeats
from kitgen.draw.layout.revision import digest
from kitgen.game.model.pieces import PieceEntry, PieceSpec
from kitgen.game.model.sizes import PAPERS, Size
from kitgen.make.impose import nets
from kitgen.make.impose.grid import MARGIN, Setup, fits
from kitgen.make.impose.outlines import NET
from kitgen.make.impose.sheets import Copy
from kitgen.make.kit.plan import Plan
from kitgen.read.source.files import IMAGE_NAME
from kitgen.read.template.data import typed
from kitgen.read.template.expression import Scope

ANY_VERSION = "0"
# Paper shorter than this holds one half-page sheet, and is too small for a whole-page one.
FULL_PAPER = 270
# Beside the printer's margin, tokens leave room for the footer, and sheets a little to spare.
_FOR_FOOTER, _TO_SPARE = 7.65, 0.65
_SMALLEST_DIAL = 30
_SMALLEST_WINDOW = 4


class Piece(NamedTuple):
    """`copy` is what is cut out. Where that is a net, `faces` are what shows once it is made.

    They are a standee's front and back; a die's six; or a dial put together, and then each of its values.
    `cuts` has each frame that a layout drew, with the shape that it is cut to.
    """

    spec: PieceSpec
    copy: Copy
    copies: int
    faces: tuple[Frame, ...]
    cuts: tuple[tuple[Frame, str], ...]


class _Side(NamedTuple):
    """A layout, with the variables that it gets beside the piece's. Without a `size` it has the piece's."""

    layout: str
    variables: Scope
    size: Size | None = None
    called: str = ""


def draw_pieces(plan: Plan) -> list[Piece]:
    pieces = []
    for entry in plan.game.pieces:
        with plan.problems.catching(entry.place):
            for spec, scope in repeats(entry, plan.faces):
                with plan.problems.catching(spec.row.place if spec.row else entry.place):
                    pieces.append(_Drawing(plan, entry, spec, scope).piece())
                limits.enforce(len(pieces), limits.PIECES, "different sheets and tokens")
    limits.enforce(sum(piece.copies for piece in pieces), limits.COPIES, "copies in a kit")
    return pieces


def token_margin(plan: Plan) -> float:
    return round(plan.options.margin + _FOR_FOOTER * ("margin" not in plan.options.typed), 3)


def _size_on(paper: Size, wanted: Size | str, margin: float = MARGIN) -> Size:
    """A piece that is a page, or half of one, has the room inside the printer's margins."""
    if not isinstance(wanted, str):
        return wanted
    size = paper.upright()
    if wanted.startswith("half-page"):
        half = Size(size.height / 2, size.width).upright()
        size = half if size.height >= FULL_PAPER else max(size, PAPERS["a5"], key=min)
    elif size.height < FULL_PAPER:
        size = PAPERS["a4"]
    size = Size(*(side - 2 * round(margin + _TO_SPARE, 3) for side in size))
    return size.turned() if wanted.endswith("landscape") else size


@dataclass(frozen=True)
class _Drawing:
    plan: Plan
    entry: PieceEntry
    spec: PieceSpec
    scope: Scope

    def piece(self) -> Piece:
        spec = self.spec
        if spec.kind == "die":
            return self._die()
        if spec.kind == "dial":
            return self._dial()
        sides = [self._front("plain-piece"), *([self._back()] if spec.back else [])]
        if not spec.layout:
            note_left_out(spec, self.entry.rows, self._size, self.plan.problems)
        faces = [self._draw(side) for side in sides]
        if spec.kind == "standee":
            front, back = faces[0].frame, faces[-1].frame
            return self._net(nets.standee(front, back), sides, (front, back))
        contents = tuple(digest(spec.shape, self._content(side)) for side in sides)
        behind = faces[1].frame if spec.back else None
        copy = Copy(spec.name, faces[0].frame, faces[0].revision, behind, cut=spec.shape, contents=contents)
        return Piece(spec, copy, spec.copies, (), tuple((face.frame, spec.shape) for face in faces))

    def _die(self) -> Piece:
        side = self._front("die-face")
        sides = [side._replace(variables={**side.variables, "face": typed(face)}) for face in self.spec.faces]
        faces = tuple(self._draw(side).frame for side in sides)
        return self._net(nets.die(faces), sides, faces)

    def _dial(self) -> Piece:
        spec, dial = self.spec, nets.Dial(self._size.width, len(self.spec.values))
        if dial.size < _SMALLEST_DIAL:
            raise Invalid(f"the dial {quoted(spec.name)} is too small to make", f"use {_SMALLEST_DIAL} mm or more")
        if dial.window.width < _SMALLEST_WINDOW:
            message = f"the dial {quoted(spec.name)} has too many values for its size"
            raise Invalid(message, "make it larger, or use two dials, for tens and ones")
        cell, paint = Size(dial.window.width, dial.window.height), self._plain["color"]
        sides = [self._front("dial-cover")._replace(size=Size(dial.cover, dial.cover))]
        sides += (_Side("dial-value", {"value": typed(value)}, cell, "the wheel of ") for value in spec.values)
        cover, *values = (self._draw(side).frame for side in sides)
        if has_text(cover, dial.window) or has_text(cover, dial.pin):
            message = f"the window or the pin of the dial {quoted(spec.name)} would cut out some of its text"
            hint = "keep the middle of the cover free, and the part above it"
            self.plan.problems.error("outside", message, spec.place, hint)
        wheel = dial.wheel(values, color.mix(str(paint), color.WHITE, 0.45))
        piece = self._net(dial.net(cover, wheel), sides, (dial.made(cover, wheel), *values))
        return piece._replace(cuts=((cover, "round"), *piece.cuts[1:]))

    def _net(self, net: Frame, sides: list[_Side], faces: tuple[Frame, ...]) -> Piece:
        if not fits((net.width, net.height), Setup(self.plan.options.paper, margin=token_margin(self.plan))):
            laid_flat = Size(round(net.width), round(net.height))
            message = f"{quoted(self.spec.name)} is {laid_flat} when it lies flat, and does not fit on the paper"
            raise Invalid(message, "use larger paper, or a smaller size", "too-large")
        content = digest(self.spec.kind, *map(self._content, sides))
        copy = Copy(self.spec.name, net, content[:MARK_LENGTH], cut=NET, contents=(content,))
        return Piece(self.spec, copy, self.spec.copies, faces, tuple((face, "square") for face in faces))

    @property
    def _size(self) -> Size:
        return _size_on(self.plan.options.paper, self.spec.size, self.plan.options.margin)

    @property
    def _plain(self) -> dict[str, object]:
        return plain_variables(self.spec, self.entry.rows, self._size, self.scope, self.plan.faces)

    def _front(self, built_in: str) -> _Side:
        return _Side(self.spec.layout, {}) if self.spec.layout else _Side(built_in, self._plain)

    def _back(self) -> _Side:
        name = self.spec.back
        layout, variables = ("image-back", {"file": name}) if IMAGE_NAME.fullmatch(name) else (name, {})
        return _Side(layout, variables, called="the back of ")

    def _draw(self, side: _Side) -> Face:
        scope, row = {**self.scope, **side.variables, **self.plan.versioned}, self.spec.row
        size, fields = side.size or self._size, row.fields if row else None
        return self.plan.faces.draw(side.layout, size, scope, self.spec.name, side.called, fields)

    def _content(self, side: _Side) -> str:
        """A digest of what the designer gave for it, which is the same on any paper and in any version."""
        scope = {**self.scope, **side.variables, **self.plan.scope_for(ANY_VERSION)}
        return self.plan.faces.content_of(side.layout, side.size or _size_on(PAPERS["a4"], self.spec.size), scope)
