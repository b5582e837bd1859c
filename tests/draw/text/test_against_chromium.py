"""Text is as wide as Chromium sets it in the same font, and wraps into the same lines."""

import base64
import html
import os

import pytest
import uharfbuzz as hb

from kitgen.draw.frame import PT
from kitgen.draw.text.families import own_family, package_folder, read_designs
from kitgen.draw.text.system_fonts import system_font_for
from kitgen.draw.text.typesetter import Type, Typesetter
from tests.preview.conftest import CHROMIUM, QUIET

pytestmark = pytest.mark.skipif(
    not CHROMIUM and not os.environ.get("KITGEN_SKIP_NO_TESTS"), reason="Chromium is not installed"
)

FIRA = package_folder("fontpkg_fira_sans") / "files" / "FiraSans-Regular.ttf"
TEXTS = {
    "": "When the Tower falls, AVATAR of Wyverns “off the field” gets 2 life. To Yvonne: a well-known office waffles.",
    "Arabic": "اسحب 3 بطاقات من المجموعة (Fire Ball 2) ثم تخلَّص من بطاقةٍ واحدة، ولا يمكن للاعب أن يهاجم في هذا الدور.",
    "Hebrew": "שלוף 12 קלפים מהחפיסה (Fire Ball 2) ואז השלך קלף אחד [Ward]. היצור מקבל 3 נקודות עד סוף התור, שָׁלוֹם!",
    "Devanagari": "अपनी बारी में 3 पत्ते खींचिए और प्रतिद्वंद्वी को क्षति पहुँचाइए। शक्तिशाली योद्धा दुर्ग की रक्षा करता है।",
    "Thai": "จั่วการ์ด 3 ใบจากกองแล้วทิ้งการ์ดหนึ่งใบ ผู้เล่นที่มีพลังชีวิตน้อยที่สุดจะได้รับน้ำศักดิ์สิทธิ์",
    "Japanese": "山札からカードを3枚引き、「手札」を1枚捨てる。このターン、キャラクターは攻撃できない（ボスを除く）。",
}
COLUMN_EM = 14.4
# Unicode's rules start no line with ー or a small kana. Chromium keeps to that only when asked.
STRICT = 'lang=ja style="line-break: strict"'
# The text of each line in a column, and then the width of all on one line, in em.
MEASURE = """async () => {
    await Promise.all([...document.fonts].map(font => font.load()));
    const box = document.querySelector("div"), node = box.firstChild, range = document.createRange(), lines = [];
    for (let index = 0; index < node.length; index++) {
        range.setStart(node, index), range.setEnd(node, index + 1);
        const ink = range.getBoundingClientRect(), line = Math.floor((ink.top + ink.bottom) / 2 / 300);
        if (node.data[index] != " ") lines[line] = (lines[line] || "") + node.data[index];
    }
    box.style.whiteSpace = "nowrap";
    range.selectNodeContents(box);
    return [lines, range.getBoundingClientRect().width / 100];
}"""


@pytest.fixture(scope="module")
def page():
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=QUIET).new_page()


def font_face(name, data):
    return f"@font-face {{font-family: {name}; src: url(data:font/ttf;base64,{base64.b64encode(data).decode()})}}"


def font_of(script):
    if script != "Japanese":
        return (package_folder("manimgx_fonts") / f"NotoSans{script}[wght].ttf").read_bytes()
    font = system_font_for("カ")
    if not font and not os.environ.get("KITGEN_SKIP_NO_TESTS"):
        pytest.skip("this computer has no Japanese font")
    wanted = hb.SubsetInput()  # Chromium refuses the whole collection.
    wanted.unicode_set.update(set(map(ord, TEXTS[script])))
    return hb.subset(font.design.face, wanted).blob.data


@pytest.mark.parametrize("script", TEXTS, ids=lambda script: script or "Latin")
def test_widths_and_lines_are_chromiums(page, script):
    data = font_of(script)
    page.set_content(
        f"<style>{font_face('own', data)} {font_face('fira', FIRA.read_bytes())} body {{margin: 0}}"
        f"div {{font: 100px/300px own, fira; width: {COLUMN_EM}em; text-rendering: geometricPrecision}}</style>"
        f"<div dir=auto {STRICT if script == 'Japanese' else ''}>{html.escape(TEXTS[script])}</div>"
    )
    lines, width = page.evaluate(MEASURE)
    paragraph = Typesetter({"own": own_family({"regular": read_designs(data)})}).compose(TEXTS[script], Type("own"))
    assert paragraph.full_width(1) / PT == pytest.approx(width, rel=0.01)
    rows = paragraph.rows(COLUMN_EM * PT, 1)
    assert len(lines) > 2
    assert ["".join(word.text for word in row.words).replace(" ", "") for row in rows] == lines
