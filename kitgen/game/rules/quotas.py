"""Turns rules into running totals with bounds, which a search can update card by card."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import accumulate, chain
from random import Random

from kitgen.diagnostics import Invalid
from kitgen.game.model.cards import Card
from kitgen.game.model.formats import Rule
from kitgen.game.rules.measure import DeckCheck, Group, weight
from kitgen.read.source.compare import Value

# A card with no copies is drawn only where nothing else will do.
_LAST_RESORT = 1e-9


class Stuck(Exception):
    """This try at a deck cannot go on, because of these rules."""

    def __init__(self, *rules: Rule) -> None:
        self.rules = rules


@dataclass(eq=False)
class Quota:
    """One rule's total for one group. `unit` is about what one card adds, so that misses can be compared."""

    rule: Rule
    low: float
    high: float
    unit: float = 1
    total: float = 0
    holders: dict[Value, int] = field(default_factory=dict)

    @property
    def miss(self) -> float:
        gap = max(min(self.low, self.high) - self.total, self.total - self.high)
        return 0.3 + gap / self.unit if gap > 1e-7 else 0.0


# What one copy adds to a quota: an amount, or for `distinct` its values.
Effect = tuple[Quota, float, frozenset[Value]]


class Bag:
    """Cards to draw from, each as likely as its `copies` say."""

    def __init__(self, cards: Sequence[Card]) -> None:
        self.cards = cards
        self._weights = list(accumulate(card.copies or _LAST_RESORT for card in cards))

    def draw(self, rng: Random) -> Card:
        return rng.choices(self.cards, cum_weights=self._weights)[0]


class Quotas:
    """The rules as they stand for one deck so far: `check` settles their limits, and what `shares` refers to."""

    def __init__(self, rules: Sequence[Rule], check: DeckCheck, bags: dict[str, Bag]) -> None:
        self.check, self.bags = check, bags
        self._bounds: dict[Rule, tuple[float, float]] = {}
        self._quotas: dict[tuple[Rule, Group], Quota] = {}
        self._effects: dict[tuple[str, Card], list[Effect]] = {}
        self._helpers: dict[Quota, dict[str, Bag]] = {}
        self._units: dict[Rule, float] = {}
        for rule in rules:
            if rule.has_limit:
                self._add(rule)

    def __iter__(self) -> Iterator[Quota]:
        return iter(self._quotas.values())

    def _add(self, rule: Rule) -> None:
        low, _ = self._bounds[rule] = bounds(rule, self.check)
        if rule.sum:
            sizes = [size for card in self.check.index.pool.cards[:300] if (size := abs(weight(card, rule.sum)))]
            self._units[rule] = sum(sizes) / len(sizes) if sizes else 1
        for group in [()] if not rule.per else self.check.pool_groups(rule) if low > 0 else []:
            self._quota(rule, group)

    def _quota(self, rule: Rule, group: Group) -> Quota:
        if (rule, group) not in self._quotas:
            self._quotas[rule, group] = Quota(rule, *self._bounds[rule], self._units.get(rule, 1))
        return self._quotas[rule, group]

    def effects(self, section: str, card: Card) -> list[Effect]:
        found = self._effects.get((section, card))
        if found is None:
            found = self._effects[section, card] = [
                effect for rule in self._bounds if looks_at(rule, section) for effect in self._effects_on(rule, card)
            ]
        return found

    def _effects_on(self, rule: Rule, card: Card) -> Iterator[Effect]:
        if not self.check.picks(rule, card):
            return
        index = self.check.index
        amount = weight(card, rule.sum) if rule.sum else 0 if rule.distinct else 1
        values = index.held(rule.distinct)[card] if rule.distinct else frozenset()
        own = index.own_limits(rule.own_limit).get(card.name) if rule.own_limit else None
        for group in index.groups(card, rule.per) if rule.per else [()]:
            quota = self._quota(rule, group)
            if own is not None:
                quota.high = own if quota.high == self._bounds[rule][1] else min(quota.high, own)
            if amount or values:
                yield quota, amount, values

    def helpers(self, quota: Quota) -> dict[str, Bag]:
        """The cards that raise a quota's total, for each section that has some."""
        if quota not in self._helpers:
            found: dict[Quota, dict[str, list[Card]]] = {other: {} for other in self if other.rule is quota.rule}
            for section, bag in self.bags.items():
                for card in bag.cards if looks_at(quota.rule, section) else ():
                    for other, amount, values in self._effects_on(quota.rule, card):
                        if amount > 0 or values:
                            found.setdefault(other, {}).setdefault(section, []).append(card)
            self._helpers |= {one: {name: Bag(cards) for name, cards in by.items()} for one, by in found.items()}
        return self._helpers[quota]


def looks_at(rule: Rule, section: str) -> bool:
    return not rule.sections or section in rule.sections


def bounds(rule: Rule, check: DeckCheck) -> tuple[float, float]:
    try:
        return check.bounds(rule)
    except Invalid:
        raise Stuck(rule) from None


def refuses(rule: Rule, card: Card, check: DeckCheck) -> bool:
    """Whether a single copy breaks the rule."""
    if not check.picks(rule, card):
        return False
    try:
        return _is_ban(rule) or not check.allows(rule, card)
    except Invalid:
        return True


def may_refuse(rule: Rule) -> bool:
    return bool(rule.only or rule.must) or _is_ban(rule)


def _is_ban(rule: Rule) -> bool:
    return rule.max == 0 and not (rule.per or rule.sum or rule.distinct)


def narrowed(rule: Rule, check: DeckCheck, bags: dict[str, Bag], kept: Sequence[Card], rng: Random) -> dict[str, Bag]:
    """For "at most two colours", picks the colours first. Swapping one card at a time would seldom get there."""
    most = bounds(rule, check)[1]
    cards = dict.fromkeys(chain.from_iterable(bag.cards for name, bag in bags.items() if looks_at(rule, name)))
    values = check.index.held(rule.distinct)
    held = {card: values[card] for card in cards if check.picks(rule, card)}
    if most == math.inf or len(frozenset().union(*set(held.values()))) <= most:
        return bags
    chosen: frozenset[Value] = frozenset()
    bag = Bag(list(held))
    for card in (*kept, *(bag.draw(rng) for _ in range(50 + 10 * int(most)))):
        if len(more := chosen | held.get(card, frozenset())) <= most:
            chosen = more
    return {
        name: Bag([card for card in bag.cards if held.get(card, chosen) <= chosen]) if looks_at(rule, name) else bag
        for name, bag in bags.items()
    }
