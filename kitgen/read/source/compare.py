"""When two values are the same to a rule: exactly, but for letter case, accents and spacing."""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterable
from functools import cached_property, lru_cache
from typing import NamedTuple

from kitgen.bundled import as_pattern, word_lists
from kitgen.read.source.values import ACCENT, PLAIN_LETTERS, ShownNumber, as_list, as_text, fold, number

# Keyboards and word processors swap these for one another, so each group is one sign.
_SAME_SIGNS = str.maketrans(
    dict.fromkeys("’‘ʼ`´", "'") | dict.fromkeys("“”„", '"') | dict.fromkeys("‐‑‒–—―−", "-")
    | dict.fromkeys("\u200b\ufeff", "")
) | PLAIN_LETTERS  # fmt: skip
_SPACE_BY_A_SIGN = re.compile(r" (?!\w)|(?<!\w) ")
# A dash that joins nothing is a minus: `Morale -1`, `A-`.
_MINUS = re.compile(r"(?<!\w)[-‐-―−](?=\.?\d)|(?<=\w)[-‐-―−](?=$|[)\]])")

_CURRENCY = "[$¢£¤¥₠-₿฿]"
_MONEY = rf"[A-Z]{{0,2}}{_CURRENCY}|(?:[A-Z]{{3}}|kr\.?|Rs\.?|Fr\.) "
# Capitals straight after a number are more often a code (`2RR`, `3B`) than a unit, and `2k` is not 2.
_UNIT = r" ?(?:[$¢£¤¥₠-₿฿%°円元]|°[CF])| [^\W\d_]{1,15}\.?|[a-zµ]{1,6}\.?|[A-Z]P"
_SCALE = re.compile(as_pattern(word_lists("languages")["scales"]) + r"\.?")
_SHOWN = re.compile(
    rf"(?P<sign>[+-]?)(?P<before>{_MONEY})? ?(?P<inner>[+-]?)(?P<digits>\.?[0-9](?:[0-9.,' ]*[0-9])?)"
    rf"(?:[eE](?P<power>[+-][0-9]{{1,2}}))?(?P<after>{_UNIT})?"
)
_GROUPED = re.compile(r"([1-9][0-9]{0,2}([,.' ])(?:[0-9]{2,3}\2)*[0-9]{3})(?:(?!\2)[.,]([0-9]+))?")
# Fields whose values are never amounts: the card `15 Minutes` is not 15, and the id `1.10` is not `1.1`.
LABELS = ("name", "id")
# For a number in a language whose decimal mark is the comma.
OTHER_MARKS = str.maketrans(".,", ",.")
_GAP_OUTSIDE_A_NUMBER = re.compile(r"(?<!\d)[ .]|[ .](?!\d)")


class Amount(NamedTuple):
    """A number with its unit or currency, such as `3 gold`."""

    number: float
    unit: str


Value = str | float | Amount


@lru_cache(maxsize=65536)
def spelling(text: str) -> str:
    """Text without its case, accents and spacing. Signs and punctuation stay."""
    text = text.casefold()
    if not text.isascii() or "`" in text:
        text = ACCENT.sub("", unicodedata.normalize("NFKD", text.translate(_SAME_SIGNS))).lower()
    return _SPACE_BY_A_SIGN.sub("", " ".join(text.split()))


def loosely(text: str) -> str:
    """A name as it may be typed in a hurry: also without hyphens, commas and apostrophes. A minus sign stays."""
    return fold(_MINUS.sub("~", text.strip()))


def _shown_number(text: str) -> Amount | None:
    text = " ".join(text.translate(_SAME_SIGNS).split())
    in_brackets = text.startswith("(") and text.endswith(")")
    match = _SHOWN.fullmatch(text[1:-1] if in_brackets else text)
    if not match or (match["sign"] and match["inner"]):
        return None
    digits, unit = match["digits"], spelling((match["before"] or "") + (match["after"] or ""))
    is_money = bool(match["before"] or re.fullmatch(_CURRENCY, unit))
    if number(digits) is None or (is_money and _GROUPED.fullmatch(digits)):  # No price has three decimals.
        grouped = _GROUPED.fullmatch(digits)
        digits = f"{grouped[1].replace(grouped[2], '')}.{grouped[3] or 0}" if grouped else digits.replace(",", ".")
    value = number(digits)
    # Only accountants write a loss in brackets, so `(2)` alone is not a number.
    is_scaled = _SCALE.fullmatch(spelling(match["after"] or "")) or (match["before"] and match["after"] in ("m", "b"))
    if value is None or is_scaled or (in_brackets and not match["before"]):
        return None
    value = (
        float(f"{value:f}e{int(match['power'] or 0) - 2 * (unit == '%')}") if match["power"] or unit == "%" else value
    )
    value = int(value) if value == int(value) else value
    return Amount(-value if in_brackets or "-" in (match["sign"], match["inner"]) else value, unit)


