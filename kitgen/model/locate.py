"""Finds the game that a name stands for."""

import os
from pathlib import Path

from kitgen.diagnostics import closest, misuse, quoted
from kitgen.model.typos import misnamed
from kitgen.source.files import CARD_DATA, is_file, similar_file
from kitgen.source.tables.card_file import SUFFIXES, card_files_in, holds_one_card


def bundled_games() -> list[str]:
    return sorted(path.parent.name for path in CARD_DATA.glob("*/game.yaml"))


def find_game(name: str | os.PathLike[str]) -> Path:
    """The `game.yaml`, lone card file or folder of cards that `name` stands for."""
    path = Path(name)
    if is_file(path):
        return path
    for folder in (path, *([CARD_DATA / path] if str(name) in bundled_games() else [])):
        if is_file(folder / "game.yaml"):
            return folder / "game.yaml"
    if os.path.isdir(path):  # noqa: PTH112 (unlike Path.is_dir, it never raises)
        files = sorted(entry for entry in path.iterdir() if entry.suffix.lower() in SUFFIXES)
        hint = f'to print a card file alone, name it: "{files[0]}"' if files else "start a game with: kitgen new NAME"
        if near_miss := misnamed(path, "game.yaml"):
            hint = f"rename {near_miss.name} to game.yaml"
        elif is_file(path / ".." / "game.yaml"):
            hint = "the game is one folder up: go there, or give .. as the game"
        elif len(cards := card_files_in(path)) > 1 and all(map(holds_one_card, cards[:5])):
            return Path(os.path.abspath(path))  # noqa: PTH100 (resolve follows links)
        raise misuse(f"there is no game.yaml in {quoted(path.absolute(), 200)}", hint)
    near = closest(str(name), bundled_games())
    hint = f'did you mean "{near}"?' if near else similar_file(path)
    raise misuse(f"there is no game, folder or file called {quoted(name, 200)}", hint)


def game_name(source: Path) -> str:
    """The name of its output folder."""
    name = Path(os.path.abspath(source)).parent.name if source.name == "game.yaml" else source.stem  # noqa: PTH100 (resolve follows links)
    return name if name.strip(". ") else "game"
