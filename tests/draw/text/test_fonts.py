"""Fonts as people download them."""

import pypdf
import pytest
from PIL import ImageOps, ImageStat

import kitgen
from kitgen import limits
from kitgen.draw.text.families import package_folder
from tests.draw.text.made_fonts import KINDS, VARIABLE, bars, with_length
from tests.support import built, game, problems, the_problem, where, write

EM = 40 * 25.4 / 72


def set_in(data, text="A", name="a.ttf", keys="", fonts=None, own="own", **options):
    write(f"game/{name}", data)
    layout = f"card: {{pad: 5, font: {own}, font_size: 40, text: '{text}', valign: top, {keys}}}"
    return built(game(settings=f"footer: false\nfonts: {{own: {fonts or name}}}", layouts=layout), **options)


def ink(pdf):
    x, y, width, height = pdf.pieces[0]["box"]
    return ImageOps.invert(pdf.picture(1, (x + 3, y + 3, width - 6, height - 6), 254).convert("L"))


def inked_em(pdf):
    left, _, right, _ = ink(pdf).point(lambda level: 255 * (level > 128)).getbbox()
    return (right - left) / 10 / EM


def darkness(pdf):
    return ImageStat.Stat(ink(pdf)).sum[0]


@pytest.mark.parametrize("name", KINDS)
def test_each_kind_of_file_prints_kerned_and_can_be_copied(name):
    pdf = set_in(KINDS[name](), "AABB", name)
    assert inked_em(pdf) == pytest.approx(0.7 + 0.8 + 0.5, abs=0.02)
    assert "AABB" in pdf.text()
    assert "AABB" in pypdf.PdfReader(pdf.path).pages[0].extract_text()


def test_a_collection_gives_its_own_bold():
    assert inked_em(set_in(KINDS["a.ttc"](), "**A**", "a.ttc")) == pytest.approx(0.7, abs=0.02)


def test_a_variable_font_gives_its_own_bold_and_any_weight():
    regular, between, bold = (darkness(set_in(VARIABLE, "no", keys=f"weight: {n}")) for n in (400, 550, 700))
    assert regular < between * 0.9 < bold * 0.8
    assert darkness(set_in(VARIABLE, "no")) == regular
    assert darkness(set_in(VARIABLE, "**no**")) == darkness(set_in(VARIABLE, "no", keys="bold: true")) == bold


def test_letters_that_come_from_the_built_in_font_take_the_weight_too():
    levels = [darkness(set_in(bars(), "no", keys=f"weight: {n}")) for n in (200, 500)]
    assert levels[0] * 1.5 < levels[1]


def test_two_fonts_may_share_a_name():
    write("game/b.ttf", bars(200))
    assert inked_em(set_in(bars(), "A\u2060**A**", fonts="{regular: a.ttf, bold: b.ttf}")) == pytest.approx(1, abs=0.02)


def test_a_games_own_copy_of_a_built_in_font_builds():
    write("game/own.ttf", (package_folder("fontpkg_fira_sans") / "files" / "FiraSans-Bold.ttf").read_bytes())
    layout = "card: {column: [{text: Mine, font: own}, {text: Ours, bold: true}]}"
    assert "Mine Ours" in built(game(settings="fonts: {own: own.ttf}", layouts=layout)).text()


def test_emphasis_shows_in_a_font_of_one_style_and_a_layouts_own_bold_leaves_it_as_it_is():
    plain = inked_em(set_in(bars()))
    assert inked_em(set_in(bars(), "**A**")) == pytest.approx(plain + 0.035, abs=0.012)
    assert inked_em(set_in(bars(), "*A*")) == pytest.approx(plain + 0.14, abs=0.02)
    assert inked_em(set_in(bars(), keys="bold: true")) == plain


@pytest.mark.parametrize(
    ("licence", "codes"), [(0, []), (4, []), (8, []), (2, ["font-licence"]), (512, ["font-licence"])]
)
def test_a_licence_that_forbids_embedding_is_a_warning(licence, codes):
    set_in(bars(licence=licence), force=True)
    assert [(problem.level, problem.code) for problem in problems()] == [("warning", code) for code in codes]


