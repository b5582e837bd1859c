"""Every part but the cards shows the version, or a code that follows the game's content."""

import re
from pathlib import Path

import pytest

import kitgen
from tests.support import Pdf, built, game, run, the_problem, write


def code(**options):
    return re.search(r"Version (\w+)", built(part="reference", **options).text())[1]


def small_game(order=1):
    write("game/a.txt", "2 Imp")
    write("game/part.md", "More.\n")
    write("game/imp.svg", '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">\n<path d="M0 0H9V9z"/></svg>')
    cards = [{"name": "Imp", "text": "Bite.", "text_de": "Biss.", "name_de": "Wicht", "art": "imp.svg"}]
    cards = [*cards, {"name": "Elf", "name_de": "Elbe"}][::order]
    layouts = "card: {text: '{{ card.name }} {{ card.text }}', font_size: 9}\n"
    game(
        cards,
        "decks: [a.txt]\nvalues: {life: 20}\n",
        layouts,
        rules='Play.\n\n{% include "part.md" %}\n',
        reference="Win.",
    )


@pytest.mark.parametrize("options", [{}, {"backs": "duplex", "paper": "letter"}])
def test_each_part_shows_it_and_the_cards_are_the_same_bytes(options):
    run("new", "game")
    settings = re.sub(r"(?m)^version:.*", "", Path("game/game.yaml").read_text("utf-8"))
    write("game/game.yaml", settings)
    write("game/reference.md", "This is {{ game.version }}!")
    before = built(**options).path.read_bytes()
    run("printed", "game")
    write("game/game.yaml", settings + "\nversion: 0.10\n")
    files = {file.path.stem: Pdf(file.path) for file in kitgen.build("game", **options).files}
    assert files.pop("cards").path.read_bytes() == before
    assert files.keys() >= {
        "sheets",
        "tokens",
        "rulebook",
        "booklet",
        "reference",
        "decklists",
        "box",
        "feedback",
        "kit",
    }
    assert [part for part, pdf in files.items() if "Version 0.10" not in pdf.text(1)] == []
    assert "This is 0.10!" in files["reference"].text()
    assert "Version0.10" in files["box"].reads(files["box"].fronts[0])
    assert kitgen.build("game", changed=True, **options).files == ()


@pytest.mark.parametrize(
    ("file", "old", "new"),
    [("cards.yaml", "Bite", "Sting"), ("rules.md", "Play", "Go"), ("part.md", "More", "Less"), ("a.txt", "2", "3"),
     ("layouts.yaml", "9", "10"), ("game.yaml", "20", "21"), ("reference.md", "Win", "Lose"), ("imp.svg", "H9", "H8")],
)  # fmt: skip
def test_the_code_follows_the_content(file, old, new):
    small_game()
    before = code()
    write(f"game/{file}", Path("game", file).read_text().replace(old, new))
    assert code() != before


def test_the_code_follows_nothing_else():
    small_game()
    before = code()
    assert re.fullmatch(r"[a-z]\d[a-z]\d[a-z]", before)
    small_game(order=-1)
    built()
    run("printed", "game")
    write("game/plays.csv", "Deck 1,Deck 2,Winner\na,a,1")
    write("game/notes.md", "Ideas")
    write("game/game.yaml", Path("game/game.yaml").read_text() + "# A note\nquestions: [Why]\n")
    for path in Path("game").iterdir():
        path.write_bytes(path.read_bytes().replace(b"\n", b"\r\n"))
    assert code(paper="letter", ink_saver=True, card_size="poker", decks=[write("b.txt", "1 Imp")]) == before
    Path("game").rename("moved")
    german = kitgen.build("moved", only="reference", lang="de").files[0].path
    assert f"Fassung {before}" in Pdf(german).text()


def test_a_card_cannot_print_it():
    game(settings="version: 1", layouts={"card": {"text": "{{ game.version }}"}})
    assert the_problem().code == "unknown-field"
