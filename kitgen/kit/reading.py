"""The first step of every command: the game and its deck lists, read with all their problems."""

import gc
import sys
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from kitgen import limits
from kitgen.diagnostics import Problem, Problems, misuse, quoted, suggest
from kitgen.kit.options import FilePath
from kitgen.model.deck_files import DECK_SUFFIXES, read_deck
from kitgen.model.deck_reader import DeckReader
from kitgen.model.decks import Deck
from kitgen.model.formats import find_format
from kitgen.model.game import Game
from kitgen.model.load import read_game
from kitgen.model.locate import find_game
from kitgen.source.card_file import SUFFIXES, ReadOptions
from kitgen.source.files import is_file, read_bytes, shown, similar_file
from kitgen.source.values import as_list

DECK_ONLY_SUFFIXES = frozenset(DECK_SUFFIXES) - frozenset(SUFFIXES)
_READ_OPTIONS = ("sheet", "header_row", "columns", "skip", "encoding", "newline")


@dataclass(frozen=True)
class Source:
    """A game, or where to read it from and how."""

    game: Game | FilePath
    options: ReadOptions = field(default_factory=ReadOptions)
    allowed: tuple[Path, ...] = ()

    def read(self, problems: Problems) -> Game:
        if isinstance(self.game, Game):
            problems.extend(self.game.problems)
            return self.game
        return read_game(find_game(self.game), self.options, self.allowed, problems)


def split_source(game: Game | FilePath, given: Mapping[str, Any]) -> tuple[Source, dict[str, Any]]:
    """Takes the options of reading out of `given`, and returns the rest."""
    reading = {name: given[name] for name in _READ_OPTIONS if given.get(name) is not None}
    reading |= {"skip": tuple(as_list(reading.get("skip"))), "sheet": tuple(as_list(reading.get("sheet"))) or None}
    allowed = tuple(map(Path, as_list(given.get("allow_paths"))))
    rest = {name: value for name, value in given.items() if name not in (*_READ_OPTIONS, "allow_paths")}
    return Source(game, ReadOptions(**reading), allowed), rest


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


def sort_out(problems: Iterable[Problem], strict: bool = False) -> tuple[tuple[Problem, ...], tuple[Problem, ...]]:
    """The errors and warnings, and the notes."""
    found = [replace(p, level="error") if strict and p.level == "warning" else p for p in problems]
    return tuple(p for p in found if p.level != "note"), tuple(p for p in found if p.level == "note")


@contextmanager
def collector_paused() -> Iterator[None]:
    """A build makes millions of objects and frees few, so collecting garbage meanwhile only doubles its time."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()
