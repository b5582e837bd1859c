"""The command that downloads a game's Google Sheets again."""

import click

from kitgen.cli import arguments
from kitgen.cli.console import say, say_json
from kitgen.commands.results import JSON_VERSION


@click.command(short_help="Download the game's Google Sheet again.")
@arguments.game
@click.option("--set-aside", is_flag=True, help="Keep a copy that was edited here under another name, and go on.")
@arguments.as_json
def pull(game: str, set_aside: bool, as_json: bool) -> None:
    """Download each Google Sheet that GAME names under "url:", in place of its last copy.

    \b
    Example:
      kitgen pull my-game"""
    from kitgen.commands.pull import pull as pull_game
    from kitgen.diagnostics import KitgenError, UsageError

    try:
        pulled = pull_game(game, set_aside=set_aside)
    except KitgenError as error:
        if not as_json or isinstance(error, UsageError):
            raise
        say_json({"version": JSON_VERSION, "ok": False, "problems": [one.to_json() for one in error.problems]})
        raise click.exceptions.Exit(1) from None
    if as_json:
        files = [one._asdict() | {"path": str(one.path), "kept": one.kept and str(one.kept)} for one in pulled]
        return say_json({"version": JSON_VERSION, "ok": True, "files": files})
    for one in pulled:
        say(f"Updated {one.path}" if one.changed else f"{one.path} is up to date")
        if one.kept:
            say(f"Your edited copy is now {one.kept}")
    return None
