"""Tells apart the cards that share a name, by the id, set, colour or other value that a list gives beside it."""

from collections.abc import Iterable, Sequence

from kitgen.diagnostics import Invalid, listing, quoted
from kitgen.game.decklists.words import words
from kitgen.game.model.cards import Card
from kitgen.read.source.compare import spelling
from kitgen.read.source.values import as_list, as_text

_LONGEST_VALUE = 80

# Values that must all be a card's own, such as a set and the number in it.
Clue = tuple[str, ...]


def is_id(card: Card, text: str) -> bool:
    """A short number does not count, since it is as likely to be a cost or a count."""
    return bool(card.id) and spelling(text) == spelling(card.id or "") and not (text.isdigit() and len(text) < 3)


def holds(card: Card, text: str) -> bool:
    """Whether one of the card's fields has this value."""
    return _key(text) in {value for _, value in _values(card)}


def are_one_card(cards: Sequence[Card]) -> bool:
    """Whether they are printings of one card, so that any of them will do."""
    return all(_played(card) == _played(cards[0]) for card in cards[1:])


def pick(cards: Sequence[Card], clues: Iterable[Clue]) -> tuple[Card, Invalid | None]:
    """The first card that the most clues fit; and an error, if a different one fits as well."""
    if len(cards) == 1:
        return cards[0], None
    keys, values = [set(map(_key, clue)) for clue in clues], {card: _values(card) for card in cards}
    shared = set.intersection(*values.values())
    scores = {}
    for card in cards:
        own, telling = ({value for _, value in pairs} for pairs in (values[card], values[card] - shared))
        fitting = [clue for clue in keys if clue <= own and clue & telling]
        scores[card] = any(is_id(card, text) for clue in fitting for text in clue), len(fitting)
    top = max(scores.values())
    best = [card for card in cards if scores[card] == top]
    if are_one_card(best):
        return best[0], None
    message = f"{len(best)} different cards are called {quoted(best[0].name)}: which one is meant?"
    if all(card.id for card in best):
        hint = f"write {listing((quoted(f'{card.name} ({card.id})') for card in best), 'or', 4)}"
    else:
        hint = f"rename one, or give each an id and add it here; they are at {listing(card.place for card in best)}"
    return best[0], Invalid(message, hint, "ambiguous-card")


def _played(card: Card) -> dict[str, str]:
    fields = ((name, value) for name, value in card.fields.items() if words("printing").isdisjoint(name.split("_")))
    return {name: spelling(as_text(value)) for name, value in fields if value != ""}


def _values(card: Card) -> set[tuple[str, str]]:
    texts = ((name, as_text(item)) for name, value in card.fields.items() for item in as_list(value))
    return {(name, _key(text)) for name, text in texts if name != "copies" and len(text) <= _LONGEST_VALUE}


def _key(text: str) -> str:
    return (text.lstrip("0") or "0") if text.isdecimal() else spelling(text)
