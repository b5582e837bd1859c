"""Weeks on the page, and then `kitgen printed` out of habit."""

import os
from pathlib import Path

from kitgen.preview.printing.job import make_job
from kitgen.preview.printing.opened import OpenedPdfs
from tests.support import game, run


def week(text):
    return game([{"name": "Imp", "text": text}])


def first_week():
    run("build", week("Draw 1."), "--only", "cards")
    assert "already" not in run("printed", "game").output
    os.utime("output/game/.kitgen/last-build.json", (1e9, 1e9))


def test_it_says_that_it_has_recorded_nothing_new():
    first_week()
    week("Draw 2.")
    result = run("printed", "game")
    assert result.exit_code == 0
    assert "recorded already" in result.output and "I have printed these" in result.output


def test_an_old_build_does_not_undo_a_later_print():
    run("build", week("Draw 1."), "--only", "cards", "--only", "box")
    job, opened = make_job(Path(week("Draw 2."), "game.yaml"), {"only": ("cards",)}), OpenedPdfs(Path("game/game.yaml"))
    opened.add(job, "cards", job.printed("cards"))
    opened.record(opened.rows()[0]["name"])
    assert "this build is older than the last recorded print" in run("printed", "game").output
    assert "Nothing has changed" in run("build", "game", "--changed").output


def test_a_new_build_is_recorded_without_a_warning():
    first_week()
    run("build", week("Draw 2."), "--changed")
    assert "this build" not in run("printed", "game").output
