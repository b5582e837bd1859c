"""What each column of a log holds, by its header."""

import re
from collections.abc import Collection, Mapping, Sequence
from fnmatch import fnmatchcase
from itertools import pairwise
from typing import NamedTuple

from kitgen import limits
from kitgen.game.stats.log.names import plain
from kitgen.game.stats.log.words import headers, listed, ordinals
from kitgen.read.source.values import field_name
from kitgen.read.tables.table import Table
from kitgen.words import Words

PER_SEAT = ("decks", "people", "roles", "scores")
_TIME_OF_DAY = re.compile(r"(?<![\d:])(?:0?[5-9]|[12]\d)[:h]\d\d|\d ?[ap]\.?m\b|\d[-./]\d+[-./]\d", re.I)
_WORD_OR_NUMBER = re.compile(r"[0-9](?:st|nd|rd|th)|[0-9]{1,3}|[^\W\d_]+")


class Columns(NamedTuple):
    """Each is a field of the table, or "". Those of `PER_SEAT` have the field of each seat, counted from 1.

    Where the log `has_order` the seats are in turn order, unless the column `first` says who began. One that `is_own`
    is kept from its first seat. With a column `game` it has a row for each player, which is read as seat 1.
    """

    decks: dict[int, str]
    people: dict[int, str]
    roles: dict[int, str]
    scores: dict[int, str]
    winner: str = ""
    version: str = ""
    minutes: str = ""
    first: str = ""
    players: str = ""
    score: str = ""
    notes: str = ""
    date: str = ""
    game: str = ""
    has_order: bool = False
    is_own: bool = False
    names_decks: bool = True

    @property
    def width(self) -> int:
        return max([0, *self.decks, *self.people, *self.roles, *self.scores])

    @property
    def is_one_side(self) -> bool:
        """Whether `won` and `lost` can only be said of all who are named."""
        return self.width < 2 and not (self.decks or self.game)


