"""A page: its frame, and what a PDF and the manifest say about it."""

from typing import NamedTuple

from kitgen.draw.frame.frames import Frame
from kitgen.draw.frame.shapes import Rect


class Spot(NamedTuple):
    """One printed copy on a page; `box` is its trim box."""

    name: str
    side: str
    box: Rect
    revision: str
    deck: str = ""


class Link(NamedTuple):
    """It leads to a web `address`; or else to the height `y` on a page, which is counted from its own."""

    box: Rect
    ahead: int = 0
    y: float = 0
    address: str = ""


class Page(NamedTuple):
    """`bookmarks` are (title, level, y); `trim` marks a press page."""

    frame: Frame
    spots: tuple[Spot, ...] = ()
    bookmarks: tuple[tuple[str, int, float], ...] = ()
    links: tuple[Link, ...] = ()
    trim: Rect | None = None
