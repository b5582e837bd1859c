"""Reads one text among the layers that meet it, and says which of its words are lost, and to what."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from typing import Literal, NamedTuple

from kitgen.draw.frame import PT, Frame, Image, Rect, Text
from kitgen.draw.frame.points import Paint, Rgb, paint_of
from kitgen.draw.legibility.art import Cover
from kitgen.draw.legibility.decoration import is_copy
from kitgen.draw.legibility.layers import Clip, Layer, bounds_of
from kitgen.draw.legibility.letters import OUTERMOST, Word
from kitgen.draw.legibility.sight import Coat, sight

Cause = Literal[
    "covered", "overprinted", "clipped", "cut", "faint", "pale", "faint icon", "faded code", "left out", "on the cut"
]

# Contrast ratios. These find text that is lost or hard to read, and leave the rest to the designer.
LEAST_CONTRAST, _LEAST_FOR_LARGE_TEXT, _LEAST_FOR_ICONS = 1.8, 1.5, 1.12
_LARGE = 14
# Above this, text is only hard to read, as yellow on white is.
_LEAST_TO_MAKE_OUT = 1.4
# Of a letter's ten points.
_POINTS_TO_LOSE: dict[Cause, int] = {"covered": 4, "overprinted": 4, "clipped": 2, "cut": 2, "faint": 6}
# The eye reads across a speck in a picture, so this share of the letters, or so many in a row, must be lost on it.
_SHARE_ON_ART, _IN_A_ROW_ON_ART = 0.25, 6
# In em: a thinner line only strikes a word through; and the distance between looks at a ground that changes gently.
_HAIRLINE, _STEP = 0.22, 2.5
# Texts that differ more in size than this can be told apart where they cross.
_LIKE_SIZES = 2.5


class Loss(NamedTuple):
    """`other` is the frame of the element that is to blame, if there is one."""

    cause: Cause
    other: Frame | None
    is_on_art: bool = False


class Finding(NamedTuple):
    """`text` is the frame of the text's element, and `words` are the first that are lost.

    `kind` goes before them in a message, where they stand for a picture.
    """

    text: Frame
    cause: Cause
    other: Frame | None = None
    words: str = ""
    kind: str = ""


class _Stretch(NamedTuple):
    """So many letters of a word, which are all read or all lost."""

    word: Word
    letters: float
    loss: Loss | None


class Reading:
    """`near` are in painting order, with the text among them. `watermarks` are those of them that are one."""

    def __init__(self, text: Layer, near: Sequence[Layer], watermarks: Collection[Layer], paper: Rgb) -> None:
        self.least = _LEAST_FOR_LARGE_TEXT if text.em >= _LARGE * PT else LEAST_CONTRAST
        assert isinstance(text.item, Text)
        self.text, self.item, self.paper, self.hairline = text, text.item, paper, text.em * _HAIRLINE
        index = near.index(text)
        copies = [layer for layer in near[:index] if layer.em and is_copy(layer, text)]
        self.halos = [paint_of(halo.color) for halo in self.item.halos] + [_ink_of(copy) for copy in copies]
        self.rivals = {layer for layer in near if layer not in watermarks and self._is_like(layer)}
        # Of two texts on one spot the lower is reported. What its own element puts on it is an icon or an underline.
        under = [layer for layer in near[:index] if layer not in self.rivals and layer not in copies]
        over = [layer for layer in near[index + 1 :] if layer.owner is not text.owner or layer.em]
        self.over = {layer for layer in over if not (text.is_icons and layer.em)}
        self.layers = [*under, text, *(layer for layer in over if layer in self.over)]

    def _is_like(self, other: Layer) -> bool:
        is_like = 1 / _LIKE_SIZES < other.em / self.text.em < _LIKE_SIZES
        return is_like and not (other.is_icons or self.text.is_icons)

    def finding(self) -> Finding | None:
        found = self._worst()
        if found and found.cause == "faint":
            self.least = _LEAST_TO_MAKE_OUT
            return self._worst() or found._replace(cause="pale")
        return found

    def _worst(self) -> Finding | None:
        stretches = list(self._stretches())
        lost = Counter[Loss]()
        for _, letters, loss in stretches:
            if loss:
                lost[loss] += round(letters + 0.5)
        for loss in sorted(lost, key=lambda loss: (loss.cause == "faint", -lost[loss])):
            if not loss.is_on_art or _is_more_than_specks(stretches, loss):
                words = dict.fromkeys(stretch.word for stretch in stretches if stretch.loss == loss)
                return Finding(self.text.owner, loss.cause, loss.other, self._phrase(list(words)))
        return None

    def _phrase(self, lost: list[Word]) -> str:
        words = self.text.words
        first = last = words.index(lost[0])
        while last + 1 < len(words) and words[last + 1] in lost[:20]:
            last += 1
        return " ".join(word.run.text for word in words[first : last + 1] if not word.run.pen.is_icon)

    def _stretches(self) -> Iterator[_Stretch]:
        """Looks no closer than it must: at the whole text, at ever fewer words, and last at each letter."""
        layers, clips, cover = self._at(self.item.box, self.layers, self.text.clips)
        if cover == "even":
            middle, known = self._middle(self.item.box), dict[tuple[str | None, bool], Loss | None]()
            for word in self.text.words:
                if (look := (word.run.pen.color, word.run.pen.is_icon)) not in known:
                    known[look] = self._loss(middle, word, layers, ())
                yield _Stretch(word, len(word.run.glyphs), known[look])
            return
        yield from self._of_words(self.text.words, layers, clips, cover)

    def _of_words(
        self, words: Sequence[Word], layers: Sequence[Layer], clips: Sequence[Clip], cover: Cover
    ) -> Iterator[_Stretch]:
        if cover != "part":
            yield from (stretch for word in words for stretch in self._along(word, layers))
            return
        for some in (words[: len(words) // 2], words[len(words) // 2 :]):
            if some:
                ends = [complex(x, y) for _, box, *_ in some for x, y in (box[:2], (box.right, box.bottom))]
                closer = self._at(bounds_of(ends), layers, clips)
                is_last = len(some) == 1 and closer[2] == "part"
                yield from self._by_letter(some[0], *closer[:2]) if is_last else self._of_words(some, *closer)

    def _at(self, box: Rect, layers: Sequence[Layer], clips: Sequence[Clip]) -> tuple[list[Layer], list[Clip], Cover]:
        """The layers and clips that matter to an area of the text, and how they paint it together."""
        corners = self.text.space.corners(box)
        clips = [clip for clip in clips if not clip.holds(corners)]
        kept, covers = list[Layer](), set[Cover](["part"] if clips else [])
        for layer in reversed(layers):
            cover = "even" if layer is self.text else layer.cover(corners, self.hairline)
            is_over = layer in self.over
            if cover != "none" and (not is_over or layer.could_hide(corners)):
                kept.append(layer)
                covers.add("part" if is_over and isinstance(layer.item, Image) else cover)
                if cover == "even" and not is_over and layer is not self.text and self._hides_all_under(layer, box):
                    break
        return kept[::-1], clips, "part" if "part" in covers else "varied" if "varied" in covers else "even"

    def _hides_all_under(self, layer: Layer, box: Rect) -> bool:
        paint = layer.paint(self._middle(box), self.hairline)
        return bool(paint and paint.alpha == 1 and not layer.groups)

    def _middle(self, box: Rect, along: float = 0.5) -> complex:
        return self.text.space.outward(complex(box.x + box.width * along, box.y + box.height / 2))

    def _along(self, word: Word, layers: Sequence[Layer]) -> Iterator[_Stretch]:
        looks = max(round(word.box.width / word.em / _STEP), 1)
        for look in range(looks):
            loss = self._loss(self._middle(word.box, (look + 0.5) / looks), word, layers, ())
            yield _Stretch(word, len(word.run.glyphs) / looks, loss)

    def _by_letter(self, word: Word, layers: Sequence[Layer], clips: Sequence[Clip]) -> Iterator[_Stretch]:
        for letter in word.letters():
            points = [self.text.space.outward(point) for point in letter.points()]
            losses = Counter(self._loss(point, word, layers, clips) for point in points[:OUTERMOST])
            if any(losses):
                losses.update(self._loss(point, word, layers, clips) for point in points[OUTERMOST:])
            del losses[None]
            worst = max(losses, key=losses.__getitem__, default=None)
            yield _Stretch(word, 1, worst if worst and losses.total() >= _POINTS_TO_LOSE[worst.cause] else None)

    def _loss(self, point: complex, word: Word, layers: Sequence[Layer], clips: Sequence[Clip]) -> Loss | None:
        for clip in clips:
            if not clip.has(point):
                return Loss("clipped" if clip.owner else "cut", clip.owner)
        coats: list[Coat] = []
        covering: list[tuple[float, Layer]] = []
        for layer in layers:
            if layer is self.text:
                coats.append((layer, None))
            elif (paint := layer.paint(point, self.hairline, layer in self.rivals)) and paint.alpha:
                coats.append((layer, paint))
                if layer in self.over:
                    covering.append((paint.alpha * layer.opacity, layer))
        pen = word.run.pen
        least = _LEAST_FOR_ICONS if pen.is_icon else self.least
        ink = paint_of(pen.color or self.item.color)
        if self._is_read(coats, ink, least):
            return None
        bare = coats[: len(coats) - len(covering)]
        if covering:
            solidity, layer = max(covering, key=lambda pair: pair[0])
            if solidity > 0.9 or self._is_read(bare, ink, least):
                return Loss("overprinted" if layer.em and not layer.is_icons else "covered", layer.owner)
        grounds = [layer for layer, paint in bare[:-1] if paint]
        shown = next((layer for layer, paint in reversed(bare) if paint and paint.alpha > 0.5), None)
        shown = shown or (grounds[-1] if grounds else None)
        return Loss("faint", shown.owner if shown else None, bool(shown and isinstance(shown.item, Image)))

    def _is_read(self, coats: Sequence[Coat], ink: Paint, least: float) -> bool:
        return any(sight(coats, self.paper, ink, halo).contrast >= least for halo in (None, *self.halos))


def _ink_of(copy: Layer) -> Paint:
    assert isinstance(copy.item, Text)
    rgb, alpha = paint_of(copy.item.color)
    return Paint(rgb, alpha * copy.opacity)


def _is_more_than_specks(stretches: Sequence[_Stretch], loss: Loss) -> bool:
    lost = in_a_row = 0.0
    for stretch in stretches:
        in_a_row = in_a_row + stretch.letters if stretch.loss == loss else 0
        lost += stretch.letters * (stretch.loss == loss)
        if in_a_row >= _IN_A_ROW_ON_ART:
            return True
    return lost >= _SHARE_ON_ART * sum(stretch.letters for stretch in stretches)
