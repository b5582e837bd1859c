"""A reading is followed as it is written. An answer is saved once, and holds through a week's edits."""

from pathlib import Path

import openpyxl
import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

import kitgen
from kitgen.make.kit.source import proposal_for
from tests.support import Pdf, built, problems, run, snapshot, where, write

UNITS = [["Name", "Qty", "Ability", "Notes"], ["Imp", 2, "Bite one unit.", "SECRET too strong"], ["Orc", 1, "Hit."]]
SPELLS = [["Name", "Cost", "Effect"], ["Zap", 1, "Deal 1."], ["Fog", 2, "Hide."]]
IDEAS = [["Idea"], ["SECRET a solo mode"]]


def book(name="marsh.xlsx", **sheets):
    made = openpyxl.Workbook()
    made.remove(made.active)
    for title, rows in sheets.items():
        sheet = made.create_sheet(title.replace("_", " "))
        for row in rows:
            sheet.append(row)
    Path(name).parent.mkdir(exist_ok=True)
    made.save(name)
    return name


def cards(source, **options):
    return [(card.name, card.copies, card.fields.get("text")) for card in kitgen.load(source, **options).cards]


def answer(source, **options):
    """Says yes, and returns what was asked."""
    asked = problems(source, **options)
    proposal_for(asked).save()
    assert not [problem for problem in problems(source) if problem.code == "doubt"]
    return " ".join(f"{problem.message}; {problem.hint}" for problem in asked)


def test_tabs_with_their_own_columns_defaults_and_filters_make_one_game():
    spells = [["Titel", "Wirkt", "Status", "Rank"], ["Zap", "Deal 1.", "Final"], ["Ice", "Freeze.", "cut"]]
    book("game/marsh.xlsx", Units=UNITS, Spells=[*spells, ["Fog", "Hide.", "test", "high"]], Ideas=IDEAS)
    write("game/layouts.yaml", "spell: {text: 'Cast {{ card.text }} {{ card.rank }}'}")
    settings = """
        title: Marsh
        skip: [Status]
        cards:
          - {file: marsh.xlsx, sheet: Units, columns: {text: Ability}, skip: [Notes]}
          - file: marsh.xlsx
            sheet: Spells
            columns: {name: Titel, text: Wirkt}
            defaults: {layout: spell, rank: low, copies: 2}
            where: {status: [final, test]}
    """
    write("game/game.yaml", settings)
    pdf = built()
    assert [piece["name"] for piece in pdf.fronts] == ["Imp", "Imp", "Orc", "Zap", "Zap", "Fog", "Fog"]
    assert all(text in pdf.text() for text in ("Bite one unit.", "Cast Deal 1. low", "Cast Hide. high"))
    write("game/game.yaml", settings.replace("{status: [final, test]}", "{not: {Status: cut}}"))
    assert [card.name for card in kitgen.load("game").cards] == ["Imp", "Orc", "Zap", "Fog"]


@pytest.mark.parametrize(
    ("entry", "said"),
    [
        ("{sheet: Units}", "names no file"),
        ("{file: a.csv, colums: {}}", 'did you mean "columns"?'),
        ("{file: a.csv, columns: {txet: Status}}", 'did you mean "text"?'),
        ("{file: a.csv, rows: {lone: maybe}}", "print"),
        ("{file: a.csv, where: {status: {min: 1}}}", "a list of values"),
        ("{file: a.csv, where: {status: fnial}}", "no row has"),
        ("{file: a.csv, where: {not: {phase: cut}}}", 'no column "phase"'),
        ("{file: ../a.csv}", "outside"),
    ],
)
def test_a_bad_entry_is_an_error_with_its_place(entry, said):
    write("game/a.csv", "Name,Text,Status\nImp,Bite.,final")
    write("game/game.yaml", f"title: T\nskip: Status\ncards:\n  - {entry}")
    problem = problems(yes=True)[0]
    assert (problem.level, bool(problem.place), said in f"{problem.message} {problem.hint}") == ("error", True, True)


