"""Records that the last build is now on paper."""

from pathlib import Path
from typing import NamedTuple

from kitgen.diagnostics import Place, Problem, misuse, quoted
from kitgen.kit.options import read_language
from kitgen.model.locate import find_game
from kitgen.publish.output import Output, source_id
from kitgen.reprint.record import LAST_BUILD, Record, read_record, record_path
from kitgen.source.files import is_file, shown
from kitgen.source.safe_write import write_whole

_KEPT = "print-record-before.json"


class Recorded(NamedTuple):
    """The print record, and how many copies it now holds."""

    path: Path
    copies: int
    warnings: tuple[Problem, ...]


def record_printed(game: str, directory: Path, lang: str | None = None) -> Recorded:
    """Records the last build, whatever the game says by now."""
    source, lang = find_game(game), read_language(lang)
    path, output = record_path(source, lang), Output(directory, source, lang)
    if not is_file(output.path(LAST_BUILD)):
        inner = Output(source.parent / directory, source, lang).folder
        hint = f'it was built inside the game: pass -o "{inner.parent}"' if is_file(inner / LAST_BUILD) else ""
        raise misuse(
            f"there is no build of the cards in {quoted(output.folder, 200)}",
            hint or "build the game first, or name its folder with -o",
        )
    with output.held() as warnings:
        build = read_record(output.path(LAST_BUILD))
        if build.source != source_id(source):
            raise misuse(
                f"the build in {quoted(output.folder, 200)} is of another game or file", "build this one first"
            )
        if is_file(path):
            warnings += _check_age(build, path, output)
        return Recorded(path, add_to_record(path, build), tuple(warnings))


def _check_age(build: Record, path: Path, output: Output) -> list[Problem]:
    """The preview prints without a build, so the last build may be weeks behind the paper.

    Where the build is about to replace a later print, the record is first copied to the output folder.
    """
    if output.path(LAST_BUILD).stat().st_mtime_ns >= path.stat().st_mtime_ns:
        return []
    record, place = read_record(path), Place(shown(output.folder))
    if record.with_build(build).to_bytes() == record.to_bytes():
        hint = 'to record a PDF from the preview, press "I have printed these" there'
        return [Problem("note", "old-build", "this build was recorded already", place, hint)]
    kept = output.path(_KEPT)
    write_whole(kept, path.read_bytes())
    message = "this build is older than the last recorded print, and replaces it in the print record"
    hint = f"if you did not print this build just now, copy {quoted(shown(kept), 200)} over {quoted(shown(path), 200)}"
    return [Problem("warning", "old-build", message, place, hint)]


def add_to_record(path: Path, build: Record) -> int:
    """Returns how many copies the print record then holds."""
    record = (read_record(path) if is_file(path) else Record()).with_build(build)
    write_whole(path, record.to_bytes())
    return sum(card.copies for card in record.cards)
