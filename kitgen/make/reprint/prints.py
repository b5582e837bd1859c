"""What a build or one PDF adds to the print record, and the printer's choices that an update takes from it."""

from collections.abc import Sequence

from kitgen.game.model.game import Game
from kitgen.make.kit.options import Options, paper_as_typed, read_options
from kitgen.make.kit.plan import Plan
from kitgen.make.publish.output import source_id
from kitgen.make.reprint.changes import Update
from kitgen.make.reprint.coverage import Coverage
from kitgen.make.reprint.record import How, Record, Swap, Thing, swaps_for
from kitgen.make.reprint.upgrade import upgraded


def full_print(coverage: Coverage, record: Record) -> Record:
    """It replaces all that it covers."""
    plan, things, swaps = coverage.parts.plan, [one.thing for one in coverage.wanted], coverage.whole_swaps()
    today = () if Swap("cards", None, None, {}) in swaps else upgraded(record, plan)
    if partly := {part for part in coverage.names if not coverage.is_whole(part)}:
        on_paper = [old for old in record.with_upgraded(today).things if old.part in partly]
        taken = list(filter(coverage.covers, on_paper))
        swaps += swaps_for((thing.slot for thing in (*things, *taken) if thing.part in partly), on_paper, taken)
    return _print(plan, record, things, swaps, today)


def update_print(plan: Plan, update: Update, record: Record) -> Record:
    """It speaks only for what it adds, moves or pulls."""
    today = upgraded(record, plan)
    things = [*(one.thing for one in update.added), *(move.thing._replace(deck=move.deck) for move in update.moved)]
    taken = [*update.pulled, *(move.thing for move in update.moved)]
    swaps = swaps_for((thing.slot for thing in (*things, *taken)), record.with_upgraded(today).things, taken)
    printed = _print(plan, record, things, swaps, today)
    has_cards = any(one.thing.part == "cards" for one in update.added)
    return printed._replace(how=_how(plan, has_cards) if update.added else None)


def _print(plan: Plan, seen: Record, things: Sequence[Thing], swaps: Sequence[Swap], today: Sequence[Thing]) -> Record:
    how = _how(plan, any(thing.part == "cards" for thing in things))
    types, source = plan.faces.built_in.paints.order, source_id(plan.game.source)
    guests = {deck.name for deck in plan.decks} - {deck.name for deck in plan.game.decks}
    things = [thing._replace(is_guest=True) if thing.deck in guests else thing for thing in things]
    return Record(tuple(things), tuple(swaps), seen.made, types, how, source, tuple(today))


def _how(plan: Plan, has_cards: bool) -> How:
    options = plan.options
    return How(has_cards, 0, paper_as_typed(options.paper), options.backs, options.flip)


def recorded_choices(record: Record, game: Game, options: Options) -> dict[str, str]:
    """The paper, backs and flip of the last print, but for those that an option or the game sets."""
    choices = {name: getattr(record.how, name) for name in ("paper", "backs", "flip") if record.how}
    return {name: value for name, value in choices.items() if name not in (*options.typed, *game.settings)}


def as_recorded(options: Options, game: Game, record: Record) -> Options:
    choices = recorded_choices(record, game, options)
    read = read_options(choices)
    return options._replace(**{name: getattr(read, name) for name in choices})
