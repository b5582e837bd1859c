"""Why a thing is added or pulled, and what differs between its old and its new version."""

import json
from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple, TypedDict

from kitgen.draw.layout.faces import flagged_content
from kitgen.make.kit.plan import Batch, Plan
from kitgen.make.parts.naming import column_label
from kitgen.make.reprint.changes import Update, backs_agree
from kitgen.make.reprint.fields import PrintedFields, is_veiled
from kitgen.make.reprint.record import Thing
from kitgen.make.reprint.things import BOOKS, Wanted
from kitgen.make.reprint.upgrade import as_card
from kitgen.read.source.values import as_text

# The same is wanted in another number; only its back differs; it had a red band; it has another name; it has changed
# in another way; it is on one side alone.
Kind = Literal["count", "back", "band", "renamed", "changed", "alone"]
_Key = tuple[str, str]


class Reason(NamedTuple):
    """`other` is its version on the other side of the update."""

    kind: Kind
    other: Thing | None = None


class Edit(TypedDict):
    name: str
    field: str
    old: str
    new: str


class Chapters(NamedTuple):
    """By their titles."""

    changed: list[str]
    new: list[str]
    gone: list[str]


class Reasons:
    def __init__(self, update: Update, plan: Plan) -> None:
        self.game, self._printed = plan.game, PrintedFields(plan.faces)
        self._renamed = _renames(update)
        self._before: dict[_Key, list[Thing]] = {}
        self._now: dict[_Key, list[Wanted]] = {}
        for old in (*update.pulled, *update.before):
            self._before.setdefault(self._key(old), []).append(old)
        for one in (*update.added, *update.now):
            self._now.setdefault(self._key(one.thing), []).append(one)

    def _key(self, thing: Thing) -> _Key:
        return thing.part, self._renamed.get(thing.identity, thing.identity)

    def to_add(self, one: Wanted, in_any_deck: bool = False) -> Reason:
        earlier = self._before.get(self._key(one.thing), [])
        own = [old for old in earlier if old.deck == one.thing.deck] or earlier * in_any_deck
        return _nearest(Reason(_kind(old, one), old) for old in own)

    def to_pull(self, old: Thing) -> Reason:
        later = (one for one in self._now.get(self._key(old), ()) if one.thing.deck == old.deck)
        return _nearest(Reason(_kind(old, one), one.thing) for one in later)

    def edits(self, one: Wanted) -> list[Edit]:
        """Of a card. What was printed once and is private today is named, and not quoted."""
        (kind, old), new, words = self.to_add(one, in_any_deck=True), one.thing, self.game.words
        if old is None or kind == "count" or not isinstance(one.source, Batch):
            return []
        public = self._printed.of(as_card(old, self.game, one.source.card), one.source.deck)
        told, hinted = list[tuple[str, str, str]](), list[tuple[str, str, str]]()
        for name in old.fields | new.fields if kind in ("renamed", "changed") else ():
            before, after = old.fields.get(name), new.fields.get(name)
            if as_text(before) != as_text(after):
                texts = _shown(before) if _shown(public.get(name)) else "", _shown(after)
                (told if texts[0] != texts[1] else hinted).append((column_label(self.game, name), *texts))
        rest = words({"back": "changed_back", "band": "why_band"}.get(kind, "changed_look"))
        rows = told or [(label, "", "") for label, _, _ in hinted] or [(rest, "", "")]
        once = dict.fromkeys(rows)  # A column stands under its own name and under its role's.
        return [Edit(name=new.printed_name, field=label, old=before, new=after) for label, before, after in once]


def changed_chapters(old: Thing, new: Thing) -> Chapters:
    """Where they only stand in another order, those that have moved. Only a book has an opening worth naming."""
    before, now = old.fields, new.fields
    changed = [title for title in now if title in before and before[title] != now[title]]
    if before == now:
        changed = [title for title, was in zip(now, before, strict=True) if title != was]
    named = [title for title in changed if title or new.part in BOOKS]
    return Chapters(named, [title for title in now if title not in before], [t for t in before if t not in now])


def _shown(value: object) -> str:
    return "" if is_veiled(value) else as_text(value)


def _kind(old: Thing, one: Wanted) -> Kind:
    if old.content in (one.thing.content, one.sound):
        return "count" if backs_agree(old, one.thing) else "back"
    if old.content == flagged_content(one.sound):
        return "band"
    return "renamed" if old.printed_name != one.thing.printed_name else "changed"


def _nearest(reasons: Iterable[Reason]) -> Reason:
    order = ("back", "band", "count", "changed", "renamed")
    return min(reasons, key=lambda reason: order.index(reason.kind), default=Reason("alone"))


def _renames(update: Update) -> dict[str, str]:
    """The new identity of each card that is gone, where just one new card is the same in all but its name."""
    before, now = update.before, [one.thing for one in update.now]
    gone, new = _by_the_rest(update.pulled, now), _by_the_rest((one.thing for one in update.added), before)
    return {min(gone[rest]): min(new[rest]) for rest in gone.keys() & new if len(gone[rest]) == len(new[rest]) == 1}


def _by_the_rest(things: Iterable[Thing], others: Iterable[Thing]) -> dict[str, set[str]]:
    known, found = {other.identity for other in others if other.part == "cards"}, dict[str, set[str]]()
    for card in (thing for thing in things if thing.part == "cards" and thing.identity not in known):
        found.setdefault(json.dumps([card.id, sorted(_rest(card))]), set()).add(card.identity)
    return found


def _rest(card: Thing) -> Iterator[tuple[str, str]]:
    """A column that was the name under another header goes with it."""
    texts = ((name, as_text(value)) for name, value in card.fields.items())
    return ((name, text) for name, text in texts if text != card.printed_name)