def test_a_lone_file_keeps_its_answer_beside_it_and_is_not_written():
    data = Path(book(Units=UNITS, Spells=SPELLS, Ideas=IDEAS)).read_bytes()
    proposed = cards("marsh.xlsx", yes=True)
    assert sorted(snapshot(".")) == ["marsh.xlsx"]
    answer("marsh.xlsx")
    assert (snapshot(".").keys(), Path("marsh.xlsx").read_bytes()) == ({"marsh.xlsx", "marsh.game.yaml"}, data)
    assert yaml.safe_load(Path("marsh.game.yaml").read_text("utf-8")) == {
        "kitgen": 1,
        "cards": [
            {
                "file": "marsh.xlsx",
                "sheet": "Units",
                "columns": {"text": "Ability", "copies": "Qty"},
                "skip": ["Notes"],
            },
            {"file": "marsh.xlsx", "sheet": "Spells", "columns": {"text": "Effect"}},
        ],
        "skip_sheets": ["Ideas"],
    }
    assert cards("marsh.xlsx") == cards("marsh.game.yaml") == proposed


def test_an_answer_changes_only_its_own_lines():
    write("game/a.csv", "Name,Text\nImp,Bite.")
    write("game/b.csv", "Name,Text,Notes,Old\nOrc,Hit.,Too big,x")
    before = "title: 'T'  # mine\r\ncards:\r\n  - a.csv  # first\r\n  - {file: b.csv, skip: Old}\r\n\r\n# the end\r\n"
    write("game/game.yaml", before.encode())
    answer("game")
    assert Path("game/game.yaml").read_bytes().decode() == before.replace("skip: Old", "skip: [Old, Notes]")


def test_an_answer_is_never_saved_over_a_newer_change():
    write("game/cards.csv", "Name,Text,Notes\nImp,Bite.,Too big")
    write("game/game.yaml", "title: T\n")
    proposal = proposal_for(problems())
    write("game/game.yaml", "title: Newer\n")
    with pytest.raises(kitgen.KitgenError, match="changed"):
        proposal.save()
    assert Path("game/game.yaml").read_text() == "title: Newer\n"


def test_a_weeks_ordinary_edits_ask_nothing():
    units = [*UNITS, ["Total", 3], [None, 1, "Draw a card."]]
    book(Units=units, Spells=SPELLS, Ideas=IDEAS)
    answer("marsh.xlsx")
    more = [
        ["My game"],
        [],
        [*UNITS[0], "Speed"],
        ["Elf", 3, "Run.", "SECRET", 2],
        *units[1:],
        [None, 2, "Rest a turn."],
    ]
    book(Spells=SPELLS, Units=[*more, ["Total", 9]], Ideas=IDEAS, Changelog=[["Made Imp cheaper"]], Empty=[])
    assert [name for name, *_ in cards("marsh.xlsx")] == [
        "Elf",
        "Imp",
        "Orc",
        "Draw a card.",
        "Rest a turn.",
        "Zap",
        "Fog",
    ]
    assert "SECRET" not in built("marsh.xlsx").text()


def renamed(rows, old, new):
    return [[new if cell == old else cell for cell in rows[0]], *rows[1:]]


@pytest.mark.parametrize(
    ("sheets", "asked", "more"),
    [
        ({"Units": UNITS, "Spells": SPELLS, "Items": [SPELLS[0], ["Rope", 1, "Climb."]]}, '"Items"', ["Rope"]),
        ({"Units": UNITS, "Spells": SPELLS, "Testers": [["Name", "Phone"], ["SECRET", "1"]]}, '"Testers"', []),
        ({"Units": UNITS, "Spells": [[*SPELLS[0], "Comment"], [*SPELLS[1], "SECRET"], SPELLS[2]]}, '"Comment"', []),
        ({"Units": UNITS, "Magic": SPELLS}, '"Magic" in place of "Spells"', []),
        ({"Units": renamed(UNITS, "Notes", "Musings"), "Spells": SPELLS}, '"Musings" in place of "Notes"', []),
        ({"Units": renamed(UNITS, "Qty", "Anz"), "Spells": SPELLS}, '"Anz" in place of "Qty"', []),
        ({"Units": renamed(UNITS, "Ability", "Does"), "Spells": SPELLS}, '"Does" in place of "Ability"', []),
        ({"Units": [row[:3] for row in UNITS], "Spells": SPELLS}, 'forgets the column "Notes"', []),
    ],
)
def test_a_new_or_missing_tab_or_column_is_asked_about_once(sheets, asked, more):
    book(Units=UNITS, Spells=SPELLS)
    answer("marsh.xlsx")
    before = cards("marsh.xlsx")
    book(**sheets)
    assert asked in answer("marsh.xlsx")
    now = cards("marsh.xlsx")
    assert (now[:4], [name for name, *_ in now[4:]]) == (before, more)
    assert "SECRET" not in built("marsh.xlsx").text()


