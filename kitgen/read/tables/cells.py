"""What a cell may hold besides plain text: a date, or a spreadsheet's error value."""

import re

from kitgen.read.source.files import TEMPLATES

# Stands in a cell whose formula has no stored result.
UNCALCULATED = "#UNCALCULATED"
_ERRORS = (TEMPLATES / "cell-errors.txt").read_text("utf-8").splitlines()
_ERROR = re.compile("|".join(line for line in _ERRORS if line and not line.startswith("# ")))


class ErrorValue(str):
    """A cell that its workbook marks as an error, whatever its text."""


class ShownDate(str):
    """A date or time as its cell shows it."""


def is_error(cell: str) -> bool:
    return type(cell) is ErrorValue or (len(cell) < 20 and _ERROR.fullmatch(cell) is not None)
