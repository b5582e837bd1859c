import json
from pathlib import Path, PureWindowsPath

import pytest
from PIL import Image

from kitgen.draw.frame import Frame
from kitgen.make.export.files import Png
from kitgen.make.export.tabletop.objects import Uploads
from tests.support import game, near, run, write

TOKEN = "pieces: {coin: {kind: token, layout: token, with: {icon: water}}}"


def exported(source="game", *options):
    result = run("export", source, "--to", "tts", "--dpi", 40, "-o", "My Gämes 100%", *options)
    assert result.exit_code == 0, result.stderr
    saved = sorted(Path("My Gämes 100%").glob("*/tts/**/*.json"), key=lambda path: len(path.parts))
    saved = [path for path in saved if "whole-game" not in path.name]
    return [one for path in saved for one in json.loads(path.read_text())["ObjectStates"]], result.stdout


def opened(address):
    assert address.startswith("file:///")
    return Image.open(address.removeprefix("file:///"))


def test_a_local_address_is_the_path_as_it_is_and_the_user_is_told():
    (card, tile), said = exported(game(settings=TOKEN))
    assert opened(card["CustomDeck"]["1"]["FaceURL"]).size and opened(tile["CustomImage"]["ImageURL"]).size
    assert "Upload All" in said and "folder's path" in said
    address = Uploads(PureWindowsPath(r"C:\My Games")).add("pieces/coin", Png([Frame(1, 1)], 72))
    assert address.startswith("file:///C:\\My Games\\pieces\\coin-")


def test_a_web_address_is_escaped_and_holds_no_path():
    objects, _ = exported(game([{"name": "火"}], TOKEN), "--base-url", "https://example.org/my game/")
    assert objects[0]["CustomDeck"]["1"]["FaceURL"].startswith("https://example.org/my%20game/test-")
    assert "file:" not in json.dumps(objects)


def test_nothing_shows_its_name_when_face_down():
    (deck, tile), _ = exported(game([{"name": "Imp"}, {"name": "Odd", "back": "odd"}], TOKEN, "odd: {fill: red}"))
    assert deck["CustomDeck"]["1"]["UniqueBack"]
    assert all(one["HideWhenFaceDown"] for one in (deck, tile, *deck["ContainedObjects"]))


def test_a_sideways_card_has_its_top_at_the_right_on_both_sides():
    layout = "card: {column: [{size: 20, fill: '#ff0000'}, {grow: 1, fill: '#0000ff'}]}\nown: {use: card}"
    [card], _ = exported(game([{"name": "Wide", "back": "own"}], "card_size: standard landscape", layout))
    assert card["SidewaysCard"]
    for side in ("FaceURL", "BackURL"):
        image = opened(card["CustomDeck"]["1"][side])
        assert image.width < image.height and near(image.getpixel((image.width - 5, 50)), (255, 0, 0))


def test_a_description_has_type_cost_and_text_unwrapped():
    text = "Deal **2** {fire} damage to each enemy that stands beside this one, then gain 1 {heart}. [b]"
    write("cards.csv", f'Name,Type,Cost,Text,Plan\nImp,Unit,3,"{text}",secret\n')
    [card], _ = exported("cards.csv", "--skip", "Plan")
    plain = "Deal 2 fire damage to each enemy that stands beside this one, then gain 1 heart. (b)"
    assert card["Description"].split("\n") == ["Cost: 3", "Type: Unit", plain]


def test_a_description_has_only_what_the_front_prints():
    card = {
        "name": "Imp",
        "type": "Traitor",
        "cost": 3,
        "power": 3,
        "text": "Pay {fee}.",
        "answer": "Paris",
        "back": "own",
    }
    layouts = {
        "card": {
            "column": [
                {"text": "{{ card.power }}"},
                {"text": "{{ card.text }}"},
                {"if": "{{ card.cost > 5 }}", "text": "{{ card.type }}"},
            ]
        },
        "own": {"text": "{{ card.answer }}"},
    }
    [saved], _ = exported(game([card], "values: {fee: 4}", layouts))
    assert saved["Description"] == "Power: 3\nPay 4."


@pytest.mark.parametrize("design", ["classic", "fantasy", "sci-fi"])
def test_a_description_has_each_figure_and_fact_once_under_its_label(design):
    write("cards.csv", "Name,Cost,Text,Home,Rank,ATK,HP\nImp,2,Fly.,Ash hill,1,2,1\nElf,3,Run.,Oak wood,4,5,6\n")
    assert run("design", "cards.csv", design).exit_code == 0
    [deck], _ = exported("cards.csv")
    lines = deck["ContainedObjects"][0]["Description"].lower().split("\n")
    assert sorted(lines) == ["atk: 2", "cost: 2", "fly.", "home: ash hill", "hp: 1", "rank: 1"]
