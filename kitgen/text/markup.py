"""Card markup: `**bold**`, `*italic*` and `{name}`. Everything else is text."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from itertools import takewhile
from typing import NamedTuple

from kitgen import limits
from kitgen.frame import Picture
from kitgen.patterns import pattern
from kitgen.styles import CLOSES, CODE, OPENS
from kitgen.text.stars import INNER_STAR, LETTER, QUOTED_STAR, USED_ALIKE, WIDE_OPENING

# Emphasis starts at a word, a number or an opening sign, and ends after one or at the punctuation that closes it.
_STARTS = r"(?=[^\s*/)\]}>,;:=×]|\*\*?\w|(?<=\*\*)(?:[×>=] ?\d+|[:=])\*\*|(?<=\}\*\*),)(?!\.\s)"
_ENDS = r"(?:(?<![\s/(\[{<=×\\])|(?<=\*\*=))"
# It never starts at an inner star, or the search would try every way to pair those.
_NESTED = rf"(?!{INNER_STAR})(?<![{LETTER}]\\)\*[^*\s][^*]*\*"
# It starts with a plain star and looks behind afterwards, so that the search can skip from star to star.
_EMPHASIS = pattern(
    rf"\*(?<!\\\*)(?:(?<![\d*]\*)\*\*{_STARTS}((?:[^*]|{INNER_STAR})*[^\s*]){_ENDS}\*\*\*(?![\d*])"
    rf"|(?<![\d*]\*)\*{_STARTS}((?:[^*]|{INNER_STAR}|{_NESTED})+?(?:(?<=\w)\*\d[^*]*)??){_ENDS}\*\*(?!\*(?![(（]))"
    rf"|(?:(?<![{LETTER}*+]\*)|(?<=[^*]\*\*\*)(?=[(（]))(?!(?<=[)\]}}]\*)[\W\d]){_STARTS}"
    rf"((?:[^*]|{INNER_STAR}|\*\*[^*\n]+\*\*)+?)(?<![{WIDE_OPENING}])(?<!\d[，、]){_ENDS}\*(?![{LETTER}*]|(?<=[)\]}}]\*)[({{\[]))"
)
_SIGN = pattern(rf"{QUOTED_STAR}|{USED_ALIKE}")
_ESCAPED_PAIR = pattern(r"\\\*((?:[^*]|\\\*)*?)\\\*")
_ESCAPED_IN_A_WORD = pattern(r"(?<=\w)\\\*(?=\w)")
_SENTENCE_ENDS = '.!?…"”“»’。！？'
NAME = pattern(r"(?<!\{)\{([^{}\s]{1,60})\}(?!\})")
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
    place, as high as the type.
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


def normalise(text: str) -> str:
    if not text.isprintable():
        text = text.replace("\r\n", "\n").translate(_PLAINER)
    return text if text.isascii() else unicodedata.normalize("NFC", text)


def fill_values(text: str, values: Mapping[str, str], trail: tuple[str, ...] = ()) -> str:
    """With each `{name}` of a value replaced by that value, on one line. A value may name others."""
    length = 0

    def value(match: re.Match[str]) -> str:
        name = match[1]
        if name not in values or name in trail or len(trail) >= MOST_VALUES_IN_A_CHAIN:
            return match[0]
        nonlocal length
        filled = " ".join(fill_values(values[name], values, (*trail, name)).split())
        limits.enforce(length := length + len(filled) + 1, limits.TEXT_CHARACTERS, "characters in a text")
        return filled

    return NAME.sub(value, text) if "{" in text else text


def parse(text: str, bold: bool = False, italic: bool = False) -> list[Span]:
    spans = _emphasised(text, bold, italic)
    return spans if text.isascii() or not CODE.search(text) else list(_with_styles(spans))


def _emphasised(text: str, bold: bool, italic: bool) -> list[Span]:
    if "*" not in text:
        return [Span(text, bold, italic)]
    spans, done = [], 0
    for match in _emphases(text):
        both, strong, slanted = match.groups()
        if match.start() > done:
            spans.append(Span(text[done : match.start()], bold, italic))
        # Italic inside italic stands upright, as in print.
        spans += _emphasised(both or strong or slanted, bold or not slanted, italic != (not strong))
        done = match.end()
    if done < len(text):
        spans.append(Span(text[done:], bold, italic))
    return [span._replace(text=_unescaped(span.text)) for span in spans] if "\\*" in text else spans


def _unescaped(text: str) -> str:
    return _ESCAPED_IN_A_WORD.sub("*", _ESCAPED_PAIR.sub(r"*\1*", text))


def _emphases(text: str) -> Iterator[re.Match[str]]:
    start = done = 0
    while match := _EMPHASIS.search(text, start):
        if _is_meant_as_typed(match, done):
            start = match.start(match.lastindex or 0)  # Its closing stars may open another.
        else:
            start = done = match.end()
            yield match


def _is_meant_as_typed(match: re.Match[str], done: int) -> bool:
    """Stars that only happen to pair up: in `x**2 + y**2`, in a row of signs, or from inside one word to another.

    Italics pass a line break only as whole lines of verse, and end at a sign only as `4+` or `melee-` does.
    The emphasis before it ends at `done`.
    """
    _, strong, slanted = match.groups()
    before, after = match.string[match.start() - 1 : match.start()], match.string[match.end() : match.end() + 1]
    if slanted and (_SIGN.match(match.string, match.start()) or match.string.endswith("*/", done, match.start())):
        return True
    if slanted and "\n" in slanted:
        return not ({before, after} <= {"", "\n"} and slanted[-1] in _SENTENCE_ENDS)
    if slanted and slanted[-1] in "+-−":
        return not (slanted[0].isalpha() or slanted[:-1].isdigit())
    if slanted:
        is_a_phrase = slanted[0].isalpha() and any(sign in slanted for sign in " ，、。=")
        return not any(map(str.isalnum, slanted)) or (is_a_phrase and before.isalpha() and after.isalpha())
    if strong and after.isdigit() and not strong.endswith(":"):
        return (before.isascii() and before.isalnum()) or before in (")", "]", "}") or not any(map(str.isalpha, strong))
    return " " in match[0] and all(letter.isalpha() and letter < "\u0500" for letter in (before, after))


def with_whole_letters(spans: Iterable[Span]) -> list[Span]:
    """An accent or a vowel sign takes the style of its letter, since the two cannot be set apart."""
    found: list[Span] = []
    for span in spans:
        signs = "".join(takewhile(lambda character: unicodedata.category(character)[0] == "M", span.text))
        if signs and found and found[-1].text[-1:].strip() and not found[-1].text.endswith("}"):
            found[-1] = found[-1]._replace(text=found[-1].text + signs)
            span = span._replace(text=span.text[len(signs) :])
        found.append(span)
    return found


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
