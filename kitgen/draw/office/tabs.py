"""Finds tables that were typed with tabs."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from itertools import groupby

from kitgen.read.office.model import Cell, Paragraph, Part, Run, Table
from kitgen.read.office.values import POINT

_TAB = re.compile("\t")
# In characters: the longest text that is a row by itself, and not an indented sentence.
_LONE = 20
_MOST_TABS = 60
# The author's font is not at hand, so its letters may be this much wider or narrower. The likeliest come first.
_WIDTHS = (1, 0.95, 1.05, 0.9, 1.1, 0.85, 1.15, 0.8, 1.2, 1.3)


def with_typed_tables(blocks: Sequence[Part]) -> Iterator[Part]:
    """Lines under one another that tabs part into columns. Those that do not line up stay as typed."""
    for is_row, run in groupby(blocks, _is_row):
        lines = list(run)
        table = _table([line for line in lines if isinstance(line, Paragraph)]) if is_row and lines[1:] else None
        yield from [table] if table else lines


def between_tabs(paragraph: Paragraph) -> list[Paragraph]:
    """Without the parts that are blank."""
    parts = paragraph.split(_TAB)
    return [part for part in parts if part.text.strip() or not all(isinstance(item, Run) for item in part.items)]


def _is_row(block: Part) -> bool:
    if not isinstance(block, Paragraph) or block.level or block.listed or not 0 < block.text.count("\t") < _MOST_TABS:
        return False
    texts = [text.strip() for text in block.text.split("\t") if text.strip()]
    if not texts or not all(isinstance(item, Run) for item in block.items):
        return False
    is_list = len(texts) == 2 and re.fullmatch(r"\D?[.)]*|\d+[.)]", texts[0])
    return not is_list and (len(texts) > 1 or len(texts[0]) <= _LONE)


def _table(lines: Sequence[Paragraph]) -> Table | None:
    parts = [between_tabs(line) for line in lines]
    shapes = {tuple(bool(text.strip()) for text in line.text.rstrip().split("\t")) for line in lines}
    if len(shapes) == 1:
        stops: list[list[int]] = [list(range(len(own))) for own in parts]
    else:
        tried = ([list(_stops(line, width)) for line in lines] for width in _WIDTHS)
        stops = min(tried, key=lambda found: len(set().union(*found)))
    columns, most = sorted(set().union(*stops)), max(map(len, parts))
    if most < 2 or len(columns) > most + 1:
        return None
    rows = (dict(zip(*pair, strict=True)) for pair in zip(stops, parts, strict=True))
    return Table(tuple(tuple(_cell(row.get(column)) for column in columns) for row in rows))


def _cell(part: Paragraph | None) -> Cell:
    return Cell((part._replace(indent=0, align=""),) if part else ())


def _stops(line: Paragraph, width: float) -> Iterator[int]:
    """Where each part that is not blank starts, in tenths of a mm."""
    start = line.indent
    for part in line.split(_TAB):
        if part.text.strip():
            yield round(start * 10)
        end = start + width * sum(_width(run) for run in part.items if isinstance(run, Run)) + 0.1
        start = min((stop for stop in line.tabs if stop > end), default=(end // line.tab + 1) * line.tab)


def _width(run: Run) -> float:
    def ems(sign: str) -> float:
        if unicodedata.east_asian_width(sign) in "WF":
            return 1
        return 0.3 if sign in " Iiljtfr.,:;'!()-/" else 0.7 if sign.isupper() or sign in "mw" else 0.53

    return sum(map(ems, run.text)) * run.look.size * POINT
