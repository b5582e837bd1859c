import json

import pytest
from PIL import Image

import kitgen
from tests.support import Pdf, game, numbered, problems, run, where, write

POOL = """
    - {name: Pyra, type: Hero, class: Fire, ink: [Red, Blue], budget: 6}
    - {name: Drift, type: Hero, class: Air, ink: Blue}
    - {name: Imp, type: Unit, class: Fire, ink: Red, cost: 1, tags: [Small, Evil]}
    - {name: Elf, type: Unit, class: Air, ink: Green, cost: 3, tags: [Small]}
    - {name: Golem, type: Unit, class: Neutral, cost: 5}
    - {name: Rat, id: r1, type: Unit, class: Neutral, limit: 6}
    - {name: Rat, id: r2, type: Unit, class: Neutral, limit: 5}
    - {name: Dust, type: Spell, class: Neutral, limit: unlimited}
"""
SECTIONS = "sections: {hero: {max: 1, only: {type: Hero}}, main: {only: {type: [Unit, Spell]}}, side: {aka: [Bench]}}"


def with_rule(rule):
    return game(POOL, f"formats:\n  one:\n    {SECTIONS}\n    rules:\n      it: {rule}\n")


def judged(*lists, **options):
    files = [write(f"{n}.txt", "Main:\n" + text.replace(";", "\n")) for n, text in enumerate(lists)]
    result = kitgen.validate("game", files, **options)
    assert not result.problems
    return result.decks


HERO = "Hero:;Pyra;Main:;"


@pytest.mark.parametrize(
    ("rule", "legal", "illegal", "fix"),
    [
        ("{min: 3}", "3 Imp", "2 Imp", "add 1 card"),
        ("{max: 3}", "3 Imp", "5 Imp", "remove 2 cards"),
        ("{exactly: 2}", "Imp;Elf", "Imp", "add 1 card"),
        ("{in: main, min: 1, max: unlimited}", "900 Imp", "Side:;Imp", "add 1 card"),
        ("{in: side, max: 1}", "4 Imp;Bench:;Elf", "Side:;2 Elf", "remove 1"),
        ("{where: {name: [Imp]}, max: 0}", "Elf", "Elf;2 Imp", "remove 2 Imp"),
        ("{where: [{cost: 1}, {class: air}], max: 1}", "Imp;Golem", "Imp;Elf", "remove 1"),
        ("{where: {type: Unit, tags: Evil}, max: 1}", "Imp;3 Elf", "2 Imp", "remove 1"),
        ("{where: {cost: {min: 2, max: 4}}, max: 1}", "Imp;Elf;Golem;Dust", "2 Elf", "remove 1"),
        ('{where: {cost: ""}, max: 1}', "4 Imp;Dust", "2 Dust", "remove 1"),
        ("{except: {class: Neutral}, max: 1}", "Imp;9 Golem", "Imp;Elf", "remove 1 card"),
        ("{per: name, max: 4}", "4 Imp;4 Elf", "3 Imp;2 Imp;Imp", "remove 2 Imp"),
        ("{per: name, max: 2}", "r1;r2", "2 r1;r2", "remove 1 Rat"),
        ("{per: [type, class], max: 1}", "Imp;Golem;Dust", "Golem;r1", "remove 1"),
        ("{per: tags, max: 2}", "Imp;Elf;5 Golem", "Imp;2 Elf", "remove 1"),
        ("{where: {tags: Small}, per: name, exactly: 1}", "Imp;Elf", "Imp", "add 1 Elf"),
        ("{sum: cost, max: 6}", "Imp;Golem;9 Dust", "2 Imp;Golem", "such as 1 Imp"),
        ("{distinct: ink, max: 1}", "3 Imp;Golem", "3 Imp;Elf", "ink Green"),
        ("{only: {type: Unit}}", "Imp", "Imp;2 Dust", "remove 2 Dust"),
        ('{must: "{{ card.cost | default(0) < 5 }}"}', "Elf;Dust", "Golem", "remove 1 Golem"),
        ("{per: name, max: 2, own_limit: limit}", "5 r1;50 Dust", "6 r1", "remove 1 Rat"),
        ("{when: {name: Imp}, where: {name: Elf}, max: 0}", "Elf", "Imp;Elf", "remove 1 Elf"),
        ("{in: main, only: {class: [Neutral, {shares: hero}]}}", HERO + "Imp;Golem", HERO + "Elf", "remove 1 Elf"),
        ("{only: {ink: {within: hero}}}", HERO + "Imp;Golem", HERO + "Elf", "remove 1 Elf"),
        ("{only: {class: {shares: {type: Unit, cost: 1}}}}", "Imp", "Imp;Elf", "remove 1 Elf"),
        ('{sum: cost, max: "{{ hero.budget }}"}', HERO + "2 Elf", HERO + "2 Elf;Imp", "worth 1 cost"),
        ('{in: side, max: "{{ size.main // 2 }}"}', "4 Imp;Side:;2 Elf", "3 Imp;Side:;2 Elf", "remove 1"),
    ],
)
def test_each_key_passes_a_legal_deck_and_stops_an_illegal_one(rule, legal, illegal, fix):
    with_rule(rule)
    good, bad = judged(legal, illegal)
    assert (good.legal, good.findings) == (True, ())
    [finding] = bad.findings
    assert (bad.legal, finding.rule) == (False, "it")
    assert fix in finding.problem.hint


