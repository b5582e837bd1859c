"""Cuts a line of styled text into shaped words."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import accumulate, pairwise
from typing import NamedTuple

from kitgen.diagnostics import Fault
from kitgen.draw.frame import Picture, Run
from kitgen.draw.text.breaks import SOFT_HYPHEN, break_offsets
from kitgen.draw.text.icons import PICTURE, arrow_icons, icon_run
from kitgen.draw.text.paragraph import Block, Word
from kitgen.draw.text.pips import pip_run
from kitgen.draw.text.shaping import MOST_WORDS, OPENING_SIGNS, Shaped, Shaper
from kitgen.draw.text.ways import Way, levels_of

_WIDEST_PICTURE = 8
# Up to a space at which a line may always break, and across which nothing changes how the rest is set.
_PART = re.compile(r"(?:[^ ]*+ )+?(?<=[\w.,] )(?=[^\W\d_])|.+", re.DOTALL)


class Piece(NamedTuple):
    """Text in one look; an icon, which is a character of the icon font or a picture; or a pip's code."""

    text: str
    shaper: Shaper
    icon: str | Picture | None = None
    is_square: bool = True
    pip: str = ""
    height: float = 1

    @property
    def reading(self) -> str:
        """Its text, or the arrow that its icon shows."""
        return arrow_icons().get(self.icon, self.text) if isinstance(self.icon, str) else self.text


def block(pieces: Sequence[Piece], way: Way, faults: list[Fault]) -> Block:
    """For any text without a line break of its own."""
    line = "".join([piece.text for piece in pieces])
    if not line:
        return Block([], way.starts_at_the_right)
    levels = levels_of(line, way)
    is_plain = not levels and not any(map(_has_more_than_glyphs, pieces))
    words = _words(pieces, levels, faults) if levels else _part_by_part(line, pieces, faults)
    return Block(words, way.starts_at_the_right, is_plain)


def _has_more_than_glyphs(piece: Piece) -> bool:
    pen = piece.shaper.look.pen
    return pen.underline or pen.strike or bool(piece.pip) or isinstance(piece.icon, Picture)


def _part_by_part(line: str, pieces: Sequence[Piece], faults: list[Fault]) -> list[Word]:
    """What `_words` gives for a line that runs one way. Most of its parts have been set before."""
    words: list[Word] = []
    ends = list(accumulate([len(piece.text) for piece in pieces]))
    end = plain_until = 0
    for part in _PART.findall(line):
        start, end = end, end + len(part)
        if end > plain_until:
            first = bisect_right(ends, start)
            piece = pieces[first]
            plain_until, remembered = 0 if piece.icon or piece.pip else ends[first], piece.shaper.words
        key = part if end <= plain_until else _between(pieces, ends, start, end)
        if (known := remembered.get(key)) is None:
            count = len(faults)
            known = _words(_between(pieces, ends, start, end), (), faults)
            if len(faults) == count and len(remembered) < MOST_WORDS:
                remembered[key] = known
        words += known
    return words


def _between(pieces: Sequence[Piece], ends: Sequence[int], start: int, end: int) -> tuple[Piece, ...]:
    found = []
    for index in range(bisect_right(ends, start), bisect_left(ends, end) + 1):
        piece = pieces[index]
        at = ends[index] - len(piece.text)
        is_whole = start <= at and ends[index] <= end
        found.append(piece if is_whole else Piece(piece.text[max(start - at, 0) : end - at], *piece[1:]))
    return tuple(found)


def _words(pieces: Sequence[Piece], levels: Sequence[int], faults: list[Fault]) -> list[Word]:
    line = "".join([piece.text for piece in pieces])
    ends, breaks = list(accumulate(len(piece.text) for piece in pieces)), set(break_offsets(line))
    turns = (index for index in range(1, len(line)) if levels[index] != levels[index - 1]) if levels else ()
    words, runs = [], list[Run]()
    for start, end in pairwise(sorted({0, *ends, *breaks, *turns})):
        piece, level = pieces[bisect_right(ends, start)], levels[start] if levels else 0
        if piece.icon:
            shaped = Shaped((_icon(piece, level),))
        elif piece.pip:
            shaped = _pip(piece, level)
        else:
            before = line[max(start - 3, 0) : start] if runs else ""
            after = line[end : end + 3] if end not in breaks or line[end : end + 1] in OPENING_SIGNS else ""
            shaped = piece.shaper.remembered(line[start:end], level, before, after)
        runs += shaped.runs
        faults += shaped.faults
        if end in breaks:
            hyphen = piece.shaper.remembered("-", level).runs if line[end - 1] == SOFT_HYPHEN and line[end:] else ()
            words.append(word(tuple(runs), piece.shaper.look.spacing, hyphen))
            runs = []
    return words


@lru_cache(maxsize=1024)
def _icon(piece: Piece, level: int) -> Run:
    pen = piece.shaper.look.pen._replace(is_icon=True, thicken=0, slant=False)
    if isinstance(piece.icon, Picture):
        width = 1 if piece.is_square else min(piece.icon.width / piece.icon.height, _WIDEST_PICTURE)
        return Run(
            pen._replace(picture=piece.icon, picture_height=piece.height), (), PICTURE, width * piece.height, level
        )
    run = icon_run(str(piece.icon))
    return replace(run, pen=pen._replace(font=run.pen.font), width=pen.scale, level=level)


@lru_cache(maxsize=1024)
def _pip(piece: Piece, level: int) -> Shaped:
    runs, faults = piece.shaper.shape(piece.pip)
    return Shaped(tuple(pip_run(run, level) for run in runs if run.glyphs), faults)


def word(runs: tuple[Run, ...], spacing: float, hyphen: tuple[Run, ...] = ()) -> Word:
    if len(runs) == 1 and not hyphen and runs[0].text[-1:] == " " != runs[0].text[-2:-1] and runs[0].glyphs[1:]:
        shorter = _without_space(runs[0])  # The usual case, made short.
        return Word(runs, runs[0].width, (shorter,), max(shorter.width - spacing, 0), " ")
    last = runs
    while last and last[-1].text.endswith(" "):
        shorter = _without_space(last[-1])
        last = (*last[:-1], shorter) if shorter.glyphs else last[:-1]
    last += hyphen
    advance, width = sum([run.width for run in runs]), max(sum([run.width for run in last]) - spacing, 0)
    return Word(runs, advance, last, width, " " if runs and runs[-1].text.endswith(" ") else "-" * bool(hyphen))


def _without_space(run: Run) -> Run:
    space, glyphs = (run.glyphs[:1], run.glyphs[1:]) if run.level % 2 else (run.glyphs[-1:], run.glyphs[:-1])
    if not space or space[0].text != " ":  # The font has joined it to a letter.
        return Run(run.pen, run.glyphs, run.text[:-1], run.width, run.level)
    return Run(run.pen, glyphs, run.text[:-1], run.width - space[0].advance * run.pen.scale, run.level)
