"""Win rates and their intervals, held against SciPy and against counting by hand."""

import json
import random

import pytest
from scipy.stats import binomtest

from kitgen.game.stats.play import Play, Seat
from kitgen.game.stats.rates import Rate, results, wilson
from tests.support import game, run, write


def scipys(wins, games):
    return pytest.approx(list(binomtest(wins, games).proportion_ci(0.95, "wilson")), abs=1e-12)


def test_the_interval_is_scipys():
    for wins, games in [*((w, n) for n in range(1, 25) for w in range(n + 1)), (1, 5000), (51_000, 100_000)]:
        assert list(wilson(wins, games)) == scipys(wins, games)


def test_a_random_log_gives_the_counts_and_intervals_of_each_deck_seat_pairing_and_version():
    rng, names = random.Random(7), ["Red", "Blue", "Green"]
    rows = [(rng.choice("ab"), rng.choice(names), rng.choice(names), rng.choice((0, 1, 1, 2))) for _ in range(300)]
    cells = [
        (*row[:3], row[w] if w and row[1] != row[2] and i % 2 else w or "")
        for i, row in enumerate(rows)
        for w in row[3:]
    ]
    write(f"{game()}/plays.csv", "Version,Deck 1,Deck 2,Winner\n" + "\n".join(",".join(map(str, c)) for c in cells))
    answer = json.loads(run("stats", "game", "--json").stdout)
    assert not answer["problems"] and len(answer["versions"]) == 2
    for found in (answer, *answer["versions"]):
        played = [row for row in rows if found.get("name", row[0]) == row[0]]
        duels = [({one, two}, (None, one, two)[winner]) for _, one, two, winner in played if one != two]
        expected = [
            *((deck, [won == deck["name"] for both, won in duels if deck["name"] in both]) for deck in found["decks"]),
            *((seat, [row[3] == seat["seat"] for row in played]) for seat in found["seats"]),
            *((p, [won == p["deck"] for both, won in duels if both == {p["deck"], p["against"]}])
              for p in found["pairings"]),
        ]  # fmt: skip
        assert len(expected) == 3 + 2 + 3
        assert (found["games"], found["draws"]) == (len(played), sum(row[3] == 0 for row in played))
        for rate, wins in expected:
            assert (rate["games"], rate["wins"]) == (len(wins), sum(wins))
            assert rate["rate"] == binomtest(sum(wins), len(wins)).statistic
            assert rate["interval"] == scipys(sum(wins), len(wins))


@pytest.mark.parametrize(
    ("wins", "games", "finding"),
    [(5, 5, "few"), (9, 10, "high"), (1, 10, "low"), (7, 10, "few"), (25, 50, "few"), (52, 100, "even")],
)
def test_few_games_show_neither_strength_nor_balance(wins, games, finding):
    assert Rate(games, wins, 0.5).finding == finding


def test_draws_and_more_players_lower_the_fair_rate():
    won = [frozenset({0}), frozenset({1}), frozenset(), frozenset()]
    assert {r.finding for r in results([Play(tuple(map(Seat, "AB")), one) for one in won] * 30).decks.values()} == {
        "even"
    }
    table = results([Play(tuple(map(Seat, "AABC")), frozenset({seat})) for seat in range(4)])
    assert {name: (r.games, r.wins, r.even) for name, r in table.decks.items()} == {
        "A": (4, 2, 0.5), "B": (4, 1, 0.25), "C": (4, 1, 0.25)
    }  # fmt: skip
