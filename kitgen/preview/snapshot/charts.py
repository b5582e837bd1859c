"""The report's charts, for the preview. They are made when they are looked at, and not for every save."""

from dataclasses import replace
from typing import NamedTuple

from kitgen.diagnostics import Problem, Problems, misuse
from kitgen.draw.frame import Frame, Placed
from kitgen.preview.snapshot.game import Snapshot
from kitgen.preview.snapshot.tiles import Tile
from kitgen.progress import doing

_MARGIN = 4
_NO_PLAYS = "No games are logged yet. Log one after you play, and win rates will show here."
# For each of the report's sections, the printed words that head it and that explain it.
_SECTIONS = {
    "plays": ("log", "report_rates_help"),
    "versions": ("report_versions", ""),
    "notes": ("log_notes", ""),
    "pool": ("report_pool", ""),
    "figures": ("report_figures", "report_figures_help"),
}


class Group(NamedTuple):
    """`figures` has the `kind` and the `rows` of each tile's table."""

    title: str
    help: str
    tiles: list[Tile]
    figures: list[dict[str, object]]


class Charts(NamedTuple):
    """`problems` are those of the log of plays, which stop no other part. `frames` has each tile's, by its key."""

    groups: list[Group]
    frames: dict[str, Frame]
    problems: tuple[Problem, ...]


@doing("Drawing the charts")
def charts_of(snapshot: Snapshot) -> Charts:
    from kitgen.make.parts.report.pages import Report  # It needs the documents, which are slow to import.

    if snapshot.stale or not snapshot.plan:
        raise misuse("the game has errors, so there are no charts", "fix those first")
    problems, words = Problems(), snapshot.plan.game.words
    groups = {name: Group(words(title), help and words(help), [], []) for name, (title, help) in _SECTIONS.items()}
    frames = {}
    with problems.gathering():
        report = Report(replace(snapshot.plan, problems=problems))
        if not report.played.games:
            groups["plays"] = groups["plays"]._replace(help=_NO_PLAYS * report.is_log_empty)
        for section, remark in report.remarks().items():
            groups[section] = groups[section]._replace(help=f"{groups[section].help} {remark}".strip())
        for section, title, chart, figures in report.charts():
            frame = Frame(chart.width + 2 * _MARGIN, chart.height + 2 * _MARGIN, [Placed(chart, _MARGIN, _MARGIN)])
            frames[frame.digest], tiles = frame, groups[section].tiles
            name = f"{section}/{len(tiles)}"
            tiles.append(Tile(id=name, name=title, front=frame.digest, width=frame.width, height=frame.height))
            groups[section].figures.append(figures._asdict())
    shown = [
        group for name, group in groups.items() if group.tiles or name == "plays" or (name == "pool" and group.help)
    ]
    return Charts(shown, frames, tuple(problems))
