"""Each choice in the Data view becomes a plain key, and a build then prints what the view showed."""

import random
import shutil
from pathlib import Path

import openpyxl
import pytest
from PIL import Image

import kitgen
from kitgen.commands.new import new_with_a_workbook
from kitgen.diagnostics import KitgenError
from tests.fuzz import mutated
from tests.preview.data.desk import Page, controls_in
from tests.preview.design.tab import Tab
from tests.read.proposal.test_cases import CASES
from tests.support import Pdf, built, run, write

SHEET = "Name,Kind,Says,Copies,Status\nImp,Red,Bite {fang}.,2,final\nElf,Blue,Hide [zorp].,1,cut\nOrc,Red,Hit.,3,final"


def case(name):
    return Page(shutil.copy(CASES / name, "."))


def saved(name="marsh"):
    return Path(f"{name}.game.yaml").read_text("utf-8").partition("kitgen: 1\n")[2]


def copies(game):
    return {card.name: card.copies for card in kitgen.load(game).cards}


def test_answers_wait_until_they_are_used_and_the_card_shows_them_meanwhile():
    page, workbook = case("marsh.xlsx"), Path("marsh.xlsx").read_bytes()
    asked = ["What does each tab hold?", "Which of these columns should be printed?", "Are these codes icons?"]
    assert (page.questions, page.view["in_all"]) == (asked, "15 cards and 19 tokens")
    before = page.ask("GET", "card")["key"]
    page.choose("Spells", "Nothing to print").choose("Fire", "teal")
    assert (page.questions, page.view["in_all"]) == (asked, "9 cards and 19 tokens")
    assert not Path("marsh.game.yaml").exists() and page.live.snapshot.proposal
    assert (shown := page.ask("GET", "card")["key"]) != before
    page.accept()
    assert page.questions == [] and page.live.snapshot.tiles["Cards"][0]["front"] == shown
    assert "skip_sheets: [Ideas, Spells]" in saved() and "Fire: teal" in saved()
    assert sum(copies("marsh.xlsx").values()) == 9 and Path("marsh.xlsx").read_bytes() == workbook


def test_an_answer_to_files_that_have_changed_is_not_saved():
    page = Page(write("a.csv", "Name,Notes\nImp,Too big"))
    write("a.csv", "Name,Notes,TODO\nImp,Too big,Draw it")
    page.live.catch_up()
    with pytest.raises(KitgenError, match="changed meanwhile"):
        page.accept()
    assert not Path("a.game.yaml").exists()


def test_a_tab_becomes_a_pile_or_tokens_and_back():
    page = case("three-tabs.xlsx").accept()
    first = saved("three-tabs")
    page.look("Spells").choose("This tab holds", "A pile of its own")
    assert "- {name: Spells, where: {pile: spells}}" in saved("three-tabs")
    assert [deck.name for deck in kitgen.load("three-tabs.xlsx").decks] == ["Spells"]
    page.choose("This tab holds", "Tokens").choose("Shape", "Round")
    assert not kitgen.load("three-tabs.xlsx").decks and page.ask("GET", "card")["shape"] == "round"
    assert "tokens.pdf" in [file.path.name for file in kitgen.build("three-tabs.xlsx").files]
    page.choose("This tab holds", "Cards")
    assert saved("three-tabs") == first


def test_a_tab_that_is_added_after_a_choice_is_asked_about():
    page = case("marsh.xlsx").accept().choose("Print Ideas", True)
    page = page.accept() if page.questions else page
    assert "skip_sheets: []" in saved() and "Ideas" in [
        tab["name"] for tab in page.view["tabs"] if tab["tick"]["value"]
    ]


def test_roles_rows_colours_and_icons_are_what_is_printed():
    page = Page(write("a.csv", SHEET))
    page.choose("cut (1)", False).accept().choose("Says", "Rules text").choose("Copies", "Leave out")
    assert [symbol["is_needed"] for symbol in page.view["symbols"]] == [True]
    page.choose("{fang}", "tooth", "icon").choose("{fang}", "red", "color").choose("Colour the cards by", "Kind")
    page.choose("Title", "Imps: # 1").choose("Card size", "poker").choose("Paper", "letter")
    assert saved("a") == (
        "cards:\n  - {file: a.csv, columns: {text: Says, type: Kind, color: Kind}, skip: [Status, Copies], "
        "where: {not: {Status: cut}}}\nicons: {fang: {icon: tooth, color: red}}\ncolors: {Red: red}\n"
        'title: "Imps: # 1"\ncard_size: poker\npaper: letter\n'
    )
    result = kitgen.build("a.csv", only="cards")
    assert copies("a.csv") == {"Imp": 1, "Orc": 1} and result.paper == "letter"
    assert "final" not in Pdf(result.files[0].path).text()
    assert kitgen.build("a.csv", only="cards", paper="a5").paper == "a5"


