"""Cockatrice's set and decks, and sheets of cards for other online tables."""

import csv
import re
from xml.etree import ElementTree

import pytest
from PIL import Image

from kitgen.make.export.targets import TARGETS
from kitgen.make.kit.options import EXPORTS
from tests.make.export.test_exports import export, images_by_name
from tests.support import game, numbered, run, snapshot, write


def cockatrice():
    folder = export("cockatrice", "--dpi", "30")
    [path] = folder.glob("*.xml")
    return folder, {card.findtext("name"): card for card in ElementTree.parse(path).iter("card")}


def zones(path):
    return {
        z.get("name"): {c.get("name"): int(c.get("number")) for c in z} for z in ElementTree.parse(path).iter("zone")
    }


def test_the_terminal_offers_each_target():
    assert tuple(TARGETS) == EXPORTS


def test_a_set_has_the_printed_words_and_a_deck_its_sections():
    cards = [
        {"name": "Imp & Co", "type": "Unit - Demon", "cost": 2, "text": "If power <cost, draw.", "plan": "SECRET"},
        {"name": "Queen", "type": "Hero", "card_size": "standard landscape"},
        {"name": "Spare", "copies": 2},
    ]
    game(cards, "skip: [plan]\ndecks: [red.txt]\nformats: {duel: {sections: {hero: {max: 1}, main: {min: 1}}}}")
    write("game/red.txt", "Hero:\n1 Queen\nMain:\n3 Imp & Co")
    folder, found = cockatrice()
    assert zones(folder / "red.cod") == {"main": {"Imp & Co": 3}, "side": {"Queen": 1}}
    assert [zones(path) for path in folder.glob("*.cod") if path.stem != "red"] == [{"main": {"Spare": 2}}]
    imp = found["Imp & Co"]
    assert "If power <cost, draw." in imp.findtext("text")
    assert [one.text for one in imp.find("prop")] == ["Unit - Demon", "Unit", "2", "2"]
    assert found["Queen"].findtext("landscapeOrientation") == "1"
    assert Image.open(folder / "CUSTOM/Queen.png").size == Image.open(folder / "CUSTOM/Spare.png").size
    assert not any(b"SECRET" in data for data in snapshot("output").values())


def test_a_type_or_cost_that_is_not_printed_stays_out():
    game([{"name": "Imp", "type": "SECRET", "cost": 3, "text": "Draw 3"}], layouts='card: {text: "{{ card.text }}"}')
    assert list(cockatrice()[1]["Imp"].find("prop")) == []


def test_each_card_finds_a_picture_of_its_own():
    names = ["Fire: Ice", "Fire Ice", "fire/ice", "../../up", "CON", "con.x", "???", "Mr", "Mr. X", "A | B", "Żółć"]
    game([{"name": name} for name in names])
    folder, found = cockatrice()
    wanted = {re.sub(r'[*<>:"\\?]', "", name).replace("/", " ") + ".png" for name in found}
    assert {path.name for path in (folder / "CUSTOM").iterdir()} == wanted
    assert len({name.lower() for name in wanted}) == len(names) and not any(name[0] in ". " for name in wanted)
    assert {"Fire: Ice", "Fire Ice (2)", "(CON)", "Mr (2)", "Mr. X", "Żółć"} < set(found)
    assert set(zones(next(folder.glob("*.cod")))["main"]) == set(found)


def test_a_second_face_and_a_token_are_cards_too():
    pieces = "pieces: {coin: {kind: token, shape: round, layout: token, with: {label: Coin}}}"
    game([{"name": "Pup", "back": "Wolf"}, {"name": "Wolf", "copies": 0}], pieces)
    _, found = cockatrice()
    assert (found["Pup"].findtext("related"), found["Wolf"].findtext("related")) == ("Wolf", "Pup")
    assert found["Coin"].findtext("token") == "1"


def test_a_grid_has_each_copy_in_whole_cells():
    game([card | {"copies": 2} for card in numbered(4)])
    single = {name: image.convert("RGB") for name, image in images_by_name(export("png", "--dpi", "40")).items()}
    folder = export("png", "--dpi", "40", "--grid", "3x2")
    with (folder / "cards.csv").open(encoding="utf-8-sig") as file:
        rows = list(csv.DictReader(file))
    assert len(rows) == 8 and len({row["front"] for row in rows}) == 2
    for row in rows:
        (width, height), sheet = single[row["name"]].size, Image.open(folder / row["front"]).convert("RGB")
        x, y = (int(row["column"]) - 1) * width, (int(row["row"]) - 1) * height
        assert sheet.size == (3 * width, 2 * height) and Image.open(folder / row["back"]).size == (width, height)
        assert sheet.crop((x, y, x + width, y + height)).tobytes() == single[row["name"]].tobytes()


@pytest.mark.parametrize(
    "options",
    ["png --grid 0x7", "png --grid 99x1", "png --grid ten", "tts --grid 2x2", "png --grid 2x2 --preset gamecrafter"],
)
def test_a_wrong_grid_is_refused(options):
    result = run("export", game(), "--to", *options.split())
    assert result.exit_code == 2 and "grid" in result.stderr
