"""Checks that the text can be read on all that was drawn, in the mode in which it is printed."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from kitgen.diagnostics import Problem
from kitgen.draw.frame import Frame, Rect, Shape
from kitgen.draw.legibility.inspector import Inspector
from kitgen.draw.legibility.layers import element_of
from kitgen.draw.legibility.reading import Finding
from kitgen.draw.legibility.report import Lost, as_problems
from kitgen.make.impose.outlines import SHAPED, cut_line
from kitgen.make.impose.sheets import SLIP_INSET
from kitgen.make.parts.parts import Parts

_DIAGRAM = "the diagram "
_EDGES = {"round": "the round edge", "hexagon": "the hexagon's edge", "slip": "the edge of the slip"}


class Hidden(NamedTuple):
    """`faces` has the owner's name and the frame's digest of each face that loses some text."""

    problems: tuple[Problem, ...] = ()
    faces: frozenset[tuple[str, str]] = frozenset()


def hidden_text(parts: Parts | None) -> Hidden:
    if parts is None:
        return Hidden()
    lost = list(_lost(parts))
    faces = frozenset((one.face.owner.name, one.face.frame.digest) for one in lost if one.finding.cause != "pale")
    return Hidden(tuple(as_problems(lost, parts.plan.game.settings)), faces)


def _lost(parts: Parts) -> Iterator[Lost]:
    options, cuts = parts.plan.options, _cuts_of_pieces(parts)
    card_cut = "slip" if options.slips else "square"
    inspector = cache(lambda width, height, cut: Inspector(_line(Rect(0, 0, width, height), cut)))
    for face in options.progress("Checking the text", parts.plan.faces.drawn):
        frame, _, owner = face
        cut = cuts.get((frame, owner.name), "" if owner.fields is None else card_cut)
        inspect = inspector(frame.width, frame.height, cut).findings
        for finding in inspect(parts.inked(frame) if options.ink_saver else frame):
            if owner.side == _DIAGRAM and _is_under_a_piece(finding):
                continue
            is_new = options.ink_saver and all(old.text.origin is not finding.text.origin for old in inspect(frame))
            mode = "--ink-saver" if is_new else "--slips" if cut == "slip" and finding.cause == "cut" else ""
            yield Lost(face, finding, _EDGES.get(cut, "the edge"), mode)


def _is_under_a_piece(finding: Finding) -> bool:
    """A diagram shows cards and markers lying on things. A marker is what only some spaces have."""
    cover = finding.other and element_of(finding.other)
    if not cover or finding.cause != "covered":
        return False
    return cover.kind == "card" or cover.built_in == "token" or any(step.kind == "if" for step in cover.steps)


def _cuts_of_pieces(parts: Parts) -> dict[tuple[Frame, str], str]:
    """A sheet that is a page, or half of one, has the printer's margin around it."""
    return {
        (side, piece.copy.name): "" if isinstance(piece.spec.size, str) and cut not in SHAPED else cut
        for piece in parts.pieces_so_far
        for side, cut in piece.cuts
    }


def _line(box: Rect, cut: str) -> Shape | None:
    return cut_line(box, cut, -SLIP_INSET * (cut == "slip")) if cut else None
