"""Cuts entries out of a YAML text and puts others in, touching as few characters as it can.

Nothing here checks its result: `yaml_edit` does.
"""

import re
from dataclasses import dataclass
from typing import Any

from kitgen.read.yaml import outline
from kitgen.read.yaml.hints import lines_with_hash
from kitgen.read.yaml.outline import Entry, bottom, column, line_end, line_start, top
from kitgen.read.yaml.spelling import after_label, as_lines, in_quotes, label, on_one_line


@dataclass(frozen=True)
class Piece:
    """An entry to put in, in both spellings. `lines` start at column 0, and hold the `comments` too."""

    lines: str
    in_brackets: str
    comments: tuple[str, ...] = ()


def new_piece(key: str | None, value: Any, at_column: int) -> Piece:
    lines = as_lines([value] if key is None else {key: value}, at_column)
    return Piece(_shifted(lines, -at_column), _bracket_label(key) + on_one_line(value, True))


def lifted(text: str, entry: Entry, key: str | None, value: Any) -> Piece:
    """An entry as it is typed, under a key that may be new. `value` is for where that spelling cannot stand."""
    left = column(text, entry.start)
    whole_lines = not entry.in_brackets or outline.has_own_lines(text, entry)
    start, end = (top(text, entry), bottom(text, entry)) if whole_lines else (entry.start, entry.end)
    comments = tuple(outline.comments(text, entry, start, end))
    typed = text[entry.label_end : entry.end].strip()
    if entry.style in ("quotes", "brackets") or entry.kind == "alias" or (entry.in_brackets and typed):
        first, newline, rest = typed.partition("\n")
        short = first + newline + _shifted(rest, -left)
        around = tuple(note for note in comments if note not in outline.comments(text, entry, entry.start, entry.end))
    else:
        short, around = on_one_line(value, True), comments
    if entry.in_brackets:
        lines = "".join(f"{note}\n" for note in around) + f"{label(key)} " + short.replace("\n", "\n  ") + "\n"
    else:
        name = text[entry.start : entry.label_end] if key == entry.key else label(key)
        lines = _shifted(text[start : line_start(text, entry.start)], -left) if start < entry.start else ""
        lines += _shifted(" " * left + name + _relabelled(text, entry, key, end), -left)
    name = text[entry.start : entry.label_end] if entry.in_brackets and key == entry.key else ""
    return Piece(lines, (f"{name} " if name.endswith(":") else _bracket_label(key)) + short, around)


def _relabelled(text: str, entry: Entry, key: str | None, end: int) -> str:
    """What follows the label. A list or mapping starts beside a dash, but below a key."""
    if entry.style != "lines" or (key is None) == (entry.key is None):
        return text[entry.label_end : end]
    inner, wanted = column(text, entry.body), column(text, entry.start) + 2
    lines = _shifted(" " * inner + text[entry.body : end], wanted - inner)
    between = text[entry.label_end : entry.body].rstrip()
    return lines[wanted - 1 :] if key is None and not between else f"{between}\n{lines}"


def _bracket_label(key: str | None) -> str:
    return "" if key is None else f"{on_one_line(key, True)}: "


def _shifted(lines: str, by: int) -> str:
    return re.sub(r"(?m)^(?=.)", " " * by, lines) if by >= 0 else re.sub(rf"(?m)^ {{1,{-by}}}", "", lines)


def replaced(text: str, entry: Entry, value: Any) -> str:
    """With another value in this entry, which is not the whole document."""
    if entry.in_brackets:
        spelt = " " + on_one_line(value, True)
    else:
        spelt = after_label(entry.key, value, column(text, entry.start))
    if isinstance(value, str) and not value.isdigit() and lines_with_hash(" " + _comment_beside(text, entry)[:80]):
        spelt = " " + in_quotes(value)  # Or the reader would take the comment for a part of the text that is lost.
    if "\n" in spelt or entry.style in ("lines", "paragraph"):
        return _with_body(text, entry, spelt)
    if entry.body < entry.end:
        return text[: entry.body] + spelt[1:] + text[entry.end :]
    colon = ":" if entry.key is not None and text[entry.label_end - 1] != ":" else ""
    return text[: entry.head] + colon + spelt + text[entry.end :]


def _comment_beside(text: str, entry: Entry) -> str:
    """With the spaces before it. One beside the first entry of a list or mapping is that entry's."""
    at = {"lines": entry.head, "paragraph": entry.body}.get(entry.style, entry.end)
    found = re.match(r"(?:[|>]\S*)?([ \t]+#.*)", text[at : line_end(text, at)])
    return found[1] if found else ""


def _with_body(text: str, entry: Entry, spelt: str) -> str:
    first, newline, rest = spelt.partition("\n")
    end = bottom(text, entry.entries[-1]) - 1 if entry.style == "lines" else line_end(text, entry.end)
    return text[: entry.head] + first + _comment_beside(text, entry) + newline + rest + text[end:]


