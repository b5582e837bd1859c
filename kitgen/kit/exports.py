"""Exports: an image for each face, a print shop's PDF, or Tabletop Simulator decks."""

import csv
import io
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from kitgen import limits
from kitgen.diagnostics import KitgenError, Problem, misuse
from kitgen.frame import Frame, Page, Rect
from kitgen.impose.bleed import with_bleed
from kitgen.kit.export_faces import Exported, FileNames, exported_cards, upright
from kitgen.kit.job import Job
from kitgen.kit.options import PRESETS, FilePath, read_options
from kitgen.kit.output import Output
from kitgen.kit.parts import Parts
from kitgen.kit.reading import collector_paused, split_source
from kitgen.kit.results import BuildResult, BuiltFile
from kitgen.kit.steps import Pages, preflight
from kitgen.kit.tabletop import tabletop_files
from kitgen.model.sizes import CARD_SIZES
from kitgen.render.pdf import PRINT_DPI, write_pdf
from kitgen.render.raster import as_png, pixels, rasterise

PRESS_BLEED = 3.175

Files = Iterator[tuple[str, bytes]]


def export_game(
    game: FilePath,
    directory: Path,
    to: str,
    dpi: int | None = None,
    preset: str | None = None,
    base_url: str | None = None,
    **given: Any,
) -> BuildResult:
    if (preset and to != "png") or (base_url and to != "tts"):
        raise misuse("--preset goes with --to png, and --base-url with --to tts")
    source, rest = split_source(game, given)
    cards: list[Exported] = []

    def gather(parts: Parts) -> Pages:
        job = parts.job
        cards.extend(exported_cards(parts))
        if not cards:
            job.problems.error(
                "empty", "there are no cards to export", job.game.settings.at, "add cards, or give some a count above 0"
            )
        for card in cards:
            width, height = pixels(card.front, dpi or PRINT_DPI)
            limits.enforce(width * height, limits.IMAGE_PIXELS, "pixels in an image", "lower --dpi")
        if preset and (
            odd := next(
                (c for c in cards if sorted((c.front.width, c.front.height)) != list(CARD_SIZES["poker"])), None
            )
        ):
            message = f'the preset is for poker cards, and "{odd.name}" has another size'
            job.problems.warn("preset", message, None, "check the shop's template for that size")
        return {}

    notes = []
    with collector_paused():
        flight = preflight(source, read_options(**rest), gather)
        if (
            preset
            and flight.parts
            and flight.parts.job.drafter.size.upright() == CARD_SIZES["standard"]
            and not rest.get("card_size")
        ):
            size = flight.parts.job.drafter.size
            cards.clear()
            flight = preflight(
                source,
                read_options(**rest | {"card_size": "poker" + " landscape" * (size.width > size.height)}),
                gather,
            )
            notes.append(Problem("note", "preset", "the cards are laid out at the shop's poker size, 63.5 × 88.9 mm"))
    if not flight.result.ok or not flight.parts:
        raise KitgenError(*flight.result.notes, *flight.result.problems)
    job = flight.parts.job
    output, built = Output(directory, job.game.source), []
    makers = {
        "png": lambda: _images(cards, job, dpi or PRINT_DPI, PRESETS[preset] if preset else 0),
        "press": lambda: _press(cards, job, dpi or PRINT_DPI),
        "tts": lambda: tabletop_files(
            cards, job, dpi or PRINT_DPI, base_url or (output.folder / to).resolve().as_uri()
        ),
    }

    def files() -> Files:
        for name, data in makers[to]():
            built.append(BuiltFile(output.folder / to / name, data.count(b"/Type /Page\n") if to == "press" else 0, 0))
            yield f"{to}/{name}", data

    problems = (*flight.result.problems, *output.publish(to, files()))
    return BuildResult(
        problems, (*flight.result.notes, *notes), game=job.game.name, folder=output.folder / to, files=tuple(built)
    )


def _images(cards: list[Exported], job: Job, dpi: float, bleed: float) -> Files:
    """Each distinct face and back once, and a table of which image is which card."""
    names, frames, table = FileNames(), dict[str, tuple[str, Frame]](), io.StringIO()
    rows = csv.writer(table, lineterminator="\n")
    rows.writerow(["deck", "name", "copies", "front", "back"])

    def image_for(frame: Frame | None, name: str) -> str:
        if frame and frame.digest not in frames:
            frames[frame.digest] = (f"{names.claim(name)}.png", with_bleed(upright(frame), bleed) if bleed else frame)
        return frames[frame.digest][0] if frame else ""

    fronts = [image_for(card.front, card.name) for card in cards]
    for card, front in zip(cards, fronts, strict=True):
        back = image_for(card.back, f"back {card.name if card.has_own_back else card.deck}")
        # A spreadsheet would run a name that starts like a formula.
        deck, name = ("'" * text.startswith(("=", "+", "-", "@")) + text for text in (card.deck, card.name))
        rows.writerow([deck, name, card.copies, front, back])
    images = rasterise([frame for _, frame in frames.values()], dpi)
    for (name, _), image in zip(job.options.progress("Exporting images", list(frames.values())), images, strict=True):
        yield name, as_png(image, dpi)
    yield "cards.csv", table.getvalue().encode("utf-8-sig", errors="replace")


def _press(cards: list[Exported], job: Job, dpi: float) -> Files:
    """A page for each copy, and its back on the same page of a second file."""
    limits.enforce(sum(card.copies for card in cards), limits.PAGES, "pages")

    def page(frame: Frame | None, card: Exported) -> Page:
        trimmed = upright(frame or Frame(card.front.width, card.front.height))
        return Page(
            with_bleed(trimmed, PRESS_BLEED), trim=Rect(PRESS_BLEED, PRESS_BLEED, trimmed.width, trimmed.height)
        )

    for name, side in (("cards.pdf", "front"), ("backs.pdf", "back")):
        if any(getattr(card, side) for card in cards):
            pages = [one for card in cards for one in [page(getattr(card, side), card)] * card.copies]
            yield (
                name,
                write_pdf(job.options.progress(f"Writing {name}", pages), job.game.title, job.game.language, dpi=dpi),
            )
