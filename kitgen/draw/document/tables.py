"""Sets a document's table: column widths from its content, and a slice for each row."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from kitgen import color, limits
from kitgen.diagnostics import Invalid
from kitgen.draw.document.slices import Figure, Slice, Theme, spaced, tie_ends
from kitgen.draw.frame import PT, Frame, Item, Placed, Rect, Shape, rule
from kitgen.draw.text.lines import ALIGN, set_rows
from kitgen.draw.text.paragraph import LINE_BOX, PARAGRAPH_GAP, Paragraph, Row, with_room

_SMALLEST = 6.5
_LINES_IN_A_SLICE = 12
# In mm: the room to write in that a cell with lines around it asks for.
_EMPTY_CELL = 12
# In mm: a table of a few rows that is lower than this stays on one page.
_KEPT_WHOLE = 100
_MIRRORED = {"": "right", "left": "right", "right": "left", "center": "center"}


class Cell(NamedTuple):
    """It covers `across` columns and `down` rows. One with a `ground` has lines around it, and no stripe."""

    parts: Sequence[Paragraph | Figure]
    align: str = ""
    across: int = 1
    down: int = 1
    ground: str = ""


class _Columns(NamedTuple):
    size: float
    pad: float
    widths: list[float]


# A row's cells, by the column that each starts in.
_Cells = dict[int, Cell]
_Line = tuple[Row, Paragraph] | Frame


def set_table(
    rows: Sequence[Sequence[Cell]], has_header: bool, width: float, theme: Theme, from_the_right: bool
) -> list[Slice]:
    """An empty header is left out. A table too wide for the page is set in parts, each with its first column."""
    slices: list[Slice] = []
    for part, columns in _parts(_in_columns(rows), width, theme.size - 0.5):
        slices += spaced(_set(part, columns, has_header, width, theme, from_the_right), 3 * bool(slices))
    return slices


def _in_columns(rows: Sequence[Sequence[Cell]]) -> list[_Cells]:
    placed: list[_Cells] = []
    covered_until: dict[int, int] = {}
    for number, cells in enumerate(rows):
        placed.append({})
        column = 0
        for cell in cells:
            while covered_until.get(column, 0) > number:
                column += 1
            placed[-1][column] = cell
            covered_until |= dict.fromkeys(range(column, column + cell.across), number + cell.down)
            column += cell.across
            limits.enforce(column, limits.COLUMNS, "columns")
    return placed


def _count(rows: Sequence[_Cells]) -> int:
    return max((column + cell.across for cells in rows for column, cell in cells.items()), default=1)


def _parts(rows: list[_Cells], width: float, size: float) -> Iterator[tuple[list[_Cells], _Columns]]:
    count = _count(rows)
    if columns := _measure(rows, width, size):
        yield rows, columns
    elif count > 2:
        middle = 1 + count // 2
        for start, end in ((1, middle), (middle, count)):
            yield from _parts([_between(cells, start, end) for cells in rows], width, size)
    else:
        hint = "use fewer columns or shorter words"
        raise Invalid(f"this table does not fit {width:.0f} mm at {_SMALLEST:g} pt", hint, "misfit")


def _between(cells: _Cells, start: int, end: int) -> _Cells:
    kept = {
        column - start + 1: cell._replace(across=min(cell.across, end - column))
        for column, cell in cells.items()
        if start <= column < end
    }
    return ({0: cells[0]._replace(across=1)} if 0 in cells else {}) | kept


def _set(
    rows: Sequence[_Cells], columns: _Columns, has_header: bool, width: float, theme: Theme, from_the_right: bool
) -> list[Slice]:
    size = columns.size
    slices: list[Slice] = []
    header = None
    from_above: _Cells = {}
    for index, cells in enumerate(rows, 0 if has_header else 1):
        boxes = [_box(columns, column, cell.across, width, from_the_right) for column, cell in cells.items()]
        aligns = [_MIRRORED[cell.align] if from_the_right else cell.align for cell in cells.values()]
        lines = [list(_lines(cell, box.width, size)) for cell, box in zip(cells.values(), boxes, strict=True)]
        longest = max(*map(len, lines), index > 0, 0)  # An empty row is there to be filled in.
        fill = theme.color if index == 0 else color.mix(theme.color, color.WHITE, 0.94) if index % 2 == 0 else None
        ink, edge = color.INK if index else color.contrast(theme.color), size * PT * 0.3
        grounded = {column: cell for column, cell in (from_above | cells).items() if cell.ground and index}
        from_above = {column: cell._replace(down=cell.down - 1) for column, cell in grounded.items() if cell.down > 1}
        for start in range(0, longest, _LINES_IN_A_SLICE):
            drawn = [
                _draw(part[start : start + _LINES_IN_A_SLICE], box, edge, size, ink, align)
                for part, box, align in zip(lines, boxes, aligns, strict=True)
            ]
            height = max([edge + size * PT * LINE_BOX, *(bottom for _, bottom in drawn)]) + edge
            items: list[Item] = [Shape(Rect(0, 0, width, height), fill)] if fill and not grounded else []
            for column, cell in grounded.items():
                box = _box(columns, column, cell.across, width, from_the_right).grown(columns.pad)
                items += _ruled(box._replace(y=0, height=height), cell.ground, column in cells and not start, theme)
            items += [item for part, _ in drawn for item in part]
            if cells is rows[-1] and start + _LINES_IN_A_SLICE >= longest:
                items.append(rule(0, height, width, height, color.mix(theme.color, color.WHITE, 0.5), 0.2))
            slices.append(Slice(Frame(width, height, items), keep=index == 0 and len(rows) > 1, header=header))
        header = slices[0].frame if index == 0 and slices else header
    is_low = sum(piece.frame.height for piece in slices) < _KEPT_WHOLE
    tied = tie_ends(slices[1:] if header else slices, whole=7 if is_low else 3)
    return [slices[0], *tied] if header else tied


def _ruled(box: Rect, ground: str, starts: bool, theme: Theme) -> list[Item]:
    ink = color.mix(theme.color, color.WHITE, 0.5)
    sides = [rule(x, 0, x, box.bottom, ink, 0.2) for x in (box.x, box.right)]
    return [Shape(box._replace(y=0.1 * starts), ground), *sides, *[rule(box.x, 0, box.right, 0, ink, 0.2)] * starts]


def _box(columns: _Columns, first: int, across: int, width: float, from_the_right: bool) -> Rect:
    _, pad, widths = columns
    x, room = pad + sum(widths[:first]) + 2 * pad * first, sum(widths[first : first + across]) + 2 * pad * (across - 1)
    return Rect(width - x - room if from_the_right else x, 0, room, 0)


def _lines(cell: Cell, room: float, size: float) -> Iterator[_Line]:
    for part in cell.parts:
        if isinstance(part, Paragraph):
            yield from ((row, part) for row in part.rows(room, size))
        else:
            yield from part.draw(min(room, part.in_a_cell[1]))


def _draw(lines: Sequence[_Line], box: Rect, y: float, size: float, ink: str, align: str) -> tuple[list[Item], float]:
    """The items from `y` down, and the y below them."""
    items: list[Item] = []
    above = None
    for line in lines:
        if isinstance(line, Frame):
            scale, y = min(box.width / line.width, 1), y + 1
            items.append(Placed(line, box.x + (box.width - line.width * scale) * ALIGN.get(align, 0), y, 0, scale))
            y, above = y + line.height * scale + 1, None
        else:
            row, paragraph = line
            if above:
                gap = row.gaps - above.gaps if row.block is above.block or row.gaps else PARAGRAPH_GAP
                y += (paragraph.line_height - LINE_BOX + gap) * size * PT
            own = color.ALARM if paragraph.has_errors else ink
            drawn = set_rows([with_room(row)], box.x, y, box.width, size, own, align)
            items += drawn
            y, above = y + drawn[0].box.height, row
    return items, y


def _needs(cell: Cell, size: float) -> tuple[float, float]:
    """The least and the most room that it can use, in mm for each point of the type's size."""
    least, most = 0.0, _EMPTY_CELL / size if cell.ground else 0.0
    for part in cell.parts:
        if isinstance(part, Paragraph):
            least, most = max(least, part.widest_word().width * PT), max(most, part.full_width(1))
        else:
            widest = min(max((frame.width for frame in part.draw(part.in_a_cell[1])), default=0), part.in_a_cell[1])
            least, most = max(least, min(widest, part.in_a_cell[0]) / size), max(most, widest / size)
    return least, most


