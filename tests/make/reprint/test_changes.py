import json
from collections import Counter
from pathlib import Path

import pytest

import kitgen
from tests.support import Pdf, built, game, numbered, run, snapshot, write


def print_it(source="game", *options):
    assert run("build", source, "--only", "cards", *options).exit_code == 0
    assert run("printed", source).exit_code == 0


def update(source="game", **options):
    files = {file.path.name: file.path for file in kitgen.build(source, changed=True, **options).files}
    return Counter(piece["name"] for piece in Pdf(files["cards.pdf"]).fronts) if "cards.pdf" in files else {}


@pytest.fixture
def cards():
    cards = [card | {"type": "abc"[n % 3]} for n, card in enumerate(numbered(60, text="Draw 1.", copies=2))]
    print_it(game(cards))
    return cards


def test_the_update_has_exactly_the_changed_new_and_extra_copies(cards):
    kit = snapshot("output/game")
    cards[4]["text"] = "Draw 2."
    cards[9]["copies"] = 5
    game([{"name": "Fresh", "type": "new"}, *cards])
    assert update() == {"Card 5": 2, "Card 10": 3, "Fresh": 1}
    said = Pdf("output/game/update/changes.pdf").text()
    for part in ("Pull 2 Card 5", "Add 2 Card 5", "Add 3 Card 10", "Add 1 Fresh", "Card 5 text Draw 1. Draw 2."):
        assert part in said
    assert snapshot("output/game").items() >= kit.items()


def test_reordering_changes_nothing_and_it_says_so(cards):
    game([dict(reversed(card.items())) for card in reversed(cards)])
    result = run("build", "game", "--changed")
    assert (result.exit_code, "Nothing has changed" in result.stdout) == (0, True)


def test_recording_an_update_adds_it_and_clears_the_way_for_the_next(cards):
    game([*cards, {"name": "Fresh"}])
    assert update() == update() == {"Fresh": 1}
    run("printed", "game")
    assert update() == {}
    assert list(snapshot("output/game/update")) == ["changes.pdf"]
    assert sum(card["copies"] for card in json.loads(Path("game/printed.json").read_text())["cards"]) == 121


def test_a_removed_card_needs_no_printing_only_pulling(cards):
    game(cards[1:])
    assert update() == {}
    assert "Pull 2 Card 1" in Pdf("output/game/update/changes.pdf").text()


def test_printed_records_the_build_and_not_later_edits():
    kitgen.build(game([{"name": "Imp", "text": "old"}]))
    game([{"name": "Imp", "text": "new"}])
    run("printed", "game")
    assert update() == {"Imp": 1}


def test_decks_are_updated_each_by_itself_and_one_can_be_recorded_alone():
    game(numbered(2), "decks: [red.txt, blue.txt]")
    write("game/red.txt", "2 Card 1")
    write("game/blue.txt", "2 Card 2")
    print_it()
    write("game/red.txt", "1 Card 1\n1 Card 2")
    write("game/blue.txt", "3 Card 2")
    print_it("game", "--deck", "game/blue.txt")
    assert update() == {"Card 2": 1}
    assert "Red Done" in Pdf("output/game/update/changes.pdf").text()


def test_a_lone_spreadsheet_keeps_its_record_beside_it():
    print_it(write("my/cards.csv", "name,cost\nImp,1\nOrc,2\n"))
    write("my/cards.csv", "name,cost\nOrc,3\nImp,1\n")
    assert Path("my/cards.printed.json").exists()
    assert update("my/cards.csv") == {"Orc": 1}


def test_a_changed_back_is_reprinted_only_with_backs():
    print_it(game(layouts="back: {fill: red}"), "--backs", "duplex")
    game(layouts="back: {fill: blue}")
    said = run("build", "game", "--changed", "--backs", "none").output
    assert "the backs of 1 card have changed" in said and "Nothing has changed" not in said
    assert update() == {"Imp": 1}
    assert "old back" in Pdf("output/game/update/changes.pdf").text()


