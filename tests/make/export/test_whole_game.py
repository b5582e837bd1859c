"""One saved object for Tabletop Simulator has the whole game laid out."""

import json
from collections import Counter
from itertools import combinations
from pathlib import Path

from kitgen.make.export.tabletop.objects import MM_IN_A_UNIT
from tests.make.export.test_exports import export
from tests.make.export.test_tabletop import opened
from tests.support import Pdf, game, near, run, snapshot, write

CARDS = [{"name": f"{kind} {n}", "type": kind, "copies": 2} for kind in ("Event", "Tool") for n in range(2)]
SETTINGS = """
decks: [{name: Events, where: {type: Event}}, {name: Tools, where: {type: Tool}}]
pieces:
  coin: {kind: token, shape: round, copies: 5}
  map-tiles: {kind: token, shape: hexagon, size: 40, rows: {file: tiles.csv}}
  board: {kind: mat, size: 900x300, layout: plain, copies: 2}
  hero: {kind: standee, size: 25x40, layout: plain, back: blue}
  weather: {kind: die, size: 16, layout: side, faces: [red, blue, black, white, "#00ff00", "#ffff00"], copies: 2}
  threat: {kind: dial, size: 60, values: 1 to 4}
"""
LAYOUTS = 'plain: {fill: "#ff0000"}\nblue: {fill: "#0000ff"}\nside: {fill: "{{ face }}"}'


def whole_game(settings=SETTINGS, *options):
    game(CARDS, settings, LAYOUTS, rules="## Play\n\nDraw a card.")
    write("game/tiles.csv", "Name,Count\nFen,3\nLake,1")
    [path] = export("tts", "--dpi", "40", *options).glob("*-whole-game.json")
    return json.loads(path.read_text())["ObjectStates"]


def test_each_thing_is_there_once_and_none_lies_on_another():
    objects = whole_game()
    assert Counter((one["Name"], one["Nickname"]) for one in objects) == {
        ("DeckCustom", "Events"): 1, ("DeckCustom", "Tools"): 1, ("Bag", "Coin"): 1, ("Bag", "Map tiles"): 1,
        ("Custom_Tile", "Board"): 2, ("Figurine_Custom", "Hero"): 1, ("Custom_Dice", "Weather"): 2,
        ("Custom_Tile", "Threat"): 1, ("Custom_PDF", "Rulebook"): 1,
    }  # fmt: skip
    named = {one["Nickname"]: one for one in objects}
    held = {name: Counter(one["Nickname"] for one in named[name]["ContainedObjects"]) for name in ("Coin", "Map tiles")}
    assert held == {"Coin": {"Coin": 5}, "Map tiles": {"Fen": 3, "Lake": 1}}
    assert named["Events"]["CustomDeck"].keys().isdisjoint(named["Tools"]["CustomDeck"])
    assert "Draw a card." in Pdf(Path(named["Rulebook"]["CustomPDF"]["PDFUrl"].removeprefix("file:///"))).text()

    def room(one, axis):
        size = {"Board": (900, 300), "Events": (63, 88), "Tools": (63, 88), "Threat": (60, 60)}.get(one["Nickname"])
        return (size or (25, 25))["XZ".index(axis)] / MM_IN_A_UNIT / 2

    for one, other in combinations(objects, 2):
        apart = {axis: abs(one["Transform"][f"pos{axis}"] - other["Transform"][f"pos{axis}"]) for axis in "XZ"}
        assert any(apart[axis] > room(one, axis) + room(other, axis) for axis in "XZ")


def test_standees_dice_and_dials_show_their_faces_and_not_their_nets():
    faces = ["#ff0000", "#0000ff", "#000000", "#ff00ff", "#00ff00", "#ffff00"]
    settings = SETTINGS.replace('[red, blue, black, white, "#00ff00", "#ffff00"]', json.dumps(faces))
    named = {one["Nickname"]: one for one in whole_game(settings)}
    hero = named["Hero"]["CustomImage"]
    for key, paint in (("ImageURL", (255, 0, 0)), ("ImageSecondaryURL", (0, 0, 255))):
        assert opened(hero[key]).size == (39, 63) and near(opened(hero[key]).convert("RGB").getpixel((9, 9)), paint)
    die = opened(named["Weather"]["CustomImage"]["ImageURL"]).convert("RGB")
    spots = [((column + 0.5) * die.width / 3, (row + 0.5) * die.height / 3) for row in (1, 2) for column in range(3)]
    assert [faces.index("#" + bytes(die.getpixel(spot)).hex()) + 1 for spot in spots] == [2, 4, 5, 1, 3, 6]
    states = [named["Threat"], *named["Threat"]["States"].values()]
    assert list(named["Threat"]["States"]) == ["2", "3", "4"]
    assert len({opened(one["CustomImage"]["ImageURL"]).tobytes() for one in states}) == 4


def test_a_web_address_serves_the_rulebook_too():
    whole_game(SETTINGS, "--base-url", "https://example.org/g")
    assert not any(b"file:" in data for name, data in snapshot("output").items() if name.endswith(".json"))


def test_a_faulty_rulebook_stops_it():
    result = run("export", game(rules="{{ nothing_here }}"), "--to", "tts")
    assert result.exit_code == 1 and "rules.md" in result.stderr
