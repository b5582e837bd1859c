"""kitgen's own designs keep their text an eighth of an inch inside the cut, as print shops ask."""

from pathlib import Path

import pytest

from tests.support import MM, ROOT, Pdf, game, run

EIGHTH = 3.175


def too_near(source, *options):
    result = run("export", source, "--to", "press", "--dpi", 72, *options)
    assert result.exit_code == 0, result.output
    found = []
    for path in Path("output").glob("*/press/*.pdf"):
        pdf = Pdf(path)
        for page in range(1, len(pdf) + 1):
            whole = (0, 0, *(length / MM for length in pdf.document[page - 1].get_size()))
            found += [(path.name, page, one) for one in pdf.letters(page) if not one.inside(whole, 2 * EIGHTH)]
    return found


@pytest.mark.parametrize(
    "folder", [*sorted((ROOT / "card_data").iterdir()), ROOT / "templates/starter"], ids=lambda path: path.name
)
def test_the_bundled_games(folder):
    assert not too_near(folder, "--card-size", "poker")[:3]


@pytest.mark.parametrize("size", ["poker", "mini", "landscape"])
def test_the_built_in_card_and_its_backs(size):
    text = "Jump off a cliff, then draw a card."
    cards = [
        {"name": "Ájax of the Very Long Name", "type": "Unit", "cost": 2, "text": text, "id": "jpg-1", "attack": 3},
        {"name": "Ajar", "text": text, "flavor": "just a whiff of stuff", "back": text},
        {"name": "Pip", "cost": "{R}{R}", "type": "Spell"},
    ]
    assert not too_near(game(cards, f"card_size: {size}"))[:3]
