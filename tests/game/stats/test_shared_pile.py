"""Where players share one pile, the printed log has seats, and is read back."""

import pytest

import kitgen
from kitgen.diagnostics import Problems
from kitgen.game.stats.log.plays import read_log
from tests.support import Pdf, game, write


@pytest.mark.parametrize("language", ["en", "de", "es", "fr", "it", "pl", "pt"])
def test_the_log_has_seats(language):
    loaded = kitgen.load(game([{"name": "Imp"}], f"language: {language}"))
    words = loaded.words
    seats = [words("report_seat", number=n) for n in (1, 2)]
    text = Pdf(kitgen.build(loaded, only=["feedback"]).files[0].path).text()
    assert seats[1] in text and words("log_deck", number=1).lower() not in text.lower()
    write("game/plays.csv", f"{seats[0]},{seats[1]},{words('log_winner')}\nA,B,2\n,,{seats[0]}\n")
    problems = Problems()
    assert [play.winners for play in read_log(loaded, problems)] == [{1}, {0}]
    assert not list(problems)


def test_two_decks_keep_their_columns():
    path = game([{"name": "Imp"}], "decks: [decks/a.txt, decks/b.txt]")
    for name in "ab":
        write(f"game/decks/{name}.txt", "1 Imp")
    assert "Deck 1 Deck 2 Winner" in Pdf(kitgen.build(path, only=["feedback"]).files[0].path).text()
