"""Cuts a line of styled text into shaped words."""

from bisect import bisect_right
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import accumulate, pairwise
from typing import NamedTuple

from kitgen.diagnostics import Fault
from kitgen.frame import Picture, Run
from kitgen.text import direction
from kitgen.text.breaks import break_offsets
from kitgen.text.icons import PICTURE, icon_run
from kitgen.text.paragraph import Block, Word
from kitgen.text.shaping import Shaped, Shaper

_MOST_WORDS = 50_000
_SOFT_HYPHEN = "\xad"
_WIDEST_PICTURE = 8


class Vocabulary(dict[str, Word]):
    """The words shaped so far in one look, each followed by a space. Shaping a word only once is most of the speed."""

    def __init__(self, shaper: Shaper) -> None:
        self.shaper, self.pen = shaper, shaper.look.pen
        self.shape = lru_cache(_MOST_WORDS)(shaper.shape)
        self.is_plain = not (self.pen.underline or self.pen.strike)

    __hash__ = object.__hash__  # type: ignore[assignment]
    __eq__ = object.__eq__

    def __missing__(self, text: str) -> Word:
        if len(self) > _MOST_WORDS:
            self.clear()
        word = self[text] = _word(self.shaper.shape(f"{text} ").runs, self.shaper.look.spacing)
        return word


class Piece(NamedTuple):
    """Text in one look; or an icon, which is a character of the icon font or a picture."""

    text: str
    vocabulary: Vocabulary
    icon: str | Picture | None = None
    is_square: bool = True


def plain_block(pieces: Iterable[tuple[str, Vocabulary]]) -> Block:
    """For text that breaks at its single spaces and nowhere else, and needs only its own font."""
    words: list[Word] = []
    is_open = False
    for text, vocabulary in pieces:
        parts = text.split(" ")
        if ends_in_space := not parts[-1]:
            parts.pop()
        found = list(map(vocabulary.__getitem__, parts))
        if is_open and found:  # No space lies between two looks, as in `**Ward**.`
            found[0] = _joined(words.pop(), found[0])
        is_open = not ends_in_space if found else is_open
        words += found
    return Block(words)


@lru_cache(maxsize=4096)
def _joined(first: Word, second: Word) -> Word:
    start, width = first.last_runs, sum(run.width for run in first.last_runs)
    return Word(start + second.runs, width + second.advance, start + second.last_runs, width + second.width)


def block(pieces: Sequence[Piece], from_the_right: bool, faults: list[Fault]) -> Block:
    """For any text without a line break of its own."""
    line = "".join(piece.text for piece in pieces)
    if not line:
        return Block([], from_the_right)
    levels = direction.levels(line, from_the_right) if from_the_right or direction.has_right_to_left(line) else None
    ends, breaks = list(accumulate(len(piece.text) for piece in pieces)), set(break_offsets(line))
    turns = (index for index in range(1, len(line)) if levels[index] != levels[index - 1]) if levels else ()
    words, runs = [], list[Run]()
    for start, end in pairwise(sorted({0, *ends, *breaks, *turns})):
        piece, level = pieces[bisect_right(ends, start)], levels[start] if levels else 0
        if piece.icon:
            shaped = Shaped((_icon(piece, level),))
        else:
            before = line[max(start - 3, 0) : start] if runs else ""
            shaped = piece.vocabulary.shape(
                line[start:end], level, before, "" if end in breaks else line[end : end + 3]
            )
        runs += shaped.runs
        faults += shaped.faults
        if end in breaks:
            hyphen = piece.vocabulary.shape("-", level).runs if line[end - 1] == _SOFT_HYPHEN and line[end:] else ()
            words.append(_word(tuple(runs), piece.vocabulary.shaper.look.spacing, hyphen))
            runs = []
    is_plain = not levels and all(p.vocabulary.is_plain and not isinstance(p.icon, Picture) for p in pieces)
    return Block(words, from_the_right, is_plain)


@lru_cache(maxsize=1024)
def _icon(piece: Piece, level: int) -> Run:
    pen = piece.vocabulary.pen._replace(is_icon=True, thicken=False, slant=False)
    if isinstance(piece.icon, Picture):
        width = 1 if piece.is_square else min(piece.icon.width / piece.icon.height, _WIDEST_PICTURE)
        return Run(pen._replace(picture=piece.icon), (), PICTURE, width, level)
    run = icon_run(str(piece.icon))
    return replace(run, pen=pen._replace(font=run.pen.font), width=pen.scale, level=level)


def _word(runs: tuple[Run, ...], spacing: float, hyphen: tuple[Run, ...] = ()) -> Word:
    last = runs
    while last and last[-1].text.endswith(" "):
        shorter = _without_space(last[-1])
        last = (*last[:-1], shorter) if shorter.glyphs else last[:-1]
    last += hyphen
    return Word(runs, sum([run.width for run in runs]), last, max(sum([run.width for run in last]) - spacing, 0))


def _without_space(run: Run) -> Run:
    space, glyphs = (run.glyphs[:1], run.glyphs[1:]) if run.level % 2 else (run.glyphs[-1:], run.glyphs[:-1])
    if not space or space[0].text != " ":  # The font has joined it to a letter.
        space, glyphs = (), run.glyphs
    return Run(run.pen, glyphs, run.text[:-1], run.width - sum(g.advance for g in space) * run.pen.scale, run.level)
