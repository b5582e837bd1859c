"""A finished face, and what is stamped on its copies: the footer, and the red band of a forced fault."""

from collections.abc import Iterator
from typing import NamedTuple

from kitgen.color import ALARM, GREY, WHITE
from kitgen.draw.frame import PT, Frame, Item, Placed, Rect, Shape, Text
from kitgen.draw.layout.arrange import REVISION_WIDTH
from kitgen.draw.layout.box import FooterPlace
from kitgen.draw.layout.elements import Element
from kitgen.draw.layout.props import TypeStyle
from kitgen.draw.layout.revision import digest
from kitgen.draw.text.paragraph import LINE_BOX
from kitgen.draw.text.typesetter import Typesetter

MARK_LENGTH = 4
_MARGIN_STYLE = TypeStyle(font_size=4.5, color=GREY)


class Face(NamedTuple):
    """`content` is the digest of what the designer gave for it. `footer` is where its layout wants the mark."""

    frame: Frame
    content: str
    footer: FooterPlace | None = None

    @property
    def revision(self) -> str:
        return self.content[:MARK_LENGTH]

    @property
    def callouts(self) -> list[tuple[Rect, str]]:
        """Where each explained element lies, and what is said of it."""
        return list(_callouts(self.frame))


def _callouts(frame: Frame) -> Iterator[tuple[Rect, str]]:
    if frame.callout:
        yield frame.box, frame.callout
    shows_another_card = isinstance(frame.origin, Element) and frame.origin.kind == "card"
    for item in () if shows_another_card else frame.items:
        if isinstance(item, Placed):
            yield from ((item.outward(rect), text) for rect, text in _callouts(item.frame))


def stamp(face: Face, deck: str, typesetter: Typesetter) -> Frame:
    """The face with its footer. A layout that keeps no place for one gets it in a margin that is free of text."""
    frame = face.frame
    if face.footer:
        items = _footer(face.revision, deck, *face.footer, typesetter)
        return Frame(frame.width, frame.height, [Placed(frame), *items])
    for y in (frame.height - 2.9, 0.9):
        items = _footer(face.revision, deck, Rect(3, y, frame.width - 6, 2), _MARGIN_STYLE, typesetter)
        left = min(item.box.x for item in items) - 0.7
        ground = Rect(left, y, frame.width - 2.3 - left, 2)
        if not has_text(frame, ground):
            return Frame(frame.width, frame.height, [Placed(frame), Shape(ground, WHITE, radius=1), *items])
    return Frame(frame.width, frame.height, [Placed(frame), *items])


def _footer(mark: str, deck: str, rect: Rect, style: TypeStyle, typesetter: Typesetter) -> list[Item]:
    size = max(min(style.font_size, rect.height / (LINE_BOX * PT)), 3)
    y = rect.y + (rect.height - size * LINE_BOX * PT) / 2
    items: list[Item] = [typesetter.code(mark, rect.right, y, size, style.color)]
    if deck and rect.width > 2 * REVISION_WIDTH:
        items += typesetter.label(deck, rect.x, y, rect.width - size * PT * 3, size, style.color, "right")
    return items


def has_text(frame: Frame, area: Rect) -> bool:
    near = (item for item in frame.items if item.box.meets(area))
    return any(has_text(i.frame, i.inward(area)) if isinstance(i, Placed) else isinstance(i, Text) for i in near)


def flag(face: Face, words: str, typesetter: Typesetter) -> Face:
    """The face with a red band, and kept inside its trim. It gets another mark, to be reprinted once it is fixed."""
    frame = face.frame
    width, height = frame.width, frame.height
    banner = Rect(0, height - min(4.5, height / 2), width, min(4.5, height / 2))
    items: list[Item] = [
        Placed(frame, clip=Shape(frame.box)),
        Shape(frame.box.grown(-0.6), stroke=ALARM, weight=1.2, dashed=True),
        Shape(banner, ALARM),
        *typesetter.label(words, 1, banner.y + 0.3, width - 2, 7, WHITE, "center", bold=True),
    ]
    return face._replace(frame=Frame(width, height, items), content=flagged_content(face.content))


def flagged_content(content: str) -> str:
    return digest(content, "faulty")


def outlined(frame: Frame, radius: float = 0) -> Frame:
    edge = Shape(frame.box, radius=radius)
    items: list[Item] = [edge._replace(fill=WHITE), Placed(frame, clip=edge), edge._replace(stroke=GREY, weight=0.25)]
    return Frame(frame.width, frame.height, items)
