"""Markdown as Google Docs, GitHub, Obsidian and Jekyll save it."""

import random
from pathlib import Path

import pypdf
import pypdfium2.raw
import pytest
from PIL import Image

import kitgen
from tests.draw.markdown.samples import GITHUB, GOOGLE_DOCS, OBSIDIAN, embedded, png
from tests.support import MM, Pdf, built, game, the_problem, where, write


def body(pdf):
    """The text after the cover, from the top of each page's text area to its bottom."""
    bounds = {"bottom": 17 * MM, "top": 279 * MM}
    pages = (page.get_textpage().get_text_bounded(**bounds) for page in list(pdf.document)[1:])
    return " ".join(" ".join(pages).split())


def words(pdf):
    """Without icons."""
    return " ".join("".join(c for c in body(pdf) if c < "\ue000" and c != "\u200b").split())


def pictures(pdf, page=2):
    """Each picture's width in mm."""
    found = pdf.document[page - 1].get_objects([pypdfium2.raw.FPDF_PAGEOBJ_IMAGE])
    return [round((image.get_bounds()[2] - image.get_bounds()[0]) / MM) for image in found]


def printed(text, **options):
    write("game/art/coin.png", png(300, 300))
    write("game/map.png", png(900, 300))
    return built(game(rules=text), "rulebook", **options)


@pytest.mark.parametrize("source", ["game", "game/rules.md"])
@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (GOOGLE_DOCS, "Setup Deal 5 cards. Gain +1 - or not. Second line. A turn (short) Step Do 1 Draw"),
        (
            GITHUB,
            "Setup See Combat (page 3) and the site (https://example.org/marsh). Draw four five cards.1 • 12 coins "
            "• 3 lanterns The bank The bank starts full. A troll blocks one hit. 1 Six in a game of two. "
            "Combat Choose a target "
            "If power <cost, stop +---+ | A | x +---+ Note Ties go to the defender. Roll Result 1 Miss Lose a coin "
            "• now Hit later",
        ),
        (
            OBSIDIAN,
            "Setup See the fight (page 2) and Other note. Take care. Done.1 pays. Never peek At a card. "
            "Ward Blocks one hit. 1 An *inline* note. Combat Roll.",
        ),
    ],
    ids=["google-docs", "github", "obsidian"],
)
def test_it_prints_as_its_own_program_shows_it(source, text, expected):
    game(rules=text)
    write("game/art/coin.png" if text is OBSIDIAN else "game/coin.png", png(300, 300))
    assert words(built(source, "rulebook")).replace(" ", "") == expected.replace(" ", "")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("if a<b and c>d, <B> or <title>", "if a<b and c>d, <B> or <title>"),
        ("{#note#}A {# hidden #}B {#also} hidden #}C", "A B C"),
        ("---\nNo setting\n---\nText", "No setting Text"),
        ("[Tap]: Draw.", "[Tap]: Draw."),
        ("[A][site]\n\n[site]: www.example.org", "A (www.example.org)"),
        ("##Old\nText\n\n#1 rule", "Old Text #1 rule"),
        ("Pay [Tap].\n\n[Tap]: Draw.", "Pay [Tap]. [Tap]: Draw."),
        ("##Old\n#coins is their number", "Old #coins is their number"),
        ("Ward\n: Blocks\n\nTime\n~ 30 minutes\n```\n~ $\n```", "Ward Blocks Time ~ 30 minutes ~ $"),
        ("[[#A|See]] 2 ^level\n\nDone ^204817\n\n## A", "See (page 2) 2 ^level Done A"),
        ("[A][site]\n\n[site]:\n  www.example.org\n\n[Tap]:\nDraw.", "A (www.example.org) [Tap]: Draw."),
        ("<script>\nx()\n\ny()\n</script>After <style>p {}</style>", "After"),
        ('<div markdown="1">\n- a</div>\n\nb', "• a b"),
        ('<ol type="I" start="4"><li>a<li>b</ol>', "IV. a V. b"),
        ("<pre>a &lt; <b>b</b></pre>", "a < b"),
        ("| A |\n|-|\n| b |\n{: .wide}", "A b"),
        ("a[^x]\n\n[^x]: one\n[^unused]: two", "a 1 1 one 2 two"),
        ("Open <!-- and 5%% and a == b == c", "Open <!-- and 5%% and a == b == c"),
        ("<https://example.org> [example.org](https://example.org/)", "https://example.org example.org"),
    ],
)
def test_signs_are_markup_only_where_they_are_meant_so(text, expected):
    assert words(printed(text)) == expected


def test_an_unknown_tag_stays_with_a_note():
    game(rules="Text.\n\nThen <Player> draws.")
    [note] = kitgen.check("game", only="rulebook").notes
    assert (where(note), "<Player>" in note.message) == (("rules.md", 3), True)


@pytest.mark.parametrize("text", ["<u>a</u>", "[!NOTE] a", "[x] a", "[[a]]", "<!-- a -->", ":fire:", "[a](#b)", "[^1]"])
def test_what_comes_from_a_card_is_never_markup(text):
    game(
        [{"name": "Imp", "text": text}],
        "as_typed: [html, codes]",
        rules='> {{ card("Imp").text }}\n\n- {{ card("Imp").text }}',
    )
    assert words(built(part="rulebook", force=True)) == f"{text} • {text}"


