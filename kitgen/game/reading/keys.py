"""The keys of game.yaml that say how its cards are read."""

from collections.abc import Mapping
from typing import Any

from kitgen.diagnostics import Invalid, quoted, suggest
from kitgen.game.reading.links import plain_link
from kitgen.read.source import keys
from kitgen.read.source.keys import Key, Kind
from kitgen.read.source.values import as_list
from kitgen.read.tables.columns import ROLES

MARKUPS = ("html", "bbcode", "markdown", "codes", "comments")
OVERFLOWS = ("error", "continue")
_EITHER = ("print", "skip")
# Each kind of odd row, with the answers that it takes.
ROW_KINDS = {
    "lone": (*_EITHER, "heading"), "table": (*_EITHER, "card"), "above": ("skip",), "struck": _EITHER,
    **dict.fromkeys(("comment", "hash", "total", "nameless", "blank", "unfinished", "sentence", "filtered"), _EITHER),
}  # fmt: skip
_NAMED = keys.named({})


def _each(kind: Kind) -> Kind:
    return Kind(lambda value: tuple(map(kind.read, as_list(value))), keys.one_or_many(kind.schema))


def _by_name(kinds: Mapping[str, Kind], what: str) -> Kind:
    def read(value: object) -> dict[str, Any]:
        for name in sorted(_NAMED.read(value).keys() - kinds.keys()):
            raise Invalid(f"{quoted(name)} is not {what}", suggest(name, kinds))
        return {name: kinds[name].read(item) for name, item in _NAMED.read(value).items()}

    return Kind(read, keys.object_schema({name: Key(kind, f"{what.capitalize()}.") for name, kind in kinds.items()}))


def _where(value: object) -> Any:
    """As in a deck rule, but without its tests."""
    for header, wanted in _NAMED.read(value).items():
        if header == "not":
            _where(wanted)
        elif isinstance(wanted, dict):
            hint = "write {status: final}, {status: [final, test]} or {not: {status: cut}}"
            raise Invalid(f"{quoted(header)} takes a value, or a list of values", hint)
    return value


def _colors(value: object) -> dict[str, str]:
    """As they are typed, which is how they are saved again."""
    return {name: paint for name, paint in _NAMED.read(value).items() if keys.COLOR.read(paint)}


# At the top of game.yaml, these hold for every entry under `cards`.
SHARED_KEYS = {
    "sheet": Key(keys.TEXTS, "The spreadsheet's sheet that holds the cards, or several."),
    "header_row": Key(keys.numeric(0, whole=True), "The row that holds the headers; 0 for none."),
    "columns": Key(_by_name(dict.fromkeys(ROLES, keys.TEXT), "a role for a column"), "The column for each role."),
    "skip": Key(keys.TEXTS, "Columns to leave out."),
    "encoding": Key(keys.TEXT, "The card file's encoding, if it is not Unicode."),
    "newline": Key(keys.TEXT, "Text that stands for a line break in the card file."),
    "markup": Key(_each(keys.choice(*MARKUPS)), "Other tools' markup that the card text is written in."),
    "as_typed": Key(_each(keys.choice(*MARKUPS, "newline")), "What looks like markup, and prints as it is typed."),
}
TOP_KEYS = {
    **SHARED_KEYS,
    "skip_sheets": Key(keys.TEXTS, "The sheets that hold no cards. With this key, kitgen asks about any new sheet."),
    "art_folder": Key(keys.TEXT, "Where art is looked up. A card with none takes the picture that has its name."),
    "colors": Key(Kind(_colors, keys.named(keys.COLOR.schema).schema), "A colour for each value of the colour column."),
}
ENTRY_KEYS = {
    "file": Key(keys.TEXT, "The card file, or a folder with a file for each card."),
    "url": Key(Kind(plain_link, keys.TEXT.schema), "The link of the Google Sheet that the file is a copy of."),
    **SHARED_KEYS,
    "sideways": Key(keys.FLAG, "The headers run down the first column, and each other column is a card."),
    "keep": Key(keys.TEXTS, "Columns to print, though they look as if they were not for players."),
    "hide": Key(keys.TEXTS, "Columns that rules and layouts may use, and that the built-in card does not print."),
    "rows": Key(
        _by_name({kind: keys.choice(*answers) for kind, answers in ROW_KINDS.items()}, "a kind of row"),
        "What becomes of each kind of odd row.",
    ),
    "defaults": Key(_NAMED, "Fields that its cards get unless they have their own."),
    "where": Key(Kind(_where, _NAMED.schema), "Keeps only the rows with these values."),
}
