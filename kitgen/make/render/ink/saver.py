"""The ink saver: any frame again, with outlines and tints for fills, and dark text on white.

What looked different must still look different, so each colour is judged against the ground that it stood on.
"""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from kitgen import color
from kitgen.color import WHITE
from kitgen.draw.frame import Frame, Gradient, Halo, Image, Item, Picture, Placed, Run, Shape, Text
from kitgen.draw.frame.points import as_color
from kitgen.draw.pictures.prepare import thumbnail
from kitgen.make.render.ink.colors import apart, darker_than, is_pale, lettering, mark, seen, wash
from kitgen.make.render.ink.grounds import Ground, is_icon, lone, words_in

_PALE_LINE = "#b9bdc4"
# The longest side, in mm, of a dot, of a pip, and of a fill or a picture that keeps a tint.
_DOT, _PIP, _CELL, _SMALL_PICTURE = 2.2, 4.5, 32, 20
_THIN, _SOLID_PICTURE = 0.6, 8
# Type sizes, in points.
_LARGE_TEXT, _HOLLOW_ICON, _HOLLOW_TEXT = 18, 20, 60
# How much ink is left of a picture that keeps its colours, and the most for what has words on it.
_FADED, _BEHIND_WORDS = 0.5, 0.3
_FADE_TINT = 0.08
_NEAREST_ITEMS = 20


class _Role(NamedTuple):
    """What the items beside it make of a text or a picture: the colour of its `halo`, or a ground for words."""

    halo: str | None = None
    is_behind_words: bool = False


class InkSaver:
    def __init__(self) -> None:
        self._done: dict[tuple[Frame, str, _Role], Frame] = {}

    def __call__(self, frame: Frame) -> Frame:
        return self._frame(frame, Ground(WHITE), _Role())

    def _frame(self, frame: Frame, ground: Ground, role: _Role) -> Frame:
        if not isinstance(ground.base, str):
            return frame.with_items(self._items(frame, ground, role))
        if (key := (frame, ground.base, role)) not in self._done:
            self._done[key] = frame.with_items(self._items(frame, ground, role))
        return self._done[key]

    def _items(self, frame: Frame, ground: Ground, outer: _Role) -> Iterator[Item]:
        items = frame.items
        roles = [outer] * len(items) if frame.is_flat or len(items) == 1 else _roles(items, outer)
        for item, role in zip(items, roles, strict=True):
            if role is None:
                continue
            if isinstance(item, Placed):
                yield item._replace(frame=self._frame(item.frame, ground.within(item), role))
            elif isinstance(item, Shape):
                yield from _shape(item, ground, is_empty=len(items) == 1)
            else:
                yield _text(item, ground, role) if isinstance(item, Text) else _image(item, ground, role)
            if isinstance(item, Shape) or not frame.is_flat:
                ground = ground.with_item(item)


def _roles(items: Sequence[Item], outer: _Role) -> list[_Role | None]:
    """None for a copy that makes a shadow or an outline. Both would turn dark, and print as one smudge."""
    lones, roles = [lone(item) for item in items], list[_Role | None]([outer] * len(items))
    for index, one in enumerate(lones):
        if one is None:
            continue
        later = range(index + 1, min(index + _NEAREST_ITEMS, len(items)))
        top = next((n for n in later if (other := lones[n]) and one.is_behind(other)), None)
        ink = one.item.color if isinstance(one.item, Text) else one.item.recolor
        if top is not None and ink and (first := roles[index]):
            roles[index], roles[top] = None, outer._replace(halo=first.halo or ink[:7])
        elif not one.is_words and (role := roles[index]):
            middle = one.box.grown(-min(one.box.width, one.box.height) / 4)
            above = Frame(0, 0, (items[n] for n in later if items[n].box.meets(middle)))
            is_behind_words = outer.is_behind_words or any(box.meets(middle) for box in words_in(above))
            roles[index] = role._replace(is_behind_words=is_behind_words)
    return roles