@pytest.mark.parametrize(
    "data",
    [
        b"",
        b"OTTO" + bytes(100),
        b"wOF2" + bytes(100),
        b"PK\3\4",
        b"<html>",
        bars()[:500],
        VARIABLE[:9000],
        with_length(bars(), "head", 40),
        with_length(bars(), "hhea", 9),
        with_length(KINDS["variable.otf"](), "fvar", 4),
    ],
    ids=lambda data: f"{len(data)} bytes",
)
def test_a_damaged_font_is_named(data):
    write("game/own.ttf", data)
    game(settings="fonts: {body: own.ttf}")
    assert (the_problem().code, where(the_problem())) == ("font", ("game.yaml", 2))
    assert "own.ttf" in the_problem().message


@pytest.mark.parametrize("flavor", ["woff", "woff2"])
def test_a_web_font_that_unpacks_past_the_limit_is_refused(flavor, monkeypatch):
    write("game/own.woff", bars(123, flavor=flavor))
    monkeypatch.setattr(limits, "FILE_BYTES", 300)
    assert [problem.code for problem in kitgen.check(game(settings="fonts: {body: own.woff}")).problems] == ["limit"]


@pytest.mark.parametrize("name", ["variable.ttf", "variable.otf"])
def test_both_kinds_of_variable_outline_give_their_bold(name):
    assert inked_em(set_in(KINDS[name](), "**A**", name)) == pytest.approx(0.7, abs=0.02)


@pytest.mark.parametrize("text", ["B", "\U0001f600"])
def test_a_character_that_a_font_lists_and_leaves_blank_comes_from_another(text):
    assert darkness(set_in(bars(blank=("B",)), text)) == darkness(set_in(bars(mac=True), text, own="body"))


def test_a_contour_of_no_size_is_as_blank_as_none():
    assert darkness(set_in(bars(0, height=0), force=True)) == darkness(set_in(bars(), own="body")) > 0


def test_blank_letters_that_make_a_picture_together_are_kept():
    assert inked_em(set_in(bars(300, blank=("B",)), "BB")) == pytest.approx(0.3, abs=0.02)


def test_a_blank_character_that_no_other_font_has_is_an_error():
    set_in(bars(blank=("B",)), "A\ue000", force=True)
    assert (the_problem().level, the_problem().code) == ("error", "glyph")


def test_a_font_with_no_outlines_is_an_error_and_gives_way_if_forced():
    assert darkness(set_in(bars(blank=("A", "B", "B_B")), force=True)) == darkness(set_in(bars(), own="body")) > 0
    set_in(bars(blank=("A", "B", "B_B")), force=True)
    assert (the_problem().level, where(the_problem())) == ("error", ("game.yaml", 3))


@pytest.mark.parametrize("tag", ["OS/2", "name", "post", "GPOS"])
@pytest.mark.parametrize("length", [3, 99_999])
def test_a_sloppy_table_is_an_error_only_if_it_is_cut_short_and_shapes_letters(tag, length):
    levels = [] if length == 3 else ["error" if tag == "GPOS" else "warning"]
    assert inked_em(set_in(with_length(bars(), tag, length), force=True)) == pytest.approx(0.5, abs=0.02)
    assert [problem.level for problem in problems()] == levels


def test_a_table_with_a_damaged_name_is_passed_over():
    assert inked_em(set_in(bars().replace(b"post", b"p\xff\xfft", 1))) == pytest.approx(0.5, abs=0.02)


@pytest.mark.parametrize(("text", "em"), [("。「", 0.4 + 0.5), ("。B", 0.8 + 0.5), ("「。", 0.8 + 0.5)])
def test_two_japanese_signs_close_up(text, em):
    assert inked_em(set_in(bars(), text)) == pytest.approx(em, abs=0.02)


def test_a_slanted_line_is_copied_from_its_glyphs_alone():
    page = pypdf.PdfReader(set_in(bars(), "BB *A*").path).pages[0]
    assert "BBA" in page.extract_text().replace(" ", "")
    assert b"ActualText" not in page.get_contents().get_data()
