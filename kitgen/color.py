"""Colours as `#rrggbb`, or `#rrggbbaa` where they let the ground through: reading, mixing and contrast."""

import re
from functools import lru_cache

from kitgen.diagnostics import Invalid, closest, quoted

WHITE = "#ffffff"
INK = "#1d2026"
GREY = "#6b7079"
ALARM = "#d0021b"

# Chosen to print well and to carry white text, which the web's colours of these names do not.
NAMED = {
    "black": INK, "white": WHITE, "grey": GREY, "gray": GREY, "silver": "#c5c9d0", "red": "#c0302b",
    "orange": "#d2691a", "yellow": "#f2c21b", "gold": "#b8860b", "green": "#23803f", "lime": "#7cb022",
    "teal": "#12797c", "cyan": "#1a9bc0", "blue": "#1f5fae", "navy": "#1c2f5c", "purple": "#6b3fa0",
    "violet": "#8a4fc4", "magenta": "#b02a86", "pink": "#d9568c", "brown": "#7a5230",
}  # fmt: skip


@lru_cache(maxsize=4096)
def find(text: str) -> str | None:
    word = text.strip().lower()
    if re.fullmatch(r"#[0-9a-f]{3}", word):
        return "#" + "".join(2 * digit for digit in word[1:])
    if re.fullmatch(r"#[0-9a-f]{6}(?:[0-9a-f]{2})?", word):
        return word[:7] if word[7:] == "ff" else word
    return NAMED.get(word)


def parse(value: object) -> str:
    if found := find(str(value)):
        return found
    near = closest(str(value), NAMED)
    hint = f'did you mean "{near}"?' if near else 'write a name such as red, or "#c0302b" in quotes'
    raise Invalid(f"{quoted(value)} is not a colour", hint)


@lru_cache(maxsize=4096)
def channels(color: str) -> tuple[float, ...]:
    return tuple(int(color[i : i + 2], 16) / 255 for i in (1, 3, 5))


def alpha(color: str) -> float:
    """1 for a solid colour, and 0 for one that cannot be seen."""
    return int(color[7:] or "ff", 16) / 255


@lru_cache(maxsize=4096)
def mix(color: str, other: str, share: float) -> str:
    """`color` moved towards `other` by `share`, from 0 to 1. It keeps its own alpha."""
    share = min(max(share, 0), 1)
    pairs = zip(channels(color), channels(other), strict=True)
    return "#" + "".join(f"{round(255 * (a + (b - a) * share)):02x}" for a, b in pairs) + color[7:]


def lightness(color: str) -> float:
    red, green, blue = channels(color)
    return 0.299 * red + 0.587 * green + 0.114 * blue


def grey(color: str) -> str:
    return "#" + 3 * f"{round(255 * lightness(color)):02x}" + color[7:]


def contrast(background: str) -> str:
    """The text colour that reads best on `background`."""
    return INK if lightness(background) > 0.55 else WHITE


def readable(color: str) -> str:
    """`color`, darkened as far as text on white paper needs."""
    light = lightness(color)
    return mix(color, "#000000", 1 - 0.42 / light) if light > 0.5 else color
