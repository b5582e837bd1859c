"""Tells the designer which rows of a sheet were left out, and why."""

from kitgen.diagnostics import Level, Place, Problem, Problems, listing
from kitgen.source.values import column_letter


def report_skipped(places: list[Place], reason: str, problems: Problems, level: Level = "note", hint: str = "") -> None:
    """A place that has a column is a whole column, from a sheet whose cards run down."""
    if places:
        noun = "column" if places[0].column else "row"
        which = listing(column_letter(at.column) for at in places) if places[0].column else row_ranges(places)
        message = f"skipped {noun}{'s' * (len(places) > 1)} {which}: {reason}"
        problems.add(Problem(level, "skipped-row", message, places[0], hint))


def row_ranges(places: list[Place]) -> str:
    runs: list[list[int]] = []
    for place in places:
        if not runs or place.line != runs[-1][-1] + 1:
            runs.append([])
        runs[-1].append(place.line)
    return listing((part for run in runs for part in (run if len(run) < 5 else [f"{run[0]} to {run[-1]}"])), most=30)
