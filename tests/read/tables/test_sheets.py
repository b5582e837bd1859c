"""Card files in the shapes that designers give them, built at once or by the command that kitgen suggests."""

import json
import shlex
import shutil
import subprocess
from collections import Counter
from pathlib import Path

import pytest

import kitgen
from tests.support import Pdf, run, squeezed, write

SHEETS = Path(__file__).parent / "sheets"


def suggested(result):
    last = result.output.rstrip().splitlines()[-1].strip()
    return shlex.split(last)[1:] if last.startswith("kitgen ") else None


def build(name):
    """The cards, and all that the last command said."""
    (shutil.copytree if (SHEETS / name).is_dir() else shutil.copy)(SHEETS / name, name)
    result = run("build", name, "--only", "cards")
    for _ in range(2):
        result = run(*command) if (command := suggested(result)) else result
    assert result.exit_code == 0, result.output
    return Pdf(f"output/{Path(name).stem}/cards.pdf"), result.output


def faces(pdf):
    return {piece["name"]: pdf.reads(piece) for piece in pdf.fronts}


COPIES = {
    "many-sheets.xlsx": {"Moss Troll": 1, "Goat Rider": 1, "Fog": 1, "Rope": 1},
    "prenumbered.csv": {"Wolf": 1, "Bear": 1},
    "stacked.csv": {"Ferryman": 1, "Miller": 1, "Rope": 1, "Lamp": 1},
    "heading-rows.csv": {"Moss Troll": 2, "Reed Witch": 1, "Goat Rider": 3},
    "grouped.yaml": {"Moss Troll": 1, "Reed Witch": 1, "Goat Rider": 1},
    "party.json": {"Soggy": 1, "Heroic": 1, "A lost mitten": 1, "Cold toast": 1},
    "text-only.csv": {f"Merci pour {gift}": 1 for gift in ("la soupe", "le vélo", "la chanson")},
    "odd-name-header.csv": {"duck": 5, "leap": 5},
    "repeated-rows.csv": {"Moon 1": 2, "Sun 2": 1},
    "unheaded.csv": {"Abbey": 1, "Mill": 1, "Tower": 1},
    "blanks.csv": {"Moss Troll": 1, "Fog": 1, "Rope": 1, "(Unit)": 6},
    "transposed.csv": {"Moss Troll": 1, "Reed Witch": 1},
    "one-file-each": {"Moss Troll": 1, "Reed Witch": 1},
    "helper-columns.csv": {"Moss Troll": 3, "Goat Rider": 2},
    "lines.json": {"Fog": 2},
    "hidden-sheet.ods": {"New": 1, "Rich": 1},
}
SAYS = {
    "stacked.csv": {"Miller": "Duty: Grinds", "Rope": "Climb a wall"},
    "heading-rows.csv": {"Reed Witch": "Marsh cards", "Goat Rider": "Hill cards"},
    "grouped.yaml": {"Reed Witch": "heal: 2", "Goat Rider": "hill"},
    "transposed.csv": {"Reed Witch": "Heal."},
    "blanks.csv": {"(Unit)": "Unit"},
    "many-sheets.xlsx": {"Rope": "Items", "Moss Troll": "Block."},
}


@pytest.mark.parametrize("name", COPIES)
def test_the_right_copies_are_printed(name):
    pdf, said = build(name)
    assert Counter(piece["name"] for piece in pdf.fronts) == COPIES[name]
    assert all(squeezed(text) in faces(pdf)[card] for card, text in SAYS.get(name, {}).items())
    assert "warning" not in said


def test_other_tools_columns():
    pdf, _ = build("helper-columns.csv")
    troll, goat = faces(pdf).values()
    assert ("Marsh" in troll, "Hill" in troll, "Hill" in goat) == (True, False, True)
    assert not any(stray in troll for stray in ("FALSE", "TRUE", "frames", "strong", "1.75", "\\n", "COIN", "#22"))
    x, y, *_ = pdf.fronts[0]["box"]
    assert pdf.color_at(1, x + 30, y + 1.5) == (0x22, 0x66, 0x44)
    letters = {letter.text: letter.bottom for letter in pdf.on(pdf.fronts[0])}
    assert letters["G"] > letters["B"] + 3


def test_a_question_is_large_and_its_answer_upside_down():
    pdf, _ = build("quiz.csv")
    letters = pdf.on(piece := pdf.fronts[1])
    assert pdf.reads(piece).count("Whorows") == 1
    assert next(letter for letter in letters if letter.text == "W").size > 16
    foot = {letter.text: letter.left for letter in letters if letter.top > piece["box"][1] + 70 and letter.size > 6}
    assert foot["A"] > foot["B"] > foot["l"]


