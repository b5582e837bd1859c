"""One game's fonts, icons, values and keywords, which turn its text into paragraphs."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal, NamedTuple

from kitgen import limits
from kitgen.color import INK
from kitgen.diagnostics import Fault, Invalid, listing, quoted, suggest
from kitgen.draw.frame import PT, Item, Line, Pen, Rect, Text
from kitgen.draw.text import markup, pips, words
from kitgen.draw.text.direction import is_right_to_left_language
from kitgen.draw.text.families import BUILT_IN_FAMILIES, Family
from kitgen.draw.text.fonts import BOLD, REGULAR
from kitgen.draw.text.icons import PICTURE, Icons, built_in_icons
from kitgen.draw.text.keywords import Keywords
from kitgen.draw.text.lines import set_rows
from kitgen.draw.text.markup import Span
from kitgen.draw.text.paragraph import BASELINE, LINE_BOX, TALL_LINE_HEIGHT, Paragraph
from kitgen.draw.text.reach import with_reach
from kitgen.draw.text.shaping import Look, Shaper
from kitgen.draw.text.vocabulary import Vocabulary
from kitgen.draw.text.ways import ways_of
from kitgen.draw.text.words import Piece

_TALL = re.compile("[\u0600-\u109f\u1780-\u17ff]")
_HTML = re.compile(r"</(?:b|i|strong|em)>")
_HTML_FAULT = Fault(
    "error", "as-typed", "HTML tags in {} would print as typed", "write **bold** and *italic*, or \\< for a <", "html"
)
_UNPAIRED = r"(?<![\w*)])\*\*[\w{+\-−]|\w\*\*[:\u2e80-\ud7ff]"
_UNPAIRED_NOTE = Fault(
    "note", "stars", "** in {} has no partner, so it prints as typed", "for bold, write **these words**"
)
# In em: the size of raised and lowered text, and how far each is moved.
_SMALL, _RAISED, _LOWERED = 0.68, 0.36, -0.14

# What is done about keywords: nothing, as in a name; making them stand out; or adding their reminders too.
Marking = Literal["none", "mark", "remind"]


class Type(NamedTuple):
    """What a whole paragraph is set in. `spacing` is extra room after each letter, in em."""

    font: str = "body"
    bold: bool = False
    italic: bool = False
    weight: float = REGULAR
    spacing: float = 0


_BODY, _PIP = Type(), Type(bold=True)
_PLAIN = Span("")


@dataclass(eq=False)
class Typesetter:
    families: Mapping[str, Family] = field(default_factory=dict)
    icons: Icons = field(default_factory=Icons)
    values: Mapping[str, str] = field(default_factory=dict)
    keywords: Keywords = field(default_factory=Keywords)
    language: str = "en"
    _shapers: dict[tuple[Type, tuple[object, ...]], Shaper] = field(default_factory=dict)
    _vocabularies: dict[tuple[Type, bool], Vocabulary] = field(default_factory=dict)

    def compose(self, text: str, base: Type = _BODY, marking: Marking = "none") -> Paragraph:
        """Card text, with its markup."""
        limits.enforce(len(text), limits.TEXT_CHARACTERS, "characters in a text")
        text = text.strip()
        has_keywords = marking != "none" and self.keywords.listed and ("{" in text or self.keywords.used_in(text))
        needs_context = has_keywords or is_right_to_left_language(self.language)
        quick = None if needs_context else self._vocabulary(base, literal=False).paragraph(text)
        return quick or self.compose_spans(markup.parse(text, base.bold, base.italic), base, marking)

    def compose_spans(self, spans: Iterable[Span], base: Type = _BODY, marking: Marking = "none") -> Paragraph:
        """Each span says for itself whether it is bold or italic."""
        filled = list(self._with_values(spans))
        if marking != "none" and self.keywords.listed:
            filled = list(self._with_values(self.keywords.marked(filled, marking == "remind")))
        return self._paragraph(filled, base)

    def _vocabulary(self, base: Type, literal: bool) -> Vocabulary:
        def compose(text: str) -> Paragraph:
            spans = (
                [Span(text, base.bold, base.italic, True)] if literal else markup.parse(text, base.bold, base.italic)
            )
            return self.compose_spans(spans, base)

        if (known := self._vocabularies.get((base, literal))) is None:
            plain = self._shaper(Span("", base.bold, base.italic), base)
            known = self._vocabularies[base, literal] = Vocabulary(compose, plain)
        return known

    def _with_values(self, spans: Iterable[Span], trail: tuple[str, ...] = ()) -> Iterator[Span]:
        """A value has markup of its own, which adds to that around it."""
        for span in spans:
            if span.literal or "{" not in span.text:
                text = markup.normalise(span.text)
                yield span if text is span.text else span._replace(text=text)
                continue
            markup.fill_values(span.text, self.values, trail)  # Refuses values that multiply past the limit.
            done = 0
            for match in markup.NAME.finditer(span.text):
                if match[1] in self.values and match[1] not in trail and len(trail) < markup.MOST_VALUES_IN_A_CHAIN:
                    yield span._replace(text=markup.normalise(span.text[done : match.start()]))
                    inner = markup.parse(markup.trimmed(self.values[match[1]]), span.bold, span.italic)
                    parts = [span._replace(text=p.text, bold=p.bold, italic=p.italic, literal=p.literal) for p in inner]
                    yield from self._with_values(parts, (*trail, match[1]))
                    done = match.end()
            yield span._replace(text=markup.normalise(span.text[done:]))

    def _paragraph(self, spans: Sequence[Span], base: Type) -> Paragraph:
        faults: list[Fault] = []
        lines: list[list[Piece]] = [[]]
        for span in markup.with_whole_letters(spans) if len(spans) > 1 else spans:
            for index, text in enumerate(span.text.split("\n")):
                lines += [[]] if index else []
                if "  " in text and span.font != "mono":
                    text = re.sub("  +", " ", text)
                if span.font != "mono" and (not lines[-1] or lines[-1][-1].text.endswith(" ")):
                    text = text.lstrip(" ")
                lines[-1] += self._pieces(text, span, base, faults)
        texts = ["".join([piece.reading for piece in line]) for line in lines]
        whole = "\n".join(texts)
        if "</" in whole and any(_HTML.search(span.text) for span in spans if not span.literal):
            faults.append(_HTML_FAULT)
        if "**" in whole and any(re.search(_UNPAIRED, span.text) for span in spans if not span.literal):
            faults.append(_UNPAIRED_NOTE)
        ways = ways_of(texts, self.language)
        blocks = [words.block(line, way, faults) for line, way in zip(lines, ways, strict=True)]
        if whole.isascii() or not _TALL.search(whole):
            return Paragraph(blocks, list(dict.fromkeys(faults)))
        return Paragraph(with_reach(blocks), list(dict.fromkeys(faults)), TALL_LINE_HEIGHT)

    def _pieces(self, text: str, span: Span, base: Type, faults: list[Fault]) -> Iterator[Piece]:
        """A span's text, parted at its icons and pips."""
        if span.picture:
            shaper = self._shaper(span._replace(picture=None, picture_height=1), base)
            yield Piece(PICTURE, shaper, span.picture, is_square=False, height=span.picture_height)
            return
        shaper, done = self._shaper(span, base), 0
        for match in markup.NAME.finditer(text) if "{" in text and not span.literal else ():
            if icon := self.icons.find(match[1]):
                colored = self._shaper(span._replace(color=icon.color), base) if icon.color else shaper
                piece = Piece(PICTURE, colored, icon.picture or icon.character)
            elif self.is_pip(match[1]):
                upright = span._replace(bold=True, italic=False, font="")
                piece = Piece(PICTURE, self._shaper(upright, _PIP), pip=match[1])
            else:
                faults += [self._unknown(match[1])] if match[1][0].isalpha() else []
                continue
            if match.start() > done:
                yield Piece(text[done : match.start()], shaper)
            yield piece
            done = match.end()
        if text[done:]:
            yield Piece(text[done:], shaper)

    def is_pip(self, name: str) -> bool:
        """`{HP}` is none where the game has a value or icon `hp`, nor is `{KEY}`: those are more likely meant."""
        if not pips.CODE.fullmatch(name) or name.lower() in self._own_names:
            return False
        return len(name) < 3 or name.lower() not in built_in_icons()

    @cached_property
    def _own_names(self) -> set[str]:
        return {name.lower() for name in (*self.values, *self.icons.own)}

    def _unknown(self, name: str) -> Fault:
        message = f"{{{name}}} in {{}} is no value or icon (to print it as typed, write \\{{{name}}})"
        return Fault("error", "unknown-name", message, self.icons.hint(name, self.values), name)

    def _shaper(self, span: Span, base: Type) -> Shaper:
        key = (base, span[1:])
        if (shaper := self._shapers.get(key)) is None:
            shaper = self._shapers[key] = Shaper(self._look(span, base), list(self.families.values()), self.language)
        return shaper

    def _look(self, span: Span, base: Type) -> Look:
        name, known = span.font or base.font, {**BUILT_IN_FAMILIES, **self.families}
        if name not in known:
            own = listing(map(quoted, self.families))
            yours = f"your own fonts are called {own}" if own else "list a font of your own under fonts:"
            raise Invalid(f"there is no font {quoted(name)}", f"{suggest(name, known)} ({yours} in game.yaml)", "font")
        family, weight = known[name], max(base.weight, BOLD) if span.bold else base.weight
        font = family.font(weight, span.italic)
        # Emphasis must show even in a font of one style, so there the letters are thickened or slanted.
        is_own = name in self.families
        lacks_bold = is_own and span.bold and not base.bold and font is family.font(base.weight, span.italic)
        thicken = font.thickening if lacks_bold else 0
        slant = is_own and span.italic and not base.italic and font is family.font(weight, False)
        rise = _RAISED if span.superscript else _LOWERED if span.subscript else 0
        pen = Pen(
            font.file, span.color, _SMALL if rise else 1, rise, thicken, slant, span.underline, span.strike, span.link
        )
        return Look(family, weight, span.italic, base.spacing, pen)

    def label(
        self, text: str, x: float, y: float, width: float, size: float, color: str = INK, align: str = "left",
        bold: bool = False, font: str = "body",
    ) -> list[Item]:  # fmt: skip
        """One line of kitgen's own, such as a footer. A name in it that is too long is cut short with an ellipsis.

        Its baseline is where `y` puts any label's, so very tall letters reach above `y`.
        """
        text, base = " ".join(text.split())[:300], Type(font, bold)
        while True:
            quick = self._vocabulary(base, literal=True).paragraph(text)
            rows = (quick or self.compose_spans([Span(text, bold, literal=True)], base)).rows(10_000, size)
            excess = rows[0].width * size * PT - width if rows else 0
            if excess <= 0 or len(text) < 3:
                above = rows[0].block.reach[0] * size * PT if rows else 0
                return set_rows(rows, x, y - above, width, size, color, align)
            text = text[: max(len(text) - 2 - int(excess / (size * PT)), 1)] + "…"

    def code(self, text: str, right: float, y: float, size: float, color: str) -> Text:
        """A few letters and digits that end at `right`. Each stands by itself, since a code is no word to be kerned."""
        shaper, em = self._shaper(_PLAIN, _BODY), size * PT
        runs = [run for character in text for run in shaper.remembered(character).runs]
        width = sum([run.width for run in runs]) * em
        return Text(
            Rect(right - width, y, width, LINE_BOX * em), size, color, (Line(right - width, y + BASELINE * em, runs),)
        )
