"""The log of plays is read as designers keep it, and each row that does not count is named."""

import json

import openpyxl
import pytest

import kitgen
from kitgen.game.stats.log.minutes import read_minutes
from tests.support import game, run, write

DECKS = "decks: [{file: red.txt, name: Red Dawn}, blue.txt]\n"


def stats(log=None, settings=DECKS, name="plays.csv"):
    game(settings=settings)
    for deck in ("red", "blue"):
        write(f"game/{deck}.txt", "1 Imp")
    if log is not None:
        write(f"game/{name}", log)
    return json.loads(run("stats", "game", "--json").stdout)


def wins(answer, key="decks"):
    return {row.get("name", row.get("seat")): (row["wins"], row["games"]) for row in answer[key]}


def said(answer):
    return [(problem["code"], problem["line"]) for problem in answer["problems"]]


@pytest.mark.parametrize(
    "log",
    [
        "Deck 1,Deck 2,Winner\nRed Dawn,Blue,Red Dawn\nBlue,Red Dawn,2\nBlue,Red Dawn,",
        "My games\n\nwinner;deck2;deck1\nP1 (red);blue.txt;red\n2.0;RED DAWN;blue\n;;\nDraw;red;blue",
        "P1 Deck\tP2 Deck\tWinner (1 or 2)\nred\tblue\tPlayer 1\nP1 Deck\tP2 Deck\tWinner (1 or 2)\nblue\tred\tsecond\nblue\tred\t-",  # noqa: E501
        "Player 1,Deck A,Player 2,Deck B,Winner,Winner score\nAnn,red,Bo,blue,ann,9\nAnn,blue,Bo,red,Bo,8\nAnn,blue,Bo,red,tie,",  # noqa: E501
        "Paquet 1;Paquet 2;Gagnant\nred;blue;1\nblue;red;Paquet 2\nblue;red;égalité".encode("utf-16"),
        "Deck 1,Deck 2,First,Winner\nred,blue,,red\nred,blue,Blue.,1\nred,blue,2,",
        "My deck,Opponent,Went first,Result\nred,blue,yes,W\nblue,red,yes,loss\nred,blue,no,draw",
        "Date,Deck 1,Deck 2,Deck 3,Winner\n1 May,red,blue,,1\n2 May,blue,red,,2\n3 May,blue,red,,\n4 May,,,,",
    ],
)
def test_one_log_in_many_forms(log):
    answer = stats(log)
    assert said(answer) == [] and (answer["games"], answer["draws"]) == (3, 1)
    assert wins(answer) == {"Red Dawn": (2, 3), "Blue": (0, 3)}
    assert wins(answer, "seats") == {1: (1, 3), 2: (1, 3)}


def test_a_row_that_would_change_a_rate_is_an_error_and_no_rate_is_given():
    answer = stats("Deck 1,Deck 2,Winner\nred,blu,1\nred,blue,Green\nRedDawn,blue,2\nred,blue,1")
    assert said(answer) == [("unknown-deck", 2), ("plays", 3), ("unknown-deck", 4)]
    assert {problem["level"] for problem in answer["problems"]} == {"error"}
    assert answer["problems"][0]["hint"].startswith('did you mean "Blue"?')
    assert "decks" not in answer and answer["cards"] == 1
    assert run("stats", "game").exit_code == run("build", "game", "--only", "report").exit_code == 1
    assert run("build", "game").exit_code == 0


def test_a_row_that_only_tells_less_is_a_warning_on_its_line():
    answer = stats("Deck 1,Deck 2,Winner,Minutes\nred,Blue 2,1,\nred,red,red,20\nred,blue,2,long\n,,,99")
    assert said(answer) == [("unknown-deck", 2), *(("plays", line) for line in (3, 4, 5))]
    assert wins(answer) == {"Blue": (1, 1), "Red Dawn": (1, 2), "Blue 2": (0, 1)}
    assert (answer["games"], answer["minutes"]["median"]) == (3, 20)
    assert (run("stats", "game").exit_code, run("stats", "game", "--strict").exit_code) == (0, 1)