@lru_cache(maxsize=65536)
def _comparable(text: str) -> Value:
    if (value := number(text)) is not None:
        return value
    if len(text) < 50 and (shown := _shown_number(text)):
        return shown if shown.unit else shown.number
    return spelling(text)


def comparable(item: object, field: str = "") -> Value:
    """Equal for values that are the same: `1,500` and `1500`, `Élite` and `elite`, but not `A-` and `A`."""
    if type(item) is str:
        return spelling(item) if field in LABELS else _comparable(item)
    if field in LABELS:
        return spelling(as_text(item))
    if type(item) is ShownNumber and number_in(_comparable(str(item))) != item.value:
        if number_in(foreign := _comparable(item.translate(OTHER_MARKS))) == item.value:
            return foreign
        return Amount(item.value, spelling(str(item)))  # Its cell rounds it, or shows it in a way of its own.
    return _comparable(str(as_text(item)))


def items_of(value: object) -> list[object]:
    """A field's values. A number that its cell hides, as some formats do with 0, is one too."""
    return [value] if type(value) is ShownNumber else as_list(value)


def is_dash(item: object) -> bool:
    """What people type in a cell that has no number, such as the cost of a land. It counts as blank."""
    return type(item) is str and not item.strip("-–—~ ")


def number_in(value: Value) -> float | None:
    return None if isinstance(value, str) else value.number if isinstance(value, Amount) else value


def amount(item: object) -> float | None:
    """The number that a value shows, with or without separators, a unit or a currency. `50%` is 0.5."""
    found = number(item)
    return number_in(comparable(item)) if found is None else found


class HeldValues:
    """The values, as typed, that one field has among some cards."""

    def __init__(self, texts: Iterable[str], field: str = "") -> None:
        every = list(texts)
        self.counts = Counter(every)
        # Two cells may show one text for different numbers.
        self.texts = list({(text, text.value if type(text) is ShownNumber else None): text for text in every}.values())
        self._field = field

    def same_as(self, wanted: str) -> list[str]:
        """`3 gold` is `3`, and is not `3 wood`."""
        value = comparable(wanted, self._field)
        found = self._by_value.get(_bucket(value), [])
        if isinstance(value, Amount):
            found = [text for text in found if comparable(text) in (value, value.number)]
        return found + [
            text for text in self._by_spelling.get(spelling(wanted), []) if not any(text is one for one in found)
        ]

    def lookalikes(self, wanted: str, signs_count: bool = True) -> list[str]:
        """Other values that differ only in spaces, dots, hyphens, commas and apostrophes, or an id's leading zeros."""
        same = self.same_as(wanted)
        found = [text for text in self._loose.get(_loose_key(wanted), []) if text not in same and fold(text)]
        return [text for text in found if not signs_count or loosely(text).count("~") == loosely(wanted).count("~")]

    @cached_property
    def _by_value(self) -> dict[str | float, list[str]]:
        return self._index(lambda text: _bucket(comparable(text, self._field)))

    @cached_property
    def _by_spelling(self) -> dict[str | float, list[str]]:
        return self._index(spelling)

    @cached_property
    def _loose(self) -> dict[str | float, list[str]]:
        return self._index(_loose_key)

    def _index(self, key: Callable[[str], str | float]) -> dict[str | float, list[str]]:
        found: dict[str | float, list[str]] = {}
        for text in self.texts:
            found.setdefault(key(text), []).append(text)
        return found


def _bucket(value: Value) -> str | float:
    return value.number if isinstance(value, Amount) else value


def _loose_key(text: str) -> str | float:
    return _GAP_OUTSIDE_A_NUMBER.sub("", fold(text)) if (found := number(text)) is None else found
