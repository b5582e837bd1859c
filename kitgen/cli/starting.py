"""The commands that help to start a game: new, shortcut, design, list, icons, schema and completion."""

import re
from pathlib import Path
from typing import Any

import click
from click.shell_completion import get_completion_class

from kitgen.cli import arguments
from kitgen.cli.command_line import command_line
from kitgen.cli.console import report, say, say_json
from kitgen.cli.question import asking
from kitgen.commands import catalogue
from kitgen.commands.results import JSON_VERSION
from kitgen.commands.schema import SCHEMAS
from kitgen.diagnostics import counted
from kitgen.make.kit.options import BACKS
from kitgen.make.kit.source import DESIGNS, read_source


class _FileOrLink(click.Path):
    """A link stays text."""

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        return value if re.match(r"https?://|docs\.google\.com/", str(value)) else super().convert(value, param, ctx)


@click.command(short_help="Start a game of your own.")
@click.argument("folder", metavar="DIR", type=click.Path(path_type=Path))
@click.option("--from", "original", metavar="GAME", help="Start from a copy of this game.")
@click.option(
    "--cards",
    metavar="FILE",
    type=_FileOrLink(exists=True, path_type=Path),
    help="Start from this spreadsheet, card file or folder of cards, or from a Google Sheet's link.",
)
@click.option("--backs", type=click.Choice(BACKS), help="How you will print the backs; it goes into game.yaml.")
@arguments.reading
def new(folder: Path, original: str | None, cards: Path | str | None, backs: str | None, **reading: object) -> None:
    """Start a game in DIR: a small starter, a copy of another game, or one around your spreadsheet.

    No file is ever overwritten.

    \b
    Examples:
      kitgen new my-game
      kitgen new my-game --cards cards.xlsx"""
    if original and cards:
        raise click.UsageError("give --from or --cards, and not both")
    from kitgen.commands.new import file_summary, new_game

    if isinstance(cards, str):
        from kitgen.commands.sheets.new import fetch_for, new_around, new_unread

        sheet = fetch_for(folder, cards)
        names, notes = asking(
            lambda yes: new_around(folder, sheet, reading | {"yes": yes}, backs),
            saves=False,
            to_review=lambda: new_unread(folder, sheet, backs=backs),
        )
    else:
        names, notes = asking(lambda yes: new_game(folder, original, cards, reading | {"yes": yes}, backs), saves=False)
    report(notes)
    say(f"Started {folder} with {file_summary(names)}")
    say(f"Next: {command_line(['preview', str(folder)])}, or {command_line(['build', str(folder)])}")


@click.command(short_help="Put an icon for kitgen on your desktop.")
@click.option("--remove", is_flag=True, help="Take the icon away again.")
def shortcut(remove: bool) -> None:
    """Put an icon on the desktop and in the menu. It opens kitgen in your browser, with no terminal.

    \b
    Example:
      kitgen shortcut"""
    from kitgen.commands.shortcut.systems import set_shortcut

    paths = set_shortcut(not remove)
    for path in paths:
        say(f"{'Removed' if remove else 'Made'} {path}")
    if not remove:
        say("Click it to open kitgen. To take it away again: kitgen shortcut --remove")
    elif not paths:
        say("There is no icon to remove.")


@click.command(short_help="Write a built-in design as layouts of your own.")
@arguments.game
@click.argument("name", required=False, type=click.Choice(list(DESIGNS)), metavar="[NAME]")
@click.option("--list", "only_names", is_flag=True, help="List the built-in designs, and write nothing.")
@arguments.reading
@arguments.as_json
def design(game: str, name: str | None, only_names: bool, as_json: bool, **reading: object) -> None:
    """Write the design NAME, or the one that GAME has, as plain layouts for its columns. They are then yours to change.

    To use a design as it is, put "design: NAME" into game.yaml. No layout is ever replaced.

    \b
    Examples:
      kitgen design --list
      kitgen build cards.xlsx --design fantasy
      kitgen design cards.xlsx fantasy"""
    if only_names and as_json:
        return say_json({"version": JSON_VERSION, "designs": [one._asdict() for one in DESIGNS.values()]})
    if only_names:
        return say("\n".join(f"{one.name:<13} {one.description}" for one in DESIGNS.values()))
    from kitgen.commands.design import take_over

    path = asking(lambda yes: take_over(read_source(game, reading | {"yes": yes}), name or ""))
    if as_json:
        return say_json({"version": JSON_VERSION, "file": str(path)})
    say(f"Wrote the design into {path}. Its cards look as before, and get new marks.")
    return say(f"Next: {command_line(['preview', game])}")


@click.command("list", short_help="List the bundled games.")
@arguments.as_json
def list_games(as_json: bool) -> None:
    """List the games that come with kitgen."""
    games = catalogue.describe_bundled()
    if as_json:
        return say_json({"version": JSON_VERSION, "games": games})
    for game in games:
        say(f"{game['name']:<13} {game['title']}: {game['subtitle']}")
    return None


@click.command(short_help="Search the built-in icons.")
@click.argument("words", metavar="WORD...", nargs=-1, required=True)
@arguments.as_json
def icons(words: tuple[str, ...], as_json: bool) -> None:
    """List the built-in icons whose names hold WORD. Use one as {name} in text, or as an icon in a layout.

    \b
    Example:
      kitgen icons sword"""
    names, near = catalogue.find_icons(words)
    if as_json:
        return say_json({"version": JSON_VERSION, "icons": names})
    for name in names:
        say(name)
    say(f"{counted(len(names), 'icon')}" + (f'; try "{near}"' if near else ""), err=True)
    return None


@click.command(short_help="Print the JSON Schema of game or layout files.")
@click.argument("kind", default="game", type=click.Choice(list(SCHEMAS)))
def schema(kind: str) -> None:
    """Print the JSON Schema of game.yaml or of a layout file, with which editors complete and check them.

    \b
    Example:
      kitgen schema layouts > layouts.schema.json"""
    say_json(SCHEMAS[kind]())


@click.command(short_help="Print the script for shell completion.")
@click.argument("shell", type=click.Choice(["bash", "zsh", "fish"]))
@click.pass_context
def completion(ctx: click.Context, shell: str) -> None:
    """Print the script that lets your shell complete kitgen's commands, options and games.

    \b
    Example, for ~/.bashrc:
      eval "$(kitgen completion bash)" """
    completer = get_completion_class(shell)
    assert completer
    click.echo(completer(ctx.find_root().command, {}, "kitgen", "_KITGEN_COMPLETE").source())
