"""Which seats a cell of the log names, as those that won or as the one that began."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from kitgen.diagnostics import Invalid, closest, listing, quoted
from kitgen.game.stats.log.columns import Headers
from kitgen.game.stats.log.names import Names, plain
from kitgen.game.stats.log.words import listed
from kitgen.game.stats.play import Seat
from kitgen.read.source.values import field_name

_SCORE = re.compile(r"([0-9]{1,4}) ?[-–:] ?([0-9]{1,4})")


class Seating(NamedTuple):
    """Those who played one game. Its methods count seats from 0."""

    seats: Sequence[Seat]
    names: Names
    headers: Headers

    def named(self, text: str) -> set[int]:
        """The seats that a name or a number may mean."""
        key, deck = plain(text), self.names.known_deck(text)
        seat = None if deck and not key.isdecimal() else self.headers.seat_named(text)  # Deck B may be a name.
        return (
            {index for index, one in enumerate(self.seats) if deck and one.deck == deck}
            or {index for index, one in enumerate(self.seats) if key and plain(one.person) == key}
            or self._in_role(key)
            or ({seat - 1} if seat and seat <= len(self.seats) else set())
        )

    def _in_role(self, key: str) -> set[int]:
        return {index for index, one in enumerate(self.seats) if key and plain(one.role) == key}

    def together(self, text: str, is_one_side: bool) -> bool | None:
        """Whether all won, if the cell says that all won or all lost. A log of one side may say `won` or `lost`."""
        word = field_name(text)
        if word in listed("all") or (is_one_side and word in listed("mine")):
            return None if self.named(text) and not is_one_side else True
        if word in listed("none") or (is_one_side and word in listed("not_mine")):
            return None if self.named(text) and not is_one_side else False
        return None

    def winners(self, text: str, is_own: bool) -> frozenset[int] | None:
        """None if the name fits several seats. A log that `is_own` is one player's, and may say `won` or `lost`."""
        count, word = len(self.seats), field_name(text)
        if not plain(text):
            return frozenset()
        # The whole cell; or `P1 (Red)`, of which either half may do; or a team, such as `1 + 3`.
        halves = [self.named(half) for half in re.split(r"[()]", text) if half.strip()]
        agreed = set.intersection(*filter(None, halves)) if any(halves) else set()
        if seats := self.named(text) or agreed:
            return frozenset(seats) if self._is_side(seats, text) else None
        if (is_own or count == 1) and word in listed("mine") + listed("not_mine"):
            return frozenset((0,) if word in listed("mine") else range(1, count))
        if word in listed("draw"):
            return frozenset()
        if count == 2 and (score := _SCORE.fullmatch(text)):
            lead = int(score[1]) - int(score[2])
            return frozenset((0 if lead > 0 else 1,) if lead else ())
        team = {part: self.named(part) for part in re.split(r"[,;+&/]| and ", text)}
        if all(self._is_side(seats, part) for part, seats in team.items()):
            together = frozenset().union(*team.values())
            return together if len(together) < count else frozenset()
        known = dict.fromkeys(name for seat in self.seats for name in (seat.deck, seat.person, seat.role) if name)
        choices = listing([*map(quoted, known), *range(1, count + 1)], "or")
        hint = f'write {choices}; "all" or "none" if all won or lost; or nothing for a draw'
        near = closest(text, known)
        raise Invalid(
            f"the winner {quoted(text)} did not play in this game", f'did you mean "{near}"?' if near else hint
        )

    def _is_side(self, seats: set[int], text: str) -> bool:
        """One seat, or a team that has one role, such as the spies."""
        return len(seats) == 1 or (1 < len(seats) < len(self.seats) and seats == self._in_role(plain(text)))

    def first(self, text: str) -> int | None:
        word = "no" if field_name(text) == "draw" else field_name(text)  # "On the draw" is going second.
        mine = {0} if word in listed("mine") else {1} if word in listed("not_mine") and len(self.seats) == 2 else set()
        seats = self.named(text) or mine
        return seats.pop() if len(seats) == 1 else None
