"""A number as its cell shows it."""

from kitgen.patterns import pattern
from kitgen.source.values import ShownNumber, number

# The formats that a workbook names by number alone. Currencies and dates among them follow the reader's country.
BUILT_IN = {
    "1": "0", "2": "0.00", "3": "#,##0", "4": "#,##0.00", "5": "$#,##0", "6": "$#,##0", "7": "$#,##0.00",
    "8": "$#,##0.00", "9": "0%", "10": "0.00%", "11": "0.00E+00", "12": "# ?/?", "13": "# ??/??", "16": "d-mmm",
    "18": "h:mm AM/PM", "19": "h:mm:ss AM/PM", "20": "h:mm", "21": "h:mm:ss", "37": "#,##0;(#,##0)",
    "38": "#,##0;(#,##0)", "39": "#,##0.00;(#,##0.00)", "40": "#,##0.00;(#,##0.00)", "45": "mm:ss", "46": "[h]:mm:ss",
    "47": "mm:ss.0", "48": "##0.0E+0",
}  # fmt: skip
_LONGEST_CODE = 255
_LITERAL = pattern(r'"[^"]*"|\\.|\[[^\]]*\]')


def formatted(value: float, code: str, date1904: bool = False) -> str:
    """A format that cannot be followed gives the plain number."""
    general = f"{value:.15g}" if float(value).is_integer() else f"{value:.10g}"
    # General drops digits to fit a column's width, which means nothing on a card.
    if code.lower() in ("", "general", "@") or len(code) > _LONGEST_CODE:
        return general
    from xlfmt import format_value

    try:
        text = " ".join(format_value(value, code, date1904).split())
    except (ArithmeticError, ValueError, LookupError):
        return general
    return general if text.startswith("###") else text


def shown_number(text: str, value: float, code: str = "") -> str:
    """A cell's text, with its number. One that is rounded computes as it shows, and 25% might be 25 or 0.25."""
    is_plain = text == formatted(value, "") or number(text) not in (None, value) or "%" in text
    return text if is_plain else ShownNumber(text, value, code)


def shows_year(code: str) -> bool:
    return not code or "y" in _LITERAL.sub("", code).lower()
