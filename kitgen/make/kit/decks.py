"""Finds and reads the deck lists that a user names."""

import sys
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from kitgen import limits
from kitgen.diagnostics import misuse, quoted, suggest
from kitgen.game.decklists.files import DECK_SUFFIXES, is_deck_list, read_deck
from kitgen.game.decklists.reader import DeckReader
from kitgen.game.model.decks import Deck
from kitgen.game.model.formats import Format, find_format
from kitgen.game.model.game import Game
from kitgen.make.kit.options import FilePath
from kitgen.read.source.files import is_file, read_bytes, similar_file
from kitgen.read.source.values import fold
from kitgen.read.tables.card_file import SUFFIXES

DECK_ONLY_SUFFIXES = frozenset(DECK_SUFFIXES) - frozenset(SUFFIXES)


def _find_deck(game: Game, name: FilePath) -> tuple[Path, str]:
    """A path as given, or else a list in the game's folder; and what messages call it."""
    if is_file(path := Path(name)):
        return path, str(name)
    if found := _own_deck(game, name):
        return found
    own = [deck.stem for deck in (*game.decks, *game.other_decks)]
    hint = similar_file(Path(name))
    raise misuse(
        f"there is no deck list {quoted(name, 200)}",
        hint if hint.startswith("did") or not own else suggest(Path(name).stem, own),
    )


def _own_deck(game: Game, name: FilePath) -> tuple[Path, str] | None:
    for deck in (*game.decks, *game.other_decks):
        file = Path(deck.file).name
        known = (deck.name, deck.stem, file, f"decks/{file}", Path(deck.file).as_posix())
        if deck.path and Path(name).as_posix().lower() in map(str.lower, known):
            return deck.path, deck.file
    return None


def _pile(game: Game, name: FilePath | Deck) -> Deck | None:
    if isinstance(name, Deck):
        return name if name.pile else None
    return next((deck for deck in game.decks if deck.pile and fold(deck.name) == fold(str(name))), None)


def _judged_by(pile: Deck, format: Format) -> Deck:
    entries = tuple(entry._replace(section=format.home(entry.card)) for entry in pile.entries if entry.card)
    return replace(pile, format=format, entries=entries, is_format_given=True)


def lists_in(folder: FilePath) -> list[Path]:
    """The deck lists in a folder; none, if it is no folder."""
    with suppress(OSError, ValueError):
        return sorted(path for path in Path(folder).glob("[!.~]*") if is_deck_list(path))
    return []


def with_folders_opened(game: Game, names: Iterable[FilePath]) -> list[FilePath]:
    """A deck of the game's wins over a folder of the same name."""
    found: list[FilePath] = []
    for name in names:
        found += (name and not (_own_deck(game, name) or _pile(game, name)) and lists_in(name)) or [name]
    if len(found) > limits.DECKS:
        raise misuse(f"cannot print {len(found):,} decks at once", f"give at most {limits.DECKS:,}")
    return found


def require_format(game: Game, name: str) -> Format:
    if format := find_format(game.formats, name):
        return format
    raise misuse(f"the game has no format {quoted(name)}", suggest(name, game.formats))


def read_decks(game: Game, names: Iterable[FilePath | Deck], format_name: str | None = None) -> list[Deck]:
    """`-` is standard input, and a Deck is read again. A list that the game prints keeps its name, colour and back."""
    format = require_format(game, format_name) if format_name else None
    reader, own = DeckReader(game.pool, game.formats), {deck.path: deck for deck in game.decks}
    decks = []
    for name in names:
        if pile := _pile(game, name):
            decks.append(_judged_by(pile, format) if format else pile)
            continue
        if name == "-":
            decks.append(read_deck(sys.stdin.buffer.read(limits.DECK_LIST_BYTES + 1), "<stdin>", reader, format))
            continue
        path, file = (name.path or Path(name.file), name.file) if isinstance(name, Deck) else _find_deck(game, name)
        known = own.get(path.absolute())
        chosen = known.format if known and known.is_format_given else None
        deck = read_deck(read_bytes(path), file, reader, format or chosen)
        if known:
            deck = replace(
                known, format=deck.format, entries=deck.entries, problems=deck.problems, open_list=deck.open_list
            )
        decks.append(deck)
    return decks
