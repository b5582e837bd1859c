"""Reads the log of plays: a row for each game played."""

import re
import unicodedata
from dataclasses import dataclass, field, replace

from kitgen import limits
from kitgen.diagnostics import Invalid, KitgenError, Place, Problems, closest, listing, quoted, suggest
from kitgen.game.model.game import Game
from kitgen.game.stats.log.columns import Columns, Headers
from kitgen.game.stats.log.file import USUAL_NAME, find_log, log_tables
from kitgen.game.stats.log.minutes import read_minutes
from kitgen.game.stats.log.words import listed
from kitgen.game.stats.rates import Play
from kitgen.read.source.files import shown
from kitgen.read.source.near_values import is_typo
from kitgen.read.source.values import Map, field_name, fold, number
from kitgen.read.tables.table import Table

_SCORE = re.compile(r"([0-9]{1,4}) ?[-–:] ?([0-9]{1,4})")


def read_log(game: Game, problems: Problems) -> list[Play] | None:
    """None where the game has no log. A file that merely has the usual name stops nothing if it cannot be read."""
    unreadable = Problems()
    plays = None
    with unreadable.catching(game.settings.place("plays")):
        if path := find_log(game, problems):
            try:
                reader = _Reader(game, problems)
                plays = [play for table in log_tables(path, game, unreadable) for play in reader.plays(*table)]
            except Invalid as invalid:
                raise KitgenError(invalid.at(Place(shown(path)))) from None
    is_harmless = plays is None and game.plays in ("", USUAL_NAME)  # No figure of the plays is given then.
    problems.extend(replace(p, level="warning") if p.level == "error" and is_harmless else p for p in unreadable)
    return plays


def is_empty(plays: list[Play] | None, problems: Problems) -> bool:
    """Whether no game is logged, as against none that could be read. `problems` are those of `read_log`."""
    return not plays and all(problem.level == "note" for problem in problems)


