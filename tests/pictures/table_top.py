"""Cuts pieces out of real output, and lays them on a table top as one picture."""

import csv
from pathlib import Path

from PIL import Image, ImageFilter

from tests.support import ROOT, run

PICTURES = ROOT / "docs" / "pictures"
TABLE = "#e4e6ea"


def exported(folder, *options, sides=("front",), dpi=110):
    """Each different card's sides, without the crosses that a page has at its corners."""
    assert not run("export", folder, "--to", "png", "--dpi", dpi, "-o", "images", *options).exit_code
    table = max(Path("images").glob("*/png/cards.csv"), key=lambda path: path.stat().st_mtime_ns)
    rows = csv.DictReader(table.read_text("utf-8-sig").splitlines())
    return [Image.open(table.parent / row[side]).convert("RGB") for row in rows for side in sides]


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
            spots.append((image.convert("RGBA"), x, y + (height - image.height) // 2))
            x += image.width + gap
        y += height + gap
    top = Image.new("RGB", size, TABLE)
    for image, x, y in spots:
        top.paste("#9a9ea6", (x, y + 2), image)
    top = top.filter(ImageFilter.GaussianBlur(3))
    for image, x, y in spots:
        top.paste(image, (x, y), image)
    (top if exact else top.quantize(256, Image.Quantize.FASTOCTREE)).save(PICTURES / f"{name}.png", optimize=True)
