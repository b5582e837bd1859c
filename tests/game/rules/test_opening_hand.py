"""A game says which cards are shuffled and which matter, and flags the rules that rest on assumptions."""

import json

import pytest

import kitgen
from tests.support import Pdf, game, run, write

CARDS = [
    {"name": "Imp", "type": "Unit", "cost": 1, "ink": "Red"},
    {"name": "Ogre", "type": "Unit", "cost": 5, "ink": "Blue"},
    {"name": "Keep", "type": "Place", "cost": 3, "ink": "Red"},
]
SHUFFLED = "shuffled: {type: Unit}"


def with_odds(odds):
    write("game/a.txt", "Main:\n4 Imp\n6 Ogre\n1 Keep\nSide:\n2 Keep")
    return game(
        CARDS, f"formats: {{f: {{sections: {{main: {{}}, side: {{}}}}}}}}\ndecks: [a.txt]\nodds: {{hand: 2, {odds}}}"
    )


def answer(odds, *options):
    return json.loads(run("odds", with_odds(odds), "game/a.txt", "--json", *options).stdout)


def rows(figures):
    return [(row["value"], row["copies"]) for row in figures["make_up"]]


def deck_list(odds):
    return Pdf(kitgen.build(with_odds(odds), only=["decklists"], strict=True).folder / "decklists.pdf").text()


def test_a_game_that_says_nothing_draws_from_every_card():
    figures = answer("by: type")
    assert (figures["size"], figures["by"], rows(figures)) == (11, "type", [("Unit", 10), ("Place", 1)])


def test_cards_that_are_not_shuffled_are_in_no_draw_but_stay_in_the_curve():
    figures = answer(SHUFFLED)
    assert (figures["size"], rows(figures)) == (10, [("Unit", 10)])
    assert sum(bar["copies"] for bar in figures["curve"]) == 11
    assert answer(SHUFFLED, "--where", "ink=Red")["probability"] == pytest.approx(1 - 15 / 45)


def test_wanted_rows_keep_their_order_and_count_shuffled_cards_by_any_filter():
    wanted = "{Home: {type: Place}, Cheap: {cost: {max: 3}}, Loyal: {ink: {shares: side}}}"
    assert rows(answer(f"{SHUFFLED}, wanted: {wanted}")) == [("Home", 0), ("Cheap", 4), ("Loyal", 4)]


def test_another_section_is_counted_whole():
    assert rows(answer(f"{SHUFFLED}, wanted: {{Cheap: {{cost: 1}}}}", "--section", "side")) == [("Place", 2)]


def test_the_deck_list_prints_the_wanted_rows():
    text = deck_list(f"{SHUFFLED}, wanted: {{A cheap Unit: {{cost: 1}}}}")
    assert all(words in text for words in ("hand of 2, from 10", "A cheap Unit", "66.7%"))


@pytest.mark.parametrize("odds", ["table: false", "shuffled: {cost: {min: 9}}, wanted: {Cheap: {cost: 1}}"])
def test_a_deck_list_with_no_table_keeps_its_curve(odds):
    text = deck_list(odds)
    assert "%" not in text
    assert "average" in text


@pytest.mark.parametrize(
    ("odds", "message"),
    [
        ("shuffled: Unit", "a filter names a field"),
        ("shuffled: {tpye: Unit}", "tpye"),
        ("wanted: [Unit]", "expected names"),
        ("wanted: {Cheap: }", "names no cards"),
        ("wanted: {Cheap: {type: Unti}}", 'no card has the type "Unti"'),
        ("wanted: {" + ", ".join(f"r{n}: {{cost: 1}}" for n in range(21)) + "}", "rows in the odds table"),
    ],
)
def test_a_mistake_is_named_with_its_line(odds, message):
    result = run("check", with_odds(odds), "--strict")
    assert result.exit_code == 1
    assert message in result.stderr
    assert "game.yaml:" in result.stderr


def test_a_rule_is_flagged_with_the_number_of_its_assumption():
    folder = game(CARDS, "values: {assumptions: ['**Hands.** No limit.', Untitled., '**Ties** are draws.']}")
    write("game/rules.md", '## End\n\nNobody wins. {{ assumed("Ties", "Hands") }}')
    text = Pdf(kitgen.build(folder, only=["rulebook"], strict=True).folder / "rulebook.pdf").text()
    assert "(†1,†3)" in "".join(text.split())
    write("game/rules.md", '## End\n\n{{ assumed("Tiess") }}')
    assert 'did you mean "Ties"?' in run("check", folder).stderr