def _shape(shape: Shape, ground: Ground, is_empty: bool) -> list[Shape]:
    fill, box, stroke = shape.fill, shape.box, shape.stroke
    if shape.kind == "lines" and len(shape.points) > 2:  # Cut marks, which lie all over the page.
        return [shape]
    short, long = sorted((box.width, box.height))
    stops = fill.colors if isinstance(fill, Gradient) else (fill,) if fill else ()
    under = ground.under(box, stroke or (stops[0] if stops else WHITE))
    if stroke and stroke != color.ALARM:
        shape = shape._replace(stroke=_line(stroke, under), weight=min(shape.weight, 0.4))
    if not fill:
        return [shape]
    shown = max((seen(stop, under) for stop in stops), key=lambda one: apart(one, under))
    if short <= _THIN or long <= _DOT or (long <= _PIP and is_empty and not is_pale(under)):
        return [_filled(shape, [mark(stop, under) for stop in stops])]
    if long <= _PIP:
        return [_filled(shape, [wash(stop, 0.55 if is_empty else 0.35) for stop in stops])]
    if isinstance(fill, Gradient) and not stroke and long > _CELL and min(map(color.alpha, stops)) < 0.1:
        return [_filled(shape, [wash(stop, _FADE_TINT) for stop in stops])]  # What fades away has no edge to outline.
    is_tinted = long <= _CELL and shown != under
    # The smaller a fill is, the deeper its tint must be to be seen, and the less that costs.
    deepest = min(2.2 / math.sqrt(short * long), 0.3) / (1 if is_empty else 1.5)
    inside = _filled(shape, [wash(stop, deepest) if is_tinted else WHITE + stop[7:] for stop in stops])
    # A white border only parted the fill from its ground, as the fill's own outline now does.
    if stroke and (stroke != WHITE or shown in (under, WHITE)):
        if long <= _CELL:  # A solid among outlines, such as a track's starting space, must still stand out.
            is_solid = abs(color.lightness(shown) - color.lightness(under)) > 0.4
            return [inside._replace(weight=0.9) if is_solid and stroke != color.ALARM else inside]
        return [inside] if apart(shown, under) < 0.02 or shown == WHITE else [inside, _inner_line(shape, shown)]
    if isinstance(fill, Gradient) and not is_tinted and all(color.alpha(stop) == 1 for stop in stops):
        return [_filled(shape, list(map(_edge, stops))), _inset(shape, 0.3)._replace(fill=WHITE)]
    if shown == WHITE:
        return [inside._replace(stroke=_PALE_LINE, weight=0.15) if shape.kind != "rect" or under != WHITE else inside]
    return [inside._replace(stroke=_edge(shown), weight=0.15 if color.lightness(shown) > 0.8 else 0.25)]


def _filled(shape: Shape, stops: Sequence[str]) -> Shape:
    if isinstance(shape.fill, Gradient) and len(set(stops)) > 1:
        return shape._replace(fill=shape.fill._replace(colors=tuple(stops)))
    return shape._replace(fill=stops[0])


def _line(stroke: str, under: str) -> str:
    if stroke[:7] == WHITE and is_pale(under):
        return _PALE_LINE if under != WHITE else stroke
    is_dark = color.lightness(stroke) <= max(color.lightness(under), 0.2)
    return stroke if is_dark else mark(stroke, under)


def _edge(fill: str) -> str:
    """The colour of a line that stands for a fill. A pale one is deepened, as a thin line of it would not show."""
    depth = apart(fill, WHITE)
    if not 0 < depth < 0.5:
        return darker_than(fill, 0.7)
    deepened = (1 - (1 - channel) * (0.25 + depth / 2) / depth for channel in color.channels(fill))
    return darker_than(as_color(tuple(deepened)), 0.8)


def _inset(shape: Shape, by: float) -> Shape:
    by = min(by, shape.box.width / 4, shape.box.height / 4)
    return shape._replace(box=shape.box.grown(-by), radius=max(shape.radius - by, 0))


def _inner_line(shape: Shape, fill: str) -> Shape:
    """A large fill that has a border already is shown by a second line, just inside it."""
    return _inset(shape, shape.weight / 2 + 0.2)._replace(fill=None, stroke=_edge(fill), weight=0.4, dashed=False)


