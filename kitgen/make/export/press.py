"""PDFs for a print shop, with bleed."""

from collections.abc import Iterator

from kitgen import limits
from kitgen.draw.frame import SHOP_BLEED, Frame, Page, Rect
from kitgen.make.export.faces import Exported, ExportFile, upright
from kitgen.make.impose.bleed import with_bleed
from kitgen.make.kit.plan import Plan
from kitgen.make.render.pdf import write_pdf


def press_page(frame: Frame, cut: str = "square") -> Page:
    return Page(with_bleed(frame, SHOP_BLEED, cut), trim=Rect(SHOP_BLEED, SHOP_BLEED, frame.width, frame.height))


def press_files(cards: list[Exported], plan: Plan, dpi: float) -> Iterator[ExportFile]:
    """A page for each copy, and its back on the same page of a second file."""
    limits.enforce(sum(card.copies for card in cards), limits.PAGES, "pages")

    def page(frame: Frame | None, card: Exported) -> Page:
        return press_page(upright(frame or Frame(card.front.width, card.front.height)))

    for name, side in (("cards.pdf", "front"), ("backs.pdf", "back")):
        if any(getattr(card, side) for card in cards):
            pages = [one for card in cards for one in [page(getattr(card, side), card)] * card.copies]
            tracked = plan.options.progress(f"Writing {name}", pages)
            yield ExportFile(name, write_pdf(tracked, plan.game.title, plan.game.language, dpi=dpi), len(pages))
