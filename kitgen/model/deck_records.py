"""Reads one row of a table, or the like of it in another format, as a card and its count."""

from collections.abc import Iterator

from kitgen.diagnostics import Invalid, quoted
from kitgen.model.cards import Card
from kitgen.model.deck_namesakes import Namesakes
from kitgen.source.decks.deck_file import Item
from kitgen.source.decks.line_count import LIKELY_COUNT
from kitgen.source.keys import read_copies
from kitgen.source.tables.columns import role_of


def record_card(item: Item, namesakes: Namesakes) -> tuple[Card | None, list[Invalid]]:
    """The card, and what there is to warn of."""
    by_id, card = namesakes.pool.find(item.id) if item.id else None, namesakes.pool.find(item.text)
    doubt = None
    if by_id and by_id.id == item.id:
        if card and card.name != by_id.name:
            message = f"{quoted(item.id)} is the id of {quoted(by_id.name)}, which is taken for {quoted(item.text)}"
            doubt = Invalid(message, "fix the id or the name", "unclear-line")
        card = by_id
    elif card and card.id != item.text:
        card, doubt = namesakes.pick(card, ((value,) for _, value in item.details))
    return card, [*filter(None, [doubt]), *(_unread_counts(item, card, namesakes) if card else ())]


def _unread_counts(item: Item, card: Card, namesakes: Namesakes) -> Iterator[Invalid]:
    for key, value in item.details:
        is_small = value.isdecimal() and len(value) < 3 and int(value) <= LIKELY_COUNT
        may_count = role_of(key) == "copies" or not key or not item.copies
        if is_small and may_count and value != (item.copies or "1") and not namesakes.has(card, value):
            message = f"the numbers under {quoted(key)} are not read" if key else "a cell with no header is not read"
            yield Invalid(message, 'the copies belong under "count", and only there', "unclear-line")


def record_copies(item: Item) -> int:
    return read_copies(item.copies.strip() or "1")
