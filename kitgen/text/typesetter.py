"""One game's fonts, icons and values, which turn its text into measured words."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cache
from itertools import groupby
from typing import Any

from kitgen import limits
from kitgen.color import INK
from kitgen.diagnostics import Fault, Invalid, closest, quoted, suggest
from kitgen.frame import PT, Item, Picture, Rect, Text
from kitgen.text import markup
from kitgen.text.fonts import BUILT_IN_FAMILIES, Font, built_in_font, built_in_icons, icon_font
from kitgen.text.markup import Span
from kitgen.text.paragraph import ALIGN, BASELINE, LINE_BOX, Paragraph, Pen, Word, set_rows
from kitgen.text.system_fonts import system_font_for

_CJK = "\u2e80-\u30ff\u3190-\u9fff\uf900-\ufaff\uff00-\uffef\U00020000-\U0003ffff"
_OPENS = "（［｛〔〈《「『【〖"
_CLOSES = "，。、．：；！？）］｝〕〉》」』】〗ー々ゝゞ・…ぁぃぅぇぉっゃゅょァィゥェォッャュョ"
# A line may break after a space, a hyphen inside a word, or a slash or underscore deep in a long word.
_PLAIN_WORD = re.compile(r"[^ ]{3,}?-(?=[^\W\d]{3})|[^ ]{14,}?(?<!<)[/_\\](?=[^ ]{3})|[^ ]+ ?| ")
# These three are compiled when first needed, as their ranges make that slow.
_CJK_WORD = rf"[{_OPENS}“‘]*(?:[{_CJK}]|[^ {_CJK}“‘]+)[{_CLOSES}”’,.!?:;)]* ?|[“‘]+ ?| "
_HAS_CJK = f"[{_CJK}]"
_NEEDS_SHAPING = "[\u0590-\u109f\u1780-\u18af\ua8e0-\ua8ff\ufb1d-\ufdcf\ufdf0-\ufdff\ufe70-\ufefc]"
_SPACED_WORD = re.compile("[^ ]+ ?| ")
_HTML = re.compile(r"</(?:b|i|strong|em)>")

_pen = cache(Pen)


class _Words(dict[str, Word]):
    """The words measured so far in one font."""

    def __init__(self, font: Font) -> None:
        self.font, self.pen = font, _pen(font.key)
        self.covers_ascii = all(font.has(chr(code)) for code in range(32, 127))

    def __missing__(self, text: str) -> Word:
        if len(self) > 50_000:
            self.clear()
        ink = self.font.width(text.rstrip(" "))
        word = self[text] = (ink + self.font.width(" ") * text.endswith(" "), ink, ((self.pen, text),))
        return word


_words_in = cache(_Words)


@dataclass(frozen=True)
class Icon:
    """A character of the icon font, or a picture."""

    character: str = "\ufffc"
    color: str | None = None
    picture: Picture | None = None


@dataclass
class Typesetter:
    """`families` holds each of the game's fonts as regular, bold, italic, and bold italic."""

    families: Mapping[str, tuple[Font, ...]] = field(default_factory=dict)
    icons: Mapping[str, Icon] = field(default_factory=dict)
    values: Mapping[str, str] = field(default_factory=dict)
    _hints: dict[str, str] = field(default_factory=dict)
    _words: dict[tuple[Any, ...], _Words] = field(default_factory=dict)

    def font(self, family: str, bold: bool, italic: bool) -> Font:
        if family in self.families:
            return self.families[family][bold + 2 * italic]
        if family not in BUILT_IN_FAMILIES:
            raise Invalid(
                f"there is no font {quoted(family)}", suggest(family, [*self.families, *BUILT_IN_FAMILIES]), "font"
            )
        return built_in_font(family, bold, italic)

    def _measured(self, *style: Any) -> _Words:
        if style not in self._words:
            self._words[style] = _words_in(self.font(*style))
        return self._words[style]

    def icon(self, name: str) -> Icon | None:
        if name in self.icons:
            return self.icons[name]
        character = built_in_icons().get(name.replace("-", "_"))
        return Icon(character) if character else None

    def icon_hint(self, name: str) -> str:
        if name not in self._hints:
            # Searching 7,000 names is slow, so a flood of unknown ones gets the plain hint.
            stock = built_in_icons() if len(name) > 2 and len(self._hints) < 20 else ()
            near = closest(name, [*self.values, *self.icons], 0.7)
            near = near or min((other for other in stock if name in other.split("_")), key=len, default=None)
            near = near or closest(name, stock, 0.8)
            self._hints[name] = (
                f'did you mean "{near}"?'
                if near
                else "add it under icons: or values: in game.yaml; kitgen icons WORD finds built-in icons"
            )
        return self._hints[name]

    def compose(self, text: str, family: str = "body", bold: bool = False, italic: bool = False) -> Paragraph:
        """Card text as words."""
        limits.enforce(len(text), limits.TEXT_CHARACTERS, "characters in a text")
        return self.compose_spans(markup.parse(text.strip(), bold, italic), family)

    def compose_spans(self, spans: Iterable[Span], family: str = "body") -> Paragraph:
        blocks: list[list[Word]] = [[]]
        flaws: list[Fault] = []
        for text, bold, italic, literal in spans:
            words = self._measured(family, bold, italic)
            block = blocks[-1]
            if words.covers_ascii and _is_plain(text) and not (text[0] == " " and _at_break(block)):
                _extend(block, [words[word] for word in _split(text)])
                continue
            for index, line in enumerate(markup.normalise(text).split("\n")):
                if index:
                    blocks.append([])
                if "  " in line:
                    line = re.sub("  +", " ", line)
                if "</" in line and _HTML.search(line):
                    flaws.append(
                        Fault("note", "html", "HTML tags in {} print as typed", "write **bold** and *italic*", "html")
                    )
                if "{" in line and not literal:
                    self._add_named(line, words, blocks[-1], flaws, (bold, italic))
                else:
                    self._add(line, words, blocks[-1], flaws, (bold, italic))
        return Paragraph(blocks, flaws)

    def _add_named(
        self, line: str, words: _Words, block: list[Word], flaws: list[Fault], style: tuple[bool, bool]
    ) -> None:
        parts = markup.NAME.split(line)
        for index, part in enumerate(parts):
            if index % 2 == 0:
                if index + 1 < len(parts) and self.icon(parts[index + 1]) and parts[index + 1] not in self.values:
                    part = re.sub(r"(?<=\d) $", "\xa0", part)  # "3 {coin}" stays on one line.
                self._add(part, words, block, flaws, style)
            elif part in self.values:
                self._add(" ".join(markup.normalise(self.values[part]).split()), words, block, flaws, style)
            elif icon := self.icon(part):
                pen = _pen(icon_font().key, icon.color, icon.picture)
                _extend(block, [(1, 1, ((pen, icon.character),))], glued=not _ends_in_icon(block))
            else:
                if part[0].isalpha():
                    message = f"{{{part}}} in {{}} is no value or icon, so it prints as typed"
                    flaws.append(Fault("warning", "unknown-name", message, self.icon_hint(part), part))
                self._add(f"{{{part}}}", words, block, flaws, style)

    def _add(self, text: str, words: _Words, block: list[Word], flaws: list[Fault], style: tuple[bool, bool]) -> None:
        if _at_break(block):
            text = text.lstrip(" ")
        if not text:
            return
        if script := re.search(_NEEDS_SHAPING, text):
            name = unicodedata.name(script[0], "this").split()[0].title()
            message = f"{{}} is in {name} script, whose letters must be joined or reordered, and kitgen cannot do that"
            flaws.append(Fault("error", "script", message, "set this text as an image, and use it as art", ""))
            text = re.sub(_NEEDS_SHAPING, "?", text)
        cjk = max(text) >= "\u2e80" and re.search(_HAS_CJK, text)
        parts = re.findall(_CJK_WORD, text) if cjk else _split(text)
        measured = [
            words[part] if all(map(words.font.has, part)) else self._mixed(part, words.font, flaws, style)
            for part in parts
        ]
        _extend(block, measured, glued=not (cjk and cjk.start() == 0 and text[0] not in _CLOSES))

    def _mixed(self, text: str, font: Font, flaws: list[Fault], style: tuple[bool, bool]) -> Word:
        """A word with characters that its own font lacks."""
        drawn = [self._fallback(character, font, flaws, style) for character in text]
        pieces = [
            (used, "".join(character for _, character in run)) for used, run in groupby(drawn, lambda pair: pair[0])
        ]
        advance = sum(used.width(piece) for used, piece in pieces)
        ink = advance - pieces[-1][0].width(" ") * text.endswith(" ")
        return advance, ink, tuple((_pen(used.key), piece) for used, piece in pieces)

    def _fallback(self, character: str, font: Font, flaws: list[Fault], style: tuple[bool, bool]) -> tuple[Font, str]:
        if font.has(character):
            return font, character
        own = [family[style[0] + 2 * style[1]] for family in self.families.values()]
        if found := next(
            (other for other in (built_in_font("body", *style), icon_font(), *own) if other.has(character)), None
        ):
            return found, character
        if unicodedata.category(character)[0] != "C" and (found := system_font_for(character)):
            message = f'"{character}" in {{}} is set in this computer\'s font {quoted(found.name)}'
            hint = "to print alike on every computer, copy a font that has it into the game and list it under fonts:"
            flaws.append(Fault("warning", "system-font", message, hint, found.key))
            return found, character
        shown = f'"{character}" ' if character.isprintable() else ""
        message = f"no font has the character {shown}(U+{ord(character):04X}) in {{}}"
        flaws.append(
            Fault("error", "glyph", message, "remove it, use an {icon}, or list a TTF that has it under fonts:", "")
        )
        return built_in_font(), "?"

    def label(
        self,
        text: str,
        x: float,
        y: float,
        width: float,
        size: float,
        color: str = INK,
        align: str = "left",
        bold: bool = False,
    ) -> list[Item]:
        """One line of kitgen's own, such as a footer. A name in it that is too long is cut short with an ellipsis."""
        text = " ".join(text.split())[:300]
        words = self._measured("body", bold, False)
        if words.covers_ascii and _is_plain(text) and (inked := words.font.width(text) * size * PT) <= width:
            left = x + (width - inked) * ALIGN[align]
            line = (left, y + BASELINE * size * PT, ((words.font.key, None, text),))
            return [Text(Rect(left, y, inked, LINE_BOX * size * PT), size, color, (line,))]
        while True:
            composed = self.compose_spans([Span(text, bold, literal=True)])
            excess = composed.full_width(size) - width
            if excess <= 0 or len(text) < 3:
                return set_rows(composed.rows(10_000, size), x, y, width, size, color, align)
            text = text[: max(len(text) - 2 - int(excess / (size * PT)), 1)] + "…"


def _is_plain(text: str) -> bool:
    """Whether it is just ASCII words, as most text is, with nothing to look up or clean."""
    return text.isascii() and text.isprintable() and not ("{" in text or "<" in text or "  " in text or not text)


def _at_break(block: list[Word]) -> bool:
    return not block or block[-1][0] > block[-1][1]


def _split(text: str) -> list[str]:
    return (_PLAIN_WORD if "-" in text or "/" in text or "_" in text or "\\" in text else _SPACED_WORD).findall(text)


def _ends_in_icon(block: list[Word]) -> bool:
    """A line may break between icons only in a long run of them."""
    return bool(block) and block[-1][1] >= 4 and block[-1][2][-1][0].font == icon_font().key


def _extend(block: list[Word], words: list[Word], glued: bool = True) -> None:
    """Adds words; the first joins the one before if no space lies between, as in `**Ward**.`"""
    if glued and block and block[-1][0] == block[-1][1]:
        before, first = block[-1], words[0]
        words[0] = (before[0] + first[0], before[0] + first[1], before[2] + first[2])
        block.pop()
    block += words
