"""Which way each paragraph of a text runs, where Unicode's rules alone would turn a cost or a formula round."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from kitgen.patterns import pattern
from kitgen.text.direction import (
    RIGHT_TO_LEFT_RANGES,
    has_right_to_left,
    is_right_to_left_language,
    runs_from_the_right,
)

_OTHER_TEXT = pattern(f"[^{RIGHT_TO_LEFT_RANGES}]+")
_LEFT_ARROWS = "←⇐⇦⟵⟸⬅"
_ARROW = pattern(f"[{_LEFT_ARROWS}→⇒⇨⟶⟹➡➔➜➝➞➤⮕]")
_SHORT_CAPITALS = pattern("(?<![A-Za-z])[A-Z]{2,3}(?![A-Za-z])")
_LATIN = pattern("[A-Za-z]")
_ICON = pattern("[\ufffc\u2600-\u2767\U0001f300-\U0001faff]")
# Any letter, but for a lone Latin one, such as the X of a cost or the d of 2d6.
_A_WORD = pattern(r"[^\W\d_A-Za-z]|[A-Za-z]{2}")


class Way(NamedTuple):
    """Which way a paragraph runs, and the side that it is aligned to."""

    runs_leftwards: bool
    starts_at_the_right: bool


def ways_of(paragraphs: Sequence[str], language: str) -> list[Way]:
    """Those of one text. One with no words goes with the rest, and a cost such as `2 ← 1` runs as its arrow points."""
    is_leftwards = runs_from_the_right("\n".join(paragraphs), language)
    heeds_arrows = is_leftwards or is_right_to_left_language(language)

    def way(text: str) -> Way:
        if has_right_to_left(text):
            leftwards = runs_from_the_right(text, language)
            return Way(leftwards, leftwards)
        follows = is_leftwards and not _A_WORD.search(text)
        if heeds_arrows and _is_a_cost(text) and len(ways := {a in _LEFT_ARROWS for a in _ARROW.findall(text)}) == 1:
            points_left = ways.pop()
            return Way(points_left, points_left or follows)
        is_a_formula = _LATIN.search(text) and not _ICON.search(text)
        return Way(follows and not is_a_formula, follows)

    return list(map(way, paragraphs))


def _is_a_cost(text: str) -> bool:
    """It has amounts or icons, and no words but short ones in capitals, such as VP."""
    return not _A_WORD.search(_SHORT_CAPITALS.sub("", text)) and any(c.isalnum() or _ICON.match(c) for c in text)


def with_costs_in_order(line: str) -> str:
    """A stand-in to take levels from. Unicode would take all of `X {coin} ← 1` for one Latin phrase."""

    def ordered(stretch: re.Match[str]) -> str:
        text = stretch[0]
        is_mistaken = _ICON.search(text) and _LATIN.search(text) and _is_a_cost(text)
        return re.sub(f"{_ICON.pattern}|[{_LEFT_ARROWS}]", "\u200f", text) if is_mistaken else text

    return _OTHER_TEXT.sub(ordered, line)
