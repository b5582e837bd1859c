"""What the page is told, without a browser."""

import os
from pathlib import Path

import pytest
from PIL import Image

from kitgen.draw.layout.face_builder import FaceBuilder
from kitgen.preview.live import Live
from tests.preview.steps import edit, starter
from tests.support import game, numbered, run, write


def now(live):
    return live.state(0, 0)


def cards(source="game", **options):
    return now(Live(str(source), options))["sections"]["Cards"]


def paint(name, color):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Image.new("RGB", (600, 400), color).save(name)


def test_namesakes_are_told_apart():
    long = "word " * 999
    twins = [{"name": "Imp", "id": "a"}, {"name": "Imp", "id": "b", "text": long}, {"name": "Imp", "id": "c"}]
    state = now(Live(game(twins, "pieces: {imp: {kind: token, layout: token, with: {icon: water}}}"), {}))
    assert [problem["tiles"] for problem in state["problems"] if problem["level"] == "error"] == [["Cards//Imp/2"]]


def test_every_card_that_breaks_a_rule_is_marked_and_only_in_a_printed_deck():
    rules = "decks: [red.txt]\nformats: {plain: {rules: {banned: {max: 0, where: {type: Spell}}}}}"
    write("game/red.txt", "Imp\nZap\nHex")
    write("game/decks/other.txt", "Zap")
    pool = [{"name": "Imp", "type": "Unit"}, {"name": "Zap", "type": "Spell"}, {"name": "Hex", "type": "Spell"}]
    problems = now(Live(game(pool, rules), {}))["problems"]
    marked = {Path(problem["file"]).name: problem["tiles"] for problem in problems if problem["code"] == "deck-rule"}
    assert marked == {"red.txt": ["Cards/Red/Zap/1", "Cards/Red/Hex/1"], "other.txt": []}


def test_right_to_left_words_are_in_the_order_that_they_are_read():
    text = "קח 12 **קלפים** מהר"
    assert text.replace("*", "") in cards(game([{"name": "Imp", "text": text}]))[0]["words"].replace("\n", " ")


def test_art_outside_the_game_is_watched_where_it_may_be_read():
    paint("shared/imp.png", "red")
    live = Live(game([{"name": "Imp", "art": "../shared/imp"}]), {"allow_paths": ["shared"]})
    first = now(live)["sections"]["Cards"][0]["front"]
    paint("shared/imp.png", "blue")
    assert live.poll()
    assert now(live)["sections"]["Cards"][0]["front"] != first


def test_art_that_is_named_in_other_capitals_is_watched():
    paint("art/imp.png", "red")
    live = Live(str(write("cards.csv", "Name,Art\nImp,Art/Imp.png\n")), {})
    paint("art/imp.png", "blue")
    assert live.poll()


def test_an_edited_card_is_told_early_to_the_page_and_once_to_other_programs(monkeypatch):
    live, told = Live(starter(), {}), []
    announce, first = live.announce, now(live)
    monkeypatch.setattr(live, "announce", lambda news: (announce(news), told.append(now(live))))
    edit("game/cards.yaml", "top card", "top 2 cards")
    live.poll()
    assert [(state["generation"], state["tick"]) for state in told] == [(1, 2), (2, 3)]
    assert told[0]["sections"]["Cards"] == told[1]["sections"]["Cards"] != first["sections"]["Cards"]


def test_an_edited_card_is_shown_before_the_others_are_drawn(monkeypatch):
    live, drawn, told = Live(game(numbered(30, text="Draw.")), {}), [], []
    front, announce = FaceBuilder.printed_front, live.announce
    monkeypatch.setattr(FaceBuilder, "printed_front", lambda *given: drawn.append(given[1].name) or front(*given))
    monkeypatch.setattr(live, "announce", lambda news: (announce(news), told.append((list(drawn), news["sections"]))))
    game([*numbered(29, text="Draw."), {"name": "Card 30", "text": "Heal."}])
    live.poll()
    (drawn_first, early), (_, whole) = told
    assert drawn_first == ["Card 30"] and early["Cards"] == whole["Cards"]


def test_a_folder_of_cards_is_watched():
    for name in ("Imp", "Elf"):
        write(f"cards/{name}.yaml", f"name: {name}\ntext: Hello.")
    live = Live("cards", {})
    write("cards/Orc.yaml", "name: Orc\ntext: Hello.")
    assert live.poll()
    assert len(now(live)["sections"]["Cards"]) == 3


@pytest.mark.skipif(os.name == "nt", reason="Windows keeps no second time of change")
def test_a_save_that_keeps_the_size_and_the_time_is_seen():
    live, before = Live(game(), {}), Path("game/cards.yaml").stat()
    edit("game/cards.yaml", "Imp", "Elf")
    os.utime("game/cards.yaml", ns=(before.st_atime_ns, before.st_mtime_ns))
    assert live.poll()


