"""The game file's `backs` is the default wherever backs are printed, and the option wins over it."""

from pathlib import Path

import pytest

import kitgen
from kitgen.preview.printing.job import make_job
from kitgen.preview.snapshot.choices import offer, read_choices
from tests.support import game, run, write

CARDS = [{"name": "Imp"}]


@pytest.mark.parametrize(("given", "pages"), [(None, 2), ("none", 1), ("fold", 1)])
def test_the_option_wins(given, pages):
    result = kitgen.build(game(CARDS, "backs: duplex"), only=["cards"], backs=given)
    assert (result.files[0].pages, result.backs) == (pages, given or "duplex")


def test_the_advice_follows_the_game():
    path = game(CARDS, "backs: duplex")
    assert "two-sided" in run("build", str(path), "--only", "cards").output
    assert "one-sided" in run("build", str(path), "--only", "cards", "--backs", "none").output


def test_the_print_panel_starts_with_it():
    path = Path(game(CARDS, "backs: duplex"))
    offered = offer(make_job(path, {"only": ["cards"]}).flight.parts.plan, ["cards"])
    assert offered["start"]["backs"] == "duplex"
    assert len(make_job(path, read_choices({"only": ["cards"], "backs": ["none"]}, offered)).sizes("cards")) == 1


def test_new_writes_it_and_check_reads_it():
    write("flash.csv", "Name,Text,Back\nOne,What is red?,A ripe tomato is\n")
    assert run("new", "mine", "--cards", "flash.csv", "--backs", "fold").exit_code == 0
    assert not kitgen.check("mine", only=["cards"]).problems
    run("new", "copy", "--from", "mine", "--backs", "duplex")
    run("new", "starter", "--backs", "duplex")
    assert [kitgen.load(name).backs for name in ("mine", "copy", "starter")] == ["fold", "duplex", "duplex"]


def test_a_wrong_value_is_an_error():
    [problem] = kitgen.check(game(CARDS, "backs: duplx")).problems
    assert problem.level == "error" and "duplex" in problem.hint
