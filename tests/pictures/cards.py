"""Pictures of cards and pieces."""

import shutil
from pathlib import Path

from PIL import Image

from kitgen.game.model.designs import DESIGNS
from tests.examples import first, tide, with_its_table
from tests.gallery import EXAMPLES, build_example
from tests.pictures.table_top import cut_out, exported, save
from tests.support import ROOT, built, examples, game, write

PILES = """
    - {name: Thick Fog, type: Event, icon: weather_fog, text: Nobody may move more than 1 space this round.}
    - {name: Storm Lantern, type: Tool, icon: lamp, text: You may move as if there were no fog.}
"""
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


def tables():
    save("spreadsheet-cards", [exported(with_its_table("spreadsheets.md"))])
    save("text", [exported(with_its_table("text.md", first("text.md", "game.yaml")))])
    save("art", [exported(with_its_table("art.md"))], exact=True)
    save("terminal", [exported(tide(), dpi=85)])
    both = with_its_table("languages.md")
    save("languages", [[exported(both)[0], exported(both, "--lang", "de")[0]]])


def game_file():
    for file in ("game.yaml", "cards.yaml"):
        write(f"game/{file}", first("game-file.md", file))
    card = exported("game", sides=("front", "back"))
    [token] = Path("images/game/png/pieces").glob("*.png")
    save("game-file", [[*card, Image.open(token)]])


def layouts():
    unit, track, ribbons = (text for name, text in examples("layouts.md") if name == "layouts.yaml")
    save("layout-unit", [exported(game([UNIT], layouts=unit, folder="own")) + exported(game([UNIT]))])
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
    game(PILES, folder="piles")
    write("piles/game.yaml", shown[0][1])
    save("table-piles", [exported("piles", sides=("front", "back"), dpi=85)])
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
            shown = exported(name, sides=dict.fromkeys(piece["side"] for piece in pdf.pieces), dpi=130)
        save(f"gallery-{name}", [shown], exact=True)


MAKERS = [tables, game_file, layouts, designs, table, gallery]
