"""A log may name people, roles and scores, and games that all won or lost."""

import json

import pytest

import kitgen
from tests.game.stats.test_log import DECKS, said, stats, wins
from tests.support import built, game, run, write

RIVALS = """Version,Player 1,Role 1,Score 1,Player 2,Role 2,Score 2,Player 3,Role 3,Score 3,Winner,Notes
1,Ann,Scout,30,Bo,Medic,20,,,,Ann,Scout is *fast* <b>
1,Bo,scout,12,ann,Medic,15,Cy,Cook,-3,Medic,
2,Cy,Cook,40,Ann,Scout,10,Bo,Medic,25,1,{gold} ran out
"""
TOGETHER = (
    "Role 1,Role 2,Role 3,Score,Winner\nScout,Medic,,9,all\nScout,Medic,Cook,2,none\nScout,,,4,None\nCook,Cook,,7,ALL"
)


@pytest.mark.parametrize(
    "log",
    [
        RIVALS,
        "P1,Faction,Points,P2,Faction,Points,P3,Faction,Points,Winner\nAnn,Scout,30,Bo,Medic,20,,,,1\n"
        "Bo,Scout,12,Ann,Medic,15,Cy,Cook,-3,Ann (Medic)\nCy,Cook,40,Ann,Scout,10,Bo,Medic,25,cy",
        "Game,Player,Role,Score,Won\n1,Ann,Scout,30,1\n1,Bo,Medic,20,0\n2,Bo,Scout,12,\n,Ann,Medic,15,x\n,Cy,Cook,-3,\n"
        "3,Cy,Cook,40,yes\n3,Ann,Scout,10,no\n3,Bo,Medic,25,no",
    ],
)
def test_people_who_play_roles_are_no_decks(log):
    answer = stats(log)
    assert (said(answer), answer["games"], answer["decks"], answer["pairings"]) == ([], 3, [], [])
    assert wins(answer, "roles") == {"Scout": (1, 3), "Medic": (1, 3), "Cook": (1, 2)}
    assert wins(answer, "people") == {"Ann": (2, 3), "Bo": (0, 3), "Cy": (1, 2)}
    scores = answer["scores"]
    assert [scores[key] for key in ("count", "min", "median", "max")] == [8, -3, 17.5, 40]
    assert (scores["winning"]["median"], scores["lead"]["min"], scores["lead"]["max"]) == (30, 3, 15)
    assert [(one["players"], one["games"]) for one in answer["players"]] == [(2, 1), (3, 2)]


def test_player_columns_are_people_only_beside_others():
    alone = stats("Player 1,Player 2,Winner\nred,blue,1")
    assert (wins(alone), alone["people"]) == ({"Red Dawn": (1, 1), "Blue": (0, 1)}, [])
    beside = stats("Player 1,Faction 1,Player 2,Faction 2,Winner\nAnn,red,Bo,blue,Ann")
    assert (wins(beside), wins(beside, "people"), beside["roles"]) == (wins(alone), {"Ann": (1, 1), "Bo": (0, 1)}, [])
    assert stats("Seat 1,Seat 2,Winner\nAnn,Bo,1")["decks"] == []


def test_games_that_all_won_or_lost_are_compared_with_each_other():
    answer = stats(TOGETHER)
    assert (said(answer), answer["all_won"], answer["all_lost"], answer["draws"], answer["seats"]) == ([], 2, 2, 0, [])
    assert wins(answer, "roles") == {"Scout": (1, 3), "Medic": (1, 2), "Cook": (1, 2)}
    assert [one["even"] for one in answer["roles"]] == pytest.approx([1 / 2, 1 / 2, 1 / 3])
    assert [(one["players"], one["won"]["wins"], one["games"]) for one in answer["players"]] == [
        (1, 0, 1), (2, 2, 2), (3, 0, 1),
    ]  # fmt: skip
    assert (answer["scores"]["count"], answer["scores"]["winning"]["mean"]) == (4, 8)


def test_a_log_may_only_count_or_list_its_players():
    counted = stats("Players,Result\n2,won\n2,lost\n4,Loss")
    assert [(one["players"], one["won"]["wins"], one["games"]) for one in counted["players"]] == [(2, 1, 2), (4, 0, 1)]
    assert wins(stats('Players,Winner\n"Ann, Bo",Bo\nAnn & Cy,Ann'), "people") == {
        "Ann": (1, 2), "Bo": (1, 1), "Cy": (0, 1),
    }  # fmt: skip


