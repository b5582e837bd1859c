"""Finds a wrongly indented line of YAML, by moving the lines near the error until the file reads."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

import yaml

from kitgen.read.yaml.hints import Loader

# So many lines on each side of the error are looked at.
_NEAR = 60
_LONGEST_LINE = 2000
_SHIFTS = (-1, 1, -2, 2, -3, 3, -4, 4)


def indent_of(line: str) -> int:
    return len(line) - len(line.lstrip(" "))


def depth_of(line: str) -> int:
    """The column of its key; or, for a list's item that has none, of its dash."""
    rest = line.lstrip(" -")
    return len(line) - len(rest) if rest[:1].isalnum() else indent_of(line)


def has_content(line: str) -> bool:
    return line.strip()[:1] not in ("", "#")


def misindented(lines: list[str], stop: int) -> list[tuple[int, int]]:
    """Each line and indent that mends the error in line `stop`, and leaves the file as regular as can be.

    The likeliest comes first: a line that is like no other where it stands, and like others once it is moved.
    """
    first = max(stop - _NEAR, 0)
    above = list(_outwards(lines, stop))
    numbers = [*reversed([*_outwards(lines, first + 1)]), *range(first + 1, min(stop + _NEAR, len(lines)))]
    part = {n: lines[n] if len(lines[n]) < _LONGEST_LINE else "" for n in numbers}
    shapes = Counter(map(_shape, lines[max(stop - 10 * _NEAR, 0) : stop + 10 * _NEAR]))
    filled = [number for number in numbers if has_content(lines[number])]
    # The first line of each part that is open sets the indent that the others must keep.
    firsts = [below for number, below in zip([-1, *filled], filled, strict=False) if number in (-1, *above[:8])]
    mended = {}
    for number in dict.fromkeys([stop, *above[:8], *firsts, stop - 2, stop - 3]):
        line = part.get(number, "")
        for spaces in (indent_of(line) + shift for shift in _SHIFTS if has_content(line)):
            moved = " " * spaces + line.lstrip(" ")
            if spaces >= 0 and (odd := _oddities([*(part | {number: moved}).values()])) is not None:
                is_between_equals = all(indent_of(part.get(n, "")) == spaces for n in (number - 1, number + 1))
                mended[number, spaces] = (
                    odd,
                    not is_between_equals,
                    shapes[_shape(line)] > 1,
                    not shapes[_shape(moved)],
                )
    least = min((rank[0] for rank in mended.values()), default=0)
    return sorted((change for change, rank in mended.items() if rank[0] == least), key=mended.__getitem__)


def _outwards(lines: list[str], stop: int) -> Iterator[int]:
    """The line before `stop`, and each further up that is indented less than all between."""
    least = _LONGEST_LINE
    for number in range(stop - 1, -1, -1):
        if has_content(lines[number]) and indent_of(lines[number]) < least:
            least = indent_of(lines[number])
            yield number


def _shape(line: str) -> str:
    """Its indent and first key."""
    return line.partition(":")[0]


def _oddities(lines: list[str]) -> int | None:
    """How many unusual things these lines have; None if they cannot be read. Their end may be cut off anywhere."""
    columns: list[int] = []
    steps, odd = Counter[tuple[type, int]](), 0
    event: Any
    try:
        for event in yaml.parse("\n".join(lines) + "\n", Loader):
            start, end = event.start_mark, event.end_mark
            if isinstance(event, yaml.CollectionStartEvent):
                if columns and not event.flow_style and start.column == indent_of(lines[start.line]):
                    steps[type(event), start.column - columns[-1]] += 1
                columns.append(start.column)
            elif isinstance(event, yaml.CollectionEndEvent):
                columns.pop()
            elif type(event) is yaml.ScalarEvent and not event.style:
                odd += not event.value or start.line != end.line
    except yaml.MarkedYAMLError as error:
        if not error.problem_mark or error.problem_mark.line < len(lines):
            return None
    usual = {kind: count for (kind, _), count in reversed(steps.most_common())}
    return odd + steps.total() - sum(usual.values())
