"""Chooses what draws a card's front and back: the layout, the size and the variables."""

from collections import Counter
from contextlib import suppress
from functools import cache, cached_property
from typing import NamedTuple

from kitgen.diagnostics import Invalid, Problem, quoted
from kitgen.draw.designs.built_in import BuiltIn
from kitgen.draw.designs.looks import meaning
from kitgen.draw.designs.paints import painted
from kitgen.draw.layout.elements import CARD_VARIABLES, Element
from kitgen.draw.layout.library import Layouts
from kitgen.game.model.cards import Card
from kitgen.game.model.columns import back_field, is_flash_cards
from kitgen.game.model.decks import Deck
from kitgen.game.model.game import Game
from kitgen.game.model.sizes import Size, card_size
from kitgen.read.source.files import IMAGE_NAME
from kitgen.read.source.translated import original
from kitgen.read.source.values import Map, as_text, fold
from kitgen.read.template.expression import Scope

_CARD_DATA = (*CARD_VARIABLES, "cards", "stock", "back_text")


class Design(NamedTuple):
    """A layout, with the size and the variables to draw it with."""

    layout: Element
    size: tuple[float, float | None]
    variables: Scope


class OtherCard(NamedTuple):
    """A back that is the front of `card`, drawn at `size`."""

    card: Card
    size: Size


class Undrawable(Exception):
    """A card names a layout or a size that does not exist."""

    def __init__(self, problem: Problem) -> None:
        self.problem = problem


