"""Right-to-left text: which way each character runs, and the order in which a line's runs stand."""

import re
import unicodedata
from collections.abc import Sequence
from functools import cache
from itertools import accumulate, groupby

from kitgen.bundled import word_lists
from kitgen.draw.frame import Run

RIGHT_TO_LEFT_RANGES = (
    "\u0590-\u08ff\u200f\u202b\u202e\u2067\ufb1d-\ufdcf\ufdf0-\ufdff\ufe70-\ufefc"
    "\U00010800-\U00010fff\U0001e800-\U0001efff"
)
_RIGHT_TO_LEFT = re.compile(f"[{RIGHT_TO_LEFT_RANGES}]")
_LANGUAGES = frozenset(word_lists("languages")["right_to_left"].split())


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


def isolated(text: str) -> str:
    """With its first line ordered by itself, whatever stands beside it."""
    first, *rest = text.partition("\n")
    return "".join(["\u2068", first, "\u2069", *rest])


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
