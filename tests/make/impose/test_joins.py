"""A large board is parted between its cells, and all that is cut out keeps to the margin."""

from collections import Counter

import pytest
from PIL import ImageChops

import kitgen
from tests.support import Pdf, built, game, numbered

CELL = "{for: {n: 1 to %d}, text: X, fill: '#ff0000', align: center}"


def board(size, layout):
    return built(game(settings=f"pieces: {{a: {{kind: mat, size: {size}}}}}", layouts=f"a: {layout}"), "sheets")


def red_areas(pdf, page):
    """In mm², of each patch."""
    picture = pdf.picture(page, dpi=50.8).getchannel("G")
    left = {(i % picture.width, i // picture.width) for i, green in enumerate(picture.tobytes()) if green < 25}
    while left:
        patch = [left.pop()]
        for x, y in patch:
            beside = {(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)} & left
            left -= beside
            patch += beside
        if len(patch) > 20:
            yield len(patch) / 4


@pytest.mark.parametrize(
    ("size", "layout", "cells", "pages"),
    [
        ("380x270", f"{{columns: 5, gap: 2, grid: [{CELL % 20}]}}", 20, 3),
        ("380x270", f"{{columns: 4, gap: 2, grid: [{CELL % 20}]}}", 20, 2),
        ("330x330", f"{{rows: [3, 4, 5, 4, 3], gap: 2, hexes: [{CELL % 19}]}}", 19, 6),
        ("300x400", f"{{columns: 6, gap: 2, pad: 5, hexes: [{CELL % 58}]}}", 58, 4),
    ],
)
def test_each_cell_is_whole_on_one_page(size, layout, cells, pages):
    pdf = board(size, layout)
    areas = [area for page in range(len(pdf)) for area in red_areas(pdf, page + 1)]
    assert (len(pdf), len(areas)) == (pages, cells) and min(areas) > 0.95 * max(areas)


@pytest.mark.parametrize(
    ("paper", "margin", "cards"), [("tabloid", None, 18), ("letter", 12, 8), ("a4", 1, 9), ("a3", 20, 16)]
)
def test_the_margin_and_the_paper_say_how_many_cards_share_a_page(paper, margin, cards):
    pdf = built(game(numbered(20)), paper=paper, margin=margin)
    assert Counter(piece["page"] for piece in pdf.pieces)[1] == cards
    assert paper != "tabloid" or sorted(pdf.size(1)) == [279.4, 431.8]


def test_nothing_that_is_cut_out_lies_in_the_margin():
    pieces = "pieces: {a: {kind: token, copies: 200}, b: {kind: mat, size: 400x300, layout: x}, c: {layout: x}}"
    folder = kitgen.build(game(numbered(9), pieces, "x: {fill: '#ff0000'}"), margin=18).folder
    for part in ("cards", "tokens", "box"):
        pdf = Pdf(folder / f"{part}.pdf")
        for piece in pdf.pieces:
            (x, y, width, height), (wide, high) = piece["box"], pdf.size(piece["page"])
            assert min(x, y, wide - x - width, high - y - height) >= 17.9
    pdf = Pdf(folder / "sheets.pdf")
    for page in range(1, len(pdf) + 1):
        red, green, _ = pdf.picture(page, dpi=25.4).split()
        left, top, right, bottom = ImageChops.subtract(red, green, offset=-100).getbbox()
        assert min(left, top, red.width - right, red.height - bottom) >= 17
