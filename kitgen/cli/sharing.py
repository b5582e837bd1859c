"""The commands that take a game off the page: preview and export."""

from collections.abc import Sequence
from pathlib import Path

import click

from kitgen.cli import arguments
from kitgen.cli.command_line import command_line
from kitgen.cli.console import progress, report, say, say_json, typed_command
from kitgen.cli.question import asking
from kitgen.commands import calibrate as printer
from kitgen.diagnostics import counted
from kitgen.make.kit.options import DPI_RANGE, EXPORTS, PRESETS, USUAL_DPI, read_options
from kitgen.make.kit.source import read_source


@click.command(short_help="See the kit in your browser, live.")
@arguments.game
@click.option("--port", type=click.IntRange(0, 65535), help="The port to listen on.  [default: 8765, or any free one]")
@click.option("--no-open", is_flag=True, help="Do not open the browser.")
@arguments.faces
@arguments.press
@arguments.reading
def preview(game: str, port: int | None, no_open: bool, **options: object) -> None:
    """Show GAME in your browser as it will print, and refresh it whenever you save. Stop with Ctrl-C.

    \b
    Example:
      kitgen preview my-game"""
    import gc
    import sys
    import webbrowser

    from kitgen.preview.server import Preview

    ctx = click.get_current_context()
    is_typed = ctx.find_root().invoked_subcommand == "preview"  # Another command's question may lead here.

    def command(other: str | None, further: Sequence[str]) -> str:
        if is_typed and other is None:
            return typed_command(ctx, further)
        return command_line(["preview", other or game, *further])

    with Preview(game, printer.with_defaults(options) | {"progress": progress}, port, command) as server:
        # Unlike the other commands this one runs for hours, so its garbage is collected. That takes as long as a
        # layout, so it is done between saves, and otherwise only when very much has piled up.
        gc.set_threshold(2_000_000, 1, 1)
        gc.enable()
        sys.setswitchinterval(0.0005)  # The page is answered while the next parts are still being laid out.
        if port and server.port != port:
            say(f"Port {port} is busy, so the preview uses {server.port}.", err=True)
        say(f"Previewing at {server.url} (stop with Ctrl-C)")
        if not no_open:
            webbrowser.open(server.url)
        try:
            server.watch(at_rest=gc.collect)
        except KeyboardInterrupt:
            say("\nThe preview has stopped.", err=True)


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

    options = read_options(given | {"progress": progress})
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
