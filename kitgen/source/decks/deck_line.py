"""The ways to cut one typed line into a count, a name and other parts, none of which is thrown away.

The card pool picks among the readings.
"""

import re
from collections.abc import Iterator
from functools import cache
from typing import Literal, NamedTuple

from kitgen.patterns import pattern

LONGEST = 300
_MOST_PARTS = 10
_WORDS = "one two three four five six seven eight nine ten eleven twelve".split()
_COPIES = (
    r"(?:cop(?:y|ies|ias?|ie)|cards?|pcs?|pieces?|times|of|ex|exemplaires?|exemplare|stück|stk|szt|шт|枚|张|張)\.?"
)
_QUANTITY = r"(?:qty|quantity|count|copies|amount)\.?"
_SPELT = "|".join(_WORDS)
# A number that says that it is a count: `x9`, `9 copies`, `qty: 9`.
_COUNT = (
    rf"(?:(?:[x×✕*]|times|{_QUANTITY} ?[:=]?) ?\d{{1,9}}|\d{{1,9}} ?(?:[x×✕]|{_COPIES})"
    rf"|(?:{_SPELT}) (?:copy|copies|times))"
)
_BULLET = pattern(r"(?:[-*•·–—+>▪◦●]\s+|[•·▪◦●]|\[[ xX]?\]\s*)+")
_COUNT_FIRST = pattern(
    r"(?:[x×]?(\d{1,9})(?:\s*[x×*](?=\s)|×|\s*[,;:|]|\s+-(?=\s)|(?=\s))|[(\[][x×]? ?(\d{1,9}) ?[x×]?[)\]])\s*(.+)", re.I
)
_COUNT_GLUED = pattern(r"(\d{1,9})[x×]?(\D.*)", re.I)
_SET_FIRST = pattern(r"\[([\w:#*★ -]{0,20})\]\s*")
_COUNT_INSIDE = rf"(?i)(?<!\w)(?:{_COUNT}|play ?set)(?!\w)"

Kind = Literal["count", "number", "printing", "note", "cell", "comment", "mark"]
_SEPARATOR = r"(?:\s*[,;:|=]\s*|\s+[-–—]\s|\s+)"
# What may end a line. The first that fits is cut off, and then the rest is tried again.
_PATTERNS: list[tuple[Kind, str]] = [
    ("count", rf"(?i:(?:{_SEPARATOR}|(?=×))({_COUNT})|\s*[(\[] ?({_COUNT}|{_SPELT}) ?[)\]])"),
    ("printing", r"\|([A-Z0-9_]{2,8}(?:\|(?:\d{1,3}|\[[^\[\]|]*\]))?)(?:\|#\{.*\})?"),
    ("printing", r"(?<=Energy) ((?:Energy \d{1,3}|[A-Z]{2,5} [A-Z])(?: PH)?)"),
    ("printing", r" ([A-Z][A-Z0-9]{1,5}(?:-[A-Z]{1,4})? [A-Z]{0,4}\d{1,4}[a-z]?)(?: PH)?"),
    ("number", rf"{_SEPARATOR}(\d{{1,9}})|\s*\( ?(\d{{1,9}}) ?\)|\s*\[ ?(\d{{1,9}}) ?\]"),
    ("printing", r"(?<=[)\]]) ([\w★†-]{0,9}\d[\w★†-]{0,9})"),
    ("note", r"\s*(?:\(([^()]*(?:\([^()]*\))?)\)|\[([^\[\]]*)\]|<([^<>]*)>|\^([^^]*)\^)|\s+\*([A-Za-z]+)\*"),
    ("mark", r"(?<=[^\s•●○★☆♘♦·🦄])([\s•●○★☆♘♦·🦄]+)|\s*(?<![.,;])([.,;]+)"),
    ("cell", r"\s*\|([^|]*)"),
]
_WORD_AND_NUMBER = pattern(r"( \S+) (\d+)")
_COMMENT = pattern(r"\s+(?:#|//|--\s)")


class Part(NamedTuple):
    """Something beside the name. `typed` is all of it, and `text` what stands inside its brackets or after its sign."""

    kind: Kind
    text: str
    typed: str

    @property
    def sign(self) -> str:
        """The bracket or other sign that opens it, if any."""
        first = self.typed.strip()[:1]
        return "" if first.isalnum() else first

    @property
    def number(self) -> int:
        digits = re.search(r"\d+", self.text)
        return int(digits[0]) if digits else _WORDS.index(self.text.split()[0].casefold().replace("ı", "i")) + 1

    @property
    def holds_count(self) -> bool:
        return re.search(_COUNT_INSIDE, self.text) is not None


