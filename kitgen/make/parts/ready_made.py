"""Hands a finished frame to a built-in document."""

from kitgen.draw.document.slices import Figure
from kitgen.draw.frame import Frame, Placed
from kitgen.read.template.document import Insert


def ready_made(frame: Frame) -> Insert:
    """A figure that is scaled to the width of the text."""

    def draw(room: float) -> list[Frame]:
        scale = room / frame.width
        return [Frame(room, frame.height * scale, [Placed(frame, scale=scale)])]

    return Insert(Figure(draw))
