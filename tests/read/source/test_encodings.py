"""Card files in the encodings that spreadsheet programs save."""

from pathlib import Path

import pytest

import kitgen
from tests.support import built, problems, the_problem, write


@pytest.mark.parametrize(
    ("encoding", "name", "text"),
    [
        ("cp1252", "Bär", "Ziehe eine Karte für jede größere Einheit."),
        ("cp1252", "Duel", "très serré, déjà vu à la fin"),
        ("cp1250", "Żołnierz", "Dobierz kartę i odrzuć jedną z ręki."),
        ("cp1251", "Дракон", "Возьмите одну карту из колоды."),
        ("cp850", "François", "Le roi français pioche une carte à côté."),
        ("mac-roman", "Fée", "Pioche une carte à côté. Don’t draw – discard."),
        ("cp932", "竜", "カードを引く。"),
        ("gb18030", "火球术", "造成三点伤害。"),
        ("utf-16", "Éclair", "Draw."),
    ],
)
def test_the_letters_are_right_and_the_encoding_is_named(encoding, name, text):
    game = kitgen.load(write("cards.csv", f"Name;Text\r\n{name};{text}\r\n".encode(encoding)))
    assert [(card.name, card.fields["text"]) for card in game.cards] == [(name, text)]
    [note] = [problem for problem in game.problems if problem.code == "encoding"]
    assert (note.level, encoding in note.message) == ("note", True)


def test_a_named_encoding_holds_until_a_file_is_saved_again_as_utf_8():
    write("game/game.yaml", "title: Sea\nencoding: cp1252\ncards: [old.csv, new.csv, plain.csv]")
    Path("game/old.csv").write_bytes("Name,Text\nSeñal,Roba más.\n".encode("cp1252"))
    Path("game/new.csv").write_bytes("Name,Text\nCañón,Añade 1.\n".encode())
    Path("game/plain.csv").write_bytes(b"Name,Text\nMar,Roba 1.\n")
    assert [card.name for card in kitgen.load("game").pool.cards] == ["Señal", "Cañón", "Mar"]
    assert not problems()
    assert "Añade 1." in built().text()


@pytest.mark.parametrize(("encoding", "said"), [("klingon", "not an encoding"), ("ascii", "not ascii text")])
def test_a_wrong_encoding_is_an_error(encoding, said):
    write("cards.csv", "Name,Text\nBär,Größe\n".encode("cp1252"))
    assert said in the_problem("cards.csv", encoding=encoding).message
