"""Transparency, gradients, outlines and the colours of icons, as they come out on the page."""

import pytest

from tests.support import built, game, near, problems, write

RED, BLUE, WHITE = (255, 0, 0), (0, 0, 255), (255, 255, 255)
SQUARE = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M0 0H9V9H0z" %s/></svg>'


def card(layout, settings=""):
    return built(game(settings=f"card_size: 60x60\nfooter: false\n{settings}", layouts=f"card: {layout}"))


def colors(layout, *points, settings=""):
    """At these shares of the card's width and height."""
    pdf = card(layout, settings)
    x, y, _, _ = pdf.pieces[0]["box"]
    return [pdf.color_at(1, x + 60 * across, y + 60 * down) for across, down in points or [(0.5, 0.5)]]


def all_colors(pdf):
    x, y, _, _ = pdf.pieces[0]["box"]
    return {color: count for count, color in pdf.picture(1, (x + 3, y + 3, 54, 54), 150).getcolors(100_000)}


@pytest.mark.parametrize(
    ("element", "expected"),
    [
        ("{fill: '#0000ff80'}", (127, 0, 128)),
        ("{fill: '#0000ff', opacity: 0.5, stack: [{fill: '#00ff00'}]}", (127, 128, 0)),
        ("{icon: square, color: '#0000ff80'}", (127, 0, 128)),
        ("{opacity: 0.5, fill: ['#0000ff', '#0000ff']}", (127, 0, 128)),
        ("{fill: ['#0000ff', none]}", (127, 0, 128)),
        ("{fill: ['#0000ff00', '#0000ff', '#0000ff00'], fill_angle: 90}", BLUE),
        ("{fill: '#0000ff', opacity: 0}", RED),
    ],
)
def test_what_is_beneath_shows_through(element, expected):
    assert near(*colors(f"{{fill: '#ff0000', stack: [{element}]}}"), expected)


@pytest.mark.parametrize(
    ("angle", "start", "end"),
    [(0, (0.5, 0.01), (0.5, 0.99)), (90, (0.01, 0.5), (0.99, 0.5)), (180, (0.5, 0.99), (0.5, 0.01))],
)
def test_a_gradient_runs_at_its_angle(angle, start, end):
    found = colors(f"{{fill: ['#ff0000', white, '#0000ff'], fill_angle: {angle}}}", start, (0.5, 0.5), end)
    assert all(map(near, found, (RED, WHITE, BLUE)))


def test_an_outline_eats_nothing_of_the_letters_and_the_text_is_found_once():
    text = "{text: HOH, font_size: 50, color: '#ff0000', align: center, %s}"
    plain, outlined = (
        all_colors(card(text % "")),
        all_colors(pdf := card(text % "outline: '#0000ff', shadow: '#00ff00'")),
    )
    assert outlined[RED] == pytest.approx(plain[RED], rel=0.02)
    assert min(outlined[BLUE], outlined[0, 255, 0]) > plain[RED] / 10
    assert pdf.reads(pdf.pieces[0]) == "HOH"
    assert all_colors(card(text % "outline: '#0000ff', outline_width: 1.6"))[BLUE] > 1.5 * outlined[BLUE]


@pytest.mark.parametrize("icon", ["square", "a.svg"])
def test_an_icon_takes_an_outline(icon):
    write("game/a.svg", SQUARE % "")
    found = all_colors(card(f"{{pad: 15, icon: {icon}, color: '#ff0000', outline: '#0000ff', outline_width: 2}}"))
    assert found[RED] > found[BLUE] > found[RED] / 5


@pytest.mark.parametrize(
    ("paint", "element", "expected"),
    [
        ('fill="currentColor"', "{icon: a.svg, color: '#ff0000'}", RED),
        ("", "{icon: a.svg, color: '#ff0000'}", RED),
        ("", "{text: '{own}', font_size: 100, align: center, color: '#ff0000'}", RED),
        ('fill="#00f"', "{icon: a.svg, color: '#ff0000'}", BLUE),
        ('fill="#00f"', "{image: a.svg, recolor: '#ff0000'}", RED),
        ("", "{icon: blue}", BLUE),
        ("", "{icon: blue, color: black}", (29, 32, 38)),
    ],
)
def test_the_colour_of_an_icon(paint, element, expected):
    write("game/a.svg", SQUARE % paint)
    assert near(*colors(element, settings="icons: {own: a.svg, blue: {icon: square, color: '#0000ff'}}"), expected)


def test_a_templated_colour_that_is_invalid_is_the_only_error():
    game(layouts="card: {stack: [{fill: '{{ card.name }}', width: '{{ 5 }}', x: 9}]}")
    assert [problem.code for problem in problems()] == ["bad-value"]
