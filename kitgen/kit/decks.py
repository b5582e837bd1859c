"""Finds and reads the deck lists that a user names."""

import sys
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from kitgen import limits
from kitgen.diagnostics import misuse, quoted, suggest
from kitgen.kit.options import FilePath
from kitgen.model.deck_files import DECK_SUFFIXES, read_deck
from kitgen.model.deck_reader import DeckReader
from kitgen.model.decks import Deck
from kitgen.model.formats import find_format
from kitgen.model.game import Game
from kitgen.source.files import is_file, read_bytes, shown, similar_file
from kitgen.source.tables.card_file import SUFFIXES

DECK_ONLY_SUFFIXES = frozenset(DECK_SUFFIXES) - frozenset(SUFFIXES)


def find_deck(game: Game, name: FilePath) -> Path:
    """A path as given, or else a list in the game's folder."""
    if is_file(Path(name)):
        return Path(name)
    for deck in (*game.decks, *game.other_decks):
        file = Path(deck.file).name
        if Path(name).as_posix().lower() in map(str.lower, (deck.name, deck.stem, file, f"decks/{file}")):
            return Path(deck.file)
    own = [deck.stem for deck in (*game.decks, *game.other_decks)]
    hint = similar_file(Path(name))
    raise misuse(
        f"there is no deck list {quoted(name, 200)}",
        hint if hint.startswith("did") or not own else suggest(Path(name).stem, own),
    )


def read_decks(game: Game, names: Iterable[FilePath], format_name: str | None = None) -> list[Deck]:
    """`-` is standard input. A list that the game prints keeps its name, colour and back."""
    format = find_format(game.formats, format_name) if format_name else None
    if format_name and not format:
        raise misuse(f"the game has no format {quoted(format_name)}", suggest(format_name, game.formats))
    reader, own = DeckReader(game.pool, game.formats), {Path(deck.file).absolute(): deck for deck in game.decks}
    decks = []
    for name in names:
        if name == "-":
            decks.append(read_deck(sys.stdin.buffer.read(limits.DECK_LIST_BYTES + 1), "<stdin>", reader, format))
            continue
        path = find_deck(game, name)
        deck = read_deck(read_bytes(path), shown(path) if path != Path(name) else str(name), reader, format)
        if known := own.get(path.absolute()):
            deck = replace(known, format=deck.format, entries=deck.entries, problems=deck.problems)
        decks.append(deck)
    return decks
