"""The ways in which one typed line of a deck list can be read. The card pool picks among them."""

import re
from collections.abc import Iterator

_BULLET = re.compile(r"(?:[-*•·–—+>▪◦●]\s+|[•·▪◦●]|\[[ xX]?\]\s*)+")
_COUNT_FIRST = re.compile(r"[x×]?(\d{1,9})(?:\s*[x×*](?=\s)|×|\s*[,;:|]|\s+-(?=\s)|(?=\s))\s*(.+)", re.I)
_COUNT_GLUED = re.compile(r"(\d{1,9})[x×]?(\D.*)", re.I)
_COUNT_LAST = re.compile(r"(.+?)(?:\s+[x×*] ?|×|\s*[,;:|=] ?[x×]?|\s+[-–] |\s+\([x×]?|\s+)(\d{1,9})[x×]?\)?", re.I)
# What other programs put after a name, outermost first.
_SUFFIXES = [
    re.compile(pattern)
    for pattern in (
        r"\s+(?:#|//|--\s).*$",
        r"\|.*$",
        r"\s*\^[^^]*\^$",
        r"\s*\[[^\[\]]*\]$",
        r"\s+\*[A-Za-z]+\*$",
        r"(?<=[^\s•●○★☆♘♦·])[\s•●○★☆♘♦·]+$",
        r"\s*<[^<>]*>$",
        r"\s*\([^()]*[^\d()x×][^()]*\)(?:\s+[\w★-]*\d[\w★-]*)?$",
        r"\s+[A-Z][A-Z0-9]{1,5}(?:-[A-Z]{1,4})?\s+[A-Z]{0,4}\d{1,4}[a-z]?(?:\s+PH)?$",
        r"\s*[.,;]+$",
    )
]
_SET_FIRST = re.compile(r"^\[[\w:*★ -]{0,20}\]\s*")
_HEADER = re.compile(r"[\W_]*(?:\d+ )?(.*?[^\W_])(?:\s*[:(\[-]+\s*\d+(?: cards?)?)?[\W_]*", re.I)
_FOOTER = re.compile(
    r"(?:total\b[\w ]*[:-]? *\d+|\d+ (?:cards?|total)\b(?: *\(.*\)| total| in total)?|cards?: *\d+)(?: cards?)?\W*$"
    r"|\d+ (?:influence spent|agenda points)|cards up to |deck built on |https?://|[\W_]+$",
    re.I,
)
COMMENT = re.compile(r"#|//|;|!")
CATEGORY = re.compile(r"\[([^\[\]]*)\](?:\s*\^[^^]*\^)?$")
LONGEST = 300


def readings(line: str) -> Iterator[tuple[int | None, str]]:
    """Each (count, name) that the line may mean, the most literal first; the count is None where none is given."""
    yield None, line
    line = " ".join(line.split()).strip(",;")
    if bullet := _BULLET.match(line):
        line = line[bullet.end() :]
    if first := _COUNT_FIRST.fullmatch(line):
        yield None, line
        for name in _trimmed(first[2]):
            yield int(first[1]), name
    for name in _trimmed(line):
        yield None, name
        if last := _COUNT_LAST.fullmatch(name):
            yield from ((int(last[2]), inner) for inner in _trimmed(last[1]))
    if not first and (glued := _COUNT_GLUED.fullmatch(line)):
        yield int(glued[1]), glued[2]


def _trimmed(name: str) -> Iterator[str]:
    yield name
    if (bare := _SET_FIRST.sub("", name)) != name:
        yield (name := bare)
    # A name may hold "//" itself, so the second round is the one that cuts comments.
    for suffixes in (_SUFFIXES[1:], _SUFFIXES):
        rest = name
        for suffix in suffixes:
            if (shorter := suffix.sub("", rest)) != rest and shorter:
                yield (rest := shorter)


def best_guess(line: str) -> tuple[int | None, str]:
    """The count and name to report for a line that matches no card."""
    line = _BULLET.sub("", " ".join(line.split()), 1) if _BULLET.match(line) else " ".join(line.split())
    if first := _COUNT_FIRST.fullmatch(line):
        return int(first[1]), min(_trimmed(first[2]), key=len)
    if last := _COUNT_LAST.fullmatch(line):
        return int(last[2]), last[1]
    return None, min(_trimmed(line), key=len)


def counts_first(line: str) -> bool:
    return _COUNT_FIRST.fullmatch(line.lstrip("-*• ")) is not None


def header_word(line: str) -> str:
    """The word of a header: `Main` for `Main:`, `[Main]`, `//Main` or `Main (25)`."""
    match = _HEADER.fullmatch(line)
    return match[1] if match else line


def looks_like_header(line: str) -> bool:
    return line.endswith(":") or bool(re.fullmatch(r"\[.*\]|[=*_-]{2,}.*[=*_-]{2,}", line))


def is_footer(line: str) -> bool:
    return _FOOTER.match(line) is not None
