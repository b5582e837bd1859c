"""What a cell may hold besides plain text: styles, and a spreadsheet's error values."""

import re
from collections.abc import Callable, Iterable
from itertools import groupby
from typing import Self

from kitgen.patterns import pattern
from kitgen.source.files import TEMPLATES
from kitgen.styles import CLOSES, CODE, OPENS, Style, StyledText, styled

Styles = frozenset[Style]
Run = tuple[str, Styles]
PLAIN: Styles = frozenset()

# Stands in a cell whose formula has no stored result.
UNCALCULATED = "#UNCALCULATED"
_ERRORS = (TEMPLATES / "cell-errors.txt").read_text("utf-8").splitlines()
_ERROR = pattern("|".join(line for line in _ERRORS if line and not line.startswith("# ")))
_CODES = "".join((*OPENS.values(), *CLOSES.values()))


class ErrorValue(str):
    """A cell that its workbook marks as an error, whatever its text."""


class ShownDate(str):
    """A date or time as its cell shows it. `stored` is the same in full, such as 2026-01-02 for 1/2."""

    stored: str

    def __new__(cls, text: str, stored: str = "") -> Self:
        shown = super().__new__(cls, text)
        shown.stored = stored
        return shown


def is_error(cell: str) -> bool:
    return type(cell) is ErrorValue or (len(cell) < 20 and _ERROR.fullmatch(cell) is not None)


def from_coded(coded: str) -> str:
    return StyledText(coded) if CODE.search(coded) else coded


def from_runs(runs: Iterable[Run]) -> str:
    """A cell's text, without the space around it."""
    parts = []
    for styles, same in groupby(runs, key=lambda run: run[1]):
        text = "".join(run[0] for run in same)
        if core := text.strip():
            before, _, after = text.partition(core)
            for style in sorted(styles):
                core = styled(core, style)
            text = before + core + after
        parts.append(text)
    return from_coded("".join(parts).strip())


def rewritten(cell: str, change: Callable[[str], str]) -> str:
    """The cell with its text changed and its styles kept. An unchanged cell stays the same object."""
    coded = cell.coded if isinstance(cell, StyledText) else cell
    changed = change(coded)
    return cell if changed == coded else from_coded(changed)


def split_cell(cell: str, separator: str) -> list[str]:
    """Its filled parts, each in the styles that it has there."""
    if not isinstance(cell, StyledText):
        return [item for part in re.split(separator, cell) if (item := part.strip())]
    parts: list[list[Run]] = [[]]
    styles = PLAIN
    for piece in re.split(f"({CODE.pattern})", cell.coded):
        if CODE.fullmatch(piece):
            styles = styles - {s for s in styles if CLOSES[s] == piece} | {s for s in OPENS if OPENS[s] == piece}
        else:
            first, *rest = re.split(separator, piece)
            parts[-1].append((first, styles))
            parts += ([(text, styles)] for text in rest)
    return [item for runs in parts if (item := from_runs(runs))]


def has_one_style(cell: StyledText) -> bool:
    """Whether it is the cell that is bold, say, and not some of its words."""
    return cell.coded.strip(_CODES) == cell


def is_struck(cell: str) -> bool:
    return isinstance(cell, StyledText) and OPENS["strike"] in cell.coded
