"""A number or date as its cell shows it, in a language."""

import math
import re
from contextlib import suppress
from datetime import datetime, timedelta
from functools import cache, lru_cache
from locale import windows_locale
from typing import Any

from kitgen.bundled import word_lists
from kitgen.languages import base_language
from kitgen.read.source.values import ShownNumber, number
from kitgen.read.tables.cells import ShownDate

_BUILT_IN, _DATES = (word_lists("number-formats")[kind] for kind in ("built_in", "dates"))
# A format's own words, a currency and padding; then what shows nothing, such as a colour.
_LITERAL = re.compile(r'"([^"]*)"|\\(.)|\[\$([^-\]]*)[^\]]*\]|\*.|_.|\[(?![<>=]|[hms]+\])[^\]]*\]', re.I)
_NAME = re.compile("m{3,5}|d{3,4}")
_STAND_IN, _LONGEST_CODE = 0xF0000, 255


@cache
def _locale(language: str) -> Any:
    """Babel's facts about a language. None for English, and for one that Babel does not know."""
    if base_language(language) != "en":
        from babel import Locale, UnknownLocaleError

        for tag in (language.replace("-", "_"), base_language(language)):
            with suppress(ValueError, UnknownLocaleError):
                return Locale.parse(tag)
    return None


def format_code(key: str, written: str, language: str) -> str:
    """The format that a workbook has written out under this number, or else the built-in one."""
    key, written = ("long", "") if re.match(r"\[\$-(F800|x-sysdate)", written, re.I) else (key, written)
    if written or key not in _DATES or not (locale := _locale(language)):
        return written or _BUILT_IN.get(key, "")
    pattern = (locale.date_formats.get(_DATES[key]) or locale.datetime_skeletons[_DATES[key]]).pattern
    return re.sub("y+", "yyyy", pattern).translate(str.maketrans("'EcLM", '"ddmm')) + " hh:mm" * (key == "22")


@lru_cache(maxsize=4096)
def formatted(value: float | str, code: str, language: str = "en", date1904: bool = False) -> str:
    """A format that cannot be followed gives the plain value."""
    # General drops digits to fit a column's width, which means nothing on a card.
    plain = value if isinstance(value, str) else f"{value:.15g}" if float(value).is_integer() else f"{value:.10g}"
    signs, words = dict[int, str](), dict[int, str]()
    if not isinstance(value, str) and (code or "." in plain) and (locale := _locale(language)):
        symbols = locale.number_symbols["latn"]  # Few fonts have the narrow space.
        signs = {ord("."): symbols["decimal"], ord(","): symbols["group"].replace("\u202f", "\xa0")}
    if code.lower() in ("", "general", "@") or len(code) > _LONGEST_CODE:
        return plain.translate(signs)
    from xlfmt import format_value

    def hide(text: str) -> str:
        """xlfmt sees one stand-in for each literal, so that its dots and letters stay as they are."""
        words[key := _STAND_IN + len(words)] = text
        return chr(key) if text.strip() else text

    bare = _LITERAL.sub(lambda found: hide(found[1] or found[2] or found[3] or " " * (found[0][0] == "_")), code)
    with suppress(ArithmeticError, ValueError, LookupError):
        if isinstance(value, str) or not re.search("[ymdhs]", bare, re.I):
            # xlfmt gives General a second minus, and loses what follows ".#" and the whole part of "?/8".
            bare = re.sub(r"^(?=\?+/\d)", "# ", re.sub("(?i)general", "0.#########", bare).replace(".#", ".?"))
            return re.sub(" +", " ", format_value(value, bare).replace(". ", "").translate(words | signs)).strip()
        if value >= 0:
            span, bare = timedelta(seconds=round(value * 86400, 3)), re.sub(r"\.(?!0)", hide("."), bare.lower())
            # Excel counts a 29 February 1900, which never was.
            moment = datetime(1899, 12, 30) + span + timedelta(1462 if date1904 else value < 60)
            bare = _NAME.sub(lambda found: hide(_name(found[0], moment, code, language)) or found[0], bare)
            days = value if "s" in bare else span.total_seconds() // 60 / 1440  # xlfmt would round the minutes up.
            return ShownDate(" ".join(format_value(days, bare, date1904).split()).translate(words))
    return plain.translate(signs)


def _name(letters: str, day: datetime, code: str, language: str) -> str:
    """A month's or weekday's name, unless it is English. A format may name a language of its own."""
    own = re.search(r"\[\$-([0-9A-Fa-f]{3,4})\]", code)
    if not (locale := _locale(windows_locale.get(int(own[1], 16), language).replace("_", "-") if own else language)):
        return ""
    from babel.dates import format_date

    return format_date(day, letters.replace("d", "E").replace("m", "M" if "d" in code.lower() else "L"), locale)


def stored_number(text: str) -> float | None:
    with suppress(ValueError):
        return value if text and math.isfinite(value := float(text)) else None
    return None


def shown_number(text: str, value: float) -> str:
    """A cell's text, with its number. One that is rounded computes as it shows, and 25% might be 25 or 0.25."""
    if type(text) is ShownDate or text == formatted(value, "") or "%" in text:
        return text
    has_thousands = abs(value) > 999 and re.fullmatch(r".?\d{1,3}\.\d{3}", text)
    return ShownNumber(text, value) if has_thousands or number(text) in (None, value) else text
