"""A deck with `where` holds the cards that match, and is a deck to everything else."""

import json
from collections import Counter

import pytest

import kitgen
from tests.support import Pdf, built, game, problems, run, the_problem, where, write

CARDS = [
    {"name": "Flood", "type": "Event", "copies": 2},
    {"name": "Rope", "type": "Tool", "copies": 3},
    {"name": "Cut", "type": "Tool", "copies": 0},
    {"name": "Map", "type": "Aid"},
]
PILES = """
decks:
  - {name: Events, where: {type: Event}}
  - {name: Tools, where: {type: Tool}}
"""
FORMATS = "formats: {small: {sections: {main: {max: 2}}}}\n"


def dealt(pdf):
    return Counter((piece["deck"], piece["name"]) for piece in pdf.fronts)


def test_each_pile_has_its_cards_back_box_and_line_in_the_inventory():
    folder = kitgen.build(game(CARDS, PILES), backs="duplex", strict=True).folder
    cards = Pdf(folder / "cards.pdf")
    assert dealt(cards) == {("Events", "Flood"): 2, ("Tools", "Rope"): 3, (None, "Map"): 1}
    backs = {piece["name"]: piece for piece in cards.pieces if piece["side"] == "back"}
    assert "Events" in cards.reads(backs["Flood"]) and "Tools" in cards.reads(backs["Rope"])
    assert [box["name"] for box in Pdf(folder / "box.pdf").fronts] == ["Events box", "Tools box"]
    assert "Events 2 cards" in (first := Pdf(folder / "kit.pdf").text(1)) and "Tools 3 cards" in first
    assert "legal" not in Pdf(folder / "decklists.pdf").text().lower()


def test_a_new_card_joins_its_pile_and_is_all_of_the_update():
    kitgen.build(game(CARDS, PILES), only="cards")
    assert run("printed", "game").exit_code == 0
    write("game/cards.yaml", [*CARDS, {"name": "Fog", "type": "Event"}])
    folder = kitgen.build("game", changed=True, only="cards").folder
    assert dealt(Pdf(folder / "cards.pdf")) == {("Events", "Fog"): 1}


def test_a_pile_is_named_like_a_deck():
    assert dealt(built(game(CARDS, PILES), decks="tools")) == {("Tools", "Rope"): 3}
    assert json.loads(run("odds", "game", "Events", "--json").stdout)["size"] == 2


def test_a_pile_is_judged_only_if_it_names_a_format():
    assert not problems(game(CARDS, FORMATS + PILES.lstrip()), only="cards")
    assert kitgen.validate("game").decks == ()
    game(CARDS, FORMATS + PILES.lstrip().replace("Tool}", "Tool}, format: small"))
    assert (the_problem(only="cards").code, where(the_problem(only="cards"))) == ("deck-rule", ("game.yaml", 5))
    assert [str(verdict) for verdict in kitgen.validate("game").decks] == ["Tools: not legal in small (3 cards)"]


def test_a_list_may_take_its_format_from_its_entry():
    game(CARDS, "formats: {any: {}, small: {sections: {main: {max: 2}}}}\ndecks: [{file: a.txt, format: small}]")
    write("game/a.txt", "3 Rope")
    assert [problem.code for problem in problems(only="cards", decks="game/a.txt")] == ["deck-rule"]


@pytest.mark.parametrize(
    ("entry", "said"),
    [
        ("{name: A, where: {type: Evnet}}", "Event"),
        ("{name: A, where: {tpye: Event}}", "type"),
        ("{name: A, where: {type: Event, name: Rope}}", "no card belongs"),
        ("{where: {type: Event}}", "no name"),
        ("{name: A, file: a.txt, where: {type: Event}}", "both"),
        ("{name: A, where: {type: Event}, format: nope}", "no format"),
        ("{name: A, where: Event}", "a filter names a field"),
    ],
)
def test_a_mistake_is_an_error_at_the_pile(entry, said):
    problem = the_problem(game(CARDS, f"decks: [{entry}]"), only="cards")
    assert (problem.level, where(problem)) == ("error", ("game.yaml", 2)) and said in str(problem)


def test_a_whole_file_is_a_pile_by_a_field_that_is_not_printed():
    game(CARDS, "cards: [{file: cards.yaml, defaults: {pile: xyz}}]\ndecks: [{name: All, where: {pile: xyz}}]")
    assert dealt(pdf := built()).total() == 6 and "xyz" not in pdf.text()
