"""The print record: which copies are on paper, kept in a file beside the game."""

import json
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from kitgen.diagnostics import Invalid, KitgenError, Place, failure, misuse, quoted
from kitgen.kit.output import PRIVATE, Output, is_bundled, source_mark
from kitgen.kit.safe_write import write_whole
from kitgen.model.locate import find_game, game_name
from kitgen.source.files import Folder, is_file, read_bytes, shown

if TYPE_CHECKING:
    from kitgen.kit.job import Batch, Job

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


def as_printed(job: "Job", batch: "Batch") -> Printed:
    back = job.back(batch) if job.options.backs != "none" else None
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


def last_build(job: "Job") -> bytes:
    """What will be on paper once this build is printed. `decks` limits that to some decks."""
    decks = [deck.name for deck in job.decks] if job.options.decks else None
    cards = [as_printed(job, batch)._asdict() for batch in job.batches]
    return json.dumps(
        {"version": RECORD_VERSION, "source": source_mark(job.game.source), "decks": decks, "cards": cards}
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


def record_printed(game: str, directory: Path) -> tuple[Path, int]:
    """Records the last build, whatever the game says by now. Returns the record, and how many copies it now holds."""
    source = find_game(game)
    path, output = record_path(source), Output(directory, source)
    if not is_file(output.path(LAST_BUILD)):
        inner = Output(source.parent / directory, source).folder
        hint = f'it was built inside the game: pass -o "{inner.parent}"' if is_file(inner / LAST_BUILD) else ""
        raise misuse(
            f"there is no build of the cards in {quoted(output.folder, 200)}",
            hint or "build the game first, or name its folder with -o",
        )
    with output.held():
        build, cards = _read(output.path(LAST_BUILD))
        if build.get("source") != source_mark(source):
            raise misuse(
                f"the build in {quoted(output.folder, 200)} is of another game or file", "build this one first"
            )
        earlier = _read(path)[1] if is_file(path) else []
        backs = {(card.deck, card.revision): card.back for card in earlier}
        cards = [card._replace(back=card.back or backs.get((card.deck, card.revision), "")) for card in cards]
        if isinstance(decks := build.get("decks"), list):
            cards += [card for card in earlier if card.deck not in decks]
        # A card to a line, in a fixed order, so that the record reads well in version control.
        lines = sorted(json.dumps(card._asdict(), ensure_ascii=False) for card in cards)
        text = f'{{"version": {RECORD_VERSION}, "cards": [\n' + ",\n".join(lines) + "\n]}\n"
        write_whole(path, text.encode(errors="replace"))
    return path, sum(card.copies for card in cards)