def test_a_later_version_of_a_tab_takes_its_place():
    book(Cards_v1=[UNITS[0], ["Imp", 9, "Old."]], Cards_v2=UNITS)
    answer("marsh.xlsx")
    book(Cards_v1=[UNITS[0], ["Imp", 9, "Old."]], Cards_v2=UNITS, Cards_v3=[UNITS[0], ["Imp", 3, "New."], UNITS[2]])
    answer("marsh.xlsx")
    assert cards("marsh.xlsx") == [("Imp", 3, "New."), ("Orc", 1, "Hit.")]


def test_options_are_saved_with_the_answer_unless_they_would_drop_a_saved_tab():
    book(Units=UNITS, Spells=SPELLS, More=UNITS)
    answer("marsh.xlsx", sheet=["Units", "Spells"], columns={"cost": ""})
    assert len(cards("marsh.xlsx")) == 4
    assert [name for name, *_ in cards("marsh.xlsx", sheet="spells")] == ["Zap", "Fog"]
    assert not problems("marsh.xlsx", sheet="Units")
    assert proposal_for(problems("marsh.xlsx", sheet="More")).for_now


def test_two_files_of_one_name_keep_their_own_answers():
    book(Units=UNITS, Spells=SPELLS)
    write("marsh.csv", "Hot,Cold\nWet,Dry\nOld,New")
    answer("marsh.xlsx")
    answer("marsh.csv")
    assert (len(cards("marsh.xlsx")), len(cards("marsh.csv"))) == (4, 3)


def test_a_lone_files_own_files_are_a_games():
    write("marsh.csv", "Name,Text,Layout\nImp,Bite.,big")
    write("marsh.game.yaml", "title: The Marsh\ndecks: [red]\nformats: {duel: {rules: {copies: {per: name, max: 2}}}}")
    write("marsh.layouts.yaml", "big: {text: 'Big {{ card.name }} {{ card.text }}'}")
    write("marsh.decks/red.txt", "2 Imp")
    write("marsh.rules.md", "# Playing\n\nTake turns.")
    assert built("marsh.csv").text().count("Big Imp") == 2
    assert "Take turns." in built("marsh.csv", "rulebook").text()
    write("marsh.decks/greedy.txt", "3 Imp")
    assert [verdict.legal for verdict in kitgen.validate("marsh.csv").decks] == [True, False]
    assert run("new", "mine", "--cards", "marsh.csv").exit_code == 0
    assert [verdict.legal for verdict in kitgen.validate("mine").decks] == [True, False]
    assert (kitgen.load("mine").title, Path("mine/rules.md").exists()) == ("The Marsh", True)


def test_doubts_about_printing_stop_no_verdict_and_rules_keep_their_column():
    write("game/cards.csv", "Name,Cost,Text,Status\nImp,1,Pay [fire].,SECRET\nOrc,2,Hit.,final")
    write("game/game.yaml", "title: T\nformats: {duel: {rules: {ready: {except: {status: final}, max: 0}}}}")
    write("a.txt", "Orc")
    for command in ("validate game a.txt", "odds game a.txt", "stats game"):
        assert run(*command.split()).exit_code == 0
    game = kitgen.load("game")
    assert {problem.code for problem in kitgen.check(game).problems} == {"doubt"}
    assert "SECRET" not in built(game, yes=True).text()
    answer("game")
    assert [kitgen.validate("game", write("a.txt", name)).ok for name in ("Orc", "Imp")] == [True, False]
    assert "SECRET" not in built().text()


