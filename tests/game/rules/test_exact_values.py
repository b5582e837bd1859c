"""Rules compare values exactly, and read a number however it is shown."""

import openpyxl
import pytest

import kitgen
from kitgen.read.source.compare import HeldValues, amount
from kitgen.read.source.values import ShownNumber
from tests.support import built, game, run, write

POOL = [
    {"name": "Ace", "grade": "A", "points": "1,500", "price": "$2.50", "power": "3", "type": "Unit"},
    {"name": "Near", "grade": "A-", "points": "900", "price": "$10.00", "power": "X", "type": "Spell"},
    {"name": "Death’s Door", "grade": "B-", "points": "2 pts", "tags": ["Sci-Fi"]},
    {"name": "Morale -1", "tags": ["Sci Fi"]},
    {"name": "Morale 1"},
]


def judge(rule, deck):
    """Whether the deck is legal, and the codes of the game's own warnings."""
    game(POOL, f"formats:\n  one:\n    rules:\n      it: {rule}\n")
    result = kitgen.validate("game", write("a.txt", deck.replace(";", "\n")))
    return result.decks[0].legal, [problem.code for problem in result.problems]


@pytest.mark.parametrize(
    ("rule", "legal", "illegal", "warnings"),
    [
        ("{only: {grade: a}}", "Ace", "Near", []),
        ("{only: {grade: [A, B]}, expect: B}", "Ace", "Death's Door", []),
        ("{distinct: grade, max: 1}", "2 Ace", "Ace;Near", []),
        ("{per: name, max: 4}", "3 Morale -1;3 Morale 1", "5 Morale -1", []),
        ("{where: {name: Morale 1}, max: 0}", "Morale -1", "Morale 1", []),
        ("{where: {name: Death's Door}, max: 0}", "Ace", "Deaths Door", []),
        ("{where: {tags: Sci-Fi}, max: 0, expect: Sci Fi}", "Morale -1", "Death’s Door", []),
        ("{where: {points: {min: 1000}}, max: 0}", "Near", "Ace", []),
        ('{where: {points: {min: "1,000"}}, max: 0}', "Near", "Ace", []),
        ("{where: {points: 1500}, max: 0}", "Near", "Ace", []),
        ("{sum: points, max: 1502}", "Ace;Death’s Door", "Ace;2 Death’s Door", []),
        ("{sum: price, max: $12.50}", "Ace;Near", "2 Ace;Near", []),
        ('{must: "{{ card.points < 1000 }}"}', "Near", "Ace", []),
        ("{only: {power: {max: 3}}, expect: X}", "Ace", "Near", []),
        ("{only: {power: [X, {min: 4}]}}", "Near", "Ace", []),
        ("{where: {type: Unit, power: {min: 3}}, max: 0}", "Near", "Ace", []),
    ],
)
def test_signs_count_and_numbers_are_read_as_shown(rule, legal, illegal, warnings):
    assert judge(rule, legal) == (True, warnings)
    assert judge(rule, illegal) == (False, warnings)


@pytest.mark.parametrize(
    ("text", "number"),
    [("1.500 €", 1500), ("$1.500", 1500), ("$0.125", 0.125), ("2 Mio.", None), ("$2m", None), ("2 miles", 2)],
)
def test_money_and_scales(text, number):
    assert amount(text) == number


def test_a_sum_that_cannot_read_a_value_names_the_card():
    game(POOL, "formats: {one: {rules: {it: {sum: power, max: 3}}}}")
    [problem] = kitgen.validate("game").problems
    assert (problem.level, problem.card) == ("error", "Near")


def test_a_cell_counts_by_its_number_and_matches_as_it_shows_too():
    rounded = ShownNumber("3", 2.6)
    assert amount(rounded) == 2.6
    assert HeldValues([rounded]).same_as("3") == HeldValues([rounded]).same_as("2.6") == ["3"]


@pytest.mark.parametrize(
    ("value", "rule"),
    [(5, "{sum: v, max: 1}"), (0, "{where: {v: {max: 0}}, max: 0}"), (0, "{where: {v: 0}, max: 0}"),
     (0, "{per: name, max: 4, own_limit: v}")],
)  # fmt: skip
def test_a_number_that_its_cell_hides_still_counts(value, rule):
    write("game/game.yaml", f"title: T\ncards: cards.xlsx\nformats: {{one: {{rules: {{it: {rule}}}}}}}")
    book = openpyxl.Workbook()
    for row in (["name", "type", "v"], ["Ace", "Unit", value], ["Imp", "Unit", 1]):
        book.active.append(row)
    book.active["C2"].number_format = ";;;"
    book.save("game/cards.xlsx")
    result = kitgen.validate("game", [write("a.txt", "Ace"), write("b.txt", "Imp")])
    assert ([verdict.legal for verdict in result.decks], list(result.problems)) == ([False, True], [])


def test_odds_read_numbers_and_signs_as_rules_do():
    game(POOL)
    write("a.txt", "Ace\n3 Near")
    for where in ("points=1000..", "grade=A", "price=..$5"):
        assert run("odds", "game", "a.txt", "--draw", 1, "--where", where).stdout.startswith("25.0%")


def test_a_document_picks_cards_as_rules_do():
    picks = ("grade='a'", "points=1500", 'name="death\'s door"')
    game(POOL, rules="; ".join(f"{{{{ cards | where({pick}) | join('+', 'name') }}}}" for pick in picks) + ".")
    assert "Ace; Ace; Death’s Door." in built(part="rulebook").text()
    game(POOL, rules="{{ cards | where(name='Deaths Door') | length }}")
    assert [(p.level, p.hint) for p in kitgen.check("game").problems] == [("error", 'did you mean "Death’s Door"?')]
