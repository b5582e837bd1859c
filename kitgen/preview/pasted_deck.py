"""Judges a deck list that is pasted into the preview, line by line."""

from typing import TypedDict

from kitgen.diagnostics import Invalid, has_errors, misuse
from kitgen.game.decklists.files import read_deck
from kitgen.game.decklists.reader import DeckReader
from kitgen.game.model.decks import Deck, Entry
from kitgen.game.rules.judge import judge_decks
from kitgen.game.rules.verdict import Finding
from kitgen.make.kit.decks import require_format
from kitgen.make.parts.deck_stats import profile
from kitgen.preview.snapshot.game import Snapshot
from kitgen.preview.snapshot.messages import Message, message

_FILE = "the list"
_MOST_LINES = 2000


class Counted(TypedDict):
    copies: int
    name: str
    section: str


class Line(TypedDict):
    """`problems` count from 0 among the verdict's."""

    number: int
    text: str
    cards: list[Counted]
    problems: list[int]


class Judged(TypedDict):
    """`odds` is what `kitgen odds --json` gives, where every line could be read."""

    legal: bool
    format: str
    legal_in: list[str]
    sections: dict[str, int]
    problems: list[Message]
    lines: list[Line]
    more_lines: int
    odds: dict[str, object] | None


def judge_pasted(snapshot: Snapshot, data: bytes, format: str, draw: int | None) -> Judged:
    if not snapshot.plan or snapshot.stale or not snapshot.judgement.was_judged:
        raise misuse("the game has errors, so no list can be judged", "fix those first")
    game = snapshot.plan.game
    deck = read_deck(data, _FILE, DeckReader(game.pool, game.formats), require_format(game, format) if format else None)
    [verdict] = judge_decks(game, [deck])
    entries: dict[int, list[Entry]] = {}
    for entry in deck.entries:
        entries.setdefault(entry.line, []).append(entry)
    blamed = [_lines_at_fault(finding, deck) for finding in verdict.findings]
    typed = data.decode(errors="replace").replace("\r\n", "\n").replace("\r", "\n").split("\n")
    filled = [(number, text) for number, text in enumerate(typed, 1) if text.strip()]
    lines = [
        Line(
            number=number,
            text=text,
            cards=[
                Counted(copies=e.copies, name=e.card.name, section=e.section) for e in entries.get(number, ()) if e.card
            ],
            problems=[index for index, numbers in enumerate(blamed) if number in numbers],
        )
        for number, text in filled[:_MOST_LINES]
    ]
    size = deck.counts(deck.format.main).total()
    try:
        odds = profile(game, deck, None, draw and min(draw, size)) if size and not has_errors(deck.problems) else None
    except Invalid as invalid:
        raise misuse(invalid.message, invalid.hint) from None
    return Judged(
        legal=verdict.legal,
        format=verdict.format,
        legal_in=list(verdict.legal_in),
        sections=verdict.sections,
        problems=[message(problem) for problem in verdict.problems],
        lines=lines,
        more_lines=len(filled) - len(lines),
        odds=odds,
    )


def _lines_at_fault(finding: Finding, deck: Deck) -> set[int]:
    """None for a fault of the whole deck, such as its size, which is placed at a line only to have a place."""
    problem = finding.problem
    own = {problem.place.line} if problem.place and problem.place.file == deck.file else set()
    if problem.code != "deck-rule":
        return own
    lines = {entry.line for entry in deck.entries if entry.card and entry.card.name in finding.cards}
    # A card may stand in two sections, and be at fault in one. A finding names its lines, unless they are many.
    named = own | {place.line for place, _ in problem.related if place.file == deck.file}
    named_cards = {entry.card.name for entry in deck.entries if entry.card and entry.line in named}
    return lines & named if named_cards.issuperset(finding.cards) else lines
