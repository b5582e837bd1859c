"""The filter that `--where` and a document's `draw_odds` ask for."""

from collections.abc import Collection, Iterable

from kitgen.diagnostics import Invalid, Problem
from kitgen.game.model.cards import Card
from kitgen.game.model.filters import Filter, PoolValues, Test, range_test, value_test
from kitgen.game.model.game import Game
from kitgen.game.model.numbers import in_language, own_language
from kitgen.game.model.value_check import ValueCheck
from kitgen.read.source.compare import amount
from kitgen.read.source.values import as_list, as_text


def read_where(
    game: Game, where: Iterable[tuple[str, object]], cards: Collection[Card]
) -> tuple[Filter, list[Problem]]:
    """With the errors for those of `cards` that it cannot read.

    Each field has a value, a list of values, or a range such as `2..4`. One that is given twice may have either.
    """
    held = PoolValues(game.pool, own_language(game.settings))
    clause: dict[str, tuple[Test, ...]] = {}
    expects: list[str] = []
    for name, values in where:
        texts = [as_text(value) for value in as_list(values) or [""]]
        if name == "expect" and name not in game.pool.known:
            expects += texts
        else:
            field = game.pool.field(name)
            clause[field] = (*clause.get(field, ()), *(_test(held, field, text) for text in texts))
    filter, problems = Filter((clause,), ()), []
    for problem in ValueCheck(held, "the condition", None, expects).filter(filter, set(cards).__contains__):
        if problem.place:
            problems.append(problem)
        else:
            raise Invalid(problem.message, problem.hint, "unknown-value")
    return filter, problems


def _test(held: PoolValues, field: str, value: str) -> Test:
    low, dots, high = value.partition("..")
    if dots and all(not end or amount(end) is not None for end in (low, high)):
        return range_test(in_language(low, held.language), in_language(high, held.language), None)
    return value_test(held, field, in_language(value, held.language), None)
