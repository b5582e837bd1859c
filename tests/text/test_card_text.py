"""Hard text, on real PDFs: it is printed whole and inside its card, or it is refused."""

import os
from itertools import pairwise
from pathlib import Path

import pypdf
import pytest
from fonticon_mdi7 import MDI7

import kitgen
from kitgen.styles import StyledText, styled
from kitgen.text import markup
from kitgen.text.icons import built_in_icons
from kitgen.text.system_fonts import system_font_for
from kitgen.text.typesetter import Typesetter
from tests.support import built, game, problems, squeezed, the_problem, where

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


def test_a_value_prints_and_an_unknown_name_prints_as_typed_with_one_warning():
    game([{"name": n, "text": "Gain {life} {lief}"} for n in "AB"], "values: {life: 020}")
    problem = the_problem()
    assert (problem.level, problem.count, problem.hint) == ("warning", 2, 'did you mean "life"?')
    assert "Gain 020 {lief}" in built(force=True).text()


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


@pytest.mark.parametrize(
    "text",
    [
        "Power is *+1, toughness is 1+*.", "(A+1)*(B+1)*(C+1)", "Gain 2 (*) or lose 1 (*)", "X*2 to Y*3",
        "*/*+1 and */*", "2 *(X+1) and 3*(Y+1)", "2 *(X+1) and Y*(Z / 2)",
        "{fire}*2 or {water}*{fire}", "{fire}*X or {water}*{fire}", "Marked [*] or [*]", 'Type "*" or "*" here',
        "Cost* and gold*", "x**2 + y**2", "Two (**) or (**)", "X = *; Y = 2*", "*-1 or 3-*", "***", "* one * two",
        "f**k this s**t", "(a+b)**n + c**2", "攻击力*层数的伤害，获得防御力*层数", "공격력*레벨 피해, 방어력*레벨",
        "נזק*רמה ועוד מגן*רמה", "*Only once.\nGain 2 gold*", "Jede*r Spieler*in",
    ],
)  # fmt: skip
def test_a_star_that_is_not_plainly_emphasis_is_printed(text):
    assert [span[:3] for span in markup.parse(text)] == [(text, False, False)]


@pytest.mark.parametrize(
    "text",
    [
        "*+1 attack*",
        "(*once*)",
        '*"Ouch."*',
        "*(Only once.)*",
        "{fire}*Burn*",
        "*{fire} 2*.",
        "**Cost:**2",
        "这是*重点*文字",
        "**2+**",
        "Roll *4+* at *level 3+*, or *melee-* and",
        "*Roses are red,\nviolets are blue.*",
        "**× 2** **=** 4",
        "**Ward**2",
        "*Armor 2*(non-magical)",
        "*火*/*水*",
        "{fire}**, discard:** Draw.",
        "{fire}**:** Gain **×2** if **>5**",
        "**Move***(to a place)*",
        "장소*(당신의 장소 포함)*에",
        "获得**护盾**2点",
        "un**believ**able",
        "***both** italic*",
        "***both* bold**",
        "获得**护盾，然后**抽牌",
    ],
)
def test_plain_emphasis_stays_emphasis(text):
    assert "".join(span.text for span in markup.parse(text)) == text.replace("*", "")


def test_stars_that_are_printed_hide_no_emphasis_between_them():
    assert [span.text for span in markup.parse("攻撃力*倍、**守護**と防御力*倍") if span.bold] == ["守護"]


@pytest.mark.parametrize(("text", "shown"), [("**攻击力*2**", "攻击力*2"), ("木材*2，*金币*不足", "金币")])
def test_a_multiplication_star_in_chinese_is_no_part_of_an_emphasis(text, shown):
    assert [span.text for span in markup.parse(text) if span.bold or span.italic] == [shown]


@pytest.mark.parametrize("stars", ["*", "**", "***"])
@pytest.mark.parametrize("inner", ["*", "\\*"])
def test_a_star_inside_a_word_prints_within_emphasis_too(stars, inner):
    [span] = markup.parse(f"{stars}2 Spieler{inner}innen{stars}")
    assert span[:3] == ("2 Spieler*innen", len(stars) > 1, len(stars) != 2)


@pytest.mark.parametrize("word", ["a*", "a\\*"])
def test_many_inner_stars_after_an_unclosed_pair_are_all_printed(word):
    assert "".join(span.text for span in markup.parse(f"**{word * 200}a")) == f"**{'a*' * 200}a"


@pytest.mark.parametrize("text", ["Gain **Ward ** now", "**+2 Attack", "**{fire} Burn", "Attack**: deal 2."])
def test_bold_that_is_never_closed_gets_a_note(text):
    assert [fault.code for fault in Typesetter().compose(text).faults] == ["stars"]
    assert not Typesetter().compose("x**n, Cost** and **Ward**").faults


def test_a_pair_of_stars_can_be_escaped():
    assert markup.parse(r"\*not\* C:\*.txt") == [markup.Span(r"*not* C:\*.txt")]


def test_a_value_has_markup_icons_and_other_values():
    values = "values: {pay: '**2** {fire}', both: '{pay} twice', star: '*', loop: 'a {loop}'}"
    game([{"name": "Imp", "text": "Pay {pay}. *{both}* {star}/{star} {loop}"}], values)
    pdf = built(force=True)
    assert squeezed("Pay 2 \U000f0238. 2 \U000f0238 twice */* a {loop}") in squeezed(pdf.text())
    assert b"FiraSans-BoldItalic" in pdf.path.read_bytes()


def test_a_value_of_several_lines_prints_as_one_with_a_warning():
    game([{"name": "Imp", "text": "{modes} {one}"}], r'values: {modes: "Draw 1\n2 damage", one: "End\n", x: "a\nb"}')
    problem = the_problem()
    assert (problem.level, '"modes"' in problem.message, "Imp" in problem.message) == ("warning", True, True)
    assert "Draw 1 2 damage End" in built(force=True).text()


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


def test_text_that_just_misses_shrinks_up_to_a_twentieth_with_a_warning():
    def found(share):
        width = Typesetter().compose("Imp").full_width(10) * share
        game(layouts={"card": {"stack": [{"text": "Imp", "font_size": 10, "min_font_size": 10, "width": width}]}})
        return [(problem.level, problem.code) for problem in problems()]

    assert [found(1), found(0.96), found(0.94)] == [[], [("warning", "small-text")], [("error", "misfit")]]


def test_the_icons_are_those_that_their_package_gives():
    listed = {name: value for name, value in vars(MDI7).items() if isinstance(value, str) and name[:2] != "__"}
    assert built_in_icons() == {name.strip("_"): value[-1] for name, value in listed.items()}
