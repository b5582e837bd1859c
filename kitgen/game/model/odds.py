"""What a game says about its odds: which cards are shuffled, and which of them matter."""

from dataclasses import dataclass
from typing import Any

from kitgen import limits
from kitgen.game.model.filter_reader import EXPECT, FILTER, FilterReader
from kitgen.game.model.filters import Filter
from kitgen.game.model.value_check import ValueCheck
from kitgen.read.source import keys
from kitgen.read.source.keys import Key
from kitgen.read.source.values import Map

ODDS_KEYS = {
    "hand": Key(keys.numeric(1, 1000, whole=True), "The size of an opening hand."),
    "curve": Key(keys.TEXT, "The number field that the curve shows."),
    "by": Key(keys.TEXT, "The field that a deck's make-up is told by."),
    "shuffled": Key(FILTER, "The cards of the main section that a hand is drawn from."),
    "wanted": Key(keys.named(FILTER.schema), "The rows of the odds table, each a name and the cards that it counts."),
    "expect": EXPECT,
    "table": Key(keys.FLAG, "Whether deck lists print the odds table."),
}


@dataclass(frozen=True)
class OpeningHand:
    """Without `shuffled` it comes from the whole section. Without `wanted`, the field `by` gives the table's rows."""

    shuffled: Filter | None = None
    wanted: tuple[tuple[str, Filter], ...] = ()
    table: bool = True


def read_odds(settings: Map, filters: FilterReader) -> tuple[dict[str, Any], OpeningHand]:
    """`hand`, `curve` and `by`, which `Game.odds` holds; and the other keys."""
    entries, problems = settings.get("odds", ""), filters.problems
    given = keys.read_keys(entries, ODDS_KEYS, "odds", settings.place("odds"), problems)
    for key in {"curve", "by"}.intersection(given):
        with problems.catching(entries.place(key)):
            outer, dot, inner = given[key].partition(".")
            given[key] = filters.held.pool.field(outer) + dot + inner
    shuffled = filters.read(given.pop("shuffled"), entries.place("shuffled")) if "shuffled" in given else None
    rows, wanted = given.pop("wanted", {}), []
    for name, cards in rows.items():
        if not cards:
            hint = "give it a filter, such as {type: Unit}"
            problems.error("bad-value", "this row of the odds table names no cards", rows.key_place(name), hint)
        wanted.append((name, filters.read(cards, rows.place(name))))
    if rows:
        with problems.catching(entries.key_place("wanted")):
            limits.enforce(len(rows), limits.ODDS_ROWS, "rows in the odds table", "keep those that matter most")
    check = ValueCheck(filters.held, "odds", settings.key_place("odds"), given.pop("expect", ()))
    problems.extend(check.filter(shuffled) if shuffled else ())
    for _, row in wanted:
        problems.extend(check.filter(row, lambda card: not shuffled or shuffled.may_match(card)))
    hand = OpeningHand(shuffled, tuple(wanted), given.pop("table", True))
    return {"hand": 5, "curve": "cost", "by": "type"} | given, hand
