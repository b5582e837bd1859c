"""The print record: what lies on the table, and the one rule by which a print joins it.

A print adds the things that it held, and says how many of the copies that were printed before it stay. Both carry the
time when its PDF was made, so the record comes out the same in whatever order, and however often, prints are recorded.
"""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from kitgen.read.source.values import as_text

# A part, a deck, and the identity of one card, piece or document in them.
Slot = tuple[str, str, str]


class Thing(NamedTuple):
    """The copies of one card, piece, box or document, as one print held them.

    `content` tells whether it has changed. `revision` starts with the mark that is on a card, and is another
    only on those that 1.0 printed. `fields` are a card's printed fields, or a digest of each chapter of a document.
    One that `is_raw` is as 1.0 or 1.1 recorded it: with every field, and from 1.0 without `content`.
    One that `is_guest` was printed for a deck list that was not one of the game's.
    """

    part: str
    deck: str
    name: str
    id: str
    content: str
    copies: int
    fields: dict[str, object]
    back: str = ""
    revision: str = ""
    made: int = 0
    is_raw: bool = False
    is_guest: bool = False

    @property
    def printed_name(self) -> str:
        """`name` is the original's, and `fields` are the edition's."""
        return (self.part == "cards" and as_text(self.fields.get("name"))) or self.name

    @property
    def identity(self) -> str:
        return self.id or self.name

    @property
    def slot(self) -> Slot:
        return self.part, self.deck, self.id or self.name

    @property
    def sides(self) -> str:
        """Equal for copies that can stand in for each other."""
        return f"{self.content} {self.back}"


class Swap(NamedTuple):
    """Of what was printed before `made`, only so many copies stay as `keeps` has for their `sides`.

    Without a `deck` or an `identity` it is about all of them, and keeps none.
    """

    part: str
    deck: str | None
    identity: str | None
    keeps: dict[str, int]
    made: int = 0


class How(NamedTuple):
    """The printer's choices, as they are typed. Of two the greater holds: that of the later print with cards in it."""

    has_cards: bool
    made: int
    paper: str
    backs: str
    flip: str


class Record(NamedTuple):
    """`made` is the time of its latest print, in microseconds. `types` is the order in which card types chose colours.

    One print is a record too. Until it is `dated`, its `made` is that of the record which it has seen. It has the
    `source` that it was built from, and in `upgraded` that record's raw things in today's terms.
    """

    things: tuple[Thing, ...] = ()
    swaps: tuple[Swap, ...] = ()
    made: int = 0
    types: tuple[str, ...] | None = None
    how: How | None = None
    source: str = ""
    upgraded: tuple[Thing, ...] = ()

    @property
    def parts(self) -> set[str]:
        """Those that a print has spoken for, if only to say that the game had none."""
        return {swap.part for swap in self.swaps}

    @property
    def has_card_backs(self) -> bool:
        return any(thing.back for thing in self.things if thing.part == "cards")

    def copies(self, part: str) -> int:
        return sum(thing.copies for thing in self.things if thing.part == part)

    def dated(self, time: int) -> "Record":
        """A print is later than the record that it has seen, whatever the clocks of two computers say."""
        return self.at(max(time, self.made + 1))

    def at(self, made: int) -> "Record":
        return self._replace(
            things=tuple(thing._replace(made=made) for thing in self.things),
            swaps=tuple(swap._replace(made=made) for swap in self.swaps),
            made=made,
            how=self.how and self.how._replace(made=made),
        )

    def with_upgraded(self, upgraded: Sequence[Thing]) -> "Record":
        known = {(thing.slot, thing.revision): thing for thing in upgraded}

        def today(old: Thing) -> Thing:
            new = known.get((old.slot, old.revision)) if old.is_raw else None
            return new._replace(copies=old.copies, made=old.made) if new else old

        return self._replace(things=tuple(map(today, self.things))) if known else self

    def with_print(self, new: "Record") -> "Record":
        again = {(thing.slot, thing.made) for thing in new.things}
        old = [thing for thing in self.with_upgraded(new.upgraded).things if (thing.slot, thing.made) not in again]
        swaps = {(*swap[:3], swap.made): swap for swap in (*self.swaps, *new.swaps)}
        earlier, later = sorted((self, new), key=lambda record: record.made)
        return Record(
            *_settled([*old, *new.things], sorted(swaps.values(), key=lambda swap: swap.made)),
            made=later.made,
            types=earlier.types if later.types is None else later.types,
            how=max(filter(None, (self.how, new.how)), default=None),
        )


def swaps_for(slots: Iterable[Slot], on_paper: Iterable[Thing], taken: Iterable[Thing]) -> list[Swap]:
    """In these slots, all that is on paper stays but the copies that are `taken`."""
    keeps = {slot: Counter[str]() for slot in slots}
    for things, sign in ((on_paper, 1), (taken, -1)):
        for thing in things:
            if thing.slot in keeps:
                keeps[thing.slot][thing.sides] += sign * thing.copies
    return [Swap(*slot, dict(sorted((+kept).items()))) for slot, kept in keeps.items()]


def newest_first(things: Iterable[Thing]) -> list[Thing]:
    """The order in which copies stay. With the oldest first, it would matter which print is recorded first."""
    return sorted(things, key=lambda thing: (-thing.made, thing.revision))


def _settled(things: Sequence[Thing], swaps: Sequence[Swap]) -> tuple[tuple[Thing, ...], tuple[Swap, ...]]:
    """The things that stay, and the swaps that a print which is recorded late could still need."""
    emptied = {swap[:3]: swap.made for swap in swaps if not swap.keeps}

    def stands(part: str, deck: str | None, identity: str | None, made: int) -> bool:
        around = ((part, None, None), (part, deck, None), (part, deck, identity))
        return all(emptied.get(place, made) <= made for place in around)

    slots: dict[tuple[str | None, ...], list[Thing]] = {}
    for thing in newest_first(thing for thing in things if stands(*thing.slot, thing.made)):
        slots.setdefault(thing.slot, []).append(thing)
    needed = tuple(swap for swap in swaps if stands(swap.part, swap.deck, swap.identity, swap.made))
    for swap in needed:
        if swap.keeps and swap[:3] in slots:
            slots[swap[:3]] = _limited(slots[swap[:3]], swap.keeps, swap.made)
    return tuple(thing for slot in slots.values() for thing in slot), needed


def _limited(things: Sequence[Thing], keeps: Mapping[str, int], made: int) -> list[Thing]:
    room, staying = Counter(keeps), []
    for thing in things:
        if thing.made < made:
            thing = thing._replace(copies=min(thing.copies, room[thing.sides]))
            room[thing.sides] -= thing.copies
        if thing.copies:
            staying.append(thing)
    return staying
