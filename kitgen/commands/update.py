"""The pages of an update, and what it says of all that it leaves out."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from kitgen.diagnostics import Place, Problems, counted, has_errors, listing, quoted
from kitgen.draw.frame import Page
from kitgen.game.model.catalogue import english
from kitgen.game.model.game import Game
from kitgen.make.kit.judgement import judge
from kitgen.make.kit.options import TRACKED_PARTS, Options
from kitgen.make.kit.plan import Batch, Plan, make_plan
from kitgen.make.kit.source import Source
from kitgen.make.parts.cards import card_pages
from kitgen.make.parts.parts import Parts
from kitgen.make.parts.piece_faces import Piece
from kitgen.make.parts.pieces import sheet_pages, token_pages
from kitgen.make.parts.version_label import with_version
from kitgen.make.reprint.changes import Update, compare
from kitgen.make.reprint.coverage import Coverage, parts_in
from kitgen.make.reprint.record import Record, Thing
from kitgen.make.reprint.record_file import record_path, recorded_editions, required_record
from kitgen.make.reprint.things import BOOKS, DOCUMENTS, Wanted
from kitgen.make.reprint.upgrade import printed_types, upgraded
from kitgen.read.source.files import shown

Pages = dict[str, list[Page]]
# The codes of the notes that say why an update may not be all there is to print.
LEFT_OUT = ("waiting", "never-recorded", "old-record")
_WITH_BACKS = "pass --backs duplex, or --backs fold"


class _Whole(NamedTuple):
    """The update that no option narrows."""

    update: Update
    has_errors: bool


def make_update(parts: Parts, stored: Record, laid_out: Sequence[str]) -> tuple[Update, Pages]:
    """`laid_out` are the parts that a build with the same options would write."""
    plan = parts.plan
    options, record = plan.options, stored.with_upgraded(upgraded(stored, plan))
    names = parts_in(laid_out if options.only else record.parts)
    coverage = Coverage(parts, names)
    backed = {old.slot for old in record.things if old.back and old.part == "cards"}
    lacks_backs = any(not one.thing.back and one.thing.slot in backed for one in coverage.wanted)
    whole = _whole(plan.game, options, stored) if options.only or options.decks or lacks_backs else None
    update = compare(coverage, record)
    unrecorded = [] if options.only else never_recorded(record, laid_out)
    waits = [*(_left_out(update, whole) if whole else ()), *_about_backs(update, lacks_backs), *_other_editions(plan)]
    place = Place(shown(record_path(plan.game.source, plan.game.edition.lang)))
    for message, hint in waits:
        plan.problems.note("waiting", message, None, hint)
    if unrecorded:
        message = (
            f"never recorded as printed, so not compared: {listing(english()(part).lower() for part in unrecorded)}"
        )
        flags = " ".join(f"--only {part}" for part in unrecorded)
        plan.problems.note("never-recorded", message, place, f"build with {flags}, print that, and run: kitgen printed")
    guests = sorted({old.deck for old in record.things if old.is_guest} - {deck.name for deck in plan.decks})
    if guests and not options.decks:
        message = f"not among the game's decks, so compared only when named: {listing(map(quoted, guests))}"
        plan.problems.note("guest-deck", message, place)
    if is_by_fields := "cards" in names and any(not old.content for old in stored.things):
        message = (
            "kitgen 1.0 made this print record, so it shows which cards' fields have changed; "
            "it cannot show a change to a layout, a back, a picture, a font or a shared value"
        )
        hint = "if you changed one of those, print all the cards once. Then, or if you did not, run: kitgen printed"
        plan.problems.note("old-record", message, place, hint)
    # Many never print a box, and a game is played as well without the latest.
    if not (update.touched or waits or is_by_fields or set(unrecorded) - {"box"}):
        plan.problems.note("unchanged", "all that is recorded as printed is as the game has it", place)
    return update, _pages(parts, update, unrecorded)


def never_recorded(record: Record, laid_out: Sequence[str]) -> list[str]:
    """Whoever has printed the rules in one form does not miss the other."""
    known = record.parts | ({"booklet"} if record.parts.isdisjoint(BOOKS) else {*BOOKS})
    return [part for part in TRACKED_PARTS if part in laid_out and part not in known]


def _pages(parts: Parts, update: Update, unrecorded: Sequence[str]) -> Pages:
    plan = parts.plan
    pages = {part: _part_pages(parts, part, update.of([part]).added) for part in TRACKED_PARTS}
    if update.touched:
        from kitgen.make.reprint.change_list import change_list

        variables = change_list(update, plan, unrecorded)
        pages["changes"] = with_version(
            parts.documents.built_in("changes.md", plan.game.words("changes"), **variables), plan
        )
    return {part: found for part, found in pages.items() if found}


def _part_pages(parts: Parts, part: str, added: Sequence[Wanted]) -> list[Page]:
    plan, decks = parts.plan, [one.thing.deck for one in added]
    if part == "cards":  # Blank ones are printed even where nothing has changed.
        batches = [one.source._replace(copies=one.thing.copies) for one in added if isinstance(one.source, Batch)]
        return card_pages(plan, batches) if batches or plan.options.blanks else []
    if not added or part in DOCUMENTS:
        return parts.pages(part) if added else []
    if part == "box":
        from kitgen.make.parts.box import box_pages

        return with_version(box_pages(plan, decks), plan)
    if part == "decklists":
        return with_version([page for deck in decks for page in parts.documents.deck_lists[deck][1]], plan)
    pieces = [one.source._replace(copies=one.thing.copies) for one in added if isinstance(one.source, Piece)]
    return piece_pages(plan, part, pieces)


def piece_pages(plan: Plan, part: str, pieces: Sequence[Piece]) -> list[Page]:
    return with_version((token_pages if part == "tokens" else sheet_pages)(plan, pieces), plan)


def _whole(game: Game, options: Options, stored: Record) -> _Whole:
    """Its problems are not this build's, which leaves out what they are about."""
    problems, update = Problems(), Update((), (), (), (), ())
    options = Options(
        card_size=options.card_size,
        paper=options.paper,
        changed=True,
        unusable=options.unusable,
        typed=frozenset(["paper"]),
    )
    with problems.gathering():
        judgement = judge(game, options, problems)
        parts = Parts(make_plan(game, options, judgement, printed_types(stored), problems))
        record = stored.with_upgraded(upgraded(stored, parts.plan))
        update = compare(Coverage(parts, parts_in(record.parts), record.has_card_backs), record)
    return _Whole(update, has_errors(problems))


