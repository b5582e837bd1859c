"""Hard text, on real PDFs: it is printed whole and inside its card, or it is refused."""

import os
from itertools import pairwise
from pathlib import Path

import pypdf
import pytest
from fonticon_mdi7 import MDI7

import kitgen
from kitgen.draw.text import markup
from kitgen.draw.text.icons import built_in_icons
from kitgen.draw.text.system_fonts import system_font_for
from kitgen.draw.text.typesetter import Typesetter
from kitgen.styles import StyledText, styled
from tests.support import Pdf, built, game, problems, run, squeezed, the_problem, where

BOX = "card: {pad: 3, column: [{text: '{{ card.name }}', size: 6, lines: 1},\n  {text: '{{ card.text }}', size: 24}]}"
needs_chinese = pytest.mark.skipif(
    not os.environ.get("KITGEN_SKIP_NO_TESTS") and not system_font_for("中"),
    reason="this computer has no Chinese font",
)


def printed(text, **options):
    pdf = built(game([{"name": "Imp", "text": text}]), **options)
    return pdf, pdf.pieces[0]


@pytest.mark.parametrize(
    "text",
    [
        "If power <cost, draw", "Gain <X> gold", "R&D & more", "C:\\users\\new (x)", "an unclosed * and *this",
        "2*3*4", "*/* and */*", "{{ x }} {% y %}", '<img src="x.png">', "Żółć Привет Ωμέγα", "♀ ♥ ★ ⚅", "“curly” it’s",
    ],
)  # fmt: skip
def test_text_is_neither_swallowed_nor_boxed(text):
    pdf, piece = printed(text)
    assert squeezed(text) in pdf.reads(piece)


def test_a_decomposed_accent_prints_as_one_letter():
    assert "Café" in printed("Cafe\u0301\ufe0f")[0].text()


def test_every_font_is_embedded_and_styles_are_real():
    pdf, _ = printed("a **b** *c* {fire}")
    fonts = [font.get_object() for font in pypdf.PdfReader(pdf.path).pages[0]["/Resources"]["/Font"].values()]
    assert all("/FontFile2" in font["/DescendantFonts"][0]["/FontDescriptor"] for font in fonts)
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


def test_an_unknown_name_is_one_error_with_the_near_name_and_can_be_forced():
    game([{"name": n, "text": "Gain {life} {lfie}"} for n in "AB"], "values: {life: 020}")
    problem = the_problem()
    assert (problem.level, problem.code, problem.count) == ("error", "unknown-name", 2)
    assert (where(problem), problem.hint.startswith('did you mean "life"? --force')) == (("cards.yaml", 4), True)
    pdf = built(force=True)
    assert ("Gain 020 {lfie}" in pdf.text(), "MISPRINT" in pdf.reads(pdf.pieces[0])) == (True, True)


def test_an_update_may_quote_the_misspelt_name_that_it_puts_right():
    game([{"name": "Imp", "text": "Gain {lfie}"}], "values: {life: 20}")
    built(force=True)
    assert run("printed", "game").exit_code == 0
    game([{"name": "Imp", "text": "Gain {life}"}], "values: {life: 20}")
    result = kitgen.build("game", changed=True, strict=True)
    assert "Gain {lfie} Gain 20" in Pdf(result.folder / "changes.pdf").text()


def test_html_that_would_print_as_typed_is_an_error():
    game([{"name": "Imp", "text": "{pay}"}], "values: {pay: <b>2</b>}")
    assert (the_problem().level, the_problem().code) == ("error", "as-typed")


def test_a_backslash_prints_the_sign_after_it():
    game([{"name": "Imp", "text": r"\{life} \{lfie} \{R} \*a\* {tag}"}], r"values: {life: 2, tag: '\<b>b\</b>'}")
    assert "{life} {lfie} {R} *a* <b>b</b>" in built().text()


