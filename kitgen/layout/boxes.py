"""Fills an Element's templates for one card, giving Boxes.

A box is remembered by the values that its element reads. So the cost badge of a thousand cards is
worked out once for each cost, and only what differs is done again.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from kitgen import limits
from kitgen.diagnostics import Invalid, Place, quoted
from kitgen.frame import Frame
from kitgen.layout.art import Gallery
from kitgen.layout.elements import Element, Range, Step
from kitgen.layout.props import PROP_KEYS, TYPE_KEYS, Props, TypeStyle
from kitgen.source import keys
from kitgen.source.card_file import IMAGE_NAME
from kitgen.source.expression import Expression, Scope, is_filled, metered
from kitgen.source.sandbox import Blank, Meter, printed, typed
from kitgen.source.values import as_list, field_name
from kitgen.text.typecase import Icon, Typecase

_END = keys.numeric(-1e6, 1e6, whole=True)


class Fault(NamedTuple):
    """A problem that does not yet know its card. `message` has `{}` for what it is about; `text` finds the field."""

    level: str
    code: str
    message: str
    hint: str
    place: Place
    text: str = ""
    same: str = ""


class Box:
    """`content` is a Paragraph, Icon, Picture or Frame, by `kind`. `memo` keeps its measures and drawings."""

    __slots__ = ("children", "content", "faults", "kind", "memo", "place", "props", "style", "text")

    def __init__(self, place: Place, kind: str, props: Props, style: TypeStyle) -> None:
        self.place, self.kind, self.props, self.style = place, kind, props, style
        self.children: list[Box] = []
        self.content: Any = None
        self.text = ""
        self.faults: tuple[Fault, ...] = ()
        self.memo: dict[tuple[float, ...], Any] = {}


@dataclass(slots=True)
class _Memory:
    props: Props
    boxes: dict[tuple[Any, ...], tuple[list[Box], list[Any]]] = field(default_factory=dict)
    styles: dict[TypeStyle, TypeStyle] = field(default_factory=dict)
    credit: int = 300


@dataclass
class Binder:
    typecase: Typecase
    gallery: Gallery
    draw_card: Callable[[str], Frame]
    meter: Meter = field(default_factory=Meter)
    made: int = 0
    _memory: dict[Element, _Memory] = field(default_factory=dict)

    def bind(self, element: Element, scope: Scope, style: TypeStyle) -> list[Box]:
        """One box; or none or several, where the element has `if` or `for`."""
        memory = self._memory.get(element) or self._memory.setdefault(element, _Memory(Props(element.fixed)))
        if memory.credit <= 0:  # It differs on nearly every card, so remembering it would only cost.
            return self._expand(element, scope, style, memory)
        values = [_value(scope, variable, name) for variable, name in element.reads]
        key = (style, *[value if type(value) is str else _token(value) for value in values])
        if known := memory.boxes.get(key):
            memory.credit += 4
            return known[0]
        memory.credit -= 1
        boxes = self._expand(element, scope, style, memory)
        if len(memory.boxes) > 2000:
            memory.boxes.clear()
        memory.boxes[key] = (boxes, values)  # The values are kept, so that their ids stay their own.
        return boxes

    def _expand(self, element: Element, scope: Scope, style: TypeStyle, memory: _Memory) -> list[Box]:
        try:
            if not element.steps:
                return [self._box(element, scope, style, memory)]
            return [self._box(element, inner, style, memory) for inner in self.scopes(element.steps, scope)]
        except LayoutError as error:
            if error.invalid.code == "limit":
                raise
            box = Box(element.place, "", memory.props, style)
            box.faults = (error.fault(),)
            return [box]

    def scopes(self, steps: tuple[Step, ...], scope: Scope) -> Iterator[Scope]:
        """The scope of each repeat that the steps call for."""
        for index, step in enumerate(steps):
            try:
                value = self.evaluate(step.value, scope)
                if step.kind == "for":
                    items = self._items(value)
                    self.meter.spend(len(items))
                elif step.kind == "if":
                    with metered(self.meter):
                        if not is_filled(value):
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
            return value.evaluate(scope, self.meter)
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
        props, place = memory.props, element.place
        try:
            self.made += 1
            self.meter.spend(20)
            limits.enforce(self.made, limits.LAYOUT_ELEMENTS, "elements in a layout")
            if element.fixed_type:
                style = memory.styles.get(style) or memory.styles.setdefault(
                    style, style._replace(**element.fixed_type)
                )
            if element.filled:
                given = dict(element.fixed)
                for key, (template, place) in element.filled.items():  # noqa: B007 (an error is reported at `place`)
                    value = self.evaluate(template, scope)
                    if isinstance(value, Blank) or value == "":
                        continue
                    if key in TYPE_KEYS:
                        style = style._replace(**{key: PROP_KEYS[key].kind.read(value)})
                    else:
                        given[key] = PROP_KEYS[key].kind.read(value)
                props, place = Props(given), element.place
            box = Box(element.place, element.kind, props, style)
            for child in element.children:
                box.children += self.bind(child, scope, style)
            if element.content:
                content = self.evaluate(element.content, scope)
                box.text = content if type(content) is str else printed(content)
                self._load(box)
            return box
        except Invalid as invalid:
            raise LayoutError(invalid, place) from None

    def _load(self, box: Box) -> None:
        text, style = box.text, box.style
        if box.kind in ("text", "footer"):
            self.meter.spend(len(text) // 10)
            box.content = self.typecase.compose(text, style.font, style.bold, style.italic)
            if box.content.flaws:
                flaws = dict.fromkeys(box.content.flaws)
                box.faults = tuple(Fault(f.level, f.code, f.message, f.hint, box.place, text, f.same) for f in flaws)
        elif not text:
            return
        elif box.kind == "card":
            box.content = self.draw_card(text)
        elif box.kind == "icon" and not IMAGE_NAME.fullmatch(text):
            box.content = self.typecase.icon(text)
            if box.content is None:
                message = f"there is no icon {quoted(text)} for {{}}"
                box.faults = (
                    Fault("error", "unknown-icon", message, self.typecase.icon_hint(text), box.place, text, text),
                )
        else:
            self._load_picture(box)

    def _load_picture(self, box: Box) -> None:
        try:
            picture = self.gallery.find(box.text)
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


def _value(scope: Scope, variable: str, name: str | None) -> Any:
    owner = scope.get(variable)
    if name is None or not isinstance(owner, dict):
        return owner
    value = owner.get(name)
    return owner.get(field_name(name)) if value is None else value


def _token(value: Any) -> Any:
    if isinstance(value, int | float):
        return type(value), str(value)
    return None if value is None else Blank if type(value) is Blank else id(value)
