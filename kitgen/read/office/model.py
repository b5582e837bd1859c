"""What a word processor's file holds, in the same terms for every format. Lengths are in mm."""

import re
from collections.abc import Callable, Iterable, Iterator
from typing import Literal, NamedTuple

from kitgen.diagnostics import Invalid, Place

Role = Literal["", "title", "subtitle", "quote", "caption", "contents"]
# A `ground` is the colour behind a text, or this, or empty where what lies further back shows through.
UNKNOWN_GROUND = "?"
GREYS = ("#000000", "#ffffff")


class Look(NamedTuple):
    """`size` is in points. `link` is an address, or `#` and a bookmark."""

    size: float = 10
    bold: bool = False
    italic: bool = False
    underline: bool = False
    strike: bool = False
    superscript: bool = False
    subscript: bool = False
    is_marked: bool = False
    color: str = ""
    font: str = ""
    link: str = ""
    ground: str = ""
    is_in_capitals: bool = False


class Run(NamedTuple):
    text: str
    look: Look = Look()


class PageNumber(NamedTuple):
    """That of a bookmark, or with none, of its own page."""

    bookmark: str
    look: Look


class Floating(NamedTuple):
    """How a picture stands outside its line. `side` is left or right, or empty for no text beside it."""

    side: str = ""
    is_above: bool = False
    is_behind: bool = False


class Effects(NamedTuple):
    """`tones` are what a picture's black and white become. `corners` is their radius, as a share of its shorter side.

    `unknown` names an effect that kitgen cannot apply.
    """

    tones: tuple[str, ...] = ()
    opacity: float = 1
    corners: float = 0
    is_oval: bool = False
    unknown: str = ""


class Picture(NamedTuple):
    """One that is only linked has no `data`.

    `crop` is the share cut off at the left, top, right and bottom. `turn` is clockwise, in degrees.
    """

    data: bytes
    width: float
    height: float
    floating: Floating | None = None
    crop: tuple[float, ...] = (0, 0, 0, 0)
    turn: float = 0
    flips: tuple[bool, bool] = (False, False)
    effects: Effects = Effects()


class Unprintable(NamedTuple):
    """`what` is such as "chart"."""

    what: str


class Box(NamedTuple):
    """A text box."""

    blocks: tuple["Part", ...]


class Note(NamedTuple):
    """A footnote or an endnote, where its mark stands."""

    blocks: tuple["Part", ...]


class Break(NamedTuple):
    """The kind `columns` sets what follows in so many."""

    kind: Literal["page", "column", "columns", "rule"]
    columns: int = 0


class Filled(NamedTuple):
    """What a template put in: card text, a figure, or Markdown's blocks."""

    content: object
    look: Look = Look()


Item = Run | PageNumber | Picture | Unprintable | Box | Note | Break | Filled


class Level(NamedTuple):
    """How a list marks one depth. `counts` is `1`, `01`, `a`, `A`, `i`, `I`, or empty for a bullet.

    In `pattern`, `%2` stands for the number at the second depth.
    """

    counts: str = ""
    pattern: str = "•"
    start: int = 1


class Listed(NamedTuple):
    """A paragraph's place in a list. Those with one `key` count on, unless one has a `number` of its own."""

    key: str
    depth: int
    levels: tuple[Level, ...]
    number: int | None = None


class Paragraph(NamedTuple):
    """`level` is a heading's, from 1. `tabs` are its own tab stops, and after them there is one every `tab`.

    One that `has_unseen` text has lost words that were in the colour of their ground.
    """

    items: tuple[Item, ...]
    level: int = 0
    role: Role = ""
    align: str = ""
    indent: float = 0
    listed: Listed | None = None
    bookmarks: tuple[str, ...] = ()
    place: Place = Place("")
    tabs: tuple[float, ...] = ()
    tab: float = 12.7
    ground: str = ""
    has_unseen: bool = False

    @property
    def text(self) -> str:
        return "".join(item.text for item in self.items if isinstance(item, Run))

    def after(self, count: int) -> "Paragraph":
        """Without so many characters at its start."""
        items = []
        for item in self.items:
            items.append(item._replace(text=item.text[count:]) if isinstance(item, Run) else item)
            count = max(count - len(item.text), 0) if isinstance(item, Run) else count
        return self._replace(items=joined(items))

    def split(self, sign: re.Pattern[str], most: int | None = None) -> list["Paragraph"]:
        """At each such sign, or at the `most` first. The last part has the bookmarks."""
        parts: list[list[Item]] = [[]]
        cuts, end, done = list(sign.finditer(text := self.text))[:most][::-1], 0, 0
        for item in self.items:
            if not isinstance(item, Run):
                parts[-1].append(item)
                continue
            end += len(item.text)
            while cuts and cuts[-1].start() < end:
                parts[-1].append(Run(text[done : cuts[-1].start()], item.look))
                parts.append([])
                done = cuts.pop().end()
            parts[-1].append(Run(text[done:end], item.look))
            done = max(done, end)
        return [self._replace(items=joined(part), bookmarks=self.bookmarks * (part is parts[-1])) for part in parts]


class Cell(NamedTuple):
    blocks: tuple["Part", ...]
    across: int = 1
    down: int = 1
    fill: str = ""


class Table(NamedTuple):
    """A row lacks the cells that another covers. `has_header` is what the file says; its look may say so too."""

    rows: tuple[tuple[Cell, ...], ...]
    has_header: bool = False
    ground: str = ""


Part = Paragraph | Table


class Text(NamedTuple):
    """A whole document. `margins` are its headers and footers."""

    blocks: tuple[Part, ...]
    margins: tuple[Part, ...] = ()
    ground: str = ""


def paragraphs(blocks: Iterable[Part]) -> Iterator[Paragraph]:
    """Also those in tables, text boxes and notes."""
    for block in blocks:
        if isinstance(block, Table):
            yield from paragraphs(inner for row in block.rows for cell in row for inner in cell.blocks)
        else:
            yield block
            for item in block.items:
                if isinstance(item, Box | Note):
                    yield from paragraphs(item.blocks)


def changed(blocks: Iterable[Part], change: Callable[[Paragraph], Paragraph]) -> tuple[Part, ...]:
    """With each of their `paragraphs` changed, in that order."""

    def within(item: Item) -> Item:
        return type(item)(changed(item.blocks, change)) if isinstance(item, Box | Note) else item

    def one(block: Part) -> Part:
        if isinstance(block, Paragraph):
            block = change(block)
            return block._replace(items=tuple(map(within, block.items)))
        rows = (tuple(cell._replace(blocks=changed(cell.blocks, change)) for cell in row) for row in block.rows)
        return block._replace(rows=tuple(rows))

    return tuple(map(one, blocks))


def joined(items: Iterable[Item]) -> tuple[Item, ...]:
    """Word splits a run wherever someone once typed. Here, neighbours that look alike are one."""
    done: list[Item] = []
    for item in items:
        if isinstance(item, Run) and done and isinstance(done[-1], Run) and done[-1].look == item.look:
            done[-1] = Run(done[-1].text + item.text, item.look)
        elif not isinstance(item, Run) or item.text:
            done.append(item)
    return tuple(done)


def damaged() -> Invalid:
    return Invalid("this is not a document that kitgen can open", "save it again as .docx or .odt, with no password")
