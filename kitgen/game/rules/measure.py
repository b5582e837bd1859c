"""Finds where cards break one rule, as records that are worded later."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import filterfalse, product
from typing import Any

from kitgen.diagnostics import Invalid, quoted
from kitgen.game.model.cards import Card, Pool
from kitgen.game.model.decks import Entry
from kitgen.game.model.filters import Filter, values_in
from kitgen.game.model.formats import Bound, Format, Rule, read_limit
from kitgen.read.source.compare import Value, amount, comparable, is_dash, items_of, number_in
from kitgen.read.source.values import Map, ShownNumber, as_text, field_name, number, record
from kitgen.read.template.budget import WorkBudget
from kitgen.read.template.data import Blank
from kitgen.read.template.expression import Expression, is_filled

Group = tuple[Value, ...]


@dataclass(frozen=True)
class Breach:
    """Cards that `only` or `must` refuses; or, where `found` is set, a group outside its bounds."""

    entries: Sequence[Entry]
    found: float | None = None
    low: float = -math.inf
    high: float = math.inf
    group: tuple[str, ...] = ()


@dataclass
class PoolIndex:
    """What is worked out once for a pool, and serves for any number of decks."""

    pool: Pool
    values: Map
    budget: WorkBudget = field(default_factory=WorkBudget)
    _groups: dict[tuple[str, ...], dict[Card, dict[Group, tuple[str, ...]]]] = field(default_factory=dict)
    _fields: dict[Card, Map] = field(default_factory=dict)
    _limits: dict[str, dict[str, float]] = field(default_factory=dict)
    _held: dict[str, dict[Card, frozenset[Value]]] = field(default_factory=dict)

    def held(self, name: str) -> dict[Card, frozenset[Value]]:
        """Each card's values in one field."""
        if name not in self._held:
            self._held[name] = {card: values_in(card, name) for card in self.pool.cards}
        return self._held[name]

    def groups(self, card: Card, per: tuple[str, ...]) -> dict[Group, tuple[str, ...]]:
        """The groups that a card joins, each with its values as typed."""
        known = self._groups.setdefault(per, {})
        if card not in known:
            held = [[as_text(item) for item in items_of(card.fields.get(name))] for name in per]
            self.budget.grant(1)
            self.budget.spend(math.prod(map(len, held)))
            known[card] = {tuple(map(comparable, typed, per)): typed for typed in product(*held)}
        return known[card]

    def fields(self, card: Card) -> Map:
        """A card as expressions see it, where `1,500` and `$5` are numbers. `3 gold` stays text, to be searched."""
        if card not in self._fields:
            seen = self._fields[card] = record(card.fields, card.fields.known)
            for name, text in card.fields.items():
                value = comparable(text, name) if type(text) is str and number(text) is None else ""
                if (figure := number_in(value)) is not None and not any(map(str.isalpha, text)):
                    seen[name] = ShownNumber(text, figure)
        return self._fields[card]

    def own_limits(self, name: str) -> dict[str, float]:
        """Each card name's own limit: the lowest among its printings."""
        if name not in self._limits:
            found = self._limits[name] = {}
            for card in self.pool.cards:
                for value in filterfalse(is_dash, items_of(card.fields.get(name))):
                    found[card.name] = min(found.get(card.name, math.inf), read_limit(value))
        return self._limits[name]


def weight(card: Card, name: str) -> float:
    value = card.fields.get(name)
    return (amount(value) or 0) if type(value) is str else sum(amount(item) or 0 for item in items_of(value))


