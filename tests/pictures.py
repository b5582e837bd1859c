"""Remakes the manual's pictures from real output: `python -m tests.pictures`."""

import csv
import io
import os
import shutil
import tempfile

from PIL import Image, ImageFilter, ImageOps

import kitgen
from kitgen.game.model.designs import DESIGNS
from tests.gallery import EXAMPLES, build_example
from tests.preview.design.steps import design_marsh, designing
from tests.support import ROOT, Pdf, built, examples, game, run, write

PICTURES = ROOT / "docs" / "pictures"
TABLE = "#e4e6ea"
UNIT = {
    "name": "Axe Thrower",
    "type": "Unit",
    "cost": 3,
    "attack": 3,
    "health": 2,
    "icon": "axe_battle",
    "color": "#c0302b",
}
UNIT["text"] = "When you play this, deal **1 damage** to a Unit."
DESIGNED = """
    - name: The Last Light
      type: Location
      color: "#6b3fa0"
      cost: 4
      art: dusk.svg
      text: "**At dusk:** each of your ships may sail 1 space towards this card."
      attack: 0
      health: 6
      points: 2
    - name: Harbour Guard
      type: Unit
      color: "#b5342c"
      cost: 2
      text: When a ship docks, gain 1 {coin}.
      attack: 2
      health: 3
"""
PARTS = """
    parts:
      pad: 2
      gap: 3
      column:
        - {use: banner, with: {title: banner, note: note}}
        - {use: heading, with: {title: heading, note: note}}
        - {use: track, size: 11, with: {last: 12, columns: 13, start: 12}}
        - gap: 3
          row:
            - for: {part: [badge, stat, token, medallion, emblem, zone, steps]}
              gap: 1
              column:
                - grow: 1
                  stack:
                    - {if: "{{ part == 'badge' }}", use: badge, width: 12, with: {value: 3}}
                    - {if: "{{ part == 'stat' }}", use: stat, height: 9, with: {icon: heart, value: 5}}
                    - {if: "{{ part == 'token' }}", use: token, width: 16, height: 16, with: {icon: fire, label: Burn}}
                    - {if: "{{ part == 'medallion' }}", use: medallion}
                    - {if: "{{ part == 'emblem' }}", use: emblem}
                    - {if: "{{ part == 'zone' }}", use: zone, with: {title: Deck, icon: cards}}
                    - {if: "{{ part == 'steps' }}", use: steps, with: {items: [Draw, Play, Fight]}}
                - {text: "{{ part }}", align: center}
"""


def cut_out(pdf, piece, dpi=110):
    return pdf.picture(piece["page"], piece["box"], dpi)


