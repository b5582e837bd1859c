"""Draws charts as frames. Position, shape and words carry all meaning, so they read in grey and with the ink saver."""

import math
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from kitgen import color
from kitgen.draw.frame import PT, Frame, Item, Placed, Rect, Shape, place_in, rule
from kitgen.draw.text import markup
from kitgen.draw.text.lines import set_rows
from kitgen.draw.text.typesetter import Typesetter
from kitgen.words import Words

WIDE, NARROW = 184, 89
_GRID = "#d5d8dd"
_TYPE, _SMALL = 8, 7
_TITLE = 6.5
_ROW = 4.6
_PLOT = 40
# Notes go on in a further frame after this many mm, so that a page can end between them.
_NOTES = 45
# The ink saver leaves a mark of this size solid.
_MARK = 2.2
_UP, _DOWN = ((0.5, 0.0), (1.0, 1.0), (0.0, 1.0)), ((0.0, 0.0), (1.0, 0.0), (0.5, 1.0))


class Figures(NamedTuple):
    """What a chart shows, as text. The `kind` says what the columns are: rates, ranges, counts, points or notes."""

    kind: str
    rows: Sequence[tuple[str, ...]]


class Chart(NamedTuple):
    """`section` is plays, versions, notes, pool or figures. The frame, `WIDE` or `NARROW`, holds the title too."""

    section: str
    title: str
    frame: Frame
    figures: Figures


class Bar(NamedTuple):
    label: str
    size: float
    note: str


class Span(NamedTuple):
    """A value within a range. `goal` is where a dashed mark stands; `before` and `after` are words beside it."""

    label: str
    before: str
    low: float
    value: float
    high: float
    goal: float | None
    after: str
    finding: str = ""
    is_news: bool = False


class Named(NamedTuple):
    """A point that is listed under the chart."""

    x: float
    y: float
    is_above: bool
    name: str
    note: str


class _Axis(NamedTuple):
    """`start` and `end` are where its lowest and highest value lie, in mm."""

    low: float
    high: float
    start: float
    end: float

    def at(self, value: float) -> float:
        return self.start + (value - self.low) / (self.high - self.low) * (self.end - self.start)

    def ticks(self, most: int, whole: bool = False) -> list[float]:
        rough = (self.high - self.low) / most
        power = 10 ** math.floor(math.log10(rough))
        step = max(next(power * size for size in (1, 2, 5, 10) if power * size >= rough * 0.999), whole)
        return [n * step for n in range(math.ceil(self.low / step), math.floor(self.high / step + 1e-9) + 1)]


def more(words: Words, items: Sequence[object], most: int) -> str:
    return "+ " + words("list_more", count=len(items) - most) if len(items) > most else ""


def _around(values: Sequence[float], start: float, end: float) -> _Axis:
    low, high = min(values), max(values)
    room = (high - low) * 0.08 or max(abs(high) * 0.1, 1)
    return _Axis(low - room, high + room, start, end)


