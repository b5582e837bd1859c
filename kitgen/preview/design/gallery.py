"""The built-in designs, drawn with a game's own cards."""

from dataclasses import replace

from kitgen.commands.design import designs
from kitgen.diagnostics import Problems
from kitgen.draw.frame import Frame
from kitgen.preview.design.board import Board, Data
from kitgen.preview.design.sketch import fresh_faces, sketch
from kitgen.progress import counting


def gallery_of(board: Board) -> tuple[list[Data], list[Frame]]:
    """Each with the keys of two cards' frames. One that cannot draw them is still offered."""
    plan, subject = board.shelf.plan, board.subject
    others = [index for index in board.shelf.hardest(subject.layout) if index != board.sample]
    samples = [subject.samples[index] for index in (board.sample, *others[:1])]
    offers, frames = [], list[Frame]()
    for design in counting("Drawing the designs", designs()):
        game = replace(plan.game, design=design.name, options=replace(plan.game.options, design=design.name))
        drawn = []
        with Problems().catching():
            faces = fresh_faces(plan, replace(game, layout_files=()))
            drawn = [sketch(plan, faces, sample).frame for sample in samples]
        offers.append(design._asdict() | {"keys": [frame.digest for frame in drawn]})
        frames += drawn
    return offers, frames
