"""Reads the log of plays: a row for each game played."""

import re
from dataclasses import dataclass, replace

from kitgen import limits
from kitgen.diagnostics import Invalid, KitgenError, Place, Problems, quoted
from kitgen.game.model.game import Game
from kitgen.game.stats.log.columns import PER_SEAT, Columns, Headers
from kitgen.game.stats.log.file import USUAL_NAME, find_log, log_tables
from kitgen.game.stats.log.minutes import read_minutes
from kitgen.game.stats.log.names import Names, deck_names, plain
from kitgen.game.stats.log.rows import Row, game_rows
from kitgen.game.stats.log.text_cells import as_typed
from kitgen.game.stats.log.winners import Seating
from kitgen.game.stats.log.words import listed
from kitgen.game.stats.play import Play, Seat
from kitgen.read.source.files import shown
from kitgen.read.source.values import ShownNumber, field_name, number
from kitgen.read.tables.table import Table

# No score has three decimals, so `1.500` and `1,500` are both 1500.
_THOUSANDS = re.compile(r"[-−]?[1-9][0-9]{0,2}(?:[., ][0-9]{3})+")


def read_log(game: Game, problems: Problems) -> list[Play] | None:
    """None where the game has no log. A file that merely has the usual name stops nothing if it cannot be read."""
    unreadable = Problems()
    plays = None
    with unreadable.catching(game.settings.place("plays")):
        if path := find_log(game, problems):
            try:
                reader = log_reader(game, problems)
                tables = log_tables(path, game, reader.headers, unreadable)
                plays = [play for table in tables for play in reader.plays(*table)]
                reader.names.check_roles()
            except Invalid as invalid:
                raise KitgenError(invalid.at(Place(shown(path)))) from None
    is_harmless = plays is None and game.plays in ("", USUAL_NAME)  # No figure of the plays is given then.
    problems.extend(replace(p, level="warning") if p.level == "error" and is_harmless else p for p in unreadable)
    return plays


def is_empty(plays: list[Play] | None, problems: Problems) -> bool:
    """Whether no game is logged, as against none that could be read. `problems` are those of `read_log`."""
    return not plays and all(problem.level == "note" for problem in problems)


def log_reader(game: Game, problems: Problems) -> "LogReader":
    decks = deck_names(game)
    return LogReader(Names(decks, problems), Headers(game.words, decks), problems)