class Headers:
    """The usual headers, and those of the game's own printed log. `decks` are the plain names of the game's decks."""

    def __init__(self, words: Words, decks: Collection[str]) -> None:
        self._once, self._decks = headers(), decks
        for column in ("winner", "version", "minutes", "notes", "date", "players"):
            self._once[column].insert(0, field_name(words(f"log_{column}")))
        self._own_deck = field_name(words("log_deck", number="")).split("_")
        self._seat = [*listed("seat"), *field_name(words("report_seat", number="")).split("_")]

    def is_result(self, header: str) -> bool:
        name = field_name(header)
        return bool(_column([name], self._once["winner"]) or _seats({name: name}, listed("score"), listed("player")))

    def columns(self, table: Table) -> Columns | None:
        """None for a table that is no log."""
        fields = [name for name in table.labels if name not in table.unheaded and table.header]
        once = {column: _column(fields, names) for column, names in self._once.items()}
        has_second = any(_seat(name.partition("_")[0]) == 2 for name in fields)  # Else `First player` says who began.
        seated = [name for name in fields if name != once["first"] or has_second]
        found = self._by_seat(table, seated) or self._by_player(table, fields, once) or self._by_side(table, once)
        if not (found.scores or (once["winner"] and (found.width or once["players"]))):
            return None
        limits.enforce(found.width, limits.PLAYERS, "players")
        is_clock = any(_TIME_OF_DAY.search(row.get(once["time"], "")[:100]) for row in table.records)
        return found._replace(
            winner=once["winner"], version=once["version"], minutes=once["minutes"] or once["time"] * (not is_clock),
            first=once["first"], players=once["players"] * (not found.decks), notes=once["notes"],
            score=_column(fields, listed("score")) * (not found.scores), date=once["date"],
        )  # fmt: skip

    def _by_seat(self, table: Table, fields: Sequence[str]) -> Columns | None:
        """`Player 1`, `Role 1`, `Player 2` and so on. A header that is repeated for each player needs no number."""
        player, plain_headers = listed("player"), {name: name for name in fields}
        numbered = {f"{name}_1" if name in table.repeated.values() else name: name for name in fields}
        seated = _seats({name: name for name in fields if name[-1].isdecimal()}, self._seat)
        seated = seated or _seats(plain_headers, ["seat"])
        players = _seats(numbered, player)
        by_header = numbered if players or seated else plain_headers

        def first(kinds: Sequence[Sequence[str]]) -> dict[int, str]:
            return next(filter(None, (_seats(by_header, nouns, player) for nouns in kinds)), {})

        decks, roles = self._sorted(
            table, first([self._own_deck, *zip(listed("deck"))]), first([*zip(listed("role"))]),
            first([*zip(listed("deck_or_role"))]),
        )  # fmt: skip
        scores = _seats(by_header, listed("score"), (*player, *listed("deck"), "final", "total"))
        if players and players != seated and not (decks or roles or scores):
            return Columns(players, {}, {}, {}, has_order=True, names_decks=False)
        found = Columns(decks, players or seated, roles, scores, has_order=True)
        return found if found.width else None

    def _by_player(self, table: Table, fields: Sequence[str], once: Mapping[str, str]) -> Columns | None:
        """A row for each player, where rows that follow each other have one game's number."""
        game, person = once["game"], _column(fields, listed("player"))
        pairs = pairwise(row for row in table.records if person in row)
        if once["rival"] or not any(game in one and other.get(game, one[game]) == one[game] for one, other in pairs):
            return None
        kinds = ("deck", "role", "deck_or_role", "score")
        deck, role, either, score = ({1: name} if (name := _column(fields, listed(kind))) else {} for kind in kinds)
        decks, roles = self._sorted(table, deck, role, either)
        return Columns(decks, {1: person}, roles, score, game=game)

    def _by_side(self, table: Table, once: Mapping[str, str]) -> Columns:
        """`Winner` and `Loser`, or `Deck` and `Opponent`. These do not say who began. One side alone is a solo game."""
        fields, is_deck = list(table.labels), bool(once["loser"] or once["own"])
        own = once["own"] or _column(fields, (*listed("role"), *listed("deck_or_role")))
        names = (once["winner"], once["loser"]) if once["loser"] else (own, once["rival"])
        sides = {seat: name for seat, name in enumerate(names, 1) if name and names[0]}
        decks, roles = (sides, {}) if is_deck else self._sorted(table, {}, {}, sides)
        return Columns(decks, {}, roles, {}, is_own=bool(sides))

    def _sorted(
        self, table: Table, decks: dict[int, str], roles: dict[int, str], either: dict[int, str]
    ) -> tuple[dict[int, str], dict[int, str]]:
        """The decks and the roles. A column such as `Faction` holds decks if it names one of the game's."""
        cells = (row.get(name, "")[:200] for row in table.records for name in either.values())
        if not decks and self._decks and any(plain(cell) in self._decks for cell in cells):
            return either, roles
        return decks, roles or either

    def seat_named(self, text: str) -> int | None:
        """The seat that a cell such as `2`, `P2`, `Deck B` or `second` names, counted from 1."""
        if re.match(r"[-−][0-9]", text):
            return None
        nouns = {
            *listed("deck"),
            *listed("deck_or_role"),
            *listed("role"),
            *listed("player"),
            *listed("wins"),
            *self._seat,
            *self._own_deck,
        }
        parts = _WORD_OR_NUMBER.findall(field_name(re.sub(r"[.,]0+$", "", text)))
        rest = [part for part in parts if part not in nouns]
        return _seat(rest[0]) if len(rest) == 1 else None


def _column(fields: Sequence[str], names: Sequence[str]) -> str:
    """A header may go on after its name, as in `Winner (1 or 2)`. `Winner score` is no winner, though."""
    longer = (
        field
        for name in names
        for field in fields
        if field.startswith(f"{name}_") and any(fnmatchcase(field[len(name) + 1 :], end) for end in listed("remarks"))
    )
    return next(filter(fields.__contains__, names), "") or next(longer, "")


def _seat(word: str) -> int | None:
    return int(word) if word.isdecimal() else ordinals().get(word)


def _seats(fields: Mapping[str, str], nouns: Sequence[str], fillers: Sequence[str] = ()) -> dict[int, str]:
    """The columns such as `Deck 1`, `deck1`, `Deck A`, `P1 Deck` and `First deck`. `fields` are by their headers."""
    found: dict[int, str] = {}
    for header, field in fields.items():
        parts = _WORD_OR_NUMBER.findall(header[:100])
        seats, rest = set(filter(None, map(_seat, parts))), {part for part in parts if _seat(part) is None}
        if len(seats) == 1 and rest & {*nouns} and rest <= {*nouns, *fillers, *listed("fillers")}:
            found.setdefault(seats.pop(), field)
    return found if 1 in found else {}
