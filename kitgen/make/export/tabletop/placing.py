"""Lays objects out on the table, in rows, so that none touches another."""

from collections.abc import Iterator, Sequence

from kitgen.make.export.tabletop.objects import Json, Stack

# In units. A row of this length fits on the largest of the built-in tables.
_ROW = 56
_SPACE = 0.6


def laid_out(*groups: Sequence[Stack]) -> list[Json]:
    """Around the table's middle. Each group starts a row, and the first is nearest to the player."""
    rows = [row for group in groups for row in _rows(group)]
    depths = [max(stack.depth for stack in row) + _SPACE for row in rows]
    objects, near = [], -sum(depths) / 2
    for row, depth in zip(rows, depths, strict=True):
        left = -_length(row) / 2
        for stack in row:
            place = {"posX": round(left + (stack.width + _SPACE) / 2, 4), "posZ": round(near + depth / 2, 4)}
            objects += [one | {"Transform": one["Transform"] | place} for one in stack.objects]
            left += stack.width + _SPACE
        near += depth
    return objects


def _length(row: Sequence[Stack]) -> float:
    return sum(stack.width + _SPACE for stack in row)


def _rows(stacks: Sequence[Stack]) -> Iterator[list[Stack]]:
    row: list[Stack] = []
    for stack in stacks:
        if row and _length(row) + stack.width > _ROW:
            yield row
            row = []
        row.append(stack)
    if row:
        yield row
