"""Tells apart the cards that share a name, by the id, set, colour or other value that a list gives beside it."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from kitgen.diagnostics import Invalid, quoted
from kitgen.model.cards import Card, Pool
from kitgen.source.compare import spelling
from kitgen.source.values import as_list, as_text

# Cards that agree in these are printings of one card, and any of them will do.
_PLAYED = ("type", "cost", "text", "color")
_LONGEST_VALUE = 80

# Values that must all be a card's own, such as a set and the number in it.
Clue = tuple[str, ...]


@dataclass
class Namesakes:
    pool: Pool
    _values: dict[Card, set[tuple[str, str]]] = field(default_factory=dict)

    def of(self, card: Card) -> Sequence[Card]:
        return self._by_name[card.name]

    def has(self, card: Card, text: str) -> bool:
        """Whether one of the card's fields holds this."""
        wanted = _key(text)
        return any(value == wanted for _, value in self._own(card))

    def pick(self, card: Card, clues: Iterable[Clue]) -> tuple[Card, Invalid | None]:
        """The first card of this name that the most clues fit; and a doubt, if a different one fits as well."""
        cards = self.of(card)
        if len(cards) == 1:
            return card, None
        clues = list(clues)
        shared = set.intersection(*map(self._own, cards))
        scores = [self._score(one, clues, shared) for one in cards]
        top = max(scores)
        first, *others = (one for one, score in zip(cards, scores, strict=True) if score == top)
        if all(one.fields.get(name) == first.fields.get(name) for one in others for name in _PLAYED):
            return first, None
        message = f"{len(others) + 1} different cards are called {quoted(card.name)}, and the first is taken"
        hint = f'add the id, as in "{first.name} ({first.id})"' if first.id else "give each an id, and add it here"
        return first, Invalid(message, hint, "ambiguous-card")

    def _score(self, card: Card, clues: list[Clue], shared: set[tuple[str, str]]) -> tuple[int, ...]:
        """A cost comes last, since a number beside a name is more often a level."""
        own = self._own(card) - shared
        telling = [{value for _, value in own}, {value for name, value in own if name != "cost"}]
        fitting = [clue for clue in clues if all(self.has(card, text) for text in clue)]
        has_id = any(is_id(card, clue[-1]) for clue in fitting)
        return has_id, *(sum(not values.isdisjoint(map(_key, clue)) for clue in fitting) for values in telling)

    def _own(self, card: Card) -> set[tuple[str, str]]:
        if card not in self._values:
            texts = ((name, as_text(item)) for name, value in card.fields.items() for item in as_list(value))
            self._values[card] = {
                (name, _key(text)) for name, text in texts if name != "copies" and len(text) <= _LONGEST_VALUE
            }
        return self._values[card]

    @cached_property
    def _by_name(self) -> dict[str, list[Card]]:
        found = defaultdict(list)
        for card in self.pool.cards:
            found[card.name].append(card)
        return found


def is_id(card: Card, text: str) -> bool:
    """A short number does not count, since it is as likely to be a cost or a count."""
    return bool(card.id) and spelling(text) == spelling(card.id or "") and not (text.isdigit() and len(text) < 3)


def _key(text: str) -> str:
    return (text.lstrip("0") or "0") if text.isdecimal() else spelling(text)
