"""Relatives of the shapes in test_sheets, and files that only look like them."""

import re

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.drawing.image import Image as Picture
from PIL import Image

import kitgen
from kitgen.source.tables.other_markup import converted
from kitgen.styles import StyledText
from tests.source.test_tables import as_csv, as_xlsx
from tests.support import Pdf, built, game, write


def names(path, **options):
    return [card.name for card in kitgen.load(path, **options).cards]


def said(path, **options):
    return {problem.code: problem for problem in kitgen.load(path, **options).problems}


@pytest.mark.parametrize(
    ("text", "cards"),
    [
        ("Name,Text\nImp,Bite.\nRock,\nOrc,Hit.\nStone,\nElf,Run.", "Imp Rock Orc Stone Elf"),
        ("Name,Text\nRock,\nImp,Bite.\nStone,\nOrc,Hit.", "Rock Imp Stone Orc"),
        ("Name,Fire,Water\nImp,Fire,\nMud,Fire,Water\nEel,,Water", "Imp Mud Eel"),
        ("Name,Type\nImp,Unit\nMana,Ability\nPrice,Rule\nOrc,Unit", "Imp Mana Price Orc"),
        ("Name,Power\nMana,1\nColor,2\nImp,3\nOrc,1", "Mana Color Imp Orc"),
        ("Heroes\nName,Power\nAnsa,1\nBorl,2\n\nTools\nTitle,Cost,Text\nRope,1,Climb.", "Ansa Borl Rope"),
        ("Name,Cost,Text\nUNITS,,\nImp,1,Bite.\nSPELLS,,\nFog,,Hide.", "Imp Fog"),
        ("Number\n1\n2\n3", "Number 1 2 3"),
    ],
)
def test_which_rows_are_cards(text, cards):
    assert names(write("cards.csv", text)) == cards.split()


def suggestion(path):
    return " ".join(kitgen.check(path, only="cards").to_json()["try"])


@pytest.mark.parametrize(
    ("row", "numbers", "wanted"),
    [
        ("{name},{n},0,red", "52131", "--column copies=B"),
        ("{n},{name},Each player draws a card and then discards one.", "52131", "--column copies=A"),
        ("{name},{n},Each player draws a card and then discards one.", "52131", ""),
        ("{name},{n},{n}", "52131", ""),
        ("{name},{n}", "52031", ""),
        ("{name},{n}", "12345", ""),
        ("Move,{n}", "52131", ""),
    ],
)
def test_a_count_with_no_header_is_suggested_only_where_it_is_likely(row, numbers, wanted):
    rows = (row.format(name=name, n=n) for name, n in zip(["Imp", "Orc", "Elf", "Bat", "Eel"], numbers, strict=True))
    assert suggestion(write("cards.csv", "\n".join(rows))) == wanted


def test_a_first_row_whose_word_comes_again_is_suggested_as_a_card():
    pairs = ["Hot,Cold", "Mild,Hot", *(f"Low {letter},High {letter}" for letter in "abcdefghij")]
    path = write("cards.csv", "\n".join(["Opposites,", *pairs]))
    assert suggestion(path) == "--header-row 0"
    cards = kitgen.load(path, header_row=0).cards
    assert [card.name for card in cards] == [pair.split(",")[0] for pair in pairs]
    assert {card.fields["type"] for card in cards} == {"Opposites"}
    assert suggestion(write("cards.csv", "Animal,Home\nLion,Plain\nEel,River\nBat,Cave")) == ""


def test_pictures_are_cards_where_the_names_are_all_empty():
    path = write("cards.csv", "Name,Art,Side\n ,imp.png,day\n ,imp.png,day\n ,orc.png,night")
    assert [(card.fields["art"], card.copies) for card in kitgen.load(path).cards] == [("imp.png", 2), ("orc.png", 1)]


@pytest.mark.parametrize(("text", "wanted"), [("Draw a card|Gain 1 life", "--newline |"), ("Pay Ice|Fire now", "")])
def test_a_bar_between_phrases_is_suggested_as_a_line_break(text, wanted):
    assert suggestion(write("cards.csv", f"Name,Text\nImp,{text}")) == wanted


@pytest.mark.parametrize(("text", "is_cards"), [("Pay ➜➜ or ♥, and then {key}.", False), ("Pay one.", True)])
def test_a_sheet_that_explains_the_cards_symbols_holds_no_cards(text, is_cards):
    signs = [["Sign", "Name", "Description"], ["➜", "Move", "Go."], ["♥", "Heal", "Rest."], ["{key}", "Open", "Enter."]]
    path = as_xlsx([], Main=[["Name", "Type", "Cost", "Text"], ["Imp", "Demon", 1, text]], Signs=signs)
    assert ("other-sheets" in said(path)) == is_cards


