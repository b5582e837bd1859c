"""The two-sided test page that shows a printer's scale, flip edge and offset."""

from kitgen.color import GREY, INK
from kitgen.draw.frame import Frame, Item, Page, Rect, Shape, rule
from kitgen.draw.text.lines import set_rows
from kitgen.draw.text.paragraph import height_of
from kitgen.draw.text.typesetter import Typesetter

_FRONT = """**kitgen printer test**
Print both pages on one sheet, two-sided, at **actual size** (100%).
**1. Scale.** The ruler below must measure 100 mm. If it does not, turn off "fit to page".
**2. Flip.** Hold the sheet up to a light, and look at its other side."""
_BACK = """**Flip.** One of the two rings has the black disc behind it, and names your flip edge.
**Offset.** With this text upright, read where the front's cross falls on each scale.
Enter the edge, X and Y in the preview, under Print, **Line up the two sides**.
Or at a terminal, for example: kitgen calibrate --flip long --offset 0.5,-1"""


def calibration_pages(paper: tuple[float, float]) -> list[Page]:
    width, height = sorted(paper)
    x, y, corner = width / 2, height / 2, 18
    typesetter = Typesetter()

    def prose(text: str) -> list[Item]:
        rows = typesetter.compose(text).rows(width - 30, 10)
        return set_rows(rows, 15, y - 26 - height_of(rows, 10), width - 30, 10, INK)

    def disc(cx: float, cy: float, radius: float) -> Shape:
        return Shape(Rect(cx, cy, 0, 0).grown(radius), kind="ellipse")

    front = [*prose(_FRONT), disc(corner, corner, 4)._replace(fill=INK)]
    front += [
        rule(x - 22, y, x + 22, y, INK, 0.3),
        rule(x, y - 22, x, y + 22, INK, 0.3),
        rule(x - 50, y + 40, x + 50, y + 40, INK),
    ]
    for step in range(101):
        tick = 4 if step % 10 == 0 else 2.8 if step % 5 == 0 else 1.6
        front.append(rule(x - 50 + step, y + 40, x - 50 + step, y + 40 - tick, INK, 0.12))
        if step % 10 == 0:
            front += typesetter.label(str(step), x - 55 + step, y + 41, 10, 7, INK, "center")
    back = [
        *prose(_BACK),
        *(disc(cx, cy, 7)._replace(stroke=INK) for cx, cy in ((width - corner, corner), (corner, height - corner))),
    ]
    back += typesetter.label("long edge", width - corner - 49, corner - 2, 40, 10, INK, "right", bold=True)
    back += typesetter.label("short edge", corner + 9, height - corner - 2, 40, 10, INK, bold=True)
    for step in range(-12, 13):
        at, long = step / 2, 4 if step % 4 == 0 else 2.6 if step % 2 == 0 else 1.4
        back += [
            rule(x + at, y - 12, x + at, y - 12 - long, INK, 0.1),
            rule(x + 12, y + at, x + 12 + long, y + at, INK, 0.1),
        ]
        if step % 6 == 0:
            back += typesetter.label(f"{at:g}", x + at - 3, y - 19, 6, 6, INK, "center")
            back += typesetter.label(f"{at:g}", x + 17, y + at - 1.2, 6, 6, INK)
    back += typesetter.label("X, in mm", x - 29, y - 16, 20, 8, GREY, "right")
    back += typesetter.label("Y, in mm", x + 12, y + 8, 20, 8, GREY)
    return [Page(Frame(width, height, items)) for items in (front, back)]
