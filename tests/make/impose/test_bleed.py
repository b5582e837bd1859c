"""Inside the trim, a face is the same in every output; and past it, its backgrounds go on without a join."""

import random
from itertools import pairwise, product
from pathlib import Path

import pytest
from PIL import Image, ImageChops, ImageDraw, ImageFilter

from tests.support import Pdf, built, game, near, numbered, problems, run, write

# At this resolution an eighth of an inch is 25 pixels, and the card 300 by 400.
DPI, EIGHTH, SIZE = 200, 3.175, "card_size: 1.5x2in"
RED, GREEN, BLUE, WHITE = (255, 0, 0), (0, 255, 0), (0, 0, 255), (255, 255, 255)


def export(to, *options):
    result = run("export", "game", "--to", to, "--no-marks", *options)
    assert result.exit_code == 0, result.stderr
    return Path("output/game", to)


def press(**cards_and_layouts):
    game(settings=SIZE, **cards_and_layouts)
    return Pdf(export("press") / "cards.pdf").picture(1, dpi=DPI).crop((0, 0, 350, 450))


def paint_art():
    Path("game").mkdir(exist_ok=True)
    ramp = Image.linear_gradient("L").resize((600, 600))
    Image.merge("RGB", (ramp, ramp.rotate(90), ramp.rotate(180))).save("game/photo.jpg")
    gem = Image.new("RGBA", (400, 400), (0, 90, 200, 110))
    ImageDraw.Draw(gem).ellipse((60, 60, 340, 340), (200, 0, 60, 200))
    gem.save("game/gem.png")
    write("game/blob.svg", '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M0 0H9L3 9H0z"/></svg>')


def random_element(dice, depth=0):
    def paint():
        return f"#{dice.randrange(1 << 24):06x}" + dice.choice(["", "80", "40"])

    def sometimes(chance, **keys):
        return keys if dice.random() < chance else {}

    keys = {
        **sometimes(0.6, fill=dice.choice([paint(), [paint(), paint()], ["none", paint()]])),
        **sometimes(0.6, fill_angle=dice.randrange(360)),
        **sometimes(0.3, border=paint(), border_width=dice.choice([0.5, 1.5]), dashed=dice.random() < 0.2),
        **sometimes(0.3, radius=dice.choice([2, 5])),
        **sometimes(0.1, shape=dice.choice(["pill", "oval", "hexagon"])),
        **sometimes(0.25, opacity=0.6),
        **sometimes(0.15, rotate=dice.choice([90, 180, 270, 20] if depth else [180])),
    }  # fmt: skip
    if depth:
        at = dice.choice(["top-left", "top", "right", "bottom-right", "bottom-left"])
        keys |= sometimes(0.4, width="60%", height="50%", at=at, x=dice.choice([0, 0, -3, 3]), y=dice.choice([0, -2]))
    if depth < 2 and (not depth or dice.random() < 0.4):
        children = [random_element(dice, depth + 1) for _ in range(dice.randint(1, 3))]
        kind = dice.choice(["stack", "stack", "row", "column"])
        for child in children if kind != "stack" else ():
            child |= {"width" if kind == "row" else "height": "fill"}
        return keys | {kind: children, "clip": True}
    art = {
        "image": dice.choice(["photo.jpg", "gem.png", "blob.svg"]),
        "fit": dice.choice(["cover", "contain", "bleed"]),
    }
    return keys | dice.choice([art, art, {"icon": "star", "color": paint()}, {}])


def unlike(one, other):
    """The pixels that are unlike all those near them in the other image. Readers round to whole pixels."""
    low, high = (other.filter(kind(3)) for kind in (ImageFilter.MinFilter, ImageFilter.MaxFilter))
    red, green, blue = ImageChops.lighter(ImageChops.subtract(low, one), ImageChops.subtract(one, high)).split()
    worst = ImageChops.lighter(red, ImageChops.lighter(green, blue)).point(lambda level: 255 * (level > 12))
    for x, y in product((0, one.width), (0, one.height)):  # Cut marks.
        worst.paste(0, (x - 15, y - 15, x + 15, y + 15))
    return worst.filter(ImageFilter.MinFilter(3)).histogram()[255]


def in_press(pdf, page):
    return pdf.picture(page, (EIGHTH, EIGHTH, 38.1, 50.8), DPI)


