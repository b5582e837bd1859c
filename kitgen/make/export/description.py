"""A card's printed words as plain text, by which an online table can search for it."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from kitgen.draw.frame import Frame, Placed, Run, Text
from kitgen.draw.frame.words import words_of
from kitgen.draw.layout.elements import CARD_VARIABLES, Element
from kitgen.draw.text.icons import Icons
from kitgen.draw.text.markup import NAME
from kitgen.make.kit.plan import Batch, Plan
from kitgen.read.source.values import as_text, fold


class _Line(NamedTuple):
    """The `words` of one text, which is the value of a `field` if it shows no more than that, and its printed `label`.

    It `is_fixed` if nothing of the card's went into it.
    """

    words: str
    field: str
    is_fixed: bool
    label: str = ""


def description(plan: Plan, batch: Batch) -> str:
    """It is read off the finished front, so it cannot hold a column that is not printed, or give away the back."""
    name, lines = plan.game.edition.name(batch.card), list[str]()
    for words, field, _, label in _Front(plan, batch).lines():
        # On the card, its place says what a number is. Here its field's name must.
        if not label and (field in ("cost", "type") or (field and not _has_letters(words))):
            label = plan.game.pool.labels.get(field, field)
            label = label[:1].upper() + label[1:]
        line = f"{label}: {words}" if label else words
        if fold(line) != fold(name) and not (field and line in lines):
            lines.append(line)
    return "\n".join(lines)


def printed_field(plan: Plan, batch: Batch, field: str) -> str:
    """The field's value, if the front prints it: by itself, or as whole words that are no mere number."""
    front = _Front(plan, batch)
    value = as_text(front.fields.get(field))
    for line in front.lines() if value else ():
        if line.field == field or (_has_letters(value) and f" {fold(value)} " in f" {fold(line.words)} "):
            return str(value)
    return ""


class _Front:
    def __init__(self, plan: Plan, batch: Batch) -> None:
        self.frame, self.fields = batch.face.frame, plan.game.edition.card(batch.card).fields.visible
        self.icons, self.headers = plan.faces.typesetter.icons, plan.game.pool.labels

    def lines(self) -> list[_Line]:
        return self._within(self.frame, (), self.frame)

    def _within(self, frame: Frame, around: Sequence[Element], holder: Frame) -> list[_Line]:
        """`around` are the elements that hold it. One that is used twice shows another field each time."""
        if isinstance(frame.origin, Element):
            around, holder = (*around, frame.origin), frame
        lines: list[_Line] = []
        for item in frame.items:
            if type(item) is Placed:
                lines += self._within(item.frame, around, holder)
            elif type(item) is Text:
                lines += self._read(item, around, holder)
        for label, value in (lines, lines[::-1]) if len(lines) == 2 else ():
            if not (label.field or label.label or value.label or value.field == "name") and self._names(label, value):
                return [value._replace(label=label.words.rstrip(": "))]
        return lines

    def _names(self, label: _Line, value: _Line) -> bool:
        """Whether, of two texts that have a box to themselves, the one says what the other is."""
        if label.is_fixed and not value.is_fixed and (label.words.endswith(":") or not _has_letters(value.words)):
            return _has_letters(label.words)
        named = (field for field, header in self.headers.items() if fold(header) == fold(label.words.rstrip(": ")))
        return any(field == value.field or as_text(self.fields.get(field)) == value.words for field in named)

    def _read(self, text: Text, around: Sequence[Element], holder: Frame) -> Iterator[_Line]:
        """The layout's own icons are left out. Those in the card's text are words of it."""
        paths = around[-1].content_paths if around else set()
        for element in reversed(around):
            paths = element.from_outside(paths)
        own = [path for variable, *path in paths if variable in (*CARD_VARIABLES, "stock")]
        bare = NAME.sub("", holder.text).strip()  # A figure has its icon beside it.
        values = {name: fold(as_text(self.fields.get(name))) for path in own for name in path if name in self.fields}
        shown = [name for name, value in values.items() if value and value in (fold(bare), fold(holder.text))]
        field, plain = shown[0] if len(shown) == 1 else "", words_of(text)
        has_own_icons = NAME.search(as_text(self.fields.get(field))) if field else own or plain
        if words := words_of(text, partial(_icon_name, holder, self.icons)) if has_own_icons else plain:
            yield _Line(words, field, not own)


def _has_letters(text: str) -> bool:
    return any(map(str.isalpha, text))


def _icon_name(holder: Frame, icons: Icons, run: Run) -> str:
    """As the text calls it."""
    for name in NAME.findall(holder.text):
        icon = icons.find(name)
        if icon and (icon.picture is run.pen.picture if icon.picture else icon.character == run.text):
            return str(name).replace("_", " ")
    return ""
