"""The sheets and tokens parts: a game's pieces, put on pages."""

from collections.abc import Sequence
from itertools import groupby

from kitgen import limits
from kitgen.draw.frame import Frame, Page, Placed
from kitgen.game.model.sizes import Size
from kitgen.make.impose.grid import Setup, fits
from kitgen.make.impose.outlines import SHAPED, cut_out
from kitgen.make.impose.sheets import Copy, impose, one_sided, share_paper
from kitgen.make.impose.tiles import tile
from kitgen.make.kit.plan import Plan
from kitgen.make.parts.piece_faces import FULL_PAPER, Piece, token_margin


def token_pages(plan: Plan, pieces: Sequence[Piece]) -> list[Page]:
    copies = [piece.copy for piece in pieces if piece.spec.part == "tokens" for _ in range(piece.copies)]
    setup = plan.setup._replace(bleed=0, gap=max(plan.options.gap, 2), margin=token_margin(plan), packs=True)
    return impose(copies, setup, plan.game.title, plan.faces.typesetter, plan.game.words)


def sheet_pages(plan: Plan, pieces: Sequence[Piece]) -> list[Page]:
    paper, title, typesetter = plan.options.paper, plan.game.title, plan.faces.typesetter
    backs, words = plan.options.backs, plan.game.words
    setup = Setup(
        paper,
        "duplex" if backs == "duplex" else "none",
        plan.options.flip,
        plan.options.offset,
        gap=4,
        margin=plan.options.margin,
    )

    def way(piece: Piece) -> str:
        size = Size(piece.copy.front.width, piece.copy.front.height)
        if not fits(size, setup):
            return "tiled"
        return piece.spec.size if isinstance(piece.spec.size, str) else "grid"

    pages: list[Page] = []
    for name, group in groupby((piece for piece in pieces if piece.spec.part == "sheets"), way):
        is_behind = backs == "duplex" and name != "tiled"
        copies = [
            copy if name == "grid" else _with_line(copy)
            for piece in group
            for copy in ([piece.copy] if is_behind or backs == "none" else _sides_apart(piece.copy)) * piece.copies
        ]
        if name == "tiled":
            tiled = {copy: tile(copy, setup, (title, copy.name), typesetter, words) for copy in dict.fromkeys(copies)}
            limits.enforce(len(pages) + sum(len(tiled[copy]) for copy in copies), limits.PAGES, "pages")
            pages += one_sided([page for copy in copies for page in tiled[copy]], setup)
        elif name == "grid":
            pages += impose(copies, setup, title, typesetter, words)
        else:
            pages += share_paper(copies, setup, name.startswith("half") and max(paper) >= FULL_PAPER)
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
    """By its name, layout or key."""
    return next(
        (p for p in pieces if name.lower() in (p.copy.name.lower(), p.spec.layout.lower(), p.spec.key.lower())), None
    )


def piece_picture(piece: Piece) -> Frame:
    """For a document."""
    if piece.spec.kind == "dial":
        return piece.faces[0]
    if piece.faces:
        return cut_out(piece.faces[0], "square")
    frame = piece.copy.front
    if isinstance(piece.spec.size, str):
        frame = Frame(frame.width + 8, frame.height + 8, [Placed(frame, 4, 4)])
    return cut_out(frame, piece.copy.cut)
