"""Where print records are kept, and their format: version 2, and version 1 of kitgen 1.0 and 1.1."""

import glob
import json
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from types import NoneType
from typing import Any

from kitgen import limits
from kitgen.diagnostics import Invalid, KitgenError, Place, UsageError, failure, misuse, quoted
from kitgen.game.loading.locate import game_name
from kitgen.languages import known_language
from kitgen.make.kit.options import TRACKED_PARTS, read_options
from kitgen.make.publish.output import PRIVATE, is_bundled
from kitgen.make.reprint.record import How, Record, Swap, Thing, swaps_for
from kitgen.read.source.files import Folder, is_file, read_bytes, shown

RECORD_VERSION = 2
LAST_BUILD = f"{PRIVATE}/last-build.json"
# Version 1 has no times. Its prints are older than any that has one.
UNDATED = 1
_THING_TYPES = (str, str, str, str, str, int, dict, str, str, int, bool, bool)
_UNSAID = {"part": "cards", "deck": "", "id": "", "content": "", "fields": {}, **Thing._field_defaults}


def record_path(source: Path, lang: str) -> Path:
    """Each edition has a record of its own."""
    name = game_name(source)
    if is_bundled(source):
        hint = f"make your own copy with: kitgen new my-{name} --from {name}"
        raise misuse(f"{quoted(name)} is bundled with kitgen, so it keeps no print record", hint)
    try:
        return Folder(source.parent).locate(f"{_stem(source)}.{lang}.json" if lang else f"{_stem(source)}.json")
    except Invalid as invalid:
        raise KitgenError(invalid.at(Place(shown(source)))) from None


def _stem(source: Path) -> str:
    return "printed" if source.name == "game.yaml" else f"{source.stem}.printed"


def recorded_editions(source: Path) -> list[str]:
    """The languages that have a record. The original's is empty."""
    names = (path.stem for path in source.parent.glob(f"{glob.escape(_stem(source))}*.json"))
    tags = (name.removeprefix(_stem(source)) for name in names)
    return sorted(tag[1:] for tag in tags if not tag or tag == f".{known_language(tag[1:])}")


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


def read_record(path: Path, on_paper: Sequence[Thing] = ()) -> Record:
    """A build's notes of version 1 name some of what they replace by what is `on_paper`."""
    return parse_record(read_bytes(path, limits.RECORD_BYTES), Place(shown(path)), on_paper)


def parse_record(text: bytes, place: Place, on_paper: Sequence[Thing] = ()) -> Record:
    try:
        data = _decoded(text)
        if data["version"] > RECORD_VERSION:
            raise failure("newer-format", "a newer kitgen wrote this print record", place, "install a newer kitgen")
        types = None if data.get("types") is None else tuple(map(str, data["types"]))
        record = _version_2(data) if data["version"] == RECORD_VERSION else _version_1(data, on_paper)
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError, UsageError) as error:
        place = place._replace(line=error.lineno) if isinstance(error, json.JSONDecodeError) else place
        hint = "restore it from a backup; or delete it, build, and run kitgen printed"
        raise failure("bad-record", "this print record is damaged", place, hint) from None
    return record._replace(types=types, source=str(data.get("source", "")))


@lru_cache(maxsize=2)  # The preview reads the same record after each save.
def _decoded(text: bytes) -> Any:
    return json.loads(text)


def _version_2(data: dict[str, Any]) -> Record:
    swaps = tuple(Swap(**entry) for entry in data["swaps"])
    for swap in swaps:
        _check(swap, (str, str | NoneType, str | NoneType, dict, int))
        _check_counts(swap.keeps.values())
    how = How(**data["how"]) if "how" in data else None
    if how:
        _check(how, (bool, int, str, str, str))
        read_options({"paper": how.paper, "backs": how.backs, "flip": how.flip})
    _check([data["made"]], [int])
    things, upgraded = _things([*data["cards"], *data["others"]]), _things(data.get("upgraded", ()))
    return Record(things, swaps, data["made"], how=how, upgraded=upgraded)


def _version_1(data: dict[str, Any], on_paper: Sequence[Thing]) -> Record:
    """It has only cards. A build's notes speak for the `decks` that they name, or just for some cards there."""
    keys = ("deck", "name", "id", "revision", "back", "copies", "fields")
    things = _things(
        {key: entry[key] for key in keys} | {"content": entry.get("content", ""), "is_raw": True}
        for entry in data["cards"]
    )
    decks = None if data.get("decks") is None else [str(deck) for deck in data["decks"]]
    swaps = [Swap("cards", deck, None, {}) for deck in ([None] if decks is None else decks)]
    if data.get("replaces") is not None:
        replaced = {*data["replaces"], *map(_old_key, things)}
        cards = [old for old in on_paper if old.part == "cards" and (decks is None or old.deck in decks)]
        taken = [old for old in cards if _old_key(old) in replaced]
        swaps = swaps_for((thing.slot for thing in (*things, *taken)), cards, taken)
    return Record(things, tuple(swaps)).at(UNDATED)


def _old_key(card: Thing) -> str:
    return f"{card.content or card.revision} {card.identity}"


def _things(entries: Iterable[dict[str, Any]]) -> tuple[Thing, ...]:
    things = tuple(Thing(**_UNSAID | entry) for entry in entries)
    if any(tuple(map(type, thing)) != _THING_TYPES or thing.part not in TRACKED_PARTS for thing in things):
        raise TypeError
    _check_counts({thing.copies for thing in things})
    return things


def _check(values: Iterable[object], kinds: Iterable[Any]) -> None:
    if not all(map(isinstance, values, kinds)):
        raise TypeError


def _check_counts(counts: Iterable[object]) -> None:
    if not all(type(count) is int and 0 <= count <= limits.COPIES for count in counts):
        raise ValueError


def as_bytes(record: Record) -> bytes:
    """A thing to a line, in a fixed order, so that it reads well in version control."""
    encode = json.JSONEncoder(ensure_ascii=False, check_circular=False).encode
    about: dict[str, object] = {"version": RECORD_VERSION, "made": record.made, "types": record.types}
    about |= {"source": record.source or None, "how": record.how and record.how._asdict()}
    lists: dict[str, Iterable[dict[str, object]]] = {
        "cards": _entries(thing for thing in record.things if thing.part == "cards"),
        "others": _entries(thing for thing in record.things if thing.part != "cards"),
        "swaps": (swap._asdict() for swap in record.swaps),
    }
    if record.upgraded:
        lists["upgraded"] = _entries(record.upgraded)
    head = encode({key: value for key, value in about.items() if value is not None})
    texts = (f'"{name}": [\n' + ",\n".join(sorted(map(encode, entries))) + "\n]" for name, entries in lists.items())
    return f"{head[:-1]}, {', '.join(texts)}}}\n".encode(errors="replace")


def _entries(things: Iterable[Thing]) -> Iterator[dict[str, object]]:
    for thing in things:
        entry = thing._asdict()
        if thing.part == "cards":
            del entry["part"]
        for key in ("is_raw", "is_guest"):
            if not entry[key]:
                del entry[key]
        yield entry