def test_doubts_about_the_cards_themselves_stop_every_command():
    book(Units=UNITS, Spells=SPELLS)
    write("a.txt", "Zap")
    for command in (
        "validate marsh.xlsx a.txt",
        "odds marsh.xlsx a.txt",
        "stats marsh.xlsx",
        "export marsh.xlsx --to png",
    ):
        result = run(*command.split())
        assert (result.exit_code, result.output.split()[-1]) == (1, "--yes")
        assert run(*command.split(), "--yes").exit_code == 0
    assert not Path("marsh.game.yaml").exists()


def test_a_game_with_its_own_card_is_not_asked_about_notes():
    write("game/cards.csv", "Name,Type,Text,Notes\nImp,Unit,Bite.,Too big")
    write("game/game.yaml", "title: T")
    for layouts, asks in (("card", False), ("unit", False), ("hero", True)):
        write("game/layouts.yaml", f"{layouts}: {{text: '{{{{ card.name }}}} {{{{ card.text }}}}'}}")
        assert bool(proposal_for(problems())) == asks


@pytest.mark.parametrize(
    ("settings", "cell", "text"),
    [
        ("as_typed: [codes]", "Pay [fire].", "Pay [fire]."),
        ("markup: codes", "Pay [Fire], [2] or [nonesuch].", "Pay {fire}, [2] or [nonesuch]."),
        ("as_typed: [newline, markdown]", r"a \n _b_", r"a \n _b_"),
        ("", "If power <cost or <X>, [B] or <s>", "If power <cost or <X>, [B] or <s>"),
        ("", "[b]A[/b] <i>b</i> &lt; c<br>d", "A b < c\nd"),
    ],
)
def test_each_doubt_about_markup_has_both_answers(settings, cell, text):
    write("game/cards.csv", f'Name,Text\nImp,"{cell}"')
    write("game/game.yaml", f"title: T\n{settings}")
    assert not proposal_for(problems())
    assert cards("game") == [("Imp", 1, text)]


def test_a_comment_after_a_whole_sentence_or_another_value_is_one():
    write("a.yaml", "- name: Imp #first\n  cost: 3 # cheap\n  text: Draw. # nerfed\n- {name: Orc}")
    assert not problems("a.yaml")
    write("a.yaml", "- name: Imp\n  text: Draw two # nerfed")
    write("a.game.yaml", "markup: comments")
    assert (problems("a.yaml"), cards("a.yaml")) == ((), [("Imp", 1, "Draw two")])


def test_notes_far_down_a_long_file_are_seen():
    write("a.csv", "Name,Text,Notes\n" + "".join(f"Card {n},Draw.,\n" for n in range(900)) + "Last,Draw.,Too big")
    assert '"Notes"' in kitgen.load("a.csv").doubts[0].message


def test_hidden_columns_serve_rules_and_layouts_and_reach_no_output():
    made = openpyxl.load_workbook(
        book("game/cards.xlsx", Cards=[["Name", "Cost", "Heft", "Tell"], ["Imp", 3, 7, "SECRET"]])
    )
    for letter in "BCD":
        made.active.column_dimensions[letter].hidden = True
    made.save("game/cards.xlsx")
    write("game/game.yaml", "title: T\npool: {light: {sum: heft, exactly: 7}}")
    assert built().text().startswith("3 Imp")
    for command in ("build game", "build game --only report", "export game --to tts", "printed game"):
        assert run(*command.split()).exit_code == 0
    for path in (path for path in (*Path("output").rglob("*"), Path("game/printed.json")) if path.is_file()):
        text = Pdf(path).text() if path.suffix == ".pdf" else path.read_bytes().decode(errors="replace")
        assert "SECRET" not in text and "Heft" not in text
    write("game/layouts.yaml", "card: {text: 'Worth {{ card.heft }}'}")
    assert "Worth 7" in built().text()


