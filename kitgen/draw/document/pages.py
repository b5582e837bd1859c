"""Turns a document into finished pages: a cover with contents or a title band, running heads and page numbers."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

from kitgen import color
from kitgen.diagnostics import quoted
from kitgen.draw.document.blocks import COLUMN_GAP, set_runs
from kitgen.draw.document.document import Document, Setting
from kitgen.draw.document.flow import PageBody, flow
from kitgen.draw.document.links import page_links
from kitgen.draw.document.slices import Slice, Theme
from kitgen.draw.document.tree import Block
from kitgen.draw.frame import PT, Frame, Item, Link, Page, Placed, Rect, Shape, rule

# Room above and below the text, beyond the side margin, for the running head and page number.
_HEAD, _FOOT = 6, 4
# A last page that is less full than this is worth a smaller type, in a document of up to so many pages. In a longer
# one it saves little paper, and one new paragraph would move every page.
_SPILL, _SHORT = 0.35, 20
_CONTENTS_PITCH = 1.75
_TITLE_SIZE, _SMALLEST_TITLE = 16, 6


class _Entry(NamedTuple):
    """A section in the contents, and where it starts."""

    title: str
    page: int
    y: float


def set_book(
    document: Document, size: tuple[float, float], theme: Theme, game: str, cover: Callable[[float, float], Frame]
) -> list[Page]:
    """The contents share the cover where they take under half of it, and else follow it."""
    area, pitch = _text_area(size, theme, _HEAD), _contents_pitch(document, theme)
    per_page, edge = 2 * max(int(area.height / pitch - 2), 1), min(theme.margin, 10)

    def room_for(sections: int) -> float:
        return (-(-sections // 2) + 2.6) * pitch if sections > 1 else 0

    def first_page(bodies: Sequence[PageBody]) -> int:
        sections = len(_entries(bodies))
        return 2 if room_for(sections) < size[1] * 0.4 else 2 - (-sections // per_page)

    bodies = _bodies(document, area, theme, first_page)
    first = first_page(bodies)
    entries = [_Entry(title, first + index, area.y + y - 3) for title, index, y in _entries(bodies)]
    needed = room_for(len(entries)) if first == 2 else 0
    front = cover(size[0] - 2 * edge, size[1] - 2 * edge - (needed + 4 if needed else 0))
    below = Rect(area.x, edge + front.height + pitch, area.width, needed)
    items, links = _contents(entries, below, pitch, 1, theme, document) if needed else ([], [])
    pages = [Page(Frame(*size, [Placed(front, edge, edge), *items]), links=tuple(links))]
    for start in range(0, len(entries), per_page) if first > 2 else ():
        items, links = _contents(entries[start : start + per_page], area, pitch, len(pages) + 1, theme, document)
        pages.append(Page(Frame(*size, items), links=tuple(links)))
    section, heads = "", []
    line, label = Rect(area.x, area.y - _HEAD - 1.5, area.width, 0), _Labels(document)
    for body in bodies:
        sections = [(title, y) for title, level, y in body.headings if level == 0]
        showing = sections[0][0] if sections and (sections[0][1] < 1 or not section) else section
        section = sections[-1][0] if sections else section
        name = label.at_start(game, line, area.width / 2 - 2, 7.5, color.readable(theme.color), bold=True)
        heads.append([*name, *label.at_end(showing, line, area.width / 2, 7.5, color.GREY)])
    numbers = [str(number) for number in range(first, first + len(bodies))]
    return pages + _pages(document, bodies, size, area, heads, numbers)


def _entries(bodies: Sequence[PageBody]) -> list[_Entry]:
    """Pages count from the first body, and heights from the top of the text."""
    return [
        _Entry(title, index, y)
        for index, body in enumerate(bodies)
        for title, level, y in body.headings
        if title and level == 0
    ]


class _Labels:
    """Sets a label at the end of a line where reading starts, or at the other."""

    def __init__(self, document: Document) -> None:
        self._typesetter, self._from_the_right = document.typesetter, document.from_the_right

    def at_start(
        self, text: str, line: Rect, room: float, size: float, ink: str, bold: bool = False, font: str = "body"
    ) -> list[Item]:
        x, side = (line.right - room, "right") if self._from_the_right else (line.x, "left")
        return self._typesetter.label(text, x, line.y, room, size, ink, side, bold, font)

    def at_end(self, text: str, line: Rect, room: float, size: float, ink: str, bold: bool = False) -> list[Item]:
        x, side = (line.x, "left") if self._from_the_right else (line.right - room, "right")
        return self._typesetter.label(text, x, line.y, room, size, ink, side, bold)


def _contents_pitch(document: Document, theme: Theme) -> float:
    """From one row to the next, which is further where a heading has very tall letters."""
    titles = [block.text for block in document.blocks if block.kind == "heading" and block.number == document.top_level]
    labels = (document.typesetter.label(title, 0, 0, 1000, theme.size) for title in titles)
    return max([theme.size * PT * _CONTENTS_PITCH, *(item.box.height for items in labels for item in items)])


def _contents(
    entries: Sequence[_Entry], area: Rect, pitch: float, here: int, theme: Theme, document: Document
) -> tuple[list[Item], list[Link]]:
    ink, rows, width = color.readable(theme.color), -(-len(entries) // 2), (area.width - 2 * COLUMN_GAP) / 2
    label, links = _Labels(document), []
    title = document.words("contents")
    items = label.at_start(title, area, area.width, theme.size * 1.3, ink, True, document.headings_font)
    for index, (title, page, y) in enumerate(entries):
        column = 1 - index // rows if document.from_the_right else index // rows
        line = Rect(area.x + column * (width + 2 * COLUMN_GAP), area.y + (index % rows + 1.4) * pitch, width, pitch)
        items += label.at_start(title, line, width - 6, theme.size, color.INK)
        items += label.at_end(str(page), line, width, theme.size, ink, bold=True)
        under = line.y + theme.size * PT * _CONTENTS_PITCH * 0.82
        items.append(rule(line.x, under, line.right, under, "#d5d8dd", 0.15))
        links.append(Link(line, page - here, y))
    return items, links


def set_leaflet(document: Document, size: tuple[float, float], theme: Theme, game: str, title: str) -> list[Page]:
    """A short document under a title band."""
    area, label = _text_area(size, theme, 0), _Labels(document)
    ink = color.contrast(theme.color)
    line = Rect(4, 3.4, area.width - 8, 0)
    name = label.at_end(game, line, area.width * 0.4 - 4, 10, ink)
    room = line.width - (name[0].box.width + 4 if name else 0)
    type_size = _title_size(document, document.title or title, room)
    line = line._replace(y=2.2 + (_TITLE_SIZE - type_size) * PT * 0.6)
    heading = label.at_start(document.title or title, line, room, type_size, ink, True, document.headings_font)
    # The band grows around very tall letters.
    down = max([0, *(1 - item.box.y for item in (*heading, *name))])
    band = Rect(0, 0, area.width, down + max([11, *(item.box.bottom + 1 for item in (*heading, *name))]))
    words = Placed(Frame(area.width, band.height - down, [*heading, *name]), 0, down)
    banner = Frame(area.width, band.height + 1, [Shape(band, theme.color, radius=1.5), words])
    # A single page has no number for a link to give.
    bodies = _bodies(document, area, theme, lambda bodies: int(len(bodies) > 1), Slice(banner))
    counts = (document.words("leaflet_page", number=n, total=len(bodies)) for n in range(1, len(bodies) + 1))
    numbers = [f"{game}  ·  {title}  ·  {count}" if bodies[1:] else "" for count in counts]
    return _pages(document, bodies, size, area, [[] for _ in bodies], numbers)


def _title_size(document: Document, title: str, room: float) -> float:
    """It is printed nowhere else, so it shrinks where another label would be cut short."""
    whole = document.typesetter.label(title, 0, 0, 10_000, 1, bold=True, font=document.headings_font)
    size = min([_TITLE_SIZE, *((room - 0.01) / max(item.box.width, 0.01) for item in whole)])
    if size < _SMALLEST_TITLE:
        message = f"the title {quoted(title)} is too long for its band"
        document.problems.error("misfit", message, document.place, "shorten it")
    return max(size, _SMALLEST_TITLE)


def _bodies(
    document: Document, area: Rect, theme: Theme, first_page: Callable[[Sequence[PageBody]], int], *opening: Slice
) -> list[PageBody]:
    """A few lines that would spill onto a last page are drawn back by setting the type a little smaller."""

    def set_at(size: float) -> list[PageBody]:
        setting = Setting(document)
        while True:
            runs = set_runs(setting, area.width, replace(theme, size=size))
            runs[0].slices[:0] = opening
            bodies = flow(runs, area.width, area.height, document.from_the_right)
            first = first_page(bodies)
            pages = {block: first + index for block, (index, _) in _spots(bodies).items() if block in document.linked}
            if not first or pages == setting.pages:
                return bodies
            setting.pages = pages

    bodies = set_at(theme.size)
    if 1 < len(bodies) <= _SHORT and max(item.box.bottom for item in bodies[-1].items) < area.height * _SPILL:
        tighter = (set_at(theme.size - step) for step in (0.25, 0.5, 0.75))
        return next((other for other in tighter if len(other) < len(bodies)), bodies)
    return bodies


def _spots(bodies: Sequence[PageBody], top: float = 0) -> dict[Block, tuple[int, float]]:
    """For each block that a link can lead to, the index of its page and its height there."""
    anchors = ((anchor, index, y) for index, body in enumerate(bodies) for anchor, y in body.anchors.items())
    return {anchor: (index, top + y) for anchor, index, y in anchors if isinstance(anchor, Block)}


def _text_area(size: tuple[float, float], theme: Theme, head: float) -> Rect:
    top, bottom = min(theme.margin, 14) + head, min(theme.margin, 14) + _FOOT
    return Rect(theme.margin, top, size[0] - 2 * theme.margin, size[1] - top - bottom)


def _pages(
    document: Document, bodies: Sequence[PageBody], size: tuple[float, float], area: Rect,
    heads: Sequence[list[Item]], numbers: Sequence[str],
) -> list[Page]:  # fmt: skip
    pages, spots = [], _spots(bodies, area.y - 3)
    for index, (body, head, number) in enumerate(zip(bodies, heads, numbers, strict=True)):
        foot = document.typesetter.label(number, area.x, area.bottom + _FOOT - 1, area.width, 8, color.GREY, "center")
        frame = Frame(*size, [*head, Placed(Frame(area.width, area.height, body.items), area.x, area.y), *foot])
        bookmarks = tuple((title, level, area.y + y - 3) for title, level, y in body.headings)
        pages.append(Page(frame, bookmarks=bookmarks, links=tuple(page_links(frame, index, document.targets, spots))))
    return pages
