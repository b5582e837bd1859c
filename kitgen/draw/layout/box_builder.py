"""Fills an Element's templates for one card, giving Boxes."""

from collections.abc import Callable, Collection, Iterator, Sequence
from functools import cache

from kitgen import limits
from kitgen.diagnostics import Fault, Invalid, Place, quoted
from kitgen.draw.layout.box import Box, BoxFault, ShownCard
from kitgen.draw.layout.elements import NAMING_FIELDS, Element, Range, Step, reads_of
from kitgen.draw.layout.memo import Memo, Results
from kitgen.draw.layout.polyline import read_points
from kitgen.draw.layout.props import PLAIN_STYLE, PROP_KEYS, TEXT_KINDS, Props, TypeStyle
from kitgen.draw.layout.qr import qr_picture
from kitgen.draw.pictures.art import Pictures
from kitgen.draw.text.icons import Icon
from kitgen.draw.text.typesetter import Typesetter
from kitgen.read.source import keys
from kitgen.read.source.files import IMAGE_NAME
from kitgen.read.source.translated import original, untranslated
from kitgen.read.source.values import as_list
from kitgen.read.template.budget import WorkBudget
from kitgen.read.template.data import Blank, look_up, printed, typed
from kitgen.read.template.expression import Expression, Scope, is_filled
from kitgen.styles import CODE

WORK_FOR_A_PIECE = 20_000
_WORK_FOR_A_CODE = 500
_END = keys.numeric(-1e6, 1e6, whole=True)


class LayoutError(Exception):
    """An Invalid, with the place in the layout where it arose."""

    def __init__(self, invalid: Invalid, place: Place) -> None:
        self.invalid, self.place = invalid, place

    def fault(self) -> BoxFault:
        code, message, hint = self.invalid.code, self.invalid.message, self.invalid.hint
        return BoxFault(Fault("error", code, f"{message}, for {{}}", hint, f"{self.place}{message}"), self.place)


def _originals(content: object, scope: Scope) -> Scope:
    """An icon or a file has one name in every edition, as in `art/{{ card.name }}.png`."""
    reads = content.reads if isinstance(content, Expression) else ()
    return {**scope, **{name: untranslated(scope[name]) for name, _ in reads if name in scope}}