def test_rows_under_a_filter_are_asked_about_and_proposed():
    made = openpyxl.load_workbook(book(Cards=SPELLS))
    made.active.auto_filter.ref = "A1:C3"
    made.active.auto_filter.add_filter_column(1, ["1"])
    made.active.row_dimensions[3].hidden = True
    made.save("marsh.xlsx")
    assert "filter" in answer("marsh.xlsx")
    assert len(cards("marsh.xlsx")) == 2
    write("marsh.game.yaml", Path("marsh.game.yaml").read_text().replace("filtered: print", "filtered: skip"))
    assert len(cards("marsh.xlsx")) == 1


def test_art_is_looked_up_in_its_folder_and_by_the_cards_name():
    write("a.csv", "Name,Text,Art\nImp,Bite.,devil\nMoss Troll,Block.,\nOrc,Hit.,")
    Path("Pictures").mkdir()
    for name in ("Devil.png", "moss_troll.jpg"):
        Image.new("RGB", (900, 900), "magenta").save(f"Pictures/{name}")
    assert '"Pictures"' in answer("a.csv")
    assert [card.fields.get("art") for card in kitgen.load("a.csv").cards] == [
        "Pictures/Devil.png",
        "Pictures/moss_troll.jpg",
        None,
    ]
    assert not problems("a.csv")
    for folder, code in (("Pictrues", "missing-file"), ("..", "outside-folder")):
        write("a.game.yaml", f"kitgen: 1\nart_folder: {folder}")
        assert (problems("a.csv")[0].code, where(problems("a.csv")[0])) == (code, ("a.game.yaml", 2))


OWN_FILL = "card: {fill: '{{ card.color | shade(0) }}', color: white, pad: 9, text: '{{ card.text }}'}"


def test_colours_are_for_the_built_in_card_and_for_layouts_and_count_in_the_mark():
    write("game/cards.csv", "Name,Clan,Text\nImp,Ash,Bite.\nEel,Tide,Swim.\nBat,Night,Fly.")
    marks = []
    for layouts, paint in (("", "red"), ("", "green"), (OWN_FILL, "green")):
        write(
            "game/game.yaml", f"title: T\ncolumns: {{color: Clan}}\ncolors: {{ash: {paint}, Tide: blue, Night: black}}"
        )
        write("game/layouts.yaml", layouts)
        pdf = built()
        x, y, *_ = pdf.fronts[0]["box"]
        assert pdf.color_at(1, x + 30, y + 1.5) == {"red": (0xC0, 0x30, 0x2B), "green": (0x23, 0x80, 0x3F)}[paint]
        assert ("Ash" in pdf.text()) == (not layouts)
        marks.append([piece["revision"] for piece in pdf.fronts])
    assert [one == other for one, other in zip(marks[0], marks[1], strict=True)] == [False, True, True]


def test_cards_on_paper_keep_their_colours_and_marks_through_an_answer():
    write("a.csv", "Name,Faction,Text\nImp,Fire,Bite.\nEel,Water,Swim.")
    assert run("build", "a.csv").exit_code == run("printed", "a.csv").exit_code == 0
    write("a.csv", "Name,Faction,Text,Notes\nImp,Fire,Bite.,Too big\nEel,Water,Swim.")
    answer("a.csv")
    assert kitgen.build("a.csv", changed=True).files == ()


CELLS = [
    "",
    "",
    "Imp",
    "Orc",
    "Name",
    "Text",
    "Notes",
    "Count",
    "Id",
    "Total",
    "2",
    "3",
    "# x",
    "Take one now please.",
    "_a_",
]


@given(st.lists(st.lists(st.lists(st.sampled_from(CELLS), max_size=5), max_size=7), min_size=1, max_size=3))
def test_one_yes_settles_any_workbook_and_saves_what_was_shown(sheets):
    Path("marsh.game.yaml").unlink(missing_ok=True)
    book(**{f"Tab{index}": rows for index, rows in enumerate(sheets)})

    def read(**options):
        try:
            game = kitgen.load("marsh.xlsx", **options)
        except kitgen.KitgenError as error:
            return proposal_for(error.problems), [
                problem.message for problem in error.problems if problem.level == "error"
            ]
        return proposal_for(game.doubts), [(card.copies, dict(card.fields)) for card in game.cards]

    (proposal, _), proposed = read(), read(yes=True)
    if proposal:
        proposal.save()
    assert read() == proposed
    assert proposed[0] is None


