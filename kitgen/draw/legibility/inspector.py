"""Finds the lost text on faces, and does the least work for it: most frames are shared, and most overlap nothing."""

from collections.abc import Hashable, Iterator, Sequence

from kitgen.color import WHITE
from kitgen.draw.frame import Frame, Image, Placed, Rect, Run, Shape, Text
from kitgen.draw.frame.points import PAPER, Rgb, paint_of
from kitgen.draw.legibility.decoration import is_copy, is_watermark
from kitgen.draw.legibility.grounds import Grounds, grounds_on, holds_all, stands_out
from kitgen.draw.legibility.layers import Clip, Layer, LeftOut, Setting, Space, element_of, flatten
from kitgen.draw.legibility.reading import Finding, Reading
from kitgen.draw.legibility.signs import lost_signs, shows_on

_MOST_REMEMBERED = 20_000
_TOUCH = 0.02
_UNCUT = Shape(Rect(-1e6, -1e6, 2e6, 2e6))


class Inspector:
    """For the faces that are cut along one line, or with None, are not cut out."""

    def __init__(self, cut: Shape | None) -> None:
        self._cut = cut or _UNCUT
        safe = self._cut.box.grown(-_TOUCH)
        self._safe = (safe.x, safe.y, safe.right, safe.bottom)
        self._clear: set[tuple[Frame, Grounds, float, float]] = set()
        self._uncolored: set[Run] = set()
        self._faces: dict[Frame, list[Finding]] = {}
        self._texts: dict[Hashable, Finding | None] = {}

    def findings(self, face: Frame) -> Sequence[Finding]:
        if len(self._clear) + len(self._texts) > _MOST_REMEMBERED:
            self._clear.clear()
            self._texts.clear()
        if face.is_flat and self._cut.kind == "rect" and self._is_clear(face, (WHITE,), 0, 0):
            return ()
        if face not in self._faces:
            layers = list(flatten(face, self._setting(face, 0, 0)))
            found = list(self._read(layers, PAPER))
            self._faces[face] = found + self._on_the_cut(layers) if all(f.cause == "pale" for f in found) else found
        return self._faces[face]

    def _setting(self, frame: Frame, x: float, y: float) -> Setting:
        return Setting(frame, Space(1, complex(x, y)), (Clip(self._cut, Space(), None),))

    def _is_clear(self, frame: Frame, ground: Grounds, x: float, y: float) -> bool:
        """A quick look at a frame at (x, y), on these colours and under nothing. False means: look closer."""
        if not frame.is_flat:
            return self._is_clear_up_close(frame, ground, x, y)
        clear, under = self._clear, ground
        for item in frame.items:
            if type(item) is Placed:
                key = (item.frame, ground, x + item.x, y + item.y)
                if key not in clear:
                    if not self._is_clear(*key):
                        return False
                    clear.add(key)
            elif type(item) is Text:
                left, top, right, bottom = self._safe
                across, down, width, height = item.box
                if not (left < x + across < right - width and top < y + down < bottom - height):
                    return False
                if not stands_out(item.color, ground):
                    return self._is_clear_up_close(frame, under, x, y)
                for line in item.lines:
                    if not (self._uncolored.issuperset(line.runs) or self._all_stand_out(line.runs, ground)):
                        return self._is_clear_up_close(frame, under, x, y)
            elif type(item) is Shape:
                if not holds_all(item, frame):
                    return self._is_clear_up_close(frame, under, x, y)
                ground = grounds_on(item, ground)
            elif type(item) is Image and _holds_text(frame) and not all(shows_on(item, one) for one in ground):
                return self._is_clear_up_close(frame, under, x, y)
        return True

    def _all_stand_out(self, runs: Sequence[Run], ground: Grounds) -> bool:
        """Those that have a colour of their own, such as keywords."""
        for run in runs:
            if not run.pen.color:
                self._uncolored.add(run)
            elif not stands_out(run.pen.color, ground):
                return False
        return True

    def _is_clear_up_close(self, frame: Frame, ground: Grounds, x: float, y: float) -> bool:
        layers, room = list(flatten(frame, self._setting(frame, x, y))), Rect(x, y, frame.width, frame.height)
        for layer in layers:
            if isinstance(layer, LeftOut) or (layer.em and not self._cut.box.grown(-2 * _TOUCH).holds(layer.bounds)):
                return False
            # What reaches out of its own box may lie on a neighbour.
            if not (room.holds(layer.bounds) or any(room.holds(c.space.bounds(c.shape.box)) for c in layer.clips)):
                return False
        return not any(any(self._read(layers, paint_of(one).rgb)) for one in ground)

    def _read(self, flat: Sequence[Layer | LeftOut], paper: Rgb) -> Iterator[Finding]:
        yield from (Finding(one.owner, "left out") for one in flat if isinstance(one, LeftOut))
        layers = [layer for layer in flat if isinstance(layer, Layer)]
        texts = [layer for layer in layers if _is_for_reading(layer)]
        edges = [(layer, x, y, x + width, y + height) for layer in layers for x, y, width, height in [layer.bounds]]
        near = {}
        for text in texts:
            x, y, right, bottom = *text.bounds[:2], text.bounds.right, text.bounds.bottom
            near[text] = [
                a for a, x1, y1, x2, y2 in edges if (x1 < right and x < x2 and y1 < bottom and y < y2) or a is text
            ]
        watermarks = {text for text in texts if is_watermark(text, near[text], paper)}
        for text in texts:
            key = (paper, text.key, *((layer.key, layer in watermarks) for layer in near[text]))
            if key not in self._texts:
                over = near[text][near[text].index(text) + 1 :]
                is_decoration = text in watermarks or any(layer.em and is_copy(text, layer) for layer in over)
                self._texts[key] = None if is_decoration else Reading(text, near[text], watermarks, paper).finding()
            if finding := self._texts[key]:
                yield finding
        yield from lost_signs(layers, paper)

    def _on_the_cut(self, flat: Sequence[Layer | LeftOut]) -> list[Finding]:
        """Text against one edge may be spared by a careful cut. Against two opposite edges, it is not."""
        texts = [one for one in flat if isinstance(one, Layer) and _is_for_reading(one) and not one.is_icons]
        cut = self._cut.box
        left = [text for text in texts if abs(text.bounds.x - cut.x) < _TOUCH]
        right = [text for text in texts if abs(text.bounds.right - cut.right) < _TOUCH]
        top = [text for text in texts if abs(text.bounds.y - cut.y) < _TOUCH]
        bottom = [text for text in texts if abs(text.bounds.bottom - cut.bottom) < _TOUCH]
        touching = left if left and right else top if top and bottom else []
        return [Finding(text.owner, "on the cut") for text in touching[:1]]


def _is_for_reading(layer: Layer) -> bool:
    """An `icon` is often decoration, and a card in a diagram is checked as a card."""
    return bool(layer.em and _holds_text(layer.owner) and not layer.is_in_card)


def _holds_text(frame: Frame) -> bool:
    element = element_of(frame)
    return bool(element and element.kind in ("text", "footer"))
