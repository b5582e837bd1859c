"""Lines, rings, honeycombs, the focus of a picture and turned elements, measured on the page."""

import math
from itertools import combinations

import pytest
from PIL import Image

from tests.support import built, game, near, problems, the_problem, where

RED, BLUE, WHITE = (255, 0, 0), (0, 0, 255), (255, 255, 255)


class Mat:
    def __init__(self, layout, size="100x100", **options):
        self.pdf = built(game(settings=f"pieces: {{a: {{size: {size}}}}}", layouts=f"a: {layout}"), "sheets", **options)
        [self.piece] = self.pdf.pieces
        self.picture = self.pdf.picture(1, self.piece["box"], 127)

    def at(self, x, y):
        return self.picture.getpixel((round(x * 5), round(y * 5)))

    @property
    def letters(self):
        x, y = self.piece["box"][:2]
        return {
            one.text: ((one.left + one.right) / 2 - x, (one.top + one.bottom) / 2 - y)
            for one in self.pdf.on(self.piece)
        }


def mistake(layout):
    problem = the_problem(game(settings="pieces: {a: {size: 100x100}}", layouts=f"a: {layout}"), only="sheets")
    assert (problem.level, where(problem)) == ("error", ("layouts.yaml", 1))
    return problem.message


def test_a_line_goes_through_its_points_and_ends_in_an_arrow():
    mat = Mat('{line: [[10, 10], [50%, 10], ["{{ 25 * 2 }}", 80%]], border: "#ff0000", border_width: 2, arrow: true}')
    assert [mat.at(*point) for point in ((30, 10), (50.6, 9.4), (50, 50), (52, 73), (50, 79))] == [RED] * 5
    assert [mat.at(*point) for point in ((30, 45), (52, 60), (50, 81), (12, 12))] == [WHITE] * 4


def test_a_line_may_be_dashed_closed_or_filled():
    dashed = Mat('{line: [[10, 50], [90, 50]], color: "#ff0000", border_width: 1, dashed: true}')
    assert {RED, WHITE} <= {dashed.at(x, 50) for x in range(12, 88)}
    corners = "line: [[10, 10], [90, 10], [90, 90]]"
    closed, filled = (
        Mat(f'{{{corners}, closed: true, border: "#ff0000", border_width: 1}}'),
        Mat(f'{{{corners}, fill: "#0000ff"}}'),
    )
    assert [closed.at(50, 50), closed.at(70, 30), filled.at(70, 30), filled.at(30, 70)] == [RED, WHITE, BLUE, WHITE]


def test_a_mark_follows_the_points_of_a_line():
    marks = {built(game(layouts=f"card: {{line: [[5, 5], [9, {y}]]}}")).pieces[0]["revision"] for y in (9, 9, 20)}
    assert len(marks) == 2


def test_a_ring_is_even_and_goes_clockwise_from_the_top():
    letters = Mat(
        "{ring: [{for: {n: [H, I, N, O, X]}, text: '{{ n }}', shape: circle, width: 20, height: 20}]}"
    ).letters
    for index, name in enumerate("HINOX"):
        angle = index * 2 * math.pi / 5
        assert letters[name] == pytest.approx((50 + 40 * math.sin(angle), 50 - 40 * math.cos(angle)), abs=0.4)


@pytest.mark.parametrize(("outwards", "colors"), [("true", [RED, RED, RED, RED]), ("false", [RED, RED, BLUE, RED])])
def test_the_elements_of_a_ring_are_upright_or_turned_outwards(outwards, colors):
    halves = "column: [{fill: '#ff0000'}, {fill: '#0000ff'}]"
    mat = Mat(f"{{outwards: {outwards}, ring: [{{for: {{n: 1 to 4}}, width: 20, height: 20, {halves}}}]}}")
    assert [mat.at(*point) for point in ((50, 5), (95, 47), (50, 95), (5, 47))] == colors