def _left_out(update: Update, whole: _Whole) -> Iterator[tuple[str, str]]:
    here = {thing.slot for thing in update.touched}
    fronts = {(old.slot, old.content) for old in whole.update.pulled if old.back and old.part == "cards"}
    rest = [thing for thing in whole.update.touched if thing.slot not in here]
    covered = {one.thing.slot for one in update.now}
    on_backs = {one.thing.slot for one in whole.update.added if (one.thing.slot, one.sound) in fronts} & covered - here
    if on_backs:
        message = f"the backs of {counted(len(on_backs), 'card')} have changed, and this update does not print them"
        yield message, _WITH_BACKS
    if others := [thing for thing in rest if thing.slot not in covered]:
        message = f"you chose a part of the game, and more is new or changed in the rest: {_places(others)}"
        yield message, "build with just --changed to get them all"
    elif whole.has_errors and not update.touched:
        yield "the rest of the game has errors, so changes may wait there", "build with just --changed to see them"


def _about_backs(update: Update, lacks_backs: bool) -> Iterator[tuple[str, str]]:
    """Cards with backs and cards without cannot be shuffled together."""
    new = [one.thing for one in update.added if one.thing.part == "cards"]
    if lacks_backs and not all(card.back for card in new):
        yield "your cards were printed with backs, and this update leaves those out", _WITH_BACKS
    bare = {old.slot for old in update.before if old.part == "cards" and not old.back} - {card.slot for card in new}
    if cards := {one.thing.identity for one in update.now if one.thing.back and one.thing.slot in bare}:
        message = f"the backs of {counted(len(cards), 'card')} were never printed, which alone is no change"
        yield message, "to print them, build without --changed"


def _other_editions(plan: Plan) -> Iterator[tuple[str, str]]:
    game = plan.game
    for lang in (lang for lang in recorded_editions(game.source) if lang != game.edition.lang):
        problems, whole = Problems(), None
        with problems.gathering():
            edition = Source(game.source, game.options, game.folder.allowed, lang).read(problems)
            whole = _whole(edition, plan.options, required_record(game.source, lang))
        which = f"the edition {quoted(lang)}" if lang else "the original edition"
        hint = f"build with --changed --lang {lang}" if lang else "build with --changed, and without --lang"
        if whole and whole.update.touched:
            yield f"changes wait in {which}: {_places(whole.update.touched)}", hint
        elif whole is None or has_errors(problems):
            yield f"{which} has errors, so changes may wait there", hint


def _places(things: Sequence[Thing]) -> str:
    names: dict[str, set[str]] = {}
    for thing in things:
        is_card = thing.part == "cards"
        where = (f"in {quoted(thing.deck)}" if thing.deck else "") if is_card else english()(thing.part).lower()
        names.setdefault(where, set()).update([thing.identity] * is_card)
    return listing(
        f"{counted(len(cards), 'card')} {where}".strip() if cards else where for where, cards in names.items()
    )
