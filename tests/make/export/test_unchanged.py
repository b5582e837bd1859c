"""A second export draws only what has changed, and gives what a first one would."""

import os
import shutil
from pathlib import Path

import pytest
from PIL import Image

from kitgen import cache
from kitgen.draw.pictures import prepare
from tests.draw.pictures.test_svg import CARDO
from tests.support import game, run, snapshot, write

CARDS = [{"name": "Imp", "text": "Draw a card."}, {"name": "Elf", "text": "Heal."}]
TOKEN = "version: '1'\npieces: {coin: {kind: token, shape: round, layout: token, with: {icon: water}}}"
SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 60 20"><text y="15" font-family="own">Rage</text></svg>'


def written(to="png", *options):
    """The names of the files that this export touches. The folder must then be as a first export leaves it."""

    def export(folder):
        address = ["--base-url", "https://example.org"] * (to == "tts")
        result = run("export", "game", "--to", to, "--dpi", 60, "-o", folder, *address, *options)
        assert result.exit_code == 0, result.stderr
        return {name: data for name, data in snapshot(folder).items() if "-kept-" not in name}

    for name in snapshot("output"):
        os.utime(Path("output", name), (1000, 1000))
    shutil.rmtree("first", ignore_errors=True)
    files = export("output")
    assert files == export("first")
    return {Path(name).name for name in files if Path("output", name).stat().st_mtime != 1000}


@pytest.mark.parametrize("target", ["png", "png --grid 1x1", "png --preset gamecrafter", "tts", "cockatrice"])
def test_only_the_image_of_an_edited_card_is_made_again(target):
    game(CARDS, TOKEN)
    assert len([name for name in written(*target.split()) if name.endswith(".png")]) >= 3
    assert written(*target.split()) == set()
    game([CARDS[0], {"name": "Elf", "text": "Heal twice."}], TOKEN)
    assert len([name for name in written(*target.split()) if name.endswith(".png")]) == 1


def test_a_print_shops_files_are_left_alone_and_the_user_is_told():
    game(CARDS, TOKEN)
    written("press")
    game(CARDS[:1], TOKEN)
    assert written("press") == {"cards.pdf", "backs.pdf"}
    said = run("export", "game", "--to", "press", "--dpi", 60).stdout
    assert said.startswith("Wrote 0 files") and "left 4 unchanged files alone" in said


def test_a_deleted_or_edited_file_is_made_again_and_one_without_a_card_goes():
    game([*CARDS, {"name": "Orc"}])
    written()
    folder = Path("output/game/png")
    (folder / "imp.png").unlink()
    (folder / "elf.png").write_bytes(edited := (folder / "elf.png").read_bytes()[:-1] + b"!")
    assert written() == {"imp.png", "elf.png"}
    assert (folder / "elf-kept-1.png").read_bytes() == edited
    game(CARDS)
    assert "imp.png" not in written() and not (folder / "orc.png").exists()


@pytest.mark.parametrize("options", ["--dpi 61", "--no-marks", "--preset gamecrafter"])
def test_other_settings_make_it_again(options):
    game(CARDS)
    written()
    assert "imp.png" in written("png", *options.split())


def test_another_kitgen_makes_it_again(monkeypatch):
    game(CARDS)
    written()
    monkeypatch.setattr(cache, "_code", lambda: "newer")
    assert written() == {"imp.png", "elf.png", "back.png"}


@pytest.mark.parametrize("key", ["line_height: 1.6", "color: red", "valign: bottom", "align: right", "bold: true"])
def test_a_change_of_look_alone_makes_it_again(key):
    layout = 'card: {pad: 3, text: "{{ card.text }} and\\nmore", %s}'
    game(CARDS, "footer: false", layout % "font_size: 9")
    written()
    game(CARDS, "footer: false", layout % f"font_size: 9, {key}")
    assert written() == {"imp.png", "elf.png"}


def test_new_art_or_a_new_font_under_the_old_name_makes_it_again():
    layout = "card: {column: [{image: '{{ card.art }}'}, {text: '{{ card.text }}', font: own}]}"
    cards = [{"name": "Photo", "art": "a.png"}, {"name": "Drawing", "art": "a.svg"}, CARDS[0]]
    game(cards, "footer: false\nfonts: {own: own.ttf}", layout)
    write("game/a.svg", SVG)
    Image.new("RGB", (900, 900), "red").save("game/a.png")
    shutil.copy(CARDO, "game/own.ttf")
    written()
    Image.new("RGB", (900, 900), "blue").save("game/a.png")
    assert written() == {"photo.png"}
    shutil.copy(CARDO.with_name("Cardo-Bold.ttf"), "game/own.ttf")
    assert written() == {"drawing.png", "imp.png"}


def test_art_is_decoded_once(monkeypatch):
    game([{"name": "Imp", "art": "a.png"}])
    Image.effect_noise((900, 900), 50).save("game/a.png")
    calls, decoded = [], prepare.decoded
    monkeypatch.setattr(prepare, "decoded", lambda *given: calls.append(given) or decoded(*given))
    assert run("export", "game", "--to", "png").exit_code == 0
    assert len(calls) == 1


def test_a_picture_that_cards_share_at_two_sizes_is_drawn_alike_alone():
    layout = "card: {column: [{image: a.png, size: '{{ card.size }}'}, {text: '{{ card.name }}'}]}"
    game([{"name": "Imp", "size": 10}, {"name": "Elf", "size": 80}], layouts=layout)
    Image.effect_mandelbrot((900, 900), (-2, -1.5, 1, 1.5), 50).save("game/a.png")
    written()
    Path("output/game/png/imp.png").unlink()
    assert written() == {"imp.png"}
