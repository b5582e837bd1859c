"""The command that tells what the cards and the games played show: stats."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

import click

from kitgen.cli import arguments
from kitgen.cli.console import report, say, say_json
from kitgen.cli.question import asking
from kitgen.diagnostics import counted
from kitgen.make.kit.source import read_source

if TYPE_CHECKING:
    from kitgen.commands.stats import Outlier, PoolStats, Rate, Results

_MOST_ROWS = 12
_FINDINGS = {"few": "too few games to tell", "high": "wins more than its share", "low": "wins less than its share"}


@click.command(short_help="Give the figures of the cards, and of the games played.")
@arguments.game
@arguments.strict
@arguments.reading
@arguments.as_json
def stats(game: str, strict: bool, as_json: bool, **reading: object) -> None:
    """Give the figures of the cards of GAME, and the win rates from its log of plays, plays.csv.

    \b
    Examples:
      kitgen stats my-game
      kitgen build my-game --only report     the same with charts, as report.pdf"""
    from kitgen.commands.stats import game_stats

    found = asking(lambda yes: game_stats(read_source(game, reading | {"yes": yes}), strict))
    if as_json:
        say_json(found.to_json())
    else:
        report((*found.notes, *found.problems))
        cards, copies = counted(found.pool.cards, "card"), counted(found.pool.copies, "copy", "copies")
        say(f"{found.title}, version {found.game_version}: {cards}, {copies}")
        _show_pool(found.pool)
        if found.played and found.played.games:
            _show_games("All games", found.played)
            for version, played in found.versions.items() if len(found.versions) > 1 else ():
                _show_games(f"Version {version}" if version else "No version", played)
            for version, played in (found.versions or {"": found.played}).items():
                _table(f"Notes on version {version}" if version else "Notes", [(n,) for n in played.notes[::-1]])
        elif found.is_log_empty:
            say("\nNo games are logged yet. Write them in plays.csv, under the headers Deck 1, Deck 2 and Winner.")
    raise click.exceptions.Exit(int(not found.ok))


def _table(title: str, rows: Sequence[Sequence[str]], most: int = _MOST_ROWS) -> None:
    if not rows:
        return
    say(f"\n{title}")
    widths = [max(map(len, column)) for column in zip(*rows[:most], strict=True)]
    for row in rows[:most]:
        cells = (c.rjust(w) if c.isdecimal() else c.ljust(w) for c, w in zip(row, widths, strict=True))
        say("  " + "  ".join(cells).rstrip())
    if rows[most:]:
        say(f"  … and {len(rows) - most:,} more; --json lists them all")


def _words(field: str) -> str:
    return field.rpartition(".")[2].replace("_", " ")


def _show_pool(pool: "PoolStats") -> None:
    def amounts(cards: int, copies: int, most: int) -> tuple[str, ...]:
        printed = counted(copies, "copy", "copies") * (pool.cards != pool.copies)
        return str(cards), "#" * -(-cards * 30 // max(most, 30)), printed

    for field, rows in pool.counts.items():
        lines = [(row.value, *amounts(row.cards, row.copies, rows[0].cards)) for row in rows]
        _table(f"Cards by {_words(field)}", lines)
    if pool.curve:
        most = max(step.cards for step in pool.curve)
        lines = [(f"{step.cost:g}", *amounts(step.cards, step.copies, most)) for step in pool.curve]
        _table(f"Cards by {_words(pool.cost)} (average {pool.mean_cost:.2f})", lines, 2 * _MOST_ROWS)
    for side, is_strong in (("much", True), ("little", False)):
        lines = [_for_its_cost(one, pool) for one in pool.outliers if (one.score > 0) == is_strong]
        _table(f"Outliers that give {side} for their {_words(pool.cost)}", lines)
    if pool.trends and not pool.outliers:
        say(f"\nNo card is far from what is usual for its {_words(pool.cost)}.")
    if not any(one.score > 0 for one in pool.outliers):
        _table(f"Cards that give most for their {_words(pool.cost)}", [_for_its_cost(one, pool) for one in pool.best])
    lines = [
        (one.card.name, f"by {one.by.name}", ", ".join(f"{_words(f)} {a:g} -> {b:g}" for f, a, b in one.differences))
        for one in pool.beaten
    ]
    _table("Beaten by a card with the same text", lines)


def _for_its_cost(one: "Outlier", pool: "PoolStats") -> tuple[str, ...]:
    usual = f"where {one.usual:.1f} is usual at {_words(pool.cost)} {one.cost:g}"
    return one.card.name, f"{' + '.join(map(_words, one.fields))} {one.value:g}", usual


def _rate(name: str, rate: "Rate") -> tuple[str, ...]:
    low, high = rate.interval
    finding = _FINDINGS.get(rate.finding, "about even")
    return name, f"{rate.wins} of {rate.games}", f"{rate.share:.0%}", f"({low:.0%} to {high:.0%})", finding


def _show_games(title: str, played: "Results") -> None:
    about = [counted(played.games, "game"), *[counted(played.draws, "draw")] * bool(played.draws)]
    about += [f"{played.all_won} won and {played.all_lost} lost together"] * bool(played.all_won + played.all_lost)
    if times := played.minutes:
        about.append(f"usually {played.median_minutes:.0f} minutes ({times[0]:.0f} to {times[-1]:.0f})")
    rows = [
        *(_rate(name, rate) for name, rate in (*played.decks.items(), *played.roles.items())),
        *(_rate(f"Player {name}", rate) for name, rate in played.people.items()),
        *(_rate(counted(count, "player"), one.won) for count, one in played.players.items() if one.won),
        *(_rate(f"Seat {seat}", rate) for seat, rate in played.seats.items()),
        *(
            _rate(f"Seat {seat} of {count}", rate)
            for count, one in played.players.items()
            for seat, rate in one.seats.items()
            if len(played.players) > 1
        ),
        *(_rate(f"{pair.deck} against {pair.against}", pair.rate) for pair in played.pairings),
    ]
    heading = f"{title}: {', '.join(about)}"
    if rows:
        _table(f"{heading}. Wins, with the 95% interval:", rows, 5 * _MOST_ROWS)
    else:
        say(f"\n{heading}.")
    if not played.decided:
        say("  The log does not say who won, so there are no win rates.")
    elif played.is_too_few:
        say(f"  There are too few games to tell whether any {'role' if played.roles else 'deck'} or seat is stronger.")
    if scores := played.scores:
        spreads = (("Scores", scores.every), ("Winning scores", scores.winning), ("The winner's lead", scores.leads))
        for name, spread in spreads:
            if spread:
                say(f"  {name}: usually {spread.median:g} ({spread.low:g} to {spread.high:g})")
