"""Draws one card or piece with the layouts as they are now, and finds where each element lies on it."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from kitgen.diagnostics import Problem, Problems
from kitgen.draw.frame import Frame, Placed, Rect
from kitgen.draw.layout.box import Box
from kitgen.draw.layout.elements import Element
from kitgen.draw.layout.face_builder import FaceBuilder
from kitgen.draw.layout.faces import stamp
from kitgen.draw.layout.faults import Drawn, pin
from kitgen.draw.legibility.inspector import Inspector
from kitgen.draw.legibility.report import Lost, as_problems
from kitgen.game.model.game import Game
from kitgen.make.impose.outlines import cut_line
from kitgen.make.kit.plan import Plan
from kitgen.make.parts.parts import Parts
from kitgen.preview.design.subjects import Sample
from kitgen.preview.design.tree import Id, Node

_MOST_REPEATS = 60


class Spot(NamedTuple):
    """An element's box in mm. It is turned about its middle: by `spin` with its container, and by its own `turn`."""

    x: float
    y: float
    width: float
    height: float
    spin: float = 0
    turn: float = 0


class Sketch(NamedTuple):
    """`frame` is as it is printed, but has no red band. An element has a spot for each time that it is drawn."""

    frame: Frame
    drawn: Drawn
    cut: str
    faults: list[Problem]
    spots: dict[Id, list[Spot]]
    boxes: dict[Id, Box]


def fresh_faces(plan: Plan, game: Game | None = None) -> FaceBuilder:
    """It reads the layout files again, and nothing else."""
    last = plan.faces
    faces = FaceBuilder(game or plan.game, Problems(), last.size, unusable=plan.options.unusable)
    # What was worked out from all the cards still holds.
    vars(faces.built_in).update(vars(last.built_in))
    return faces


def sketch(plan: Plan, faces: FaceBuilder, sample: Sample, tree: Node | None = None) -> Sketch:
    design, owner = sample.design(faces)
    _keep_frames(design.layout)
    root, draft = faces.sketch(design, owner)
    face, frame = draft.face, draft.face.frame
    if sample.card and not owner.side and plan.game.footer:
        marked = face._replace(content=faces.with_back(face.content, sample.card, sample.deck))
        frame = stamp(marked, sample.deck.name if sample.deck else "", faces.typesetter)
    faults = []
    for found in draft.faults:
        problem = pin(found, design.layout, owner, plan.game.settings)
        faults.append(replace(problem, related=((found.place, ""),)))
    spots, boxes = defaultdict[Id, list[Spot]](list), dict[Id, Box]()
    if tree:
        # A layout with an `if` or `for` of its own is drawn inside a box that stands for no element.
        is_wrapped = root.element is not design.layout
        _find(tree._replace(children=(tree,)) if is_wrapped else tree, face.frame, (), spots)
        spots[()] = [Spot(0, 0, frame.width, frame.height)]
        for box in root.children[:1] if is_wrapped else [root]:
            _match(tree, box, boxes)
    drawn = Drawn(face.frame, design.layout, owner)
    return Sketch(Parts(plan).inked(frame), drawn, sample.cut, faults, dict(spots), boxes)


def problems_of(one: Sketch, game: Game) -> list[Problem]:
    """As in a build, text is checked for being readable only on a face that has no other error."""
    if any(problem.level == "error" for problem in one.faults):
        return one.faults
    frame = one.drawn.frame
    findings = Inspector(cut_line(frame.box, one.cut, 0) if one.cut else None).findings(frame)
    return [*one.faults, *as_problems((Lost(one.drawn, found, "the edge", "") for found in findings), game.settings)]


def _keep_frames(element: Element) -> None:
    """An element that draws nothing leaves no frame, unless it has a callout. That prints nothing on the card."""
    if not element.fixed.get("callout"):
        element.fixed["callout"] = " "
    for child in element.children:
        _keep_frames(child)


def _match(node: Node, box: Box, boxes: dict[Id, Box]) -> None:
    boxes.setdefault(node.id, box)
    children = {child.place: child for child in node.children}
    for inner in box.children[: _MOST_REPEATS * len(children)]:
        if child := children.get(inner.element.place):
            _match(child, inner, boxes)


def _find(node: Node, frame: Frame, way: tuple[Placed, ...], spots: dict[Id, list[Spot]]) -> None:
    """`way` leads from the whole face down to `frame`, which is the node's."""
    children = {child.place: child for child in node.children}
    if not isinstance(frame.origin, Element):  # The whole face is turned.
        way, frame = next(((down, down[-1].frame) for down in _inner(frame, way)), (way, frame))
    for down in _inner(frame, way) if children else ():
        inner = down[-1].frame
        assert isinstance(inner.origin, Element)
        if (child := children.get(inner.origin.place)) and inner.width and len(spots[child.id]) < _MOST_REPEATS:
            spots[child.id].append(_spot(down))
            _find(child, inner, down, spots)


def _inner(frame: Frame, way: tuple[Placed, ...]) -> Iterator[tuple[Placed, ...]]:
    """The way to each frame of an element, through those that only clip, fade or turn."""
    for item in frame.items:
        if isinstance(item, Placed):
            is_element = isinstance(item.frame.origin, Element)
            yield from [(*way, item)] if is_element else _inner(item.frame, (*way, item))


def _spot(way: tuple[Placed, ...]) -> Spot:
    frame, turn = way[-1].frame, way[-1].turn
    middle = Rect(frame.width / 2, frame.height / 2, 0, 0)
    for placed in reversed(way):
        middle = placed.outward(middle)
    width, height = (frame.height, frame.width) if turn % 180 == 90 else (frame.width, frame.height)
    spin = sum(placed.turn for placed in way[:-1])
    return Spot(middle.x - width / 2, middle.y - height / 2, width, height, spin, turn if turn % 90 else 0)
