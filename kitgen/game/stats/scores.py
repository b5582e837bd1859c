"""How the scores of the games played are spread."""

import statistics
from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from kitgen.game.stats.play import Play


class Spread(NamedTuple):
    size: int
    low: float
    median: float
    mean: float
    high: float


class Scores(NamedTuple):
    """`leads` is how far a winner was from the nearest player who did not win, whether high or low scores win."""

    every: Spread
    winning: Spread | None
    leads: Spread | None
    roles: dict[str, Spread]
    players: dict[int, Spread]


def _spread(values: Sequence[float]) -> Spread:
    return Spread(len(values), min(values), statistics.median(values), statistics.fmean(values), max(values))


def scores(plays: Iterable[Play]) -> Scores | None:
    """A score that all made together counts once, and also for each of their roles."""
    every, winning, leads = list[float](), list[float](), list[float]()
    roles, players = defaultdict[str, list[float]](list), defaultdict[int, list[float]](list)
    for play in plays:
        made = {index: seat.score for index, seat in enumerate(play.seats) if seat.score is not None}
        if not made and play.score is not None:
            made = {0: play.score}
        won = [score for index, score in made.items() if index in (play.winners or ())]
        lost = [score for index, score in made.items() if index not in (play.winners or ())]
        every += made.values()
        winning += won
        leads += [min(abs(one - other) for one in won for other in lost)] if won and lost else []
        players[play.players] += made.values()
        for seat in play.seats:
            roles[seat.role] += [score for score in (seat.score, play.score) if score is not None][:1]
    if not every:
        return None
    by_role = {role: _spread(values) for role, values in roles.items() if role and values}
    return Scores(
        _spread(every), _spread(winning) if winning else None, _spread(leads) if leads else None,
        dict(sorted(by_role.items(), key=lambda row: (-row[1].median, row[0]))),
        {count: _spread(values) for count, values in sorted(players.items()) if count and values},
    )  # fmt: skip
