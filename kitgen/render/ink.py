"""The ink saver: any frame again, with outlines for fills and dark text on white."""

from dataclasses import replace
from functools import lru_cache

from kitgen import color
from kitgen.frame import Frame, Gradient, Image, Item, Placed, Run, Shape, Text

_PALE = "#b9bdc4"
_PIP = 4.5
_HOLLOW_ICON = 20
_HOLLOW_TEXT = 60


class InkSaver:
    def __init__(self) -> None:
        self._done: dict[Frame, Frame] = {}

    def __call__(self, frame: Frame) -> Frame:
        if frame not in self._done:
            self._done[frame] = Frame(frame.width, frame.height, map(self._item, frame.items))
        return self._done[frame]

    def _item(self, item: Item) -> Item:
        if isinstance(item, Placed):
            return item._replace(frame=self(item.frame))
        if isinstance(item, Image):
            return item._replace(faint=min(item.box.width, item.box.height) > 8)
        return _text(item) if isinstance(item, Text) else _shape(item)


def _shape(shape: Shape) -> Shape:
    fill, box = shape.fill, shape.box
    if isinstance(fill, Gradient):
        return _shape(shape._replace(fill=min(fill.colors, key=color.lightness)))
    if shape.stroke and shape.stroke != color.ALARM:
        shape = shape._replace(weight=min(shape.weight, 0.4))
    if fill is None or min(box.width, box.height) <= 0.6 or max(box.width, box.height) <= 2.2:
        return shape
    if max(box.width, box.height) <= _PIP and color.lightness(fill) < 0.6:
        return shape._replace(fill=color.mix(fill, color.WHITE, 0.55))  # A filled pip must differ from an empty one.
    if shape.stroke and color.lightness(shape.stroke) < 0.9:
        # A solid among outlines, such as a track's starting space, must still stand out.
        marked = color.lightness(fill) < 0.6 and max(box.width, box.height) < 30
        return shape._replace(fill=color.WHITE, weight=0.9 if marked else shape.weight)
    if fill == color.WHITE:
        return shape._replace(stroke=_PALE, weight=0.15) if shape.kind != "rect" else shape
    if color.lightness(fill) > 0.8:
        return shape._replace(fill=color.WHITE, stroke=_PALE, weight=0.12)
    return shape._replace(fill=color.WHITE, stroke=color.readable(fill), weight=0.25)


def _text(text: Text) -> Text:
    runs = [run for line in text.lines for run in line.runs]
    is_icon, is_title = all(run.pen.is_icon for run in runs), sum(len(run.text) for run in runs) > 3
    hollow = text.size > _HOLLOW_ICON if is_icon else is_title and text.size > _HOLLOW_TEXT
    lines = tuple(line._replace(runs=[_run(run) if run.pen.color else run for run in line.runs]) for line in text.lines)
    faded = hollow and is_icon and color.lightness(text.color) > 0.6
    return Text(text.box, text.size, color.GREY if faded else _dark(text.color), lines, hollow)


@lru_cache(maxsize=4096)
def _run(run: Run) -> Run:
    return replace(run, pen=run.pen._replace(color=run.pen.color and _dark(run.pen.color)))


def _dark(ink: str) -> str:
    return color.INK if color.lightness(ink) > 0.78 else color.readable(ink)
