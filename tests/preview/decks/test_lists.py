import random
from collections import Counter
from pathlib import Path

import pytest

import kitgen
from kitgen import limits
from kitgen.diagnostics import KitgenError
from tests.fuzz import mutated
from tests.preview.decks.builder import CARDS, LEADER, Builder, read
from tests.support import game, snapshot, write

RED = "# Mine\r\nName: Red\r\n\r\nHero:\r\nPyra\r\n\r\nMain:\r\nImp x2   # cheap\r\n1 Mule\r\nTotal: 4\r\n"


def held(verdict):
    return {(card["key"], card["section"]): card["copies"] for card in verdict["cards"]}


def with_red(settings="", text=RED, file="red.txt"):
    write(f"game/decks/{file}", text.encode())
    return Builder(settings=LEADER + settings).open(f"decks/{file}")


def test_clicked_cards_go_where_they_belong_and_a_leader_narrows_the_rest():
    builder = Builder(settings=LEADER)
    assert builder.click("Imp", "Nixie")["barred"] == [0, 2, 5]
    verdict = builder.click("Pyra", "Imp", ("Mule", 1, "sideboard"), "Zap")
    assert verdict["text"] == "Hero:\n1 Pyra\n\nMain:\n2 Imp\n1 Zap\n\nSideboard:\n1 Mule\n"
    assert (verdict["legal"], verdict["barred"]) == (True, [1, 3])
    assert [card["key"] for card in builder.click(("Zap", -1), "Eel")["cards"] if card["wrong"]] == ["Eel"]


def test_a_changed_list_keeps_its_other_lines():
    builder = with_red()
    builder.click(("Imp", -1), "Zap")
    assert builder.save() == "decks/red.txt"
    assert read("game/decks/red.txt") == RED.replace("x2", "x1").replace("Mule\r\n", "Mule\r\n1 Zap\r\n")
    assert "# Imp:   # cheap\n" in builder.click(("Imp", -1))["text"]


@pytest.mark.parametrize(
    "text",
    ["", RED, "Pyra\n2 Imp\n\n1 Mule\n", "Burn\n\nUnits (2)\n- Imp\nImp\n", "1 Imp\nSB: 1 Mule\n", "2 Imp\n3 Nobody\n",
     '{"main": {"Imp": 2}}', "name,count\nImp,2\n", "2 Imp\n\nMaybeboard:\n1 Zap\n"],
)  # fmt: skip
def test_any_clicks_change_just_the_clicked_counts(text):
    builder, rng = Builder(settings=LEADER), random.Random(1)
    builder.draft = {"text": text}
    first = builder.click()
    wanted = Counter(held(first))
    for _ in range(40):
        card, section, by = rng.choice(CARDS[2:])["name"], rng.choice(("main", "sideboard")), rng.choice((1, -1, -1))
        wanted = +Counter({**wanted, (card, section): wanted[card, section] + by})
        verdict = builder.click((card, by, section))
        assert (held(verdict), verdict["failed"]) == (wanted, [])
        assert ("Nobody" in text) == any(problem["code"] == "unknown-card" for problem in verdict["problems"])


def test_cards_with_one_name_come_back_as_they_were_clicked():
    cards = [{"name": "Blaze", "color": color, "cost": cost} for color, cost in (("red", 1), ("blue", 1), ("blue", 2))]
    cards += [{"name": "Twin", "id": code, "cost": 1} for code in ("T-1", "T-2")] + [{"name": "2 Wishes"}]
    builder = Builder(cards=cards)
    keys = [card["key"] for card in builder.ask("GET", "/decks/cards")["cards"]]
    builder.click(*((key, copies) for copies, key in enumerate(keys, 1)))
    builder.save(name="Twins")
    loaded = kitgen.load("game")
    assert [loaded.other_decks[0].counts()[card] for card in loaded.cards] == [1, 2, 3, 4, 5, 6]


