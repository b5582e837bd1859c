"""Tells a cell that kitgen 1.0 read in another way from a cell that the designer has changed since."""

import re
from collections.abc import Mapping
from fractions import Fraction
from math import isclose

from kitgen.source.tables.cells import ShownDate
from kitgen.source.values import Map, ShownNumber, as_list, record
from kitgen.styles import StyledText

# A heading, or the key of a group, gives its cards one of these.
_FROM_A_GROUP = ("type", "group")


def as_read_today(old: Mapping[str, object], now: Map) -> Map:
    """The fields that 1.0 recorded, as kitgen would now read the cells that they came from."""
    # Today's own value wherever it can be, since that knows its styles and which fields its records may have.
    fields = {
        name: now[name] if name in now and _is_same_cell(value, now[name]) else value for name, value in old.items()
    }
    for name in now.keys() - old.keys():
        # A column may have gained a role, and so a second name.
        source = next((key for key in old if name in now.spots and now.spots.get(key) == now.spots[name]), None)
        if source or (name in _FROM_A_GROUP and name not in now.spots):
            fields[name] = fields[source] if source else now[name]
    return record(fields, now.known)


def was_misprinted(old: Mapping[str, object], now: Map) -> list[str]:
    """The fields that have not changed, and of which 1.0 printed something else than their cells show."""
    return [
        name
        for name, value in now.items()
        if name in old
        and _is_same_cell(old[name], value)
        and (
            old[name] != value
            or any(type(item) is StyledText for item in as_list(value))
            or (name in ("type", "cost", "text") and str(value).lower() == "false")
        )
    ]


def _is_same_cell(old: object, now: object) -> bool:
    if isinstance(now, ShownDate):  # 1.0 gave a date in full, and a time without its seconds if it had none.
        return old in (now, now.stored, now.stored.removeprefix("0").removesuffix(":00"))
    if isinstance(now, ShownNumber) and isinstance(old, str) and old != now:
        value = _number_in(old)
        return (value is not None and isclose(value, now.value, rel_tol=1e-9)) or _is_format_spelt_out(old, now)
    return old == now or (old, now) == ("-0", "0")


def _is_format_spelt_out(old: str, now: ShownNumber) -> bool:
    """1.0 rounded the number, and printed the signs of a format that it did not know as they stand."""
    found = re.fullmatch(r"(\D*?)(-?\d{1,15}(?:\.(\d{1,15}))?)(.*)", old)
    signs = found[1] + found[4] if found else ""
    if not (found and signs and set(signs) <= set(now.code)):
        return False
    return abs(float(found[2]) - now.value) <= 0.5 / 10 ** len(found[3] or "")


def _number_in(text: str) -> float | None:
    """1.0 printed a number plainly, with thousands marked, or as a fraction."""
    found = re.fullmatch(r"(-?)(?:(\d{1,15}) )?(\d{1,15}/[1-9]\d{0,8}|\d[\d,]{0,20}(?:\.\d{1,17})?)", text)
    if not found:
        return None
    return float(int(found[2] or 0) + Fraction(found[3].replace(",", ""))) * (-1 if found[1] else 1)
