"""A number as a spreadsheet's format shows it."""

import re
from fractions import Fraction

BUILT_IN = {
    "1": "0", "2": "0.00", "3": "#,##0", "4": "#,##0.00", "5": "$#,##0", "6": "$#,##0", "7": "$#,##0.00",
    "8": "$#,##0.00", "9": "0%", "10": "0.00%", "12": "# ?/?", "13": "# ??/??", "37": "#,##0", "38": "#,##0",
    "39": "#,##0.00", "40": "#,##0.00",
}  # fmt: skip
_TOKEN = re.compile(
    r'"(?P<quoted>[^"]*)"|\\(?P<escaped>.)|\[\$(?P<currency>[^\]-]*)[^\]]*\]|\[[^\]]*\]|[_*].'
    r"|(?P<fraction>(?:[#0]+\\? )?\?+/\?+)|(?P<digits>[#0?,]*\.?[#0?]+)|(?P<plain>.)"
)


def formatted(value: float, code: str) -> str:
    """Digits, decimals, percentages, fractions, and text around them. Any other format gives the plain number."""
    general = f"{value:.15g}" if float(value).is_integer() else f"{value:.10g}"
    sections = code[:200].split(";")
    own_sign = value < 0 and len(sections) > 1
    tokens = list(_TOKEN.finditer(sections[1 if own_sign else 2 if value == 0 and len(sections) > 2 else 0]))
    numbers = [token for token in tokens if token.lastgroup in ("digits", "fraction")]
    if len(numbers) != 1 or any(token["plain"] and token["plain"].isalpha() for token in tokens):
        return general
    amount = abs(value) * (100 if any(token["plain"] == "%" for token in tokens) else 1)
    shown = _fraction(amount, numbers[0][0]) if numbers[0]["fraction"] else _digits(amount, numbers[0][0])
    text = "".join(
        shown if token is numbers[0] else token[token.lastgroup] if token.lastgroup else "" for token in tokens
    )
    return "-" * (value < 0 and not own_sign) + text.strip()


def _digits(amount: float, pattern: str) -> str:
    whole, _, decimals = pattern.partition(".")
    # Spreadsheets round halves up, where Python rounds them to even.
    text = f"{amount * (1 + 1e-15):{',' * (',' in whole)}.{len(decimals)}f}"
    before, _, after = text.partition(".")
    after = after.rstrip("0").ljust(decimals.count("0"), "0")
    return before.zfill(whole.count("0")) + (f".{after}" if after else "")


def _fraction(amount: float, pattern: str) -> str:
    exact = Fraction(amount).limit_denominator(10 ** len(pattern.partition("/")[2]) - 1)
    whole, rest = divmod(exact, 1) if " " in pattern else (0, exact)
    return " ".join(str(part) for part in (whole, rest) if part) or "0"
