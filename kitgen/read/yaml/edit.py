"""Edits to a YAML text that leave the rest of it as it is typed.

A path is a tuple of keys and list indexes. Values compare as the reader sees them, where every scalar is text.
Each edit is made on the text and on its values, and the new text must read as the new values. Otherwise it
raises a `KitgenError`, whose place names `file`.
"""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from difflib import SequenceMatcher
from typing import Any

import yaml

from kitgen import limits
from kitgen.diagnostics import Invalid, KitgenError, Place, Problems, quoted
from kitgen.read.source.values import as_text
from kitgen.read.yaml import steps
from kitgen.read.yaml.file import parse_yaml
from kitgen.read.yaml.outline import column, documents
from kitgen.read.yaml.steps import KeyPath

# Changes the values, which are the one item of the list that it is given, and returns the same change for the text.
_Plan = Callable[[list[Any]], Callable[[str], str]]
_LINE_END = re.compile(r"\r\n?|\n")
_BY_HAND = "make this change in a text editor"


def with_set(text: str, path: KeyPath, value: object, *, file: str = "") -> str:
    """Writes the value anew, unless it is equal already. Missing keys are made, after the last key beside them."""
    return _edited(text, path, file, lambda root: _set(root, path, _as_read(value), keep_parts=False))


def with_value(text: str, path: KeyPath, value: object, *, file: str = "") -> str:
    """As `with_set`, but the parts that are equal stay as they are typed. Keys that stay keep their order."""
    return _edited(text, path, file, lambda root: _set(root, path, _as_read(value), keep_parts=True))


def with_added(text: str, path: KeyPath, value: object, at: int | None = None, *, file: str = "") -> str:
    """Adds an item to the list or blank at `path`, or adds the new key that `path` ends in. By default it is last."""

    def plan(root: list[Any]) -> Callable[[str], str]:
        new, known = _as_read(value), _known(root, path)
        if known < len(path) - 1:
            return _set(root, path, new, keep_parts=False)
        into, key = (path, None) if known == len(path) else (path[:-1], _key(path[-1]))
        _insert(root, into, key, new, at)
        return lambda text: steps.add(text, into, key, new, at)

    return _edited(text, path, file, plan)


def with_deleted(text: str, path: KeyPath, *, file: str = "") -> str:
    """Comments beside and inside the entry go with it. Those above it stay."""

    def plan(root: list[Any]) -> Callable[[str], str]:
        _pop(root, path)
        return lambda text: steps.delete(text, path)

    return _edited(text, path, file, plan)


def with_changes(text: str, changes: Mapping[KeyPath, object], *, file: str = "") -> str:
    """As `with_value` for each path in turn. None takes an entry out, if it is there."""
    for path, value in changes.items():
        if value is not None:
            text = with_value(text, path, value, file=file)
        elif _known([parse_yaml(text, file, Problems())], path) == len(path):
            text = with_deleted(text, path, file=file)
    return text


def with_moved(text: str, path: KeyPath, to: KeyPath, *, file: str = "") -> str:
    """Moves an entry with its comments into the list or mapping that is at `to[:-1]` before the move.

    `to[-1]` is the position that it has afterwards, or a new key. A new key in the same mapping renames it in place.
    """

    def plan(root: list[Any]) -> Callable[[str], str]:
        into, depth = to[:-1], len(path) - 1
        if not to or into[: len(path)] == path:
            raise Invalid("an entry cannot be moved into itself", "choose another place", "edit")
        target, siblings = _get(root, into), _get(root, path[:-1])
        _get(root, path)
        own_key, last = path[-1] if isinstance(path[-1], str) else None, to[-1]
        key = last if isinstance(last, str) else own_key if isinstance(target, dict) else None
        index = last if isinstance(last, int) else None
        if into == path[:-1]:
            was = path[-1] if own_key is None else list(siblings).index(own_key)
            index = int(was) if index is None else index
            if (key, index) == (own_key, was):
                return lambda text: text
        elif own_key is None and len(into) > depth and into[:depth] == path[:-1] and int(into[depth]) > int(path[-1]):
            into = (*into[:depth], int(into[depth]) - 1, *into[depth + 1 :])
        value = _pop(root, path)
        _insert(root, into, key, value, index)
        return lambda text: steps.move(text, path, value, into, key, index)

    return _edited(text, path, file, plan)


def _as_read(value: object, depth: int = 0) -> Any:
    """A copy in which no two places share a list or mapping."""
    limits.enforce(depth, limits.NESTING + 1, "levels of nesting")
    if isinstance(value, dict):
        return {as_text(key): _as_read(item, depth + 1) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_as_read(item, depth + 1) for item in value]
    return str(as_text(value))


def _known(root: list[Any], path: KeyPath) -> int:
    """How many of the steps lead to something."""
    value = root[0]
    for count, step in enumerate(path):
        if step not in (value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ()):
            return count
        value = value[step]
    return len(path)


def _get(root: list[Any], path: KeyPath) -> Any:
    if (known := _known(root, path)) < len(path):
        raise _missing(path[known])
    value = root[0]
    for step in path:
        value = value[step]
    return value


