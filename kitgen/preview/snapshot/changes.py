"""How each card, piece and page differs from the print record."""

from collections.abc import Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal, NotRequired, TypedDict

from kitgen.commands.update import never_recorded
from kitgen.diagnostics import KitgenError
from kitgen.game.model.catalogue import english
from kitgen.make.kit.plan import Batch
from kitgen.make.parts.parts import Parts
from kitgen.make.parts.piece_faces import Piece
from kitgen.make.reprint.changes import Update, compare
from kitgen.make.reprint.coverage import Coverage, parts_in
from kitgen.make.reprint.reasons import Edit, Reason, Reasons, changed_chapters
from kitgen.make.reprint.record import Record, Thing
from kitgen.make.reprint.record_file import read_record, record_path
from kitgen.make.reprint.things import BOOKS, DOCUMENTS, Wanted
from kitgen.make.reprint.upgrade import upgraded
from kitgen.read.source.files import is_file


class Change(TypedDict):
    """So many `copies` must be printed. `more` is for what is on paper as it stands, but not often enough.

    `note` says what has changed, where there are no fields to show it. `guest` names the deck that holds the old
    copies, where the kit does not print that deck.
    """

    kind: Literal["new", "changed", "renamed", "more"]
    copies: int
    edits: list[Edit]
    note: str
    guest: NotRequired[str]


# By a card with its deck, a piece's copy, or a part with the number of a page.
Changes = Mapping[Hashable, Change]


@dataclass(frozen=True)
class OnPaper:
    """`pulled` counts, for each part, the printed copies that are wanted no more.

    `guests` are the decks that are on paper, though the kit does not print them.
    """

    record: Record | None = None
    changes: Changes = field(default_factory=dict)
    pulled: Mapping[str, int] = field(default_factory=dict)
    unrecorded: Sequence[str] = ()
    guests: Sequence[str] = ()


def cards_on_paper(parts: Parts) -> OnPaper:
    plan = parts.plan
    try:
        path = record_path(plan.game.source, plan.game.edition.lang)
    except KitgenError:  # The print panel says why this game keeps no record.
        return OnPaper()
    if not is_file(path):
        return OnPaper()
    try:
        stored = read_record(path)
    except KitgenError as error:  # A full print needs no record, so this must not stop one.
        plan.problems.extend(replace(problem, level="warning") for problem in error.problems)
        return OnPaper()
    return _with(OnPaper(stored.with_upgraded(upgraded(stored, plan))), parts, ["cards"])


def all_on_paper(cards: OnPaper, parts: Parts, laid_out: Sequence[str]) -> OnPaper:
    if cards.record is None:
        return cards
    # The page shows the rules once, in whichever form they were printed.
    unshown = "booklet" if "rulebook" in cards.record.parts else "rulebook"
    paper = _with(cards, parts, [part for part in laid_out if part not in ("cards", unshown)])
    return replace(paper, unrecorded=never_recorded(cards.record, laid_out))


def _with(paper: OnPaper, parts: Parts, names: Sequence[str]) -> OnPaper:
    record = paper.record
    assert record is not None
    covered = parts_in(record.parts.intersection(names))
    update = compare(Coverage(parts, covered, record.has_card_backs), record)
    pulled = {"rulebook" if p in BOOKS else p: sum(old.copies for old in update.of([p]).pulled) for p in covered}
    own = {deck.name for deck in parts.plan.decks}
    guests = [old for old in record.things if old.part == "cards" and old.is_guest and old.deck not in own]
    changes = {**paper.changes, **dict(_changes(update, parts, guests))}
    return OnPaper(record, changes, {**paper.pulled, **pulled}, guests=sorted({old.deck for old in guests}))


def _changes(update: Update, parts: Parts, guests: Sequence[Thing]) -> Iterator[tuple[Hashable, Change]]:
    if not update.added:
        return
    reasons = Reasons(update, parts.plan)
    of_guests = Reasons(update._replace(before=guests, pulled=guests), parts.plan) if guests else None
    for one in update.added:
        reason = reasons.to_add(one, in_any_deck=isinstance(one.source, Batch))
        change = _change(one, reason, reasons.edits(one))
        if isinstance(one.source, Batch):
            change = _beside_guests(one, guests, of_guests) if of_guests and not reason.other else change
            if change["copies"] > 0:
                yield (one.source.card, one.source.deck), change
        elif isinstance(one.source, Piece):
            yield one.source.copy, change
        else:
            part = "rulebook" if one.thing.part in BOOKS else one.thing.part
            for number, note in _changed_pages(parts, part, one.thing, reason.other):
                yield (part, number), change | {"note": note}


def _change(one: Wanted, reason: Reason, edits: list[Edit]) -> Change:
    change = Change(kind="changed", copies=one.thing.copies, edits=edits, note="")
    if reason.other is None:
        return change | {"kind": "new"}
    if reason.kind == "renamed":
        return change | {"kind": "renamed", "note": reason.other.printed_name}
    return change | {"kind": "more"} if reason.kind == "count" else change | {"note": "back" * (reason.kind == "back")}


def _beside_guests(one: Wanted, guests: Sequence[Thing], reasons: Reasons) -> Change:
    """A card that was printed only for such a deck is not new. One of the kit's own decks still needs its copies."""
    reason = reasons.to_add(one, in_any_deck=True)
    change, old = _change(one, reason, reasons.edits(one)), reason.other
    if old is None or one.thing.deck:
        return change
    held = sum(other.copies for other in guests if (other.identity, other.content) == (old.identity, old.content))
    if reason.kind == "count":
        return change | {"copies": change["copies"] - held}
    return change | {"copies": held, "guest": old.deck}


def _changed_pages(parts: Parts, part: str, new: Thing, old: Thing | None) -> Iterator[tuple[int, str]]:
    """Their numbers, with the titles of the chapters that differ there."""
    pages = parts.pages(part)
    if part == "box":
        name = f"{new.deck or parts.plan.game.title} box"
        yield from ((number, "") for number, page in enumerate(pages, 1) if page.spots and page.spots[0].name == name)
    elif part not in DOCUMENTS:
        decks = [deck for deck, (_, own) in parts.documents.deck_lists.items() for _ in own]
        yield from ((number, "") for number, deck in enumerate(decks, 1) if deck == new.deck)
    elif old is None or (document := parts.documents.read(part)) is None:
        yield from ((number, "") for number in range(1, len(pages) + 1))
    else:
        from kitgen.make.reprint.chapters import chapters_by_page

        changed, added, gone = changed_chapters(old, new)
        for number, here in enumerate(chapters_by_page(document, pages), 1):
            titles = [title or english()("chapter_opening") for title in (*changed, *added) if title in here]
            titles += [f"{title} is gone" for title in gone if number == 1]
            if titles or (number == 1 and not (changed or added)):
                yield number, ", ".join(titles)
