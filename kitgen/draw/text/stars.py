"""The one rule for stars, on cards and in documents: which make bold or italics, and which are printed."""

import re
from typing import NamedTuple

from kitgen.draw.text.breaks import UNSPACED_SCRIPTS

ITALIC, BOLD = 1, 2
# What a row of so many stars can stand for. Longer rows are printed.
_SIZES = {1: (ITALIC,), 2: (BOLD,), 3: (BOLD, ITALIC), 4: (BOLD, BOLD)}
_ROW = re.compile(r"\\\*|\*+")
_QUOTES = "\"'“”„‘’‚«»‹›「」『』"
# Chinese and Japanese punctuation holds its own space. U+FDE0 and on are the codes of styles, which are not seen.
_GAP = rf"\s(–—{_QUOTES}（），。、：；！？\ufde0-\ufdeb"
# Not of a script that has no spaces or joins small words on: there a star beside a letter may be at a word's edge.
_LETTER = rf"[^\W_¹²³{UNSPACED_SCRIPTS}\u0590-\u0dff\uac00-\ud7ff\uff00-\uffef]"
_IN_QUOTES = rf"(?<=[{_QUOTES}])\*+[{_QUOTES}](?!\w)"
# These are slow to compile, and many games have no star. So `re` compiles them when they are first used.
_OPENS = {
    ITALIC: rf"(?<![^{_GAP}*])(?!{_IN_QUOTES})\*++(?!\.\s)[^\s)）」』\]}}>/,;:=×]",
    BOLD: rf"(?:(?<!{_LETTER}|[)<])|(?=\*++(?!{_LETTER})[\w（「【]))(?!{_IN_QUOTES})\*++[^\s)）」』\]/]",
}
_CLOSES = {ITALIC: rf"(?<![\s(（\[{{<+\-−/=×])\*++(?!{_LETTER}|[(（{{])", BOLD: r"(?<![\s(（\[])"}
_WORD = re.compile(r"[^\W_]|\ufffc")


class Mark(NamedTuple):
    """Stars that are not printed. Their `size` is ITALIC or BOLD."""

    start: int
    size: int
    opens: bool


def marks_in(text: str) -> list[Mark]:
    """From left to right."""
    if "*" not in text:
        return []
    marks: list[Mark] = []
    waiting: dict[int, int] = {}
    for row in _ROW.finditer(text):
        start, end = row.span()
        sizes, at = [] if row[0] == "\\*" else list(_SIZES.get(end - start, ())), start
        for size, opening in sorted(waiting.items(), key=lambda pair: -pair[1]):
            if size in sizes and re.compile(_CLOSES[size]).match(text, start):
                del waiting[size]
                if size == BOLD or _WORD.search(text, opening, start):
                    marks += [Mark(opening, size, True), Mark(at, size, False)]
                sizes.remove(size)
                at += size
        for size in sizes:
            if not re.compile(_OPENS[size]).match(text, at):
                break
            waiting[size], at = at, at + size
    return sorted(marks)
