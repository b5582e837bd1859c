"""What a game has to design: each layout, with the cards or pieces that it draws."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache, cached_property
from typing import NamedTuple

from kitgen.diagnostics import Invalid, listing
from kitgen.draw.layout.choosing import Design, Undrawable
from kitgen.draw.layout.elements import Element
from kitgen.draw.layout.face_builder import FaceBuilder
from kitgen.draw.layout.faults import Owner
from kitgen.game.model.cards import Card, Pool
from kitgen.game.model.decks import Deck
from kitgen.game.model.pieces import PieceSpec
from kitgen.make.kit.plan import Plan
from kitgen.preview.design.columns import Column, columns_of, hardest
from kitgen.read.source.values import as_text, field_name

GROUPS = ("Cards", "Backs", "Tokens", "Sheets", "Covers and diagrams", "Parts")
_REPLACEABLE = ("cover", "box-front", "box-back", "box-side", "box-end")


class Sample(NamedTuple):
    """One thing that a layout draws. `design` gives it for the layouts as they are now. `cut` is its outline.

    A piece from a table has that as its `pool`.
    """

    name: str
    design: Callable[[FaceBuilder], tuple[Design, Owner]]
    cut: str = "square"
    card: Card | None = None
    deck: Deck | None = None
    pool: Pool | None = None


@dataclass
class Subject:
    """Cards on a built-in design have no `layout` of the game's own, and that is blank."""

    layout: str
    group: str
    title: str = ""
    samples: list[Sample] = field(default_factory=list)

    @cached_property
    def types(self) -> list[str]:
        """Those of its cards that a layout of the type's name would draw."""
        fields = (one.card.fields for one in self.samples if one.card and self.group == "Cards")
        return list(dict.fromkeys(as_text(one["type"]) for one in fields if one.get("type") and not one.get("layout")))


class Shelf:
    """It holds for one reading of the game, while its layouts are changed."""

    def __init__(self, plan: Plan, specs: Sequence[PieceSpec]) -> None:
        self.plan, self.game, self.subjects = plan, plan.game, dict[str, Subject]()
        self._specs, self._columns, self.hardest = specs, cache(columns_of), cache(self._hardest)
        layouts = plan.faces.layouts
        self._names = {}
        for name in sorted(layouts.own):
            with suppress(Invalid):
                self._names[layouts.get(name).place] = name
        for layout, group, title, sample in (*self._cards(), *self._pieces()):
            self.subjects.setdefault(layout, Subject(layout, group, title)).samples.append(sample)
        for name in sorted(layouts.own - self.subjects.keys()):
            self.subjects[name] = Subject(name, "Parts", samples=[self._alone(name)])
        fronts = [subject for subject in self.subjects.values() if subject.group == "Cards"]
        for subject in self.subjects.values():
            subject.title = subject.title or subject.layout.replace("-", " ").replace("_", " ").capitalize()
        for subject in fronts:
            if subject.layout in ("", "card"):
                subject.title = "All cards" if len(fronts) == 1 else listing(subject.types, most=3) or "Other cards"

    def pool(self, layout: str) -> Pool:
        """The cards, or the rows of pieces, whose columns it may show."""
        return self.subjects[layout].samples[0].pool or self.game.pool

    def columns(self, layout: str) -> list[Column]:
        return self._columns(self.pool(layout))

    def _hardest(self, layout: str) -> dict[int, list[str]]:
        subject = self.subjects[layout]
        if subject.group == "Cards":
            return hardest([one.card for one in subject.samples if one.card], self.columns(layout))
        return {index: [] for index in range(min(len(subject.samples), 5))}

    def _name(self, element: Element) -> str:
        return self._names.get(element.place) or element.built_in

    def _cards(self) -> Iterator[tuple[str, str, str, Sample]]:
        designs, decks = self.plan.faces.designs, {card: deck for card, deck, _ in reversed(self.plan.counts)}
        fronts: dict[tuple[str, str], str] = {}
        for card in (card for card in self.game.cards if not card.is_blank):
            kind = (as_text(card.fields.get("layout")), field_name(as_text(card.fields.get("type"))))
            with suppress(Undrawable):
                if kind not in fronts:
                    fronts[kind] = self._names.get(designs.front(card).layout.place, "")
                # Rows that are only data, with no layout and no copies, wait for no design.
                if fronts[kind] or card in decks or not decks:
                    yield fronts[kind], "Cards", "", Sample(card.name, _front(card), "square", card, decks.get(card))
        backs = set()
        for card, deck, _ in self.plan.counts:
            kind = (as_text(card.fields.get("back")), deck.name if deck else "")
            with suppress(Undrawable):
                if kind not in backs and isinstance(design := designs.back(card, deck), Design):
                    if (name := self._name(design.layout)) != "image-back" and self.plan.faces.layouts.definition(name):
                        is_own = designs.back_shows_data(card, deck)
                        told = card.name if is_own else deck.name if deck else "Back"
                        yield name, "Backs", "", Sample(told, _back(card, deck), "square", card, deck)
                        if is_own:
                            continue
                    backs.add(kind)

    def _pieces(self) -> Iterator[tuple[str, str, str, Sample]]:
        specs, layouts = {spec.name: spec for spec in self._specs}, self.plan.faces.layouts
        rows = {entry.key: entry.rows for entry in self.game.pieces}
        seen = set()
        for design, owner in self.plan.faces.others:
            name = self._name(design.layout)
            spec = specs.get(owner.name) if owner.side in ("", "the back of ") and name not in _REPLACEABLE else None
            is_open = name in layouts.own or name in _REPLACEABLE or (spec and name != "image-back")
            if not (is_open and layouts.definition(name)) or (name, owner.name) in seen:
                continue
            seen.add((name, owner.name))
            if not spec:
                yield name, GROUPS[4], "", Sample(owner.name, _again(name, design, owner), "")
                continue
            cut = (
                "round"
                if spec.kind == "dial"
                else ""
                if isinstance(spec.size, str) and spec.shape == "square"
                else spec.shape
            )
            sample = Sample(owner.name, _again(name, design, owner), cut, pool=rows[spec.key])
            yield name, "Tokens" if spec.part == "tokens" else "Sheets", "", sample

    def _alone(self, name: str) -> Sample:
        """A layout that nothing draws is tried on the first card."""
        given = {"deck": self.plan.faces.deck_record(None), "card": next((card.fields for card in self.game.cards), {})}
        return Sample(name, lambda faces: (Design(faces.layouts.get(name), faces.size, given), Owner(name)), "")


def _front(card: Card) -> Callable[[FaceBuilder], tuple[Design, Owner]]:
    def design(faces: FaceBuilder) -> tuple[Design, Owner]:
        first = faces.on_paper(card)[0] if faces.game.overflow == "continue" else card
        return faces.designs.front(first), faces.owner(first)

    return design


def _back(card: Card, deck: Deck | None) -> Callable[[FaceBuilder], tuple[Design, Owner]]:
    def design(faces: FaceBuilder) -> tuple[Design, Owner]:
        back = faces.designs.back(card, deck)
        if not isinstance(back, Design):
            raise Invalid("this back has no layout any more", "choose another", "edit")
        return back, faces.owner(card, "the back of ")

    return design


def _again(name: str, design: Design, owner: Owner) -> Callable[[FaceBuilder], tuple[Design, Owner]]:
    return lambda faces: (design._replace(layout=faces.layouts.given(name, design.variables)), owner)
