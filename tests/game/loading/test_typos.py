"""Slips that would otherwise change the print without a word."""

import pytest

import kitgen
from tests.support import built, game, numbered, run, the_problem, write

DISHES = numbered(3, type="Dish")


@pytest.mark.parametrize(
    ("files", "hint"),
    [
        ({"layouts": "card: {use: badge, with: {vlaue: 3}}"}, '"value"'),
        ({"settings": "pieces: {token: {kind: token, with: {lable: Hot}}}"}, '"label"'),
        ({"settings": "types: {Dish: {cardsize: landscape}}"}, '"card_size"'),
        ({"layouts": "dishes: {text: x}"}, '"dish"'),
        ({"rulebook": "Hello"}, "rules.md"),
        ({"rules": "| a | b |\n|-|-|\n| 1 | 2 | 3 |"}, "add a column"),
        ({"settings": "values: {goal:30, hand: 5}"}, "goal: 30"),
        (
            {"settings": "formats:\n  f:\n    rules:\n      r: {max: {{ values.a }}}"},
            'just the {{ }}: "{{ values.a }}"',
        ),
        ({"layouts": "card: {text: '{{ card.Rules Text }}'}"}, "rules_text"),
        ({"layouts": "card: {column: [{size: 90}, {text: '{{ card.name }}'}]}"}, "lower a size"),
        ({"layouts": "card: {column: [{size: 88}, {icon: star, callout: x}]}", "cards": DISHES[:1]}, "hide_under"),
    ],
)
def test_each_is_one_problem_with_the_mend(files, hint):
    game(**{"cards": DISHES} | files)
    assert hint in the_problem().hint


def test_a_type_that_one_card_misspells_is_noted():
    game([*DISHES, {"name": "Odd", "type": "Dsh"}])
    assert [note.hint for note in kitgen.check("game").notes] == ['did you mean "Dish"?']


def test_the_word_false_tests_as_false_and_prints_as_typed():
    layout = "card: {with: {on: false}, text: \"{{ 'yes' if on or card.flies else 'no' }} {{ card.flies }}\"}"
    assert "no FALSE" in built(game("- {name: A, flies: FALSE}", layouts=layout)).text()


def test_inside_a_game_a_list_may_be_validated_without_naming_the_game(monkeypatch):
    monkeypatch.chdir(
        game(DISHES, "values: {n: 4}\nformats: {f: {rules: {r: {max: '{{ values.n }}', says: 'Up to {n}.'}}}}")
    )
    result = run("validate", write("../a.txt", "9 Card 1"))
    assert (result.exit_code, "Up to 4." in result.stderr) == (1, True)


def test_part_of_a_cards_name_is_not_silently_a_title():
    [deck] = kitgen.validate(game([{"name": "Chef Lupe"}, *DISHES]), write("a.txt", "Lupe\n1 Card 1")).decks
    assert '"Chef Lupe"' in deck.problems[0].hint


def test_a_deck_list_shows_its_budget_and_tallies_types_in_any_case():
    cards = [{"name": "A", "type": "Dish", "pts": 2}, {"name": "B", "type": "dish", "pts": 1}]
    game(cards, "decks: [a.txt]\nformats: {f: {rules: {points: {sum: pts, max: 9}}}}")
    write("game/a.txt", "3 A\n2 B")
    assert all(part in built(part="decklists").text() for part in ("Points: 8.", "Dish 5 100.0%"))
