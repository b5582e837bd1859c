"""Exact odds of draws and dice, and what a deck is made of."""

import re
from collections import Counter
from fractions import Fraction
from math import comb

from kitgen import limits
from kitgen.diagnostics import Invalid, counted, quoted
from kitgen.game.model.cards import Card
from kitgen.game.model.numbers import unfit_to_chart
from kitgen.read.source.compare import Value, amount, comparable
from kitgen.read.source.values import as_list, as_text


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
    items = ((card, item) for card in counts for item in as_list(card.fields.get(outer)))
    cells = [(card, as_text(item.get(inner) if isinstance(item, dict) else item)) for card, item in items]
    unfit = unfit_to_chart(cells)
    for card, text in cells:
        if (value := amount(text)) is not None and text not in unfit:
            found[value] += counts[card]
    if found and all(isinstance(value, int) for value in found) and max(found) - min(found) <= 12:
        return [(value, found[value]) for value in range(int(min(found)), int(max(found)) + 1)]
    return sorted(found.items())
