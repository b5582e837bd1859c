"""Draws the card or token that one row makes, also under answers that are not saved yet."""

from collections import OrderedDict
from dataclasses import replace

from kitgen.commands.preflight import preflight
from kitgen.diagnostics import Problem
from kitgen.draw.frame import Frame
from kitgen.make.kit.options import read_options
from kitgen.make.kit.plan import Plan
from kitgen.make.kit.source import Source
from kitgen.make.parts.parts import Parts
from kitgen.preview.data.grid import Row
from kitgen.preview.design.sketch import fresh_faces
from kitgen.preview.live import Live
from kitgen.preview.snapshot.game import image
from kitgen.preview.snapshot.messages import message

_MOST_FRAMES = 50


class Easel:
    def __init__(self, live: Live) -> None:
        self.live = live
        self._frames: OrderedDict[str, Frame] = OrderedDict()
        self._unsaved: tuple[object, Plan | None, tuple[Problem, ...]] = (None, None, ())
        self._parts: tuple[Plan, Parts] | None = None

    def show(self, row: Row, is_piece: bool, unsaved: Source | None) -> dict[str, object]:
        """`problems` are the card's own; or, where there is no picture, those that stop the game from being read."""
        with self.live.turns.first():
            plan, problems = self._plan(unsaved)
            frame, shape = None, "square"
            if plan:
                if not self._parts or self._parts[0] is not plan:
                    self._parts = plan, _own_parts(plan)
                parts = self._parts[1]
                with parts.plan.problems.catching():
                    frame, shape = _piece(parts, row) if is_piece else (_card(parts.plan, row), "card")
                problems = (*problems, *parts.plan.problems)
            if not frame:
                return {
                    "problems": [message(one) for one in problems if one.level == "error" and one.code != "doubt"][:3]
                }
            frame = self._frames[frame.digest] = parts.inked(frame)
            self._frames.move_to_end(frame.digest)
            if len(self._frames) > _MOST_FRAMES:
                self._frames.popitem(last=False)
        own = {one.message: one for one in problems if one.card == row.name and one.level != "note"}
        about = {"name": row.name, "key": frame.digest, "width": frame.width, "height": frame.height, "shape": shape}
        return about | {"problems": list(map(message, own.values()))[:3]}

    def image(self, key: str, width: int) -> bytes | None:
        with self.live.turns.first():
            return image(self._frames[key], width, False) if key in self._frames else None

    def _plan(self, unsaved: Source | None) -> tuple[Plan | None, tuple[Problem, ...]]:
        snapshot = self.live.snapshot
        if unsaved is None:
            return None if snapshot.stale else snapshot.plan, snapshot.result.problems
        if self._unsaved[0] != (key := (unsaved.options.unsaved, self.live.generation)):
            # Without the cards among its parts, a plan draws none until it is asked to.
            options = read_options(self.live.options)._replace(only=("tokens",))
            flight = preflight(unsaved, options, lambda parts: {})
            self._unsaved = key, flight.parts.plan if flight.parts else None, flight.result.problems
        return self._unsaved[1:]


def _own_parts(plan: Plan) -> Parts:
    """What is drawn here must add no problem to the preview's own."""
    faces = fresh_faces(plan)
    return Parts(replace(plan, faces=faces, problems=faces.problems))


def _card(plan: Plan, row: Row) -> Frame | None:
    """Equal rows are one card."""
    cards = [card for card in plan.game.cards if card.place == row.place]
    cards = cards or [card for card in plan.game.cards if card.name == row.name and card.place.file == row.place.file]
    return plan.stamped(plan.faces.printed_front(plan.faces.on_paper(cards[0])[0], None)) if cards else None


def _piece(parts: Parts, row: Row) -> tuple[Frame | None, str]:
    own = (piece for piece in parts.pieces if piece.spec.row and piece.spec.row.place == row.place)
    return next((((*piece.faces, piece.copy.front)[0], piece.spec.shape) for piece in own), (None, ""))