def test_a_column_full_of_errors_is_one_error():
    rows = (f"Card {n},#REF!,{'#N/A' if n < 2 else 1}" for n in range(30))
    result = kitgen.check(write("cards.csv", "\n".join(["Name,Sum,Cost", *rows])))
    whole, *single = (problem.message for problem in result.problems)
    assert whole.endswith("rows 2 to 31")
    assert single == [f'"Cost" of "Card {n}" holds the error #N/A' for n in (0, 1)]


def test_a_deck_may_still_name_a_row_that_looks_like_a_heading():
    write("game/game.yaml", "title: T\ndecks: [a.txt]")
    write("game/a.txt", "2 Rock")
    write("game/cards.csv", "Name,Count,Text\nRock,,\nImp,1,Bite.\nStone,,\nOrc,1,Hit.\n")
    assert [piece["name"] for piece in built(force=True).fronts] == ["Rock", "Rock", "Imp", "Orc"]


def test_blank_cards_need_none_of_the_games_fields():
    write("game/game.yaml", "title: T\nfields: {type: text, cost: {required: true}}")
    write("game/layouts.yaml", "card: {text: '{{ card.cost + 1 }}'}")
    write("game/cards.csv", "Name,Type,Count,Cost\nImp,Unit,1,2\n,Unit,2,\n")
    assert len(built().fronts) == 3


@pytest.mark.parametrize(
    ("text", "code", "level"),
    [
        ("Name,Text\nImp,Bite.\nOrc,Hit.\n,Draw two cards.", "skipped-row", "warning"),
        ("Name,Cost\nImp,1\n,2", "skipped-row", "note"),
        ("Name,Text\n#winning,Gain 1.\nOrc,Hit.", "skipped-row", "warning"),
        ("Name,,Cost\nImp,Bite hard.,1\nOrc,Hit hard.,2", "skipped-column", "warning"),
        ("Hot,Cold\nWet,Dry\nOld,New\nUp,Down", "header", "warning"),
        ("Name,Number,Text\nImp,3,Bite.\nOrc,1,Hit.", "count-column", "warning"),
        ("Code,Hero Name\nH01,Ansa\nH02,Borl", "name-column", "warning"),
    ],
)
def test_what_may_be_lost_or_misread_is_a_warning(text, code, level):
    assert said(write("cards.csv", text))[code].level == level


@pytest.mark.parametrize(
    ("title", "rows", "is_cards"),
    [
        ("Old Gods", [["Name", "Cost", "Text"], ["Ur", 9, "Win."]], True),
        ("Old cards", [["Name", "Cost", "Text"], ["Ur", 9, "Win."]], False),
        ("History", [["Name", "Cost", "Text"], ["Ur", 9, "Win."]], True),
        ("Sheet2", [["Date", "Card", "Change"], ["May", "Imp", "It is cheaper than it was."]], False),
        ("Templates", [["Template", "Text"], ["rect", "Drawn on the whole card"]], False),
        ("Kinds", [["Name", "Colour"], ["Demon", "red"]], False),
        ("Events", [["Event", "Effect"], ["Storm", "All players discard a card."]], True),
    ],
)
def test_which_other_sheets_hold_cards(title, rows, is_cards):
    path = as_xlsx([], Main=[["Name", "Type", "Cost", "Text"], ["Imp", "Demon", 1, "Bite."]], **{title: rows})
    assert ("other-sheets" in said(path)) == is_cards


@pytest.mark.parametrize(
    ("text", "cards"),
    [
        ("{name: Imp, cost: 1, actions: [{name: Bite}]}", {"Imp": None}),
        ("{name: Imp, specialMoves: [{title: Bite}]}", {"Imp": None}),
        ("{red: {Power Strike: {cost: 1}}, blue: {Fog: {cost: 2}}}", {"Power Strike": "red", "Fog": "blue"}),
        ("{name: My deck, items: [{name: Imp}]}", {"Imp": None}),
        ("{Imp: {stats: {a: 1}, look: {b: 2}}, Orc: {stats: {a: 2}, look: {b: 1}}}", {"Imp": None, "Orc": None}),
        ("{units: [{name: Imp}], big_spells: [{name: Fog}]}", {"Imp": "units", "Fog": "big spells"}),
        ("[{name: Base, cards: [{name: Imp}]}, {name: Extra, cards: [{name: Fog}]}]", {"Imp": "Base", "Fog": "Extra"}),
        ("{Imp: Bite., Orc: Hit.}", {"Imp": None, "Orc": None}),
        ("- Soggy\n- Heroic\n- Rule one: run", {"Soggy": None, "Heroic": None, "Rule one: run": None}),
        ("{black: [{text: Why?, pick: 1}], white: [Toast]}", {"Why?": "black", "Toast": "white"}),
    ],
)
def test_yaml_shapes(text, cards):
    assert {card.name: card.fields.get("type") for card in kitgen.load(write("a.yaml", text)).cards} == cards