class Reading(NamedTuple):
    """`copies` is the count before the name, and `parts` are in the line's order."""

    copies: int | None
    name: str
    parts: tuple[Part, ...] = ()


def readings(line: str) -> Iterator[Reading]:
    """Each way to read the line, the longest name first."""
    yield Reading(None, line)
    if len(line) > LONGEST:
        return
    line = _tidy(line)
    # A name may hold "//" or "#" itself, so the comment may start at any of them.
    for end in (len(line), *[sign.start() for sign in _COMMENT.finditer(line)][2::-1]):
        comment = (Part("comment", line[end:].lstrip(" #/-"), line[end:]),) if line[end:] else ()
        for head, parts in _cuts(line[:end], comment):
            if not (head.isdigit() and parts and parts[0].kind == "cell"):  # In `3 | Firebal`, 3 is no id.
                yield from _with_count(head, parts)


def _tidy(line: str) -> str:
    line = " ".join(line.split()).strip(",;| ")
    return line[bullet.end() :] if (bullet := _BULLET.match(line)) else line


@cache
def _endings() -> list[tuple[Kind, re.Pattern[str]]]:
    """Compiled on first use, since that is slow and most lists need none."""
    return [(kind, re.compile(f"(?:{pattern})$")) for kind, pattern in _PATTERNS]


def _cuts(head: str, parts: tuple[Part, ...]) -> Iterator[tuple[str, tuple[Part, ...]]]:
    while head and len(parts) < _MOST_PARTS:
        yield head, parts
        if head.endswith("+") and parts and parts[0].typed.startswith("|"):  # Forge's mark for a foil.
            yield head[:-1], parts
        for kind, ending in _endings():
            if (match := ending.search(head)) and not (kind == "printing" and match[1].isdigit()):
                if kind == "printing" and (last := _WORD_AND_NUMBER.fullmatch(match[0])):
                    # What looks like a set may be the end of the name, as in `Rocket II 3`.
                    yield head[: match.start()] + last[1], (Part("number", last[2], f" {last[2]}"), *parts)
                head, parts = head[: match.start()], (Part(kind, match[match.lastindex or 0].strip(), match[0]), *parts)
                break
        else:
            return


def _with_count(head: str, parts: tuple[Part, ...]) -> Iterator[Reading]:
    ways: list[tuple[int | None, str]] = [(None, head)]
    if first := _COUNT_FIRST.fullmatch(head):
        ways.append((int(first[1] or first[2]), first[3]))
    elif glued := _COUNT_GLUED.fullmatch(head):
        ways.append((int(glued[1]), glued[2]))
    for count, name in ways:
        yield Reading(count, name, parts)
        if (code := _SET_FIRST.match(name)) and (count is not None or not first):
            yield Reading(count, name[code.end() :], (*parts, Part("note", code[1], code[0])))


def best_guess(line: str) -> tuple[int | None, str]:
    """The count and name to report for a line that matches no card."""
    counted = counts_first(line)
    ways = [way for way in readings(line) if way.name and (way.copies is not None) == counted]
    way = min(ways, key=lambda way: len(way.name), default=Reading(None, line))
    numbers = (part.number for part in way.parts if part.kind in ("count", "number"))
    return way.copies if counted else next(numbers, None), way.name


def counts_first(line: str) -> bool:
    return leading_count(line) is not None


def leading_count(line: str) -> int | None:
    first = _COUNT_FIRST.fullmatch(_tidy(line[:LONGEST]))
    return int(first[1] or first[2]) if first else None


def opening_words(line: str) -> str:
    """What stands before the first count or bracket, if the line holds a number small enough to be a count."""
    if not re.search(r"(?<![^\s(\[<])[x×]?(?:1?\d|20)[x×]?(?![^\s)\]>|,;])", line):
        return ""
    return re.split(r"\s*[(\[<|:,;]|\s+(?:[x×]\d|\d+[x×]|- )", line, maxsplit=1)[0]


def spelt_out(line: str) -> list[str]:
    """The names in a line such as `Two Scouts and a Fireball`."""
    names = re.split(r"\s*(?:[,;+&]|\band\b)\s*", line[:LONGEST], maxsplit=_MOST_PARTS)
    return [re.sub(rf"(?i)^(?:an?|{_SPELT}) ", "", name) for name in names if name]


def without_comment(line: str) -> str:
    return _COMMENT.split(line, 1)[0]