@dataclass
class DeckCheck:
    """One deck, to be held against rules. The pool itself is checked as a deck with no format."""

    index: PoolIndex
    entries: Sequence[Entry]
    format: Format | None
    _peers: dict[tuple[str | Filter, str], frozenset[Value]] = field(default_factory=dict)

    def peers(self, source: str | Filter, name: str) -> frozenset[Value]:
        if (source, name) not in self._peers:
            if isinstance(source, str):
                cards = [entry.card for entry in self.entries if entry.card and entry.section == source]
            else:
                cards = [entry.card for entry in self.entries if entry.card and source.matches(entry.card, self.peers)]
            self._peers[source, name] = frozenset().union(*(values_in(card, name) for card in cards))
        return self._peers[source, name]

    @cached_property
    def scope(self) -> dict[str, Any]:
        scope: dict[str, Any] = {}
        sizes = {}
        for section in self.format.sections if self.format else ():
            held = [entry for entry in self.entries if entry.section == section]
            sizes[field_name(section)] = sum(entry.copies for entry in held)
            lone = held[0].card if len({entry.card for entry in held}) == 1 else None
            scope[field_name(section)] = self.index.fields(lone) if lone else record({}, self.index.pool.known)
        return scope | {"size": sizes, "values": self.index.values}

    def picks(self, rule: Rule, card: Card) -> bool:
        if rule.where and not rule.where.matches(card, self.peers):
            return False
        return not (rule.without and rule.without.matches(card, self.peers))

    def applies(self, rule: Rule) -> bool:
        return not rule.when or any(e.card and rule.when.matches(e.card, self.peers) for e in self.entries)

    def chosen(self, rule: Rule) -> Sequence[Entry]:
        entries = [entry for entry in self.entries if entry.section in rule.sections] if rule.sections else self.entries
        if not (rule.where or rule.without):
            return entries  # A misspelt card still counts towards a plain size, or one typo would be two errors.
        return [entry for entry in entries if entry.card and self.picks(rule, entry.card)]

    def breaches(self, rule: Rule) -> Iterator[Breach]:
        if not self.applies(rule):
            return
        chosen = self.chosen(rule)
        if (rule.only or rule.must) and (refused := [e for e in chosen if e.card and not self.allows(rule, e.card)]):
            yield Breach(refused)
        if rule.has_limit:
            yield from self._out_of_bounds(rule, chosen)

    def allows(self, rule: Rule, card: Card) -> bool:
        if rule.only and not rule.only.matches(card, self.peers):
            return False
        if rule.must is None:
            return True
        self.index.budget.grant(2000)
        try:
            return is_filled(rule.must.evaluate(self.scope | {"card": self.index.fields(card)}, self.index.budget))
        except Invalid as invalid:
            raise Invalid(f"for {quoted(card.name)}, {invalid.message}", invalid.hint, invalid.code) from None

    def _bound(self, bound: Bound | None, default: float) -> float:
        if not isinstance(bound, Expression):
            return default if bound is None else bound
        self.index.budget.grant(2000)
        value = bound.evaluate(self.scope, self.index.budget)
        if isinstance(value, Blank):
            raise Invalid(f"its limit {bound.source} is blank", "fill that field in, or add | default('unlimited')")
        return read_limit(value)

    def bounds(self, rule: Rule) -> tuple[float, float]:
        low = self._bound(rule.min, -math.inf)
        return -math.inf if low == math.inf else low, self._bound(rule.max, math.inf)

    def _out_of_bounds(self, rule: Rule, chosen: Sequence[Entry]) -> Iterator[Breach]:
        low, high = self.bounds(rule)
        own = self.index.own_limits(rule.own_limit) if rule.own_limit else {}
        for typed, members in self._grouped(rule, chosen, low > 0):
            limit = (
                min((own[e.card.name] for e in members if e.card and e.card.name in own), default=high) if own else high
            )
            found = measure(rule, members)
            if not min(low, limit) <= found <= limit:
                yield Breach(members, found, min(low, limit), limit, typed)

    def pool_groups(self, rule: Rule) -> dict[Group, tuple[str, ...]]:
        """Every group that a deck could have, since a minimum holds for those that it lacks too."""
        groups: dict[Group, tuple[str, ...]] = {}
        for card in self.index.pool.cards:
            fits = not self.format or any(
                self.format.accepts(name, card) for name in rule.sections or self.format.sections
            )
            if fits and self.picks(rule, card) and not (rule.only and not rule.only.may_match(card)):
                groups |= self.index.groups(card, rule.per)
        return groups

    def _grouped(
        self, rule: Rule, chosen: Sequence[Entry], with_empty: bool
    ) -> list[tuple[tuple[str, ...], Sequence[Entry]]]:
        if not rule.per:
            return [((), chosen)]
        groups: dict[Group, tuple[tuple[str, ...], list[Entry]]] = {}
        if with_empty:
            groups = {key: (typed, []) for key, typed in self.pool_groups(rule).items()}
        for entry in chosen:
            if entry.card:
                for key, typed in self.index.groups(entry.card, rule.per).items():
                    groups.setdefault(key, (typed, []))[1].append(entry)
        return list(groups.values())


def measure(rule: Rule, entries: Sequence[Entry]) -> float:
    if rule.sum:
        return round(sum(weight(entry.card, rule.sum) * entry.copies for entry in entries if entry.card), 9)
    if rule.distinct:
        return len(frozenset().union(*(values_in(entry.card, rule.distinct) for entry in entries if entry.card)))
    return entries[0].copies if len(entries) == 1 else sum(entry.copies for entry in entries)
