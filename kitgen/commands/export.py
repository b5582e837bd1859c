"""Checks a game, and writes its cards as images, for a print shop, or for Tabletop Simulator."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from kitgen import limits
from kitgen.commands.preflight import Pages, Preflight, preflight
from kitgen.commands.results import BuildResult, BuiltFile
from kitgen.diagnostics import KitgenError, Problem, misuse, quoted
from kitgen.export.faces import Exported, ExportFile, exported_cards
from kitgen.export.images import image_files
from kitgen.export.press import press_files
from kitgen.export.tabletop import tabletop_files
from kitgen.kit.options import PRESETS, Options
from kitgen.kit.plan import Plan
from kitgen.kit.source import Source
from kitgen.model.sizes import CARD_SIZES
from kitgen.parts.parts import Parts
from kitgen.publish.output import Output
from kitgen.render.raster import pixels


@dataclass(frozen=True)
class Target:
    """What to export to."""

    to: str
    dpi: int
    preset: str | None = None
    base_url: str | None = None


def export_game(source: Source, options: Options, target: Target, directory: Path) -> BuildResult:
    if (target.preset and target.to != "png") or (target.base_url and target.to != "tts"):
        raise misuse("--preset goes with --to png, and --base-url with --to tts")
    flight, cards = _checked(source, options, target)
    notes = []
    size = flight.parts.plan.faces.size if flight.parts else None
    if target.preset and size and size.upright() == CARD_SIZES["standard"] and not options.card_size:
        poker = "poker landscape" if size.width > size.height else "poker"
        flight, cards = _checked(source, replace(options, card_size=poker), target)
        notes.append(Problem("note", "preset", "the cards are laid out at the shop's poker size, 63.5 × 88.9 mm"))
    if not flight.result.ok or not flight.parts:
        raise KitgenError(*flight.result.notes, *flight.result.problems)
    plan = flight.parts.plan
    output, built = Output(directory, plan.game.source, plan.game.edition.lang), []
    folder = output.folder / target.to

    def files() -> Iterator[tuple[str, bytes]]:
        for file in _files(cards, plan, target, folder):
            built.append(BuiltFile(folder / file.name, file.pages, 0))
            yield f"{target.to}/{file.name}", file.data

    problems = (*flight.result.problems, *output.publish(target.to, files()))
    return BuildResult(problems, (*flight.result.notes, *notes), game=plan.game.name, folder=folder, files=tuple(built))


def _checked(source: Source, options: Options, target: Target) -> tuple[Preflight, list[Exported]]:
    cards: list[Exported] = []

    def gather(parts: Parts) -> Pages:
        cards[:] = exported_cards(parts)
        _check(cards, parts.plan, target)
        return {}

    return preflight(source, options, gather), cards


def _check(cards: list[Exported], plan: Plan, target: Target) -> None:
    if not cards:
        hint = "add cards, or give some a count above 0"
        plan.problems.error("empty", "there are no cards to export", plan.game.settings.at, hint)
    for card in cards:
        width, height = pixels(card.front, target.dpi)
        limits.enforce(width * height, limits.IMAGE_PIXELS, "pixels in an image", "lower --dpi")
    odd = [card for card in cards if sorted((card.front.width, card.front.height)) != list(CARD_SIZES["poker"])]
    if target.preset and odd:
        message = f"the preset is for poker cards, and {quoted(odd[0].name)} has another size"
        plan.problems.warn("preset", message, None, "check the shop's template for that size")


def _files(cards: list[Exported], plan: Plan, target: Target, folder: Path) -> Iterator[ExportFile]:
    if target.to == "png":
        return image_files(cards, plan, target.dpi, PRESETS[target.preset] if target.preset else 0)
    if target.to == "press":
        return press_files(cards, plan, target.dpi)
    return tabletop_files(cards, plan, target.dpi, target.base_url or folder.resolve().as_uri())
