"""The cards that `--where` picks."""

from kitgen.diagnostics import Invalid, Problems, misuse
from kitgen.kit.options import Where
from kitgen.model.filters import Filter
from kitgen.model.game import Game


def read_selection(game: Game, where: Where, problems: Problems) -> Filter | None:
    """None where all cards are wanted."""
    if not where:
        return None
    from kitgen.rules.odds import by_field, unread_values, where_filter

    try:
        wanted = by_field(where, game.pool)
        problems.extend(unread_values(game.cards, wanted, game.pool))
        return where_filter(wanted, game.pool)
    except Invalid as invalid:
        raise misuse(f"--where: {invalid.message}", invalid.hint) from None
