"""Explains the YAML mistakes that card text invites."""

import re

import yaml

from kitgen import limits
from kitgen.diagnostics import Place, Problem, Problems, quoted
from kitgen.patterns import pattern

_ENTRY = pattern(r"\s*(?:- +)*(?:([\w :-]{1,60}?): +)?(.*)")
_OPENERS = {
    "[": "text that starts with [ is read as a list",
    "{": "text that starts with { is read as a set of keys",
    "*": "text that starts with * is read as a reference",
    "&": "text that starts with & is read as a label",
    "!": "text that starts with ! is read as a tag",
    **{sign: f"text cannot start with {sign}" for sign in "@`%>|"},
}


def quoting_hint(line: str) -> str:
    key, value = _split(line)
    if inner := re.match(r"[{[].*?(?<![\"'])(\{\{.*?\}\})", value):
        return f'put quotes around just the {{{{ }}}}: "{inner[1]}"'
    safe = f"'{value}'" if '"' in value or "\\" in value else f'"{value}"'
    return f"put the text in quotes: {key + ': ' if key else ''}{safe}" if len(value) < 70 else "put the text in quotes"


def _split(line: str) -> tuple[str, str]:
    match = _ENTRY.match(line[:2000])
    assert match
    return match[1] or "", match[2].strip()


def explain(error: yaml.YAMLError, text: str, file: str) -> Problem:
    """A syntax error in a designer's words."""
    lines = text.split("\n")
    if "nesting depth" in str(error):
        return limits.exceeded("levels of nesting", limits.NESTING).at(Place(file, 1))
    if isinstance(error, yaml.reader.ReaderError):
        found = re.search("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x84\x86-\x9f\ufffe\uffff]", text)
        place = Place(file, text.count("\n", 0, found.start()) + 1 if found else 0)
        return Problem("error", "yaml", "this line holds an invisible control character", place, "type it again")
    marks = [mark for name in ("problem_mark", "context_mark") if (mark := getattr(error, name, None))]
    reason = str(getattr(error, "problem", "") or error)
    for mark in marks:
        line = lines[min(mark.line, len(lines) - 1)]
        if cause := _cause(line, reason):
            return Problem("error", "yaml", cause[0], Place(file, mark.line + 1, mark.column + 1), cause[1])
    place = Place(file, min(marks[0].line + 1, len(lines)), marks[0].column + 1) if marks else Place(file)
    hint = 'line it up with the entries beside it, put a space after each ":", and close each bracket and quote'
    related = tuple((Place(file, mark.line + 1), "this part starts here") for mark in marks[1:])
    return Problem("error", "yaml", f"this is not valid YAML: {reason}", place, hint, related=related)


def _cause(line: str, reason: str) -> tuple[str, str] | None:
    key, value = _split(line)
    if re.match(r" *\t", line):
        return "this line is indented with a tab", "indent with spaces only"
    if re.search("^ *\xa0|:\xa0", line):
        return "this line has a no-break space, as in text copied from a web page", "type the space again"
    if "escape" in reason or "hexdecimal" in reason:
        return "a backslash inside double quotes starts a code", "use single quotes, or double the backslash"
    if value[:1] in ("'", '"') and value:
        if value.count(value[0]) == 1:
            return "this quote is never closed", f"add the closing {value[0]}"
        if not value.endswith(value[0]) or value.count(value[0]) > 2:
            return "the quotes end before the text does", "put the other kind of quotes around the whole text"
        return None
    if re.search(r"(?<![\"'])\{\{[^\"']*$", value) and value[:2] != "{{" and value[:1] in "{[":
        return "{{ … }} needs quotes around it", 'write it as "{{ card.name }}"'
    closed = {"[": "]", "{": "}"}.get(value[:1], "")
    looks_like_text = not closed or (closed in value and not value.endswith(closed)) or value.startswith("{{")
    if value[:1] in _OPENERS and looks_like_text and value not in ("|", ">", "|-", ">-"):
        return _OPENERS[value[0]], quoting_hint(line)
    if key and not closed and (": " in value or value.endswith(":")):
        return 'text that holds ": " is read as another key', quoting_hint(line)
    return None


def lines_with_hash(text: str) -> dict[int, str]:
    """The lines, counted from 0, where a `#` may have cut a value short."""
    suspect = re.compile(r"#(?<=[ \t]#)")  # With the # first, the search skips from one to the next.
    if not suspect.search(text):
        return {}
    return {index: line for index, line in enumerate(text.split("\n")) if suspect.search(line)}


def check_cut(line: str, column: int, value: str, place: Place, problems: Problems) -> None:
    """Reports an unquoted `value` that ends at `column` because the rest of the line became a comment."""
    rest = line[column:].strip()
    if not re.match(r"\s*#\S| # of ", line[column:]):
        return
    message = f"YAML drops {quoted(rest)}, since # starts a comment"
    hint = f"{quoting_hint(line)}; for a comment, put a space after the #"
    if re.match(r"#\d|#[0-9a-fA-F]{3}(?:[0-9a-fA-F]{3})?$", rest):
        problems.error("yaml-comment", message, place, hint)
    elif not value.isdigit():
        problems.warn("yaml-comment", message, place, hint)
