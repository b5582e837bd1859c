"""Small pictures that the tests hold the drawing to. `python -m tests.make.render.references` remakes them."""

import os
import tempfile
from pathlib import Path

from tests.support import ROOT, built, game

FOLDER = Path(__file__).resolve().with_name("references")
DPI = 110
# Each is a layout for a card of 70 × 40 mm.
LAYOUTS = {
    "shapes": """
        columns: 5
        pad: 2
        gap: 2
        grid:
          - for: {name: [rect, pill, circle, oval, diamond, hexagon, triangle, shield, star]}
            shape: "{{ name }}"
            fill: blue
          - {border: red, border_width: 1, radius: 3, dashed: true}
    """,
    "text": """
        pad: 2
        column:
          - {text: "Plain, **bold**, *italic* {fire}", font_size: 12}
          - {text: Heavy and right, font: heavy, align: right, color: red, font_size: 12}
          - {text: Serif and underlined, font: serif, underline: true, font_size: 12}
          - {text: "Condensed and centred, and long enough to need a second line", font: condensed, align: center}
    """,
    "placing": """
        clip: true
        stack:
          - {fill: yellow, width: 30, height: 30, at: top-left, x: -8, y: -8, shape: circle}
          - {text: Turned, rotate: 90, width: 8, at: right, fill: green, color: white, align: center, font_size: 14}
          - {icon: sword, rotate: 30, width: 20, height: 20, color: purple}
    """,
    "parts": """
        pad: 2
        gap: 2
        column:
          - {use: banner, with: {title: Sheet}}
          - {use: track, with: {last: 5, start: 2}}
          - {gap: 2, row: [{use: badge, with: {value: 3}}, {use: stat, with: {icon: heart, value: 5}}]}
    """,
}
MODES = {"parts-ink-saver": ("parts", {"ink_saver": True})} | {name: (name, {}) for name in LAYOUTS}


def drawn(name):
    layout, options = MODES[name]
    pdf = built(game(settings="card_size: 70x40\nfooter: false", layouts="card:" + LAYOUTS[layout]), **options)
    x, y, width, height = pdf.pieces[0]["box"]
    return pdf.picture(1, (x, y, width, height), DPI)


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        os.chdir(scratch)
        for name in MODES:
            drawn(name).quantize(128).save(FOLDER / f"{name}.png", optimize=True)
        os.chdir(ROOT)
