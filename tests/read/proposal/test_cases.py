"""Card files that were once printed wrongly with no error: each now prints rightly, at once or after one yes."""

import json
import shlex
import shutil
import zipfile
from pathlib import Path

import pytest

import kitgen
from tests.support import Pdf, near, run, snapshot, squeezed

CASES = Path(__file__).parent / "cases"
TROLL, OWL = "Moss Troll", "Night Owl"
SPELLS = ["Fireball", "Frost", "Mend"]


def copied(name):
    name = Path(name).parts[0]
    (shutil.copytree if (CASES / name).is_dir() else shutil.copy)(CASES / name, name)


def printed(name, asks):
    """The fronts in order, each with its letters. Nothing private may be anywhere in the output."""
    copied(name)
    before = snapshot(".")
    first = run("build", name, "--json")
    said = json.loads(first.stdout)
    assert (first.exit_code, said["try"]) == ((1, ["--yes"]) if asks else (0, []))
    if asks:
        assert {problem["code"] for problem in said["problems"] if problem["level"] == "error"} == {"doubt"}
        assert all(problem["file"] and problem["hint"] for problem in said["problems"])
        assert snapshot(".") == before
        assert run("build", name, "--yes").exit_code == 0
    assert {path: data for path, data in snapshot(".").items() if not path.startswith("output/")} == before
    for path in (path for path in Path("output").rglob("*") if path.is_file()):
        assert "SECRET" not in (Pdf(path).text() if path.suffix == ".pdf" else path.read_text("utf-8"))
    pdf = Pdf(f"output/{Path(name).stem}/cards.pdf")
    return pdf, [(piece["name"], pdf.reads(piece)) for piece in pdf.fronts]


# Whether it asks; the cards; what they say; and what they do not.
RIGHT = {
    "three-tabs.xlsx": (True, [TROLL, OWL, *SPELLS, "Sword", "Cloak", "Lamp"], ["Items"], []),
    "old-tab-first.xlsx": (True, [TROLL, OWL], ["Block one hit."], ["OLD"]),
    "v1-v2.xlsx": (True, [TROLL, OWL], ["Block one hit."], ["OLD"]),
    "ages-and-ideas.xlsx": (True, [TROLL, OWL, *SPELLS], [], []),
    "quiz-and-testers.xlsx": (True, ["Who bit the troll?", "What is 2+2?"], [], []),
    "score-tab.xlsx": (True, ["Flood"] * 5 + ["Fog"] * 3 + ["Calm"] * 2, [], ["Player"]),
    "effects.xlsx": (
        True,
        ["Bail Water", "Cast Net", "Tow Rope", "Haggle", "Bulk Buy"],
        ["Remove one leak", "Draw a card", "Gain two reeds", "Look at the top three cards", "if next to a boat"],
        ["About"],
    ),
    "deep-groups.json": (
        False,
        ["Mutiny", "Old Pike", "Young Eel", "Mud Toad", "Fat Coot", "Light rain", "Hail"],
        [],
        [],
    ),
    "side-table.xlsx": (True, ["Heron", "Punt", "Coot"], [], ["Old", "AB"]),
    "hidden-tab.xlsx": (False, ["Draw your pet.", "Sing a song."], [], []),
    "hidden-columns.xlsx": (False, [TROLL, OWL], [], ["7.25", "traitor"]),
    "hidden-row.xlsx": (False, [TROLL, OWL], [], []),
    "notes.csv": (True, [TROLL, OWL], [], ["final", "nerf", "An owl at night"]),
    "helper-columns.csv": (True, ["Heron", "Punt", "Coot"], ["Take a fish"], ["Effect", "needs", "Drawn", "on_"]),
    "repeticiones.csv": (False, ["Garza"] * 3 + ["Barca"] + ["Junco"] * 2, [], ["Repeticiones"]),
    "max-count.csv": (False, ["Heron"] * 4 + ["Punt"] * 4 + ["Reed"] * 4, [], ["Max"]),
    "subtotals.csv": (True, ["Heron"] * 3 + ["Coot"] * 2 + ["Punt"] * 4 + ["Skiff"], [], []),
    "heading-lands.csv": (True, ["Forest", "Bear", "Elf", "Island", "Crab", "Eel"], [], []),
    "hash-row.csv": (True, ["#1 Fan", "# of Beasts", "Owl"], [], []),
    "no-name.csv": (True, ["Mend", "Deal 3 damage to a unit.", "Owl"], [], []),
    "pairs.csv": (True, ["Damp", "Muddy shoe", "Slow boat", "Quiet bird", "Shallow", "Dull fish"], ["Shiny fish"], []),
    "repeated-headers.csv": (True, ["Pike", "Toad"], ["5Pike", "3Toad"], []),
    "shifted-row.csv": (True, ["Mend", "Owl", "Imp", "Elf"], [], []),
    "hash-in-text.yaml": (
        True,
        ["Mend", "Tag", "Amp", "Hash"],
        ["Gain # coins equal to your units.", "#beast card", "&then draw", "the # in the corner."],
        [],
    ),
    "dashes.csv": (False, ["Pike", "Snare", "Toad"], ["Mud"], ["-", "~"]),
    "credits.yaml": (False, ["Cargo Pod", "Ion Sail", "Ore Drill"], ["CREDITS"], []),
    "html.csv": (True, ["Mend"], ["Guard. Block one hit. Then draw. Discard & go."], ["<", "\\n", "amp"]),
    "mac-roman.csv": (False, ["Élan", "Fée"], ["Don’t draw – discard.", "à côté"], []),
    "shift-jis.csv": (False, ["竜"], [], []),
    "gbk.csv": (False, ["火球术"], [], []),
    "german-numbers": (False, ["Axt", "Bogen"], ["1.500", "1,5"], ["1,500"]),
}


