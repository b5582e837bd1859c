"""The command line."""

import gc

import click

import kitgen
from kitgen.cli import dealing, judging, playtesting, printing, sharing, sheets, starting
from kitgen.cli.console import Commands

main = Commands(
    "kitgen",
    commands=[
        printing.build, judging.check, judging.validate, judging.odds, playtesting.stats, dealing.deal,
        starting.new, sheets.pull, starting.design, printing.printed, sharing.preview, starting.shortcut,
        sharing.export, printing.calibrate, starting.list_games, starting.icons, starting.schema, starting.completion,
    ],
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
    help="""Printable playtest kits for card games.

    GAME is a folder with game.yaml, a lone card file or spreadsheet, or a bundled game's name.
    Left out, it is the current folder.

    \b
    Examples:
      kitgen build cards.xlsx        cards from a spreadsheet, with no set-up
      kitgen new my-game             a small game to make your own
      kitgen preview my-game         see each change as you save it
      kitgen build my-game --changed print only what is new since last time""",
)  # fmt: skip
click.version_option(kitgen.__version__, "--version", message="kitgen %(version)s")(main)


def run() -> None:
    """The program's entry. One command makes millions of objects and then ends, so their garbage is never collected."""
    gc.disable()
    try:
        main()
    finally:
        gc.freeze()
