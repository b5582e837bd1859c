"""Turns a manuscript into finished pages: a cover with contents or a title band, running heads and page numbers."""

from collections.abc import Callable
from dataclasses import replace

from kitgen import color
from kitgen.frame import PT, Frame, Item, Page, Placed, Rect, Shape, rule
from kitgen.render.blocks import COLUMN_GAP, set_runs
from kitgen.render.flow import Leaf, flow
from kitgen.render.markdown import Manuscript
from kitgen.render.slices import Slice, Theme
from kitgen.text.typecase import Typecase

# Room above and below the text, beyond the side margin, for the running head and page number.
_HEAD, _FOOT = 6, 4
_SPILL = 0.35

Entry = tuple[str, int]


def set_book(
    script: Manuscript, size: tuple[float, float], theme: Theme, game: str, cover: Callable[[float, float], Frame]
) -> list[Page]:
    """The contents share the cover where they take under half of it, and else follow it."""
    area = _text_area(size, theme, _HEAD)
    leaves = _leaves(script, area, theme)
    entries = [(title, index) for index, leaf in enumerate(leaves) for title, level, _ in leaf.headings if level == 0]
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
        _contents(entries, below, pitch, first, 1, theme, script.typecase, items, links)
    pages = [Page(Frame(*size, items), links=tuple(links))]
    for group in groups:
        items, links = [], []
        _contents(group, area, pitch, first, len(pages) + 1, theme, script.typecase, items, links)
        pages.append(Page(Frame(*size, items), links=tuple(links)))
    section = ""
    for number, leaf in enumerate(leaves, first):
        sections = [(title, y) for title, level, y in leaf.headings if level == 0]
        showing = sections[0][0] if sections and (sections[0][1] < 1 or not section) else section
        section = sections[-1][0] if sections else section
        y = area.y - _HEAD - 1.5
        head = [
            *script.typecase.label(game, area.x, y, area.width / 2 - 2, 7.5, color.readable(theme.color), bold=True),
            *script.typecase.label(showing, area.x + area.width / 2, y, area.width / 2, 7.5, color.GREY, "right"),
        ]
        pages.append(_page(leaf, size, area, head, str(number), script.typecase))
    return pages


def _contents(
    entries: list[Entry], area: Rect, pitch: float, first: int, here: int, theme: Theme, typecase: Typecase,
    items: list[Item], links: list[tuple[Rect, int]],
) -> None:  # fmt: skip
    ink, rows, width = color.readable(theme.color), -(-len(entries) // 2), (area.width - 2 * COLUMN_GAP) / 2
    items += typecase.label("Contents", area.x, area.y, area.width, theme.size * 1.3, ink, bold=True)
    for index, (title, leaf) in enumerate(entries):
        line = Rect(
            area.x + index // rows * (width + 2 * COLUMN_GAP), area.y + (index % rows + 1.4) * pitch, width, pitch
        )
        items += typecase.label(title, line.x, line.y, width - 6, theme.size, color.INK)
        items += typecase.label(str(first + leaf), line.x, line.y, width, theme.size, ink, "right", bold=True)
        items.append(rule(line.x, line.y + pitch * 0.82, line.right, line.y + pitch * 0.82, "#d5d8dd", 0.15))
        links.append((line, first + leaf - here))


def set_leaflet(script: Manuscript, size: tuple[float, float], theme: Theme, game: str, title: str) -> list[Page]:
    """A short document under a title band."""
    area, typecase = _text_area(size, theme, 0), script.typecase
    ink, band = color.contrast(theme.color), Rect(0, 0, area.width, 11)
    name = typecase.label(game, area.width * 0.6, 3.4, area.width * 0.4 - 4, 10, ink, "right")
    room = (name[0].box.x if name else area.width) - 8
    banner = [
        Shape(band, theme.color, radius=1.5),
        *typecase.label(script.title or title, 4, 2.2, room, 16, ink, bold=True),
        *name,
    ]
    leaves = _leaves(script, area, theme, Slice(Frame(area.width, band.height + 1, banner)))
    numbers = [f"{game}  ·  {title}  ·  {n} of {len(leaves)}" if leaves[1:] else "" for n in range(1, len(leaves) + 1)]
    return [_page(leaf, size, area, [], number, typecase) for leaf, number in zip(leaves, numbers, strict=True)]


def _leaves(script: Manuscript, area: Rect, theme: Theme, *opening: Slice) -> list[Leaf]:
    """A few lines that would spill onto a last page are drawn back by setting the type a little smaller."""

    def set_at(size: float) -> list[Leaf]:
        runs = set_runs(script, area.width, replace(theme, size=size))
        runs[0][1][:0] = opening
        return flow(runs, area.width, area.height)

    leaves = set_at(theme.size)
    if len(leaves) > 1 and max(item.box.bottom for item in leaves[-1].items) < area.height * _SPILL:
        tighter = (set_at(theme.size - step) for step in (0.25, 0.5, 0.75))
        return next((other for other in tighter if len(other) < len(leaves)), leaves)
    return leaves


def _text_area(size: tuple[float, float], theme: Theme, head: float) -> Rect:
    top, bottom = min(theme.margin, 14) + head, min(theme.margin, 14) + _FOOT
    return Rect(theme.margin, top, size[0] - 2 * theme.margin, size[1] - top - bottom)


def _page(leaf: Leaf, size: tuple[float, float], area: Rect, head: list[Item], number: str, typecase: Typecase) -> Page:
    foot = typecase.label(number, area.x, area.bottom + _FOOT - 1, area.width, 8, color.GREY, "center")
    items = [*head, Placed(Frame(area.width, area.height, leaf.items), area.x, area.y), *foot]
    return Page(
        Frame(*size, items), bookmarks=tuple((title, level, area.y + y - 3) for title, level, y in leaf.headings)
    )
