"""The lines of a typed list that are no cards: headers, footers and comments."""

import re

from kitgen.patterns import pattern

_HEADER = pattern(r"[\W_]*(?:(\d{1,9}) )?(.*?[^\W_])(?:\s*[:(\[-]+\s*(\d{1,9})(?: cards?)?)?[\W_]*", re.I)
_FOOTER = pattern(
    r"(?:total\b[\w ]*[:-]? *\d+|\d+ (?:cards?|total)\b(?: *\(.*\)| total| in total)?|cards?: *\d+)(?: cards?)?\W*$"
    r"|\d+ (?:influence spent|agenda points)|cards up to |https?://|[\W_]+$",
    re.I,
)
_TOTAL = pattern(
    r"(?:(?:total(?: cards?)?|cards?) *[:-]? *(\d{1,9})(?: cards?)?"
    r"|(\d{1,9}) (?:cards?(?: total| in total| *\(.*\))?|total(?: cards?)?))\W*",
    re.I,
)
_CREDIT = pattern(
    r"(?:deck(?: ?list)? (?:built|published|created|made)|exported|generated|(?:built|created|made)(?=.*https?://))"
    r" (?:on|from|with|by|using|via) ",
    re.I,
)
_COMMENT = pattern(r"#|//|;|!")

FOOTER_WORDS = ("total", "total cards", "cards total", "cards", "influence spent", "agenda points", "cards up to")
ZONE_WORDS = ("sideboard", "side", "side deck", "sb", "extra", "extra deck", "commander", "companion", "crypt")
NOT_IN_DECK = ("maybeboard", "maybe", "considering", "wishlist")
GROUP_WORDS = """artifact card creature enchantment energy instant land other planeswalker pokemon sorcerie spell
    trainer""".split()


def header_word(line: str) -> str:
    """The word of a header: `Main` for `Main:`, `[Main]`, `//Main` or `Main (25)`."""
    match = _HEADER.fullmatch(line)
    return match[2] if match else line


def tally(line: str) -> int | None:
    """How many cards a header says that it has."""
    match = _HEADER.fullmatch(line)
    return int(match[1] or match[3]) if match and (match[1] or match[3]) else None


def ends_in_tally(line: str) -> bool:
    return re.search(r"(\(\d+( cards?)?\)|: *\d+)$", line) is not None


def looks_like_header(line: str) -> bool:
    return line.endswith(":") or bool(re.fullmatch(r"\[+[^\[\]]*\]+|[=*_-]{2,}.*[=*_-]{2,}", line))


def is_comment(line: str) -> bool:
    return _COMMENT.match(line) is not None


def is_credit(line: str) -> bool:
    """Whether it says which program or site the list is from."""
    return _CREDIT.match(line) is not None


def stated_total(line: str) -> int | None:
    """How many cards a footer says that there are. `Total cost: 45` counts something else."""
    match = _TOTAL.fullmatch(line)
    return int(match[1] or match[2]) if match else None


def is_footer(line: str) -> bool:
    return _FOOTER.match(line) is not None
