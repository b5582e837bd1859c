"""Cuts a line's count from its front, and what follows the card's name into parts."""

import re
from functools import cache
from typing import NamedTuple

from kitgen.game.decklists.words import words

_BULLET = re.compile(r"(?:[-*•·–—+>▪◦●]\s+|[•·▪◦●|]\s*|\[[ xX]?\]\s*)*")
_COUNT_FIRST = re.compile(
    r"(?i)(?:[x×]?(?!0\d\d)(\d{1,9})(?:\s*[x×*](?=\s)|\s*[×,;:|]|\s+-(?=\s)|(?=\s))|[(\[][x×]? ?(\d{1,9}) ?[x×]?[)\]]"
    r"|(\d{1,3})(?:x|(?=[^\x00-\x7f])))\s*(?=\S)"
)
BRACKETS = r"\((?:[^()]|\([^()]*\))*\)|\[[^\[\]]*\]|<[^<>]*>|\^[^^]*\^|\*[A-Za-z]+\*"
COMMENT = re.compile(r"\s+(?:#|//|--\s)")
LONGEST = 300
_MOST_WORDS_AFTER = 24
NAME_END = re.compile(r"(?<=[^\s,-])(?!\w)")
SET_FIRST = re.compile(rf"({BRACKETS})\s*")


class Part(NamedTuple):
    """`kind` is the name of a group in `_part`. `sign` is the bracket or other sign that opens it, if any.

    It `is_close` if it has no sign, and only one space stands before it.
    """

    kind: str
    text: str
    sign: str
    is_close: bool

    @property
    def number(self) -> int:
        return int(re.sub(r"\D", "", self.text))


def without_bullet(line: str) -> str:
    return _BULLET.sub("", line, 1)


def count_first(line: str) -> tuple[int | None, str]:
    """The count that the line starts with, and the rest."""
    found = _COUNT_FIRST.match(line)
    return (int(found[found.lastindex or 0]), line[found.end() :]) if found else (None, line)


@cache
def marked_count() -> re.Pattern[str]:
    """A number that says that it is a count: `x9`, `9 copies`, `qty: 9`."""
    word = rf"(?:{'|'.join(map(re.escape, sorted(words('copies'))))})\.?"
    return re.compile(rf"(?i:(?:[×✕*]|(?<!\w)(?:x|{word} ?[:=]?)) ?\d{{1,9}}|(?<!\w)\d{{1,9}} ?(?:[x×✕]|{word}))(?!\w)")


@cache
def _part() -> re.Pattern[str]:
    sets = "|".join(map(re.escape, sorted(words("sets"))))
    return re.compile(
        rf"""\s+(?P<comment>\#|--\s).*
        | \s+(?P<slashes>//.*)
        | [\s,;:=]*(?:(?<=\s)[-–—]\s+)?(?:
            (?P<count>{marked_count().pattern.replace(" ", "[ ]")})
            | (?P<number>\d{{1,9}})(?=$|[,;.]?(?:\s*[|(\[<#*]|\s+//|$)|\s+[^\w\s]|\s+[x×]\d|\t|\s\s)
            | (?P<brackets>{BRACKETS}))
        | \s*\+?(?P<cell>\|[^|]*?)(?=\||\s+\#|$)
        | \s+(?P<printing>(?:[A-Z0-9]{{2,6}}(?:-[A-Z]{{1,4}})?|(?i:{sets}))[ ](?:[A-Z]{{0,4}}\d{{1,4}}[a-z]?|[A-Z])
            (?:[ ]PH)?)(?!\S)
        | (?:\s*\t|\s\s)\s*(?P<column>\w.*?)(?=\t|\s\s|\s+\#|$)
        | \s*(?P<mark>(?:[.,;]|[^\w\x00-\x7f])(?:\s*[^\w\s\x00-\x7f])*)
        | \s*(?P<word>\S+)""",
        re.X,
    )


def cut(rest: str) -> list[Part]:
    """All but a comment. Brackets or a cell that hold only a count or a number are a part of that kind."""
    parts = []
    for found in _part().finditer(rest):
        kind = found.lastgroup or ""
        text, sign = found[kind], ""
        if kind in ("brackets", "cell", "slashes"):
            text, sign = (text[1:-1] if kind == "brackets" else text.lstrip("|/")).strip(), text[0]
            if kind != "slashes":
                kind = (
                    "number" if re.fullmatch(r"\d{1,9}", text) else "count" if marked_count().fullmatch(text) else kind
                )
        if kind != "comment" and text:
            parts.append(Part(kind, text, sign, found[0] == f" {text}"))
    return parts


def guess(line: str) -> tuple[int | None, str, list[Part]]:
    """The count, name and parts of a line that names no card: the name ends at its last plain word."""
    copies, text = count_first(without_bullet(line[:LONGEST]))
    text = SET_FIRST.sub("", text, 1) or text if text[:1] in "[(" else text
    ends = [end.start() for end in NAME_END.finditer(text)][-_MOST_WORDS_AFTER:]
    fitting = (end for end in ends if all(part.kind not in ("word", "slashes") for part in cut(text[end:])))
    end = next(fitting, len(text))
    parts = cut(text[end:])
    counts = (part.number for part in parts if part.kind in ("count", "number"))
    return next(counts, None) if copies is None else copies, text[:end], parts
