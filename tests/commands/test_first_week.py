"""What a designer tries first, with their own art and costs, works or says why it does not."""

import json

import pytest
from PIL import Image

import kitgen
from tests.support import run, write


def make(cards, settings="", layout=None, pictures=()):
    write("game/cards.csv", cards)
    write("game/game.yaml", f"title: Pond\ncards: {{file: cards.csv, rows: {{lone: print}}}}\n{settings}")
    if layout:
        write("game/layouts.yaml", f"card:\n  column:\n    - {layout}\n")
    for name, side in pictures:
        Image.new("RGB", (side, side), "red").save(f"game/{name}")


def stats():
    return json.loads(run("stats", "game", "--json").stdout)


def test_the_parts_of_a_translated_cell_find_their_pictures():
    layout = """{for: {s: "{{ card.skills | split(',') }}"}, image: "{{ s }}.png"}"""
    cards = 'Name,Skills,Skills (de)\nFrog,"Swim, Jump","Schwimmen, Springen"'
    make(cards, layout=layout, pictures=[("Swim.png", 600), ("Jump.png", 600)])
    assert not kitgen.check("game", lang="de").problems


def test_warnings_about_pictures_say_which_file_is_meant():
    cards = "Name,Look\nFrog,Old Frog\nNewt,\nToad,tiny"
    make(cards, layout='{image: "{{ card.look }}.png"}', pictures=[("old_frog.jpg", 600), ("tiny.png", 20)])
    found = {problem.card: problem for problem in kitgen.check("game").problems}
    assert found["Frog"].hint == 'did you mean "old_frog.jpg"?'
    assert "blank" in found["Newt"].hint
    assert found["Toad"].message.startswith('the image "tiny.png"')


def test_stats_tell_of_costs_that_they_leave_out():
    make("Name,Cost\nA,free\nB,1 blood\nC,2 bones\nD,1 bone\nE,1 blood + 2 bones\nF,")
    answer = stats()
    assert [step["cards"] for step in answer["curve"]] == [1, 1, 1]
    unread, mixed = (note["message"] for note in answer["notes"] if note["code"] == "unclear-number")
    assert "1 card whose cost" in unread and '"B" with "1 blood"' in mixed


@pytest.mark.parametrize(("time", "median"), [("30 min", 30), ("0:45", 45), ("19:30", None), ("3 pm", None)])
def test_a_column_called_time_is_the_length_of_a_game_unless_it_is_the_clock(time, median):
    make("Name\nFrog")
    write("game/plays.csv", f"Deck 1,Deck 2,Winner,Time\n,,1,{time}")
    assert (stats()["minutes"] or {}).get("median") == median


def test_one_command_prints_all_the_boosters():
    make("Name\nFrog\nNewt", "formats: {booster: {sections: {main: {exactly: 2}}}}")
    command = run("deal", "game", "--count", "3").stdout.partition("To print them all: kitgen ")[2]
    assert "6 cards" in run(*command.split(), "--only", "cards").stdout


def test_a_deck_may_be_listed_by_its_short_name():
    make("Name\nFrog", "decks: [green]")
    write("game/decks/green.txt", "2 Frog")
    assert [deck.stem for deck in kitgen.load("game").decks] == ["green"]
