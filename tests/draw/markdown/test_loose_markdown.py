"""Markdown that is not quite regular, and signs that are meant as themselves."""

import pypdf
import pytest

import kitgen
from tests.draw.markdown.samples import png
from tests.draw.markdown.test_other_programs import pictures, printed, words
from tests.support import built, game, the_problem, where, write


@pytest.mark.parametrize(
    "text",
    [
        "If a == b and c == d, or (a)==(b) or (c)==(d), or a ==b or c==d",
        "Go ==> left <== or ==>right<==",
        "Gain 10%% now and 20%% later, or 10 %% now and 20 %% later",
        "Score 3:2:1 at 10:30:00, or 1:100:5, as (x):key:y",
        "Roll [[2d6 + 1]], [[d20]], [[2|3]] or [[ ]]",
        "Damage is 2 ^level",
        "Score x ^1000",
        "Gain 2^[level] points",
        "[Odds]: 5/6",
        "[Cost]: 2.5",
        "[Tap]: Draw/discard",
        "Pay $2 or $3, and 4$ for {1-3}",
    ],
)
def test_ordinary_signs_print_as_typed(text):
    assert words(printed(text)) == text


@pytest.mark.parametrize(
    ("text", "left", "named"),
    [
        ("Roll %% to hit and %% to wound", "Roll to wound", "to hit and"),
        ("%% is a roll.\n\nThen roll %% again", "again", "is a roll. Then roll"),
        ("[[Tap|Untap]] it", "Untap it", "[[Tap|Untap]]"),
        ("[[Attack]] or [[Block]]", "Attack or Block", "[[Attack]]"),
    ],
)
def test_a_note_names_what_a_sign_hides_and_its_hint_works(text, left, named):
    assert words(printed(f"Start\n\n{text}")) == f"Start {left}"
    [note] = kitgen.check("game", only="rulebook").notes
    assert (where(note), named in note.message) == (("rules.md", 3), True)
    assert words(printed(text.replace("%%", "\\%%").replace("[[", "\\[["))) == " ".join(text.split())


def test_an_indented_paragraph_from_google_docs_is_no_code():
    assert words(printed("Go\\!\n\n\t\t**Far** to the [left](#top)")) == "Go! Far to the left"


@pytest.mark.parametrize(
    ("rows", "expected", "lines"),
    [
        ("| a | b |\n| c | d | e |", "A B a b c d | e", [6]),
        ("| a | b | c |\n| d | e | f |", "A B a b c d e f", [5, 6]),
        ("| a | b | | <!-- c -->\n| d |", "A B a b d", []),
    ],
)
def test_a_long_row_in_a_lone_rulebook_is_an_error_and_prints_whole_if_forced(rows, expected, lines):
    write("rules.md", f"Text\n\n| A | B |\n|-|-|\n{rows}")
    problems = kitgen.check("rules.md").problems
    assert [(problem.level, where(problem)) for problem in problems] == [("error", ("rules.md", n)) for n in lines]
    assert words(built("rules.md", "rulebook", force=True)) == f"Text {expected}"


def test_a_long_row_in_a_game_is_an_error():
    game(rules="| A |\n|-|\n| a | b |")
    problem = the_problem(only="rulebook")
    assert (problem.level, where(problem)) == ("error", ("rules.md", 3))


@pytest.mark.parametrize("dashes", ["|-|", "|-|-|-|-|"])
def test_a_table_may_have_the_wrong_number_of_dashes(dashes):
    assert words(printed(f"| A | B |\n{dashes}\n| a | b | c |")) == "A B a b c"


def test_headings_in_a_list_are_sections():
    pdf = printed("* # Setup\n\n  1. ## Deal\n\nFive.\n\n2. ## Draw\n\nOne.\n\n* # Play\n\nSee [it](#draw).")
    assert words(pdf).replace("\xa0", " ") == "Setup 1. Deal Five. 2. Draw One. Play See it (page 2)."
    assert [entry.title for entry in pypdf.PdfReader(pdf.path).outline if isinstance(entry, dict)] == ["Setup", "Play"]


def test_a_picture_is_found_by_its_name_in_the_nearest_folder():
    write("game/a/b/c/flag.png", png(600, 100))
    write("game/z/y/flag.png", png(300, 100))
    assert pictures(printed("![[flag.png]]")) == [51]


def test_a_lone_rulebook_drops_the_signs_that_pasting_leaves():
    write("rules.md", "**\n\nDraw. \\\n\n \\\n\nThe sign is \\")
    assert words(built("rules.md", "rulebook")) == "Draw. The sign is \\"


def test_a_label_above_the_contents_does_not_cost_the_title():
    write("rules.md", "# Salt\n\n**Index**\n\n[A\t2](#a)\n\n[B\t3](#b)\n\n# A\n\nOne.\n\n# B\n\nTwo.")
    pdf = built("rules.md", "rulebook")
    assert ("Salt Rulebook" in pdf.text(1), words(pdf)) == (True, "A One. B Two.")
