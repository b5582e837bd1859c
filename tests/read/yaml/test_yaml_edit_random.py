"""Random edits to made-up and bundled YAML: the result reads as it should, and other lines stay."""

import random
import re

import pytest
import yaml

from kitgen.diagnostics import Problems
from kitgen.read.yaml.edit import with_added, with_deleted, with_moved, with_set, with_value
from kitgen.read.yaml.file import parse_yaml
from tests.support import ROOT

TEXTS = [
    *("Imp", "two words", "3", "-1", "é🎲中", "a: b", "a #b", "#fff", "{{ card.name }}", "null", "~", "", " ", "a, b"),
    *("&a", "*a", "!a", "- a", "-", "?", "a?", ":a", "a:", "1:30", "[a]", "it's", 'say "hi"', "a\\b", "'\"", "---"),
    *("one\ntwo", "end\n", "\t", "\0\x1b\x7f\x85", "a\u2028b", "\ufeff", "a\r\nb", "|", "%", "\xa0", "long " * 25),
]
TYPED = ["Imp", "two words", "12", "'it''s'", '"a # b"', '"{{ x }}"', "é🎲", '""', "null"]


def read(text):
    problems = Problems()
    value = parse_yaml(text.lstrip("\ufeff").replace("\r\n", "\n"), "f", problems)
    assert not list(problems)
    return plain(value)


def plain(value):
    if isinstance(value, dict):
        return {key: plain(item) for key, item in value.items()}
    return [plain(item) for item in value] if isinstance(value, list) else value


def made_value(rng, depth=0):
    choice = rng.random() + depth * 0.2
    if choice < 0.25:
        return {rng.choice(TEXTS): made_value(rng, depth + 1) for _ in range(rng.randrange(4))}
    if choice < 0.5:
        return [made_value(rng, depth + 1) for _ in range(rng.randrange(4))]
    return rng.choice(TEXTS + ["<<"] * 2)


class Maker:
    """Types a document. Each key and comment is different."""

    def __init__(self, rng):
        self.rng, self.count = rng, 0

    def name(self):
        self.count += 1
        return f"n{self.count}"

    def key(self):
        return self.rng.choice(["{}", "{}", '"{} #"', "é{}"]).format(self.name())

    def comment(self):
        return f"  # note {self.name()} 🎲" if self.rng.random() < 0.3 else ""

    def flow(self, left, depth):
        rng = self.rng
        if depth > 3 or rng.random() < 0.55:
            return rng.choice(TYPED)
        is_map = rng.random() < 0.5
        items = [
            (f"{self.key()}: " if is_map else "") + self.flow(left + 2, depth + 1) for _ in range(rng.randrange(4))
        ]
        pad, form = " " * (left + 2), rng.random()
        if form < 0.2 and items:
            commas = [","] * (len(items) - 1) + [rng.choice(["", ","])]
            lines = [f"\n{pad}{item}{comma}{self.comment()}" for item, comma in zip(items, commas, strict=True)]
            inner = "".join(lines) + f"\n{pad}"
        else:
            inner = (f",\n{pad}" if form < 0.3 else ", ").join(items)
        return f"{{{inner}}}" if is_map else f"[{inner}]"

    def block(self, left, depth, is_map):
        rng, pad, text = self.rng, " " * left, ""
        for _ in range(rng.randint(1, 4)):
            text += rng.choice(["", "", "", "\n", f"{pad}# note {self.name()}\n"])
            text += pad + (f"{self.key()}:" if is_map else "-")
            choice = rng.random()
            if choice < 0.4 and depth < 3:
                inner_map = rng.random() < 0.5
                step = rng.choice([2, 2, 4, 0 if is_map and not inner_map else 2])
                inner = self.block(left + step, depth + 1, inner_map)
                beside = not is_map and inner.lstrip(" ")[0] not in "#\n" and rng.random() < 0.9
                text += inner[left + 1 :] if beside else f"{self.comment()}\n{inner}"
            elif choice < 0.5:
                text += f" {rng.choice(['|', '>', '|-', '>-', '|2'])}{self.comment()}\n{pad}  one\n\n{pad}  # two\n"
            elif choice < 0.55:
                text += rng.choice([self.comment(), f" one\n{pad}  two", f' "one\n{pad}  two"']) + "\n"
            else:
                text += f" {self.flow(left, depth)}{self.comment()}\n"
        return text

    def document(self):
        rng = self.rng
        text = rng.choice(["", "", "# The file\n", "---\n"]) + self.block(0, 0, rng.random() < 0.7)
        text += rng.choice(["", "", "\n# The end\n"])
        text = text.removesuffix("\n") if rng.random() < 0.2 else text
        return rng.choice(["", "", "\ufeff"]) + text.replace("\n", rng.choice(["\n", "\r\n"]))


def paths(value, path=()):
    yield path, value
    if not isinstance(value, str):
        for step in value if isinstance(value, dict) else range(len(value)):
            yield from paths(value[step], (*path, step))


def at(value, path):
    return at(value[path[0]], path[1:]) if path else value


