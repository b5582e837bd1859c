"""What has two faces is printed with both, unless the designer asks for fronts only."""

import pytest
from PIL import Image

import kitgen
from tests.support import Pdf, built, game, numbered, write

PAIR = [{"name": "Smith", "text": "Flip at night.", "back": "Wolf"}, {"name": "Wolf", "text": "Bite.", "copies": 0}]
SIDES = "front: {text: Day, pad: 5}\nrear: {text: Night, pad: 5}"


def sides(pdf):
    return [(piece["name"], piece["side"], piece["page"]) for piece in pdf.pieces]


def test_a_card_with_two_faces_is_folded_and_the_others_print_as_ever():
    pdf = built(game([*PAIR, *numbered(2)]))
    assert sides(pdf) == [("Card 1", "front", 1), ("Card 2", "front", 1), ("Smith", "front", 2), ("Smith", "back", 2)]
    assert "Bite." in pdf.reads(pdf.pieces[-1])
    assert "fold on the dashed line" in pdf.text(2) and "fold" not in pdf.text(1)
    assert "dashed line" in built(part="kit").text(1)
    report = kitgen.check("game").to_json()
    assert (report["try"], [note["code"] for note in report["notes"]]) == ([], ["folded-backs"])


@pytest.mark.parametrize(("settings", "option"), [("backs: none", None), ("", "none")])
def test_fronts_only_must_be_asked_for(settings, option):
    assert sides(built(game(PAIR, settings), backs=option)) == [("Smith", "front", 1)]


def test_words_under_a_back_column_are_printed():
    write("flash.csv", "Name,Back\nDog,Hund\n")
    pdf = built("flash.csv")
    assert pdf.reads(pdf.pieces[1]) == "Hund"


def test_a_back_that_shows_the_cards_fields_is_printed():
    pdf = built(game([{"name": "Sum", "answer": "Four"}], layouts="back: {text: '{{ card.answer }}', pad: 5}"))
    assert pdf.reads(pdf.pieces[1]) == "Four"


def test_a_picture_is_a_second_face_unless_cards_share_it():
    game([*numbered(2, back="all.png"), {"name": "Boss", "back": "own.png"}])
    for name in "all", "own":
        Image.new("RGB", (630, 880), "red").save(f"game/{name}.png")
    assert [name for name, side, _ in sides(built()) if side == "back"] == ["Boss"]


@pytest.mark.parametrize("backs", [None, "duplex", "fold", "none"])
@pytest.mark.parametrize(
    ("kind", "size"), [("token", 30), ("mat", "100x80"), ("mat", "400x250"), ("sheet", "page"), ("sheet", "half-page")]
)
def test_the_back_of_a_piece_is_printed(kind, size, backs):
    game(settings=f"pieces: {{front: {{kind: {kind}, size: {size}, back: rear}}}}", layouts=SIDES)
    pdf = built(part="tokens" if kind == "token" else "sheets", backs=backs)
    on_backs = "".join(pdf.reads(piece) for piece in pdf.pieces if piece["side"] == "back")
    assert on_backs.count("Night") == (backs != "none")


@pytest.mark.parametrize("size", ["100x80", "half-page"])
def test_the_back_of_a_mat_lies_behind_it(size):
    game(settings=f"pieces: {{front: {{kind: mat, size: {size}, back: rear}}}}", layouts=SIDES)
    pdf = built(part="sheets", backs="duplex")
    (x, y, width, height), (across, down) = pdf.pieces[0]["box"], pdf.size(1)
    mirrored = (across - x - width, y) if across < down else (x, down - y - height)
    assert (len(pdf), pdf.pieces[1]["box"][:2]) == (2, pytest.approx(mirrored, abs=0.1))


def test_an_edition_has_its_own_layouts_and_backs():
    names = ("english", "german", "rear", "hinten")
    layouts = "\n".join(f"{name}: {{text: {name.upper()}, pad: 5}}" for name in names)
    cards = [
        {"name": "Imp", "name (de)": "Kobold", "layout": "english", "layout (de)": "german", "back": "rear",
         "back (de)": "hinten"},
        {"name": "Smith", "name (de)": "Schmied", "back": "Wolf", "back (de)": "Werwolf"},
        {"name": "Wolf", "name (de)": "Werwolf", "copies": 0},
    ]  # fmt: skip
    game(cards, "footer: false", layouts)
    for lang, words in (None, ["ENGLISH", "Smith", "REAR", "Wolf"]), ("de", ["GERMAN", "Schmied", "HINTEN", "Werwolf"]):
        pdf = Pdf(kitgen.build("game", only="cards", backs="duplex", lang=lang, strict=True).folder / "cards.pdf")
        assert [pdf.reads(piece) for piece in pdf.pieces] == words
