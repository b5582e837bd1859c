"""Numbers as the game's language writes them, and those that cannot be computed with as they stand."""

import re
from collections import Counter
from collections.abc import Collection, Iterable
from functools import lru_cache
from typing import Any

from kitgen.game.model.cards import Card
from kitgen.languages import language_tag
from kitgen.read.source.compare import LABELS, OTHER_MARKS, Amount, amount, comparable
from kitgen.read.source.values import Map, ShownNumber, as_text, number

# Fifteen hundred in some languages, and one and a half in others.
_TWO_WAYS = re.compile(r"(?<![\d.,])[1-9]\d{0,2}([.,])\d{3}(?![\d.,])")
_DECIMAL_COMMA = re.compile(r"\d,\d\d?(?![\d,])")
_LONGEST_NUMBER = 50


def own_language(settings: Map) -> str:
    """The language that the game is typed in, whichever edition is printed. Blank if it names none."""
    return language_tag(as_text(settings.get("language"))) or ""


@lru_cache
def _decimal_mark(language: str) -> str:
    from babel import Locale, UnknownLocaleError  # Slow to import, and few games have such numbers.

    for tag in (language, language.partition("-")[0]):
        try:
            return Locale.parse(tag, sep="-").number_symbols["latn"]["decimal"]
        except (UnknownLocaleError, ValueError):
            continue
    return ""


def _two_way_mark(value: object) -> str:
    """The dot or comma of a typed number that has two readings. A price has one, since none has three decimals."""
    if not isinstance(value, str) or type(value) is ShownNumber or len(value) > _LONGEST_NUMBER:
        return ""
    found = _TWO_WAYS.search(value)
    return found[1] if found and amount(value) != amount(value.translate(OTHER_MARKS)) else ""


def in_language(value: Any, language: str) -> Any:
    """A typed `1.500` or `1,500` as the number that it is in this language. It still prints as typed."""
    if type(value) is not str or not language or not (mark := _two_way_mark(value)):
        return value
    decimal = _decimal_mark(language)
    if not decimal or (decimal, mark) == (".", ","):
        return value
    return ShownNumber(value, amount(value.translate(OTHER_MARKS) if decimal == "," else value) or 0)


def settle_numbers(cards: Iterable[Card], language: str) -> None:
    """Gives the cards' numbers their value in the game's language, once, so that all who compute agree."""

    def settle(holder: Any, card: Card) -> None:
        for key, value in holder.items() if isinstance(holder, dict) else enumerate(holder):
            if isinstance(value, dict | list):
                settle(value, card)
            elif key not in LABELS and _two_way_mark(value) and not (_is_json(card) and _is_shortest(value)):
                holder[key] = in_language(value, language)

    for card in cards if language else ():
        settle(card.fields, card)


def _is_json(card: Card) -> bool:
    return card.place.file.lower().endswith(".json")


def _is_shortest(text: str) -> bool:
    """As a program writes a number: `1.125`, but never `1.500`."""
    return as_text(number(text)) == text


def two_way_numbers(texts: Collection[str]) -> list[str]:
    """Those that no language has settled: `1.500`; and `1,500` too if it stands beside the likes of `2,5`."""
    marks = [(text, mark) for text in texts if (mark := _two_way_mark(text))]
    has_commas = marks and any(type(text) is str and _DECIMAL_COMMA.search(text) for text in texts)
    return [text for text, mark in marks if mark == "." or has_commas]


def is_stored(card: Card, text: str) -> bool:
    """Whether it is a number of JSON or of a workbook, which has one reading in every language."""
    return bool(card.place.cell or _is_json(card)) and _is_shortest(text)


def unit_of(text: str) -> str:
    """Without its plural, as in `pts` and `Punkte`."""
    value = comparable(text)
    # A cell that rounds its number has that whole text in place of a unit.
    unit = value.unit if isinstance(value, Amount) and not any(map(str.isdigit, value.unit)) else ""
    return unit.rstrip(".s")[:4].rstrip("e") or unit


def in_other_units(texts: Iterable[str]) -> list[str]:
    """Those whose unit is not the commonest. A plain number fits any unit."""
    units = [(text, unit) for text in texts if (unit := unit_of(text))]
    usual = Counter(unit for _, unit in units).most_common(1)
    return [text for text, unit in units if unit != usual[0][0]]


def unfit_to_chart(cells: Collection[tuple[Card, str]]) -> set[str]:
    """The numbers among one field's cells that cannot go on one scale with the rest."""
    texts = [text for _, text in cells]
    two_ways = set(two_way_numbers(set(texts)))
    return {text for card, text in cells if text in two_ways and not is_stored(card, text)} | {*in_other_units(texts)}
