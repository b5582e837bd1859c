"""Filters, which pick cards by their fields."""

from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass, field
from typing import Any

from kitgen.diagnostics import Place, Problems, quoted, suggest
from kitgen.model.cards import Card, Pool
from kitgen.source import keys
from kitgen.source.keys import Key
from kitgen.source.values import Map, Seq, as_list, as_text, fold, number

TEST_KEYS = {
    "min": Key(keys.numeric(), "The field is a number, and at least this."),
    "max": Key(keys.numeric(), "The field is a number, and at most this."),
    "shares": Key(keys.nested({}), "The field has a value in common with the deck's cards in this section or filter."),
    "within": Key(
        keys.nested({}), "The field has no value outside those of the deck's cards in this section or filter."
    ),
}
FILTER = keys.nested(keys.one_or_many({"type": "object"}))

Value = str | float
# The values that a field has among the deck's cards in a section, or among those that a filter picks.
Peers = Callable[["str | Filter", str], frozenset[Value]]


def comparable(item: Any) -> Value:
    value = number(item)
    return fold(as_text(item)) if value is None else value


def values_in(card: Card, field: str) -> frozenset[Value]:
    return frozenset(comparable(item) for item in as_list(card.fields.get(field)) if not isinstance(item, dict))


@dataclass(frozen=True)
class Test:
    """One way for a field to match. `value` is a plain value as typed, where "" stands for a blank field."""

    value: str | None = None
    min: float | None = None
    max: float | None = None
    shares: "str | Filter | None" = None
    within: "str | Filter | None" = None

    def passes(self, field: str, held: frozenset[Value], peers: Peers) -> bool:
        if self.value is not None:
            return comparable(self.value) in held if self.value else not held
        if (self.min is not None or self.max is not None) and not any(map(self._in_range, held)):
            return False
        if self.shares is not None and held.isdisjoint(peers(self.shares, field)):
            return False
        return self.within is None or held <= peers(self.within, field)

    def _in_range(self, value: Value) -> bool:
        if isinstance(value, str):
            return False
        return (self.min is None or value >= self.min) and (self.max is None or value <= self.max)


@dataclass(frozen=True, eq=False)
class Filter:
    """Matches where any clause does. In a clause every field must pass one of its tests."""

    clauses: tuple[dict[str, tuple[Test, ...]], ...]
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

    def sections(self) -> Iterator[str]:
        """The sections that it consults."""
        for source in self.sources:
            yield from (source,) if isinstance(source, str) else source.sections()


def _passes(card: Card, clause: dict[str, tuple[Test, ...]], peers: Peers) -> bool:
    for name, tests in clause.items():
        held = values_in(card, name)
        if not any(test.passes(name, held, peers) for test in tests):
            return False
    return True


@dataclass(frozen=True)
class FilterReader:
    pool: Pool
    sections: Collection[str]
    problems: Problems

    def read(self, value: Any, place: Place) -> Filter:
        clauses = []
        for entries in as_list(value):
            if isinstance(entries, Map):
                clauses.append(self._clause(entries))
            else:
                message = f"a filter names a field and its value, and this is {keys.describe(entries)}"
                self.problems.error("bad-value", message, place, f"write it as {{type: {as_text(entries)[:30]}}}")
        tests = [test for clause in clauses for tests in clause.values() for test in tests]
        return Filter(tuple(clauses), tuple(source for t in tests for source in (t.shares, t.within) if source))

    def section(self, name: str, place: Place) -> str:
        if name not in self.sections:
            hint = suggest(name, self.sections) or "rules for the pool have no sections"
            self.problems.error("unknown-section", f"there is no section {quoted(name)}", place, hint)
        return name

    def _clause(self, entries: Map) -> dict[str, tuple[Test, ...]]:
        clause = {}
        for key, wanted in entries.items():
            with self.problems.catching(entries.key_place(key)):
                name = self.pool.field(key)
                items = enumerate(wanted) if isinstance(wanted, Seq) else [(None, wanted)]
                places = [(item, entries.place(key) if i is None else wanted.place(i)) for i, item in items]
                clause[name] = tuple(self._test(name, item, place) for item, place in places)
        return clause

    def _test(self, name: str, item: Any, place: Place) -> Test:
        if isinstance(item, str):
            held = self.pool.values_of(name)
            if item and fold(item) not in held and comparable(item) not in map(comparable, held.values()):
                in_cell = any(fold(item) in map(fold, value.replace(";", ",").split(",")) for value in held.values())
                hint = f'declare "{name}: list" under fields:' if in_cell else suggest(item, held.values())
                self.problems.warn("unknown-value", f"no card has the {name} {quoted(item)}", place, hint)
            return Test(item)
        given = keys.read_keys(item, TEST_KEYS, "a comparison", place, self.problems)
        for key in {"shares", "within"}.intersection(given):
            source = given[key]
            given[key] = self.section(source, item.place(key)) if isinstance(source, str) else self.read(source, place)
        return Test(**given)
