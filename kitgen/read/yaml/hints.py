"""Explains the YAML mistakes that card text invites."""

import re
from typing import Any

import yaml

from kitgen.diagnostics import Place, Problems, failure, quoted
from kitgen.read.source.values import number

Loader: Any = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_ENTRY = re.compile(r"\s*(?:- +)*(?:([\w :-]{1,60}?): +)?(.*)")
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
    if re.match(r"\{[\w-]+: |\[.*,", value):  # Quotes around all of it would make one text of several values.
        return "put quotes around just that text"
    safe = "'" + value.replace("'", "''") + "'" if '"' in value or "\\" in value else f'"{value}"'
    return f"put the text in quotes: {key + ': ' if key else ''}{safe}" if len(value) < 70 else "put the text in quotes"


def _split(line: str) -> tuple[str, str]:
    match = _ENTRY.match(line[:2000])
    assert match
    return match[1] or "", match[2].strip()


def slip_in(line: str, reason: str) -> tuple[str, str] | None:
    """What is wrong with a line by itself, and a hint. A line that YAML can read alone is sound."""
    key, value = _split(line)
    if re.match(r" *\t", line):
        return "this line is indented with a tab", "indent with spaces only"
    if re.search("^ *\xa0|:\xa0", line):
        return "this line has a no-break space, as in text copied from a web page", "type the space again"
    if "escape" in reason or "hexdecimal" in reason:
        return "a backslash inside double quotes starts a code", "use single quotes, or double the backslash"
    if (stop := first_error(line)) is None or stop.index >= len(line) - value.endswith(","):
        return None
    if value[:1] in ("'", '"'):
        return "the quotes end before the text does", "put the other kind of quotes around the whole text"
    if re.search(r"(?<![\"'])\{\{[^\"']*$", value) and value[:2] != "{{" and value[:1] in "{[":
        return "{{ … }} needs quotes around it", 'write it as "{{ card.name }}"'
    if value[:1] in "{[" and (typed := re.match(r"[>|][^,\]}]*", line[stop.column :])):
        return _OPENERS[typed[0][0]], f'put the text in quotes: "{typed[0].strip()}"'
    if re.match(r"\{[\w-]+: |\[.*[,{]", value):
        return "the brackets and quotes in this line do not pair up", "close each one, and quote text that holds one"
    if value[:1] in _OPENERS:
        return _OPENERS[value[0]], quoting_hint(line)
    if key and (": " in value or value.endswith(":")):
        return 'text that holds ": " is read as another key', quoting_hint(line)
    return None


def check_empty_block(line: str, place: Place) -> None:
    """To YAML, `>4` starts a block of lines that are indented by four. With no such lines, it was meant as text."""
    if found := re.search(r"([>|])[+-]?\d", line[place.column - 1 :].partition(" #")[0]):
        raise failure("yaml", _OPENERS[found[1]], place, quoting_hint(line))


def first_error(text: str) -> Any:
    """The mark at which YAML cannot read on, if there is one."""
    try:
        for _ in yaml.parse(text, Loader):
            pass
    except yaml.MarkedYAMLError as error:
        return error.problem_mark
    return None


def lines_with_hash(text: str) -> dict[int, str]:
    """The lines, counted from 0, where a `#` may have cut a value short."""
    suspect = re.compile(r"#(?<=[ \t]#)")  # With the # first, the search skips from one to the next.
    if not suspect.search(text):
        return {}
    return {index: line for index, line in enumerate(text.split("\n")) if suspect.search(line)}


def check_cut(line: str, column: int, value: str, place: Place, problems: Problems, is_strict: bool) -> None:
    """Reports an unquoted `value` that ends at `column` because text after it became a comment.

    A number or a colour is always text. So is `# of` after words, and if `is_strict` a word that touches the #.
    """
    rest = line[column:].strip()
    is_value = re.match(r"#\d|#[0-9a-fA-F]{3}(?:[0-9a-fA-F]{3})?$", rest)
    is_word = line.startswith(" # of ", column) or (is_strict and re.match(r"#[^\s#]", rest))
    if is_value or (is_word and number(value) is None):
        hint = f"{quoting_hint(line)}; for a comment, put two spaces before the # and one after it"
        problems.error("yaml-comment", f"YAML drops {quoted(rest)}, since # starts a comment", place, hint)
