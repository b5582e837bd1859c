"""The first step of every command: where the game is, and how to read it."""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from pathlib import Path
from typing import Any

from kitgen.diagnostics import Problems
from kitgen.kit.options import FilePath
from kitgen.model.game import Game
from kitgen.model.load import read_game
from kitgen.model.locate import find_game
from kitgen.source.tables.card_file import ReadOptions
from kitgen.source.values import as_list


@dataclass(frozen=True)
class Source:
    """A game, or where to read it from and how."""

    game: Game | FilePath
    options: ReadOptions = field(default_factory=ReadOptions)
    allowed: tuple[Path, ...] = ()

    def read(self, problems: Problems) -> Game:
        if isinstance(self.game, Game):
            problems.extend(self.game.problems)
            return self.game
        return read_game(find_game(self.game), self.options, self.allowed, problems)


def read_source(game: Game | FilePath, given: Mapping[str, Any]) -> Source:
    """With those of a command's arguments that say how to read it. None stands for the default."""
    reading = {option.name: given[option.name] for option in fields(ReadOptions) if given.get(option.name) is not None}
    reading |= {"skip": tuple(as_list(reading.get("skip"))), "sheet": tuple(as_list(reading.get("sheet"))) or None}
    return Source(game, ReadOptions(**reading), tuple(map(Path, as_list(given.get("allow_paths")))))