def _text(text: Text, ground: Ground, role: _Role) -> Text:
    runs = [run for line in text.lines for run in line.runs]
    icons, is_title = is_icon(text), sum(len(run.text) for run in runs) > 3
    under = ground.under(text.box, text.color)
    outline = next((halo.color for halo in text.halos if not halo.offset), None)
    hollow = text.size > _HOLLOW_ICON if icons else is_title and text.size > _HOLLOW_TEXT
    if outline and not is_pale(outline) and (icons or is_pale(under)) and not (hollow or role.is_behind_words):
        return text  # Its outline carries it on white, and a white star in a black line is not a black star.
    under = _ground_of(text.color, under, outline or role.halo or next((halo.color for halo in text.halos), None))
    style = _Style(under, icons, text.size >= _LARGE_TEXT, hollow, role.is_behind_words and not hollow)
    lines = text.lines
    if any(run.pen.color for run in runs):
        lines = tuple(
            replace(line, runs=[_run(run, style) if run.pen.color else run for run in line.runs]) for line in lines
        )
    halos = () if hollow else tuple(_halo(halo) for halo in text.halos)
    return Text(text.box, text.size, style.ink(text.color), lines, hollow, halos)


def _ground_of(ink: str, under: str, halo: str | None) -> str:
    """What the letters were read against."""
    return max(under, (halo or under)[:7], key=lambda ground: abs(color.lightness(ground) - color.lightness(ink)))


def _halo(halo: Halo) -> Halo:
    """It still parts the letters from the art, and keeps a tint of its hue."""
    is_grey = apart(halo.color, color.grey(halo.color)) < 0.06
    return halo._replace(color=WHITE + halo.color[7:] if is_grey else wash(halo.color, 0.3))


class _Style(NamedTuple):
    under: str
    is_icon: bool
    is_large: bool
    is_hollow: bool
    is_behind_words: bool

    def ink(self, was: str) -> str:
        if not self.is_icon:
            return lettering(was, self.under, self.is_large)
        marked = mark(was, self.under)
        if self.is_behind_words:
            return wash(marked, _BEHIND_WORDS)
        return _edge(marked[:7]) + marked[7:] if self.is_hollow else marked


@lru_cache(maxsize=4096)
def _run(run: Run, style: _Style) -> Run:
    assert run.pen.color
    ink = style._replace(is_icon=style.is_icon or run.pen.is_icon).ink(run.pen.color)
    return replace(run, pen=run.pen._replace(color=ink))


def _image(image: Image, ground: Ground, role: _Role) -> Item:
    if image.picture.is_code:
        return image
    short, long = sorted((image.box.width, image.box.height))
    is_art = long > _SMALL_PICTURE and short > _SOLID_PICTURE and not (image.outline or image.recolor)
    if is_art:
        return image._replace(faint=True)
    under = ground.under(image.box)
    if (role.halo or under != WHITE) and (ink := image.recolor or _one_color(image.picture, image.color)):
        marked = mark(ink, _ground_of(ink, ground.under(image.box, ink), role.halo))
        image = image if marked == ink else image._replace(recolor=marked)
    if short <= _SOLID_PICTURE and not role.is_behind_words:
        return image
    opacity = _BEHIND_WORDS if role.is_behind_words or long > 2 * _SMALL_PICTURE else _FADED
    return Placed(Frame(image.box.right, image.box.bottom, [image]), opacity=opacity)


@lru_cache(maxsize=512)
def _one_color(picture: Picture, ink: str | None) -> str | None:
    """The colour of a picture that is only a shape on nothing, such as a white icon."""
    pixels = thumbnail(picture, ink)
    counts = [
        (count, rgba) for count, rgba in pixels.getcolors(pixels.width * pixels.height) or () if isinstance(rgba, tuple)
    ]
    solid = {"#" + bytes(rgba[:3]).hex(): count for count, rgba in counts if rgba[3] > 200}
    if not solid or all(rgba[3] > 200 for _, rgba in counts):
        return None
    commonest = max(solid, key=solid.__getitem__)
    return commonest if all(apart(one, commonest) < 0.2 for one in solid) else None
