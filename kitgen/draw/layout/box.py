"""A Box: an element with its templates filled for one card, and what laying it out gives."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from typing import Any, NamedTuple

from kitgen.diagnostics import Fault, Place
from kitgen.draw.frame import Frame, Picture, Rect
from kitgen.draw.layout.elements import Element
from kitgen.draw.layout.memo import Memo
from kitgen.draw.layout.polyline import Points
from kitgen.draw.layout.props import Props, TypeStyle
from kitgen.draw.text.icons import Icon
from kitgen.draw.text.paragraph import Paragraph


class ShownCard(NamedTuple):
    """Another card's face. It is drawn only if the box is."""

    content: str
    draw: Callable[[], Frame]


class BoxFault(NamedTuple):
    """`place` is the spot in the layout. `text` is the element's content, where that may be to blame."""

    fault: Fault
    place: Place
    element: Element | None = None
    text: str = ""
    has_no_room: bool = False


class Box:
    """`text` is its content as filled in, and `arguments` the values of its element's. `weight` counts its boxes.

    `known` has what it comes to in each room that it was tried in: its lengths, its drawings and their places.
    """

    __slots__ = (
        "arguments", "children", "content", "element", "faults", "given", "is_rules_text", "kind", "known", "props",
        "style", "text", "weight",
    )  # fmt: skip

    def __init__(self, element: Element, kind: str, props: Props, style: TypeStyle, memo: Memo) -> None:
        self.element, self.kind, self.props, self.style = element, kind, props, style
        self.children: list[Box] = []
        self.content: Paragraph | Icon | Picture | ShownCard | Points | None = None
        self.text, self.is_rules_text, self.weight = "", False, 1
        self.arguments: tuple[object, ...] = ()
        self.faults: tuple[BoxFault, ...] = ()
        self.given: str | None = None
        self.known: dict[Hashable, Any] = memo.by_size()

    @property
    def own_color(self) -> str | None:
        """The `color` given on the element itself. An inherited one is meant for text, and is often white."""
        return self.style.color if "color" in self.props.given else None

    def wordiest(self) -> "Box":
        """The box in it, or itself, that has the longest text."""
        return max((self, *(child.wordiest() for child in self.children)), key=lambda box: len(box.text))

    def blamed(self, fault: Fault) -> BoxFault:
        return BoxFault(fault, self.element.place, self.element, self.text)


class FooterPlace(NamedTuple):
    rect: Rect
    style: TypeStyle


class Spill(NamedTuple):
    """A box that reaches past its container."""

    rect: Rect
    box: Box


Region = FooterPlace | Spill


@dataclass(slots=True, eq=False)
class Laid:
    """A box's drawing, with the regions and faults of all inside it."""

    frame: Frame
    regions: tuple[Region, ...]
    faults: tuple[BoxFault, ...]
