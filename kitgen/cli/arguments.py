"""The arguments and options that several commands share."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import click
from click.shell_completion import CompletionItem

from kitgen.commands.catalogue import bundled_games
from kitgen.make.kit.options import BACKS, FLIPS, PARTS, SLEEVES
from kitgen.make.kit.source import DESIGNS, MARKUPS, OVERFLOWS

Decorator = Callable[[Any], Any]


class _PartOrPiece(click.Choice):  # type: ignore[type-arg]
    """The parts are offered for completion. Any other name may be a piece's, which only the game can tell."""

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        return value


def _together(*decorators: Decorator) -> Decorator:
    def apply(command: object) -> Any:
        for decorator in reversed(decorators):
            command = decorator(command)
        return command

    return apply


def _games(ctx: click.Context, param: click.Parameter, start: str) -> list[CompletionItem]:
    names = [CompletionItem(name) for name in bundled_games() if start and name.startswith(start)]
    return names or [CompletionItem(start, type="file")]


def pairs(ctx: click.Context, param: click.Parameter, values: tuple[str, ...]) -> list[tuple[str, str]]:
    for value in values:
        if "=" not in value:
            raise click.BadParameter(f'write it as {param.metavar}, and not as "{value}"')
    return [(key.strip(), rest.strip()) for key, _, rest in (value.partition("=") for value in values)]


game = click.argument("game", default=".", shell_complete=_games)
output = click.option(
    "-o",
    "--output",
    default="output",
    type=click.Path(path_type=Path),
    metavar="DIR",
    help="Where kits go.  [default: output]",
)
as_json = click.option("--json", "as_json", is_flag=True, help="Give the result as JSON.")
strict = click.option("--strict", is_flag=True, help="Make warnings errors.")
lang = click.option("--lang", metavar="CODE", help="The edition in this language, such as de.")
paper = click.option("--paper", metavar="SIZE", help="a4, letter, legal, tabloid, a3, a5, or WxH in mm.  [default: a4]")
duplexing = _together(
    click.option("--flip", type=click.Choice(FLIPS), help="The edge that the printer flips on.  [default: long]"),
    click.option("--offset", metavar="X,Y", help="Move the backs right and down by these mm."),
)
reading = _together(
    click.option("--yes", "-y", is_flag=True, help="Where the card file leaves doubts, use the proposal this once."),
    click.option("--sheet", multiple=True, metavar="NAME", help="The spreadsheet's sheet to read. Repeatable."),
    click.option("--header-row", type=click.IntRange(0), metavar="N", help="The row with the headers; 0 for none."),
    click.option(
        "--column", "columns", multiple=True, metavar="ROLE=HEADER", callback=lambda *given: dict(pairs(*given)),
        help="The column for a role, such as name, copies or text. Repeatable.",
    ),
    click.option("--skip", multiple=True, metavar="HEADER", help="Leave a column out. Repeatable."),
    click.option("--encoding", metavar="NAME", help="The card file's encoding, if kitgen gets it wrong."),
    click.option("--newline", metavar="TEXT", help="What stands for a line break in cells, such as '\\n'."),
    click.option(
        "--markup", multiple=True, type=click.Choice(MARKUPS), help="Other tools' markup in card text. Repeatable."
    ),
    click.option(
        "--overflow", type=click.Choice(OVERFLOWS),
        help="Whether text that does not fit is an error, or goes on to a further card.  [default: error]",
    ),
    click.option(
        "--design", type=click.Choice(list(DESIGNS)), metavar="NAME",
        help="Draw every card with this built-in design; kitgen design --list names them.",
    ),
    click.option(
        "--allow-path", "allow_paths", multiple=True, metavar="DIR", type=click.Path(exists=True, file_okay=False),
        help="Let the game read this folder too. Repeatable.",
    ),
)  # fmt: skip
faces = _together(
    click.option(
        "--deck",
        "decks",
        multiple=True,
        metavar="FILE",
        type=click.Path(),
        help="Print this deck list alone. Repeatable.",
    ),
    click.option("--card-size", metavar="SIZE", help="A size such as poker, or WxH in mm, in place of the game's."),
    click.option("--ink-saver", is_flag=True, help="Outlines in place of fills, and faint art."),
    lang,
)
where = click.option(
    "--where", multiple=True, metavar="FIELD=VALUE", callback=pairs,
    help="Just such cards. A value may be a range, as in cost=1..3. Repeatable.",
)  # fmt: skip
judgement = _together(
    click.option("--force", is_flag=True, help="Print in spite of illegal decks and misfits, and mark them."),
    strict,
)
press = _together(
    paper,
    click.option(
        "--backs",
        type=click.Choice(BACKS),
        help="auto folds what has two faces; duplex and fold print every back.  [default: the game's, or auto]",
    ),
    duplexing,
    click.option("--bleed", metavar="MM", help="Carry backgrounds this far past the cut."),
    click.option("--gap", metavar="MM", help="Leave this much between cards."),
    click.option("--margin", metavar="MM", help="Keep what is cut out this far from the paper's edge. [default: 6.35]"),
    click.option("--slips", is_flag=True, help="Cards 2 mm smaller, to slide into sleeves."),
    click.option("--sleeves", type=click.Choice(SLEEVES), help="Size the box for sleeved cards.  [default: none]"),
    click.option("--stack", metavar="MM", help="Size the box for a deck of this measured height."),
)
building = _together(
    click.option(
        "--only",
        multiple=True,
        type=_PartOrPiece(PARTS),
        metavar="PART",
        help=f"Just this part: {', '.join(PARTS)}; or this piece, by its key or name. Repeatable.",
    ),
    click.option("--changed", is_flag=True, help="Only what differs from the print record."),
    where,
    click.option("--blanks", metavar="N", help="Add this many blank cards to write on."),
    faces,
    press,
    judgement,
    reading,
)