@pytest.mark.parametrize("name", RIGHT)
def test_the_right_cards_are_printed(name):
    asks, names, says, lacks = RIGHT[name]
    _, fronts = printed(name, asks)
    letters = "".join(text for _, text in fronts)
    assert sorted(name for name, _ in fronts) == sorted(names)
    assert [text for text in says if squeezed(text).lower() not in letters.lower()] == []
    assert [text for text in lacks if squeezed(text) in letters] == []


def test_tags_need_no_answer_and_only_the_typed_line_break_does():
    [doubt] = kitgen.check(CASES / "html.csv").problems
    assert "\\n as a line break" in doubt.hint
    text = kitgen.load(CASES / "html.csv", yes=True).cards[0].fields["text"]
    assert text.coded == "\ufde0Guard.\ufde1 Block one hit.\nThen draw.\nDiscard & go."


def test_a_merge_covers_its_values():
    assert [card.fields["cost"] for card in kitgen.load(CASES / "merged-over-values.xlsx").cards] == ["1"] * 3


@pytest.mark.parametrize(
    ("name", "code", "line", "hint"),
    [
        ("long-row.csv", "long-row", 2, "quotes"),
        ("shifted-row.csv", "doubt", 2, "quotes"),
        ("uncalculated.xlsx", "cell-error", 3, "open the file"),
        ("one-file-lost", "not-a-table", 0, "save it"),
    ],
)
def test_what_cannot_be_read_is_an_error_at_its_place(name, code, line, hint):
    problem = kitgen.check(CASES / name).problems[0]
    assert (problem.level, problem.code, problem.place.line, hint in problem.hint) == ("error", code, line, True)
    assert kitgen.check(CASES / name, yes=True).ok == (code == "doubt")


def test_art_beside_the_folder_needs_leave_that_no_answer_gives():
    copied("sibling-art")
    refused = run("build", "sibling-art/data/cards.csv", "--yes")
    assert refused.exit_code == 1
    assert run(*shlex.split(refused.output.splitlines()[-1], posix=False)[1:]).exit_code == 0


@pytest.mark.parametrize("name", ["marsh.xlsx", "marsh-in-cell.xlsx", "marsh.ods"])
def test_a_designers_workbook_gives_its_cards_with_art_colours_and_icons(name):
    pdf, fronts = printed(name, asks=True)
    assert len(fronts) == 15
    assert not any("[" in text for _, text in fronts)
    game = kitgen.load(name, yes=True)
    with zipfile.ZipFile(name) as archive:
        inside = {archive.read(part) for part in archive.namelist() if part.endswith(".png") and "Thumb" not in part}
    assert {game.pictures[card.fields["art"]] for card in game.cards} == inside
    assert len(inside) == 8
    by_name = {piece["name"]: piece for piece in pdf.fronts}
    for card, color in (("Ember Fox", "c0302b"), ("Undertow", "1f5fae"), ("Regrow", "23803f")):
        x, y, *_ = by_name[card]["box"]
        assert near(pdf.color_at(by_name[card]["page"], x + 30, y + 1.5), tuple(bytes.fromhex(color)))
        assert len(pdf.picture(by_name[card]["page"], (x + 6, y + 20, 50, 15)).getcolors(1 << 20)) > 1
