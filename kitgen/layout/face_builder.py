"""Draws a game's cards, backs and pieces."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Any

from kitgen.color import GREY, WHITE
from kitgen.diagnostics import Invalid, KitgenError, Place, Problems, quoted
from kitgen.frame import Frame, Item, Placed, Shape
from kitgen.layout.arrange import arrange
from kitgen.layout.art import Pictures
from kitgen.layout.assets import load_typesetter
from kitgen.layout.boxes import Box, BoxBuilder, LayoutError
from kitgen.layout.elements import Element, read_steps
from kitgen.layout.faces import Face, flag
from kitgen.layout.faults import outside, pin
from kitgen.layout.library import Layouts
from kitgen.layout.measure import natural_height
from kitgen.layout.props import Props, TypeStyle
from kitgen.layout.stock import StockCards
from kitgen.model.cards import Card
from kitgen.model.decks import Deck
from kitgen.model.game import Game
from kitgen.model.pieces import PieceSpec
from kitgen.model.sizes import Size, card_size
from kitgen.source.files import IMAGE_NAME, shown
from kitgen.source.values import Map, as_text, field_name
from kitgen.source.yaml_file import read_yaml
from kitgen.template.data import printed
from kitgen.template.expression import Scope, compile_expression, is_template

_FLAGS = {"misfit": "DOES NOT FIT", "outside": "DOES NOT FIT"}
_WORK_FOR_A_PIECE = 20_000


@dataclass
class FaceBuilder:
    game: Game
    problems: Problems
    size: Size
    _faces: dict[Card, Face] = field(default_factory=dict)
    _drawing: list[Card] = field(default_factory=list)
    _records: dict[Any, dict[str, Any]] = field(default_factory=dict)

    def __post_init__(self) -> None:
        game = self.game
        self.pictures = Pictures(game.folder, self.problems)
        self.typesetter = load_typesetter(game, self.pictures, self.problems)
        self.layouts = Layouts([self._read(path) for path in game.layout_files], self.problems)
        self.boxes = BoxBuilder(self.typesetter, self.pictures, lambda name: self.outlined(game.pool.require(name)))
        about = {key: getattr(game, key) for key in ("title", "subtitle", "credit", "color", "icon")}
        self.scope: dict[str, Any] = {
            "game": about,
            "values": game.values,
            "cards": [card.fields for card in game.cards],
        }
        self._by_type = {field_name(name): name for name in self.layouts.own}
        if self.layouts.own:
            self._warn_of_strays()

    def _warn_of_strays(self) -> None:
        game = self.game
        named = {*game.pool.values_of("layout").values(), *game.pool.values_of("back").values(), game.back}
        named |= {*(deck.back for deck in game.decks), *(name for p in game.pieces for name in (p.layout, p.back))}
        wanted = ["card", "back", *map(field_name, list(game.pool.values_of("type"))[:100])]
        for name, near, place in self.layouts.strays(wanted):
            if name not in named and field_name(name) not in wanted and "card" not in self.layouts.own - {name}:
                self.problems.warn(
                    "unused-layout", f"no card is drawn by {quoted(name)}", place, f'did you mean "{near}"?'
                )

    def _read(self, path: Path) -> Map:
        layouts = read_yaml(path, self.problems) or Map(Place(shown(path)))
        if not isinstance(layouts, Map):
            raise KitgenError(
                Invalid("a layout file holds layouts by name", 'start with "card:"').at(Place(shown(path), 1))
            )
        return layouts

    @cached_property
    def _stock(self) -> StockCards:
        return StockCards(self.game, self.typesetter)

    def front(self, card: Card) -> Face:
        if card not in self._faces:
            if card in self._drawing or len(self._drawing) > 3:
                raise Invalid(f"the card {quoted(card.name)} shows itself", "remove its card: element", "cycle")
            self._drawing.append(card)
            try:
                self._faces[card] = self._front(card)
            finally:
                self._drawing.pop()
        return self._faces[card]

    def _front(self, card: Card) -> Face:
        fields, key = card.fields, "layout"
        try:
            name = "" if self.game.is_lone_file else as_text(fields.get("layout"))
            element = self.layouts.get(name or self._by_type.get(field_name(as_text(fields.get("type")))) or "card")
            key = "card_size"
            wanted = fields.get("card_size") or element.fixed.get("card_size")
            size = card_size(wanted, self.size) if wanted else self.size
        except Invalid as invalid:
            self.problems.add(invalid.at(fields.place(key), card.name), same=invalid.message)
            return Face(Frame(*self.size))
        return self.draw(element, size, self._card_scope(card, element), card.name, fields)

    def _card_scope(self, card: Card, element: Element) -> dict[str, Any]:
        scope = {"card": card.fields}
        return scope | {"stock": self._stock.parts(card)} if "stock" in element.variables else scope

    def outlined(self, card: Card) -> Frame:
        """A card as a picture in a diagram or document."""
        return outlined(self.front(card).frame, 2.5)

    def back(self, card: Card | None, deck: Deck | None) -> Face | None:
        """A back lies as the game's cards do, so that it does not give a landscape card away."""
        own = as_text(card.fields.get("back")) if card else ""
        if self.game.is_lone_file and not IMAGE_NAME.fullmatch(own):
            own = ""
        name = own or (deck.back if deck else "") or self.game.back or "back"
        if name == "none":
            return None
        front = self.front(card).frame if card else Frame(*self.size)
        size = Size(front.width, front.height).upright()
        is_image = IMAGE_NAME.fullmatch(name)
        try:
            element = self.layouts.get("image-back" if is_image else name)
        except Invalid as invalid:
            place = (
                card.fields.place("back")
                if card and own
                else self.game.settings.place("decks" if deck and deck.back else "back")
            )
            self.problems.add(invalid.at(place), same=invalid.message)
            return None
        if "card_size" in element.fixed:
            size = Size(front.width, front.height)
        elif self.size.width > self.size.height:
            size = size.turned()
        scope = (self._card_scope(card, element) if card else {}) | {"deck": self.deck_record(deck), "file": name}
        return self.draw(
            element, size, scope, card.name if card else self.game.title, card.fields if card else None, "the back of "
        )

    def deck_record(self, deck: Deck | None) -> dict[str, Any]:
        game = self.game
        if deck not in self._records:
            own = {"name": deck.name, "color": deck.color, "icon": deck.icon} if deck else {}
            self._records[deck] = {"name": "", "color": game.color, "icon": game.icon} | {
                k: v for k, v in own.items() if v
            }
        return self._records[deck]

    def repeats(self, piece: PieceSpec) -> Iterator[tuple[str, Scope]]:
        """The name and variables of each piece that an entry under `pieces:` makes."""
        with self.problems.catching(piece.place):
            steps = tuple(read_steps(piece.entries, self.problems))
            if isinstance(passed := piece.entries.get("with"), Map) and not (piece.back or is_template(piece.name)):
                layout = self.layouts.get(piece.layout)
                whole = replace(layout, steps=steps + layout.steps)
                self.layouts.check_arguments(whole, passed, self.layouts.definition(piece.layout))
            try:
                self.boxes.budget.grant(_WORK_FOR_A_PIECE)
                for scope in self.boxes.scopes(steps, self.scope):
                    name = (
                        compile_expression(piece.name).evaluate(scope, self.boxes.budget)
                        if is_template(piece.name)
                        else piece.name
                    )
                    yield printed(name), scope
            except LayoutError as error:
                raise KitgenError(error.invalid.at(error.place)) from None

    def draw(
        self, layout: Element | str, size: tuple[float, float | None], variables: Scope, name: str,
        fields: Map | None = None, side: str = "",
    ) -> Face:  # fmt: skip
        """Any layout at a size. Without a height it is as high as its content."""
        element = self.layouts.given(layout, variables) if isinstance(layout, str) else layout
        width, height = size
        measures = self._records.get(size) or self._records.setdefault(size, {"width": width, "height": height or ""})
        self.boxes.budget.grant(_WORK_FOR_A_PIECE)
        try:
            boxes = self.boxes.bind(element, {**self.scope, "piece": measures, **variables}, TypeStyle())
        except LayoutError as error:
            raise KitgenError(error.invalid.at(error.place, name)) from None
        root = boxes[0] if len(boxes) == 1 else _stacked(boxes, element.place)
        if height is None and (height := natural_height(root, width, 0)) is None:
            raise Invalid("this layout has no height of its own", "give it one, as in height=60")
        frame, marks = arrange(root, width, height)
        footer, callouts, faults = None, [], []
        for mark in marks:
            if mark.kind == "footer":
                footer = (mark.rect, mark.about)
            elif mark.kind == "callout":
                callouts.append((mark.rect, mark.about))
            elif mark.kind == "fault":
                faults.append(mark.about)
            elif not frame.box.holds(mark.rect):
                faults.append(outside(mark.rect, frame.box, mark.about.place))
        for fault in faults:
            self.problems.add(pin(fault, name, fields, side, self.game.settings), same=fault.same or None)
        if errors := [fault for fault in faults if fault.level == "error"]:
            frame = flag(frame, _FLAGS.get(errors[0].code, "MISPRINT"), self.typesetter)
        return Face(frame, footer, tuple(callouts))


def outlined(frame: Frame, radius: float = 0) -> Frame:
    edge = Shape(frame.box, radius=radius)
    items: list[Item] = [edge._replace(fill=WHITE), Placed(frame, clip=edge), edge._replace(stroke=GREY, weight=0.25)]
    return Frame(frame.width, frame.height, items)


def _stacked(boxes: list[Box], place: Place) -> Box:
    root = Box(place, "stack", Props({}), TypeStyle())
    root.children = boxes
    return root
