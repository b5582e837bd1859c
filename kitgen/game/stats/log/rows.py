"""A log's table as one row for each game, also where it has one for each player."""

import unicodedata
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from kitgen import limits
from kitgen.diagnostics import failure, quoted
from kitgen.game.stats.log.columns import PER_SEAT, Columns
from kitgen.game.stats.log.names import plain
from kitgen.game.stats.log.text_cells import as_typed
from kitgen.game.stats.log.words import listed
from kitgen.read.source.values import Map, field_name, number
from kitgen.read.tables.columns import words


class Row(NamedTuple):
    columns: Columns
    cells: Map

    def text(self, column: str, most: int = 200) -> str:
        return " ".join(unicodedata.normalize("NFKC", as_typed(self.cells.get(column, ""))[:most]).split())


def game_rows(records: list[Map], columns: Columns) -> Iterator[Row]:
    records = [cells for cells in records if not _is_total(cells)]
    if not columns.game:
        yield from (Row(columns, cells) for cells in records)
        return
    current = ""

    def game(cells: Map) -> str:
        nonlocal current  # People write a game's number only in its first row.
        return (current := cells.get(columns.game, current))

    for _, group in groupby((cells for cells in records if columns.people[1] in cells), game):
        yield _as_one([Row(columns, cells) for cells in group])


def _is_total(cells: Map) -> bool:
    labels = [cell for cell in cells.values() if number(cell) is None]
    return len(labels) == 1 and field_name(labels[0][:40]) in (*words("totals"), *listed("averages"))


def _as_one(rows: list[Row]) -> Row:
    """The players' rows side by side. What holds for the whole game is taken from the first row that has it."""
    columns, cells, seen = rows[0].columns, rows[0].cells.without(), set[str]()
    limits.enforce(len(rows), limits.PLAYERS, "players")
    seats: dict[str, dict[int, str]] = {kind: {} for kind in PER_SEAT}
    for seat, row in enumerate(rows, 1):
        if plain(person := row.text(columns.people[1])) in seen:
            hint = "give each game a number of its own"
            raise failure("plays", f"{quoted(person)} is in this game twice", row.cells.place(columns.game), hint)
        seen.add(plain(person))
        cells.update({name: cell for name, cell in row.cells.items() if name not in cells})
        for kind in PER_SEAT:
            if name := getattr(columns, kind).get(1):
                own = seats[kind][seat] = f"{name} {seat}"
                if name in row.cells:
                    cells[own], cells.spots[own] = row.cells[name], row.cells.spots[name]
    cells[columns.notes] = " / ".join(dict.fromkeys(filter(None, (row.cells.get(columns.notes) for row in rows))))
    cells[columns.winner] = _winner(rows)
    cells.pop("", None)
    return Row(columns._replace(**seats), cells)  # type: ignore[arg-type]


def _winner(rows: list[Row]) -> str:
    """The seats whose rows say that they won; or else the one thing that the rows say, such as a name or `draw`."""
    texts = [row.text(row.columns.winner) for row in rows]
    flags = list(map(_has_won, texts))
    if None not in flags:
        won = [f"seat {seat}" for seat, has_won in enumerate(flags, 1) if has_won]
        return "all" if all(flags) else " + ".join(won) or "none" * any(texts)
    row, text = rows[flags.index(None)], texts[flags.index(None)]
    if {*texts} - {"", text}:
        place, hint = row.cells.place(row.columns.winner), 'write "yes" or "no" for each player'
        raise failure("plays", f"{quoted(text)} does not say whether this player won", place, hint)
    return text


def _has_won(text: str) -> bool | None:
    if number(text) == 1 or field_name(text) in listed("mine"):
        return True
    return False if number(text) == 0 or not plain(text) or field_name(text) in listed("not_mine") else None
