"""Stars that are signs, as in `2*3` or `Spieler*in`. Markdown would pair them up, and print `23`."""

from functools import lru_cache

from kitgen.patterns import pattern
from kitgen.text.stars import INNER_STAR, LETTER, QUOTED_STAR, USED_ALIKE

_LONE = pattern(r"\*(?<![*\\]\*)(?!\*)")
_NEVER_EMPHASIS = pattern(
    r"(?<![^\s(\[:])\*(?:/\*|/(?=\d)|(?=[+\-−] ?(?:\d|X\b)[^*]*[+\-−]\*))"  # unknown amounts: */*, */2, *+1 or 1+*
    r"|(?<![^\s(])\d+/\*|[+\-−]\*/\d*[+\-−]\*"
    rf"|{QUOTED_STAR}|(?<=\d)\*\*?(?=\d)"
)
_PAIR_OF_SIGNS = pattern(rf"{USED_ALIKE}|\*/\*")
# U+FDD0 and U+FDD1 are around what a template filled in.
_BETWEEN = pattern(
    rf"{INNER_STAR}|(?<=\d)\*(?=\w)|(?<=\w)\*(?=[\d({{\ufdd0])|(?<=[)\]}}\ufdd1])\*(?=[\dA-Za-z({{\[\ufdd0])"
    r"|(?<=[+\-−])\*(?=/[\d+\-−])"
)
_SHORT_ITALICS = pattern(
    rf"\*(?:(?:(?!\d)[{LETTER}])+|\d+(?=\*(?!\w)))\*(?![{LETTER}*({{\ufdd0])"  # a word's end, as in d*X*
    r"|(?:(?<=\))\*[^\W\d]|(?<!\d)\*[A-Z][a-z])[^*]*[^\s*]\*(?![\w*({\ufdd0])"  # a title that lacks its space
    rf"|(?<![\W{LETTER}])\*[^*，、。,=+]{{1,40}}\*(?![{LETTER}])"  # a few words in a script that has no spaces
)
_OPENER = pattern(r"(?<![^\s(\[\"'“‘„«>_~=/:—–，、。：「（-])\*(?=\S)")
_OPENER_OR_CLOSER = pattern(r"(?<=[\w.])\*(?=\w)")


@lru_cache(maxsize=16)
def signs_in(text: str) -> frozenset[int]:
    """Where they stand. A star between two letters may still end italics that plainly began, as in `*Fire Bolt*s`."""
    signs = {index for found in _NEVER_EMPHASIS.finditer(text) for index in range(*found.span()) if text[index] == "*"}
    stars = [found.start() for found in _LONE.finditer(text) if found.start() not in signs]
    plain = [index for index in reversed(stars) if not _BETWEEN.match(text, index)]
    is_open, partner = False, -1
    for index in stars:
        if not is_open and index != partner and index not in signs and (pair := _PAIR_OF_SIGNS.match(text, index)):
            signs |= {index, pair.end() - 1}
        if is_plain := plain[-1:] == [index]:
            plain.pop()
        if index in signs:
            continue
        if is_plain:
            may_open = _OPENER.match(text, index) or (not is_open and _OPENER_OR_CLOSER.match(text, index))
            is_open = index != partner and bool(may_open)
        elif index == partner or (is_open and not (plain and _only_closes(text, plain[-1]))):
            is_open = False
        elif not is_open and (italics := _SHORT_ITALICS.match(text, index)):
            partner = italics.end() - 1
        else:
            signs.add(index)
    return frozenset(signs)


def _only_closes(text: str, index: int) -> bool:
    return not (_OPENER.match(text, index) or _OPENER_OR_CLOSER.match(text, index))