def test_of_two_logs_the_game_must_name_one():
    write("game/plays.tsv", "Deck 1\tDeck 2\tWinner\nred\tblue\t2")
    log = "Deck 1,Deck 2,Winner\nred,blue,1"
    assert [problem["level"] for problem in stats(log)["problems"]] == ["error"]
    assert wins(stats(log, DECKS + "plays: plays.csv"))["Red Dawn"] == (1, 1)
    assert wins(stats(log, DECKS + "plays: plays.tsv"))["Red Dawn"] == (0, 1)


def test_a_log_without_turn_order_gives_no_seats_and_may_have_capitals_in_its_name():
    answer = stats("Winner,Loser\nred,blue\nblue,red\nred,blue\nred,red", name="Plays.CSV")
    assert (wins(answer), answer["seats"], said(answer)) == ({"Red Dawn": (2, 3), "Blue": (1, 3)}, [], [])


def test_no_winner_is_guessed_from_a_code_or_from_the_name_of_another_deck():
    answer = stats("Deck 1,Deck 2,Winner\nA,C,1\nB,C,A\nB,C,0\nB,C,-1", settings="")
    assert said(answer) == [("plays", line) for line in (3, 4, 5)]


def test_mirrors_shared_piles_and_teams():
    answer = stats("Deck 1,Deck 2,Deck 3,Deck 4,Winner\nred,red,,,2\n,,,,4\nred,blue,red,blue,1 + 3")
    assert wins(answer) == {"Red Dawn": (1, 1), "Blue": (0, 1)}
    assert wins(answer, "seats") == {1: (1, 3), 2: (1, 3), 3: (1, 2), 4: (1, 2)}


def test_a_workbook_gives_each_sheet_that_is_a_log_and_names_the_cell():
    book = openpyxl.Workbook()
    book.active.append(["Ideas"])
    for title, row in (("May", [0.7, "red", "blue", 1, 30]), ("June", ["v0.7", "red", "green", 2, 50])):
        book.create_sheet(title).append(["Version", "Deck 1", "Deck 2", "Winner", "Minutes"])
        book[title].append(row)
    book.save(write("game/plays.xlsx", ""))
    answer = stats()
    assert [(one["name"], one["games"], one["minutes"]["median"]) for one in answer["versions"]] == [("0.7", 2, 40)]
    assert 'sheet "June", row 2, column C' in run("stats", "game").stderr
    assert len(answer["notes"]) == 1


@pytest.mark.parametrize(
    ("text", "minutes"),
    [("45", 45), ("12,5", 12.5), ("~45 Min.", 45), ("1h30", 90), ("1.5 hours", 90), ("1:15", 75), ("42:30", 42.5),
     ("0:45:00", 45), ("30-40", None), ("-5", None), ("", None)],
)  # fmt: skip
def test_playing_times(text, minutes):
    assert read_minutes(text) == minutes


def test_a_card_file_is_never_the_log():
    write("plays.csv", "Name,Deck 1,Deck 2,Winner\nLong pass,a,b,1")
    answer = json.loads(run("stats", "plays.csv", "--json").stdout)
    assert answer["cards"] == 1 and "decks" not in answer
    assert "decks" not in stats("Name,Deck 1,Deck 2,Winner\nImp,a,b,1", "cards: plays.csv")


def test_a_file_that_is_no_log_stops_stats_only_if_it_is_named_and_never_stops_a_kit():
    assert said(stats("a,b\n1,2")) == [("plays", None)]
    assert said(stats(None, "plays: missing.csv")) == [("plays", 2)]
    for name in ("other.csv", "../outside.csv"):
        write(f"{game(settings=f'plays: {name}')}/{name}", "a,b\n1,2")
        result = run("stats", "game")
        assert result.exit_code == 1 and ("Deck 1 and Winner" if name[0] != "." else "outside") in result.stderr
        assert not kitgen.check("game").problems


def test_a_score_names_the_winner():
    answer = stats("Deck 1,Deck 2,Result\nred,blue,2-1\nblue,red,0:1\nblue,red,1-1")
    assert (said(answer), answer["draws"], wins(answer)) == ([], 1, {"Red Dawn": (2, 3), "Blue": (0, 3)})


def test_a_log_with_no_winner_at_all_is_an_error():
    [problem] = stats("Deck 1,Score 1,Deck 2,Score 2,Winner\nred,9,blue,3,\nred,1,blue,3,")["problems"]
    assert (problem["level"], problem["message"]) == ("error", "no row names a winner")
