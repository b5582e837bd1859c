"""The cards that `--where` picks."""

from kitgen.diagnostics import Invalid, Problems, misuse
from kitgen.game.model.filters import Filter
from kitgen.game.model.game import Game
from kitgen.make.kit.options import Where


def read_selection(game: Game, where: Where, problems: Problems) -> Filter | None:
    """None where all cards are wanted."""
    if not where:
        return None
    from kitgen.game.rules.where import read_where

    try:
        selection, unread = read_where(game, where, game.cards)
    except Invalid as invalid:
        raise misuse(f"--where: {invalid.message}", invalid.hint) from None
    problems.extend(unread)
    return selection
