"""An edition: the cards as they print in one language. Rules and deck lists go on seeing the originals."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

from kitgen.game.model.cards import Card, Pool
from kitgen.read.source.translated import Translated
from kitgen.read.source.values import as_list, as_text


@dataclass(frozen=True, eq=False)
class Edition:
    """`lang` is empty for the original. `cards` and `pool` have each card as it prints, unless all print as they are.

    `is_own` says that the game is written in this language, and so needs no translating.
    """

    lang: str = ""
    is_own: bool = True
    cards: Mapping[Card, Card] = field(default_factory=dict)
    pool: Pool | None = None

    def card(self, card: Card) -> Card:
        """Only its `fields` differ. Its `name` stays the one by which lists and messages know it."""
        return self.cards.get(card, card)

    def name(self, card: Card) -> str:
        return as_text(self.card(card).fields.get("name")) or card.name

    def value(self, name: str, value: str) -> str:
        """What cards print where their originals have this value in the field `name`."""
        return self._values.get((name, value.casefold()), value)

    def original_name(self, name: str) -> str | None:
        return self._names.get(name.casefold())

    @cached_property
    def _values(self) -> dict[tuple[str, str], str]:
        cards = reversed(list(self.cards.values()))
        items = ((name, item) for card in cards for name, value in card.fields.items() for item in as_list(value))
        return {(name, item.original.casefold()): str(item) for name, item in items if isinstance(item, Translated)}

    @cached_property
    def _names(self) -> dict[str, str]:
        return {self.name(card).casefold(): card.id or card.name for card in reversed(list(self.cards))}
