"""Sets a block of code, or a drawing made of characters, in a font of fixed width."""

from kitgen.draw.document.slices import Slice
from kitgen.draw.frame import PT, Frame, Item, Rect, Shape
from kitgen.draw.text.lines import set_rows
from kitgen.draw.text.markup import Span
from kitgen.draw.text.typesetter import Typesetter

# In em: a character's width, and a pitch at which the lines of drawn boxes meet.
_CHARACTER, _PITCH = 0.6, 1.25
_SMALLEST = 6
_GROUND = "#f1f2f4"
_LINES_IN_A_SLICE = 16


def set_code(text: str, width: float, size: float, ink: str, typesetter: Typesetter) -> list[Slice]:
    """The type shrinks to keep the lines whole. Where that would be too small to read, they wrap."""
    pad = size * PT * 0.7
    room, typed = width - 2 * pad, [line.rstrip() for line in text.split("\n")]
    fitting = room / (max(*map(len, typed), 1) * _CHARACTER * PT)
    size = min(size, fitting) if fitting >= _SMALLEST else min(size, _SMALLEST + 1)
    most = max(int(room / (size * _CHARACTER * PT) + 1e-6), 1)
    lines = [part for line in typed for part in _wrapped(line, most)]
    slices = []
    for start in range(0, len(lines), _LINES_IN_A_SLICE):
        y, items = 0.0 if start else pad, list[Item]()
        for line in lines[start : start + _LINES_IN_A_SLICE]:
            rows = typesetter.compose_spans([Span(line, literal=True, font="mono")]).rows(room + pad, size)
            items += set_rows(rows, pad, y, room, size, ink, "left", _PITCH)
            y += max(len(rows), 1) * _PITCH * size * PT
        y += pad * (start + _LINES_IN_A_SLICE >= len(lines))
        # The ground reaches under the next slice, or a hairline would show between them.
        slices.append(Slice(Frame(width, y, [Shape(Rect(0, 0, width, y + 0.1), _GROUND), *items])))
    return slices if text.strip() else []


def _wrapped(line: str, most: int) -> list[str]:
    parts: list[str] = []
    while len(line) > most:
        cut = line.rfind(" ", most // 2, most + 1) + 1 or most
        parts, line = [*parts, line[:cut].rstrip()], line[cut:]
    return [*parts, line]
