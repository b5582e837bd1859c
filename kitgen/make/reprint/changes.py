"""The update: what differs between the print record and the game today."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from kitgen.make.reprint.coverage import Coverage
from kitgen.make.reprint.record import Record, Thing, newest_first
from kitgen.make.reprint.things import Wanted


class Move(NamedTuple):
    """Copies that join `deck` from none."""

    thing: Thing
    deck: str


class Update(NamedTuple):
    """`before` is on paper and `now` is wanted. `added` copies are to be printed, and `pulled` ones wanted no more."""

    before: Sequence[Thing]
    now: Sequence[Wanted]
    added: Sequence[Wanted]
    moved: Sequence[Move]
    pulled: Sequence[Thing]

    @property
    def touched(self) -> list[Thing]:
        moved = (move.thing._replace(deck=move.deck) for move in self.moved)
        return [*(one.thing for one in self.added), *moved, *self.pulled]

    def of(self, parts: Collection[str]) -> "Update":
        return self._replace(
            added=[one for one in self.added if one.thing.part in parts],
            moved=self.moved if "cards" in parts else (),
            pulled=[thing for thing in self.pulled if thing.part in parts],
        )


class _OnPaper:
    """The printed copies, and how many of each have not been given a place yet."""

    def __init__(self, things: Sequence[Thing]) -> None:
        self.things, self.left = things, [thing.copies for thing in things]
        self._alike: dict[tuple[str, str, str, str | None], list[int]] = {}
        for index, thing in enumerate(things):
            for identity in (thing.identity, None):
                self._alike.setdefault((thing.part, thing.deck, thing.content, identity), []).append(index)

    def take(self, wanted: Wanted, copies: int, deck: str, identity: str | None) -> list[Thing]:
        """Up to so many in `deck` that can serve. One without a red band can, even if the deck is illegal today."""
        new, taken = wanted.thing, []
        for content in dict.fromkeys((wanted.sound, new.content)):
            for index in self._alike.get((new.part, deck, content, identity), ()):
                old, count = self.things[index], min(copies, self.left[index])
                if count and backs_agree(old, new):
                    taken.append(old if count == old.copies else old._replace(copies=count))
                    self.left[index] -= count
                    copies -= count
        return taken


def backs_agree(old: Thing, new: Thing) -> bool:
    """A back counts only where both have one."""
    return old.back == new.back or not (old.back and new.back)


def compare(coverage: Coverage, record: Record) -> Update:
    now = coverage.wanted
    before = newest_first(filter(coverage.covers, record.things))
    paper, short, moved = _OnPaper(before), [one.thing.copies for one in now], list[Move]()
    # First its own copies, then any that print the same. One in no deck shows no deck's name, so it can join one.
    for turn in ("own", "alike", "spare"):
        for index, one in enumerate(now):
            new = one.thing
            if short[index] and (turn != "spare" or (new.deck and new.part == "cards")):
                deck, identity = "" if turn == "spare" else new.deck, new.identity if turn == "own" else None
                taken = paper.take(one, short[index], deck, identity)
                short[index] -= sum(old.copies for old in taken)
                moved += [Move(old, new.deck) for old in taken if turn == "spare"]
    added = [one._replace(thing=one.thing._replace(copies=n)) for one, n in zip(now, short, strict=True) if n]
    pulled = [old._replace(copies=left) for old, left in zip(before, paper.left, strict=True) if left]
    return Update(before, now, added, moved, pulled)
