"""A glyph's outline, and whether it draws anything."""

import uharfbuzz as hb

from kitgen.draw.frame import Contours

# In the font's own units.
_LEAST_SIZE = 2
_CONTOUR_STARTS = hb.DrawFuncs()
_CONTOUR_STARTS.set_move_to_func(lambda x, _, starts: starts.append(x))


def outline_of(font: hb.Font, glyph: int) -> Contours:
    """In em, with y upwards."""
    contours: list[list[tuple[float, ...]]] = []
    em, drawing = font.face.upem, hb.DrawFuncs()

    def step(*numbers: float) -> None:
        contours[-1].append(tuple(number / em for number in numbers[:-1]))  # The last is HarfBuzz's slot for our data.

    def start(*numbers: float) -> None:
        contours.append([])
        step(*numbers)

    drawing.set_move_to_func(start)
    drawing.set_line_to_func(step)
    drawing.set_cubic_to_func(step)
    font.draw_glyph(glyph, drawing, 0)
    return tuple(map(tuple, contours))


def has_ink(font: hb.Font, glyph: int) -> bool:
    """By drawing it, since a glyph's stated size also counts its colours and pictures, which are not printed."""
    starts: list[float] = []
    font.draw_glyph(glyph, _CONTOUR_STARTS, starts)
    # Icon fonts leave a letter blank by giving it a contour of no size.
    ink = font.get_glyph_extents(glyph)
    return bool(starts) and (not ink or min(ink.width, -ink.height) > _LEAST_SIZE or _has_length(font, glyph))


def _has_length(font: hb.Font, glyph: int) -> bool:
    """For a glyph that states no width or no height, which in a sloppy font says nothing."""
    ends = [complex(*step[-2:]) for contour in outline_of(font, glyph) for step in contour]
    return any(abs(end - ends[0]) * font.face.upem > _LEAST_SIZE for end in ends)


def draws_anything(face: hb.Face) -> bool:
    font = hb.Font(face)
    return len(face.unicodes) > 0 and any(has_ink(font, glyph) for glyph in range(1, face.glyph_count))
