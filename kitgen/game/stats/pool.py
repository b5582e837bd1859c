"""The statistics of a card pool: what it is made of, its cost curve, and the cards that stand out."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from kitgen.diagnostics import Problems, counted, quoted
from kitgen.game.model.cards import Card
from kitgen.game.model.game import Game
from kitgen.game.stats.beaten import Beaten, beaten
from kitgen.game.stats.fields import Fields, curve_cells, read_cost, sort_fields
from kitgen.game.stats.trends import BEST_CARDS, Outlier, Trend, strongest_first, trends
from kitgen.read.source.compare import is_dash, spelling
from kitgen.read.source.values import as_list, as_text

KEYWORDS = "keywords"
# From the keywords and the cards' names, it makes what finds the keywords in a text.
KeywordFinder = Callable[[Iterable[str], Iterable[str]], Callable[[str], list[str]]]
_MOST_KINDS = 12
_LONGEST_KIND = 40
_SHORT_RUN = 16


class Count(NamedTuple):
    """`copies` are those that a kit prints."""

    value: str
    cards: int
    copies: int


class Step(NamedTuple):
    cost: float
    cards: int
    copies: int


@dataclass(frozen=True)
class PoolStats:
    """`counts` has the values of each field that sorts the cards, the commonest first."""

    cards: int
    copies: int
    counts: dict[str, list[Count]]
    cost: str
    curve: list[Step]
    trends: list[Trend]
    beaten: list[Beaten]

    @property
    def mean_cost(self) -> float:
        return sum(step.cost * step.cards for step in self.curve) / sum(step.cards for step in self.curve)

    @property
    def outliers(self) -> list[Outlier]:
        """Each card once, for the figure in which it stands out most. Those that give too much come first."""
        return _each_once(one for trend in self.trends for one in trend.outliers)

    @property
    def best(self) -> list[Outlier]:
        """The cards that give most for their cost, whether or not they are outliers."""
        return _each_once(one for trend in self.trends for one in trend.best)[:BEST_CARDS]


def _each_once(outliers: Iterable[Outlier]) -> list[Outlier]:
    found: dict[Card, Outlier] = {}
    for outlier in sorted(outliers, key=strongest_first):
        found.setdefault(outlier.card, outlier)
    return list(found.values())


def pool_stats(game: Game, finder: KeywordFinder, problems: Problems) -> PoolStats:
    """The `finder` is that of card text, so that a keyword counts where it is printed as one."""
    cards = [card for card in game.cards if not card.is_blank]
    in_decks = sum((deck.counts() for deck in game.decks), Counter[Card]())
    copies = {card: in_decks.get(card, card.copies) for card in game.cards}
    fields, types = sort_fields(game, cards), _types(game)
    keywords_in = finder(game.keywords, [card.name for card in cards])

    def keywords_of(card: Card) -> Iterator[str]:
        texts = (text for name in fields.traits for text in _texts(card.fields.get(name)))
        yield from keywords_in("\n".join(texts))
        yield from _items(card, KEYWORDS)

    counts = {
        "type": _counts(copies, lambda card: [types[card]]),
        KEYWORDS: _counts(copies, keywords_of, game.keywords),
    }
    for name in dict.fromkeys((game.odds["by"], *fields.traits)):
        if name not in counts and (name == game.odds["by"] or _sorts_cards(name, cards, types)):
            counts[name] = _counts(copies, partial(_items, field=name))
    _note_left_out(cards, fields, problems)
    return PoolStats(
        cards=len(game.cards),
        copies=sum(copies.values()),
        counts={name: rows for name, rows in counts.items() if rows},
        cost=fields.cost,
        curve=_curve(copies, fields),
        trends=trends(fields, types),
        beaten=beaten(cards, fields, types, problems),
    )


def _note_left_out(cards: Sequence[Card], fields: Fields, problems: Problems) -> None:
    """Says where the curve and the outliers rest on less than the cards say."""

    def note(field: str, cells: Sequence[tuple[Card, str]], reason: str, hint: str) -> None:
        if cells:
            (card, text), count = cells[0], counted(len({card for card, _ in cells}), "card")
            message = f"the figures leave out {count} whose {field.replace('_', ' ')} {reason}"
            place = card.fields.place(field.partition(".")[0])
            problems.note("unclear-number", f"{message}, such as {quoted(card.name)} with {quoted(text)}", place, hint)

    costs = [(card, text) for card in cards for text in curve_cells(card, fields.cost) if not is_dash(text)]
    hint = "to count them, add a column of numbers, and name it in game.yaml, as in odds: {curve: total}"
    note(fields.cost, [cell for cell in costs if read_cost(cell[1]) is None], "is not one number", hint)
    for field, unfit in fields.unfit.items():
        cells = [
            (card, text) for card in (cards if unfit else ()) for text in curve_cells(card, field) if text in unfit
        ]
        hint = 'use one unit in a field; for a number such as 1.500, add a line such as "language: de" to game.yaml'
        note(field, cells, "has another unit, or two readings", hint)


def _types(game: Game) -> dict[Card, str]:
    """`Creature - Beast` and `Creature - Wizard` are one type, and so are `Unit` and `unit`."""
    names = {card: re.split(r"\s[-–—]\s", as_text(card.fields.get("type")))[0].strip() for card in game.cards}
    first = {spelling(name): name for name in reversed(names.values())}
    return {card: first[spelling(name)] for card, name in names.items()}


def _texts(value: object) -> Iterator[str]:
    for item in as_list(list(value.values()) if isinstance(value, dict) else value):
        yield from (item,) if isinstance(item, str) else _texts(item)


def _items(card: Card, field: str) -> list[str]:
    return [str(item) for item in as_list(card.fields.get(field)) if isinstance(item, str)]


def _sorts_cards(field: str, cards: Sequence[Card], types: dict[Card, str]) -> bool:
    """A list of short words, or a field with a few short values that cards share, and that the type does not settle."""
    values = Counter(item for card in cards for item in _items(card, field))
    if field == "text" or not values or any(len(value) > _LONGEST_KIND or value[:1] == "#" for value in values):
        return False
    is_list = any(isinstance(card.fields.get(field), list) for card in cards)
    kinds = {(types[card], item) for card in cards for item in _items(card, field)}
    is_news = len(kinds) > len({kind for kind, _ in kinds}) or len(values) < len(kinds)
    return is_list or (is_news and 2 <= len(values) <= min(_MOST_KINDS, values.total() / 2))


def _counts(copies: dict[Card, int], values: Callable[[Card], Iterable[str]], known: Iterable[str] = ()) -> list[Count]:
    """Values that are `known` are listed even where no card has them."""
    rows = {spelling(value): Count(value, 0, 0) for value in known}
    for card, count in copies.items():
        for key, value in {spelling(value): value for value in values(card) if value}.items():
            row = rows.get(key) or Count(value, 0, 0)
            rows[key] = Count(row.value, row.cards + 1, row.copies + count)
    return sorted(rows.values(), key=lambda row: -row.cards)


def _curve(copies: dict[Card, int], fields: Fields) -> list[Step]:
    """The gaps in a short run of whole numbers are filled, since a missing cost is news."""
    cards, printed = Counter[float](), Counter[float]()
    for card, count in copies.items():
        for text in curve_cells(card, fields.cost):
            if (cost := read_cost(text)) is not None and text not in fields.unfit[fields.cost]:
                cards[cost] += 1
                printed[cost] += count
    costs = sorted(cards)
    if costs and all(cost % 1 == 0 for cost in costs) and costs[-1] - costs[0] < _SHORT_RUN:
        costs = list(range(int(costs[0]), int(costs[-1]) + 1))
    return [Step(cost, cards[cost], printed[cost]) for cost in costs]