@pytest.mark.parametrize(
    ("text", "widths"),
    [
        ("Pay ![](art/coin.png) now", [4]),
        ("![](art/coin.png)\nText", [51]),
        ("Pay\n![](art/coin.png){width=20}\nnow", [4]),
        ("See ![](map.png) here", [152]),
        ("![](map.png){width=50%}", [83]),
        ('<img src="/map.png?raw=true" style="width: 4cm">', [40]),
        ("![[coin.png|96]]", [25]),
        ("| A | B |\n|-|-|\n| ![](art/coin.png) | ![](map.png) |", [4, 45]),
        ("## ![](art/coin.png) Coins", [6]),
    ],
)
def test_a_picture_is_an_icon_or_a_figure(text, widths):
    assert pictures(printed(text)) == widths


def test_pictures_inside_the_file_do_not_count_against_its_size():
    Image.frombytes("RGB", (480, 400), random.Random(1).randbytes(480 * 400 * 3)).save("noise.png")
    assert pictures(printed(f"![][a]\n\n[a]: <{embedded(Path('noise.png').read_bytes())}>")) == [127]


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("![The map](https://example.org/map.png)", "on the web"),
        ('<img src="gone.png" alt="The map">', "no image"),
        ('<img src="../outside.png" alt="The map">', "outside"),
        ('<img src="data:image/png;base64,AAAAA" alt="The map">', "damaged"),
        ("![The map]", "no file"),
    ],
)
def test_a_picture_that_cannot_be_had_gets_a_placeholder(text, said):
    level = "error" if said in ("outside", "damaged") else "warning"
    write("outside.png", png(9, 9))
    game(rules=f"Text\n{text}")
    problem = the_problem(only="rulebook")
    assert (problem.level, where(problem), said in problem.message) == (level, ("rules.md", 2), True)
    pdf = built(part="rulebook", force=True)
    assert (words(pdf), pictures(pdf)) == ("Text The map", [])


def test_code_keeps_its_columns():
    letters = {letter.text: letter for letter in printed("```\niiii  H\nWW    N\n```").letters(2)}
    assert letters["H"].left == pytest.approx(letters["N"].left, abs=0.1)
    assert letters["H"].bottom < letters["N"].top


def test_a_table_too_wide_for_the_page_is_printed_in_parts():
    names = [f"Extraordinarily{n}" for n in range(14)]
    text = words(printed(f"|Key|{'|'.join(names)}|\n{'|-' * 15}|\n|row|{'|'.join('abcdefghijklmn')}|"))
    assert text == f"Key {' '.join(names[:7])} row a b c d e f g Key {' '.join(names[7:])} row h i j k l m n"


@pytest.mark.parametrize("text", ["https://example.org/" + "a" * 300, "Name:" + "_" * 300])
def test_a_long_address_or_line_is_broken_and_not_refused(text):
    assert words(printed(text)).replace(" ", "") == text


def test_a_file_that_is_only_a_table_is_a_card_file():
    assert "Imp" in built(write("cards.md", "Name|Cost\nImp|1\nElf|2\n"), "cards").text()


def test_a_rulebook_alone_needs_no_game_and_is_no_template():
    write("draft.md", "# Salt *Road*\n\n## A {#a}\n\n\\{{ x }} {% y {# z ![gone](a.png)\n\n{{ page_break() }}\n\nEnd")
    result = kitgen.build("draft.md")
    assert [file.path.name for file in result.files] == ["rulebook.pdf", "booklet.pdf"]
    assert [problem.code for problem in result.problems] == ["missing-art"]
    pdf = Pdf(result.folder / "rulebook.pdf")
    assert (words(pdf), len(pdf)) == ("A {{ x }} {% y {# z [gone] End", 3)
    assert "Salt Road Rulebook" in pdf.text(1)
    assert pypdf.PdfReader(pdf.path).metadata.title == "Salt Road: rulebook"


def test_front_matter_sets_up_a_rulebook_alone():
    settings = "title: Sel\nauthor: [Un, Deux]\nversion: 0.30\nlang: fr\nlayout: page"
    write("rules.md", f"---\n{settings}\n---\n> [!TIP]\n> {{{{ page.title }}}}")
    [note] = kitgen.check("rules.md").notes
    assert (where(note), note.message.endswith(": layout")) == (("rules.md", 6), True)
    pdf = built("rules.md", "rulebook")
    assert all(part in pdf.text(1) for part in ("Sel", "Un, Deux", "0.30"))
    assert words(pdf) == "Astuce Sel"


def test_the_version_of_a_rulebook_alone_follows_its_text():
    versions = {built(write("a.md", text), "rulebook").text(2).split()[-1] for text in ("One.", "Two.")}
    assert len(versions) == 2


def test_an_empty_file_is_no_rulebook():
    assert the_problem(write("rules.md", "<!-- later -->")).code == "empty"