def test_a_role_wins_for_all_who_had_it():
    answer = stats("Player 1,Role 1,Player 2,Role 2,Player 3,Role 3,Winner\nAnn,Spy,Bo,Guard,Cy,Spy,Spy")
    assert wins(answer, "people") == {"Ann": (1, 1), "Cy": (1, 1), "Bo": (0, 1)}


def test_a_long_chart_keeps_what_shows_something_and_a_shared_win_makes_no_team():
    rows = [f"Good {n},Poor,1" for n in range(30)]
    assert stats("\n".join(["Role 1,Role 2,Winner", *rows, "A,B,all"]))["players"][0]["won"] is None
    assert "Poor 0 of 30" in built(part="report").text()


def test_a_row_of_totals_is_no_game_and_a_first_player_no_seat():
    answer = stats("Date,First player,Player 1,Score 1,Player 2,Score 2,Winner\n,Bo,Ann,3,Bo,1,Ann\nTotal,,,3,,1,")
    assert (answer["games"], wins(answer, "seats"), said(answer)) == (1, {1: (0, 1), 2: (1, 1)}, [])


def test_none_is_a_draw_where_decks_beat_each_other():
    assert stats("Deck 1,Deck 2,Winner\nred,blue,1\nred,blue,none")["draws"] == 1


def test_scores_alone_name_no_winner():
    answer = stats('Score 1,Score 2\n"1,500",900\n7,many')
    assert (said(answer), answer["seats"], answer["draws"], answer["scores"]["max"]) == ([("plays", 3)], [], 0, 1500)
    assert "no win rates, because the log does not say who won" in built(part="report", force=True).text()


@pytest.mark.parametrize(
    ("log", "line"),
    [("Role 1,Role 2,Winner\nScout,Medic,Cook", 2), ("Role 1,Role 2,Result\nScout,Medic,won", 2),
     ("Game,Player,Won\n1,Ann,1\n1,Bo,0\n1,Ann,0", 4), ("Game,Player,Won\n1,Ann,1\n1,Bo,2", 3)],
)  # fmt: skip
def test_no_winner_is_guessed(log, line):
    answer = stats(log, DECKS + "plays: games.csv", "games.csv")
    assert said(answer) == [("plays", line)] and "roles" not in answer


@pytest.mark.parametrize(("options", "name"), [({}, "Red Dawn 2 of 2"), ({"lang": "de"}, "Morgenrot 2 von 2")])
def test_a_decks_name_in_any_edition_is_that_deck(options, name):
    log = "Deck 1,Deck 2,Winner\nRed Dawn,blue,Morgenrot\nAube,blue,1"
    stats(log, "decks: [{file: red.txt, name: Red Dawn, name (de): Morgenrot, name (fr): Aube}, blue.txt]")
    write("game/cards.yaml", "- {name: Imp, name (de): Kobold}")
    assert name in built(part="report", force=True, **options).text()


def test_the_report_has_roles_scores_and_notes_as_typed_and_says_what_it_lacks():
    assert [one["play_notes"] for one in stats(RIVALS)["versions"]] == [["Scout is *fast* <b>"], ["{gold} ran out"]]
    text = built(part="report").text()
    for words in ("Cook 1 of 2 50%", "3 players, Seat 2 1 of 2", "Winning scores ×3 30 (15–40)",
                  "Version 2 {gold} ran out Version 1 Scout is *fast* <b>", "log the minutes",
                  "no card has a number as its cost"):  # fmt: skip
        assert words in text
    assert "Wins by deck" not in text and "Wins by role" in text


def test_the_best_value_is_shown_where_no_card_is_an_outlier():
    cards = [{"name": f"Unit {n}", "cost": n, "attack": 2 * n + (n == 4) - (n == 5)} for n in range(1, 9)]
    answer = json.loads(run("stats", game(cards), "--json").stdout)
    assert (answer["outliers"], answer["best"][0]["name"]) == ([], "Unit 4")
    assert "Unit 4 4 Attack: 9" in built(part="report").text() and kitgen.check("game").ok


def test_a_role_that_is_misspelt_once_is_an_error_at_its_cell():
    write(f"{game()}/plays.csv", "Role 1,Role 2,Winner\nScout,Medic,1\nScout,Medic,1\nScuot,Medic,2")
    result = run("stats", "game")
    assert (result.exit_code, 'plays.csv:4:1: error: no other game has the role "Scuot"' in result.stderr) == (1, True)
