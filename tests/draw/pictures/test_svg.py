"""SVG art, from the file to the printed card."""

import base64
import io
from importlib.util import find_spec
from pathlib import Path

import pypdf
import pytest
from fontTools.ttLib import TTFont
from PIL import Image, ImageChops

import kitgen
from kitgen.diagnostics import Invalid, Problems
from kitgen.draw.pictures.art import Pictures
from kitgen.read.source.files import Folder
from tests.support import built, game, near, problems, the_problem, where, write

RED, GREEN, BLUE, WHITE, BLACK = (255, 0, 0), (0, 255, 0), (0, 0, 255), (255, 255, 255), (0, 0, 0)
LEFT = '<rect width="50" height="100" {}/>'
CARDO = next(Path(find_spec("fontpkg_cardo").origin).parent.glob("files/Cardo-Italic.ttf"))


def svg(inside, root='viewBox="0 0 100 100"'):
    return f'<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" {root}>{inside}</svg>'


def showing(source, settings="", element="image: a.svg"):
    write("game/a.svg", source)
    return game(
        settings=f"card_size: 25x25\n{settings}", layouts=f"card: {{fill: '#00ff00', {element}}}\nback: {{fill: white}}"
    )


def printed(source, settings="", element="image: a.svg", **options):
    """The green card that shows the drawing, 100 pixels square."""
    pdf = built(showing(source, settings, element), **options)
    return pdf.picture(1, pdf.pieces[0]["box"], dpi=254).resize((100, 100), Image.Resampling.BOX)


def halves(source, **more):
    image = printed(source, **more)
    return image.getpixel((25, 50)), image.getpixel((75, 50))


# What the middle of each half of the drawing shows in a browser.
FEATURES = {
    "stop opacity": (
        '<linearGradient id="g"><stop offset=".4" stop-color="red"/><stop offset=".6" stop-opacity="0"/>'
        '</linearGradient><rect width="100" height="100" fill="url(#g)"/>', RED, GREEN,
    ),
    "mask": (
        '<mask id="m"><path d="M0 0h50v100H0" fill="#fff"/></mask><rect width="100" height="100" mask="url(#m)"/>',
        BLACK, GREEN,
    ),
    "filter": (
        '<filter id="f" x="0" width="2"><feOffset dx="50"/></filter>' + LEFT.format('filter="url(#f)"'), GREEN, BLACK,
    ),
    "pattern": (
        '<pattern id="p" width=".5" height="1"><rect x="15" width="20" height="100" fill="blue"/></pattern>'
        '<rect width="100" height="100" fill="url(#p)"/>', BLUE, BLUE,
    ),
    "marker": (
        '<marker id="m" overflow="visible"><circle r="9" fill="red"/></marker>'
        '<path d="M0 50H75" marker-end="url(#m)"/>', GREEN, RED,
    ),
    "blend": (
        '<rect width="100" height="100" fill="#ff0"/>' + LEFT.format('fill="#f0f" style="mix-blend-mode:multiply"'),
        RED, (255, 255, 0),
    ),
    "variables": (
        '<style>:root{--a:var(--b);--b:red}</style><symbol id="s">' + LEFT.format('fill="var(--a)"') + "</symbol>"
        '<use href="#s"/><use xlink:href="#s" x="50" style="--a:var(--none, rgb(0,0,255))"/>', RED, BLUE,
    ),
    "variables in a circle": ("<style>*{--a:var(--a) var(--a);fill:var(--a)}</style>" + LEFT.format(""), BLACK, GREEN),
    "selectors": (
        "<style>rect:not(.a){fill:red!important} #b{fill:#000} .a{fill:blue} "
        '@media (prefers-color-scheme:dark){.a{fill:red}}</style>' + LEFT.format('id="b"')
        + LEFT.format('class="a" x="50"'), RED, BLUE,
    ),
    "new colours": (
        LEFT.format('fill="oklch(62.8% 0.2577 29.23)"')
        + LEFT.format('x="50" style="fill:hsl(240deg 100% 50%);fill:?"'), RED, BLUE,
    ),
    "css transform": (LEFT.format('style="transform:translateX(50px)"'), GREEN, BLACK),
    "missing filter": (LEFT.format('filter="url(#gone)"'), BLACK, GREEN),
    "symbol's own size": (
        '<symbol id="s" width="50" height="100" viewBox="0 0 1 2"><rect width="1" height="2"/></symbol>'
        '<use href="#s" x="50"/>', GREEN, BLACK,
    ),
    "line that does not scale": (
        '<path d="M.5 0V2" transform="scale(50)" stroke="red" stroke-width="9" vector-effect="non-scaling-stroke"/>',
        RED, GREEN,
    ),
    "another program's parts": ('<i:rect width="100" height="100"/>' + LEFT.format('i:fill="red"'), BLACK, GREEN),
}  # fmt: skip


