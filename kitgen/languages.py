"""Languages: their codes and names, their capitals, and which plural form a number takes in each."""

import re
import unicodedata
from collections.abc import Callable

PLURAL_FORMS = ("zero", "one", "two", "few", "many", "other")
_PLAIN_GREEK = str.maketrans("άέήίόύώΐΰΆΈΉΊΌΎΏ", "αεηιουωϊϋΑΕΗΙΟΥΩ")
_VOWEL_APART = re.compile("(?<=[άέήόύ])ι|(?<=[άέήό])υ", re.I)
_LOSES_ITS_ACCENT = re.compile(r"(?!\b[ήΉ]\b)[\u0386-\u03ce]")

# ISO 639-1.
_CODES = frozenset(
    """aa ab ae af ak am an ar as av ay az ba be bg bi bm bn bo br bs ca ce ch co cr cs cu cv cy da de dv dz ee el en eo
    es et eu fa ff fi fj fo fr fy ga gd gl gn gu gv ha he hi ho hr ht hu hy hz ia id ie ig ii ik io is it iu ja jv ka kg
    ki kj kk kl km kn ko kr ks ku kv kw ky la lb lg li ln lo lt lu lv mg mh mi mk ml mn mr ms mt my na nb nd ne ng nl nn
    no nr nv ny oc oj om or os pa pi pl ps pt qu rm rn ro ru rw sa sc sd se sg si sk sl sm sn so sq sr ss st su sv sw ta
    te tg th ti tk tl tn to tr ts tt tw ty ug uk ur uz ve vi vo wa wo xh yi yo za zh zu""".split()
)
_NAMES = {
    "ar": "arabic العربية",
    "ca": "catalan català catala",
    "cs": "czech čeština cestina",
    "da": "danish dansk",
    "de": "german deutsch allemand alemán aleman tedesco alemão alemao niemiecki ger deu",
    "el": "greek ελληνικά",
    "en": "english englisch anglais inglés inglês ingles inglese angielski eng",
    "es": "spanish español espanol castellano spanisch espagnol spagnolo espanhol hiszpański spa esp",
    "fi": "finnish suomi",
    "fr": "french français francais französisch francés francês frances francese francuski fra fre",
    "he": "hebrew עברית",
    "hi": "hindi हिन्दी",
    "hu": "hungarian magyar",
    "id": "indonesian",
    "it": "italian italiano italienisch italien włoski ita",
    "ja": "japanese 日本語 jp jpn",
    "ko": "korean 한국어 kor",
    "nl": "dutch nederlands",
    "no": "norwegian norsk",
    "pl": "polish polski polnisch polonais polaco polacco pol",
    "pt": "portuguese português portugues portugiesisch portugais portugués portoghese portugalski por",
    "ro": "romanian română",
    "ru": "russian русский rus",
    "sv": "swedish svenska",
    "th": "thai ไทย",
    "tr": "turkish türkçe",
    "uk": "ukrainian українська",
    "vi": "vietnamese",
    "zh": "chinese 中文 cn",
}
_BY_NAME = {name: code for code, names in _NAMES.items() for name in names.split()}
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
