"""The words that a frame prints, for the preview's search."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from kitgen.frame import Frame, Placed, Run, Text


def printed_words(frame: Frame) -> str:
    """A line break stands where a text wraps, since that may be inside a word."""
    return " ".join(_texts(frame))


def _texts(frame: Frame) -> Iterator[str]:
    for item in frame.items:
        if type(item) is Placed:
            yield from _texts(item.frame)
        elif type(item) is Text:
            yield "\n".join("".join(map(_letters, _as_read(line.runs))) for line in item.lines)


def _letters(run: Run) -> str:
    return " " if run.pen.is_icon else run.text


def _as_read(runs: Sequence[Run], level: int = 1) -> Sequence[Run]:
    """Undoes the turning round of right-to-left text, one level of nesting at a time."""
    if all(run.level < level for run in runs):
        return runs
    groups = ((is_turned, list(group)) for is_turned, group in groupby(runs, lambda run: run.level >= level))
    return [run for is_turned, group in groups for run in (_as_read(group[::-1], level + 1) if is_turned else group)]
