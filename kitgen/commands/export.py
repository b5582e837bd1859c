"""Checks a game, and writes its cards and pieces for one of the targets of an export."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from kitgen import limits
from kitgen.commands.preflight import Pages, Preflight, preflight
from kitgen.commands.results import BuildResult, BuiltFile
from kitgen.diagnostics import KitgenError, Problem, misuse
from kitgen.draw.frame import Page
from kitgen.game.model.sizes import CARD_SIZES
from kitgen.make.export.faces import exported_cards, exported_pieces
from kitgen.make.export.files import made
from kitgen.make.export.job import Job
from kitgen.make.export.job import Request as Request
from kitgen.make.export.job import read_grid as read_grid
from kitgen.make.export.targets import TARGETS as TARGETS
from kitgen.make.kit.options import Options
from kitgen.make.kit.plan import Plan
from kitgen.make.kit.source import Source
from kitgen.make.parts.parts import Parts
from kitgen.make.publish.output import Output
from kitgen.make.render.pdf import PRINT_DPI
from kitgen.make.render.raster import pixels


@dataclass(frozen=True, kw_only=True)
class ExportResult(BuildResult):
    """`advice` says what to do with the files. So many of them were `unchanged`, and were left alone."""

    advice: str
    unchanged: int


def export_game(source: Source, options: Options, request: Request, directory: Path) -> ExportResult:
    target = TARGETS[request.to]
    for name, other in TARGETS.items():
        for choice in other.takes:
            if getattr(request, choice) and choice not in target.takes:
                raise misuse(f"--{choice.replace('_', '-')} goes with --to {name}")
    if request.grid and request.preset:
        raise misuse("--grid is for online tables, and --preset for print shops", "give one of them")
    options = options._replace(backs="duplex")  # An export always holds the backs.
    flight, job = _checked(source, options, request, directory)
    notes = []
    size = flight.parts.plan.faces.size if flight.parts else None
    if request.preset and size and size.upright() == CARD_SIZES["standard"] and not options.card_size:
        poker = "poker landscape" if size.width > size.height else "poker"
        flight, job = _checked(source, options._replace(card_size=poker), request, directory)
        notes.append(Problem("note", "preset", "the cards are laid out at the shop's poker size, 63.5 × 88.9 mm"))
    if not flight.result.ok or not job:
        raise KitgenError(*flight.result.notes, *flight.result.problems)
    plan, changed = job.parts.plan, list[str]()
    files = {f"{request.to}/{file.name}": file for file in target.files(job)}

    def make(names: list[str]) -> Iterator[bytes]:
        changed.extend(names)
        contents = made([files[name].content for name in names])
        return (data for _, data in zip(plan.options.progress("Exporting", names), contents, strict=True))

    warnings = _output(plan, directory).refresh(request.to, {name: file.recipe for name, file in files.items()}, make)
    return ExportResult(
        (*flight.result.problems, *warnings), (*flight.result.notes, *notes), game=plan.game.name, folder=job.folder,
        files=tuple(BuiltFile(job.folder / file.name, file.pages, 0) for file in files.values()),
        advice=target.advice(job), unchanged=len(files) - len(changed),
    )  # fmt: skip


def _output(plan: Plan, directory: Path) -> Output:
    return Output(directory, plan.game.source, plan.game.edition.lang)


def _checked(source: Source, options: Options, request: Request, directory: Path) -> tuple[Preflight, Job | None]:
    job = None

    def gather(parts: Parts) -> Pages:
        nonlocal job
        plan, cards = parts.plan, exported_cards(parts, request.marks)
        pieces = [] if plan.selection else exported_pieces(parts)
        if not (cards or pieces or plan.selection):
            hint = "add cards, or give some a count above 0"
            plan.problems.error("empty", "there are no cards to export", plan.game.settings.at, hint)
        for width, height in (pixels(card.front, request.dpi) for card in cards):
            limits.enforce(width * height, limits.IMAGE_PIXELS, "pixels in an image", "lower --dpi")
        wanted = () if plan.selection else TARGETS[request.to].documents
        documents = {part: pages for part in wanted if (pages := parts.pages(part))}
        job = Job(request, parts, cards, pieces, documents, _output(plan, directory).folder / request.to)
        TARGETS[request.to].check(job)
        # Art that is prepared for its cards as it is checked need not be decoded again. Sheets need it smaller.
        is_as_printed = request.dpi == PRINT_DPI and not request.grid and request.to != "tts"
        return documents | {"cards": [Page(card.batch.face.frame) for card in cards if is_as_printed]}

    return preflight(source, options, gather), job
