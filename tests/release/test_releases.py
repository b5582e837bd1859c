"""The two promises: programs written for a release keep working, and what users stored with it still opens."""

import hashlib
import inspect
import json
import os
import shutil
from pathlib import Path

import pytest

import kitgen
from kitgen.preview.recent import recent_games
from tests.release import interface
from tests.support import Pdf, run, snapshot, write

RELEASES = sorted(path.parent for path in Path(__file__).parent.glob("*/interface.json"))
# These keep their type. Wording may improve, and 1.0's marks are held by the tests of its print record.
FREE = ("message", "hint", "description", "revision", "subtitle")
# A later release may say more, write more files and accept more values.
GROWING = ("notes", "related", "files", "enum", "anyOf", "examples", "games")


@pytest.fixture(params=RELEASES, ids=lambda path: path.name)
def released(request, own_folder):
    shutil.copytree(request.param / "files", ".", dirs_exist_ok=True)
    Path("settings").rename("saved")
    for note in Path().glob("*/cards/.kitgen/*.json"):  # The notes know their game by a digest of its path.
        moved = hashlib.sha256(os.fsencode(Path("cards.csv").resolve())).hexdigest()[:16]
        note.write_text(json.dumps(json.loads(note.read_text()) | {"source": moved}))
    return json.loads((request.param / "interface.json").read_text())


def only(*releases):
    return pytest.mark.parametrize("released", [Path(__file__).with_name(name) for name in releases], indirect=True)


def lost(old, new, path=""):
    """The paths of what `old` has and `new` does not."""
    key = path.rpartition("/")[2]
    if isinstance(old, dict) and isinstance(new, dict):
        missing = [f"{path}/{name}" for name in old if name not in new]
        return missing + [spot for name in old if name in new for spot in lost(old[name], new[name], f"{path}/{name}")]
    if isinstance(old, list) and isinstance(new, list):
        if key == "related":  # 1.0 also pointed into its own layouts, which no user or program can open.
            old = [item for item in old if not item["file"].startswith("<stock>")]
        if key in GROWING:
            return [f"{path}: {item}" for item in old if all(lost(item, other, f"{path}/item") for other in new)]
        if len(old) == len(new):
            return [spot for pair in zip(old, new, strict=True) for spot in lost(*pair, f"{path}/item")]
    if (key, old, new) == ("level", "warning", "error"):  # Where the print turned out to be wrong.
        return []
    return [] if old == new or (key in FREE and isinstance(new, str)) else [f"{path}: {old} is now {new}"]


def test_every_flag_is_still_accepted(released):
    assert lost(released["flags"], interface.flags()) == []


@pytest.mark.parametrize("line", [line for line in interface.JSON_COMMANDS if not line.startswith("schema")])
def test_each_json_keeps_its_keys_values_and_exit_status(released, line):
    assert lost(released[line], interface.answer(line)) == []


def test_every_key_of_a_game_or_layout_is_still_accepted(released):
    def keys(schema):
        if not isinstance(schema, dict | list):
            return set()
        own = {*schema.get("properties", ()), *schema.get("enum", ())} if isinstance(schema, dict) else set()
        return own.union(*map(keys, schema.values() if isinstance(schema, dict) else schema))

    for line in ("schema game", "schema layouts"):
        assert keys(released[line]) - keys(interface.answer(line)) == set()


def test_python_names_keep_their_fields_and_their_order(released):
    now = interface.python_names()
    for name, members in released["python"].items():
        if name == "Game" or inspect.isfunction(getattr(kitgen, name)):
            assert set(members) <= set(now[name]), name
        else:
            assert now[name][: len(members)] == members, name


