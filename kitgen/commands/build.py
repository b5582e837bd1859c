"""Checks a game, and writes its kit."""

from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Unpack

from kitgen.commands.keywords import BuildKeywords, spelled_out
from kitgen.commands.preflight import Preflight, count_fronts, preflight
from kitgen.commands.results import BuildResult, BuiltFile
from kitgen.diagnostics import KitgenError
from kitgen.game.model.game import Game
from kitgen.make.kit.options import PARTS, FilePath, paper_as_typed, read_options
from kitgen.make.kit.source import read_source
from kitgen.make.publish.manifest import manifest
from kitgen.make.publish.output import Output, is_bundled
from kitgen.make.reprint.coverage import parts_in
from kitgen.make.reprint.record_file import LAST_BUILD, as_bytes


@spelled_out
def build(game: Game | FilePath = ".", output: FilePath = "output", **options: Unpack[BuildKeywords]) -> BuildResult:
    """Writes the kit to `output/<game>/`. On any error it raises KitgenError, and writes nothing."""
    return build_together([game], Path(output), options)[0]


def build_together(games: Iterable[Game | FilePath], output: Path, given: Mapping[str, object]) -> list[BuildResult]:
    """Checks all the games before it writes any."""
    flights = [preflight(read_source(game, given), read_options(given)) for game in games]
    if not all(flight.result.ok for flight in flights):
        raise KitgenError(*(p for flight in flights for p in (*flight.result.notes, *flight.result.problems)))
    return [_write(flight, output) for flight in flights]


def _write(flight: Preflight, directory: Path) -> BuildResult:
    assert flight.parts
    parts, pages, plan = flight.parts, flight.pages, flight.parts.plan
    options, output = plan.options, Output(directory, plan.game.source, plan.game.edition.lang)
    prefix = "update/" if options.changed else ""
    folder = output.folder / prefix

    def files() -> Iterator[tuple[str, bytes]]:
        for part, found in pages.items():
            yield f"{prefix}{part}.pdf", parts.pdf(part, found)
        if pages:
            earlier = folder / "manifest.json" if options.only and not options.changed else None
            yield f"{prefix}manifest.json", manifest(plan.game.name, pages, earlier)
        # A whole build also says which parts the game does not have, so that a first token will count as new.
        names = pages if options.only or options.changed else PARTS
        if (options.changed or parts_in(names)) and not is_bundled(plan.game.source):
            yield LAST_BUILD, as_bytes(flight.printed(names))

    # The last list of what to swap cannot be made again once its print is recorded, and may not have been used yet.
    keep = "" if pages else "update/changes.pdf"
    warnings = output.publish(prefix.strip("/") or "kit", files(), bool(options.only) and not options.changed, keep)
    built = (BuiltFile(folder / f"{part}.pdf", len(found), count_fronts(found)) for part, found in pages.items())
    result = flight.result
    return BuildResult(
        (*result.problems, *warnings),
        result.notes,
        game=plan.game.name,
        folder=folder,
        files=tuple(built),
        backs=options.backs,
        flip=options.flip,
        paper=paper_as_typed(options.paper),
    )
