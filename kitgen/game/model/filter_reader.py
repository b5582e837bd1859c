"""Reads the filters of game.yaml."""

from collections.abc import Collection
from dataclasses import replace
from typing import Any, NamedTuple

from kitgen.diagnostics import Invalid, Place, Problems, quoted, suggest
from kitgen.game.model.filters import Filter, PoolValues, Test, range_test, value_test
from kitgen.game.model.numbers import in_language
from kitgen.read.source import keys
from kitgen.read.source.compare import amount
from kitgen.read.source.keys import Key, Kind
from kitgen.read.source.values import Map, Seq, as_list, as_text


def _end(value: object) -> object:
    if amount(value) is None:
        raise Invalid(f"{keys.describe(value)} is not a number", "write a number, such as 3")
    return value


_END = Kind(_end, keys.numeric().schema)
TEST_KEYS = {
    "min": Key(_END, "The field is a number, and at least this."),
    "max": Key(_END, "The field is a number, and at most this."),
    "has": Key(keys.TEXTS, "The field has this word, or one of these, among others."),
    "shares": Key(keys.nested({}), "The field has a value in common with the deck's cards in this section or filter."),
    "within": Key(
        keys.nested({}), "The field has no value outside those of the deck's cards in this section or filter."
    ),
}
FILTER = keys.nested(keys.one_or_many({"type": "object"}))
EXPECT = Key(keys.TEXTS, "Values that are no mistake: a cost such as X, or the name of a card that is gone.")


class FilterReader(NamedTuple):
    held: PoolValues
    sections: Collection[str]
    problems: Problems

    def read(self, value: object, place: Place) -> Filter:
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
                name = self.held.pool.field(key)
                items = enumerate(wanted) if isinstance(wanted, Seq) else [(None, wanted)]
                places = [(item, entries.place(key) if i is None else wanted.place(i)) for i, item in items]
                clause[name] = tuple(test for item, place in places for test in self._tests(name, item, place))
        return clause

    def _tests(self, name: str, item: Any, place: Place) -> list[Test]:
        language = self.held.language
        if isinstance(item, str):
            return [value_test(self.held, name, in_language(item, language), place)]
        given = keys.read_keys(item, TEST_KEYS, "a comparison", place, self.problems)
        if "has" in given:
            if len(given) > 1:
                raise Invalid("has cannot be in one comparison with other keys", "make it two rules")
            return [value_test(self.held, name, words, place, among_others=True) for words in given["has"]]
        for key in {"shares", "within"}.intersection(given):
            source = given[key]
            given[key] = self.section(source, item.place(key)) if isinstance(source, str) else self.read(source, place)
        low, high = (in_language(given.pop(key, ""), language) for key in ("min", "max"))
        return [replace(range_test(low, high, place), **given)]
