"""Slow work says what it is doing. The tests move the clock, and look when they choose."""

import io
import sys
from contextlib import contextmanager, nullcontext, suppress

import pytest

from kitgen import progress
from kitgen.cli import main, progress_line
from kitgen.cli.progress_line import ProgressLine
from kitgen.progress import Work, counting, doing, watched
from tests.support import write


class Screen(io.StringIO):
    is_terminal = True

    def isatty(self):
        return self.is_terminal

    @property
    def lines(self):
        """As they stand now, after all writing over."""
        lines = []
        for written in self.getvalue().split("\n"):
            line = ""
            for text in written.split("\r"):
                line = text + line[len(text) :]
            lines.append(line.rstrip())
        return lines


@pytest.fixture
def clock(monkeypatch):
    now = [0.0]
    monkeypatch.setattr(progress, "monotonic", lambda: now[0])
    return now


def test_the_line_comes_after_a_second_and_leaves_nothing_behind(clock, monkeypatch):
    monkeypatch.setattr(sys, "stderr", screen := Screen())
    monkeypatch.setattr(progress_line, "often", lambda look: nullcontext())
    line, seen = ProgressLine(), []
    with line.following(), doing("Reading"):
        for _ in counting("Dealing", range(3)):
            clock[0] += 0.6
            line.draw()
            seen += screen.lines
        line.draw()
        seen += screen.lines
    bars = [f"[{'#' * 8}{'-' * 16}] Dealing: 1 of 3", f"[{'#' * 16}{'-' * 8}] Dealing: 2 of 3"]
    assert [*seen, *screen.lines] == ["", *bars, "Reading...", ""]


def test_a_passing_step_does_not_hide_the_count_around_it(clock):
    with watched(work := Work()), doing("Dealing", 3):
        clock[0] += 5
        with doing("Judging"):
            assert str(work.slow_step) == "Dealing: 0 of 3"
            clock[0] += 0.5
            assert str(work.slow_step) == "Judging…"


def test_a_loop_that_an_error_has_left_is_not_shown(clock):
    with watched(work := Work()):
        with suppress(KeyError), doing("Reading"):
            next(loop := counting("Dealing", range(3)))
            raise KeyError
        clock[0] += 5
        assert work.slow_step is None
        with doing("Writing"):
            loop.close()
            assert str(work.slow_step) == "Writing…"


@pytest.mark.parametrize(("seconds", "is_terminal"), [(2, True), (0, True), (2, False)])
@pytest.mark.parametrize(
    ("command", "steps"),
    [
        ("build game", ["Reading the game...", "Laying out cards: 0 of 3", "Setting paragraphs", "Writing kit.pdf"]),
        ("deal game --count 2", ["Dealing: 0 of 2"]),
        ("stats game --json", ["Working out the figures..."]),
    ],
)
def test_only_slow_commands_at_a_terminal_show_their_steps(clock, monkeypatch, command, steps, seconds, is_terminal):
    write("game/game.yaml", "title: Test\nformats: {duel: {sections: {main: {exactly: 2}}}}")
    write("game/cards.yaml", "[{name: Imp}, {name: Orc}, {name: Elf}]")
    write("game/rules.md", "# Rules\n\nDraw.\n\nPlay.")
    looks, screen, out = [], Screen(), io.StringIO()
    screen.is_terminal = is_terminal

    class Steps(list):
        def append(self, step):
            super().append(step)
            clock[0] += seconds
            for look in looks:
                look()

    monkeypatch.setattr(Work, "restart", lambda work: vars(work).update(since=clock[0], steps=Steps()))
    monkeypatch.setattr(progress_line, "often", contextmanager(lambda look: (yield looks.append(look))))
    monkeypatch.setattr(sys, "stderr", screen)
    monkeypatch.setattr(sys, "stdout", out)
    main(command.split(), standalone_mode=False)
    assert [step for step in steps if step in screen.getvalue()] == (steps if seconds and is_terminal else [])
    assert (screen.lines, "\r" in out.getvalue()) == ([""], False)
