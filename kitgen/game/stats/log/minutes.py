"""Reads how long a game took."""

import re

_NUMBER = r"([0-9]{1,4}(?:[.,][0-9]{1,9})?)"
_HOURS_AND_MINUTES = re.compile(rf"(?:{_NUMBER} ?(?:h|hrs?|hours?|std)\.? ?)?(?:{_NUMBER} ?(?:m|mn|min\w*|')?\.?)?")
_CLOCK = re.compile(r"([0-9]{1,3}):([0-5][0-9])(?::([0-5][0-9]))?")
# In `1:15` the first number is hours, and in `42:30` it is minutes.
_MOST_HOURS = 4


def read_minutes(text: str) -> float | None:
    """From `45`, `45 min`, `1h30`, `1:30` and the like."""
    text = re.sub(r"^(?:~|ca\.?|about) ?", "", " ".join(text.lower().split()))
    if clock := _CLOCK.fullmatch(text):
        first, second = int(clock[1]), int(clock[2])
        return first * 60 + second + int(clock[3] or 0) / 60 if first <= _MOST_HOURS else first + second / 60
    if match := _HOURS_AND_MINUTES.fullmatch(text):
        hours, minutes = (float((part or "0").replace(",", ".")) for part in match.groups())
        return 60 * hours + minutes or None
    return None
