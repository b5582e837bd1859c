"""What comes with kitgen: its games and icons."""

from collections.abc import Sequence
from pathlib import Path

from kitgen.diagnostics import Problems, closest
from kitgen.game.loading.locate import bundled_games
from kitgen.read.source.files import CARD_DATA
from kitgen.read.yaml.file import read_yaml

__all__ = ["bundled_games", "bundled_sources", "describe_bundled", "find_icons"]


def bundled_sources() -> list[Path]:
    return [CARD_DATA / name for name in bundled_games()]


def describe_bundled() -> list[dict[str, str]]:
    games = {folder.name: read_yaml(folder / "game.yaml", Problems()) for folder in bundled_sources()}
    return [
        {"name": name, "title": game["title"], "subtitle": game.get("subtitle", "")} for name, game in games.items()
    ]


def find_icons(words: Sequence[str]) -> tuple[list[str], str | None]:
    """The icons whose names hold all the words, the plainest first; and a word to try where there is none.

    A word that games use, such as damage, is a name too, and finds the icons that are like its own.
    """
    from kitgen.draw.designs.looks import icon_words
    from kitgen.draw.text.icons import built_in_icons

    parts = [part for word in words for part in word.lower().replace("-", " ").replace("_", " ").split()]
    names = [name for name in built_in_icons() if all(part in name for part in parts)]
    names.sort(key=lambda name: (not set(parts) <= set(name.split("_")), name.count("_"), name))
    if meant := icon_words().get(word := "_".join(parts)):
        names = [*dict.fromkeys((word, meant, *names, *(name for name in built_in_icons() if name.startswith(meant))))]
    return names, None if names else closest(
        "_".join(parts), {word for name in built_in_icons() for word in name.split("_")}, 0.7
    )
