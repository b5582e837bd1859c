"""A CSV log that is about to gain a game: what it holds, and what it has room for."""

import re
from typing import NamedTuple

from kitgen.diagnostics import Invalid, KitgenError, Place, Problems
from kitgen.game.model.game import Game
from kitgen.game.stats.log.columns import PER_SEAT, Columns
from kitgen.game.stats.log.csv_text import CsvText
from kitgen.game.stats.log.file import tables_of
from kitgen.game.stats.log.plays import LogReader, log_reader
from kitgen.game.stats.log.text_cells import as_typed
from kitgen.game.stats.play import Play
from kitgen.read.source.values import number
from kitgen.read.tables.csv_file import parse_csv
from kitgen.read.tables.table import Table

_NEW = Columns({}, {}, {}, {}, has_order=True)


class Book(NamedTuple):
    """`table` is None while the file has nothing in it. What is wrong with its rows is in `reader.problems`."""

    game: Game
    file: str
    text: str
    reader: LogReader
    table: Table | None
    columns: Columns
    plays: list[Play]

    @property
    def csv(self) -> CsvText:
        return CsvText(self.text, self.table.header if self.table else 0, "\t" if self.file[-4:] == ".tsv" else ",")

    def cells(self, column: str) -> list[str]:
        """The filled ones, from the top."""
        return [as_typed(row[column]) for row in (self.table.records if self.table else ()) if column in row]

    @property
    def lists_players(self) -> bool:
        """Whether one cell names all who played."""
        last = self.cells(self.columns.players)[-1:]
        return not self.columns.width and bool(self.columns.players) and (not last or number(last[0]) is None)

    @property
    def fixed_seats(self) -> int:
        """Those of a log with sides, such as Deck and Opponent; else 0."""
        return 0 if self.columns.has_order or self.columns.game else self.columns.width

    @property
    def names_loser(self) -> bool:
        return self.columns.decks.get(1) == self.columns.winner

    @property
    def kinds(self) -> list[str]:
        """What it holds of each seat."""
        return ["people"] if self.lists_players else [kind for kind in PER_SEAT if getattr(self.columns, kind)]

    @property
    def room(self) -> list[str]:
        """What it can hold of each seat, with new columns that leave the earlier games as they are."""
        columns = self.columns
        if not (columns.game or (columns.has_order and columns.names_decks)):
            return self.kinds
        return [kind for kind in PER_SEAT if not (kind == "scores" and columns.score)]

    @property
    def others(self) -> dict[str, str]:
        """The headers of the columns that are filled in as they are typed."""
        if not self.table:
            return {}
        one = self.columns
        known = {one.date, one.version, one.winner, one.first, one.minutes, one.notes, one.game, *self.table.unheaded}
        known |= {name for kind in PER_SEAT for name in getattr(one, kind).values()}
        known |= set() if self.fixed_seats else {one.players}
        return {name: label for name, label in self.table.labels.items() if name not in known}


def read_book(game: Game, file: str, text: str) -> Book:
    """`text` has the file's own line ends. Raises KitgenError for what is no log."""
    reader = log_reader(game, Problems())
    try:
        grid = parse_csv(re.sub(r"\r\n?", "\n", text), file)
        table, columns = next(iter(tables_of([grid], reader.headers, reader.problems)), (None, _NEW))
        plays = reader.plays(table, columns) if table else []
    except Invalid as invalid:
        raise KitgenError(invalid.at(Place(file))) from None
    reader.names.check_roles()
    return Book(game, file, text, reader, table, columns, plays)
