"""An image of each face and back, and a table of which is which."""

from collections.abc import Iterator, Sequence

from kitgen.diagnostics import quoted
from kitgen.draw.frame import Frame
from kitgen.game.model.sizes import CARD_SIZES
from kitgen.make.export.faces import Exported, FileNames, as_csv, upright
from kitgen.make.export.files import ExportFile, Png
from kitgen.make.export.grid import MOST_PIXELS, grid_dpi, grid_files
from kitgen.make.export.job import Job
from kitgen.make.export.pieces import piece_images, possible_dpi
from kitgen.make.impose.bleed import with_bleed


def check_images(job: Job) -> None:
    request, problems = job.request, job.parts.plan.problems
    for piece in job.pieces:
        if (dpi := possible_dpi(piece, request.dpi, request.bleed)) < request.dpi:
            problems.note("large-piece", f"{quoted(piece.name)} is so large that it gets {dpi:g} dpi", None)
    lowest = min(
        (grid_dpi(card.front, request.grid, request.dpi) for card in job.cards if request.grid), default=request.dpi
    )
    if lowest < request.dpi:
        message = f"the sheets get {lowest:.0f} dpi, to stay within {MOST_PIXELS} pixels"
        problems.note("large-sheet", message, None, "for sharper cards, give a smaller --grid")
    odd = [card for card in job.cards if sorted((card.front.width, card.front.height)) != list(CARD_SIZES["poker"])]
    if request.preset and odd:
        message = f"the preset is for poker cards, and {quoted(odd[0].name)} has another size"
        problems.warn("preset", message, None, "check the shop's template for that size")


def image_files(job: Job) -> Iterator[ExportFile]:
    request = job.request
    yield from grid_files(job, request.grid) if request.grid else _card_images(job.cards, request.dpi, request.bleed)
    yield from piece_images(job.pieces, request.dpi, request.bleed)


def _card_images(cards: Sequence[Exported], dpi: float, bleed: float) -> Iterator[ExportFile]:
    """Each distinct face and back once, and a table of which image is which card."""
    names, frames = FileNames(), dict[str, tuple[str, Frame]]()
    rows: list[tuple[object, ...]] = [("deck", "name", "copies", "front", "back")]

    def image_for(frame: Frame | None, name: str) -> str:
        if frame and frame.digest not in frames:
            frames[frame.digest] = (f"{names.claim(name)}.png", with_bleed(upright(frame), bleed) if bleed else frame)
        return frames[frame.digest][0] if frame else ""

    fronts = [image_for(card.front, card.name) for card in cards]
    for card, front in zip(cards, fronts, strict=True):
        back = image_for(card.back, f"back {card.name if card.has_own_back else card.deck}")
        rows.append((card.deck, card.name, card.copies, front, back))
    yield from (ExportFile(name, Png([frame], dpi)) for name, frame in frames.values())
    yield ExportFile("cards.csv", as_csv(rows))
