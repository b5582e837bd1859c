"""Oculto's deck rules, pool rules and sample cards."""

import shutil
from collections import Counter
from pathlib import Path

import pytest

import kitgen
from tests.support import Pdf

GAME = Path(__file__).parents[2] / "card_data" / "oculto"
AFFINITIES = {"Villain", "Warrior", "Creature", "Saint", "Jester"}


@pytest.fixture(scope="module")
def cards():
    return {card.name: card.fields for card in kitgen.load("oculto").cards}


@pytest.fixture
def judge(tmp_path):
    def judge(*lists, match=False):
        paths = [tmp_path / f"deck-{number}.txt" for number in range(len(lists))]
        for path, lines in zip(paths, lists, strict=True):
            path.write_text(lines, encoding="utf-8")
        return kitgen.validate("oculto", paths, format="standard", match=match).decks

    return judge


@pytest.fixture
def pool_problems(tmp_path):
    """The errors in a copy of the game with one replacement made in its cards."""

    def pool_problems(old, new):
        folder = shutil.copytree(GAME, tmp_path / "changed")
        path = folder / "cards.yaml"
        text = path.read_text(encoding="utf-8")
        assert old in text
        path.write_text(text.replace(old, new, 1), encoding="utf-8")
        return [problem for problem in kitgen.check(folder).problems if problem.level == "error"]

    return pool_problems


def rules(deck):
    return [finding.rule for finding in deck.findings]


def breaches(problems):
    found = [problem for problem in problems if problem.code == "pool-rule"]
    return [(problem.card, problem.message.split('"')[-2]) for problem in found]


def test_the_sample_decks_are_a_legal_match_with_no_warnings():
    decks = kitgen.validate("oculto", sorted(GAME.glob("decks/*.txt")), match=True).decks
    assert [(deck.legal, deck.sections, rules(deck)) for deck in decks] == [(True, {"deck": 20}, [])] * 2


def test_twenty_cards_are_legal(judge):
    [deck] = judge("10 The Headsman\n10 Cleave")
    assert deck.legal
    assert rules(deck) == []


def test_twenty_one_cards_are_too_many(judge):
    [deck] = judge("10 The Headsman\n11 Cleave")
    assert not deck.legal
    assert rules(deck) == ["deck"]


def test_the_stadium_counts_towards_the_twenty(judge):
    [deck] = judge("20 The Headsman\n1 The Crimson Pyre")
    assert rules(deck) == ["deck"]


def test_one_stadium_is_legal(judge):
    [deck] = judge("19 The Headsman\n1 The Crimson Pyre")
    assert deck.legal
    assert rules(deck) == []


@pytest.mark.parametrize("stadiums", ["2 The Crimson Pyre", "1 The Crimson Pyre\n1 The Moonlit Chapel"])
def test_two_stadiums_are_too_many(judge, stadiums):
    [deck] = judge(f"18 The Headsman\n{stadiums}")
    assert not deck.legal
    assert rules(deck) == ["stadium"]


def test_decks_of_one_size_may_meet(judge):
    assert [deck.legal for deck in judge("15 The Headsman", "15 The Abbess", match=True)] == [True, True]


def test_decks_one_card_apart_may_not_meet(judge):
    _, second = judge("20 The Headsman", "19 The Abbess", match=True)
    assert not second.legal
    assert rules(second) == ["same_size"]


def test_sizes_may_differ_outside_a_match(judge):
    assert [deck.legal for deck in judge("20 The Headsman", "19 The Abbess")] == [True, True]


def test_one_character_of_its_type_is_enough_for_a_spell(judge):
    [deck] = judge("1 The Abbess\n19 Judgement")
    assert rules(deck) == []


@pytest.mark.parametrize("others", ["1 The Headsman\n1 Cleave", "1 Silver Bell"])
def test_a_spell_with_no_caster_is_a_warning_and_the_deck_stays_legal(judge, others):
    [deck] = judge(f"{others}\n1 Judgement")
    [finding] = deck.findings
    assert deck.legal
    assert (finding.rule, finding.problem.level, finding.cards) == ("caster", "warning", ("Judgement",))


