"""Records that a print is now on paper, and takes a recording back."""

import hashlib
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from kitgen import limits
from kitgen.commands.calibrate import user_folder
from kitgen.diagnostics import KitgenError, Place, Problem, counted, misuse, quoted
from kitgen.game.loading.locate import find_game
from kitgen.game.model.catalogue import english
from kitgen.make.kit.options import TRACKED_PARTS, read_language
from kitgen.make.publish.output import Output, source_id
from kitgen.make.reprint.record import Record
from kitgen.make.reprint.record_file import LAST_BUILD, UNDATED, as_bytes, read_record, record_path
from kitgen.progress import doing
from kitgen.read.source.files import is_file, read_bytes, shown
from kitgen.read.source.safe_write import locked, write_whole, writing

_MOST_UNDONE = 20


class Recorded(NamedTuple):
    """The print record, and what the print `held`, in words."""

    path: Path
    held: list[str]
    problems: tuple[Problem, ...]


@doing("Recording the print")
def record_printed(game: str, directory: Path, lang: str | None = None) -> Recorded:
    """Records the last build, whatever the game says by now."""
    source, lang = find_game(game), read_language(lang)
    path, output = record_path(source, lang), Output(directory, source, lang)
    notes = output.path(LAST_BUILD)
    if not is_file(notes):
        inner = Output(source.parent / directory, source, lang).folder
        hint = f'it was built inside the game: pass -o "{inner.parent}"' if is_file(inner / LAST_BUILD) else ""
        raise misuse(
            f"there is no build to record in {quoted(output.folder, 200)}",
            hint or "build the game first, or name its folder with -o",
        )
    with output.held() as problems:
        record = read_record(path) if is_file(path) else Record()
        build = read_record(notes, record.things)
        if build.source != source_id(source):
            raise misuse(
                f"the build in {quoted(output.folder, 200)} is of another game or file", "build this one first"
            )
        # A build holds no time, so that the same game always gives the same files. A record of 1.1 has none either.
        written = notes.stat().st_mtime_ns
        are_undated = record.made == UNDATED and any(thing.is_raw for thing in build.things)
        is_older = are_undated and written < path.stat().st_mtime_ns
        build = build.at(UNDATED - 1) if is_older else build.dated(written // 1000)
        is_new, place = add_to_record(path, build), Place(shown(output.folder))
        hint = 'to record a PDF from the preview, press "I have printed these" there'
        if not is_new and build.swaps:
            message = "this build was recorded already, or later prints have taken its place"
            problems.append(Problem("note", "old-build", message, place, hint))
        elif is_new and build.made < record.made:
            message = "this build is older than the last recorded print, and takes nothing of that back"
            problems.append(Problem("note", "old-build", message, place, hint))
        return Recorded(path, held_by(build) if is_new else [], tuple(problems))


def held_by(printed: Record) -> list[str]:
    """Such as "30 cards", "2 sheets" and "the rulebook". An update may hold nothing but its list of what to swap."""
    nouns = {"cards": "card", "sheets": "sheet", "tokens": "token", "decklists": "deck list"}
    counts = {part: copies for part in TRACKED_PARTS if (copies := printed.copies(part))}
    return [
        counted(copies, nouns[part]) if part in nouns
        else counted(copies, "box", "boxes") if part == "box"
        else f"the {english()(part).lower()}"
        for part, copies in counts.items()
    ] or ["what was taken out or moved"] * bool(printed.swaps)  # fmt: skip


def add_to_record(path: Path, printed: Record) -> bool:
    """Returns whether the record is now another. The one before is kept, under a digest of the new one."""
    with _alone():
        before = read_bytes(path, limits.RECORD_BYTES) if is_file(path) else b""
        record = read_record(path) if is_file(path) else Record()
        joined = record.with_print(printed)
        if as_bytes(joined._replace(made=record.made)) == as_bytes(record):
            return False
        after = as_bytes(joined)
        with suppress(KitgenError, OSError):  # Then it cannot be undone, which is no reason not to record.
            write_whole(_earlier(after), before)
            for old in sorted(_undo_folder().glob("*.json"), key=lambda file: file.stat().st_mtime_ns)[:-_MOST_UNDONE]:
                old.unlink()
        write_whole(path, after)
        return True


def last_recording(path: Path) -> str | None:
    """The name of the one that made the record what it is, if that can be undone."""
    with suppress(KitgenError):
        if is_file(earlier := _earlier(read_bytes(path, limits.RECORD_BYTES))):
            return earlier.stem
    return None


def undo_recording(path: Path, expected: str | None = None) -> list[str]:
    """Puts back the record from before the last recording, and says what that held. It must be the `expected` one."""
    with _alone():
        name = last_recording(path)
        if name is None or expected not in (None, name):
            hint = "a recording can be undone on the computer that made it, while the record is as it left it"
            raise misuse(f"there is no recording to take back in {quoted(shown(path), 200)}", hint)
        earlier, undone = _undo_folder() / f"{name}.json", read_record(path)
        with writing(path):
            write_whole(path, before) if (before := read_bytes(earlier, limits.RECORD_BYTES)) else path.unlink()
            earlier.unlink()
        known = {(old.slot, old.made) for old in read_record(path).things} if before else set()
        return held_by(undone._replace(things=tuple(new for new in undone.things if (new.slot, new.made) not in known)))


def undo_printed(game: str, lang: str | None = None) -> Recorded:
    path = record_path(find_game(game), read_language(lang))
    return Recorded(path, undo_recording(path), ())


def _undo_folder() -> Path:
    """Away from the game and its output, which get shared: an earlier record may hold what is private by now."""
    return user_folder() / "undo"


def _earlier(record: bytes) -> Path:
    return _undo_folder() / f"{hashlib.sha256(record).hexdigest()[:16]}.json"


@contextmanager
def _alone() -> Iterator[None]:
    """The page and the command may record at the same moment."""
    with ExitStack() as stack:
        with suppress(OSError):
            _undo_folder().mkdir(parents=True, exist_ok=True)
            stack.enter_context(locked(_undo_folder() / "lock"))
        yield
