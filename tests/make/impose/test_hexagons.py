import math
from itertools import combinations

import pytest

from tests.support import built, game, near

LAYOUTS = "tile: {column: [{fill: '#ff0000'}, {fill: '#0000ff'}]}"


def tiles(size, copies, **options):
    piece = f"{{kind: token, shape: hexagon, size: {size}, copies: {copies}, back: tile}}"
    return built(game(settings=f"pieces: {{tile: {piece}}}", layouts=LAYOUTS), "tokens", **options)


def middle(piece):
    x, y, width, height = piece["box"]
    return x + width / 2, y + height / 2


@pytest.mark.parametrize(("size", "across"), [("40", 34.64), ("46x40", 39.84), ("30x50", 30)])
def test_hexagons_are_nested_with_an_even_gap(size, across):
    pdf = tiles(size, 40, backs="none")
    spots = [middle(piece) for piece in pdf.pieces if piece["page"] == 1]
    distances = [math.dist(one, other) for one, other in combinations(spots, 2)]
    assert min(distances) == pytest.approx(across + 2, abs=0.03)
    # In a square grid, a piece has at most four nearest neighbours.
    assert max(sum(0 < math.dist(one, other) < across + 2.1 for other in spots) for one in spots) == 6
    assert len(pdf.pieces) == 40


def test_a_page_holds_more_hexagons_than_squares_and_each_is_cut_to_shape():
    pdf = tiles(40, 40)
    assert sum(piece["page"] == 1 for piece in pdf.pieces) > 4 * 6
    x, y, _, _ = pdf.pieces[0]["box"]
    assert near(pdf.color_at(1, x + 20, y + 1.5), (255, 0, 0)) and near(pdf.color_at(1, x + 6, y + 3), (255,) * 3)


@pytest.mark.parametrize("size", ["40", "46x40"])
@pytest.mark.parametrize("options", [{"backs": "duplex"}, {"backs": "duplex", "flip": "short"}, {"backs": "fold"}])
def test_each_back_lies_behind_its_front_and_reaches_past_the_cut(size, options):
    pdf = tiles(size, 7, **options)
    width, height = pdf.size(1)
    sideways = options["backs"] == "fold" or ("flip" in options) == (width > height)

    def behind(x, y):
        return (width - x, y) if sideways else (x, height - y)

    backs = [piece for piece in pdf.pieces if piece["side"] == "back"]
    for front, back in zip(pdf.fronts, backs, strict=True):
        assert behind(*middle(front)) == pytest.approx(middle(back), abs=0.1)
    x, y = middle(pdf.fronts[0])
    for spot in ((x - 8, y - 8), (x + 8, y + 8)):
        assert pdf.color_at(1, *spot) == pdf.color_at(backs[0]["page"], *behind(*spot))
    past = x - (17.32 if size == "40" else 19.92) - 0.6, y + 4
    assert near(pdf.color_at(1, *past), (255,) * 3) and pdf.color_at(backs[0]["page"], *behind(*past))[1] < 50
