import json
from itertools import combinations, product

import pytest

from kitgen.game.rules.odds import chance_to_draw, chance_to_roll
from tests.support import game, run, write


@pytest.mark.parametrize(("hits", "draw", "least"), list(product((0, 3, 8), (0, 2, 5), (0, 1, 3))))
def test_draw_odds_match_counting_every_hand(hits, draw, least):
    hands = list(combinations(range(8), draw))
    good = sum(sum(card < hits for card in hand) >= least for hand in hands)
    assert chance_to_draw(8, hits, draw, least) == pytest.approx(good / len(hands))


@pytest.mark.parametrize(("count", "sides", "bonus"), [(1, 6, 3), (2, 6, 0), (3, 4, -2)])
def test_dice_odds_match_counting_every_roll(count, sides, bonus):
    totals = [sum(roll) + bonus for roll in product(range(1, sides + 1), repeat=count)]
    for target in range(-2, 16):
        expected = sum(total >= target for total in totals) / len(totals)
        assert chance_to_roll(f"{count}D{sides}{bonus:+}", target) == pytest.approx(expected)


@pytest.fixture
def deck():
    cards = [{"name": "Imp", "type": "Unit", "cost": 1}, {"name": "Zap", "type": "Spell", "cost": 3}]
    game(cards, "formats: {f: {sections: {main: {}, side: {}}}}")
    return write("a.txt", "Main:\n4 Imp\n6 Zap\nSide:\n2 Imp")


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ("--where type=Unit", 1 - 15 / 45),
        ("--where cost=..2 --at-least 2", 6 / 45),
        ("--where type=Unit --where type=Spell --at-least 2", 1),
        ("--where type=Unit --where Type=Spell --at-least 2", 1),
        ("--where name=Imp --section side --at-least 2", 1),
    ],
)
def test_one_figure(deck, options, expected):
    answer = json.loads(run("odds", "game", deck, "--draw", 2, "--json", *options.split()).stdout)
    assert (answer["version"], answer["probability"]) == (1, pytest.approx(expected))


def test_the_make_up_and_curve(deck):
    lines = [line.split() for line in run("odds", "game", deck, "--draw", 2).stdout.splitlines()]
    assert ["Unit", "4", "66.7%", "13.3%", "0.80"] in lines
    assert lines[-4:] == [["cost", "(average", "2.20)"], ["1", "####", "4"], ["2", "0"], ["3", "######", "6"]]


@pytest.mark.parametrize("options", ["--draw 11", "--where tpye=Unit", "--where type=Unti", "--section nope"])
def test_a_question_that_cannot_be_answered_is_a_usage_error(deck, options):
    assert run("odds", "game", deck, *options.split()).exit_code == 2
