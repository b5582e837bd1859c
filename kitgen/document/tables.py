"""Sets a document's table: column widths from its content, and a slice for each row."""

from collections.abc import Sequence

from kitgen import color
from kitgen.diagnostics import Invalid
from kitgen.document.slices import Slice, Theme, tie_ends
from kitgen.frame import PT, Frame, Item, Rect, Shape, rule
from kitgen.text.lines import set_rows
from kitgen.text.paragraph import Paragraph, height_of

_SMALLEST = 6.5
_LINES_IN_A_SLICE = 12


def set_table(rows: Sequence[Sequence[Paragraph]], aligns: Sequence[str], width: float, theme: Theme) -> list[Slice]:
    """The first row is the header, and is left out if it is empty."""
    size, pad, widths = _measure(rows, width, theme.size - 0.5)
    slices: list[Slice] = []
    header = None
    for index, cells in enumerate(rows):
        lines = [cell.rows(room, size) for cell, room in zip(cells, widths, strict=True)]
        longest = max(map(len, lines))
        for start in range(0, longest, _LINES_IN_A_SLICE):
            parts = [cell[start : start + _LINES_IN_A_SLICE] for cell in lines]
            edge = size * PT * 0.3
            height = max(height_of(part, size) for part in parts) + 2 * edge
            fill = theme.color if index == 0 else color.mix(theme.color, color.WHITE, 0.94) if index % 2 == 0 else None
            items: list[Item] = [Shape(Rect(0, 0, width, height), fill)] if fill else []
            x = pad
            for part, room, align in zip(parts, widths, aligns, strict=True):
                items += set_rows(part, x, edge, room, size, color.INK if index else color.contrast(theme.color), align)
                x += room + 2 * pad
            if index == len(rows) - 1 and start + _LINES_IN_A_SLICE >= longest:
                items.append(rule(0, height, width, height, color.mix(theme.color, color.WHITE, 0.5), 0.2))
            slices.append(Slice(Frame(width, height, items), keep=index == 0, header=header))
        header = slices[0].frame if index == 0 and slices else header
    tied = tie_ends(slices[1:] if header else slices, whole=7)
    return [slices[0], *tied] if header else tied


def _measure(rows: Sequence[Sequence[Paragraph]], width: float, size: float) -> tuple[float, float, list[float]]:
    columns = list(zip(*rows, strict=True))
    least = [max(cell.widest_word().width for cell in column) * PT for column in columns]
    most = [max(cell.full_width(1) for cell in column) for column in columns]
    while True:
        pad = size * PT * (0.5 if len(columns) < 8 else 0.3)
        room = (width - 2 * pad * len(columns)) / size
        if sum(least) <= room:
            break
        if size <= _SMALLEST:
            raise Invalid(
                f"this table does not fit {width:.0f} mm at {size:g} pt", "use fewer columns or shorter words", "misfit"
            )
        size = max(size - 0.5, _SMALLEST)
    if sum(most) <= room:
        return size, pad, [need * size * room / (sum(most) or 1) for need in most]
    # Short columns get all that they need, and the long ones share the rest.
    widths, spare = list(least), room - sum(least)
    order = sorted(range(len(columns)), key=lambda i: most[i] - least[i])
    for position, index in enumerate(order):
        wants = [(most[i] - least[i]) ** 0.5 for i in order[position:]]
        share = spare * (wants[0] / sum(wants) if sum(wants) else 0)
        want = most[index] - least[index]
        extra = want if want <= spare / len(wants) else min(want, share)
        widths[index] += extra
        spare -= extra
    return size, pad, [(need + spare / len(widths)) * size for need in widths]
