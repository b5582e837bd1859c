"""Languages: their codes and names, their capitals, and which plural form a number takes in each."""

import re
import unicodedata
from collections.abc import Callable

from kitgen.bundled import word_lists

PLURAL_FORMS = ("zero", "one", "two", "few", "many", "other")
_PLAIN_GREEK = str.maketrans("άέήίόύώΐΰΆΈΉΊΌΎΏ", "αεηιουωϊϋΑΕΗΙΟΥΩ")
_VOWEL_APART = re.compile("(?<=[άέήόύ])ι|(?<=[άέήό])υ", re.I)
_LOSES_ITS_ACCENT = re.compile(r"(?!\b[ήΉ]\b)[\u0386-\u03ce]")

_CODES = frozenset(word_lists("languages")["codes"].split())
_BY_NAME = {name: code for code, names in word_lists("languages")["names"].items() for name in names.split()}
_TAG = re.compile(r"([a-z]{2,3})(?:[-_ ]([a-z]{4}))?(?:[-_ ]([a-z]{2}|[0-9]{3}))?")


def language_tag(text: str) -> str | None:
    """`pt_br` as `pt-BR`, and `Deutsch` as `de`. None for what has not the shape of a language's code."""
    text = text.strip().lower()
    tag = _TAG.fullmatch(_BY_NAME.get(text, text))
    return "-".join(filter(None, (tag[1], (tag[2] or "").title(), (tag[3] or "").upper()))) if tag else None


def known_language(text: str) -> str | None:
    """As `language_tag`, but None also for a code that no language has."""
    tag = language_tag(text)
    return tag if tag and base_language(tag) in _CODES else None


def base_language(tag: str) -> str:
    return tag.partition("-")[0]


def recased(text: str, change: Callable[[str], str], tag: str) -> str:
    """As `change` gives it, but by the language's rules. Turkish pairs i with İ and ı with I."""
    if base_language(tag) in ("tr", "az"):
        dotted = text.replace("I", "ı").replace("İ", "i").replace("i", "i\u0307")
        return change(dotted).replace("I\u0307", "İ").replace("i\u0307", "i")
    changed = change(text)
    return change(without_greek_accents(text)) if base_language(tag) == "el" and changed.isupper() else changed


def without_greek_accents(text: str) -> str:
    """As words in capitals are written. Two dots then part vowels that the accent parted, and the word ή keeps it."""
    text = unicodedata.normalize("NFC", text)
    parted = _VOWEL_APART.sub(lambda vowel: vowel[0].translate(str.maketrans("ιυΙΥ", "ϊϋΪΫ")), text)
    return _LOSES_ITS_ACCENT.sub(lambda letter: letter[0].translate(_PLAIN_GREEK), parted)


def _ends_in_few(count: int) -> bool:
    return 2 <= count % 10 <= 4 and not 12 <= count % 100 <= 14


def _ends_in_one(count: int) -> bool:
    return count % 10 == 1 and count % 100 != 11


def _arabic(count: int) -> str:
    if count < 3:
        return PLURAL_FORMS[count]
    return "few" if 3 <= count % 100 <= 10 else "many" if count % 100 > 10 else "other"


def _lithuanian(count: int) -> str:
    return "other" if count % 10 == 0 or 10 < count % 100 < 20 else "one" if count % 10 == 1 else "few"


# The Unicode CLDR's rules for whole numbers, where they are not "one" for 1 and "other" for the rest.
_FAMILIES: dict[str, Callable[[int], str]] = {
    "fr pt hi bn fa": lambda n: "one" if n < 2 else "other",
    "pl": lambda n: "one" if n == 1 else "few" if _ends_in_few(n) else "many",
    "ru uk be": lambda n: "one" if _ends_in_one(n) else "few" if _ends_in_few(n) else "many",
    "hr sr bs": lambda n: "one" if _ends_in_one(n) else "few" if _ends_in_few(n) else "other",
    "is mk": lambda n: "one" if _ends_in_one(n) else "other",
    "cs sk": lambda n: "one" if n == 1 else "few" if 2 <= n <= 4 else "other",
    "sl": lambda n: {1: "one", 2: "two", 3: "few", 4: "few"}.get(n % 100, "other"),
    "ro": lambda n: "one" if n == 1 else "few" if n == 0 or 1 <= n % 100 <= 19 else "other",
    "lv": lambda n: "zero" if n % 10 == 0 or 10 < n % 100 < 20 else "one" if n % 10 == 1 else "other",
    "he": lambda n: {1: "one", 2: "two"}.get(n, "other"),
    "ar": _arabic,
    "lt": _lithuanian,
}
_RULES = {code: rule for codes, rule in _FAMILIES.items() for code in codes.split()}


def plural_form(tag: str, count: float) -> str:
    """A fraction takes "other"."""
    if count % 1:
        return "other"
    rule = None if tag == "pt-PT" else _RULES.get(base_language(tag))
    return rule(abs(int(count))) if rule else "one" if abs(count) == 1 else "other"
