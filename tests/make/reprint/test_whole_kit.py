"""The update of pieces and documents, its reasons, the printer's choices, and what it says that it leaves out."""

from pathlib import Path

import pytest

import kitgen
from tests.draw.markdown.samples import png
from tests.preview.steps import edit, starter
from tests.support import Pdf, game, run, write

BOOKS = ["rulebook", "booklet"]


def print_it(*options):
    assert run("build", "game", *options).exit_code == 0
    assert run("printed", "game", *options[-2:] * ("--lang" in options)).exit_code == 0


def update(**options):
    return {file.path.stem: Pdf(file.path) for file in kitgen.build("game", changed=True, **options).files}


def test_the_life_track_a_token_and_a_rule():
    starter()
    print_it()
    edit("game/game.yaml", "hand: 4\n", "hand: 5\n")
    edit("game/game.yaml", "icon: water", "icon: fire")
    edit("game/rules.md", "## A turn", "## Your turn")
    pdfs = update()
    assert list(pdfs) == ["tokens", *BOOKS, "changes"]
    said = pdfs["changes"].text()
    assert "Replace 12 Damage tokens.pdf changed" in said
    assert "Replace 1 Rulebook rulebook.pdf changed: “Setting up”; new: “Your turn”; no longer here: “A turn”" in said
    run("printed", "game")
    edit("game/game.yaml", "copies: 12", "copies: 14")
    edit("game/game.yaml", "life: 15", "life: 20")
    pdfs = update()
    assert (len(pdfs["tokens"].fronts), len(pdfs["sheets"].fronts)) == (2, 2)
    assert "Add 2 Damage tokens.pdf more copies" in pdfs["changes"].text()


def test_the_version_the_paper_the_sleeves_and_where_lines_end_are_no_change():
    starter()
    write("game/reference.md", "Draw 1 card\nin {{ game.version }}.")
    edit("game/game.yaml", "title:", "version: 1\ntitle:")
    print_it()
    edit("game/game.yaml", "version: 1", "version: 2")
    edit("game/reference.md", "card\nin", "card in")
    assert update(paper="a5", sleeves="thick", ink_saver=True) == {}
    edit("game/reference.md", "Draw 1", "Draw 2")
    assert list(update()) == ["reference", "changes"]


@pytest.mark.parametrize(
    ("file", "old", "new", "parts"),
    [
        ("cards.yaml", "Bite", "Sting", ["cards", *BOOKS]),
        ("game.yaml", "life: 9", "life: 8", BOOKS),
        ("game.yaml", "icon: star", "icon: fire", ["tokens", *BOOKS]),
        ("game.yaml", "subtitle: One", "subtitle: Two", [*BOOKS, "box"]),
        ("layouts.yaml", "Table", "Floor", BOOKS),
        ("rules.md", "**Win**", "*Win*", BOOKS),
        ("a.txt", "2 Imp", "1 Imp", ["decklists", "box"]),
        ("map.png", None, None, BOOKS),
    ],
)
def test_a_document_follows_all_that_it_shows(file, old, new, parts):
    rules = '**Win** at {life}.\n\n![Map](map.png)\n\n{{ show_cards("Imp") }}\n\n{{ show_pieces("Coin") }}\n\n'
    settings = "subtitle: One\nvalues: {life: 9}\ndecks: [a.txt]\n"
    settings += "pieces: {coin: {kind: token, layout: token, with: {icon: star}}}"
    game([{"name": "Imp", "text": "Bite"}], settings, "plan: {text: Table}", rules=rules + '{{ diagram("plan") }}')
    write("game/a.txt", "2 Imp")
    write("game/map.png", png(300, 200))
    print_it()
    edit(f"game/{file}", old, new) if old else write(f"game/{file}", png(300, 210))
    assert list(update()) == [*parts, "changes"]


def test_only_takes_a_pieces_key_or_name():
    pieces = "{a: {kind: token, layout: token, name: Gold coin, copies: 2}, b: {kind: token, layout: token}}"
    game(settings=f"pieces: {pieces}")
    for name in ("a", "gold COIN"):
        [file] = kitgen.build("game", only=name).files
        assert [piece["name"] for piece in Pdf(file.path).fronts] == ["Gold coin"] * 2
    run("printed", "game")
    assert [piece["name"] for piece in update()["tokens"].fronts] == ["B"]
    result = run("build", "game", "--only", "Gold cion")
    assert (result.exit_code, 'did you mean "Gold coin"' in result.stderr) == (2, True)


def test_an_update_prints_as_the_last_print_did_unless_an_option_or_the_game_says_otherwise():
    game()
    print_it("--paper", "letter", "--backs", "duplex", "--flip", "short")
    print_it("--only", "box", "--paper", "a3")
    run("calibrate", "--paper", "a5", "--flip", "long")
    game([{"name": "Elf"}])
    assert "two-sided, flipped on the short edge" in run("build", "game", "--changed").stdout
    cards = Pdf("output/game/update/cards.pdf")
    assert (sorted(cards.size(1)), len(cards)) == ([215.9, 279.4], 2)
    assert sorted(update(paper="a4")["cards"].size(1)) == [210, 297]
    game([{"name": "Elf"}], "backs: fold")
    assert kitgen.build("game", changed=True).backs == "fold"


