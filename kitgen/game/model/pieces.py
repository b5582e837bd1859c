"""The `pieces:` of a game: sheets, mats and tokens."""

from dataclasses import dataclass, field
from typing import Any

from kitgen import limits
from kitgen.diagnostics import Place, Problems, quoted
from kitgen.game.model.sizes import CARD_SIZES, PAPERS, Size, parse_size
from kitgen.read.source import keys
from kitgen.read.source.keys import Key, Kind
from kitgen.read.source.values import Map, as_text

PAGE_SIZES = ("page", "page landscape", "half-page", "half-page landscape")


def _size(value: object) -> Size | str:
    words = as_text(value).lower().removesuffix(" portrait")
    page_sizes = dict.fromkeys(("page", "half-page"), PAPERS["a4"])  # Listed so that a misspelling is offered them.
    return words if words in PAGE_SIZES else parse_size(value, page_sizes | CARD_SIZES | PAPERS)


PIECE_KEYS = {
    "kind": Key(keys.choice("sheet", "mat", "token"), "Sheets and mats go to sheets.pdf, and tokens to tokens.pdf."),
    "name": Key(keys.TEXT, "What the inventory calls it."),
    "layout": Key(keys.TEXT, "The layout that draws it; by default, the one with the piece's own key."),
    "back": Key(keys.TEXT, "A layout for its back."),
    "size": Key(Kind(_size, {"type": ["string", "number"], "examples": [*PAGE_SIZES, "16", "400x250"]}), "Its size."),
    "shape": Key(keys.choice("square", "round", "hexagon"), "The line to cut along."),
    "copies": Key(keys.numeric(0, limits.COPIES_OF_A_CARD, whole=True), "How many to print."),
    "for": Key(keys.named({}), "Make one for each item, as in a layout."),
    "with": Key(keys.named({}), "Variables for its layout."),
}


@dataclass(frozen=True)
class PieceSpec:
    """`size` is in mm, or one of PAGE_SIZES. `entries` is the piece as written, for its `for` and `with`."""

    name: str
    place: Place
    layout: str
    size: Size | str
    kind: str = "sheet"
    back: str = ""
    shape: str = "square"
    copies: int = 1
    entries: Map = field(default_factory=lambda: Map(Place("")))


def read_pieces(entries: Map, problems: Problems) -> tuple[PieceSpec, ...]:
    pieces = []
    for key, value in entries.items():
        place = entries.key_place(key)
        given = keys.read_keys(value, PIECE_KEYS, f"the piece {quoted(key)}", place, problems)
        is_token = given.get("kind") == "token"
        if is_token and isinstance(given.get("size"), str):
            problems.error("bad-value", "a token's size is in mm", value.place("size"), "write, say, size: 16")
            continue
        defaults: dict[str, Any] = {
            "name": key.replace("-", " ").capitalize(),
            "layout": key,
            "size": Size(16, 16) if is_token else "page",
        }
        own = {name: item for name, item in given.items() if name not in ("for", "with")}
        pieces.append(PieceSpec(place=place, entries=value if given else Map(place), **defaults | own))
    return tuple(pieces)
