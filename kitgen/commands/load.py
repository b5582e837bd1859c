"""Reads a game."""

from dataclasses import replace
from typing import Unpack

from kitgen.commands.keywords import LoadKeywords, spelled_out
from kitgen.diagnostics import KitgenError, Problems, has_errors
from kitgen.game.model.game import Game
from kitgen.make.kit.options import FilePath
from kitgen.make.kit.source import Source, read_source


@spelled_out
def load(game: Game | FilePath = ".", **reading: Unpack[LoadKeywords]) -> Game:
    """Reads a game: a bundled game's name, a folder or a card file. Raises KitgenError if it has errors."""
    return _anchored(load_source(read_source(game, reading)))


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
