"""What a print speaks for. It leaves the rest of the print record as it is."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from functools import cached_property

from kitgen.diagnostics import has_errors, misuse, quoted, suggest
from kitgen.make.kit.options import PARTS, TRACKED_PARTS
from kitgen.make.kit.plan import Plan
from kitgen.make.parts.parts import IN_KIT, Parts
from kitgen.make.parts.piece_faces import Piece
from kitgen.make.reprint.record import Swap, Thing
from kitgen.make.reprint.things import Wanted, wanted_things
from kitgen.make.reprint.upgrade import as_card
from kitgen.read.source.values import field_name

_BY_DECK = ("cards", "decklists", "box")


def named_pieces(parts: Parts) -> dict[str, list[Piece]]:
    """The pieces that `--only` names by key or name, under their parts. A part that it names whole is left out."""
    plan, found = parts.plan, list[Piece]()
    for name in (name for name in plan.options.only if name not in PARTS):
        known = [(piece, (piece.spec.key, piece.copy.name)) for piece in parts.pieces]
        named = [piece for piece, names in known if field_name(name) in map(field_name, names)]
        if not named and not has_errors(plan.problems):
            hint = suggest(
                name,
                dict.fromkeys((*PARTS, *(entry.key for entry in plan.game.pieces), *(names[1] for _, names in known))),
            )
            raise misuse(f"--only: there is no part or piece {quoted(name)}", hint)
        found += named
    left = {piece.spec.part for piece in found}.difference(plan.options.only)
    return {part: [one for one in parts.pieces if one.spec.part == part and one in found] for part in sorted(left)}


def parts_in(names: Collection[str]) -> list[str]:
    """The tracked parts that these PDFs hold."""
    return [part for part in TRACKED_PARTS if part in names or ("kit" in names and part in IN_KIT)]


@dataclass(frozen=True)
class Coverage:
    """The parts with these `names`, as far as the options do not leave out some of their decks, cards or pieces."""

    parts: Parts
    names: Collection[str]
    all_backs: bool = False

    @cached_property
    def wanted(self) -> list[Wanted]:
        found, pieces = wanted_things(self.parts, self.names, self.all_backs), self._pieces
        return [one for one in found if one.thing.part not in pieces or one.source in pieces[one.thing.part]]

    def covers(self, old: Thing) -> bool:
        if old.part not in self.names or (old.part in _BY_DECK and self._decks and old.deck not in self._decks):
            return False
        if old.is_guest and all(deck.name != old.deck for deck in self.parts.plan.decks):
            return False
        if old.part in self._pieces:
            return old.slot in self._slots
        return old.part != "cards" or self._is_picked(old)

    def is_whole(self, part: str) -> bool:
        """Whether it has all that the part has, at least for some decks."""
        return part not in self._pieces and not (part == "cards" and self.parts.plan.selection)

    def whole_swaps(self) -> list[Swap]:
        """A full print replaces even what the record does not know of yet."""
        return [
            Swap(part, deck, None, {})
            for part in filter(self.is_whole, self.names)
            for deck in (self._decks if part in _BY_DECK and self._decks else [None])
        ]

    @cached_property
    def _decks(self) -> set[str]:
        plan = self.parts.plan
        return {deck.name for deck in plan.decks} if plan.options.decks else set()

    @cached_property
    def _pieces(self) -> dict[str, list[Piece]]:
        return {} if "kit" in self.parts.plan.options.only else named_pieces(self.parts)

    @cached_property
    def _slots(self) -> set[tuple[str, str, str]]:
        return {one.thing.slot for one in self.wanted}

    @cached_property
    def _is_picked(self) -> Callable[[Thing], bool]:
        return _picked_on_paper(self.parts.plan)


def _picked_on_paper(plan: Plan) -> Callable[[Thing], bool]:
    """`--where` picks a card by what it is now. One that is gone, or has a namesake left out, by what was printed."""
    selection = plan.selection
    if selection is None:
        return lambda old: True
    verdicts: dict[str, set[bool]] = {}
    for card in plan.game.cards:
        verdicts.setdefault(card.id or card.name, set()).add(selection.matches(card))
    faces = {(batch.card.id or batch.card.name, batch.face.content) for batch in plan.batches}

    def is_picked(old: Thing) -> bool:
        now = verdicts.get(old.identity, set())
        if len(now) == 1:
            return True in now
        if not (now or plan.options.changed):  # Only an update tells the user to pull a card that is gone.
            return False
        return (old.identity, old.content) in faces or selection.matches(as_card(old, plan.game))

    return is_picked
