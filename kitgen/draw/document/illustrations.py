"""Decides how each of a document's pictures is shown: in the line, as a figure, or as a placeholder."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby

from kitgen import color
from kitgen.diagnostics import Invalid, Problems
from kitgen.draw.document.slices import Figure, side_by_side
from kitgen.draw.document.tree import LINE_BREAK, LINE_END, Inline, PictureLink, is_blank
from kitgen.draw.frame import PT, Frame, Image, Picture, Rect, Shape
from kitgen.draw.text.lines import set_rows
from kitgen.draw.text.markup import Span
from kitgen.draw.text.paragraph import height_of
from kitgen.draw.text.typesetter import Typesetter

_PIXEL = 25.4 / 96
_UNITS = {"": _PIXEL, "px": _PIXEL, "pt": 25.4 / 72, "mm": 1, "cm": 10, "in": 25.4, "em": 4, "rem": 4}
_LENGTH = re.compile(r"([0-9]{1,5}(?:\.[0-9]+)?) ?(%|[a-z]*)")
_USUAL_ROOM, _HIGHEST = 160, 150
# In mm as a browser shows them: a picture this low is an icon, and so is a square one up to the second size.
_ICON, _SQUARE_ICON = 17, 160
_TINY = 9
# A rulebook's type, in mm. A picture amid words shrinks with them in the booklet.
_EM = 10.5 * PT
_PATH = re.compile(r"(?i)[a-z]:[/\\]|file:|~?/\S+/|\\\\")


@dataclass
class Illustrator:
    """`find` raises Invalid for a picture that cannot be had.

    A document that `is_strict` was written for kitgen: there a missing picture is an error too.
    """

    problems: Problems
    find: Callable[[str], Picture]
    typesetter: Typesetter
    is_strict: bool
    _refused: set[str] = field(default_factory=set)

    def shown(self, inlines: Sequence[Inline], prefers_icons: bool) -> list[Inline]:
        """With a Span or a Figure for each picture."""
        if not any(isinstance(item, PictureLink) for item in inlines):
            return list(inlines)
        if any(isinstance(item, Span) and not is_blank(item) for item in inlines):
            inlines = [self._in_a_sentence(item) if isinstance(item, PictureLink) else item for item in inlines]
        lines = groupby(inlines, lambda item: item is LINE_END or item is LINE_BREAK)
        return [item for _, line in lines for item in self._line(list(line), prefers_icons)]

    def _in_a_sentence(self, link: PictureLink) -> PictureLink:
        """A tiny picture belongs to the words around it, even where the file gives it a line of its own."""
        try:
            picture = self.find(link.source)
        except Invalid:  # It is reported when it is shown.
            return link
        return link._replace(is_icon=link.is_icon or (not link.is_figure and _height(link, picture) <= _TINY))

    def _line(self, line: Sequence[Inline], prefers_icons: bool) -> Iterator[Inline]:
        links = [item for item in line if isinstance(item, PictureLink)]
        is_alone = all(not item.is_icon if isinstance(item, PictureLink) else is_blank(item) for item in line)
        if links and is_alone and not prefers_icons:
            figures = [self._figure(link, self._picture(link)) for link in links]
            if any(figure.caption for figure in figures):
                yield from figures
            else:
                yield Figure(
                    lambda room: [frame for figure in figures for frame in figure.draw(room)],
                    shows=lambda: [one for figure in figures for one in figure.shows()],
                    is_picture=True,
                )
            return
        if links[1:] and is_alone and all(link.is_figure for link in links):  # In a cell, these share a line too.
            row = next(one for one in self._line(line, False) if isinstance(one, Figure))
            yield replace(row, draw=lambda room: [side_by_side(row.draw(room))], in_a_cell=(14, _USUAL_ROOM))
            return
        for item in line:
            if not isinstance(item, PictureLink):
                yield item
            elif (picture := self._picture(item)) is None:
                yield item.style._replace(text=f"[{_name(item)}]", color=self._ink(item), literal=True)
            elif item.is_in_line:
                yield item.style._replace(text="", picture=picture, picture_height=max(_height(item, picture) / _EM, 1))
            elif not item.is_figure and _is_icon(item, picture):
                yield item.style._replace(text="", picture=picture)
            else:
                yield self._figure(item._replace(caption=""), picture)

    def _picture(self, link: PictureLink) -> Picture | None:
        try:
            return self.find(link.source)
        except Invalid as invalid:
            problem = invalid.at(link.place)
            if invalid.code == "web-picture" or not (self.is_strict and link.is_needed):
                is_absent = invalid.code in ("web-picture", "missing-art")
                problem = replace(problem, level="warning") if is_absent else replace(problem, code="embedded-file")
            self.problems.add(problem)
            self._refused |= {link.source} if problem.level == "error" else set()
            return None

    def _figure(self, link: PictureLink, picture: Picture | None) -> Figure:
        if picture is None:
            return Figure(lambda room: [self._placeholder(link, min(room, 60))], shows=lambda: [_name(link)])

        def draw(room: float) -> list[Frame]:
            # A picture inside the file was saved at the size that it had on the screen.
            dpi = 72 if picture.is_drawing else 96 if picture.data else 150
            wanted = _given_width(link, picture, room) or picture.width * 25.4 / dpi
            width = min(room, wanted, _HIGHEST * picture.width / picture.height)
            box = Rect(0, 0, width, width * picture.height / picture.width)
            return [Frame(box.width, box.height, [Image(box, picture, False)])]

        caption = "" if _PATH.match(link.caption) else link.caption
        figure = Figure(draw, caption, lambda: [picture.digest, link.width, link.height], is_picture=True)
        return replace(figure, in_a_cell=(14, _USUAL_ROOM)) if link.is_figure else figure

    def _ink(self, link: PictureLink) -> str:
        return color.ALARM if link.source in self._refused else color.GREY

    def _placeholder(self, link: PictureLink, width: float) -> Frame:
        spans = [Span("{image_outline} "), Span(_name(link), literal=True)]
        rows = self.typesetter.compose_spans(spans).rows(width - 4, 8)
        box = Rect(0, 0, width, height_of(rows, 8) + 12)
        outline = Shape(box, None, color.NAMED["silver"], radius=1.5, dashed=True)
        return Frame(width, box.height, [outline, *set_rows(rows, 2, 6, width - 4, 8, self._ink(link), "center")])


def _name(link: PictureLink) -> str:
    """Never the folders that it is in, which may be the designer's own."""
    description = link.description.strip()
    path = description if _PATH.match(description) else "" if description else link.source.partition("?")[0]
    return re.split(r"[/\\]", path.rstrip("/"))[-1][-24:] or description


def _length(text: str, room: float) -> float:
    found = _LENGTH.fullmatch(text.strip().lower())
    return float(found[1]) * (room / 100 if found[2] == "%" else _UNITS.get(found[2], 0)) if found else 0


def _given_width(link: PictureLink, picture: Picture, room: float) -> float:
    """In mm, or 0. A picture is never stretched."""
    widths = (_length(link.width, room), _length(link.height, 0) * picture.width / picture.height)
    return min(filter(None, widths), default=0)


def _height(link: PictureLink, picture: Picture) -> float:
    """In mm, as a browser shows it."""
    return (_given_width(link, picture, _USUAL_ROOM) or picture.width * _PIXEL) * picture.height / picture.width


def _is_icon(link: PictureLink, picture: Picture) -> bool:
    """Icons are often saved far larger than they are shown, so a square picture amid words is taken for one."""
    ratio, given = picture.height / picture.width, _given_width(link, picture, _USUAL_ROOM)
    height = _height(link, picture)
    return link.is_icon or height <= _ICON or (not given and 0.75 <= ratio <= 1.34 and height <= _SQUARE_ICON)
