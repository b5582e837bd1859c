"""The commands that judge and write nothing: check, validate and odds."""

from pathlib import Path
from typing import Any

import click

import kitgen
from kitgen.cli import arguments
from kitgen.cli.console import report, say, say_json, suggest_command, tally
from kitgen.cli.question import asking
from kitgen.commands import calibrate as printer
from kitgen.commands.results import JSON_VERSION, Validation
from kitgen.diagnostics import KitgenError, counted
from kitgen.make.kit.decks import DECK_ONLY_SUFFIXES
from kitgen.make.kit.source import proposal_for, read_source


@click.command(short_help="Find all that build would refuse.")
@arguments.game
@arguments.building
@arguments.as_json
def check(game: str, as_json: bool, **options: object) -> None:
    """Find all that build would refuse with the same options, and write nothing.

    \b
    Example:
      kitgen check my-game --strict"""
    result = kitgen.check(game, **printer.with_defaults(options))
    if as_json:
        say_json(result.to_json())
    else:
        report((*result.notes, *result.problems))
        found = tally(result.problems)
        say(
            f"Not ready to print: {found}."
            if not result.ok
            else f"Ready to print, with {found}."
            if found
            else "Ready to print."
        )
        suggest_command((*result.notes, *result.problems), click.get_current_context(), err=False)
    raise click.exceptions.Exit(int(not result.ok))


@click.command(short_help="Judge deck lists by the game's rules.")
@arguments.game
@click.argument("decks", nargs=-1, metavar="[DECK]...", type=click.Path(allow_dash=True))
@click.option("--format", metavar="NAME", help="Judge by this format, whatever the lists say.")
@click.option("--match", is_flag=True, help="The decks are to play each other.")
@arguments.strict
@arguments.reading
@arguments.as_json
def validate(game: str, decks: tuple[str, ...], as_json: bool, **options: Any) -> None:
    """Judge deck lists by the rules of GAME; its own lists when none is named. A DECK of - is standard input.

    \b
    Examples:
      kitgen validate my-game
      kitgen validate my-game anna.txt ben.txt --match"""
    if game == "-" or (Path(game).suffix.lower() in DECK_ONLY_SUFFIXES and (not decks or Path("game.yaml").is_file())):
        game, decks = ".", (game, *decks)

    def judged(yes: bool) -> Validation:
        options["yes"] = yes
        result = kitgen.validate(game, decks, **options)
        if proposal_for(result.problems) and not as_json:
            raise KitgenError(*result.problems)
        return result

    result = asking(judged)
    if as_json:
        say_json(result.to_json())
    else:
        report((*result.notes, *result.problems))
        for verdict in result.decks:
            report(verdict.summary)
            say(str(verdict))
        if len(result.decks) > 2:
            say(f"{sum(verdict.legal for verdict in result.decks)} of {counted(len(result.decks), 'deck')} are legal.")
        elif result.ok and not result.decks:
            say("The game has no deck lists. To judge one, name it: kitgen validate GAME DECK")
    raise click.exceptions.Exit(int(not result.ok))


@click.command(short_help="Give a deck's draw odds, make-up and curve.")
@click.argument("names", nargs=-1, required=True, metavar="[GAME] DECK", type=click.Path(allow_dash=True))
@click.option(
    "--draw", type=click.IntRange(0), metavar="N", help="How many cards are drawn.  [default: an opening hand]"
)
@click.option(
    "--where", multiple=True, metavar="FIELD=VALUE", callback=arguments.pairs,
    help="Ask for one figure, about such cards. A value may be a range, as in cost=1..3. Repeatable.",
)  # fmt: skip
@click.option("--at-least", type=click.IntRange(0), metavar="K", help="How many such cards are wanted.  [default: 1]")
@click.option("--section", metavar="NAME", help="Draw from this section, and not the main one.")
@click.option("--format", metavar="NAME", help="Read the list by this format.")
@arguments.reading
@arguments.as_json
def odds(
    names: tuple[str, ...], draw: int | None, where: list[tuple[str, str]], at_least: int | None, section: str | None,
    format: str | None, as_json: bool, **reading: object,
) -> None:  # fmt: skip
    """Give the exact draw odds, make-up and cost curve of DECK.

    \b
    Examples:
      kitgen odds my-game decks/red.txt
      kitgen odds my-game decks/red.txt --draw 7 --where type=Land --at-least 2"""
    if len(names) > 2:
        raise click.UsageError("odds takes a game and one deck")
    if at_least is not None and not where:
        raise click.UsageError("--at-least needs --where, to say which cards are wanted")
    game, deck = (".", *names)[-2:]
    from kitgen.commands.odds import ask_odds

    answer = asking(
        lambda yes: ask_odds(read_source(game, reading | {"yes": yes}), deck, draw, where, at_least, section, format)
    )
    if as_json:
        say_json({"version": JSON_VERSION} | answer)
    elif "probability" in answer:
        wanted = " and ".join(f"{field} {value}" for field, value in where)
        drawn = f"{counted(answer['draw'], 'card')} from {answer['size']}"
        say(f"{answer['probability']:.1%}: at least {answer['at_least']} with {wanted} in {drawn}")
    else:
        _show_profile(answer)


def _show_profile(answer: dict[str, Any]) -> None:
    say(f"{answer['deck']}, {answer['section']}: {counted(answer['size'], 'card')}, drawing {answer['draw']}\n")
    width = max((len(row["value"]) for row in answer["make_up"]), default=0) + len(answer["by"])
    say(f"{answer['by']:<{width}}  copies  1 or more  2 or more  average")
    for row in answer["make_up"]:
        chances = f"{row['one_or_more']:>9.1%}  {row['two_or_more']:>9.1%}"
        say(f"{row['value']:<{width}}  {row['copies']:>6}  {chances}  {row['expected']:>7.2f}")
    if answer["curve"]:
        say(f"\n{answer['curve_field']} (average {answer['average']:.2f})")
        most = max(30, *(row["copies"] for row in answer["curve"]))
        for row in answer["curve"]:
            say(f"{row['value']:>5g}  {'#' * -(-row['copies'] * 30 // most)} {row['copies']}")
