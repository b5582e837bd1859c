"""Text as PDF operators: its glyph runs, the text that readers copy, and the outlines and shadows behind it."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

from reportlab.pdfbase.pdfdoc import PDFObject

from kitgen import color
from kitgen.draw.frame import PT, FontFile, Glyph, Halo, Line, Pen, Rect, Run, Text
from kitgen.draw.text.outlines import outline_of
from kitgen.make.render.embedding import EmbeddedFont, utf16
from kitgen.make.render.paths import POINTS, K, X, Y, contours
from kitgen.make.render.resources import Resources, rgb

# The shear that stands in for italic.
_SLANT = 0.2
_HOLLOW_WIDTH = 0.5
_MOST_RUNS = 10_000
_ARRAY, _IS_SIMPLE = attrgetter("array"), attrgetter("is_simple")
_ANY_GLYPH = Rect(-4, -4, 12, 8)


class _Encoded(NamedTuple):
    """A glyph as it stands in a TJ array. It `is_simple` if it stays on the baseline, and reads as it was typed."""

    array: str
    is_simple: bool


class _Setting(NamedTuple):
    pen: Pen
    size: float
    color: str
    hollow: bool


class _NotSimple(Exception):
    pass


class _Arrays(dict[Run, str]):
    """Each run as it stands in the TJ array of a text that is mostly in one setting. A line is then a single join."""

    def __init__(self, usual: _Setting, lettering: "Lettering") -> None:
        self._usual, self._lettering = usual, lettering
        self.opening = lettering.opening(usual)
        self._around = {usual.pen: ("", "")}

    def __missing__(self, run: Run) -> str:
        if run.pen not in self._around:
            usual, own, change = self._usual, self._usual._replace(pen=run.pen), self._lettering.change
            self._around[run.pen] = f"]TJ {change(usual, own)}[", f"]TJ {change(own, usual)}["
        before, after = self._around[run.pen]
        array = self[run] = before + self._lettering.array(run) + after
        return array


class Lettering:
    def __init__(self, resources: Resources) -> None:
        self.resources = resources
        self._fonts: dict[str, EmbeddedFont] = {}
        self._glyphs: dict[tuple[FontFile, Glyph], _Encoded] = {}
        self._arrays: dict[tuple[Pen, float, str, bool], _Arrays] = {}
        self.array = lru_cache(_MOST_RUNS)(self._array)

    def embed_fonts(self) -> None:
        document = self.resources.document
        for font in self._fonts.values():
            self.resources.fonts[font.name] = document.Reference(font.dictionary(document))

    def operators(self, text: Text) -> str:
        parts = [self._halo(text, halo) for halo in text.halos] if text.halos else []
        runs = text.lines[0].runs or [run for line in text.lines for run in line.runs]
        if not runs:
            return ""
        first, middle, last = runs[0].pen, runs[len(runs) // 2].pen, runs[-1].pen
        usual = (first if first is last else middle, text.size, text.color, text.hollow)
        if (arrays := self._arrays.get(usual)) is None:
            arrays = self._arrays[usual] = _Arrays(_Setting(*usual), self)
        parts.append(arrays.opening)
        for line in text.lines:
            try:
                parts.append(f"1 0 0 1 {X[line.x]} {Y[line.y]} Tm[{''.join(map(arrays.__getitem__, line.runs))}]TJ")
            except _NotSimple:
                parts += ["".join(self._placed_glyphs(line, text)), self.change(None, _Setting(*usual))]
        parts.append("ET Q")
        return " ".join(parts)

    def _array(self, run: Run) -> str:
        """The inside of a TJ array."""
        glyphs = [self._glyphs.get((run.pen.font, glyph)) or self._encoded(run.pen.font, glyph) for glyph in run.glyphs]
        if run.pen.slant or not all(map(_IS_SIMPLE, glyphs)):
            raise _NotSimple
        # Brackets inside a string are written in octal, so these can only be where two strings meet.
        return "".join(map(_ARRAY, glyphs)).replace(")(", "") or f" {-1000 * run.width / run.pen.scale:.1f} "

    def _font(self, file: FontFile) -> EmbeddedFont:
        if file.key not in self._fonts:
            self._fonts[file.key] = EmbeddedFont(file, f"F{len(self._fonts) + 1}")
        return self._fonts[file.key]

    def _encoded(self, file: FontFile, glyph: Glyph) -> _Encoded:
        if (known := self._glyphs.get((file, glyph))) is None:
            font = self._font(file)
            before, after = round(-1000 * glyph.dx), round(font.width(glyph.id) - 1000 * (glyph.advance - glyph.dx))
            array = f"{f' {before}' if before else ''}({font.shown(glyph)}){f'{after} ' if after else ''}"
            is_simple = font.reads_as_typed(glyph) and not glyph.dy and glyph.advance > 0
            known = self._glyphs[file, glyph] = _Encoded(array, is_simple)
        return known

    def change(self, before: _Setting | None, after: _Setting) -> str:
        """The operators that differ between two settings; all of them, if it is not known which was before."""
        old = self._state(before) if before else ()
        return " ".join(operator for operator in self._state(after) if operator not in old)

    def _state(self, setting: _Setting) -> tuple[str, ...]:
        pen, ink = setting.pen, setting.pen.color or setting.color
        alpha = color.alpha(ink)
        size, mode = setting.size * pen.scale, 1 if setting.hollow or pen.hollow else 2 * bool(pen.thicken)
        width = _HOLLOW_WIDTH if mode == 1 else pen.thicken * size
        stroke = f"{rgb(ink)} RG [] 0 d 1 j {width:.2f} w " if mode else ""
        return (
            f"/{self._font(pen.font).name} {POINTS[size]} Tf", f"{rgb(ink)} rg", f"{pen.rise * setting.size:.3g} Ts",
            f"{stroke}{mode} Tr", self.resources.alpha(alpha, alpha),
        )  # fmt: skip

    def opening(self, setting: _Setting) -> str:
        """Without what a page has set already."""
        return " ".join(
            ["q BT", *(o for o in self._state(setting) if o not in ("0 Ts", "0 Tr", self.resources.alpha(1, 1)))]
        )

    def _placed_glyphs(self, line: Line, text: Text) -> Iterator[str]:
        """A line with stacked or reordered glyphs, which a reader cannot turn back into text unless it is told.

        Readers reverse right-to-left text themselves, so there it is told letter by letter, and else as a whole.
        """
        is_one_way = not any(run.level for run in line.runs)
        # A line that is only slanted needs no telling, and MuPDF would lose letters of its ligatures if it were told.
        is_told_whole = is_one_way and not all(
            self._encoded(run.pen.font, glyph).is_simple for run in line.runs for glyph in run.glyphs
        )
        yield _actual("".join(run.text for run in line.runs)) if is_told_whole else ""
        for x, run in line.placed(text.size * PT):
            yield self.change(None, _Setting(run.pen, text.size, text.color, text.hollow))
            yield f" 1 0 {_SLANT * run.pen.slant:g} 1 {x * K:.2f} {Y[line.y]} Tm "
            for letter in [run.glyphs] if is_one_way else _letters(run.glyphs):
                is_told = not (is_one_way or all(map(self._font(run.pen.font).reads_as_typed, letter)))
                yield _actual("".join(glyph.text for glyph in letter)) if is_told else ""
                for dy, glyphs in groupby(letter, lambda glyph: glyph.dy):
                    array = "".join(self._encoded(run.pen.font, glyph).array for glyph in glyphs)
                    yield f"{(run.pen.rise + dy * run.pen.scale) * text.size:.2f} Ts[{array}]TJ "
                yield "EMC " * is_told
        yield "EMC " * is_told_whole

    def _halo(self, text: Text, halo: Halo) -> str:
        """Drawn as shapes under the letters, so that it eats nothing of them, and the text is not found twice."""
        ink, em = rgb(halo.color), text.size * PT
        parts = [f"q {ink} rg {ink} RG [] 0 d"]
        for line in text.lines:
            for x, run in line.placed(em):
                pen, size = run.pen, text.size * run.pen.scale
                scaled = f"{size:.2f} 0 {_SLANT * pen.slant * size:.2f} {size:.2f}"
                for glyph in run.glyphs:
                    left = x + halo.offset + glyph.dx * size * PT
                    baseline = line.y + halo.offset - pen.rise * em - glyph.dy * size * PT
                    if not glyph.text.isspace():
                        shape = self._shape(pen.font, glyph, 2 * halo.spread * K / size)
                        parts.append(f"q {scaled} {left * K:.2f} {-baseline * K:.2f} cm /{shape} Do Q")
                    x += glyph.advance * size * PT
        operators, alpha = " ".join([*parts, "Q"]), color.alpha(halo.color)
        return (
            f"{self.resources.faded(operators, text.box.grown(em + halo.spread), alpha) if alpha < 1 else operators} "
        )

    def _shape(self, file: FontFile, glyph: Glyph, stroke: float) -> str:
        """The name of a glyph's outline, one em high, to be painted in the current colour."""
        paint = f"{stroke:.3f} w 1 j {{}} B" if stroke else "{} f"

        def form() -> PDFObject:
            path = contours(outline_of(self._font(file).font, glyph.id))
            return self.resources.form(paint.format(path) if path else "", _ANY_GLYPH)

        return self.resources.name("X", (file.key, glyph.id, paint), form)


def _actual(text: str) -> str:
    return f"/Span <</ActualText <FEFF{utf16(text)}>>> BDC "


def _letters(glyphs: Sequence[Glyph]) -> list[list[Glyph]]:
    """Each glyph that has text, with those after it that have none."""
    letters: list[list[Glyph]] = []
    for glyph in glyphs:
        if glyph.text or not letters:
            letters.append([])
        letters[-1].append(glyph)
    return letters
