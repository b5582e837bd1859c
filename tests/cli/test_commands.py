import json
import os
import subprocess
import sys
from pathlib import Path

import jsonschema
import pytest
import yaml

import kitgen
from kitgen.cli import main
from tests.support import ROOT, Pdf, built, game, numbered, run, snapshot, spawn, write


@pytest.mark.parametrize(
    ("command", "said"),
    [
        ("build etraclro", 'did you mean "etraclor"?'),
        ("build gone.csv", "gone.csv"),
        ("build", "no game.yaml"),
        ("validate game gone.txt", "gone.txt"),
        ("validate game --format nope", "no format"),
        ("build game --paper a44", '"a4"'),
        ("build game --offset 1", "two numbers"),
        ("preview game --paper a44", '"a4"'),
        ("build game --only crads", "crads"),
        ("printed game", "no build"),
        ("build game --column name", "ROLE=HEADER"),
        ("export game --to tts --preset gamecrafter", "--preset"),
    ],
)
def test_wrong_usage_and_missing_files_exit_2(command, said):
    game()
    result = run(*command.split())
    assert (result.exit_code, result.stdout, said in result.stderr) == (2, "", True)


def test_a_byte_order_mark_is_no_error_and_a_fatal_error_never_exits_0():
    write("a.yaml", "\ufeff- name: Imp".encode())
    write("b.yaml", "\ufeff- name: [".encode())
    assert [spawn("build", name, "--only", "cards").returncode for name in ("a.yaml", "b.yaml", "c.yaml")] == [0, 1, 2]
    assert "Imp" in Pdf("output/a/cards.pdf").text()


def test_warnings_pass_unless_strict_and_check_writes_nothing():
    game([{"name": "Imp", "art": "nope.png"}], layouts={"card": {"image": "{{ card.art }}"}})
    assert [run("check", "game", *more).exit_code for more in ((), ("--strict",))] == [0, 1]
    assert run("build", "game", "--strict").exit_code == 1
    assert not Path("output").exists()
    answer = json.loads(run("check", "game", "--json").stdout)
    expected = {"level": "warning", "code": "missing-art", "line": 4, "card": "Imp"}
    assert (answer["version"], expected.items() <= answer["problems"][0].items()) == (1, True)


def test_a_build_says_what_it_wrote_and_what_to_print_first(monkeypatch):
    monkeypatch.chdir(game(numbered(200)))
    result = run("build", "-o", "out")
    assert all(part in result.stdout for part in ("cards.pdf      23 pages, 200 cards", "Print kit.pdf first"))
    assert result.stderr == "", "no progress bar in a pipe"
    assert json.loads(run("build", "--json").stdout)["builds"][0]["files"][0]["pages"] == 23


def test_an_existing_path_wins_over_a_bundled_name():
    assert kitgen.load(game(folder="etraclor")).title == "Test"


@pytest.mark.skipif(os.name == "nt", reason="needs a pseudo-terminal")
@pytest.mark.parametrize("no_color", ["", "1"])
def test_a_terminal_gets_colour_unless_no_color(no_color):
    game(numbered(2, art="nope.png"), layouts={"card": {"image": "{{ card.art }}"}})
    ours, theirs = os.openpty()
    command = [sys.executable, "-m", "kitgen", "check", "game", "--only", "cards"]
    with subprocess.Popen(command, stderr=theirs, env=os.environ | {"NO_COLOR": no_color}):
        shown = b""
        while b"hint" not in shown:
            shown += os.read(ours, 4096)
    assert (b"\x1b[33m" in shown) == (not no_color)


def test_output_survives_a_console_that_is_not_utf_8():
    game([{"name": "Żółć 中", "copies": "many"}, {"name": "Żółć 中"}])
    result = spawn("check", "game", env=os.environ | {"PYTHONIOENCODING": "cp437"})
    assert (result.returncode, b"\\u4e2d" in result.stderr, b"Traceback" in result.stderr) == (1, True, False)


