"""A document as blocks, which is what a reader of any format gives."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from kitgen.diagnostics import Place
from kitgen.draw.document.slices import Figure, Switch
from kitgen.draw.text.markup import Span

Kind = Literal[
    "group", "text", "heading", "list", "item", "callout", "table", "row", "cell", "code", "rule", "inserts", "aside",
    "notes",
]  # fmt: skip
_ROMAN = (("m", 1000), ("cm", 900), ("d", 500), ("cd", 400), ("c", 100), ("xc", 90), ("l", 50), ("xl", 40), ("x", 10),
          ("ix", 9), ("v", 5), ("iv", 4), ("i", 1))  # fmt: skip


class PictureLink(NamedTuple):
    """A picture as the document names it. `width` and `height` are as typed, such as `100`, `3cm` or `50%`.

    One that `is_needed` stops a game's build if it cannot be had. One that `is_figure` is never taken for an icon.
    One that `is_in_line` stays amid its words, at its size.
    """

    source: str
    description: str
    place: Place
    style: Span
    caption: str = ""
    width: str = ""
    height: str = ""
    is_icon: bool = False
    is_needed: bool = False
    is_figure: bool = False
    is_in_line: bool = False


class PageOf(NamedTuple):
    """The end of a link to a heading, where its page number goes. One that `is_needed` must find its heading.

    One that `is_bare` is only the number, in a sentence of the designer's.
    """

    target: str
    place: Place
    style: Span
    is_needed: bool = True
    is_bare: bool = False


Inline = Span | PictureLink | PageOf | Figure | Switch
# The end of a line in the file. It prints as a space, and tells whether a picture has a line to itself.
LINE_END = Span(" ", literal=True)
LINE_BREAK = Span("\n")


@dataclass(eq=False)
class Block:
    """In a file without lines, `place` says in its `cell` where the block is.

    `number` is a heading's level, or a list's first number. `style` is how a list counts (`1`, `a`, `I`, or empty for
    bullets), an item's own marker, a cell's colour, or a call-out's kind. A call-out of a kind starts with its title,
    and if that is empty, it is the kind's name. A cell covers `across` columns and `down` rows. An aside starts with a
    picture, which stands on the side that `style` names, beside the rest. A text is set in by `indent` steps.
    """

    kind: Kind
    place: Place
    children: list["Block"] = field(default_factory=list)
    inlines: list[Inline] = field(default_factory=list)
    number: int = 1
    style: str = ""
    align: str = ""
    anchors: list[str] = field(default_factory=list)
    is_tight: bool = False
    is_title: bool = False
    is_boxed: bool = False
    indent: int = 0
    across: int = 1
    down: int = 1

    def walk(self) -> list["Block"]:
        """Itself, and all inside it, in the order of reading."""
        found = [self]
        for child in self.children:
            found += child.walk()
        return found

    @property
    def text(self) -> str:
        return "".join([item.text for block in self.walk() for item in block.inlines if isinstance(item, Span)])

    @property
    def ends_in_colon(self) -> bool:
        last = self.inlines[-1] if self.inlines else None
        return isinstance(last, Span) and last.text.endswith(":") and not (last.bold or last.italic)


class Tree(NamedTuple):
    """All that a reader found in a file, which starts at `place`. One that `is_alone` has no game."""

    blocks: list[Block]
    place: Place
    is_alone: bool = False
    subtitle: str = ""


def list_mark(style: str, number: int) -> str:
    if not style:
        return "•"
    text = str(number)
    if style in "aA" and 1 <= number <= 26:
        text = chr(ord("a") + number - 1)
    elif style in "iI" and 1 <= number < 4000:
        text = ""
        for letters, worth in _ROMAN:
            text, number = text + letters * (number // worth), number % worth
    return f"{text.upper() if style.isupper() else text}."


def is_blank(item: Inline) -> bool:
    return isinstance(item, Span) and not item.picture and not item.text.strip()