@pytest.mark.parametrize("keys", ["", "outwards: true,"])
@pytest.mark.parametrize("count", [1, 2, 7, 24])
def test_elements_without_a_size_never_overlap_in_a_ring(keys, count):
    mat = Mat(f"{{{keys} ring: [{{for: {{n: 1 to {count}}}, fill: '#00000080'}}]}}")
    greys = mat.picture.crop((15, 15, 485, 485)).convert("L").histogram()
    assert sum(greys[:100]) < 20 * count and sum(greys[120:135]) > 10_000


@pytest.mark.parametrize(("keys", "rows"), [("columns: 3", [3, 3, 1]), ("rows: [2, 3, 2]", [2, 3, 2])])
def test_hexes_touch_their_neighbours_and_fill_the_room(keys, rows):
    mat = Mat(f"{{{keys}, hexes: [{{for: {{n: [H, I, N, O, X, Z, S]}}, text: '{{{{ n }}}}', fill: '#ff0000'}}]}}")
    spots = [mat.letters[name] for name in "HINOXZS"]
    heights = [round(y / 10) for _, y in spots]
    assert [heights.count(y) for y in sorted(set(heights))] == rows
    pitch = 100 / (3.5 if "columns" in keys else 3)
    beside = [(a, b) for a, b in combinations(spots, 2) if math.dist(a, b) < pitch * 1.5]
    assert len(beside) >= 10 and all(math.dist(a, b) == pytest.approx(pitch, abs=0.4) for a, b in beside)
    assert all(mat.at(x + (u - x) * 0.47, y + (v - y) * 0.47) == RED for (x, y), (u, v) in beside)


@pytest.mark.parametrize(("focus", "seen"), [("top", 0), ("center", 2), ("bottom-left", 4), ("[50%, 30%]", 1)])
@pytest.mark.parametrize("bleed", [0, 3])
def test_cropping_keeps_the_focus(focus, seen, bleed):
    bands = [RED, BLUE, (0, 255, 0), (255, 255, 0), (0, 255, 255)]
    game(settings="card_size: 20x20\nfooter: false", layouts=f"card: {{image: a.png, focus: {focus}}}")
    picture = Image.new("RGB", (1, 5))
    picture.putdata(bands)
    picture.resize((200, 1000), Image.Resampling.NEAREST).save("game/a.png")
    pdf = built(bleed=bleed)
    x, y = pdf.pieces[0]["box"][:2]
    assert all(near(pdf.color_at(1, x + 10, y + down), bands[seen]) for down in (2, 18))


@pytest.mark.parametrize(
    "layout",
    [
        "{text: DRAFT, rotate: 30, align: center, valign: center}",
        "{shape: circle, fill: red, rotate: 45}",
        "{stack: [{width: 120, height: 8, fill: red, rotate: 45}]}",
    ],
)
def test_a_turned_element_that_fits_is_printed(layout):
    assert not problems(game(settings="pieces: {a: {size: 100x100}}", layouts=f"a: {layout}"), only="sheets")


@pytest.mark.parametrize(
    ("layout", "said"),
    [
        ("{fill: red, rotate: 45}", "20.7 mm outside"),
        ("{stack: [{width: 150, height: 8, fill: red, rotate: 45}]}", "outside"),
        ("{line: [[0, 0], [110%, 5]]}", "10.0 mm outside"),
        ("{line: [[0, 0]]}", "not the points"),
        ("{line: [[0, 0, 1], [5, 5, 1]]}", "not a point"),
        ("{line: [[0, 0], [a, 5]]}", "not a number"),
        ("{ring: [{for: {n: 1 to 20}, width: 30, height: 30, fill: red}]}", "overlap"),
        ("{rows: [1, 2], hexes: [{for: {n: 1 to 4}, fill: red}]}", "room for 3"),
        ("{gap: 200, hexes: [{for: {n: 1 to 4}, fill: red}]}", "no room"),
        ("{fill: red, focus: [30, 20]}", "not a part of an image"),
    ],
)
def test_a_mistake_is_an_error_at_its_element(layout, said):
    assert said in mistake(layout)
