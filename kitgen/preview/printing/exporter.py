"""Runs an export in a process of its own, so that the page goes on drawing, and keeps its files for the download."""

import json
import mmap
import os
import pickle
import subprocess
import sys
import threading
import weakref
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import click

from kitgen.commands.keywords import LoadKeywords
from kitgen.diagnostics import KitgenError, Problem, misuse
from kitgen.make.publish.output import is_bundled
from kitgen.preview.exchange import Request
from kitgen.preview.live import Live, State
from kitgen.preview.printing.export_offer import read_request, stays
from kitgen.preview.snapshot.choices import read_choices
from kitgen.preview.snapshot.messages import message

# Those of `kitgen export`. What is set for the printer at home has no part in an export.
_OPTIONS = (*LoadKeywords.__annotations__, "decks", "where", "card_size", "ink_saver", "force")
_BROKE_OFF = Problem("error", "export", "the export broke off", None, "try a lower resolution, or fewer decks")


def _end(process: subprocess.Popen[bytes]) -> None:
    """It must have stopped writing before its scratch folder is removed."""
    process.kill()
    process.wait()


class _Export:
    """`news` is the last that the process has told. Its scratch folder goes when this does."""

    def __init__(self, live: Live, asked: Request) -> None:
        snapshot = live.snapshot
        if snapshot.stale or not snapshot.offer:
            raise KitgenError(*snapshot.result.problems)
        request, source = read_request(asked), snapshot.watched.source
        given = live.options | read_choices(asked.query, snapshot.offer)
        self.to, self.generation = request.to, live.generation
        self.news: dict[str, Any] = {"step": "Reading the game"}
        self._scratch = TemporaryDirectory(prefix="kitgen-", ignore_cleanup_errors=True)
        scratch, home = Path(self._scratch.name), live.home if is_bundled(source) else source.parent
        options = {name: given[name] for name in _OPTIONS if name in given}
        order = (source, options, request, home / "output" if stays(self.to) else scratch, scratch)
        # With -P, no file in the current folder, which may be a stranger's game, is taken for a module.
        self.process = subprocess.Popen(
            [sys.executable, "-P", "-m", f"{__package__}.export_worker"], stdin=subprocess.PIPE, stdout=subprocess.PIPE,
            env=os.environ | {"PYTHONPATH": os.pathsep.join(filter(None, sys.path))},
        )  # fmt: skip
        self.stop = weakref.finalize(self, _end, self.process)  # Which is also called when the preview ends.
        threading.Thread(target=self._follow, args=(pickle.dumps(order),), daemon=True).start()

    def _follow(self, order: bytes) -> None:
        with suppress(OSError, ValueError), self.process as process:
            assert process.stdin and process.stdout
            process.stdin.write(order)
            process.stdin.close()
            for line in process.stdout:
                self.news = json.loads(line)
        if "step" in self.news:
            self.news = {"problems": [message(_BROKE_OFF)]}


class Exporter:
    """Only the last export is kept."""

    def __init__(self, live: Live) -> None:
        self.live = live
        self._last: _Export | None = None
        self._starting = threading.Lock()

    def start(self, asked: Request) -> State:
        self.live.catch_up()
        with self._starting:
            self.stop()
            self._last = _Export(self.live, asked)
        return self.status()

    def stop(self) -> State:
        """An output folder is never left half written."""
        last, self._last = self._last, None
        if last:
            last.stop()
        return {}

    def status(self) -> State:
        """While it runs there is a `step`, and afterwards `problems`, and a `download` if it went well."""
        if not (last := self._last):
            return {}
        news: dict[str, Any] = last.news | {"to": last.to, "generation": last.generation}
        if "download" in news:
            path, news["folder"] = Path(news["download"]), stays(last.to) and news["folder"]
            news["download"] = path.name
            with suppress(OSError):
                news["bytes"] = path.stat().st_size
        return news

    def download(self) -> mmap.mmap:
        """It may be larger than the memory."""
        with suppress(OSError), self._made("download").open("rb") as file:
            return mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
        raise misuse("the export's file is gone", "export again")

    def show_folder(self) -> State:
        click.launch(str(self._made("folder")))
        return {}

    def _made(self, name: str) -> Path:
        if not (self._last and name in self._last.news):
            raise misuse("this export is out of date", "export again")
        return Path(self._last.news[name])