@dataclass(frozen=True)
class LogReader:
    names: Names
    headers: Headers
    problems: Problems

    def plays(self, table: Table, columns: Columns) -> list[Play]:
        rows = list(game_rows(table.records, columns))
        plays = [play for row in rows if (play := self._play(row))]
        if plays[1:] and columns.winner and not any(row.text(columns.winner) for row in rows):
            hint = f'fill in the column {quoted(table.labels[columns.winner])}; for a draw, write "draw"'
            self.problems.error("plays", "no row names a winner", table.place, hint)
        if columns.decks and not columns.roles and any(play.winners and not play.is_together for play in plays):
            # Where decks beat each other, a game that nobody won is a draw.
            return [play._replace(is_together=play.is_together and bool(play.winners)) for play in plays]
        return plays

    def _play(self, row: Row) -> Play | None:
        columns, text = row.columns, row.text(row.columns.winner)
        seats, players = self._seats(row)
        if not (text or any(seat != Seat() for seat in seats)):
            if row.text(columns.minutes):
                self._warn("this row names no player and no winner, so it is left out", row, columns.minutes)
            return None
        seating = Seating(seats, self.names, self.headers)
        note = as_typed(row.cells.get(columns.notes, ""))[: limits.NOTE_CHARACTERS]
        play = Play(
            seats, None, self.names.version(row.text(columns.version)), self._minutes(row), columns.has_order,
            players=players, note=" ".join(note.split()), date=row.text(columns.date),
        )  # fmt: skip
        if (is_won := seating.together(text, columns.is_one_side)) is not None:
            named = tuple(seat for seat in seats if seat != Seat())
            players = players if row.text(columns.players) else len(named) * (not columns.is_one_side)
            return play._replace(
                seats=named or (Seat(),), winners=frozenset(range((len(named) or 1) * is_won)), is_together=True,
                players=players, score=self._score(row, columns.score),
            )  # fmt: skip
        try:
            play = play._replace(winners=seating.winners(text, columns.is_own) if columns.winner else None)
        except Invalid as invalid:
            self.problems.error("plays", invalid.message, row.cells.place(columns.winner), invalid.hint)
            return None
        if play.winners is None and columns.winner and not columns.is_own:
            message = f"several seats have {quoted(text)}, so this game counts in no win rate"
            self._warn(message, row, columns.winner, "write the winner's number, such as 1 or 2")
        if len(seats) == 1:
            play = play._replace(score=self._score(row, columns.score))
        return self._in_turn_order(play, row, seating) if row.text(columns.first) else play

    def _seats(self, row: Row) -> tuple[tuple[Seat, ...], int]:
        """With the number of players, or 0 where the row does not tell it."""
        columns, names, listing = row.columns, self.names, row.text(row.columns.players, 1000)
        if not columns.width and plain(listing) and number(listing) is None:
            people = [
                names.spelt("people", name.strip()) for name in re.split(r"[,;+&/]| and ", listing) if plain(name)
            ]
            limits.enforce(len(people), limits.PLAYERS, "players")
            return tuple(Seat(person=name) for name in people), len(people)
        seats = {seat: self._seat(row, seat) for seat in range(1, columns.width + 1)}
        last = max((seat for seat, one in seats.items() if one != Seat()), default=0)
        given = count if isinstance(count := number(listing), int) and count > 0 else 0
        limits.enforce(given, limits.PLAYERS, "players")
        # Beside a deck, an empty cell is an opponent who was not written down.
        fewest = 1 if columns.roles or columns.scores else min(columns.width, 2)
        count = max(last, given, fewest if last else 1) if last or given else max(columns.width, 1)
        return tuple(seats.get(seat, Seat()) for seat in range(1, count + 1)), count * bool(last or given)

    def _seat(self, row: Row, seat: int) -> Seat:
        deck, person, role, score = (getattr(row.columns, kind).get(seat, "") for kind in PER_SEAT)
        return Seat(
            self.names.deck(row.text(deck), row.cells.place(deck) if row.columns.names_decks else None),
            self.names.spelt("people", row.text(person)), self.names.role(row.text(role), row.cells.place(role)),
            self._score(row, score),
        )  # fmt: skip

    def _in_turn_order(self, play: Play, row: Row, seating: Seating) -> Play:
        """From the seat that the row says began."""
        if (first := seating.first(text := row.text(row.columns.first))) is None:
            message = f"{quoted(text)} does not tell who began, so this game counts for no seat"
            self._warn(message, row, row.columns.first, "write that seat's name or number")
            return play._replace(has_order=False)
        winners = play.winners and frozenset((seat - first) % len(play.seats) for seat in play.winners)
        return play._replace(seats=play.seats[first:] + play.seats[:first], winners=winners, has_order=True)

    def _score(self, row: Row, column: str) -> float | None:
        cell, text = row.cells.get(column), row.text(column)
        if not isinstance(cell, ShownNumber):
            cell = re.sub("[., ]", "", text) if _THOUSANDS.fullmatch(text) else text
        if (score := number(cell)) is None and plain(text) and field_name(text) not in listed("no_score"):
            self._warn(f"{quoted(text)} is not a number, so it counts in no score", row, column, "write one such as 12")
        return score

    def _minutes(self, row: Row) -> float | None:
        minutes = read_minutes(text := row.text(row.columns.minutes))
        if minutes is None and plain(text) and number(text) != 0:
            message = f"{quoted(text)} is not a playing time, so the game counts without one"
            self._warn(message, row, row.columns.minutes, "write the minutes, such as 45")
        return minutes

    def _warn(self, message: str, row: Row, column: str, hint: str = "") -> None:
        self.problems.warn("plays", message, row.cells.place(column), hint)
