"""The `pieces:` of a game: sheets, mats, tokens, standees, dice and dials."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from kitgen import limits
from kitgen.diagnostics import Invalid, Place, Problems, quoted
from kitgen.game.model.cards import Card, Pool
from kitgen.game.model.sizes import CARD_SIZES, PAPERS, Size, parse_size
from kitgen.game.reading.keys import ENTRY_KEYS
from kitgen.read.source import keys
from kitgen.read.source.keys import Key, Kind
from kitgen.read.source.values import Map, as_list, as_text, field_name
from kitgen.read.tables.columns import words
from kitgen.read.template.expression import is_template

PAGE_SIZES = ("page", "page landscape", "half-page", "half-page landscape")
# The kinds that are printed in tokens.pdf, with the size of each unless it has its own.
SMALL_KINDS = {"token": Size(16, 16), "standee": Size(25, 40), "die": Size(16, 16), "dial": Size(60, 60)}
# A row's cell under one of these headers stands for the key, unless the piece has that key itself.
ROW_KEYS = ("name", "copies", "size", "shape", "layout", "back")
_SHAPES = ("square", "round", "hexagon")
_ONLY_FOR = {
    "faces": ("die",), "values": ("dial",),
    "shape": ("sheet", "mat", "token"), "back": ("sheet", "mat", "token", "standee"),
}  # fmt: skip
_RANGE = re.compile(r"(-?\d{1,6}) to (-?\d{1,6})(?: by (\d{1,6}))?")


def _size(value: object) -> Size | str:
    words = as_text(value).lower().removesuffix(" portrait")
    page_sizes = dict.fromkeys(("page", "half-page"), PAPERS["a4"])  # Listed so that a misspelling is offered them.
    return words if words in PAGE_SIZES else parse_size(value, page_sizes | CARD_SIZES | PAPERS)


def _shape(value: object) -> str:
    meant = (shape for shape in _SHAPES if field_name(as_text(value)) in words(shape))
    return next(meant, "") or keys.choice(*_SHAPES).read(value)


def _series(what: str, least: int, most: int) -> Kind:
    """A list, a range such as `1 to 6`, or a cell with commas."""

    def read(value: object) -> tuple[str, ...]:
        items: Any = as_list(value)
        if isinstance(value, str) and (span := _RANGE.fullmatch(value.strip())):
            first, last, step = (int(end or 1) for end in span.groups())
            way = 1 if first <= last else -1
            items = range(first, last + way, way * max(step, 1))
        elif isinstance(value, str):
            items = [item.strip() for item in value.split(",")]
        if not least <= len(items) <= most:
            wanted = f"{least} to {most}" if least < most else most
            raise Invalid(f"{what} has {wanted}, and these are {len(items):,}", 'write 1 to 6, or a list; "" is blank')
        return keys.TEXTS.read(list(items))

    return Kind(read, keys.TEXTS.schema)


def _filled_in(kind: Kind) -> Kind:
    """An editor must also accept `{{ }}` here."""
    return kind._replace(schema={"anyOf": [kind.schema, {"type": "string", "pattern": r"\{\{"}]})


PIECE_KEYS = {
    "kind": Key(
        _filled_in(keys.choice("sheet", "mat", *SMALL_KINDS)),
        "Sheets and mats go to sheets.pdf, and the others to tokens.pdf.",
    ),
    "name": Key(keys.TEXT, "What the inventory calls it."),
    "layout": Key(keys.TEXT, "The layout that draws it; by default, the one with the piece's own key."),
    "back": Key(keys.TEXT, "A layout or image for its back."),
    "size": Key(Kind(_size, {"type": ["string", "number"], "examples": [*PAGE_SIZES, "16", "400x250"]}), "Its size."),
    "shape": Key(_filled_in(Kind(_shape, {"enum": list(_SHAPES)})), "The line to cut along."),
    "copies": Key(_filled_in(keys.numeric(0, limits.COPIES_OF_A_CARD, whole=True)), "How many to print."),
    "faces": Key(_series("a die", 6, 6), "The six faces of a die."),
    "values": Key(_series("a dial", 2, limits.DIAL_VALUES), "What a dial's window can show."),
    "rows": Key(
        keys.nested(keys.one_or_many({"anyOf": [{"type": "string"}, keys.object_schema(ENTRY_KEYS)]})),
        "A table with a piece in each row, named as an entry under cards is.",
    ),
    "for": Key(keys.named({}), "Make one for each item, as in a layout."),
    "with": Key(keys.named({}), "Variables for its layout."),
}
_NOT_VALUES = ("for", "with", "rows")


@dataclass(frozen=True)
class PieceSpec:
    """One piece. `size` is in mm, or one of PAGE_SIZES. `key` is its entry's under `pieces`, which is at `place`.

    Without a `layout`, it has the built-in one for its kind.
    """

    key: str
    name: str
    place: Place
    layout: str
    size: Size | str
    kind: str = "sheet"
    back: str = ""
    shape: str = "square"
    copies: int = 1
    faces: tuple[str, ...] = ("1", "2", "3", "4", "5", "6")
    values: tuple[str, ...] = tuple(map(str, range(11)))
    row: Card | None = None
    is_one_of_many: bool = False

    @property
    def part(self) -> str:
        return "tokens" if self.kind in SMALL_KINDS else "sheets"


@dataclass(frozen=True)
class PieceEntry:
    """An entry under `pieces`, which makes one piece or many. `fixed` has the keys that hold no `{{ }}`, read."""

    key: str
    place: Place
    written: Map
    fixed: Mapping[str, Any] = field(default_factory=dict)
    rows: Pool | None = None

    @property
    def templates(self) -> list[str]:
        return [key for key, value in self.written.items() if key in PIECE_KEYS and _has_template(key, value)]

    @property
    def name(self) -> str:
        return self.fixed.get("name") or self.key.replace("-", " ").capitalize()

    def piece(self, given: Mapping[str, Any], row: Card | None) -> PieceSpec:
        """`given` has all its keys. They are checked against each other here."""
        kind = given.get("kind", "token" if self.rows else "sheet")
        size = given.get("size", SMALL_KINDS.get(kind, "page"))
        for key in (key for key, kinds in _ONLY_FOR.items() if key in given and kind not in kinds):
            if self.written.get(key) and not is_template(self.written.get("kind")):  # A table may mix kinds.
                raise Invalid(f"a {kind} has no {key}", f"remove it, or write kind: {_ONLY_FOR[key][-1]}")
            given = {name: value for name, value in given.items() if name != key}
        if kind in SMALL_KINDS and isinstance(size, str):
            raise Invalid(f"a {kind}'s size is in mm", f"write, say, size: {SMALL_KINDS[kind].height:g}")
        if kind in ("die", "dial") and size.width != size.height:
            raise Invalid(f"a {kind}'s size is one number", f"write, say, size: {size.width:g}")
        spec = PieceSpec(self.key, self.name, self.place, "", size, kind, row=row)
        return replace(spec, is_one_of_many=bool(row) or "for" in self.written, **given)


def _has_template(key: str, value: object) -> bool:
    return key not in _NOT_VALUES and any(map(is_template, as_list(value)))


def read_pieces(entries: Map, rows: Mapping[str, Pool], problems: Problems) -> tuple[PieceEntry, ...]:
    """`rows` has the table of each piece that names one."""
    pieces = []
    for key, value in entries.items():
        place = entries.key_place(key)
        written = value if isinstance(value, Map) else Map(place)
        later = [name for name in written if name in PIECE_KEYS and _has_template(name, written[name])]
        plain = written.without(later) if later else value
        given = keys.read_keys(plain, PIECE_KEYS, f"the piece {quoted(key)}", place, problems)
        fixed = {name: item for name, item in given.items() if name not in _NOT_VALUES}
        if key in rows or not written.get("rows"):  # Or else its table could not be read.
            with problems.catching(written.place("size") if isinstance(fixed.get("size"), str) else place):
                entry = PieceEntry(key, place, written, fixed, rows.get(key))
                if "kind" not in later:
                    entry.piece(fixed, None)
                pieces.append(entry)
    return tuple(pieces)
