"""Right-to-left text: which way each character runs, and the order in which a line's runs stand."""

import re
import unicodedata
from collections.abc import Sequence
from functools import cache
from itertools import accumulate, groupby
from typing import NamedTuple

from kitgen.frame import Run
from kitgen.patterns import pattern

_RIGHT_TO_LEFT_RANGES = (
    "\u0590-\u08ff\u200f\u202b\u202e\u2067\ufb1d-\ufdcf\ufdf0-\ufdff\ufe70-\ufefc"
    "\U00010800-\U00010fff\U0001e800-\U0001efff"
)
_RIGHT_TO_LEFT = pattern(f"[{_RIGHT_TO_LEFT_RANGES}]")
_OTHER_TEXT = pattern(f"[^{_RIGHT_TO_LEFT_RANGES}]+")
_LEFT_ARROWS = "←⇐⇦⟵⟸⬅"
_ARROW = pattern(f"[{_LEFT_ARROWS}→⇒⇨⟶⟹➡➔➜➝➞➤⮕]")
_SHORT_CAPITALS = pattern("(?<![A-Za-z])[A-Z]{2,3}(?![A-Za-z])")
_LATIN = pattern("[A-Za-z]")
_ICON = pattern("[\ufffc\u2600-\u2767\U0001f300-\U0001faff]")
# Any letter, but for a lone Latin one, such as the X of a cost or the d of 2d6.
_A_WORD = pattern(r"[^\W\d_A-Za-z]|[A-Za-z]{2}")
_LANGUAGES = frozenset("ar arc ckb dv fa he iw ks ps sd syr ug ur yi".split())


class Way(NamedTuple):
    """Which way a paragraph runs, and the side that it is aligned to."""

    runs_leftwards: bool
    starts_at_the_right: bool


def has_right_to_left(text: str) -> bool:
    return not text.isascii() and _RIGHT_TO_LEFT.search(text) is not None


@cache
def is_right_to_left_language(language: str) -> bool:
    return re.split("[-_]", language.lower())[0] in _LANGUAGES


def runs_from_the_right(text: str, language: str) -> bool:
    """By its first letter. In a game of such a language, any text with such letters does, even after a Latin word."""
    if not has_right_to_left(text):
        return False
    classes = (
        unicodedata.bidirectional(character) for character in text if character.isalpha() or character < "\ue000"
    )
    return is_right_to_left_language(language) or next((c for c in classes if c in ("L", "R", "AL")), "R") != "L"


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


def levels(text: str, from_the_right: bool) -> list[int]:
    """Each character's level by Unicode's algorithm: odd for right to left.

    python-bidi shows levels only in its debug text, one for each byte. It is pinned, and tested against ICU.
    """
    from bidi import get_display

    text = text.encode(errors="replace").decode()
    report = str(get_display(text, base_dir="R" if from_the_right else "L", debug=True))
    by_byte = re.findall(r"\d+", report.rpartition("levels: [")[2].partition("]")[0])
    starts = accumulate((len(character.encode()) for character in text[:-1]), initial=0)
    return [int(by_byte[start]) for start in starts]


def visual_order(runs: Sequence[Run]) -> list[Run]:
    """From the highest level down, each stretch at that level or above is reversed."""
    ordered = list(runs)
    for level in range(max((run.level for run in runs), default=0), 0, -1):
        stretches = [(high, list(group)) for high, group in groupby(ordered, lambda run: run.level >= level)]  # noqa: B023
        ordered = [run for high, stretch in stretches for run in (reversed(stretch) if high else stretch)]
    return ordered
