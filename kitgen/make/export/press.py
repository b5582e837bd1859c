"""PDFs for a print shop, with bleed."""

from collections.abc import Iterator, Sequence

from kitgen import limits
from kitgen.draw.frame import SHOP_BLEED, Frame, Page, Rect
from kitgen.make.export.faces import Exported, ExportedPiece, FileNames, upright
from kitgen.make.export.files import ExportFile
from kitgen.make.export.job import Job
from kitgen.make.export.pieces import FOLDER, piece_table
from kitgen.make.impose.bleed import with_bleed
from kitgen.make.kit.plan import Plan
from kitgen.make.render.pdf import write_pdf


def _page(frame: Frame, cut: str = "square") -> Page:
    return Page(with_bleed(frame, SHOP_BLEED, cut), trim=Rect(SHOP_BLEED, SHOP_BLEED, frame.width, frame.height))


def press_files(job: Job) -> Iterator[ExportFile]:
    yield from _card_pdfs(job.cards, job.parts.plan, job.request.dpi)
    yield from _piece_pdfs(job.pieces, job.parts.plan, job.request.dpi)


def _card_pdfs(cards: Sequence[Exported], plan: Plan, dpi: float) -> Iterator[ExportFile]:
    """A page for each copy, and its back on the same page of a second file."""
    limits.enforce(sum(card.copies for card in cards), limits.PAGES, "pages")

    def page(frame: Frame | None, card: Exported) -> Page:
        return _page(upright(frame or Frame(card.front.width, card.front.height)))

    for name, side in (("cards.pdf", "front"), ("backs.pdf", "back")):
        if any(getattr(card, side) for card in cards):
            pages = [one for card in cards for one in [page(getattr(card, side), card)] * card.copies]
            tracked = plan.options.progress(f"Writing {name}", pages)
            yield ExportFile(name, write_pdf(tracked, plan.game.title, plan.game.language, dpi=dpi), len(pages))


def _piece_pdfs(pieces: Sequence[ExportedPiece], plan: Plan, dpi: float) -> Iterator[ExportFile]:
    """A file for each piece, since a shop makes each size apart. Its back is its second page."""
    names, files = FileNames(), list[list[str]]()
    for piece in plan.options.progress("Exporting pieces", pieces):
        pages = [_page(frame, piece.shape) for frame in (piece.front, piece.back) if frame]
        files.append([name := f"{names.claim(piece.name)}.pdf"])
        yield ExportFile(f"{FOLDER}/{name}", write_pdf(pages, piece.name, plan.game.language, dpi=dpi), len(pages))
    yield from piece_table(pieces, ("file",), files)
