"""When two values or fields that kitgen tells apart may have been meant as one."""

import re
from functools import lru_cache

from kitgen.bundled import as_pattern, word_lists
from kitgen.diagnostics import closest
from kitgen.read.source.compare import amount, spelling
from kitgen.read.source.values import fold

_AND = as_pattern(word_lists("languages")["between_items"])
_BETWEEN_ITEMS = re.compile(rf"[,;|/&\n•·()]|\. |\s[-–—+]\s|(?<=\w)\+(?=\w)|\s{_AND}\s")
# Short words that differ in a letter are mostly different words, and more so in the first: `Mage`, `Sage`.
_FOR_ONE_TYPO, _FOR_FIRST_LETTER, _FOR_TWO_TYPOS = 4, 6, 8
_ALIKE = 0.85


def is_typo(one: str, other: str) -> bool:
    """Whether they differ in one word, by a slip or a plural. `Tier 2` and `Team B` differ on purpose."""
    first, second = fold(one).split(), fold(other).split()
    pairs = (
        [pair for pair in zip(first, second, strict=True) if pair[0] != pair[1]] if len(first) == len(second) else []
    )
    if len(pairs) != 1 or not "".join(pairs[0]).isalpha():
        return False
    short, long = sorted(pairs[0], key=len)
    if long in _plurals(short):
        return True
    if len(long) < _FOR_ONE_TYPO:
        return len(short) > 2 and sorted(short) == sorted(long)
    most = 2 if len(short) >= _FOR_TWO_TYPOS else 1
    if len(long) - len(short) > most or len({*long} ^ {*short}) > 2 * most:
        return False
    if short[0] != long[0] and len(short) < _FOR_FIRST_LETTER and sorted(short) != sorted(long):
        return False
    from rapidfuzz.distance import OSA

    return OSA.distance(short, long, score_cutoff=most) <= most


def are_alike(one: str, other: str) -> bool:
    """For the names of fields, where `role` and `rule` or `text_1` and `text_2` often stand side by side.

    They differ by a plural or a space; or, in a single word, by a small share of its letters.
    """
    short, long = sorted((one.replace("_", ""), other.replace("_", "")), key=len)
    if (len(short) > 2 and long in (short, f"{short}s")) or long in _plurals(short):
        return True
    # Most pairs are ruled out by the letters that only one has, and then a sound game never waits for rapidfuzz.
    if len({*one} ^ {*other}) > len(one + other) * (1 - _ALIKE):
        return False
    return (one + other).isalpha() and len(long) - len(short) < 2 and closest(one, [other], _ALIKE) is not None


def _plurals(word: str) -> tuple[str, ...]:
    """Those that add more than an s."""
    return (f"{word}es", f"{word.removesuffix('y')}ies") if len(word) > 2 else ()


@lru_cache(maxsize=65536)
def listed_in(text: str) -> tuple[str, ...]:
    """The spellings of the items in a text such as `Fire, Water` or `Fire/Water`. One value alone has none."""
    parts = _BETWEEN_ITEMS.split(text)
    if len(parts) < 2 or amount(text) is not None:
        return ()
    return tuple(item for part in parts if (item := spelling(part).rstrip(".")))


def has_words(text: str, words: str) -> bool:
    """`Fire` is in `Fire/Water`, and not in `Firefly`."""
    wanted, whole = spelling(words), spelling(text)
    if not wanted or wanted not in whole:
        return False
    # Chinese and Japanese have no spaces, so there a word may start and end anywhere.
    before, after = (edge.isalnum() and edge < "\u2e80" for edge in (wanted[0], wanted[-1]))
    return bool(re.search(r"(?<!\w)" * before + re.escape(wanted) + r"(?!\w)" * after, whole))
