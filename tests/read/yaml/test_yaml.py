import pytest

import kitgen
from tests.support import game, problems, the_problem, where, write


def test_values_stay_as_typed():
    game("- {name: No, a: 007, b: +3, c: 1:30, d: 1.10, e: true, f: 0x10}")
    assert dict(kitgen.load("game").cards[0].fields) == {
        "name": "No", "a": "007", "b": "+3", "c": "1:30", "d": "1.10", "e": "true", "f": "0x10"
    }  # fmt: skip


def test_anchors_and_merges_share_fields():
    game("- &imp {name: Imp, cost: 1}\n- {<<: *imp, name: Big Imp}")
    assert [(card.name, card.fields["cost"]) for card in kitgen.load("game").cards] == [("Imp", "1"), ("Big Imp", "1")]


@pytest.mark.parametrize(
    ("line", "cause", "hint"),
    [
        ("  text: Deal #2 damage", 'drops "#2 damage"', "quotes"),
        ("  color: #ff0000", 'drops "#ff0000"', 'color: "#ff0000"'),
        ("  text: Stun: skip a turn", '": "', 'text: "Stun: skip a turn"'),
        ("  text: [Act] draw", "starts with [", 'text: "[Act] draw"'),
        ("  text: {fire} damage", "starts with {", 'text: "{fire} damage"'),
        ("  text: {fire}", "starts with {", 'text: "{fire}"'),
        ("  text: *bold* x", "starts with *", 'text: "*bold* x"'),
        ("  text: **Ward** 2", "starts with *", 'text: "**Ward** 2"'),
        ("  text: !Boom now", "starts with !", 'text: "!Boom now"'),
        ("  text: &more text", "label", "quotes"),
        ("  text: [Act]", "read as a list", "quotes"),
        ("\ttext: x", "tab", "spaces"),
        ('  text: "Run" he said', "quotes end before", "other kind of quotes"),
        ('  text: "C:\\users"', "backslash", "single quotes"),
        ("  name: Twice", "given twice", "- "),
        ("  more: {text: Draw, then discard}", "comma ends the text", "quotes"),
    ],
)
def test_each_slip_that_card_text_invites_has_its_own_hint(line, cause, hint):
    game(f"- name: Imp\n{line}\n")
    problem = problems()[0]
    assert where(problem) == ("cards.yaml", 2)
    assert cause in problem.message
    assert hint in problem.hint


def test_a_real_comment_is_no_problem():
    game("- name: Imp  # of the pit\n  cost: 3 #cheap\n  text: Draw. # nerfed\n")
    assert not problems()


def test_all_problems_come_in_one_run_with_suggestions():
    game(
        "- {name: Imp, tpye: Unit}\n- {name: Orc, type: Unti}\n- {name: Elf, cost: two}",
        "colour: red\nfields: {type: [Unit], cost: number}",
    )
    found = {(*where(problem), problem.hint) for problem in problems()}
    assert found >= {
        ("game.yaml", 2, 'did you mean "color"?'),
        ("cards.yaml", 1, 'did you mean "type"?'),
        ("cards.yaml", 2, 'did you mean "Unit"?'),
    }
    assert ("cards.yaml", 3) in {place[:2] for place in found}


def test_json_may_have_tabs_and_surrogates_and_its_errors_have_lines():
    write("a.json", '[\n\t{"name": "Die \\ud83c\\udfb2", "cost": 1.10, "text": null}\n]')
    assert dict(kitgen.load("a.json").cards[0].fields) == {"name": "Die 🎲", "cost": "1.10", "text": ""}
    write("b.json", '[\n{"name": "A"}\n{"name": "B"}]')
    assert where(the_problem("b.json")) == ("b.json", 3)


def test_a_game_for_a_newer_format_says_so():
    game(settings="kitgen: 2\nholograms: true")
    assert the_problem().code == "newer-format"
