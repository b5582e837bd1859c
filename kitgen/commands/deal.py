"""Deals random legal decks, and writes their lists."""

import re
import secrets
from dataclasses import dataclass
from pathlib import Path
from random import Random

from kitgen import limits
from kitgen.commands.load import load_source
from kitgen.commands.results import CheckResult, sort_out
from kitgen.diagnostics import KitgenError, misuse
from kitgen.game.decklists.files import read_deck
from kitgen.game.decklists.reader import DeckReader, title_from
from kitgen.game.decklists.writer import can_be_listed, write_list
from kitgen.game.rules.dealer import Dealer
from kitgen.game.rules.judge import judge_decks
from kitgen.game.rules.measure import PoolIndex
from kitgen.make.kit.decks import require_format
from kitgen.make.kit.options import Progress, silently
from kitgen.make.kit.source import Source
from kitgen.make.publish.output import Output
from kitgen.read.source.files import shown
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
    progress: Progress = silently,
) -> Dealt:  # fmt: skip
    """Replaces the lists dealt earlier in this format. A seed gives the same first lists whatever the `count`."""
    if not 1 <= count <= limits.DECKS:
        raise misuse(f"cannot deal {count:,} decks", f"give --count a number from 1 to {limits.DECKS:,}")
    game = load_source(source)
    chosen = require_format(game, format) if format else next(iter(game.formats.values()))
    seed = str(secrets.randbelow(1_000_000)) if seed is None else seed
    cards = [card for card in game.cards if can_be_listed(card, game.pool)]
    dealer, reader = Dealer(PoolIndex(game.pool, game.values), chosen, cards), DeckReader(game.pool, game.formats)
    output = Output(directory, game.source)
    stem = re.sub(r"[\W_]+", "-", fold(chosen.name)).strip("-")[:50] or "deck"
    lists, size = {}, None
    for number in progress("Dealing", range(1, count + 1)):
        entries = dealer.deal(Random(f"{seed}/{number}".encode(errors="replace")), size)
        remark = f"Dealt with --seed {seed}"
        text = write_list(f"{title_from(chosen.name)} {number}", chosen, entries, reader.lines, remark)
        name = f"{FOLDER}/{stem}-{number:03}.txt"
        lists[name] = text.encode(errors="replace")
        # The list is judged as it will be read, so that no fault of the dealer or the writer reaches the table.
        deck = read_deck(lists[name], shown(output.folder / name), reader, chosen)
        [verdict] = judge_decks(game, [deck])
        if not verdict.legal:
            raise KitgenError(*verdict.problems)
        size = verdict.sections[chosen.main] if chosen.same_size else None
    warnings = output.publish(f"{FOLDER}/{stem}", lists.items())
    files = tuple(output.folder / name for name in lists)
    found = sort_out((*game.problems, *warnings))
    return Dealt(*found, format=chosen.name, seed=seed, folder=output.folder / FOLDER, files=files)