def test_every_documented_keyword_is_still_taken(released):
    reading = {"sheet": None, "header_row": 1, "columns": {"name": "Name"}, "skip": ["Attack"], "encoding": "utf-8"}
    reading |= {"newline": "\\n", "allow_paths": ["."]}
    options = {"only": ["cards"], "decks": [], "paper": "letter", "backs": "fold", "flip": "short", "offset": (1, -1)}
    options |= {"card_size": "poker", "bleed": 1, "gap": 2, "slips": True, "sleeves": "thin", "stack": 30}
    options |= {"ink_saver": True, "changed": False, "force": True, "strict": True}
    loaded = kitgen.load("cards.csv", **reading)
    assert [(card.name, card.copies, card.place.line) for card in loaded.cards][2] == ("Gunner", 3, 4)
    assert "attack" not in loaded.cards[2].fields
    assert kitgen.check("cards.csv", **reading, **options).ok
    assert kitgen.build(loaded, "fresh", **options).files[0].pieces == 10
    assert kitgen.validate("cards.csv", [], format=None, match=True, strict=True, **reading).ok
    [verdict] = kitgen.validate(kitgen.load("game"), "too-many.txt", format="standard").decks
    assert (verdict.legal, verdict.sections) == (False, {"hero": 1, "main": 14})
    assert {(finding.rule, finding.cards) for finding in verdict.findings} >= {("copies", ("Scout",))}
    with pytest.raises(kitgen.UsageError):
        kitgen.build("game", paper="a9")


@pytest.mark.parametrize("source", ["game", "cards.csv"])
def test_a_stored_game_builds_strictly_and_its_record_asks_for_nothing(released, source):
    assert kitgen.build(source, "fresh", strict=True).files
    for backs in ("none", "duplex"):
        assert kitgen.build(source, "fresh", changed=True, backs=backs).files == ()


@pytest.mark.parametrize(
    ("source", "file", "name", "old", "new"),
    [
        ("game", "game/cards.yaml", "Scout", "top card", "top 2 cards"),
        ("cards.csv", "cards.csv", "Gunner", "3,4", "3,3"),
    ],
)
def test_one_edit_prints_that_card_alone_and_pulls_the_mark_that_is_on_paper(released, source, file, name, old, new):
    record = json.loads(Path("game/printed.json" if source == "game" else "cards.printed.json").read_text("utf-8"))
    on_paper = [card for card in record["cards"] if card["name"] == name]
    write(file, Path(file).read_text("utf-8").replace(old, new))
    folder = kitgen.build(source, "fresh", changed=True).folder
    assert [piece["name"] for piece in Pdf(folder / "cards.pdf").fronts] == [name] * sum(c["copies"] for c in on_paper)
    said = Pdf(folder / "changes.pdf").text()
    assert all(f"Pull {card['copies']} {name} {card['revision'][:4]}" in said for card in on_paper)


def test_an_output_folder_is_still_known_as_kitgens_own(released):
    Path("cards.printed.json").unlink()
    assert run("printed", "cards.csv").exit_code == 0
    assert kitgen.build("cards.csv", changed=True).files == ()
    assert kitgen.build("cards.csv", only="cards", paper="letter").problems == ()
    assert sorted(snapshot("output/cards")) == ["cards.pdf", "manifest.json"]


def test_printer_settings_still_apply(released):
    Path("saved").rename("settings")
    assert "paper letter, flip short, offset 0.5,-1" in run("calibrate").stdout
    run("build", "cards.csv", "--only", "cards")
    assert Pdf("output/cards/cards.pdf").size(1) == (215.9, 279.4)


@pytest.mark.parametrize("source", ["game", "cards.csv"])
@only("1.0.0", "1.1.0")
def test_a_record_opens_whole_and_takes_the_new_format_without_a_reprint(released, source):
    path = Path("game/printed.json" if source == "game" else "cards.printed.json")
    stored = path.read_bytes()

    def on_paper():
        cards = json.loads(path.read_bytes())["cards"]
        return sorted((card["deck"], card["name"], card["revision"], card["copies"]) for card in cards)

    before, said = on_paper(), run("build", source, "--changed", "-o", "fresh").output
    if source == "game":
        assert "never recorded as printed, so not compared: sheets, tokens, rulebook, deck lists and box" in said
        assert "Nothing has changed" not in said
    assert run("printed", source, "-o", "fresh").exit_code == 0
    assert (json.loads(path.read_bytes())["version"], on_paper()) == (2, before)
    for backs in ("none", "duplex"):
        assert kitgen.build(source, "fresh", changed=True, backs=backs).files == ()
    assert run("printed", source, "--undo").exit_code == 0
    assert path.read_bytes() == stored