def test_choosing_a_column_to_pick_rows_by_leaves_none_out_yet():
    page = Page(write("a.csv", "Name,Cost,Set\nImp,1,Old\nElf,2,\nOrc,3,New")).choose("Print", "By Set")
    assert list(copies("a.csv")) == ["Imp", "Elf", "Orc"]
    page.choose("Empty (1)", False)
    assert list(copies("a.csv")) == ["Imp", "Orc"] and "New" in built("a.csv").text()


def test_a_word_in_brackets_becomes_a_symbol_with_a_picture_of_ones_own():
    page = Page(write("a.csv", "Name,Text\nElf,Hide [zorp]."))
    Image.new("RGB", (90, 90), "red").save("mine.png")
    name = page.ask("POST", "upload", Path("mine.png").read_bytes(), name="mine.png")["uploaded"]
    page.choose("[zorp]", name, "icon")
    assert saved("a") == "markup: [codes]\nicons: {zorp: a.art/mine.png}\n"
    assert "zorp" not in built("a.csv").text()


def test_a_choice_for_a_column_holds_only_in_tabs_with_the_same_headers():
    for name, header in zip("abc", ("Text", "Cost", "Text"), strict=True):
        write(f"game/{name}.csv", f"Name,{header},Plan\n{name},1,SECRET-{name}")
    write("game/game.yaml", "title: T  # mine\ncards: [a.csv, b.csv, c.csv]\nskip: [Plan]\n")
    Page("game").choose("Plan", "Print it")
    text = built().text()
    assert [f"SECRET-{name}" in text for name in "abc"] == [True, False, True]
    assert Path("game/game.yaml").read_text("utf-8").startswith("title: T  # mine\n")


def test_undo_restores_the_file_and_a_refusal_changes_nothing():
    write("game/cards.csv", "Name,Text\nImp,Bite.")
    path = Path(write("game/game.yaml", "# Ours\r\ntitle: T\r\n"))
    before, page = path.read_bytes(), Page("game")
    for label, value in (("Name", "Leave out"), ("This file holds", "Tokens"), ("own-size", "huge"), ("Paper", "b9")):
        with pytest.raises(KitgenError):
            page.choose(label, value)
    assert path.read_bytes() == before
    page.choose("Cards lie on their side", True).ask("POST", "undo")
    assert path.read_bytes() == before


def test_a_file_that_is_gone_can_be_unticked_and_a_new_one_ticked():
    write("game/new.csv", "Name,Text\nImp,Bite.")
    write("game/game.yaml", "title: T\ncards: old.csv\n")
    page = Page("game")
    assert page.view["tab"]["problems"][0]["code"] == "missing-file"
    page.choose("Print new.csv", True).choose("Print old.csv", False)
    assert copies("game") == {"Imp": 1}


def test_a_long_table_comes_in_parts_and_can_be_searched():
    page = Page(write("a.csv", "Name\n" + "\n".join(f"Card {number}" for number in range(250))))
    assert [len(page.look(first=first).view["tab"]["rows"]) for first in (0, 200)] == [100, 50]
    [row] = page.look(search="card 249").view["tab"]["rows"]
    assert page.ask("GET", "card", row=row["index"])["name"] == "Card 249"


@pytest.mark.parametrize(
    "name", ["effects.xlsx", "helper-columns.csv", "pairs.csv", "subtotals.csv", "deep-groups.json"]
)
def test_any_choice_is_kept_or_refused(name):
    page, chance, kept = case(name), random.Random(name), 0
    for _ in range(12):
        control = chance.choice([one for one in controls_in(page.view) if one["kind"] == "select"])
        value = chance.choice(control["options"])[0]
        try:
            page.choose(control["id"], value)
        except KitgenError as error:
            assert error.problems[0].code == "edit"
            continue
        assert all(one["value"] == value for one in controls_in(page.view) if one["id"] == control["id"])
        kept += 1
    assert kept > 6


