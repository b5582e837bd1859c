"""Stars that are signs, as in `2*3` or `Spieler*in`. Markdown would pair them up, and print `23`."""

from functools import lru_cache

from kitgen.patterns import pattern
from kitgen.text.markup import INNER_STAR

_LONE = pattern(r"\*(?<![*\\]\*)(?!\*)")
# An unknown amount, as in `*/*`, `(*)`, and `*+1 or 1+*`.
_AMOUNT = pattern(r"(?<!\w)\*(?:/\*|/(?=\d)|(?=[+\-−][^*]*[+\-−]\*))|\(\*\)|\[\*\]|\"\*\"|'\*'|\d/\*")
# U+FDD0 and U+FDD1 are around what a template filled in.
_BETWEEN = pattern(rf"{INNER_STAR}|(?<=\w)\*(?=[\d({{\ufdd0])|(?<=[)\]}}\ufdd1])\*(?=[\dA-Za-z({{\[\ufdd0])")
_PART_OF_A_WORD = pattern(r"(?<!\d)\*\d*[^\W\d]{2,}\*(?!\d)")
_OPENER = pattern(r"(?<![^\s(\[\"'“‘„«>_~=/—–-])\*(?=\S)")


@lru_cache(maxsize=16)
def signs_in(text: str) -> frozenset[int]:
    """Where they stand. A star between two letters may still end italics that plainly began, as in `*Fire Bolt*s`."""
    signs = {index for found in _AMOUNT.finditer(text) for index in range(*found.span()) if text[index] == "*"}
    stars = [found.start() for found in _LONE.finditer(text) if found.start() not in signs]
    plain = [index for index in reversed(stars) if not _BETWEEN.match(text, index)]
    is_open = False
    for index in stars:
        if plain and plain[-1] == index:
            is_open = bool(_OPENER.match(text, plain.pop()))
        elif is_open and (not plain or _OPENER.match(text, plain[-1])):
            is_open = False
        elif not is_open and _PART_OF_A_WORD.match(text, index):
            is_open = True
        else:
            signs.add(index)
    return frozenset(signs)
