"""A game just played, and the cells in which a log says so: each in the manner of the rows above it."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from datetime import date
from typing import NamedTuple

from kitgen.diagnostics import Invalid
from kitgen.game.stats.log.book import Book
from kitgen.game.stats.log.columns import PER_SEAT
from kitgen.game.stats.log.dates import spelt_like
from kitgen.game.stats.log.names import plain
from kitgen.game.stats.log.text_cells import as_cell
from kitgen.game.stats.log.winners import Seating
from kitgen.game.stats.log.words import listed
from kitgen.game.stats.play import Seat
from kitgen.read.source.values import field_name

Cells = dict[str, str]


class Entry(NamedTuple):
    """Seats count from 0. `result` is all, none or draw; or else "", and there are `winners`.

    `others` has the cells of the log's own further columns. `is_month_first` is how the user writes dates.
    """

    seats: tuple[Seat, ...]
    winners: frozenset[int] = frozenset()
    result: str = ""
    first: int | None = None
    day: date | None = None
    version: str = ""
    minutes: int | None = None
    note: str = ""
    others: Mapping[str, str] = {}
    is_month_first: bool = False

    def starting_at(self, seat: int) -> "Entry":
        def moved(index: int) -> int:
            return (index - seat) % len(self.seats)

        return self._replace(
            seats=self.seats[seat:] + self.seats[:seat], winners=frozenset(map(moved, self.winners)),
            first=None if self.first is None else moved(self.first),
        )  # fmt: skip


def rows_for(book: Book, entry: Entry) -> list[Cells]:
    """By field. The log has all the columns that the entry needs."""
    columns, has_point = book.columns, book.csv.separator != ";"
    if book.names_loser:
        entry = entry.starting_at(min(entry.winners, default=0))
    elif columns.has_order and not columns.first:
        entry = entry.starting_at(entry.first or 0)
    speller = _Speller(book, entry)
    people = ", ".join(filter(None, (seat.person for seat in entry.seats))) if book.lists_players else ""
    shared = {
        columns.version: entry.version,
        columns.first: speller.first(),
        columns.players: "" if book.fixed_seats else people or str(len(entry.seats)),
        columns.minutes: str(entry.minutes or ""),
        columns.game: _next_number(book.cells(columns.game), len(book.plays)),
        **{name: entry.others.get(name, "") for name in book.others},
    }
    rows = [shared | {columns.winner: text} for text in speller.results()]
    rows[0][columns.notes] = entry.note
    rows = [{name: as_cell(text, has_point) for name, text in row.items()} for row in rows]
    for index, seat in enumerate(entry.seats):
        row, number = (rows[index], 1) if columns.game else (rows[0], index + 1)
        row[columns.date] = spelt_like(entry.day, book.cells(columns.date), entry.is_month_first) if entry.day else ""
        score = "" if seat.score is None else f"{seat.score:.12g}".replace(".", "." if has_point else ",")
        cells = (*(as_cell(name, has_point) for name in (seat.deck, seat.person, seat.role)), score)
        row |= {getattr(columns, kind).get(number, ""): cell for kind, cell in zip(PER_SEAT, cells, strict=True)}
    return rows


def _next_number(cells: Sequence[str], games: int) -> str:
    """After `G07` comes `G08`."""
    found = re.fullmatch(r"(.*?)([0-9]{1,9})", cells[-1][:200]) if cells else None
    return f"{found[1]}{int(found[2]) + 1:0{len(found[2])}}" if found else str(games + 1)


class _Speller:
    """Of the ways to name a seat, it takes the first that the reader would understand."""

    def __init__(self, book: Book, entry: Entry) -> None:
        self.book, self.entry, self.columns = book, entry, book.columns
        names = book.reader.names
        seats = [seat._replace(deck=names.deck(seat.deck, None)) for seat in entry.seats]
        self.seating = Seating(seats, names, book.reader.headers)

    def _word(self, column: str, usual: str, *kinds: str) -> str:
        """The log's own word for it, if it has used one."""
        known = {word for kind in kinds for word in listed(kind)}
        return next((cell for cell in reversed(self.book.cells(column)) if field_name(cell) in known), usual)

    def _says_whose(self, column: str) -> bool:
        return bool(self._word(column, "", "mine", "not_mine"))

    def _names(self, seats: frozenset[int], column: str) -> Iterator[str]:
        last = plain("".join(self.book.cells(column)[-1:]))
        earlier = [seat for play in self.book.plays[-50:] for seat in play.seats]
        if last.isdecimal():
            yield " + ".join(str(index + 1) for index in sorted(seats))
        kinds = sorted(
            ("deck", "person", "role"), key=lambda k: not any(last == plain(getattr(s, k)) != "" for s in earlier)
        )
        for kind in kinds:
            yield " + ".join(dict.fromkeys(getattr(self.entry.seats[index], kind) for index in sorted(seats)))
        yield " + ".join(str(index + 1) for index in sorted(seats))

    def _clear(self, seats: frozenset[int], column: str, is_clear: Callable[[str], bool]) -> str:
        for text in filter(None, self._names(seats, column)):
            with suppress(Invalid):
                if is_clear(text):
                    return text
        return " + ".join(f"seat {index + 1}" for index in sorted(seats))

    def first(self) -> str:
        first, column = self.entry.first, self.columns.first
        if first is None:
            return ""
        if self._says_whose(column) and len(self.entry.seats) == 2 and not self.columns.game:
            return self._word(column, "no", "not_mine", "draw") if first else self._word(column, "yes", "mine")
        return self._clear(frozenset([first]), column, lambda text: self.seating.first(text) == first)

    def results(self) -> list[str]:
        """One for each row."""
        entry, column = self.entry, self.columns.winner
        if not self.columns.game:
            return [self._result()]
        cells = {*self.book.cells(column)}
        is_binary = bool(cells) and cells <= {"0", "1"}
        if entry.result == "draw" or not (is_binary or self._says_whose(column)):
            return [self._result()] * len(entry.seats)
        no, yes = ("0", "1") if is_binary else (self._word(column, "no", "not_mine"), self._word(column, "yes", "mine"))
        return [yes if index in entry.winners or entry.result == "all" else no for index in range(len(entry.seats))]

    def _result(self) -> str:
        result, winners, columns, column = self.entry.result, self.entry.winners, self.columns, self.columns.winner
        if result in ("all", "none") and (columns.is_one_side or self.book.fixed_seats == 1):
            kind, usual = ("mine", "won") if result == "all" else ("not_mine", "lost")
            return self._word(column, usual, kind, result)
        if result:
            return self._word(column, result, result)
        if columns.is_own and (self._says_whose(column) or not self.book.cells(column)):
            return self._word(column, "win", "mine") if 0 in winners else self._word(column, "loss", "not_mine")
        return self._clear(winners, column, self._names_the_winners)

    def _names_the_winners(self, text: str) -> bool:
        is_together = self.seating.together(text, self.columns.is_one_side) is not None
        return not is_together and self.seating.winners(text, self.columns.is_own) == self.entry.winners
