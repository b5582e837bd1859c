"""One game that was played."""

from typing import NamedTuple


class Seat(NamedTuple):
    """A name that the log does not give is ""."""

    deck: str = ""
    person: str = ""
    role: str = ""
    score: float | None = None


class Play(NamedTuple):
    """`seats` are in turn order if the log `has_order`. In a game that `is_together`, all won or all lost.

    `winners` are seats counted from 0: none for a draw, and None where the log does not say which seat won.
    `players` is 0 where the log does not say how many played, and `score` is the one that they made together.
    """

    seats: tuple[Seat, ...]
    winners: frozenset[int] | None
    version: str = ""
    minutes: float | None = None
    has_order: bool = True
    is_together: bool = False
    players: int = 0
    score: float | None = None
    note: str = ""
    date: str = ""