class BoxBuilder:
    """`names` gives all the texts that name something in the game, such as cards and types, in lower case."""

    def __init__(
        self, typesetter: Typesetter, pictures: Pictures, show: Callable[[str], ShownCard],
        names: Callable[[], Collection[str]], memo: Memo, is_edition: bool,
    ) -> None:  # fmt: skip
        self._names, self.is_edition = cache(names), is_edition
        self.typesetter, self.pictures, self.show, self.memo = typesetter, pictures, show, memo
        self.budget = WorkBudget()
        self._elements: Results[list[Box]] = memo.results()
        self._repeats: Results[Box] = memo.results()
        self._looks: Results[tuple[Props, TypeStyle]] = memo.results()
        self._values: Results[object] = memo.results()

    def root(self, element: Element, scope: Scope) -> Box:
        """The one box of a whole layout."""
        boxes = self._boxes(element, scope, PLAIN_STYLE)
        if len(boxes) == 1:
            return boxes[0]
        root = Box(Element(element.place, children=(element,)), "stack", Props({}), PLAIN_STYLE, self.memo)
        root.children = boxes
        return root

    def _boxes(self, element: Element, scope: Scope, style: TypeStyle) -> list[Box]:
        """One box; or none or several, where the element has `if` or `for`."""
        if element.shows_card:  # Whether that card shows itself depends on more than the values that are read.
            return self._expand(element, scope, style)
        return self._elements.recall(element, element.reads, scope, style, self._expand, element, scope, style)

    def _expand(self, element: Element, scope: Scope, style: TypeStyle) -> list[Box]:
        try:
            if not element.steps:
                return [self._box(element, scope, style)]
            boxes, weight = [], 0
            make = self._repeat if element.repeats and not element.shows_card else self._box
            for inner in self.scopes(element.steps, scope):
                boxes.append(make(element, inner, style))
                weight += boxes[-1].weight
                if weight > limits.LAYOUT_ELEMENTS:
                    raise LayoutError(limits.exceeded("elements in a layout", limits.LAYOUT_ELEMENTS), element.place)
            return boxes
        except LayoutError as error:
            if error.invalid.code == "limit":
                raise
            box = Box(element, "", Props.of(element.fixed), style, self.memo)
            box.faults = (error.fault(),)
            return [box]

    def _repeat(self, element: Element, scope: Scope, style: TypeStyle) -> Box:
        """One repeat of a `for`. Lists that differ still share many items."""
        return self._repeats.recall(element, element.item_reads, scope, style, self._box, element, scope, style)

    def scopes(self, steps: tuple[Step, ...], scope: Scope) -> Iterator[Scope]:
        """The scope of each repeat that the steps call for."""
        scope = dict(scope)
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
                scope[step.name] = typed(value)
            elif step.kind == "for":
                for item in items:
                    yield from self.scopes(steps[index + 1 :], {**scope, step.name: typed(item)})
                return
        yield scope

    def evaluate(self, value: object, scope: Scope) -> object:
        if type(value) is Expression:
            if value.is_lookup:
                return value.evaluate(scope, self.budget)
            return self._values.recall(value.source, value.reads, scope, "", value.evaluate, scope, self.budget)
        if isinstance(value, tuple):
            items = [self.evaluate(item, scope) for item in value]
            return Range(*items) if isinstance(value, Range) else items
        return value

    def _items(self, value: object) -> list[object]:
        if isinstance(value, Range):
            if any(isinstance(end, Blank) for end in value):
                return []
            first, last, step = (_END.read(end) for end in value)
            direction = 1 if first <= last else -1
            numbers = range(first, last + direction, direction * max(abs(step), 1))
            limits.enforce(len(numbers), limits.LAYOUT_ELEMENTS, "elements in a layout")
            return list(numbers)
        return [] if isinstance(value, Blank) else as_list(value)

    def _box(self, element: Element, scope: Scope, style: TypeStyle) -> Box:
        props, own = self._looks.recall(element, element.look_reads, scope, style, self._look, element, scope, style)
        box = Box(element, element.kind, props, own, self.memo)
        try:
            self.budget.spend(20)
            for child in element.children:
                for inner in self._boxes(child, scope, own):
                    box.children.append(inner)
                    box.weight += inner.weight
            if box.weight > limits.LAYOUT_ELEMENTS:
                raise limits.exceeded("elements in a layout", limits.LAYOUT_ELEMENTS)
            if element.content:
                is_name = self.is_edition and element.kind not in (*TEXT_KINDS, "qr")
                content = self.evaluate(element.content, _originals(element.content, scope) if is_name else scope)
                box.text = content if type(content) is str else printed(content)
                if element.kind not in TEXT_KINDS:
                    box.text = CODE.sub("", box.text)
                if faults := self._load(box):
                    box.faults = tuple(map(box.blamed, faults))
        except Invalid as invalid:
            raise LayoutError(invalid, element.place) from None
        if element.arguments:
            box.arguments = tuple(
                look_up(scope.get(variable), name) if name else scope.get(variable)
                for variable, name in element.arguments
            )
        return box

    def _look(self, element: Element, scope: Scope, style: TypeStyle) -> tuple[Props, TypeStyle]:
        """The element's keys with their templates filled. One that comes out blank is left out."""
        given = element.fixed | element.fixed_type
        for key, (template, place) in element.filled.items():
            try:
                value = original(self.evaluate(template, scope))
                if not isinstance(value, Blank) and value != "":
                    given[key] = PROP_KEYS[key].kind.read(CODE.sub("", value) if isinstance(value, str) else value)
            except Invalid as invalid:
                raise LayoutError(Invalid(f"{key}: {invalid.message}", invalid.hint, invalid.code), place) from None
        return Props.of(given), style.with_keys(given)

    def _load(self, box: Box) -> Sequence[Fault]:
        """Gives the box the content that its text stands for."""
        text, style = box.text, box.style
        if box.kind in TEXT_KINDS:
            self.budget.spend(min(len(text), limits.TEXT_CHARACTERS) // 10)
            if len(text) > limits.TEXT_CHARACTERS:
                past = limits.exceeded("characters in a text", limits.TEXT_CHARACTERS)
                return [Fault("error", past.code, f"{{}}: {past.message}", past.hint)]
            box.is_rules_text = bool(self.typesetter.keywords.listed) and self._is_rules_text(box)
            box.content = self.typesetter.compose(text, style.type, "remind" if box.is_rules_text else "none")
            return box.content.faults
        if not text:
            return ()
        if box.kind == "qr":
            self.budget.spend(_WORK_FOR_A_CODE + min(len(text), limits.TEXT_CHARACTERS) * 10)
            box.content = qr_picture(text, box.own_color, bool(box.props.fill))
            return ()
        if box.kind == "line":
            self.budget.spend(min(len(text), limits.TEXT_CHARACTERS))
            box.content, box.text = read_points(text), ""  # No words, to be blamed for a misfit.
            return ()
        if box.kind == "card":
            box.content = self.show(text)
            return ()
        if box.kind == "image" or IMAGE_NAME.fullmatch(text):
            return self._load_picture(box)
        box.content = self.typesetter.icons.find(text)
        if box.content:
            return ()
        message = f"there is no icon {quoted(text)} for {{}}"
        return [Fault("error", "unknown-icon", message, self.typesetter.icons.hint(text), text)]

    def _is_rules_text(self, box: Box) -> bool:
        """Told by the fields that it reads; or, where they come through other variables, by what it says."""
        fields = {name for _, name in reads_of(box.element.content)}
        if box.kind == "footer" or (fields and fields <= NAMING_FIELDS):
            return False
        return "text" in fields or CODE.sub("", box.text).casefold() not in self._names()

    def _load_picture(self, box: Box) -> Sequence[Fault]:
        try:
            picture = self.pictures.find(box.text)
        except Invalid as invalid:
            return [Fault("error", invalid.code, f"{invalid.message}, in {{}}", invalid.hint, box.text)]
        box.content = Icon(picture=picture) if picture and box.kind == "icon" else picture
        if picture:
            return ()
        message = f"there is no image {quoted(box.text)} for {{}}, so a placeholder is printed"
        return [Fault("warning", "missing-art", message, self.pictures.hint(box.text), box.text)]
