"""Turns characters into glyph runs with HarfBuzz, finding a font for each character that its own font lacks."""

import re
import unicodedata
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import replace
from functools import cache, lru_cache
from itertools import groupby, repeat
from operator import attrgetter
from typing import NamedTuple

import uharfbuzz as hb
from unicode_segmentation_rs import graphemes

from kitgen.diagnostics import Fault, quoted
from kitgen.draw.frame import Glyph, Pen, Run
from kitgen.draw.text.families import BUILT_IN_FAMILIES, Family, emoji_font, packaged_fonts
from kitgen.draw.text.fonts import BOLD, REGULAR, Font
from kitgen.draw.text.icons import HOLLOW_SYMBOLS, icon_font
from kitgen.draw.text.paragraph import Word
from kitgen.draw.text.system_fonts import system_font_for

# These steer joining, direction and line breaks, and need no glyph.
_INVISIBLE = re.compile(
    "[\xad\u034f\u061c\u180b-\u180f\u200b-\u200f\u202a-\u202e\u2060-\u206f\ufe00-\ufe0f\ufeff\U000e0020-\U000e01ef]"
)
# A joined emoji, a keycap, a flag or a skin tone, which only the emoji font can make one picture of.
_EMOJI_SEQUENCE = re.compile(
    "\u200d[\u2190-\u2bff\U0001f000-\U0001faff]|\u20e3|[\U0001f1e6-\U0001f1ff\U0001f3fb-\U0001f3ff\U000e007f]"
)
# Chinese and Japanese signs are half blank. Where two meet, the first gives up its blank half.
_CLOSING_SIGNS, OPENING_SIGNS = "、。，．」』）】〕〉》］｝", "「『（【〔〈《［｛"
_MEETING_SIGNS = re.compile(f"[{_CLOSING_SIGNS}](?=[{_CLOSING_SIGNS}{OPENING_SIGNS}])")
_JOINED_SCRIPTS = frozenset("Arab Syrc Mong Nkoo Deva Beng Guru".split())
MOST_WORDS = 50_000
_SEMIBOLD = 600
_NUMBER, _POSITION = attrgetter("codepoint"), attrgetter("x_advance", "x_offset", "y_offset")
_ADVANCE = attrgetter("advance")
_NO_LIGATURES: dict[str, bool | list[tuple[int, int, int]]] = {"liga": False, "clig": False}


class Look(NamedTuple):
    """How text is written. `pen` is that of its own font, and `spacing` is in em."""

    family: Family
    weight: float
    italic: bool
    spacing: float
    pen: Pen


class Shaped(NamedTuple):
    runs: tuple[Run, ...]
    faults: tuple[Fault, ...] = ()


