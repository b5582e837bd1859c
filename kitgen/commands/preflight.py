"""The steps that every drawing command takes: read, judge, lay out, and put on pages."""

from collections.abc import Callable, Collection
from dataclasses import dataclass, field, replace
from functools import partial

from kitgen.commands.results import CheckResult, sort_out
from kitgen.commands.update import Pages as Pages
from kitgen.commands.update import make_update, piece_pages
from kitgen.diagnostics import MISPRINTS, KitgenError, Place, Problem, Problems, has_errors
from kitgen.draw.frame import Page
from kitgen.draw.layout.face_builder import Unreadable
from kitgen.game.model.game import Game
from kitgen.make.kit.judgement import judge
from kitgen.make.kit.options import PARTS, TRACKED_PARTS, USUAL_PARTS, Options
from kitgen.make.kit.plan import Plan, make_plan, undrawn_plan
from kitgen.make.kit.source import Source
from kitgen.make.parts.art import prepare_art
from kitgen.make.parts.legibility import hidden_text
from kitgen.make.parts.parts import Parts
from kitgen.make.reprint.changes import Update
from kitgen.make.reprint.coverage import Coverage, named_pieces, parts_in
from kitgen.make.reprint.prints import as_recorded, full_print, update_print
from kitgen.make.reprint.record import Record
from kitgen.make.reprint.record_file import any_record, required_record
from kitgen.make.reprint.upgrade import printed_types
from kitgen.progress import doing

# Is given the game as soon as it is read, and a way to make a plan of its own, whose problems go unreported.
Ahead = Callable[[Game, Callable[[], Plan]], None]

_ANYTHING = "add cards, or give some a count above 0"
_NEEDS = {
    "sheets": "add a sheet or mat under pieces: in game.yaml",
    "tokens": "add a token under pieces: in game.yaml",
    "rulebook": "write the rules in rules.md, rules.docx or rules.odt, in the game's folder",
    "booklet": "write the rules in rules.md, rules.docx or rules.odt, in the game's folder",
    "reference": "write it in reference.md, reference.docx or reference.odt, in the game's folder",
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
    record: Record = field(default_factory=Record)

    def printed(self, names: Collection[str]) -> Record:
        """What these PDFs add to the print record. changes.pdf stands for the parts of which nothing is printed."""
        assert self.parts
        plan = self.parts.plan
        if self.update is None:
            return full_print(Coverage(self.parts, parts_in(names)), self.record)
        added = {one.thing.part for one in self.update.added}
        own = [part for part in TRACKED_PARTS if (part if part in added else "changes") in names]
        return update_print(plan, self.update.of(own), self.record)


def count_fronts(pages: list[Page]) -> int:
    return sum(spot.side == "front" for page in pages for spot in page.spots)


def kit_pages(parts: Parts) -> Pages:
    plan = parts.plan
    # An update has no kit.pdf, and is checked like a build in all else.
    wanted = plan.options.only or [part for part in USUAL_PARTS if not (part == "kit" and plan.options.changed)]
    pages = {part: parts.pages(part) for part in wanted if part in PARTS}
    pages |= {part: piece_pages(plan, part, pieces) for part, pieces in named_pieces(parts).items()}
    empty = [part for part, found in pages.items() if not found]
    pages = {part: pages[part] for part in PARTS if pages.get(part)}
    if not plan.options.only and plan.game.layout_files:
        for batch in plan.batches:  # Backs are checked even where this build leaves them out.
            plan.back(batch)
    if not has_errors(plan.problems):
        place = plan.game.settings.at
        if not pages and not plan.options.only:
            is_book = plan.game.is_lone_rulebook
            hint = "write the rules in this file, and save it" if is_book else _ANYTHING
            plan.problems.error("empty", "there is nothing to print", place, hint)
        for part in empty if plan.options.only else ():
            plan.problems.error("empty", f"the game has nothing for {part}.pdf", place, _NEEDS.get(part, _ANYTHING))
    return pages


@doing("Checking the game")
def preflight(
    source: Source, options: Options, make: Callable[[Parts], Pages] = kit_pages, ahead: Ahead | None = None
) -> Preflight:
    """`check`, `build`, `preview` and `export` all come through here, so they cannot disagree."""
    options = options._replace(unusable={}) if options.unusable is None else options
    flight = _attempt(source, options, make, ahead=ahead)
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
    source: Source, options: Options, make: Callable[[Parts], Pages], unreadable: Unreadable = (),
    ahead: Ahead | None = None,
) -> Preflight:  # fmt: skip
    problems = Problems()
    parts, pages, update, record, pardoned = None, {}, None, Record(), set[tuple[str, Place | None]]()
    with problems.gathering():
        game = source.read(problems)
        if game.doubts:
            raise KitgenError(*game.doubts)
        judgement = judge(game, options, problems)
        pardoned = {(problem.code, problem.place) for problem in judgement.illegal}
        with problems.catching(game.settings.at):
            record = (required_record if options.changed else any_record)(game.source, game.edition.lang)
            chosen = as_recorded(options, game, record) if options.changed else options
            given = game, chosen, judgement, printed_types(record)
            if ahead:
                ahead(game, partial(undrawn_plan, *given, Problems()))
            parts = Parts(make_plan(*given, problems, unreadable))
            pages = make(parts)
            if options.changed and all(p.level != "error" or _is_forceable(p, pardoned) for p in problems):
                update, pages = make_update(parts, record, list(pages))
    found, notes = sort_out(problems, options.strict)
    found = tuple(_forced(p, options) if _is_forceable(p, pardoned) else p for p in found)
    return Preflight(CheckResult(found, notes), parts, pages, update, record)


def _is_forceable(problem: Problem, pardoned: Collection[tuple[str, Place | None]]) -> bool:
    return problem.code in MISPRINTS or (problem.code, problem.place) in pardoned


def _forced(problem: Problem, options: Options) -> Problem:
    """One that `--force` passes: a warning with it, and without it an error that says so."""
    if options.force or problem.level != "error":
        return replace(problem, level="warning")
    separator = " " if problem.hint.endswith("?") else "; "
    printed = "the rest, with a red mark in its place" if problem.code == "embedded-file" else "it anyway"
    hints = filter(None, (problem.hint, f"--force prints {printed}"))
    return replace(problem, hint=separator.join(hints))
