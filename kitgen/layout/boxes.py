"""Fills an Element's templates for one card, giving Boxes.

A box is remembered by the values that its element reads. So the cost badge of a thousand cards is
worked out once for each cost, and only what differs is done again.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Any

from kitgen import limits
from kitgen.diagnostics import Invalid, Place, quoted
from kitgen.frame import Frame
from kitgen.layout.art import Pictures
from kitgen.layout.elements import Element, Range, Step
from kitgen.layout.faults import Fault
from kitgen.layout.props import PROP_KEYS, TYPE_KEYS, Props, TypeStyle
from kitgen.source import keys
from kitgen.source.files import IMAGE_NAME
from kitgen.source.values import as_list, field_name
from kitgen.template.budget import WorkBudget
from kitgen.template.data import Blank, printed, typed
from kitgen.template.expression import Expression, Read, Scope, is_filled
from kitgen.text.typesetter import Icon, Typesetter

_END = keys.numeric(-1e6, 1e6, whole=True)
_REMEMBERED = 2000


class Box:
    """`content` is a Paragraph, Icon, Picture or Frame, by `kind`. `memo` keeps its measures and drawings.

    `weight` counts it and all the boxes inside it.
    """

    __slots__ = ("children", "content", "faults", "kind", "memo", "place", "props", "style", "text", "weight")

    def __init__(self, place: Place, kind: str, props: Props, style: TypeStyle) -> None:
        self.place, self.kind, self.props, self.style = place, kind, props, style
        self.children: list[Box] = []
        self.content: Any = None
        self.text, self.weight = "", 1
        self.faults: tuple[Fault, ...] = ()
        self.memo: dict[tuple[float, ...], Any] = {}


class _Memory:
    """What one element has come to before. An entry keeps the values behind its key, so their ids stay theirs."""

    __slots__ = ("boxes", "credit", "items", "looks")

    def __init__(self) -> None:
        self.boxes: dict[tuple[Any, ...], tuple[list[Box], list[Any]]] = {}
        self.looks: dict[tuple[Any, ...], tuple[Props, TypeStyle, list[Any]]] = {}
        self.items: dict[tuple[Any, ...], tuple[Box, list[Any]]] = {}
        self.credit = 300


@dataclass
class BoxBuilder:
    typesetter: Typesetter
    pictures: Pictures
    draw_card: Callable[[str], Frame]
    budget: WorkBudget = field(default_factory=WorkBudget)
    _results: dict[tuple[Any, ...], tuple[Any, list[Any]]] = field(default_factory=dict)
    _memory: dict[Element, _Memory] = field(default_factory=lambda: defaultdict(_Memory))

    def bind(self, element: Element, scope: Scope, style: TypeStyle) -> list[Box]:
        """One box; or none or several, where the element has `if` or `for`."""
        memory = self._memory[element]
        # What differs on nearly every card would only cost to remember.
        if memory.credit <= 0 or element.shows_name:
            return self._expand(element, scope, style, memory)
        key, values = _key(element.reads, scope, style)
        if known := memory.boxes.get(key):
            memory.credit += 4
            return known[0]
        memory.credit -= 1
        boxes = self._expand(element, scope, style, memory)
        if len(memory.boxes) > _REMEMBERED:
            memory.boxes.clear()
        memory.boxes[key] = (boxes, values)
        return boxes

    def _expand(self, element: Element, scope: Scope, style: TypeStyle, memory: _Memory) -> list[Box]:
        try:
            if not element.steps:
                return [self._box(element, scope, style, memory)]
            boxes, weight = [], 0
            for inner in self.scopes(element.steps, scope):
                boxes.append((self._item if element.repeats else self._box)(element, inner, style, memory))
                weight += boxes[-1].weight
                if weight > limits.LAYOUT_ELEMENTS:
                    raise LayoutError(limits.exceeded("elements in a layout", limits.LAYOUT_ELEMENTS), element.place)
            return boxes
        except LayoutError as error:
            if error.invalid.code == "limit":
                raise
            box = Box(element.place, "", Props(element.fixed), style)
            box.faults = (error.fault(),)
            return [box]

    def _item(self, element: Element, scope: Scope, style: TypeStyle, memory: _Memory) -> Box:
        """One repeat of a `for`. Lists that differ still share many items."""
        key, values = _key(element.item_reads, scope, style)
        if key not in memory.items:
            if len(memory.items) > _REMEMBERED:
                memory.items.clear()
            memory.items[key] = (self._box(element, scope, style, memory), values)
        return memory.items[key][0]

    def scopes(self, steps: tuple[Step, ...], scope: Scope) -> Iterator[Scope]:
        """The scope of each repeat that the steps call for."""
        for index, step in enumerate(steps):
            try:
                value = self.evaluate(step.value, scope)
                if step.kind == "for":
                    items = self._items(value)
                    self.budget.spend(len(items))
                elif step.kind == "if" and not is_filled(value):
                    return
            except Invalid as invalid:
                raise LayoutError(invalid, step.place) from None
            if step.kind == "with":
                scope = {**scope, step.name: typed(value)}
            elif step.kind == "for":
                for item in items:
                    yield from self.scopes(steps[index + 1 :], {**scope, step.name: typed(item)})
                return
        yield scope

    def evaluate(self, value: Any, scope: Scope) -> Any:
        if type(value) is Expression:
            if value.is_lookup:
                return value.evaluate(scope, self.budget)
            key, held = _key(value.reads, scope, value.source)
            if key not in self._results:
                if len(self._results) > 10 * _REMEMBERED:
                    self._results.clear()
                self._results[key] = (value.evaluate(scope, self.budget), held)
            return self._results[key][0]
        if isinstance(value, tuple):
            items = [self.evaluate(item, scope) for item in value]
            return Range(*items) if isinstance(value, Range) else items
        return value

    def _items(self, value: Any) -> list[Any]:
        if isinstance(value, Range):
            if any(isinstance(end, Blank) for end in value):
                return []
            first, last, step = (_END.read(end) for end in value)
            direction = 1 if first <= last else -1
            numbers = range(first, last + direction, direction * max(abs(step), 1))
            limits.enforce(len(numbers), limits.LAYOUT_ELEMENTS, "elements in a layout")
            return list(numbers)
        return [] if isinstance(value, Blank) else as_list(value)

    def _box(self, element: Element, scope: Scope, style: TypeStyle, memory: _Memory) -> Box:
        key, values = _key(element.look_reads, scope, style)
        look = memory.looks.get(key)
        if look is None:
            look = memory.looks[key] = (*self._look(element, scope, style), values)
        box = Box(element.place, element.kind, look[0], look[1])
        try:
            self.budget.spend(20)
            for child in element.children:
                for inner in self.bind(child, scope, box.style):
                    box.children.append(inner)
                    box.weight += inner.weight
            if box.weight > limits.LAYOUT_ELEMENTS:
                raise limits.exceeded("elements in a layout", limits.LAYOUT_ELEMENTS)
            if element.content:
                content = self.evaluate(element.content, scope)
                box.text = content if type(content) is str else printed(content)
                self._load(box)
        except Invalid as invalid:
            raise LayoutError(invalid, element.place) from None
        return box

    def _look(self, element: Element, scope: Scope, style: TypeStyle) -> tuple[Props, TypeStyle]:
        """The element's keys with their templates filled. One that comes out blank is left out."""
        given = element.fixed | element.fixed_type
        for key, (template, place) in element.filled.items():
            try:
                value = self.evaluate(template, scope)
                if not isinstance(value, Blank) and value != "":
                    given[key] = PROP_KEYS[key].kind.read(value)
            except Invalid as invalid:
                raise LayoutError(Invalid(f"{key}: {invalid.message}", invalid.hint, invalid.code), place) from None
        return Props(given), style._replace(**{key: given[key] for key in given.keys() & TYPE_KEYS.keys()})

    def _load(self, box: Box) -> None:
        text, style = box.text, box.style
        if box.kind in ("text", "footer"):
            self.budget.spend(min(len(text), limits.TEXT_CHARACTERS) // 10)
            if len(text) > limits.TEXT_CHARACTERS:
                past = limits.exceeded("characters in a text", limits.TEXT_CHARACTERS)
                box.faults = (Fault("error", past.code, f"{{}}: {past.message}", past.hint, box.place, text),)
                return
            box.content = self.typesetter.compose(text, style.font, style.bold, style.italic)
            if box.content.flaws:
                flaws = dict.fromkeys(box.content.flaws)
                box.faults = tuple(Fault(f.level, f.code, f.message, f.hint, box.place, text, f.same) for f in flaws)
        elif not text:
            return
        elif box.kind == "card":
            box.content = self.draw_card(text)
        elif box.kind == "icon" and not IMAGE_NAME.fullmatch(text):
            box.content = self.typesetter.icon(text)
            if box.content is None:
                message = f"there is no icon {quoted(text)} for {{}}"
                box.faults = (
                    Fault("error", "unknown-icon", message, self.typesetter.icon_hint(text), box.place, text, text),
                )
        else:
            self._load_picture(box)

    def _load_picture(self, box: Box) -> None:
        try:
            picture = self.pictures.find(box.text)
        except Invalid as invalid:
            box.faults = (
                Fault(
                    "error", invalid.code, f"{invalid.message}, in {{}}", invalid.hint, box.place, box.text, box.text
                ),
            )
            return
        box.content = Icon(picture=picture) if picture and box.kind == "icon" else picture
        if picture is None:
            message = f"there is no image {quoted(box.text)} for {{}}, so a placeholder is printed"
            hint = "put the file in the game's folder, and give its path from there"
            box.faults = (Fault("warning", "missing-art", message, hint, box.place, box.text, box.text),)


class LayoutError(Exception):
    """An Invalid, with the place in the layout where it arose."""

    def __init__(self, invalid: Invalid, place: Place) -> None:
        self.invalid, self.place = invalid, place

    def fault(self) -> Fault:
        invalid = self.invalid
        return Fault(
            "error",
            invalid.code,
            f"{invalid.message}, for {{}}",
            invalid.hint,
            self.place,
            "",
            f"{self.place}{invalid.message}",
        )


def _key(reads: tuple[Read, ...], scope: Scope, context: TypeStyle | str) -> tuple[tuple[Any, ...], list[Any]]:
    """What tells one use of an element from another, and the values that stand in it by their ids."""
    key: list[Any] = [context]
    held = []
    for variable, name in reads:
        value = scope.get(variable)
        if name is not None and isinstance(value, dict):
            value = value[name] if name in value else value.get(field_name(name))
        if value is None or type(value) is str:
            key.append(value)
        elif isinstance(value, int | float | Blank):
            key.append((type(value), str(value)))
        else:
            key.append(id(value))
            held.append(value)
    return tuple(key), held
