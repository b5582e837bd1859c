"""An update in words: what to pull from and add to each deck, and what has changed on each card."""

from collections.abc import Iterator, Sequence
from typing import Literal, TypedDict

from kitgen.layout.faces import MARK_LENGTH
from kitgen.reprint.changes import Update
from kitgen.reprint.record import Printed
from kitgen.source.values import as_text

# More rows than this would not be read, and the cards are in cards.pdf all the same.
_MOST_ROWS = 1000

Action = Literal["Pull", "Add", "Move in"]
# Why: the same face is wanted in another number; only its back differs; the card has changed; it is on one side alone.
_REASONS: dict[Action, tuple[str, str, str, str]] = {
    "Pull": ("fewer copies", "old back", "changed", "no longer here"),
    "Add": ("more copies", "new back", "changed", "new"),
}


class Step(TypedDict):
    action: Action
    copies: int
    name: str
    mark: str
    reason: str


class Edit(TypedDict):
    name: str
    field: str
    old: str
    new: str


def change_list(update: Update, twins: frozenset[str]) -> dict[str, object]:
    """The variables of changes.md. `twins` are fields that repeat another."""
    decks: dict[str, list[Step]] = {}
    for deck, step in (
        *_steps("Pull", update.pulled, update.now),
        *_steps("Add", update.added, update.before),
        *(_step("Move in", card, "already printed, in no deck") for card in update.moved[:_MOST_ROWS]),
    ):
        decks.setdefault(deck, []).append(step)
    found = list(edits(update, twins))
    added, pulled = (sum(card.copies for card in cards) for cards in (update.added, update.pulled))
    return {
        "updates": [{"name": name, "steps": sorted(rows, key=lambda row: row["name"])} for name, rows in decks.items()],
        "edits": found[:_MOST_ROWS],
        "totals": {"added": added, "pulled": pulled},
        "shortened": max(len(update.added), len(update.pulled), len(found)) > _MOST_ROWS,
    }


def _step(action: Action, card: Printed, reason: str) -> tuple[str, Step]:
    mark = card.revision[:MARK_LENGTH]
    return card.deck, Step(action=action, copies=card.copies, name=card.name, mark=mark, reason=reason)


def _steps(action: Action, cards: Sequence[Printed], others: Sequence[Printed]) -> Iterator[tuple[str, Step]]:
    backs: dict[tuple[str, str], set[str]] = {}
    for card in others:
        backs.setdefault((card.deck, card.content), set()).add(card.back)
    names = {(card.deck, card.identity) for card in others}
    count, back, changed, alone = _REASONS[action]
    for card in cards[:_MOST_ROWS]:
        if alike := backs.get((card.deck, card.content)):
            yield _step(action, card, count if not card.back or alike & {card.back, ""} else back)
        else:
            yield _step(action, card, changed if (card.deck, card.identity) in names else alone)


def edits(update: Update, twins: frozenset[str]) -> Iterator[Edit]:
    old = {card.identity: card for card in update.pulled}
    for card in {card.identity: card for card in update.added}.values():
        was = old.get(card.identity)
        if was is None or (was.content == card.content and (was.back == card.back or not (was.back and card.back))):
            continue
        names = [name for name in {**was.fields, **card.fields} if name != "copies" and name not in twins]
        pairs = [(name, as_text(was.fields.get(name)), as_text(card.fields.get(name))) for name in names]
        unseen = "back" if was.content == card.content else "layout, art or a shared value"
        for name, before, after in [pair for pair in pairs if pair[1] != pair[2]] or [(unseen, "", "")]:
            yield Edit(name=card.name, field=name.replace("_", " "), old=before, new=after)
