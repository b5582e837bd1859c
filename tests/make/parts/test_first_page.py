"""The kit's first page says what is in the file, and what is not."""

import re

import pytest

from tests.support import built, game, write


@pytest.mark.parametrize(
    ("settings", "backs", "is_said"), [("", None, True), ("", "fold", False), ("back: none", None, False)]
)
def test_it_says_how_to_print_backs_that_are_left_out(settings, backs, is_said):
    game(settings=settings)
    text = built(part="kit", backs=backs).text(1)
    assert ("with the option Backs" in text) == is_said and "--" not in text


@pytest.mark.parametrize(
    ("options", "rows"),
    [({}, "Cards 9"), ({"decks": ["red"]}, "Red 3 cards")],
)
def test_it_lists_what_the_file_holds_and_the_rules_list_the_game(options, rows):
    write("game/decks/red.txt", "2 Imp\nZap")
    write("game/rules.md", '# Rules\n\n{% include "components.md" %}')
    game([{"name": "Imp", "type": "Unit", "copies": 4}, {"name": "Zap", "type": "Spell", "copies": 5}])
    kit = built(part="kit", **options)
    first, rules = re.findall(r"How many \W*(\w+ \d+(?: cards)?)", kit.text())
    assert (first, rules) == (rows, "Cards 9")


@pytest.mark.parametrize(
    ("formats", "said"), [("{one: {}}", "Legal, with 1 card."), ("{one: {}, two: {}}", "Legal in the format one,")]
)
def test_a_deck_list_names_its_format_only_among_several(formats, said):
    write("game/red.txt", "Imp")
    assert said in built(game(settings=f"decks: [red.txt]\nformats: {formats}"), "decklists").text()
