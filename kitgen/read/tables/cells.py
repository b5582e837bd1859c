"""What a cell may hold besides plain text: a date, or a spreadsheet's error value."""

import re
from typing import Self

from kitgen.read.source.files import TEMPLATES

# Stands in a cell whose formula has no stored result.
UNCALCULATED = "#UNCALCULATED"
_ERRORS = (TEMPLATES / "cell-errors.txt").read_text("utf-8").splitlines()
_ERROR = re.compile("|".join(line for line in _ERRORS if line and not line.startswith("# ")))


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
