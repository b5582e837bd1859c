import csv
import json

import pypdf
import pytest
from PIL import Image

from kitgen import limits
from tests.make.export.test_exports import export
from tests.support import Pdf, game, near, run, snapshot

PIECES = """
    pieces:
      coin: {kind: token, shape: round, size: 22, copies: 3, layout: red, back: blue}
      tile: {kind: token, shape: hexagon, size: 44, layout: red}
      mat: {kind: mat, size: 352x88, layout: blue}
      unused: {copies: 0, layout: red}
"""
LAYOUTS = "red: {fill: '#ff0000'}\nblue: {fill: '#0000ff'}"


def test_images_of_pieces_have_their_size_and_shape_and_leave_the_cards_alone():
    game(layouts=LAYOUTS)
    cards = snapshot(export("png", "--dpi", 127))
    game(settings=PIECES, layouts=LAYOUTS)
    folder = export("png", "--dpi", 127) / "pieces"
    assert cards.items() < snapshot(folder.parent).items()
    rows = list(csv.reader((folder / "pieces.csv").read_text("utf-8-sig").splitlines()))
    assert rows[1] == ["Coin", "token", "round", "22", "22", "3", "coin.png", "coin-back.png"] and len(rows) == 4
    tile, back, mat = (Image.open(folder / f"{name}.png") for name in ("tile", "coin-back", "mat"))
    assert [image.size for image in (tile, back, mat)] == [(220, 220), (110, 110), (1760, 440)]
    assert [tile.getpixel(spot)[3] for spot in ((110, 5), (5, 110), (20, 20))] == [255, 0, 0]
    assert back.getpixel((55, 55)) == (0, 0, 255, 255)


def test_a_mat_with_too_many_pixels_gets_fewer(monkeypatch):
    monkeypatch.setattr(limits, "IMAGE_PIXELS", 200_000)
    result = run("export", game(settings=PIECES, layouts=LAYOUTS), "--to", "png", "--dpi", 100)
    assert result.exit_code == 0 and '"Mat" is so large that it gets 64 dpi' in result.output
    assert Image.open("output/game/png/pieces/mat.png").width == 887


def test_each_piece_gets_a_press_file_with_bleed_and_its_back():
    game(settings=PIECES, layouts=LAYOUTS)
    path = export("press") / "pieces/coin.pdf"
    assert [float(page.trimbox.width) / 72 * 25.4 for page in pypdf.PdfReader(path).pages] == pytest.approx([22] * 2)
    assert near(Pdf(path).color_at(1, 1, 1), (255, 0, 0)) and near(Pdf(path).color_at(2, 1, 1), (0, 0, 255))


def test_tabletop_objects_have_their_true_relative_size():
    sizes = [{"name": "A", "copies": 2}, {"name": "B", "card_size": "tarot"}, {"name": "C", "card_size": "44x30"}]
    game(sizes, PIECES, LAYOUTS + "\ncard: {use: red}\nback: {use: blue}")
    folder = export("tts", "--dpi", 40, "--base-url", "https://example.org/")
    cards, pieces = (json.loads((folder / name).read_text()) for name in ("test.json", "pieces/test-pieces.json"))
    assert [pile["Transform"]["scaleZ"] for pile in cards["ObjectStates"]] == [1, 1.371, 0.5]
    tiles = pieces["ObjectStates"]
    assert [tile["CustomImage"]["CustomTile"]["Type"] for tile in tiles] == [2, 2, 2, 1, 0]
    # In cards' lengths: a tile is 2 units wide, and a card 3.06 long.
    lengths = [tile["Transform"][axis] * 2 / 3.06 for tile in tiles[2:] for axis in ("scaleX", "scaleZ")]
    assert lengths == pytest.approx([0.25, 0.25, 0.5, 0.5, 4, 1], abs=0.001)
    for tile in tiles:
        for key in ("ImageURL", "ImageSecondaryURL"):
            width, height = Image.open(folder / tile["CustomImage"][key].removeprefix("https://example.org/")).size
            assert width == height


@pytest.mark.parametrize("piece", ["{size: 20}", "{kind: token, layout: tokn}"])
def test_a_faulty_piece_stops_the_export(piece):
    game(settings=f"pieces: {{aid: {piece}}}", layouts={"aid": {"text": "word " * 500}})
    assert run("export", "game", "--to", "png", "--dpi", 30).exit_code == 1
    assert not snapshot("output")


def test_no_marks_leaves_the_revision_off():
    game(layouts="card: {pad: 5, column: [{text: Imp}, {footer: Note}]}")
    assert len(Pdf(export("press") / "cards.pdf").text().replace(" ", "")) == len("ImpNote") + 4
    assert Pdf(export("press", "--no-marks") / "cards.pdf").text() == "Imp Note"


def test_pieces_may_show_the_version_and_are_left_out_of_a_selection():
    game(settings="version: beta\npieces: {aid: {size: 50}}", layouts="aid: {pad: 5, text: '{{ game.version }}'}")
    assert Pdf(export("press") / "pieces/aid.pdf").text() == "beta"
    assert not list(export("press", "--where", "name=Imp").glob("pieces/*"))
