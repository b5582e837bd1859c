"""Styles that come from outside card text, such as a spreadsheet cell's own bold, on their way to the page.

Between a style's two codes, text has that style. The codes are Unicode noncharacters, which no real text holds.
"""

import re
from collections.abc import Callable, Iterable
from itertools import groupby
from typing import Literal, Self, get_args

Style = Literal["bold", "italic", "superscript", "subscript", "underline", "strike"]
OPENS: dict[Style, str] = {style: chr(0xFDE0 + 2 * index) for index, style in enumerate(get_args(Style))}
CLOSES: dict[Style, str] = {style: chr(ord(code) + 1) for style, code in OPENS.items()}
CODE = re.compile("[\ufde0-\ufdeb]")
Styles = frozenset[Style]
Run = tuple[str, Styles]
PLAIN: Styles = frozenset()
_CODES = "".join((*OPENS.values(), *CLOSES.values()))


def styled(text: str, style: Style) -> str:
    return f"{OPENS[style]}{text}{CLOSES[style]}"


class StyledText(str):
    """It equals its plain text, which is what rules and programs see. `coded` has the styles too, and is printed."""

    coded: str

    def __new__(cls, coded: str) -> Self:
        text = super().__new__(cls, CODE.sub("", coded))
        text.coded = coded
        return text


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
