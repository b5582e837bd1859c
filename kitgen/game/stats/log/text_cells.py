"""The apostrophe that keeps a spreadsheet from taking a cell's text for a formula, a number or a date."""

import re

_FORMULA = r"[-=+@＝＋－＠].*"
_FIGURES = r"[$€£(.]?[0-9][-0-9.,:/ e]*(?:[%$€£)]|[ap]m)?"
_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}"
_MISREAD = re.compile(rf"'*(?:{_FORMULA}|{_FIGURES}|{_MONTH}[- ]?[0-9]+|[0-9]+[- ]?{_MONTH}|true|false)", re.I | re.S)
_SHOWN_AS_TYPED = re.compile(r"0|-?[1-9][0-9]{0,10}|-?(?:0|[1-9][0-9]{0,5})(\.)[0-9]{0,3}[1-9]")


def as_cell(text: str, has_decimal_point: bool) -> str:
    """Where a comma is the decimal sign, `1.2` is taken for the first of February."""
    is_kept = (found := _SHOWN_AS_TYPED.fullmatch(text)) and (has_decimal_point or not found[1])
    return f"'{text}" if _MISREAD.fullmatch(text) and not is_kept else text


def as_typed(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _MISREAD.fullmatch(cell) else cell
