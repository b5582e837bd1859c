"""Works out the statistics of a game's card pool, and of the games played."""

import statistics
from dataclasses import dataclass

from kitgen.commands.load import load_source
from kitgen.commands.results import CheckResult, sort_out
from kitgen.diagnostics import Problems, has_errors
from kitgen.draw.text.keywords import keyword_finder
from kitgen.game.stats.log.plays import is_empty, read_log
from kitgen.game.stats.pool import PoolStats as PoolStats
from kitgen.game.stats.pool import pool_stats
from kitgen.game.stats.rates import Rate as Rate
from kitgen.game.stats.rates import Results as Results
from kitgen.game.stats.rates import by_version, results
from kitgen.game.stats.scores import Scores, Spread
from kitgen.game.stats.trends import Outlier as Outlier
from kitgen.make.kit.source import Source
from kitgen.make.kit.version import game_version
from kitgen.progress import doing

Json = dict[str, object]


@dataclass(frozen=True, kw_only=True)
class Stats(CheckResult):
    """`played` is None where the game has no log, or its log has errors."""

    title: str
    game_version: str
    pool: PoolStats
    played: Results | None
    versions: dict[str, Results]
    is_log_empty: bool = False

    def to_json(self) -> Json:
        data = super().to_json() | {"title": self.title, "game_version": self.game_version} | _pool(self.pool)
        if self.played is None:
            return data
        versions = [{"name": name or None} | _played(played) for name, played in self.versions.items()]
        return data | _played(self.played) | {"versions": versions}


@doing("Working out the figures")
def game_stats(source: Source, strict: bool = False) -> Stats:
    """Raises KitgenError if the game cannot be read. An illegal deck is no obstacle."""
    game, problems = load_source(source), Problems()
    problems.extend(game.problems)
    found = Problems()
    pool, plays = pool_stats(game, keyword_finder, problems), read_log(game, found)
    problems.extend(found)
    plays = None if has_errors(found) else plays
    return Stats(
        *sort_out(problems, strict), title=game.title, game_version=game_version(game), pool=pool,
        played=None if plays is None else results(plays), versions=by_version(plays or ()),
        is_log_empty=is_empty(plays, found),
    )  # fmt: skip


def _pool(pool: PoolStats) -> Json:
    return {
        "cards": pool.cards,
        "copies": pool.copies,
        "counts": {field: [row._asdict() for row in rows] for field, rows in pool.counts.items()},
        "curve_field": pool.cost,
        "curve": [step._asdict() for step in pool.curve],
        "figures": [
            {"fields": trend.fields, "types": trend.types, "cards": trend.points.total(), "slope": trend.slope}
            | {"intercept": trend.intercept, "outliers": list(map(_outlier, trend.outliers))}
            for trend in pool.trends
        ],
        "outliers": list(map(_outlier, pool.outliers)),
        "best": list(map(_outlier, pool.best)),
        "beaten": [
            {"name": one.card.name, "by": one.by.name, "differences": [pair._asdict() for pair in one.differences]}
            for one in pool.beaten
        ],
    }


def _outlier(outlier: Outlier) -> Json:
    return {"name": outlier.card.name} | {key: value for key, value in outlier._asdict().items() if key != "card"}


def _rate(rate: Rate) -> Json:
    figures = {"games": rate.games, "wins": rate.wins, "rate": rate.share, "interval": list(rate.interval)}
    return {**figures, "even": rate.even, "finding": rate.finding}


def _rates(key: str, rates: dict[str, Rate] | dict[int, Rate]) -> list[Json]:
    return [{key: name} | _rate(rate) for name, rate in rates.items()]


def _spread(spread: Spread) -> Json:
    return dict(zip(("count", "min", "median", "mean", "max"), spread, strict=True))


def _scores(scores: Scores) -> Json:
    return _spread(scores.every) | {
        "winning": scores.winning and _spread(scores.winning),
        "lead": scores.leads and _spread(scores.leads),
        "roles": [{"name": name} | _spread(spread) for name, spread in scores.roles.items()],
        "players": [{"players": count} | _spread(spread) for count, spread in scores.players.items()],
    }


def _played(played: Results) -> Json:
    times = played.minutes
    return {
        "games": played.games,
        "draws": played.draws,
        "too_few": played.is_too_few,
        "all_won": played.all_won,
        "all_lost": played.all_lost,
        "decks": _rates("name", played.decks),
        "roles": _rates("name", played.roles),
        "people": _rates("name", played.people),
        "players": [
            {
                "players": count,
                "games": one.games,
                "won": one.won and _rate(one.won),
                "seats": _rates("seat", one.seats),
            }
            for count, one in played.players.items()
        ],
        "scores": played.scores and _scores(played.scores),
        "play_notes": list(played.notes),
        "pairings": [
            {"deck": pair.deck, "against": pair.against, "losses": pair.losses} | _rate(pair.rate)
            for pair in played.pairings
        ],
        "seats": _rates("seat", played.seats),
        "minutes": {"games": len(times), "median": played.median_minutes, "mean": statistics.fmean(times)}
        | {"min": times[0], "max": times[-1]}
        if times
        else None,
    }
