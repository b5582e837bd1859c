"""Reads what kitgen 1.0 recorded in today's terms. Its marks followed measured positions, but it stored the fields."""

from collections import Counter
from collections.abc import Sequence

from kitgen.diagnostics import Place
from kitgen.kit.plan import Batch, Plan
from kitgen.layout.stock import type_family
from kitgen.model.cards import Card
from kitgen.reprint.record import Printed, Record, record_path
from kitgen.source.files import shown
from kitgen.source.values import as_text, record

# The content of a card that the game no longer has. No digest equals it.
_GONE = "gone"


def printed_types(stored: Record) -> Sequence[str]:
    """The order in which the types on paper chose their colours. In 1.0 that was by name, types of one card last."""
    if stored.types is not None:
        return stored.types
    types = {card.identity: type_family(as_text(card.fields.get("type"))) for card in stored.cards}
    counts = Counter(types.values())
    return sorted(counts, key=lambda name: (counts[name] == 1, name))


def upgraded(cards: Sequence[Printed], plan: Plan) -> list[Printed]:
    """Each old entry gets the content that its stored fields have in the game as it is now."""
    if all(card.content for card in cards):
        return list(cards)
    message = (
        "kitgen 1.0 made this print record, so it shows which cards' fields have changed; "
        "it cannot show a change to a layout, a back, a picture, a font or a shared value"
    )
    hint = "if you changed one of those, print all the cards once. Then, or if you did not, run: kitgen printed"
    plan.problems.note("old-record", message, Place(shown(record_path(plan.game.source, plan.game.edition.lang))), hint)
    batches: dict[str, list[Batch]] = {}
    for batch in plan.batches:
        batches.setdefault(batch.card.id or batch.card.name, []).append(batch)
    return [
        card if card.content else card._replace(back="", content=_content(card, batches.get(card.identity, []), plan))
        for card in cards
    ]


def _content(old: Printed, namesakes: list[Batch], plan: Plan) -> str:
    if not namesakes:
        return _GONE
    batch = max(namesakes, key=lambda batch: (batch.card.fields == old.fields, batch.deck_name == old.deck))
    now = batch.card.fields
    # Today's own value where it is equal, since that knows its styles and which fields its records may have.
    fields = record(
        {name: now[name] if now.get(name) == value else value for name, value in old.fields.items()}, now.known
    )
    content = plan.faces.content(Card(old.name, old.id or None, old.copies, fields), batch.deck)
    return batch.face.content if content == plan.faces.content(batch.card, batch.deck) else content or _GONE
