"""The parts that are cut out: cards, sheets and mats, tokens, and boxes."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cache
from itertools import groupby
from typing import NamedTuple

from kitgen import limits
from kitgen.diagnostics import Invalid, KitgenError, counted, quoted
from kitgen.frame import Frame, Page, Placed, Spot, place_in
from kitgen.impose import box, marks
from kitgen.impose.grid import Setup, fits
from kitgen.impose.sheets import Copy, impose, one_sided, share_paper, slip
from kitgen.impose.tiles import tile
from kitgen.kit.job import Batch, Job
from kitgen.layout.drafter import outlined
from kitgen.model.decks import Deck
from kitgen.model.pieces import PieceSpec
from kitgen.model.sizes import PAPERS, Size

_SHEET_MARGIN = 7
# Paper shorter than this holds one half-page sheet, and is too small for a whole-page one.
_FULL_PAPER = 270
_MOST_IN_A_BOX = 250


class Piece(NamedTuple):
    spec: PieceSpec
    copy: Copy
    copies: int


def card_pages(job: Job, batches: Iterable[Batch]) -> list[Page]:
    trim = cache(slip) if job.options.slips else lambda frame: frame
    copies = []
    for batch in batches:
        back = job.back(batch) if job.options.backs != "none" else None
        front = trim(job.stamped(batch.face, batch.deck_name))
        copies += [
            Copy(batch.card.name, front, batch.face.revision, back and trim(back), batch.deck_name)
        ] * batch.copies
    try:
        return impose(copies, job.setup, job.game.title, job.drafter.typecase)
    except Invalid as invalid:
        large = next((copy for copy in copies if not fits((copy.front.width, copy.front.height), job.setup)), None)
        if large is None:
            raise
        card = job.game.pool.require(large.name)
        raise KitgenError(
            Invalid(f"{quoted(card.name)}: {invalid.message}", invalid.hint, invalid.code).at(card.place, card.name)
        ) from None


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


def draw_pieces(job: Job) -> list[Piece]:
    drafter, pieces = job.drafter, []
    for spec in job.game.pieces:
        size = _paper_size(spec.size, job.options.paper) if isinstance(spec.size, str) else spec.size
        with job.problems.catching(spec.place):
            for name, scope in drafter.repeats(spec):
                face = drafter.draw(spec.layout, size, scope, name)
                back = drafter.draw(spec.back, size, scope, name, side="the back of ").frame if spec.back else None
                cut = spec.shape if spec.kind == "token" or spec.shape == "round" else "square"
                pieces.append(Piece(spec, Copy(name, face.frame, face.revision, back, cut=cut), spec.copies))
                limits.enforce(len(pieces), limits.PIECES, "different sheets and tokens")
    limits.enforce(sum(piece.copies for piece in pieces), limits.COPIES, "copies in a kit")
    return pieces


def token_pages(job: Job, pieces: Sequence[Piece]) -> list[Page]:
    copies = [piece.copy for piece in pieces if piece.spec.kind == "token" for _ in range(piece.copies)]
    setup = replace(job.setup, bleed=0, gap=max(job.options.gap, 2), margin=14)
    return impose(copies, setup, job.game.title, job.drafter.typecase)


def sheet_pages(job: Job, pieces: Sequence[Piece]) -> list[Page]:
    paper, title, typecase = job.options.paper, job.game.title, job.drafter.typecase
    setup = Setup(paper, gap=4)

    def way(piece: Piece) -> str:
        size = Size(piece.copy.front.width, piece.copy.front.height)
        if not fits(size, setup):
            return "tiled"
        return piece.spec.size if isinstance(piece.spec.size, str) else "grid"

    pages: list[Page] = []
    for name, group in groupby((piece for piece in pieces if piece.spec.kind != "token"), way):
        copies = [piece.copy for piece in group for _ in range(piece.copies)]
        if name == "tiled":
            tiled = {copy: tile(copy, paper, title, typecase) for copy in dict.fromkeys(copies)}
            limits.enforce(len(pages) + sum(len(tiled[copy]) for copy in copies), limits.PAGES, "pages")
            pages += [page for copy in copies for page in tiled[copy]]
        elif name == "grid":
            pages += impose(copies, setup, title, typecase)
        else:
            pages += share_paper(copies, paper, name.startswith("half") and max(paper) >= _FULL_PAPER)
    return one_sided(pages, job.setup)


def _boxed(job: Job) -> Iterator[tuple[Deck | None, list[Batch]]]:
    """Each deck; or, in a game with none, all the cards."""
    for deck in job.decks or (None,):
        batches = [batch for batch in job.batches if batch.deck is deck]
        if 0 < sum(batch.copies for batch in batches) <= _MOST_IN_A_BOX:
            yield deck, batches


def box_pages(job: Job) -> list[Page]:
    drafter, options, pages = job.drafter, job.options, []
    for deck, batches in _boxed(job):
        count = sum(batch.copies for batch in batches)
        sizes = [Size(batch.face.frame.width, batch.face.frame.height).upright() for batch in batches]
        size = box.box_size(
            (max(s.width for s in sizes), max(s.height for s in sizes)), count, options.sleeves, options.stack
        )
        name = f"{deck.name if deck else job.game.title} box"
        scope = {"deck": drafter.deck_record(deck) | {"size": str(count)}}
        shapes = {
            "front": (size.width, size.height),
            "back": (size.width, size.height),
            "side": (size.height, size.depth),
        }
        shapes["end"] = (size.width, size.depth)
        panels = box.Panels(
            *(drafter.draw(f"box-{panel}", shape, scope, name).frame for panel, shape in shapes.items())
        )
        room = Setup(options.paper)
        nets = box.nets(size, panels, False, drafter.typecase)
        if not fits((nets[0].width, nets[0].height), room):
            nets = box.nets(size, panels, True, drafter.typecase)
        sleeved = f" in {options.sleeves} sleeves" if options.sleeves != "none" else ""
        about = f"{name} for {counted(count, 'card')}{sleeved}: cut the solid line, fold the dashed"
        for net in nets:
            copy = Copy(name, net, net.digest[:4])
            alone = fits((net.width, net.height), room)
            pages += (
                [_centred(copy, about, job)] if alone else tile(copy, options.paper, job.game.title, drafter.typecase)
            )
    return one_sided(pages, job.setup)


def _centred(copy: Copy, about: str, job: Job) -> Page:
    net, paper = copy.front, job.options.paper
    width, height = next(
        page for page in (paper, paper.turned()) if net.width <= page[0] - 12.69 and net.height <= page[1] - 12.69
    )
    placed: Placed = place_in(net, Frame(width, height).box)
    footer = marks.footer([about], "", [placed.box], width, height, job.drafter.typecase)
    return Page(Frame(width, height, [placed, *footer]), (Spot(copy.name, "front", placed.box, copy.revision),))


def piece_picture(pieces: Sequence[Piece], name: str) -> Frame | None:
    """A piece as a picture for a document, found by its name or layout."""
    piece = next(
        (piece for piece in pieces if name.lower() in (piece.copy.name.lower(), piece.spec.layout.lower())), None
    )
    if piece is None:
        return None
    frame = piece.copy.front
    if isinstance(piece.spec.size, str):
        frame = Frame(frame.width + 8, frame.height + 8, [Placed(frame, 4, 4)])
    return outlined(frame, min(frame.width, frame.height) / 2 if piece.copy.cut == "round" else 0)
