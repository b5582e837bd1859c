import csv
import json
import zlib
from pathlib import Path

import pypdf
import pytest
from PIL import Image, ImageChops, ImageStat

from kitgen.draw.pictures.png import deflated_rows
from tests.support import Pdf, built, game, near, numbered, run, snapshot, write


def export(to, *options):
    result = run("export", "game", "--to", to, *options)
    assert result.exit_code == 0, result.stderr
    return Path("output/game", to)


def images_by_name(folder):
    with (folder / "cards.csv").open(encoding="utf-8-sig") as file:
        return {row["name"]: Image.open(folder / row["front"]) for row in csv.DictReader(file)}


def difference(one, other):
    small = [image.convert("RGB").resize((63, 88), Image.Resampling.BOX) for image in (one, other)]
    return sum(ImageStat.Stat(ImageChops.difference(*small)).mean)


def test_each_distinct_face_and_back_gets_a_safe_name_of_its_own():
    names = ["Fire/Ice", "Fire: Ice", "fire ice", "../../up", "CON", "???", "back", "Żółć"]
    game([{"name": name, "copies": 2} for name in names])
    folder = export("png")
    stems = ["back", "back-2", "card", "con-card", "fire-ice", "fire-ice-2", "fire-ice-3", "up", "zolc"]
    assert set(snapshot("output")) == {"game/png/cards.csv", *(f"game/png/{stem}.png" for stem in stems)}
    assert {image.size for image in images_by_name(folder).values()} == {(744, 1039)}


@pytest.mark.parametrize(("preset", "size"), [("gamecrafter", (825, 1125)), ("makeplayingcards", (822, 1122))])
def test_a_preset_has_the_shops_size_and_ink_to_its_corners(preset, size):
    game(
        [{"name": "Imp"}, {"name": "Wide", "card_size": "landscape"}],
        layouts="card: {fill: '#ff0000', text: '{{ card.name }}'}",
    )
    for image in images_by_name(export("png", "--preset", preset)).values():
        assert image.size == size
        assert all(near(image.getpixel(corner), (255, 0, 0)) for corner in ((0, 0), (size[0] - 1, size[1] - 1)))


@pytest.mark.parametrize(
    "look", ["fill: white", "fill: ['#ffe0a0', '#a0d0ff'], fill_angle: 90", "fill: white, border: red"]
)
@pytest.mark.parametrize("repeats", [1, 12])
def test_an_image_is_about_as_small_as_a_slow_writer_makes_it(look, repeats):
    layout = f"card: {{pad: 4, text: '{{{{ card.text }}}}', {look}}}"
    game([{"name": "Imp", "text": "Deal two damage, then draw. " * repeats}], layouts=layout)
    path = export("png") / "imp.png"
    assert path.stat().st_size < 1.2 * len(deflated_rows(Image.open(path), zlib.compressobj(4)))


def test_a_press_file_has_a_card_a_page_with_true_boxes():
    game([{"name": "Imp", "copies": 2}, {"name": "Moon", "card_size": "tarot"}], layouts="card: {fill: '#ff0000'}")
    folder = export("press")
    pages = pypdf.PdfReader(folder / "cards.pdf").pages
    assert [round(page.trimbox.width / 72 * 25.4, 2) for page in pages] == [63, 63, 69.85]
    assert all(page.trimbox.left == pytest.approx(9) and page.bleedbox == page.mediabox for page in pages)
    assert near(Pdf(folder / "cards.pdf").color_at(1, 0.3, 0.3), (255, 0, 0))
    assert len(Pdf(folder / "backs.pdf")) == 3


def test_text_that_just_fits_wraps_alike_in_print_press_and_image():
    layout = "card: {pad: 3, column: [{text: '{{ card.text }}', size: 20, font_size: 11}]}"
    game([{"name": "Imp", "text": "Deal two damage to a unit, then draw. " * 7}], layouts=layout)
    pdf, press = built(), Pdf(export("press") / "cards.pdf")
    x, y, _, _ = pdf.pieces[0]["box"]
    on_paper = [n for letter in pdf.on(pdf.pieces[0]) for n in (letter.left - x, letter.top - y)]
    assert [n - 3.175 for letter in press.letters(1) for n in (letter.left, letter.top)] == pytest.approx(
        on_paper, abs=0.02
    )
    assert difference(images_by_name(export("png"))["Imp"], pdf.picture(1, pdf.pieces[0]["box"], 300)) < 2


