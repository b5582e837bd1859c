"""The process that makes one export. It reads its order, and writes a line of JSON for each piece of news."""

import gc
import json
import pickle
import sys
from contextlib import suppress
from pathlib import Path
from zipfile import ZipFile

from kitgen.commands.export import ExportResult, Request, export_game
from kitgen.diagnostics import KitgenError
from kitgen.make.kit.options import read_options
from kitgen.make.kit.source import read_source
from kitgen.preview.snapshot.messages import message
from kitgen.progress import Work, counting, often, watched
from kitgen.read.source.safe_write import writing


def _tell(**news: object) -> None:
    print(json.dumps(news), flush=True)


def _tell_step(work: Work) -> None:
    for step in work.steps[-1:]:
        _tell(step=step.label, done=step.done, total=step.total)


def _download(result: ExportResult, scratch: Path) -> Path:
    """Pictures and PDFs are compressed already, so they are only stored."""
    if len(result.files) == 1:
        return result.files[0].path
    path = scratch / f"{result.folder.parent.name}-{result.folder.name}.zip"
    with writing(path), ZipFile(path, "w", strict_timestamps=False) as archive:
        for file in counting("Packing the files", result.files):
            archive.write(file.path, file.path.relative_to(result.folder))
    return path


def _export(game: Path, options: dict[str, object], request: Request, directory: Path, scratch: Path) -> None:
    try:
        with watched(work := Work()), often(lambda: _tell_step(work)):
            result = export_game(read_source(game, options), read_options(options), request, directory)
            download = _download(result, scratch)
        # How the files were read is on the page already.
        notes = [note for note in result.notes if not note.place]
        _tell(
            problems=[message(problem) for problem in (*result.problems, *notes)], advice=result.advice,
            folder=str(result.folder.resolve()), download=str(download), files=len(result.files),
        )  # fmt: skip
    except KitgenError as error:
        _tell(problems=[message(problem) for problem in error.problems if problem.level == "error"])


if __name__ == "__main__":
    gc.disable()
    with suppress(KeyboardInterrupt, BrokenPipeError):  # The preview has stopped.
        _export(*pickle.load(sys.stdin.buffer))
