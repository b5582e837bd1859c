"""Reads what the page's form says of a game just played."""

import json
import re
from datetime import date
from typing import Any

from kitgen import limits
from kitgen.diagnostics import Invalid, misuse
from kitgen.game.stats.log.entry import Entry
from kitgen.game.stats.play import Seat
from kitgen.read.source import keys

_LONGEST_NAME = 100
_UNPRINTABLE = re.compile(r"[\0-\x1f\x7f-\x9f\ud800-\udfff\ufeff]")


def read_entry(body: bytes) -> Entry:
    try:
        return _entry(json.loads(body))
    except Invalid as invalid:
        raise misuse(invalid.message, invalid.hint) from None
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        raise misuse("this is not a game that can be logged", "check its date, and load the page again") from None


def _text(value: str, most: int = _LONGEST_NAME) -> str:
    text = " ".join(_UNPRINTABLE.sub(" ", value).split())
    limits.enforce(len(text), most, "characters in one cell", "shorten it")
    return text


def _number(label: str, kind: keys.Kind, value: str) -> Any:
    try:
        return kind.read(value) if _text(value) else None
    except Invalid as invalid:
        raise Invalid(f"{label}: {invalid.message}", invalid.hint) from None


def _seat(given: dict[str, str]) -> Seat:
    deck, person, role = (_text(given.get(name, "")) for name in ("deck", "person", "role"))
    score = _number("Score", keys.numeric(-(10**9), 10**9), given.get("score", ""))
    if score and round(score, 2) != score:  # A log's `1.125` is read as 1125.
        raise Invalid("a score has at most two decimals", "round it")
    return Seat(deck, person, role, score)


def _entry(given: dict[str, Any]) -> Entry:
    seats, result, first = tuple(map(_seat, given["seats"])), given.get("result", ""), given.get("first")
    winners, places = frozenset(() if result else given.get("winners", ())), range(len(seats))
    limits.enforce(len(seats), limits.PLAYERS, "players")
    if not seats or result not in ("", "all", "none", "draw"):
        raise ValueError
    if any(type(seat) is not int or seat not in places for seat in (*winners, 0 if first is None else first)):
        raise ValueError
    if len(winners) == len(seats):
        winners, result = frozenset(), "all"
    minutes = _number("Minutes", keys.numeric(1, 9999, whole=True), given.get("minutes", ""))
    return Entry(
        seats, winners, result, first, date.fromisoformat(given["date"]) if given.get("date") else None,
        _text(given.get("version", "")), minutes, _text(given.get("notes", ""), limits.NOTE_CHARACTERS),
        {name: _text(text, limits.NOTE_CHARACTERS) for name, text in given.get("others", {}).items()},
        bool(given.get("is_month_first")),
    )  # fmt: skip