def test_a_message_has_the_rule_the_limit_the_find_the_lines_and_the_mend():
    with_rule("{per: name, max: 4}")
    write("a.txt", "3 Imp\nElf\n2 Imp\nImp\n")
    result = run("validate", "game", "a.txt")
    assert result.exit_code == 1
    assert result.stderr.replace("\\", "/").splitlines() == [
        'a.txt:1: error: the deck has 6 copies of "Imp", and may have at most 4 (rule "it")',
        "  a.txt:1: 3 Imp",
        "  a.txt:3: 2 Imp",
        "  a.txt:4: 1 Imp",
        "  game/game.yaml:6:7: The deck holds at most 4 copies of each card.",
        "  hint: remove 2 Imp",
    ]
    [deck] = json.loads(run("validate", "game", "a.txt", "--json").stdout)["decks"]
    assert (deck["file"], deck["format"], deck["legal"], deck["sections"]["main"]) == ("a.txt", "one", False, 7)
    assert {"level": "error", "rule": "it", "line": 1, "cards": ["Imp"]}.items() <= deck["problems"][0].items()


def test_a_warning_leaves_a_deck_legal_unless_strict_and_says_its_own_words():
    with_rule("{max: 1, level: warning, says: Keep it short.}")
    [deck] = judged("2 Imp")
    assert deck.legal
    assert "Keep it short." in str(deck.problems[0])
    assert not judged("2 Imp", strict=True)[0].legal


def test_an_own_limit_never_defeats_a_ban():
    game(POOL, "formats: {f: {rules: {c: {per: name, max: 1, own_limit: limit}, ban: {where: {name: Dust}, max: 0}}}}")
    assert [finding.rule for finding in judged("2 Dust")[0].findings] == ["ban"]


def test_a_missing_hero_is_one_error_and_other_rules_are_still_judged():
    rules = "rules: {class: {only: {class: {shares: hero}}}, copies: {per: name, max: 2}}"
    game(POOL, f"formats:\n  f:\n    {SECTIONS.replace('max: 1', 'exactly: 1')}\n    {rules}")
    found = {(f.rule, f.problem.level, "unchecked" in f.problem.message) for f in judged("3 Imp;Elf")[0].findings}
    assert found == {("hero", "error", False), ("class", "warning", True), ("copies", "error", False)}


def test_a_blank_field_in_a_bound_is_an_error_unless_it_has_a_default():
    with_rule('{sum: cost, max: "{{ hero.budget }}"}')
    assert not judged("Hero:;Drift;Main:;Imp")[0].legal
    with_rule("""{sum: cost, max: "{{ hero.budget | default('unlimited') }}"}""")
    assert judged("Hero:;Drift;Main:;90 Golem")[0].legal


def test_a_format_extends_another_and_replaces_by_name():
    base = "a: {rules: {size: {min: 2}, copies: {per: name, max: 1}}}"
    game(POOL, f"formats:\n  {base}\n  b: {{extends: a, rules: {{copies: {{per: name, max: 2}}}}}}")
    assert [deck.legal for deck in judged("2 Imp", "Imp", "3 Imp", format="b")] == [True, False, False]
    assert [deck.legal for deck in judged("2 Imp", "Format: b;2 Imp")] == [False, True]


def test_equal_decks_are_required_of_a_match_and_of_a_build():
    game(POOL, "formats: {f: {same_size: true}}\ndecks: [a.txt, b.txt]")
    write("game/a.txt", "Imp")
    write("game/b.txt", "2 Elf")
    assert all(deck.legal for deck in (*judged("Imp", "2 Elf"), *judged("2 Imp", "2 Elf", match=True)))
    assert judged("Imp", "2 Elf", match=True)[1].findings[0].rule == "same_size"
    assert "same_size" in problems()[0].message


