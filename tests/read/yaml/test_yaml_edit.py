import pytest

from kitgen.diagnostics import KitgenError
from kitgen.read.yaml.edit import with_added, with_deleted, with_moved, with_set, with_value
from tests.read.yaml.test_yaml_edit_random import TEXTS, read

SPELLS = {"file": "marsh.xlsx", "sheet": "Spells", "columns": {"text": "Effect"}}
SPELLS_LINE = "  - {file: marsh.xlsx, sheet: Spells, columns: {text: Effect}}\n"


@pytest.mark.parametrize(
    ("text", "path", "value", "result"),
    [
        ("", ("skip",), ("Notes", "Status"), "skip: [Notes, Status]\n"),
        ("# Mine\n", ("columns", "text"), "Ability", "# Mine\ncolumns: {text: Ability}\n"),
        ("# Mine", ("a",), 1, "# Mine\na: 1"),
        ("---\n", ("a",), True, "---\na: true\n"),
        ("{}\n", ("a",), 1.5, "a: 1.5\n"),
        ("", ("cards",), [SPELLS], "cards:\n" + SPELLS_LINE),
        ("", ("a", "b", "c"), "Żółw 🎲", "a:\n  b: {c: Żółw 🎲}\n"),
        ("", ("a",), [{"b": "x" * 110, "c": [1]}], f"a:\n  - b: {'x' * 110}\n    c: [1]\n"),
        ("a: 1\n\n# paper: a4\n", ("b",), 2, "a: 1\nb: 2\n\n# paper: a4\n"),
        ("a: 1\n\nb: 2\n", ("c",), 3, "a: 1\n\nb: 2\n\nc: 3\n"),
        ("🎲: 🎲\na:   'x'  # why\n", ("a",), "zz", '🎲: 🎲\na:   "zz"  # why\n'),
        ('a: "\u2028"\nb: 1\n', ("b",), 2, 'a: "\u2028"\nb: 2\n'),
        ("a: '1'\n", ("a",), 1, "a: '1'\n"),
        ("a: 1 #why\n", ("a",), "x", 'a: "x" #why\n'),
        ("a:  # why\nb: 1\n", ("a", "c"), 1, "a: {c: 1}  # why\nb: 1\n"),
        ("a: x  # why\n", ("a",), [SPELLS], "a:  # why\n" + SPELLS_LINE),
        ("a: |\n  one\n\nb: 1\n", ("a",), "x\ny", 'a: "x\\ny"\n\nb: 1\n'),
        ("a: {b: 1}\n", ("a", "c"), "x, y", 'a: {b: 1, c: "x, y"}\n'),
        ("a: {b: , c: 1}\n", ("a", "b"), 2, "a: {b: 2, c: 1}\n"),
        ("a: {b: }\n", ("a", "c"), 2, "a: {b: , c: 2}\n"),
        ("\ufeffa: 1\r\nb: 2", ("c",), [{"d": 3}], "\ufeffa: 1\r\nb: 2\r\nc:\r\n  - {d: 3}"),
        ("a: 1\r\nb: 2\nc: 3\n", ("d",), 4, "a: 1\r\nb: 2\nc: 3\nd: 4\n"),
        ("a: |\n  one", ("b",), 1, "a: |-\n  one\nb: 1"),
        ("a: &x {b: 1}\nc: {<<: *x}\n", ("c", "b"), 2, "a: &x {b: 1}\nc: {<<: *x, b: 2}\n"),
        ("a: &x {b: 1}\nc: *x\n", ("c",), 2, "a: &x {b: 1}\nc: 2\n"),
        ("a: &x\n  b: 1\n", ("a", "b"), 2, "a: &x\n  b: 2\n"),
    ],
)
def test_set(text, path, value, result):
    assert with_set(text, path, value) == result


@pytest.mark.parametrize(
    ("text", "path", "value", "at", "result"),
    [
        ("a: [x, z]\n", ("a",), "y", 1, "a: [x, y, z]\n"),
        ("a:\n- x\n# Of z\n- z\n", ("a",), "y", 1, "a:\n- x\n- y\n# Of z\n- z\n"),
        ("a: [\n  x  # why\n]\n", ("a",), "y", None, "a: [\n  x,  # why\n  y\n]\n"),
        ("a: []\n", ("a",), SPELLS, None, "a:\n" + SPELLS_LINE),
        ("a:\n", ("a",), "x", None, "a: [x]\n"),
        ("a: ['b.csv']  # why\n", ("a",), SPELLS, None, "a:  # why\n  - 'b.csv'\n" + SPELLS_LINE),
        ("# Mine\nb: 2\n", ("a",), 1, 0, "# Mine\na: 1\nb: 2\n"),
        ("- b: 2\n", (0, "a"), 1, 0, "- a: 1\n  b: 2\n"),
    ],
)
def test_add(text, path, value, at, result):
    assert with_added(text, path, value, at) == result


@pytest.mark.parametrize(
    ("text", "path", "result"),
    [
        ("a: 1\n# Above\nb:  # beside\n  - x\n  # inside\nc: 3\n", ("b",), "a: 1\n# Above\nc: 3\n"),
        ("a: 1\n\nb: 2\n\nc: 3\n", ("b",), "a: 1\n\nc: 3\n"),
        ("a: [x, y, z]\n", ("a", 1), "a: [x, z]\n"),
        ("a: {x: 1, y: 2}\n", ("a", "y"), "a: {x: 1}\n"),
        ("a:  # why\n  - x\n", ("a", 0), "a: []  # why\n"),
        ("- a: 1\n  b: 2\n", (0, "a"), "- b: 2\n"),
        ("# Mine\na: 1\n", ("a",), "# Mine\n"),
        ("a: 1\r\nb: 2", ("b",), "a: 1"),
        ("a: |\n  one\nb: 2", ("b",), "a: |\n  one\n"),
    ],
)
def test_delete(text, path, result):
    assert with_deleted(text, path) == result