@pytest.mark.parametrize("label", ["title", "own-size", "color/Red", "icon/{fang}", "icon-color/{fire}"])
def test_typed_text_is_saved_as_text_or_refused(label):
    page, chance = Page(write("a.csv", "Name,Color,Text\nImp,Red,{fang} {fire}")), random.Random(label)
    odd = ["null", "a: b", "#1", "../x.png", "\0", "*a", "{{ 7 * 7 }}", "x" * 30_000, "1e999", "'", "[", "\n- a"]
    for text in (*odd, *(mutated("70 x 70", chance) for _ in range(5))):
        before = Path("a.game.yaml").exists() and saved("a")
        try:
            page.ask("POST", "choose", control=label, value=text)
        except KitgenError:
            assert before == (Path("a.game.yaml").exists() and saved("a"))
        else:
            assert page.look().control(label)["value"] in (text.strip(), "", "A")


def test_a_tab_of_tokens_that_is_gone_can_be_unticked():
    page = case("marsh.xlsx").accept()
    book = openpyxl.load_workbook("marsh.xlsx")
    book.remove(book["Tokens"]), book.save("marsh.xlsx")
    assert not page.look().live.snapshot.result.ok
    assert page.choose("Print Tokens", False).live.snapshot.result.ok and "pieces" not in saved()


def test_a_column_that_gives_up_its_role_keeps_its_value_and_can_be_hidden():
    page = Page(write("a.csv", "Name,Play Cost,Cost,Cost,Text,Says\nSeeker,3,71,82,SECRET,Run.")).accept()
    page.choose("Says", "Rules text").choose("Text", "Only for rules and designs")
    text = built("a.csv").text()
    assert "Run." in text and "SECRET" not in text
    assert {name: value for name, value in kitgen.load("a.csv").cards[0].fields.items() if "cost" in name} == {
        "play_cost": "3", "cost": "3", "cost_3": "71", "cost_2": "82",
    }  # fmt: skip
    assert "71" in text and "82" in text


def test_a_column_that_comes_after_the_design_is_a_warning_and_a_private_one_stays_off_the_next():
    rows = "Name,Text,Notes{}\nImp,Bite.,Hm{}\nElf,Run.\nOrc,Hit."
    page = Page(write("a.csv", rows.format("", ""))).accept()
    Tab(routes=page.routes).do("start", design="fantasy")
    write("a.csv", rows.format(",Speed,Fee", ",7,SECRET 40 EUR"))
    page.look()
    [warning] = [one for one in page.live.snapshot.messages if one["level"] == "warning"]
    assert '"Speed"' in warning["message"] and "under Design" in warning["hint"]
    Tab(routes=page.routes).do("start", design="classic")
    assert "Speed" in built("a.csv").text() and "SECRET" not in built("a.csv").text()


def test_a_column_with_no_header_is_asked_about_with_its_cells_and_any_sign_may_break_lines():
    page = Page(write("a.csv", ",Name,Text\n20,Food,Eat.|Rest.\n10,Wood,Burn.\n10,Ore,Melt."))
    page.choose("A: 20, 10, 10, …", "Count").accept().choose("The sign for a new line", "|")
    assert copies("a.csv") == {"Food": 20, "Wood": 10, "Ore": 10}
    assert kitgen.load("a.csv").cards[0].fields["text"] == "Eat.\nRest."


def test_the_starter_with_a_workbook_has_the_same_cards_and_needs_no_yaml(monkeypatch):
    run("new", "typed"), new_with_a_workbook(Path("game"), "Typed")
    marks = [
        [(card["name"], card["revision"]) for card in built(name, strict=True).fronts] for name in ("typed", "game")
    ]
    assert marks[0] == marks[1]
    opened = []
    monkeypatch.setattr("click.launch", opened.append)
    Page("game").choose("Hero", "gold").ask("POST", "open")
    assert "Hero: {color: gold, icon: crown}" in Path("game/game.yaml").read_text("utf-8")
    assert opened == [str(Path("game/cards.xlsx").absolute())]
