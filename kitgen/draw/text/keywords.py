"""A game's keywords, which stand out wherever rules text uses them."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from kitgen.draw.text import markup
from kitgen.draw.text.markup import Span
from kitgen.draw.text.whole_words import TAIL, any_of, in_capitals, plain, searched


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
        typed = {name: keyword for keyword in self.listed if (name := plain(keyword.name))}
        self._forms = {form: keyword for name, keyword in typed.items() for form in in_capitals(name)} | typed
        self._pattern = None
        if self._forms:
            # A card's name wins over a keyword inside it, being longer. So does a {name}, by starting earlier.
            holds_one = any_of(self._forms).search
            longer = {form for name in map(plain, names) if holds_one(name) for form in (name, *in_capitals(name))}
            self._pattern = re.compile(f"{markup.NAME.pattern}|{any_of({*self._forms, *longer}).pattern}")

    def _matches(self, text: str) -> Iterator[tuple[re.Match[str], Keyword]]:
        matches = self._pattern.finditer(text) if self._pattern else ()
        return ((match, self._forms[match[0]]) for match in matches if match[0] in self._forms)

    def used_in(self, text: str) -> list[Keyword]:
        return list(dict.fromkeys(keyword for _, keyword in self._matches(plain(text))))

    def marked(self, spans: Sequence[Span], remind: bool) -> list[Span]:
        """With each keyword bold, in its colour and after its icon. A reminder follows its first use."""
        texts = ("\0" * len(span.text) if span.literal and span.text.strip() else span.text for span in spans)
        whole, at = searched("".join(texts))
        starts, ends, reminders = {}, set(), dict[Keyword, int]()
        for match, keyword in self._matches(whole):
            starts[at[match.start()]] = keyword
            ends.add(at[match.end()])
            if remind and keyword.remind and keyword.means and keyword not in reminders:
                reminders[keyword] = at[(re.compile(TAIL).match(whole, match.end()) or match).end()]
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


def _cut(spans: Sequence[Span], offsets: list[int]) -> Iterator[tuple[int, Span]]:
    """The spans in pieces that hold none of the offsets inside them, each with its own."""
    start = 0
    for span in spans:
        end = start + len(span.text)
        for left, right in pairwise([start, *offsets[bisect_right(offsets, start) : bisect_left(offsets, end)], end]):
            if right > left:
                yield left, span._replace(text=span.text[left - start : right - start])
        start = end


def keyword_finder(keywords: Iterable[str], names: Iterable[str]) -> Callable[[str], list[str]]:
    known = Keywords((Keyword(name) for name in keywords if name.strip()), names)
    return lambda text: [keyword.name for keyword in known.used_in(text)]
