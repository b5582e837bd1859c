"""Deals random legal decks, and writes their lists."""

import itertools
import re
import secrets
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from random import Random

from kitgen import limits
from kitgen.commands.load import load_source
from kitgen.commands.results import CheckResult, sort_out
from kitgen.diagnostics import Invalid, KitgenError, misuse
from kitgen.game.decklists.files import read_deck
from kitgen.game.decklists.reader import DeckReader, title_from
from kitgen.game.decklists.writer import can_be_listed, write_list
from kitgen.game.model.formats import Format
from kitgen.game.model.game import Game
from kitgen.game.rules.dealer import Dealer
from kitgen.game.rules.judge import judge_decks
from kitgen.game.rules.measure import PoolIndex
from kitgen.make.kit.decks import require_format
from kitgen.make.kit.source import Source
from kitgen.make.publish.output import Output
from kitgen.progress import counting
from kitgen.read.source.values import fold

FOLDER = "dealt"


@dataclass(frozen=True, kw_only=True)
class Dealt(CheckResult):
    format: str
    seed: str
    folder: Path
    files: tuple[Path, ...]


def deal(
    source: Source, directory: Path, *, format: str | None = None, count: int = 1, seed: str | None = None,
) -> Dealt:  # fmt: skip
    """Replaces the lists dealt earlier in this format. A seed gives the same first lists whatever the `count`."""
    if not 1 <= count <= limits.DECKS:
        raise misuse(f"cannot deal {count:,} decks", f"give --count a number from 1 to {limits.DECKS:,}")
    game = load_source(source)
    chosen = require_format(game, format) if format else next(iter(game.formats.values()))
    seed = new_seed() if seed is None else seed
    output = Output(directory, game.source)
    stem = re.sub(r"[\W_]+", "-", fold(chosen.name)).strip("-")[:50] or "deck"
    names = counting("Dealing", [f"{FOLDER}/{stem}-{number:03}.txt" for number in range(1, count + 1)])
    texts = dealt_lists(game, chosen, seed)
    try:
        lists = {name: next(texts).encode(errors="replace") for name in names}
    except Invalid as invalid:
        raise KitgenError(invalid.at(None)) from None
    warnings = output.publish(f"{FOLDER}/{stem}", lists.items())
    files = tuple(output.folder / name for name in lists)
    found = sort_out((*game.problems, *warnings))
    return Dealt(*found, format=chosen.name, seed=seed, folder=output.folder / FOLDER, files=files)


def new_seed() -> str:
    return str(secrets.randbelow(1_000_000))


def dealt_lists(game: Game, format: Format, seed: str) -> Iterator[str]:
    """As many legal lists as are taken."""
    cards = [card for card in game.cards if can_be_listed(card, game.pool)]
    dealer, reader = Dealer(PoolIndex(game.pool, game.values), format, cards), DeckReader(game.pool, game.formats)
    size = None
    for number in itertools.count(1):
        entries = dealer.deal(Random(f"{seed}/{number}".encode(errors="replace")), size)
        title = f"{title_from(format.name)} {number}"
        text = write_list(title, format, entries, reader.lines, f"Dealt with --seed {seed}")
        # The list is judged as it will be read, so that no fault of the dealer or the writer reaches the table.
        [verdict] = judge_decks(game, [read_deck(text.encode(errors="replace"), f"{title}.txt", reader, format)])
        if not verdict.legal:
            raise KitgenError(*verdict.problems)
        size = verdict.sections[format.main] if format.same_size else None
        yield text
