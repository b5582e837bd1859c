"""The print record: which copies are on paper, kept in a file beside the game."""

import json
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from kitgen.diagnostics import Invalid, KitgenError, Place, failure, misuse, quoted
from kitgen.model.locate import game_name
from kitgen.publish.output import PRIVATE, is_bundled
from kitgen.source.files import Folder, is_file, read_bytes, shown
from kitgen.source.values import as_text

RECORD_VERSION = 1
LAST_BUILD = f"{PRIVATE}/last-build.json"
_LARGEST = 500_000_000


class Printed(NamedTuple):
    """The copies of one card in one deck.

    `revision` starts with the mark that is on the paper. `content` is the revision that kitgen gives such a card today,
    and tells whether it has changed. The two differ only for cards that 1.0 printed, whose records have no `content`.
    """

    deck: str
    name: str
    id: str
    revision: str
    back: str
    copies: int
    fields: dict[str, object]
    content: str = ""

    @property
    def printed_name(self) -> str:
        """`name` is the original's, and `fields` are the edition's."""
        return as_text(self.fields.get("name")) or self.name

    @property
    def identity(self) -> str:
        return self.id or self.name

    @property
    def key(self) -> str:
        return f"{self.content or self.revision} {self.identity}"


class Record(NamedTuple):
    """`types` is the order in which the card types chose their colours.

    What a build leaves for `kitgen printed` is a record too. It has the `source` that it was built from, and the
    `decks` that it speaks for, if not all. If it has only some of their cards, `replaces` has the `key` of each entry
    that they stand in for.
    """

    cards: tuple[Printed, ...] = ()
    types: tuple[str, ...] | None = None
    source: str | None = None
    decks: tuple[str, ...] | None = None
    replaces: tuple[str, ...] | None = None

    def with_build(self, build: "Record") -> "Record":
        """Once that build is printed too. A build without backs says nothing of them."""
        backs = {(card.deck, card.content or card.revision): card.back for card in self.cards}
        cards = [c._replace(back=c.back or backs.get((c.deck, c.content or c.revision), "")) for c in build.cards]
        replaced = None if build.replaces is None else {*build.replaces, *(card.key for card in build.cards)}
        others = [
            card
            for card in self.cards
            if (build.decks is not None and card.deck not in build.decks)
            or (replaced is not None and card.key not in replaced)
        ]
        return Record((*cards, *others), build.types)

    def to_bytes(self) -> bytes:
        """A card to a line, in a fixed order, so that it reads well in version control."""
        about = {"version": RECORD_VERSION, "types": self.types, "source": self.source, "decks": self.decks}
        about["replaces"] = self.replaces
        head = json.dumps({key: value for key, value in about.items() if value is not None}, ensure_ascii=False)
        encode = json.JSONEncoder(ensure_ascii=False, check_circular=False).encode
        lines = ",\n".join(sorted(encode(card._asdict()) for card in self.cards))
        return f'{head[:-1]}, "cards": [\n{lines}\n]}}\n'.encode(errors="replace")


def record_path(source: Path, lang: str) -> Path:
    """Each edition has a record of its own."""
    name = game_name(source)
    if is_bundled(source):
        hint = f"make your own copy with: kitgen new my-{name} --from {name}"
        raise misuse(f"{quoted(name)} is bundled with kitgen, so it keeps no print record", hint)
    file = f"printed.{lang}.json" if lang else "printed.json"
    try:
        return Folder(source.parent).locate(file if source.name == "game.yaml" else f"{source.stem}.{file}")
    except Invalid as invalid:
        raise KitgenError(invalid.at(Place(shown(source)))) from None


def read_record(path: Path) -> Record:
    place = Place(shown(path))
    try:
        data = json.loads(read_bytes(path, _LARGEST))
        if data["version"] > RECORD_VERSION:
            raise failure("newer-format", "a newer kitgen wrote this print record", place, "install a newer kitgen")
        cards = tuple(
            Printed(**{key: entry[key] for key in Printed._fields if key in entry}) for entry in data["cards"]
        )
        if any(tuple(map(type, card)) != (str, str, str, str, str, int, dict, str) for card in cards):
            raise TypeError
        types, decks, replaces = (
            None if data.get(key) is None else tuple(map(str, data[key])) for key in ("types", "decks", "replaces")
        )
    except (ValueError, LookupError, TypeError, RecursionError):
        hint = "restore it from a backup; or delete it, build, and run kitgen printed"
        raise failure("bad-record", "this print record is damaged", place, hint) from None
    return Record(cards, types, data.get("source"), decks, replaces)


def required_record(source: Path, lang: str) -> Record:
    path = record_path(source, lang)
    if not is_file(path):
        command = f"kitgen printed --lang {lang}" if lang else "kitgen printed"
        raise misuse("nothing is recorded as printed yet", f"build and print the game once, then run: {command}")
    return read_record(path)


def any_record(source: Path, lang: str) -> Record:
    """For what can do without one: it is empty where the game has none that can be read."""
    with suppress(KitgenError):
        return required_record(source, lang)
    return Record()
