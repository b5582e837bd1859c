"""The seeded cards, pictures, decks and rulebook that the benchmark sets and judges."""

import json
import random
import shutil
from pathlib import Path

from PIL import Image, ImageChops

COLORS = ["#b03a2e", "#1f618d", "#1e8449", "#b7950b", "#6c3483"]
FIRST = ["Ash", "Iron", "Pale", "Feral", "Gilded", "Hollow", "Ancient", "Wandering", "Thunderous", "Unrelenting"]
SECOND = ["Imp", "Wolf", "Monk", "Drake", "Warden", "Oracle", "Colossus", "Alchemist", "Cartographer"]
TYPES = ["Creature - Beast", "Creature - Wizard", "Creature - Soldier", "Artifact - Golem"]
KEYWORDS = ["Flying", "Guard", "Haste", "Poison", "Ward", "Echo", "Ambush", "Drain"]
WORDS = """when this enters play draw a card then discard one target creature gains
loses attack life until end of turn each opponent may pay two gold if you control
another ally return it to your hand deal damage the top deck reveal shuffle at start
next round destroy token with cost or less instead unless exhausted adjacent""".split()
FORMAT = """title: Benchmark
formats:
  standard:
    sections: {main: {min: 60}, sideboard: {max: 15}}
    rules:
      copies: {per: name, max: 4}
      colours: {distinct: color, max: 5}
      budget: {sum: cost, max: 700}
"""
TYPST_FRONT = """#set page(paper: "a4", numbering: "1")
#set text(font: "DejaVu Sans", size: 10pt)

#text(30pt)[Marsh Lights]
#pagebreak()
#outline(depth: 1)
#pagebreak()"""


def make_card(rng, number):
    count = rng.randint(15, 60)
    text = " ".join(f"**{rng.choice(KEYWORDS)}**" if rng.random() < 0.1 else rng.choice(WORDS) for _ in range(count))
    return {
        "name": f"{rng.choice(FIRST)} {rng.choice(SECOND)} {number}",
        "cost": rng.randint(0, 9),
        "type": rng.choice(TYPES),
        "color": rng.choice(COLORS),
        "text": f"{text[0].upper()}{text[1:]}.",
        "attack": rng.randint(0, 9),
        "life": rng.randint(1, 12),
        "art": "",
    }


def art_name(number):
    return f"{number}.{'png' if number % 2 else 'jpg'}"


def write_art(folder, count):
    """Photo-like pictures of 1536 × 1024 pixels: JPEG and PNG in turn."""
    rng = random.Random(3)
    folder.mkdir()
    grain = Image.frombytes("RGB", (900, 650), rng.randbytes(900 * 650 * 3))
    grain = grain.resize((1800, 1300), Image.Resampling.BICUBIC).point(lambda level: level // 8)
    for number in range(count):
        ground = Image.frombytes("RGB", (24, 16), rng.randbytes(24 * 16 * 3))
        ground = ground.resize((1536, 1024), Image.Resampling.BILINEAR)
        x, y = rng.randrange(256), rng.randrange(256)
        picture = ImageChops.add(ground, grain.crop((x, y, x + 1536, y + 1024)), 1, -16)
        picture.save(folder / art_name(number), quality=88, compress_level=1)


def write_cards(folder, count, art=False):
    """Returns their names."""
    rng = random.Random(1)
    cards = [make_card(rng, number) for number in range(1, count + 1)]
    if art:
        cards = [card | {"art": f"art/{art_name(number)}"} for number, card in enumerate(cards)]
    folder.mkdir()
    entries = ("- " + "  ".join(f"{key}: {json.dumps(value)}\n" for key, value in card.items()) for card in cards)
    (folder / "cards.yaml").write_text("".join(entries), "utf-8")
    shutil.copy(Path(__file__).with_name("cards.typ"), folder)
    if art:
        write_art(folder / "art", count)
    return [card["name"] for card in cards]


def edit_a_card(file):
    """Adds a word to the first card's text, and saves as most editors do."""
    draft = file.with_suffix(".tmp")
    draft.write_text(file.read_text("utf-8").replace('text: "', 'text: "A ', 1), "utf-8")
    draft.replace(file)


def write_decks(folder, count, cards=1000):
    """A game, and legal lists of 60 and 15 cards on 25 lines."""
    names, rng = write_cards(folder, cards), random.Random(2)
    (folder / "game.yaml").write_text(FORMAT)
    paths = [folder / f"{number}.txt" for number in range(count)]
    for path in paths:
        lines = [f"3 {name}\n" for name in rng.sample(names, 25)]
        path.write_text("".join([*lines[:20], "Sideboard:\n", *lines[20:]]))
    return paths


def write_rulebook(folder, chapters):
    """The same book as rules.md and as rules.typ."""
    rng, markdown, typst = random.Random(1), ["# Marsh Lights"], [TYPST_FRONT]

    def words(least, most):
        count = range(rng.randint(least, most))
        return (
            " ".join(f"**{rng.choice(KEYWORDS)}**" if rng.random() < 0.03 else rng.choice(WORDS) for _ in count) + "."
        )

    def add(in_markdown, in_typst=None):
        markdown.append(in_markdown)
        typst.append((in_typst or in_markdown).replace("**", "*"))

    for chapter in range(chapters):
        title = f"{rng.choice(FIRST)} {rng.choice(SECOND)} {chapter}"
        add(f"## {title}", f"= {title}")
        for section in range(3):
            add(f"### Step {chapter}.{section}", f"== Step {chapter}.{section}")
            for _ in range(3):
                add(words(40, 110))
            add("\n".join(f"- {words(6, 20)}" for _ in range(4)))
        rows = [(rng.choice(SECOND), str(rng.randint(0, 9)), words(6, 24)) for _ in range(8)]
        cells = ", ".join(f"[{cell}]" for row in [("Card", "Cost", "Text"), *rows] for cell in row)
        lines = ["| Card | Cost | Text |", "|---|---|---|", *(f"| {' | '.join(row)} |" for row in rows)]
        add("\n".join(lines), f"#table(columns: (auto, auto, 1fr), {cells})")
    folder.mkdir()
    (folder / "rules.md").write_text("\n\n".join(markdown) + "\n", "utf-8")
    (folder / "rules.typ").write_text("\n\n".join(typst) + "\n", "utf-8")
