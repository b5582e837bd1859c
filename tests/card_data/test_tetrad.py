"""Tetrad: the pile's counts, the player format, the pool rules and the figures of every ability."""

import re
import shutil
from pathlib import Path

import pytest

import kitgen
from tests.support import Pdf

GAME = Path(__file__).parents[2] / "card_data" / "tetrad"
COLOURS = ["Red", "Blue", "Green", "Yellow"]
PAIRED = [*"123456789", "Stun", "Counter", "Rally"]
PILE = {
    **{f"{colour} 0": 1 for colour in COLOURS},
    **{f"{colour} {rank}": 2 for colour in COLOURS for rank in PAIRED},
    "Advantage": 4,
    "Inspiration": 4,
}
SUBCLASSES = {
    "Zerker": "Red Odd HP 110 2D6+3",
    "Knight": "Red Even Mixed 110 1D6+4",
    "Warlock": "Blue Odd Mixed 100 2D6+1",
    "Summoner": "Blue Even Cards 75 1D6+3",
    "Thief": "Green Odd Mixed 100 1D6+7",
    "Scout": "Green Even Cards 85 1D6+3",
    "Priest": "Yellow Odd HP 100 1D6+3",
    "Paladin": "Yellow Even Mixed 110 1D6+4",
}
# Each entry's card, its name, and the dice, Saves, durations and other figures of the published rules.
FIGURES = {
    "Zerker": [
        ("1", "Battle Cry", "2 turns", "half"),
        ("3", "Frenzy", "2 turns", "deal 2×", "take 2×"),
        ("5", "Double Strike", "2 cards", "next turn"),
        ("7", "Danger Sense", "3 turns", "twice"),
        ("9", "Second Wind", "2D6+3", "no attack"),
        ("0", "Whirlwind", "6D6+3", "Save 8", "half"),
        ("Stun", "Sweep", "1 extra turn", "Save 10"),
        ("Advantage", "Battle Rage", "5 turns", "colour changes"),
        ("Rally", "Press On", "3 less", "basic attack"),
        ("Inspiration", "War Rage", "5 turns"),
    ],
    "Knight": [
        ("Passive", "Defensive Master", "1 less", "less than 1"),
        ("2", "Back At You", "any target"),
        ("4", "For Me Alone", "3 turns", "half", "Save 10"),
        ("6", "Revenge", "double"),
        ("8", "I Can Tank It", "no damage"),
        ("0", "Stand Behind Me", "1 turn", "no damage"),
        ("Counter", "Shield Master", "1 turn", "draws a card"),
        ("Advantage", "Multi-layered Defense", "1 less", "colour changes"),
        ("Rally", "Multi-attack", "two basic attacks"),
        ("Inspiration", "Parry and Riposte", "2D6+4", "half"),
    ],
    "Warlock": [
        ("1", "Life Drain", "2D6+1"),
        ("3", "Hex", "1D6+1", "3 turns", "twice as long", "Save 8"),
        ("5", "Bestow Curse", "3 turns", "Once a turn"),
        ("7", "Dark One's Own Luck", "2D6", "9 or more"),
        ("9", "Blind", "Save 8", "draw a card"),
        ("0", "Finger of Death", "8D6+6", "Save 10", "half"),
        ("Stun", "Soul Link", "3 turns"),
        ("Advantage", "Summon Pact Demon", "+6", "+1", "colour changes"),
        ("Rally", "Devil's Eyes", "both cards"),
        ("Inspiration", "Delirium", "their turn"),
    ],
    "Summoner": [
        ("Passive", "Your summon", "double damage", "hits both"),
        ("2", "Beetle Shell Block", "3 attacks", "1 ability"),
        ("4", "Unruly Summon", "1D6+3", "3 turns", "cannot Defend"),
        ("6", "Goat Gluttony", "between turns", "under the draw pile"),
        ("8", "Shock & Draw", "2D6+3", "2 players", "half", "draws a card"),
        ("0", "Over Channeled Power", "3 turns", "doubled", "50%"),
        ("Counter", "Time Owl Memory", "3 turns", "once a round", "1D6+3"),
        ("Advantage", "Tetrad Chameleon", "Once", "without the bonus"),
        ("Rally", "Rat Mischief", "{rally_draw} cards", "blue", "1D6+3"),
        ("Inspiration", "Summoner's Command", "{inspiration_draw} cards", "1D6+3"),
    ],
    "Thief": [
        ("1", "Stealin' Your Heart", "1D6+7"),
        ("3", "Three's A Crowd", "2D6", "8 or more"),
        ("5", "Finger Discount", "one of yours"),
        ("7", "Loaded Dice", "highest"),
        ("9", "Disarm Trap", "Save 9"),
        ("0", "Anything You Can Do", "your own bonus"),
        ("Stun", "Rigged Game", "2 turns"),
        ("Advantage", "Surprise!", "1D6+7"),
        ("Rally", "Sleight of Hand", "1 card", "1 of your own"),
        ("Inspiration", "It's Not Cheating", "next card"),
    ],
    "Scout": [
        ("Passive", "Bag of Tricks", "Once a turn", "3 at most"),
        ("2", "Inside Knowledge", "2 cards"),
        ("4", "Poison Trap", "Save 10", "each turn"),
        ("6", "Tripwire", "next Save or attack"),
        ("8", "Planning Ahead", "two players", "two of their cards"),
        ("0", "Eyes in the Skies", "5 turns", "1 card"),
        ("Counter", "Think Fast", "next attack"),
        ("Advantage", "Eyes on the Prize", "every card"),
        ("Rally", "Unintended Consequences", "another player"),
        ("Inspiration", "According to Plan", "name a colour"),
    ],
    "Priest": [
        ("1", "Healing Word", "2D6+3"),
        ("3", "Guiding Bolt", "2D6+3", "1D6", "next turn"),
        ("5", "Protection Circle", "2 turns"),
        ("7", "Absolute Restore", "3 players", "Stun or Counter"),
        ("9", "Preserve Life", "2D6+3", "up to 3"),
        ("0", "Divine Intervention", "5 cards", "has 0"),
        ("Stun", "Banish", "2 turns", "Save 8", "1 turn"),
        ("Advantage", "Sanctuary", "Save 9", "colour changes"),
        ("Rally", "Pray", "1D6+4", "yellow", "2 players"),
        ("Inspiration", "Spiritual Guardian", "1D6+4", "3 turns", "Save 9", "half"),
    ],
    "Paladin": [
        ("Passive", "God's Favor", "+1", "1 less"),
        ("2", "Lay on Hands", "1D6+4"),
        ("4", "Blessed Weapon", "3 turns", "twice"),
        ("6", "Shield of Faith", "3 turns", "2 less"),
        ("8", "Even the Odds", "next ability card"),
        ("0", "Holy Smite", "2D6+4", "Save 9"),
        ("Counter", "Golden Rule", "Give up your attack"),
        ("Advantage", "Flame Strike", "1D6", "Save 9", "colour changes", "Once a turn"),
        ("Rally", "Rally", "1D6+4", "yellow"),
        ("Inspiration", "Zone of Truth", "Save 10"),
    ],
}
RAGING = {
    "1": ["half", "rage ends"],
    "3": ["deal 3×", "take 3×", "rage ends"],
    "5": ["2 cards", "second basic attack"],
    "7": ["twice", "rage ends"],
    "9": ["2D6+3", "1D6", "rage ends"],
    "0": ["6D6+9", "Save 9", "half"],
    "Stun": ["2 targets", "1 extra turn", "Save 10"],
    "Advantage": ["+4", "targeted attacks"],
    "Rally": ["1 less", "1 HP", "rage ends"],
    "Inspiration": ["+4", "all attacks"],
}


