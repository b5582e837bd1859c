"""The verdicts on random stacks, held against the printed pixels with and without the text."""

import random

import pytest
from PIL import Image, ImageChops

import kitgen
from kitgen.draw.frame.points import contrast_ratio
from tests.support import Pdf, game, write

COLORS = ["white", "black", "navy", "red", "yellow", "silver", "#f4f0e0", "#202020", "#00000080", "#ffffffc0"]
SHAPES = ["rect", "rect", "circle", "pill", "diamond", "star"]
PICTURES = ["dark.png", "pale.png", "window.png"]
STACKS = 24


def random_cover(rng):
    box = {"width": rng.randint(8, 40), "height": rng.randint(6, 30), "at": rng.choice(["center", "left", "top-right"])}
    box = rng.choice([box, box, {}])
    paint = rng.choice(
        [
            {"fill": rng.choice(COLORS), "shape": rng.choice(SHAPES)},
            {"fill": rng.choice(COLORS)},
            {"fill": rng.sample([*COLORS, "none"], 2), "fill_angle": rng.choice([0, 90])},
            {"border": rng.choice(COLORS), "border_width": rng.choice([0.3, 3])},
            {"image": rng.choice(PICTURES), "fit": "cover"},
            {"icon": "heart", "color": rng.choice(COLORS)},
        ]
    )
    return box | paint | {"opacity": rng.choice([1, 1, 1, 0.9, 0.3])}


def random_stacks(rng):
    """The stack; the same without its text; and the text alone."""
    text = {"text": "{{ card.words }}", "font_size": rng.randint(9, 13), "bold": True, "valign": "center"}
    text |= {"width": 28, "height": 20, "rotate": rng.choice([0, 0, 180, 8])}
    ink = {"color": rng.choice(COLORS), "opacity": rng.choice([1, 1, 1, 1, 0.6, 0.05])}
    under, over = ([random_cover(rng) for _ in range(rng.choice(counts))] for counts in ([0, 1, 2, 3], [0, 0, 1, 2]))
    return [*under, text | ink, *over], [*under, {}, *over], [text | {"color": "#000000"}]


def contrasts(full, without, alone):
    """Of each pixel that the text's ink fills."""
    pixels = zip(*(picture.get_flattened_data() for picture in (full, without, alone.convert("L"))), strict=True)
    return [contrast_ratio(*(tuple(c / 255 for c in rgb) for rgb in (a, b))) for a, b, ink in pixels if ink < 10]


@pytest.mark.parametrize("seed", [0, 2])
def test_text_that_does_not_show_is_reported_and_plain_text_is_not(seed, monkeypatch):
    rng = random.Random(seed)
    stacks = [stack for _ in range(STACKS) for stack in random_stacks(rng)]
    cards = [{"name": f"n{n}", "layout": f"n{n}", "words": "Draw two cards, then rest"} for n in range(len(stacks))]
    game(cards, "card_size: 40x30\nfooter: false")
    write("game/layouts.yaml", {f"n{n}": {"stack": stack} for n, stack in enumerate(stacks)})
    Image.new("RGB", (400, 300), "#182030").save("game/dark.png")
    ImageChops.lighter(Image.linear_gradient("L"), Image.new("L", (256, 256), 200)).resize((400, 300)).save(
        "game/pale.png"
    )
    window = Image.new("RGBA", (400, 300), "#603010")
    window.paste((0, 0, 0, 0), (30, 30, 370, 270))
    window.save("game/window.png")
    monkeypatch.setattr("kitgen.draw.layout.face_builder.flag", lambda face, *_: face)  # The band would hide text.
    result = kitgen.build("game", only="cards", force=True)
    assert {problem.code for problem in result.problems} <= {"hidden-text", "pale-text"}
    warned, pdf = {problem.card for problem in result.problems}, Pdf(result.folder / "cards.pdf")
    zoom = 8
    pages = {page: pdf.picture(page, dpi=25.4 * zoom) for page in range(1, len(pdf) + 1)}
    boxes = [(piece["page"], *(round(length * zoom) for length in piece["box"])) for piece in pdf.fronts]
    pictures = [pages[page].crop((x, y, x + width, y + height)) for page, x, y, width, height in boxes]
    lost, plain = [], []
    for n in range(0, len(stacks), 3):
        found = contrasts(*pictures[n : n + 3])
        lost += [n] * (sum(ratio < 1.3 for ratio in found) > len(found) / 2)
        plain += [n] * (sum(ratio > 2.5 for ratio in found) > len(found) * 0.995)
    assert min(len(lost), len(plain)) >= 3
    assert [stacks[n] for n in lost if f"n{n}" not in warned] == []
    assert [stacks[n] for n in plain if f"n{n}" in warned] == []
