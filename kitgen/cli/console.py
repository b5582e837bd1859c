"""What the commands say, and how they end."""

import codecs
import json
import os
import re
import sys
import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any

import click

from kitgen.cli.command_line import command_line
from kitgen.cli.progress_line import ProgressLine
from kitgen.commands.results import suggested_arguments
from kitgen.diagnostics import FORCEABLE, KitgenError, Problem, UsageError, counted, listing
from kitgen.make.kit.source import proposal_for

_COLORS = {"error": "red", "warning": "yellow", "note": "cyan"}
_WARNINGS_OF_A_KIND = 8
_TYPED = "kitgen.typed"
_LINE = ProgressLine()
_PLAIN = {"×": "x", "→": "->", "…": "...", "–": "-", "—": "-", "·": "-", "“": '"', "”": '"', "’": "'"}


def _spell_out(error: UnicodeError) -> tuple[str, int]:
    """For consoles that are not UTF-8: the nearest plain letters, or else the character's code."""
    assert isinstance(error, UnicodeEncodeError)
    text = error.object[error.start : error.end]
    plain = (
        _PLAIN.get(c) or unicodedata.normalize("NFKD", c).encode("ascii", "ignore").decode() or ascii(c)[1:-1]
        for c in text
    )
    return "".join(plain), error.end


codecs.register_error("kitgen", _spell_out)


def _harmless(text: str) -> str:
    """A card's name must not be able to steer the terminal."""
    return re.sub("[\x00-\x08\x0b-\x1f\x7f-\x9f]", "?", text)


def say(text: str = "", err: bool = False) -> None:
    _LINE.clear()
    click.echo(_harmless(text), err=err)


def say_json(data: object) -> None:
    _LINE.clear()
    click.echo(json.dumps(data, indent=2))


def report(problems: Iterable[Problem]) -> None:
    """Every error is shown; a flood of warnings of one kind is cut short."""
    _LINE.clear()
    seen: Counter[str] = Counter()
    for problem in sorted(problems, key=lambda problem: problem.level != "note"):
        if problem.level == "warning" and problem.code not in FORCEABLE:
            seen[problem.code] += 1
            if seen[problem.code] > _WARNINGS_OF_A_KIND:
                continue
        before, label, after = _harmless(str(problem)).partition(f"{problem.level}:")
        if not os.environ.get("NO_COLOR"):
            label = click.style(label, fg=_COLORS[problem.level], bold=True)
        click.echo(before + label + after, err=True)
    for code, times in seen.items():
        if times > _WARNINGS_OF_A_KIND:
            say(
                f"… and {times - _WARNINGS_OF_A_KIND} more {code} warnings; kitgen check --json lists them all",
                err=True,
            )


def suggest_command(problems: Sequence[Problem], ctx: click.Context, err: bool) -> None:
    """Ends the output with the command as typed, and the options that the problems ask for."""
    flags = {flag for option in _command(ctx).params for flag in option.opts}
    further = suggested_arguments(p for p in problems if p.options and p.options[0] in flags)
    if further:
        if proposal := proposal_for(problems):
            say(f"The proposal prints {proposal.in_all}. To see it and save it, run kitgen build", err)
            say("at a terminal, or kitgen preview. To use it this once:", err)
        else:
            say("The file seems to need more options. Try:", err)
        say(f"  {typed_command(ctx, further)}", err)


def typed_command(ctx: click.Context, further: Sequence[str]) -> str:
    """The command as the user gave it, with further arguments."""
    typed = [word for word in ctx.meta[_TYPED] if word != "--json"]
    end = typed.index("--") if "--" in typed else len(typed)
    return command_line([*typed[:end], *further, *typed[end:]])


def _command(ctx: click.Context) -> click.Command:
    return (
        ctx.command.commands.get(ctx.invoked_subcommand or "", ctx.command)
        if isinstance(ctx.command, click.Group)
        else ctx.command
    )


def tally(problems: Iterable[Problem]) -> str:
    levels = Counter(problem.level for problem in problems)
    return listing(counted(levels[level], level) for level in ("error", "warning") if levels[level])


class Commands(click.Group):
    """Lists the commands in the order given, and turns whatever stops one into a message and an exit status."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self.commands)

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        ctx.meta[_TYPED] = list(args)
        return super().parse_args(ctx, args)

    def main(self, *args: Any, **kwargs: Any) -> Any:
        for stream in (sys.stdout, sys.stderr):
            if hasattr(stream, "reconfigure"):
                stream.reconfigure(errors="kitgen")
        return super().main(*args, **{"prog_name": "kitgen", **kwargs})

    def invoke(self, ctx: click.Context) -> Any:
        try:
            with _LINE.following():
                return super().invoke(ctx)
        except KitgenError as error:
            report(error.problems)
            suggest_command(error.problems, ctx, err=True)
            ctx.exit(2 if isinstance(error, UsageError) else 1)
        except KeyboardInterrupt:
            say("\nStopped. No file is left half written.", err=True)
            ctx.exit(130)
        except (click.ClickException, click.exceptions.Exit, click.Abort, BrokenPipeError):
            raise
        except Exception as error:
            if os.environ.get("KITGEN_DEBUG"):
                raise
            say(f"error: kitgen itself has failed ({type(error).__name__}: {error})", err=True)
            say("  hint: please report this, with what it prints when KITGEN_DEBUG=1 is set", err=True)
            ctx.exit(1)
