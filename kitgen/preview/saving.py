"""How any view saves into a game: in its own folder, never in a bundled one, and only the lines that it is about."""

import os
import re
from collections.abc import Callable, Mapping, Sequence
from contextlib import ExitStack
from itertools import count
from pathlib import Path

from kitgen.commands.new import new_game
from kitgen.diagnostics import Invalid, KitgenError, quoted
from kitgen.game.loading.locate import game_name, settings_path
from kitgen.game.reading.proposal import NEW_FILE
from kitgen.make.publish.output import is_bundled
from kitgen.preview.live import Live
from kitgen.read.source.edited_file import EditedFile
from kitgen.read.source.files import CARD_DATA, Folder, shown
from kitgen.read.yaml.edit import with_changes
from kitgen.read.yaml.steps import KeyPath

# Windows has devices of these names in every folder.
_DEVICE = re.compile(r"(?:con|prn|aux|nul|com[\d¹²³]|lpt[\d¹²³])", re.I)


def safe_stem(name: str, usual: str) -> str:
    """A file's name, without its ending, that every system allows."""
    stem = re.sub(r"[^\w-]+", "-", name)[:60].strip("-") or usual
    return stem + f"-{usual}" * bool(_DEVICE.fullmatch(stem))


def inside(folder: Folder, path: Path) -> Path:
    """A game may be allowed to read other folders. The page never writes to them."""
    if not Path(os.path.realpath(path)).is_relative_to(os.path.realpath(folder.path)):
        raise Invalid(f"{quoted(path.name)} lies outside the game's folder", "move it there first", "outside-folder")
    return path


def leave_bundled(live: Live) -> bool:
    """Follows a copy of a bundled game, in a new folder inside its home. Returns whether it has just made it."""
    source = live.snapshot.watched.source
    if not is_bundled(source):
        return False
    names = (f"my-{game_name(source)}{f'-{number}' * (number > 1)}" for number in count(1))
    home = CARD_DATA.parent if is_bundled(live.home) else live.home
    folder = next(home / name for name in names if not (home / name).exists())
    new_game(folder, str(source), None, {})
    live.move_to(str(folder))
    live.announce({"copy": shown(folder)})
    return True


def save_file(live: Live, path: Callable[[Folder], Path], change: Callable[[EditedFile], str]) -> Path:
    """Changes or makes one text file of the game, and returns once the page's view has it."""
    leave_bundled(live)
    folder = live.snapshot.watched.folder
    try:
        file = EditedFile.read(inside(folder, path(folder)))
        file.save(change(file))
    except Invalid as invalid:
        raise KitgenError(invalid.at(None)) from None
    live.catch_up()
    return file.path


def save_files(writes: Sequence[tuple[EditedFile, str | None]]) -> None:
    """Gives each file its new text, or deletes it for None. If one fails, those before it are put back."""
    with ExitStack() as undo:
        for file, text in writes:
            now = file.restore(EditedFile(file.path, "", None, None)) if text is None else file.save(text)
            undo.callback(now.restore, file)
        undo.pop_all()


def save_settings(live: Live, changes: Mapping[KeyPath, object]) -> Path:
    """Sets keys of game.yaml, which a lone file gets if it has none yet. None takes a key out."""
    return save_file(
        live,
        lambda _: settings_path(live.snapshot.watched.source),
        lambda file: with_changes(file.text if file.exists else NEW_FILE, changes, file=shown(file.path)),
    )
