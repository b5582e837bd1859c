"""One slip in a sound game is reported at the line that has it."""

import random
import re
from collections import Counter

import pytest
import yaml

from kitgen.diagnostics import KitgenError, Problems
from kitgen.read.yaml.file import parse_yaml
from tests.support import ROOT, game, problems, the_problem, where, write


def slips(text):
    """The kind, the line from 0, and what that line becomes."""
    lines = text.split("\n")
    for token in yaml.scan(text, yaml.CBaseLoader):
        start, end, style = token.start_mark, token.end_mark, getattr(token, "style", None)
        if style in ("'", '"') or isinstance(token, yaml.FlowMappingEndToken | yaml.FlowSequenceEndToken):
            line = lines[end.line]
            yield "quote" if style else "bracket", end.line, line[: end.column - 1] + line[end.column :]
        elif style == "" and (before := lines[start.line][: start.column]).endswith(": "):
            yield from ((sign, start.line, before + sign + lines[start.line][start.column :]) for sign in "'\"[")
    for number, line in enumerate(lines):
        if line.startswith("  ") and not line.lstrip().startswith("#"):
            yield from (("indent", number, new) for new in (line[1:], line[2:], f" {line}", f"  {line}"))


def first_problem(text):
    found = Problems()
    try:
        parse_yaml(text, "file", found)
    except KitgenError as error:
        return error.problems[0]
    return next(iter(found), None)


def test_slips_in_the_bundled_games_are_found_and_no_hint_changes_a_sound_line():
    chance, counts = random.Random(1), Counter()
    for path in sorted((ROOT / "card_data").rglob("*.yaml")):
        lines, kinds = path.read_text("utf-8").split("\n"), {}
        for kind, *slip in slips("\n".join(lines)):
            kinds.setdefault(kind, []).append(slip)
        for number, new in (chance.choice(of_a_kind) for of_a_kind in kinds.values()):
            if problem := first_problem("\n".join([*lines[:number], new, *lines[number + 1 :]])):
                counts[problem.place.line == number + 1] += 1
                if problem.place.line != number + 1:
                    assert problem.hint.startswith(("compare", "here and just above")), (path, new)
                elif spaces := re.search(r"(\d+) spaces before", problem.hint):
                    assert " " * int(spaces[1]) + new.lstrip() == lines[number]
    assert counts[True] > 100 and counts[False] <= counts[True] / 50


@pytest.mark.parametrize(
    ("text", "line", "said"),
    [
        ('- text: "Draw.\n- name: Orc\n- text: "Free: run."\n', 1, "never closed"),
        ("- text: 'Draw.\n  flavor: The dragons'\n", 1, "never closed"),
        ('- text: "Draw.\n- art: C:\\users\n', 1, "never closed"),
        ('- a: "Draw\n    two."\n  b: "Run', 3, "never closed"),
        ("- tags: [a, b\n  cost: 1\n- name: Orc\n", 1, "[ is never closed"),
        ("- {a: 1,\n   b: 2\n- {a: 3}\n", 2, "{ in line 1"),
        ("- {color: #fff}\n- {a: 3}\n", 1, "# starts a comment"),
        ("- name: Imp\n  cost:3\n  life: 2\n", 2, 'no ": "'),
        ("- text: |\n    One.\n   **Two:** three.\n", 3, "indented"),
        ("a:\n   b: 1\n  c: 2\n  d: 3\ne:\n  f: 1\n", 2, "indented"),
    ],
)
def test_a_slip_is_named_at_its_line(text, line, said):
    problem = first_problem(text)
    assert (problem.place.line, said in problem.message) == (line, True)


def test_a_text_may_still_go_on_over_lines():
    assert not first_problem('- text: "One\n  two.\n    Free: three."\n  tags: [\n  a, b\n  ]\n')


CARDS = """
- {name: Red, type: Number, rank: 1}
- name: Hero
  copies: 0
  powers:
    - rank: 1
      text: Quoted words
      icon: axe
"""
SETTINGS = """
values:
  cry: Shared words
  signs:
    Red: {icon: anchor}
types:
  Number:
    text: Words of a type {cry}
pieces:
  coin:
    kind: token
    layout: token
    with: {icon: water}
"""
LAYOUTS = """
card:
  column:
    - {icon: star, grow: 1}
    - text: "{{ card.text }}"
    - for: {hero: "{{ cards | where(name='Hero') }}"}
      with:
        power: "{{ hero.powers | selectattr('rank', 'eq', card.rank) | first }}"
        note: Passed words
        mark: skull
        sign: "{{ values.signs[card.name] }}"
      column:
        - text: "{{ power.text }}"
        - {icon: "{{ power.icon }}", size: 5}
        - text: "{{ note }}"
        - {icon: "{{ mark }}", size: 5}
        - {icon: "{{ sign.icon }}", size: 5}
        - bold: true
          text: "{{ card.name }} Own words"
"""
TEXTS = ("Quoted words", "Shared words", "Words of a type", "Passed words", "Own words")


@pytest.mark.parametrize(
    ("old", "more"),
    [(text, more) for text in TEXTS for more in (" and so on" * 300, " {swrod}")]
    + [(icon, "zq") for icon in ("axe", "water", "skull", "anchor")],
    ids=lambda text: text[:12],
)
def test_long_text_and_unknown_icons_are_blamed_where_they_were_typed(old, more):
    files = {"cards.yaml": CARDS, "game.yaml": f"\ntitle: Test{SETTINGS}", "layouts.yaml": LAYOUTS}
    for name, text in files.items():
        write(f"game/{name}", text.replace(old, old + more))
    [edited] = [(name, text[: text.index(old)].count("\n")) for name, text in files.items() if old in text]
    assert where(problems()[0]) == edited


@pytest.mark.parametrize("value", ["Deck #one", "Draw # of cards", "&more cards", "No #2"])
def test_text_that_yaml_would_drop_from_settings_or_a_layout_is_an_error(value):
    problem = the_problem(game(settings=f"subtitle: {value}"))
    assert (problem.level, where(problem)) == ("error", ("game.yaml", 2))
    problem = the_problem(game(layouts=f"card:\n  text: {value}"))
    assert (problem.level, where(problem)) == ("error", ("layouts.yaml", 2))


def test_a_plain_comment_or_a_spare_label_on_quoted_text_is_nothing():
    settings = 'subtitle: Duel # for now\ncredit: Us  # of old\ncolor: &main "#c0302b"\nplayers: 2 #tested'
    assert not problems(game("- name: Imp #new\n  text: ['Draw.']", settings))


@pytest.mark.parametrize("line", ["text: [Act]", "type: &more things"])
def test_text_that_yaml_would_drop_from_a_card_is_an_error(line):
    assert the_problem(game(f"- name: Imp\n  {line}")).level == "error"


@pytest.mark.parametrize(
    "text", ["cost: >4\nmax: 1\n", "cost: |2", "cost: >-1\n", "cost: >=5", "a: {b: {cost: >4}, c: 1}"]
)
def test_a_comparison_is_not_taken_for_an_empty_block(text):
    problem, typed = first_problem(text), re.search(r"[>|][^\s}]+", text)[0]
    assert (problem.place.line, problem.message) == (1, f"text cannot start with {typed[0]}")
    assert problem.hint.endswith(f'"{typed}"')
    assert not first_problem("a: >2\n  Words.\nb: |  # 2 to come\n")