def unfolded(text: str, parent: Entry, pieces: list[Piece], is_root: bool) -> str:
    """With these pieces, on lines of their own, in place of a blank or of brackets."""
    lines = "".join(piece.lines for piece in pieces).removesuffix("\n")
    if is_root:
        return _with_body(text, parent, lines)
    left = column(text, parent.start)
    lines = _shifted(lines, left + 2)
    beside_dash = parent.key is None and parent.head == parent.label_end and not _comment_beside(text, parent)
    return _with_body(text, parent, lines[left + 1 :] if beside_dash else f"\n{lines}")


def inserted(text: str, parent: Entry, index: int, piece: Piece) -> str:
    if parent.style == "brackets":
        return _inserted_in_brackets(text, parent, index, piece)
    left = column(text, parent.entries[0].start)
    lines, gap = _shifted(piece.lines, left), "\n" * _is_spaced(text, parent)
    if index == len(parent.entries):
        at, lines = bottom(text, parent.entries[-1]), gap + lines
    elif outline.starts_line(text, parent.entries[index]):
        at, lines = top(text, parent.entries[index]), lines + gap
    else:
        at, lines = parent.entries[index].start, lines[left:] + " " * left
    return text[:at] + lines + text[at:]


def _is_spaced(text: str, parent: Entry) -> bool:
    """Whether empty lines part all its entries."""
    return len(parent.entries) > 1 and all(text.endswith("\n\n", 0, top(text, e)) for e in parent.entries[1:])


def _inserted_in_brackets(text: str, parent: Entry, index: int, piece: Piece) -> str:
    is_last = index == len(parent.entries)
    beside = parent.entries[index - is_last] if parent.entries else None
    if beside and outline.has_own_lines(text, beside):
        comma = "," * (not is_last or outline.comma_after(text, beside) is not None)
        lines = "".join(f"{line}\n" for line in (*piece.comments, piece.in_brackets + comma))
        at = bottom(text, beside) if is_last else top(text, beside)
        text = text[:at] + _shifted(lines, column(text, beside.start)) + text[at:]
        return text if comma else text[: beside.end] + "," + text[beside.end :]
    if beside is None:
        at, new = parent.body + 1, piece.in_brackets
    else:
        at, new = (beside.end, f", {piece.in_brackets}") if is_last else (beside.start, f"{piece.in_brackets}, ")
    # A comment cannot stand in the middle of a line, so it goes above.
    above = line_start(text, parent.body)
    indent = re.split("[^ ]", text[above:at], maxsplit=1)[0]
    notes = "".join(f"{indent}{note}\n" for note in piece.comments)
    return text[:above] + notes + text[above:at] + new.replace("\n", f"\n{indent}  ") + text[at:]


def removed(text: str, parent: Entry, index: int, is_root: bool, with_comments: bool) -> str:
    """Without an entry. The comments above it go only `with_comments`, since they may be about more than it."""
    entry = parent.entries[index]
    if entry.in_brackets and not outline.has_own_lines(text, entry):
        return _removed_from_line(text, parent, index)
    start, end = top(text, entry) if with_comments else line_start(text, entry.start), bottom(text, entry)
    if entry.in_brackets:
        comma = outline.comma_after(text, entry) or 0
        return text[:start] + (text[end:comma] + text[comma + 1 :] if comma >= end else text[end:])
    empty = "" if len(parent.entries) > 1 else "[]" if parent.kind == "list" else "{}"
    if not outline.starts_line(text, entry):
        dash, rest = text[: entry.start], f"{empty}\n{text[end:]}" if empty else text[end:].lstrip(" \n")
        return f"{dash.rstrip()}\n{text[end:]}" if rest.startswith("#") else dash + rest
    if empty and is_root:
        return text[:start] + ("[]\n" if parent.kind == "list" else "") + text[end:]
    if empty:
        return f"{text[: parent.head]} {empty}{text[parent.head : start]}{text[end:]}"
    # Of the empty lines round it, one parted it from its neighbour.
    spaced, before, after = _is_spaced(text, parent), text.endswith("\n\n", 0, start), text.startswith("\n", end)
    if after and (before or (spaced and index == 0 and start == top(text, entry))):
        end += 1
    elif before and spaced and index == len(parent.entries) - 1:
        start -= 1
    return text[:start] + text[end:]


def _removed_from_line(text: str, parent: Entry, index: int) -> str:
    entry = parent.entries[index]
    before, after = text[: entry.start], text[entry.end :]
    if (comma := outline.comma_after(text, entry)) is not None:
        after = text[entry.end : comma] + text[comma + 1 :]
        ends_line = re.match(r"[ \t]*\n|[ \t]+#", after)
        return before.rstrip(" \t") + after if ends_line else before + after.lstrip(" \t")
    if index and text[parent.entries[index - 1].end : entry.start].strip() == ",":
        return text[: parent.entries[index - 1].end] + after
    return before + after
