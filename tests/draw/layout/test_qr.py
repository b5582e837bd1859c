import pytest
import zxingcpp

from tests.support import built, game, the_problem, where

LAYOUT = "card: {fill: navy, color: white, pad: 8, stack: [{qr: '{{ card.link }}'%s}]}"


def coded(link, keys=""):
    return game([{"name": "Imp", "link": link}], layouts=LAYOUT % keys)


@pytest.mark.parametrize(
    ("link", "keys", "options"),
    [
        ("https://example.org/a_b_c?x=*1*&y={2}", "", {}),
        ("Żółć, שלום and 漢字\nin two lines", "", {"ink_saver": True}),
        ("007", ", color: navy, fill: '#fff3d0', rotate: 90", {"bleed": 3}),
    ],
)
def test_a_code_reads_back_as_it_was_typed(link, keys, options):
    pdf = built(coded(link, keys), **options)
    image = pdf.picture(1, pdf.pieces[0]["box"], 150).convert("L").point(lambda level: 255 * (level > 100))
    assert [code.text for code in zxingcpp.read_barcodes(image)] == [link]


@pytest.mark.parametrize(
    ("link", "keys", "level", "words"),
    [
        ("x" * 100, ", width: 9", "error", "9.0 mm wide, and a phone needs 14.7 mm"),
        ("x", ", color: yellow", "error", "not much darker"),
        ("x", ", fill: black", "error", "not much darker"),
        ("x", ", fill: black, color: white", "warning", "pale on dark"),
        ("x" * 3000, "", "error", "too long for a QR code"),
    ],
    ids=["small", "pale", "dark ground", "inverted", "long"],
)
def test_a_code_that_a_phone_cannot_read_is_reported(link, keys, level, words):
    problem = the_problem(coded(link, keys))
    assert (problem.level, problem.card) == (level, "Imp") and words in problem.message and where(problem)[1]


def test_the_mark_follows_the_text_and_a_blank_one_prints_nothing():
    assert len({built(coded(link)).pieces[0]["revision"] for link in ("a b", "a  b", "a_b", "a-b", "")}) == 5
    pdf = built(coded(""))
    assert not zxingcpp.read_barcodes(pdf.picture(1))
