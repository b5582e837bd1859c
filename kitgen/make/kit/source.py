"""The first step of every command: where the game is, and how to read it."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from kitgen.diagnostics import Invalid, Problems, misuse
from kitgen.game.loading.load import read_game
from kitgen.game.loading.locate import find_game
from kitgen.game.model.designs import DESIGNS as DESIGNS
from kitgen.game.model.game import Game
from kitgen.game.reading.cards import ReadOptions
from kitgen.game.reading.keys import MARKUPS as MARKUPS
from kitgen.game.reading.keys import OVERFLOWS as OVERFLOWS
from kitgen.game.reading.keys import SHARED_KEYS
from kitgen.game.reading.proposal import Proposal as Proposal
from kitgen.game.reading.proposal import proposal_for as proposal_for
from kitgen.make.kit.looks import BuiltInLooks
from kitgen.make.kit.options import FilePath, read_language
from kitgen.progress import doing
from kitgen.read.source import keys
from kitgen.read.source.values import as_list

_OPTION_KINDS = {name: key.kind for name, key in SHARED_KEYS.items()} | {
    "overflow": keys.choice(*OVERFLOWS),
    "design": keys.choice(*DESIGNS),
}


class Source(NamedTuple):
    """A game, or where to read it from and how."""

    game: Game | FilePath
    options: ReadOptions = ReadOptions()
    allowed: tuple[Path, ...] = ()
    lang: str = ""

    def read(self, problems: Problems) -> Game:
        game, options = self.game, self.options
        if not isinstance(game, Game):
            with doing("Reading the game"):
                return read_game(find_game(game), options, self.allowed, BuiltInLooks(), problems, self.lang)
        before = game.options
        options = ReadOptions(
            before.keys, options.overflow or before.overflow, options.yes or before.yes, options.design or before.design
        )
        is_stale = (game.doubts and options.yes) or options.design != before.design
        if is_stale or self.lang not in ("", game.edition.lang):
            return Source(game.source, options, game.folder.allowed, self.lang or game.edition.lang).read(problems)
        problems.extend(game.problems)
        return replace(game, overflow=options.overflow) if self.options.overflow else game


def read_source(game: Game | FilePath, given: Mapping[str, Any]) -> Source:
    """With those of a command's arguments that say how to read it. None stands for the default."""
    reading: dict[str, Any] = {}
    for name, kind in _OPTION_KINDS.items():
        try:
            if (value := given.get(name)) not in (None, "", (), [], {}):
                reading[name] = kind.read(dict(value) if isinstance(value, Mapping) else value)
        except Invalid as invalid:
            flag = {"columns": "column"}.get(name, name.replace("_", "-"))
            raise misuse(f"--{flag}: {invalid.message}", invalid.hint) from None
    overflow, allowed = reading.pop("overflow", None), tuple(map(Path, as_list(given.get("allow_paths"))))
    design = reading.pop("design", None)
    options = ReadOptions(reading, overflow, bool(given.get("yes")), design)
    return Source(game, options, allowed, read_language(given.get("lang")))
