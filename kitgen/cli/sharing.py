"""The commands that take a game off the page: preview and export."""

from collections.abc import Callable, Sequence
from pathlib import Path

import click

from kitgen.cli import arguments
from kitgen.cli.command_line import command_line
from kitgen.cli.console import report, say, say_json, typed_command
from kitgen.cli.question import asking
from kitgen.commands import calibrate as printer
from kitgen.diagnostics import counted
from kitgen.make.kit.options import DPI_RANGE, EXPORTS, PRESETS, USUAL_DPI, read_options
from kitgen.make.kit.source import read_source


@click.command(short_help="See the kit in your browser, live.")
@arguments.game
@click.option("--port", type=click.IntRange(0, 65535), help="The port to listen on.  [default: 8765, or any free one]")
@click.option("--no-open", is_flag=True, help="Do not open the browser.")
@click.option("--start", is_flag=True, help="Open Start as the desktop icon does, in the preview that runs already.")
@arguments.faces
@arguments.press
@arguments.reading
def preview(game: str, port: int | None, no_open: bool, start: bool, **options: object) -> None:
    """Show GAME in your browser as it will print, and refresh it whenever you save. Stop with Ctrl-C.

    In a folder with no game, it shows Start, where you open or make one.

    \b
    Example:
      kitgen preview my-game"""
    import os
    from contextlib import ExitStack

    from kitgen.preview.running import only_one
    from kitgen.preview.server import Preview, address
    from kitgen.preview.start.folders import documents, holds_game
    from kitgen.preview.visits import PRINTER_OPTIONS

    ctx = click.get_current_context()
    is_typed = ctx.find_root().invoked_subcommand == "preview"  # Another command's question may lead here.

    def command(other: str | None, further: Sequence[str]) -> str:
        if is_typed and other is None:
            return typed_command(ctx, further)
        return command_line(["preview", other or game, *further])

    names_a_game = game != "." or any(value for name, value in options.items() if name not in PRINTER_OPTIONS)
    if start and names_a_game:
        raise click.UsageError("--start takes no game, and no options for one")
    with ExitStack() as stack:
        if start:
            os.chdir(Path.home())  # An icon starts it anywhere. Messages give their paths from here.
            found = stack.enter_context(only_one(lambda: Preview(None, options, port, home=documents())))
        elif names_a_game or holds_game(Path()):
            found = stack.enter_context(Preview(game, printer.with_defaults(options), port, command))
        else:
            found = stack.enter_context(Preview(None, options, port, command))
        if isinstance(found, int):
            say(f"The preview is running already, at {address(found)}")
            return None if no_open else _show(f"{address(found)}#start")
        if port and found.port != port:
            say(f"Port {port} is busy, so the preview uses {found.port}.", err=True)
        say(f"Previewing at {found.url} (stop with Ctrl-C)")
        if not no_open:
            _show(found.url)
        return _serve(found.watch)


def _show(url: str) -> None:
    import webbrowser

    webbrowser.open(url)


def _serve(watch: Callable[[Callable[[], object]], None]) -> None:
    import gc
    import sys

    # Unlike the other commands this one runs for hours, so its garbage is collected. That takes as long as a
    # layout, so it is done between saves, and otherwise only when very much has piled up.
    gc.set_threshold(2_000_000, 1, 1)
    gc.enable()
    sys.setswitchinterval(0.0005)  # The page is answered while the next parts are still being laid out.
    try:
        watch(gc.collect)
    except KeyboardInterrupt:
        say(err=True)
    say("The preview has stopped.", err=True)


@click.command(short_help="Write images, files for online play, or a PDF for a print shop.")
@arguments.game
@click.option(
    "--to",
    required=True,
    type=click.Choice(EXPORTS),
    help="Images, Tabletop Simulator, a print shop's PDF, or Cockatrice.",
)
@click.option(
    "--dpi", type=click.IntRange(*DPI_RANGE), default=USUAL_DPI, help="The images' resolution.  [default: 300]"
)
@click.option(
    "--preset", type=click.Choice(list(PRESETS)), help="Images with the size and bleed that this shop asks for."
)
@click.option("--grid", metavar="COLUMNSxROWS", help="Images with so many cards each, for online tables.")
@click.option("--base-url", metavar="URL", help="Where you will host Tabletop Simulator's images.")
@click.option("--no-marks", is_flag=True, help="Leave the revision marks off the cards.")
@arguments.output
@arguments.where
@arguments.faces
@arguments.judgement
@arguments.reading
@arguments.as_json
def export(
    game: str,
    to: str,
    dpi: int,
    preset: str | None,
    grid: str | None,
    base_url: str | None,
    no_marks: bool,
    output: Path,
    as_json: bool,
    **given: object,
) -> None:
    """Export the cards and pieces of GAME to a folder in DIR/<game>, after the same checks as build.

    \b
    Examples:
      kitgen export my-game --to png --preset gamecrafter
      kitgen export my-game --to png --grid 10x7
      kitgen export my-game --to tts --base-url https://example.org/my-game/"""
    from kitgen.commands.export import Request, export_game, read_grid

    options = read_options(given)
    request = Request(to, dpi, not no_marks, preset, base_url, None if grid is None else read_grid(grid))
    result = asking(lambda yes: export_game(read_source(game, given | {"yes": yes}), options, request, output))
    report((*result.notes, *result.problems))
    if as_json:
        return say_json(result.to_json())
    left = f", and left {counted(result.unchanged, 'unchanged file')} alone" if result.unchanged else ""
    say(f"Wrote {counted(len(result.files) - result.unchanged, 'file')} to {result.folder}{left}")
    if result.advice:
        say(result.advice)
    return None
