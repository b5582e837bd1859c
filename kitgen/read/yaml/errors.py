"""Finds the line that broke a YAML file. The parser stops where it notices, which is often at a sound line below."""

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

import yaml

from kitgen import limits
from kitgen.diagnostics import Place, Problem
from kitgen.read.yaml.hints import Loader, slip_in
from kitgen.read.yaml.indents import depth_of, has_content, indent_of, misindented

_ENTRY = re.compile(r" *(?:- +)*(?:[{\[]?[\w-]+:(?: |$))| *- +[\"'{\[]")
_OPENERS = {yaml.FlowMappingStartToken: "{}", yaml.FlowSequenceStartToken: "[]"}
_CLOSERS = {yaml.FlowMappingEndToken: "{}", yaml.FlowSequenceEndToken: "[]"}


def explain(error: yaml.YAMLError, text: str, file: str) -> Problem:
    """A syntax error in a designer's words."""
    if "nesting depth" in str(error):
        return limits.exceeded("levels of nesting", limits.NESTING).at(Place(file, 1))
    if found := re.search("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x84\x86-\x9f\ufffe\uffff]", text):
        place = Place(file, text.count("\n", 0, found.start()) + 1)
        return _error("this line holds an invisible control character", place, "type it again")
    stop, start = getattr(error, "problem_mark", None), getattr(error, "context_mark", None)
    reason, lines = str(getattr(error, "problem", "") or error), lines_of(text)
    if not stop:
        return _unexplained(reason, Place(file))
    lines.append("")
    lacks_colon = "expected ':'" in reason
    mark = start if start and lacks_colon else stop
    tokens = list(_tokens(text, stop.index))
    for token in tokens:
        if problem := runaway_quote(token, lines, file) or _closed_by_the_next(token, stop, lines, file):
            return problem
    is_in_quotes = "quoted scalar" in str(error)
    if start and is_in_quotes and (reason.startswith("found unexpected") or _swallows(start.line, stop.line, lines)):
        return _open_quote(start, lines, file)
    brackets = _open_brackets(tokens)
    place, slip = _place(mark, file), slip_in(lines[mark.line], reason)
    if brackets and brackets[0][0].line < mark.line:
        inside = range(brackets[0][0].line, mark.line + 1)
        found_inside = _broken_item(inside, lines, file) or _open_bracket(brackets, text, lines, file)
        return found_inside or _unexplained(reason, place)
    if lacks_colon and not slip:
        hint = 'write "key: value", with a space; if it goes on with the text above, indent it as that is'
        slip = 'this line has no ": "', hint
    elif not (slip and _ENTRY.match(lines[mark.line])) and (found_lines := misindented(lines, mark.line)):
        return _indent(found_lines, lines, file)
    return _error(slip[0], place, slip[1]) if slip else _unexplained(reason, place)


def lines_of(text: str) -> list[str]:
    """As YAML counts them."""
    return re.split("\r\n|[\r\n\x85\u2028\u2029]", text)


def runaway_quote(scalar: Any, lines: list[str], file: str) -> Problem | None:
    """For a token or event whose quotes hold the entries below it. YAML may even read that without a complaint."""
    start, end = scalar.start_mark, scalar.end_mark
    if getattr(scalar, "style", "") in ("'", '"') and _swallows(start.line, end.line, lines):
        return _open_quote(start, lines, file)
    return None


def _swallows(first: int, last: int, lines: list[str]) -> bool:
    below = lines[first + 1 : last + 1]
    return any(_ENTRY.match(line) and indent_of(line) <= depth_of(lines[first]) for line in below)


def _closed_by_the_next(token: Any, stop: Any, lines: list[str], file: str) -> Problem | None:
    """What ends it is the start of another text, or an apostrophe, since a word follows at once."""
    start, end = token.start_mark, token.end_mark
    if getattr(token, "style", "") not in ("'", '"') or not start.line < end.line <= stop.line:
        return None
    return _open_quote(start, lines, file) if re.match(r"[^\s,:\]}]", lines[end.line][end.column :]) else None


def _open_quote(start: Any, lines: list[str], file: str) -> Problem:
    quote = "'" if lines[start.line][start.column : start.column + 1] == "'" else '"'
    hint = f"add the closing {quote} where its text ends; any further lines of a text are indented more than its key"
    return _error("this quote is never closed", _place(start, file), hint)


def _tokens(text: str, end: int) -> Iterator[Any]:
    with suppress(yaml.YAMLError):
        for token in yaml.scan(text, Loader):
            if token.start_mark and token.start_mark.index >= end:
                return
            yield token


def _open_brackets(tokens: list[Any]) -> list[tuple[Any, str]]:
    """The mark and the pair of each bracket that is open after these, the outermost first."""
    brackets = []
    for token in tokens:
        if type(token) in _OPENERS:
            brackets.append((token.start_mark, _OPENERS[type(token)]))
        elif brackets and type(token) in _CLOSERS:
            brackets.pop()
    return brackets


def _broken_item(numbers: range, lines: list[str], file: str) -> Problem | None:
    """A quote or a # inside brackets can hide the bracket that closes them."""
    for number in numbers:
        if lines[number].replace('\\"', "").count('"') % 2 and has_content(lines[number]):
            hint = "check that each text has a quote at both of its ends"
            return _error("the quotes in this line do not pair up", Place(file, number + 1), hint)
        if found := re.search(r": (#\w+) *[,}\]]", lines[number]):
            return _error("# starts a comment", Place(file, number + 1), f'put it in quotes: "{found[1]}"')
    return None


def _open_bracket(brackets: list[tuple[Any, str]], text: str, lines: list[str], file: str) -> Problem | None:
    """None if they are all closed further down, so that the mistake lies between them."""
    rest = text[brackets[0][0].index :]
    for start, (opener, closer) in reversed(brackets):
        if rest.count(opener) > rest.count(closer):
            last = start.line
            while not brackets[1:] and lines[last].rstrip().endswith(",") and has_content(lines[last + 1]):
                last += 1
            hint = f"add the closing {closer} after its last item; if it is text, put it in quotes"
            if last == start.line:
                return _error(f"this {opener} is never closed", _place(start, file), hint)
            message = f"the {opener} in line {start.line + 1} is never closed"
            return _error(message, Place(file, last + 1), hint, (_place(start, file), "it opens here"))
    return None


def _indent(found: list[tuple[int, int]], lines: list[str], file: str) -> Problem:
    """Only if one change alone mends the file does the hint name it."""
    (line, spaces), *others = found
    place = Place(file, line + 1, indent_of(lines[line]) + 1)
    related = [(Place(file, other + 1), "it may be this one") for other in dict(others) if other != line]
    if related:
        return _error(
            "this line, or one near it, is indented wrongly", place, "compare each with the entries beside it", *related
        )
    hint = "line it up with the entries beside it"
    if not others:
        hint += f": {spaces} spaces before it, not {indent_of(lines[line])}"
    return _error("this line is indented wrongly", place, hint)


def _unexplained(reason: str, place: Place) -> Problem:
    hint = 'here and just above, check the indents, commas, brackets and quotes, and the space after each ":"'
    return _error(f"this is not valid YAML: {reason}", place, hint)


def _place(mark: Any, file: str) -> Place:
    return Place(file, mark.line + 1, mark.column + 1)


def _error(message: str, place: Place, hint: str, *related: tuple[Place, str]) -> Problem:
    return Problem("error", "yaml", message, place, hint, related=related)
