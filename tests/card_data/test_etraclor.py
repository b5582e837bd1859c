"""Etraclor's pack, its three formats and the rules for its card pool."""

import shutil
from collections import Counter
from pathlib import Path

import pytest

import kitgen

FOLDER = Path(__file__).parents[2] / "card_data" / "etraclor"
RANKS = ["A", *map(str, range(2, 11)), "J", "Q", "K"]
PACK = [rank + suit for suit in "HSDC" for rank in RANKS]
TEAM = ["QH", "KS", "JD", "AC"]


@pytest.fixture(scope="module")
def cards():
    return kitgen.load("etraclor").cards


@pytest.fixture
def judge(tmp_path):
    def judge(lines, format):
        path = tmp_path / "list.txt"
        path.write_text("".join(f"1 {line}\n" for line in lines), encoding="utf-8")
        return kitgen.validate("etraclor", [path], format=format).decks[0]

    return judge


def broken(deck):
    assert deck.legal == (not deck.findings)
    return {finding.rule for finding in deck.findings}


def of_type(cards, type):
    return [card.fields for card in cards if card.fields["type"] == type]


def test_the_pack_is_16_sdrac_36_equipment_cards_and_2_jokers(cards):
    assert Counter(card.fields["type"] for card in cards) == {"Drac": 16, "Equipment": 36, "Joker": 2}
    assert len({card.name for card in cards}) == 54


def test_rank_sets_race_and_hp(cards):
    assert {(drac["rank"], drac["race"], drac["hp"]) for drac in of_type(cards, "Drac")} == {
        ("A", "Assa", "10"),
        ("J", "Valkaj", "11"),
        ("Q", "Demaneq", "12"),
        ("K", "Rognik", "13"),
    }


def test_suit_sets_class_and_bonus(cards):
    assert {(drac["suit"], drac["class"], drac["bonus"]) for drac in of_type(cards, "Drac")} == {
        ("Hearts", "Healer", "Medicine"),
        ("Spades", "Striker", "Attack"),
        ("Diamonds", "Tank", "Defense"),
        ("Clubs", "Mage", "Magic"),
    }


def test_each_suit_has_one_kind_of_equipment_at_powers_2_to_10(cards):
    kinds = {"Hearts": "Potion", "Spades": "Weapon", "Diamonds": "Shield", "Clubs": "Scroll"}
    assert {(card["suit"], card["kind"], card["power"]) for card in of_type(cards, "Equipment")} == {
        (suit, kind, str(power)) for suit, kind in kinds.items() for power in range(2, 11)
    }


@pytest.mark.parametrize(("name", "size"), [("pack", 54), ("first-game", 52), ("team", 4)])
def test_the_bundled_lists_are_legal(name, size):
    deck = kitgen.validate("etraclor", [FOLDER / "decks" / f"{name}.txt"]).decks[0]
    assert deck.legal
    assert deck.sections == {"main": size}


@pytest.mark.parametrize("jokers", [[], ["RJ", "BJ"]])
def test_a_standard_pack_has_both_jokers_or_neither(judge, jokers):
    assert broken(judge(PACK + jokers, "standard")) == set()


@pytest.mark.parametrize("jokers", [["RJ"], ["BJ", "BJ"], ["RJ", "BJ", "Red Joker"]])
def test_other_jokers_are_refused(judge, jokers):
    assert broken(judge(PACK + jokers, "standard")) == {"jokers"}


@pytest.mark.parametrize("format", ["standard", "first-game"])
def test_a_missing_card_is_named(judge, format):
    deck = judge([card for card in PACK if card != "AH"], format)
    assert broken(deck) == {"one-of-each"}
    assert list(deck.findings[0].cards) == ["Ace of Hearts"]


@pytest.mark.parametrize("format", ["standard", "first-game"])
def test_a_doubled_card_is_named(judge, format):
    deck = judge([*PACK, "Ten of Spades"], format)
    assert broken(deck) == {"one-of-each"}
    assert list(deck.findings[0].cards) == ["Ten of Spades"]


def test_a_doubled_card_does_not_make_up_for_a_missing_one(judge):
    assert broken(judge([*PACK[1:], "KC"], "standard")) == {"one-of-each"}


def test_a_first_game_has_no_joker(judge):
    assert broken(judge(PACK, "first-game")) == set()
    assert broken(judge([*PACK, "BJ"], "first-game")) == {"jokers"}


@pytest.mark.parametrize("team", [["AC"], TEAM, ["KH", "KS", "KD", "KC"]])
def test_a_team_is_up_to_four_sdrac_of_different_classes(judge, team):
    assert broken(judge(team, "team")) == set()


def test_a_team_may_not_have_two_mages(judge):
    assert broken(judge(["AC", "KC"], "team")) == {"one-per-class"}


def test_five_sdrac_are_too_many_and_must_repeat_a_class(judge):
    assert broken(judge([*TEAM, "AH"], "team")) == {"team-size", "one-per-class"}


@pytest.mark.parametrize("card", ["8S", "RJ"])
def test_equipment_and_jokers_are_not_team_members(judge, card):
    assert broken(judge([*TEAM, card], "team")) == {"only-sdrac"}


def test_the_cards_keep_every_pool_rule():
    assert not kitgen.check("etraclor").problems


@pytest.mark.parametrize(
    ("rule", "old", "new"),
    [
        ("one-per-corner", "rank: J, suit: Hearts", "rank: Q, suit: Hearts"),
        ("race-sets-hp", "class: Mage, hp: 10", "class: Mage, hp: 11"),
        ("suit-sets-class", "race: Assa, class: Mage", "race: Assa, class: Tank"),
        ("rank-is-power", "kind: Weapon, power: 8", "kind: Weapon, power: 9"),
    ],
)
def test_a_mistyped_card_breaks_its_pool_rule(tmp_path, rule, old, new):
    game = shutil.copytree(FOLDER, tmp_path / "game")
    path = game / "cards.yaml"
    path.write_text(path.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")
    assert any(f'"{rule}"' in problem.message for problem in kitgen.check(game).problems)