@pytest.mark.parametrize(
    ("text", "path", "to", "result"),
    [
        ("a:\n  # Of x\n  - 'x'  # too\n  - y\n", ("a", 0), ("a", 1), "a:\n  - y\n  # Of x\n  - 'x'  # too\n"),
        ("# Mine\na: 1\nb: 2\n", ("a",), (1,), "# Mine\nb: 2\na: 1\n"),
        ("a: 1  # why\nb: 2\n", ("a",), ("c",), "c: 1  # why\nb: 2\n"),
        ("[a, 'b', c]\n", (1,), (0,), "['b', a, c]\n"),
        ("- t: |\n    x\n- row:\n    - y\n", (0,), (1, "row", 0), "- row:\n    - t: |\n        x\n    - y\n"),
        ("a:\n  - x: 1\n    y: 2\n", ("a", 0), ("b",), "a: []\nb:\n  x: 1\n  y: 2\n"),
        ("a:\n  - x  # why\nb: []\n", ("a", 0), ("b", 0), "a: []\nb:\n  - x  # why\n"),
        ("a:\n  - x: 1  # why\nb: {c: [y]}\n", ("a", 0), ("b", "c", 1), "a: []\n# why\nb: {c: [y, {x: 1}]}\n"),
        ("a: [{x: '1'}]\nb:\n  - y\n", ("a", 0), ("b", 1), "a: []\nb:\n  - y\n  - {x: '1'}\n"),
    ],
)
def test_move(text, path, to, result):
    assert with_moved(text, path, to) == result


READING = """title: 'Marsh'
cards:
  # The beasts
  - file: marsh.xlsx
    sheet: "Creatures"  # since May
    skip: [Notes]
  # The old ones
  - {file: old.csv}  # soon gone
  - tokens.csv
"""


def test_a_new_value_changes_only_what_differs():
    cards = ["tokens.csv", {"file": "marsh.xlsx", "sheet": "Creatures", "skip": ["Notes", "Status"]}, SPELLS]
    text = with_value(READING, ("cards",), [cards[1], {"file": "old.csv"}, SPELLS, cards[0]])
    assert text == READING.replace("[Notes]", "[Notes, Status]").replace("  - tokens", SPELLS_LINE + "  - tokens")
    assert with_value(READING, (), read(READING)) == READING


def test_items_in_a_new_order_keep_their_comments():
    text = "a:\n  - x  # 1\n  - y  # 2\n  - z  # 3\n"
    assert with_value(text, ("a",), ["y", "z", "x"]) == "a:\n  - y  # 2\n  - z  # 3\n  - x  # 1\n"


def test_a_file_name_becomes_a_reading():
    assert with_value("cards: [marsh.xlsx]\n", ("cards",), [SPELLS]) == "cards:\n" + SPELLS_LINE
    assert with_value("cards: marsh.xlsx\n", ("cards",), [SPELLS]) == "cards:\n" + SPELLS_LINE


@pytest.mark.parametrize("text", [*TEXTS, "<<"])
def test_text_stays_text(text):
    key = text.replace("<<", "<")
    for value in (text, [text, text], {key: text}, [{key: [{key: text}]}]):
        assert read(with_set("", (key,), value)) == {key: value}


SHARED = "a: &x\n  b: [1]\nc: *x\nd:\n  <<: *x\n"


@pytest.mark.parametrize(
    ("edit", "text", "arguments", "line", "words"),
    [
        (with_set, SHARED, (("c", "b"), 2), 3, "taken from another place"),
        (with_added, SHARED, (("d", "b"), 2), 4, "taken from another place"),
        (with_deleted, SHARED, (("d", "b"),), 4, "taken from another place"),
        (with_set, SHARED, (("a", "b"), 2), 2, "tie it to other places"),
        (with_deleted, SHARED, (("a",),), 1, "tie it to other places"),
        (with_moved, SHARED, (("a",), (2,)), 1, "tie it to other places"),
        (with_set, "a: 1\n---\nb: 2\n", ((0, "a"), 2), 1, "several parts"),
        (with_set, "a: 1\nb: [\n", (("a",), 2), 2, "never closed"),
        (with_set, "a: 1\nb: x\n", (("b", "c"), 2), 2, "not a set of keys"),
        (with_set, "a: [x]\n", (("a", 3), 2), 1, "no item 4"),
        (with_set, "", (("a",), "\ud800"), 1, "cannot make just this change"),
        (with_added, "a: x\n", (("a",), 2), 1, "not a list"),
        (with_deleted, "a: x\n", (("b",),), 1, 'no "b"'),
        (with_moved, "a: {b: 1}\n", (("a",), ("a", "c")), 1, "into itself"),
        (with_moved, "a: 1\nb: 2\n", (("a",), ("b",)), 1, '"b" already'),
    ],
)
def test_an_edit_that_cannot_be_exact_is_refused(edit, text, arguments, line, words):
    with pytest.raises(KitgenError) as raised:
        edit(text, *arguments, file="game.yaml")
    (problem,) = raised.value.problems
    assert (problem.place.file, problem.place.line) == ("game.yaml", line)
    assert words in problem.message
