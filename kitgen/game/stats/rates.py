"""Win rates with their intervals, and playing times, from the games played."""

import math
import statistics
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import Literal, NamedTuple

Finding = Literal["few", "high", "low", "even"]
_Z = statistics.NormalDist().inv_cdf(0.975)
# Four wins in a row already put the interval above a half, and one good player does that with any deck.
FEWEST_GAMES = 10
# An interval that holds the even rate shows balance only if it is this narrow, which takes about 100 games.
_NARROW = 0.2


class Play(NamedTuple):
    """One game. `decks` are in turn order if the log `has_order`, with "" for one that is not named.

    `winners` are seats counted from 0: none for a draw, and None for a mirror match that does not say which seat won.
    """

    decks: tuple[str, ...]
    winners: frozenset[int] | None
    version: str = ""
    minutes: float | None = None
    has_order: bool = True


def wilson(wins: int, games: int) -> tuple[float, float]:
    """Wilson's 95% interval."""
    middle = (wins + _Z**2 / 2) / (games + _Z**2)
    half = _Z * math.sqrt(wins * (games - wins) / games + _Z**2 / 4) / (games + _Z**2)
    return (middle - half if wins else 0.0, middle + half if wins < games else 1.0)


@dataclass(frozen=True)
class Rate:
    """`even` is the rate if all seats had the same chance: a half for two players, and less with draws or more."""

    games: int
    wins: int
    even: float

    @property
    def share(self) -> float:
        return self.wins / self.games

    @property
    def interval(self) -> tuple[float, float]:
        return wilson(self.wins, self.games)

    @property
    def finding(self) -> Finding:
        low, high = self.interval
        if self.games < FEWEST_GAMES:
            return "few"
        if low <= self.even <= high:
            return "even" if high - low <= _NARROW else "few"
        return "high" if low > self.even else "low"


class Pairing(NamedTuple):
    """The games that both decks were in. `deck` is the one that won more."""

    deck: str
    against: str
    rate: Rate
    losses: int


@dataclass(frozen=True)
class Results:
    """`seats` are counted from 1, and `minutes` holds each known playing time, the shortest first."""

    games: int
    draws: int
    decks: dict[str, Rate]
    pairings: tuple[Pairing, ...]
    seats: dict[int, Rate]
    minutes: tuple[float, ...]

    @property
    def median_minutes(self) -> float:
        return statistics.median(self.minutes)

    @property
    def is_too_few(self) -> bool:
        rates = (*self.decks.values(), *self.seats.values(), *(pairing.rate for pairing in self.pairings))
        return all(rate.finding == "few" for rate in rates)


class _Tally:
    def __init__(self) -> None:
        self.games, self.wins, self.chances = 0, 0, 0.0

    def add(self, seats: set[int], winners: frozenset[int], players: int) -> None:
        """One game of whoever had these seats."""
        self.games += 1
        self.wins += not winners.isdisjoint(seats)
        if players == 1:  # A solo game has no other seat to compare with.
            self.chances += 0.5
        else:
            self.chances += 1 - math.comb(players - len(seats), len(winners)) / math.comb(players, len(winners))

    @property
    def rate(self) -> Rate:
        return Rate(self.games, self.wins, self.chances / self.games)


def results(plays: Sequence[Play]) -> Results:
    """A draw is a game and no win, and a mirror match counts only for the seats."""
    decks: dict[str, _Tally] = defaultdict(_Tally)
    seats: dict[int, _Tally] = defaultdict(_Tally)
    pairs: dict[tuple[str, str], _Tally] = defaultdict(_Tally)
    for names, winners, _, _, has_order in plays:
        if winners is None:
            continue
        for seat in range(len(names) * has_order):
            seats[seat + 1].add({seat}, winners, len(names))
        if len(names) > 1 and len(set(names)) == 1:
            continue
        held = {name: {seat for seat, other in enumerate(names) if other == name} for name in names if name}
        for name, own in held.items():
            decks[name].add(own, winners, len(names))
        for one, other in combinations(held, 2):
            pairs[one, other].add(held[one], winners, len(names))
            pairs[other, one].add(held[other], winners, len(names))
    pairings = [
        Pairing(one, other, tally.rate, pairs[other, one].wins)
        for (one, other), tally in pairs.items()
        if (-tally.wins, one) < (-pairs[other, one].wins, other)
    ]
    return Results(
        games=len(plays),
        draws=sum(play.winners == frozenset() for play in plays),
        decks=dict(sorted(((n, t.rate) for n, t in decks.items()), key=lambda row: (-row[1].share, row[0]))),
        pairings=tuple(sorted(pairings, key=lambda pairing: (-pairing.rate.games, pairing.deck, pairing.against))),
        seats={seat: seats[seat].rate for seat in sorted(seats)},
        minutes=tuple(sorted(play.minutes for play in plays if play.minutes is not None)),
    )


def by_version(plays: Iterable[Play]) -> dict[str, Results]:
    """In the order in which the log first names them. Nothing where it names none."""
    groups: dict[str, list[Play]] = {}
    for play in plays:
        groups.setdefault(play.version, []).append(play)
    return {version: results(group) for version, group in groups.items()} if any(groups) else {}
