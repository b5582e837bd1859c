"""A finished face, and what is stamped on its copies: the footer, and the mark of a forced fault."""

from dataclasses import dataclass

from kitgen.color import ALARM, GREY, WHITE
from kitgen.frame import PT, Frame, Item, Placed, Rect, Shape
from kitgen.layout.arrange import REVISION_WIDTH
from kitgen.layout.props import TypeStyle
from kitgen.text.paragraph import LINE_BOX
from kitgen.text.typecase import Typecase

_MARGIN_STYLE = TypeStyle(font_size=4.5, color=GREY)


@dataclass(frozen=True, slots=True)
class Face:
    """`footer` is the place that its layout keeps for the deck and revision."""

    frame: Frame
    footer: tuple[Rect, TypeStyle] | None = None
    callouts: tuple[tuple[Rect, str], ...] = ()

    @property
    def revision(self) -> str:
        return self.frame.digest[:4]


def stamp(face: Face, deck: str, typecase: Typecase) -> Frame:
    """The face with its footer. A layout that keeps no place for one gets it in the bottom margin."""
    frame = face.frame
    rect, style = face.footer or (Rect(3, frame.height - 2.9, frame.width - 6, 2), _MARGIN_STYLE)
    size = min(style.font_size, rect.height / (LINE_BOX * PT))
    if size < 1:
        return frame
    y = rect.y + (rect.height - size * LINE_BOX * PT) / 2
    items = typecase.label(face.revision, rect.x, y, rect.width, size, style.color, "right")
    if deck and rect.width > 2 * REVISION_WIDTH:
        items += typecase.label(deck, rect.x, y, rect.width - size * PT * 3, size, style.color, "right")
    if face.footer is None and items:
        left = min(item.box.x for item in items)
        items.insert(0, Shape(Rect(left - 0.7, rect.y, rect.right - left + 1.4, rect.height), WHITE, radius=1))
    return Frame(frame.width, frame.height, [*frame.items, *items])


def flag(frame: Frame, words: str, typecase: Typecase) -> Frame:
    """A frame marked as faulty, and kept inside its trim."""
    width, height = frame.width, frame.height
    banner = Rect(0, height - min(4.5, height / 2), width, min(4.5, height / 2))
    items: list[Item] = [
        Placed(frame, clip=Shape(frame.box)),
        Shape(frame.box.grown(-0.6), stroke=ALARM, weight=1.2, dashed=True),
        Shape(banner, ALARM),
        *typecase.label(words, 1, banner.y + 0.3, width - 2, 7, WHITE, "center", bold=True),
    ]
    return Frame(width, height, items)
