"""The line that a piece is cut along."""

from collections.abc import Sequence

from kitgen.color import GREY, WHITE
from kitgen.draw.frame import HEXAGON_WIDTH, Frame, Placed, Rect, Shape

_HEXAGON = ((0.5, 0), (1, 0.25), (1, 0.75), (0.5, 1), (0, 0.75), (0, 0.25))
SHAPED = ("round", "hexagon")
# What is folded or pinned together has its lines in its drawing.
NET = "net"


def cut_line(box: Rect, cut: str, spread: float = 0) -> Shape:
    """`spread` moves it outwards. A hexagon is the largest regular one, with a point at the top unless it is wide."""
    if cut != "hexagon":
        return Shape(box.grown(spread), kind="ellipse" if cut == "round" else "rect")
    short, long = sorted((box.width, box.height))
    across = min(short, long * HEXAGON_WIDTH) + 2 * spread
    width, height, points = across, across / HEXAGON_WIDTH, tuple[tuple[float, float], ...](_HEXAGON)
    if box.width > box.height:
        width, height, points = height, width, tuple((y, x) for x, y in points)
    middle = Rect(box.x + (box.width - width) / 2, box.y + (box.height - height) / 2, width, height)
    return Shape(middle, kind="polygon", points=points)


def polygon(points: Sequence[tuple[float, float]], whole: Rect) -> Shape:
    """Through points in mm, on a frame that is `whole`."""
    return Shape(whole, kind="polygon", points=tuple((x / whole.width, y / whole.height) for x, y in points))


def cut_out(frame: Frame, cut: str) -> Frame:
    """The piece on white, with its line around it."""
    line = cut_line(frame.box, cut)
    items = (line._replace(fill=WHITE), Placed(frame, clip=line), line._replace(stroke=GREY, weight=0.25))
    return Frame(frame.width, frame.height, items)
