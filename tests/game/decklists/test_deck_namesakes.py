"""A list says which of several cards with one name it means, or is told that it does not."""

import pytest

import kitgen
from kitgen.game.decklists.files import read_deck
from kitgen.game.decklists.reader import DeckReader
from tests.support import game, run, write

CARDS = [
    {"id": "A1-020", "name": "Wolf", "cost": "2", "pitch": "Red", "set": "AAA", "no": "20", "level": "0"},
    {"id": "B2-014", "name": "Wolf", "cost": "3", "pitch": "Blue", "set": "BBB", "no": "14", "level": "4",
     "subtitle": "Pack Leader"},
    {"id": "B2-015", "name": "Wolf", "cost": "5", "pitch": "Green", "set": "BBB", "no": "15", "level": "0"},
    {"id": "A1-001", "name": "Imp", "cost": "1", "set": "AAA"},
    {"id": "B2-001", "name": "Imp", "cost": "1", "set": "BBB"},
]  # fmt: skip


@pytest.fixture
def read():
    loaded = kitgen.load(game(CARDS))
    reader = DeckReader(loaded.pool, loaded.formats)

    def ids(text):
        deck = read_deck(text.encode(), "a.txt", reader)
        return {card.id: copies for card, copies in deck.counts().items()}, [problem.code for problem in deck.problems]

    return ids


def test_any_value_beside_the_name_picks_the_card(read):
    for text in (
        "2 Wolf B2-014", "2 B2-014 Wolf", "B2-014 Wolf 2", "2 (B2-014)", "2xB2-014", "2 Wolf [B2-014]",
        "2 Wolf (XYZ) (b2-014)", "Wolf (B2-014) 2", "2x Wolf (blue)", "2x Wolf (4)", "2x Wolf [4]", "2 Wolf BBB 14",
        "2 Wolf (BBB) 14 *F*", "2 [BBB:14] Wolf", "2 Wolf | Pack Leader", "name,count,pitch\nWolf,2,Blue",
        "<d><card number='2' name='Wolf' setShortName='BBB' collectorNumber='14'/></d>", "2 Wolf ••••",
    ):  # fmt: skip
        assert read(text) == ({"B2-014": 2}, []), text


def test_a_line_that_fits_different_cards_is_an_error(read):
    for text in ("2 Wolf", "2 Wolf (bleu)", "2 Wolf (XYZ) 14", "name,count\nWolf,2"):
        assert read(text) == ({"A1-020": 2}, ["ambiguous-card"]), text
    assert read("2 Wolf (BBB)") == ({"B2-014": 2}, ["ambiguous-card"])


def test_any_printing_of_one_card_will_do(read):
    assert read("2 Imp\n1 Imp (BBB) 77") == ({"A1-001": 2, "B2-001": 1}, [])


def test_the_id_of_another_card_is_an_error(read):
    assert read("2 Imp B2-014")[1] == ["unknown-card"]
    assert read("2 Imp [B2-014]")[1] == ["unclear-line"]


def test_a_ban_holds_for_the_card_that_is_meant():
    game(CARDS, "formats: {one: {rules: {ban: {where: {pitch: Blue}, max: 0}}}}")
    lists = [write("red.txt", "1 Wolf (red)"), write("blue.txt", "1 Wolf (blue)")]
    assert [verdict.legal for verdict in kitgen.validate("game", lists).decks] == [True, False]


def test_a_dealt_list_leaves_no_doubt():
    game(CARDS, "formats: {one: {sections: {main: {exactly: 5}}, rules: {once: {per: id, max: 1}}}}")
    run("deal", "game", "-o", "out")
    assert kitgen.validate("game", ["out/game/dealt/one-001.txt"]).decks[0].problems == ()


def test_cards_that_differ_in_any_played_value_are_different_and_are_not_dealt():
    cards = [{"name": "Ox", "attack": 1}, {"name": "Ox", "attack": 2}, {"name": "Imp"}]
    game(cards, "formats: {one: {sections: {main: {exactly: 5}}}}")
    assert [one.code for one in kitgen.validate("game", write("a.txt", "5 Ox")).decks[0].problems] == ["ambiguous-card"]
    assert run("deal", "game", "-o", "out").exit_code == 0
