"""Draws a game's cards, backs and pieces."""

from collections.abc import Callable, Collection, Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache
from typing import TypeVar

from kitgen.diagnostics import Invalid, KitgenError, Overwhelmed, Problem, Problems, quoted
from kitgen.draw.designs.built_in import BuiltIn
from kitgen.draw.frame import Frame
from kitgen.draw.layout.assets import load_typesetter
from kitgen.draw.layout.box import Box, ShownCard
from kitgen.draw.layout.box_builder import WORK_FOR_A_PIECE, BoxBuilder, LayoutError
from kitgen.draw.layout.choosing import Design, Designs, OtherCard, Undrawable
from kitgen.draw.layout.continuation import continued
from kitgen.draw.layout.draft import Draft, lay_out
from kitgen.draw.layout.elements import NAMING_FIELDS, Element
from kitgen.draw.layout.faces import Face, flag, outlined
from kitgen.draw.layout.faults import Drawn, Owner, pin
from kitgen.draw.layout.library import Layouts, read_layouts
from kitgen.draw.layout.memo import Memo
from kitgen.draw.layout.misspellings import Misspellings
from kitgen.draw.layout.revision import Revisions, digest
from kitgen.draw.layout.unprinted import Unprinted
from kitgen.draw.pictures.art import Pictures, Unusable
from kitgen.game.model.cards import Card
from kitgen.game.model.decks import Deck
from kitgen.game.model.game import Game
from kitgen.game.model.sizes import Size
from kitgen.read.source.files import IMAGE_NAME
from kitgen.read.source.values import Map, as_text
from kitgen.read.template.expression import Scope
from kitgen.read.template.words import template_words

T = TypeVar("T")
# Faces that lose some text, each by its owner's name and its frame's digest.
Unreadable = Collection[tuple[str, str]]
_BANDS = {"misfit": "does_not_fit", "outside": "does_not_fit"}
_MOST_TRIALS = 5
_MOST_CARDS_IN_A_CARD = 3