@only("1.0.0", "1.1.0")
def test_recording_another_part_leaves_the_cards_of_an_old_record(released):
    kitgen.build("game", "fresh", only="tokens")
    assert run("printed", "game", "-o", "fresh").exit_code == 0
    write("game/game.yaml", Path("game/game.yaml").read_text("utf-8").replace("icon: water", "icon: fire"))
    result = kitgen.build("game", "fresh", changed=True)
    assert [file.path.stem for file in result.files] == ["tokens", "changes"]
    assert "no print of these is recorded: Sheets, Rulebook" in Pdf(result.folder / "changes.pdf").text()


@pytest.mark.parametrize("is_older", [False, True])
@only("1.0.0", "1.1.0")
def test_a_stored_build_of_some_cards_replaces_those_unless_the_record_is_later(released, is_older):
    notes = Path("output/cards/.kitgen/last-build.json")
    build = json.loads(notes.read_bytes())
    [gunner] = [card for card in build["cards"] if card["name"] == "Gunner"]
    key = f"{gunner.get('content', gunner['revision'])} Gunner"
    write(notes, build | {"cards": [gunner | {"copies": 1}], "replaces": [key]})
    os.utime(notes if is_older else "cards.printed.json", (1e9, 1e9))
    assert run("printed", "cards.csv").exit_code == 0
    files = kitgen.build("cards.csv", changed=True).files
    assert [file.pieces for file in files[:1]] == ([] if is_older else [2])


@only("1.2.0")
def test_what_the_page_saved_for_a_workbook_prints_as_it_did(released):
    assert kitgen.build("marsh.xlsx", "fresh", changed=True, strict=True).files == ()
    result = kitgen.build("marsh.xlsx", "fresh", strict=True)
    pieces = {file.path.stem: file.pieces for file in result.files}
    assert (pieces["cards"], pieces["tokens"], "rulebook" in pieces, result.paper) == (15, 19, True, "letter")
    assert [deck.name for deck in kitgen.load("marsh.xlsx").decks] == ["Spells"]
    assert [verdict.legal for verdict in kitgen.validate("marsh.xlsx", "marsh.decks/embers.txt").decks] == [True]
    roles = json.loads(run("stats", "marsh.xlsx", "--json").stdout)["roles"]
    assert [(role["name"], role["wins"]) for role in roles] == [("Fire", 1), ("Water", 0)]


@only("1.2.0")
def test_a_record_of_the_whole_kit_knows_its_rulebook_and_backs(released):
    write("game/rules.md", Path("game/rules.md").read_text("utf-8").replace("up to 7", "up to 8"))
    result = kitgen.build("game", "fresh", changed=True)
    assert ([file.path.stem for file in result.files], result.backs) == (["rulebook", "booklet", "changes"], "duplex")


@only("1.2.0")
def test_an_exports_folder_is_still_known_as_kitgens_own(released):
    write("cards.csv", Path("cards.csv").read_text("utf-8").replace("Squall", "Storm"))
    assert run("export", "cards.csv", "--to", "png", "--dpi", "30", "-o", "exported").exit_code == 0
    names = " ".join(snapshot("exported")).lower()
    assert "storm" in names and "squall" not in names


@only("1.2.0")
def test_the_copy_of_a_google_sheet_is_still_known_as_a_download(released, google):
    [pulled] = kitgen.pull("linked")
    assert (pulled.changed, pulled.kept, [card.name for card in kitgen.load("linked").cards]) == (True, None, ["Imp"])


@only("1.2.0")
def test_the_recent_games_are_still_listed(released):
    Path("saved").rename("settings")
    assert recent_games() == {"game": "Game"}
