"""Lists that look legal and are not, and other programs' exports, from the file to the verdict."""

import random

import pytest

import kitgen
from tests.support import built, game, problems, write

CARDS = [{"name": name, "type": "Spell"} for name in ("Fireball", "Scout", "Owl", "Time Warp")]
BANS = """
    formats:
      std:
        sections: {main: {min: 6, max: 9}}
        rules: {banned: {where: {name: [Time Warp]}, max: 0}}
"""
MARSH = [
    {"id": "MA_001", "name": "Reed Queen", "type": "Hero"},
    {"id": "MA_002", "name": "Mud Toad", "type": "Ally", "cost": 2},
    {"id": "MA_003", "name": "High Tide", "type": "Event", "cost": 1},
]
HERO = (
    "formats: {std: {sections: {hero: {max: 1, only: {type: Hero}}, main: {exactly: 4, only: {type: [Ally, Event]}}}}}"
)


def judged(text, cards=CARDS, settings=BANS):
    return kitgen.validate(game(cards, settings), write("a.txt", text)).decks[0]


def errors(verdict):
    return [(problem.code, problem.place.line) for problem in verdict.problems]


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("Companion\n1 Time Warp\n\nDeck\n3 Fireball\n3 Scout", [("unknown-section", 1), ("deck-rule", 2)]),
        ("3 Fireball\n3 Scout\nTotal: 9", [("wrong-total", 3)]),
        ("3 Fireball\n3 Scout\nOld Dragon (3)", [("unknown-card", 3)]),
        ("Ancient Dragon\nFireball\nFireball\nFireball\nScout\nScout\nScout", [("unknown-card", 1)]),
        ("3 Fireball\nSideboard\n3 Scout", [("unknown-section", 2)]),
        ("1 Fireball [9]\n3 Scout\n3 Owl", []),
        ("3 Fireball\n3 Scout\nMaybeboard\n1 Owl\nSpells (2)\n2 Time Warp", []),
    ],
)
def test_no_line_is_guessed_into_a_legal_deck(text, found):
    verdict = judged(text)
    assert (verdict.legal, errors(verdict)) == (not found, found)


def test_two_cards_of_one_name_are_an_error_that_asks_which():
    cards = [{"name": "Blaze", "cost": 1, "text": "Deal 1."}, {"name": "Blaze", "cost": 4, "text": "Deal 9."}]
    [problem] = judged("2 Blaze", cards, "").problems
    assert (problem.level, problem.code, "which" in problem.message) == ("error", "ambiguous-card", True)


@pytest.mark.parametrize("text", ["3 Owl\n3 Scout\nTotal: 9", "3 Owl\nSideboard\n3 Scout"])
def test_force_prints_the_cards_that_were_read(text):
    game(CARDS, BANS + "    decks: [a.txt]")
    write("game/a.txt", text)
    assert ["--force" in problem.hint for problem in problems()] == [True]
    assert built(force=True).text().count("Scout") == 3


def test_cockatrice_keeps_its_tokens_out_of_the_sideboard():
    sections = "formats: {std: {sections: {main: {}, sideboard: {}}}}"
    annotated = judged(
        "// My deck\n\n// 7 Maindeck\n// 4 Sorcery\n4 Fireball (M10) 146\n\n// 3 Creature\n3 Scout (M10) 14\n\n\n"
        "// 2 Sideboard\n// 2 Creature\nSB: 2 Owl (M10) 2\n\n\n"
        "// 2 Tokens\n// 1 Creature\n1 Goblin (TM10) 3\n\n// 1 Artifact\n1 Gold (TM10) 4\n",
        settings=sections,
    )
    assert annotated.sections == {"main": 7, "sideboard": 2} and annotated.strictly().legal
    assert ["2 lines under Tokens" in problem.message for problem in annotated.problems] == [True]
    assert errors(judged("4 Fireball\n3 Scout\n\n2 Owl\n\n1 Time Warp", settings=sections)) == [("unclear-line", 4)]


@pytest.mark.parametrize(
    "text",
    [
        "Ally (2; 1 small)\n2x Mud Toad      2 swim HOP     elder  Pond:1\n\nEvent (2)\n2x High Tide",
        "// NAME : Wet Deck\n// FORMAT : \n  2 [AAA] Mud Toad\n  2 [AAA] High Tide",
        '{"metadata":{"name":"Wet Deck"},"hero":{"id":"MA_001","count":1},'
        '"deck":[{"id":"MA_002","count":2},{"id":"MA_003","count":2}]}',
        "Name: Wet Deck\nHero: Reed Queen\nPacks: From First Box to Second Box\n\nDeck cards\n2x High Tide\n\n"
        "Allies\n2x Mud Toad\n\nBuilt with care at Deck Shed\nSee it online @ https://example.org/d/1",
    ],
)
def test_exports_of_other_programs_are_legal(text):
    verdict = judged(text, MARSH, HERO)
    assert (verdict.problems, verdict.sections["main"]) == ((), 4)


def test_a_deck_code_is_no_title():
    problem = judged(
        "### Wet Deck\n# Class: Marsh\n#\n# 2x (1) High Tide\n# 2x (2) Mud Toad\n#\nAAEBAQAAAgECAA==\n#", MARSH, HERO
    ).problems[0]
    assert (problem.place.line, "with #" in problem.hint) == (7, True)


def test_prose_is_refused_with_one_error():
    rng, words = random.Random(1), "draw discard unit deal damage gain life target enemy turn until".split()
    prose = "\n".join(" ".join(rng.choices(words, k=rng.randint(2, 9))) + "." for _ in range(2000))
    assert [problem.code for problem in judged(prose).problems] == ["limit"]