@dataclass
class _Reader:
    game: Game
    problems: Problems
    # Each deck and version as it is reported, by its plain spelling.
    decks: dict[str, str] = field(default_factory=dict)
    unknown: dict[str, str] = field(default_factory=dict)
    versions: dict[str, str] = field(default_factory=dict)
    near: dict[str, str] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self.headers = Headers(self.game.words)
        own = (*self.game.decks, *self.game.other_decks)
        for names in ((deck.name for deck in own), (deck.stem for deck in own)):
            for name, deck in zip(names, own, strict=True):
                self.decks.setdefault(_plain(name), deck.name)

    def plays(self, table: Table, columns: Columns) -> list[Play]:
        rows = [_Row(columns, cells) for cells in table.records]
        plays = [play for row in rows if (play := self._play(row))]
        if plays[1:] and not any(row[columns.winner] for row in rows):
            hint = f'fill in the column {quoted(table.labels[columns.winner])}; for a draw, write "draw"'
            self.problems.error("plays", "no row names a winner", table.place, hint)
        return plays

    def _play(self, row: "_Row") -> Play | None:
        table = row.table
        columns = table.decks or table.players
        seated = [seat for seats in (columns, table.players) for seat, column in seats.items() if row[column]]
        if not seated and not row[table.winner]:
            if row[table.minutes]:
                self._warn("this row names no deck and no winner, so it is left out", row, table.minutes)
            return None
        seats = range(1, max([*seated, min(len(columns), 2)] if seated else columns) + 1)
        decks = tuple(self._deck(row, columns.get(seat, ""), bool(table.decks)) for seat in seats)
        players = [row[table.players.get(seat, "")] for seat in seats]
        try:
            winners = self._winners(row[table.winner], decks, players, not table.has_order)
        except Invalid as invalid:
            self.problems.error("plays", invalid.message, row.place(table.winner), invalid.hint)
            return None
        if winners is None and table.has_order:
            message = f"several seats have {quoted(row[table.winner])}, so this game counts in no win rate"
            self._warn(message, row, table.winner, "write the winner's number, such as 1 or 2")
        play = Play(decks, winners, self._version(row[table.version]), self._minutes(row), table.has_order)
        return self._in_turn_order(play, row, players) if row[table.first] else play

    def _in_turn_order(self, play: Play, row: "_Row", players: list[str]) -> Play:
        """From the seat that the row says began."""
        text, count = row[row.table.first], len(play.decks)
        word = "no" if field_name(text) == "draw" else field_name(text)  # "On the draw" is going second.
        mine = {0} if word in listed("mine") else {1} if word in listed("not_mine") and count == 2 else set()
        seats = self._seats(text, play.decks, players) or mine
        if len(seats) != 1:
            message = f"{quoted(text)} does not tell who began, so this game counts for no seat"
            self._warn(message, row, row.table.first, "write the deck's name or number")
            return play._replace(has_order=False)
        first = seats.pop()
        winners = play.winners and frozenset((seat - first) % count for seat in play.winners)
        return play._replace(decks=play.decks[first:] + play.decks[:first], winners=winners, has_order=True)

    def _warn(self, message: str, row: "_Row", column: str, hint: str = "", code: str = "plays") -> None:
        self.problems.warn(code, message, row.place(column), hint)

    def _deck(self, row: "_Row", column: str, must_be_known: bool) -> str:
        """An unknown one counts under its own name, since it may be an older version's. A misspelt one is an error."""
        text = row[column]
        if not (key := _plain(text)):
            return ""
        if key in self.decks:
            return self.decks[key]
        if must_be_known and (near := self._near_deck(key)):
            hint = f'did you mean "{near}"? if it is another deck, give it a name that differs more'
            self.problems.error("unknown-deck", f"the game has no deck {quoted(text)}", row.place(column), hint)
        elif self.decks and must_be_known:
            hint = suggest(text, dict.fromkeys(self.decks.values()))
            message = f"the game has no deck {quoted(text)}, so it counts as a deck of its own"
            self._warn(message, row, column, hint, "unknown-deck")
        limits.enforce(len(self.unknown), limits.DECKS, "decks")
        return self.unknown.setdefault(key, text)

    def _near_deck(self, key: str) -> str:
        if key not in self.near:
            alike = (name for name in self.decks if is_typo(key, name) or key.replace(" ", "") == name.replace(" ", ""))
            self.near[key] = self.decks.get(next(alike, ""), "")
        return self.near[key]

    def _winners(self, text: str, decks: tuple[str, ...], players: list[str], is_own: bool) -> frozenset[int] | None:
        """A log that `is_own` is one player's, and may say just `won` or `lost`."""
        if not _plain(text):
            return frozenset()
        # The whole cell; or `P1 (Red)`, of which either half may do; or a team, such as `1 + 3`.
        halves = [self._seats(half, decks, players) for half in re.split(r"[()]", text) if half.strip()]
        agreed = set.intersection(*filter(None, halves)) if any(halves) else set()
        if seats := self._seats(text, decks, players) or agreed:
            return frozenset(seats) if len(seats) == 1 else None
        if (is_own or len(decks) == 1) and field_name(text) in listed("mine") + listed("not_mine"):
            return frozenset((0,) if field_name(text) in listed("mine") else range(1, len(decks)))
        if field_name(text) in listed("draw"):
            return frozenset()
        if len(decks) == 2 and (score := _SCORE.fullmatch(text)):
            lead = int(score[1]) - int(score[2])
            return frozenset((0 if lead > 0 else 1,) if lead else ())
        team = [self._seats(part, decks, players) for part in re.split(r"[,;+&/]| and ", text)]
        if all(len(seats) == 1 for seats in team):
            together = frozenset().union(*team)
            return together if len(together) < len(decks) else frozenset()
        near = closest(text, filter(None, decks))
        choices = listing([*map(quoted, dict.fromkeys(filter(None, decks))), *range(1, len(decks) + 1)], "or")
        hint = f'did you mean "{near}"?' if near else f"write {choices}, or nothing for a draw"
        raise Invalid(f"the winner {quoted(text)} is not one of this row's decks", hint)

    def _seats(self, text: str, decks: tuple[str, ...], players: list[str]) -> set[int]:
        """The seats that a name or a number may mean."""
        key = _plain(text)
        deck = self.decks.get(key) or self.unknown.get(key)
        seat = None if deck and not key.isdecimal() else self.headers.seat_named(text)  # Deck B may be a name.
        return (
            {index for index, name in enumerate(decks) if name == deck}
            or {index for index, name in enumerate(players) if key and _plain(name) == key}
            or ({seat - 1} if seat and seat <= len(decks) else set())
        )

    def _version(self, text: str) -> str:
        key = re.sub(r"^v(?:ersion|er)?\.? ?(?=\d)", "", text.casefold()).replace(",", ".")
        limits.enforce(len(self.versions), limits.VERSIONS, "versions in a log")
        return self.versions.setdefault(key, text)

    def _minutes(self, row: "_Row") -> float | None:
        text = row[row.table.minutes]
        minutes = read_minutes(text)
        if minutes is None and _plain(text) and number(text) != 0:
            message = f"{quoted(text)} is not a playing time, so the game counts without one"
            self._warn(message, row, row.table.minutes, "write the minutes, such as 45")
        return minutes


@dataclass(frozen=True)
class _Row:
    table: Columns
    cells: Map

    def __getitem__(self, column: str) -> str:
        return " ".join(unicodedata.normalize("NFKC", self.cells.get(column, "")[:200]).split())

    def place(self, column: str) -> Place:
        return self.cells.place(column)


def _plain(name: str) -> str:
    """Nothing for a dash, which people write in a cell that is meant to be empty."""
    return fold(name.removesuffix(".txt").replace("_", " ").rstrip("."))
