"""What comes out on paper, read back from real PDFs."""

import pypdf
import pytest
from PIL import ImageStat

import kitgen
from tests.support import built, game, near, numbered, problems, the_problem, write

RED, BLUE, WHITE = (255, 0, 0), (0, 0, 255), (255, 255, 255)
TOPPED = """
    card: {column: [{size: 15, fill: "#ff0000"}, {text: "{{ card.name }}"}]}
    back: {column: [{size: 15, fill: "#0000ff"}, {text: "{{ card.name }}"}]}
"""


@pytest.mark.parametrize(("count", "pages"), [(1, 1), (9, 1), (10, 2), (18, 2), (288, 32)])
def test_no_last_page_is_blank_or_lost(count, pages):
    pdf = built(game(numbered(count)))
    assert len(pdf) == pages
    assert f"Card {count} " in pdf.text(pages)


def test_zero_copies_print_none_and_blank_prints_one():
    pdf = built(game("- {name: Ghost, copies: 0}\n- {name: Imp, copies: }\n- {name: Orc, copies: 3}"))
    assert [pdf.text().count(name) for name in ("Ghost", "Imp", "Orc")] == [0, 1, 3]


def test_sizes_are_true_and_the_pdf_asks_not_to_be_scaled():
    pdf = built(game(layouts="card: {fill: '#ff0000'}"))
    assert (pdf.size(1), pdf.pieces[0]["box"]) == ((210, 297), [10.5, 16.5, 63, 88])
    inside = [near(pdf.color_at(1, x, y), RED) for x, y in ((11, 50), (73, 50), (20, 17), (20, 104))]
    outside = [near(pdf.color_at(1, x, y), WHITE) for x, y in ((10, 50), (74, 50), (20, 16), (20, 105))]
    assert all(inside + outside)
    assert pypdf.PdfReader(pdf.path).viewer_preferences["/PrintScaling"] == "/None"


@pytest.mark.parametrize(
    ("options", "each"),
    [
        ({"paper": "a5"}, 4), ({"paper": "a3"}, 18), ({"paper": "letter", "card_size": "poker"}, 9),
        ({"bleed": 3}, 8), ({"bleed": 3, "paper": "letter"}, 6), ({"card_size": "mini"}, 18), ({"backs": "fold"}, 4),
    ],
)  # fmt: skip
def test_as_many_fit_on_a_page_as_can(options, each):
    pdf = built(game(numbered(20)), **options)
    assert sum(piece["page"] == 1 for piece in pdf.fronts) == pdf.text(1).count("Card ") == each


def test_a_tarot_and_a_landscape_card_among_standard_ones_keep_their_sizes():
    cards = [*numbered(3), {"name": "Moon", "card_size": "tarot"}, {"name": "Plain", "card_size": "landscape"}]
    pdf = built(game(cards))
    assert len(pdf) == 2
    sizes = {piece["name"]: piece["box"][2:] for piece in pdf.pieces}
    assert (sorted(sizes["Moon"]), sizes["Plain"]) == ([69.85, 120.65], [63, 88])
    assert all(pdf.reads(piece).startswith(piece["name"].replace(" ", "")) for piece in pdf.pieces)


def test_a_card_larger_than_the_paper_is_named():
    game([{"name": "Wall", "card_size": "300x400"}])
    assert (the_problem(only="cards").code, the_problem(only="cards").card) == ("too-large", "Wall")


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("count", [4, 9])
def test_every_corner_keeps_a_mark_on_the_card_itself(count, paper):
    pdf = built(game(numbered(count), "footer: false", "card: {}"), paper=paper)
    for x, y, width, height in (piece["box"] for piece in pdf.pieces):
        for across, down in ((x + 0.5, y), (x + width - 1.5, y), (x + 0.5, y + height), (x + width - 1.5, y + height)):
            assert pdf.picture(1, (across, down - 0.3, 1, 0.6), 150).convert("L").getextrema()[0] < 160
    assert pdf.picture(1, (0, 0, 210, 3.5)).convert("L").getextrema()[0] == 255


def test_decks_share_sheets_and_the_footers_name_them():
    game(numbered(3), "decks: [red.txt, blue.txt]")
    write("game/red.txt", "10 Card 1")
    write("game/blue.txt", "7 Card 2")
    pdf = built()
    assert (len(pdf), len(pdf.pieces)) == (2, 18)
    assert all(word in pdf.reads(pdf.pieces[0]) for word in ("Red", pdf.pieces[0]["revision"]))
    assert "Test · Red · Blue page 2 of 2 50 mm" in pdf.text(2)
    assert [piece["name"] for piece in built(decks="game/blue.txt").pieces] == ["Card 2"] * 7


