"""The cards that `--where` picks."""

from kitgen.diagnostics import Invalid, Problems, misuse
from kitgen.kit.options import Where
from kitgen.model.filters import Filter
from kitgen.model.game import Game
from kitgen.rules.odds import _test, unread_values


def read_selection(game: Game, where: Where, problems: Problems) -> Filter | None:
    """None where all cards are wanted. A field given twice, even under two spellings, may have either value."""
    if not where:
        return None
    wanted: dict[str, list[str]] = {}
    try:
        for name, value in where:
            wanted.setdefault(game.pool.field(name), []).append(value)
        problems.extend(unread_values(game.cards, wanted, game.pool))
        return Filter(
            ({name: tuple(_test(game.pool, name, v) for v in values) for name, values in wanted.items()},), ()
        )
    except Invalid as invalid:
        raise misuse(f"--where: {invalid.message}", invalid.hint) from None
