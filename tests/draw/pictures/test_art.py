import random
from pathlib import Path

import pypdf
import pytest
from PIL import Image

from tests.support import built, game, near, numbered, the_problem, where, write

RED, BLUE, WHITE = (255, 0, 0), (0, 0, 255), (255, 255, 255)
SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 20 10"><rect width="10" height="10" fill="#f00"/></svg>'


def halves(mode="RGB", right=BLUE):
    image = Image.new(mode, (1200, 600), right)
    image.paste(RED + (255,) * (mode == "RGBA"), (0, 0, 600, 600))
    return image


def colors(name, *points, fit="cover"):
    """The colours at these shares of a green 60 mm card that shows the image."""
    layout = f"card: {{fill: '#00ff00', image: '{{{{ card.art }}}}', fit: {fit}}}"
    pdf = built(game([{"name": "Imp", "art": name}], "card_size: 60x60", layout))
    x, y, _, _ = pdf.pieces[0]["box"]
    return [pdf.color_at(1, x + 60 * across, y + 60 * down) for across, down in points]


@pytest.fixture(autouse=True)
def folder(own_folder):
    game()


@pytest.mark.parametrize("name", ["a.png", "a.jpg", "a.webp"])
def test_art_is_cropped_or_fitted(name):
    halves().save(f"game/{name}")
    assert all(map(near, colors(name, (0.2, 0.1), (0.8, 0.1)), (RED, BLUE)))
    assert all(map(near, colors(name, (0.2, 0.1), (0.2, 0.5), fit="contain"), ((0, 255, 0), RED)))


@pytest.mark.parametrize("name", ["a.png", "a.svg"])
def test_transparency_shows_the_card_beneath(name):
    halves("RGBA", (0, 0, 0, 0)).save("game/a.png")
    write("game/a.svg", SVG)
    assert all(map(near, colors(name, (0.2, 0.5), (0.8, 0.5)), (RED, (0, 255, 0))))


def test_exif_rotation_is_obeyed():
    exif = Image.Exif()
    exif[0x0112] = 6
    halves().save("game/a.jpg", exif=exif)
    assert all(map(near, colors("a.jpg", (0.8, 0.2), (0.2, 0.8)), (RED, BLUE)))


def test_sixteen_bit_grey_keeps_its_tone():
    Image.new("I;16", (600, 600), 16448).save("game/a.png")
    assert near(*colors("a.png", (0.5, 0.5)), (64, 64, 64))


def test_a_huge_photo_on_a_hundred_cards_is_stored_once_and_small():
    noise = Image.frombytes("RGB", (750, 750), random.Random(1).randbytes(750 * 750 * 3))
    noise.resize((6000, 6000)).save("game/photo.jpg")
    cards = [card | {"text": "word " * (n % 30)} for n, card in enumerate(numbered(100, art="photo.jpg"))]
    pdf = built(game(cards))
    assert pdf.path.stat().st_size < 2_000_000
    assert pdf.path.read_bytes().count(b"/Subtype /Image") == 1
    assert 660 < pypdf.PdfReader(pdf.path).pages[0].images[0].image.width < 800


@pytest.mark.parametrize(
    ("name", "level", "code"),
    [
        ("gone.png", "warning", "missing-art"),
        ("tiny.png", "warning", "low-resolution"),
        ("cut.png", "error", "bad-art"),
    ],
)
def test_poor_art_names_the_card_and_both_lines(name, level, code):
    halves().resize((100, 50)).save("game/tiny.png")
    halves().save("game/cut.png")
    write("game/cut.png", Path("game/cut.png").read_bytes()[:900])
    game(f"- name: Imp\n  art: {name}", layouts="card: {image: '{{ card.art }}'}")
    problem = the_problem()
    assert (problem.level, problem.code, problem.card, where(problem)) == (level, code, "Imp", ("cards.yaml", 2))
    assert problem.related[0][0].file.endswith("layouts.yaml")


def test_missing_art_prints_a_placeholder():
    pdf = built(game([{"name": "Imp", "art": "gone.png"}], layouts="card: {image: '{{ card.art }}'}"), force=True)
    assert not near(pdf.color_at(1, 20, 30), WHITE, 5)


def test_a_games_own_icon_prints_inside_text():
    write("game/mana.svg", SVG)
    pdf = built(game([{"name": "Imp"}], "icons: {mana: mana.svg}", "card: {text: 'a{mana}b', font_size: 40}"))
    a, b = pdf.on(pdf.pieces[0])[:2]
    assert b.left - a.right > 14
    assert near(pdf.color_at(1, a.right + 4, a.bottom - 5), RED)


def test_a_path_from_windows_or_macos_finds_its_file_in_any_letter_case():
    write("game/icons/cafe\u0301.svg", '<svg viewBox="0 0 1 1"><path d="M0 0H1V1H0z" fill="#f00"/></svg>')
    pdf = built(game([{"name": "Imp", "art": "Icons\\CAFÉ.SVG"}], layouts="card: {image: '{{ card.art }}'}"))
    x, y, _, _ = pdf.pieces[0]["box"]
    assert pdf.color_at(1, x + 20, y + 20) == (255, 0, 0)
