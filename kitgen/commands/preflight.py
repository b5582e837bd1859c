"""The steps that every drawing command takes: read, judge, lay out, and put on pages."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace

from kitgen.commands.results import CheckResult, sort_out
from kitgen.diagnostics import MISPRINTS, Problems, has_errors
from kitgen.frame import Page
from kitgen.kit.judgement import Judgement, judge
from kitgen.kit.options import PARTS, Options
from kitgen.kit.plan import make_plan
from kitgen.kit.source import Source
from kitgen.parts.parts import Parts
from kitgen.reprint.changes import update_pages

Pages = dict[str, list[Page]]


@dataclass(frozen=True)
class Preflight:
    """All that would be printed, and what is wrong with it. `parts` is None where the game could not be read."""

    result: CheckResult
    parts: Parts | None = None
    pages: Pages = field(default_factory=dict)


def kit_pages(parts: Parts) -> Pages:
    plan = parts.plan
    if plan.options.changed:
        return update_pages(parts)
    pages = {part: found for part in PARTS if part in (plan.options.only or PARTS) and (found := parts.pages(part))}
    if not plan.options.only and plan.game.layout_files:
        for batch in plan.batches:  # Backs are checked even where this build leaves them out.
            plan.back(batch)
    if not has_errors(plan.problems):
        place = plan.game.settings.at
        if not pages and not plan.options.only:
            plan.problems.error("empty", "there is nothing to print", place, "add cards, or give some a count above 0")
        for part in set(plan.options.only).difference(pages):
            plan.problems.warn("empty", f"the game has nothing for {part}.pdf", place)
    return pages


def preflight(source: Source, options: Options, make: Callable[[Parts], Pages] = kit_pages) -> Preflight:
    """`check`, `build`, `preview` and `export` all come through here, so they cannot disagree."""
    problems = Problems()
    parts, pages, judgement = None, {}, Judgement()
    with problems.gathering():
        game = source.read(problems)
        judgement = judge(game, options, problems)
        with problems.catching(game.settings.at):
            parts = Parts(make_plan(game, options, judgement, problems))
            pages = make(parts)
    found, notes = sort_out(problems, options.strict)
    if options.force:
        pardoned = {(problem.code, problem.place) for problem in judgement.illegal}
        found = tuple(
            replace(p, level="warning") if p.code in MISPRINTS or (p.code, p.place) in pardoned else p for p in found
        )
    return Preflight(CheckResult(found, notes), parts, pages)