@pytest.mark.parametrize(
    ("name", "file"),
    [("Red Rush", "red-rush"), ("../../x", "x"), ("CON", "con-deck"), ('a: "b" #c?', "a-b-c"), ("2024", "2024"),
     ("[new]", "new"), ("Readme", "deck-readme"), ("火 <b>", "火-b"), ("***", "deck"), ("RED!", "red-2"),
     ("1 Imp", "1-imp")],
)  # fmt: skip
def test_a_name_stays_text_and_makes_a_safe_new_file(name, file):
    builder = with_red()
    builder.draft = {}
    builder.click("Pyra", ("Imp", 3))
    assert builder.save(name=name, printed=True) == f"decks/{file}.txt"
    [deck] = kitgen.load("game").decks
    assert (deck.name, deck.counts().total(), read("game/decks/red.txt")) == (name, 4, RED)


def test_the_page_tells_what_printing_a_deck_does_to_the_kit():
    write("marsh.yaml", CARDS)
    builder = Builder("marsh.yaml")
    kit = builder.click("Imp", ("Zap", 4))["kit"]
    assert kit == {"without": 7, "with": 9, "fewer": [{"name": "Imp", "was": 3, "now": 1}], "all_fewer": 1}
    assert builder.save(name="Burn", printed=True) == "marsh.decks/burn.txt"
    assert read("marsh.decks/burn.txt") == "Name: Burn\n\n1 Imp\n4 Zap\n"
    assert read("marsh.game.yaml").endswith("decks: [marsh.decks/burn.txt]\n")
    assert sum(batch.copies for batch in builder.live.latest.plan.batches) == 9
    builder.save(printed=False)
    assert "decks" not in read("marsh.game.yaml")


def test_a_printed_decks_own_name_and_looks_are_kept_or_asked_about():
    builder = with_red("decks:\n  - {file: red, name: Embers, color: red}  # first\n")
    builder.save(name="Ashes")
    assert read("game/game.yaml").endswith("  - {file: red, name: Ashes, color: red}  # first\n")
    assert (builder.save(printed=False), read("game/decks/red.txt")) == ("looks", RED)


@pytest.mark.parametrize(
    ("file", "text"),
    [("red.json", '{"hero": {"Pyra": 1}, "main": {"Imp": 3}}'), ("red.txt", "1 Pyra (AB1) 7\n3 Imp (AB1) 12\n"),
     ("red.txt", "1\tPyra\n3\tImp\n"), ("red.dec", "1 Pyra\n3 Imp\n")],
)  # fmt: skip
def test_another_programs_list_is_never_written(file, text):
    builder = with_red(text=text, file=file)
    assert builder.save(printed=True) == f"decks/{file}"
    builder.click(("Imp", -1), "Zap")
    assert builder.save() == "foreign"
    assert builder.save({"foreign": "new"}) == "decks/red-2.txt"
    [deck] = kitgen.load("game").decks
    assert (read(f"game/decks/{file}"), [card.name for card in deck.counts()]) == (text, ["Pyra", "Imp", "Zap"])


def test_a_list_that_changed_on_the_disk_is_asked_about():
    builder = with_red()
    builder.click(("Mule", -1), "Zap")
    write("game/decks/red.txt", theirs := b"Pyra\n3 Mule\n")
    assert builder.save() == "changed"
    assert builder.save({"changed": "both"}) == "decks/red-2.txt"
    assert Path("game/decks/red.txt").read_bytes() == theirs


def test_an_unfinished_deck_waits_as_a_draft_and_does_not_stop_the_kit():
    builder = Builder(settings=LEADER)
    builder.click("Pyra")
    assert builder.save(name="Red") == "illegal"
    assert builder.save({"illegal": "draft"}) == "decks/drafts/red.txt"
    assert kitgen.check("game").ok
    builder.click(("Imp", 3))
    assert builder.save(printed=True) == "decks/red.txt"
    assert [path.name for path in Path("game/decks").rglob("*.txt")] == ["red.txt"]


def test_a_finished_draft_replaces_the_deck_that_it_came_from_if_asked_to():
    builder = with_red("decks: [red]\n")
    builder.click(("Mule", -1))
    assert builder.save({"illegal": "draft"}) == "decks/drafts/red.txt"
    builder.click("Zap")
    assert (builder.save(), read("game/decks/red.txt")) == ("namesake", RED)
    assert builder.save({"namesake": "replace"}) == "decks/red.txt"
    assert read("game/decks/red.txt") == RED.replace("Mule", "Zap")
    assert [(deck["key"], deck["printed"]) for deck in builder.ask("GET", "/decks/shelf")["decks"]] == [
        ("decks/red.txt", True)
    ]


