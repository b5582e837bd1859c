"""Card markup: `**bold**`, `*italic*` and `{name}`. Everything else is text."""

import re
import unicodedata
from collections.abc import Mapping
from typing import NamedTuple

from kitgen import limits

_LETTER = "0-9A-Za-zÀ-ɏͰ-ӿ"
# It starts with a plain star and looks behind afterwards, so that the search can skip from star to star.
_EMPHASIS = re.compile(
    r"\*(?:(?<![\d*]\*)\*\*(?=[^\s*])([^*]*[^\s*])\*\*\*(?![\d*])"
    r"|(?<![\d*]\*)\*(?=[^\s*])((?:[^*]|\*[^*\s][^*]*\*)+?)(?<!\s)\*\*(?![\d*])"
    rf"|(?<![{_LETTER}*]\*)(?=[^\s*/])((?:[^*\n]|\*\*[^*\n]+\*\*)+?)(?<![\s/])\*(?![{_LETTER}*]))"
)
NAME = re.compile(r"(?<!\{)\{([^{}\s]{1,60})\}(?!\})")
_MOST_VALUES_IN_A_CHAIN = 5
_INVISIBLE = dict.fromkeys(map(ord, "\u00ad\u200b\u200d\u200e\u2060\ufe0e\ufe0f\ufeff"))
_SPACES = {
    **dict.fromkeys(range(0x2000, 0x200B), " "),
    0x202F: "\xa0",
    0x2011: "-",
    0x2028: "\n",
    0x2029: "\n",
    0x85: "\n",
}


class Span(NamedTuple):
    """A stretch of text in one style. In `literal` text, `{name}` means nothing."""

    text: str
    bold: bool = False
    italic: bool = False
    literal: bool = False


def normalise(text: str) -> str:
    if not text.isascii():
        text = unicodedata.normalize("NFC", text.translate(_INVISIBLE | _SPACES))
    if "\t" in text or "\r" in text or "\v" in text:
        text = text.replace("\t", " ").replace("\r\n", "\n").replace("\r", "\n").replace("\v", "\n")
    return text


def fill_values(text: str, values: Mapping[str, str], trail: tuple[str, ...] = ()) -> str:
    """With each `{name}` of a value replaced by that value, on one line. A value may name others."""
    length = 0

    def value(match: re.Match[str]) -> str:
        name = match[1]
        if name not in values or name in trail or len(trail) >= _MOST_VALUES_IN_A_CHAIN:
            return match[0]
        nonlocal length
        filled = " ".join(fill_values(values[name], values, (*trail, name)).split())
        limits.enforce(length := length + len(filled) + 1, limits.TEXT_CHARACTERS, "characters in a text")
        return filled

    return NAME.sub(value, text) if "{" in text else text


def parse(text: str, bold: bool = False, italic: bool = False) -> list[Span]:
    if "*" not in text:
        return [Span(text, bold, italic)]
    spans, done = [], 0
    for match in _EMPHASIS.finditer(text):
        both, strong, slanted = match.groups()
        if slanted and not any(character.isalnum() for character in slanted):
            continue
        if match.start() > done:
            spans.append(Span(text[done : match.start()], bold, italic))
        # Italic inside italic stands upright, as in print.
        spans += parse(both or strong or slanted, bold or not slanted, italic != (not strong))
        done = match.end()
    if done < len(text):
        spans.append(Span(text[done:], bold, italic))
    return spans