@pytest.mark.parametrize("seed", [1, 2])
def test_random_layouts_are_equal_inside_the_trim_in_every_output(seed):
    dice, count = random.Random(seed), 8
    paint_art()
    cards = [{"name": f"c{n}", "layout": f"l{n}", "back": "l0"} for n in range(count)]
    game(cards, f"{SIZE}\nfooter: false", {f"l{n}": random_element(dice) for n in range(count)})
    assert not [problem for problem in problems() if problem.level == "error"]
    png, shop = export("png", "--dpi", DPI), Pdf(export("press") / "cards.pdf")
    plain = [Image.open(png / f"c{n}.png").copy() for n in range(count)]
    outputs = {"press": [in_press(shop, n + 1) for n in range(count)]}
    for name, options in {"print": {"gap": 4}, "bleed": {"bleed": 3}}.items():
        pdf = built(backs="duplex", paper="200x150", force=True, **options)
        outputs[name] = [pdf.picture(piece["page"], piece["box"], DPI) for piece in pdf.fronts]
    # Without a gap, backs that are all alike reach a little past the outer cuts.
    pdf = built(backs="duplex", paper="150x200", force=True)
    backs = [pdf.picture(piece["page"], piece["box"], DPI) for piece in pdf.pieces if piece["side"] == "back"]
    assert [unlike(back, plain[0]) for back in backs] == [0] * count
    preset = export("png", "--dpi", DPI, "--preset", "gamecrafter")
    outputs["preset"] = [Image.open(preset / f"c{n}.png").crop((25, 25, 325, 425)) for n in range(count)]
    [sheet] = map(Image.open, export("tts", "--dpi", DPI).glob("*faces*.png"))
    corners = [(n % 4 * 300, n // 4 * 400) for n in range(count)]
    outputs["tts"] = [sheet.crop((x, y, x + 300, y + 400)) for x, y in corners]
    for name, images in outputs.items():
        assert [unlike(image, first) for image, first in zip(images, plain, strict=True)] == [0] * count, name


@pytest.mark.parametrize(
    "layout",
    [
        "{image: photo.jpg}",
        "{image: gem.png}",
        "{image: gem.png, fit: bleed}",
        "{fill: '#00008080'}",
        "{fill: [none, '#000000c0'], fill_angle: 30}",
        "{opacity: 0.5, fill: navy, stack: [{fill: '#ff000060'}]}",
        "{border: '#00000080', border_width: 3, fill: red}",
        "{border: black, border_width: 3, radius: 4}",
    ],
)
def test_there_is_no_line_or_step_at_the_trim(layout):
    paint_art()
    image = press(layouts=f"card: {layout}")
    for line in ([(x, 80) for x in range(35)], [(80, y) for y in range(35)], [(x, 380) for x in range(315, 349)]):
        levels = [image.getpixel(spot) for spot in line]
        assert all(near(one, other, 3) for one, other in pairwise(levels))
    assert not near(image.getpixel((345, 445)), WHITE)


def test_an_ornament_that_is_cut_off_goes_on_and_is_not_drawn_twice():
    paint_art()
    layout = "card: {clip: true, stack: [{image: gem.png, at: top-left, x: -15, y: -12, width: 30, height: 30}]}"
    image = press(layouts=layout)
    plain = Image.open(export("png", "--dpi", DPI) / "imp.png")
    assert unlike(image.crop((25, 25, 325, 425)), plain) == 0
    assert near(image.getpixel((5, 5)), plain.getpixel((5, 5)))


def test_art_with_nothing_to_spare_is_mirrored():
    art = Image.new("RGB", (300, 400), GREEN)
    art.paste(RED, (0, 0, 10, 400))
    Path("game").mkdir()
    art.save("game/art.png")
    image = press(layouts="card: {image: art.png}")
    assert [image.getpixel((x, 200)) for x in (5, 20, 30, 45)] == [GREEN, RED, RED, GREEN]


@pytest.mark.parametrize(
    "layout", ["{image: art.png, fit: bleed}", "{pad: 5, stack: [{image: art.png, fit: \"{{ 'bleed' }}\"}]}"]
)
def test_art_that_has_its_bleed_shows_it_only_past_the_trim(layout):
    art = Image.new("RGB", (350, 450), RED)
    art.paste(BLUE, (25, 25, 325, 425))
    Path("game").mkdir()
    art.save("game/art.png")
    assert unlike(press(cards=numbered(2), layouts=f"card: {layout}"), art) == 0
    pdf = built(gap=4)
    x, y, width, _ = pdf.pieces[0]["box"]
    assert [pdf.color_at(1, x + width + step, y + 20) for step in (-0.5, 1)] == [BLUE, WHITE]


def test_the_ink_saver_draws_the_same_inside_the_trim_with_bleed():
    game(settings=SIZE, layouts="card: {border: navy, border_width: 2, column: [{fill: red}, {}]}")
    plain, bled = (
        pdf.picture(1, pdf.pieces[0]["box"], DPI) for n in (0, 3) for pdf in [built(ink_saver=True, bleed=n)]
    )
    assert unlike(plain, bled) == unlike(bled, plain) == 0


@pytest.mark.parametrize(
    "keys", ["fill: '#ff0000'", "border: '#ff0000', border_width: 3", "clip: true, stack: [{fill: '#ff0000'}]"]
)
def test_round_corners_stay_white_and_the_bleed_goes_around_them(keys):
    for radius, corner in ((0, RED), (3, WHITE), (8, WHITE)):
        image = press(layouts=f"card: {{radius: {radius}, {keys}}}")
        assert [image.getpixel(spot) for spot in ((26, 26), (323, 423), (5, 5))] == [corner, corner, RED]


@pytest.mark.parametrize(("cut", "shape"), [("round", "circle"), ("hexagon", "hexagon")])
@pytest.mark.parametrize("keys", ["fill: '#ff0000'", "fill: '#0000ff', border: '#ff0000', border_width: 2"])
def test_a_shape_that_fills_its_piece_goes_on_past_the_cut(cut, shape, keys):
    pieces = f"pieces: {{coin: {{kind: token, shape: {cut}, size: 25.4}}}}"
    game(settings=pieces, layouts=f"coin: {{shape: {shape}, {keys}}}")
    plain = Image.open(export("png", "--dpi", DPI) / "pieces/coin.png").copy()
    preset = Image.open(export("png", "--dpi", DPI, "--preset", "gamecrafter") / "pieces/coin.png").convert("RGB")
    shop = Pdf(export("press") / "pieces/coin.pdf").picture(1, dpi=DPI)
    for image in (preset, shop):
        assert {image.getpixel(spot) for spot in ((10, 125), (30, 125), (50, 45), (125, 240), (205, 205))} == {RED}
        inside = image.crop((25, 25, 225, 225))
        solid = plain.getchannel("A").filter(ImageFilter.MinFilter(5))
        assert unlike(Image.composite(plain.convert("RGB"), inside, solid), inside) == 0
