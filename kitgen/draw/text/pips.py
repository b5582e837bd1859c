"""Short codes such as `{R}`, `{2}` and `{W/U}`, which print in a ring as a cost's do."""

import re

from kitgen.draw.frame import Rect, Run, Shape

CODE = re.compile(r"[^\W_]|[+\-−]?[A-Z0-9]{1,3}(?:/[A-Z0-9]{1,3}){0,2}")
# In em: the size of its letters, the ring's height and line, the room at each end inside it, and that outside it.
_SCALE, _HEIGHT, _LINE, _PAD, _MARGIN = 0.86, 1.1, 0.06, 0.17, 0.05
# Half the height of a capital, where the ring has its middle.
_MIDDLE = 0.345


def pip_run(letters: Run, level: int) -> Run:
    """The letters, a little smaller, in the middle of the room that their ring takes."""
    pen, natural = letters.pen, letters.width / letters.pen.scale
    width = (max(natural * _SCALE + 2 * _PAD, _HEIGHT) + 2 * _MARGIN) / _SCALE
    side = (width - natural) / 2
    *glyphs, last = (glyph._replace(dx=glyph.dx + side) for glyph in letters.glyphs)
    rise = pen.rise + _MIDDLE * (1 - _SCALE) * pen.scale
    pen = pen._replace(scale=pen.scale * _SCALE, rise=rise, is_pip=True)
    return Run(pen, (*glyphs, last._replace(advance=last.advance + 2 * side)), letters.text, width * pen.scale, level)


def ring(run: Run, x: float, baseline: float, em: float, color: str) -> Shape:
    """Only a line, in the letters' colour, so that it is read on any ground and in grey."""
    unit = em * run.pen.scale / _SCALE
    middle = baseline - em * (run.pen.rise + _MIDDLE * run.pen.scale)
    box = Rect(x + _MARGIN * unit, middle - _HEIGHT * unit / 2, run.width * em - 2 * _MARGIN * unit, _HEIGHT * unit)
    box = box.grown(-_LINE * unit / 2)
    return Shape(box, None, run.pen.color or color, _LINE * unit, radius=box.height / 2)
