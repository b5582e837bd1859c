"""The keys of a layout element, and what each is when it is left out."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, NamedTuple

from kitgen import color, limits
from kitgen.diagnostics import Invalid, quoted, suggest
from kitgen.draw.text.fonts import REGULAR
from kitgen.draw.text.typesetter import Type
from kitgen.game.model.sizes import CARD_SIZE, card_size
from kitgen.read.source import keys
from kitgen.read.source.keys import Key, Kind
from kitgen.read.source.values import as_list, as_text, number

SMALLEST_TYPE = 6
_NO_PAD = (0, 0, 0, 0)
_TIGHTEST = -0.2
_MOST_STOPS = 20
_ARROWS = ("none", "end", "start", "both")
CONTAINERS = ("row", "column", "grid", "stack", "ring", "hexes")
LEAVES = ("text", "image", "icon", "qr", "card", "footer", "line")
TEXT_KINDS = ("text", "footer")
SHAPES = ("rect", "pill", "circle", "oval", "diamond", "hexagon", "triangle", "shield", "star")


class Share(NamedTuple):
    """A length such as `40%`."""

    part: float


# mm, a share of the container, "auto" (what the content needs) or "fill" (what is left).
Length = float | Share | str

_MM = keys.numeric(0, limits.PIECE_MM)


def _length(value: object) -> Length:
    text = as_text(value).strip()
    if text in ("auto", "fill"):
        return text
    if text.endswith("%"):
        return Share(keys.numeric(0, 1000).read(text[:-1]) / 100)
    if number(text) is None and not isinstance(value, int | float):
        raise Invalid(
            f"{quoted(text)} is not a length", "write mm as a plain number, a share such as 40%, auto or fill"
        )
    return _MM.read(value)


def _pad(value: object) -> tuple[float, ...]:
    sides = [_MM.read(item) for item in (value.split() if isinstance(value, str) else as_list(value))]
    if not 1 <= len(sides) <= 4:
        raise Invalid("padding has one to four numbers", "write 3, [2, 3] or [top, right, bottom, left]")
    return tuple(
        sides[index] for index in {1: (0, 0, 0, 0), 2: (0, 1, 0, 1), 3: (0, 1, 2, 1), 4: (0, 1, 2, 3)}[len(sides)]
    )


_ANCHORS = {
    f"{down}-{across}".strip("-") or "center": (x, y)
    for down, y in (("top", 0.0), ("", 0.5), ("bottom", 1.0))
    for across, x in (("left", 0.0), ("", 0.5), ("right", 1.0))
}


def _anchor(value: object) -> tuple[float, float]:
    word = as_text(value).lower().replace(" ", "-").replace("centre", "center")
    if word not in _ANCHORS:
        raise Invalid(f"{quoted(value)} is not a position", suggest(word, _ANCHORS))
    return _ANCHORS[word]


def _focus(value: object) -> tuple[float, float]:
    parts = as_text(value).replace(",", " ").split()
    if not any(map(str.isdigit, "".join(parts))):
        return _anchor(" ".join(parts))
    if len(parts) != 2 or not all(part.endswith("%") for part in parts):
        raise Invalid(f"{quoted(as_text(value))} is not a part of an image", "write top, or [30%, 20%]")
    across, down = (keys.numeric(0, 100).read(part[:-1]) / 100 for part in parts)
    return across, down


def _rows(value: object) -> tuple[int, ...]:
    return tuple(map(keys.numeric(1, 1000, whole=True).read, as_text(value).replace(",", " ").split()))


def _arrow(value: object) -> str:
    word = as_text(value).lower()
    return keys.choice(*_ARROWS).read({"true": "end", "false": "none"}.get(word, word))


def _size_text(value: object) -> str:
    """Kept as text, since `landscape` alone turns whichever size the game has."""
    card_size(value)
    return as_text(value)


def _fill(value: object) -> str | tuple[str, ...] | None:
    if not isinstance(value, list) or len(value) == 1:
        return PAINT.read(as_text(value))
    if not 2 <= len(value) <= _MOST_STOPS:
        raise Invalid(f"a gradient has 2 to {_MOST_STOPS} colours", "write [navy, white]")
    return tuple(PAINT.read(stop) or f"{color.WHITE}00" for stop in value)


LENGTH = Kind(_length, {"type": ["number", "string"], "examples": [9, "40%", "auto", "fill"]})
PAINT = Kind(lambda value: None if as_text(value) == "none" else color.parse(value), keys.COLOR.schema)
_OFFSET = keys.numeric(-limits.PIECE_MM, limits.PIECE_MM)
_POINTS = keys.numeric(1, 1000)
_CHILDREN = keys.nested({"type": "array", "items": {"$ref": "#/definitions/element"}})
_CONTENT = keys.nested(keys.SCALAR)

STRUCTURE_KEYS = {
    "row": Key(_CHILDREN, "Elements side by side."),
    "column": Key(_CHILDREN, "Elements one under another."),
    "grid": Key(_CHILDREN, "Elements in equal cells, row by row."),
    "stack": Key(_CHILDREN, "Elements on top of one another."),
    "ring": Key(_CHILDREN, "Elements evenly round a circle, clockwise from the top."),
    "hexes": Key(_CHILDREN, "Elements in a honeycomb, row by row."),
    "line": Key(keys.nested({"type": ["array", "string"]}), "A line through points, each with its x and y."),
    "text": Key(_CONTENT, "Text, fitted to its box."),
    "image": Key(_CONTENT, "An image file in the game's folder."),
    "icon": Key(_CONTENT, "An icon, as large as its box allows."),
    "qr": Key(_CONTENT, "A QR code of this text."),
    "card": Key(_CONTENT, "The face of the card with this name, scaled to its box."),
    "footer": Key(
        keys.nested({"type": ["string", "null"]}), "The place for the deck and revision mark, after this note."
    ),
    "use": Key(keys.TEXT, "Another layout. Keys given here replace its own."),
    "style": Key(keys.TEXTS, "Named styles to take keys from."),
    "if": Key(_CONTENT, "Leave the element out unless this is filled."),
    "for": Key(keys.named({}), "Repeat the element for each item of a list, or of a range such as 1 to 20."),
    "with": Key(keys.named({}), "Variables for this element and those inside it."),
}
BOX_KEYS = {
    "size": Key(LENGTH, "Its width in a row, or height in a column."),
    "width": Key(LENGTH, "Its width."),
    "height": Key(LENGTH, "Its height."),
    "grow": Key(keys.numeric(0.01, 1000), "How many shares it takes of the room that is left."),
    "min_size": Key(_MM, "The least that it takes along a row or column."),
    "hide_under": Key(_MM, "Leave it out if it gets fewer mm than this. For decoration."),
    "at": Key(Kind(_anchor, {"enum": list(_ANCHORS)}), "Where it sits when it is smaller than its room."),
    "x": Key(_OFFSET, "Move it right by this much."),
    "y": Key(_OFFSET, "Move it down by this much."),
    "pad": Key(Kind(_pad, keys.one_or_many({"type": "number"})), "Room inside its edge."),
    "extra_pad": Key(
        Kind(_pad, keys.one_or_many({"type": "number"})),
        "More pad, as for a print shop, that changes no revision mark.",
    ),
    "gap": Key(_MM, "Room between its elements."),
    "justify": Key(keys.choice("start", "center", "end", "spread"), "Where its elements go when they leave room."),
    "columns": Key(keys.numeric(1, 1000, whole=True), "The cells in each row of a grid, or of hexes."),
    "rows": Key(Kind(_rows, {"type": "array", "items": {"type": "integer"}}), "The length of each row of hexes."),
    "outwards": Key(keys.FLAG, "Turns each element of a ring, so that its top points outwards."),
    "arrow": Key(Kind(_arrow, {"enum": [*_ARROWS, True, False]}), "Which ends of a line have an arrow."),
    "closed": Key(keys.FLAG, "A line goes back to its start, as one with a fill does."),
    "row_height": Key(LENGTH, "The height of a grid's rows."),
    "shape": Key(keys.choice(*SHAPES), "The outline of its fill and border."),
    "radius": Key(_MM, "Rounds its corners."),
    "fill": Key(Kind(_fill, keys.one_or_many(PAINT.schema)), "Its background colour, or several for a gradient."),
    "fill_angle": Key(keys.numeric(-3600, 3600), "A gradient's direction in degrees: 0 is down, and 90 to the right."),
    "opacity": Key(keys.numeric(0, 1), "From 0 for invisible to 1 for solid, with all inside it."),
    "recolor": Key(PAINT, "Paints an image or icon in this one colour, and keeps its shape."),
    "border": Key(PAINT, "Its outline's colour."),
    "border_width": Key(keys.numeric(0, 50), "Its outline's width."),
    "dashed": Key(keys.FLAG, "Dashes its outline."),
    "rotate": Key(keys.numeric(-3600, 3600), "Turns it clockwise, in degrees."),
    "clip": Key(keys.FLAG, "Cuts off decoration that reaches past its edge."),
    "fit": Key(
        keys.choice("cover", "contain", "bleed"),
        "Crop an image to cover its box; show all of it; or cover the piece and its bleed.",
    ),
    "focus": Key(
        Kind(_focus, {"anyOf": [{"enum": list(_ANCHORS)}, {"type": "array", "minItems": 2, "maxItems": 2}]}),
        "The part of an image that cropping keeps.",
    ),
    "valign": Key(keys.choice("top", "center", "bottom"), "Where text stands in its box."),
    "lines": Key(keys.numeric(1, 1000, whole=True), "The most lines that a text may take."),
    "underline": Key(keys.FLAG, "Underlines a text."),
    "name": Key(keys.TEXT, "What you call this element. It is not printed."),
    "callout": Key(keys.TEXT, "What a rulebook's annotated card says of this element."),
    "card_size": Key(Kind(_size_text, CARD_SIZE.schema), "On a card's layout, the size of the cards that use it."),
}
TYPE_KEYS = {
    "font": Key(keys.TEXT, "body, condensed, heavy, serif, mono, or one of the game's fonts."),
    "font_size": Key(_POINTS, "The size that text starts at, in points."),
    "min_font_size": Key(_POINTS, "The size that text may shrink to."),
    "bold": Key(keys.FLAG, "Bold text."),
    "italic": Key(keys.FLAG, "Italic text."),
    "color": Key(keys.COLOR, "The colour of text and icons."),
    "align": Key(keys.choice("left", "center", "right", "justify"), "How lines of text are aligned."),
    "weight": Key(keys.numeric(1, 1000), "How heavy the letters are: 400 is regular, and 700 bold."),
    "letter_spacing": Key(keys.numeric(-20, 200), "Extra room after each letter, in points."),
    "outline": Key(PAINT, "A colour around text and icons."),
    "outline_width": Key(keys.numeric(0, 20), "How far the outline reaches, in mm."),
    "shadow": Key(PAINT, "A colour behind text and icons, a little lower and to the right."),
    "line_height": Key(keys.numeric(0.8, 5), "The distance between lines, as a multiple of the type size."),
}
PROP_KEYS = BOX_KEYS | TYPE_KEYS
ELEMENT_KEYS = STRUCTURE_KEYS | PROP_KEYS


@dataclass(slots=True, eq=False, repr=False)
class TypeStyle:
    """The keys that pass from a container to all inside it. It is never changed, and known by its identity."""

    font: str = "body"
    font_size: float = 9
    min_font_size: float = SMALLEST_TYPE
    bold: bool = False
    italic: bool = False
    color: str = color.INK
    align: str = ""
    line_height: float | None = None
    weight: float = REGULAR
    letter_spacing: float = 0
    outline: str | None = None
    outline_width: float | None = None
    shadow: str | None = None
    has_color: bool = False
    type: Type = field(init=False)

    def __post_init__(self) -> None:
        spacing = max(self.letter_spacing / self.font_size, _TIGHTEST)
        self.type = Type(self.font, self.bold, self.italic, self.weight, spacing)

    @property
    def keys(self) -> dict[str, Any]:
        return {key: getattr(self, key) for key in TYPE_KEYS}

    def with_keys(self, given: Mapping[str, Any]) -> "TypeStyle":
        own = {key: given[key] for key in given.keys() & TYPE_KEYS.keys()}
        if "weight" in own:  # It says how bold the text is.
            own["bold"] = False
        # Any colour that is asked for, black too, wins over an icon's own.
        return _shared_style(**self.keys | own, has_color=self.has_color or "color" in own) if own else self


PLAIN_STYLE = TypeStyle()
_shared_style = lru_cache(maxsize=1024)(TypeStyle)


@dataclass(slots=True, eq=False, repr=False)
class Props:
    """An element's box keys. `given` has those that were given for it, and its type keys too."""

    given: dict[str, Any]
    size: Length | None = None
    width: Length | None = None
    height: Length | None = None
    grow: float = 0
    min_size: float = 0
    hide_under: float = 0
    at: tuple[float, float] = (0.5, 0.5)
    x: float = 0
    y: float = 0
    pad: tuple[float, ...] = _NO_PAD
    gap: float = 0
    justify: str = "start"
    columns: int = 0
    rows: tuple[int, ...] = ()
    outwards: bool = False
    arrow: str = "none"
    closed: bool = False
    focus: tuple[float, float] | None = None
    row_height: Length | None = None
    shape: str = ""
    radius: float = 0
    fill: str | tuple[str, ...] | None = None
    fill_angle: float = 0
    opacity: float = 1
    recolor: str | None = None
    border: str | None = None
    border_width: float = 0.3
    dashed: bool = False
    rotate: float = 0
    clip: bool = False
    fit: str = "cover"
    valign: str = ""
    lines: int = 0
    underline: bool = False
    name: str = ""
    callout: str = ""
    card_size: str = ""
    in_row: bool = False

    @classmethod
    def of(cls, given: dict[str, Any]) -> "Props":
        if "extra_pad" in given:
            own = given.get("pad", _NO_PAD)
            given = given | {"pad": tuple(map(sum, zip(own, given["extra_pad"], strict=True))), "own_pad": own}
        return cls(given, **{key: given[key] for key in given.keys() & cls.__slots__})
