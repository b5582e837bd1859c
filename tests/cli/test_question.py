"""At a terminal, kitgen shows its proposal and asks once."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import kitgen
from kitgen.cli import question
from tests.read.proposal.test_cases import CASES
from tests.support import Pdf, built, run, snapshot


@pytest.fixture(autouse=True)
def marsh(own_folder):
    shutil.copy(CASES / "marsh.xlsx", ".")


@pytest.fixture
def terminal(monkeypatch):
    monkeypatch.setattr(question, "is_terminal", lambda: True)


@pytest.mark.skipif(os.name == "nt", reason="Windows has no pseudo-terminals")
def test_one_yes_at_a_real_terminal_prints_and_is_never_asked_for_again():
    def build(typed):
        ours, theirs = os.openpty()
        os.write(ours, typed)
        command = [sys.executable, "-m", "kitgen", "build", "marsh.xlsx", "--only", "cards"]
        status = subprocess.run(command, stdin=theirs, stdout=theirs, stderr=theirs, timeout=120).returncode
        said = os.read(ours, 1 << 16).decode()
        for end in (ours, theirs):
            os.close(end)
        return status, said

    status, said = build(b"y\n")
    assert (status, said.count("Use this"), "15 cards and 19 tokens in all" in said) == (0, 1, True)
    assert len(Pdf("output/marsh/cards.pdf").fronts) == 15
    assert len(built("marsh.xlsx", "tokens").fronts) == 19
    status, said = build(b"")
    assert (status, "Use this" in said) == (0, False)


def test_the_table_shows_what_is_printed_and_left_out(terminal):
    lines = [" ".join(line.split()) for line in run("build", "marsh.xlsx", input="n\n").stderr.splitlines()]
    assert 'Creatures 9 "Ember Fox", "Ash Golem", … Notes' in lines
    assert {"Ideas - the whole sheet", "15 cards and 19 tokens in all.", 'It takes "Faction" for the colour.'} <= set(
        lines
    )


@pytest.mark.parametrize("typed", ["n\n", "perhaps\nNo\n", ""])
def test_no_writes_nothing(terminal, typed):
    assert run("build", "marsh.xlsx", input=typed).exit_code == 1
    assert list(snapshot(".")) == ["marsh.xlsx"]


@pytest.mark.parametrize("command", ["check marsh.xlsx", "build marsh.xlsx --json", "build marsh.xlsx --yes"])
def test_check_json_and_yes_never_ask_or_save(terminal, command):
    result = run(*command.split(), input="y\n")
    assert (result.exit_code, "Use this" in result.output) == (int("--yes" not in command), False)
    assert ("used the proposal" in result.output, Path("marsh.game.yaml").exists()) == ("--yes" in command, False)


@pytest.mark.parametrize("command", ["validate", "stats", "export --to png --dpi 30"])
def test_other_commands_ask_too(terminal, command):
    name, *options = command.split()
    assert run(name, "marsh.xlsx", *options, input="yes\n").exit_code == 0
    assert kitgen.check("marsh.xlsx", only="cards").ok


@pytest.mark.parametrize(("options", "typed"), [(["--yes"], ""), ([], "\n")])
def test_a_new_game_keeps_the_answer(terminal, options, typed):
    assert run("new", "mine", "--cards", "marsh.xlsx", *options, input=typed).exit_code == 0
    assert not Path("marsh.game.yaml").exists()
    assert kitgen.build("mine", only="cards").files[0].pieces == 15


def test_review_opens_the_preview(terminal, monkeypatch):
    opened = []

    def stop(server, at_rest):
        opened.append(server.live.snapshot.proposal.copies)
        raise KeyboardInterrupt

    monkeypatch.setattr("webbrowser.open", opened.append)
    monkeypatch.setattr("kitgen.preview.server.Preview.watch", stop)
    monkeypatch.setattr("sys.setswitchinterval", lambda seconds: None)
    monkeypatch.setattr("gc.set_threshold", lambda *counts: None)
    assert run("build", "marsh.xlsx", "--paper", "letter", input="r\n").exit_code == 1
    assert (opened[0].startswith("http://127.0.0.1:"), opened[1]) == (True, 15)
