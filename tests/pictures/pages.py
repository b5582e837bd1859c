"""Pictures of printed pages."""

from pathlib import Path

from PIL import Image, ImageChops, ImageOps

import kitgen
from tests.examples import first, starter
from tests.pictures.table_top import cut_out, save
from tests.support import Pdf, built, game, write


def strip(pdf, page, top, bottom, dpi=100):
    """What is printed between two heights in mm, with a margin."""
    image = pdf.picture(page, (0, top, pdf.size(page)[0], bottom - top), dpi)
    ink = ImageChops.invert(image).getbbox()
    return ImageOps.expand(image.crop(ink), dpi // 4, "white")


def shop_window():
    chosen = {"etraclor": "King of Spades", "duelorya": "Scout Drone", "tetrad": 20, "seven-sides": 5, "oculto": 3}
    folders = {name: kitgen.build(name).folder for name in chosen}
    cards = []
    for name, wanted in chosen.items():
        pdf = Pdf(folders[name] / "cards.pdf")
        piece = pdf.pieces[wanted] if isinstance(wanted, int) else next(p for p in pdf.pieces if p["name"] == wanted)
        cards.append(cut_out(pdf, piece, 120))
    pages = [("tetrad", "sheets", 1), ("oculto", "box", 1), ("seven-sides", "rulebook", 1), ("etraclor", "rulebook", 3)]
    shown = [Pdf(folders[name] / f"{part}.pdf").picture(page, dpi=140) for name, part, page in pages]
    save("kit", [cards, [ImageOps.contain(page, (376, 600), Image.Resampling.LANCZOS) for page in shown]])


def decks():
    starter("tide", "deck-lists.md", "decks/raiders.txt")
    save("deck-list", [[strip(built("tide", "decklists"), 1, 12, 160)]])
    chapter = "## Building a deck\n\n{% for rule in deck_rules() %}\n- {{ rule }}\n{% endfor %}"
    game(Path("tide/cards.yaml").read_text("utf-8").replace("{", "").replace("}", ""), rules=chapter)
    write("game/game.yaml", "title: Tide Wars\ncolor: teal\n" + first("deck-rules.md", "game.yaml"))
    rulebook = built("game", "rulebook")
    save("deck-rules", [[strip(rulebook, len(rulebook), 20, 200)]])


MAKERS = [shop_window, decks]
