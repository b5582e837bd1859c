"""Reads one row of a table, or the like of it in another format, as a card and its count."""

from kitgen.diagnostics import Invalid, quoted
from kitgen.game.decklists.card_finder import CardFinder
from kitgen.game.decklists.card_line import LIKELY_COUNT, CardLine, no_card
from kitgen.game.decklists.namesakes import holds, pick
from kitgen.game.model.listed_deck import Item
from kitgen.read.source.keys import read_copies
from kitgen.read.tables.columns import role_of


def read_record(item: Item, lines: CardFinder, others_have_counts: bool) -> CardLine:
    try:
        copies = read_copies(item.copies.strip() or "1")
    except Invalid as invalid:
        return CardLine(lines.pool.find(item.text), 1, error=invalid)
    by_id, card = lines.pool.find(item.id) if item.id else None, lines.pool.find(item.text)
    error = None
    if by_id and by_id.id == item.id:
        if card and card.name != by_id.name:
            message = f"{quoted(item.id)} is the id of {quoted(by_id.name)}, not of {quoted(item.text)}"
            error = Invalid(message, "fix the id or the name", "unclear-line")
        card = by_id
    elif card is None:
        return no_card(lines.pool, item.text, copies)
    elif card.id != item.text:
        card, error = pick(lines.pool.names.namesakes(card), ((value,) for _, value in item.details))
    if item.has_blank_count and others_have_counts:
        message = f"the count of {quoted(item.text)} is blank"
        error = Invalid(message, "write its count, or 0 to leave it out", "unclear-line")
    for key, value in item.details:
        is_small = value.isdecimal() and len(value) < 3 and int(value) <= LIKELY_COUNT
        may_count = role_of(key) == "copies" or not key or not item.copies
        if is_small and may_count and int(value) != copies and not holds(card, value):
            message = f"the {value} under {quoted(key) if key else 'no header'} may be a count"
            error = Invalid(message, 'the copies belong under "count", and only there', "unclear-line")
    return CardLine(card, copies, error=error)
