"""Pictures of printed pages."""

from pathlib import Path

from PIL import Image, ImageChops, ImageOps

import kitgen
from tests.examples import first, starter, tide
from tests.pictures.table_top import cut_out, save
from tests.support import Pdf, built, examples, game, run, write


def strip(pdf, page, top, bottom, dpi=100):
    """What is printed between two heights in mm, with a margin."""
    image = pdf.picture(page, (0, top, pdf.size(page)[0], bottom - top), dpi)
    ink = ImageChops.invert(image).getbbox()
    return ImageOps.expand(image.crop(ink), dpi // 4, "white")


def whole(pdf, page, short_side=320):
    image = pdf.picture(page, dpi=140)
    return ImageOps.scale(image, short_side / min(image.size), Image.Resampling.LANCZOS)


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


def rulebook():
    pdf = built(starter("tide-wars", "documents.md", "rules.md"), "rulebook")
    save("rulebook", [[whole(pdf, 1, 300), strip(pdf, len(pdf), 20, 270, 92)]])


def printing():
    folder = kitgen.build(starter("tide-wars")).folder
    save("printing", [[whole(Pdf(folder / f"{part}.pdf"), 1) for part in ("kit", "cards", "box")]])
    save("printing-fold", [[whole(built("tide-wars", backs="fold"), 1, 420)]])
    kitgen.build(tide())
    run("printed", "tide")
    write("tide/cards.csv", [text for name, text in examples("terminal.md") if name == "csv"][-1])
    changes = Pdf(kitgen.build("tide", changed=True).folder / "changes.pdf")
    save("printing-changes", [[strip(changes, 1, 12, 270)]])


def playtesting():
    settings = Path(starter("tide"), "game.yaml")
    asked = first("playtesting.md", "game.yaml").replace("title: Tide", "")
    write(settings, settings.read_text("utf-8") + asked)
    write("tide/plays.csv", first("playtesting.md", "csv"))
    save("playtesting", [[whole(built("tide", part), 1, 450) for part in ("feedback", "report")]])


def commands():
    pdf = built(starter("my-game"), paper="letter", backs="duplex")
    save("commands", [[whole(pdf, 1), whole(pdf, 2)]])


MAKERS = [shop_window, commands, decks, rulebook, printing, playtesting]
