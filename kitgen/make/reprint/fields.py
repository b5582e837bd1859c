"""Which of a card's fields are printed. No other may reach the print record or the list of changes."""

import re
from collections.abc import Collection, Iterator, Mapping
from functools import cache, cached_property
from typing import NamedTuple

from jinja2 import Environment, nodes

from kitgen.diagnostics import Invalid
from kitgen.draw.layout.box_builder import WORK_FOR_A_PIECE
from kitgen.draw.layout.choosing import Design, Undrawable
from kitgen.draw.layout.elements import CARD_VARIABLES, Element, reads_of
from kitgen.draw.layout.face_builder import FaceBuilder
from kitgen.draw.layout.revision import digest
from kitgen.game.model.cards import Card
from kitgen.game.model.columns import Use
from kitgen.game.model.decks import Deck
from kitgen.read.source.files import is_built_in
from kitgen.read.source.translated import original
from kitgen.read.source.values import Map, as_text, field_name
from kitgen.read.template.expression import Expression, is_filled

# A field that steers a layout without being printed is kept as this sign and a short digest, which tells that it has
# changed and not what it says.
VEIL = "\0"
_VEILED_LENGTH = 4
_CHOOSE_THE_LOOK = frozenset(("type", "layout", "back", "card_size"))
# With these, a template goes through a record without naming its keys.
_ALL_KEYS = frozenset(("items", "dictsort"))


class _Reading(NamedTuple):
    """The fields that a layout `prints`, and those that only `steer` it. `words` are all that its templates say."""

    prints: frozenset[str]
    steer: frozenset[str]
    words: frozenset[str]
    is_stock: bool
    takes_whole: bool


class PrintedFields:
    def __init__(self, faces: FaceBuilder) -> None:
        self.faces, self.game = faces, faces.game
        self._reading = cache(self._read)
        self._conditions = cache(self._find_conditions)
        self._front = cache(self._front_layout)

    def of(self, card: Card, deck: Deck | None) -> dict[str, object]:
        """As this edition prints them. The card need not be one of the game's."""
        fields = self.game.edition.card(card).fields
        kept: dict[str, object] = {}
        front = self._front(as_text(card.fields.get("layout")), as_text(original(card.fields.get("type"))))
        back = self._back(card, deck)
        absent = frozenset(one for one, test in self._conditions(front, back) if not self._holds(test, fields))
        prints, steer, words, is_stock, takes_whole = self._reading(absent, front, back)
        on_stock = self._on_stock if is_stock else ()
        for name, value in fields.items():
            if value == "" or name == "copies":
                continue
            if name in on_stock and name not in fields.hidden:
                kept[name] = value
            elif name in prints and not (name in fields.hidden and front and "visible" in front.variables):
                kept[name] = value if isinstance(value, str) else _named_parts(value, words)
            elif name in steer or (takes_whole and name not in self.game.pool.twins):
                kept[name] = VEIL + digest(as_text(value))[:_VEILED_LENGTH]
        return kept

    @cached_property
    def _on_stock(self) -> frozenset[str]:
        uses = self.faces.built_in.columns.uses
        return frozenset(name for name, use in uses.items() if use is not Use.MACHINERY) - self.game.pool.twins

    def _front_layout(self, name: str, card_type: str) -> Element | None:
        try:
            return self.faces.layouts.front(name * self.game.names_layouts, card_type)
        except Invalid:  # Reported where the card is drawn.
            return None

    def _back(self, card: Card, deck: Deck | None) -> Element | None:
        try:
            design = self.faces.designs.back(card, deck) if self.faces.designs.back_shows_data(card, deck) else None
        except Undrawable:
            return None
        return design.layout if isinstance(design, Design) else None

    def _find_conditions(self, *sides: Element | None) -> list[tuple[Element, Expression]]:
        """The designer's elements that show a field under an `if` which the card and the game settle."""
        found = []
        for element in (one for side in sides if side for one in _elements(side, ())):
            own = {read for read in element.item_reads if read[0] == "card"}
            tests = (step.value for step in element.steps if step.kind == "if" and not is_built_in(step.place))
            for test in (test for test in tests if own and isinstance(test, Expression)):
                is_if_filled = test.is_lookup and own == set(test.reads)
                if not is_if_filled and all(name == "card" or name in self.faces.scope for name, _ in test.reads):
                    found.append((element, test))
        return found

    def _holds(self, test: Expression, fields: Map) -> bool:
        self.faces.boxes.budget.grant(WORK_FOR_A_PIECE)
        try:
            return is_filled(self.faces.boxes.evaluate(test, {**self.faces.scope, "card": fields}))
        except Invalid:  # Reported where the card is drawn.
            return False

    def _read(self, absent: Collection[Element], *sides: Element | None) -> _Reading:
        layouts = [layout for layout in sides if layout]
        reads = {
            name and field_name(name) for one in layouts for variable, name in one.reads if variable in CARD_VARIABLES
        }
        values = [value for layout in layouts for one in _elements(layout, absent) for value in _values(one)]
        words = frozenset(field_name(word) for value in values for word in _words(value))
        shown = {field_name(name) for value in values for name in _attributes(value)}
        prints = words if None in reads else reads & shown
        if any("back_text" in layout.variables for layout in layouts):
            prints = {*prints, "back"}
        is_stock = any(layout.prints_all for layout in layouts)
        steer = _CHOOSE_THE_LOOK.union(filter(None, reads))
        return _Reading(frozenset(filter(None, ("name", *prints))), steer, words, is_stock, None in reads)


def is_veiled(value: object) -> bool:
    return isinstance(value, str) and value.startswith(VEIL)


def _elements(element: Element, absent: Collection[Element]) -> Iterator[Element]:
    if element not in absent:
        yield element
        for child in element.children:
            yield from _elements(child, absent)


def _values(element: Element) -> Iterator[object]:
    """All of an element that can bring a value onto the card, which an `if` cannot."""
    yield element.content
    yield from (value for value, _ in element.filled.values())
    yield from (step.value for step in element.steps if step.kind != "if")


def _attributes(value: object) -> Iterator[str]:
    """The fields that its templates name, but for those that they only ask about, as in `"!" if card.notes`."""
    for one in value if isinstance(value, tuple) else [value]:
        if isinstance(one, Expression) and "if" in one.source:
            yield from _outside_tests(Environment().parse(one.source))
        else:
            yield from (name for _, name in reads_of(one) if name)


def _outside_tests(node: nodes.Node) -> Iterator[str]:
    if isinstance(node, nodes.Getattr):
        yield node.attr
    for child in node.iter_child_nodes(exclude=("test",)):
        yield from _outside_tests(child)


def _words(value: object) -> list[str]:
    if isinstance(value, Expression):
        return re.findall(r"\w+", " ".join(re.findall(r"(?s)\{[{%].*?[%}]\}", value.source)))
    if isinstance(value, list | tuple):  # Such as the names of fields that a `for` goes through.
        return [word for item in value for word in ([item] if isinstance(item, str) else _words(item))]
    return []


def _named_parts(value: object, words: frozenset[str]) -> object:
    """Of a record inside a field, the keys that the layout names."""
    if isinstance(value, Mapping):
        takes_all = not words.isdisjoint(_ALL_KEYS)
        return {key: _named_parts(item, words) for key, item in value.items() if takes_all or field_name(key) in words}
    return [_named_parts(item, words) for item in value] if isinstance(value, list) else value
