"""Words a breach for a player: what was found, the limit, and the smallest fix."""

import math
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from kitgen.diagnostics import counted, listing, quoted
from kitgen.game.model.cards import Card
from kitgen.game.model.decks import Entry
from kitgen.game.model.filters import Filter
from kitgen.game.model.formats import Format, Rule
from kitgen.game.rules.describe import filter_words, place_words, plural, words
from kitgen.game.rules.measure import Breach, weight
from kitgen.read.source.values import as_list, as_text


class Wording(NamedTuple):
    found: str
    fix: str
    at_fault: Sequence[Entry]


class _Verbs(NamedTuple):
    refuse: str
    allow: str
    need: str


_DEMAND = _Verbs("may not hold", "may have", "needs")
_ADVICE = _Verbs("should not hold", "should have", "should have")


def word_breach(rule: Rule, breach: Breach, format: Format | None) -> Wording:
    """A rule that is only a warning is worded as advice."""
    found, fix, at_fault = _word(rule, breach, format, _ADVICE if rule.level == "warning" else _DEMAND)
    return Wording(found, f"this is only advice; to follow it, {fix}" if rule.level == "warning" else fix, at_fault)


def _word(rule: Rule, breach: Breach, format: Format | None, verbs: _Verbs) -> Wording:
    subject = place_words(rule.sections, format)
    if breach.found is None:
        names = listing(quoted(card.name) for card in _counts(breach.entries))
        return Wording(f"{subject} {verbs.refuse} {names}", _way_out(rule, breach, format), breach.entries)
    over = breach.found > breach.high
    bound = breach.high if over else breach.low
    miss = _Miss(rule, breach, breach.found, over, abs(breach.found - bound))
    by_name = rule.per in (("name",), ("id",))
    found, fix, at_fault = (_total if rule.sum else _variety if rule.distinct else _copies if by_name else _cards)(miss)
    if format and not breach.found and rule is format.sections.get(rule.name) and len(format.sections) > 1:
        fix += f' under a line "{rule.name.capitalize()}:"'
    demand = f"{verbs.allow} at most" if over else f"{verbs.need} at least"
    demand = f"{verbs.need} exactly" if breach.low == breach.high else demand
    limit = f"{verbs.allow} none" if over and not bound else f"{demand} {bound:.12g}"
    return Wording(f"{subject} has {found}, and {limit}", fix, at_fault if over else ())


def _way_out(rule: Rule, breach: Breach, format: Format | None) -> str:
    """The fix for cards that a rule refuses."""
    counts = _counts(breach.entries)
    if format is None:
        return "change the card, or the rule"
    home, *others = sorted({format.home(card) for card in counts})
    if not others and rule.sections and home not in rule.sections and all(format.accepts(home, c) for c in counts):
        return f'move {"them" if len(counts) > 1 else "it"} under "{home.capitalize()}:"'
    return f"remove {_tally(counts)}"


class _Miss(NamedTuple):
    """A measure that is `over` its bound, or under it, by `gap`."""

    rule: Rule
    breach: Breach
    found: float
    over: bool
    gap: float

    @property
    def kind(self) -> str:
        """Which cards were measured, as words to follow "cards"."""
        pairs = zip(self.rule.per, self.breach.group, strict=True)
        group = listing(f"{words(name)} {value}" for name, value in pairs)
        return (f" with {group}" if group else "") + (f" {filter_words(self.rule.where)}" if self.rule.where else "")

    def cards(self, count: float) -> str:
        """So many of those that were measured: `2 Unit cards`, or `1 non-Land card`."""
        rule = self.rule
        kind = "" if rule.per else _types(rule.where)
        text = counted(count, f"{kind} card") if kind else counted(count, "card") + self.kind
        if not rule.without:
            return text
        if not (self.kind or " " in (_types(rule.without) or " ")):
            return counted(count, f"non-{_types(rule.without)} card")
        others = f"{_types(rule.without)} cards" if _types(rule.without) else f"cards {filter_words(rule.without)}"
        return f"{text} other than {others}"


def _types(filter: Filter | None) -> str:
    """The types that it picks, if it asks for nothing else."""
    tests = filter.clauses[0]["type"] if filter and [*map(list, filter.clauses)] == [["type"]] else ()
    return listing([test.value or "" for test in tests], "or") if all(test.value for test in tests) else ""


def _total(miss: _Miss) -> Wording:
    field, entries = miss.rule.sum, miss.breach.entries
    found = f"a total {words(field)} of {miss.found:.12g}" + (f" in cards{miss.kind}" if miss.kind else "")
    fix = (
        _lighten(_counts(entries), field, miss.gap) if miss.over else f"add cards worth {miss.gap:.12g} {words(field)}"
    )
    return Wording(found, fix, [entry for entry in entries if entry.card and weight(entry.card, field) > 0])


def _variety(miss: _Miss) -> Wording:
    field, entries = miss.rule.distinct, miss.breach.entries

    def held(card: Card) -> list[str]:
        return [as_text(value) for value in as_list(card.fields.get(field))]

    values = Counter[str]()
    for card, copies in _counts(entries).items():
        values.update(dict.fromkeys(held(card), copies))
    found = counted(miss.found, words(field), plural(field)) + (f" ({listing(values)})" if values else "") + miss.kind
    rarest = [value for value, _ in values.most_common()[-math.ceil(miss.gap) :]]
    fix = f"remove the cards with {words(field)} {listing(rarest)}" if miss.over else f"add cards of {miss.gap:g} more"
    return Wording(found, fix, [entry for entry in entries if entry.card and set(rarest) & set(held(entry.card))])


def _copies(miss: _Miss) -> Wording:
    name = next((card.name for card in _counts(miss.breach.entries)), miss.breach.group[0])
    fix = f"{'remove' if miss.over else 'add'} {math.ceil(miss.gap)} {name}"
    return Wording(f"{counted(miss.found, 'copy', 'copies')} of {quoted(name)}", fix, miss.breach.entries)


def _cards(miss: _Miss) -> Wording:
    counts, gap = _counts(miss.breach.entries), counted(math.ceil(miss.gap), "card")
    found = miss.cards(miss.found)
    if not miss.over:
        return Wording(found, f"add {miss.cards(math.ceil(miss.gap))}", ())
    if not counts or not (miss.kind or miss.breach.high <= 1):  # In a deck that is just too large, no card is at fault.
        return Wording(found, f"remove {gap}", ())
    names = "" if " named " in miss.kind else f" ({listing(card.name for card in counts)})"
    fix = f"remove {gap} of these" if miss.breach.high else f"remove {_tally(counts)}"
    return Wording(found + names, fix, miss.breach.entries)


def _counts(entries: Sequence[Entry]) -> Counter[Card]:
    counts: Counter[Card] = Counter()
    for entry in entries:
        if entry.card:
            counts[entry.card] += entry.copies
    return counts


def _tally(counts: Counter[Card]) -> str:
    return listing(f"{copies} {card.name}" for card, copies in counts.items())


def _lighten(counts: Counter[Card], field: str, excess: float) -> str:
    enough = [card for card in counts if weight(card, field) >= excess]
    example = f", such as 1 {min(enough, key=lambda card: weight(card, field)).name}" if enough else ""
    return f"remove cards worth {excess:.12g} {words(field)}{example}"
