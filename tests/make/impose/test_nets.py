"""Standees, dice and dials, measured on the printed page as if they were cut out and made."""

import math
from itertools import combinations

import pytest

import kitgen
from tests.support import Pdf, built, game, near, the_problem, where

RED, BLUE, WHITE, TAB = (255, 0, 0), (0, 0, 255), (255, 255, 255), (228, 230, 234)
DPI = 127  # Five pixels to a mm.


def printed(piece, layouts=None, **options):
    pdf = built(game(settings=f"pieces: {{thing: {piece}}}", layouts=layouts), "tokens", **options)
    [one] = pdf.pieces
    return pdf, one, pdf.picture(one["page"], one["box"], DPI)


def at(picture, x, y):
    return picture.getpixel((round(x * 5), round(y * 5)))


def middle(letter, box):
    return (letter.left + letter.right) / 2 - box[0], (letter.top + letter.bottom) / 2 - box[1]


def folded(cells):
    """For each cell of a net, where its outside, its right and its bottom point once it is folded."""
    ways = {min(cells): ((0, 0, 1), (1, 0, 0), (0, 1, 0))}
    for _ in cells:
        for (x, y), (out, right, down) in list(ways.items()):
            back, left, up = (tuple(-n for n in way) for way in (out, right, down))
            beside = {
                (x + 1, y): (right, back, down), (x - 1, y): (left, out, down),
                (x, y + 1): (down, right, back), (x, y - 1): (up, right, out),
            }  # fmt: skip
            ways |= {cell: way for cell, way in beside.items() if cell in cells and cell not in ways}
    return ways