class FaceBuilder:
    """`printed_types` are the card types that are on paper already, which keep their colours."""

    def __init__(
        self, game: Game, problems: Problems, size: Size, printed_types: Sequence[str] = (), memo: Memo | None = None,
        unreadable: Unreadable = (), unusable: Unusable | None = None,
    ) -> None:  # fmt: skip
        self.game, self.problems, self.size, self._unreadable = game, problems, size, unreadable
        self.pictures = Pictures(game.folder, problems, game.fonts, game.pictures, {} if unusable is None else unusable)
        self.typesetter = load_typesetter(game, self.pictures, problems)
        self.built_in = BuiltIn(game.in_print, self.typesetter.icons, size, printed_types)
        files = [read_layouts(path, game.edition.lang, problems) for path in game.layout_files]
        self.layouts = Layouts(files, problems, self.built_in.layouts, game.design, bool(game.options.design))
        self.boxes = BoxBuilder(
            self.typesetter, self.pictures, self._show, self._names, memo or Memo(), bool(game.edition.lang)
        )
        self.revisions = Revisions(game.in_print, self.pictures, self.typesetter)
        self._unprinted = Unprinted(game)
        self._fronts: dict[Card, Face] = {}
        self._backs: dict[tuple[Card, Deck | None], Face | None] = {}
        self._ahead: dict[Card, Draft] = {}
        self._continued: dict[Card, list[Card]] = {}
        self._shown: dict[Card, str] = {}
        self._under_way: list[Card] = []
        # Each face that has no error, for the check that its text can be read.
        self.drawn: list[Drawn] = []
        # What was drawn beside the cards and their backs.
        self.others: list[tuple[Design, Owner]] = []
        self.designs = Designs(game, self.layouts, self.built_in, size)
        self.deck_record = self.designs.deck_record
        # One record for each size, since the memo knows records by their identity.
        self._piece_record = cache(lambda width, height: {"width": width, "height": height or ""})
        about = {key: getattr(game, key) for key in ("title", "subtitle", "credit", "color", "icon")}
        self._cards = [card.fields for card in game.in_print.cards]
        self.scope: dict[str, object] = {
            "game": about,
            "values": game.values,
            "words": template_words(game.words),
            "cards": self._cards,
            "crowded": False,
        }
        self._misspellings = Misspellings(game, self.layouts, self.built_in)
        self._misspellings.report_unused(problems)

    def _names(self) -> set[str]:
        game = self.game
        names = [as_text(card.fields.get(name)) for card in game.in_print.cards for name in NAMING_FIELDS]
        names += [game.title, *(deck.name for deck in game.decks), *(piece.name for piece in game.pieces)]
        return {name.casefold() for name in names}

    def front(self, card: Card) -> Face:
        if card not in self._fronts:
            try:
                self._fronts[card] = self._working_on(card, self._front)
            except Undrawable as error:
                self.problems.add(error.problem, same=error.problem.message)
                self._fronts[card] = Face(Frame(*self.size), digest(error.problem.message))
        return self._fronts[card]

    def draw_ahead(self, cards: Iterable[Card]) -> None:
        """Many fronts at once, for speed. What is wrong with each is reported when `front` asks for it."""
        wanted = {}
        for card in cards:
            with suppress(Undrawable):
                if card not in self._fronts and not (design := self.designs.front(card)).layout.shows_card:
                    wanted[card] = (design, self.owner(card))
        work_left = self.boxes.budget.left
        try:
            self._ahead = dict(zip(wanted, self._drafts(list(wanted.values())), strict=True))
        except Overwhelmed:
            raise
        except KitgenError:  # It is met again in its turn, after the faults of the cards before it.
            self.boxes.budget.left = work_left

    def on_paper(self, card: Card) -> list[Card]:
        """The card; or, where its text continues, the cards that stand for it."""
        self.front(card)
        return self._continued.get(card) or [card]

    def _front(self, card: Card) -> Face:
        draft, helps = self._front_draft(card), False
        if draft.layout.holds_design:
            self.built_in.report(card.fields, self.problems)
        is_asked = self.game.overflow == "continue"
        # Trying is slow, and a few cards tell whether the option is worth suggesting.
        if not draft.fits and (is_asked or (not self.game.overflow and len(self._continued) < _MOST_TRIALS)):
            parts = continued(self.game.edition.card(card), lambda part: self._front_draft(part).fits)
            self._continued[card] = parts if is_asked else []
            if parts and is_asked:
                return self.front(parts[0])
            helps = bool(parts)
        return self._finish(draft, card, helps)

    def _front_draft(self, card: Card, size: Size | None = None) -> Draft:
        ahead = None if size else self._ahead.pop(card, None)
        draft = ahead or self._draft(self.designs.front(card, size=size), self.owner(card))
        if not draft.fits and "crowded" in draft.layout.variables:
            again = self._draft(self.designs.front(card, crowded=True, size=size), draft.owner)
            return again._replace(face=again.face._replace(content=draft.face.content))
        return draft

    def printed_front(self, card: Card, deck: Deck | None) -> Face:
        """The front, with a mark that follows its back too, where that shows card data."""
        face = self.front(card)
        content = self.with_back(face.content, card, deck)
        return face if content == face.content else face._replace(content=content)

    def content(self, card: Card, deck: Deck | None) -> str:
        """What `printed_front` would have, were the card sound. This draws nothing and reports nothing."""
        return self.with_back(self._front_content(card), card, deck)

    def _front_content(self, card: Card, size: Size | None = None) -> str:
        with suppress(Undrawable, KitgenError):
            return self._working_on(card, lambda card: self._content(self.designs.front(card, size=size), card))
        return ""

    def with_back(self, front: str, card: Card, deck: Deck | None) -> str:
        with suppress(Undrawable, KitgenError):
            design = self.designs.back(card, deck) if self.designs.back_shows_data(card, deck) else None
            if isinstance(design, OtherCard):
                return digest(front, self._front_content(*design))
            if design:
                # Whichever deck it is in, so that a copy can still move into one.
                design = design._replace(variables={**design.variables, "deck": self.deck_record(None)})
                return digest(front, self._content(design, card))
        return front

    def _content(self, design: Design, card: Card) -> str:
        return self.revisions.of(self._root(design, card.name), design.size, self.game.edition.card(card).fields)

    def _working_on(self, card: Card, work: Callable[[Card], T]) -> T:
        """Meanwhile, no layout may show this card."""
        self._under_way.append(card)
        try:
            return work(card)
        finally:
            self._under_way.pop()

    def _show(self, name: str) -> ShownCard:
        card = self.game.find_card(name)
        if card in self._under_way or len(self._under_way) > _MOST_CARDS_IN_A_CARD:
            raise Invalid(f"the card {quoted(card.name)} shows itself", "remove its card: element", "cycle")
        if card not in self._shown:
            self._shown[card] = self._front_content(card)
        return ShownCard(self._shown[card], lambda: self.outlined(card))

    def owner(self, card: Card, side: str = "") -> Owner:
        return Owner(card.name, self.game.edition.card(card).fields, side, self._cards)

    def outlined(self, card: Card) -> Frame:
        """A card as a picture in a diagram or document."""
        return outlined(self.front(card).frame, 2.5)

    def back(self, card: Card, deck: Deck | None) -> Face | None:
        if (card, deck) not in self._backs:
            self._backs[card, deck] = self._back(card, deck)
        return self._backs[card, deck]

    def _back(self, card: Card, deck: Deck | None) -> Face | None:
        try:
            design = self.designs.back(card, deck)
            if isinstance(design, OtherCard):
                other, size = design
                return self._finish(self._working_on(other, lambda card: self._front_draft(card, size)), other)
        except Undrawable as error:
            self.problems.add(error.problem, same=error.problem.message)
            return None
        return design and self._draw(design, self.owner(card, "the back of "))

    def draw(
        self, layout: Element | str, size: tuple[float, float | None], variables: Scope, name: str, side: str = "",
        row: Map | None = None,
    ) -> Face:  # fmt: skip
        """Any layout at a size. Without a height it is as high as its content. A `row` is blamed for faults."""
        element = self.layouts.given(layout, variables) if isinstance(layout, str) else layout
        self.others.append((Design(element, size, variables), Owner(name, row, side, self._cards, row is not None)))
        return self._draw(*self.others[-1])

    def sketch(self, design: Design, owner: Owner) -> tuple[Box, Draft]:
        """A face with its boxes, for the page on which it is designed. Nothing is reported."""
        root = self._root(design, owner.name)
        draft = lay_out(root, design, owner, self.revisions.of(root, design.size, owner.fields))
        if not draft.fits and "crowded" in design.layout.variables and "crowded" in design.variables:
            root = self._root(design._replace(variables={**design.variables, "crowded": True}), owner.name)
            draft = lay_out(root, design, owner, draft.face.content)
        return root, draft

    def content_of(self, layout: str, size: tuple[float, float | None], variables: Scope) -> str:
        """What `draw` would give as its content. This draws nothing."""
        design = Design(self.layouts.given(layout, variables), size, variables)
        return self.revisions.of(self._root(design, layout), size, None)

    def _root(self, design: Design, name: str) -> Box:
        self.boxes.budget.grant(WORK_FOR_A_PIECE)
        scope = {**self.scope, "piece": self._piece_record(*design.size), **design.variables}
        try:
            return self.boxes.root(design.layout, scope)
        except LayoutError as error:
            raise KitgenError(error.invalid.at(error.place, name)) from None

    def _draw(self, design: Design, owner: Owner) -> Face:
        return self._finish(self._draft(design, owner))

    def _draft(self, design: Design, owner: Owner) -> Draft:
        return self._drafts([(design, owner)])[0]

    def _drafts(self, wanted: Sequence[tuple[Design, Owner]]) -> list[Draft]:
        """Each step is taken for all before the next, which is faster: its code stays in the processor's cache."""
        roots = [self._root(design, owner.name) for design, owner in wanted]
        pairs = list(zip(roots, wanted, strict=True))
        marks = [self.revisions.of(root, design.size, owner.fields) for root, (design, owner) in pairs]
        return [lay_out(root, design, owner, mark) for (root, (design, owner)), mark in zip(pairs, marks, strict=True)]

    def _lost_text(self, card: Card, front: Element) -> list[Problem]:
        if front.prints_all:
            return []
        sides = [front]
        for deck in (None, *(deck for deck in self.game.decks if deck.back)):
            with suppress(Undrawable):
                back = self.designs.back(card, deck) if self.designs.back_shows_data(card, deck) else None
                sides += [back.layout] if isinstance(back, Design) else []
        return [*filter(None, [self._unprinted.text_of(card, front is not self.layouts.get("card"), *sides)])]

    def note_unused(self) -> None:
        """Once the cards are drawn."""
        self.problems.extend(filter(None, [self._unprinted.note(lambda: self._misspellings.documents)]))

    def _finish(self, draft: Draft, card: Card | None = None, could_continue: bool = False) -> Face:
        """`card` is the one whose front it is."""
        face, layout, owner, faults, _ = draft
        for found in faults:
            problem = pin(found, layout, owner, self.game.settings)
            if could_continue and problem.code == "misfit":
                hint = f"{problem.hint}; --overflow continue puts the rest on a further card"
                problem = replace(problem, hint=hint, options=("--overflow", "continue"))
            elif "--allow-path" in problem.hint and IMAGE_NAME.fullmatch(found.text):
                problem = replace(problem, options=("--allow-path", self.game.folder.home_of(found.text)))
            self.problems.add(problem, same=found.fault.same or None)
        errors = [found.fault.code for found in faults if found.fault.level == "error"]
        for problem in (*self._misspellings.on(card, layout), *self._lost_text(card, layout)) if card else ():
            self.problems.add(problem)
            errors += [problem.code] * (problem.level == "error")
        is_unreadable = self._unreadable and (owner.name, face.frame.digest) in self._unreadable
        if errors or is_unreadable or self.pictures.are_misdrawn_in(face.frame):
            return flag(face, self.game.words(_BANDS.get(errors[0] if errors else "", "misprint")), self.typesetter)
        self.drawn.append(Drawn(face.frame, layout, owner))
        return face
