"""Finds the longest known name or id on a line, after a count if there is one."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from kitgen.game.decklists.card_line import CardLine, account
from kitgen.game.decklists.namesakes import is_id
from kitgen.game.decklists.parts import (
    COMMENT,
    LONGEST,
    NAME_END,
    SET_FIRST,
    count_first,
    marked_count,
    without_bullet,
)
from kitgen.game.model.cards import Card, Pool
from kitgen.read.source.compare import spelling


class _Named(NamedTuple):
    card: Card
    name: str
    rest: str


@dataclass
class CardFinder:
    """Remembers the lines that it has read, since lists for one game share most of theirs."""

    pool: Pool
    _known: dict[str, CardLine | None] = field(default_factory=dict)

    def read(self, line: str) -> CardLine | None:
        """None if the line does not start with a card."""
        if line not in self._known:
            self._known[line] = self._read(line)
        return self._known[line]

    @cached_property
    def _numbers(self) -> set[str]:
        """Those that names start with, as `15 Minutes` does."""
        return {name.partition(" ")[0] for name in self.pool.names.by_name if name[0].isdigit()}

    def _read(self, line: str) -> CardLine | None:
        count, _, name = line.partition(" ")
        cards = self.pool.names.by_name.get(name, ())
        if len(cards) == 1 and count.isdecimal() and len(count) < 3 and count not in self._numbers:
            return CardLine(cards[0], int(count))  # The usual line needs no search.
        if len(line) > LONGEST:
            line = COMMENT.split(line[: 2 * LONGEST], 1)[0]
        texts = dict.fromkeys([line, without_bullet(line)] if len(line) <= LONGEST else [])
        ways = dict.fromkeys(way for text in texts for way in ((None, text), count_first(text)))
        named = [(copies, found) for copies, text in ways if (found := self._named(text, copies))]
        named.sort(key=lambda way: (len(way[1].rest), way[0] is None and way[1].name.isdecimal()))
        read = [account(self.pool, line, copies, *found) for copies, found in named]
        return next((found for found in read if not found.error), read[0] if read else None)

    def _longest(self, text: str) -> _Named | None:
        ends = reversed([end.start() for end in NAME_END.finditer(text)] + [len(text)])
        return next(
            (_Named(card, text[:end], text[end:]) for end in ends if (card := self.pool.find(text[:end]))), None
        )

    def _named(self, text: str, copies: int | None) -> _Named | None:
        """An id or a set in brackets may stand before the name."""
        found = self._longest(text)
        if not found and (first := SET_FIRST.match(text)):
            card, rest = self.pool.find(inner := first[1][1:-1]), text[first.end() :]
            if card and is_id(card, inner):
                found = _Named(card, inner, f" {rest}".rstrip())
            elif found := self._longest(rest):
                code = first[1] if copies is None else f"[{inner}]"
                head, *comment = COMMENT.split(found.rest, 1)
                return found._replace(rest=f"{head} {code}" + "".join(f" # {text}" for text in comment))
        if found and spelling(found.name) == spelling(found.card.id or ""):
            if copies is None and not is_id(found.card, found.name) and count_first(text)[0] is not None:
                return found if marked_count().match(found.rest.strip()) else None  # In `3 Firebal`, 3 is no id.
            again = self._longest(found.rest.lstrip(" \t-:"))
            if again and again.card.name == found.card.name:
                return found._replace(rest=again.rest)
        return found
