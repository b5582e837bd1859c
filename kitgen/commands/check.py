"""Finds what is wrong with a game, and writes nothing."""

from collections.abc import Mapping

from kitgen.commands.preflight import preflight
from kitgen.commands.results import CheckResult
from kitgen.game.model.game import Game
from kitgen.make.kit.options import FilePath, Length, Names, Pair, Paths, Progress, Wanted, read_options, silently
from kitgen.make.kit.source import read_source


def check(
    game: Game | FilePath = ".", *,
    only: Names = (), decks: Paths = (), changed: bool = False, force: bool = False, strict: bool = False,
    lang: str | None = None, where: Wanted = (), blanks: int = 0,
    paper: Pair | None = None, card_size: Pair | None = None, bleed: Length | None = None, gap: Length | None = None,
    slips: bool = False, ink_saver: bool = False, backs: str | None = None, flip: str | None = None,
    offset: Pair | None = None, sleeves: str | None = None, stack: Length | None = None, progress: Progress = silently,
    sheet: Names | None = None, header_row: int | None = None, columns: Mapping[str, str] | None = None,
    skip: Names = (), encoding: str | None = None, newline: str | None = None, allow_paths: Paths = (),
    markup: Names = (), overflow: str | None = None, yes: bool = False,
) -> CheckResult:  # fmt: skip
    """Finds all that `build` would refuse with the same options, and writes nothing."""
    given = locals()
    return preflight(read_source(game, given), read_options(given)).result
