"""The command that deals random decks."""

from functools import partial
from pathlib import Path

import click

from kitgen.cli import arguments
from kitgen.cli.command_line import command_line
from kitgen.cli.console import report, say
from kitgen.cli.question import asking
from kitgen.diagnostics import counted
from kitgen.make.kit.decks import lists_in
from kitgen.make.kit.source import read_source


@click.command(short_help="Deal random legal decks or boosters.")
@arguments.game
@click.option("--format", metavar="NAME", help="Deal by this format.  [default: the game's first]")
@click.option("--count", type=int, default=1, metavar="N", help="How many lists to deal.  [default: 1]")
@click.option("--seed", metavar="S", help="Any number or word. The same seed deals the same lists again.")
@arguments.output
@arguments.reading
def deal(game: str, format: str | None, count: int, seed: str | None, output: Path, **reading: object) -> None:
    """Deal random decks that are legal in a format of GAME, and write their lists. Print one with build --deck.

    \b
    Examples:
      kitgen deal my-game --count 2
      kitgen deal my-game --format booster --count 24 --seed friday"""
    from kitgen.commands import deal as dealing

    dealt = partial(dealing.deal, directory=output, format=format, count=count, seed=seed)
    result = asking(lambda yes: dealt(read_source(game, reading | {"yes": yes})))
    report((*result.notes, *result.problems))
    say(f"Dealt {counted(len(result.files), 'list')} in {result.format}, with --seed {result.seed}: {result.folder}")
    # The folder may also hold the lists of another format.
    is_all = count > 1 and len(lists_in(result.folder)) == count
    which, path = ("them all", result.folder) if is_all else ("it" if count == 1 else "the first", result.files[0])
    say(f"To print {which}: {command_line(['build', game, '--deck', str(path)])}")