def test_a_column_that_was_skipped_by_its_letter_prints_once_it_has_a_header():
    answer(write("a.csv", "Name,Text,\nImp,Bite.,weak\nOrc,Hit.,ask someone"))
    write("a.csv", "Name,Text,Attack\nImp,Bite.,77\nOrc,Hit.,88")
    assert "column C now has a header" in answer("a.csv")
    assert "77" in built("a.csv").text()


def test_an_answer_that_is_copied_with_its_file_holds_for_the_copy_alone():
    answer(book(Units=UNITS, Ideas=IDEAS))
    book("second.xlsx", Units=UNITS[:2], Ideas=IDEAS)
    Path("second.game.yaml").write_bytes(Path("marsh.game.yaml").read_bytes())
    assert cards("second.xlsx") == [("Imp", 2, "Bite one unit.")]


def test_a_tab_that_was_left_out_stays_out_under_a_new_name():
    ideas = [["Idea"], ["SECRET a fourth faction that flies"], ["SECRET a solo mode with a clock"]]
    answer(book(Units=[row[:1] + row[2:3] for row in UNITS], Ideas=ideas))
    answer(book(Units=[row[:1] + row[2:3] for row in UNITS], Someday=ideas))
    assert [name for name, *_ in cards("marsh.xlsx")] == ["Imp", "Orc"]


def test_a_tab_that_is_hidden_after_the_answer_is_asked_about():
    answer(book(Units=UNITS, Spells=SPELLS, Ideas=IDEAS))
    made = openpyxl.load_workbook("marsh.xlsx")
    made["Spells"].sheet_state = "hidden"
    made.save("marsh.xlsx")
    assert '"Spells" is gone or hidden' in answer("marsh.xlsx")
    assert [name for name, *_ in cards("marsh.xlsx")] == ["Imp", "Orc"]


def test_after_an_answer_with_named_sheets_a_new_tab_is_asked_about():
    answer(book(Units=UNITS, Ideas=IDEAS), sheet="Units")
    assert '"Spells"' in answer(book(Units=UNITS, Ideas=IDEAS, Spells=SPELLS))
    assert len(cards("marsh.xlsx")) == 4


def test_colours_find_their_column_in_a_new_table_and_under_a_new_header():
    units = [["Name", "Faction", "Notes"], ["Imp", "Fire", "too strong"], ["Eel", "Water"]]
    answer(book(Units=units, Ideas=IDEAS))
    answer(
        book(Units=[["Name", "Side", "Notes"], *units[1:]], Ideas=IDEAS, Cards=[["Name", "Faction"], ["Axe", "Fire"]])
    )
    assert [card.fields["color"] for card in kitgen.load("marsh.xlsx").cards] == ["Fire", "Water", "Fire"]


@pytest.mark.parametrize(
    "cells", ["Print,x,,x", "Export,TRUE,FALSE,TRUE", "Use?,y,n,y", "Active,yes,no,yes", "Cut?,,x,no"]
)
def test_rows_that_are_switched_off_are_asked_about_and_left_out(cells):
    rows = zip(("Name,Cost", "Imp,1", "Orc,2", "Elf,3"), cells.split(","), strict=True)
    assert "row 3" in answer(write("a.csv", "\n".join(map(",".join, rows))))
    assert [name for name, *_ in cards("a.csv")] == ["Imp", "Elf"]


def test_a_row_whose_name_is_struck_through_is_asked_about_and_left_out():
    made = openpyxl.load_workbook(book(Spells=SPELLS))
    for cell in made["Spells"][2]:
        cell.font = openpyxl.styles.Font(strike=True)
    made.save("marsh.xlsx")
    assert "struck through" in answer("marsh.xlsx")
    assert [name for name, *_ in cards("marsh.xlsx")] == ["Fog"]


