"""Printing some cards, and blank ones. The print record forgets no other card."""

import json
import random
from collections import Counter
from pathlib import Path

import pytest

import kitgen
from tests.support import Pdf, built, game, run, the_problem, write

CARDS = [
    {"name": "Imp", "type": "Unit", "cost": 1, "copies": 2},
    {"name": "Ogre", "type": "Unit", "cost": 5},
    {"name": "Bolt", "type": "Spell", "cost": 1},
    {"name": "Well", "type": "Place", "cost": 2},
]


def names(result):
    return [piece["name"] for piece in Pdf(result.folder / "cards.pdf").fronts] if result.files else []


def on_paper():
    assert run("printed", "game").exit_code == 0
    found = Counter()
    for card in json.loads(Path("game/printed.json").read_text())["cards"]:
        found[card["name"], card["fields"].get("text", "")] += card["copies"]
    return found


@pytest.mark.parametrize(
    ("where", "picked"),
    [
        ("type=unit", ["Imp", "Imp", "Ogre"]),
        (["Type=Unit", "cost=2.."], ["Ogre"]),
        (["type=Spell", "Type=Place"], ["Bolt", "Well"]),
        ({"cost": [2, 5]}, ["Ogre", "Well"]),
        ([("name", "Bolt")], ["Bolt"]),
    ],
)
def test_where_prints_those_cards_alone_with_their_usual_marks(where, picked):
    marks = {piece["name"]: piece["revision"] for piece in built(game(CARDS)).fronts}
    result = kitgen.build("game", where=where)
    assert names(result) == picked and len(result.files) == 1
    assert all(marks[piece["name"]] == piece["revision"] for piece in Pdf(result.files[0].path).fronts)


def test_check_and_export_see_only_those_cards():
    game([*CARDS, {"name": "Tome", "type": "Book", "text": "word " * 900}])
    assert run("check", "game").exit_code == 1 and run("check", "game", "--where", "type=Unit").exit_code == 0
    assert run("export", "game", "--to", "png", "--dpi", 30, "--where", "type=Spell").exit_code == 0
    fronts = {path.stem for path in Path("output/game/png").rglob("*.png") if "back" not in str(path)}
    assert fronts == {"bolt"}


@pytest.mark.parametrize(
    ("arguments", "said"),
    [("--where type=Unti", 'did you mean "Unit"'), ("--where tpye=Unit", 'did you mean "type"'),
     ("--where Unit", "=VALUE"), ("--where type=Unit --only kit", "is for all"),
     ("--blanks -1", "out of range"), ("--blanks 1.5", "whole")],
)  # fmt: skip
def test_wrong_usage(arguments, said):
    result = run("build", game(CARDS), *arguments.split())
    assert result.exit_code == 2 and said in result.stderr and not Path("output").exists()


def test_no_match_is_an_error():
    assert "type=Spell and cost=5" in the_problem(game(CARDS), where={"type": "Spell", "cost": 5}).message


@pytest.mark.parametrize("changed", [False, True])
def test_a_part_print_leaves_the_other_cards_to_a_later_update(changed):
    built(game(CARDS))
    before = on_paper()
    game([card | {"text": "New."} for card in CARDS[:3]])
    assert names(kitgen.build("game", where="type=Unit", changed=changed, blanks=1)) == [
        "Imp",
        "Imp",
        "Ogre",
        "(blank)",
    ]
    expected = {("Imp", "New."): 2, ("Ogre", "New."): 1, ("Bolt", ""): 1, ("Well", ""): 1}
    assert on_paper() == on_paper() == expected != before
    result = kitgen.build("game", changed=True)
    assert names(result) == ["Bolt"] and "Pull 1 Well" in Pdf(result.folder / "changes.pdf").text()


def test_an_update_pulls_a_card_that_is_gone_only_if_it_matched():
    built(game(CARDS))
    on_paper()
    game(CARDS[:1])
    said = Pdf(kitgen.build("game", where="type=Unit", changed=True).folder / "changes.pdf").text()
    assert "Pull 1 Ogre" in said and "Bolt" not in said
    assert {name for name, _ in on_paper()} == {"Imp", "Bolt", "Well"}


def test_two_part_builds_may_be_recorded_later_and_one_deck_leaves_the_other():
    for deck in "ab":
        write(f"game/{deck}.txt", "1 Imp\n1 Bolt")
    game(CARDS, "decks: [a.txt, b.txt]")
    kitgen.build("game", "first", where="type=Spell")
    kitgen.build("game", "second", where="name=Imp", decks="a")
    for folder in ("first", "second"):
        run("printed", "game", "-o", folder)
    assert sorted(names(kitgen.build("game", changed=True))) == ["Imp", "Ogre", "Well"]


@pytest.mark.parametrize("seed", range(4))
def test_after_any_part_prints_the_record_holds_what_is_on_the_table(seed):
    rng = random.Random(seed)
    # Some share a name, so that only their fields tell them apart.
    cards = [{"name": f"Card {n % 4}", "type": "ABC"[n % 3], "text": f"Text {n}"} for n in range(6)]
    kitgen.build(game(cards), only="cards")
    table = {n: (card["name"], card["text"]) for n, card in enumerate(cards)}
    on_paper()
    for step in range(4):
        for n in rng.sample(range(6), 3):
            cards[n]["text"] = f"Text {n} {step}"
        kind = rng.choice("ABC")
        kitgen.build(game(cards), where={"type": kind}, changed=rng.random() < 0.5)
        table |= {n: (card["name"], card["text"]) for n, card in enumerate(cards) if card["type"] == kind}
        assert on_paper() == Counter(table.values())


@pytest.mark.parametrize("size", ["poker", "35x35", "120x70"])
def test_blanks_come_last_with_the_usual_back_and_no_words(size):
    pdf = built(game(CARDS[:2], layouts={"card": {"fill": "red"}}), blanks=2, backs="duplex", card_size=size)
    assert [piece["name"] for piece in pdf.fronts] == ["Imp", "Imp", "Ogre", "(blank)", "(blank)"]
    assert pdf.reads(pdf.fronts[-1]) == "" and pdf.fronts[-1]["box"][2:] == pdf.fronts[0]["box"][2:]
    assert len({pdf.reads(piece) for piece in pdf.pieces if piece["side"] == "back"}) == 1


def test_blanks_alone_where_nothing_has_changed_and_in_the_kits_inventory():
    result = kitgen.build(game(CARDS), blanks=3)
    assert "Blank cards 3" in Pdf(result.folder / "kit.pdf").text(1)
    before = on_paper()
    assert before.total() == 5
    assert names(kitgen.build("game", changed=True, blanks=2)) == ["(blank)"] * 2
    assert on_paper() == before
