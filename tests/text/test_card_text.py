"""Hard text, on real PDFs: it is printed whole and inside its card, or it is refused."""

import os
from itertools import pairwise
from pathlib import Path

import pypdf
import pytest

import kitgen
from kitgen.text import markup
from kitgen.text.fonts import built_in_font
from kitgen.text.system_fonts import system_font_for
from tests.support import built, game, problems, squeezed, the_problem, where, write

BOX = "card: {pad: 3, column: [{text: '{{ card.name }}', size: 6, lines: 1},\n  {text: '{{ card.text }}', size: 24}]}"
needs_chinese = pytest.mark.skipif(
    not os.environ.get("KITGEN_SKIP_NO_TESTS") and not system_font_for("中"),
    reason="this computer has no Chinese TrueType font",
)


def printed(text, **options):
    pdf = built(game([{"name": "Imp", "text": text}]), **options)
    return pdf, pdf.pieces[0]


@pytest.mark.parametrize(
    "text",
    [
        "If power <cost, draw", "Gain <X> gold", "R&D &amp; more", "C:\\users\\new (x)", "an unclosed * and *this",
        "2*3*4", "*/* and */*", "{{ x }} {% y %}", '<img src="x.png">', "Żółć Привет Ωμέγα", "♀ ♥ ★ ⚅", "“curly” it’s",
    ],
)  # fmt: skip
def test_text_is_neither_swallowed_nor_boxed(text):
    pdf, piece = printed(text)
    assert squeezed(text) in pdf.reads(piece)


def test_a_decomposed_accent_prints_as_one_letter():
    assert "Café" in printed("Cafe\u0301\ufe0f")[0].text()


@pytest.mark.parametrize(
    ("text", "spans"),
    [
        ("a **b** *c*", [("a ", 0, 0), ("b", 1, 0), (" ", 0, 0), ("c", 0, 1)]),
        ("***a***", [("a", 1, 1)]),
        ("**a *b* c**", [("a ", 1, 0), ("b", 1, 1), (" c", 1, 0)]),
        ("**+1**.", [("+1", 1, 0), (".", 0, 0)]),
        ("2 * 3 * 4, 2**3**4", [("2 * 3 * 4, 2**3**4", 0, 0)]),
    ],
)
def test_bold_and_italic(text, spans):
    assert [span[:3] for span in markup.parse(text)] == spans


def test_every_font_is_embedded_and_styles_are_real():
    pdf, _ = printed("a **b** *c* {fire}")
    fonts = [font.get_object() for font in pypdf.PdfReader(pdf.path).pages[0]["/Resources"]["/Font"].values()]
    assert all("/FontFile2" in font["/FontDescriptor"] for font in fonts)
    assert {font["/BaseFont"].partition("+")[2] for font in fonts} >= {"FiraSans-Bold", "FiraSans-Italic"}


@pytest.mark.parametrize(
    "card",
    [
        {"text": "word " * 400},
        {"text": "line\n" * 12},
        {"text": "w" * 200},
        {"name": "The Very Long And Winding Title Of Fifty Letters MMMMMMMMMM"},
    ],
    ids=["2000 characters", "12 lines", "200-letter word", "long title"],
)
def test_text_that_cannot_fit_is_refused_with_both_lines(card):
    game([{"name": "Imp", "text": "ok"} | card], layouts=BOX)
    problem = the_problem()
    assert (problem.level, problem.code, problem.card) == ("error", "misfit", card.get("name", "Imp"))
    assert where(problem) == ("cards.yaml", 3 if "name" in card else 4)
    assert (problem.related[0][0].line, "6 pt" in problem.message) == (1 if "name" in card else 2, True)
    with pytest.raises(kitgen.KitgenError):
        kitgen.build("game")
    assert not Path("output").exists()


@pytest.mark.parametrize(
    "card",
    [{"text": "line\n" * 12}, {"name": "The Very Long And Winding Title Of Fifty Letters Ok"}, {"text": "word " * 180}],
)
def test_the_stock_card_fits_hard_text_at_a_readable_size(card):
    pdf = built(game([{"name": "Imp"} | card]))
    [piece] = pdf.pieces
    assert squeezed(*card.values()) in pdf.reads(piece)
    assert all(letter.size >= 6 and letter.inside(piece["box"], 2.9) for letter in pdf.on(piece)[:-4])


def test_a_forced_misfit_is_marked_and_stays_off_its_neighbours():
    pdf = built(game([{"name": "Big", "text": "spill " * 900}, *[{"name": "Imp", "copies": 8}]]), force=True)
    big, *others = pdf.pieces
    assert "DOESNOTFIT" in pdf.reads(big)
    assert not any("spill" in pdf.reads(piece) or "FIT" in pdf.reads(piece) for piece in others)


@pytest.mark.parametrize("text", ["{fire}", "{fire}" * 40, *("m" * n + " wide {fire}" for n in range(14, 21))])
def test_an_icon_stays_inside_its_box_alone_or_at_a_line_end(text):
    pdf = built(game([{"name": "Imp", "text": text}], layouts=BOX))
    [piece] = pdf.pieces
    icons = [letter for letter in pdf.on(piece) if letter.text > "\ud7ff"]
    assert len(icons) in (text.count("{"), 2 * text.count("{"))  # Some builds of PDFium give surrogate pairs.
    assert all(icon.inside(piece["box"], 2.9) for icon in icons)


def test_a_value_prints_and_an_unknown_name_prints_as_typed_with_one_warning():
    game([{"name": n, "text": "Gain {life} {lief}"} for n in "AB"], "values: {life: 020}")
    problem = the_problem()
    assert (problem.level, problem.count, problem.hint) == ("warning", 2, 'did you mean "life"?')
    assert "Gain 020 {lief}" in built(force=True).text()


def test_a_character_in_no_font_is_an_error():
    game([{"name": "Imp", "text": "a \U000e01ef\U0010fffd b"}])
    assert {(problem.code, where(problem)) for problem in problems()} == {("glyph", ("cards.yaml", 4))}


@needs_chinese
def test_chinese_wraps_and_no_line_starts_with_a_comma():
    text = "抽两张牌，然后弃一张。" * 8
    pdf, piece = printed(text, force=True)
    letters = [letter for letter in pdf.on(piece) if letter.text in text]
    starts = [after.text for before, after in pairwise(letters) if after.left < before.left - 20]
    assert "".join(letter.text for letter in letters) == text
    assert len(starts) >= 3
    assert not set(starts) & set("，。")
    assert system_font_for("中").name in the_problem().message


@pytest.mark.parametrize(("text", "script"), [("مرحبا", "Arabic"), ("שלום", "Hebrew"), ("नमस्ते", "Devanagari")])
def test_scripts_that_need_shaping_are_refused_with_the_reason(text, script):
    game([{"name": "Imp", "text": text}])
    assert script in the_problem().message


def test_a_games_own_font_is_used_and_a_bad_one_is_named():
    game([{"name": "Imp"}], "fonts: {body: own.ttf}")
    write("game/own.ttf", built_in_font("heavy", italic=True).ttf.face._ttf_data)
    assert b"FiraSans-BlackItalic" in built().path.read_bytes()
    write("game/own.ttf", b"OTTO" + bytes(100))
    assert (the_problem().code, where(the_problem())) == ("font", ("game.yaml", 2))
