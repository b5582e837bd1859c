"""Card markup: `**bold**`, `*italic*` and `{name}`. Everything else is text."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from itertools import takewhile
from typing import NamedTuple

from kitgen import limits
from kitgen.draw.frame import Picture
from kitgen.draw.text.stars import BOLD, ITALIC, marks_in
from kitgen.styles import CLOSES, CODE, OPENS

NAME = re.compile(r"(?<![{\\])\{([^{}\s]{1,60})\}(?!\})")
ESCAPED = re.compile(r"\\([*{<])")
MOST_VALUES_IN_A_CHAIN = 5
_PLAINER = {
    **dict.fromkeys([0x09, *range(0x2000, 0x200B)], " "),
    **dict.fromkeys((0x0B, 0x0D, 0x85, 0x2028, 0x2029), "\n"),
    0x2007: "\xa0",
    0xFEFF: None,
}
_STYLE_OF = {code: (style, codes is OPENS) for codes in (OPENS, CLOSES) for style, code in codes.items()}


class Span(NamedTuple):
    """A stretch of text in one style. In `literal` text, `{name}` and keywords mean nothing.

    `font` names another family than its paragraph's. `link` is kept for the caller. A `picture` stands in the text's
    place, `picture_height` times as high as the type.
    """

    text: str
    bold: bool = False
    italic: bool = False
    literal: bool = False
    superscript: bool = False
    subscript: bool = False
    underline: bool = False
    strike: bool = False
    color: str | None = None
    font: str = ""
    link: str = ""
    picture: Picture | None = None
    picture_height: float = 1


def normalise(text: str) -> str:
    if not text.isprintable():
        text = text.replace("\r\n", "\n").translate(_PLAINER)
    return text if text.isascii() else unicodedata.normalize("NFC", text)


def trimmed(value: str) -> str:
    """Without the spaces that do not print."""
    return "\n".join(" ".join(line.split()) for line in value.strip().split("\n"))


def fill_values(text: str, values: Mapping[str, str], trail: tuple[str, ...] = ()) -> str:
    """With each `{name}` of a value replaced by that value. A value may name others."""
    length = 0

    def value(match: re.Match[str]) -> str:
        name = match[1]
        if name not in values or name in trail or len(trail) >= MOST_VALUES_IN_A_CHAIN:
            return match[0]
        nonlocal length
        filled = trimmed(fill_values(values[name], values, (*trail, name)))
        limits.enforce(length := length + len(filled) + 1, limits.TEXT_CHARACTERS, "characters in a text")
        return filled

    return NAME.sub(value, text) if "{" in text else text


def parse(text: str, bold: bool = False, italic: bool = False) -> list[Span]:
    spans = list(_emphasised(text, bold, italic)) if "*" in text else [Span(text, bold, italic)]
    if not text.isascii() and CODE.search(text):
        spans = list(_with_styles(spans))
    return list(_unescaped(spans)) if "\\" in text else spans


def _emphasised(text: str, bold: bool, italic: bool) -> Iterator[Span]:
    inside, done = {BOLD: False, ITALIC: False}, 0
    for start, size, opens in (*marks_in(text), (len(text), 0, False)):
        if start > done:  # Italic inside italic stands upright, as in print.
            yield Span(text[done:start], bold or inside[BOLD], italic != inside[ITALIC])
        inside[size], done = opens, start + size


def _unescaped(spans: Iterable[Span]) -> Iterator[Span]:
    for span in spans:
        parts = enumerate(ESCAPED.split(span.text))
        yield from (span._replace(text=part, literal=index % 2 == 1) for index, part in parts if part)


def with_whole_letters(spans: Iterable[Span]) -> list[Span]:
    """An accent or a vowel sign takes the style of its letter, since the two cannot be set apart."""
    found: list[Span] = []
    for span in spans:
        signs = "" if span.text.isascii() else "".join(takewhile(_is_mark, span.text))
        if signs and found and found[-1].text[-1:].strip() and not found[-1].text.endswith("}"):
            found[-1] = found[-1]._replace(text=found[-1].text + signs)
            span = span._replace(text=span.text[len(signs) :])
        found.append(span)
    return found


def _is_mark(character: str) -> bool:
    return unicodedata.category(character)[0] == "M"


def _with_styles(spans: Iterable[Span]) -> Iterator[Span]:
    """Splits them at the codes of styles that came from elsewhere."""
    depth = dict.fromkeys(OPENS, 0)
    for span in spans:
        for part in re.split(f"({CODE.pattern})", span.text):
            if part in _STYLE_OF:
                style, opens = _STYLE_OF[part]
                depth[style] = max(depth[style] + (1 if opens else -1), 0)
            elif part:
                on = {style for style in depth if depth[style]}
                yield Span(
                    part, span.bold or "bold" in on, span.italic or "italic" in on, False, "superscript" in on,
                    "subscript" in on, "underline" in on, "strike" in on,
                )  # fmt: skip
