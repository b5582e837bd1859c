"""What counts as one whole word in each script, and which spellings of it are the same."""

import re
from collections.abc import Iterable, Sequence
from itertools import groupby, product

from kitgen.bundled import as_pattern, word_lists
from kitgen.draw.text import markup
from kitgen.draw.text.breaks import SOFT_HYPHEN, UNSPACED_SCRIPTS
from kitgen.languages import without_greek_accents

# A letter of a script that parts its words with spaces. In the others a keyword is whole wherever it stands.
_LETTER = rf"[^\W{UNSPACED_SCRIPTS}]"
# Signs that sit on a letter, or steer how it joins. Those of Indian scripts are vowels, which make another word of it.
_ACCENT = r"[\u0300-\u036f\u0591-\u05bd\u05bf\u05c1\u05c2\u05c7\u064b-\u065f\u0670\u200c\u200d]"
_VOWEL = r"[\u0900-\u0963\u0970-\u0dff]"
_IN_A_WORD = rf"(?:{_LETTER}|{_VOWEL}|{_ACCENT})"
# Korean joins to a word its particles, a form of "to be", or a verb's ending. One syllable is no such verb.
_KOREAN = {kind: as_pattern(words) for kind, words in word_lists("languages")["korean"].items()}
_KOREAN_ENDING = "{particles}{{1,4}}(?![가-힣])|들?{to_be}|(?<=[가-힣]{{2}}){verb_endings}".format(**_KOREAN)
_STARTS = rf"(?:(?<!{_IN_A_WORD})|(?!{_LETTER}))"
_ENDS = rf"(?:(?<!{_IN_A_WORD})|(?!{_ACCENT}*(?:{_LETTER}|{_VOWEL}))|(?={_KOREAN_ENDING}))"
# What belongs to a keyword, and so comes before its reminder: the rest of "Ward's", "Ward (2)" or "Ward 1d6 {fire}."
TAIL = (
    rf"(?:['\-]?{_IN_A_WORD})*"
    rf"(?: ?[+\-−]?(?:\d|X\b)(?:[.,/+\-–−×]*(?:\d|X\b)| \d{{3}}\b|[/\-]?{_IN_A_WORD})*(?: ?%|\+)?)?"
    r"(?: ?[(（](?=[^()（）\n]{0,30}(?:\d|X(?![a-z])))[^()（）\n]{1,40}[)）])?"
    r"(?: ?(?:\{[^{}\s]+\}|[\u25a0-\u27bf\U0001f300-\U0001faff][\ufe0f\u200d]*))*(?:\.(?!\S))?"
)
# Keyboards and word processors swap these.
_ALIKE = str.maketrans("’ʼ\xa0\u202f‐‑", "''  --")
_LETTERS_IN_TREE = 4
_WORDS_IN_EITHER_CASE = 4
_NEXT_WORD = re.compile("(?<=[ -])")
_UNSEEN = re.compile(f"(?<= ) |{SOFT_HYPHEN}")


def plain(text: str) -> str:
    is_plain = text.isascii() and text.isprintable() and "  " not in text
    return text if is_plain else searched(markup.normalise(text))[0]


def searched(typed: str) -> tuple[str, Sequence[int]]:
    """The text in its plain spelling, and where each character of that, and its end, stands as typed."""
    at: Sequence[int] = range(len(typed) + 1)
    if unseen := {found.start() for found in _UNSEEN.finditer(typed)}:
        at = [index for index in at if index not in unseen]
    return _UNSEEN.sub("", typed).translate(_ALIKE), at


def in_capitals(name: str) -> set[str]:
    """Whole, or at its start, or at each word's. In Turkish the capital of i is İ, and Greek capitals drop accents."""
    spellings = (name, name.replace("i", "İ"), without_greek_accents(name))
    forms = {form for spelling in spellings for form in (spelling.upper(), spelling[0].upper() + name[1:])}
    first, *others = _NEXT_WORD.split(name, _WORDS_IN_EITHER_CASE)
    either = ({word, word[:1].lower() + word[1:], *_with_a_capital(word)} for word in others)
    return forms | set(map("".join, product(_with_a_capital(first), *either)))


def _with_a_capital(word: str) -> set[str]:
    return {letter.upper() + word[1:] for letter in (word[:1], word[:1].replace("i", "İ"))}


def any_of(words: Iterable[str]) -> re.Pattern[str]:
    """Matches the longest of them that is not part of a longer word."""
    return re.compile(f"{_STARTS}{_choice(sorted(words), _LETTERS_IN_TREE)}{_ENDS}")


def _choice(words: list[str], depth: int) -> str:
    """Sorted words as a tree of their first letters, since a flat list is tried in full at each word of a text."""
    if not depth or len(words) < 2:
        return f"(?:{'|'.join(map(re.escape, reversed(words)))})"
    branches = [
        re.escape(first) + _choice([word[1:] for word in group], depth - 1 if first else 0)
        for first, group in groupby(words, lambda word: word[:1])
    ]
    return f"(?:{'|'.join(reversed(branches))})"
