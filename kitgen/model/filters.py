"""Filters, which pick cards by their fields."""

from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any

from kitgen.diagnostics import Place, Problem, Problems, counted, listing, quoted, suggest
from kitgen.model.cards import Card, Pool
from kitgen.model.number_doubts import number_doubts
from kitgen.source import keys
from kitgen.source.compare import LABELS, HeldValues, Value, amount, comparable, items_of, number_in
from kitgen.source.keys import Key, Kind
from kitgen.source.values import Map, Seq, as_list, as_text, fold

_NUMBER = keys.numeric()
_END = Kind(lambda value: _NUMBER.read(value) if (found := amount(value)) is None else found, _NUMBER.schema)
TEST_KEYS = {
    "min": Key(_END, "The field is a number, and at least this."),
    "max": Key(_END, "The field is a number, and at most this."),
    "shares": Key(keys.nested({}), "The field has a value in common with the deck's cards in this section or filter."),
    "within": Key(
        keys.nested({}), "The field has no value outside those of the deck's cards in this section or filter."
    ),
}
FILTER = keys.nested(keys.one_or_many({"type": "object"}))

# The values that a field has among the deck's cards in a section, or among those that a filter picks.
Peers = Callable[["str | Filter", str], frozenset[Value]]


def values_in(card: Card, field: str) -> frozenset[Value]:
    value = card.fields.get(field)
    if value and type(value) is str:
        return frozenset((comparable(value, field),))
    return frozenset(comparable(item, field) for item in items_of(value) if not isinstance(item, dict))


@dataclass(frozen=True)
class Test:
    """One way for a field to match.

    `value` is a plain value as typed, where "" stands for a blank field. `means` holds the pool's values that it means.
    """

    value: str | None = None
    min: float | None = None
    max: float | None = None
    shares: "str | Filter | None" = None
    within: "str | Filter | None" = None
    means: frozenset[Value] = frozenset()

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


def value_test(value: str, field: str, meant: Iterable[str]) -> Test:
    return Test(value, means=frozenset(comparable(text, field) for text in meant))


def held_values(pool: Pool, field: str) -> HeldValues:
    items = (item for card in pool.cards for item in items_of(card.fields.get(field)) if not isinstance(item, dict))
    return HeldValues(map(as_text, items), field)


def unread_by_range(cards: Iterable[Card], field: str, known: Collection[Value] = ()) -> Problem | None:
    """A warning for the filled values that are no numbers, but for those that the filter names beside its range."""
    unread = [
        (card, as_text(item))
        for card in cards
        for item in as_list(card.fields.get(field))
        if amount(item) is None and comparable(item, field) not in known
    ]
    if not unread:
        return None
    (card, value), more = unread[0], len({card for card, _ in unread}) - 1
    message = f"the {field} of {quoted(card.name)} is {quoted(value)}, which is no number and so is in no range"
    related = tuple((other.fields.place(field), f"{other.name}: {text}") for other, text in unread[1:6])
    hint = f"write a number; or list {quoted(value)} beside the range, if it should match"
    message += f"; so it is with {counted(more, 'more card')}" if more else ""
    return Problem("warning", "not-a-number", message, card.fields.place(field), hint, card.name, related)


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


def _cell_with(item: str, cells: Iterable[str], named: Collection[str]) -> str | None:
    """A cell such as `Fire, Water`, which holds the item among others."""
    lists = (cell for cell in cells if ("," in cell or ";" in cell) and cell not in named and amount(cell) is None)
    return next((cell for cell in lists if fold(item) in map(fold, cell.replace(";", ",").split(","))), None)


