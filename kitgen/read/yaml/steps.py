"""Follows a path into a YAML text, and makes one change there. `yaml_edit` checks the path before, and the result."""

from typing import Any

from kitgen.diagnostics import Invalid
from kitgen.read.yaml import splice
from kitgen.read.yaml.outline import Entry, column, documents, line_end
from kitgen.read.yaml.pairs import origins, staying
from kitgen.read.yaml.spelling import as_lines, on_one_line

KeyPath = tuple[str | int, ...]


def trail(text: str, path: KeyPath) -> list[Entry]:
    """The document, and the entry of each step as far as the text itself has them."""
    found = list(documents(text)[:1])
    for step in path:
        if not found or (index := found[-1].position(step)) is None:
            break
        found.append(found[-1].entries[index])
    return found


def _entry(text: str, path: KeyPath) -> Entry:
    found = trail(text, path)
    if len(found) <= len(path):
        raise _borrowed()
    return found[-1]


def _borrowed() -> Invalid:
    message = "this is taken from another place in the file, with * or <<, so kitgen cannot change it here"
    return Invalid(message, "change it in a text editor, or write it out in full there", "edit")


def put(text: str, path: KeyPath, value: Any) -> str:
    """Replaces a value, or adds the last key of the path."""
    found = trail(text, path)
    if not path:
        lines = as_lines(value, 0) if value and not isinstance(value, str) else on_one_line(value) + "\n"
        return text[: found[0].start] + lines + text[line_end(text, found[0].end) + 1 :] if found else text + lines
    if len(found) <= len(path):
        return add(text, path[:-1], str(path[-1]), value, None)
    if found[-1].kind == "text" and _wants_lines(text, found[-2], value):
        text = _unfolded(text, found[-2], len(path) == 1)
        found = trail(text, path)
    return splice.replaced(text, found[-1], value)


def add(text: str, path: KeyPath, key: str | None, value: Any, index: int | None) -> str:
    """Adds to the list or mapping at `path`, which may be blank. An item of a list has no key."""
    if not path and not documents(text):
        return put(text, path, [value] if key is None else {key: value})
    parent = _entry(text, path)
    if parent.kind == "alias":
        raise _borrowed()
    if not parent.entries and "\n" not in text[parent.body : parent.end]:
        return put(text, path, [value] if key is None else {key: value})
    if _wants_lines(text, parent, value):
        text = _unfolded(text, parent, not path)
        parent = _entry(text, path)
    piece = splice.new_piece(key, value, column(text, (parent.entries or (parent,))[0].start))
    return splice.inserted(text, parent, _index(parent, index), piece)


def _index(parent: Entry, index: int | None) -> int:
    return len(parent.entries) if index is None else min(index, len(parent.entries))


def _can_unfold(text: str, entry: Entry) -> bool:
    return entry.style != "lines" and not entry.in_brackets and "\n" not in text[entry.head : entry.end]


def _wants_lines(text: str, parent: Entry, value: Any) -> bool:
    """A list that gets a mapping would soon be too long for its one line."""
    return isinstance(value, dict) and parent.kind == "list" and _can_unfold(text, parent)


def _unfolded(text: str, parent: Entry, is_root: bool) -> str:
    return splice.unfolded(text, parent, [splice.lifted(text, item, None, "") for item in parent.entries], is_root)


def delete(text: str, path: KeyPath, with_comments: bool = False) -> str:
    parent = _entry(text, path[:-1])
    if (index := parent.position(path[-1])) is None:
        raise _borrowed()
    return splice.removed(text, parent, index, len(path) == 1, with_comments)


def move(text: str, path: KeyPath, value: Any, into: KeyPath, key: str | None, index: int | None) -> str:
    """`into` and `index` count as they do once the entry is taken out."""
    entry = _entry(text, path)
    piece = splice.lifted(text, entry, key, value)
    text = delete(text, path, with_comments=True)
    if not into and not documents(text):
        return text + piece.lines
    parent = _entry(text, into)
    if parent.kind == "alias":
        raise _borrowed()
    if not parent.entries and _can_unfold(text, parent) and not entry.in_brackets:
        return splice.unfolded(text, parent, [piece], not into)
    if parent.kind == "text":
        text = put(text, into, [] if key is None else {})
    elif not entry.in_brackets and _wants_lines(text, parent, value):
        text = _unfolded(text, parent, not into)
    parent = _entry(text, into)
    return splice.inserted(text, parent, _index(parent, index), piece)


def update(text: str, path: KeyPath, old: Any, new: Any) -> str:
    """Changes only what differs."""
    if old == new:
        return text
    if type(old) is type(new) and not isinstance(new, str) and old:
        found = trail(text, path)
        if len(found) > len(path) and found[-1].kind != "alias":
            return (_update_list if isinstance(new, list) else _update_mapping)(text, path, old, new)
    return put(text, path, new)


def _update_mapping(text: str, path: KeyPath, old: Any, new: Any) -> str:
    # Adding comes first, here and in lists: what is empty in between would lose its style.
    keys = list(new)
    for number, key in enumerate(keys):
        if key in old:
            text = update(text, (*path, key), old[key], new[key])
        else:
            parent = _entry(text, path)
            later = (parent.position(other) for other in keys[number + 1 :])
            text = add(text, path, key, new[key], next((index for index in later if index is not None), None))
    for key in old:
        if key not in new:
            text = delete(text, (*path, key))
    return text


def _update_list(text: str, path: KeyPath, old: Any, new: Any) -> str:
    found = origins(old, new)
    stay, order, previous = staying(found), list(range(len(old))), None
    for number, item in enumerate(new):
        name = found.get(number, len(old) + number)
        if name not in stay:
            source = order.index(name) if number in found else None
            order = [other for other in order if other != name]
            index = 0 if previous is None else order.index(previous) + 1
            order.insert(index, name)
            if source is None:
                text = add(text, path, None, item, index)
            else:
                text = move(text, (*path, source), old[name], path, None, index)
        previous = name
    for index in sorted(map(order.index, set(range(len(old))) - set(found.values())), reverse=True):
        text = delete(text, (*path, index))
    for number, origin in found.items():
        text = update(text, (*path, number), old[origin], new[number])
    return text
