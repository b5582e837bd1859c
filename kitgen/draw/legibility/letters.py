"""Where the letters of a text put ink. Points are complex numbers: x + yj, with y downwards."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from kitgen.draw.frame import PT, FontFile, Rect, Run, Text
from kitgen.draw.text.fonts import opened
from kitgen.draw.text.outlines import outline_of

_POINTS_IN_A_LETTER = 10
# A letter's first points are its highest, lowest, leftmost and rightmost. Whatever reaches into it meets one of them.
OUTERMOST = 4
_SIDE = 40
_ALONG_A_CURVE = (0.25, 0.5, 0.75, 1)
# In em: how far most letters reach above and below their baseline.
_ABOVE, _BELOW = 0.8, 0.2


class Ink(NamedTuple):
    """A glyph, in em from its origin. `mask` is a picture of `box`, and `points` are spread over its ink."""

    box: Rect
    mask: bytes
    points: tuple[complex, ...]


class Letter(NamedTuple):
    ink: Ink
    origin: complex
    em: float

    def points(self) -> list[complex]:
        return [self.origin + point * self.em for point in self.ink.points]

    def has(self, point: complex, whole_box: bool) -> bool:
        box, spot = self.ink.box, (point - self.origin) / self.em
        across, down = (spot.real - box.x) / box.width, (spot.imag - box.y) / box.height
        if not (0 <= across < 1 and 0 <= down < 1):
            return False
        return whole_box or self.ink.mask[int(down * _SIDE) * _SIDE + int(across * _SIDE)] > 0


class Word(NamedTuple):
    """A run that prints something, with about the area that it prints on."""

    run: Run
    box: Rect
    origin: complex
    em: float

    def letters(self) -> Iterator[Letter]:
        origin = self.origin
        for glyph in self.run.glyphs:
            if ink := _ink(self.run.pen.font, glyph.id):
                yield Letter(ink, origin + complex(glyph.dx, -glyph.dy) * self.em, self.em)
            origin += glyph.advance * self.em


def words_of(text: Text) -> list[Word]:
    words, em = [], text.size * PT
    for line in text.lines:
        for x, run in line.placed(em):
            if run.glyphs and not run.text.isspace():
                size, y = em * run.pen.scale, line.y - run.pen.rise * em
                box = Rect(x, y - _ABOVE * size, run.width * em, (_ABOVE + _BELOW) * size)
                words.append(Word(run, box, complex(x, y), size))
    return words


_font = lru_cache(maxsize=16)(opened)


@lru_cache(maxsize=2048)
def _ink(file: FontFile, glyph: int) -> Ink | None:
    from PIL import Image, ImageChops, ImageDraw  # Most games never need a look this close.

    contours = [_flattened(contour) for contour in outline_of(_font(file), glyph) if len(contour) > 1]
    xs, ys = [p.real for points in contours for p in points], [p.imag for points in contours for p in points]
    if not xs or min(xs) == max(xs) or min(ys) == max(ys):
        return None
    box = Rect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))
    # Contours may overlap, so each counts for or against a pixel by the way that it turns.
    turns = [Image.new("L", (_SIDE, _SIDE))] * 2
    for points in contours:
        filled = Image.new("L", (_SIDE, _SIDE))
        corners = [((p.real - box.x) / box.width * _SIDE, (p.imag - box.y) / box.height * _SIDE) for p in points]
        ImageDraw.Draw(filled).polygon(corners, 1)
        way = sum((a.conjugate() * b).imag for a, b in pairwise([*points, points[0]])) > 0
        turns[way] = ImageChops.add(turns[way], filled)
    mask = ImageChops.difference(*turns).tobytes()
    inked = [index for index, level in enumerate(mask) if level]
    if not inked:
        return None
    chosen = [inked[(2 * n + 1) * len(inked) // (2 * _POINTS_IN_A_LETTER)] for n in range(_POINTS_IN_A_LETTER)]
    top, *between, bottom = chosen
    left, *between, right = sorted(between, key=lambda index: index % _SIDE)
    spots = ((index % _SIDE + 0.5, index // _SIDE + 0.5) for index in (top, bottom, left, right, *between))
    inside = (complex(box.x + x / _SIDE * box.width, box.y + y / _SIDE * box.height) for x, y in spots)
    return Ink(box, mask, tuple(inside))


def _flattened(contour: tuple[tuple[float, ...], ...]) -> list[complex]:
    points: list[complex] = []
    for step in contour:
        ends = [complex(x, -y) for x, y in zip(step[::2], step[1::2], strict=True)]
        if len(ends) == 3:
            a, (b, c, d) = points[-1], ends
            ends = [(1 - t) ** 3 * a + 3 * t * (1 - t) * ((1 - t) * b + t * c) + t**3 * d for t in _ALONG_A_CURVE]
        points += ends
    return points
