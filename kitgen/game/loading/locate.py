"""Finds the game that a name stands for."""

import os
from pathlib import Path

from kitgen.diagnostics import Invalid, KitgenError, Place, Problems, closest, failure, misuse, quoted
from kitgen.game.loading.typos import misnamed
from kitgen.read.office.kinds import SAVE_AS
from kitgen.read.source.files import CARD_DATA, Folder, is_file, shown, similar_file
from kitgen.read.source.values import Map
from kitgen.read.tables.card_file import SUFFIXES, card_files_in
from kitgen.read.tables.listed import is_one_card
from kitgen.read.yaml.file import read_yaml

_SETTINGS = ".game.yaml"


def bundled_games() -> list[str]:
    return sorted(path.parent.name for path in CARD_DATA.glob("*/game.yaml"))


def find_game(name: str | os.PathLike[str]) -> Path:
    """The `game.yaml`, lone card file or folder of cards that `name` stands for."""
    path = Path(name)
    if path.suffix.lower() in SAVE_AS and os.path.exists(path) and not is_file(path / "game.yaml"):  # noqa: PTH110
        message = f"kitgen does not read {path.suffix.lower()} files"
        raise failure("unreadable", message, Place(shown(path)), SAVE_AS[path.suffix.lower()])
    if is_file(path) and path.name.endswith(_SETTINGS):
        lone = (path.with_name(path.name.removesuffix(_SETTINGS) + suffix) for suffix in reversed(SUFFIXES))
        return next(filter(is_file, lone), path)
    if is_file(path):
        return path
    for folder in (path, *([CARD_DATA / path] if str(name) in bundled_games() else [])):
        if is_file(folder / "game.yaml"):
            return folder / "game.yaml"
    if os.path.isdir(path):  # noqa: PTH112 (unlike Path.is_dir, it never raises)
        files = sorted(
            entry
            for entry in path.iterdir()
            if entry.suffix.lower() in SUFFIXES and not entry.name.endswith((_SETTINGS, "printed.json"))
        )
        hint = f'to print a card file alone, name it: "{files[0]}"' if files else "start a game with: kitgen new NAME"
        if near_miss := misnamed(path, "game.yaml"):
            hint = f"rename {near_miss.name} to game.yaml"
        elif is_file(path / ".." / "game.yaml"):
            hint = "the game is one folder up: go there, or give .. as the game"
        elif len(cards := card_files_in(path)) > 1 and all(map(_holds_one_card, cards[:5])):
            return Path(os.path.abspath(path))  # noqa: PTH100 (resolve follows links)
        raise misuse(f"there is no game.yaml in {quoted(path.absolute(), 200)}", hint)
    near = closest(str(name), bundled_games())
    hint = f'did you mean "{near}"?' if near else similar_file(path)
    raise misuse(f"there is no game, folder or file called {quoted(name, 200)}", hint)


def _holds_one_card(path: Path) -> bool:
    with Problems().catching():
        return isinstance(value := read_yaml(path, Problems()), Map) and is_one_card(value)
    return False


def folder_of(source: Path, allowed: tuple[Path, ...]) -> Folder:
    """A lone file's own files are a game's, with its name in front."""
    prefix = "" if source.name == "game.yaml" else f"{source.stem}."
    return Folder(source if source.is_dir() else source.parent, allowed, prefix)


def settings_path(source: Path) -> Path:
    """Where its game.yaml is, or would be."""
    try:
        return Folder(source.parent).locate(source.name if source.name == "game.yaml" else source.stem + _SETTINGS)
    except Invalid as invalid:
        raise KitgenError(invalid.at(Place(shown(source), 1))) from None


def game_name(source: Path) -> str:
    """The name of its output folder."""
    name = Path(os.path.abspath(source)).parent.name if source.name == "game.yaml" else source.stem  # noqa: PTH100 (resolve follows links)
    return name if name.strip(". ") else "game"