@pytest.fixture(scope="module")
def cards():
    return {card.name: card for card in kitgen.load("tetrad").cards}


def judge(tmp_path, counts, format):
    path = tmp_path / "list.txt"
    path.write_text("".join(f"{n} {name}\n" for name, n in counts.items() if n), encoding="utf-8")
    return kitgen.validate("tetrad", [path], format=format).decks[0]


def broken(deck):
    return {finding.rule for finding in deck.findings}


def entries(card):
    found = {power["card"]: power for power in card.fields["powers"]}
    if card.fields.get("passive"):
        found["Passive"] = {"name": card.fields["passive_name"], "text": card.fields["passive"]}
    return found


def assert_figures(text, figures):
    rolls = re.compile(r"\dD6(?:\+\d+)?|Save \d+")
    assert [figure for figure in figures if figure not in text] == []
    assert set(rolls.findall(text)) == set(rolls.findall(" ".join(figures)))


def problems_after(tmp_path, old, new):
    folder = shutil.copytree(GAME, tmp_path / "copy")
    path = folder / "subclasses.yaml"
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new, 1), encoding="utf-8")
    return " ".join(problem.message for problem in kitgen.check(folder).problems)


def test_the_bundled_lists_are_legal_and_the_pile_has_108_cards():
    decks = kitgen.validate("tetrad", sorted((GAME / "decks").glob("*.txt"))).decks
    assert [deck.legal for deck in decks] == [True, True, True]
    assert decks[0].sections == {"main": 108}