def test_a_character_in_no_font_is_an_error():
    game([{"name": "Imp", "text": "a \U0010fffd b"}])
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
    assert system_font_for("中").design.name in the_problem().message


def test_a_value_has_markup_icons_and_other_values():
    values = "values: {pay: '**2** {fire}', both: '{pay} twice', star: '*', loop: 'a {loop}'}"
    game([{"name": "Imp", "text": "Pay {pay}. *{both}* {star}/{star} {loop}"}], values)
    pdf = built(force=True)
    assert squeezed("Pay 2 \U000f0238. 2 \U000f0238 twice */* a {loop}") in squeezed(pdf.text())
    assert b"FiraSans-BoldItalic" in pdf.path.read_bytes()


def test_a_value_of_several_lines_keeps_them():
    game([{"name": "Imp", "text": "{modes} {one} Go"}], r'values: {modes: "Draw\nZap", one: "End\n"}')
    pdf = built()
    draw, zap, go = (next(letter for letter in pdf.on(pdf.pieces[0]) if letter.text == first) for first in "DZG")
    assert draw.bottom < zap.top < go.bottom < zap.bottom + 0.5


@pytest.mark.parametrize(
    ("sum", "shown"),
    [
        ("'Sihirli kılıç' | upper('tr')", "SİHİRLİ KILIÇ"), ("'KILIÇ İki' | lower('tr')", "kılıç iki"),
        ("'iki ISI' | title('tr')", "İki Isı"), ("'iki ISI' | capitalize('az')", "İki ısı"),
        ("'Δράκος' | upper('el')", "ΔΡΑΚΟΣ"), ("'άλφα' | title('el')", "Άλφα"), ("'Item' | lower", "item"),
        ("'Ευφυΐα ή Νεράιδες' | upper('el')", "ΕΥΦΥΪΑ Ή ΝΕΡΑΪΔΕΣ"), ("'ό,τι α\u0301ν' | upper('el')", "Ο,ΤΙ ΑΝ"),
    ],
)  # fmt: skip
def test_case_follows_the_language_that_is_asked_for(sum, shown):
    assert (
        f"={shown}="
        in built(game(settings="language: tr", layouts={"card": {"text": f"={{{{ {sum} }}}}="}}), force=True).text()
    )


def test_case_in_an_unknown_language_is_an_error():
    game(layouts={"card": {"text": "{{ card.name | upper('trk') }}"}})
    assert 'no language "trk"' in the_problem().message


def test_a_cells_own_styles_print():
    cell = StyledText(f"10{styled('2', 'superscript')} {styled('bold', 'bold')} *it*")
    assert [(s.text, s.superscript, s.bold, s.italic) for s in markup.parse(cell.coded) if s.text != " "] == [
        ("10", False, False, False), ("2", True, False, False), ("bold", False, True, False), ("it", False, False, True)
    ]  # fmt: skip


@pytest.mark.parametrize(("sum", "shown"), [("5 / 2", "3"), ("-5 / 2", "-3"), ("7 / 2", "4"), ("2.4", "2")])
def test_round_takes_halves_away_from_zero(sum, shown):
    assert f"={shown}=" in built(game(layouts={"card": {"text": f"={{{{ ({sum}) | round }}}}="}})).text()


def test_text_never_shrinks_under_its_minimum():
    def found(share):
        width = Typesetter().compose("Imp").full_width(10) * share
        game(layouts={"card": {"stack": [{"text": "Imp", "font_size": 10, "min_font_size": 10, "width": width}]}})
        return [(problem.level, problem.code) for problem in problems()]

    assert [found(1), found(0.99)] == [[], [("error", "misfit")]]


def test_the_icons_are_those_that_their_package_gives():
    listed = {name: value for name, value in vars(MDI7).items() if isinstance(value, str) and name[:2] != "__"}
    assert built_in_icons() == {name.strip("_"): value[-1] for name, value in listed.items()}
