"""The print record: which copies are on paper, kept in a file beside the game."""

import json
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from kitgen.diagnostics import Invalid, KitgenError, Place, failure, misuse, quoted
from kitgen.model.locate import game_name
from kitgen.publish.output import PRIVATE, is_bundled, source_id
from kitgen.source.files import Folder, is_file, read_bytes, shown

if TYPE_CHECKING:
    from kitgen.kit.plan import Batch, Plan

RECORD_VERSION = 1
LAST_BUILD = f"{PRIVATE}/last-build.json"
_LARGEST = 500_000_000


class Printed(NamedTuple):
    """`revision` and `back` are whole digests; a card shows the first four characters of its revision."""

    deck: str
    name: str
    id: str
    revision: str
    back: str
    copies: int
    fields: dict[str, Any]


def as_printed(plan: "Plan", batch: "Batch") -> Printed:
    back = plan.back(batch) if plan.options.backs != "none" else None
    card = batch.card
    return Printed(
        batch.deck_name,
        card.name,
        card.id or "",
        batch.face.frame.digest,
        back.digest if back else "",
        batch.copies,
        card.fields,
    )


def last_build(plan: "Plan") -> bytes:
    """What will be on paper once this build is printed. `decks` limits that to some decks."""
    decks = [deck.name for deck in plan.decks] if plan.options.decks else None
    cards = [as_printed(plan, batch)._asdict() for batch in plan.batches]
    return json.dumps(
        {"version": RECORD_VERSION, "source": source_id(plan.game.source), "decks": decks, "cards": cards}
    ).encode()


def record_path(source: Path) -> Path:
    name = game_name(source)
    if is_bundled(source):
        hint = f"make your own copy with: kitgen new my-{name} --from {name}"
        raise misuse(f"{quoted(name)} is bundled with kitgen, so it keeps no print record", hint)
    try:
        return Folder(source.parent).locate(
            "printed.json" if source.name == "game.yaml" else f"{source.stem}.printed.json"
        )
    except Invalid as invalid:
        raise KitgenError(invalid.at(Place(shown(source)))) from None


def _read(path: Path) -> tuple[dict[str, Any], list[Printed]]:
    place = Place(shown(path))
    try:
        data = json.loads(read_bytes(path, _LARGEST))
        if data["version"] > RECORD_VERSION:
            raise failure("newer-format", "a newer kitgen wrote this print record", place, "install a newer kitgen")
        cards = [Printed(*(entry[key] for key in Printed._fields)) for entry in data["cards"]]
        if any(tuple(map(type, card)) != (str, str, str, str, str, int, dict) for card in cards):
            raise TypeError
    except (ValueError, LookupError, TypeError, RecursionError):
        hint = "restore it from a backup; or delete it, build, and run kitgen printed"
        raise failure("bad-record", "this print record is damaged", place, hint) from None
    return data, cards


def read_record(source: Path) -> list[Printed]:
    path = record_path(source)
    if not is_file(path):
        raise misuse("nothing is recorded as printed yet", "build and print the game once, then run: kitgen printed")
    return _read(path)[1]
