"""Turns a document into finished pages: a cover with contents or a title band, running heads and page numbers."""

from collections.abc import Callable
from dataclasses import replace

from kitgen import color
from kitgen.document.blocks import COLUMN_GAP, set_runs
from kitgen.document.flow import PageBody, flow
from kitgen.document.markdown import Document
from kitgen.document.slices import Slice, Theme
from kitgen.frame import PT, Frame, Item, Page, Placed, Rect, Shape, rule
from kitgen.text.typesetter import Typesetter

# Room above and below the text, beyond the side margin, for the running head and page number.
_HEAD, _FOOT = 6, 4
_SPILL = 0.35

Entry = tuple[str, int]


def set_book(
    document: Document, size: tuple[float, float], theme: Theme, game: str, cover: Callable[[float, float], Frame]
) -> list[Page]:
    """The contents share the cover where they take under half of it, and else follow it."""
    area = _text_area(size, theme, _HEAD)
    bodies = _bodies(document, area, theme)
    entries = [(title, index) for index, body in enumerate(bodies) for title, level, _ in body.headings if level == 0]
    pitch = theme.size * PT * 1.75
    needed = (-(-len(entries) // 2) + 2.6) * pitch if len(entries) > 1 else 0
    shared, edge = needed < size[1] * 0.4, min(theme.margin, 10)
    per_page = 2 * max(int(area.height / pitch - 2), 1)
    groups = [] if shared else [entries[start : start + per_page] for start in range(0, len(entries), per_page)]
    first = 2 + len(groups)
    front = cover(size[0] - 2 * edge, size[1] - 2 * edge - (needed + 4 if shared and needed else 0))
    items: list[Item] = [Placed(front, edge, edge)]
    links: list[tuple[Rect, int]] = []
    if shared and needed:
        below = Rect(area.x, edge + front.height + pitch, area.width, needed)
        _contents(entries, below, pitch, first, 1, theme, document, items, links)
    pages = [Page(Frame(*size, items), links=tuple(links))]
    for group in groups:
        items, links = [], []
        _contents(group, area, pitch, first, len(pages) + 1, theme, document, items, links)
        pages.append(Page(Frame(*size, items), links=tuple(links)))
    section = ""
    for number, body in enumerate(bodies, first):
        sections = [(title, y) for title, level, y in body.headings if level == 0]
        showing = sections[0][0] if sections and (sections[0][1] < 1 or not section) else section
        section = sections[-1][0] if sections else section
        y = area.y - _HEAD - 1.5
        head = [
            *document.typesetter.label(
                game, area.x, y, area.width / 2 - 2, 7.5, color.readable(theme.color), bold=True
            ),
            *document.typesetter.label(showing, area.x + area.width / 2, y, area.width / 2, 7.5, color.GREY, "right"),
        ]
        pages.append(_page(body, size, area, head, str(number), document.typesetter))
    return pages


def _contents(
    entries: list[Entry], area: Rect, pitch: float, first: int, here: int, theme: Theme, document: Document,
    items: list[Item], links: list[tuple[Rect, int]],
) -> None:  # fmt: skip
    ink, rows, width = color.readable(theme.color), -(-len(entries) // 2), (area.width - 2 * COLUMN_GAP) / 2
    typesetter = document.typesetter
    items += typesetter.label(document.words("contents"), area.x, area.y, area.width, theme.size * 1.3, ink, bold=True)
    for index, (title, body) in enumerate(entries):
        line = Rect(
            area.x + index // rows * (width + 2 * COLUMN_GAP), area.y + (index % rows + 1.4) * pitch, width, pitch
        )
        items += typesetter.label(title, line.x, line.y, width - 6, theme.size, color.INK)
        items += typesetter.label(str(first + body), line.x, line.y, width, theme.size, ink, "right", bold=True)
        items.append(rule(line.x, line.y + pitch * 0.82, line.right, line.y + pitch * 0.82, "#d5d8dd", 0.15))
        links.append((line, first + body - here))


def set_leaflet(document: Document, size: tuple[float, float], theme: Theme, game: str, title: str) -> list[Page]:
    """A short document under a title band."""
    area, typesetter = _text_area(size, theme, 0), document.typesetter
    ink, band = color.contrast(theme.color), Rect(0, 0, area.width, 11)
    name = typesetter.label(game, area.width * 0.6, 3.4, area.width * 0.4 - 4, 10, ink, "right")
    room = (name[0].box.x if name else area.width) - 8
    banner = [
        Shape(band, theme.color, radius=1.5),
        *typesetter.label(document.title or title, 4, 2.2, room, 16, ink, bold=True),
        *name,
    ]
    bodies = _bodies(document, area, theme, Slice(Frame(area.width, band.height + 1, banner)))
    counts = (document.words("leaflet_page", number=n, total=len(bodies)) for n in range(1, len(bodies) + 1))
    numbers = [f"{game}  ·  {title}  ·  {count}" if bodies[1:] else "" for count in counts]
    return [_page(body, size, area, [], number, typesetter) for body, number in zip(bodies, numbers, strict=True)]


def _bodies(document: Document, area: Rect, theme: Theme, *opening: Slice) -> list[PageBody]:
    """A few lines that would spill onto a last page are drawn back by setting the type a little smaller."""

    def set_at(size: float) -> list[PageBody]:
        runs = set_runs(document, area.width, replace(theme, size=size))
        runs[0][1][:0] = opening
        return flow(runs, area.width, area.height)

    bodies = set_at(theme.size)
    if len(bodies) > 1 and max(item.box.bottom for item in bodies[-1].items) < area.height * _SPILL:
        tighter = (set_at(theme.size - step) for step in (0.25, 0.5, 0.75))
        return next((other for other in tighter if len(other) < len(bodies)), bodies)
    return bodies


def _text_area(size: tuple[float, float], theme: Theme, head: float) -> Rect:
    top, bottom = min(theme.margin, 14) + head, min(theme.margin, 14) + _FOOT
    return Rect(theme.margin, top, size[0] - 2 * theme.margin, size[1] - top - bottom)


def _page(
    body: PageBody, size: tuple[float, float], area: Rect, head: list[Item], number: str, typesetter: Typesetter
) -> Page:
    foot = typesetter.label(number, area.x, area.bottom + _FOOT - 1, area.width, 8, color.GREY, "center")
    items = [*head, Placed(Frame(area.width, area.height, body.items), area.x, area.y), *foot]
    return Page(
        Frame(*size, items), bookmarks=tuple((title, level, area.y + y - 3) for title, level, y in body.headings)
    )