@pytest.mark.parametrize("command", ["--help", "validate etraclor"])
def test_help_and_validate_import_no_reportlab(command):
    result = subprocess.run([sys.executable, "-X", "importtime", "-m", "kitgen", *command.split()], capture_output=True)
    assert (result.returncode, b"kitgen.cli" in result.stderr, b"reportlab" in result.stderr) == (0, True, False)


def test_version_help_list_icons_and_completion():
    assert run("--version").stdout == f"kitgen {kitgen.__version__}\n"
    assert all("Example" in run(name, "--help").stdout for name in main.commands.keys() - {"list"})
    assert len(json.loads(run("list", "--json").stdout)["games"]) == len(run("list").stdout.splitlines()) == 5
    assert run("icons", "sword").stdout.startswith("sword\n")
    assert "_KITGEN_COMPLETE" in run("completion", "zsh").stdout
    asking = {"_KITGEN_COMPLETE": "bash_complete", "COMP_WORDS": "kitgen build etr", "COMP_CWORD": "2"}
    assert spawn(env=os.environ | asking).stdout.strip() == b"plain,etraclor"


def test_calibrate_prints_a_test_page_and_saves_defaults_that_options_override():
    assert run("calibrate", "--paper", "letter").exit_code == run("calibrate", "--offset", "1,0").exit_code == 0
    page = Pdf("output/calibration.pdf")
    assert (len(page), page.size(1), "short edge" in page.text(2)) == (2, (215.9, 279.4), True)
    assert json.loads(Path("settings/printer.json").read_text()) == {"version": 1, "paper": "letter", "offset": "1,0"}
    for options, width in (((), 215.9), (("--paper", "a4"), 210)):
        run("build", game(), "--backs", "duplex", *options)
        front, back = (piece["box"][0] for piece in Pdf("output/game/cards.pdf").pieces)
        assert back == pytest.approx(width - front - 63 + 1)
    write("settings/printer.json", "{")
    assert "--reset" in run("build", "game").stderr
    assert run("calibrate", "--reset").exit_code == run("build", "game").exit_code == 0


def test_a_new_game_builds_clean_and_nothing_is_overwritten():
    assert run("new", "my-game").exit_code == 0
    assert not kitgen.build("my-game", strict=True).problems
    assert kitgen.load("my-game").title == "My Game"
    write("taken/rules.md", "mine")
    assert (run("new", "taken").exit_code, snapshot("taken")) == (2, {"rules.md": b"mine"})


def test_a_copy_of_a_bundled_game_prints_the_same_cards():
    run("new", "mine", "--from", "etraclor")
    assert built("mine").pieces == built("etraclor").pieces


def test_a_game_around_a_spreadsheet_keeps_its_options_art_and_record():
    write("old/my list.csv", "Label,Notes,Art\nImp,x,art/a.svg\n")
    write("old/art/a.svg", '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>')
    write("old/my list.printed.json", {"version": 1, "cards": []})
    assert run("new", "mine", "--cards", "old/my list.csv", "--column", "name=Label", "--skip", "Notes").exit_code == 0
    assert [piece["name"] for piece in built("mine").pieces] == ["Imp"]
    assert "notes" not in kitgen.load("mine").cards[0].fields
    assert Path("mine/printed.json").exists()


@pytest.mark.parametrize("kind", ["game", "layouts"])
def test_the_schema_accepts_every_shipped_file_and_refuses_a_typo(kind):
    run("new", "mine")
    schema = json.loads(run("schema", kind).stdout)
    line = Path(f"mine/{kind}.yaml").read_text("utf-8").partition("\n")[0]
    assert json.loads(Path("mine", line.partition("$schema=")[2]).read_text()) == schema
    games = [kitgen.load(folder) for folder in (*ROOT.glob("card_data/*/"), "mine")]
    layouts = [*ROOT.glob("templates/layouts/*"), *(path for one in games for path in one.layout_files)]
    validator = jsonschema.Draft7Validator(schema)
    for path in layouts if kind == "layouts" else [one.source for one in games]:
        validator.validate(yaml.safe_load(path.read_text("utf-8")))
    assert not validator.is_valid(
        {"title": "x", "colour": "red"} if kind == "game" else {"a": {"row": [{"txet": "x"}]}}
    )
