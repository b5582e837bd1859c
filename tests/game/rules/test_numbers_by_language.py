"""A typed 1.500 or 1,500 is the number that it is in the game's language."""

import json

import openpyxl
import pytest

import kitgen
from tests.support import Pdf, run, write


def pool(value, language, rule="{sum: punkte, max: 2000}", kind="csv", more=""):
    cards = {
        "csv": f"Name;Punkte\nDrache;{value}\nOrk;500",
        "yaml": f"- name: Drache\n  punkte: {value}\n- {{name: Ork, punkte: 500}}",
        "json": f'[{{"name": "Drache", "punkte": {value}}}, {{"name": "Ork", "punkte": 500}}]',
    }
    write(f"game/cards.{kind}", cards[kind])
    settings = f"title: G\nformats: {{std: {{rules: {{it: {rule}}}}}}}\nodds: {{curve: punkte}}\n{more}\n"
    write("game/game.yaml", settings + f"language: {language}" * bool(language))


def is_legal(deck):
    [verdict] = kitgen.validate("game", write("d.txt", deck)).decks
    return verdict.legal


def curves():
    commands = (("stats", "game"), ("odds", "game", write("d.txt", "1 Drache\n1 Ork")))
    stats, odds = (json.loads(run(*command, "--json").stdout)["curve"] for command in commands)
    return [step["cost"] for step in stats], [step["value"] for step in odds]


@pytest.mark.parametrize("kind", ["csv", "yaml"])
@pytest.mark.parametrize(
    ("typed", "language", "value"),
    [("1.500", "de", 1500), ("1,500", "de", 1.5), ("1.500", "en", 1.5), ("1,500", "en", 1500), ("1,500", "", 1500),
     ("1.125 Gold", "pt-BR", 1125), ("1.500", "de-CH", 1.5), ("1.500 €", "", 1500), ("1.50", "de", 1.5)],
)  # fmt: skip
def test_rules_odds_and_stats_agree(typed, language, value, kind):
    pool(typed, language, f"{{sum: punkte, exactly: {4 * value}}}", kind)
    assert is_legal("4 Drache") and not is_legal("3 Drache")
    assert curves() == (sorted([value, 500]),) * 2


@pytest.mark.parametrize(
    "rule",
    ["{sum: punkte, max: 2.000}", '{sum: punkte, max: "{{ values.budget }}"}', "{where: {punkte: 1.500}, max: 1}",
     "{where: {punkte: {min: 1.000}}, max: 1}", "{where: {punkte: 1500}, max: 1}",
     '{sum: punkte, max: "{{ values.budget + size.main }}"}', '{must: "{{ card.punkte * size.main < 2000 }}"}'],
)  # fmt: skip
def test_the_rules_own_numbers_follow_the_language_too(rule):
    pool("1.500", "de", rule, more="values: {budget: 2.000}")
    assert is_legal("1 Drache") and not is_legal("4 Drache")


def test_where_follows_it_and_the_card_prints_as_typed():
    pool("1.500", "de")
    for where in ("1.000..2.000", "1500", "1.500"):
        cards = Pdf(kitgen.build("game", where={"punkte": where}).folder / "cards.pdf")
        assert [piece["name"] for piece in cards.fronts] == ["Drache"] and "1.500" in cards.text()


def test_an_edition_does_not_change_the_numbers():
    pool("1.500", "de", more="decks: [d.txt]")
    write("game/d.txt", "4 Drache")
    assert any("6000" in problem.message for problem in kitgen.check("game", lang="en").problems)


@pytest.mark.parametrize(
    ("typed", "rule", "file"),
    [("1.500", "{sum: punkte, max: 2000}", "cards.csv"), ("1.125", "{where: {punkte: {min: 9}}, max: 0}", "cards.csv"),
     ("1.500", "{where: {punkte: 1500}, max: 0}", "cards.csv"),
     ("1.500", '{must: "{{ card.punkte < 9 }}"}', "cards.csv"),
     ("1,500\nImp;2,5", "{sum: punkte, max: 2000}", "cards.csv"), ("7", "{sum: punkte, max: 2.000}", "game.yaml")],
)  # fmt: skip
def test_with_no_language_it_is_an_error_if_a_rule_computes_with_it(typed, rule, file):
    pool(typed, "", rule)
    [problem] = kitgen.validate("game").problems
    assert problem.level == "error" and problem.place.file.endswith(file) and "language: de" in problem.hint


def test_with_no_language_and_no_such_rule_the_curves_leave_it_out():
    pool("1.500", "", "{max: 9}")
    assert kitgen.check("game").problems == () and curves() == ([500], [500])
    assert 'such as "Drache" with "1.500"' in run("stats", "game").stderr


@pytest.mark.parametrize("language", ["", "de"])
def test_a_number_in_json_has_one_reading(language):
    pool("1.125", language, "{sum: punkte, exactly: 4.5}", "json")
    assert is_legal("4 Drache")


def test_so_has_a_number_in_a_workbook():
    write("game/game.yaml", "title: G\nformats: {std: {rules: {it: {sum: punkte, exactly: 4.5}}}}")
    book = openpyxl.Workbook()
    for row in (["Name", "Punkte"], ["Drache", 1.125], ["Ork", 500]):
        book.active.append(row)
    book.save("game/cards.xlsx")
    assert is_legal("4 Drache")
