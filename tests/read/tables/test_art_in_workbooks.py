"""Pictures inside a workbook are its cards' art."""

import io

import openpyxl
from openpyxl.drawing.image import Image as Picture
from PIL import Image

import kitgen
from tests.support import built, problems, the_problem, write

ROWS = [["Name", "Text", "Portrait", "Icon"], ["Imp", "Bite."], ["Orc", "Hit."], ["Elf", "Run."]]


def book(side=900, hidden=(), **pictures):
    made = openpyxl.Workbook()
    for row in ROWS:
        made.active.append(row)
    for cell, color in pictures.items():
        Image.new("RGB", (side, side), color).save(data := io.BytesIO(), "png")
        picture = Picture(data)
        picture.width = picture.height = 12
        made.active.add_image(picture, cell)
    for row in hidden:
        made.active.row_dimensions[row].hidden = True
    made.save("a.xlsx")
    return "a.xlsx"


def art(pdf):
    return [pdf.color_at(1, piece["box"][0] + 30, piece["box"][1] + 28) for piece in pdf.fronts]


def test_a_picture_anywhere_over_a_row_is_that_cards_art():
    assert art(built(book(C2="red", A3="blue", H4="lime"))) == [(255, 0, 0), (0, 0, 255), (0, 255, 0)]


def test_a_picture_under_icon_is_the_icon():
    imp = kitgen.load(book(C2="red", D2="blue")).cards[0].fields
    assert imp["icon"] != imp["art"]


def test_only_a_new_picture_changes_a_mark():
    marks = [[piece["revision"] for piece in built(book(**pictures)).fronts] for pictures in (
        {"C2": "red", "C3": "blue"}, {"F2": "red", "C3": "blue"}, {"C2": "red", "C3": "navy"},
    )]  # fmt: skip
    assert marks[0] == marks[1]
    assert [one == other for one, other in zip(marks[0], marks[2], strict=True)] == [True, False, True]


def test_it_gets_the_checks_of_other_art():
    problem = the_problem(book(side=20, C3="red"))
    assert (problem.code, problem.card, problem.place.cell) == (
        "low-resolution",
        "Orc",
        'sheet "Sheet", row 3, column C',
    )


def test_a_picture_that_belongs_to_no_card_is_named():
    result = kitgen.check(book(A2="red", B2="navy", C9="blue", F1="lime"))
    said = [(one.level, one.message.split()[3]) for one in (*result.notes, *result.problems) if one.code == "picture"]
    assert sorted(said) == [("note", "F1"), ("warning", "B2"), ("warning", "C9")]


def test_the_pictures_of_hidden_rows_and_skipped_columns_are_left_out_in_silence():
    assert not problems(book(hidden=[3], C2="red", C3="blue"))
    write("a.game.yaml", "skip: Portrait")
    assert (problems("a.xlsx"), kitgen.load("a.xlsx").pictures) == ((), {})
