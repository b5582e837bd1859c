"""The commands that put things on paper: build, printed and calibrate."""

from pathlib import Path
from typing import Any

import click

from kitgen.cli import arguments
from kitgen.cli.console import report, say, say_json, suggest_command, tally
from kitgen.cli.question import asking
from kitgen.commands import calibrate as printer
from kitgen.commands.catalogue import bundled_sources
from kitgen.commands.results import JSON_VERSION, BuildResult, CheckResult, sort_out, suggested_arguments
from kitgen.diagnostics import KitgenError, UsageError, counted, has_errors, listing, misuse
from kitgen.make.kit.options import read_language


@click.command(short_help="Check a game, then write its kit as PDFs.")
@arguments.game
@click.option("--all", "every", is_flag=True, help="Build every bundled game.")
@arguments.output
@arguments.building
@arguments.as_json
def build(game: str, every: bool, output: Path, as_json: bool, **options: object) -> None:
    """Check GAME, then write its kit to DIR/<game>/. After an error nothing is written.

    \b
    Examples:
      kitgen build cards.xlsx
      kitgen build my-game --paper letter --backs duplex
      kitgen build my-game --only cards --deck decks/red.txt --ink-saver"""
    from kitgen.commands.build import build_together

    if every and (game != "." or options["decks"]):
        raise misuse("--all builds the bundled games", "leave out GAME and --deck, or leave out --all")
    options = printer.with_defaults(options)
    try:
        games = bundled_sources() if every else [game]
        results = asking(lambda yes: build_together(games, output, options | {"yes": yes}))
    except UsageError:
        raise
    except KitgenError as error:
        if as_json:
            say_json(CheckResult(*sort_out(error.problems)).to_json() | {"builds": []})
        report(error.problems)
        say(f"Nothing was written: {tally(error.problems)}.", err=True)
        suggest_command(error.problems, click.get_current_context(), err=True)
        raise click.exceptions.Exit(int(has_errors(error.problems))) from None
    for result in results:
        report((*result.notes, *result.problems))
        if not as_json:
            _summarise(result)
    said = [problem for result in results for problem in (*result.notes, *result.problems)]
    if as_json:
        problems = [problem.to_json() for result in results for problem in result.problems]
        builds = [result.to_json() for result in results]
        say_json({"version": JSON_VERSION, "problems": problems, "builds": builds, "try": suggested_arguments(said)})
    elif results[0].files:
        say(_advice(results[0], options))
    suggest_command(said, click.get_current_context(), err=as_json)


def _summarise(result: BuildResult) -> None:
    if not result.files:
        is_all = any(note.code == "unchanged" for note in result.notes)
        say(
            "Nothing has changed since the last print, so there is nothing to print."
            if is_all
            else "This update has nothing to print. The notes above say what it leaves out."
        )
        if (swaps := result.folder / "changes.pdf").is_file():
            say(f"What to swap in the update before is still in {swaps}")
        return
    say(f"Wrote {result.folder}")
    for file in result.files:
        noun = {"cards": "card", "tokens": "token"}.get(file.path.stem)
        say(
            f"  {file.path.name:<14} {counted(file.pages, 'page')}"
            + (f", {counted(file.pieces, noun)}" if noun else "")
        )


def _edition(lang: str | None) -> str:
    return f" --lang {read_language(lang)}" if lang else ""


def _advice(result: BuildResult, options: dict[str, Any]) -> str:
    names = [file.path.name for file in result.files]
    sides = f"two-sided, flipped on the {result.flip} edge" if result.backs == "duplex" else "one-sided"
    if options["changed"] and "changes.pdf" in names:
        cut = [name for name in names if name in ("cards.pdf", "sheets.pdf", "tokens.pdf", "box.pdf")]
        how = f"Print on {result.paper.capitalize()} paper at actual size" + (
            f", with {listing(cut)} {sides}" * bool(cut)
        )
        then = f"changes.pdf says what to swap. Then record it with: kitgen printed{_edition(options['lang'])}"
        return f"{how}. {then}" if names[1:] else then
    if names == ["report.pdf"]:
        return "The report is for you, and is not in kit.pdf."
    if names == ["booklet.pdf"]:
        return "Print it at actual size, two-sided, flipped on the short edge."
    if "kit.pdf" in names:
        return f"Print kit.pdf first: it holds all that is needed to play. Use actual size, {sides}."
    return f"Print {names[0]} at actual size, {sides}."


@click.command(short_help="Record that the last build is now on paper.")
@arguments.game
@arguments.output
@arguments.lang
@click.option("--undo", is_flag=True, help="Take back the last recording.")
@arguments.reading
def printed(game: str, output: Path, lang: str | None, undo: bool, **reading: object) -> None:
    """Record that the last build of GAME is now on paper, so that build --changed knows what you have.

    \b
    Example:
      kitgen build my-game  &&  kitgen printed my-game"""
    from kitgen.commands.printed import record_printed, undo_printed

    if undo:
        path, held, _ = undo_printed(game, lang)
        say(f"Took back the last recording in {path}: {listing(held)}")
        return
    path, held, problems = record_printed(game, output, lang)
    report(problems)
    say(f"Recorded {held[0] if held else 'nothing new'} as printed, in {path}")
    if held[1:]:
        say(f"Also recorded: {listing(held[1:])}")
    say(f"After your next changes, print only those with: kitgen build --changed{_edition(lang)}")


@click.command(short_help="Print a test page, and save your printer's settings.")
@arguments.paper
@arguments.duplexing
@click.option("--reset", is_flag=True, help="Forget the saved settings.")
@arguments.output
def calibrate(output: Path, reset: bool, **settings: object) -> None:
    """Write a two-sided test page, and save the paper, flip and offset that you give as your defaults.

    \b
    Examples:
      kitgen calibrate --paper letter
      kitgen calibrate --flip short --offset 0.5,-1"""
    if reset or any(settings.values()):
        say(f"Saved your printer's settings in {printer.save(settings, reset)}")
    saved = printer.with_defaults({})
    say(f"paper {saved.get('paper', 'a4')}, flip {saved.get('flip', 'long')}, offset {saved.get('offset', '0,0')}")
    say(f"Wrote {printer.write_test_page(output)}. Print it two-sided at actual size, and follow what it says.")
