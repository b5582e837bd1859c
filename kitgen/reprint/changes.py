"""The update: what differs between the print record and the game today."""

from typing import Any

from kitgen.diagnostics import listing
from kitgen.frame import Page
from kitgen.parts.cards import card_pages
from kitgen.parts.parts import Parts
from kitgen.reprint.record import Printed, as_printed, read_record
from kitgen.source.values import as_text

# More rows than this would not be read, and the cards are in cards.pdf all the same.
_MOST_ROWS = 1000


class _Stock:
    """The copies on paper, and how many of each are still unspoken for."""

    def __init__(self, cards: list[Printed]) -> None:
        self.cards, self.left = cards, [card.copies for card in cards]
        self._by_face: dict[tuple[str, str], list[int]] = {}
        for index, card in enumerate(cards):
            self._by_face.setdefault((card.deck, card.revision), []).append(index)

    def take(self, card: Printed, deck: str, wanted: int) -> int:
        taken = 0
        for index in self._by_face.get((deck, card.revision), ()):
            if not (card.back and self.cards[index].back) or card.back == self.cards[index].back:
                some = max(min(wanted - taken, self.left[index]), 0)
                taken, self.left[index] = taken + some, self.left[index] - some
        return taken


def _counted(cards: list[Printed], counts: list[int]) -> list[Printed]:
    return [card._replace(copies=copies) for card, copies in zip(cards, counts, strict=True) if copies > 0]


def update_pages(parts: Parts) -> dict[str, list[Page]]:
    """Nothing where nothing has changed."""
    plan = parts.plan
    before = read_record(plan.game.source)
    if plan.options.decks:
        before = [card for card in before if card.deck in {deck.name for deck in plan.decks}]
    now = [as_printed(plan, batch) for batch in plan.batches]
    stock = _Stock(before)
    wanted = [card.copies - stock.take(card, card.deck, card.copies) for card in now]
    # A copy that was in no deck has no deck's name on it, so it can join one.
    moving = [stock.take(card, "", short) if card.deck else 0 for card, short in zip(now, wanted, strict=True)]
    short = [need - move for need, move in zip(wanted, moving, strict=True)]
    added, moved, pulled = _counted(now, short), _counted(now, moving), _counted(before, stock.left)
    if not (added or moved or pulled):
        places = {card.place.file for card in plan.game.cards}
        plan.problems.note("unchanged", f"the cards in {listing(sorted(places))} are all on paper as they stand", None)
        return {}
    story = _story(added, moved, pulled, before, now, plan.game.pool.twins)
    batches = [batch._replace(copies=copies) for batch, copies in zip(plan.batches, short, strict=True) if copies]
    pages = {
        "cards": card_pages(plan, batches),
        "changes": parts.documents.built_in("changes.md", "Changes", **story),
    }
    return {part: found for part, found in pages.items() if found}


def _identity(card: Printed) -> str:
    return card.id or card.name


def _story(
    added: list[Printed],
    moved: list[Printed],
    pulled: list[Printed],
    before: list[Printed],
    now: list[Printed],
    twins: frozenset[str],
) -> dict[str, Any]:
    decks: dict[str, list[dict[str, Any]]] = {}
    for action, cards, others in (("Pull", pulled, now), ("Add", added, before)):
        faces = {(card.deck, card.revision, card.back) for card in others} | {
            (card.deck, card.revision, "") for card in others
        }
        names = {(card.deck, _identity(card)) for card in others}
        for card in cards[:_MOST_ROWS]:
            reasons = (
                ("fewer copies", "changed", "no longer here") if action == "Pull" else ("more copies", "changed", "new")
            )
            reason = reasons[
                0
                if (card.deck, card.revision, card.back) in faces
                else 1
                if (card.deck, _identity(card)) in names
                else 2
            ]
            row = {
                "action": action,
                "copies": card.copies,
                "name": card.name,
                "mark": card.revision[:4],
                "reason": reason,
            }
            decks.setdefault(card.deck, []).append(row)
    for card in moved[:_MOST_ROWS]:
        row = {"action": "Move in", "copies": card.copies, "name": card.name, "mark": card.revision[:4]}
        decks.setdefault(card.deck, []).append(row | {"reason": "already printed, in no deck"})
    old = {_identity(card): card for card in pulled}
    edits = []
    for card in {_identity(card): card for card in added[:_MOST_ROWS]}.values():
        if (was := old.get(_identity(card))) and (was.revision != card.revision or was.back != card.back):
            pairs = {
                name: (as_text(was.fields.get(name)), as_text(card.fields.get(name)))
                for name in {**was.fields, **card.fields}
            }
            differing = {
                name: pair
                for name, pair in pairs.items()
                if pair[0] != pair[1] and name != "copies" and name not in twins
            }
            unseen = "layout, art or a shared value" if was.revision != card.revision else "back"
            edits += [
                {"name": card.name, "field": name.replace("_", " "), "old": a, "new": b}
                for name, (a, b) in (differing or {unseen: ("", "")}).items()
            ]
    totals = {"added": sum(card.copies for card in added), "pulled": sum(card.copies for card in pulled)}
    steps = [{"name": name, "steps": sorted(rows, key=lambda row: row["name"])} for name, rows in decks.items()]
    return {
        "updates": steps,
        "edits": edits[:_MOST_ROWS],
        "totals": totals,
        "shortened": max(len(added), len(pulled), len(edits)) > _MOST_ROWS,
    }