def test_a_list_that_is_set_aside_no_longer_stops_the_kit():
    builder = with_red("decks: [red]\n", "Pyra\n")
    assert builder.ask("POST", "/decks/aside", draft=builder.draft)["file"] == "decks/drafts/red.txt"
    assert (kitgen.check("game").ok, read("game/decks/drafts/red.txt")) == (True, "Pyra\n")


def test_saving_with_no_change_keeps_an_editions_names():
    write("game/decks/red.txt", RED.encode())
    game(CARDS, LEADER + "decks: [{file: red, name: Embers, name (de): Glut}]\n")
    before, builder = snapshot("game"), Builder("game", lang="de").open("decks/red.txt")
    assert (builder.draft["name"], builder.save(), snapshot("game")) == ("Glut", "decks/red.txt", before)


def test_a_bundled_game_is_copied_at_the_first_save():
    builder = Builder("oculto").open("decks/blood-moon.txt")
    assert (builder.save(), builder.set_rules(), list(Path().glob("my-*"))) == ("decks/blood-moon.txt", None, [])
    assert builder.set_rules(deck={"max": "21"}) is None
    assert "deck_max: 21" in read("my-oculto/game.yaml")


def test_deleting_asks_and_takes_the_deck_out_of_the_kit():
    builder = with_red("decks: [red, {name: Spells, where: {type: Unit}}]\n")
    assert "question" in builder.ask("POST", "/decks/delete", draft=builder.draft)
    builder.ask("POST", "/decks/delete", draft=builder.draft, answers={"delete": "delete"})
    [pile] = builder.ask("GET", "/decks/shelf")["decks"]
    assert (pile["kind"], pile["size"], list(Path("game/decks").iterdir())) == ("pile", 5, [])
    assert held(builder.open("Spells").click())["Imp", "main"] == 3


def test_only_the_games_lists_can_be_opened_replaced_or_deleted():
    builder = Builder()
    before = snapshot("game")
    for key in ("game.yaml", "../other.txt"):
        with pytest.raises(KitgenError, match="has no deck"):
            builder.open(key)
        with pytest.raises(KitgenError, match="has no deck"):
            builder.ask("POST", "/decks/delete", draft={"file": key}, answers={"delete": "delete"})
        assert builder.save(file=key, text="1 Imp\n", name=f"Mine {key}").startswith("decks/mine")
    assert before.items() < snapshot("game").items()


def test_no_list_is_left_if_the_settings_cannot_be_saved(monkeypatch):
    builder = Builder()
    monkeypatch.setattr("os.access", lambda path, mode: Path(path).name != "game.yaml")
    with pytest.raises(KitgenError, match="read-only"):
        builder.save(text="1 Imp\n", printed=True)
    assert not list(Path("game/decks").iterdir())


def test_dealt_decks_are_legal_and_can_be_saved():
    builder = Builder(settings=LEADER)
    decks = builder.ask("POST", "/decks/deal", count=3, seed="friday")["decks"]
    assert [builder.faults(deck["text"]) for deck in decks] == [[], [], []]
    assert builder.save(text=decks[1]["text"]) == "decks/standard-2.txt"


def test_any_pasted_text_gets_a_verdict_and_takes_a_click():
    builder, rng = Builder(settings=LEADER), random.Random(1)
    for _ in range(150):
        builder.draft = {"text": mutated(RED, rng)}
        verdict = builder.click("Zap")
        assert verdict["legal"] == all(problem["level"] != "error" for problem in verdict["problems"])
        assert verdict["failed"] or ("Zap", "main") in held(verdict)
    with pytest.raises(KitgenError, match="past the limit"):
        builder.faults("1 Imp\n" * (limits.DECK_LIST_BYTES // 4))


def test_a_save_is_answered_before_the_game_is_drawn_again():
    builder = Builder(write("marsh.yaml", CARDS))
    live, drawn = builder.live, builder.live.generation
    for name in ("Burn", "Blaze"):
        builder.click("Imp", ("Zap", 4))
        builder.save(name=name, printed=True)
        assert ([deck.name for deck in live.latest.plan.game.decks], live.generation) == ([name], drawn)
    live.poll()
    assert (live.latest is live.snapshot, live.snapshot.decks[0]["name"]) == (True, "Blaze")
