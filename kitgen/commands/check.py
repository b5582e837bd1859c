"""Finds what is wrong with a game, and writes nothing."""

from typing import Unpack

from kitgen.commands.keywords import BuildKeywords, spelled_out
from kitgen.commands.preflight import preflight
from kitgen.commands.results import CheckResult
from kitgen.game.model.game import Game
from kitgen.make.kit.options import FilePath, read_options
from kitgen.make.kit.source import read_source


@spelled_out
def check(game: Game | FilePath = ".", **options: Unpack[BuildKeywords]) -> CheckResult:
    """Finds all that `build` would refuse with the same options, and writes nothing."""
    return preflight(read_source(game, options), read_options(options)).result
