"""Answers a question about a deck's draws."""

from collections.abc import Sequence
from typing import Any

from kitgen.commands.load import load_source
from kitgen.diagnostics import Invalid, KitgenError, has_errors, misuse
from kitgen.make.kit.decks import read_decks
from kitgen.make.kit.source import Source
from kitgen.make.parts.deck_stats import chance, profile


def ask_odds(
    source: Source, deck: str, draw: int | None, where: Sequence[tuple[str, str]], at_least: int | None,
    section: str | None, format: str | None,
) -> dict[str, Any]:  # fmt: skip
    """One figure if there is a `where`, and else the deck's profile."""
    loaded = load_source(source)
    [found] = read_decks(loaded, [deck], format)
    if has_errors(found.problems):
        raise KitgenError(*found.problems)
    try:
        figures: dict[str, Any] = {"deck": found.name} | profile(loaded, found, section, draw)
        if not where:
            return figures
        least = 1 if at_least is None else at_least
        probability = chance(loaded, found, figures["draw"], where, least, section)
    except Invalid as invalid:
        raise misuse(invalid.message, invalid.hint) from None
    return {"probability": probability, "at_least": least} | {
        key: figures[key] for key in ("deck", "section", "size", "draw")
    }
