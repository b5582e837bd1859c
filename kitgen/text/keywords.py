"""A game's keywords, which stand out wherever rules text uses them."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, pairwise
from typing import NamedTuple

from kitgen.patterns import pattern
from kitgen.text import markup
from kitgen.text.markup import Span

# A letter of a script that parts its words with spaces. In the others a keyword is whole wherever it stands.
_LETTER = r"[^\W\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u2e80-\uabff\uf900-\ufaff]"
# Signs that sit on a letter, or steer how it joins. Those of Indian scripts are vowels, which make another word of it.
_ACCENT = r"[\u0300-\u036f\u0591-\u05bd\u05bf\u05c1\u05c2\u05c7\u064b-\u065f\u0670\u200c\u200d]"
_VOWEL = r"[\u0900-\u0963\u0970-\u0dff]"
_SOFT_HYPHEN = "\xad"
_IN_A_WORD = rf"(?:{_LETTER}|{_VOWEL}|{_ACCENT})"
# Korean joins particles and verb endings to a word. These are their first syllables.
_KOREAN_ENDING = "[은는이가을를의에와과도만로으부까처보나랑께들마라시하합한할해했함되됩된될입인]"
_STARTS = rf"(?:(?<!{_IN_A_WORD})|(?!{_LETTER}))"
_ENDS = rf"(?:(?<!{_IN_A_WORD})|(?!{_ACCENT}*(?:{_LETTER}|{_VOWEL}))|(?={_KOREAN_ENDING}))"
# What belongs to a keyword, and so comes before its reminder: the rest of "Ward's" or "Ward 1d6 {fire}."
_TAIL = pattern(
    rf"(?:['\-]?{_IN_A_WORD})*"
    rf"(?: ?[+\-−]?(?:\d|X\b)(?:[.,/+\-–−×]*(?:\d|X\b)|[/\-]?{_IN_A_WORD})*(?: ?%|\+)?)?"
    r"(?: ?(?:\{[^{}\s]+\}|[\u25a0-\u27bf\U0001f300-\U0001faff][\ufe0f\u200d]*))*(?:\.(?!\S))?"
)
# Keyboards and word processors swap these.
_ALIKE = str.maketrans("’ʼ\xa0\u202f‐‑", "''  --", _SOFT_HYPHEN)
_WITHOUT_GREEK_ACCENTS = str.maketrans("άέήίόύώΆΈΉΊΌΎΏ", "αεηιουωΑΕΗΙΟΥΩ")
_LETTERS_IN_TREE = 4


class Keyword(NamedTuple):
    name: str
    color: str | None = None
    icon: str = ""
    means: str = ""
    remind: bool = False


class Keywords:
    """Each is known as it is listed, with a capital first letter, and in capitals. `names` are those of the cards."""

    def __init__(self, keywords: Iterable[Keyword] = (), names: Iterable[str] = ()) -> None:
        self.listed = tuple(keywords)
        typed = {name: keyword for keyword in self.listed if (name := _plain(keyword.name))}
        self._forms = {form: keyword for name, keyword in typed.items() for form in _in_capitals(name)} | typed
        self._pattern = None
        if self._forms:
            # A card's name wins over a keyword inside it, being longer. So does a {name}, by starting earlier.
            holds_one = _any_of(self._forms).search
            longer = {form for name in map(_plain, names) if holds_one(name) for form in (name, *_in_capitals(name))}
            self._pattern = re.compile(f"{markup.NAME.pattern}|{_any_of({*self._forms, *longer}).pattern}")

    def _matches(self, text: str) -> Iterator[tuple[re.Match[str], Keyword]]:
        matches = self._pattern.finditer(text) if self._pattern else ()
        return ((match, self._forms[match[0]]) for match in matches if match[0] in self._forms)

    def used_in(self, text: str) -> list[Keyword]:
        return list(dict.fromkeys(keyword for _, keyword in self._matches(_plain(text))))

    def marked(self, spans: Sequence[Span], remind: bool) -> list[Span]:
        """With each keyword bold, in its colour and after its icon. A reminder follows its first use."""
        typed = "".join("\0" * len(span.text) if span.literal else span.text for span in spans)
        whole = typed.translate(_ALIKE)
        # Where each character stands as typed, since soft hyphens are not searched.
        at: Sequence[int] = range(len(typed) + 1)
        if _SOFT_HYPHEN in typed:
            at = [index for index in at if typed[index : index + 1] != _SOFT_HYPHEN]
        starts, ends, reminders = {}, set(), dict[Keyword, int]()
        for match, keyword in self._matches(whole):
            starts[at[match.start()]] = keyword
            ends.add(at[match.end()])
            if remind and keyword.remind and keyword.means and keyword not in reminders:
                reminders[keyword] = at[(_TAIL.match(whole, match.end()) or match).end()]
        if not starts:
            return list(spans)
        result, inside = list[Span](), None
        for start, piece in _cut(spans, sorted({*starts, *ends, *reminders.values()})):
            inside = starts.get(start, None if start in ends else inside)
            if inside:
                piece = piece._replace(bold=True, color=inside.color or piece.color)
            if inside and inside.icon and start in starts:
                result.append(piece._replace(text=f"{{{inside.icon}}}\xa0"))
            result.append(piece)
            for reminded in (keyword for keyword, end in reminders.items() if end == start + len(piece.text)):
                result += markup.parse(f" ({reminded.means.strip()})", italic=True)
        return result


def _plain(text: str) -> str:
    return text if text.isascii() and text.isprintable() else markup.normalise(text).translate(_ALIKE)


def _in_capitals(name: str) -> set[str]:
    """Whole, or just its first letter. In Turkish the capital of i is İ, and Greek capitals drop their accents."""
    spellings = (name, name.replace("i", "İ"), name.translate(_WITHOUT_GREEK_ACCENTS))
    return {form for spelling in spellings for form in (spelling.upper(), spelling[0].upper() + name[1:])}


def _any_of(words: Iterable[str]) -> re.Pattern[str]:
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


def _cut(spans: Sequence[Span], offsets: list[int]) -> Iterator[tuple[int, Span]]:
    """The spans in pieces that hold none of the offsets inside them, each with its own."""
    start = 0
    for span in spans:
        end = start + len(span.text)
        for left, right in pairwise([start, *offsets[bisect_right(offsets, start) : bisect_left(offsets, end)], end]):
            if right > left:
                yield left, span._replace(text=span.text[left - start : right - start])
        start = end