@dataclass(frozen=True)
class Painter:
    """`number` writes a number as the game's language does."""

    typesetter: Typesetter
    ink: str
    number: Callable[[float], str]

    def _text(
        self, text: str, x: float, middle: float, width: float, align: str = "left", size: float = _TYPE,
        ink: str = color.INK, bold: bool = False,
    ) -> list[Item]:  # fmt: skip
        return self.typesetter.label(text, x, middle - size * 0.21, width, size, ink, align, bold) if text else []

    def _widest(self, texts: Sequence[str], most: float, bold: bool = False) -> float:
        boxes = [item.box.right for text in texts for item in self._text(text, 0, 0, most, bold=bold)]
        return max(boxes, default=0) + 0.1

    def _titled(self, title: str, width: float, height: float, items: list[Item], foot: str) -> Frame:
        head = self._text(title, 0, 2, width, size=9.5, bold=True)
        last = self._text(foot, 0, _TITLE + height + 2, width, size=_SMALL, ink=color.GREY)
        body = Placed(Frame(width, height, items), 0, _TITLE)
        return Frame(width, _TITLE + height + 4 * bool(foot) + 1.5, [*head, body, *last])

    def bars(self, title: str, bars: Sequence[Bar], width: float, foot: str = "") -> Frame:
        left = self._widest([bar.label for bar in bars], width * 0.42) + 2
        room = width - left - self._widest([bar.note for bar in bars], width * 0.35) - 1.5
        most, items = max(bar.size for bar in bars) or 1, list[Item]()
        for index, bar in enumerate(bars):
            y, length = (index + 0.5) * _ROW, room * bar.size / most
            items += self._text(bar.label, 0, y, left - 2, "right")
            items += [Shape(Rect(left, y - 1.5, length, 3), self.ink)] * bool(length)
            items += self._text(bar.note, left + length + 1.2, y, width)
        items.append(rule(left, 0, left, len(bars) * _ROW, color.GREY))
        return self._titled(title, width, len(bars) * _ROW, items, foot)

    def columns(self, title: str, bars: Sequence[Bar], width: float, foot: str = "") -> Frame:
        pitch, base = min(width / len(bars), 14), _PLOT - 8
        most, items = max(bar.size for bar in bars) or 1, list[Item]()
        for index, bar in enumerate(bars):
            x, height = index * pitch, (base - 4) * bar.size / most
            items += [Shape(Rect(x + pitch * 0.12, base - height, pitch * 0.76, height), self.ink)] * bool(height)
            items += self._text(bar.note, x - 1, base - height - 1.8, pitch + 2, "center", _SMALL)
            items += self._text(bar.label, x - 1, base + 2.3, pitch + 2, "center", _SMALL, bold=True)
        items.append(rule(0, base, pitch * len(bars), base, color.GREY))
        return self._titled(title, width, base + 4.5, items, foot)

    def spans(
        self,
        title: str,
        spans: Sequence[Span],
        width: float,
        scale: tuple[float, float],
        unit: Callable[[float], str],
        foot: str = "",
    ) -> Frame:
        """Its columns are fixed, so that charts under one another line up."""
        axis, height = _Axis(*scale, width * 0.415, width * 0.675), len(spans) * (_ROW + 0.6)
        items: list[Item] = []
        for tick in axis.ticks(5):
            items.append(rule(axis.at(tick), 0, axis.at(tick), height, _GRID))
            items += self._text(unit(tick), axis.at(tick) - 6, height + 1.8, 12, "center", 6.5, color.GREY)
        for index, span in enumerate(spans):
            y = (index + 0.5) * (_ROW + 0.6)
            low, high = axis.at(span.low), axis.at(span.high)
            items += [rule(0, y - 2.6, width, y - 2.6, _GRID, 0.1)] * bool(index)
            items += self._text(span.label, 0, y, width * 0.295, bold=span.is_news)
            items += self._text(span.before, width * 0.3, y, width * 0.1, "right", ink=color.GREY)
            if span.goal is not None:
                items.append(rule(axis.at(span.goal), y - 2.6, axis.at(span.goal), y + 2.6, color.INK, 0.25, True))
            items.append(rule(low, y, high, y, self.ink, 0.5))
            items += [rule(x, y - 0.9, x, y + 0.9, self.ink, 0.3) for x in (low, high)]
            items.append(Shape(Rect(axis.at(span.value), y, 0, 0).grown(_MARK / 2 - 0.01), self.ink, kind="ellipse"))
            items += self._text(span.after, width * 0.695, y, width * (0.15 if span.finding else 0.3))
            ink = color.INK if span.is_news else color.GREY
            items += self._text(span.finding, width * 0.85, y, width * 0.15, ink=ink, bold=span.is_news)
        return self._titled(title, width, height + 3.5, items, foot)

    def notes(self, title: str, notes: Sequence[str], width: float, foot: str = "") -> Iterator[Frame]:
        """Each as it was typed. Only the first frame has the title."""
        items, y = self._text(title, 0, 2, width, size=9.5, bold=True), _TITLE - 1
        for note in notes:
            if y > _NOTES:
                yield Frame(width, y - 1.2, items)
                items, y = [], 0
            breakable = re.sub(r"([!-~]{60})(?=\S)", r"\1 ", note)  # Such as a web address.
            rows = self.typesetter.compose_spans([markup.Span(breakable, literal=True)]).rows(width - 4, 9)
            text = set_rows(rows, 4, y, width - 4, 9, color.INK)
            items += [Shape(Rect(0.6, y + 1.4, 1.2, 1.2), self.ink, kind="ellipse"), *text]
            y = max((item.box.bottom for item in text), default=y + 9 * PT) + 1.2
        yield Frame(
            width, y + 4 * bool(foot), [*items, *self._text(foot, 0, y + 2, width, size=_SMALL, ink=color.GREY)]
        )

    def scatter(
        self, title: str, points: Mapping[tuple[float, float], int], line: Callable[[float], float],
        named: Sequence[Named], along: str, width: float, foot: str = "",
    ) -> Frame:  # fmt: skip
        """A disc's area counts the cards there. The `named` points are numbered triangles."""
        xs, ys = zip(*points, strict=True)
        across, up = _around(xs, 10, width - 1), _around(ys, _PLOT, 0)
        items: list[Item] = []
        for tick in up.ticks(6, all(y % 1 == 0 for y in ys)):
            items.append(rule(across.start, up.at(tick), across.end, up.at(tick), _GRID))
            items += self._text(self.number(tick), 0, up.at(tick), across.start - 1, "right", _SMALL, color.GREY)
        for tick in across.ticks(10, all(x % 1 == 0 for x in xs)):
            items.append(rule(across.at(tick), _PLOT, across.at(tick), _PLOT + 0.8, color.GREY))
            items += self._text(self.number(tick), across.at(tick) - 6, _PLOT + 2.4, 12, "center", _SMALL, color.GREY)
        items.append(rule(across.start, _PLOT, across.end, _PLOT, color.GREY))
        items += self._text(along, across.start, _PLOT + 5.4, across.end - across.start, "center", _SMALL, color.GREY)
        numbers = {spot: n for n, spot in enumerate(dict.fromkeys((one.x, one.y) for one in named), 1)}
        unit, pale = min(0.75, 2.2 / math.sqrt(max(points.values()))), color.mix(self.ink, color.WHITE, 0.65)
        for (x, y), count in sorted(points.items(), key=lambda item: -item[1]):
            if (x, y) not in numbers:
                disc = Rect(across.at(x), up.at(y), 0, 0).grown(max(unit * math.sqrt(count), 0.35))
                items.append(Shape(disc, pale, self.ink, 0.15, "ellipse"))
        ends = [(across.at(x), up.at(line(x))) for x in (min(xs), max(xs))]
        plot = Frame(width, _PLOT, [rule(*ends[0], *ends[1], color.INK, 0.25, True)])
        items.append(place_in(plot, plot.box, clip=Shape(plot.box)))
        taken: list[Rect] = []
        for (x, y), number in numbers.items():
            items.append(_triangle(across.at(x), up.at(y), y > line(x)))
            beside = [Rect(across.at(x) + shift, up.at(y) - 1.1, 2, 2.2) for shift in (1.2, -3.2, 3.2, -5.2)]
            taken.append(box := next((one for one in beside if not any(map(one.meets, taken))), beside[0]))
            items += self._text(str(number), box.x - 1, up.at(y), 4, "center", _SMALL, bold=True)
        y = _PLOT + 7.5
        for one in named:
            room = width - 8 - self._widest([one.note], width * 0.55)
            items += self._text(str(numbers[one.x, one.y]), 0, y + 2, 3, size=_SMALL, bold=True)
            items += [_triangle(3.8, y + 2, one.is_above), *self._text(one.name, 6, y + 2, room)]
            items += self._text(one.note, width * 0.45, y + 2, width * 0.55, "right", ink=color.GREY)
            y += 3.8
        return self._titled(title, width, y, items, foot)


def _triangle(x: float, y: float, points_up: bool) -> Shape:
    box = Rect(x, y, 0, 0).grown(_MARK / 2 - 0.01)
    return Shape(box, color.INK, kind="polygon", points=_UP if points_up else _DOWN)