def test_the_pile_with_every_count_exact_is_legal(tmp_path):
    assert judge(tmp_path, PILE, "pile").legal


@pytest.mark.parametrize("change", [-1, 1])
@pytest.mark.parametrize(
    ("name", "rule"),
    [
        ("Red 0", "zeros"),
        ("Blue 1", "numbers"),
        ("Yellow 9", "numbers"),
        ("Green Stun", "actions"),
        ("Red Counter", "actions"),
        ("Blue Rally", "actions"),
        ("Advantage", "wilds"),
        ("Inspiration", "wilds"),
    ],
)
def test_one_card_more_or_fewer_breaks_its_count_and_the_size(tmp_path, name, rule, change):
    deck = judge(tmp_path, {**PILE, name: PILE[name] + change}, "pile")
    assert not deck.legal
    assert broken(deck) == {rule, "main"}


def test_a_pile_of_the_right_size_still_needs_the_right_counts(tmp_path):
    assert broken(judge(tmp_path, {**PILE, "Red 0": 2, "Red 1": 1}, "pile")) == {"zeros", "numbers"}


def test_a_subclass_cannot_stand_in_the_pile(tmp_path):
    assert broken(judge(tmp_path, {**PILE, "Red 0": 0, "Zerker": 1}, "pile")) == {"main", "zeros"}


@pytest.mark.parametrize("name", [name for name in SUBCLASSES if name != "Summoner"])
def test_another_subclass_is_legal_alone_but_not_with_a_summon(tmp_path, name):
    assert judge(tmp_path, {name: 1}, "player").legal
    assert broken(judge(tmp_path, {name: 1, "Stone": 1}, "player")) == {"summoner"}


@pytest.mark.parametrize("summon", ["Lightning", "Stone", "Lizard"])
def test_the_summoner_is_legal_with_one_summon(tmp_path, summon):
    assert judge(tmp_path, {"Summoner": 1, summon: 1}, "player").legal


@pytest.mark.parametrize("summons", [{}, {"Stone": 1, "Lizard": 1}])
def test_the_summoner_is_illegal_with_no_summon_or_two(tmp_path, summons):
    assert broken(judge(tmp_path, {"Summoner": 1, **summons}, "player")) == {"summoner"}


@pytest.mark.parametrize("counts", [{"Stone": 1}, {"Zerker": 1, "Knight": 1}])
def test_a_player_with_no_subclass_or_two_is_illegal(tmp_path, counts):
    assert "subclass" in broken(judge(tmp_path, counts, "player"))


def test_a_monster_is_no_summon(tmp_path):
    path = tmp_path / "list.txt"
    path.write_text("Subclass:\nSummoner\nSummon:\nMinotaur\n", encoding="utf-8")
    assert broken(kitgen.validate("tetrad", [path], format="player").decks[0]) == {"summon"}


def test_the_pool_as_shipped_has_no_problems():
    assert not kitgen.check("tetrad").problems


