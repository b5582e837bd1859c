"""Warnings for numbers that a rule can read, but perhaps not as the designer meant them."""

import math
from collections.abc import Iterable, Iterator

from kitgen.diagnostics import Problem, quoted
from kitgen.model.cards import Card
from kitgen.patterns import pattern
from kitgen.source.compare import Amount, amount, comparable
from kitgen.source.values import ShownNumber, as_list, as_text

# Nobody writes one and a half as 1.500, but much of the world writes fifteen hundred so.
_DOTTED = pattern(r"(?<![\d.,])[1-9]\d{0,2}\.\d\d0(?![\d.,])")
# A limit of 500% or more is less likely than a forgotten % sign.
_MOST_SHARE = 5


def number_doubts(cards: Iterable[Card], field: str, bounds: Iterable[object]) -> Iterator[Problem]:
    """For a field that is held against these bounds. Each kind of doubt comes once."""
    limit = max((abs(bound) for bound in bounds if isinstance(bound, int | float) and math.isfinite(bound)), default=0)
    found: dict[str, Problem] = {}
    first_unit: tuple[str, str] | None = None
    for card in cards:
        for item in as_list(card.fields.get(field)):
            if (figure := amount(item)) is None:
                continue
            text, value = as_text(item), comparable(item)
            is_typed = type(item) is not ShownNumber
            unit = value.unit.rstrip(".s") if is_typed and isinstance(value, Amount) else ""
            first_unit = first_unit or ((unit, text) if unit else None)
            if is_typed and abs(figure) < 1000 and _DOTTED.search(text):
                reason, hint = f"counts as {as_text(figure)}", "if the dot marks thousands, leave it out"
            elif text.endswith("%") and limit >= _MOST_SHARE > abs(figure):
                reason, hint = f"counts as {as_text(figure)}", "write the rule's limit with a % too"
            elif unit and first_unit and unit != first_unit[0]:
                reason, hint = f"counts as if it had the unit of {quoted(first_unit[1])}", "use one unit in a field"
            else:
                continue
            message = f"the {field} of {quoted(card.name)} is {quoted(text)}, which {reason}"
            place = card.fields.place(field)
            found.setdefault(hint, Problem("warning", "unclear-number", message, place, hint, card.name))
    yield from found.values()
