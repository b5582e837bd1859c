"""The process that makes one export. It reads its order, and writes a line of JSON for each piece of news."""

import gc
import json
import pickle
import sys
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from time import monotonic
from typing import TypeVar
from zipfile import ZipFile

from kitgen.commands.export import ExportResult, Request, export_game
from kitgen.diagnostics import KitgenError
from kitgen.make.kit.options import read_options
from kitgen.make.kit.source import read_source
from kitgen.preview.snapshot.messages import message
from kitgen.read.source.safe_write import writing

T = TypeVar("T")
_NEWS_SECONDS = 0.1


def _tell(**news: object) -> None:
    print(json.dumps(news), flush=True)


def _progress(label: str, items: Sequence[T]) -> Iterator[T]:
    told = 0.0
    for done, item in enumerate(items):
        if monotonic() > told + _NEWS_SECONDS:
            told = monotonic()
            _tell(step=label, done=done, total=len(items))
        yield item


def _download(result: ExportResult, scratch: Path) -> Path:
    """Pictures and PDFs are compressed already, so they are only stored."""
    if len(result.files) == 1:
        return result.files[0].path
    path = scratch / f"{result.folder.parent.name}-{result.folder.name}.zip"
    with writing(path), ZipFile(path, "w", strict_timestamps=False) as archive:
        for file in _progress("Packing the files", result.files):
            archive.write(file.path, file.path.relative_to(result.folder))
    return path


def _export(game: Path, options: dict[str, object], request: Request, directory: Path, scratch: Path) -> None:
    try:
        chosen = read_options(options | {"progress": _progress})
        result = export_game(read_source(game, options), chosen, request, directory)
        # How the files were read is on the page already.
        notes = [note for note in result.notes if not note.place]
        _tell(
            problems=[message(problem) for problem in (*result.problems, *notes)], advice=result.advice,
            folder=str(result.folder.resolve()), download=str(_download(result, scratch)), files=len(result.files),
        )  # fmt: skip
    except KitgenError as error:
        _tell(problems=[message(problem) for problem in error.problems if problem.level == "error"])


if __name__ == "__main__":
    gc.disable()
    with suppress(KeyboardInterrupt, BrokenPipeError):  # The preview has stopped.
        _export(*pickle.load(sys.stdin.buffer))
