"""Spells a value in YAML as a person would. Every scalar is text already."""

import re
from typing import Any

WIDTH = 110
_UNSEEN = "\x00-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff\ufeff\ufffe\uffff"
_NOT_BARE = re.compile(
    rf"""\A(?:[\s,\[\]{{}}#&*!|>'"%@`]|[-?](?: |\Z)|---|\.\.\.|(?:null|~|<<|)\Z)|:(?: |\Z)| #|\{{\{{|\s\Z|[{_UNSEEN}]"""
)
_NOT_BARE_IN_BRACKETS = re.compile(r"[,\[\]{}?]|\A:")
_ESCAPED = re.compile(rf'["\\{_UNSEEN}]')
_ESCAPES = {'"': '\\"', "\\": "\\\\", "\n": "\\n", "\t": "\\t", "\r": "\\r"}


def in_quotes(text: str) -> str:
    if "'" not in text and {*_ESCAPED.findall(text)} in ({'"'}, {"\\"}, {'"', "\\"}):
        return f"'{text}'"
    return '"' + _ESCAPED.sub(lambda found: _ESCAPES.get(found[0], f"\\u{ord(found[0]):04x}"), text) + '"'


def on_one_line(value: Any, in_brackets: bool = False) -> str:
    if isinstance(value, dict):
        pairs = (f"{on_one_line(key, True)}: {on_one_line(item, True)}" for key, item in value.items())
        return "{" + ", ".join(pairs) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(on_one_line(item, True) for item in value) + "]"
    needs_quotes = _NOT_BARE.search(value) or (in_brackets and _NOT_BARE_IN_BRACKETS.search(value))
    return in_quotes(value) if needs_quotes else value


def label(key: str | None) -> str:
    """What an entry starts with outside brackets. An item of a list has no key."""
    return "-" if key is None else f"{on_one_line(key)}:"


def after_label(key: str | None, value: Any, column: int) -> str:
    """The rest of an entry that starts at `column`, without the last line end."""
    line = on_one_line(value)
    fits = column + len(label(key)) + 1 + len(line) <= WIDTH
    if isinstance(value, str) or not value or (fits and not _is_deep(value, key is None)):
        return f" {line}"
    lines = as_lines(value, column + 2).removesuffix("\n")
    return lines[column + 1 :] if key is None else f"\n{lines}"


def as_lines(value: Any, column: int) -> str:
    """A list or mapping with each entry on lines of its own."""
    pairs: Any = value.items() if isinstance(value, dict) else ((None, item) for item in value)
    return "".join(f"{' ' * column}{label(key)}{after_label(key, item, column)}\n" for key, item in pairs)


def _is_deep(value: Any, is_item: bool) -> bool:
    """Whether it holds mappings, which read badly on one line. An item of a list may have them under its keys."""
    if isinstance(value, str):
        return False
    is_map = isinstance(value, dict)
    return any(
        (isinstance(child, dict) and not (is_item and is_map)) or _is_deep(child, is_item)
        for child in (value.values() if is_map else value)
    )