@pytest.mark.parametrize(
    ("old", "new", "rule", "name"),
    [
        ("card: 1\n", "card: 2\n", "odd-abilities", "Zerker"),
        ("card: Stun\n", "card: Counter\n", "odd-abilities", "Zerker"),
        ("card: 2\n", "card: 3\n", "even-abilities", "Knight"),
        ("card: Counter\n", "card: Stun\n", "even-abilities", "Knight"),
        ("  parity: Odd\n", "", "parity", "Zerker"),
    ],
)
def test_an_ability_on_the_wrong_side_breaks_a_pool_rule(tmp_path, old, new, rule, name):
    messages = problems_after(tmp_path, old, new)
    assert f'"{rule}"' in messages
    assert name in messages


def test_only_the_pile_is_printed_as_cards(cards):
    assert {name for name, card in cards.items() if card.copies != 0} == set(PILE)


@pytest.mark.parametrize("name", SUBCLASSES)
def test_a_subclass_has_its_published_statistics(cards, name):
    assert "{colour} {parity} {style} {hp} {dice}+{bonus}".format(**cards[name].fields) == SUBCLASSES[name]


@pytest.mark.parametrize("name", SUBCLASSES)
def test_all_ten_entries_keep_their_dice_saves_and_durations(cards, name):
    found = entries(cards[name])
    assert len(found) == len(FIGURES[name]) == 10
    for rank, title, *figures in FIGURES[name]:
        assert found[rank]["name"] == title
        assert_figures(found[rank]["text"], figures)


def test_each_zerker_entry_keeps_its_raging_figures(cards):
    for rank, power in entries(cards["Zerker"]).items():
        assert_figures(power["raging"], RAGING[rank])


def test_the_reactions_are_marked(cards):
    powers = [power for name in SUBCLASSES for power in cards[name].fields["powers"]]
    marked = {power["name"] for power in powers if "reaction" in power.get("marks", [])}
    assert marked == {"I Can Tank It", "Stand Behind Me", "Divine Intervention"}


def test_stone_and_lizard_have_75_hp_and_lightning_has_none(cards):
    assert [cards[name].fields.get("hp") for name in ("Stone", "Lizard", "Lightning")] == ["75", "75", None]


def test_the_monsters_are_samples_in_their_classes_colours(cards):
    for name, colour in [("Black Dragon", "Blue"), ("Minotaur", "Red")]:
        assert (cards[name].fields["colour"], cards[name].fields["footer"]) == (colour, "sample")


def test_every_summoner_ability_replaces_the_attack(cards):
    assert ["attack" in power["marks"] for power in cards["Summoner"].fields["powers"]] == [True] * 9


def test_goat_gluttony_acts_out_of_turn_only_between_turns_and_cannot_win_so(cards):
    goat = entries(cards["Summoner"])["6"]
    assert list(goat["marks"]) == ["attack", "between"]
    assert "not your last card" in goat["text"]


@pytest.mark.parametrize(
    ("name", "rank", "ruling"),
    [
        ("Warlock", "Stun", "unless it came through a Soul Link"),
        ("Warlock", "Advantage", "whatever card you play"),
        ("Knight", "4", "even their basic attack hits you"),
        ("Priest", "Stun", "Attack first"),
        ("Priest", "Inspiration", "rolled anew each time"),
    ],
)
def test_a_ruling_stands_in_its_ability(cards, name, rank, ruling):
    assert ruling in entries(cards[name])[rank]["text"]


def test_no_ability_is_pictured_by_the_sign_of_a_mark(cards):
    game = kitgen.load("tetrad")
    signs = {game.icons[mark].settings["icon"] for mark in game.values["marks"]}
    assert "sword" in signs
    assert not signs & {power["icon"] for name in SUBCLASSES for power in cards[name].fields["powers"]}


def test_a_sheet_has_its_own_rulings_and_says_what_replaces_the_attack():
    sheets = Pdf(kitgen.build("tetrad", only=["sheets"], paper="letter").files[0].path)
    zerker, priest = sheets.text(1), sheets.text(7)
    assert "Battle Rage pauses" in zerker and "Banish begins after" in priest and "Banish" not in zerker
    assert zerker.count("Replaces attack") == 2