@pytest.mark.parametrize("side", [12, 30])
def test_a_die_folds_into_a_cube_with_one_tab_for_each_open_edge(side):
    pdf, die, picture = printed(f"{{kind: die, size: {side}}}")
    digits = [letter for letter in pdf.on(die) if letter.text.isdigit()]
    cells = {tuple(int(n // side) for n in middle(one, die["box"])): int(one.text) for one in digits}
    ways = folded(cells)
    assert len({out for out, _, _ in ways.values()}) == len(cells) == 6
    for a, b in combinations(cells, 2):
        assert (cells[a] + cells[b] == 7) == (ways[a][0] == tuple(-n for n in ways[b][0]))
    tabs = {}
    for (x, y), (out, right, down) in ways.items():
        for dx, dy in ((1, 0), (-1, 0), (0, 1), (0, -1)):
            if (x + dx, y + dy) not in cells:
                edge = tuple(o + dx * r + dy * d for o, r, d in zip(out, right, down, strict=True))
                px, py = (x + 0.5) * side + dx * (side / 2 + 1.5), (y + 0.5) * side + dy * (side / 2 + 1.5)
                is_tab = px > 0 and 0 < py < die["box"][3] and near(at(picture, px, py), TAB, 4)
                tabs.setdefault(edge, []).append(is_tab)
    assert [sorted(pair) for pair in tabs.values()] == [[False, True]] * 7


def test_a_die_shows_its_own_faces_in_its_own_layout():
    pdf, die, _ = printed('{kind: die, size: 20, faces: [a, b, b, c, "", d]}', 'thing: {text: "<{{ face }}", pad: 3}')
    assert sorted(filter(str.isascii, pdf.reads(die))) == sorted("<<<<<<abbcd")


@pytest.mark.parametrize("backs", ["auto", "duplex", "fold"])
def test_both_sides_of_a_standee_have_their_heads_at_the_fold(backs):
    layouts = """
        thing: {column: [{fill: "#ff0000", size: 10}, {text: F, pad: 3}]}
        behind: {column: [{fill: "#0000ff", size: 10}, {text: B, pad: 3}]}
    """
    pdf, strip, picture = printed("{kind: standee, size: 25x40, back: behind}", layouts, backs=backs)
    width, height = strip["box"][2:]
    fold = height / 2
    assert width == 25 and height >= 2 * 40 + 20
    assert [at(picture, 12, fold + y) for y in (-11, -9, -1, 1, 9, 11)] == [WHITE, BLUE, BLUE, RED, RED, WHITE]
    letters = {letter.text: middle(letter, strip["box"]) for letter in pdf.on(strip)}
    assert letters["F"][0] < 6 and letters["B"][0] > 19  # Turned, and not mirrored.
    assert letters["F"][1] - fold == pytest.approx(fold - letters["B"][1], abs=0.3)


@pytest.mark.parametrize(("size", "last"), [(60, 2), (60, 12), (40, 9), (90, 30)])
def test_the_window_of_a_dial_shows_one_whole_number_upright(size, last):
    pdf, dial, picture = printed(f"{{kind: dial, size: {size}, values: 1 to {last}}}", 'thing: {fill: "#ff0000"}')
    cover, wheel = ((size - 6) / 2, size / 2), (dial["box"][2] - size / 2, size / 2)
    above = [y / 5 for y in range(22, round(size * 2.5) - 12) if at(picture, cover[0] - 0.3, y / 5) != RED]
    top, bottom = above[0] - size / 2, above[-1] - size / 2
    half = next(x / 5 for x in range(200) if at(picture, cover[0] + x / 5, above[0] + 0.8) == RED)
    digits = [(one.text, middle(one, dial["box"])) for one in pdf.on(dial) if one.text.isdigit()]
    for step in range(last):
        turn = -2 * math.pi * step / last
        moved = [(text, complex(x - wheel[0], y - wheel[1]) * math.e ** (1j * turn)) for text, (x, y) in digits]
        seen = sorted((p.real, text) for text, p in moved if abs(p.real) < half and top < p.imag < bottom)
        assert "".join(text for _, text in seen) == str(step + 1)
    # Nothing is printed where the window's edge lies.
    x, y = wheel
    edge = [(x + dx * half, y + top + (bottom - top) * n / 20) for dx in (-1, 1) for n in range(2, 21)]
    assert all(near(at(picture, *point), WHITE, 40) for point in edge)


def test_the_first_page_says_how_to_make_each_and_keeps_two_sided_tokens_off_cardboard():
    pieces = "pieces: {a: {kind: die}, b: {kind: dial}, c: {kind: standee}, d: {kind: token, back: token}}"
    first = Pdf(kitgen.build(game(settings=pieces), only="kit", backs="duplex").folder / "kit.pdf").text(1)
    assert all(words in first for words in ("inside the cube", "split pin", "as the base", "two sides"))
    assert "cardboard" not in first


def test_pieces_of_many_sizes_share_a_page_and_never_overlap():
    sizes = ", ".join(f"t{n}: {{kind: token, size: {n}}}" for n in range(15, 45, 3))
    pdf = built(
        game(settings=f"pieces: {{a: {{kind: die}}, b: {{kind: dial}}, c: {{kind: standee}}, {sizes}}}"), "tokens"
    )
    assert len(pdf) == 1
    for (x, y, width, height), (u, v, wide, high) in combinations((piece["box"] for piece in pdf.pieces), 2):
        assert x + width < u or u + wide < x or y + height < v or v + high < y


@pytest.mark.parametrize(
    ("piece", "said"),
    [
        ("{kind: die, faces: [1, 2]}", "a die has 6, and these are 2"),
        ("{kind: die, size: 16x20}", "one number"),
        ("{kind: dial, values: 1 to 999999}", "2 to 100"),
        ("{kind: dial, size: 10}", "too small"),
        ("{kind: dial, size: 40, values: 1 to 60}", "too many values"),
        ("{kind: dial, layout: words}", "would cut out"),
        ("{kind: standee, size: page}", "in mm"),
        ("{kind: standee, size: 100x200}", "does not fit on the paper"),
        ("{kind: token, faces: 1 to 6}", "a token has no faces"),
    ],
)
def test_what_cannot_be_made_is_an_error(piece, said):
    game(settings=f"pieces: {{a: {piece}}}", layouts="words: {text: Threat, align: center, valign: center}")
    problem = the_problem(only="tokens")
    assert (problem.level, where(problem)) == ("error", ("game.yaml", 2)) and said in problem.message