def test_locks_drafts_and_builds_are_not_saves():
    live = Live(game(), {})
    for name in (".~lock.cards.ods#", "~$cards.xlsx", "lu1234.tmp", "cards.yaml~", ".cards.yaml.swp", "#cards.yaml#"):
        write(f"game/{name}", "x")
    run("build", "game", "-o", "game/output", "--only", "cards")
    assert not live.poll()


@pytest.mark.parametrize("half_saved", [Path.unlink, lambda path: path.write_bytes(b"")], ids=["removed", "emptied"])
def test_the_middle_of_a_save_is_not_shown(half_saved, monkeypatch):
    live = Live(game(), {})
    half_saved(Path("game/cards.yaml"))
    monkeypatch.setattr("kitgen.preview.live.sleep", lambda seconds: write("game/cards.yaml", [{"name": "Elf"}]))
    assert live.poll()
    assert now(live)["sections"]["Cards"][0]["name"] == "Elf"


def test_a_lone_rulebook_and_a_lone_files_log_of_plays():
    state = now(Live(str(write("rules.md", "# Rules\n\nDraw a card.")), {}))
    assert (state["pdfs"], "Cards" in state["sections"]) == (["rulebook", "booklet"], False)
    live = Live(str(write("cards.csv", "Name\nImp\n")), {})
    write("plays.csv", "Deck 1,Deck 2,Winner\nA,B,A\n")
    assert live.poll()


def test_a_bundled_game_never_takes_the_place_of_a_renamed_one():
    live = Live(game(folder="tetrad"), {})
    Path("tetrad/game.yaml").rename("tetrad/old.yaml")
    assert live.poll()
    assert (now(live)["title"], now(live)["pdfs"]) == ("Test", [])


def test_an_illegal_deck_does_not_make_its_cards_look_changed():
    run("build", starter(), "--only", "cards")
    run("printed", "game")
    edit("game/decks/wardens.txt", "2 Scout", "3 Scout")
    assert [(card["name"], card["change"]["kind"]) for card in cards() if card["change"]] == [("Scout", "more")]


@pytest.mark.parametrize(
    ("header", "languages"),
    [("Name,Text,Text (de),text_fr", ["de", "fr"]), ("Name (en),Text (en),Name (de),Text (de)", ["de", "en"])],
)
def test_the_languages_on_offer(header, languages):
    write("cards.csv", f"{header}\nImp,Hello you,Hallo du,Salut toi\n")
    assert now(Live("cards.csv", {}))["offer"]["languages"] == languages


def test_piles_and_pieces_from_a_table_show_what_changed_like_any_other():
    settings = """
        decks: [{name: Events, where: {type: Event}}, {name: Tools, where: {type: Tool}}]
        pieces: {tiles: {size: 40, rows: tiles.csv}, weather: {kind: die}}
    """
    game([{"name": "Flood", "type": "Event"}, {"name": "Rope", "type": "Tool"}], settings)
    write("game/tiles.csv", "Name,Text\nBog,Stop.\nFen,Go.")
    assert run("build", "game").exit_code == run("printed", "game").exit_code == 0
    write("game/tiles.csv", "Name,Text\nBog,Stop.\nFen,Run.")
    state = now(Live("game", {}))
    assert [(deck["name"], deck["summary"]) for deck in state["decks"]] == [
        ("Events", "A pile of 1 card."), ("Tools", "A pile of 1 card."),
    ]  # fmt: skip
    changed = [(tile["name"], bool(tile["change"])) for tile in state["sections"]["Tokens"]]
    assert changed == [("Bog", False), ("Fen", True), ("Weather", False)]


def test_a_deck_that_was_printed_alone_is_on_paper():
    write("cards.csv", "Name,Aura,Text\nImp,1,Fly.\nElf,2,Run.\nOrc,3,Hit.\n")
    write("cards.game.yaml", "cards: [{file: cards.csv, columns: {cost: Aura}}]")
    write("cards.decks/red.txt", "3 Imp\n2 Elf")
    assert run("build", "cards.csv", "--deck", "red").exit_code == run("printed", "cards.csv").exit_code == 0
    edit("cards.csv", "Imp,1", "Imp,4")
    state = now(Live("cards.csv", {}))
    imp, elf, orc = (tile["change"] for tile in state["sections"]["Cards"])
    assert (imp["kind"], imp["copies"], imp["guest"], elf, orc["kind"]) == ("changed", 3, "Red", None, "new")
    assert imp["edits"] == [{"name": "Imp", "field": "Aura", "old": "1", "new": "4"}]
    assert state["record"]["guests"] == ["Red"]