@pytest.mark.parametrize("options", ["--deck raiders", "--only tokens", "--where type=Unit"])
def test_what_waits_outside_the_choice_is_said(options):
    starter()
    print_it()
    edit("game/cards.yaml", "gain 1 life", "gain 2 life")
    result = run("build", "game", "--changed", *options.split())
    assert 'more is new or changed in the rest: 1 card in "Wardens"\n' in result.stderr
    assert "Nothing has changed" not in result.stdout and not list(Path("output/game/update").glob("*.pdf"))


def test_what_waits_in_another_edition_is_said():
    game([{"name": "Imp", "text": "Bite", "text (de)": "Biss"}])
    print_it()
    print_it("--lang", "de")
    assert "Nothing has changed" in run("build", "game", "--changed").stdout
    edit("game/cards.yaml", "Biss", "Stich")
    said = run("build", "game", "--changed").output
    assert 'changes wait in the edition "de": 1 card' in said and "Nothing has changed" not in said


def test_an_update_is_checked_like_a_build():
    starter()
    print_it("--only", "cards")
    for file in ("cards.yaml", "decks/raiders.txt"):
        edit(f"game/{file}", "Raid Captain", "Raid Chief")
    result = run("build", "game", "--changed")
    assert (result.exit_code, "rules.md" in result.stderr and "Raid Captain" in result.stderr) == (1, True)


@pytest.mark.parametrize(
    ("before", "after", "is_renamed"),
    [({}, {}, True), ({"id": "7"}, {"id": "7", "text": "Hop"}, True), ({}, {"text": "Hop"}, False)],
)
def test_a_rename_is_told_as_one(before, after, is_renamed):
    game([{"name": "Imp", "text": "Bite"} | before, {"name": "Owl"}])
    print_it("--only", "cards")
    game([{"name": "Elf", "text": "Bite"} | after, {"name": "Owl"}])
    said = update()["changes"].text()
    told = ("renamed to Elf" in said, "renamed from Imp" in said, "Elf name Imp Elf" in said, "no longer" not in said)
    assert told == (is_renamed,) * 4


def test_a_forced_update_gives_the_true_reason_and_so_does_the_one_after_it():
    starter()
    print_it("--only", "cards")
    edit("game/decks/wardens.txt", "2 Scout", "3 Scout")
    pdfs = update(force=True)
    assert [piece["name"] for piece in pdfs["cards"].fronts] == ["Scout"]
    assert "more copies" in pdfs["changes"].text() and "layout" not in pdfs["changes"].text()
    run("printed", "game")
    edit("game/game.yaml", "main: {exactly: 14,", "main: {min: 14,")
    edit("game/decks/raiders.txt", "3 Scout", "3 Scout\n1 Second Wind")
    said = update()["changes"].text()
    assert "printed with a red band" in said and "layout" not in said


def test_the_last_recording_can_be_undone():
    game()
    print_it()
    first = Path("game/printed.json").read_bytes()
    game([{"name": "Elf"}])
    print_it("--changed")
    run("printed", "game")
    print_it("--changed")
    assert "printed.json: 1 card" in run("printed", "game", "--undo").output
    assert Path("game/printed.json").read_bytes() == first
    assert run("printed", "game", "--undo").exit_code == 0
    result = run("printed", "game", "--undo")
    assert (result.exit_code, Path("game/printed.json").exists()) == (2, False)


def test_a_record_from_a_computer_whose_clock_is_ahead_takes_new_prints():
    game()
    print_it()
    record = Path("game/printed.json")
    record.write_text(record.read_text().replace('"made": ', '"made": 1'))
    game([{"name": "Elf"}])
    print_it("--changed")
    assert update() == {}


def test_a_guest_deck_is_compared_only_when_it_is_named_and_the_rulebook_is_the_whole_games():
    starter()
    write("tom.txt", Path("game/decks/raiders.txt").read_text("utf-8"))
    print_it()
    print_it("--deck", "tom.txt")
    assert update() == update(decks="tom.txt") == {}
    edit("game/cards.yaml", "top card", "top 2 cards")
    edit("game/rules.md", "## A turn", "## Your turn")
    pdfs = update(decks="tom.txt")
    assert len(pdfs["cards"].fronts) == 3 and "Wardens" in pdfs["rulebook"].text()
    run("printed", "game")
    pdfs = update()
    assert list(pdfs) == ["cards", "changes"] and "Tom" not in pdfs["changes"].text()


def test_the_list_of_what_to_swap_stays_when_there_is_nothing_more_to_print():
    game([{"name": "Imp"}, {"name": "Elf"}])
    print_it("--only", "cards")
    game()
    said = update()["changes"].text()
    assert "Pull 1 Elf" in said and "Add 0" not in said
    assert "what was taken out" in run("printed", "game").output
    assert "still in" in run("build", "game", "--changed").output
    assert Pdf("output/game/update/changes.pdf").text() == said
