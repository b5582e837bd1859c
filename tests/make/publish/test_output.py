import errno
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

import kitgen
from tests.support import Pdf, built, game, numbered, run, snapshot, spawn, write

DIES = """
import os, sys
from kitgen.cli import main
left, replace = int(sys.argv[1]), os.replace
def replace_or_die(*paths):
    global left
    left -= not str(paths[1]).startswith(os.environ["KITGEN_CACHE_DIR"])
    if left < 0:
        os._exit(9)
    replace(*paths)
os.replace = replace_or_die
main(sys.argv[2:])
"""


@pytest.fixture
def earlier():
    kitgen.build(game())
    game(numbered(2))
    return snapshot("output")


def test_equal_input_gives_equal_bytes_in_any_process_and_folder():
    run("new", "a/game")
    run("new", "b/game")
    for folder, seed in (("a", "1"), ("b", "2")):
        spawn("build", "game", "--backs", "duplex", cwd=folder, env=os.environ | {"PYTHONHASHSEED": seed}, check=True)
    assert len(snapshot("a/output")) == 10
    assert snapshot("a/output") == snapshot("b/output")


def test_the_manifest_lists_every_copy():
    result = kitgen.build(game([{"name": "Imp", "copies": 2}]), only="cards", backs="duplex")
    manifest = json.loads((result.folder / "manifest.json").read_text())
    [file] = manifest["files"]
    assert (manifest["version"], manifest["game"], file["path"], file["pages"]) == (1, "game", "cards.pdf", 2)
    assert [(p["name"], p["side"], p["page"], p["box"][0]) for p in file["pieces"]] == [
        ("Imp", "front", 1, 10.5), ("Imp", "front", 1, 73.5), ("Imp", "back", 2, 136.5), ("Imp", "back", 2, 73.5)
    ]  # fmt: skip


def test_after_an_error_the_earlier_kit_stays_whole(earlier):
    game("- name: [")
    assert run("build", "game").exit_code == 1
    assert snapshot("output") == earlier


@pytest.mark.parametrize(
    ("trouble", "said", "status"),
    [
        (PermissionError(errno.EACCES, "Permission denied"), "PDF viewer", 1),
        (OSError(errno.ENOSPC, "No space left on device"), "free some space", 1),
        (KeyboardInterrupt(), "Stopped", 130),
    ],
)
@pytest.mark.parametrize("step", ["write_bytes", "replace"])
def test_trouble_while_writing_leaves_the_earlier_kit(earlier, monkeypatch, step, trouble, said, status):
    real = getattr(Path, step)

    def second_file_fails(path, other):
        if path.name == "1":
            raise trouble
        return real(path, other)

    monkeypatch.setattr(Path, step, second_file_fails)
    result = run("build", "game")
    assert (result.exit_code, said in result.stderr) == (status, True)
    assert snapshot("output") == earlier


def killed_after(renames):
    """Returns what a whole build would have written."""
    kitgen.build("game", "wanted")
    assert subprocess.run([sys.executable, "-c", DIES, str(renames), "build", "game"]).returncode == 9
    return snapshot("wanted/game")


@pytest.mark.parametrize("renames", range(7))
def test_a_killed_build_leaves_whole_files_and_the_next_command_a_whole_kit(earlier, renames):
    before = snapshot("output/game")
    wanted = killed_after(renames)
    assert snapshot("output/game").keys() == before.keys()
    assert all(data in (before[name], wanted[name]) for name, data in snapshot("output/game").items())
    assert run("printed", "game").exit_code == 0
    assert snapshot("output") == (snapshot("wanted") if renames else earlier)
    assert len(json.loads(Path("game/printed.json").read_text())["cards"]) == (2 if renames else 1)


def test_finishing_a_killed_build_keeps_a_file_that_was_changed_meanwhile(earlier):
    wanted = killed_after(1)
    write("output/game/kit.pdf", "annotated")
    assert "kit-kept-1.pdf" in run("printed", "game").stderr
    assert snapshot("output/game") == wanted | {"kit-kept-1.pdf": b"annotated"}


def test_files_saved_while_a_build_moves_its_own_are_all_there_afterwards(monkeypatch):
    kitgen.build(game(), ".")
    saved, replace = [], os.replace

    def save_and_replace(*paths):
        saved.append(write(f"game/art/{len(saved)}.txt", "mine"))
        replace(*paths)

    monkeypatch.setattr(os, "replace", save_and_replace)
    assert not kitgen.build(game(numbered(2)), ".").problems
    assert len(saved) > 5
    assert all(path.read_text() == "mine" for path in saved)


