"""The one question about a game's card files, and its answer."""

import shutil
import sys
import textwrap
from collections.abc import Callable, Iterator, Sequence
from itertools import zip_longest
from pathlib import Path
from typing import TypeVar

import click

from kitgen.cli.console import report, say
from kitgen.diagnostics import KitgenError, counted
from kitgen.make.kit.source import Proposal, proposal_for

T = TypeVar("T")
_ANSWERS = ("yes", "no", "review")
_NARROWEST, _WIDEST = 70, 130


def asking(work: Callable[[bool], T], saves: bool = True, to_review: Callable[[], Path] | None = None) -> T:
    """Does the work, which is told whether to take the proposal. At a terminal, a doubt becomes the question.

    Without `saves`, it is for the work to keep the answer. `to_review` makes the game, if the browser has none to show.
    """
    ctx = click.get_current_context()
    try:
        return work(ctx.params["yes"])
    except KitgenError as error:
        proposal, problems = proposal_for(error.problems), error.problems
        if not proposal or ctx.params.get("as_json") or not is_terminal():
            raise
    say("\n".join(_described(proposal)), err=True)
    saves = saves and not proposal.for_now
    answer = _answer(f"Use this, and save it in {proposal.file.path.name}?" if saves else "Use this?")
    if answer == "yes":
        if saves:
            proposal.save()
        return work(not saves)
    if answer == "review":
        _review(ctx, to_review and to_review())
    else:
        report(problems)
        say("Nothing was written. An option holds for one run; the YAML file keeps an answer.", err=True)
    raise click.exceptions.Exit(1)


def is_terminal() -> bool:
    return all(stream and stream.isatty() for stream in (sys.stdin, sys.stderr))


def _answer(question: str) -> str:
    while True:
        typed = click.prompt(f"{question}\n[Y]es, [n]o, or [r]eview in the browser", "y", show_default=False, err=True)
        if answer := next((answer for answer in _ANSWERS if answer.startswith(typed.strip().lower())), None):
            return answer


def _review(ctx: click.Context, made: Path | None) -> None:
    """The preview, with the options that it shares with this command."""
    group = ctx.find_root().command
    assert isinstance(group, click.Group)
    preview = group.commands["preview"]
    shared = {option.name: ctx.params[option.name] for option in preview.params if option.name in ctx.params}
    game = made or ctx.params.get("cards") or ctx.params.get("game") or (".", *ctx.params["names"])[-2]
    ctx.invoke(preview, **shared | {"game": str(game)})


def _described(proposal: Proposal) -> Iterator[str]:
    rows = [("From", "Cards", "Printed", "Left out")]
    for table in proposal.tables:
        if table.copies is None:
            rows.append((table.title, "-", "", "the whole sheet"))
        else:
            count = f"{table.copies:,}" if table.holds == "card" else counted(table.copies, table.holds)
            rows.append((table.title, count, f"{table.names}\n{table.columns}", table.left_out))
    yield "kitgen is not sure how to read your cards. It proposes this:\n"
    yield from _table(rows)
    yield f"\n  {proposal.in_all} in all."
    yield from (textwrap.fill(f"  It {does}.", _width(), subsequent_indent="    ") for does in proposal.also)
    yield ""


def _width() -> int:
    return min(max(shutil.get_terminal_size().columns, _NARROWEST), _WIDEST)


def _table(rows: Sequence[tuple[str, str, str, str]]) -> Iterator[str]:
    room = _width() - 9
    needed = [max(len(line) for row in rows for line in row[index].split("\n")) for index in range(4)]
    title = min(needed[0], 22)
    left_out = min(needed[3], (room - title - needed[1]) * 2 // 5)
    widths = (title, needed[1], min(needed[2], room - title - needed[1] - left_out), left_out)
    for row in rows:
        cells = [
            [line for part in cell.split("\n") for line in textwrap.wrap(part, width)]
            for cell, width in zip(row, widths, strict=True)
        ]
        for a, b, c, d in zip_longest(*cells, fillvalue=""):
            yield f"  {a:<{widths[0]}}  {b:>{widths[1]}}  {c:<{widths[2]}}  {d}".rstrip()
