"""Filters, which pick cards by their fields."""

from collections import Counter
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass, field

from kitgen.diagnostics import Invalid, Place
from kitgen.game.model.cards import Card, Pool
from kitgen.read.source.compare import LABELS, HeldValues, Value, amount, comparable, items_of, number_in, spelling
from kitgen.read.source.near_values import has_words, listed_in
from kitgen.read.source.values import as_text

# The values that a field has among the deck's cards in a section, or among those that a filter picks.
Peers = Callable[["str | Filter", str], frozenset[Value]]


def values_in(card: Card, field: str) -> frozenset[Value]:
    value = card.fields.get(field)
    if value and type(value) is str:
        return frozenset((comparable(value, field),))
    return frozenset(comparable(item, field) for item in items_of(value) if not isinstance(item, dict))


def texts_in(card: Card, field: str) -> list[str]:
    value = card.fields.get(field)
    if value is None or type(value) is str:
        return [value] if value else []
    return [item if type(item) is str else as_text(item) for item in items_of(value)]


@dataclass(frozen=True)
class PoolValues:
    """The values that the cards hold in each field, and the language that they are typed in."""

    pool: Pool
    language: str
    _held: dict[str, HeldValues] = field(default_factory=dict)
    _items: dict[str, Counter[str]] = field(default_factory=dict)

    def __getitem__(self, name: str) -> HeldValues:
        if name not in self._held:
            self._held[name] = HeldValues([text for card in self.pool.cards for text in texts_in(card, name)], name)
        return self._held[name]

    @property
    def asked_for(self) -> Collection[str]:
        """The fields that the rules so far have read."""
        return self._held.keys()

    def item_counts(self, name: str) -> Counter[str]:
        """How many cards have each spelling, where a cell such as `Fire, Water` has two."""
        if name not in self._items:
            found = self._items[name] = Counter()
            for text, cards in self[name].counts.items():
                found.update(dict.fromkeys(listed_in(text) or [spelling(text)], cards))
        return self._items[name]

    def label(self, name: str) -> str:
        """`name` or `id`, if the field is that: its column may have another header."""
        if name not in self.pool.twins:
            return name if name in LABELS else ""
        cards = [card.fields for card in self.pool.cards if name in card.fields]
        return next((label for label in LABELS if all(card[name] == card.get(label) for card in cards)), "")


@dataclass(frozen=True)
class Test:
    """One way for a field to match.

    `value` is a plain value as typed, where "" stands for a blank field. `means` holds the pool's values that it means.
    `ends` are a range's limits as typed.
    """

    value: str | None = None
    min: float | None = None
    max: float | None = None
    shares: "str | Filter | None" = None
    within: "str | Filter | None" = None
    means: frozenset[Value] = frozenset()
    among_others: bool = False
    ends: tuple[str, ...] = ()
    place: Place | None = None

    def passes(self, field: str, held: frozenset[Value], peers: Peers) -> bool:
        if self.value is not None:
            return not held.isdisjoint(self.means) if self.value else not held
        if (self.min is not None or self.max is not None) and not any(map(self._in_range, held)):
            return False
        if self.shares is not None and held.isdisjoint(peers(self.shares, field)):
            return False
        return self.within is None or held <= peers(self.within, field)

    def _in_range(self, value: Value) -> bool:
        found = amount(value) if isinstance(value, str) else number_in(value)
        return found is not None and (self.min is None or found >= self.min) and (self.max is None or found <= self.max)


Clause = dict[str, tuple[Test, ...]]


def value_test(held: PoolValues, field: str, value: str, place: Place | None, among_others: bool = False) -> Test:
    meant = [t for t in held[field].texts if has_words(t, value)] if among_others else held[field].same_as(value)
    means = frozenset(comparable(text, field) for text in meant)
    return Test(value, means=means, among_others=among_others, place=place)


def range_test(low: str, high: str, place: Place | None) -> Test:
    """A blank end is open."""
    test = Test(min=amount(low), max=amount(high), ends=tuple(filter(None, (low, high))), place=place)
    if test.min is not None and test.max is not None and test.min > test.max:
        raise Invalid(f"no number is from {low} to {high}", "give the lower number first, as the min")
    return test


@dataclass(frozen=True, eq=False)
class Filter:
    """Matches where any clause does. In a clause every field must pass one of its tests."""

    clauses: tuple[Clause, ...]
    sources: tuple["str | Filter", ...]
    _verdicts: dict[Card, bool] = field(default_factory=dict)

    def matches(self, card: Card, peers: Peers = lambda source, field: frozenset()) -> bool:
        verdict = self._verdicts.get(card)
        if verdict is None:
            verdict = any(_passes(card, clause, peers) for clause in self.clauses)
            if not self.sources:
                self._verdicts[card] = verdict
        return verdict

    def may_match(self, card: Card) -> bool:
        """Whether the card matches in some deck: tests that depend on the deck are taken to pass."""
        if not self.sources:
            return self.matches(card)
        fixed = ({f: ts for f, ts in c.items() if not any(t.shares or t.within for t in ts)} for c in self.clauses)
        return any(_passes(card, clause, lambda source, field: frozenset()) for clause in fixed)

    def surely_matches(self, card: Card) -> bool:
        """Whether the card matches in every deck."""
        fixed = ({f: tuple(t for t in ts if not (t.shares or t.within)) for f, ts in c.items()} for c in self.clauses)
        return any(_passes(card, clause, lambda source, field: frozenset()) for clause in fixed)

    def sections(self) -> Iterator[str]:
        """The sections that it consults."""
        for source in self.sources:
            yield from (source,) if isinstance(source, str) else source.sections()


def _passes(card: Card, clause: Clause, peers: Peers) -> bool:
    for name, tests in clause.items():
        held = values_in(card, name)
        if not any(test.passes(name, held, peers) for test in tests):
            return False
    return True
