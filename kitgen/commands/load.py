"""Reads a game."""

from collections.abc import Mapping
from dataclasses import replace

from kitgen.diagnostics import KitgenError, Problems, has_errors
from kitgen.game.model.game import Game
from kitgen.make.kit.options import FilePath, Names, Paths
from kitgen.make.kit.source import Source, read_source


def load(
    game: Game | FilePath = ".", *, lang: str | None = None,
    sheet: Names | None = None, header_row: int | None = None, columns: Mapping[str, str] | None = None,
    skip: Names = (), encoding: str | None = None, newline: str | None = None, allow_paths: Paths = (),
    markup: Names = (), overflow: str | None = None, yes: bool = False,
) -> Game:  # fmt: skip
    """Reads a game: a bundled game's name, a folder or a card file. Raises KitgenError if it has errors."""
    return _anchored(load_source(read_source(game, locals())))


def _anchored(game: Game) -> Game:
    """With paths that still hold if the program changes its folder."""
    folder = replace(
        game.folder, path=game.folder.path.absolute(), allowed=tuple(path.absolute() for path in game.folder.allowed)
    )
    layout_files = tuple(path.absolute() for path in game.layout_files)
    card_files = tuple(path.absolute() for path in game.card_files)
    return replace(game, source=game.source.absolute(), folder=folder, layout_files=layout_files, card_files=card_files)


def load_source(source: Source) -> Game:
    problems = Problems()
    with problems.gathering():
        game = source.read(problems)
    if has_errors(problems):
        raise KitgenError(*problems)
    return replace(game, problems=tuple(problems))
