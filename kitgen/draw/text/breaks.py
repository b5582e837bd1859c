"""Where a line may break: by Unicode's rules, with Thai words, French punctuation and icons."""

import re
from collections.abc import Callable, Iterator
from functools import cache
from itertools import accumulate

from unicode_segmentation_rs import graphemes, line_break_units

from kitgen.draw.text.icons import PICTURE

SOFT_HYPHEN = "\xad"
# Thai, Lao, Myanmar, Khmer, Chinese and Japanese, as ranges for a pattern.
UNSPACED_SCRIPTS = r"\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u2e80-\uabff\uf900-\ufaff"
# An icon breaks as a letter does, so that it stays with its number or its full stop.
_ICON = "\ue000"
# Each of these matches nothing at a place where Unicode allows a break, and card text is better without one:
_KEPT_TOGETHER = re.compile(
    r"(?<=[«‹] )|(?<= )(?=[»›](?!\w))"  # French quotation marks
    r"|(?<= )(?=[។៕।॥၊။])"  # full stops of Khmer, Hindi and Burmese
    rf"|(?<=\d )(?=[%‰€{_ICON}])"  # a number and its sign or icon
    r"|(?<=[!-,.-~])(?=[!-~])"  # +1/+1 and the like; browsers too break ASCII only after a hyphen
    r"|(?<=^-)|(?<=[\s(/]-)(?=\S)|(?<=\d[–−])(?=\d)"  # -X, and 2–4
)
# These end where a break is allowed as well: deep in a long name or address, and in a long row of icons.
_BREAKS_AFTER = re.compile(rf"(?<![^ /_\\])[^ ]{{14,60}}?(?<!<)[/_\\](?=[^ ]{{3}})|{_ICON}{{4}}(?={_ICON})")
_THAI = re.compile("[\u0e01-\u0e5b]{2,}")
# Lao, Myanmar and Khmer put no spaces between words either. With no dictionary, they break between syllables.
_UNSPACED = re.compile("[\u0e81-\u0edf\u1000-\u109f\u1780-\u17ff]{20,}")
_OPENS_SYLLABLE = "เแโใไເແໂໃໄ\u1039\u17d2"
_ENDS_SYLLABLE = "ะาๅๆฯະາໆ\u102b\u102c\u1038\u104a\u104b\u17d4"


def break_offsets(line: str) -> list[int]:
    """Where each word ends, with its spaces. The last is the line's end."""
    line = line.replace(PICTURE, _ICON).encode(errors="replace").decode()
    found = {end for end in accumulate(map(len, line_break_units(line))) if not _KEPT_TOGETHER.match(line, end)}
    found.update(match.end() for match in _BREAKS_AFTER.finditer(line))
    if not line.isascii():
        for match in _THAI.finditer(line):
            found.update(_between_syllables(_thai_words()(match[0]), match))
        for match in _UNSPACED.finditer(line):
            found.update(_between_syllables(graphemes(match[0], True), match))
    return sorted(found | {len(line)})


def _between_syllables(parts: list[str], stretch: re.Match[str]) -> Iterator[int]:
    text, whole = stretch[0], set(accumulate(map(len, graphemes(stretch[0], True))))
    for end in accumulate(map(len, parts[:-1])):
        if end in whole and text[end - 1] not in _OPENS_SYLLABLE and text[end] not in _ENDS_SYLLABLE:
            yield stretch.start() + end


@cache
def _thai_words() -> Callable[[str], list[str]]:
    import budoux

    return budoux.load_default_thai_parser().parse