@pytest.mark.parametrize("name", FEATURES)
def test_a_drawing_prints_as_a_browser_shows_it(name):
    inside, *expected = FEATURES[name]
    assert all(map(near, halves(svg(inside)), expected))


ILLUSTRATOR = """<?xml version="1.0"?><!DOCTYPE svg [<!ENTITY ns_svg "http://www.w3.org/2000/svg">
<!ENTITY st0 "fill:#FF0000;">]>
<svg xmlns="&ns_svg;" viewBox="0 0 2 2"><rect width="1" height="2" style="&st0;"/></svg>"""
HALF = LEFT.format('fill="red"')
SAVED = {
    "entities": ILLUSTRATOR,
    "no namespace": f'<svg width="100" height="100">{HALF}</svg>',
    "prefix": f'<s:svg xmlns:s="http://www.w3.org/2000/svg" viewBox="0 0 100 100"><s:{HALF[1:]}</s:svg>',
    "utf-16": svg(HALF).encode("utf-16"),
    "latin-1": f'<?xml version="1.0" encoding="ISO-8859-1"?>{svg(f"<title>é</title>{HALF}")}'.encode("latin-1"),
    "millimetres": svg('<rect width="5mm" height="1cm" fill="red"/>', 'width="10mm" height="10mm"'),
    "percent": svg(HALF, 'width="100%" height="100%" viewBox="0,0,100,100"'),
    "flipped": svg(LEFT.format('x="50" fill="red"'), 'viewBox="0 0 100 100" transform="scale(-1,1)"'),
    "font from the web": svg(f"<style>@font-face{{font-family:a;src:url(a.woff)}}</style>{HALF}"),
}


@pytest.mark.parametrize("name", SAVED)
def test_it_is_read_however_it_was_saved(name):
    assert all(map(near, halves(SAVED[name]), (RED, GREEN)))


@pytest.mark.parametrize(
    ("source", "code"),
    [
        ('<!DOCTYPE svg [<!ENTITY a "aa"><!ENTITY b "&a;&a;">]>' + svg("&b;"), "limit"),
        ('<!DOCTYPE svg [<!ENTITY a SYSTEM "cards.yaml">]>' + svg("&a;"), "limit"),
        (f'<!DOCTYPE svg [<!ENTITY a "{"a" * 9000}">]>' + svg("&a;" * 9000), "limit"),
        (svg('<filter id="f"><feImage href="b.png"/></filter>'), "outside-folder"),
        (svg(r"<style>@\69mport 'b.css';</style>"), "outside-folder"),
        (svg('<image href="data:image/png;base64,AAAA"/>'), "bad-art"),
        (svg(HALF, ""), "bad-art"),
        (svg("<g>"), "xml"),
    ],
    ids=range(8),
)
def test_what_multiplies_reaches_out_or_is_broken_is_refused(source, code):
    problem = the_problem(showing(source))
    assert (problem.level, problem.code) == ("error", code)
    assert "a.svg" in problem.message


@pytest.mark.parametrize(
    "inside",
    [
        "<foreignObject><p>Hi</p></foreignObject>", "<flowRoot><flowPara>Hi</flowPara></flowRoot>",
        '<rect style="clip-path:circle(4px)"/>', '<text y="50">\U00010ffd</text>', '<text y="50">火 مرحبا ★</text>',
    ],
)  # fmt: skip
def test_what_cannot_be_drawn_is_an_error_at_its_line(inside):
    showing(svg(f"\n{inside}"))
    for _ in "cold", "warm":
        assert ("error", ("a.svg", 2)) in [(problem.level, where(problem)) for problem in problems()]
    assert "MISPRINT" in built(force=True).text()


def test_what_cannot_be_drawn_does_no_harm_in_a_hidden_layer():
    showing(svg('<g style="display:none"><flowRoot><flowPara>Hi</flowPara></flowRoot></g>'))
    assert not problems()


def test_a_drawing_that_runs_away_prints_without_its_effects(monkeypatch):
    monkeypatch.setattr("kitgen.limits.SVG_SECONDS", 1)
    slow = '<filter id="f">' + '<feMorphology radius="40"/>' * 200 + "</filter>"
    showing(svg(slow + LEFT.format('fill="red" filter="url(#f)"') + '<rect width="1" height="1"/>'))
    assert "filters" in the_problem().message
    pdf = built(force=True)
    x, y, _, _ = pdf.pieces[0]["box"]
    assert near(pdf.color_at(1, x + 6, y + 12), RED)


def words(text, family="sans-serif", before="", settings=""):
    return printed(svg(f'{before}<text y="60" font-size="30" font-family="{family}">{text}</text>'), settings)


def differ(one, other):
    """Above the footer, whose mark differs in any case."""
    return ImageChops.difference(one, other).crop((0, 0, 100, 80)).convert("L").getextrema()[1] > 60


