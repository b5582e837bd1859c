"""A build from end to end: read, judge, lay out, impose; then write."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path

from kitgen.diagnostics import MISPRINTS, Problem, Problems, has_errors
from kitgen.frame import Page
from kitgen.kit import record
from kitgen.kit.changes import update_pages
from kitgen.kit.job import Job
from kitgen.kit.manifest import manifest
from kitgen.kit.options import PARTS, Options
from kitgen.kit.output import Output
from kitgen.kit.parts import Parts
from kitgen.kit.reading import Source, sort_out
from kitgen.kit.results import BuildResult, BuiltFile, CheckResult

Pages = dict[str, list[Page]]


@dataclass(frozen=True)
class Preflight:
    """All that would be printed, and what is wrong with it. `parts` is None where the game could not be read."""

    result: CheckResult
    parts: Parts | None = None
    pages: Pages = field(default_factory=dict)


def kit_pages(parts: Parts) -> Pages:
    job = parts.job
    if job.options.changed:
        return update_pages(parts)
    pages = {part: found for part in PARTS if part in (job.options.only or PARTS) and (found := parts.pages(part))}
    if not job.options.only and job.game.layout_files:
        for batch in job.batches:  # Backs are checked even where this build leaves them out.
            job.back(batch)
    if not has_errors(job.problems):
        place = job.game.settings.at
        if not pages and not job.options.only:
            job.problems.error("empty", "there is nothing to print", place, "add cards, or give some a count above 0")
        for part in set(job.options.only).difference(pages):
            job.problems.warn("empty", f"the game has nothing for {part}.pdf", place)
    return pages


def preflight(source: Source, options: Options, make: Callable[[Parts], Pages] = kit_pages) -> Preflight:
    """`check`, `build`, `preview` and `export` all come through here, so they cannot disagree."""
    problems = Problems()
    parts, pages, illegal = None, {}, set[Problem]()
    with problems.gathering():
        job = Job(source.read(problems), options, problems)
        job.judge(sound=not has_errors(problems))
        illegal = job.illegal
        with problems.catching(job.game.settings.at):
            job.lay_out()
            parts = Parts(job)
            pages = make(parts)
    found, notes = sort_out(problems, options.strict)
    if options.force:
        pardoned = {(problem.code, problem.place) for problem in illegal}
        found = tuple(
            replace(p, level="warning") if p.code in MISPRINTS or (p.code, p.place) in pardoned else p for p in found
        )
    return Preflight(CheckResult(found, notes), parts, pages)


def write_kit(flight: Preflight, directory: Path) -> BuildResult:
    assert flight.parts
    parts, pages, job = flight.parts, flight.pages, flight.parts.job
    options, output = job.options, Output(directory, job.game.source)
    prefix = "update/" if options.changed else ""
    folder = output.folder / prefix

    def files() -> Iterator[tuple[str, bytes]]:
        for part, found in pages.items():
            yield f"{prefix}{part}.pdf", parts.pdf(part, found)
        if pages:
            earlier = folder / "manifest.json" if options.only and not options.changed else None
            yield f"{prefix}manifest.json", manifest(job.game.name, pages, earlier)
        if options.changed or "cards" in pages or "kit" in pages:
            yield record.LAST_BUILD, record.last_build(job)

    warnings = output.publish(
        prefix.strip("/") or "kit", files(), keep_others=bool(options.only) and not options.changed
    )
    built = (
        BuiltFile(
            folder / f"{part}.pdf", len(found), sum(spot.side == "front" for page in found for spot in page.spots)
        )
        for part, found in pages.items()
    )
    result = flight.result
    return BuildResult(
        (*result.problems, *warnings), result.notes, game=job.game.name, folder=folder, files=tuple(built)
    )
