"""The update: what differs between the print record and the game today."""

from collections.abc import Sequence
from typing import NamedTuple

from kitgen.kit.plan import Batch, Plan
from kitgen.model.cards import Card
from kitgen.publish.output import source_id
from kitgen.reprint.fields import PrintedFields, is_veiled
from kitgen.reprint.part_print import picked_on_paper
from kitgen.reprint.record import Printed, Record, any_record
from kitgen.reprint.upgrade import upgraded
from kitgen.source.values import record as as_map


class Update(NamedTuple):
    """`before` is on paper and `now` is wanted. `batches` are the `added` copies, to be printed.

    `kept` copies stay in their decks, `moved` ones join a deck from none, and `pulled` ones are wanted no more.
    """

    before: Sequence[Printed]
    now: Sequence[Printed]
    batches: Sequence[Batch]
    added: Sequence[Printed]
    kept: Sequence[Printed]
    moved: Sequence[Printed]
    pulled: Sequence[Printed]


class _OnPaper:
    """The printed copies, and how many of each have not been given a place yet."""

    def __init__(self, cards: Sequence[Printed]) -> None:
        self.cards, self.left = cards, [card.copies for card in cards]
        self._by_face: dict[tuple[str, str], list[int]] = {}
        for index, card in enumerate(cards):
            self._by_face.setdefault((card.deck, card.content), []).append(index)

    def take(self, card: Printed, deck: str, taken: list[Printed]) -> Printed:
        """Adds to `taken` the copies in `deck` that can serve as `card`. Returns those that are still wanted."""
        for index in self._by_face.get((deck, card.content), ()):
            old, copies = self.cards[index], min(card.copies, self.left[index])
            if copies > 0 and (card.back == old.back or not (card.back and old.back)):
                taken.append(card._replace(revision=old.revision, back=card.back or old.back, copies=copies))
                self.left[index] -= copies
                card = card._replace(copies=card.copies - copies)
        return card


def as_printed(plan: Plan, batch: Batch, printed: PrintedFields) -> Printed:
    card, content = batch.card, batch.face.content
    back = plan.printed_back(batch)
    fields = printed.of(card, batch.deck)
    return Printed(
        batch.deck_name, card.name, card.id or "", content, back.content if back else "", batch.copies, fields,
        content,
    )  # fmt: skip


def _sifted(card: Printed, printed: PrintedFields) -> dict[str, object]:
    kept = printed.of(Card(card.name, card.id or None, card.copies, as_map(card.fields)), None)
    return kept | {name: value for name, value in card.fields.items() if is_veiled(value)}


def compare(plan: Plan, record: Record) -> Update:
    chosen = {deck.name for deck in plan.decks}
    picked = filter(picked_on_paper(plan), record.cards)
    before = upgraded([card for card in picked if not plan.options.decks or card.deck in chosen], plan)
    printed = PrintedFields(plan.faces)
    before = [c._replace(fields=_sifted(c, printed)) for c in before]
    now = [as_printed(plan, batch, printed) for batch in plan.batches]
    paper, kept, moved = _OnPaper(before), list[Printed](), list[Printed]()
    short = [paper.take(card, card.deck, kept) for card in now]
    # A copy that was in no deck has no deck's name on it, so it can join one.
    short = [paper.take(card, "", moved) if card.deck else card for card in short]
    batches = [batch._replace(copies=c.copies) for batch, c in zip(plan.batches, short, strict=True) if c.copies]
    pulled = [card._replace(copies=left) for card, left in zip(before, paper.left, strict=True) if left > 0]
    return Update(before, now, batches, [card for card in short if card.copies], kept, moved, pulled)


def last_build(plan: Plan, update: Update | None) -> Record:
    """What will be on paper once this build is printed. Copies that an update keeps, keep the mark that they show."""
    printed = PrintedFields(plan.faces)
    cards = [*update.kept, *update.moved, *update.added] if update else []
    cards += [as_printed(plan, batch, printed) for batch in plan.batches if not update]
    decks = tuple(deck.name for deck in plan.decks) if plan.options.decks else None
    replaces = None
    if plan.selection:
        on_paper = any_record(plan.game.source, plan.game.edition.lang).cards
        replaces = tuple(sorted({card.key for card in filter(picked_on_paper(plan), on_paper)}))
    return Record(tuple(cards), plan.faces.stock.type_order, source_id(plan.game.source), decks, replaces)
