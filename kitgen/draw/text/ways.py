"""Which way each paragraph of a text runs, where Unicode's rules alone would turn a cost or a formula round."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from kitgen.draw.text.direction import (
    RIGHT_TO_LEFT_RANGES,
    has_right_to_left,
    is_right_to_left_language,
    levels,
    runs_from_the_right,
)

_OTHER_TEXT = re.compile(f"[^{RIGHT_TO_LEFT_RANGES}]+")
_LEFT_ARROWS = "←↤⇐⇠⇦⟵⟸⬅⭠◀◄"
_ARROW = re.compile(f"[{_LEFT_ARROWS}→↦⇒⇢⇨⟶⟹➔➙➛-➯⭢⮕▶►]")
_SHORT_CAPITALS = re.compile("(?<![A-Za-z])[A-Z]{2,3}(?![A-Za-z])")
_LATIN = re.compile("[A-Za-z]")
_ICON = re.compile("[\ufffc\u2600-\u2767\U0001f300-\U0001faff]")
_COST_SIGN = re.compile(f"{_ICON.pattern}|[{_LEFT_ARROWS}]")
_AMOUNT_AND_UNIT = re.compile(r"(\d ?[A-Z]{2,3}) (?![A-Z])")
# Any letter, but for a lone Latin one, such as the X of a cost or the d of 2d6.
_A_WORD = re.compile(r"[^\W\d_A-Za-z]|[A-Za-z]{2}")


class Way(NamedTuple):
    """Which way a paragraph runs, and the side that it is aligned to."""

    runs_leftwards: bool
    starts_at_the_right: bool


_RIGHTWARDS = Way(False, False)


def ways_of(paragraphs: Sequence[str], language: str) -> list[Way]:
    """Those of one text. One with no words goes with the rest, and a cost such as `2 ← 1` runs as its arrow points."""
    whole = "\n".join(paragraphs)
    if not (has_right_to_left(whole) or is_right_to_left_language(language)):
        return [_RIGHTWARDS] * len(paragraphs)
    is_leftwards = runs_from_the_right(whole, language)
    heeds_arrows = is_leftwards or is_right_to_left_language(language)

    def way(text: str) -> Way:
        follows = is_leftwards and not _A_WORD.search(text)
        if heeds_arrows and _is_a_cost(text) and len(ways := _where_arrows_point(text)) == 1:
            points_left = ways.pop()
            return Way(points_left, points_left or follows)
        if has_right_to_left(text):
            leftwards = runs_from_the_right(text, language)
            return Way(leftwards, leftwards)
        is_a_formula = _LATIN.search(text) and not _ICON.search(text)
        return Way(follows and not is_a_formula, follows)

    return list(map(way, paragraphs))


def _is_a_cost(text: str) -> bool:
    """It has amounts or icons, and no words but short ones in capitals, such as VP."""
    return not _A_WORD.search(_SHORT_CAPITALS.sub("", text)) and any(c.isalnum() or _ICON.match(c) for c in text)


def _where_arrows_point(text: str) -> set[bool]:
    """True for left. One at the start or the end is a bullet or a move, and leads from nothing to nothing."""
    return {arrow in _LEFT_ARROWS for arrow in _ARROW.findall(text.strip()[1:-1])}


def levels_of(line: str, way: Way) -> list[int]:
    """Each character's, or none if all run from the left. Arabic digits do not turn a cost round."""
    if way.runs_leftwards:
        return levels(_OTHER_TEXT.sub(_with_a_cost_in_order, line), True)
    return levels(line, False) if has_right_to_left(line) and not _is_a_cost(line) else []


def _with_a_cost_in_order(stretch: re.Match[str]) -> str:
    """A stand-in to take levels from. Unicode would take all of `X {coin} ← 1` or `VP + 1` for a Latin phrase."""
    text = stretch[0]
    is_mistaken = _COST_SIGN.search(text) and _LATIN.search(text) and _is_a_cost(text)
    return _AMOUNT_AND_UNIT.sub("\\1\u200f", _COST_SIGN.sub("\u200f", text)) if is_mistaken else text
