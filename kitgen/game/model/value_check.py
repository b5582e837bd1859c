"""Finds the values on which a rule would give a verdict that the designer may not mean."""

import re
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from kitgen.diagnostics import Place, Problem, closest, counted, quoted, suggest
from kitgen.game.model.cards import Card
from kitgen.game.model.filters import Clause, Filter, PoolValues, Test, texts_in
from kitgen.game.model.numbers import in_other_units, is_stored, two_way_numbers, unit_of
from kitgen.read.source.compare import amount, is_dash, spelling
from kitgen.read.source.near_values import has_words, is_typo, listed_in

# Whether a card's value can matter to the rule.
Reach = Callable[[Card], bool]

_CELLS_SHOWN = 5
_VALUES_SHOWN = 12
# A share of 500% or more is less likely than a forgotten % sign.
_MOST_SHARE = 5
# Among more values than these, two are often alike by chance.
_MOST_KINDS = 300
_OPPOSITES = {"yes": "no", "no": "yes", "true": "false", "false": "true"}
_TWO_WAYS = "may have decimals or thousands"
_NAME_THE_LANGUAGE = 'add a line such as "language: en" or "language: de" to game.yaml, or write it as 1500 or 1.5'


@dataclass(frozen=True)
class ValueCheck:
    """`owner` is who asks, such as `the rule "big"`. It `expects` some odd values. `--where` has no `place`."""

    held: PoolValues
    owner: str
    place: Place | None
    expects: Collection[str] = ()

    def filter(self, filter: Filter, reach: Reach = lambda card: True, refuses: bool = False) -> Iterator[Problem]:
        """A filter that `refuses` the cards that it misses needs no search for those: a deck with one gets an error."""
        for clause in filter.clauses:
            for field, tests in clause.items():
                decides = _deciding(filter, clause, field, reach)
                named = {spelling(t.value) for one in filter.clauses for t in one.get(field, ()) if t.value}
                check = replace(self, expects=(*self.expects, *named))
                for test in tests:
                    if test.value and not test.means:
                        yield from self._missing(field, test)
                    if test.value and test.means and not refuses:
                        yield from check._missed(field, test, decides)
                    if test.ends:
                        yield from check.numbers(field, test.ends, decides, is_sum=False)
                    if test.shares or test.within:
                        yield from self.groups(field, lambda card: True)
        for source in filter.sources:
            yield from self.filter(source) if isinstance(source, Filter) else ()

    def numbers(self, field: str, ends: Sequence[str], reach: Reach, is_sum: bool = True) -> Iterator[Problem]:
        """For a field that is added up, or held against a range. `ends` are the limits as typed."""
        texts = self.held[field].texts
        yield from self.limits(ends)
        yield from self.two_ways(field, reach)
        unread = [text for text in texts if amount(text) is None and not is_dash(text)]
        hint = "write a number" if is_sum else "write a number, or list the value beside the range if it should match"
        effect = "to count it as 0" if is_sum else "if it is outside the range"
        yield from self._at_cells(field, unread, reach, "cannot read as a number", hint, effect)
        if not any(map(unit_of, (*texts, *ends))):
            return
        cells = [text for card in filter(reach, self.held.pool.cards) for text in texts_in(card, field)]
        # The limit's own unit outweighs that of the cards.
        odd = in_other_units([*list(ends[:1]) * len(cells), *(t for t in cells if not self._expects_unit(t))])
        yield from self._at_cells(field, odd, reach, "would count in another unit", "use one unit", "to count it so")
        shares = [text for text in (*cells, *ends) if unit_of(text) == "%" and abs(amount(text) or 0) < _MOST_SHARE]
        plain = (text for text in (*ends, *cells) if not unit_of(text) and abs(amount(text) or 0) >= _MOST_SHARE)
        if shares and (whole := next((text for text in plain if not self._is_expected(text)), None)):
            message = f"{self.owner} meets {quoted(whole)} and {quoted(shares[0])}, which is {amount(shares[0]):g}"
            yield Problem("error", "unclear-rule", message, self.place, "write both with a %, or neither")

    def limits(self, ends: Sequence[str]) -> Iterator[Problem]:
        for text in two_way_numbers(ends):
            message = f"{quoted(text)} in {self.owner} {_TWO_WAYS}"
            yield Problem("error", "unclear-rule", message, self.place, _NAME_THE_LANGUAGE)

    def two_ways(self, field: str, reach: Reach) -> Iterator[Problem]:
        """Only a language settles these, so to expect one is no answer."""
        texts = set(two_way_numbers(self.held[field].texts))
        cells = [cell for cell in self._cells(field, texts, reach) if not is_stored(*cell)]
        yield from self._problem(field, cells, f"cannot read: it {_TWO_WAYS}", _NAME_THE_LANGUAGE)

    def groups(self, field: str, reach: Reach) -> Iterator[Problem]:
        """For a field whose values are held against one another, as by `per` and `distinct`."""
        if self.held.label(field) or field == "text":
            return
        held = self.held[field]
        whole = set(map(spelling, held.texts))
        items = Counter(item for text in held.texts if "," in text or ";" in text for item in set(listed_in(text)))
        lists = [text for text in held.texts if any(item in whole or items[item] > 1 for item in listed_in(text))]
        hint = f'if it is a list, put commas between its items, and declare "{field}: list" under fields:'
        yield from self._at_cells(field, lists, reach, "takes for one value", hint, "if it is one")
        for text in (text for text in held.texts if not self._is_expected(text)):
            others = [
                other for other in held.lookalikes(text) if (held.counts[other], other) < (held.counts[text], text)
            ]
            if len(held.texts) <= _MOST_KINDS and held.counts[text] > 2:
                others += (other for other in held.texts if held.counts[other] == 1 and is_typo(text, other))
            yield from self._misspelt(field, text, others, reach)

    def compared(self, field: str, value: str, place: Place) -> Iterator[Problem]:
        """For a word in an expression, which matches only letter for letter."""
        held = self.held[field]
        if value and value not in held.texts and amount(value) is None:
            found = self._missing(field, Test(value, place=place), held.same_as(value))
            yield from (problem for problem in found if problem.level == "error")

    def _missing(self, field: str, test: Test, same: Sequence[str] = ()) -> Iterator[Problem]:
        """The rule's value is one that no card has."""
        value, held = test.value or "", self.held[field]
        if self._is_expected(value):
            return
        message = f"no card has {quoted(value)} in its {field}" if test.among_others else ""
        message = message or f"no card has the {field} {quoted(value)}"
        if amount(value) is not None and (unsettled := list(self.two_ways(field, lambda card: True))):
            yield from unsettled
        elif self.held.label(field):
            near = next(iter(same or held.lookalikes(value)), None) or closest(value, held.texts, 0.7)
            fix = f"did you mean {quoted(near)}?" if near else "check the spelling;"
            hint = f"{fix} if that card is gone, {self._way_out([value])}"
            yield Problem("error", "unclear-rule", message, test.place, hint)
        elif fix := f"did you mean {quoted(same[0])}?" if same else self._likely_fix(field, value, test.among_others):
            hint = f"{fix} if it is right as it stands, {self._way_out([value])}"
            yield Problem("error", "unclear-rule", message, test.place, hint)
        elif self.place or amount(value) is None:
            yield Problem("warning", "unknown-value", message, test.place, suggest(value, held.texts))

    def _likely_fix(self, field: str, value: str, among_others: bool) -> str:
        """Blank if the value is just one that no card has yet."""
        held, word = self.held[field], spelling(value)
        if amount(value) is not None:
            return ""
        cell = next((text for text in held.texts if word in listed_in(text)), None)
        items = dict.fromkeys((*held.texts, *(item for text in held.texts for item in listed_in(text))))
        items |= dict.fromkeys(one for text in held.texts if among_others for one in re.findall(r"\w+", text))
        near = held.lookalikes(value, signs_count=False) or [text for text in items if is_typo(value, text)]
        if near and not cell:
            return f"did you mean {quoted(near[0])}?"
        if cell := cell or next((text for text in held.texts if has_words(text, value)), None):
            return f"{self._to_find(field, value)}, as in {quoted(cell)};"
        if any(map(str.isdigit, value)) and any(amount(text) is not None for text in held.texts):
            return f"write a range as {'{min: 1, max: 3}' if self.place else '1..3'};"
        if any(map(held.same_as, listed_in(value))):
            return "write several values as [Unit, Spell];" if self.place else "give one value at a time;"
        if (negated := re.match(r"!=?|<>|not |non-?", word)) and held.same_as(word[negated.end() :]):
            return "to leave cards out, use except;"
        if word in _OPPOSITES:
            marks = [text for text in held.texts if spelling(text) != _OPPOSITES[word] and not is_dash(text)]
            return f"write it as the cards do, such as {quoted(marks[0])};" if marks else ""
        pool, plain = self.held.pool, value.casefold()
        cells = (cell for card in pool.cards for cell in card.fields.items() if type(cell[1]) is str)
        homes = (name for name, text in cells if len(text) == len(value) and text.casefold() == plain)
        other = next((name for name in homes if name != "text" and not self.held.label(name)), None)
        return f"did you mean the field {quoted(other)}?" if other else ""

    def _missed(self, field: str, test: Test, reach: Reach) -> Iterator[Problem]:
        """Some cards have the rule's value, and others nearly."""
        value, held, label = test.value or "", self.held[field], self.held.label(field)
        others, word = [] if label == "id" else held.lookalikes(value), spelling(value).rstrip(".")
        if not (label or test.among_others):
            lists = [text for text in held.texts if word in listed_in(text)]
            reason, fix = f"does not take for {quoted(value)}", self._to_find(field, value)
            yield from self._at_cells(field, lists, reach, reason, fix, "if it should not match")
        if not label and field != "text" and amount(value) is None:
            uses = self.held.item_counts(field)
            # Of two spellings that several cards each use, neither is a slip.
            rare = (item for item in uses if 1 in (uses[item], uses[word])) if len(uses) <= _MOST_KINDS else ()
            if typos := {item for item in rare if is_typo(value, item)}:
                others += (text for text in held.texts if not typos.isdisjoint(listed_in(text) or [spelling(text)]))
        yield from self._misspelt(field, value, others, reach)

    def _misspelt(self, field: str, value: str, others: Sequence[str], reach: Reach) -> Iterator[Problem]:
        reason = f"does not take for {quoted(value)}"
        yield from self._at_cells(field, others, reach, reason, "spell them alike", "if they differ")

    def _to_find(self, field: str, value: str) -> str:
        way = f"write {field}: {{has: {_in_yaml(value)}}}" if self.place else "give the whole value"
        return f"to find it among other words, {way}"

    def _at_cells(
        self, field: str, texts: Iterable[str], reach: Reach, reason: str, fix: str, otherwise: str
    ) -> Iterator[Problem]:
        cells = self._cells(field, {text for text in texts if not self._is_expected(text)}, reach)
        way_out = self._way_out(list(dict.fromkeys(text for _, text in cells)))
        yield from self._problem(field, cells, reason, f"{fix}; or, {otherwise}, {way_out}")

    def _cells(self, field: str, texts: Collection[str], reach: Reach) -> list[tuple[Card, str]]:
        cards = self.held.pool.cards if texts else ()
        return [(card, text) for card in cards for text in texts_in(card, field) if text in texts and reach(card)]

    def _problem(self, field: str, cells: Sequence[tuple[Card, str]], reason: str, hint: str) -> Iterator[Problem]:
        """One for all the cells, at the first."""
        if not cells:
            return
        (card, text), more = cells[0], len({card for card, _ in cells}) - 1
        message = f"the {field} of {quoted(card.name)} is {quoted(text)}, which {self.owner} {reason}"
        message += f"; so it is with {counted(more, 'more card')}" if more else ""
        related = [(other.fields.place(field), f"{other.name}: {quoted(t)}") for other, t in cells[1:][:_CELLS_SHOWN]]
        related += [(self.place, f"{self.owner} is here")] if self.place else []
        yield Problem("error", "unclear-rule", message, card.fields.place(field), hint, card.name, tuple(related))

    def _way_out(self, values: Sequence[str]) -> str:
        shown = values[: _VALUES_SHOWN if max(map(len, values), default=0) < 20 else 3]
        if not self.place:
            return f"add expect={quoted(shown[0])} as a further condition" if shown else ""
        return f"give {self.owner} expect: [{', '.join(map(_in_yaml, shown))}{', …' * (len(values) > len(shown))}]"

    @cached_property
    def _expected(self) -> frozenset[str]:
        return frozenset(map(spelling, self.expects))

    def _is_expected(self, text: str) -> bool:
        return spelling(text) in self._expected

    def _expects_unit(self, text: str) -> bool:
        return any(has_words(text, unit) for unit in self._expected if unit.isalpha())


def _deciding(filter: Filter, clause: Clause, field: str, reach: Reach) -> Reach:
    """The cards that the filter misses, and that the clause would match but for this field."""
    rest = Filter(({name: tests for name, tests in clause.items() if name != field},), filter.sources)
    others = Filter(tuple(one for one in filter.clauses if one is not clause), filter.sources)
    named = Filter(({field: tuple(test for test in clause[field] if test.value)},), ())
    return lambda card: (
        reach(card) and rest.may_match(card) and not (named.matches(card) or others.surely_matches(card))
    )


def _in_yaml(text: str) -> str:
    return text if re.fullmatch(r"\w[\w +.'’/-]{0,59}", text) else quoted(text)