def as_release_1_0_recorded(source="game"):
    """Its marks were others, and it had neither `content` nor `types`."""
    print_it(source)
    cards = json.loads(Path(source, "printed.json").read_text())["cards"]
    fields = {card.name: card.fields for card in kitgen.load(source).cards}
    own = ({"revision": "0123456789abcdef", "fields": fields[card["name"]]} for card in cards)
    old = [{key: card[key] for key in card if key not in ("content", "made")} | next(own) for card in cards]
    write(f"{source}/printed.json", {"version": 1, "cards": old})


def test_an_old_record_is_compared_by_the_fields_that_are_printed():
    layout = "card: {column: [{text: '{{ card.name }}'}, {for: {a: '{{ card.acts }}'}, text: '{{ a.do }}{{ a.x }}'}]}"
    cards = numbered(3, note="a", acts=[{"do": "Hop"}, {"do": "Run", "x": 1}])
    as_release_1_0_recorded(game(cards, layouts=layout))
    cards[0]["note"], cards[1]["acts"] = "b", [{"do": "Sit", "x": 2}]
    game(cards, layouts=layout)
    assert update() == {"Card 2": 1}
    assert "Pull 1 Card 2 0123 changed" in Pdf("output/game/update/changes.pdf").text()


def test_an_old_record_says_once_what_it_cannot_tell_and_its_marks_last_as_long_as_their_paper():
    as_release_1_0_recorded(game(numbered(3, type="Old")))
    game([*numbered(1, type="Old", copies=2), {"name": "Card 2", "type": "New"}, {"name": "Card 3", "type": "Old"}])
    assert run("build", "game", "--changed").stderr.count("kitgen 1.0 made this print record") == 1
    assert update() == {"Card 1": 1, "Card 2": 1}
    new_mark = Pdf("output/game/update/cards.pdf").fronts[0]["revision"]
    run("printed", "game")
    game(numbered(3, type="Old"), layouts="card: {text: '{{ card.name }}'}")
    assert "1.0" not in run("build", "game", "--changed").stderr
    said = Pdf("output/game/update/changes.pdf").text()
    assert all(f"Pull 1 Card {step}" in said for step in ("1 0123", f"1 {new_mark}", "3 0123"))


@pytest.mark.parametrize("recorded", [False, True])
def test_a_new_type_changes_no_other_cards_colour_or_mark(recorded):
    def looks(types):
        pdf = built(game([{"name": kind, "type": kind, "id": f"{kind}{n}"} for kind in types for n in range(2)]))
        return {
            p["name"]: (p["revision"], pdf.color_at(p["page"], p["box"][0] + 40, p["box"][1] + 2)) for p in pdf.pieces
        }

    eight = ["Unit", "Spell", "Item", "Land", "Hero", "Trap", "Event", "Quest"]
    before = looks(eight)
    if recorded:
        run("printed", "game")
    for ninth in ("Ally", "Aura", "Boss", "Curse"):
        assert looks([ninth, *reversed(eight)] if recorded else [*eight, ninth]).items() > before.items()


@pytest.mark.parametrize(("record", "said"), [('{"version": 3}', "newer"), ("[", "damaged"), (None, "kitgen printed")])
def test_a_record_that_cannot_be_used_is_explained(record, said):
    game()
    if record:
        write("game/printed.json", record)
    result = run("build", "game", "--changed")
    assert (result.exit_code, said in result.stderr) == (1 if record else 2, True)


def test_a_bundled_game_points_to_new():
    assert "--from etraclor" in run("printed", "etraclor").stderr


def test_a_copy_in_no_deck_moves_into_one_without_reprinting():
    write("game/red.txt", "1 Card 1")
    print_it(game(numbered(2, copies=3), "decks: [red.txt]"))
    write("game/red.txt", "1 Card 1\n2 Card 2")
    assert update() == {}
    assert "Move in 2 Card 2" in Pdf("output/game/update/changes.pdf").text()


@pytest.mark.parametrize("part", ["rulebook", "booklet", "reference", "sheets", "tokens", "decklists"])
def test_a_part_that_the_game_has_nothing_for_is_an_error(part):
    result = run("build", game(), "--only", "cards", "--only", part)
    assert (result.exit_code, f"error: the game has nothing for {part}.pdf" in result.stderr) == (1, True)
    assert not Path("output").exists()
