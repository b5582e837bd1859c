"""The figures that a document can ask for, drawn from the game's own layouts."""

from collections.abc import Sequence
from dataclasses import dataclass

from kitgen import color
from kitgen.diagnostics import Invalid, quoted, suggest
from kitgen.draw.document.slices import Figure
from kitgen.draw.frame import Frame, Item, Placed, Rect, Shape, rule
from kitgen.game.model.cards import Card
from kitgen.make.kit.plan import Plan
from kitgen.make.parts.piece_faces import Piece
from kitgen.make.parts.pieces import find_piece, piece_picture
from kitgen.read.source import keys
from kitgen.read.source.translated import original
from kitgen.read.source.values import as_list
from kitgen.read.template.data import printed
from kitgen.read.template.document import Insert

# A diagram is laid out at least this wide, and scaled where the page is narrower.
_NARROWEST = 115
_LENGTH = keys.numeric(5, 1000)
_DISC = 5


def _scaled(frame: Frame, width: float | None) -> Frame:
    scale = width / frame.width if width else 1
    return Frame(frame.width * scale, frame.height * scale, [Placed(frame, scale=scale)])


def _length(value: object) -> float | None:
    return None if value is None else _LENGTH.read(value)


@dataclass
class Figures:
    """Each public method is a function in documents."""

    plan: Plan
    pieces: Sequence[Piece]

    def _card(self, wanted: object) -> Card:
        if isinstance(wanted, dict):
            wanted = wanted.get("id") or wanted.get("name")
        return self.plan.game.find_card(printed(original(wanted)))

    def show_cards(self, *cards: object, width: object = None, caption: object = "") -> Insert:
        found, wide = [self._card(card) for group in cards for card in as_list(group)], _length(width)
        faces = self.plan.faces
        return Insert(
            Figure(
                lambda _: [_scaled(faces.outlined(card), wide) for card in found],
                printed(caption),
                lambda: [wide, *(faces.front(card).content for card in found)],
            )
        )

    def show_pieces(self, *names: object, width: object = None, caption: object = "") -> Insert:
        frames, shown = [], [str(_length(width))]
        for name in (printed(name) for group in names for name in as_list(group)):
            piece = find_piece(self.pieces, name)
            if piece is None:
                raise Invalid(
                    f"there is no piece {quoted(name)}", suggest(name, [piece.copy.name for piece in self.pieces])
                )
            frames.append(_scaled(piece_picture(piece), _length(width)))
            shown.append(piece.copy.contents[0])
        return Insert(Figure(lambda _: frames, printed(caption), lambda: shown))

    def diagram(
        self, layout: object, width: object = None, height: object = None, caption: object = "", **variables: object
    ) -> Insert:
        name, wide, high = printed(layout), _length(width), _length(height)
        faces = self.plan.faces
        element = faces.layouts.given(name, variables)

        def draw(room: float) -> list[Frame]:
            natural = room if name not in faces.layouts.own else max(room, _NARROWEST)
            return [faces.draw(element, (wide or natural, high), variables, name, side="the diagram ").frame]

        size = (wide or _NARROWEST, high)
        return Insert(Figure(draw, printed(caption), lambda: [faces.content_of(name, size, variables)]))

    def annotate(self, card: object, width: object = None, caption: object = "") -> Insert:
        found, faces = self._card(card), self.plan.faces
        callouts = {text: rect for rect, text in reversed(faces.front(found).callouts)}
        if not callouts:
            raise Invalid(
                f"the layout of {quoted(found.name)} has no callouts", "add callout: to the elements to explain"
            )
        ordered = sorted(callouts, key=lambda text: (round(callouts[text].y / 4), callouts[text].x))
        face = _scaled(faces.outlined(found), _length(width))
        zoom = Placed(face, scale=face.width / faces.front(found).frame.width)
        picture = _numbered(face, [zoom.outward(callouts[text]) for text in ordered], self.plan)
        notes = [{"number": str(number), "text": text} for number, text in enumerate(ordered, 1)]

        def draw(room: float) -> list[Frame]:
            beside = max(min(room - picture.width - 3.1, 90), 38)
            legend = faces.draw("legend", (beside, None), {"notes": notes}, found.name, side="the callouts of ").frame
            height = max(picture.height, legend.height)
            return [
                Frame(frame.width, height, [Placed(frame, 0, (height - frame.height) / 2)])
                for frame in (picture, legend)
            ]

        shown = [_length(width), faces.front(found).content, *sorted(callouts)]
        return Insert(Figure(draw, printed(caption), lambda: shown))


def _numbered(card: Frame, rects: Sequence[Rect], plan: Plan) -> Frame:
    """The card with a numbered disc beside each rectangle, on the nearer side."""
    margin, ink = _DISC + 2, color.readable(plan.game.color)
    items: list[Item] = [Placed(card, margin)]
    taken: dict[bool, list[float]] = {True: [], False: []}
    for number, rect in enumerate(rects, 1):
        y = min(max(rect.y + min(rect.height / 2, 12), _DISC / 2), card.height - _DISC / 2)
        left = rect.x <= card.width - rect.right + 0.5
        crowded = {side: any(abs(y - other) < _DISC + 0.5 for other in taken[side]) for side in taken}
        if crowded[left] and not crowded[not left] and abs(rect.x - (card.width - rect.right)) < 15:
            left = not left
        level = max([y, *(other + _DISC + 0.5 for other in taken[left] if abs(y - other) < _DISC + 0.5)])
        taken[left].append(level)
        x, target = (
            (_DISC / 2, margin + max(rect.x, 1.2))
            if left
            else (card.width + 2 * margin - _DISC / 2, margin + min(rect.right, card.width - 1.2))
        )
        disc = Rect(x, level, 0, 0).grown(_DISC / 2)
        items += [
            rule(x, level, target, y, color.WHITE, 0.7),
            rule(x, level, target, y, ink, 0.3),
            Shape(disc, ink, kind="ellipse"),
        ]
        items += plan.faces.typesetter.label(
            str(number), disc.x, disc.y + 0.85, _DISC, 8, color.WHITE, "center", bold=True
        )
    return Frame(card.width + 2 * margin, card.height, items)
