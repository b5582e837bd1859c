"""What the rules say of the list in the builder: as a whole, card by card, and line by line."""

import re
from collections import Counter
from dataclasses import replace

from kitgen.diagnostics import has_errors
from kitgen.game.decklists.editing import ListText
from kitgen.game.model.cards import Card
from kitgen.game.model.decks import Deck, Entry
from kitgen.game.model.formats import Rule
from kitgen.game.rules.describe import words
from kitgen.game.rules.judge import judge_decks, totals
from kitgen.game.rules.verdict import Finding
from kitgen.make.parts.deck_stats import profile, shuffled
from kitgen.preview.decks.pool import CardPool, Data
from kitgen.preview.snapshot.messages import message

_MOST_LINES = 2000
# A message's words about the list's text, which mean nothing beside its cards.
_OF_THE_TEXT = ((r' \(rule "[^\n]*"\)$', ""), (r' under a line "[^"]*:"', ""), (r' under "([^"]*):"', r" to \1"))


def judged(pool: CardPool, listed: ListText, deck: Deck, rivals: list[Deck], draw: int | None) -> Data:
    """`rivals` are the decks that it is printed with. A line's `problems` count from 0 among the verdict's."""
    game, is_checked = pool.game, pool.snapshot.judgement.was_judged and not pool.snapshot.stale
    first = [rival for rival in rivals if rival.format.same_size][:1]
    verdict = judge_decks(game, [*first, deck], match=True)[-1] if is_checked and deck.is_judged else None
    findings = verdict.findings if verdict else ()
    blamed = [_lines_at_fault(finding, deck) for finding in findings]
    faults = [finding for finding in findings if finding.problem.level == "error"]
    at_fault = {line for finding, lines in zip(findings, blamed, strict=True) if finding in faults for line in lines}
    held: Counter[tuple[Card, str]] = Counter()
    wrong = set()
    for entry in deck.entries:
        if entry.card:
            held[key := (entry.card, entry.section)] += entry.copies
            is_named = deck.pile and any(entry.card.name in finding.cards for finding in faults)
            wrong |= {key} if is_named or (entry.line in at_fault and not deck.pile) else set()
    size = deck.counts(deck.format.main).total()
    can_tell = size and is_checked and not has_errors(deck.problems)
    return {
        "name": deck.name,
        "format": deck.format.name,
        "checked": bool(verdict),
        "legal": bool(verdict and verdict.legal),
        "legal_in": verdict.legal_in if verdict else (),
        "sections": [_section(rule, deck.sizes[name]) for name, rule in deck.format.sections.items()],
        "cards": [
            {"key": pool.keys.get(card), "section": section, "copies": copies, "wrong": (card, section) in wrong}
            | {
                "elsewhere": [
                    name for name in deck.format.sections if name != section and deck.format.accepts(name, card)
                ]
            }
            for (card, section), copies in held.items()
        ],
        "overlap": pool.has_a_choice(deck.format),
        "totals": [{"name": words(name), "value": value} for name, value in totals(game, deck)] if can_tell else [],
        "problems": [told(finding) for finding in findings],
        "barred": pool.barred(deck) if is_checked else [],
        "odds": profile(game, deck, None, draw and min(draw, shuffled(game, deck).total())) if can_tell else None,
        **_lines(listed.text, deck, blamed),
    }


def _section(rule: Rule, size: int) -> Data:
    """With its limits, where they are plain numbers of cards."""
    is_plain = not (rule.where or rule.without or rule.per or rule.sum or rule.distinct)
    low, high = (n if is_plain and isinstance(n, int | float) and n < 1e9 else None for n in (rule.min, rule.max))
    return {"name": rule.name, "size": size, "min": low, "max": high}


def told(finding: Finding) -> Data:
    plain = problem = finding.problem
    for pattern, said in _OF_THE_TEXT:
        plain = replace(plain, message=re.sub(pattern, said, plain.message), hint=re.sub(pattern, said, plain.hint))
    return message(problem) | {"plain": plain.message, "fix": message(plain)["hint"]}


def _lines(text: str, deck: Deck, blamed: list[set[int]]) -> Data:
    entries: dict[int, list[Entry]] = {}
    for entry in deck.entries:
        entries.setdefault(entry.line, []).append(entry)
    filled = [(number, line) for number, line in enumerate(text.split("\n"), 1) if line.strip()]
    lines = [
        {
            "number": number,
            "text": line,
            "cards": [
                {"copies": e.copies, "name": e.card.name, "section": e.section}
                for e in entries.get(number, ())
                if e.card
            ],
            "problems": [index for index, numbers in enumerate(blamed) if number in numbers],
        }
        for number, line in filled[:_MOST_LINES]
    ]
    return {"lines": lines, "more_lines": len(filled) - len(lines)}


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