@dataclass(frozen=True)
class FilterReader:
    pool: Pool
    sections: Collection[str]
    problems: Problems
    _held: dict[str, HeldValues] = field(default_factory=dict)

    def read(self, value: object, place: Place, permits: bool = False) -> Filter:
        """A filter that `permits` cards never takes `A` for `A-`. One that may ban them does, if no card has `A`."""
        clauses = []
        for entries in as_list(value):
            if isinstance(entries, Map):
                clauses.append(self._clause(entries, permits))
            else:
                message = f"a filter names a field and its value, and this is {keys.describe(entries)}"
                self.problems.error("bad-value", message, place, f"write it as {{type: {as_text(entries)[:30]}}}")
        for clause in clauses:
            self._check_ranges(clause, clauses)
        tests = [test for clause in clauses for tests in clause.values() for test in tests]
        return Filter(tuple(clauses), tuple(source for t in tests for source in (t.shares, t.within) if source))

    def section(self, name: str, place: Place) -> str:
        if name not in self.sections:
            hint = suggest(name, self.sections) or "rules for the pool have no sections"
            self.problems.error("unknown-section", f"there is no section {quoted(name)}", place, hint)
        return name

    def _clause(self, entries: Map, permits: bool) -> dict[str, tuple[Test, ...]]:
        clause = {}
        for key, wanted in entries.items():
            with self.problems.catching(entries.key_place(key)):
                name = self.pool.field(key)
                items = enumerate(wanted) if isinstance(wanted, Seq) else [(None, wanted)]
                places = [(item, entries.place(key) if i is None else wanted.place(i)) for i, item in items]
                named = {item for item, _ in places if isinstance(item, str)}
                clause[name] = tuple(
                    self._value(name, item, place, named, permits) if isinstance(item, str) else self._test(item, place)
                    for item, place in places
                )
        return clause

    def _value(self, name: str, item: str, place: Place, named: Collection[str], permits: bool) -> Test:
        if not item:
            return Test(item)
        if name not in self._held:
            self._held[name] = held_values(self.pool, name)
        held = self._held[name]
        if exact := held.same_as(item):
            others = [text for text in held.lookalikes(item) if text not in exact and text not in named]
            if others and not permits:
                message = (
                    f"the {name} {quoted(item)} does not match {quoted(others[0])}, which is spelt almost the same"
                )
                self.problems.warn("near-value", message, place, "spell them alike, or list both")
            if not permits and name not in LABELS and (cell := _cell_with(item, held.texts, named)):
                message = f"the {name} {quoted(item)} does not match {quoted(cell)}, which is one value and not a list"
                self.problems.warn("near-value", message, place, f'declare "{name}: list" under fields:, or list both')
            return value_test(item, name, exact)
        if near := held.lookalikes(item, signs_count=permits):
            message = f"no card has the {name} {quoted(item)}, so it is taken for {listing(map(quoted, near))}"
            self.problems.warn("near-value", message, place, f"write {quoted(near[0])}")
        else:
            in_cell = _cell_with(item, held.texts, ())
            hint = f'declare "{name}: list" under fields:' if in_cell else suggest(item, held.texts)
            self.problems.warn("unknown-value", f"no card has the {name} {quoted(item)}", place, hint)
        return value_test(item, name, near)

    def _test(self, item: Any, place: Place) -> Test:
        given = keys.read_keys(item, TEST_KEYS, "a comparison", place, self.problems)
        for key in {"shares", "within"}.intersection(given):
            source = given[key]
            given[key] = self.section(source, item.place(key)) if isinstance(source, str) else self.read(source, place)
        return Test(**given)

    def _check_ranges(self, clause: dict[str, tuple[Test, ...]], clauses: list[dict[str, tuple[Test, ...]]]) -> None:
        for name, tests in clause.items():
            if any(test.min is not None or test.max is not None for test in tests):
                # Only cards that the rest of the clause lets through are ever held against the range.
                rest = Filter(({f: ts for f, ts in clause.items() if all(t.value is not None for t in ts)},), ())
                known = {value for other in clauses for test in other.get(name, ()) for value in test.means}
                cards = list(filter(rest.matches, self.pool.cards))
                if problem := unread_by_range(cards, name, known):
                    self.problems.add(problem)
                self.problems.extend(number_doubts(cards, name, (end for t in tests for end in (t.min, t.max))))
