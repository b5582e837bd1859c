"""Icons among words, and QR codes, are read as text is."""

import pytest
from PIL import Image

from tests.support import built, game, problems, the_problem, write

SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle cx="4.5" cy="4.5" r="4" {}/></svg>'
ICONS = "footer: false\nicons: {snow: snow.svg, ring: ring.svg, dot: dot.png}"
CODE = "qr: 'https://example.org', width: 30, height: 30"


def card(layout):
    write("game/snow.svg", SVG.format('fill="#fff"'))
    write("game/ring.svg", SVG.format('fill="#fff" stroke="#000" stroke-width="0.3"'))
    Image.new("RGB", (90, 90), "navy").save("game/dot.png")
    return game(settings=ICONS, layouts=f"card: {layout}")


@pytest.mark.parametrize(
    ("layout", "says"),
    [
        ("{pad: 5, text: 'Pay {snow}'}", 'the icon "snow.svg" in "Imp" is too near the colour of the paper'),
        ("{pad: 5, text: '{snow}'}", "too near the colour"),
        ("{fill: '#000080', color: white, stack: [{pad: 5, text: 'Pay {dot}'}]}", "too near the colour of a stack"),
        ("{stack: [{pad: 5, text: '{dot} Pay'}, {fill: red, at: left, width: 8}]}", "is covered by a box"),
        (f"{{stack: [{{{CODE}}}, {{fill: red, width: 40, height: 6}}]}}", "is covered by a box"),
        (f"{{stack: [{{{CODE}}}, {{fill: red, width: 6, height: 6, x: -9, y: -9}}]}}", 'the QR code for "https://'),
        (f"{{clip: true, stack: [{{{CODE}, x: 30}}]}}", "is cut off"),
        (f"{{stack: [{{{CODE}, opacity: 0.1}}]}}", "too faint for a phone"),
    ],
)
def test_a_lost_sign_is_an_error(layout, says):
    problem = the_problem(card(layout))
    assert (problem.level, problem.code) == ("error", "hidden-text")
    assert says in problem.message


@pytest.mark.parametrize(
    "layout",
    [
        "{pad: 5, text: 'Pay {ring} {dot}'}",
        "{pad: 5, text: 'Pay {snow}', outline: red}",
        "{pad: 5, text: 'Pay {snow}', fill: navy, color: white}",
        "{stack: [{fill: [navy, red]}, {pad: 5, text: 'Pay {snow}{snow}', color: white}]}",
        "{pad: 5, icon: snow}",
        f"{{stack: [{{{CODE}, opacity: 0.9}}, {{fill: red, width: 5, height: 5}}]}}",
    ],
)
@pytest.mark.parametrize("ink_saver", [False, True])
def test_a_sign_that_shows_is_no_problem(layout, ink_saver):
    assert not problems(card(layout), ink_saver=ink_saver)


def test_the_ink_saver_darkens_a_white_icon_whose_pale_ground_it_takes_away():
    pdf = built(card("{fill: '#c8c8c8', text: '{snow}', align: center, valign: center}"), ink_saver=True)
    middle = pdf.picture(1, pdf.pieces[0]["box"]).convert("L")
    assert middle.crop((30, 30, middle.width - 30, middle.height - 30)).getextrema()[0] < 200
