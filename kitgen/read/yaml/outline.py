"""Finds where each entry of a YAML text starts and ends, and which comments are its own.

The text is valid YAML, has no byte order mark, and each of its lines ends in `\\n`.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, Literal

import yaml

_Loader: Any = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_ENDS = (yaml.MappingEndEvent, yaml.SequenceEndEvent)
_GAP = re.compile(r"(?:\s|#.*)*+")
_ANCHOR_AND_TAG = re.compile(r"(?:(?:\s|#.*)*+[&!][^\s,\]}]*)*")


@dataclass(frozen=True)
class Entry:
    """A key with its value, an item of a list, or the whole document. Positions count characters.

    It runs from `start` to `end`. Its key and colon, or its dash, end at `label_end`; any anchor or tag ends at
    `head`; and the value starts at `body`. A value of the style "lines" is a list or mapping without brackets.
    """

    key: str | None
    start: int
    label_end: int
    head: int
    body: int
    end: int
    kind: Literal["text", "alias", "list", "mapping"]
    style: Literal["bare", "quotes", "paragraph", "brackets", "lines"]
    in_brackets: bool
    entries: tuple["Entry", ...] = ()

    def position(self, step: str | int) -> int | None:
        if isinstance(step, int):
            return step if self.kind == "list" and 0 <= step < len(self.entries) else None
        return max((index for index, entry in enumerate(self.entries) if entry.key == step), default=None)


@lru_cache(maxsize=2)  # One edit asks several times.
def documents(text: str) -> tuple[Entry, ...]:
    """Those that hold something."""
    events, found = iter(_Loader(text).get_event, None), []
    for event in events:
        if type(event) is yaml.DocumentStartEvent:
            first = next(events)
            start = first.start_mark.index
            found.append(_entry(text, events, first, None, start, start, False))
    return tuple(entry for entry in found if entry.end > entry.start)


def _entry(
    text: str, events: Iterator[Any], event: Any, key: str | None, start: int, label_end: int, in_brackets: bool
) -> Entry:
    is_alias, head = type(event) is yaml.AliasEvent, label_end
    if not is_alias and (event.anchor or event.tag):
        head = _past(_ANCHOR_AND_TAG, text, label_end)
    body, end = _past(_GAP, text, head), event.end_mark.index
    marks = (key, start, label_end, head)
    if is_alias:
        return Entry(*marks, body, end, "alias", "bare", in_brackets)
    if type(event) is yaml.ScalarEvent:
        if event.style in ("|", ">"):
            # The parser's mark lies after the empty lines that follow, which are part of the text only with a +.
            typed = text[body:end]
            last = end - 1 if "+" in typed[:3] else body + len(typed.rstrip(" \n"))
            return Entry(*marks, body, line_end(text, last), "text", "paragraph", in_brackets)
        if not (event.style or event.value):
            # Inside brackets, a comma may not touch the colon.
            body = end = head + (in_brackets and text.startswith(": ", head - 1))
        return Entry(*marks, body, end, "text", "quotes" if event.style else "bare", in_brackets)
    is_map, flow = type(event) is yaml.MappingStartEvent, bool(event.flow_style)
    entries: list[Entry] = []
    while type(event := next(events)) not in _ENDS:
        name, at = None, event.start_mark.index
        after = at
        if is_map:
            name, colon = event.value, _past(_GAP, text, event.end_mark.index)
            after = colon + 1 if text.startswith(":", colon) else event.end_mark.index
            event = next(events)
        elif not flow:
            at = _past(_GAP, text, entries[-1].end) if entries else body
            after = at + 1
        entries.append(_entry(text, events, event, name, at, after, flow))
    end = event.end_mark.index if flow else entries[-1].end
    kind: Any = "mapping" if is_map else "list"
    return Entry(*marks, body, end, kind, "brackets" if flow else "lines", in_brackets, tuple(entries))


def _past(pattern: re.Pattern[str], text: str, at: int) -> int:
    found = pattern.match(text, at)
    return found.end() if found else at


def line_start(text: str, at: int) -> int:
    return text.rfind("\n", 0, at) + 1


def line_end(text: str, at: int) -> int:
    return text.index("\n", at)


def column(text: str, at: int) -> int:
    return at - line_start(text, at)


def starts_line(text: str, entry: Entry) -> bool:
    return not text[line_start(text, entry.start) : entry.start].strip(" \t")


def has_own_lines(text: str, entry: Entry) -> bool:
    rest = text[entry.end : line_end(text, entry.end)]
    return starts_line(text, entry) and bool(re.fullmatch(r"\s*,?\s*(#.*)?", rest))


def comma_after(text: str, entry: Entry) -> int | None:
    at = _past(_GAP, text, entry.end)
    return at if text.startswith(",", at) else None


def top(text: str, entry: Entry) -> int:
    """Where it starts with the comments right above it. Those that open the file are the file's own."""
    if not starts_line(text, entry):
        return entry.start
    at = first = line_start(text, entry.start)
    while at and text.startswith(text[first : entry.start] + "#", above := line_start(text, at - 1)):
        at = above
    return at or first


def bottom(text: str, entry: Entry) -> int:
    """The start of the line after it, and after the comments that are indented under it."""
    deeper = re.compile(rf"(?:(?: *\n)* {{{column(text, entry.start) + 1},}}#.*\n)*")
    return _past(deeper, text, line_end(text, entry.end) + 1)


def comments(text: str, entry: Entry, start: int, end: int) -> list[str]:
    """Those from `start` to `end`, which lie round the entry."""
    found = []
    for first, last in (*_texts(text, entry), (end, end)):
        found += re.findall(r"(?<!\S)#.*", text[start:first])
        start = last
    return found


def _texts(text: str, entry: Entry) -> Iterator[tuple[int, int]]:
    """The stretches in which a # starts no comment."""
    yield entry.start, entry.label_end
    if entry.kind == "text":
        yield line_end(text, entry.body) if entry.style == "paragraph" else entry.body, entry.end
    for child in entry.entries:
        yield from _texts(text, child)
