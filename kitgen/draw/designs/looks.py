"""The colours and icons that the built-in designs give to types, and the words that they know."""

import re
import zlib
from collections.abc import Iterable
from functools import cache, lru_cache
from typing import NamedTuple

from kitgen import color
from kitgen.bundled import word_lists
from kitgen.read.source.values import fold


class Look(NamedTuple):
    color: str
    icon: str


@cache
def by_word(group: str) -> dict[str, str]:
    """The icon or colour for each word in a part of looks.yaml."""
    return {word: meaning for meaning, words in word_lists("looks")[group].items() for word in words.split()}


@cache
def icon_words() -> dict[str, str]:
    """The built-in icon for each of the words that games use, such as damage."""
    listed = word_lists("icon-words")
    return {word: icon for icon, words in listed.items() for word in words.split()}


@lru_cache(1024)
def type_family(card_type: str) -> str:
    """`Creature - Beast` and `Creature - Wizard` are one family."""
    return fold(re.split(r"\s[-–—]\s|[,:(]", card_type)[0])


@lru_cache(1024)
def meaning(family: str, group: str) -> str:
    """The icon or colour of the last word in it that has one."""
    known, words = by_word(group), reversed(re.split(r"[\W_]", family))
    return next(filter(None, (known.get(word.removesuffix("s")) or known.get(word) for word in words)), "")


def choose_looks(families: Iterable[str]) -> dict[str, Look]:
    """Each takes the first free colour from a place of its own, so that one added at the end recolours no other."""
    colors, plain = word_lists("looks")["colors"], word_lists("looks")["plain_icons"]
    taken: set[int] = set()
    looks = {}
    for family in families:
        start = zlib.crc32(family.encode(errors="replace"))
        slots = [index % len(colors) for index in range(start, start + len(colors))]
        taken.add(slot := next((slot for slot in slots if slot not in taken), slots[0]))
        looks[family] = Look(colors[slot], meaning(family, "type_icons") or plain[slot % len(plain)])
    return looks


@lru_cache(1024)
def written_color(text: str) -> str | None:
    """A colour as other tools write it: with no # or with its opacity, as 0x…, or as rgb(…)."""
    if digits := re.fullmatch(r"(?:#|0x)?([0-9a-f]{6})(?:[0-9a-f]{2})?", text.strip().lower()):
        return f"#{digits[1]}"
    if parts := re.fullmatch(r"rgba?\(\s*(\d{1,3})\D+(\d{1,3})\D+(\d{1,3})(?:\D[^)]*)?\)", text.strip().lower()):
        return "#" + "".join(f"{min(int(part), 255):02x}" for part in parts.groups())
    return color.find(text) if text.startswith("#") else None


@lru_cache(1024)
def named_color(text: str) -> str | None:
    """The colour that a word in the text stands for, in any of several languages."""
    return color.find(text) or color.find(meaning(fold(text), "color_words"))
