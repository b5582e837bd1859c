"""The feedback forms and the report, read back from their PDFs."""

import random
import re

import pytest

import kitgen
from tests.game.stats.test_pool import units
from tests.project.test_manual import type_in
from tests.support import Pdf, built, examples, game, run, the_problem, where, write

QUESTIONS = "questions: [" + ", ".join(f"Was rule {n} | <b> clear" for n in range(5)) + "]"


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_each_player_gets_one_page_and_the_log_has_a_column_for_each(paper):
    game(settings=f"players: 2-3\nversion: beta\n{QUESTIONS}")
    pdf = built(part="feedback", paper=paper)
    assert len(pdf) == 4 and pdf.text(1) == pdf.text(3)
    assert all(words in pdf.text(1) for words in ("Was rule 4 | <b> clear", "play again", "Card Mark Too strong"))
    assert "Date Version Seat 1 Seat 2 Seat 3 Winner Minutes" in pdf.text(4) and pdf.text(4).count("beta") > 10


def test_many_questions_go_on_and_two_sided_forms_share_no_sheet():
    game(settings="questions: [" + ", ".join(f"Question {n}" for n in range(30)) + "]")
    assert len(re.findall(r"Question \d+", built(part="feedback").text())) == 60
    game()
    pdf = built(part="feedback", backs="duplex")
    assert [bool(pdf.text(page)) for page in range(1, len(pdf) + 1)] == [True, False, True, False, True]


def test_a_fault_in_a_question_is_on_its_line():
    game(settings="questions: ['Is {fier} fair']")
    assert where(the_problem()) == ("game.yaml", 2)


def test_the_kit_holds_the_form_but_not_the_report_and_a_lone_file_gets_no_form():
    files = {file.path.stem: file.path for file in kitgen.build(game()).files}
    assert "report" not in files and Pdf(files["feedback"]).text() in Pdf(files["kit"]).text()
    assert "feedback" not in {file.path.stem for file in kitgen.build(write("a.csv", "Name\nImp")).files}
    assert "Different cards: 1" in built("a.csv", "report").text()
    assert the_problem(game([], folder="empty")).code == "empty"


@pytest.mark.parametrize("options", [{}, {"ink_saver": True, "paper": "a5"}])
def test_the_report_names_what_stats_finds(options):
    cards = [*units(random.Random(2), 30), {"name": "Planted", "type": "Beast", "cost": 1, "attack": 8, "life": 8}]
    game([*cards, cards[0] | {"name": "Poor copy", "cost": 2}])
    write("game/plays.csv", "Version,Deck 1,Deck 2,Winner,Minutes\n" + "1,Red,Blue,1,30\n" * 12 + "2,Red,Blue,2,50\n")
    text = built(part="report", **options).text()
    for words in ("Red 12 of 13 92% (67–99%) wins more", "Blue 1 of 1 100% (21–100%) too few to tell",
                  "Version 2 1 game 50", "1 Planted 8, usually", "Poor copy Unit 0 Cost 2 → 1"):  # fmt: skip
        assert words in text


def test_a_bar_is_as_long_as_its_count_in_colour_and_with_the_ink_saver():
    game([{"name": f"Card {n}", "type": "Long" if n < 8 else "Short"} for n in range(10)])
    for ink_saver in (False, True):
        pdf = built(part="report", ink_saver=ink_saver)
        letters, grey = pdf.letters(1), pdf.picture(1, dpi=254).convert("L")
        lengths = []
        for word in ("Long", "Short"):
            end = "".join(letter.text for letter in letters).index(word) + len(word)
            label, count = letters[end - 1], letters[end]
            y = round(5 * (count.top + count.bottom))
            dark = [
                x for x in range(round(10 * label.right) + 5, round(10 * count.left) - 3) if grey.getpixel((x, y)) < 150
            ]
            lengths.append(dark[-1] - dark[0])
        assert lengths[0] / lengths[1] == pytest.approx(4, rel=0.03)


def test_the_manuals_example(monkeypatch):
    run("new", "tide")
    for name, text in examples("playtesting.md"):
        if name == "console":
            type_in(text, monkeypatch)
        elif name == "csv":
            write("tide/plays.csv", text)
        else:
            write("own/game.yaml", text)
            write("own/cards.csv", "Name\nImp")
            assert "Was Ward too strong?" in built("own", "feedback").text()
