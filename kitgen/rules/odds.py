"""Exact odds of draws and dice, and what a deck is made of."""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from fractions import Fraction
from math import comb

from kitgen import limits
from kitgen.diagnostics import Invalid, Problem, counted, quoted, suggest
from kitgen.model.cards import Card, Pool
from kitgen.model.filters import Filter, Test, held_values, unread_by_range, value_test
from kitgen.model.number_doubts import number_doubts
from kitgen.source.compare import Value, amount, comparable
from kitgen.source.values import as_list, as_text


def chance_to_draw(size: int, hits: int, draw: int, at_least: int = 1) -> float:
    """The chance that `draw` cards from `size` hold `at_least` of the `hits`."""
    if not 0 <= draw <= size:
        raise Invalid(f"cannot draw {draw} from {counted(size, 'card')}", "draw fewer, or choose another section")
    limits.enforce(draw, limits.CARDS_DRAWN, "cards in a draw")
    ways = sum(comb(hits, n) * comb(size - hits, draw - n) for n in range(max(at_least, 0), min(hits, draw) + 1))
    return float(Fraction(ways, comb(size, draw)))


def chance_to_roll(dice: str, at_least: int) -> float:
    """The chance that dice such as `2D6+3` come to `at_least` or more."""
    match = re.fullmatch(r"(\d{0,2})d(\d{1,3})([+-]\d{1,4})?", dice.lower().replace(" ", ""))
    if not match or not int(match[2]):
        raise Invalid(f"{quoted(dice)} is not a roll", "write it as 2D6 or 1D6+3, with up to 99 dice")
    count, sides = int(match[1] or 1), int(match[2])
    most = at_least - 1 - int(match[3] or 0)
    # Inclusion and exclusion over the dice that would have to show more than their sides.
    failing = sum(
        (-1) ** k * comb(count, k) * comb(most - k * sides, count)
        for k in range(count + 1)
        if most - k * sides >= count
    )
    return float(1 - Fraction(failing, sides**count))


def by_field(where: Iterable[tuple[str, str]], pool: Pool) -> dict[str, list[str]]:
    """A field that is given twice, even under two spellings, may have either value."""
    wanted: dict[str, list[str]] = {}
    for name, value in where:
        wanted.setdefault(pool.field(name), []).append(value)
    return wanted


def where_filter(wanted: Mapping[str, object], pool: Pool) -> Filter:
    """`wanted` maps a field to a value, a list of values, or a range such as `2..4`."""
    clause = {
        pool.field(name): tuple(_test(pool, name, as_text(v)) for v in as_list(values))
        for name, values in wanted.items()
    }
    return Filter((clause,), ())


def count_matching(counts: Counter[Card], wanted: Mapping[str, object], pool: Pool) -> int:
    filter = where_filter(wanted, pool)
    return sum(copies for card, copies in counts.items() if filter.matches(card))


def unread_values(cards: Collection[Card], wanted: Mapping[str, object], pool: Pool) -> list[Problem]:
    """Warnings for the values that a range in `wanted` cannot read."""
    found: list[Problem | None] = []
    for name, values in wanted.items():
        field, texts = pool.field(name), [as_text(value) for value in as_list(values)]
        if ranges := [test for test in map(_range, texts) if test]:
            found += number_doubts(cards, field, (end for test in ranges for end in (test.min, test.max)))
            found.append(unread_by_range(cards, field, [comparable(text, field) for text in texts]))
    return [problem for problem in found if problem]


def _range(value: str) -> Test | None:
    low, dots, high = value.partition("..")
    is_range = dots and all(not end or amount(end) is not None for end in (low, high))
    return Test(min=amount(low), max=amount(high)) if is_range else None


def _test(pool: Pool, name: str, value: str) -> Test:
    if in_range := _range(value):
        return in_range
    field = pool.field(name)
    held = held_values(pool, field)
    meant = held.matching(value)
    if not meant and amount(value) is None:
        raise Invalid(f"no card has the {name} {quoted(value)}", suggest(value, held.texts), "unknown-value")
    return value_test(value, field, meant)


def make_up(counts: Counter[Card], field: str) -> list[tuple[str, int]]:
    """The copies that hold each value of a field, the commonest first."""
    found: Counter[str] = Counter()
    spelling: dict[Value, str] = {}
    for card, copies in counts.items():
        values = map(as_text, as_list(card.fields.get(field)))
        found.update({spelling.setdefault(comparable(value, field), value): copies for value in values})
    return found.most_common()


def curve(counts: Counter[Card], field: str) -> list[tuple[float, int]]:
    """The copies at each number in a field, with the gaps in a short run of whole numbers filled.

    A field such as `actions.cost` counts each record in a list.
    """
    found: Counter[float] = Counter()
    outer, _, inner = field.partition(".")
    for card, copies in counts.items():
        for item in as_list(card.fields.get(outer)):
            if (value := amount(item.get(inner) if isinstance(item, dict) else item)) is not None:
                found[value] += copies
    if found and all(isinstance(value, int) for value in found) and max(found) - min(found) <= 12:
        return [(value, found[value]) for value in range(int(min(found)), int(max(found)) + 1)]
    return sorted(found.items())
