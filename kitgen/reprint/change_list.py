"""An update in words: what to pull from and add to each deck, and what has changed on each card."""

from collections.abc import Iterator, Sequence
from typing import Literal, TypedDict

from kitgen.layout.faces import MARK_LENGTH
from kitgen.model.game import Game
from kitgen.parts.naming import field_label
from kitgen.reprint.changes import Update
from kitgen.reprint.fields import is_veiled
from kitgen.reprint.record import Printed
from kitgen.source.values import as_text

# More rows than this would not be read, and the cards are in cards.pdf all the same.
_MOST_ROWS = 1000

Action = Literal["pull", "add", "move"]
# Why: the same face is wanted in another number; only its back differs; the card has changed; it is on one side alone.
_REASONS: dict[Action, tuple[str, str, str, str]] = {
    "pull": ("why_fewer", "why_old_back", "why_changed", "why_gone"),
    "add": ("why_more", "why_new_back", "why_changed", "why_new"),
}


class Step(TypedDict):
    """`reason` is the name of an entry among the printed words."""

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


def change_list(update: Update, game: Game) -> dict[str, object]:
    """The variables of changes.md."""
    decks: dict[str, list[Step]] = {}
    for deck, step in (
        *_steps("pull", update.pulled, update.now),
        *_steps("add", update.added, update.before),
        *(_step("move", card, "why_spare") for card in update.moved[:_MOST_ROWS]),
    ):
        decks.setdefault(deck, []).append(step)
    found = list(edits(update, game))
    added, pulled = (sum(card.copies for card in cards) for cards in (update.added, update.pulled))
    return {
        "updates": [{"name": name, "steps": sorted(rows, key=lambda row: row["name"])} for name, rows in decks.items()],
        "edits": found[:_MOST_ROWS],
        "totals": {"added": added, "pulled": pulled},
        "shortened": max(len(update.added), len(update.pulled), len(found)) > _MOST_ROWS,
    }


def _step(action: Action, card: Printed, reason: str) -> tuple[str, Step]:
    mark = card.revision[:MARK_LENGTH]
    return card.deck, Step(action=action, copies=card.copies, name=card.printed_name, mark=mark, reason=reason)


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


def edits(update: Update, game: Game) -> Iterator[Edit]:
    old = {card.identity: card for card in update.pulled}
    for card in {card.identity: card for card in update.added}.values():
        was = old.get(card.identity)
        if was is None or (was.content == card.content and (was.back == card.back or not (was.back and card.back))):
            continue
        names = [name for name in {**was.fields, **card.fields} if name != "copies" and name not in game.pool.twins]
        pairs = [(name, as_text(was.fields.get(name)), as_text(card.fields.get(name))) for name in names]
        changed = [(field_label(game, name), before, after) for name, before, after in pairs if before != after]
        changed = [(label, "", "") if is_veiled(a) or is_veiled(b) else (label, a, b) for label, a, b in changed]
        unseen = game.words("changed_back" if was.content == card.content else "changed_look")
        for label, before, after in changed or [(unseen, "", "")]:
            yield Edit(name=card.printed_name, field=label, old=before, new=after)
