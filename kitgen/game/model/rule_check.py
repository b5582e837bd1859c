"""Holds each part of a rule against the cards that it can meet."""

from collections.abc import Iterator, Mapping, Sequence

from kitgen.diagnostics import Problem
from kitgen.game.model.cards import Card
from kitgen.game.model.filters import PoolValues
from kitgen.game.model.formats import Rule
from kitgen.game.model.value_check import ValueCheck
from kitgen.read.source.values import field_name
from kitgen.read.template.comparisons import compared_words


def check_rule(
    rule: Rule, owner: str, held: PoolValues, ends: Sequence[str], sections: Mapping[str, Rule]
) -> Iterator[Problem]:
    """`ends` are its limits as typed."""
    check = ValueCheck(held, owner, rule.place, rule.expect)
    homes = [sections[name] for name in rule.sections or sections if name in sections]

    def is_at_home(card: Card) -> bool:
        return not homes or any(_admits(home, card) for home in homes)

    def is_wanted(card: Card) -> bool:
        return is_at_home(card) and not (rule.where and not rule.where.may_match(card))

    def is_kept(card: Card) -> bool:
        return is_at_home(card) and not (rule.without and rule.without.surely_matches(card))

    def is_picked(card: Card) -> bool:
        return is_wanted(card) and is_kept(card)

    def is_measured(card: Card) -> bool:
        return is_picked(card) and _admits(rule, card)

    yield from check.filter(rule.when) if rule.when else ()
    yield from check.filter(rule.where, is_kept) if rule.where else ()
    yield from check.filter(rule.without, is_wanted) if rule.without else ()
    yield from check.filter(rule.only, is_picked, refuses=True) if rule.only else ()
    yield from check.numbers(rule.sum, ends, is_measured) if rule.sum else check.limits(ends)
    yield from check.two_ways(rule.own_limit, is_measured) if rule.own_limit else ()
    for field in filter(None, (*rule.per, rule.distinct)):
        yield from check.groups(field, is_measured)
    for expression in rule.expressions:
        for variable, name in expression.reads:
            if name and variable not in ("size", "values"):
                yield from check.two_ways(field_name(name), is_picked if variable == "card" else lambda card: True)
        for variable, name, word in compared_words(expression.source):
            if variable not in ("size", "values") and field_name(name) in held.pool.known:
                yield from check.compared(field_name(name), word, rule.place)


def _admits(rule: Rule, card: Card) -> bool:
    """False if the rule makes every deck with that card illegal, whatever else is read of it."""
    is_plain = rule.level == "error" and not (rule.where or rule.without or rule.when)
    return not (is_plain and rule.only) or rule.only.may_match(card)
