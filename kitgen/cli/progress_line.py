"""The line at a terminal that says what slow work is doing."""

import shutil
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager

import click

from kitgen.progress import Work, often, watched

_BAR = 24


class ProgressLine:
    def __init__(self) -> None:
        self._work, self._lock, self._shown = Work(), threading.Lock(), ""

    @contextmanager
    def following(self) -> Iterator[None]:
        if not (sys.stderr and sys.stderr.isatty()):
            yield
            return
        self._work.restart()
        try:
            with watched(self._work), often(self.draw):
                yield
        finally:
            self.clear()

    def draw(self) -> None:
        with self._lock:
            if step := self._work.slow_step:
                bar = f"[{'#' * (_BAR * step.done // step.total):-<{_BAR}}] " if step.total > 1 else ""
                # A line that wraps cannot be written over, and some consoles spell the last sign with three.
                self._show(f"{bar}{step}".replace("…", "...")[: shutil.get_terminal_size().columns - 1])

    def clear(self) -> None:
        """Makes way for what a command says. Whatever follows that is new work."""
        with self._lock:
            self._work.restart()
            self._show("")

    def _show(self, text: str) -> None:
        if text != self._shown:
            click.echo(f"\r{text:<{len(self._shown)}}\r", nl=False, err=True)
            self._shown = text
