"""A game names one encoding, and its files are saved one by one."""

from pathlib import Path

import kitgen
from tests.support import built, problems, write


def test_a_file_that_was_saved_again_as_utf_8_keeps_its_letters_beside_one_that_was_not():
    write("game/game.yaml", "title: Sea\nencoding: cp1252\ncards: [old.csv, new.csv, plain.csv]")
    Path("game/old.csv").write_bytes("Name,Text\nSeñal,Roba más.\n".encode("cp1252"))
    Path("game/new.csv").write_bytes("Name,Text\nCañón,Añade 1.\n".encode())
    Path("game/plain.csv").write_bytes(b"Name,Text\nMar,Roba 1.\n")
    assert [card.name for card in kitgen.load("game").pool.cards] == ["Señal", "Cañón", "Mar"]
    assert [(p.level, p.code, Path(p.place.file).name) for p in problems()] == [("warning", "encoding", "new.csv")]
    assert "Añade 1." in built(force=True).text()