def put(parent, key, index, value):
    if isinstance(parent, list):
        parent.insert(index, value)
    else:
        items = list(parent.items())
        parent.clear()
        parent.update([*items[:index], (key, value), *items[index:]])


def random_edit(text, rng):
    """The kind of edit, the new text, the values that it should have, and the paths that it is about."""
    model = read(text)
    every = dict(paths(model))
    path, new = rng.choice(list(every)[1:]), made_value(rng)
    into = rng.choice([other for other, value in every.items() if not isinstance(value, str)])
    parent, target, key = every[path[:-1]], every[into], f"{rng.choice(TEXTS)}{rng.random()}"
    kind = rng.choice(["set", "add", "delete", "move", "move"])
    if kind == "add":
        index = rng.randint(0, len(target))
        put(target, key, index, new)
        return kind, with_added(text, into if isinstance(target, list) else (*into, key), new, index), model, [into]
    if kind == "delete":
        del parent[path[-1]]
        return kind, with_deleted(text, path), model, [path]
    if kind == "set" or into[: len(path)] == path:
        parent[path[-1]] = new
        return "set", with_set(text, path, new), model, [path]
    value = parent.pop(path[-1])
    index = last = rng.randint(0, len(target))
    if isinstance(target, dict):
        keeps_key = isinstance(parent, dict) and path[-1] not in target
        key, index, last = (path[-1], index, index) if keeps_key else (key, len(target), key)
    put(target, key, index, value)
    return kind, with_moved(text, path, (*into, last)), model, [path, into]


def lines_of(text, path, is_target):
    """The numbers of the lines that an edit may change, by PyYAML's own nodes."""
    node = first = yaml.compose(text, yaml.CBaseLoader)
    parent = first_of_parent = None
    for step in path:
        parent, first_of_parent = node, first
        pairs = [(item, item) for item in node.value] if isinstance(step, int) else node.value
        first, node = pairs[step] if isinstance(step, int) else next(pair for pair in pairs if pair[0].value == step)
    if is_target and not node.flow_style:
        return {node.start_mark.line}  # Its first entry may stand beside a dash.
    if parent and parent.flow_style:
        return set(range(parent.start_mark.line, parent.end_mark.line + 1))
    lines = text.split("\n")
    start = first.start_mark.line
    while start and re.fullmatch(r"\s*(- +)*(-\s*)?(#.*)?", lines[start - 1]):
        start -= 1
    found = set(range(start, node.end_mark.line + 1))
    while max(found) + 1 < len(lines) and re.match(rf" {{{first.start_mark.column},}}#", lines[max(found) + 1]):
        found.add(max(found) + 1)
    if parent and len(parent.value) == 1:
        found.add(first_of_parent.start_mark.line)
    elif parent and lines[first.start_mark.line][: first.start_mark.column].strip():
        found.add(next((n for n in range(max(found) + 1, len(lines)) if lines[n].strip()), 0))
    return found


def check_edit(text, rng):
    kind, result, model, about = random_edit(text, rng)
    assert repr(read(result) or model) == repr(model), (kind, about)  # With the order of the keys.
    assert result.startswith("\ufeff") == text.startswith("\ufeff")
    if "\n" in text:
        assert not re.search(r"(?<!\r)\n" if "\r\n" in text else "\r", result)
    if kind in ("add", "move"):
        assert sorted(re.findall(r"# note n\d+", result)) == sorted(re.findall(r"# note n\d+", text)), (kind, about)
    before, after = (re.split(r"\r?\n", one.lstrip("\ufeff")) for one in (text, result))
    free = {len(before) - 1} | {n for n, line in enumerate(before) if before[-1] and re.search(r" [|>]", line)}
    for number, path in enumerate(about):
        free |= lines_of("\n".join(before), path, kind == "add" or number == 1)
    rest = iter(after)
    assert all(line in rest for number, line in enumerate(before) if line and number not in free), (kind, about)
    return result


def check_document(seed):
    rng = random.Random(seed)
    text = Maker(rng).document()
    for _ in range(4):
        if read(text):
            text = check_edit(text, rng)


def check_value(seed):
    rng = random.Random(seed)
    text = changed = Maker(rng).document()
    for _ in range(3):
        if read(changed):
            changed = random_edit(changed, rng)[1]
    assert with_value(text, (), read(text)) == text
    assert (read(with_value(text, (), read(changed) or {})) or {}) == (read(changed) or {})


def test_edits_to_made_up_documents():
    for seed in range(250):
        check_document(seed)


def test_any_value_can_be_reached():
    for seed in range(100):
        check_value(seed)


@pytest.mark.parametrize(
    "folder", sorted(path.parent for path in ROOT.glob("card_data/*/game.yaml")), ids=lambda p: p.name
)
def test_edits_to_the_bundled_games(folder):
    rng = random.Random(folder.name)
    for path in sorted(folder.rglob("*.yaml")):
        for _ in range(3):
            check_edit(path.read_text("utf-8"), rng)
