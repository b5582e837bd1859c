"""A rule never passes what it cannot read, and can say what it expects."""

import json
from pathlib import Path

import jsonschema
import pytest
import yaml

import kitgen
from kitgen.read.source.near_values import is_typo
from tests.support import Pdf, run, where, write

CARDS = """
    Name,Type,Cost,Ink,Rarity,Unique
    Fireball,Spell,7+,Fire,Common,
    Scout,Unit,1,Water,Common,x
    Steam,Unit,1,"Fire, Water",Legendary,
    Time Warp,Spell,5,Water,Legendery,
    Forest,Land,-,Earth,Common,
"""


def with_rule(rule, cards=CARDS, more=""):
    write("game/cards.csv", cards)
    write("game/game.yaml", f"title: T\nformats:\n  std:\n    rules:\n      it: {rule}\n{more}")


def column(*values):
    return "Name;V\n" + "".join(f"Card {n};{value}\n" for n, value in enumerate(values))


def legal(*decks):
    result = kitgen.validate("game", [write(f"{n}.txt", deck.replace(";", "\n")) for n, deck in enumerate(decks)])
    assert result.problems == ()
    return [verdict.legal for verdict in result.decks]


def the_error():
    result = kitgen.validate("game", write("d.txt", "1 Scout"))
    [problem] = result.problems
    assert (problem.level, result.decks) == ("error", ())
    return problem


@pytest.mark.parametrize(
    ("filter", "hint"),
    [
        ("{name: [Time Wrap]}", '"Time Warp"?'), ("{name: Timewarp}", '"Time Warp"?'),
        ("{name: Old Dragon}", "expect: [Old Dragon]"), ("{id: A7}", "expect: [A7]"),
        ("{type: Spel}", '"Spell"?'), ("{type: Units}", '"Unit"?'), ("{ink: {has: Frie}}", '"Fire"?'),
        ("{type: Common}", 'field "rarity"'), ("{unique: yes}", '"x"'), ("{cost: 5+}", "{min:"),
        ("{type: 'Unit, Spell'}", "[Unit, Spell]"), ("{type: not Land}", "except"),
    ],
)  # fmt: skip
@pytest.mark.parametrize("key", ["where", "except", "only", "when"])
def test_what_no_card_has_but_nearly_is_an_error_at_the_rule(key, filter, hint):
    with_rule(f"{{{key}: {filter}, max: 0}}")
    problem = the_error()
    assert where(problem) == ("game.yaml", 5) and hint in problem.hint


@pytest.mark.parametrize("test", ["card.name != 'Time Wrap'", "card.name not in ['Timewarp']", "card.type == 'unit'"])
def test_so_it_is_in_an_expression(test):
    with_rule(f'{{must: "{{{{ {test} }}}}"}}')
    assert the_error().hint.startswith("did you mean")


def test_a_name_is_known_under_its_own_header_too():
    with_rule("{where: {title: Gone}, max: 0}", "Title,Cost\nScout,1")
    assert "if that card is gone" in the_error().hint


@pytest.mark.parametrize("filter", ["{type: Trap}", "{rarity: Uncommon}", "{rarity: Super Common}", "{cost: 9}"])
def test_a_value_that_no_card_has_yet_is_no_error(filter):
    with_rule(f"{{where: {filter}, max: 0}}")
    result = kitgen.validate("game", write("d.txt", "1 Scout"))
    assert result.ok and [problem.level for problem in result.problems] == ["warning"]


@pytest.mark.parametrize(
    ("rule", "card", "line"),
    [
        ("{where: {cost: {min: 5}}, max: 1}", "Fireball", 2), ("{only: {cost: {max: 5}}}", "Fireball", 2),
        ("{sum: cost, max: 9}", "Fireball", 2), ("{where: {ink: Fire}, max: 4}", "Steam", 4),
        ("{except: {ink: Fire}, min: 4}", "Steam", 4), ("{distinct: ink, max: 1}", "Steam", 4),
        ("{per: ink, max: 1}", "Steam", 4), ("{only: {ink: {shares: {type: Land}}}}", "Steam", 4),
        ("{where: {rarity: Legendary}, max: 1}", "Time Warp", 5),
        ("{where: {rarity: {has: Legendary}}, max: 1}", "Time Warp", 5),
    ],
)  # fmt: skip
def test_a_value_that_would_escape_is_an_error_at_its_cell_whose_hint_settles_it(rule, card, line):
    with_rule(rule)
    problem = the_error()
    assert (problem.card, where(problem), problem.related[-1][0].line) == (card, ("cards.csv", line), 5)
    with_rule(f"{rule[:-1]}, {problem.hint[problem.hint.index('expect:') :]}}}")
    assert kitgen.validate("game").problems == ()


