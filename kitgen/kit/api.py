"""The public functions. Drawing is imported only by those that draw, so that judging decks starts fast."""

import os
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from typing import Any

from kitgen.diagnostics import KitgenError, Problems, has_errors
from kitgen.kit.options import FilePath, read_options
from kitgen.kit.reading import Source, collector_paused, read_decks, sort_out, split_source
from kitgen.kit.results import BuildResult, CheckResult, Validation
from kitgen.model.game import Game
from kitgen.rules.judge import Verdict, judge_decks, judge_pool


def _source_only(game: Game | FilePath, given: dict[str, Any]) -> Source:
    source, rest = split_source(game, given)
    if rest:
        raise TypeError(f"unexpected keyword argument {next(iter(rest))!r}")
    return source


def load(game: Game | FilePath = ".", **reading: Any) -> Game:
    """Reads a game: a bundled game's name, a folder or a card file. Raises KitgenError if it has errors."""
    problems = Problems()
    with collector_paused(), problems.gathering():
        result = _source_only(game, reading).read(problems)
    if has_errors(problems):
        raise KitgenError(*problems)
    return replace(result, problems=tuple(problems))


def validate(
    game: Game | FilePath = ".",
    decks: FilePath | Iterable[FilePath] = (),
    *,
    format: str | None = None,
    match: bool = False,
    strict: bool = False,
    **reading: Any,
) -> Validation:
    """Judges deck lists; the game's own, and its card pool, where none is named."""
    names = [decks] if isinstance(decks, str | os.PathLike) else list(decks)
    problems, verdicts = Problems(), list[Verdict]()
    with collector_paused(), problems.gathering():
        loaded = _source_only(game, reading).read(problems)
        if has_errors(problems):
            raise KitgenError
        if names:
            verdicts = judge_decks(loaded, read_decks(loaded, names, format), match)
        else:
            problems.extend(finding.problem for finding in judge_pool(loaded))
            for own, matched in ((loaded.decks, True), (loaded.other_decks, False)):
                lists = read_decks(loaded, [deck.file for deck in own], format) if format else own
                verdicts += judge_decks(loaded, lists, matched)
    if strict:
        verdicts = [verdict.strictly() for verdict in verdicts]
    return Validation(*sort_out(problems, strict), decks=tuple(verdicts))


def check(game: Game | FilePath = ".", **options: Any) -> CheckResult:
    """Finds all that `build` would refuse with the same options, and writes nothing."""
    from kitgen.kit.steps import preflight

    source, rest = split_source(game, options)
    with collector_paused():
        return preflight(source, read_options(**rest)).result


def build(game: Game | FilePath = ".", output: FilePath = "output", **options: Any) -> BuildResult:
    """Writes the kit to `output/<game>/`. On any error it raises KitgenError, and writes nothing."""
    return build_together([game], output, **options)[0]


def build_together(games: Iterable[Game | FilePath], output: FilePath, **options: Any) -> list[BuildResult]:
    """Checks all the games before it writes any."""
    from kitgen.kit.steps import preflight, write_kit

    with collector_paused():
        sources = [split_source(game, options) for game in games]
        flights = [preflight(source, read_options(**rest)) for source, rest in sources]
        if not all(flight.result.ok for flight in flights):
            raise KitgenError(*(p for flight in flights for p in (*flight.result.notes, *flight.result.problems)))
        return [write_kit(flight, Path(output)) for flight in flights]
