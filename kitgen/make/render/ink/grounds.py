"""What lay under an item before the ink saver took it away. White on navy and white on white need different inks."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from kitgen import color
from kitgen.draw.frame import Frame, Image, Item, Placed, Rect, Shape, Text
from kitgen.draw.frame.points import as_color, depth, fill_at

# Stands for the colour of a picture, which is not looked up: its text was chosen to stand out from it.
ART = "art"
# In mm.
_FARTHEST_COPY, _NARROWEST_GROUND = 1.5, 1.5
# A ground is nearly always among the last things drawn, and a stack may hold thousands.
_MOST_ITEMS = 100


class Ground(NamedTuple):
    """`items` lie on `base`: one colour, or the ground of the frame in which this one is `placed`."""

    base: "str | Ground"
    placed: Placed | None = None
    items: tuple[Item, ...] = ()

    def under(self, box: Rect, ink: str = color.WHITE) -> str:
        """The colour at the middle of `box`, for something that is drawn in `ink`."""
        found = self._at(Rect(box.x + box.width / 2, box.y + box.height / 2, 0, 0))
        return found if found != ART else "#000000" if color.lightness(ink) > 0.5 else color.WHITE

    def _at(self, point: Rect) -> str:
        base = self.base
        below = base if isinstance(base, str) else base._at(self.placed.outward(point) if self.placed else point)
        return _painted(self.items, point, below, 1)

    def with_item(self, item: Item) -> "Ground":
        return Ground(self.base, self.placed, (*self.items[-_MOST_ITEMS:], item))

    def within(self, placed: Placed) -> "Ground":
        """For a frame that stands on it. It is a plain colour where it can be, so that frames stay shared."""
        box = placed.box.grown(-0.01)
        meeting = tuple(item for item in self.items if item.box.meets(box))
        if not meeting and isinstance(self.base, str):
            return Ground(self.base)
        if meeting and (plain := _plain_color(meeting[-1], box)):
            return Ground(plain)
        return Ground(self._replace(items=meeting), placed)


def _plain_color(item: Item, box: Rect) -> str | None:
    if isinstance(item, Placed) and len(item.frame.items) == 1 and item.opacity == 1 and item.box.holds(box):
        return _plain_color(item.frame.items[0], item.inward(box))
    if isinstance(item, Image):
        return ART if item.box.holds(box) and item.cover else None
    if isinstance(item, Shape) and isinstance(item.fill, str) and color.alpha(item.fill) == 1:
        is_under_all = all(depth(item, x, y) >= -1 for x in (box.x, box.right) for y in (box.y, box.bottom))
        return item.fill if is_under_all else None
    return None


def _painted(items: Sequence[Item], point: Rect, below: str, opacity: float) -> str:
    for item in items:
        if not item.box.holds(point):
            continue
        if isinstance(item, Placed):
            below = _painted(item.frame.items, item.inward(point), below, opacity * item.opacity)
        elif isinstance(item, Image):
            below = ART if opacity > 0.5 else below
        elif isinstance(item, Text):
            below = item.color[:7] if is_icon(item) and opacity * color.alpha(item.color) > 0.5 else below
        elif item.fill and min(item.box[2:]) >= _NARROWEST_GROUND and depth(item, point.x, point.y) >= 0:
            paint = fill_at(item.fill, point.x, point.y)
            paint = paint._replace(alpha=paint.alpha * opacity)
            if below != ART or paint.alpha > 0.5:
                below = as_color(paint.rgb if below == ART else paint.over(color.channels(below)))
    return below


def is_icon(text: Text) -> bool:
    return all(run.pen.is_icon or not run.text.strip() for line in text.lines for run in line.runs)


class Lone(NamedTuple):
    """The one text or picture that an item draws, perhaps in several copies. `box` is in the item's own parent."""

    item: Text | Image
    box: Rect

    @property
    def content(self) -> object:
        item = self.item
        return item.picture if isinstance(item, Image) else [run.text for line in item.lines for run in line.runs]

    @property
    def is_words(self) -> bool:
        return isinstance(self.item, Text) and not is_icon(self.item)

    def is_behind(self, other: "Lone") -> bool:
        """Whether it is a shadow or an outline of the other."""
        reach = min(_FARTHEST_COPY, self.box.height / 3)
        return (
            all(abs(a - b) <= reach for a, b in zip(self.box, other.box, strict=True)) and self.content == other.content
        )


def lone(item: Item) -> Lone | None:
    if not isinstance(item, Placed):
        return None if isinstance(item, Shape) else Lone(item, item.box)
    inner = item.frame.items
    are_copies = len({one.frame if isinstance(one, Placed) else index for index, one in enumerate(inner)}) == 1
    found = lone(inner[0]) if are_copies else None
    return found and Lone(found.item, item.outward(found.box))


def words_in(frame: Frame) -> Iterator[Rect]:
    for item in frame.items:
        if isinstance(item, Placed):
            yield from map(item.outward, words_in(item.frame))
        elif isinstance(item, Text) and not is_icon(item):
            yield item.box
