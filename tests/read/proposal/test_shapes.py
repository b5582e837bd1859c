"""Relatives of the shapes in test_sheets, and files that only look like them."""

import re

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont

import kitgen
from kitgen.read.tables.other_markup import converted
from kitgen.read.tables.reading import Reading
from kitgen.styles import StyledText
from tests.read.tables.test_tables import as_csv, as_xlsx
from tests.support import Pdf, built, game, write


def names(path, **options):
    return [card.name for card in kitgen.load(path, yes=True, **options).cards]


def asked(path, **options):
    """Each doubt, with what the proposal does about it."""
    problems = kitgen.check(path, only="cards", **options).problems
    return " ".join(f"{problem.message}; {problem.hint}" for problem in problems if problem.code == "doubt")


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
        ("Type,Texte\nCarte,Merci\nCarte,Salut\nCarte,Bravo", "Merci Salut Bravo"),
        ("Type,Count\nUnit,2\n\nName,Type,Text\nImp,Unit,Bite.\nOrc,Unit,Hit.", "Imp Orc"),
        ("Name,Text\n#Imp,Bite.\nOrc,Hit.\n# to do\nElf,Run.", "Orc Elf"),
        ("Name,Count\nImp,2\nOrc,3\nElf,5", "Imp Orc Elf"),
        ("Name,Left,Right,Pay\nImp,1,2,3\n,2,2,1\n,,,4", "Imp (nameless)"),
        ("Number\n1\n2\n3", "Number 1 2 3"),
    ],
)
def test_which_rows_are_cards(text, cards):
    assert names(write("cards.csv", text)) == cards.split()


@pytest.mark.parametrize(
    ("row", "numbers", "wanted"),
    [
        ("{name},{n},0,red", "52131", "B"),
        ("{n},{name},Each player draws a card and then discards one.", "52131", "A"),
        ("{name},{n},Each player draws a card and then discards one.", "52131", ""),
        ("{name},{n},{n}", "52131", ""),
        ("{name},{n}", "52031", ""),
        ("{name},{n}", "12345", ""),
    ],
)
def test_a_count_with_no_header_is_proposed_only_where_it_is_likely(row, numbers, wanted):
    rows = (row.format(name=name, n=n) for name, n in zip(["Imp", "Orc", "Elf", "Bat", "Eel"], numbers, strict=True))
    assert re.findall(r'"(.)" for the count', asked(write("cards.csv", "\n".join(rows)))) == list(wanted)


def test_pictures_are_cards_where_the_names_are_all_empty():
    path = write("cards.csv", "Name,Art,Side\n ,imp.png,day\n ,imp.png,day\n ,orc.png,night")
    assert [(card.name, card.copies) for card in kitgen.load(path, yes=True).cards] == [("imp.png", 2), ("orc.png", 1)]


def test_a_column_full_of_errors_is_proposed_to_be_left_out_and_else_is_one_error():
    rows = (f"Card {n},#REF!,{'#N/A' if n < 2 else 1}" for n in range(30))
    path = write("cards.csv", "\n".join(["Name,Sum,Cost", *rows]))
    single = [(f'"Cost" of "Card {n}" holds the error #N/A', 1) for n in (0, 1)]
    assert [(problem.message, problem.count) for problem in kitgen.check(path, yes=True).problems] == single
    assert [problem.count for problem in kitgen.check(path).problems if problem.code == "cell-error"] == [30, 1, 1]


def test_a_deck_may_still_name_a_row_that_looks_like_a_heading():
    write("game/game.yaml", "title: T\ndecks: [a.txt]")
    write("game/a.txt", "2 Rock")
    write("game/cards.csv", "Name,Count,Text\nRock,,\nImp,1,Bite.\nStone,,\nOrc,1,Hit.\n")
    assert [piece["name"] for piece in built(yes=True).fronts] == ["Rock", "Rock", "Imp", "Stone", "Orc"]


def test_blank_cards_need_none_of_the_games_fields():
    write("game/game.yaml", "title: T\nfields: {type: text, cost: {required: true}}")
    write("game/layouts.yaml", "card: {text: '{{ card.cost + 1 }}'}")
    write("game/cards.csv", "Name,Type,Count,Cost\nImp,Unit,1,2\n,Unit,2,\n")
    assert len(built(yes=True).fronts) == 3


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("Name,Text\nImp,Bite.\nOrc,Hit.\n,Draw two cards.", "prints row 4 (no name)"),
        ("Name,Cost\nImp,1\n,2", "row 3 (no name and little else)"),
        ("Name,Text\n#winning,Gain 1.\nOrc,Hit.", "prints row 2 (a # at the start)"),
        ("Name,,Cost\nImp,Bite hard.,1\nOrc,Hit hard.,2", 'no header over "B"'),
        ("Hot,Cold\nWet,Dry\nOld,New\nUp,Down", "with no header"),
        ("Beast,Home,Legs\nLion,Plain,4\nEel,River,0", "takes row 1 for the header"),
        ("Strike,Attack,Action\nParry,Attack,Action\nDodge,Move,Action", "with no header"),
        ("Name,Number,Text\nImp,3,Bite.\nOrc,1,Hit.", '"Number" for the count'),
        ("Name,Dice count,Text\nImp,3,Bite.\nOrc,1,Hit.", "no column for the count"),
        ("Name,Num\nA,1\nB,2\nC,3\nD,4\nE,5", "no column for the count"),
        ("Name,Id\nImp,1\nOrc,1", "takes no ids"),
        ("Name,Text,,Name,Text\nImp,Bite.,,Orc,Hit.", "another table"),
        ("Name,Cost,Comments\nImp,1,Bite one unit now.", '"Comments" may not be meant'),
        ("Name,Art\nImp,https://example.org/imp.png", '"Art" may not be meant'),
        ("Name,A,B,C,D,E,F,G,H,I\nImp,1,2,3,4,5,6,7,8,9", "what 9 columns are"),
    ],
)
def test_what_may_be_lost_or_misread_is_asked_about(text, said):
    assert said in asked(write("cards.csv", text))