def save(name, rows, gap=18, exact=False):
    """Rows of images, centred on a table top, each with a soft shadow. Gradients need `exact` colours."""
    widths = [sum(image.width + gap for image in row) - gap for row in rows]
    heights = [max(image.height for image in row) for row in rows]
    size = (max(widths) + 2 * gap, sum(heights) + gap * (len(rows) + 1))
    spots, y = [], gap
    for row, width, height in zip(rows, widths, heights, strict=True):
        x = (size[0] - width) // 2
        for image in row:
            spots.append((image, x, y + (height - image.height) // 2))
            x += image.width + gap
        y += height + gap
    top = Image.new("RGB", size, TABLE)
    for image, x, y in spots:
        top.paste("#9a9ea6", (x, y + 2, x + image.width, y + image.height + 2))
    top = top.filter(ImageFilter.GaussianBlur(3))
    for image, x, y in spots:
        top.paste(image, (x, y))
    (top if exact else top.quantize(256, Image.Quantize.FASTOCTREE)).save(PICTURES / f"{name}.png", optimize=True)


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


def layouts():
    unit, track, ribbons = (text for name, text in examples("layouts.md") if name == "layouts.yaml")
    own, stock = (built(game([UNIT], layouts=text, folder=name)) for name, text in (("own", unit), ("stock", None)))
    save("layout-unit", [[cut_out(pdf, pdf.pieces[0], 130) for pdf in (own, stock)]])
    for name, layout, text, size in (
        ("layout-life-track", "life-track", track, "120x24"),
        ("layout-ribbons", "ribbons", ribbons, "90x12"),
        ("stock-parts", "parts", PARTS, "170x70"),
    ):
        game(settings=f"pieces: {{a: {{size: {size}, layout: {layout}}}}}", folder=name)
        write(f"{name}/layouts.yaml", text)
        pdf = built(name, "sheets")
        save(name, [[cut_out(pdf, pdf.pieces[0], 130)]])


def designs():
    write("designs/game.yaml", "title: Last Light\ncolor: teal\nicon: lighthouse\nbacks: duplex")
    write("designs/cards.yaml", DESIGNED)
    shutil.copy(ROOT / "docs/gallery/dusk.svg", "designs")
    rows = []
    for name in DESIGNS:
        pdf = built("designs", design=name)
        shown = [cut_out(pdf, piece, 70) for piece in (*pdf.fronts, pdf.pieces[-1])]
        rows.append(shown[:2] if name == "event" else shown)  # Three would make the picture too wide.
    save("designs", [left + right for left, right in zip(rows[::2], rows[1::2], strict=True)], gap=10, exact=True)


def table():
    shown = list(examples("table.md"))
    write("pieces/game.yaml", shown[1][1])
    write("pieces/tiles.csv", shown[2][1].partition("\n")[2])
    pdf = built("pieces", "tokens")
    width, bottom = pdf.size(1)[0], max(piece["box"][1] + piece["box"][3] for piece in pdf.pieces)
    save("table-pieces", [[pdf.picture(1, (0, 12, width, bottom - 6), 90)]])
    game(settings="pieces: {board: {kind: mat, size: 340}}", folder="board")
    write("board/layouts.yaml", shown[3][1])
    pdf = built("board", "sheets", paper="360x360")
    whole, parts = cut_out(pdf, pdf.pieces[0], 36), built("board", "sheets")
    pages = [parts.picture(page + 1, dpi=20) for page in range(len(parts))]
    save("table-board", [[whole], pages])


def gallery():
    for name in EXAMPLES:
        _, pdf = build_example(name)
        if pdf.path.stem == "tokens":  # As they lie on the page.
            boxes = [piece["box"] for piece in pdf.pieces]
            left, top = (min(box[axis] for box in boxes) for axis in (0, 1))
            right, bottom = (max(box[axis] + box[axis + 2] for box in boxes) for axis in (0, 1))
            shown = [pdf.picture(1, (left, top - 3, right - left, bottom - top + 6), 100)]
        else:
            run("export", name, "--to", "png", "--dpi", 130)
            rows = list(csv.DictReader((pdf.path.parent / "png/cards.csv").read_text("utf-8-sig").splitlines()))
            sides = dict.fromkeys(piece["side"] for piece in pdf.pieces)
            shown = [Image.open(pdf.path.parent / "png" / row[side]) for row in rows for side in sides]
        save(f"gallery-{name}", [shown], exact=True)


def design_view():
    shutil.copy(ROOT / "tests/read/proposal/cases/marsh.xlsx", ".")
    with designing("marsh.xlsx") as page:
        page.get_by_role("button", name="Use this").click()
        design_marsh(page)
        page.wait_for_timeout(4000)  # For the strip.
        page.locator("#inspector h2").scroll_into_view_if_needed()
        page.mouse.move(0, 0)
        Image.open(io.BytesIO(page.screenshot())).save(PICTURES / "design-view.png", optimize=True)


if __name__ == "__main__":
    PICTURES.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        os.chdir(scratch)
        shop_window()
        layouts()
        designs()
        table()
        gallery()
        design_view()
        os.chdir(ROOT)
