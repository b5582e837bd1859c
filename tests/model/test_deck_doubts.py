"""A list that may not be the deck that was meant gets a warning, with the line."""

import pytest

import kitgen
from kitgen.model.deck_files import read_deck
from kitgen.model.deck_reader import DeckReader
from tests.support import game

NAMES = ["Fireball", "Scout", "Time Warp", "Wear", "Tear", "Wear // Tear"]


@pytest.fixture
def read():
    loaded = kitgen.load(game([{"name": n} for n in NAMES], "formats: {plain: {sections: {main: {}, sideboard: {}}}}"))
    return lambda text: read_deck(text.encode(), "a.txt", DeckReader(loaded.pool, loaded.formats), None)


@pytest.mark.parametrize(
    ("text", "line", "says", "copies"),
    [
        ("2 Scout\n3 Fireball\nTotal: 60", 3, "has 60 cards, and 5 are read", 5),
        ("6 cards\n2 Scout\n3 Fireball", 1, "has 6 cards", 5),
        ("Creatures\n2 Scout\nSpells\n3 Fireball\nTotal Cards: 3", 5, "has 3 cards", 5),
        ("name,count\nScout,2\nTotal,3", 3, "has 3 cards", 2),
        ("1 Scout\n2 Fireball // Time Warp", 2, "taken for a comment", 3),
        ("name,count\nScout,2\nFireball,", 3, "is blank", 3),
        ("1 Scout\nMaybeboard\n1 Wear\nCreatures\n2 Scout\n1 Tear", 4, "are left out", 1),
        ("1 Scout\n//Maybeboard\n1 Wear\n//Creatures\n2 Scout", 4, "are left out", 1),
    ],
)
def test_a_doubt_is_one_warning(read, text, line, says, copies):
    deck = read(text)
    [problem] = deck.problems
    assert (problem.level, problem.place.line, sum(deck.counts().values())) == ("warning", line, copies)
    assert says in problem.message


@pytest.mark.parametrize(
    "text",
    [
        "2 Scout\nSideboard\n3 Fireball\nTotal: 5",
        "2 Scout\nSideboard\n3 Fireball\nTotal: 2",
        "2 Scout\nTotal: 2\nSideboard\n3 Fireball\nTotal: 3",
        "Scout\n\nSpells\n3 Fireball\n3 cards (min 3)",
        "2 Scout\nTotal cost: 45",
        "2 Scout\nMaybeboard\n1 Wear\nTotal: 1",
        "name,count\nScout,2\nTotal,",
        "2 Wear // Tear\n2 Fireball # Time Warp\n1 Scout // Time Warp is better",
        "name,count\nScout,\nFireball,",
        "name,count,sideboard\nScout,2,0\nFireball,,1",
        "1 Scout\nMaybeboard\n1 Wear\nCreatures\nMain\nSpells\n2 Fireball",
    ],
)
def test_a_sound_list_gets_none(read, text):
    assert not read(text).problems
