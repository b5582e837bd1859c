"""Win rates with their intervals, and playing times, from the games played."""

import math
import statistics
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import permutations
from typing import Literal, NamedTuple

from kitgen.game.stats.play import Play
from kitgen.game.stats.scores import Scores, scores

Finding = Literal["few", "high", "low", "even"]
_Z = statistics.NormalDist().inv_cdf(0.975)
# Four wins in a row already put the interval above a half, and one good player does that with any deck.
FEWEST_GAMES = 10
# An interval that holds the even rate shows balance only if it is this narrow, which takes about 100 games.
_NARROW = 0.2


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


class PlayerCount(NamedTuple):
    """The games with one number of players. `won` counts those that anyone won, if players can win or lose together."""

    games: int
    won: Rate | None
    seats: dict[int, Rate]


@dataclass(frozen=True)
class Results:
    """`seats` are counted from 1, and `minutes` holds each known playing time, the shortest first.

    `decided` counts the games of which the log says who won.
    """

    games: int
    decided: int
    draws: int
    all_won: int
    all_lost: int
    decks: dict[str, Rate]
    roles: dict[str, Rate]
    people: dict[str, Rate]
    pairings: tuple[Pairing, ...]
    seats: dict[int, Rate]
    players: dict[int, PlayerCount]
    scores: Scores | None
    minutes: tuple[float, ...]
    notes: tuple[str, ...]

    @property
    def median_minutes(self) -> float:
        return statistics.median(self.minutes)

    @property
    def is_too_few(self) -> bool:
        rates = [*self.decks.values(), *self.roles.values(), *self.people.values(), *self.seats.values()]
        rates += [pairing.rate for pairing in self.pairings]
        rates += [rate for one in self.players.values() for rate in (one.won, *one.seats.values()) if rate]
        return all(rate.finding == "few" for rate in rates)


class _Tally:
    def __init__(self) -> None:
        self.games, self.wins, self.chances = 0, 0, 0.0

    def add(self, seats: set[int], play: Play, usual: float = 0) -> None:
        """One game of whoever had these seats. Where all played together, `usual` is the share of such games won."""
        winners, players = play.winners or frozenset(), len(play.seats)
        self.games += 1
        self.wins += not winners.isdisjoint(seats)
        if play.is_together:
            self.chances += usual
        elif players == 1:  # A solo game has no other seat to compare with.
            self.chances += 0.5
        else:
            self.chances += 1 - math.comb(players - len(seats), len(winners)) / math.comb(players, len(winners))

    @property
    def rate(self) -> Rate:
        return Rate(self.games, self.wins, self.chances / self.games)


def _held(play: Play, kind: str) -> dict[str, set[int]]:
    """The seats of each deck, role or person. One that beat only itself tells nothing."""
    names = [getattr(seat, kind) for seat in play.seats]
    if len(names) > 1 and len(set(names)) == 1 and not play.is_together:
        return {}
    return {name: {seat for seat, other in enumerate(names) if other == name} for name in names if name}


def _by_name(plays: Sequence[Play], kind: str, usual: dict[int, float]) -> dict[str, Rate]:
    tallies: dict[str, _Tally] = defaultdict(_Tally)
    for play in plays:
        for name, seats in _held(play, kind).items():
            tallies[name].add(seats, play, usual.get(play.players, 0))
    return dict(sorted(((name, one.rate) for name, one in tallies.items()), key=lambda row: (-row[1].share, row[0])))


def _by_seat(plays: Sequence[Play]) -> dict[int, Rate]:
    tallies: dict[int, _Tally] = defaultdict(_Tally)
    for play in plays:
        for seat in range(len(play.seats) * play.has_order):
            tallies[seat + 1].add({seat}, play, bool(play.winners))
    # Where all win or lose together, no seat is better than another.
    return {} if all(play.is_together for play in plays) else {seat: tallies[seat].rate for seat in sorted(tallies)}


def _pairings(plays: Sequence[Play]) -> tuple[Pairing, ...]:
    pairs: dict[tuple[str, str], _Tally] = defaultdict(_Tally)
    for play in plays:
        held = {} if play.is_together else _held(play, "deck")
        for one, other in permutations(held, 2):
            pairs[one, other].add(held[one], play)
    pairings = [
        Pairing(one, other, tally.rate, pairs[other, one].wins)
        for (one, other), tally in pairs.items()
        if (-tally.wins, one) < (-pairs[other, one].wins, other)
    ]
    return tuple(sorted(pairings, key=lambda pairing: (-pairing.rate.games, pairing.deck, pairing.against)))


def _by_players(plays: Sequence[Play]) -> dict[int, PlayerCount]:
    # A shared win among rivals does not make a game one that all can lose.
    is_together = all(play.is_together for play in plays) or any(p.is_together and not p.winners for p in plays)
    found = {}
    for count in sorted({play.players for play in plays} - {0}):
        own = [play for play in plays if play.players == count]
        won = Rate(len(own), sum(bool(play.winners) for play in own), _share_won(plays))
        found[count] = PlayerCount(len(own), won if is_together else None, _by_seat(own))
    return found


def _share_won(plays: Sequence[Play]) -> float:
    return sum(bool(play.winners) for play in plays) / max(len(plays), 1)


def results(plays: Sequence[Play]) -> Results:
    """A draw is a game and no win, and a mirror match counts only for the seats."""
    decided = [play for play in plays if play.winners is not None]
    together = [play for play in decided if play.is_together]
    # Each role is in more of the large games, so it would look strong wherever more players make the game easier.
    usual = {n: _share_won([play for play in together if play.players == n]) for n in {p.players for p in together}}
    return Results(
        games=len(plays),
        decided=len(decided),
        draws=sum(not (play.winners or play.is_together) for play in decided),
        all_won=sum(bool(play.winners) for play in together),
        all_lost=sum(not play.winners for play in together),
        decks=_by_name(decided, "deck", usual),
        roles=_by_name(decided, "role", usual),
        people=_by_name(decided, "person", usual),
        pairings=_pairings(decided),
        seats=_by_seat(decided),
        players=_by_players(decided),
        scores=scores(plays),
        minutes=tuple(sorted(play.minutes for play in plays if play.minutes is not None)),
        notes=tuple(play.note for play in plays if play.note),
    )


def by_version(plays: Iterable[Play]) -> dict[str, Results]:
    """In the order in which the log first names them. Nothing where it names none."""
    groups: dict[str, list[Play]] = {}
    for play in plays:
        groups.setdefault(play.version, []).append(play)
    return {version: results(group) for version, group in groups.items()} if any(groups) else {}