def _measure(rows: Sequence[_Cells], width: float, size: float) -> _Columns | None:
    """None where the table does not fit."""
    count = _count(rows)
    least, most = [0.0] * count, [0.0] * count
    for first, cell in (entry for cells in rows for entry in cells.items()):
        low, high = (need / cell.across for need in _needs(cell, size))
        for column in range(first, first + cell.across):
            least[column], most[column] = max(least[column], low), max(most[column], high)
    while True:
        pad = size * PT * (0.5 if count < 8 else 0.3)
        room = (width - 2 * pad * count) / size
        if sum(least) <= room:
            break
        if size <= _SMALLEST:
            return None
        size = max(size - 0.5, _SMALLEST)
    if sum(most) <= room:
        return _Columns(size, pad, [need * size * room / (sum(most) or 1) for need in most])
    # Short columns get all that they need, and the long ones share the rest.
    widths, spare = list(least), room - sum(least)
    order = sorted(range(count), key=lambda i: most[i] - least[i])
    for position, index in enumerate(order):
        wants = [max(most[i] - least[i], 0) ** 0.5 for i in order[position:]]
        share = spare * (wants[0] / sum(wants) if sum(wants) else 0)
        want = most[index] - least[index]
        extra = want if want <= spare / len(wants) else min(want, share)
        widths[index] += extra
        spare -= extra
    return _Columns(size, pad, [(need + spare / len(widths)) * size for need in widths])
