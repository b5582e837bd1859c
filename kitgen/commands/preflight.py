"""The steps that every drawing command takes: read, judge, lay out, and put on pages."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace

from kitgen.commands.results import CheckResult, sort_out
from kitgen.diagnostics import MISPRINTS, KitgenError, Problem, Problems, has_errors, listing
from kitgen.frame import Page
from kitgen.kit.judgement import Judgement, judge
from kitgen.kit.options import PARTS, USUAL_PARTS, Options
from kitgen.kit.plan import make_plan
from kitgen.kit.source import Source
from kitgen.layout.face_builder import Unreadable
from kitgen.parts.art import prepare_art
from kitgen.parts.cards import card_pages
from kitgen.parts.legibility import hidden_text
from kitgen.parts.parts import Parts
from kitgen.parts.version_label import with_version
from kitgen.reprint.changes import Update, compare
from kitgen.reprint.record import any_record, required_record
from kitgen.reprint.upgrade import printed_types

Pages = dict[str, list[Page]]
_ANYTHING = "add cards, or give some a count above 0"
_NEEDS = {
    "sheets": "add a sheet or mat under pieces: in game.yaml",
    "tokens": "add a token under pieces: in game.yaml",
    "rulebook": "write the rules in rules.md, in the game's folder",
    "booklet": "write the rules in rules.md, in the game's folder",
    "reference": "write it in reference.md, in the game's folder",
    "decklists": "add a list under decks: in game.yaml",
    "box": "a box holds up to 250 cards that are 38 mm or wider",
    "feedback": "it needs a game.yaml, and cards, pieces or rules",
}


@dataclass(frozen=True)
class Preflight:
    """All that would be printed, and what is wrong with it. `parts` is None where the game could not be read."""

    result: CheckResult
    parts: Parts | None = None
    pages: Pages = field(default_factory=dict)
    update: Update | None = None


def count_fronts(pages: list[Page]) -> int:
    return sum(spot.side == "front" for page in pages for spot in page.spots)


def kit_pages(parts: Parts) -> Pages:
    plan = parts.plan
    wanted = plan.options.only or USUAL_PARTS
    pages = {part: found for part in PARTS if part in wanted and (found := parts.pages(part))}
    if not plan.options.only and plan.game.layout_files:
        for batch in plan.batches:  # Backs are checked even where this build leaves them out.
            plan.back(batch)
    if not has_errors(plan.problems):
        place = plan.game.settings.at
        if not pages and not plan.options.only:
            is_book = plan.game.is_lone_rulebook
            hint = "write the rules in this file, and save it" if is_book else _ANYTHING
            plan.problems.error("empty", "there is nothing to print", place, hint)
        for part in (part for part in PARTS if part in plan.options.only and part not in pages):
            plan.problems.error("empty", f"the game has nothing for {part}.pdf", place, _NEEDS.get(part, _ANYTHING))
    return pages


def _update_pages(parts: Parts, update: Update) -> Pages:
    """Where nothing has changed, only the blank cards that are asked for."""
    plan = parts.plan
    if not (update.added or update.moved or update.pulled):
        files = sorted({card.place.file for card in plan.game.cards})
        which = "chosen cards" if plan.selection else "cards"
        plan.problems.note("unchanged", f"the {which} in {listing(files)} are all on paper as they stand", None)
        return {"cards": card_pages(plan, ())} if plan.options.blanks else {}
    from kitgen.reprint.change_list import change_list

    changes = parts.documents.built_in("changes.md", plan.game.words("changes"), **change_list(update, plan.game))
    pages = {"cards": card_pages(plan, update.batches), "changes": with_version(changes, plan)}
    return {part: found for part, found in pages.items() if found}


def preflight(source: Source, options: Options, make: Callable[[Parts], Pages] = kit_pages) -> Preflight:
    """`check`, `build`, `preview` and `export` all come through here, so they cannot disagree."""
    flight = _attempt(source, options, make)
    # Pictures are decoded once, when their sizes are known. If one is damaged, a second layout says where it is used.
    while flight.parts and prepare_art(flight.parts, flight.pages):
        flight = _attempt(source, options, make)
    # Last, since text may stand on those pictures.
    lost, unreadable = hidden_text(flight.parts)
    if unreadable and options.force:  # Only a new layout can give them their red bands.
        flight = _attempt(source, options, make, unreadable)
    hidden = (_forced(p, options) if p.code in MISPRINTS else p for p in sort_out(lost, options.strict)[0])
    return replace(flight, result=replace(flight.result, problems=(*flight.result.problems, *hidden)))


def _attempt(
    source: Source, options: Options, make: Callable[[Parts], Pages], unreadable: Unreadable = ()
) -> Preflight:
    problems = Problems()
    parts, pages, update, judgement = None, {}, None, Judgement()
    with problems.gathering():
        game = source.read(problems)
        if game.doubts:
            raise KitgenError(*game.doubts)
        judgement = judge(game, options, problems)
        with problems.catching(game.settings.at):
            record = (required_record if options.changed else any_record)(game.source, game.edition.lang)
            parts = Parts(make_plan(game, options, judgement, printed_types(record), problems, unreadable))
            update = compare(parts.plan, record) if options.changed else None
            pages = _update_pages(parts, update) if update else make(parts)
    found, notes = sort_out(problems, options.strict)
    pardoned = {(problem.code, problem.place) for problem in judgement.illegal}
    found = tuple(_forced(p, options) if p.code in MISPRINTS or (p.code, p.place) in pardoned else p for p in found)
    return Preflight(CheckResult(found, notes), parts, pages, update)


def _forced(problem: Problem, options: Options) -> Problem:
    """One that `--force` passes: a warning with it, and without it an error that says so."""
    if options.force or problem.level != "error":
        return replace(problem, level="warning")
    separator = " " if problem.hint.endswith("?") else "; "
    hints = filter(None, (problem.hint, "--force prints it anyway"))
    return replace(problem, hint=separator.join(hints))