def test_cards_under_a_second_key_are_offered():
    write("a.yaml", "{cards: [{name: Imp}], tokens: {Rat: {text: Squeak.}}, version: 2}")
    assert kitgen.check("a.yaml").to_json()["try"] == ["--sheet", "cards", "--sheet", "tokens"]
    assert names("a.yaml", sheet=["cards", "tokens"]) == ["Imp", "Rat"]


def test_a_game_may_keep_a_file_for_each_card():
    write("game/game.yaml", "title: T\ncards: units")
    write("game/units/a.yaml", "name: Imp")
    write("game/units/b.json", {"name": "Orc"})
    assert names("game") == ["Imp", "Orc"]


def test_a_formatted_number_prints_as_shown_and_still_computes():
    book = openpyxl.Workbook()
    for row in (["Name", "Count", "Life"], ["Imp", 2, 1500], ["Orc", 0, 3]):
        book.active.append(row)
        book.active.cell(book.active.max_row, 2).number_format = "#"
        book.active.cell(book.active.max_row, 3).number_format = '#,##0" HP"'
    game(
        settings="cards: a.xlsx\nfields: {life: number}", layouts="card: {text: '{{ card.life }}, {{ card.life + 1 }}'}"
    )
    book.save("game/a.xlsx")
    pdf = built()
    assert [pdf.reads(piece)[:12] for piece in pdf.fronts] == ["1,500HP,1501"] * 2


def test_styles_survive_lists_and_line_breaks_and_pictures_get_a_note():
    book = openpyxl.Workbook()
    book.active.append(["Name", "Tags", "Text"])
    book.active.append(["Imp", CellRichText("Small, ", TextBlock(InlineFont(i=True), "Evil, Red")), "One|Two"])
    book.active["A2"].font = book.active["C2"].font = openpyxl.styles.Font(bold=True)
    Image.new("RGB", (9, 9)).save("a.png")
    book.active.add_image(Picture("a.png"), "D2")
    book.save("a.xlsx")
    fields = kitgen.load("a.xlsx", newline="|").cards[0].fields
    assert [type(value) is StyledText for value in (fields["name"], *fields["tags"])] == [False, False, True, True]
    assert fields["text"].coded == "\ufde0One\nTwo\ufde1"
    assert "rows 2" in said("a.xlsx")["picture"].message


@pytest.mark.parametrize(
    ("markup", "text", "plain"),
    [
        ("html", "<p>One</p><ul><li>a &amp; b</li></ul>", "One\n• a & b"),
        ("html", 'Pay <img src="icons/Fire.png"> if power <cost or <X>', "Pay {fire} if power <cost or <X>"),
        ("bbcode", "[color=red]Hot[/color] [2]", "Hot [2]"),
        ("bbcode", "Pay [B] or [U]", "Pay [B] or [U]"),
        ("markdown", "Fill in ____ and ____ at 10:30:00, snake_case_name", None),
        ("markdown", "Cost: draw: then", None),
        ("markdown", "art\\new.png", None),
    ],
)
def test_markup_takes_only_what_is_markup(markup, text, plain):
    assert StyledText(converted(text, [markup], "\\n")) == (plain or text)


HEADERS = ["Name", "Type", "Text", "Count", "Power", "Mood", ""]


@settings(max_examples=60, deadline=None, derandomize=True, database=None)
@given(
    st.lists(st.sampled_from(HEADERS), min_size=2, max_size=5, unique=True),
    st.lists(
        st.lists(st.sampled_from(["", "", "{}", "{}", "Take {} now."]), min_size=5, max_size=5), min_size=1, max_size=6
    ),
)
def test_every_filled_cell_is_on_a_card_or_named_in_a_message(header, shapes):
    rows = [
        [shape.format(f"w{r}x{c}") for c, shape in enumerate(row[: len(header)])] for r, row in enumerate(shapes, 2)
    ]
    if "Count" in header:
        for row in rows:
            row[header.index("Count")] = "2" * bool(row[header.index("Count")])
    result = kitgen.build(as_csv([header, *rows]), only="cards")
    messages = [problem.message for problem in (*result.notes, *result.problems)]
    printed = Pdf(result.files[0].path).text() if result.files else ""
    lost_rows, lost_columns = set(), set()
    for noun, which in re.findall(r"skipped (row|column)s? (.*?):", "\n".join(messages)):
        lost_columns.update(re.findall("[A-Z]", which))
        for first, last in re.findall(r"(\d+)(?: to (\d+))?", which) if noun == "row" else ():
            lost_rows.update(range(int(first), int(last or first) + 1))
    for word, r, c in re.findall(r"(w(\d+)x(\d+))", str(rows)):
        assert word in printed + str(messages) or int(r) in lost_rows or "ABCDE"[int(c)] in lost_columns
