"""Reads deck lists from their files: a game's own, and any other."""

import os
from collections import Counter
from dataclasses import replace
from pathlib import Path

from kitgen import limits
from kitgen.diagnostics import Invalid, Place, Problems, has_errors, quoted, suggest
from kitgen.game.decklists.piles import read_pile
from kitgen.game.decklists.programs import parse_deck_file
from kitgen.game.decklists.reader import DeckReader
from kitgen.game.model.decks import Deck
from kitgen.game.model.filters import PoolValues
from kitgen.game.model.formats import Format, find_format
from kitgen.game.model.game import DECK_KEYS
from kitgen.read.source import keys
from kitgen.read.source.encoding import decode
from kitgen.read.source.files import Folder, read_bytes, shown
from kitgen.read.source.values import Map, Seq, as_list

DECK_SUFFIXES = (".txt", ".dek", ".dck", ".dec", ".cod", ".o8d", ".ydk", ".csv", ".tsv", ".yaml", ".yml", ".json")


def read_deck(data: bytes, file: str, reader: DeckReader, format: Format | None = None) -> Deck:
    """A list that cannot be read at all is an empty deck that carries the reason."""
    found = Problems()
    deck = Deck(Path(file).stem, file, format or next(iter(reader.formats.values())), ())
    with found.catching(Place(file)):
        limits.enforce(len(data), limits.DECK_LIST_BYTES, "bytes for a deck list")
        text = decode(data, file, Problems())
        deck = reader.read(parse_deck_file(text, file, found), format)
    if not (deck.entries or has_errors((*deck.problems, *found))):
        hint = 'write lines such as "3 Fireball", with no # in front'
        found.error("empty", "this list holds no cards", Place(file), hint)
    return replace(deck, problems=(*found, *deck.problems))


def printed_decks(
    settings: Map,
    names: list[tuple[str, ...]],
    folder: Folder,
    reader: DeckReader,
    held: PoolValues,
    problems: Problems,
) -> tuple[Deck, ...]:
    """`names` has each entry's names in all editions."""
    listed = settings.get("decks", "")
    decks = []
    for index, item in enumerate(as_list(listed)):
        place = listed.place(index) if isinstance(listed, Seq) else settings.place("decks")
        given = {"file": item} if isinstance(item, str) else keys.read_keys(item, DECK_KEYS, "a deck", place, problems)
        with problems.catching(place):
            limits.enforce(index + 1, limits.DECKS, "decks")
            format = _format(given.pop("format"), reader) if "format" in given else None
            if "where" in given:
                pile = replace(read_pile(given, format, place, held, problems), other_names=names[index])
                decks += [pile] if pile.entries else []  # All of its cards may have a count of 0 this week.
                continue
            if "file" not in given or "expect" in given:
                hint = 'give it either "file: decks/…" or "where: {type: …}", and expect only with where'
                raise Invalid("this deck does not say which cards it holds", hint, "missing-key")
            path = find_list(folder, given.pop("file"))
            deck = read_deck(read_bytes(path), shown(path), reader, format)
            deck = replace(deck, other_names=(deck.name, *names[index]), is_format_given=bool(format))
            decks.append(replace(deck, path=path.absolute(), **given))
    return with_distinct_names(decks)


def _format(name: str, reader: DeckReader) -> Format:
    if format := find_format(reader.formats, name):
        return format
    raise Invalid(f"there is no format {quoted(name)}", suggest(name, reader.formats), "unknown-format")


def find_list(folder: Folder, name: str) -> Path:
    """`red` and `red.txt` also find `decks/red.txt`."""
    shorthand = (folder.own(f"decks/{name}{suffix}") for suffix in ("", *DECK_SUFFIXES))
    return folder.find(name) or folder.find(*shorthand) or folder.file(name)


def with_distinct_names(decks: list[Deck]) -> tuple[Deck, ...]:
    """Footers and print records tell decks by name, so a second one of the same name gets a number."""
    seen: Counter[str] = Counter()
    result = []
    for deck in decks:
        seen[deck.name] += 1
        result.append(deck if seen[deck.name] == 1 else replace(deck, name=f"{deck.name} ({seen[deck.name]})"))
    return tuple(result)


def is_deck_list(path: Path) -> bool:
    return path.suffix.lower() in DECK_SUFFIXES and not path.stem.lower().startswith("readme")


def other_decks(folder: Folder, printed: tuple[Deck, ...], reader: DeckReader, problems: Problems) -> tuple[Deck, ...]:
    taken = {os.path.realpath(deck.path or deck.file) for deck in printed}
    decks = []
    for path in sorted((folder.path / folder.own("decks")).glob("[!.~]*")):
        if is_deck_list(path) and os.path.realpath(path) not in taken:
            with problems.catching(Place(shown(path))):
                deck = read_deck(read_bytes(folder.file(folder.own(f"decks/{path.name}"))), shown(path), reader)
                decks.append(replace(deck, path=path.absolute()))
    return tuple(decks)