def test_a_pool_rule_names_the_card_and_its_line():
    rule = "\"{{ not card.actions | rejectattr('kind', 'eq', 'Pass') | rejectattr('cost', 'defined') | list }}\""
    cards = "- {name: A, actions: [{kind: Pass}, {kind: Act, cost: 0}]}\n- {name: B, actions: [{kind: Act}]}\n- name: C"
    game(cards, f"pool:\n  costs:\n    must: {rule}")
    [problem] = problems()
    assert (problem.card, where(problem)) == ("B", ("cards.yaml", 2))


@pytest.mark.parametrize(
    ("rule", "level", "said"),
    [
        ("{maks: 3}", "error", '"max"'),
        ("{where: {tpye: Unit}, max: 1}", "error", '"type"'),
        ("{where: {type: Unti}, max: 1}", "error", '"Unit"'),
        ("{in: mian, max: 1}", "error", '"main"'),
        ("{only: {class: {shares: heor}}}", "error", '"hero"'),
        ("{min: 5, max: 2}", "error", "no deck can reach"),
        ("{per: name}", "error", "sets no limit"),
        ("{where: {type: Unit}}", "error", "demands nothing"),
        ("{sum: cost, distinct: ink, max: 1}", "error", "both sum and distinct"),
        ("{max: lots}", "error", "not a limit"),
        ('{max: "{{ hero.budgte }}"}', "error", '"budget"'),
        ('{max: "{{ size.mian }}"}', "error", '"main"'),
        ('{must: "{{ card.cost > }}"}', "error", "cannot be read"),
    ],
)
def test_a_mistake_in_the_rules_is_caught_on_loading_with_its_line(rule, level, said):
    with_rule(rule)
    [problem] = problems(only="cards")
    assert (problem.level, where(problem)) == (level, ("game.yaml", 6))
    assert said in str(problem)


def test_a_warning_is_worded_as_advice():
    with_rule("{only: {type: Hero}, max: 1, level: warning}")
    refused, too_many = (problem for problem in judged("20 Imp")[0].problems)
    assert refused.message.startswith('the deck should not hold "Imp"')
    assert "should have at most 1" in too_many.message
    assert refused.hint == "this is only advice; to follow it, remove 20 Imp"


def test_a_list_for_another_format_gets_a_summary_and_that_formats_name():
    whole = "whole: {rules: {each: {per: name, exactly: 1}}}"
    game(
        numbered(60),
        f"formats:\n  {whole}\n  team: {{sections: {{main: {{}}, bench: {{max: 1}}}}, rules: {{n: {{max: 4}}}}}}",
    )
    write("game/decks/a.txt", "Card 1\nCard 2\nBench:\nCard 3")
    write("b.txt", "9 Card 1")
    for command in (["validate", "game", "a"], ["check", "game"]):
        said = run(*command).stderr
        assert len(said.splitlines()) <= 4
        assert "56 more like it" in said
        assert 'legal in team: start the list with the line "Format: team"' in said
    [deck] = kitgen.validate("game", "a").decks
    assert (deck.legal, deck.to_json()["legal_in"], len(deck.problems)) == (False, ["team"], 57)
    assert run("validate", "game", "a", "--format", "team").exit_code == 0
    assert "to see all 60 problems, run kitgen validate with --format whole" in run("validate", "game", "b.txt").stderr
    assert run("validate", "game", "b.txt", "--format", "whole").stderr.count("error:") == 60


def test_a_loaded_game_still_works_from_another_folder(monkeypatch):
    game(POOL, "decks: [decks/red.txt]", "card: {image: art.png}", rules="# Rules")
    Image.new("RGB", (900, 1200), "red").save("game/art.png")
    write("game/decks/red.txt", "2 Imp")
    write("game/decks/blue.txt", "1 Elf")
    loaded = kitgen.load("game")
    monkeypatch.chdir(write("elsewhere/note.txt", "").parent)
    assert [deck.sections for deck in kitgen.validate(loaded, ["red", "blue"]).decks] == [{"main": 2}, {"main": 1}]
    assert len(kitgen.validate(loaded, format="open").decks) == 2
    assert kitgen.check(loaded, decks=["blue"]).ok
    assert "Rules" in Pdf(kitgen.build(loaded).folder / "rulebook.pdf").text()


@pytest.mark.parametrize("limits", [(2, 5, 6), (5, 2, 6), ("unlimited", 5, 2), (2, "-", "unlimited")])
def test_the_lowest_own_limit_among_a_cards_printings_counts(limits):
    rats = [{"name": "Rat", "id": f"r{n}", "limit": limit} for n, limit in enumerate(limits)]
    game(rats, "formats: {one: {rules: {copies: {per: name, max: 4, own_limit: limit}}}}")
    assert [verdict.legal for verdict in judged("2 r2", "3 r2", "r0;r1;r2")] == [True, False, False]