def _missing(step: str | int) -> Invalid:
    name = f"item {step + 1}" if isinstance(step, int) else quoted(step)
    return Invalid(f"there is no {name} here", "if the file has changed, open it again", "edit")


def _key(step: str | int) -> str:
    if isinstance(step, int):
        raise _missing(step)
    return step


def _store(root: list[Any], path: KeyPath, value: Any) -> None:
    if path:
        _get(root, path[:-1])[path[-1]] = value
    else:
        root[0] = value


def _pop(root: list[Any], path: KeyPath) -> Any:
    _get(root, path)
    if not path:
        raise Invalid("the whole file cannot be removed", _BY_HAND, "edit")
    return _get(root, path[:-1]).pop(path[-1])


def _insert(root: list[Any], into: KeyPath, key: str | None, value: Any, index: int | None) -> None:
    if (parent := _get(root, into)) == "":
        _store(root, into, parent := [] if key is None else {})
    if not isinstance(parent, list if key is None else dict):
        raise Invalid(f"this is not {'a list' if key is None else 'a set of keys'}", _BY_HAND, "edit")
    if index is not None and not 0 <= index <= len(parent):
        raise _missing(index)
    if isinstance(parent, list):
        parent.insert(len(parent) if index is None else index, value)
    elif key in parent:
        raise Invalid(f"there is a {quoted(key)} already", "choose another name", "edit")
    else:
        parent[key] = value


def _set(root: list[Any], path: KeyPath, value: Any, keep_parts: bool) -> Callable[[str], str]:
    if (known := _known(root, path)) < len(path):
        for step in reversed(path[known + 1 :]):
            value = {_key(step): value}
        _insert(root, path[:known], key := _key(path[known]), value, None)
        return lambda text: steps.add(text, path[:known], key, value, None)
    old = _get(root, path)
    _store(root, path, value)
    if old == value or (not path and old == "" and value == {}):
        return lambda text: text
    return lambda text: steps.update(text, path, old, value) if keep_parts else steps.put(text, path, value)


def _edited(text: str, path: KeyPath, file: str, plan: _Plan) -> str:
    body = text.lstrip("\ufeff")
    typed = _LINE_END.sub("\n", body)
    old, faults = _read(typed, file)
    whole = typed + "\n" if typed and not typed.endswith("\n") else typed
    try:
        if len(documents(whole)) > 1:
            raise Invalid("kitgen cannot change a file that --- splits into several parts", _BY_HAND, "edit")
        change = plan(root := [old])
        with suppress(yaml.YAMLError):  # One step of several may have left a text that cannot be read.
            for result in _results(whole, change, is_open=whole != typed):
                if _reads_as(result, root[0], faults):
                    return text[: len(text) - len(body)] + _with_line_ends(result, body)
        shared = ", since & and * or << tie it to other places" if re.search(r"[\s\[{,]\*\w", whole) else ""
        raise Invalid(f"kitgen cannot make just this change{shared}", _BY_HAND, "edit")
    except Invalid as invalid:
        at = next((entry.start for entry in reversed(steps.trail(whole, path))), 0)
        raise KitgenError(invalid.at(Place(file, whole.count("\n", 0, at) + 1, column(whole, at) + 1))) from None


def _results(whole: str, change: Callable[[str], str], is_open: bool) -> Iterator[str]:
    """The changed text. A file that `is_open` has no last line end, which matters to a text under | or >."""
    result = change(whole)
    yield from (result.removesuffix("\n"), result) if is_open else (result,)
    if is_open and (found := documents(whole)):
        last = found[0]
        while last.entries:
            last = last.entries[-1]
        if last.style == "paragraph":
            # With a - it has no last line end, whatever follows.
            rest = re.sub(r"\A(\d?)[+-]?", r"\1-", whole[last.body + 1 :])
            result = change(whole[: last.body + 1] + rest)
            yield from (result.removesuffix("\n"), result)


def _read(text: str, file: str) -> tuple[Any, Counter[str]]:
    problems = Problems()
    value = _as_read(parse_yaml(text, file, problems))
    return value, Counter(problem.code for problem in problems if problem.level == "error")


def _reads_as(text: str, wanted: Any, old_faults: Counter[str]) -> bool:
    try:
        value, faults = _read(text, "")
    except KitgenError:
        return False
    return faults <= old_faults and (value == wanted or (value == "" and wanted == {}))


def _with_line_ends(result: str, original: str) -> str:
    """Lines that stay keep their own end. New ones get the most common."""
    ends = _LINE_END.findall(original)
    usual = Counter(ends).most_common(1)[0][0] if ends else "\n"
    if len(set(ends)) < 2:
        return result.replace("\n", usual)
    *lines, last = result.split("\n")
    new_ends = [usual] * len(lines)
    for old, new, size in SequenceMatcher(None, _LINE_END.split(original)[:-1], lines).get_matching_blocks():
        new_ends[new : new + size] = ends[old : old + size]
    return "".join(line + end for line, end in zip(lines, new_ends, strict=True)) + last
