"""Each row of a piece's table is a piece, and no card."""

from collections import Counter
from pathlib import Path

import pytest
import yaml

import kitgen
from tests.read.proposal.test_answers import SPELLS, answer, book
from tests.support import Pdf, built, game, problems, run, the_problem, where, write

TOKENS = [["Name", "Shape", "Size", "Qty"], ["Damage", "circle", 16, 3], ["First player", "hexagon", 30, 1]]


def tokens(source="game", **options):
    pdf = built(source, "tokens", **options)
    return Counter((piece["name"], round(piece["box"][2]), pdf.reads(piece)) for piece in pdf.fronts)


def counts(source):
    return Counter(piece["name"] for piece in built(source, "tokens").fronts)


def test_a_tab_of_tokens_is_proposed_and_saved_once():
    answer(book(Spells=SPELLS, Tokens=TOKENS, Old_tokens=TOKENS))
    saved = yaml.safe_load(Path("marsh.game.yaml").read_text())
    assert saved["pieces"] == {"tokens": {"kind": "token", "rows": {"file": "marsh.xlsx", "sheet": "Tokens"}}}
    assert saved["skip_sheets"] == ["Old tokens"]
    assert sorted((name, size, n) for (name, size, _), n in tokens("marsh.xlsx").items()) == [
        ("Damage", 16, 3), ("First player", 30, 1),
    ]  # fmt: skip
    assert [dict(card.fields).get("type") for card in kitgen.load("marsh.xlsx").cards] == [None, None]


def test_a_tab_that_is_added_or_renamed_later_is_asked_about():
    answer(book(Spells=SPELLS, Tokens=TOKENS))
    tiles = [["Name", "Effect", "Notes"], ["Bog", "Lose a move.", "SECRET too slow"]]
    assert answer(book(Spells=SPELLS, Tokens_v2=TOKENS, Tiles=tiles))
    assert counts("marsh.xlsx") == {"Damage": 3, "First player": 1, "Bog": 1}
    assert "Lose a move." in (text := built("marsh.xlsx", "tokens").text()) and "SECRET" not in text


def test_the_answer_follows_its_file_to_a_new_name_and_into_a_game():
    answer(book(Spells=SPELLS, Tokens=TOKENS))
    Path("marsh.xlsx").rename("fen.xlsx")
    Path("marsh.game.yaml").rename("fen.game.yaml")
    assert run("new", "game", "--cards", "fen.xlsx").exit_code == 0
    assert counts("fen.xlsx") == counts("game") == {"Damage": 3, "First player": 1}


def test_a_layout_sees_the_row_and_any_key_may_read_it():
    piece = '{kind: token, layout: tile, size: "{{ card.side }}", copies: "{{ card.copies * 2 }}", rows: t.csv}'
    game(settings=f"pieces: {{tiles: {piece}}}", layouts='tile: {text: "{{ card.name }}{{ card.points }}", pad: 3}')
    write("game/t.csv", "Name,Side,Points,Qty,Size\nBog,30,2,2,large\nFen,40,5,1,small\nCut,40,5,0,small")
    assert tokens() == {("Bog", 30, "Bog2"): 4, ("Fen", 40, "Fen5"): 2}


def test_one_table_may_hold_cards_and_pieces():
    write("game/game.yaml", "title: T\npieces: {tiles: {size: 30, rows: {file: cards.csv, where: {type: Tile}}}}")
    write("game/cards.csv", "Name,Type\nImp,Unit\nBog,Tile")
    assert ([card.name for card in kitgen.load("game").cards], counts("game")) == (["Imp"], {"Bog": 1})


def test_an_edition_prints_its_own_names():
    game([{"name": "Imp", "name (de)": "Wicht"}], "pieces: {t: {size: 30, rows: t.csv}}")
    write("game/t.csv", "Name,Name (de)\nBog,Moor")
    assert (tokens(), tokens(lang="de")) == ({("Bog", 30, "Bog"): 1}, {("Moor", 30, "Moor"): 1})


def test_an_update_has_only_the_rows_that_changed():
    game(settings="pieces: {t: {size: 40, rows: t.csv}, d: {kind: die}, w: {kind: dial}, s: {kind: standee}}")
    write("game/t.csv", "Name,Text,Qty\nBog,Stop.,2\nFen,Go.,2\nTor,Look.,1")
    kitgen.build("game", only="tokens")
    assert run("printed", "game").exit_code == 0
    write("game/t.csv", "Name,Text,Qty\nAsh,New.,1\nBog,Stop.,3\nFen,Run.,2\nTor,Look.,1")
    write("game/game.yaml", Path("game/game.yaml").read_text().replace("kind: die", "kind: die, faces: 2 to 7"))
    pdf = Pdf(kitgen.build("game", changed=True, only="tokens").folder / "tokens.pdf")
    assert Counter(piece["name"] for piece in pdf.fronts) == {"Ash": 1, "Bog": 1, "Fen": 2, "D": 1}


@pytest.mark.parametrize(
    ("table", "said"),
    [
        ("Name,Size\nBog,40\nFen,large", "is not a size"),
        ("Name,Shape\nBog,round\nFen,blob", "blob"),
        ("Name,Size,Text\nBog,40,Go.\nFen,40,Gain {nope}.", "{nope}"),
        ("Name,Qty\nBog,1\nFen,-1", "copies"),
    ],
)
def test_a_fault_in_a_row_is_pinned_on_that_row(table, said):
    game(settings="pieces: {t: {rows: t.csv}}")
    write("game/t.csv", table)
    problem = the_problem(only="tokens")
    assert (problem.level, where(problem)) == ("error", ("t.csv", 3)) and said in problem.message


@pytest.mark.parametrize("rows", ["nope.csv", "../t.csv", "{file: m.xlsx}", "{file: m.xlsx, sheet: Zzz}", "{sheet: A}"])
def test_a_table_that_cannot_be_found_is_an_error(rows):
    game(settings=f"pieces: {{t: {{rows: {rows}}}}}")
    write("t.csv", "Name\nBog")
    book("game/m.xlsx", Spells=SPELLS, Tokens=TOKENS)
    assert [(problem.level, where(problem)) for problem in problems(only="tokens")] == [("error", ("game.yaml", 2))]


def test_a_text_that_a_small_piece_cannot_show_is_an_error_at_its_cell():
    write("game/bits.csv", "Name,Effect\nBurn,Lose 1 life.")
    game(settings="pieces: {bits: {kind: token, size: 16, rows: {file: bits.csv}}}")
    problem = the_problem()
    assert (problem.level, problem.code, where(problem)) == ("error", "unprinted-text", ("bits.csv", 2))
    game(settings="pieces: {bits: {kind: token, size: 16, rows: {file: bits.csv, skip: [Effect]}}}")
    assert not problems()
