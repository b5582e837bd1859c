"""How each card differs from the print record."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Literal, TypedDict

from kitgen.diagnostics import KitgenError
from kitgen.kit.plan import Plan
from kitgen.model.cards import Card
from kitgen.model.decks import Deck
from kitgen.reprint.change_list import Edit, edits
from kitgen.reprint.changes import compare
from kitgen.reprint.record import Printed, read_record, record_path
from kitgen.source.files import is_file


class Change(TypedDict):
    """So many `copies` must be printed. `more` is for a card that is on paper as it stands, but not often enough."""

    kind: Literal["new", "changed", "more"]
    copies: int
    edits: list[Edit]


Changes = Mapping[tuple[Card, Deck | None], Change]


@dataclass(frozen=True)
class OnPaper:
    """`pulled` counts the printed copies that are wanted no more."""

    has_record: bool = False
    changes: Changes = field(default_factory=dict)
    pulled: int = 0


def on_paper(plan: Plan) -> OnPaper:
    try:
        path = record_path(plan.game.source, plan.game.edition.lang)
    except KitgenError:  # The print panel says why this game keeps no record.
        return OnPaper()
    if not is_file(path):
        return OnPaper()
    if plan.judgement.illegal:  # Their red bands would make all the cards of an illegal deck look changed.
        plan = replace(plan, judgement=replace(plan.judgement, illegal=frozenset()))
    try:
        update = compare(plan, read_record(path))
    except KitgenError as error:  # A full print needs no record, so this must not stop one.
        plan.problems.extend(replace(problem, level="warning") for problem in error.problems)
        return OnPaper()
    before: dict[str, list[Printed]] = {}
    for card in update.before:
        before.setdefault(card.identity, []).append(card)
    changes = {}
    for batch, card in zip(update.batches, update.added, strict=True):
        earlier = before.get(card.identity, [])
        # The copy that this one replaces: in its own deck, if it was there.
        nearest = sorted(earlier, key=lambda old: (old.deck == card.deck, old.content == card.content))[-1:]
        found = list(edits(update._replace(added=[card], pulled=nearest), plan.game))
        changes[batch.card, batch.deck] = Change(
            kind="changed" if found else "more" if earlier else "new", copies=card.copies, edits=found
        )
    return OnPaper(True, changes, sum(card.copies for card in update.pulled))
