"""Swaps cards in and out of a deck until its quotas are met, and then shuffles it among the legal decks."""

import math
from collections import Counter
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from itertools import chain
from random import Random

from kitgen.game.model.cards import Card
from kitgen.game.model.formats import Rule
from kitgen.game.rules.quotas import Quota, Quotas, Stuck

# One copy of a card, in a section.
Slot = tuple[str, Card]
# How readily a swap for the worse is taken, which is the way out of a dead end.
_DARING = 0.25
_SHUFFLES = 8


@dataclass
class Work:
    """The steps left to a search, and how often each rule has been in its way."""

    left: int
    blamed: Counter[Rule] = field(default_factory=Counter)


class Search:
    """`fixed` cards count and never move. `slots` are the others."""

    def __init__(self, quotas: Quotas, fixed: Iterable[Slot], rng: Random, work: Work) -> None:
        self.quotas, self.rng, self.work = quotas, rng, work
        self.slots: list[Slot] = []
        self._missed = {quota: quota.miss for quota in quotas if quota.miss}
        for slot in fixed:
            self._count(slot, 1)

    def _count(self, slot: Slot, sign: int) -> float:
        """Counts a card in or out, and returns how much further that takes the deck from its quotas."""
        change = 0.0
        for quota, amount, values in self.quotas.effects(*slot):
            quota.total += sign * amount
            for value in values:
                before = quota.holders.get(value, 0)
                quota.holders[value] = before + sign
                quota.total += (before + sign > 0) - (before > 0)
            change -= self._missed.pop(quota, 0)
            if miss := quota.miss:
                self._missed[quota] = miss
                change += miss
        return change

    def add(self, slot: Slot) -> None:
        self._count(slot, 1)
        self.slots.append(slot)

    def remove(self, at: int) -> None:
        self._count(self.slots.pop(at), -1)

    def _swap(self, at: int, slot: Slot) -> float:
        self.work.left -= 1
        old, self.slots[at] = self.slots[at], slot
        return self._count(old, -1) + self._count(slot, 1)

    def _drawn(self, section: str) -> Slot:
        return section, self.quotas.bags[section].draw(self.rng)

    def fill(self, section: str, count: int) -> None:
        self.work.left -= max(count, 0)
        for _ in range(count):
            self.add(self._drawn(section))

    def repair(self) -> bool:
        """Whether the quotas could be met without changing any section's size."""
        patience = 300 + 12 * len(self.slots)
        idle, miss, best = 0, 0.0, 0.0
        while self._missed and idle < patience and self.work.left > 0:
            quota = self.rng.choice(list(self._missed))
            self.work.blamed[quota.rule] += idle > patience // 2
            self.work.left -= 1 + len(self._missed) // 50
            idle += 1
            if move := self._move_for(quota):
                old = self.slots[move[0]]
                change = self._swap(*move)
                if change > 1e-9 and self.rng.random() > math.exp(-change / _DARING):
                    self._swap(move[0], old)
                elif (miss := miss + change) < best - 1e-6:
                    idle, best = 0, miss
        return not self._missed

    def _move_for(self, quota: Quota) -> tuple[int, Slot] | None:
        if not self.slots:
            return None
        tries = (self.rng.randrange(len(self.slots)) for _ in range(3 * len(self.slots)))
        if quota.total > quota.high:
            # With amounts below zero, a card that adds nothing may be the one to replace.
            adding = (at for at in tries if any(one is quota for one, _, _ in self.quotas.effects(*self.slots[at])))
            at = next(tries if quota.rule.sum and self.rng.random() < 0.1 else adding, None)
            return None if at is None else (at, self._drawn(self.slots[at][0]))
        helpers = self.quotas.helpers(quota)
        at = next((at for at in tries if self.slots[at][0] in helpers), None)
        return None if at is None else (at, (self.slots[at][0], helpers[self.slots[at][0]].draw(self.rng)))

    def grow(self, main: str, room: dict[str, float]) -> None:
        """Meets the quotas with as few more cards as it can. `room` is how many more each section may take."""
        added: list[str] = []
        while not self.repair():
            before = len(added)
            for quota in [quota for quota in self._missed if quota.total < min(quota.low, quota.high)]:
                helpers = self.quotas.helpers(quota)
                for _ in range(math.ceil(min(quota.miss, 100) - 0.31)):
                    open_to = [name for name in helpers if room[name] > added.count(name)]
                    if open_to and self.work.left > 0:
                        added.append(main if main in open_to else self.rng.choice(open_to))
                        self.add((added[-1], helpers[added[-1]].draw(self.rng)))
                        self.work.left -= 10
            if len(added) == before:
                raise Stuck(*(quota.rule for quota in self._missed))
        for section in dict.fromkeys(added):
            for _ in range(added.count(section)):
                if not self._shrink(section):
                    break

    def _shrink(self, section: str) -> bool:
        legal = list(self.slots)
        self.remove(self.rng.choice([at for at, slot in enumerate(legal) if slot[0] == section]))
        return self.repair() or self._restore(legal)

    def _restore(self, slots: list[Slot]) -> bool:
        while self.slots:
            self.remove(-1)
        for slot in slots:
            self.add(slot)
        return False

    def extend(self, section: str, most: int, make_room: bool) -> int:
        """Adds up to `most` cards to a legal deck, while one still fits or swaps can `make_room`. Returns how many."""
        for added in range(most):
            if not (self._add_fitting(section) or (make_room and self._add_by_force(section))):
                return added
        return most

    def _add_fitting(self, section: str) -> bool:
        bag = self.quotas.bags[section]
        for card in chain((bag.draw(self.rng) for _ in range(100)), (card for card in bag.cards if card.copies)):
            self.add((section, card))
            if not self._missed:
                return True
            self.remove(-1)
        return False

    def _add_by_force(self, section: str) -> bool:
        legal = list(self.slots)
        self.fill(section, 1)
        return self.repair() or self._restore(legal)

    def shuffle(self, untouched: Collection[Card]) -> None:
        """Repair favours some cards. Fresh draws, kept whenever the deck stays legal, wear that bias away.

        Some come in pairs, since a total that must be exact allows few single swaps.
        """
        size = len(self.slots)
        for step in range(_SHUFFLES * size + 40 if size else 0):
            undo = []
            for at in self.rng.sample(range(size), 2 if step % 4 == 0 and size > 1 else 1):
                slot = self._drawn(self.slots[at][0])
                if slot[1] not in untouched and self.slots[at][1] not in untouched:
                    undo.append((at, self.slots[at]))
                    self._swap(at, slot)
            for at, slot in undo if self._missed else ():
                self._swap(at, slot)
