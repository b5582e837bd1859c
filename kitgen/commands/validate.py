"""Judges deck lists."""

import os
from collections.abc import Iterable
from typing import Unpack

from kitgen.commands.keywords import ReadingKeywords, spelled_out
from kitgen.commands.results import Validation, sort_out
from kitgen.diagnostics import KitgenError, Problems, has_errors
from kitgen.game.model.game import Game
from kitgen.game.rules.judge import judge_decks, judge_pool
from kitgen.game.rules.verdict import Verdict
from kitgen.make.kit.decks import read_decks
from kitgen.make.kit.options import FilePath
from kitgen.make.kit.source import read_source
from kitgen.progress import doing


@spelled_out
def validate(
    game: Game | FilePath = ".", decks: FilePath | Iterable[FilePath] = (), *,
    format: str | None = None, match: bool = False, strict: bool = False, **reading: Unpack[ReadingKeywords],
) -> Validation:  # fmt: skip
    """Judges deck lists; the game's own, and its card pool, where none is named."""
    source = read_source(game, reading)
    names = [decks] if isinstance(decks, str | os.PathLike) else list(decks)
    problems, verdicts = Problems(), list[Verdict]()
    with problems.gathering(), doing("Reading the decks"):
        loaded = source.read(problems)
        if has_errors(problems):
            raise KitgenError
        if names:
            verdicts = judge_decks(loaded, read_decks(loaded, names, format), match)
        else:
            problems.extend(finding.problem for finding in judge_pool(loaded))
            for own, matched in ((loaded.decks, True), (loaded.other_decks, False)):
                own = tuple(deck for deck in own if deck.is_judged)
                lists = read_decks(loaded, own, format) if format else own
                verdicts += judge_decks(loaded, lists, matched)
    if strict:
        verdicts = [verdict.strictly() for verdict in verdicts]
    return Validation(*sort_out(problems, strict), decks=tuple(verdicts))
