"""Checks a game, and writes its cards and pieces as images, for a print shop, or for Tabletop Simulator."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from kitgen import limits
from kitgen.commands.preflight import Pages, Preflight, preflight
from kitgen.commands.results import BuildResult, BuiltFile
from kitgen.diagnostics import KitgenError, Problem, misuse, quoted
from kitgen.game.model.sizes import CARD_SIZES
from kitgen.make.export.faces import Exported, ExportFile, exported_cards
from kitgen.make.export.images import image_files
from kitgen.make.export.pieces import ExportedPiece, exported_pieces, piece_images, piece_pdfs, possible_dpi
from kitgen.make.export.press import press_files
from kitgen.make.export.tabletop.cards import tabletop_files
from kitgen.make.export.tabletop.pieces import tabletop_pieces
from kitgen.make.kit.options import PRESETS, Options
from kitgen.make.kit.plan import Plan
from kitgen.make.kit.source import Source
from kitgen.make.parts.parts import Parts
from kitgen.make.publish.output import Output
from kitgen.make.render.raster import pixels


@dataclass(frozen=True)
class Target:
    """What to export to."""

    to: str
    dpi: int
    preset: str | None = None
    base_url: str | None = None
    marks: bool = True

    @property
    def bleed(self) -> float:
        return PRESETS[self.preset] if self.preset else 0


class _Contents(NamedTuple):
    cards: list[Exported]
    pieces: list[ExportedPiece]


def export_game(source: Source, options: Options, target: Target, directory: Path) -> BuildResult:
    if (target.preset and target.to != "png") or (target.base_url and target.to != "tts"):
        raise misuse("--preset goes with --to png, and --base-url with --to tts")
    options = options._replace(backs="duplex")  # An export always holds the backs.
    flight, contents = _checked(source, options, target)
    notes = []
    size = flight.parts.plan.faces.size if flight.parts else None
    if target.preset and size and size.upright() == CARD_SIZES["standard"] and not options.card_size:
        poker = "poker landscape" if size.width > size.height else "poker"
        flight, contents = _checked(source, options._replace(card_size=poker), target)
        notes.append(Problem("note", "preset", "the cards are laid out at the shop's poker size, 63.5 × 88.9 mm"))
    if not flight.result.ok or not flight.parts:
        raise KitgenError(*flight.result.notes, *flight.result.problems)
    plan = flight.parts.plan
    output, built = Output(directory, plan.game.source, plan.game.edition.lang), []
    folder = output.folder / target.to

    def files() -> Iterator[tuple[str, bytes]]:
        for file in _files(contents, plan, target, folder):
            built.append(BuiltFile(folder / file.name, file.pages, 0))
            yield f"{target.to}/{file.name}", file.data

    problems = (*flight.result.problems, *output.publish(target.to, files()))
    return BuildResult(problems, (*flight.result.notes, *notes), game=plan.game.name, folder=folder, files=tuple(built))


def _checked(source: Source, options: Options, target: Target) -> tuple[Preflight, _Contents]:
    contents = _Contents([], [])

    def gather(parts: Parts) -> Pages:
        contents.cards[:] = exported_cards(parts, target.marks)
        contents.pieces[:] = exported_pieces(parts) if not parts.plan.selection else []
        _check(contents, parts.plan, target)
        return {}

    return preflight(source, options, gather), contents


def _check(contents: _Contents, plan: Plan, target: Target) -> None:
    cards, pieces = contents
    if not (cards or pieces or plan.selection):
        hint = "add cards, or give some a count above 0"
        plan.problems.error("empty", "there are no cards to export", plan.game.settings.at, hint)
    for piece in pieces if target.to == "png" else ():
        if (dpi := possible_dpi(piece, target.dpi, target.bleed)) < target.dpi:
            plan.problems.note("large-piece", f"{quoted(piece.name)} is so large that it gets {dpi:g} dpi", None)
    for card in cards:
        width, height = pixels(card.front, target.dpi)
        limits.enforce(width * height, limits.IMAGE_PIXELS, "pixels in an image", "lower --dpi")
    odd = [card for card in cards if sorted((card.front.width, card.front.height)) != list(CARD_SIZES["poker"])]
    if target.preset and odd:
        message = f"the preset is for poker cards, and {quoted(odd[0].name)} has another size"
        plan.problems.warn("preset", message, None, "check the shop's template for that size")


def _files(contents: _Contents, plan: Plan, target: Target, folder: Path) -> Iterator[ExportFile]:
    (cards, pieces), dpi = contents, target.dpi
    if target.to == "png":
        yield from image_files(cards, plan, dpi, target.bleed)
        yield from piece_images(pieces, plan, dpi, target.bleed)
    elif target.to == "press":
        yield from press_files(cards, plan, dpi)
        yield from piece_pdfs(pieces, plan, dpi)
    else:
        home = target.base_url or folder.resolve()
        yield from tabletop_files(cards, plan, dpi, home)
        yield from tabletop_pieces(pieces, plan, dpi, home)