@pytest.mark.parametrize(
    ("command", "name", "kept"),
    [("build", "cards.pdf", "cards-kept-1.pdf"), ("export --to png --dpi 30", "png/cards.csv", "png/cards-kept-1.csv")],
)
def test_a_file_that_the_user_has_changed_is_kept_under_another_name(command, name, kept):
    run(*command.split(), game())
    first = snapshot("output/game")
    write(f"output/game/{name}", "my notes")
    result = run(*command.split(), "game")
    assert "warning: this file was changed" in result.stderr
    assert snapshot("output/game") == first | {kept: b"my notes"}
    assert "warning" not in run(*command.split(), "game").stderr


def test_a_changed_file_goes_back_to_its_name_when_the_build_fails(earlier, monkeypatch):
    write("output/game/cards.pdf", "my notes")
    before, replace = snapshot("output"), os.replace

    def kit_is_open(old, new):
        if Path(new).name == "kit.pdf":
            raise PermissionError(errno.EACCES, "Permission denied")
        replace(old, new)

    monkeypatch.setattr(os, "replace", kit_is_open)
    assert "kit.pdf" in run("build", "game").stderr
    assert snapshot("output") == before


@pytest.mark.parametrize("module", ["click", "yaml", "kitgen.draw.layout.arrange"])
def test_ctrl_c_while_it_starts_gives_no_traceback(module):
    script = f"""
import runpy, sys
class Interrupter:
    def find_spec(self, name, *_):
        if name == {module!r}:
            raise KeyboardInterrupt
sys.meta_path.insert(0, Interrupter())
runpy.run_module("kitgen", run_name="__main__")
"""
    result = subprocess.run([sys.executable, "-c", script, "build", game()], capture_output=True, text=True)
    assert (result.returncode, result.stderr.strip()[:8]) == (130, "Stopped.")


def test_a_killed_recording_leaves_the_earlier_record(earlier):
    run("printed", "game")
    record = Path("game/printed.json").read_bytes()
    kitgen.build("game")
    assert subprocess.run([sys.executable, "-c", DIES, "0", "printed", "game"]).returncode == 9
    assert Path("game/printed.json").read_bytes() == record


def test_builds_at_once_leave_one_whole_kit():
    game(numbered(60))
    command = [sys.executable, "-m", "kitgen", "build", "game", "--paper"]
    papers = ("a4", "letter", "a3")
    assert [build.wait() for build in [subprocess.Popen([*command, paper]) for paper in papers]] == [0, 0, 0]
    for paper in papers:
        kitgen.build("game", paper, paper=paper)
    assert snapshot("output") in [snapshot(paper) for paper in papers]


def test_a_drive_without_locks_still_takes_a_kit(monkeypatch):
    def refuse(*_):
        raise OSError(errno.ENOLCK, "No locks available")

    monkeypatch.setattr(pytest.importorskip("fcntl"), "flock", refuse)
    assert kitgen.build(game(), only="cards").files[0].path.is_file()


def test_only_its_own_files_are_removed():
    game(rules="Hello", reference="Hi")
    write("output/game/notes.txt", "mine")
    write("output/game/cards.pdf", "also mine")
    assert [problem.code for problem in kitgen.build("game").problems] == ["set-aside"]
    write("output/game/reference.pdf", "annotated")
    for name in ("rules.md", "reference.md"):
        Path("game", name).unlink()
    kitgen.build("game")
    files = snapshot("output/game")
    assert (files["notes.txt"], files["cards-kept-1.pdf"], files["reference.pdf"]) == (
        b"mine",
        b"also mine",
        b"annotated",
    )
    assert "rulebook.pdf" not in files


def test_only_leaves_the_other_parts_in_place_and_listed(earlier):
    assert len(built().pieces) == 2
    assert snapshot("output")["game/kit.pdf"] == earlier["game/kit.pdf"]
    assert Pdf("output/game/kit.pdf").pieces[0]["name"] == "Imp"


def test_another_source_of_the_same_name_is_warned_of(earlier):
    assert [problem.code for problem in kitgen.build(game(folder="other/game")).problems] == ["other-source"]


def test_an_illegal_deck_is_refused_or_forced_and_marked():
    game(numbered(2), "decks: [a.txt]\nformats: {f: {rules: {copies: {per: name, max: 4}}}}")
    write("game/a.txt", "3 Card 1\n2 Card 1\n1 Card 2\n1 Card 1\n")
    assert (run("build", "game").exit_code, Path("output").exists()) == (1, False)
    assert run("build", "game", "--force").exit_code == 0
    pdf = Pdf("output/game/cards.pdf")
    assert ["BREAKSARULE" in pdf.reads(piece) for piece in pdf.pieces] == [True] * 6 + [False]
    assert "Not legal" in Pdf("output/game/decklists.pdf").text()


def test_a_list_that_is_not_under_decks_is_judged_and_not_printed():
    game(numbered(1), "formats: {f: {rules: {size: {max: 4}}}}")
    write("game/decks/idea.txt", "4 Card 1")
    assert len(built().pieces) == 1
    write("game/decks/idea.txt", "5 Card 1")
    assert not kitgen.check("game").ok
