"""The update: what differs between the print record and the game today."""

from typing import Any

from kitgen.frame import Page
from kitgen.kit.cutouts import card_pages
from kitgen.kit.job import Batch
from kitgen.kit.parts import Parts
from kitgen.kit.record import Printed, as_printed, read_record
from kitgen.source.values import as_text

# More rows than this would not be read, and the cards are in cards.pdf all the same.
_MOST_ROWS = 1000


def update_pages(parts: Parts) -> dict[str, list[Page]]:
    """Nothing where nothing has changed."""
    job = parts.job
    before = read_record(job.game.source)
    if job.options.decks:
        before = [card for card in before if card.deck in {deck.name for deck in job.decks}]
    now = [as_printed(job, batch) for batch in job.batches]
    spare = [card.copies for card in before]
    by_face: dict[tuple[str, str], list[int]] = {}
    for index, card in enumerate(before):
        by_face.setdefault((card.deck, card.revision), []).append(index)
    added: list[tuple[Batch, Printed]] = []
    for batch, card in zip(job.batches, now, strict=True):
        wanted = card.copies
        for index in by_face.get((card.deck, card.revision), ()):
            if not (card.back and before[index].back and card.back != before[index].back):
                used = min(wanted, spare[index])
                wanted, spare[index] = wanted - used, spare[index] - used
        if wanted:
            added.append((batch._replace(copies=wanted), card._replace(copies=wanted)))
    pulled = [card._replace(copies=left) for card, left in zip(before, spare, strict=True) if left > 0]
    if not added and not pulled:
        return {}
    story = _story([card for _, card in added], pulled, before, now, job.game.pool.twins)
    pages = {
        "cards": card_pages(job, [batch for batch, _ in added]),
        "changes": parts.documents.stock("changes.md", "Changes", **story),
    }
    return {part: found for part, found in pages.items() if found}


def _identity(card: Printed) -> str:
    return card.id or card.name


def _story(
    added: list[Printed], pulled: list[Printed], before: list[Printed], now: list[Printed], twins: frozenset[str]
) -> dict[str, Any]:
    decks: dict[str, list[dict[str, Any]]] = {}
    for action, cards, others in (("Pull", pulled, now), ("Add", added, before)):
        faces = {(card.deck, card.revision, card.back) for card in others} | {
            (card.deck, card.revision, "") for card in others
        }
        names = {(card.deck, _identity(card)) for card in others}
        for card in cards[:_MOST_ROWS]:
            reasons = ("fewer copies", "changed", "removed") if action == "Pull" else ("more copies", "changed", "new")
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