@pytest.mark.parametrize("keys", ["where: {not: {status: finall}}}]", "columns: {color: Side}}]\ncolors: {Watr: blue}"])
def test_a_slip_in_a_value_of_the_reading_is_an_error(keys):
    write("game/a.csv", "Name,Side,Status\nImp,Fire,final\nEel,Water,test")
    write("game/game.yaml", "title: T\ncards: [{file: a.csv, hide: [Status], " + keys)
    [problem] = problems("game")
    assert (problem.level, problem.code) == ("error", "unknown-value") and "did you mean" in problem.hint


def test_a_declared_column_of_notes_is_asked_about_and_still_checked():
    write("game/cards.yaml", "- {name: Imp, text: Bite., notes: SECRET too weak}")
    write("game/game.yaml", "title: T\nfields: {text: text, notes: {required: true}}")
    assert '"notes"' in answer("game")
    assert "SECRET" not in built().text()


def test_after_an_answer_a_new_column_of_remarks_is_asked_about_once():
    rows = [["Name", "Effect", "Bonus"], ["Zap", "Deal 1.", "Draw a card."], ["Fog", "Hide."], ["Ice", "Freeze."]]
    assert not problems(book(Spells=rows))
    assert "Bonus" not in answer(book(Spells=rows, Ideas=IDEAS))
    rows += [["Axe", "Chop.", "Gain 1 life."], ["Bow", "Shoot."]]
    assert not problems(book(Spells=rows, Ideas=IDEAS))
    rows[0], rows[1] = [*rows[0], "Sam"], [*rows[1], "SECRET nerf"]
    assert '"Sam"' in answer(book(Spells=rows, Ideas=IDEAS))
    text = built("marsh.xlsx").text()
    assert "Draw a card." in text and "SECRET" not in text


@pytest.mark.parametrize("text", ["Deal X. # of cards in your hand is X.", "Roll. #1 wins."])
def test_a_number_sign_after_a_whole_sentence_is_asked_about(text):
    assert "YAML drops" in answer(write("a.yaml", f"- name: Imp\n  text: {text}"))
    assert cards("a.yaml") == [("Imp", 1, text)]
    [problem] = problems(write("b.yaml", f"- name: Imp\n  text: Bite.\n  flavor: {text}"))
    assert problem.code == "yaml-comment"


def test_a_print_column_of_yeses_is_asked_about_once_and_then_keeps_the_ticked_rows():
    assert '"Print?"' in answer(write("a.csv", "Name,Text,Print?\nImp,Bite.,yes\nOrc,Hit.,yes"))
    write("a.csv", "Name,Text,Print?\nImp,Bite.,yes\nOrc,Hit.,N\nElf,Run.,\nEel,Swim.,x")
    pdf = built("a.csv")
    assert [piece["name"] for piece in pdf.fronts] == ["Imp", "Eel"] and "print?" not in pdf.text().lower()
    assert not problems(write("b.csv", "Name,Cost,Active\nImp,1,Draw a card.\nOrc,2,"))


def test_a_status_keeps_every_row_and_says_how_to_leave_out_the_cut_ones():
    asked = answer(write("a.csv", "Name,Text,Status\nImp,Bite.,final\nOrc,Hit.,Cut"))
    assert len(cards("a.csv")) == 2 and 'where: {not: {"Status": Cut}}' in asked
    write("a.game.yaml", 'cards: [{file: a.csv, skip: [Status], where: {not: {"Status": Cut}}}]')
    assert cards("a.csv") == [("Imp", 1, "Bite.")]


@pytest.mark.parametrize(("old", "new"), [("Crew old", "Crew new"), ("Crew v1", "Crew v1.2")])
def test_the_proposal_names_the_tab_that_it_takes_for_one_that_is_gone(old, new):
    answer(book(Crew=UNITS, Ideas=IDEAS))
    assert f'takes "{new}" in place of "Crew"' in answer(book(**{old: UNITS[:2], new: UNITS}, Ideas=IDEAS))
    assert len(cards("marsh.xlsx")) == 2


def test_a_record_that_is_meant_for_a_program_is_asked_about_and_left_out():
    write("a.json", [{"name": n, "description": "Draw a card.", "effect": {"type": "draw_card", "n": 1}} for n in "AB"])
    answer("a.json")
    assert "draw_card" not in built("a.json").text() and cards("a.json")[0] == ("A", 1, "Draw a card.")
