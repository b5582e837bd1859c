"""What holds for all the bundled games."""

import re

import pytest

import kitgen
from kitgen.make.kit.options import USUAL_PARTS
from tests.support import ROOT, Pdf, run

GAMES = sorted(path.name for path in (ROOT / "card_data").iterdir())


def test_the_package_names_no_game():
    names = re.compile("|".join(name.replace("-", ".?") for name in GAMES).encode(), re.I)
    sources = [path for path in (ROOT / "kitgen").rglob("*.*") if path.suffix != ".pyc"]
    assert not [path for path in sources if names.search(path.read_bytes())]


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("name", GAMES)
def test_a_whole_kit_builds_strictly_with_readable_text_inside_the_cut(name, paper):
    result = kitgen.build(name, paper=paper, strict=True)
    pages = {file.path.stem: file.pages for file in result.files}
    assert list(pages) == list(USUAL_PARTS)
    assert pages["reference"] <= 2
    rulebook, cards = Pdf(result.folder / "rulebook.pdf"), Pdf(result.folder / "cards.pdf")
    assert all(words in rulebook.text() for words in ("Playtest assumptions", "Contents", "nofficial playtest kit"))
    for piece in {piece["name"]: piece for piece in cards.pieces}.values():
        words = [letter for letter in cards.on(piece) if letter.text.isalnum()]
        assert all(letter.inside(piece["box"], 2.8) for letter in words), piece["name"]
        small = "".join(letter.text for letter in words if letter.size < 6)
        assert len(small) <= len(f"sample{piece['name']}{piece['deck']}{piece['revision']}"), "only the footer"


@pytest.mark.parametrize(
    "options", [{"paper": "a5"}, {"backs": "duplex", "sleeves": "thick"}, {"backs": "fold"}], ids=str
)
@pytest.mark.parametrize("name", GAMES)
def test_other_ways_to_print_pass_too(name, options):
    assert not kitgen.check(name, **options).problems


@pytest.mark.parametrize("to", ["png", "tts", "press"])
@pytest.mark.parametrize("name", GAMES)
def test_every_export(name, to, tmp_path):
    assert run("export", name, "--to", to, "--dpi", 40, "--strict").exit_code == 0
    assert len(list((tmp_path / "output" / name / to).iterdir())) >= 2


def test_etraclor_is_six_pages_of_cards_and_two_sheets():
    files = {file.path.stem: (file.pages, file.pieces) for file in kitgen.build("etraclor").files}
    assert (files["cards"], files["sheets"], files["tokens"]) == ((6, 54), (1, 2), (1, 16))