@pytest.mark.parametrize(("one", "other"), ["ŁŻ", "ЖЮ", "≤≥", "אב", "กข", "😀🔥"])
def test_each_character_gets_a_font_that_has_it(one, other):
    assert differ(words(f"fi {one}"), words(f"fi {other}"))  # The box for a missing one would be the same for both.


def test_text_is_set_in_the_games_font_or_in_the_one_that_it_carries():
    web = TTFont(CARDO)
    web.flavor = "woff"
    web.save(file := io.BytesIO())
    write("game/a.ttf", CARDO.read_bytes())
    plain, own = words("Rage", "Mine"), words("Rage", "Mine", settings="fonts: {mine: a.ttf}")
    assert differ(plain, own)
    assert not differ(own, words("Rage", "Cardo-Italic", settings="fonts: {mine: a.ttf}"))
    carried = (
        f"@font-face{{font-family:Mine;src:url(data:font/woff;base64,{base64.b64encode(file.getvalue()).decode()})}}"
    )
    assert not differ(own, words("Rage", "Mine", f"<style>{carried}</style>"))


def test_a_font_that_is_stood_in_for_is_named():
    result = kitgen.check(showing(svg('<text y="50" font-family="Lobster">Hi</text>')))
    assert not result.problems
    assert any('"Lobster"' in note.message for note in result.notes)


GRID = 'viewBox="0 0 512 512"'
GLYPH = '<path {} d="M0 0h256v512H0z"/>'
SQUARE = '<path d="M0 0h512v512H0z" {}/>'
# Each is the left half. Whether it takes a colour, and whether it stays a vector.
ICONS = {
    "no colour": (svg(LEFT.format("")), True, True),
    "currentColor": (svg(LEFT.format('style="fill:currentcolor"')), True, True),
    "lines": (svg('<path d="M25 0V100" fill="none" stroke="currentColor" stroke-width="50"/>'), True, False),
    "clipped": (svg(f'<clipPath id="c">{HALF}</clipPath><circle r="200" clip-path="url(#c)"/>'), True, False),
    "on its square": (svg(SQUARE.format("") + GLYPH.format('fill="#fff"'), GRID), True, True),
    "on no square": (svg(SQUARE.format('fill-opacity="0"') + GLYPH.format('fill="#fff"'), GRID), True, True),
    "its own colour": (svg(HALF), False, True),
    "its own currentColor": (svg(LEFT.format('color="red" fill="currentColor"')), False, True),
    "turned": (svg('<rect y="-50" width="100" height="50" rx="9" transform="rotate(90)"/>'), True, True),
}  # fmt: skip


@pytest.mark.parametrize("name", ICONS)
def test_an_icon_takes_a_colour_unless_it_has_its_own(name):
    source, takes_color, is_vector = ICONS[name]
    element = "icon: a.svg, color: '#0000ff'"
    assert all(map(near, halves(source, element=element), (BLUE if takes_color else RED, GREEN)))
    assert (not pypdf.PdfReader("output/game/cards.pdf").pages[0].images) == is_vector
    assert all(map(near, halves(source, element="image: a.svg, recolor: '#ffffff'"), (WHITE, GREEN)))


def test_a_game_icon_keeps_its_square_as_an_image():
    assert all(map(near, halves(ICONS["on its square"][0]), (WHITE, BLACK)))


def test_a_picture_given_as_bytes_has_the_same_checks():
    pictures = Pictures(Folder(Path()), Problems())
    Image.new("RGB", (30, 20)).save(file := io.BytesIO(), "PNG")
    image, drawing = pictures.from_bytes(file.getvalue(), "a"), pictures.from_bytes(svg(HALF).encode(), "b")
    assert (image.width, image.height, image.is_drawing, drawing.is_drawing) == (30, 20, False, True)
    for data, code in (b"?", "bad-art"), (svg('<image href="a.png"/>').encode(), "outside-folder"):
        with pytest.raises(Invalid) as raised:
            pictures.from_bytes(data, "c")
        assert raised.value.code == code


SKETCH = '<image id="sketch" width="100" height="100" xlink:href="file:///G:/art/sketch.png"/>'


@pytest.mark.parametrize(
    "layer", ['<g style="display:none">{}</g>', '<style>.a{{display:none}}</style><g class="a">{}</g>']
)
def test_a_linked_picture_in_a_hidden_layer_does_no_harm(layer):
    source = svg(HALF + layer.format(SKETCH))
    assert not problems(showing(source))
    assert all(map(near, halves(source), (RED, GREEN)))


@pytest.mark.parametrize(
    "inside",
    [
        f'<g display="none">{SKETCH}</g><use href="#sketch"/>',
        f'<g display="none"><pattern id="p">{SKETCH}</pattern></g><rect width="9" height="9" fill="url(#p)"/>',
        f'<g display="none" style="display:inline">{SKETCH}</g>',
    ],
    ids=range(3),
)
def test_a_linked_picture_that_shows_is_refused(inside):
    assert the_problem(showing(svg(inside))).code == "outside-folder"
