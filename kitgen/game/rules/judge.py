"""Judges decks, the card pool and matches by a game's rules."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain

from kitgen.diagnostics import Invalid, Place, Problem, counted, has_errors, listing, quoted
from kitgen.game.decklists.reader import DeckReader
from kitgen.game.model.decks import Deck, Entry
from kitgen.game.model.formats import Format, Rule
from kitgen.game.model.game import Game
from kitgen.game.rules.describe import sentence
from kitgen.game.rules.measure import Breach, DeckCheck, PoolIndex, measure
from kitgen.game.rules.verdict import Finding, Verdict
from kitgen.game.rules.wording import word_breach
from kitgen.progress import counting
from kitgen.read.source.values import field_name

_LINES_SHOWN = 6


def judge_decks(game: Game, decks: Sequence[Deck], match: bool = False) -> list[Verdict]:
    """With `match`, the decks are to play each other, so a format's `same_size` applies."""
    index, reader = PoolIndex(game.pool, game.values), DeckReader(game.pool, game.formats)
    verdicts = []
    for deck in counting("Judging decks", decks):
        findings = [Finding(p, p.code, (p.card,) if p.card else ()) for p in deck.problems]
        if deck.entries or not has_errors(deck.problems):
            findings += _findings(deck, index)
        breaks_a_rule = has_errors(finding.problem for finding in findings) and not has_errors(deck.problems)
        legal_in = tuple(_legal_formats(deck, reader, index)) if breaks_a_rule else ()
        if match and deck.format.same_size:
            findings += _unequal(deck, next(other for other in decks if other.format.same_size))
        by_default = deck.open_list is not None
        verdicts.append(
            Verdict(deck.file, deck.name, deck.format.name, deck.sizes, tuple(findings), by_default, legal_in, deck.key)
        )
    return verdicts


def _legal_formats(deck: Deck, reader: DeckReader, index: PoolIndex) -> Iterator[str]:
    """Each format has its own sections, so the list is read again for each."""
    for format in reader.formats.values():
        if deck.open_list and format is not deck.format:
            other = reader.read(deck.open_list, format)
            if not has_errors(chain(other.problems, (finding.problem for finding in _findings(other, index)))):
                yield format.name


def totals(game: Game, deck: Deck) -> list[tuple[str, float]]:
    """What a deck comes to under each rule that adds up a field, such as a points budget."""
    check = DeckCheck(PoolIndex(game.pool, game.values), deck.entries, deck.format)
    sums = (rule for rule in deck.format.all_rules if rule.sum and not rule.per)
    return [(rule.name, measure(rule, check.chosen(rule))) for rule in sums if check.applies(rule)]


def judge_pool(game: Game) -> list[Finding]:
    """Each card counts once here, whatever its `copies`."""
    if not game.pool_rules:
        return []
    check = DeckCheck(PoolIndex(game.pool, game.values), [Entry(card, 1, "", 0) for card in game.cards], None)
    return [finding for rule in game.pool_rules for finding in _apply(rule, check, None)]


def _findings(deck: Deck, index: PoolIndex) -> Iterator[Finding]:
    check = DeckCheck(index, deck.entries, deck.format)
    broken = {field_name(entry.section) for entry in deck.entries if entry.card is None}
    sections = sorted(deck.format.sections.values(), key=lambda rule: len(rule.consults))
    for rule in (*sections, *deck.format.rules.values()):
        is_section = rule is deck.format.sections.get(rule.name)
        if blocked := sorted(rule.consults & broken):
            message = f"the rule {quoted(rule.name)} is unchecked, since it depends on {listing(blocked)}"
            yield Finding(Problem("warning", "unchecked", message, Place(deck.file), "fix that first"), rule.name)
            if not is_section:
                continue
            # A section's plain size does not depend on the broken part, so it is still judged.
            rule = replace(rule, only=None, must=None)
            if rule.consults & broken:
                continue
        found = list(_apply(rule, check, deck))
        if is_section and has_errors(finding.problem for finding in found):
            broken.add(field_name(rule.name))
        yield from found


def _apply(rule: Rule, check: DeckCheck, deck: Deck | None) -> Iterator[Finding]:
    try:
        for breach in check.breaches(rule):
            if deck is None and breach.found is None:
                yield from (_finding(rule, Breach([entry]), None) for entry in breach.entries)
            else:
                yield _finding(rule, breach, deck)
    except Invalid as invalid:
        message = f"the rule {quoted(rule.name)} cannot be judged: {invalid.message}"
        related = ((Place(deck.file), "the deck that it was judging"),) if deck else ()
        code = invalid.code if invalid.code == "limit" else "deck-rule" if deck else "pool-rule"
        yield Finding(Problem("error", code, message, rule.place, invalid.hint, related=related), rule.name)


def _finding(rule: Rule, breach: Breach, deck: Deck | None) -> Finding:
    format: Format | None = deck.format if deck else None
    found, fix, at_fault = word_breach(rule, breach, format)
    lines = [
        (Place(deck.file, entry.line) if deck else entry.card.place, f"{entry.copies} {entry.card.name}")
        for entry in at_fault
        if entry.card
    ]
    first = deck.pile or Place(deck.file, breach.entries[0].line if breach.entries else 1) if deck else rule.place
    cards = tuple(dict.fromkeys(entry.card.name for entry in at_fault if entry.card))
    if not cards and rule.per == ("name",):
        cards = breach.group
    related = (*(lines[:_LINES_SHOWN] if len(lines) > 1 else ()), (rule.place, sentence(rule, format)))
    problem = Problem(
        "warning" if rule.level == "warning" else "error",
        "deck-rule" if deck else "pool-rule",
        f"{found} (rule {quoted(rule.name)})",
        lines[0][0] if lines else first,
        fix,
        cards[0] if cards else None,
        related,
    )
    return Finding(problem, rule.name, cards)


def _unequal(deck: Deck, first: Deck) -> Iterator[Finding]:
    size, wanted = deck.sizes[deck.format.main], first.sizes[first.format.main]
    if size != wanted:
        found = f"the deck has {counted(size, 'card')} and {quoted(first.name)} has {wanted}"
        message = f'{found}; they must be equal (rule "same_size")'
        fix = f"{'remove' if size > wanted else 'add'} {counted(abs(size - wanted), 'card')}"
        related = ((Place(first.file), "the other deck"),)
        yield Finding(
            Problem("error", "deck-rule", message, deck.pile or Place(deck.file, 1), fix, related=related), "same_size"
        )
