"""The sheets and tokens parts: a game's pieces, drawn and put on pages."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from kitgen import limits
from kitgen.draw.frame import Frame, Page, Placed
from kitgen.draw.layout.repeats import repeats
from kitgen.draw.layout.revision import digest
from kitgen.game.model.pieces import PieceSpec
from kitgen.game.model.sizes import PAPERS, Size
from kitgen.make.impose.grid import Setup, fits
from kitgen.make.impose.outlines import SHAPED, cut_out
from kitgen.make.impose.sheets import Copy, impose, one_sided, share_paper
from kitgen.make.impose.tiles import tile
from kitgen.make.kit.plan import Plan
from kitgen.read.template.expression import Scope

ANY_VERSION = "0"
_SHEET_MARGIN = 7
# Paper shorter than this holds one half-page sheet, and is too small for a whole-page one.
_FULL_PAPER = 270


class Piece(NamedTuple):
    spec: PieceSpec
    copy: Copy
    copies: int


def _paper_size(words: str, paper: Size) -> Size:
    """The room inside the printer's margins of a piece that is a page, or half of one."""
    size = paper.upright()
    if words.startswith("half-page"):
        size = (
            Size(size.height / 2, size.width).upright()
            if size.height >= _FULL_PAPER
            else max(size, PAPERS["a5"], key=min)
        )
    elif size.height < _FULL_PAPER:
        size = PAPERS["a4"]
    size = Size(size.width - 2 * _SHEET_MARGIN, size.height - 2 * _SHEET_MARGIN)
    return size.turned() if words.endswith("landscape") else size


def draw_pieces(plan: Plan) -> list[Piece]:
    faces, pieces = plan.faces, []
    for spec in plan.game.pieces:
        size = _paper_size(spec.size, plan.options.paper) if isinstance(spec.size, str) else spec.size
        with plan.problems.catching(spec.place):
            for name, given in repeats(spec, faces):
                scope = {**given, **plan.versioned}
                face = faces.draw(spec.layout, size, scope, name)
                back = faces.draw(spec.back, size, scope, name, side="the back of ").frame if spec.back else None
                copy = Copy(
                    name, face.frame, face.revision, back, cut=spec.shape, contents=_contents(plan, spec, given)
                )
                pieces.append(Piece(spec, copy, spec.copies))
                limits.enforce(len(pieces), limits.PIECES, "different sheets and tokens")
    limits.enforce(sum(piece.copies for piece in pieces), limits.COPIES, "copies in a kit")
    return pieces


def _contents(plan: Plan, spec: PieceSpec, given: Scope) -> tuple[str, ...]:
    """A digest of what the designer gave for each side, which is the same on any paper and in any version."""
    size = _paper_size(spec.size, PAPERS["a4"]) if isinstance(spec.size, str) else spec.size
    scope = {**given, **plan.scope_for(ANY_VERSION)}
    return tuple(digest(spec.shape, plan.faces.content_of(one, size, scope)) for one in (spec.layout, spec.back) if one)


def token_pages(plan: Plan, pieces: Sequence[Piece]) -> list[Page]:
    copies = [piece.copy for piece in pieces if piece.spec.kind == "token" for _ in range(piece.copies)]
    setup = plan.setup._replace(bleed=0, gap=max(plan.options.gap, 2), margin=14)
    return impose(copies, setup, plan.game.title, plan.faces.typesetter, plan.game.words)


def sheet_pages(plan: Plan, pieces: Sequence[Piece]) -> list[Page]:
    paper, title, typesetter = plan.options.paper, plan.game.title, plan.faces.typesetter
    backs, words = plan.options.backs, plan.game.words
    setup = Setup(paper, "duplex" if backs == "duplex" else "none", plan.options.flip, plan.options.offset, gap=4)

    def way(piece: Piece) -> str:
        size = Size(piece.copy.front.width, piece.copy.front.height)
        if not fits(size, setup):
            return "tiled"
        return piece.spec.size if isinstance(piece.spec.size, str) else "grid"

    pages: list[Page] = []
    for name, group in groupby((piece for piece in pieces if piece.spec.kind != "token"), way):
        is_behind = backs == "duplex" and name != "tiled"
        copies = [
            copy if name == "grid" else _with_line(copy)
            for piece in group
            for copy in ([piece.copy] if is_behind or backs == "none" else _sides_apart(piece.copy)) * piece.copies
        ]
        if name == "tiled":
            tiled = {copy: tile(copy, paper, (title, copy.name), typesetter, words) for copy in dict.fromkeys(copies)}
            limits.enforce(len(pages) + sum(len(tiled[copy]) for copy in copies), limits.PAGES, "pages")
            pages += one_sided([page for copy in copies for page in tiled[copy]], setup)
        elif name == "grid":
            pages += impose(copies, setup, title, typesetter, words)
        else:
            pages += share_paper(copies, setup, name.startswith("half") and max(paper) >= _FULL_PAPER)
    return pages


def _sides_apart(copy: Copy) -> list[Copy]:
    """A sheet is too large to fold, so its back is a piece of its own, to glue on."""
    front = copy._replace(back=None)
    return [front, front._replace(front=copy.back, side="back")] if copy.back else [front]


def _with_line(copy: Copy) -> Copy:
    """A piece that has its pages to itself needs a line to cut along only if it has a shape."""
    if copy.cut not in SHAPED:
        return copy
    return copy._replace(front=cut_out(copy.front, copy.cut), back=copy.back and cut_out(copy.back, copy.cut))


def find_piece(pieces: Sequence[Piece], name: str) -> Piece | None:
    """By its name or layout."""
    return next((p for p in pieces if name.lower() in (p.copy.name.lower(), p.spec.layout.lower())), None)


def piece_picture(piece: Piece) -> Frame:
    """For a document."""
    frame = piece.copy.front
    if isinstance(piece.spec.size, str):
        frame = Frame(frame.width + 8, frame.height + 8, [Placed(frame, 4, 4)])
    return cut_out(frame, piece.copy.cut)
