"""Tells which fields of a pool are its cost, its figures, and the rest of what a card does."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from kitgen.game.model.cards import BUILT_IN, Card
from kitgen.game.model.columns import Columns, column_words
from kitgen.game.model.game import Game
from kitgen.game.model.numbers import unfit_to_chart
from kitgen.read.source.compare import amount
from kitgen.read.source.values import as_list, as_text
from kitgen.read.tables.columns import ROLES, role_of

_PRICES = frozenset((*ROLES["cost"], *column_words("prices"))) - {"mana"}
_SYMBOL = re.compile(r"\{([^{}]+)\}")
_SHORTHAND = re.compile(r"([0-9]{0,2})([WUBRGC]{1,12})")
FEWEST_CARDS = 5


@dataclass(frozen=True)
class Fields:
    """`costs` and each of the `figures` hold the cards that have a number there. `traits` are the other fields.

    `unfit` has each field's numbers that are left out, since they have another unit or two readings.
    """

    cost: str
    costs: dict[Card, float]
    figures: dict[str, dict[Card, float]]
    traits: tuple[str, ...]
    unfit: dict[str, set[str]]

    @property
    def cost_is_paid(self) -> bool:
        """A curve may also run along a field such as the level, where less is not plainly better."""
        is_currency = any(word in column_words("currencies") for word in self.cost.split("_"))
        return is_price(self.cost) or role_of(self.cost) == "cost" or is_currency


def is_price(field: str) -> bool:
    """Whether less is better."""
    return not _PRICES.isdisjoint(field.split("_"))


def read_cost(value: object) -> float | None:
    """A number, or symbols that each count 1: `{2}{fire}{fire}` and `2RR` are 4. With an X it has no size."""
    if isinstance(value, list | dict):
        return None
    if (plain := amount(value)) is not None:
        return plain
    text = as_text(value).replace(" ", "")
    if text.casefold() in column_words("free"):
        return 0
    if short := _SHORTHAND.fullmatch(text):
        return int(short[1] or 0) + len(short[2])
    symbols, rest = _SYMBOL.findall(text), _SYMBOL.sub("", text)
    if not symbols or "X" in map(str.upper, symbols) or (rest and amount(rest) is None):
        return None
    if rest and len(symbols) == 1 and len(symbols[0]) > 1:  # `3 {gold}` names its unit.
        return amount(rest)
    return (amount(rest) or 0) + sum(1 if (n := amount(symbol)) is None else n for symbol in symbols)


def curve_cells(card: Card, field: str) -> list[str]:
    """A field such as `actions.cost` has a value for each record in a list."""
    outer, _, inner = field.partition(".")
    items = (item.get(inner) if isinstance(item, dict) else item for item in as_list(card.fields.get(outer)))
    return [item for item in items if isinstance(item, str)]


def sort_fields(game: Game, cards: Sequence[Card]) -> Fields:
    cost = game.odds["curve"]
    unfit = {cost: unfit_to_chart([(card, text) for card in cards for text in curve_cells(card, cost)])}
    costs = {card: value for card in cards if (value := read_cost(card.fields.get(cost))) is not None}
    costs = {card: value for card, value in costs.items() if card.fields[cost] not in unfit[cost]}
    in_symbols = {card: value for card, value in costs.items() if amount(card.fields[cost]) is None}
    figures, traits, columns = {}, [], Columns(game)
    for name in game.pool.labels:
        if name in (*BUILT_IN, *game.pool.twins, *game.pool.hidden, cost) or not columns.affects_play(name):
            continue
        filled = {card: value for card in cards if (value := card.fields.get(name, "")) not in ("", [])}
        numbers = {card: n for card, v in filled.items() if isinstance(v, str) and (n := amount(v)) is not None}
        if _repeats_the_cost(numbers, in_symbols):
            continue
        if numbers and columns.holds_amounts(name):
            unfit[name] = unfit_to_chart([(card, filled[card]) for card in numbers])
            figures[name] = {card: n for card, n in numbers.items() if filled[card] not in unfit[name]}
        elif filled:
            traits.append(name)
    return Fields(cost, costs, figures, tuple(traits), unfit)


def _repeats_the_cost(numbers: dict[Card, float], costs: dict[Card, float]) -> bool:
    """A column that sums up the cost's symbols."""
    both = [card for card in numbers if card in costs]
    return len(both) >= FEWEST_CARDS and sum(numbers[card] == costs[card] for card in both) > 0.9 * len(both)