@pytest.mark.parametrize("flip", ["long", "short"])
@pytest.mark.parametrize("size", ["standard", "standard landscape"])
def test_each_back_is_behind_its_front_and_the_right_way_up(size, flip):
    cards = [*numbered(3), {"name": "Bare", "back": "none"}, {"name": "Last"}]
    pdf = built(game(cards, f"card_size: {size}", TOPPED), backs="duplex", flip=flip)
    width, height = pdf.size(1)
    sideways = (flip == "long") == (height > width)
    for piece in pdf.fronts:
        x, y, wide, high = piece["box"]
        behind = [width - x - wide, y, wide, high] if sideways else [x, height - y - high, wide, high]
        bare = piece["name"] == "Bare"
        assert pdf.reads({"page": 2, "box": behind}) == ("" if bare else piece["name"].replace(" ", ""))
        assert near(pdf.color_at(1, x + 9, y + 9), RED)
        top = (width - x - 9, y + 9) if sideways else (x + 9, height - y - 9)
        assert near(pdf.color_at(2, *top), WHITE if bare else BLUE)


def test_an_offset_moves_the_backs_alone():
    plain, moved = (built(game(), backs="duplex", offset=offset).pieces for offset in ("0,0", "1.5,-2"))
    assert moved[0] == plain[0]
    assert moved[1]["box"][:2] == [plain[1]["box"][0] + 1.5, plain[1]["box"][1] - 2]


def test_backgrounds_reach_into_the_bleed():
    pdf = built(game(layouts=TOPPED), bleed=3)
    x, y, _, _ = pdf.pieces[0]["box"]
    assert near(pdf.color_at(1, x - 2.5, y + 8), RED)
    assert near(pdf.color_at(1, x + 8, y - 2.5), RED)
    assert near(pdf.color_at(1, x - 2.5, y + 30), WHITE)


def test_slips_are_smaller_but_their_type_is_not():
    plain, slips = built(game()), built(slips=True, output="slips")
    assert slips.pieces[0]["box"][2:] == [61, 86]
    assert [letter.size for letter in slips.on(slips.pieces[0])] == [
        letter.size for letter in plain.on(plain.pieces[0])
    ]


def test_the_ink_saver_saves_ink_and_keeps_white_text_readable():
    game(layouts="card: {fill: navy, text: Hello, color: white, font_size: 30}")
    plain, saved = built(), built(ink_saver=True, output="saved")
    cards = [pdf.picture(1, (13, 20, 55, 75)).convert("L") for pdf in (plain, saved)]
    assert ImageStat.Stat(cards[0]).mean[0] < 80 < 235 < ImageStat.Stat(cards[1]).mean[0]
    assert cards[1].getextrema()[0] < 60
    assert saved.pieces == plain.pieces


def test_tokens_of_two_sizes_share_a_page_and_round_ones_are_round():
    pieces = "{a: {kind: token, shape: round, size: 20, copies: 3, layout: t}, b: {kind: token, layout: t}}"
    pdf = built(game(settings=f"pieces: {pieces}", layouts="t: {fill: '#ff0000'}"), "tokens")
    assert [piece["box"][2] for piece in pdf.pieces] == [20, 20, 20, 16]
    corners = [pdf.color_at(1, piece["box"][0] + 1, piece["box"][1] + 1) for piece in pdf.pieces[2:]]
    assert all(map(near, corners, (WHITE, RED)))


@pytest.mark.parametrize(("paper", "pages", "box"), [("a4", 1, [148.5, 210]), ("a5", 2, [148, 210])])
def test_a_half_page_sheet_follows_the_paper(paper, pages, box):
    game(settings="pieces: {s: {size: half-page, copies: 2}}", layouts="s: {text: Sheet}")
    pdf = built(part="sheets", paper=paper)
    assert (len(pdf), [piece["box"][2:] for piece in pdf.pieces]) == (pages, [box, box])


def test_a_mat_is_tiled_at_true_size_between_its_cells():
    layout = "mat: {columns: 7, grid: [{for: {n: 1 to 7}, border: red, text: 'cell{{ n }}x', align: center}]}"
    pdf = built(game(settings="pieces: {mat: {kind: mat, size: 490x150}}", layouts=layout), "sheets")
    assert sum(piece["box"][2] for piece in pdf.pieces) == pytest.approx(490)
    assert "".join(pdf.reads(piece) for piece in pdf.pieces) == "".join(f"cell{n}x" for n in range(1, 8))
    assert all("1–2" in pdf.text(page) for page in (1, 2))


@pytest.mark.parametrize(("copies", "sleeves", "nets", "depth"), [(60, "none", 1, 21.3), (100, "thick", 2, 54.5)])
def test_a_box_is_sized_from_its_count_and_split_where_the_page_is_too_small(copies, sleeves, nets, depth):
    pdf = built(game([{"name": "Imp", "copies": copies}]), "box", sleeves=sleeves)
    width = 64.5 if sleeves == "none" else 68.5
    assert len(pdf) == nets
    assert pdf.pieces[0]["box"][2] == pytest.approx(9 + (width + depth) * 2 / nets)
    assert f"{copies} cards" in pdf.text()


def test_a_deck_has_its_own_back():
    game(numbered(2), "decks: [{file: a.txt, back: own}]", "own: {text: 'of {{ deck.name }}'}")
    write("game/a.txt", "Card 1")
    pdf = built(backs="fold")
    own, stock = (pdf.reads(piece) for piece in pdf.pieces if piece["side"] == "back")
    assert (own, "Test" in stock, problems()) == ("ofA", True, ())
    assert kitgen.check("game", backs="duplex").ok