def test_an_action_may_cost_nothing(pool_problems):
    assert pool_problems("gain 7 MANA., cost: 1}", "gain 7 MANA., cost: 0}") == []


@pytest.mark.parametrize("kind", ["Act", "Alt", "React"])
def test_an_action_with_no_cost_breaks_the_pool(pool_problems, kind):
    problems = pool_problems("{kind: Act, text: Deal 6 damage., cost: 5}", f"{{kind: {kind}, text: Win.}}")
    assert breaches(problems) == [("The Usurper", "costs")]


def test_a_passive_needs_no_cost(pool_problems):
    assert pool_problems("{kind: Act, text: Deal 6 damage., cost: 5}", "{kind: Pass, text: Win.}") == []


def test_a_passive_with_a_cost_breaks_the_pool(pool_problems):
    problems = pool_problems("{kind: Act, text: Deal 6 damage.", "{kind: Pass, text: Deal 6 damage.")
    assert breaches(problems) == [("The Usurper", "free-passives")]


def test_a_spell_with_no_affinity_breaks_the_pool(pool_problems):
    problems = pool_problems("  affinity: Warrior\n  icon: sword\n", "  icon: sword\n")
    assert breaches(problems) == [("Cleave", "affinities")]


def test_there_are_thirty_eight_cards_each_with_its_own_icon(cards):
    kinds = Counter(card["type"] for card in cards.values())
    assert kinds == {"Character": 12, "Spell": 16, "Equipment": 8, "Stadium": 2}
    assert len({card["icon"] for card in cards.values()}) == 38


@pytest.mark.parametrize("kind", ["Character", "Spell"])
def test_characters_and_spells_come_in_all_five_types(cards, kind):
    assert {card["affinity"] for card in cards.values() if card["type"] == kind} == AFFINITIES


def test_the_samples_use_every_kind_of_action(cards):
    kinds = {action["kind"] for card in cards.values() for action in card["actions"]}
    assert kinds == {"Act", "Alt", "Pass", "React"}


def test_every_card_is_in_a_printed_deck(cards):
    lines = [line for path in GAME.glob("decks/*.txt") for line in path.read_text("utf-8").splitlines()]
    assert {line.split(" ", 1)[1] for line in lines if line[:1].isdigit()} == set(cards)


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("The Headsman", "Deal 7 damage"),
        ("The Abbess", "Deal 5 damage and gain 1 HP"),
        ("The Abbess", "Gain 3 HP"),
        ("The Black Knight", "prevent 3"),
        ("Call to Slaughter", "3 more damage"),
        ("Judgement", "10 if you have less HP"),
        ("The Crimson Pyre", "gain 4 MANA"),
        ("The Moonlit Chapel", "gain 2 MANA"),
        ("The Moonlit Chapel", "gain 75 HP"),
    ],
)
def test_the_cards_still_say_what_the_worked_examples_rely_on(cards, name, words):
    assert any(words in action["text"] for action in cards[name]["actions"])


@pytest.mark.parametrize(
    ("lines", "broken"),
    [
        ("Deck:", ["empty"]),
        ("1 The Headsman", ["opening-hand"]),
        ("1 The Headsman\n1 The Crimson Pyre", ["opening-hand"]),
        ("2 The Headsman", []),
    ],
)
def test_a_deck_needs_two_cards_to_choose_besides_its_stadium(judge, lines, broken):
    [deck] = judge(lines)
    assert (deck.legal, rules(deck)) == (not broken, broken)


def test_messages_and_the_curve_say_what_they_count(tmp_path):
    path = tmp_path / "list.txt"
    path.write_text("2 The Crimson Pyre\n1 The Usurper", encoding="utf-8")
    said = " ".join(problem.message for problem in kitgen.validate("oculto", [path]).decks[0].problems)
    assert "has 2 Stadium cards" in said and "has 1 non-Stadium card," in said
    text = Pdf(kitgen.build("oculto", only=["decklists"]).files[0].path).text(1)
    assert "cost of the 25 actions" in text and "Cards by type" in text
