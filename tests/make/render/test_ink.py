"""The ink saver keeps different what was different, and still saves the ink."""

from itertools import combinations

import pytest
from PIL import Image, ImageChops, ImageStat

from tests.support import built, game, write

SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10"><path {} d="M5 0L10 10H0z"/></svg>'
FILLS = ["white", "yellow", "#ffcccc", "#ccccff", "red", "navy", "#dddddd"]
INKS = ["black", "#dddddd", "red", "green"]
INKS_ON_NAVY = ["white", "#405078", "yellow", "#ffb0b0", "#b0d0ff"]


def printed(element, values, ground="white", **options):
    """A card for each value, with the element in its middle."""
    element = element.replace("VALUE", '"{{ card.value }}"')
    cards = [{"name": f"Card {n}", "value": value} for n, value in enumerate(values)]
    game(cards, "footer: false", f"card: {{fill: '{ground}', pad: 3, stack: [{element}]}}")
    write("game/plain.svg", SVG.format(""))
    for paint in ("white", "red", "green"):
        write(f"game/{paint}.svg", SVG.format(f'fill="{paint}"'))
    Image.new("RGB", (600, 800), "#101828").save("game/night.png")
    pdf = built(**options)
    pages = {page: pdf.picture(page, dpi=127) for page in range(1, len(pdf) + 1)}
    boxes = [(piece["page"], *(round(length * 5) for length in piece["box"])) for piece in pdf.fronts]
    return [pages[page].crop((x + 9, y + 9, x + width - 9, y + height - 9)) for page, x, y, width, height in boxes]


def ink(picture):
    return 1 - sum(ImageStat.Stat(picture).mean) / 765


def apart(one, other):
    """The number of pixels that differ enough to be seen."""
    red, green, blue = ImageChops.difference(one, other).split()
    return sum(ImageChops.lighter(ImageChops.lighter(red, green), blue).histogram()[14:])


@pytest.mark.parametrize(
    ("element", "values", "ground"),
    [
        ("{width: 9, height: 7, border: grey, fill: VALUE}", FILLS, "white"),
        ("{width: 4, height: 4, shape: circle, fill: VALUE}", FILLS, "white"),
        ("{width: 3, height: 3, shape: circle, fill: VALUE}", INKS_ON_NAVY, "navy"),
        ("{width: 50, height: 40, fill: VALUE}", FILLS, "white"),
        ("{width: 50, height: 40, border: grey, fill: VALUE}", FILLS, "white"),
        ("{width: 9, height: 9, border: white, fill: VALUE}", ["white", "navy", "red"], "navy"),
        ("{width: 9, height: 9, fill: VALUE}", ["#c0302b", "#c0302b40", "#c0302b00"], "white"),
        ("{width: 9, height: 9, fill: red, opacity: VALUE}", [1, 0.3], "white"),
        ("{width: 12, height: 12, fill: [black, VALUE]}", ["black", "red", "white"], "white"),
        ("{width: 50, height: 40, fill: [black, VALUE]}", ["black", "red", "green"], "white"),
        ("{icon: star, width: 5, color: VALUE}", INKS, "white"),
        ("{icon: star, width: 20, color: VALUE}", INKS, "white"),
        ("{icon: star, width: 5, color: VALUE}", INKS_ON_NAVY, "navy"),
        ("{icon: star, width: 6, outline: black, color: VALUE}", ["white", "black"], "white"),
        ("{icon: plain.svg, width: 6, color: VALUE}", INKS_ON_NAVY, "navy"),
        ("{icon: plain.svg, width: 14, color: VALUE}", INKS, "white"),
        ("{icon: VALUE, width: 6}", ["white.svg", "red.svg", ""], "navy"),
        ("{image: VALUE, width: 25, fit: contain}", ["red.svg", "green.svg"], "white"),
        ("{text: Attack, bold: true, font_size: 12, color: VALUE}", ["black", "#aaaaaa", "red", "green"], "white"),
        ("{text: Attack, bold: true, font_size: 12, color: VALUE}", ["white", "yellow", "#ffb0b0", "#b0d0ff"], "navy"),
        ("{text: Attack, font_size: 16, color: white, outline: VALUE}", ["red", "green", "black"], "navy"),
    ],
)
def test_what_differed_still_differs(element, values, ground):
    # Each value stands at the same spot on its page, so that equal things give equal pixels.
    saved = printed(element, values, ground, ink_saver=True, paper="80x110")
    for (a, one), (b, other) in combinations(zip(values, saved, strict=True), 2):
        assert apart(one, other) > 40, (a, b)
    assert max(map(ink, saved)) < 0.04


def test_a_rating_keeps_its_stars():
    stars = (
        "{height: 5, row: [{for: {n: 1 to 5}, icon: star, color: \"{{ 'black' if n <= card.value else '#ddd' }}\"}]}"
    )
    one, four = (sum(card.convert("L").histogram()[:100]) for card in printed(stars, [1, 4], ink_saver=True))
    assert four / one == pytest.approx(4, rel=0.1)


def test_keywords_keep_their_colours_on_a_dark_card():
    settings = "keywords: {Ward: {color: '#b0d0ff'}, Rage: {color: '#ffb0b0'}}"
    game(settings=settings, layouts="card: {fill: black, color: white, pad: 4, font_size: 30, text: Ward Rage}")
    pixels = built(ink_saver=True).picture(1).get_flattened_data()
    assert any(blue > red + 100 for red, _, blue in pixels) and any(red > blue + 100 for red, _, blue in pixels)


def test_outlined_text_on_art_is_dark_on_pale():
    element = "{stack: [{image: night.png}, {text: VALUE, color: white, outline: black, font_size: 20, pad: 4}]}"
    [card] = printed(element, ["Night"], ink_saver=True)
    assert sum(card.convert("L").histogram()[:60]) > 200
    assert ink(card) < 0.35


def test_a_shadow_made_of_a_second_text_is_not_printed_twice():
    text = "{text: VALUE, font_size: 20, color: white}"
    shadowed = "{stack: [{text: VALUE, font_size: 20, x: 0.4, y: 0.4}, " + text + "]}"
    assert apart(*(printed(element, ["Night"], "navy", ink_saver=True)[0] for element in (text, shadowed))) == 0


def test_a_qr_code_stays_as_it_is():
    plain, saved = (printed("{qr: VALUE, width: 30}", ["https://example.org"], ink_saver=on)[0] for on in (False, True))
    assert ink(plain) > 0.03
    assert apart(plain, saved) == 0
