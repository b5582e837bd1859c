"""The words that a frame prints, for searching."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import groupby

from kitgen.draw.frame.frames import Frame, Placed
from kitgen.draw.frame.glyphs import Run, Text


def printed_words(frame: Frame) -> str:
    """Each text and each paragraph on a line of its own, however it wraps."""
    return "\n".join(filter(None, (words_of(text) for _, text in texts_in(frame))))


def texts_in(frame: Frame) -> Iterator[tuple[Frame, Text]]:
    """Each text, with the frame of the element that it was drawn for."""

    def inside(frame: Frame, holder: Frame) -> Iterator[tuple[Frame, Text]]:
        for item in frame.items:
            if type(item) is Placed:
                yield from inside(item.frame, item.frame if item.frame.origin else holder)
            elif type(item) is Text:
                yield holder, item

    return inside(frame, frame)


def words_of(text: Text, icon_name: Callable[[Run], str] = lambda _: "") -> str:
    words = ""
    for line in text.lines:
        for run in _as_read(line.runs):
            if run.pen.is_icon or run.pen.picture:
                words += f"\0{icon_name(run)}\0"
            else:
                words += run.text
        words = words.removesuffix("-") if line.end == "-" else words + line.end
    if "\0" in words:  # An icon parts the words that touch it.
        words = re.sub(r"(?<=\w)\0+(?=\w)", " ", words).replace("\0", "")
    return "\n".join(" ".join(line.split()) for line in words.split("\n") if line.strip())


def _as_read(runs: Sequence[Run], level: int = 1) -> Sequence[Run]:
    """Undoes the turning round of right-to-left text, one level of nesting at a time."""
    if all(run.level < level for run in runs):
        return runs
    groups = ((is_turned, list(group)) for is_turned, group in groupby(runs, lambda run: run.level >= level))
    return [run for is_turned, group in groups for run in (_as_read(group[::-1], level + 1) if is_turned else group)]