@pytest.mark.parametrize(
    ("values", "rule"),
    [
        (["50%", "70%"], "{sum: v, max: 100}"), (["50", "70"], "{sum: v, max: 100%}"),
        (["500 g", "2 kg"], "{sum: v, max: 900}"), (["500 g", "20 g"], "{sum: v, max: 2 kg}"),
        (["Sci-Fi", "Sci Fi"], "{where: {v: Sci-Fi}, max: 0}"), (["Sci-Fi", "Scifi"], "{per: v, max: 1}"),
        (["B-"], "{where: {v: B}, max: 0}"), (["Monk", "Monk", "Monk", "Mnok"], "{per: v, max: 1}"),
        (["Creature — Elf"], "{where: {v: Creature}, max: 0}"), (["Elf.", "Elf. Spy."], "{where: {v: Elf.}, max: 0}"),
        (["Elf, Spy", "Orc, Spy"], "{distinct: v, max: 2}"), (["1"], "{where: {v: {min: 5, max: 2}}, max: 0}"),
    ],
)  # fmt: skip
def test_other_values_that_may_mean_something_else(values, rule):
    with_rule(rule, column(*values))
    the_error()


@pytest.mark.parametrize(
    ("values", "rule"),
    [
        (["50%", "70%"], "{sum: v, max: 100%}"), (["1 pt", "2 pts", "3"], "{sum: v, max: 9}"),
        (["1 Punkt", "2 Punkte"], "{sum: v, max: 9}"), (["1", "1,500"], "{where: {v: 1}, max: 0}"),
        (["3 gold", "2 wood", "1 wood", "4 gold", "1 gold"], "{sum: v, max: 9, expect: wood}"),
        (["A", "A-", "A+"], "{where: {v: A}, per: v, max: 1}"), (["Rare", "Super Rare"], "{where: {v: Rare}, max: 1}"),
        (["Spell", "Spell", "Shell", "Shell"], "{where: {v: Spell}, max: 1}"),
    ],
)  # fmt: skip
def test_values_that_are_plain(values, rule):
    with_rule(rule, column(*values))
    assert kitgen.validate("game").problems == ()


@pytest.mark.parametrize(
    ("rule", "passes", "fails"),
    [
        ("{where: {cost: {min: 5}}, max: 1, expect: 7+}", "4 Fireball;4 Forest", "2 Time Warp"),
        ("{where: {cost: [7+, {min: 5}]}, max: 1}", "Fireball", "Fireball;Time Warp"),
        ("{where: [{name: Fireball}, {cost: {min: 5}}], max: 1}", "Fireball", "Fireball;Time Warp"),
        ("{where: {cost: {min: 5}}, except: {name: Fireball}, max: 1}", "4 Fireball", "2 Time Warp"),
        ("{where: {type: Unit}, only: {cost: {min: 2}}}", "Fireball", "Scout"),
        ("{sum: cost, max: 5, expect: [7+]}", "Fireball;Time Warp;Forest", "Scout;Time Warp"),
        ("{where: {name: [Scout, Old Dragon]}, max: 0, expect: Old Dragon}", "Steam", "Scout"),
        ("{where: {ink: {has: fire}}, max: 4}", "4 Fireball;4 Scout", "4 Fireball;Steam"),
    ],
)
def test_a_rule_says_what_it_means(rule, passes, fails):
    with_rule(rule)
    assert legal(passes, fails) == [True, False]
    schema = json.loads(run("schema", "game").stdout)
    jsonschema.validate(yaml.safe_load(Path("game/game.yaml").read_text("utf-8")), schema)


def test_a_card_of_another_section_is_not_read():
    sections = "    sections: {spell: {only: {type: Spell}}, main: {only: {type: Unit}, sum: cost, max: 5}}"
    with_rule("{in: main, sum: cost, max: 1}", more=sections)
    assert legal("Fireball;Scout", "2 Scout") == [True, False]