class Shaper:
    """Shapes in one look. `others` are the game's fonts, which may have a character that this family lacks."""

    def __init__(self, look: Look, others: Sequence[Family], language: str) -> None:
        self.look, self._others, self._language = look, others, language
        self.font = look.family.font(look.weight, look.italic)
        self.covers_ascii = all(self.font.has(chr(code)) for code in range(32, 127))
        self._pens = {self.font: look.pen}
        # A heavy font is heavy whatever is asked of it, and letters from other fonts must match it.
        self._is_heavy = self.font.weight >= _SEMIBOLD
        self._weight = max(look.weight, self.font.weight) if self._is_heavy else look.weight
        self._opened, self._unopened = [self.font], self._fallbacks()
        self.remembered = lru_cache(MOST_WORDS)(self.shape)
        self.words: dict[Hashable, list[Word]] = {}
        self._buffer = hb.Buffer()
        self._buffer.flags = hb.BufferFlags.REMOVE_DEFAULT_IGNORABLES
        self._buffer.cluster_level = hb.BufferClusterLevel.MONOTONE_CHARACTERS

    def shape(self, text: str, level: int = 0, before: str = "", after: str = "") -> Shaped:
        """In the order of reading. `before` and `after` are the letters beside it, which it may join."""
        if text.isascii() and self.covers_ascii and text.isprintable():
            return Shaped((self._run(self.font, text, level),))
        faults: list[Fault] = []
        letters = list(self._letters(text, bool(level % 2), faults))
        whole, start, runs = before + "".join(letter for _, _, letter in letters) + after, len(before), []
        for (font, _, is_white), group in groupby(letters, _setting):
            part = "".join(letter for _, _, letter in group)
            run = self._run(font, part, level, whole[:start], whole[start + len(part) :])
            runs.append(replace(run, pen=run.pen._replace(hollow=True)) if is_white and run.pen.is_icon else run)
            start += len(part)
        return Shaped(tuple(runs), tuple(faults))

    def _letters(self, text: str, from_the_right: bool, faults: list[Fault]) -> Iterator[tuple[Font, str, str]]:
        """Each letter with its accents, its font, and its script. Digits and signs take their neighbour's script."""
        script = next(filter(None, map(_script, text)), "")
        text = text.encode(errors="replace").decode()
        for letter in graphemes(text, True):
            script = _script(letter[0]) or script
            if font := self._font_for(_with_mirror_image(letter) if from_the_right else letter, text):
                yield font, script, letter
                continue
            for character in letter:
                font = self._font_for(character, text) or self._last_resort(character, faults)
                yield font or BUILT_IN_FAMILIES["body"].font(), script, character if font else "?"

    def _font_for(self, letter: str, word: str) -> Font | None:
        needed = [" " if unicodedata.category(c) == "Zs" else c for c in _INVISIBLE.sub("", letter)]
        fonts = self._fonts(is_emoji=_EMOJI_SEQUENCE.search(letter) is not None)
        return next((font for font in fonts if all(font.has(c, word) for c in needed)), None)

    def _fonts(self, is_emoji: bool) -> Iterator[Font]:
        """In the order in which they are tried. Each is opened when it is first needed, and then kept."""
        if is_emoji:
            yield emoji_font(self._weight)
        yield from self._opened
        for font in self._unopened:
            self._opened.append(font)
            yield font

    def _fallbacks(self) -> Iterator[Font]:
        weight, italic = self._weight, self.look.italic
        yield BUILT_IN_FAMILIES["body"].font(weight, italic)
        yield icon_font()
        yield from (family.font(weight, italic) for family in self._others)
        yield from packaged_fonts(weight, italic)

    def _last_resort(self, character: str, faults: list[Fault]) -> Font | None:
        is_real = unicodedata.category(character)[0] != "C"
        if font := system_font_for(character, self._weight, self.look.italic) if is_real else None:
            message = f'"{character}" in {{}} is set in this computer\'s font {quoted(font.design.name)}'
            hint = "to print alike on every computer, copy a font that has it into the game and list it under fonts:"
            faults.append(Fault("warning", "system-font", message, hint, font.design.name))
            return font
        shown = f'"{character}" ' if character.isprintable() else ""
        message = f"no font has the character {shown}(U+{ord(character):04X}) in {{}}"
        hint = "remove it, use an {icon}, or list a font that has it under fonts:"
        faults.append(Fault("error", "glyph", message, hint))
        return None

    def _fallback_pen(self, font: Font) -> Pen:
        """Letters from another font must look bold or italic too, even if that font has no such style."""
        is_icon, is_picture = font is icon_font(), font.design is emoji_font(REGULAR).design
        lacks_bold = self.look.weight >= BOLD and font.weight < _SEMIBOLD
        # Where all the text is heavy, only a stroke sets its bold words apart.
        thicken = font.thickening * (not is_icon and (lacks_bold or (self._is_heavy and self.look.pen.thicken > 0)))
        slant = self.look.italic and not (font.is_italic or is_icon or is_picture)
        self._pens[font] = self.look.pen._replace(font=font.file, thicken=thicken, slant=slant, is_icon=is_icon)
        return self._pens[font]

    def _run(self, font: Font, text: str, level: int, before: str = "", after: str = "") -> Run:
        buffer, spacing = self._buffer, self.look.spacing
        buffer.clear_contents()
        known = text.translate(font.design.aliases) if font.design.aliases else text
        buffer.add_str(before + known + after, len(before), len(text))
        buffer.direction, buffer.language = "rtl" if level % 2 else "ltr", self._language
        buffer.guess_segment_properties()
        if spacing and buffer.script in _JOINED_SCRIPTS:
            spacing = 0
        features = _NO_LIGATURES if spacing else None
        if not text.isascii() and (
            signs := [sign.start() + len(before) for sign in _MEETING_SIGNS.finditer(text + after)]
        ):
            features = {**(features or {}), "halt": [(index, index + 1, 1) for index in signs]}
        hb.shape(font.shaper, buffer, features)
        infos, positions = buffer.glyph_infos or [], buffer.glyph_positions or []
        texts = _cluster_texts(text, infos, len(before))
        glyphs = list(map(_glyph, map(_NUMBER, infos), map(_POSITION, positions), repeat(font.em), texts))
        if spacing:
            glyphs = _spaced(glyphs, spacing, bool(level % 2))
        if not text.isascii() and glyphs and _has_loose_mark(text, before):
            glyphs = _around_ink(glyphs, font)
        width = sum(map(_ADVANCE, glyphs)) * self.look.pen.scale
        return Run(self._pens.get(font) or self._fallback_pen(font), tuple(glyphs), text, width, level)


