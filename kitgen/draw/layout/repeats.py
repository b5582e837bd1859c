"""Works out the pieces that one entry under `pieces:` makes with its `for`, `if` and `with`."""

from collections.abc import Iterator
from dataclasses import replace

from kitgen.diagnostics import KitgenError
from kitgen.draw.layout.box_builder import WORK_FOR_A_PIECE, LayoutError
from kitgen.draw.layout.elements import read_steps
from kitgen.draw.layout.face_builder import FaceBuilder
from kitgen.game.model.pieces import PieceSpec
from kitgen.read.source.values import Map
from kitgen.read.template.data import printed
from kitgen.read.template.expression import Scope, compile_expression, is_template


def repeats(piece: PieceSpec, faces: FaceBuilder) -> Iterator[tuple[str, Scope]]:
    """The name and variables of each."""
    layouts, budget = faces.layouts, faces.boxes.budget
    with faces.problems.catching(piece.place):
        steps = tuple(read_steps(piece.entries, faces.problems))
        if isinstance(passed := piece.entries.get("with"), Map) and not (piece.back or is_template(piece.name)):
            layout = layouts.get(piece.layout)
            whole = replace(layout, steps=steps + layout.steps)
            layouts.check_arguments(whole, passed, layouts.definition(piece.layout))
        try:
            budget.grant(WORK_FOR_A_PIECE)
            for scope in faces.boxes.scopes(steps, faces.scope):
                name = compile_expression(piece.name).evaluate(scope, budget) if is_template(piece.name) else piece.name
                yield printed(name), scope
        except LayoutError as error:
            raise KitgenError(error.invalid.at(error.place)) from None