@pytest.mark.parametrize("rule", ["{where: {name: Time Wrap}, max: 0}", '{must: "{{ card.cost < 5 }}"}'])
def test_force_prints_and_never_calls_the_deck_legal(rule):
    with_rule(rule, more="decks: [d.txt]")
    write("game/d.txt", "3 Fireball\n3 Time Warp")
    assert run("build", "game").exit_code == 1
    folder = kitgen.build("game", force=True).folder
    assert "not legal" in Pdf(folder / "decklists.pdf").text().lower()


def test_where_and_odds_stop_at_what_they_cannot_read():
    with_rule("{max: 9}", more="decks: [d.txt]")
    write("game/d.txt", "Fireball\nTime Warp\n2 Scout")
    odds = ("odds", "game", "d", "--draw", 1, "--where")
    for command in (odds, ("check", "game", "--where")):
        result = run(*command, "cost=5..")
        assert result.exit_code == 1 and 'cards.csv:2:3: error: the cost of "Fireball" is "7+"' in result.stderr
        assert run(*command, "name=Timewarp").exit_code == 2
    assert run(*odds, "cost=5..", "--where", "cost=7+").stdout.startswith("50.0%")
    assert run(*odds, "cost=5..", "--where", "expect=7+").stdout.startswith("25.0%")
    write("game/rules.md", "{{ draw_odds('d', 1, cost='5..') }}")
    assert [(p.level, p.card) for p in kitgen.check("game", force=True).problems] == [("error", "Fireball")]
    write("game/rules.md", "{{ draw_odds('d', 1, cost='5..', expect='7+') | percent }}")
    assert "25.0%" in Pdf(kitgen.build("game", only="rulebook").folder / "rulebook.pdf").text()


def test_the_odds_table_does_too():
    with_rule("{max: 9}", more="odds: {wanted: {Big: {cost: {min: 5}}}}")
    assert the_error().card == "Fireball"
    with_rule("{max: 9}", more="odds: {wanted: {Big: {cost: {min: 5}}}, expect: 7+}")
    assert legal("Scout") == [True]


@pytest.mark.parametrize(
    ("one", "other", "near"),
    [
        ("Red", "Rde", True), ("Ally", "Allies", True), ("Creature", "Kreature", True), ("Legendary", "Legandry", True),
        ("Red", "Rod", False), ("Mage", "Sage", False), ("Tier II", "Tier III", False), ("Set12", "Set13", False),
    ],
)  # fmt: skip
def test_what_is_a_typo(one, other, near):
    assert is_typo(one, other) == is_typo(other, one) == near


@pytest.mark.parametrize("rule", ["{where: {tags: Cursed}, max: 0}", "{per: tag, max: 1}", "{distinct: tag, max: 1}"])
def test_a_rule_does_not_miss_a_column_that_another_table_spells_otherwise(rule):
    write("game/units.csv", "Name,Tags\nImp,Cursed")
    write("game/spells.csv", "Name,Tag\nHex,Cursed")
    settings = "title: T\ncards: [units.csv, spells.csv]\n"
    write("game/game.yaml", settings)
    assert [(p.level, p.code) for p in kitgen.check("game").problems] == [("warning", "similar-fields")]
    write("game/game.yaml", settings + f"formats: {{duel: {{rules: {{few: {rule}}}}}}}")
    assert run("validate", "game", write("d.txt", "Hex")).exit_code == 1
    assert [(p.level, p.code) for p in kitgen.check("game").problems] == [("error", "similar-fields")]


@pytest.mark.parametrize(
    ("rule", "said"),
    [("{per: name, max: }", "blank"), ("{exactly: }", "blank"), ("{max: 9, only: }", "blank"), ("{min: 50%}", "50%")],
)
def test_a_blank_key_or_a_percentage_of_cards_is_an_error(rule, said):
    with_rule(rule)
    problem = the_error()
    assert where(problem) == ("game.yaml", 5) and said in problem.message


def test_a_share_is_written_as_the_hint_says():
    with_rule("{where: {type: Spell}, min: 50%}")
    with_rule(f"{{where: {{type: Spell}}, min: {the_error().hint.partition(' as ')[2]}}}")
    assert legal("2 Fireball;2 Scout", "1 Fireball;2 Scout") == [True, False]