@pytest.mark.parametrize(
    "text",
    [
        "Spell,Cost,Effect\nZap,1,Deal 1.\nFog,2,Hide.",
        "Code,Hero Name\nH01,Ansa\nH02,Borl",
        "Prompt\nSing.\nDance.",
        "#,Name,Text\n#1,Imp,Bite.\n#2,Orc,Hit.",
        "Name,Number,Text\n" + "".join(f"Card {n},{n},Draw.\n" for n in range(1, 9)),
        "Name,Status effect,Progress,Text\nImp,Poison,2,Fill in ____ at 10:30.",
        "My game,,\n,,\nName,Cost,Text\n--- Units ---,,\nImp,1,Bite.\nName,Cost,Text\nOrc,2,Hit.",
    ],
)
def test_a_plain_table_asks_nothing(text):
    assert asked(write("cards.csv", text)) == ""


@pytest.mark.parametrize(
    ("title", "rows", "is_cards"),
    [
        ("Old Gods", [["Name", "Cost", "Text"], ["Ur", 9, "Win."]], True),
        ("Old cards", [["Name", "Cost", "Text"], ["Ur", 9, "Win."]], False),
        ("History", [["Name", "Cost", "Text"], ["Ur", 9, "Win."]], True),
        ("Sheet2", [["Date", "Card", "Change"], ["May", "Imp", "It is cheaper than it was."]], False),
        ("Main v1", [["Name", "Cost", "Text"], ["Ur", 9, "Win."]], False),
        ("Templates", [["Template", "Text"], ["rect", "Drawn on the whole card"]], False),
        ("Kinds", [["Name", "Colour"], ["Demon", "red"]], False),
        ("Events", [["Event", "Effect"], ["Storm", "All players discard a card."]], True),
    ],
)
def test_which_other_sheets_hold_cards(title, rows, is_cards):
    path = as_xlsx([], Main=[["Name", "Type", "Cost", "Text"], ["Imp", "Demon", 1, "Bite."]], **{title: rows})
    assert len(names(path)) == 1 + is_cards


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


def test_cards_under_a_second_key_are_asked_about():
    write("a.yaml", "{cards: [{name: Imp}], tokens: {Rat: {text: Squeak.}}, version: 2}")
    assert kitgen.check("a.yaml").to_json()["try"] == ["--yes"]
    assert names("a.yaml", sheet=["cards", "tokens"]) == ["Imp", "Rat"]
    write("a.yaml", "{cards: [{name: Imp}], spells: {Zap: {text: Deal 1.}}, players: [{name: Ansa}]}")
    assert names("a.yaml") == ["Imp", "Zap"]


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


def test_styles_survive_lists_and_line_breaks():
    book = openpyxl.Workbook()
    book.active.append(["Name", "Tags", "Text"])
    book.active.append(["Imp", CellRichText("Small, ", TextBlock(InlineFont(i=True), "Evil, Red")), "One|Two"])
    book.active["A2"].font = book.active["C2"].font = openpyxl.styles.Font(bold=True)
    book.save("a.xlsx")
    fields = kitgen.load("a.xlsx", newline="|").cards[0].fields
    assert [type(value) is StyledText for value in (fields["name"], *fields["tags"])] == [False, False, True, True]
    assert fields["text"].coded == "\ufde0One\nTwo\ufde1"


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
    assert StyledText(converted(text, Reading(markup=(markup,)), bool)) == (plain or text)


HEADERS = ["Name", "Type", "Text", "Count", "Power", "Mood", ""]


@settings(max_examples=60, deadline=None, derandomize=True, database=None)
@given(
    st.lists(st.sampled_from(HEADERS), min_size=2, max_size=5, unique=True),
    st.lists(
        st.lists(st.sampled_from(["", "", "{}", "{}", "Take {} now."]), min_size=5, max_size=5), min_size=1, max_size=6
    ),
)
def test_every_filled_cell_is_on_a_card_or_named_or_asked_about(header, shapes):
    rows = [
        [shape.format(f"w{r}x{c}") for c, shape in enumerate(row[: len(header)])] for r, row in enumerate(shapes, 2)
    ]
    if "Count" in header:
        for row in rows:
            row[header.index("Count")] = "2" * bool(row[header.index("Count")])
    path = as_csv([header, *rows])
    if not kitgen.check(path, only="cards").ok:  # It is asked about, or refused.
        return
    result = kitgen.build(path, only="cards")
    messages = " ".join(problem.message for problem in result.notes)
    lost_rows = re.findall(r"\d+", " ".join(re.findall(r"left out rows? (.*?) \(", messages)))
    for word, r, c in re.findall(r"(w(\d+)x(\d+))", str(rows)):
        assert word in Pdf(result.files[0].path).text() or r in lost_rows or f'"{"ABCDE"[int(c)]}"' in messages
