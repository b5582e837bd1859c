"""The cards that `--where` picks."""

from kitgen.diagnostics import Invalid, Problems, misuse
from kitgen.kit.options import Where
from kitgen.model.filters import Filter
from kitgen.model.game import Game


def read_selection(game: Game, where: Where, problems: Problems) -> Filter | None:
    """None where all cards are wanted."""
    if not where:
        return None
    from kitgen.rules.where import read_where

    try:
        selection, unread = read_where(game, where, game.cards)
    except Invalid as invalid:
        raise misuse(f"--where: {invalid.message}", invalid.hint) from None
    problems.extend(unread)
    return selection
