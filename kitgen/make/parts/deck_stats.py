"""What is known of decks and rules, as the plain data that documents and `kitgen odds` print."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from kitgen.diagnostics import Invalid, KitgenError, quoted, suggest
from kitgen.game.model.cards import Card
from kitgen.game.model.decks import Deck
from kitgen.game.model.filters import Filter
from kitgen.game.model.game import Game
from kitgen.game.rules import describe, odds
from kitgen.game.rules.judge import totals
from kitgen.game.rules.measure import DeckCheck, PoolIndex
from kitgen.game.rules.verdict import Verdict
from kitgen.game.rules.where import read_where
from kitgen.make.parts.naming import describer, format_name, problem_text, section_name
from kitgen.read.source.values import as_text

_MOST_BARS = 16


def _section_of(deck: Deck, name: str | None) -> str:
    section = deck.format.section(name) if name else deck.format.main
    if section is None:
        raise Invalid(f"the format has no section {quoted(name)}", suggest(name or "", deck.format.sections))
    return section


def _picked(game: Game, deck: Deck, counts: Counter[Card], filter: Filter) -> Counter[Card]:
    peers = DeckCheck(PoolIndex(game.pool, game.values), deck.entries, deck.format).peers
    return Counter({card: copies for card, copies in counts.items() if filter.matches(card, peers)})


def shuffled(game: Game, deck: Deck, section: str | None = None) -> Counter[Card]:
    """The cards that a draw comes from. What the game says of them holds for the main section alone."""
    name, filter = _section_of(deck, section), game.opening_hand.shuffled
    return _picked(game, deck, deck.counts(name), filter) if filter and name == deck.format.main else deck.counts(name)


def chance(
    game: Game,
    deck: Deck,
    draw: int,
    where: Iterable[tuple[str, object]],
    at_least: int = 1,
    section: str | None = None,
) -> float:
    counts = shuffled(game, deck, section)
    filter, unread = read_where(game, where, counts)
    if unread:  # There is no figure to print, so --force must not pass these.
        raise KitgenError(*(replace(problem, code="bad-value") for problem in unread))
    return odds.chance_to_draw(counts.total(), _picked(game, deck, counts, filter).total(), draw, at_least)


def profile(
    game: Game,
    deck: Deck,
    section: str | None = None,
    draw: int | None = None,
    told: describe.Describer | None = None,
) -> dict[str, Any]:
    """A section's make-up, curve, and the odds of an opening hand. `told` puts them in the players' words."""
    told = told or describe.Describer()
    name = _section_of(deck, section)
    counts = shuffled(game, deck, name)
    size, by, along = counts.total(), game.odds["by"], game.odds["curve"]
    hand = min(game.odds["hand"], size) if draw is None else draw
    by = by if odds.make_up(counts, by) else "name"
    wanted = game.opening_hand.wanted if size and name == deck.format.main else ()
    rows = [(label, _picked(game, deck, counts, filter).total()) for label, filter in wanted]
    kinds = [
        {"value": value, "copies": copies, "expected": hand * copies / size}
        | {
            key: odds.chance_to_draw(size, copies, hand, least)
            for key, least in (("one_or_more", 1), ("two_or_more", 2))
        }
        for value, copies in rows or [(told.shown(by, value), n) for value, n in odds.make_up(counts, by)]
    ]
    points = odds.curve(deck.counts(name), along)
    total = sum(copies for _, copies in points)
    return {
        "section": name,
        "size": size,
        "draw": hand,
        "by": game.words("cards") if wanted else told.label(by),
        "make_up": kinds,
        "curve_field": curve_label(told, along, total),
        "curve": [{"value": value, "copies": copies} for value, copies in points],
        "average": sum(value * copies for value, copies in points) / total if total else "",
    }


def curve_label(told: describe.Describer, field: str, count: int) -> str:
    """A curve of a field inside a list, such as `actions.cost`, counts the list's records and not the cards."""
    outer, _, inner = field.rpartition(".")
    if not outer:
        return told.label(field)
    return told.say("curve_inside", field=told.label(inner), items=told.label(outer), count=count)


def _rows(game: Game, counts: Counter[Card]) -> list[dict[str, Any]]:
    shown = ((game.edition.card(card).fields, copies) for card, copies in counts.items())
    return [{"card": fields, "name": fields["name"], "copies": copies} for fields, copies in shown]


def _bars(curve: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """A long curve ends in one bar for all the rest."""
    rest = curve[_MOST_BARS - 1 :]
    if len(rest) < 2:
        return curve
    return [
        *curve[: _MOST_BARS - 1],
        {"value": f"{as_text(rest[0]['value'])}+", "copies": sum(bar["copies"] for bar in rest)},
    ]


def _problems(game: Game, deck: Deck, verdict: Verdict) -> list[str]:
    faults = (finding for finding in verdict.findings if finding.problem.level != "note")
    return list(dict.fromkeys(problem_text(game, deck, finding) for finding in faults))


def deck_record(game: Game, deck: Deck, verdict: Verdict | None) -> dict[str, Any]:
    sections = [
        {"name": section_name(game, name), "size": size, "cards": _rows(game, deck.counts(name))}
        for name, size in deck.sizes.items()
        if size
    ]
    told, by = describer(game), game.odds["by"]
    figures = profile(game, deck, told=told)
    kinds = [{"value": told.shown(by, value), "copies": n} for value, n in odds.make_up(deck.counts(), by)]
    return {
        "name": deck.name,
        "format": format_name(game, deck),
        "color": deck.color or game.color,
        "size": sum(deck.sizes.values()),
        "judged": deck.is_judged,
        "legal": verdict.legal if verdict else False,
        "problems": _problems(game, deck, verdict) if verdict else [],
        "totals": [{"name": describe.words(name), "value": value} for name, value in totals(game, deck)],
        "sections": sections,
        "cards": _rows(game, deck.counts()),
        "kinds": {"by": told.label(by), "bars": kinds},
        "odds": figures | {"curve": _bars(figures["curve"]), "table": game.opening_hand.table and deck.is_judged},
    }