class Designs:
    """`size` is that of the game's cards."""

    def __init__(self, game: Game, layouts: Layouts, built_in: BuiltIn, size: Size) -> None:
        self.game, self.layouts, self.built_in, self.size = game, layouts, built_in, size
        # One record for each deck, since the memo knows records by their identity.
        self.deck_record = cache(self._deck_record)
        self._shows_data = cache(self._layout_shows_data)
        self._word_back = "word-back" if "word-back" in layouts.own else "stock-back"
        # With layouts of its own, a game that names a back which is not among them has made a typo.
        takes_words = is_flash_cards(game.in_print) or not game.layout_files or "word-back" in layouts.own
        self._words_field = back_field(game.in_print) if takes_words else ""
        self.has_own_backs = any(card.fields.get("back") or self._back_words(card) for card in game.in_print.cards)

    def front(self, card: Card, crowded: bool = False, size: Size | None = None) -> Design:
        """At its own size, unless one is given."""
        element, own_size = self._front_layout(card)
        size = size or own_size
        return Design(element, size, self._card_scope(card, element) | {"crowded": crowded})

    def _front_layout(self, card: Card) -> tuple[Element, Size]:
        fields, key = self.game.edition.card(card).fields, "layout"
        try:
            name, kind = str(as_text(fields.get("layout"))), as_text(original(fields.get("type")))
            element = self._blank() if card.is_blank else self.layouts.front(name * self.game.names_layouts, kind)
            key = "card_size"
            wanted = fields.get("card_size") or element.fixed.get("card_size")
            return element, card_size(wanted, self.size) if wanted else self.size
        except Invalid as invalid:
            raise Undrawable(invalid.at(fields.place(key), card.name)) from None

    def _blank(self) -> Element:
        """A design that is written out does without any field, where other layouts may need one."""
        own = self.layouts.get("card")
        return own if "crowded" in own.variables else self.layouts.of_design("card")

    def _size_of(self, card: Card) -> Size:
        with suppress(Undrawable):
            return self._front_layout(card)[1]
        return self.size

    def _card_scope(self, card: Card, element: Element) -> dict[str, object]:
        card = self.game.edition.card(card)
        scope: dict[str, object] = {"card": self._painted(card.fields) if self.game.colors else card.fields}
        scope["visible"] = card.fields.visible
        if "stock" in element.variables:
            scope["stock"] = self.built_in.stock.parts(card)
        return scope

    def _painted(self, fields: Map) -> Map:
        """To a layout, `card.color` is the colour that the game gives to that value."""
        copy, word = fields.without(), as_text(original(fields.get("color")))
        copy.update({"color": painted(self.game, word)} if word else {})
        return copy

    def back(self, card: Card, deck: Deck | None) -> Design | OtherCard | None:
        """A back lies as the game's cards do, so that it does not give a landscape card away."""
        name, is_own = self._back_name(card, deck)
        if name == "none":
            return None
        size = self._size_of(card)
        if other := self.own_back_card(card) if is_own else self._card_called(name):
            return OtherCard(other, _lying_as(self._size_of(other), size))
        try:
            element = self.layouts.get("image-back" if IMAGE_NAME.fullmatch(name) else name)
        except Invalid as invalid:
            if near := self.game.pool.nearest(name, 0.8):
                message = f"there is no layout or card {quoted(name)}"
                invalid = Invalid(message, f'did you mean "{near.name}"?', invalid.code)
            owner, key = (
                (self.game.edition.card(card).fields, "back")
                if is_own
                else (self.game.settings, "decks" if deck and deck.back else "back")
            )
            raise Undrawable(invalid.at(owner.place(key))) from None
        if "card_size" not in element.fixed:
            size = _lying_as(self.size, size)
        given = {"deck": self.deck_record(deck), "file": name, "back_text": self.back_text(card)}
        return Design(element, size, {**self._card_scope(card, element), **given})

    def back_shows_data(self, card: Card, deck: Deck | None) -> bool:
        """Whether the back belongs to this card, so that the card's mark must follow it."""
        name, is_own = self._back_name(card, deck)
        if is_own and (name not in self.layouts or self.own_back_card(card)):
            return True
        return self._shows_data(name)

    def _layout_shows_data(self, name: str) -> bool:
        if name not in self.layouts:
            return False
        layout = self.layouts.get(name)
        return layout.shows_card or layout.holds_design or not layout.variables.isdisjoint(_CARD_DATA)

    def has_back(self, card: Card, deck: Deck | None) -> bool:
        return self._back_name(card, deck)[0] != "none"

    def is_two_faced(self, card: Card, deck: Deck | None) -> bool:
        """Whether its back tells something of it, as against a design or picture that other cards have too."""
        if not self.back_shows_data(card, deck):
            return False
        name = self._back_name(card, deck)[0]
        return self._cards_with_back[name] < 2 if IMAGE_NAME.fullmatch(name) else name != "none"

    @cached_property
    def _cards_with_back(self) -> Counter[str]:
        return Counter(map(self._own_back, self.game.cards))

    def _back_words(self, card: Card) -> str:
        return as_text(card.fields.visible.get(self._words_field)) if self._words_field else ""

    def back_text(self, card: Card) -> str:
        """The words that its Back column holds, as against the name of a layout, an image or a card."""
        words = self._back_words(self.game.edition.card(card))
        return "" if not words or self._is_design(original(words)) or self.own_back_card(card) else words

    def own_back_card(self, card: Card) -> Card | None:
        """The card that its own `back` names."""
        shown = self.game.edition.card(card)
        name = self._own_back(card)
        other = self._card_called(name) if name else None
        if other and self._back_words(shown):
            # Where a back may be words, an answer such as 3 is not the card with that id, nor "polish" the card Polish.
            return other if other.name == name != card.name else None
        return other

    def _own_back(self, card: Card) -> str:
        """What its `back` names. An edition may name another layout, image or card, or translate a card's name."""
        given = as_text(self.game.edition.card(card).fields.get("back"))
        before, now = str(original(given)), str(given)
        if now == before or self._is_design(before):
            return now
        if not self._card_called(before):
            return before
        if self._is_design(now) or self._card_called(now):
            return now
        other = self.game.pool.find(self.game.edition.original_name(now) or before)
        return other.name if other and other is not self._card_called(before) else before

    def _card_called(self, name: str) -> Card | None:
        return None if self._is_design(name) or name == "back" else self.game.pool.find(name)

    def _is_design(self, name: str) -> bool:
        is_layout = self.game.names_layouts and name in self.layouts
        return is_layout or name == "none" or bool(IMAGE_NAME.fullmatch(name))

    def _back_name(self, card: Card, deck: Deck | None) -> tuple[str, bool]:
        """Its layout, image or card, and whether that is the card's own choice."""
        if self.has_own_backs and self.back_text(card):
            return self._word_back, True
        own = self._own_back(card) if self.has_own_backs else ""
        return own or (deck.back if deck else "") or self.game.back or self._usual_back(deck), bool(own)

    def _usual_back(self, deck: Deck | None) -> str:
        return "pile-back" if deck and deck.pile and "back" not in self.layouts.own else "back"

    def _deck_record(self, deck: Deck | None) -> dict[str, str]:
        own = {"name": deck.name, "color": deck.color, "icon": deck.icon} if deck else {}
        if deck and deck.pile and not deck.icon:
            own["icon"] = meaning(fold(deck.name), "type_icons")
        return {"name": "", "color": self.game.color, "icon": self.game.icon} | {k: v for k, v in own.items() if v}


def _lying_as(other: Size, size: Size) -> Size:
    return size.upright().turned() if other.width > other.height else size.upright()
