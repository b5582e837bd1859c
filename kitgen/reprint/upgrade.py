"""Reads what kitgen 1.0 recorded in today's terms. Its marks followed measured positions, but it stored the fields."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from kitgen.diagnostics import Place, listing, quoted
from kitgen.kit.plan import Batch, Plan
from kitgen.layout.stock import type_family
from kitgen.model.cards import Card
from kitgen.reprint.corrections import as_read_today, was_misprinted
from kitgen.reprint.record import Printed, Record, record_path
from kitgen.source.files import shown
from kitgen.source.values import as_text, record

# The content of a card that the game no longer has. No digest equals it.
_GONE = "gone"
_MOST_NAMED = 200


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
    result, misprinted = [], {}
    for card in cards:
        if not card.content:
            today = _likeliest(card, batches.get(card.identity, []))
            content = _content(card, today, plan) if today else _GONE
            if today and content == today.face.content and _is_misprinted(card, today, plan):
                misprinted[card.name] = today.card
            card = card._replace(back="", content=content)
        result.append(card)
    _name_misprinted(list(misprinted.values()), plan)
    return result


def _likeliest(old: Printed, namesakes: list[Batch]) -> Batch | None:
    def likeness(batch: Batch) -> tuple[bool, bool]:
        return as_read_today(old.fields, batch.card.fields) == batch.card.fields, batch.deck_name == old.deck

    return max(namesakes, key=likeness) if namesakes[1:] else next(iter(namesakes), None)


def _content(old: Printed, batch: Batch, plan: Plan) -> str:
    fields = as_read_today(old.fields, batch.card.fields)
    content = plan.faces.content(Card(old.name, old.id or None, old.copies, fields), batch.deck)
    return batch.face.content if content == plan.faces.content(batch.card, batch.deck) else content or _GONE


def _is_misprinted(old: Printed, batch: Batch, plan: Plan) -> bool:
    """A field that its layout does not print does not count."""
    now = batch.card.fields
    if not (names := was_misprinted(old.fields, now)):
        return False
    # Where the text is the same, it is its style or the word False that was lost.
    other = {name: "" if old.fields[name] == now[name] else old.fields[name] for name in names}
    return plan.faces.content(
        replace(batch.card, fields=record(now | other, now.known)), batch.deck
    ) != plan.faces.content(batch.card, batch.deck)


def _name_misprinted(cards: list[Card], plan: Plan) -> None:
    if cards:
        names = listing((quoted(card.name) for card in cards), most=_MOST_NAMED)
        message = f"kitgen 1.0 misprinted a number, a style or the word False on {names}"
        hint = "they count as unchanged; to replace them, build without --changed. Either way, run: kitgen printed"
        plan.problems.warn("old-misprint", message, cards[0].place, hint)