@lru_cache(maxsize=20_000)
def _glyph(number: int, position: tuple[int, int, int], em: int, text: str) -> Glyph:
    """A few hundred of these make up all of a game's words."""
    advance, dx, dy = position
    return Glyph(number, advance / em, dx / em, dy / em, text)


def _with_mirror_image(letter: str) -> str:
    """Right-to-left text draws `(` with the glyph of `)`, so one font must have both."""
    if not unicodedata.mirrored(letter[0]):
        return letter
    from fontTools.unicodedata import mirrored

    return letter + chr(mirrored(ord(letter[0])) or ord(letter[0]))


def _setting(letter: tuple[Font, str, str]) -> tuple[Font, str, bool]:
    """Letters that are alike in this make one run."""
    font, script, text = letter
    return font, script, text[0] in HOLLOW_SYMBOLS


@cache
def _script(character: str) -> str:
    """Near enough to Unicode's script to part one alphabet from another; "" for what is not a letter."""
    name = (
        unicodedata.name(character, "").partition(" ")[0]
        if unicodedata.category(character) in ("Lu", "Ll", "Lo")
        else ""
    )
    return "CJK" if name in ("HIRAGANA", "KATAKANA") else name


def _cluster_texts(text: str, infos: Sequence[hb.GlyphInfo], offset: int) -> Sequence[str]:
    """What each glyph stands for. Of several glyphs for the same characters, the first has them all."""
    if len(infos) == len(text) and text.isascii() and infos[-1].cluster - offset == len(text) - 1:
        return text
    clusters = [info.cluster - offset for info in infos]
    starts = sorted(set(clusters))
    left = {start: _INVISIBLE.sub("", text[start:end]) for start, end in zip(starts, [*starts[1:], None], strict=False)}
    return [left.pop(cluster, "") for cluster in clusters]


def _spaced(glyphs: list[Glyph], spacing: float, from_the_right: bool) -> list[Glyph]:
    """With room after each letter. An accent has no width, and must stay on its letter."""
    back = 0 if from_the_right else spacing
    return [g._replace(advance=g.advance + spacing) if g.advance else g._replace(dx=g.dx - back) for g in glyphs]


def _has_loose_mark(text: str, before: str) -> bool:
    """A combining mark with no letter under it, or one that encloses its letter, has ink where it has no width."""
    is_baseless = unicodedata.category(text[0])[0] == "M" and not before.strip()
    return is_baseless or any(unicodedata.category(character) == "Me" for character in text)


def _around_ink(glyphs: list[Glyph], font: Font) -> list[Glyph]:
    """Moved and widened, so that all their ink lies within their width."""
    x, left, right = 0.0, 0.0, 0.0
    for glyph in glyphs:
        if ink := font.shaper.get_glyph_extents(glyph.id):
            start = x + glyph.dx + ink.x_bearing / font.em
            left, right = min(left, start), max(right, start + ink.width / font.em)
        x += glyph.advance
    moved = [glyph._replace(dx=glyph.dx - left) for glyph in glyphs]
    return [*moved[:-1], moved[-1]._replace(advance=moved[-1].advance - left + max(right - x, 0))]
