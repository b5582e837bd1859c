"""What goes wrong with a game's files from week to week is named."""

import pytest

import kitgen
from tests.support import built, game, problems, run, the_problem, where, write

SHIPS = "Name,Text\nSloop,Sail.\n"


def two_files(first, second, settings="", name="b.csv"):
    write("game/a.csv", first)
    write(f"game/{name}", second)
    write("game/game.yaml", f"title: Test\ncards: [a.csv, {name}]\n{settings}")


@pytest.mark.parametrize(("name", "text"), [("b.csv", ""), ("b.csv", "Name,Text\n,\n"), ("b.yaml", "")])
def test_an_emptied_card_file_is_named(name, text):
    two_files(SHIPS, text, name=name)
    problem = the_problem()
    assert (problem.level, problem.code, where(problem)[0]) == ("warning", "no-cards", name)


def test_an_emptied_file_in_a_folder_of_cards_is_named():
    two_files(SHIPS, "", name="more/gone.yaml")
    write("game/more/raft.yaml", "name: Raft")
    write("game/game.yaml", "title: Test\ncards: more")
    assert where(the_problem())[0] == "gone.yaml"


@pytest.mark.parametrize("name", ["Rules v2", "rules (1)", "rules_final", "Tide rulebook", "reference-old"])
def test_a_renamed_document_is_named_until_the_usual_one_is_back(name):
    game(**{name: "Hello"})
    assert where(the_problem())[0] == f"{name}.md"
    game(rules="Hello", reference="Hello")
    assert not problems()


@pytest.mark.parametrize(
    ("first", "second"), [("Rosters", "Roster"), ("Hit Points", "Hitpoints"), ("Defense", "Defence")]
)
def test_a_column_spelt_in_two_ways_is_named_in_both_files(first, second):
    two_files(f"Name,{first}\nSloop,Red\n", f"Name,{second}\nRaft,Blue\n")
    problem = the_problem()
    assert (problem.level, where(problem)) == ("warning", ("b.csv", 1))
    assert f'"{second}" and "{first}"' in problem.message
    assert problem.related[0][0].file.endswith("a.csv")


@pytest.mark.parametrize(("first", "second"), [("Power 1", "Power 2"), ("Min Range", "Max Range"), ("Text", "Rules")])
def test_columns_that_differ_on_purpose_are_not(first, second):
    two_files(f"Name,{first}\nSloop,Red\n", f"Name,{second}\nRaft,Blue\n")
    assert not problems()


def test_an_option_may_name_a_column_that_only_one_file_has():
    two_files(SHIPS, "Name,Blurb,Secret\nRaft,Drift.,Hush\n", "skip: [Secret]\ncolumns: {text: Blurb}")
    text = built().text()
    assert ("Sail." in text, "Drift." in text, "Hush" in text, "Blurb" in text) == (True, True, False, False)
    assert the_problem(skip=["Secrit"]).hint == 'did you mean "Secret"?'


@pytest.mark.parametrize(
    "text",
    ['<?xml version="1.0"?>\n<a>\nx</a>', "<!DOCTYPE html>\n<p>a,b", "<table>\n<tr>", "<cards>\n<c>a</c>\n</cards>\n"],
)
def test_xml_is_not_read_as_cards(text):
    two_files(SHIPS, text, name="b.fods")
    assert (the_problem().level, the_problem().code) == ("error", "not-a-table")


def test_a_table_may_start_and_end_with_a_tag():
    write("a.csv", "<b><i>Imp</i></b>,Go.\nElf,<b>Stop.</b>\n")
    assert len(kitgen.load("a.csv", header_row=0).cards) == 2


def test_held_back_translations_are_noted_in_their_own_file():
    two_files(SHIPS, "Name,Text,Text (es)\nRaft,Go.,Ve.\n")
    assert [where(note)[0] for note in kitgen.check("game").notes if note.code == "translations"] == ["b.csv"]


def test_an_empty_rulebook_is_not_asked_for_cards():
    assert "write the rules" in the_problem(write("rules.md", "")).hint


@pytest.mark.parametrize(("log", "is_empty"), [("Deck 1,Deck 2,Winner\n", True), ('Deck 1,Deck 2\n"a,b\n', False)])
def test_an_unreadable_log_is_not_called_empty(log, is_empty):
    write(f"{game()}/plays.csv", log)
    assert ("No games are logged" in run("stats", "game").output) == is_empty
    assert ("No games are logged" in built(part="report", force=True).text()) == is_empty


def test_a_new_game_counts_its_pictures():
    write("a.csv", "Name,Art\n" + "".join(f"Card {n},{write(f'{n}.png', 'x')}\n" for n in range(5)))
    assert "Started mine with a.csv, game.yaml and 5 pictures\n" in run("new", "mine", "--cards", "a.csv").output
