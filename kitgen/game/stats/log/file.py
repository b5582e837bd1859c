"""Finds a game's log of plays, and has the table reader read it."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from kitgen import limits
from kitgen.diagnostics import Invalid, Place, Problems, quoted
from kitgen.game.model.game import Game
from kitgen.game.stats.log.columns import Columns, Headers
from kitgen.read.source.files import is_file, shown, similar_file
from kitgen.read.tables.card_file import open_card_file
from kitgen.read.tables.grid import Grid
from kitgen.read.tables.header import find_header
from kitgen.read.tables.reading import Reading
from kitgen.read.tables.sheet import sheet_tables
from kitgen.read.tables.table import Table

USUAL_NAME = "plays.csv"
_SUFFIXES = (".csv", ".xlsx", ".ods", ".tsv")


def find_log(game: Game, problems: Problems) -> Path | None:
    name, place = game.plays or USUAL_NAME, game.settings.place("plays")
    names = _usual_names(game) if name == USUAL_NAME else [name]
    if game.plays in names:
        names = [game.plays]
    found = [path for path in map(game.folder.locate, names) if is_file(path)]
    logs = [path for path in found if not is_card_file(path, game)]
    if logs[1:]:
        hint = f'keep one of them, or choose with "plays: {logs[1].name}" in game.yaml'
        problems.error("plays", f"both {logs[0].name} and {logs[1].name} are here", Place(shown(logs[1])), hint)
    elif game.plays and found and not logs:
        problems.warn("plays", f"{quoted(name)} holds the cards", place, "keep the games played in a file of their own")
    elif name != USUAL_NAME and not found:
        problems.warn("plays", f"there is no file {quoted(name)}", place, similar_file(game.folder.locate(name)))
    return logs[0] if logs else None


def _usual_names(game: Game) -> list[str]:
    """In any letter case, so that a game reads alike on every system. A lone file's own log comes first."""
    present = sorted(path.name for path in game.folder.path.glob("*[pP][lL][aA][yY][sS].*"))
    stems = (game.folder.own("plays").lower(), "plays")
    found = ([name for suffix in _SUFFIXES for name in present if name.lower() == stem + suffix] for stem in stems)
    return next(filter(None, found), [])


def is_card_file(path: Path, game: Game) -> bool:
    with suppress(OSError):
        return any(map(path.samefile, game.card_files))
    return False


def log_tables(path: Path, game: Game, headers: Headers, problems: Problems) -> list[tuple[Table, Columns]]:
    """One for each visible sheet that has the columns of a log. A file with nothing in it has none."""
    file = open_card_file(path, game.reading.encoding, "en")
    problems.extend(file.problems)
    for sheet in file.sheets:
        if sheet.hidden:
            problems.note("plays", f"left out the hidden sheet {quoted(sheet.name)}", Place(shown(path)))
    if file.values:
        raise _no_log()
    return tables_of((sheet.read() for sheet in file.sheets if not sheet.hidden), headers, problems)


def _no_log() -> Invalid:
    hint = "give it a row of headers such as: Deck 1, Deck 2, Winner; or Player 1, Role 1, Score 1, …, Winner"
    return Invalid("this log has no columns called Deck 1 and Winner", hint, "plays")


def tables_of(grids: Iterable[Grid], headers: Headers, problems: Problems) -> list[tuple[Table, Columns]]:
    tables = [_table(grid, headers) for grid in grids if any(any(cells) for _, cells in grid.rows)]
    logs = {table: columns for table in tables if (columns := headers.columns(table))}
    if tables and not logs:
        raise _no_log()
    for table in tables:
        if table not in logs:
            problems.note("plays", "left out this sheet, which has no columns called Deck 1 and Winner", table.place)
    limits.enforce(sum(len(table.records) for table in logs), limits.PLAYS, "games in a log")
    return list(logs.items())


def _table(grid: Grid, headers: Headers) -> Table:
    """All from the header down is one table."""
    first = find_header([row for row in grid.rows if any(row[1])], is_key=headers.is_result)
    below = replace(grid, rows=[row for row in grid.rows if row[0] >= first])
    return sheet_tables(below, Reading(header_row=first, rows={"table": "card"}))[0]
