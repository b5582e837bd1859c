"""The first step of every command: where the game is, and how to read it."""

from collections.abc import Mapping
from dataclasses import fields, replace
from pathlib import Path
from typing import Any, NamedTuple

from kitgen.diagnostics import Invalid, Problems, misuse
from kitgen.kit.options import FilePath, read_language
from kitgen.model.game import Game
from kitgen.model.load import read_game
from kitgen.model.locate import find_game
from kitgen.source import keys
from kitgen.source.tables.options import MARKUPS as MARKUPS
from kitgen.source.tables.options import OVERFLOWS as OVERFLOWS
from kitgen.source.tables.options import ReadOptions
from kitgen.source.values import as_list


class Source(NamedTuple):
    """A game, or where to read it from and how."""

    game: Game | FilePath
    options: ReadOptions = ReadOptions()
    allowed: tuple[Path, ...] = ()
    lang: str = ""

    def read(self, problems: Problems) -> Game:
        game, overflow = self.game, self.options.overflow
        if not isinstance(game, Game):
            return read_game(find_game(game), self.options, self.allowed, problems, self.lang)
        if overflow:  # It is the one option that needs no new reading.
            game = replace(game, reading=replace(game.reading, overflow=overflow))
        if self.lang not in ("", game.edition.lang):
            return read_game(game.source, game.reading, game.folder.allowed, problems, self.lang)
        problems.extend(game.problems)
        return game


def read_source(game: Game | FilePath, given: Mapping[str, Any]) -> Source:
    """With those of a command's arguments that say how to read it. None stands for the default."""
    reading = {option.name: given[option.name] for option in fields(ReadOptions) if given.get(option.name) is not None}
    reading |= {"skip": tuple(as_list(reading.get("skip"))), "sheet": tuple(as_list(reading.get("sheet"))) or None}
    reading["markup"] = tuple(_choice("markup", name, MARKUPS) for name in as_list(reading.get("markup")))
    if "overflow" in reading:
        reading["overflow"] = _choice("overflow", reading["overflow"], OVERFLOWS)
    return Source(
        game,
        ReadOptions(**reading),
        tuple(map(Path, as_list(given.get("allow_paths")))),
        read_language(given.get("lang")),
    )


def _choice(option: str, value: object, words: tuple[str, ...]) -> str:
    try:
        return keys.choice(*words).read(value)
    except Invalid as invalid:
        raise misuse(f"--{option}: {invalid.message}", invalid.hint) from None
