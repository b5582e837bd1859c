"""A card as another card's back."""

import pytest

from tests.support import Pdf, built, game, run, the_problem, write

LAYOUTS = "card: {pad: 5, text: '{{ card.name }} {{ card.text }}'}"


def pair(layouts=LAYOUTS, back="Wolf", **wolf):
    cards = [{"name": "Smith", "text": "Day", "back": back}, {"name": "Wolf", "text": "Night", "copies": 0} | wolf]
    return game(cards, layouts=layouts)


def backs(source):
    pdf = built(source, backs="duplex")
    return [pdf.reads(piece) for piece in pdf.pieces if piece["side"] == "back"]


@pytest.mark.parametrize("layouts", [LAYOUTS, None])
@pytest.mark.parametrize("size", ["standard", "landscape", "tarot"])
def test_the_back_is_the_other_cards_face_at_the_fronts_size(layouts, size):
    [words] = backs(pair(layouts, card_size=size))
    assert "Wolf" in words and "Night" in words


@pytest.mark.parametrize("layouts", [LAYOUTS, None])
def test_the_mark_follows_the_card_that_is_shown(layouts):
    marks = [built(pair(layouts, text=text), backs="fold").fronts[0]["revision"] for text in ("Night", "Dusk", "Night")]
    assert marks[0] == marks[2] != marks[1]


def test_two_cards_may_be_each_others_backs():
    game([{"name": "A", "text": "", "back": "B"}, {"name": "B", "back": "A"}], layouts=LAYOUTS)
    assert backs("game") == ["B", "A"]


def test_a_layout_wins_over_a_card():
    assert backs(pair(LAYOUTS + "\nWolf: {pad: 5, text: Layout}")) == ["Layout"]


def test_a_card_wins_over_words_only_by_its_exact_name():
    write("a.csv", "Name,ID,Text,Back\nSmith,1,Day,Wolf\nWolf,2,Night,1\nTaxi,3,Yellow,Taxi\nPup,4,Small,wolf")
    first, *others = backs("a.csv")
    assert "Night" in first and not any(text in words for words in others for text in ("Day", "Night", "Yellow"))


def test_what_is_wrong_with_a_back_card_is_reported():
    assert the_problem(pair(back="Wolff")).hint == 'did you mean "Wolf"?'
    assert the_problem(pair(text="word " * 999), backs="duplex").card == "Wolf"


def test_an_export_holds_the_backs_and_does_not_ask_for_them():
    result = run("export", pair(), "--to", "press", "--strict")
    assert (result.exit_code, result.stderr) == (0, "")
    assert "Night" in Pdf("output/game/press/backs.pdf").text()
