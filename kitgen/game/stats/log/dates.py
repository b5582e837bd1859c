"""Writes a date as a log's earlier rows do."""

import re
from collections.abc import Sequence
from contextlib import suppress
from datetime import date
from itertools import pairwise

from kitgen.game.stats.log.words import listed

_DATE = re.compile(r"(\w{1,9})([-./, ]{1,2})(\w{1,9})(?:([-./, ]{1,2})([0-9]{1,4}))?(?![0-9:])(\.?)", re.ASCII)
_MOST_COMPARED = 200


def spelt_like(day: date, cells: Sequence[str], is_month_first: bool) -> str:
    """As 2026-01-31 if no cell shows a way. `is_month_first` decides only where the cells do not."""
    found = [match for cell in cells[-_MOST_COMPARED:] if (match := _DATE.match(cell))]
    if not found:
        return day.isoformat()
    model = found[-1]
    alike = [_parts(match) for match in found if match.group(2, 4) == model.group(2, 4)]
    orders = ["mdy", "dmy"] if is_month_first and "." not in model[2] else ["dmy", "mdy"]
    orders = [*orders, "ymd"] if model[5] else [order[:2] for order in orders]
    order = max(orders, key=lambda order: _likelihood([_read(parts, order, day) for parts in alike], day))
    if not _read(alike[-1], order, day):
        return day.isoformat()
    typed = {role: [parts[index] for parts in alike] for index, role in enumerate(order)}
    first, second, *third = (_written(day, role, typed, order) for role in order)
    return f"{first}{model[2]}{second}{model[4] or ''}{''.join(third)}{model[6]}"


def _parts(match: re.Match[str]) -> list[str]:
    return [part for part in match.group(1, 3, 5) if part]


def _read(parts: Sequence[str], order: str, day: date) -> date | None:
    given = dict(zip(order, parts, strict=True))
    year, month = given.get("y", str(day.year)), given["m"].lower()
    named = (number for number, name in enumerate(listed("months"), 1) if month[2:] and name.startswith(month))
    with suppress(ValueError):
        if len(year) in (2, 4):
            return date(int(year) + 2000 * (len(year) == 2), next(named, 0) or int(month), int(given["d"]))
    return None


def _likelihood(read: Sequence[date | None], day: date) -> tuple[int, int, int]:
    """Most cells are dates; they lie in the past; and they follow one another."""
    dates = [one for one in read if one]
    return len(dates), sum(one <= day for one in dates), -sum(one > later for one, later in pairwise(dates))


def _written(day: date, role: str, typed: dict[str, list[str]], order: str) -> str:
    if role == "y":
        return str(day.year)[-len(typed["y"][-1]) :]
    if role == "m" and typed["m"][-1].isalpha():
        name = listed("months")[day.month - 1].capitalize()
        return name if any(len(part) > 4 or part in ("June", "July") for part in typed["m"]) else name[:3]
    telling = [part for part in (*typed["m"], *typed["d"], *typed[role]) if len(part) == 1 or part.startswith("0")]
    is_padded = telling[-1].startswith("0") if telling else order[0] != "m" and typed["m"][-1].isdecimal()
    return f"{day.day if role == 'd' else day.month:0{1 + is_padded}}"