def test_a_back_column_goes_on_the_back():
    pdf, _ = build("flash.csv")
    assert {piece["side"]: "Borl" in pdf.reads(piece) for piece in pdf.pieces} == {"front": False, "back": True}


def test_markup_becomes_styles_breaks_and_icons():
    texts = [
        card.fields["text"] for card in kitgen.load(SHEETS / "markup.csv", markup=["html", "bbcode", "markdown"]).cards
    ]
    assert texts[:2] == ["On play:\nDraw a card.", "Choose a player (even you). Gain {coin} and rest.\nThen pass."]
    assert [text.coded.count("\ufde0") + 2 * text.coded.count("\ufde2") for text in texts[:2]] == [1, 3]
    assert not set("<>[]_{}%") & set("".join(faces(build("markup.csv")[0]).values()))


def test_long_text_continues():
    pdf, _ = build("long-text.json")
    _, one, two = map(pdf.reads, pdf.fronts)
    assert ("LongRite1/2" in one, "LongRite2/2" in two) == (True, True)
    text = json.loads((SHEETS / "long-text.json").read_text())["Long Rite"]["text"]
    assert (one + two).count(squeezed(text.partition(".")[0])) == text.count(".")


def test_numbers_are_read_as_their_cells_show_them():
    cards = kitgen.load(SHEETS / "number-formats.xlsx").cards
    assert [card.fields.get("text", "") for card in cards] == [card.fields.get("shown", "") for card in cards]


def test_a_cells_styles_are_printed():
    assert kitgen.load(SHEETS / "rich-text.xlsx").cards[0].fields["text"].coded == (
        "\ufde0Ward.\ufde1 Score 10\ufde42\ufde5 points. \ufde2It stands.\ufde3"
    )
    pdf, _ = build("rich-text.xlsx")
    letters = [letter for letter in pdf.on(pdf.fronts[0]) if letter.size > 6]
    zero, two = (next(letter for letter in letters if letter.text == digit) for digit in "02")
    assert two.bottom < zero.bottom - 1


def test_the_word_false_is_printed():
    assert faces(build("false.csv")[0])["Q1"].count("False") == 3


def test_each_error_value_is_an_error():
    assert [problem.code for problem in kitgen.check(SHEETS / "cell-errors.csv").problems] == ["cell-error"] * 2


def test_columns_by_letter_and_roles_for_none():
    assert kitgen.load(SHEETS / "unheaded.csv", header_row=1, columns={"name": "A"}).cards[0].name == "Abbey"
    write("ids.csv", "Name,Id\nImp,1\nOrc,1\n")
    for path in ("ids.csv", SHEETS / "party.json", SHEETS / "one-file-each" / "troll.yaml"):
        assert {card.id for card in kitgen.load(path, columns={"id": ""}).cards} == {None}


@pytest.mark.parametrize(
    "name", ["many-sheets.xlsx", "helper-columns.csv", "long-text.json", "flash.csv", "one-file-each"]
)
def test_a_new_game_keeps_the_suggested_options(name):
    further = json.loads(run("check", SHEETS / name, "--json").stdout)["try"]
    assert run("new", "mine", "--cards", SHEETS / name, *further).exit_code == 0
    result = json.loads(run("build", "mine", "--only", "cards", "--backs", "fold", "--json").stdout)
    assert (result["problems"], result["try"]) == ([], [])
    assert faces(Pdf("output/mine/cards.pdf")).keys() == faces(build(name)[0]).keys()


@pytest.mark.skipif(not shutil.which("bash"), reason="bash is not installed")
def test_the_command_can_be_pasted():
    write("my cards.csv", "Name,Text,Art notes\nImp,Bite.,red horns\n")
    line = run("check", "my cards.csv").output.splitlines()[-1]
    assert not set("$`%!'") & set(line)
    echoed = subprocess.run(["bash", "-c", f"kitgen() {{ printf '%s\\0' \"$@\"; }}; {line}"], capture_output=True)
    result = run(*echoed.stdout.decode().split("\0")[:-1])
    assert result.stdout == "Ready to print.\n"


def test_an_error_says_so_if_force_would_pass_it():
    assert "--force" in kitgen.check(SHEETS / "long-text.json").problems[0].hint
    assert "--force" not in kitgen.check(SHEETS / "cell-errors.csv").problems[0].hint
