import csv
import io
import json
import zipfile

import openpyxl
import pytest
import yaml
from odf import opendocument, table, text

import kitgen
from kitgen.read.tables.number_format import formatted
from tests.support import built, run, the_problem, write

HEADER = ["Name", "Copies", "Cost", "Text", "Tags"]
ROWS = [
    ["Éclair", 3, 2, 'Say "go", then; draw.\nAgain.', "Fire, Air"],
    ["Imp", 1, 0, "+1 life", "Fire"],
    ["007", 2, 10, "", ""],
]
CARDS = [
    ("Éclair", 3, "2", 'Say "go", then; draw.\nAgain.', ["Fire", "Air"]),
    ("Imp", 1, "0", "+1 life", ["Fire"]),
    ("007", 2, "10", "", []),
]


def cards(path, **options):
    found = kitgen.load(path, **options).cards
    return [(c.name, c.copies, c.fields["cost"], c.fields.get("text", ""), c.fields.get("tags") or []) for c in found]


def as_csv(rows, separator=",", end="\n", encoding="utf-8"):
    out = io.StringIO()
    csv.writer(out, delimiter=separator, lineterminator=end).writerows(rows)
    return write("cards.csv", out.getvalue().encode(encoding))


def as_xlsx(rows, **other_sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, content in {**other_sheets, "Cards": rows}.items():
        sheet = book.create_sheet(name)
        for row in content:
            sheet.append(row)
    book.save("cards.xlsx")
    return "cards.xlsx"


def as_ods(rows):
    book, sheet = opendocument.OpenDocumentSpreadsheet(), table.Table(name="Cards")
    for row in rows:
        sheet.addElement(line := table.TableRow())
        for value in row:
            kind = {"valuetype": "float", "value": value} if isinstance(value, int) else {"valuetype": "string"}
            line.addElement(cell := table.TableCell(**kind))
            for paragraph in str(value).split("\n"):
                cell.addElement(text.P(text=paragraph))
    book.spreadsheet.addElement(sheet)
    book.save("cards.ods")
    return "cards.ods"


TIDY = [HEADER, *ROWS]
FORMS = {
    "tidy": TIDY,
    "title above": [["My game, version 3"], [], *TIDY],
    "blank rows": [HEADER, [], ROWS[0], ["", "", ""], *ROWS[1:], []],
    "comment rows": [["# made on Friday"], HEADER, ["# units"], *ROWS],
    "ragged": [HEADER, *ROWS[:2], ROWS[2][:3]],
    "empty columns": [["", row[0], "", *row[1:], "", ""] for row in TIDY],
    "notes beside": [[*HEADER, "", ""], [*ROWS[0], "", "avg 4"], *ROWS[1:]],
    "loud headers": [[f" {word.upper()} " for word in HEADER], *ROWS],
    "french": [["Nom", "Quantité", "Coût", "Effet", "Tags"], *ROWS],
    "german": [["Name", "Anzahl", "Kosten", "Beschreibung", "Tags"], *ROWS],
    "header repeated": [*TIDY[:2], HEADER, *ROWS[1:]],
    "totals": [*TIDY, ["Total", 6]],
    "unfinished row": [*TIDY, ["", 1]],
}
SAVERS = {
    "comma": as_csv,
    "semicolon": lambda rows: as_csv(rows, ";", "\r\n", "utf-8-sig"),
    "tab": lambda rows: as_csv(rows, "\t", "\r\n", "utf-16"),
    "pipe": lambda rows: as_csv(rows, "|", "\r\n", "cp1252"),
    "xlsx": as_xlsx,
    "ods": as_ods,
}


@pytest.mark.parametrize("saver", SAVERS)
@pytest.mark.parametrize("form", FORMS)
def test_every_format_and_untidy_form_gives_the_same_cards(form, saver):
    asks = form in ("comment rows", "totals", "unfinished row")
    # One accented letter is too little to tell Windows text from a Mac's.
    assert cards(SAVERS[saver](FORMS[form]), yes=asks, encoding="cp1252" * (saver == "pipe")) == CARDS


@pytest.mark.parametrize(("name", "dump"), [("cards.yaml", yaml.safe_dump), ("cards.json", json.dumps)])
def test_yaml_and_json_give_those_cards_too(name, dump):
    assert cards(write(name, dump([dict(zip(HEADER, row, strict=True)) for row in ROWS]))) == CARDS


def test_the_printed_cards_are_the_same_from_any_format():
    marks = [[piece["revision"] for piece in built(save(TIDY), force=True).pieces] for save in SAVERS.values()]
    assert len(marks[0]) == 6
    assert all(found == marks[0] for found in marks)


def test_it_says_how_it_read_a_workbook():
    rows = [["Spring set"], HEADER, [*ROWS[0], "", "x"], ["--- Spells ---"], *ROWS[1:]]
    said = run("check", as_xlsx(rows, Changelog=[["played on Friday"]])).stderr
    for part in ('the sheet "Changelog"', 'the name is "Name"', 'the count is "Copies"', "row 4 (a divider)"):
        assert part in said
    assert "row 1 (above the header)" in said
    assert '"G" (no header)' in said


def test_a_sheet_can_be_chosen():
    path = as_xlsx(TIDY, Old=[["Name"], ["Ghost"]])
    assert [card.name for card in kitgen.load(path, sheet="Old").cards] == ["Ghost"]
    assert cards(path, sheet="cards") == CARDS
    assert the_problem(path, sheet="Crads").hint == 'did you mean "Cards"?'


@pytest.mark.parametrize(("cell", "said"), [("#REF!", "#REF!"), ("=A1+1", "no stored result"), ("lots", "number")])
def test_a_bad_count_cites_its_sheet_row_and_column(cell, said):
    [problem, *_] = kitgen.check(as_xlsx([HEADER, ROWS[0], ["Imp", cell, 1]])).problems
    assert said in problem.message
    assert problem.place.cell == 'sheet "Cards", row 3, column B'


def test_number_formats_print_as_shown():
    book = openpyxl.Workbook()
    book.active.append(["Name", "Chance", "Code", "Rate"])
    book.active.append(["Imp", 0.25, 7, 1.1])
    for cell, shape in zip(book.active[2][1:], ("0%", "000", "0.00"), strict=True):
        cell.number_format = shape
    book.save("cards.xlsx")
    assert list(kitgen.load("cards.xlsx").cards[0].fields.values()) == ["Imp", "25%", "007", "1.10"]


def test_a_decimal_comma_prints_as_typed_and_computes():
    write("game/game.yaml", "title: T\npool: {light: {sum: weight, exactly: 4}}")
    write("game/cards.csv", "name;weight\nA;1,5\nB;2,5\n")
    assert kitgen.validate("game").ok
    assert "1,5" in built().text()


def test_a_file_with_no_header_is_asked_about_unless_an_option_settles_it():
    write("cards.csv", "Bronze;1800\nIron;900\n")
    assert "--header-row" in the_problem("cards.csv").hint
    assert [piece["name"] for piece in built("cards.csv", header_row=0).pieces] == ["Bronze", "Iron"]


def test_columns_can_be_named_and_skipped_and_line_breaks_marked():
    write("cards.csv", "Name,Shown as,Secret,Text\na1,Imp,nerf me,One\\nTwo\n")
    assert kitgen.load("cards.csv").cards[0].fields["text"] == "One\\nTwo"
    printed = built("cards.csv", columns={"name": "Shown as"}, skip="secret", newline="\\n")
    assert printed.pieces[0]["name"] == "Imp"
    assert "a1" in printed.text()
    assert "One Two" in printed.text()
    assert "nerf" not in printed.text()


def test_an_unclosed_quote_does_not_swallow_the_rows_after_it():
    write("cards.csv", 'name,text\nImp,"Draw\nOrc,Hit\n')
    assert the_problem("cards.csv").place.line == 2


def test_a_row_with_an_unquoted_separator_is_pointed_out():
    write("cards.csv", "name,text\nImp,Draw, then discard\nOrc,Hit\n")
    assert the_problem("cards.csv").code == "long-row"


def test_a_damaged_workbook_is_an_error():
    with zipfile.ZipFile("cards.xlsx", "w") as archive:
        archive.writestr("other.txt", "")
    assert "not a workbook" in the_problem("cards.xlsx").message


@pytest.mark.parametrize(
    ("value", "code", "shown"),
    [
        (2.5, '"$"#,##0.00', "$2.50"),
        (1234.5, "#,##0", "1,235"),
        (10 / 3, "0.00 [$€-407]", "3.33 €"),
        (4 / 3, "# ?/?", "1 1/3"),
        (5, '0" min"', "5 min"),
        (2, "+0;-0", "+2"),
        (-2, "+0;-0", "-2"),
        (-2, "0.0", "-2.0"),
        (0.1 + 0.2, "General", "0.3"),
    ],
)
def test_more_number_formats(value, code, shown):
    assert formatted(value, code) == shown


def test_merged_hidden_and_struck_cells():
    book = openpyxl.Workbook()
    for row in (["Name", "Type", "Text"], ["--- Units ---"], ["Imp", "Unit"], ["Orc"], ["Elf", "Hero", "old"], ["Cut"]):
        book.active.append(row)
    book.active.merge_cells("B3:B4")
    book.active.row_dimensions[6].hidden = True
    book.active["C5"].font = openpyxl.styles.Font(strike=True)
    book.save("cards.xlsx")
    game = kitgen.load("cards.xlsx")
    assert [(card.name, card.fields["type"]) for card in game.cards] == [
        ("Imp", "Unit"),
        ("Orc", "Unit"),
        ("Elf", "Hero"),
    ]
    assert {(problem.code, problem.place.line) for problem in game.problems} >= {("skipped-row", 6), ("struck-text", 5)}


def test_a_sheet_for_each_type():
    path = as_xlsx([["Name"], ["Imp"]], Spell=[["Titre"], ["Zap"]])
    found = kitgen.load(path, sheet=["Cards", "Spell"]).cards
    assert [(card.name, card.fields["type"]) for card in found] == [("Imp", "Cards"), ("Zap", "Spell")]
