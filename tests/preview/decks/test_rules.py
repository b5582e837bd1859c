import re
from difflib import ndiff
from pathlib import Path
from textwrap import dedent

import pytest

from kitgen.diagnostics import KitgenError
from kitgen.game.loading.locate import bundled_games
from kitgen.preview.decks.form import Form
from kitgen.preview.decks.settings import values_in
from kitgen.read.source.files import CARD_DATA
from tests.preview.decks.builder import CARDS, LEADER, Builder, read
from tests.support import examples, write

TYPED = {name: read(CARD_DATA / name / "game.yaml") for name in bundled_games()}
TYPED |= {
    f"manual {n}": text for n, (_, text) in enumerate(examples("deck-rules.md")) if re.search("(?m)^formats:", text)
}
FAMILY = """
values: {size: 3, few: 2}
formats:
  open:   # for everyone
    sections:
      main: {exactly: "{{ values.size }}", says: "A deck has {size} cards."}
    rules:
      copies: {per: name, max: "{{ values.few }}"}   # two is plenty
      spells: {where: {type: Spell}, max: "{{ values.few }}", says: Two Spells at most.}
      cheap: {sum: cost, max: 9}
  strict:
    extends: open
"""


def changed_lines(builder, *arguments, **changes):
    before = read("game/game.yaml").splitlines()
    assert builder.set_rules(*arguments, **changes) is None
    return [line[2:].strip() for line in ndiff(before, read("game/game.yaml").splitlines()) if line[0] == "+"]


@pytest.mark.parametrize("name", TYPED)
def test_a_form_with_no_change_changes_nothing(name):
    settings = values_in(TYPED[name], "game.yaml")
    for format in settings["formats"]:
        form = Form(settings, format)
        assert form.rows
        assert form.edit(form.rows) == ({}, [])


def test_a_lone_file_gets_its_first_rules_as_the_manual_writes_them():
    write("marsh.yaml", CARDS)
    builder = Builder("marsh.yaml")
    builder.set_rules()
    assert not Path("marsh.game.yaml").exists()
    rows = [
        {"kind": "section", "name": "hero", "min": "1", "max": "1", "field": "type", "values": ["Hero"]},
        {"kind": "section", "name": "main", "min": "3", "max": "4", "field": "type", "values": ["Unit", "Spell"]},
        {"kind": "match", "section": "hero", "field": "class", "values": ["Neutral"]},
        {"kind": "copies", "max": "2"},
        {"kind": "limit", "field": "type", "values": ["Unit"], "min": "2"},
        {"kind": "limit", "field": "type", "values": ["Spell"]},
        {"kind": "banned", "field": "name", "values": ["Zap"]},
    ]
    builder.set_rules(main=None, add=rows)
    by_hand = """
        sections:
          hero: {exactly: 1, only: {type: Hero}}
          main: {min: 3, max: 4, only: {type: [Unit, Spell]}}
        rules:
          class: {in: main, only: [{class: Neutral}, {class: {shares: hero}}]}
          copies: {per: name, max: 2}
          unit: {where: {type: Unit}, min: 2}
          banned: {where: {name: Zap}, max: 0}
    """
    assert repr(values_in(read("marsh.game.yaml"), "")["formats"]) == repr({"standard": values_in(dedent(by_hand), "")})
    assert builder.faults("Pyra\n2 Imp\nMule") == []
    assert [len(builder.faults(f"Pyra\n2 Imp\n{card}")) for card in ("Eel", "Imp", "Zap", "")] == [1, 1, 1, 1]
    assert (len(builder.rules()["rows"]), builder.rules()["others"]) == (6, [])


def test_a_limit_that_is_a_value_is_changed_there_unless_others_lean_on_it():
    builder = Builder(settings=FAMILY)
    assert changed_lines(builder, main={"min": "4", "max": "4"}) == ["values: {size: 4, few: 2}"]
    assert changed_lines(builder, copies={"max": "4"}) == ["copies: {per: name, max: 4}   # two is plenty"]
    assert builder.faults("4 Imp") == []
    assert [rule["words"] for rule in builder.rules()["others"]] == [
        "The total cost of the cards in the deck is at most 9."
    ]


def test_a_format_that_extends_another_gets_only_what_differs():
    builder = Builder(settings=FAMILY)
    lines = changed_lines(builder, "strict", copies={"max": "1"}, spells=None)
    assert lines == ["rules:", "copies: {per: name, max: 1}", 'spells: ""']
    assert [len(builder.faults("2 Imp\nZap", format)) for format in ("open", "strict")] == [0, 1]
    assert builder.ask("POST", "/decks/rules", format="strict", new="Friday night")["parents"] == ["strict", "open"]
    lines = changed_lines(builder, "Friday night", copies={"max": "3"})
    assert lines == ["Friday night:", "extends: strict", "rules:", "copies: {per: name, max: 3}"]


def test_a_sentence_of_the_designers_own_is_not_left_to_lie():
    builder = Builder(settings=FAMILY)
    assert builder.set_rules(spells={"max": "1"}) == "says"
    assert changed_lines(builder, spells={"max": "1"}, answers={"says": "drop"}) == [
        "spells: {where: {type: Spell}, max: 1}"
    ]


def test_a_leaders_rule_follows_the_sections():
    builder = Builder(settings=LEADER)
    assert changed_lines(builder, sideboard=None) == [
        "class: {in: main, only: [{class: Neutral}, {class: {shares: hero}}]}"
    ]
    assert changed_lines(builder, **{"class": {"values": []}}) == ["class: {in: main, only: {class: {shares: hero}}}"]
    assert builder.faults("Pyra\n2 Imp\nMule") == ['the main deck may not hold "Mule"']
    assert changed_lines(builder, **{"class": {"way": "within"}}) == [
        "class: {in: main, only: {class: {within: hero}}}"
    ]


def test_rules_that_cannot_hold_or_have_changed_meanwhile_are_not_saved():
    builder = Builder(settings=LEADER)
    form, before = builder.rules(), read("game/game.yaml")
    for changes, why in [
        ({"main": {"min": "5"}}, "no deck can"),
        ({"main": {"max": "1.5"}}, "not a number"),
        ({"hero": None}, "no section"),
    ]:
        with pytest.raises(KitgenError, match=why):
            builder.set_rules(**changes)
    assert read("game/game.yaml") == before
    write("game/game.yaml", before.replace("exactly: 3", "exactly: 5"))
    with pytest.raises(KitgenError, match="changed in another place"):
        builder.ask("POST", "/decks/rules", **form)


def test_the_form_tells_which_decks_a_change_would_break():
    write("game/decks/red.txt", "Pyra\n3 Imp\n")
    builder = Builder(settings=LEADER)
    form = builder.rules()
    tried = builder.ask("POST", "/decks/rules/try", **form | {"rows": [*form["rows"], {"kind": "copies", "max": "2"}]})
    assert [(deck["name"], deck["legal"]) for deck in tried["decks"]] == [("Red", False)]
    assert tried["sentences"][-1] == "The deck holds at most 2 copies of each card."
