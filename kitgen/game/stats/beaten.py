"""Finds the cards that another beats: it does the same, is no worse in any figure, and is better in one."""

import operator
from collections.abc import Hashable, Mapping, Sequence
from typing import NamedTuple

from kitgen import limits
from kitgen.diagnostics import Problems
from kitgen.game.model.cards import Card
from kitgen.game.stats.fields import Fields, is_price
from kitgen.read.source.compare import spelling
from kitgen.read.source.values import as_text


class Difference(NamedTuple):
    field: str
    worse: float
    better: float


class Beaten(NamedTuple):
    card: Card
    by: Card
    differences: tuple[Difference, ...]


def _does(card: Card, fields: Fields, numbers: Mapping[str, Mapping[Card, float]], kind: str) -> Hashable:
    """All but its numbers. A card that names itself does the same as another that names itself."""

    def said(name: str) -> Hashable:
        value = card.fields.get(name)
        if isinstance(value, list) and name != "text":
            return frozenset(spelling(as_text(item)) for item in value) or ""
        text = as_text(value)
        if name == "color" and text.startswith("#"):
            return ""
        return spelling(text.replace(card.name, "~") if name == "text" else text)

    traits = (kind if name == "type" else said(name) for name in fields.traits)
    curve = "" if fields.cost_is_paid else said(fields.cost)
    return (*traits, curve, *(None if card in values else said(name) for name, values in numbers.items()))


def beaten(cards: Sequence[Card], fields: Fields, types: Mapping[Card, str], problems: Problems) -> list[Beaten]:
    numbers = ({fields.cost: fields.costs} if fields.cost_is_paid else {}) | fields.figures
    groups: dict[Hashable, list[Card]] = {}
    for card in cards:
        groups.setdefault(_does(card, fields, numbers, types[card]), []).append(card)
    found, work = list[Beaten](), 0
    for group in (group for group in groups.values() if group[1:]):
        signs = {n: -1 if n == fields.cost or is_price(n) else 1 for n in numbers if group[0] in numbers[n]}
        merits = {card: tuple(sign * numbers[name][card] for name, sign in signs.items()) for card in group}
        best: dict[tuple[float, ...], Card] = {}
        for card in sorted(group, key=merits.__getitem__, reverse=True):  # No card can beat one that is before it.
            own = merits[card]
            if own in best:
                continue
            if (work := work + len(best)) > limits.CARD_COMPARISONS:
                message = f"kitgen stops looking for beaten cards at the limit of {limits.CARD_COMPARISONS:,} tries"
                problems.warn("limit", message, card.place, "look at fewer cards at a time")
                return found
            if by := next((other for merit, other in best.items() if all(map(operator.ge, merit, own))), None):
                pairs = (Difference(name, numbers[name][card], numbers[name][by]) for name in signs)
                found.append(Beaten(card, by, tuple(pair for pair in pairs if pair.worse != pair.better)))
            else:
                best[own] = card
    return sorted(found, key=lambda one: one.card.place)