@pytest.mark.parametrize("count", [1, 69, 70, 71])
def test_cards_cut_from_the_tabletop_sheets_by_id_match_the_single_images(count):
    shades = [f"#{n % 5 * 60:02x}{n // 5 % 5 * 60:02x}{n // 25 * 100:02x}" for n in range(count)]
    cards = [
        card | {"color": shade, "copies": 1 + (n == 3)}
        for n, (card, shade) in enumerate(zip(numbered(count), shades, strict=True))
    ]
    look = "fill: '{{ card.color }}', color: '{{ card.color | contrast }}'"
    game(cards, layouts="card: {text: '{{ card.name }}', font_size: 20, " + look + "}")
    singles = images_by_name(export("png", "--dpi", 60))
    folder = export("tts", "--base-url", "https://example.org/a/", "--dpi", 150)
    [deck] = json.loads((folder / "test.json").read_text())["ObjectStates"]
    objects = deck.get("ContainedObjects", [deck])
    assert deck["Name"] == ("CardCustom" if count == 1 else "DeckCustom")
    assert [card["Nickname"] for card in objects] == [card["name"] for card in cards for _ in range(card["copies"])]
    assert count == 1 or deck["DeckIDs"] == [card["CardID"] for card in objects]
    opened = {path.name: Image.open(path) for path in folder.glob("*.png")}
    for card in objects:
        key, slot = divmod(card["CardID"], 100)
        sheet = deck["CustomDeck"][str(key)]
        image, across, down = (
            opened[sheet["FaceURL"].removeprefix("https://example.org/a/")],
            sheet["NumWidth"],
            sheet["NumHeight"],
        )
        assert (
            (count == 1 or (2 <= across <= 10 and 2 <= down <= 7)) and max(image.size) <= 4096 and sheet["BackIsHidden"]
        )
        assert (image.width % across, image.height % down, image.mode) == (0, 0, "RGB")
        width, height, (row, column) = image.width // across, image.height // down, divmod(slot, across)
        cell = image.crop((column * width, row * height, (column + 1) * width, (row + 1) * height))
        assert difference(cell, singles[card["Nickname"]]) < 8
        assert sheet["BackURL"].rpartition("/")[2] in opened


def test_each_deck_and_the_loose_cards_get_an_object_with_their_backs():
    game([*numbered(2), {"name": "Odd", "back": "odd"}], "decks: [red.txt]", "odd: {fill: red}")
    write("game/red.txt", "2 Card 1")
    saved = (path for path in export("tts").glob("*.json") if "whole-game" not in path.name)
    decks = {path.stem: json.loads(path.read_text())["ObjectStates"][0] for path in saved}
    sheets = {name: next(iter(deck["CustomDeck"].values())) for name, deck in decks.items()}
    assert {name: sheet["UniqueBack"] for name, sheet in sheets.items()} == {"red": False, "test-other-cards": True}
    assert sheets["red"]["FaceURL"].startswith("file:///")


@pytest.mark.parametrize("to", ["png", "tts", "press"])
def test_an_export_passes_the_same_checks_as_a_build(to):
    game([{"name": "Imp", "text": "word " * 999}])
    assert (run("export", "game", "--to", to).exit_code, Path("output").exists()) == (1, False)


def test_images_of_cards_that_are_gone_are_removed():
    game(numbered(2))
    export("png", "--dpi", 30)
    game(numbered(1))
    assert not (export("png", "--dpi", 30) / "card-2.png").exists()


def test_cards_that_differ_only_in_the_colour_of_their_text_get_their_own_images():
    inks = {"Red": (192, 0, 0), "Blue": (0, 0, 192)}
    cards = [{"name": name, "ink": "#{:02x}{:02x}{:02x}".format(*ink)} for name, ink in inks.items()]
    game(cards, "footer: false", "card: {text: Go, font_size: 60, pad: 5, color: '{{ card.ink }}'}")
    for name, image in images_by_name(export("png", "--dpi", 60)).items():
        assert {color for _, color in image.convert("RGB").getcolors(9999)} & {*inks.values()} == {inks[name]}
