"""The pool's counts and curve, its outliers, and the cards that another beats."""

import json
import random

import pytest
from scipy.stats import linregress

from kitgen.game.stats.fields import read_cost
from tests.support import game, run


def stats(cards, settings=""):
    return json.loads(run("stats", game(cards, settings), "--json").stdout)


def units(rng, count):
    return [
        {"name": f"Unit {n}", "type": rng.choice(("Beast", "Knight")), "cost": (cost := n % 6 + 1), "text": f"Do {n}."}
        | {"attack": cost + rng.randint(-1, 1), "life": cost + rng.randint(0, 2)}
        for n in range(count)
    ]


@pytest.mark.parametrize("seed", range(12))
def test_a_planted_card_is_the_first_outlier_even_beside_heroes(seed):
    rng = random.Random(seed)
    cards = units(rng, rng.choice((12, 30, 200)))
    cards += [
        {"name": f"Hero {n}", "type": "Hero", "cost": 1, "attack": 2, "life": 30 + n} for n in range(seed % 3 * 3)
    ]
    cost, kind = rng.randint(1, 4), rng.choice(("Beast", "Dragon"))
    cards.append({"name": "Planted", "type": kind, "cost": cost, "attack": cost + 5, "life": cost + 6})
    rng.shuffle(cards)
    first = stats(cards)["outliers"][0]
    assert (first["name"], first["cost"]) == ("Planted", cost) and first["score"] > 0


def test_a_fair_pool_has_no_outlier_and_its_line_is_scipys():
    cards = units(random.Random(1), 60)
    answer = stats(cards)
    line = linregress([card["cost"] for card in cards], [card["attack"] for card in cards])
    [attack] = [figure for figure in answer["figures"] if figure["fields"] == ["attack"]]
    assert (attack["slope"], attack["intercept"]) == pytest.approx((line.slope, line.intercept))
    assert attack["outliers"] == []


def test_outliers_do_not_hide_one_another_and_a_high_price_is_a_weakness():
    cards = [{"name": f"U{n}", "cost": n % 5, "power": 2 * (n % 5), "upkeep": n % 2} for n in range(40)]
    cards += [{"name": name, "cost": 1, "power": 14, "upkeep": 0} for name in "ABC"]
    cards.append({"name": "Dear", "cost": 2, "power": 4, "upkeep": 9})
    found = [(one["name"], one["score"] > 0) for one in stats(cards)["outliers"]]
    assert found == [("A", True), ("B", True), ("C", True), ("Dear", False)]


def test_counts_by_type_keyword_and_list_field():
    cards = [
        {"name": "Ward Wall", "type": "Unit - Wall", "cost": 1, "copies": 3, "text": "Ward. Ward 2.", "tags": "a, b"},
        {"name": "Imp", "type": "unit", "cost": 3, "text": "Find Ward Wall.", "flavor": "Ward", "keywords": ["Rush"]},
        {"name": "Bolt", "type": "Spell", "cost": "X", "actions": [{"text": "Gain Ward."}], "tags": ["a"]},
    ]
    answer = stats(cards, "keywords: {Ward: Blocks., Unused: Nothing.}")
    counts = {field: [tuple(row.values()) for row in rows] for field, rows in answer["counts"].items()}
    assert counts == {
        "type": [("Unit", 2, 4), ("Spell", 1, 1)],
        "keywords": [("Ward", 2, 4), ("Rush", 1, 1), ("Unused", 0, 0)],
        "tags": [("a", 2, 4), ("b", 1, 3)],
    }
    assert [tuple(step.values()) for step in answer["curve"]] == [(1, 1, 3), (2, 0, 0), (3, 1, 1)]
    assert (answer["cards"], answer["copies"]) == (3, 5)


@pytest.mark.parametrize(
    ("typed", "cost"),
    [
        ("3", 3),
        ("{2}{W}{W}", 4),
        ("2RR", 4),
        ("{fire}{fire}", 2),
        ("3 {gold}", 3),
        ("{X}{R}", None),
        ("Free", 0),
        ("varies", None),
    ],
)
def test_costs_in_symbols(typed, cost):
    assert read_cost(typed) == cost


def test_a_card_is_beaten_only_by_one_that_does_the_same():
    base = {"type": "Unit", "cost": 2, "attack": 2, "life": 2, "text": "Guard."}
    changes = {
        "Best": {"flavor": "Hm.", "rarity": "rare"},
        "Twin": {},
        "Weaker": {"attack": 1},
        "Dearer": {"cost": 3, "text": "guard."},
        "Trade": {"attack": 1, "life": 3},
        "Other text": {"attack": 0, "text": "Rush."},
        "Other type": {"attack": 0, "type": "Wall"},
        "Tagged": {"attack": 0, "tags": "Flying"},
        "Star": {"attack": "*", "life": 1},
        "Ann": {"text": "Heal Ann."},
        "Bo": {"text": "Heal Bo.", "life": 1},
    }
    found = stats([{"name": name, **base, **change} for name, change in changes.items()])["beaten"]
    assert [(one["name"], one["by"]) for one in found] == [("Weaker", "Best"), ("Dearer", "Best"), ("Bo", "Ann")]
    assert found[1]["differences"] == [{"field": "cost", "worse": 3, "better": 2}]


def test_beaten_cards_are_those_that_trying_all_pairs_finds():
    rng = random.Random(3)
    cards = [{"name": f"U{n}", **{key: rng.randint(0, 9) for key in ("cost", "a", "b")}} for n in range(150)]
    merits = {card["name"]: (-card["cost"], card["a"], card["b"]) for card in cards}
    beats = {
        (x, y) for x, a in merits.items() for y, b in merits.items() if a != b and min(map(int.__sub__, a, b)) >= 0
    }
    found = {(one["by"], one["name"]) for one in stats(cards)["beaten"]}
    assert found <= beats and {name for _, name in found} == {name for _, name in beats}


def test_a_curve_that_is_no_cost_makes_no_card_better():
    assert stats([{"name": f"Sword {n}", "power": n} for n in range(9)], "odds: {curve: power}")["beaten"] == []
